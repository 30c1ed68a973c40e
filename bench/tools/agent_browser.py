"""agent-browser, through its native command and `batch`: one process per turn. Its MCP server starts one per tool."""

import contextlib
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from bench.child import Capped, Failed, kill
from bench.tools.base import Click, Fill, Need, Open, Setup, Step, Tool, first_group


class AgentBrowser(Tool):
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._is_stuck = False

    def do(self, steps: Sequence[Step], need: Need) -> str:
        commands = [_command(step) for step in steps]
        if (need.new_page or need.waits) and isinstance(steps[-1], Click):
            # Its click does not wait for the page that it leads to, and its guide says to wait for what is expected.
            commands.append(["wait", "--text", (*need.text, *need.controls)[0]])
        commands += self._look(need)
        if len(commands) == 1:
            return self._run(*commands[0])
        return self._run("batch", "--bail", *map(shlex.join, commands))

    def screenshot(self) -> tuple[str, Path]:
        reading = self._run("screenshot")
        return reading, Path(first_group(r"(\S+\.png)", reading))

    def ref(self, reading: str, name: str) -> str:
        return "@" + first_group(rf'"{re.escape(name)} ?\\?" \[.*ref=(\w+)', reading)

    def handle(self, reading: str, role: str, name: str) -> str:
        return "@" + first_group(rf'{role} "\W*{re.escape(name)}.*ref=(\w+)', reading)

    def open_unread(self, url: str) -> None:
        self._run("open", url)

    def read(self) -> str:
        return self._run("get", "text", "body")

    def find(self, text: str) -> str:
        # Its own `find` matches only an element without children, so an agent searches what it reads.
        return self.read()

    def another_task(self, number: int) -> Tool:
        task = AgentBrowser(self._setup.apart(number))
        task._run("--pin-tab", "open", "about:blank")
        return task

    def pid(self) -> int | None:
        marker = self._setup.folder / "default.pid"
        return int(marker.read_text()) if marker.exists() else None

    def close(self) -> None:
        if not self._is_stuck:
            with contextlib.suppress(Failed, Capped):
                self._run("close")
                return
        if daemon := self.pid():
            kill(daemon)

    def _look(self, need: Need) -> list[list[str]]:
        # Its interactive snapshot leaves out the text, which is what an action changes in these scenarios.
        return [["snapshot", "-c"]]

    def _run(self, *arguments: str) -> str:
        self.calls += 1
        setup = self._setup
        variables = {"AGENT_BROWSER_CDP": setup.endpoint, "AGENT_BROWSER_SOCKET_DIR": str(setup.folder)}
        try:
            return setup.start([setup.peers.agent_browser, *arguments], **variables).output()
        except Capped:
            self._is_stuck = True
            raise


class FrugalAgentBrowser(AgentBrowser):
    """The controls and the plain text, each only when needed, take fewer bytes than its tree or its deltas."""

    def _look(self, need: Need) -> list[list[str]]:
        scope = ["-s", "main"] if need.in_main else []
        controls = [["snapshot", "-i", *scope]] if need.controls else []
        return controls + ([["get", "text", "main"]] if need.text else [])


class GuidedAgentBrowser(AgentBrowser):
    """As its guide has an agent work: it looks only at the controls, which is all that the real jobs need."""

    def _look(self, need: Need) -> list[list[str]]:
        return [["snapshot", "-i"]]


def _command(step: Step) -> list[str]:
    match step:
        case Open(url):
            return ["open", url]
        case Click(ref):
            return ["click", ref]
        case Fill(ref, text):
            return ["fill", ref, text]
