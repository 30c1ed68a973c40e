"""What a scenario may ask of a tool."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bench.child import Child, Failed
from bench.peers import Peers


@dataclass(frozen=True)
class Open:
    url: str


@dataclass(frozen=True)
class Click:
    ref: str


@dataclass(frozen=True)
class Fill:
    ref: str
    text: str


Step = Open | Click | Fill


@dataclass(frozen=True)
class Need:
    """What the model must learn from the page once the steps are done."""

    text: Sequence[str] = ()
    controls: Sequence[str] = ()
    new_page: bool = False
    in_main: bool = False
    """It is all in the `main` landmark, and the model has already seen the site's header and footer."""
    waits: bool = False
    """It comes with the answer to a request, on the same page."""

    def missing_from(self, reading: str) -> list[str]:
        return [each for each in (*self.text, *self.controls) if each not in reading]


@dataclass(frozen=True)
class Setup:
    binary: Path
    peers: Peers
    port: int
    folder: Path
    cap: float
    transcript: Path | None = None
    """Where gormes-browser records."""

    @property
    def endpoint(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def apart(self, number: int) -> "Setup":
        """For another copy of the tool, with its own files."""
        (self.folder / str(number)).mkdir()
        return replace(self, folder=self.folder / str(number))

    def start(self, argv: Sequence[str | Path], **variables: str) -> Child:
        """Starts a tool with none of the user's settings, and with its files in the scratch folder."""
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "TMPDIR": str(self.folder), **variables}
        return Child(argv, env, self.folder, self.cap)


class Tool(ABC):
    calls = 0
    """How many a model has had to make."""

    @abstractmethod
    def do(self, steps: Sequence[Step], need: Need) -> str:
        """Carries out the steps, looks at the page, and returns all that the model has to read."""

    @abstractmethod
    def screenshot(self) -> tuple[str, Path]:
        """What the model reads, and the PNG file."""

    @abstractmethod
    def ref(self, reading: str, name: str) -> str:
        """The handle of the control of that name, from what the model read."""

    @abstractmethod
    def pid(self) -> int | None:
        """The process that stays alive between calls."""

    @abstractmethod
    def close(self) -> None: ...

    def handle(self, reading: str, role: str, name: str) -> str:
        """As `ref`, for the first control of that role whose name starts so."""
        raise NotImplementedError

    def open_unread(self, url: str) -> None:
        self.do([Open(url)], Need(new_page=True))

    def read(self) -> str:
        """All of the page's text."""
        raise NotImplementedError

    def find(self, text: str) -> str:
        """Searches the whole page, and returns what the tool tells of the place."""
        raise NotImplementedError

    def another_task(self, number: int) -> "Tool":
        """One that has a tab of its own, and can work while this one does."""
        raise NotImplementedError


def first_group(pattern: str, reading: str) -> str:
    if found := re.search(pattern, reading, re.MULTILINE):
        return found[1]
    raise Failed(f"nothing matches {pattern} in {reading[:300]!r}")
