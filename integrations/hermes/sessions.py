"""One gormes-browser process for each of Hermes' browser sessions, on the browser that Hermes would have used."""

import atexit
import contextlib
import json
import os
import queue
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import host

Json = dict[str, Any]

# Longer than any action's own deadline, so only a process that hangs reaches it.
PATIENCE_SECONDS = 660
OWN_CHOICES = ("GORMES_BROWSER_BACKEND", "GORMES_BROWSER_CDP_URL", "GORMES_BROWSER_LAUNCH", "GORMES_BROWSER_REPLAY")
PROVIDER_VARIABLES = ("BROWSER_USE_", "BROWSERBASE_", "FIRECRAWL_")
# Ends the key of the local session to which Hermes sends a cloud task's private addresses.
SIDECAR = "::local"


class Refused(Exception):
    def __init__(self, error: str, **fields: object) -> None:
        self.reply: Json = {"success": False, "error": error, **fields}


def command() -> list[str]:
    receipt = json.loads(Path(__file__).with_name("installed.json").read_bytes())
    if receipt["version"] != 1:
        raise RuntimeError("the plugin's files are from different releases; run `gormes-browser install hermes`")
    return [shutil.which(receipt["program"]) or "gormes-browser", "hermes", "--protocol", "1"]


def environment() -> dict[str, str]:
    """Without Hermes' credentials, and without the providers' keys: Hermes opens and closes cloud sessions."""
    safe = host.environment_without_credentials(inherit_credentials=False)
    env = {name: value for name, value in safe.items() if not name.startswith(PROVIDER_VARIABLES)}
    passed = ("GORMES_BROWSER_", "CAMOFOX_", *(PROVIDER_VARIABLES if os.environ.get("GORMES_BROWSER_BACKEND") else ()))
    env |= {name: value for name, value in os.environ.items() if name.startswith(passed)}
    env.setdefault("GORMES_BROWSER_TIMEOUT_MS", str(host.command_seconds() * 1000))
    env.setdefault("GORMES_BROWSER_HEADED", str(host.is_headed()))
    return env


def offered_tools() -> dict[str, Json]:
    # Listing must not start a transcript or a log. It has to work without Hermes' guards too, for the tools to refuse.
    given = {"PATH": os.environ.get("PATH", "")} if host.missing else environment()
    env = {name: value for name, value in given.items() if not name.endswith(("_RECORD", "_EVIDENCE"))}
    listing = subprocess.run([*command(), "--list"], env=env, capture_output=True, encoding="utf-8", timeout=60)
    if listing.returncode:
        raise RuntimeError(listing.stderr.strip())
    return {tool["name"]: tool for tool in json.loads(listing.stdout)}


class Session:
    def __init__(self, task: str, key: str) -> None:
        self.task, self.key = task, key
        self.lock = threading.RLock()
        self.process: subprocess.Popen[bytes] | None = None
        self.cleanup = contextlib.ExitStack()
        self.lines: queue.Queue[bytes] = queue.Queue()
        self.idle_timer: threading.Timer | None = None
        self.connected_to = os.environ.get("BROWSER_CDP_URL")

    def browser(self) -> dict[str, str]:
        """In Hermes' order: a connected browser, Camofox, a cloud provider, a local Chromium."""
        if any(os.environ.get(name) for name in OWN_CHOICES):
            return {}
        if not self.key.endswith(SIDECAR):
            if url := host.connected_browser():
                return {"GORMES_BROWSER_CDP_URL": url}
            if host.uses_camofox():
                return {}
            if provider := host.cloud_provider():
                cloud = provider.create_session(self.task)
                self.cleanup.callback(provider.close_session, cloud["bb_session_id"])
                return {"GORMES_BROWSER_CDP_URL": cloud["cdp_url"]}
        return {"GORMES_BROWSER_LAUNCH": "1"}

    def start(self) -> subprocess.Popen[bytes]:
        self.connected_to = os.environ.get("BROWSER_CDP_URL")
        self.stderr = self.cleanup.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        env = environment() | self.browser()
        process = subprocess.Popen(
            command(), env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.stderr
        )
        self.cleanup.callback(end, process)
        self.lines = queue.Queue()
        threading.Thread(target=forward, args=(process, self.lines), daemon=True).start()
        return process

    def call(self, tool: str, args: Json) -> Json:
        if host.is_interrupted():
            raise Refused("Interrupted")
        # `/browser connect` and `/browser disconnect` change the variable.
        if self.process and (self.process.poll() is not None or self.connected_to != os.environ.get("BROWSER_CDP_URL")):
            self.close()
        try:
            self.process = self.process or self.start()
        except Exception as error:
            self.close()
            raise Refused(f"Failed to create browser session: {error}") from error
        try:
            assert self.process.stdin
            self.process.stdin.write(json.dumps({"tool": tool, "args": args, "task_id": self.task}).encode() + b"\n")
            self.process.stdin.flush()
            return dict(json.loads(self.lines.get(timeout=PATIENCE_SECONDS)))
        except (OSError, ValueError, queue.Empty) as error:
            self.stderr.seek(0)
            said = self.stderr.read(500).decode(errors="replace")
            self.close()
            raise Refused(f"gormes-browser stopped answering; navigate again. {said}", may_have_acted=True) from error
        except BaseException:
            # The answer would otherwise be taken for the next call's.
            self.close()
            raise

    def close(self) -> None:
        with self.lock:
            if self.idle_timer:
                self.idle_timer.cancel()
            self.process = None
            self.cleanup.close()


def forward(process: subprocess.Popen[bytes], lines: queue.Queue[bytes]) -> None:
    assert process.stdout
    with process.stdout:
        for line in process.stdout:
            lines.put(line)
    lines.put(b"")


def end(process: subprocess.Popen[bytes]) -> None:
    """At the end of its input the program closes its tabs, and any browser that it started."""
    assert process.stdin
    for step in (process.stdin.close, process.terminate, process.kill):
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            step()
            process.wait(10)
            return


open_sessions: dict[str, Session] = {}
current_keys: dict[str, str] = {}


def current_key(task: str) -> str:
    """With a cloud provider, Hermes sends private addresses to a second, local session of the same task."""
    return current_keys.get(task, task)


def make_current(task: str, key: str) -> None:
    current_keys[task] = key


@contextlib.contextmanager
def use(task: str, key: str) -> Iterator[Session]:
    session = open_sessions.setdefault(key, Session(task, key))
    with session.lock:
        if session.idle_timer:
            session.idle_timer.cancel()
        try:
            yield session
        finally:
            session.idle_timer = threading.Timer(host.idle_seconds, session.close)
            session.idle_timer.daemon = True
            session.idle_timer.start()


def close_task(task: str) -> None:
    current_keys.pop(task, None)
    for key, session in list(open_sessions.items()):
        if session.task == task:
            open_sessions.pop(key, None)
            session.close()


@atexit.register
def close_all() -> None:
    for session in list(open_sessions.values()):
        # Without the lock: a call may still be waiting on another thread.
        session.cleanup.close()
