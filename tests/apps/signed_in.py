"""The host of an agent that signs in by name, and the person who watches it."""

import base64
import hmac
import os
import subprocess
import time
from pathlib import Path

from agent import Agent


def one_time_code(seed: str) -> str:
    key = base64.b32decode(seed + "=" * (-len(seed) % 8))
    digest = hmac.digest(key, int(time.time() // 30).to_bytes(8, "big"), "sha1")
    return f"{int.from_bytes(digest[digest[-1] & 15 :][:4], 'big') % 2**31 % 10**6:06}"


def host_command(folder: Path, *words: str) -> list[str]:
    """For the home of an agent in `folder`."""
    return [os.environ["TEST_BINARY"], "--home", str(folder / "home"), *words]


def store_secret(folder: Path, value: str, *words: str) -> None:
    subprocess.run(
        host_command(folder, "secrets", "set", *words), input=value.encode(), check=True, capture_output=True
    )


class Person(Agent):
    """A second browser, with the live view of the agents in `watched` open."""

    def __init__(self, folder: Path, watched: Path) -> None:
        super().__init__(folder)
        self._watch = subprocess.Popen(
            host_command(watched, "watch"), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8"
        )
        assert self._watch.stdout
        address = self._watch.stdout.readline().strip()
        self.token = address.split("#")[1]
        self.navigate(address)

    def close(self) -> None:
        self._watch.terminate()
        self._watch.communicate()
        super().close()

    def presses(self, name: str) -> None:
        self.do("wait", target={"role": "button", "name": name})
        self.click("button", name)
