"""Serves the pages, and keeps what was submitted: the proof that a tool did the work."""

import secrets
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from bench import documents, pages, shop
from bench.child import Failed


class Site(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.token = ""
        self.submissions: list[dict[str, str]] = []
        self.has_hung_page = threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def url(self, path: str) -> str:
        return f"http://127.0.0.1:{self.server_port}{path}"

    def renew_token(self) -> str:
        """The token is in the body of the pages served from now on, and in no address."""
        self.token = secrets.token_hex(4)
        return self.token

    def expect_submission(self, fields: dict[str, str]) -> None:
        received, self.submissions = self.submissions, []
        if received != [fields]:
            raise Failed(f"the server received {received}, not {[fields]}")

    def page(self, path: str, query: dict[str, str]) -> str | None:
        n = int(query.get("n", 0))
        routes: dict[str, Callable[[], str]] = {
            "/counter": lambda: pages.counter(self.token),
            "/asking-counter": lambda: pages.counter(self.token, asks_server=True),
            "/thread": lambda: pages.thread(self.token, n),
            "/hung": pages.hung,
            "/form": lambda: pages.form(self.token),
            "/done": lambda: pages.done(self.token),
            "/table": lambda: pages.table(self.token, n),
            "/frames": lambda: pages.frames(self.token, self.server_port),
            "/frame": lambda: pages.frame(n),
            "/shop": shop.home,
            "/shop/search": lambda: shop.results(query["q"]),
            "/shop/product": lambda: shop.product(n),
            "/shop/checkout": lambda: shop.checkout(n, int(query["quantity"])),
            "/shop/order": lambda: shop.confirmation(self.token),
        }
        return routes[path]() if path in routes else None

    def handle_error(self, request: object, client_address: object) -> None:
        """A closed tab resets its connections, which is no error."""

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Site
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        if address.path == "/never":
            self.server.has_hung_page.set()
            # Until the browser lets go.
            self.rfile.read()
            return
        query = dict(parse_qsl(address.query))
        page = self.server.page(address.path, query)
        found = ("text/html", page.encode()) if page else documents.content(address.path, int(query.get("n", 0)))
        media_type, body = found or ("text/plain", b"Not found")
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", f"{media_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.submissions.append(dict(parse_qsl(body.decode())))
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        pass
