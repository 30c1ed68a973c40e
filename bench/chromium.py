"""The one headless Chromium that every tool attaches to."""

import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1280,900",
    "--remote-debugging-port=0",
]


def devtools(port: int, path: str, method: str = "GET") -> bytes:
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request(method, path)
        return connection.getresponse().read()
    finally:
        connection.close()


class Chromium:
    def __init__(self) -> None:
        self._start()

    @property
    def version(self) -> str:
        return str(json.loads(devtools(self.port, "/json/version"))["Browser"]).partition("/")[2]

    def reset(self) -> None:
        """Leaves one blank tab, so that no tool meets another's pages."""
        blank = json.loads(devtools(self.port, "/json/new?about:blank", "PUT"))["id"]
        deadline = time.monotonic() + 10
        while others := [tab for tab in self._tabs() if tab != blank]:
            if time.monotonic() > deadline:
                return self.restart()
            for tab in others:
                devtools(self.port, f"/json/close/{tab}")
            time.sleep(0.05)

    def restart(self) -> None:
        self.close()
        self._start()

    def close(self) -> None:
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        shutil.rmtree(self._profile, ignore_errors=True)

    def _tabs(self) -> list[str]:
        return [target["id"] for target in json.loads(devtools(self.port, "/json/list")) if target["type"] == "page"]

    def _start(self) -> None:
        program = os.environ.get("CHROME_PATH") or shutil.which("chromium") or shutil.which("google-chrome")
        if not program:
            raise SystemExit("no Chromium on PATH; install it or set CHROME_PATH")
        self._profile = Path(tempfile.mkdtemp(prefix="bench-profile-"))
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self._process = subprocess.Popen(
            [program, *FLAGS, *as_root, f"--user-data-dir={self._profile}", "about:blank"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        marker = self._profile / "DevToolsActivePort"
        deadline = time.monotonic() + 30
        while not (marker.exists() and "\n" in marker.read_text()):
            if time.monotonic() > deadline:
                self.close()
                raise SystemExit("Chromium opened no debugging port in 30 s")
            time.sleep(0.05)
        self.port = int(marker.read_text().split()[0])
