"""A TCP proxy that adds latency and counts round trips in sequence.

The count is a logical clock. What the tool sends is one trip deeper than the deepest answer that it has been
handed; what the browser sends is as deep as the deepest request that it has been handed. So requests that are sent
together count once, and no protocol is parsed.
"""

import contextlib
import queue
import socket
import threading
import time
from collections.abc import Callable

TOOL, BROWSER = 0, 1
Parcel = tuple[float, int, bytes]  # when it is due, its depth, its bytes


class Proxy:
    def __init__(self, browser_port: int, round_trip: float) -> None:
        self._browser_port = browser_port
        self._round_trip = round_trip
        self._deepest_handed_to = [0, 0]
        self._last_traffic = 0.0
        self._lock = threading.Lock()
        self._sockets = [socket.create_server(("127.0.0.1", 0))]
        self.port: int = self._sockets[0].getsockname()[1]
        _in_background(self._accept)

    @property
    def depth(self) -> int:
        return self._deepest_handed_to[TOOL]

    def start_count(self) -> int:
        """Lets earlier traffic drain, and returns the depth to count from."""
        deadline = time.monotonic() + 2
        while time.monotonic() < min(deadline, self._last_traffic + 3 * self._round_trip):
            time.sleep(self._round_trip)
        with self._lock:
            self._deepest_handed_to = [max(self._deepest_handed_to)] * 2
            return self.depth

    def close(self) -> None:
        for each in self._sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self) -> None:
        while True:
            tool, _ = self._sockets[0].accept()
            browser = socket.create_connection(("127.0.0.1", self._browser_port))
            self._sockets += [tool, browser]
            self._relay(TOOL, tool, browser)
            self._relay(BROWSER, browser, tool)

    def _relay(self, sender: int, source: socket.socket, sink: socket.socket) -> None:
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        in_flight: queue.SimpleQueue[Parcel] = queue.SimpleQueue()

        def take() -> None:
            try:
                while chunk := source.recv(1 << 20):
                    self._last_traffic = time.monotonic()
                    depth = self._deepest_handed_to[sender] + (sender == TOOL)
                    in_flight.put((self._last_traffic + self._round_trip / 2, depth, chunk))
            finally:
                in_flight.put((0, 0, b""))

        def hand_over() -> None:
            for due, depth, chunk in iter(in_flight.get, (0, 0, b"")):
                time.sleep(max(0, due - time.monotonic()))
                with self._lock:
                    self._deepest_handed_to[1 - sender] = max(self._deepest_handed_to[1 - sender], depth)
                sink.sendall(chunk)
            sink.shutdown(socket.SHUT_WR)

        _in_background(take)
        _in_background(hand_over)


def _in_background(work: Callable[[], None]) -> None:
    def until_closed() -> None:
        with contextlib.suppress(OSError):
            work()

    threading.Thread(target=until_closed, daemon=True).start()
