"""The floor: the input events, one frame and one read on bare CDP. It checks nothing and names no control."""

import base64
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bench.child import Capped, Failed
from bench.chromium import devtools
from bench.tools.base import Click, Fill, Need, Open, Setup, Step, Tool
from bench.tools.websocket import WebSocket

READ = "document.body.innerText"
READ_AFTER_FRAME = f"new Promise(requestAnimationFrame).then(() => {READ})"
CENTRE_OF = """name => {
  const label = [...document.querySelectorAll("button, label")].find((each) => each.innerText.trim() === name);
  const box = (label.control ?? label).getBoundingClientRect();
  return JSON.stringify({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
}"""


class Floor(Tool):
    def __init__(self, setup: Setup) -> None:
        self._folder = setup.folder
        tab = json.loads(devtools(setup.port, "/json/new?about:blank", "PUT"))["id"]
        self._socket = WebSocket(setup.port, f"/devtools/page/{tab}", setup.cap)
        self._last_id = 0
        self._unanswered: set[int] = set()
        self._has_loaded = False
        self._send("Page.enable")
        self._wait()

    def do(self, steps: Sequence[Step], need: Need) -> str:
        self._has_loaded = False
        for step in steps:
            match step:
                case Open(url):
                    self._send("Page.navigate", url=url)
                case Click(point):
                    self._click(point)
                case Fill(point, text):
                    self._click(point)
                    # Text does not queue behind mouse events, so it must wait until the field has the focus.
                    self._wait()
                    self._send("Input.insertText", text=text)
        self._wait(for_load=need.new_page)
        return self._evaluate(READ_AFTER_FRAME if steps else READ)

    def screenshot(self) -> tuple[str, Path]:
        self._send("Page.captureScreenshot", optimizeForSpeed=True)
        path = self._folder / "screenshot.png"
        path.write_bytes(base64.b64decode(self._wait()["data"]))
        return str(path), path

    def ref(self, reading: str, name: str) -> str:
        return self._evaluate(f"({CENTRE_OF})({json.dumps(name)})")

    def pid(self) -> None:
        return None

    def close(self) -> None:
        self._socket.close()

    def _click(self, point: str) -> None:
        self._send("Input.dispatchMouseEvent", type="mouseMoved", **json.loads(point))
        for event in ("mousePressed", "mouseReleased"):
            self._send("Input.dispatchMouseEvent", type=event, button="left", clickCount=1, **json.loads(point))

    def _evaluate(self, expression: str) -> str:
        self._send("Runtime.evaluate", expression=expression, awaitPromise=True)
        return str(self._wait()["result"].get("value"))

    def _send(self, method: str, **params: object) -> None:
        self._last_id += 1
        self._unanswered.add(self._last_id)
        self._socket.send(json.dumps({"id": self._last_id, "method": method, "params": params}))

    def _wait(self, for_load: bool = False) -> Any:
        """Waits for every reply, and returns the last one."""
        result = None
        while self._unanswered or (for_load and not self._has_loaded):
            try:
                message = json.loads(self._socket.receive())
            except TimeoutError:
                raise Capped from None
            if "error" in message:
                raise Failed(str(message["error"]))
            self._has_loaded |= message.get("method") == "Page.loadEventFired"
            self._unanswered.discard(message.get("id"))
            result = message.get("result", result)
        return result
