"""A Model Context Protocol client on stdio."""

import json
from typing import Any

from bench.child import Child, Failed


class McpClient:
    def __init__(self, server: Child) -> None:
        self.server = server
        self._last_id = 0

    def call(self, tool: str, **arguments: object) -> str:
        """The text of the tool's answer."""
        self._greet()
        result = self._request("tools/call", name=tool, arguments=arguments)
        text = "\n".join(part["text"] for part in result["content"] if part["type"] == "text")
        if result.get("isError"):
            raise Failed(text[:300])
        return text

    def tool_list(self) -> str:
        """What a model API is given of the tools."""
        self._greet()
        tools = self._request("tools/list")["tools"]
        given = [{field: tool[field] for field in ("name", "description", "inputSchema")} for tool in tools]
        return json.dumps(given, separators=(",", ":"))

    def _greet(self) -> None:
        if not self._last_id:
            client = {"name": "bench", "version": "1"}
            self._request("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
            self._send(method="notifications/initialized")

    def _request(self, method: str, **params: object) -> Any:
        self._last_id += 1
        self._send(id=self._last_id, method=method, params=params)
        while (message := json.loads(self.server.read_line())).get("id") != self._last_id:
            pass
        if "error" in message:
            raise Failed(str(message["error"]))
        return message["result"]

    def _send(self, **message: object) -> None:
        self.server.write_line(json.dumps({"jsonrpc": "2.0", **message}))
