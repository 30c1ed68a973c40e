"""Playwright MCP, as one long-lived server on stdio."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from bench.tools.base import Click, Fill, Need, Open, Setup, Step, Tool, first_group
from bench.tools.mcp import McpClient


class Playwright(Tool):
    """An action makes no snapshot of its own here, so a run of actions pays for one, at its end."""

    def __init__(self, setup: Setup, *options: str) -> None:
        self._setup = setup
        lean = ["--codegen", "none", "--snapshot-mode", "none", "--image-responses", "omit"]
        argv: list[str | Path] = ["node", setup.peers.playwright_mcp, "--cdp-endpoint", setup.endpoint]
        self.client = McpClient(setup.start([*argv, *lean, *options]))

    def do(self, steps: Sequence[Step], need: Need) -> str:
        reading = self._act(steps) + self._look(need)
        if missing := need.missing_from(reading):
            reading += self._call("browser_wait_for", text=missing[0]) + self._look(need)
        return reading

    def screenshot(self) -> tuple[str, Path]:
        reading = self._call("browser_take_screenshot", scale="css")
        return reading, self._setup.folder / first_group(r"\((\S+\.png)\)", reading)

    def ref(self, reading: str, name: str) -> str:
        return first_group(rf'"{re.escape(name)}".*\[ref=(\w+)\]', reading)

    def handle(self, reading: str, role: str, name: str) -> str:
        return first_group(rf'{role} "\W*{re.escape(name)}.*\[ref=(\w+)\]', reading)

    def open_unread(self, url: str) -> None:
        self._act([Open(url)])

    def read(self) -> str:
        return self._call("browser_snapshot")

    def find(self, text: str) -> str:
        return self._call("browser_find", text=text)

    def another_task(self, number: int) -> Tool:
        return Playwright(self._setup.apart(number), "--isolated", "--timeout-settle", "0")

    def pid(self) -> int:
        return self.client.server.pid

    def close(self) -> None:
        self.client.server.close()

    def _call(self, tool: str, **arguments: object) -> str:
        self.calls += 1
        return self.client.call(tool, **arguments)

    def _act(self, steps: Sequence[Step]) -> str:
        answers = []
        for _, run in groupby(steps, type):
            fields = []
            for step in run:
                match step:
                    case Open(url):
                        answers.append(self._call("browser_navigate", url=url))
                    case Click(ref):
                        answers.append(self._call("browser_click", target=ref))
                    case Fill(ref, text):
                        fields.append({"target": ref, "name": ref, "type": "textbox", "value": text})
            if fields:
                answers.append(self._call("browser_fill_form", fields=fields))
        return "".join(answers)

    def _look(self, need: Need) -> str:
        return self._call("browser_snapshot")


class FrugalPlaywright(Playwright):
    """It has no view of changes or of text alone, so it searches the page for those."""

    def _look(self, need: Need) -> str:
        if not (need.new_page and need.controls):
            return self._call("browser_find", text=need.text[0])
        return self._call("browser_snapshot", target="main") if need.in_main else super()._look(need)
