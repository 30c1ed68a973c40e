"""Serves the pages of `sites/widgets` and the libraries that they load, and keeps the state that a page posts."""

import functools
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from application import INSTALLED, SITES, Application

PAGES = SITES / "widgets"


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any, saved: list[Any]) -> None:
        self.saved = saved
        super().__init__(*arguments)

    def translate_path(self, path: str) -> str:
        self.directory = str(INSTALLED / "widgets" if path.startswith("/node_modules/") else PAGES)
        return super().translate_path(path)

    def do_POST(self) -> None:
        self.saved.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        self.send_response(204)
        self.end_headers()

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class WidgetPages(Application):
    """`saved` holds what the pages have posted during this job."""

    saved: list[Any]

    @classmethod
    def start(cls) -> None:
        cls.saved = []
        server = ThreadingHTTPServer(("127.0.0.1", cls.port), functools.partial(Handler, saved=cls.saved))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.addClassCleanup(server.shutdown)

    def setUp(self) -> None:
        super().setUp()
        self.saved.clear()
