"""gormes-browser: through `run`, `--action-json` and `mcp`."""

import contextlib
import json
import re
import threading
from abc import abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path

from bench.child import Capped, Child, Failed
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

    def read(self) -> str:
        return self._with_artifact({"kind": "read"})

    def find(self, text: str) -> str:
        return self.call({"kind": "find", "text": text})

    def _with_artifact(self, request: Request) -> str:
        reading = self.call(request)
        artifact = json.loads(reading).get("artifact")
        return reading + (Path(artifact).read_text() if artifact else "")

    def _start(self, *arguments: str) -> Child:
        setup = self._setup
        variables = {"CHROME_REMOTE_DEBUGGING_URL": setup.endpoint, "GORMES_BROWSER_HOME": str(setup.folder / "home")}
        if setup.transcript:
            variables["GORMES_BROWSER_RECORD"] = str(setup.transcript)
        return setup.start([setup.binary, *arguments], **variables)


class Lines(Gormes):
    def __init__(self, setup: Setup, *options: str) -> None:
        super().__init__(setup)
        self._process = self._start("run", *options)

    def call(self, request: Request) -> str:
        self._process.write_line(_encode(request))
        return _accepted(self._process.read_line())

    def another_task(self, number: int) -> Tool:
        return Task(self._setup, self.call, number)

    def pid(self) -> int:
        return self._process.pid

    def close(self) -> None:
        self._process.close()


class Task(Gormes):
    """One of a process's tasks."""

    def __init__(self, setup: Setup, call: Callable[[Request], str], number: int) -> None:
        super().__init__(setup)
        self._call, self._id = call, f"task {number}"

    def call(self, request: Request) -> str:
        return self._call({**request, "task_id": self._id})

    def pid(self) -> None:
        return None

    def close(self) -> None:
        self.call({"kind": "close"})


class ManyAtOnce(Lines):
    """Each result goes to the thread that waits for its task."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, "--jobs", "64")
        self._writing = threading.Lock()
        self._waiting: dict[object, Future[str]] = {}
        threading.Thread(target=self._hand_out, daemon=True).start()

    def call(self, request: Request) -> str:
        result = self._waiting[request["task_id"]] = Future()
        with self._writing:
            self._process.write_line(_encode(request))
        try:
            return _accepted(result.result(self._setup.cap))
        except TimeoutError:
            raise Capped from None

    def _hand_out(self) -> None:
        with contextlib.suppress(Failed, Capped, OSError, ValueError):
            while reading := self._process.read_line():
                self._waiting.pop(json.loads(reading)["task_id"]).set_result(reading)


class WholePage(Lines):
    """Reads all of a large page, as the peers do, where the default is the part around the viewport."""

    def do(self, steps: Sequence[Step], need: Need) -> str:
        return super().do(steps, need) if steps else self._with_artifact({"kind": "snapshot", "full": True})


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


class Mcp(Gormes):
    def __init__(self, setup: Setup, *options: str) -> None:
        super().__init__(setup)
        self.client = McpClient(self._start("mcp", *options))

    def call(self, request: Request) -> str:
        self.calls += 1
        fields = {name: value for name, value in request.items() if name != "kind"}
        return self.client.call(f"browser_{request['kind']}", **fields)

    def handle(self, reading: str, role: str, name: str) -> str:
        if found := re.search(rf'^(@e\d+) {role} "{re.escape(name)}', reading, re.MULTILINE):
            return found[1]
        first_group(r"^\d+ (controls as before)", reading)
        return json.dumps({"role": role, "name": name})

    def pid(self) -> int:
        return self.client.server.pid

    def close(self) -> None:
        self.client.server.close()


class FrugalMcp(Mcp):
    def do(self, steps: Sequence[Step], need: Need) -> str:
        return "\n".join(map(self.call, _frugal(steps, need)))


def _accepted(reading: str) -> str:
    if not json.loads(reading)["evidence"].endswith("_accepted"):
        raise Failed(reading[:400])
    return reading


def _frugal(steps: Sequence[Step], need: Need) -> list[Request]:
    """The steps unobserved, then one look: with text only if it is needed, and only the changes within a page."""
    look: Request = {"kind": "snapshot", "format": "text" if need.text else "controls", "diff": not need.new_page}
    unobserved = [{**_request(step), "observe": "none"} for step in steps]
    return [*unobserved, {**look, "target": {"css": "main"}} if need.in_main else look]


def _request(step: Step) -> Request:
    match step:
        case Open(url):
            return {"kind": "navigate", "url": url}
        case Click(target) if target.startswith("{"):
            return {"kind": "click", "target": json.loads(target)}
        case Click(ref):
            return {"kind": "click", "ref": ref}
        case Fill(ref, text):
            return {"kind": "type", "ref": ref, "text": text}


def _encode(request: Request) -> str:
    return json.dumps({"schema_version": "gormes.browser.action.v1", **request})
