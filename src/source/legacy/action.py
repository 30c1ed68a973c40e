"""Carries out one action inside browser-harness, whose helpers are this code's globals."""

import json
import os
import time
from pathlib import Path
from typing import Any

Json = dict[str, Any]
FOLDER = Path(os.environ["GORMES_LEGACY_FOLDER"])
HELPERS: Json = dict(globals())
SCROLL = {"up": (0, -600), "down": (0, 600), "left": (-600, 0), "right": (600, 0)}
LONGEST_LOG = 200


class Refusal(Exception):
    """Takes a failure code and a message."""


class Task:
    def __init__(self, request: Json) -> None:
        self.request = request
        self.reply: Json = {"touched": False, "data": {}}
        self.deadline = time.monotonic() + request.get("seconds", 5) / 2
        kept = FOLDER / "kept.json"
        self.kept: Json = json.loads(kept.read_bytes()) if kept.exists() else {"messages": [], "errors": []}

    def keep(self) -> None:
        (FOLDER / "kept.new").write_text(json.dumps(self.kept))
        (FOLDER / "kept.new").replace(FOLDER / "kept.json")

    def cdp(self, method: str, /, **params: object) -> Any:
        # With an explicit session, the tool neither retries nor falls back on another tab.
        return HELPERS["cdp"](method, session_id=self.kept["session"], **params)

    def act(self, method: str, /, **params: object) -> Any:
        self.reply["touched"] = True
        return self.cdp(method, **params)

    def script(self, name: str, **args: object) -> Any:
        frame = self.cdp("Page.getFrameTree")["frameTree"]["frame"]["id"]
        world = self.cdp("Page.createIsolatedWorld", frameId=frame, worldName="gormes")["executionContextId"]
        value = self.cdp(
            "Runtime.callFunctionOn",
            functionDeclaration=(FOLDER / "page.js").read_text(encoding="utf-8"),
            executionContextId=world,
            arguments=[{"value": name}, {"value": args | {"next": self.request["next"]}}],
            returnByValue=True,
        )["result"].get("value", {})
        if "refusal" in value:
            raise Refusal(*value["refusal"])
        return value

    def follow_events(self) -> None:
        for event in HELPERS["drain_events"]():
            method, params = event["method"], event["params"]
            if event["session_id"] != self.kept["session"]:
                continue
            if method == "Runtime.consoleAPICalled":
                text = " ".join(str(arg.get("value", arg.get("description", ""))) for arg in params["args"])
                self.kept["messages"].append({"level": params["type"], "text": text[:2000]})
            elif method == "Runtime.exceptionThrown":
                self.kept["errors"].append({"text": describe(params["exceptionDetails"])})
            elif method == "Page.javascriptDialogOpening":
                self.kept["dialogs"] = self.kept.get("dialogs", 0) + 1
                self.kept["dialog"] = {"id": f"d{self.kept['dialogs']}", "type": params["type"]}
                self.kept["dialog"] |= {"message": params["message"], "default_prompt": params.get("defaultPrompt", "")}
            elif method == "Page.javascriptDialogClosed":
                self.kept["dialog"] = None
        del self.kept["messages"][:-LONGEST_LOG], self.kept["errors"][:-LONGEST_LOG]
        self.reply["data"].pop("dialog", None)
        if self.kept.get("dialog"):
            self.reply["data"]["dialog"] = self.kept["dialog"]

    def open_tab(self) -> None:
        self.kept["tab"] = HELPERS["cdp"]("Target.createTarget", url="about:blank")["targetId"]
        self.keep()
        HELPERS["cdp"]("Target.activateTarget", targetId=self.kept["tab"])
        self.kept["session"] = HELPERS["switch_tab"](self.kept["tab"])
        self.keep()

    def navigate(self) -> None:
        if error := self.act("Page.navigate", url=self.request["url"]).get("errorText"):
            raise Refusal("navigation_failed", f"the page did not load: {error}")

    def back(self) -> None:
        history = self.cdp("Page.getNavigationHistory")
        if history["currentIndex"] < 2:  # The first entry is the new tab's blank page.
            raise Refusal("no_history", "this task has seen no earlier page")
        self.act("Page.navigateToHistoryEntry", entryId=history["entries"][history["currentIndex"] - 1]["id"])

    def snapshot(self) -> None:
        """Every action ends with one."""

    def click(self) -> None:
        point = self.script("aim", ref=self.request["ref"])
        for phase in ("mousePressed", "mouseReleased"):
            self.act("Input.dispatchMouseEvent", type=phase, button="left", clickCount=1, **point)

    def type(self) -> None:
        ref, text = self.request["ref"], self.request["text"]
        self.reply["is_secret"] = self.script("focus", ref=ref)["password"]
        if text:
            self.act("Input.insertText", text=text)
        else:
            self.reply["touched"] = True
            HELPERS["press_key"]("Backspace")
        self.script("holds", ref=ref, text=text)

    def press(self) -> None:
        self.script("where")  # The helper would fall back on another tab if this one had gone.
        self.reply["touched"] = True
        HELPERS["press_key"](self.request["key"], self.request["modifiers"])

    def scroll(self) -> None:
        (dx, dy), view = SCROLL[self.request["direction"]], self.cdp("Page.getLayoutMetrics")["cssLayoutViewport"]
        x, y = view["clientWidth"] / 2, view["clientHeight"] / 2
        self.act("Input.dispatchMouseEvent", type="mouseWheel", x=x, y=y, deltaX=dx, deltaY=dy)

    def evaluate(self) -> None:
        expression = self.request["expression"]
        reply = self.act("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in reply:
            raise Refusal("script_error", describe(reply["exceptionDetails"]))
        self.reply["data"]["result"] = json.dumps(reply)

    def logs(self) -> None:
        self.reply["data"] |= {name: self.kept[name] for name in ("messages", "errors")}
        if self.request["clear"]:
            self.kept |= {"messages": [], "errors": []}

    def images(self) -> None:
        self.reply["data"]["result"] = json.dumps({"result": {"type": "object", "value": self.script("images")}})

    def vision(self) -> None:
        self.reply["png"] = self.cdp("Page.captureScreenshot", captureBeyondViewport=self.request["full"])["data"]

    def raw(self) -> None:
        self.reply["data"]["result"] = json.dumps(self.act(self.request["method"], **self.request["params"]))

    def dialog(self) -> None:
        if not self.kept.get("dialog"):
            raise Refusal("no_dialog", "no dialog is open")
        if self.request["id"] not in (None, self.kept["dialog"]["id"]):
            raise Refusal("no_dialog", "that dialog is closed; read data.dialog and answer that")
        text = self.kept["dialog"]["default_prompt"] if self.request["text"] is None else self.request["text"]
        self.act("Page.handleJavaScriptDialog", accept=self.request["accept"], promptText=text)
        self.kept["dialog"] = None

    def observe(self) -> None:
        """Waits until the page has loaded and reads the same twice running: the tool's events are not reliable."""
        before = None
        while True:
            self.follow_events()
            if self.kept.get("dialog"):
                return
            try:
                seen = self.script("snapshot", full=self.request.get("full", False))
            except RuntimeError as error:
                # A navigation takes the script's context away.
                if "context" not in str(error).lower() or time.monotonic() > self.deadline:
                    raise
                continue
            self.request["next"], self.reply["last_ref"] = seen["next"], seen["next"] - 1
            self.reply["page"] = seen["page"] | ({} if self.request["observe"] else {"text": "", "interactive": []})
            self.reply["data"] |= {"truncated": True} if seen["truncated"] else {}
            if not self.reply["touched"] or (seen["loaded"] and seen == before):
                return
            if time.monotonic() > self.deadline:
                self.reply["data"]["settled"] = False
                return
            before = seen
            time.sleep(0.2)

    def perform(self) -> None:
        kind = self.request["kind"]
        if kind == "close":
            if "tab" in self.kept:
                HELPERS["cdp"]("Target.closeTarget", targetId=self.kept["tab"])
            return
        if "session" not in self.kept:
            if kind != "navigate":
                raise Refusal("no_page", "this task has no page yet; navigate first")
            self.open_tab()
        self.follow_events()
        if self.kept.get("dialog") and kind != "dialog":
            raise Refusal("dialog_pending", "a dialog is open; answer it with the dialog action")
        try:
            getattr(self, "raw" if kind == "cdp" else kind)()
            self.observe()
        except TimeoutError:
            # Input that opens a dialog gets no answer until the dialog closes.
            self.follow_events()
            if not self.kept.get("dialog"):
                raise Refusal("timeout", "action timed out") from None
        except RuntimeError as error:
            if "Session with given id not found" in str(error):
                del self.kept["session"]
                raise Refusal("tab_closed", "the task's tab was closed; navigate again") from None
            raise Refusal("cdp_error", str(error)) from None


def describe(details: Json) -> str:
    return str(details.get("exception", {}).get("description", details["text"]))[:2000]


def answer_request() -> None:
    task = Task(json.loads((FOLDER / "request.json").read_bytes()))
    (FOLDER / "request.json").unlink()
    try:
        task.perform()
    except Refusal as refusal:
        task.reply["failure"] = {"code": refusal.args[0], "message": refusal.args[1], "data": task.reply["data"]}
    task.keep()
    # A page's text can hold half of a surrogate pair, which is not JSON to the reader.
    (FOLDER / "reply.json").write_bytes(json.dumps(task.reply, ensure_ascii=False).encode(errors="replace"))


answer_request()
