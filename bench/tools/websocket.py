"""As much of a WebSocket client as Chromium's debugging port needs, so that the benchmark has no dependencies."""

import socket
import struct

from bench.child import Failed


class WebSocket:
    def __init__(self, port: int, path: str, timeout: float) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port), timeout)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._incoming = self._socket.makefile("rb")
        self._socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        if b" 101 " not in (status := self._incoming.readline()):
            raise Failed(f"Chromium refused the connection: {status!r}")
        while self._incoming.readline().strip():
            pass

    def send(self, text: str) -> None:
        """One text frame of under 64 KiB. Its mask is zero, which leaves the bytes as they are."""
        payload = text.encode()
        length = bytes([0x80 | len(payload)]) if len(payload) < 126 else struct.pack(">BH", 0x80 | 126, len(payload))
        self._socket.sendall(b"\x81" + length + bytes(4) + payload)

    def receive(self) -> bytes:
        length = self._read(2)[1]
        if length >= 126:
            length = int.from_bytes(self._read(2 if length == 126 else 8), "big")
        return self._read(length)

    def close(self) -> None:
        self._incoming.close()
        self._socket.close()

    def _read(self, count: int) -> bytes:
        if len(data := self._incoming.read(count)) < count:
            raise Failed("Chromium closed the connection")
        return data
