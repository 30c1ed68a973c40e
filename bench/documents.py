"""Long pages that nobody wrote for this benchmark, from Debian's packages, and large plain text and JSON."""

import json
import mimetypes
from dataclasses import dataclass
from pathlib import Path

DEBIAN_DOCS = Path("/usr/share/doc")


@dataclass(frozen=True)
class Document:
    name: str
    title: str
    path: str
    start: str
    end: str
    """Words near its end, which only a reading of all of it holds."""


def log_of(lines: int) -> Document:
    name = "log" if lines == 20_000 else f"log-{lines}"
    return Document(name, f"a log of {lines:,} lines", f"/log?n={lines}", "request 1 in", f"request {lines} in")


REAL = [
    Document(
        "tutorial",
        "Python's `controlflow.html`",
        "/doc/python3.11/html/tutorial/controlflow.html",
        "More Control Flow Tools",
        "would be a better description",
    ),
    Document(
        "stdtypes",
        "Python's `stdtypes.html`",
        "/doc/python3.11/html/library/stdtypes.html",
        "Built-in Types",
        "provide a singleton tuple",
    ),
    Document("index", "PostgreSQL's index", "/doc/postgresql-doc-15/html/bookindex.html", "Symbols", "zlib"),
    Document(
        "manual",
        "Git's user manual",
        "/doc/git-doc/user-manual.html",
        "Git User Manual",
        "More on recovery from repository",
    ),
    log_of(20_000),
    Document("json", "a megabyte of JSON", "/json?n=20000", "item 1 of", "item 20000 of"),
]
SHORT_LOG = log_of(2_000)


def content(path: str, n: int) -> tuple[str, bytes] | None:
    """The media type and the body."""
    if path == "/log":
        lines = (
            f"10:{i % 60:02}:00 INFO worker-{i % 7} handled request {i} in {i % 900} ms\n" for i in range(1, n + 1)
        )
        return "text/plain", "".join(lines).encode()
    if path == "/json":
        items = [{"id": i, "name": f"item {i} of stock", "tags": ["a", "b"]} for i in range(1, n + 1)]
        return "application/json", json.dumps(items).encode()
    file = DEBIAN_DOCS / path.removeprefix("/doc/")
    if path.startswith("/doc/") and ".." not in path and file.is_file():
        return mimetypes.guess_type(file)[0] or "application/octet-stream", file.read_bytes()
    return None
