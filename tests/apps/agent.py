"""An agent that knows a page only by the results of `gormes-browser run`, as a model does."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

Json = dict[str, Any]
# A string matches a name whole, and a context in part. A pattern is searched for.
Words = str | re.Pattern[str]

SCHEMA = "gormes.browser.action.v1"
# Generous, because the application shares the machine with the browser.
TIMEOUT_MS = 90_000
STOP_SECONDS = 30


def describe(result: Json) -> str:
    """A result as a person would want to read it, with a line for each control."""
    head = {key: result[key] for key in ("code", "message", "url", "title", "data") if key in result}
    lines = [json.dumps(head, ensure_ascii=False), result.get("text", "")]
    for control in result.get("interactive", []):
        rest = {key: value for key, value in control.items() if key not in ("ref", "role", "text", "tag", "x", "y")}
        lines.append(f"{control['ref']} {control.get('role', '')} {control.get('text', '')!r} {rest or ''}")
    return "\n".join(lines)


def matches(wanted: Words | None, found: str, whole: bool) -> bool:
    if wanted is None:
        return True
    if isinstance(wanted, str):
        return wanted == found if whole else wanted in found
    return wanted.search(found) is not None


class Agent:
    """`result` is the last result, and `page` the last one that showed the page. TRACE=1 prints each."""

    def __init__(self, folder: Path, *flags: str | Path) -> None:
        self.result: Json = {}
        self.page: Json = {}
        self.history: list[str] = []
        self._uploads = folder / "uploads"
        self._uploads.mkdir(exist_ok=True)
        options = ["--home", folder / "home", "--upload-dir", self._uploads, "--timeout-ms", str(TIMEOUT_MS)]
        self._process = subprocess.Popen(
            [os.environ["TEST_BINARY"], "run", "--launch", *map(str, [*options, *flags])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def close(self) -> None:
        try:
            if self._process.returncode is None:
                self._process.communicate(timeout=STOP_SECONDS)
        finally:
            self._process.kill()

    def attempt(self, kind: str, **fields: Any) -> Json:
        """Sends an action, and returns its result even if it is a failure."""
        request = {"kind": kind, **fields}
        self._refuse_inside_knowledge(request)
        assert self._process.stdin and self._process.stdout
        started = time.monotonic()
        print(json.dumps({"schema_version": SCHEMA, **request}), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        assert line, f"gormes-browser ended without answering {request}"
        self.result = json.loads(line)
        self.history.append(line)
        if "interactive" in self.result:
            self.page = self.result
        if os.environ.get("TRACE"):
            print(f"\n>>> {request} ({time.monotonic() - started:.1f} s)\n{describe(self.result)}", file=sys.stderr)
        return self.result

    def do(self, kind: str, **fields: Any) -> Json:
        """Sends an action, which must be accepted."""
        result = self.attempt(kind, **fields)
        if "code" in result:
            raise self.failure(f"{kind} {fields} failed with {result['code']}: {result.get('message')}")
        return result

    def failure(self, what: str) -> AssertionError:
        return AssertionError(f"{what}\n\nThe page was:\n{describe(self.page)}")

    @property
    def text(self) -> str:
        return str(self.result.get("text", ""))

    @property
    def data(self) -> Json:
        return dict(self.result.get("data", {}))

    def controls(self, role: str | None = None, name: Words | None = None, context: Words | None = None) -> list[Json]:
        """The page's controls that match. One with no name goes by its hint."""
        return [
            control
            for control in self.page.get("interactive", [])
            if matches(role, control.get("role", ""), whole=True)
            and matches(name, control.get("text") or control.get("hint", ""), whole=True)
            and matches(context, control.get("context", ""), whole=False)
        ]

    def control(self, role: str | None = None, name: Words | None = None, context: Words | None = None) -> Json:
        """The one control that matches."""
        found = self.controls(role, name, context)
        if len(found) != 1:
            raise self.failure(f"{len(found)} controls have role {role!r}, name {name!r} and context {context!r}")
        return found[0]

    def ref(self, role: str | None = None, name: Words | None = None, context: Words | None = None) -> str:
        return str(self.control(role, name, context)["ref"])

    def navigate(self, url: str) -> Json:
        return self.do("navigate", url=url)

    def click(self, role: str | None, name: Words | None, context: Words | None = None, **fields: Any) -> Json:
        return self.do("click", ref=self.ref(role, name, context), **fields)

    def type(
        self, name: Words | None, text: str, context: Words | None = None, role: str = "textbox", **fields: Any
    ) -> Json:
        return self.do("type", ref=self.ref(role, name, context), text=text, **fields)

    def press(self, key: str) -> Json:
        return self.do("press", key=key)

    def sees(self, words: Words) -> None:
        """Asserts that the last result's text has these words."""
        if not matches(words, self.text, whole=False):
            raise self.failure(f"the result does not say {words!r}")

    def comes_to_see(self, words: str) -> None:
        """Waits for these words if the last result said that the page was still busy, and else expects them in it."""
        if self.data.get("settled") is False:
            self.do("wait", text=words)
        else:
            self.sees(words)

    def focused(self) -> str:
        """The ref of the control that has the focus."""
        found = [control["ref"] for control in self.controls() if "focused" in control.get("state", [])]
        if len(found) != 1:
            raise self.failure(f"{len(found)} controls have the focus")
        return str(found[0])

    def file(self, name: str, content: bytes) -> str:
        """Makes a file that `upload` may read, and returns its path."""
        path = self._uploads / name
        path.write_bytes(content)
        return str(path)

    def download(self) -> bytes:
        """The one file that the last action downloaded."""
        downloads = self.data.get("downloads", [])
        if len(downloads) != 1:
            raise self.failure(f"the action downloaded {downloads}")
        return Path(downloads[0]["path"]).read_bytes()

    def _refuse_inside_knowledge(self, part: Any) -> None:
        """Refuses a request with anything that takes the page's source to write, or a point that no result gave."""
        if isinstance(part, list):
            for item in part:
                self._refuse_inside_knowledge(item)
        elif isinstance(part, dict):
            if part.keys() & {"css", "test_id", "expression"} or part.get("kind") in ("cdp", "helper"):
                raise ValueError(f"a job uses no selectors, scripts or raw commands: {part}")
            point = [part["x"], part["y"]] if "x" in part else part.get("move")
            listed = [[control.get("x"), control.get("y")] for control in self.controls()]
            # A screenshot gives every point.
            if point and list(point) not in listed and self.result.get("kind") != "vision":
                raise ValueError(f"no result gave the point {point}")
            self._refuse_inside_knowledge(list(part.values()))
