"""The process behind the actions."""

import contextlib
import json
import subprocess
import threading
from collections.abc import Mapping
from importlib import metadata
from typing import Self, cast

from .contract import SCHEMA_VERSION, Actions, Result

STOP_SECONDS = 10


def program() -> str:
    """The path of the program that came with this package."""
    files = metadata.files("gormes-browser") or []
    return next(str(file.locate()) for file in files if file.name in ("gormes-browser", "gormes-browser.exe"))


class ActionError(Exception):
    """An action that was refused, or that did not finish."""

    def __init__(self, result: Result) -> None:
        super().__init__(f"{result.get('code')}: {result.get('message')}")
        self.result = result
        self.code = result.get("code")
        self.may_have_acted = bool(result.get("data", {}).get("may_have_acted"))


class Browser(Actions):
    """Runs actions one at a time, each within its own deadline. `options` are the program's, such as `--launch`."""

    def __init__(self, *options: str, env: Mapping[str, str] | None = None) -> None:
        command = [program(), "run", *options]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)
        self._lock = threading.Lock()

    def act(self, request: Mapping[str, object]) -> Result:
        """Runs any request of the contract. Raises `ActionError` unless it is accepted."""
        line = json.dumps({"schema_version": SCHEMA_VERSION, **request}, allow_nan=False).encode() + b"\n"
        with self._lock:
            result = self._exchange(line)
        if "code" in result:
            raise ActionError(result)
        return result

    def _exchange(self, line: bytes) -> Result:
        assert self._process.stdin and self._process.stdout
        was_running = self._process.poll() is None
        try:
            self._process.stdin.write(line)
            self._process.stdin.flush()
            return cast(Result, json.loads(self._process.stdout.readline()))
        except (OSError, ValueError):
            return {
                "schema_version": SCHEMA_VERSION,
                "evidence": "go_browser_harness_backend_unavailable",
                "code": "backend_unavailable",
                "message": "gormes-browser has ended; see its stderr, and start another Browser",
                "data": {"may_have_acted": was_running},
            }
        except BaseException:
            # Its answer would otherwise be taken for the next action's.
            self._process.terminate()
            self.quit()
            raise

    def quit(self) -> None:
        """Ends the process, which closes its tabs and any browser that it started."""
        assert self._process.stdin and self._process.stdout
        for step in (self._process.stdin.close, self._process.terminate, self._process.kill):
            with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                step()
                self._process.wait(STOP_SECONDS)
                break
        self._process.stdout.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.quit()
