"""Child processes whose every answer has a deadline."""

import contextlib
import os
import select
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path


class Failed(Exception):
    """The tool refused, or did not do the work."""


class Capped(Exception):
    """The tool gave no answer within the cap."""


class Child:
    def __init__(self, argv: Sequence[str | Path], env: Mapping[str, str], folder: Path, cap: float) -> None:
        self._cap = cap
        self._log = folder / "stderr"
        self._unread = bytearray()
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                argv, env=env, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log
            )
        assert self._process.stdin and self._process.stdout
        self._stdin, self._stdout = self._process.stdin, self._process.stdout
        self.pid = self._process.pid

    def write_line(self, line: str) -> None:
        self._stdin.write(line.encode() + b"\n")
        self._stdin.flush()

    def read_line(self) -> str:
        deadline = time.monotonic() + self._cap
        while b"\n" not in self._unread:
            if not self._read_more(deadline):
                raise Failed(f"it exited: {self._last_words()}")
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode()

    def output(self) -> str:
        """All that a short-lived process prints. `subprocess.run` would poll for the exit, which adds to the time."""
        deadline = time.monotonic() + self._cap
        self._stdin.close()
        with self._stdout:
            try:
                while self._read_more(deadline):
                    pass
            except Capped:
                self._process.kill()
                raise
            finally:
                status = self._process.wait()
        if status:
            raise Failed(f"exit status {status}: {self._unread.decode()[-300:]} {self._last_words()}")
        return self._unread.decode()

    def close(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            self._stdin.close()
        try:
            self._process.wait(3)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._stdout.close()

    def _read_more(self, deadline: float) -> bool:
        if not select.select([self._stdout], [], [], max(0, deadline - time.monotonic()))[0]:
            raise Capped
        chunk = os.read(self._stdout.fileno(), 1 << 20)
        self._unread += chunk
        return bool(chunk)

    def _last_words(self) -> str:
        return self._log.read_text(errors="replace")[-300:].strip()


def kill(pid: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)


def resident_mb(pid: int) -> float:
    kibibytes = subprocess.run(["ps", "-o", "rss=", "-p", str(pid)], capture_output=True, check=True).stdout
    return int(kibibytes) * 1024 / 1e6
