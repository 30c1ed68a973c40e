"""gormes-browser: through `run`, `--action-json` and `mcp`."""

import json
import re
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path

from bench.child import Child, Failed
from bench.tools.base import Click, Fill, Need, Open, Setup, Step, Tool, first_group
from bench.tools.mcp import McpClient

Request = dict[str, object]


class Gormes(Tool):
    """Several steps go as one batch, and the page comes with the result."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    @abstractmethod
    def call(self, request: Request) -> str: ...

    def do(self, steps: Sequence[Step], need: Need) -> str:
        actions = [_request(step) for step in steps] or [{"kind": "snapshot"}]
        return self.call(actions[0] if len(actions) == 1 else {"kind": "batch", "actions": actions})

    def screenshot(self) -> tuple[str, Path]:
        reading = self.call({"kind": "vision", "observe": "none"})
        return reading, Path(json.loads(reading)["artifact"])

    def ref(self, reading: str, name: str) -> str:
        in_json = rf'"ref":"(@e\d+)"[^{{}}]*"text":"{re.escape(name)}"'
        if found := re.search(in_json, reading):
            return found[1]
        lines = reading.replace("\\n", "\n").replace('\\"', '"')
        return "@" + first_group(rf'^(?=.*"{re.escape(name)}").*?\b(e\d+)\b', lines)

    def _start(self, *arguments: str) -> Child:
        setup = self._setup
        variables = {"CHROME_REMOTE_DEBUGGING_URL": setup.endpoint, "GORMES_BROWSER_HOME": str(setup.folder / "home")}
        if setup.transcript:
            variables["GORMES_BROWSER_RECORD"] = str(setup.transcript)
        return setup.start([setup.binary, *arguments], **variables)


class Lines(Gormes):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._process = self._start("run")

    def call(self, request: Request) -> str:
        self._process.write_line(_encode(request))
        reading = self._process.read_line()
        if not json.loads(reading)["evidence"].endswith("_accepted"):
            raise Failed(reading[:400])
        return reading

    def pid(self) -> int:
        return self._process.pid

    def close(self) -> None:
        self._process.close()


class WholePage(Lines):
    """Reads all of a large page, as the peers do, where the default is the part around the viewport."""

    def do(self, steps: Sequence[Step], need: Need) -> str:
        if steps:
            return super().do(steps, need)
        reading = self.call({"kind": "snapshot", "full": True})
        artifact = json.loads(reading).get("artifact")
        return reading + (Path(artifact).read_text() if artifact else "")


class StepByStep(Lines):
    """Every default: one request per step, and the whole page with each."""

    def do(self, steps: Sequence[Step], need: Need) -> str:
        return "\n".join(self.call(_request(step)) for step in steps)


class FrugalLines(Lines):
    def do(self, steps: Sequence[Step], need: Need) -> str:
        return "\n".join(map(self.call, _frugal(steps, need)))


class OneShot(Gormes):
    def call(self, request: Request) -> str:
        return self._start("--action-json", _encode(request)).output()

    def pid(self) -> None:
        return None

    def close(self) -> None:
        self._start("stop").output()


class FrugalMcp(Gormes):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._client = McpClient(self._start("mcp"))

    def call(self, request: Request) -> str:
        fields = {name: value for name, value in request.items() if name != "kind"}
        return self._client.call(f"browser_{request['kind']}", **fields)

    def do(self, steps: Sequence[Step], need: Need) -> str:
        return "\n".join(map(self.call, _frugal(steps, need)))

    def pid(self) -> int:
        return self._client.server.pid

    def close(self) -> None:
        self._client.server.close()


def _frugal(steps: Sequence[Step], need: Need) -> list[Request]:
    """The steps unobserved, then one look: with text only if it is needed, and only the changes within a page."""
    look: Request = {"kind": "snapshot", "format": "text" if need.text else "controls", "diff": not need.new_page}
    unobserved = [{**_request(step), "observe": "none"} for step in steps]
    return [*unobserved, {**look, "target": {"css": "main"}} if need.in_main else look]


def _request(step: Step) -> Request:
    match step:
        case Open(url):
            return {"kind": "navigate", "url": url}
        case Click(ref):
            return {"kind": "click", "ref": ref}
        case Fill(ref, text):
            return {"kind": "type", "ref": ref, "text": text}


def _encode(request: Request) -> str:
    return json.dumps({"schema_version": "gormes.browser.action.v1", **request})
