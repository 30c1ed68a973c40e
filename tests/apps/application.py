"""Starts an application on a spare loopback port with fresh data, and ends it with the test class."""

import contextlib
import os
import signal
import socket
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from agent import Agent

ROOT = Path(__file__).resolve().parents[2]
INSTALLED = ROOT / ".cache" / "apps"
SITES = ROOT / "tests" / "apps" / "sites"
# Opens addresses whatever proxy the environment names.
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
START_SECONDS = 180
STOP_SECONDS = 10
POLL_SECONDS = 0.1

Command = Sequence[str | Path]


def spare_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def answers(url: str) -> bool:
    try:
        with DIRECT.open(url, timeout=START_SECONDS):
            return True
    except urllib.error.HTTPError as error:
        return error.code < 500
    except OSError:
        return False


def end(process: subprocess.Popen[bytes]) -> None:
    """Ends a process that leads its own group, and the workers in that group."""
    with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(STOP_SECONDS)
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Application(unittest.TestCase):
    """The jobs of one application, which a subclass starts in `start`. Each job has a new browser, `self.agent`."""

    folder: Path
    port: int
    url: str

    @classmethod
    def start(cls) -> None:
        """Puts fresh data in `cls.folder`, and calls `serve` to listen on `cls.port`."""
        raise NotImplementedError

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="gormes-app-")))
        cls.port = spare_port()
        cls.url = f"http://127.0.0.1:{cls.port}"
        cls.start()

    def setUp(self) -> None:
        self.agent = Agent(Path(self.enterContext(tempfile.TemporaryDirectory(prefix="gormes-job-"))))
        self.addCleanup(self.agent.close)

    @classmethod
    def execute(cls, command: Command, env: Mapping[str, str] | None = None, user: str | None = None) -> str:
        """Runs a command in `cls.folder` to its end, and returns what it printed."""
        environment = {**os.environ, **(env or {})}
        done = subprocess.run(
            command, cwd=cls.folder, env=environment, user=user, capture_output=True, text=True, timeout=START_SECONDS
        )
        if done.returncode != 0:
            raise RuntimeError(f"{command} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    @classmethod
    def serve(
        cls,
        command: Command,
        env: Mapping[str, str] | None = None,
        user: str | None = None,
        ready: Callable[[], bool] | None = None,
    ) -> None:
        """Starts a server in `cls.folder`, and returns once it is `ready`: by default, once `cls.url` answers."""
        log = cls.enterClassContext(tempfile.TemporaryFile())
        process = subprocess.Popen(
            command,
            cwd=cls.folder,
            env={**os.environ, **(env or {})},
            user=user,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        cls.addClassCleanup(end, process)
        deadline = time.monotonic() + START_SECONDS
        while not (ready() if ready else answers(cls.url)):
            if process.poll() is not None or time.monotonic() > deadline:
                log.seek(0)
                raise RuntimeError(f"{command} did not start:\n{log.read().decode(errors='replace')}")
            time.sleep(POLL_SECONDS)
