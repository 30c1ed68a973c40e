"""The contract's types, and a method for each kind. `packaging/python/generate.py` writes this file."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Literal, Required, TypedDict

SCHEMA_VERSION = "gormes.browser.action.v1"


class Target(TypedDict, total=False):
    role: str
    name: str
    label: str
    text: str
    css: str
    x: float
    y: float
    placeholder: str
    test_id: str
    within: Target
    nth: int
    ref: str


class Element(TypedDict, total=False):
    ref: Required[str]
    tag: str
    role: str
    text: str
    hint: str
    x: int
    y: int
    value: str
    state: list[str]
    options: list[str]
    context: str


class Data(TypedDict, total=False):
    may_have_acted: bool
    settled: bool
    status: int | str
    modal: dict[str, Any]
    unseen: list[str]
    truncated: bool
    preview: str
    dialog: dict[str, Any]
    blocked: list[str]
    opened_tabs: list[dict[str, Any]]
    writes: list[dict[str, Any]]
    more_writes: int
    invalid: list[dict[str, Any]]
    awaiting_approval: list[dict[str, Any]]
    answered: list[dict[str, Any]]
    downloads: list[dict[str, Any]]
    diff: bool
    removed: list[str]
    removed_text: str
    evidence_error: str
    transcript_error: str
    har_error: str
    ignored: list[str]
    scrolled: bool
    result: str
    messages: list[dict[str, Any]]
    errors: list[dict[str, Any]]
    width: int
    height: int
    scale: float
    max_dim_ignored: str
    count: int
    matches: list[str]
    table: dict[str, Any]
    requests: list[dict[str, Any]]
    request: dict[str, Any]
    routes: list[dict[str, Any]]
    emulation: dict[str, Any]
    tabs: list[dict[str, Any]]
    results: list[Result]
    name: str
    cookies: int
    origins: int
    path: str
    secrets: list[dict[str, Any]]
    value: Any
    sha256: str
    content: str
    reason: str
    recorded: bool


class Result(TypedDict, total=False):
    schema_version: Required[str]
    id: Any
    evidence: Required[str]
    code: str
    kind: str
    task_id: str
    message: str
    url: str
    title: str
    text: str
    interactive: list[Element]
    artifact: str
    data: Data


class Actions(ABC):
    @abstractmethod
    def act(self, request: Mapping[str, object]) -> Result: ...

    def _act(self, kind: str, arguments: Mapping[str, object]) -> Result:
        given = {name: it for name, it in arguments.items() if it is not None and it is not self}
        return self.act({"kind": kind, **given})

    def navigate(
        self,
        *,
        url: str,
        new_tab: bool | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Open a URL. Returns the page's text and its interactive elements, each with a ref."""
        return self._act("navigate", locals())

    def snapshot(
        self,
        *,
        full: bool | None = None,
        format: Literal["text", "outline", "controls"] | None = None,
        diff: bool | None = None,
        ref: str | None = None,
        target: Target | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Look at the page again. Actions already return it, so this is rarely needed after one."""
        return self._act("snapshot", locals())

    def click(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        at: Sequence[float] | None = None,
        button: Literal["left", "middle", "right"] | None = None,
        count: int | None = None,
        modifiers: Sequence[str] | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Click an element. Returns the page once the click's effects have landed."""
        return self._act("click", locals())

    def type(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        text: str | None = None,
        secret: str | None = None,
        mode: Literal["replace", "append", "insert"] | None = None,
        then_press: str | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Replace a field's content. Also sets dates, sliders and native selects. Never submits."""
        return self._act("type", locals())

    def press(
        self,
        *,
        key: str,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Press a key in the focused element."""
        return self._act("press", locals())

    def scroll(
        self,
        *,
        direction: Literal["up", "down", "left", "right"] | None = None,
        ref: str | None = None,
        target: Target | None = None,
        amount: float | str | None = None,
        until: str | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Scroll the page or a pane, to see more of a result that was truncated."""
        return self._act("scroll", locals())

    def back(
        self,
        *,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Go to the previous page that this task saw."""
        return self._act("back", locals())

    def console(
        self,
        *,
        expression: str | None = None,
        clear: bool | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Read the page's console messages and uncaught errors."""
        return self._act("console", locals())

    def get_images(
        self,
        *,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """List the page's images, with src, alt and size."""
        return self._act("get_images", locals())

    def vision(
        self,
        *,
        question: str | None = None,
        full: bool | None = None,
        annotate: bool | None = None,
        max_dim: int | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Take a PNG screenshot. Divide CSS pixels by data.scale to get image pixels."""
        return self._act("vision", locals())

    def cdp(
        self,
        *,
        method: str,
        params: Mapping[str, object] | None = None,
        target_id: str | None = None,
        frame_id: str | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Send a raw Chrome DevTools Protocol command, when no other action will do."""
        return self._act("cdp", locals())

    def dialog(
        self,
        *,
        dialog_action: Literal["accept", "dismiss"] | None = None,
        prompt_text: str | None = None,
        dialog_id: str | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Answer the alert, confirm or prompt that data.dialog reports."""
        return self._act("dialog", locals())

    def forward(
        self,
        *,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Undo a back."""
        return self._act("forward", locals())

    def reload(
        self,
        *,
        resend: bool | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Load the page again. Its refs go stale."""
        return self._act("reload", locals())

    def hover(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        at: Sequence[float] | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Move the pointer over an element, to open a menu or a tooltip."""
        return self._act("hover", locals())

    def check(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Turn a checkbox, radio button or switch on, unless it is."""
        return self._act("check", locals())

    def uncheck(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Turn a checkbox or switch off, unless it is."""
        return self._act("uncheck", locals())

    def select(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        values: Sequence[str],
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Choose one or several options of a select, combobox, listbox or tag picker."""
        return self._act("select", locals())

    def select_text(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        text: str,
        nth: int | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Select text in a field, an editor or the page, to format it or type over it with mode insert."""
        return self._act("select_text", locals())

    def drag(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        at: Sequence[float] | None = None,
        to: Target | None = None,
        path: Sequence[Sequence[float]] | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Drag an element onto another, or draw a path inside it."""
        return self._act("drag", locals())

    def mouse(
        self,
        *,
        steps: Sequence[Mapping[str, object]],
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Use the mouse at viewport points, where click and drag cannot. Nothing stays held afterwards."""
        return self._act("mouse", locals())

    def upload(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        files: Sequence[str],
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Give files to a file input, a drop zone, or a control that opens the file chooser."""
        return self._act("upload", locals())

    def wait(
        self,
        *,
        text: str | None = None,
        gone: str | None = None,
        url: str | None = None,
        ref: str | None = None,
        target: Target | None = None,
        quiet: bool | None = None,
        timeout_ms: int | None = None,
        task_id: str | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Wait for one condition. Actions already wait for their own quick effects."""
        return self._act("wait", locals())

    def find(
        self,
        *,
        text: str,
        nth: int | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Search the whole page for text and scroll to it, or a PDF for its page."""
        return self._act("find", locals())

    def read(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        links: bool | None = None,
        page: int | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Read the page as Markdown, with its links and tables, or a PDF's text."""
        return self._act("read", locals())

    def table(
        self,
        *,
        ref: str | None = None,
        target: Target | None = None,
        max_rows: int | None = None,
        format: Literal["json", "csv"] | None = None,
        timeout_ms: int | None = None,
        task_id: str | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Read a table, grid or list of like cards as rows."""
        return self._act("table", locals())

    def requests(
        self,
        *,
        request_id: str | None = None,
        clear: bool | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """List the page's network requests, with their status."""
        return self._act("requests", locals())

    def route(
        self,
        *,
        pattern: str | None = None,
        respond: Mapping[str, object] | None = None,
        block: bool | None = None,
        clear: bool | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Answer or block the task's requests in the server's place."""
        return self._act("route", locals())

    def pdf(
        self,
        *,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Print the page to a PDF file; artifact is its path."""
        return self._act("pdf", locals())

    def viewport(
        self,
        *,
        width: int,
        height: int,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Set the size of the viewport."""
        return self._act("viewport", locals())

    def emulate(
        self,
        *,
        device: Literal["iphone 15", "iphone se", "pixel 7", "ipad", "desktop"] | None = None,
        user_agent: str | None = None,
        locale: str | None = None,
        timezone: str | None = None,
        geolocation: Mapping[str, object] | None = None,
        color_scheme: Literal["light", "dark"] | None = None,
        offline: bool | None = None,
        clear: bool | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Emulate a device, place or lost network in the task's tabs. Settings add up until cleared."""
        return self._act("emulate", locals())

    def tabs(
        self,
        *,
        tab_action: Literal["list", "switch", "close"] | None = None,
        tab_id: str | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """List, switch or close this task's tabs."""
        return self._act("tabs", locals())

    def batch(
        self,
        *,
        actions: Sequence[Mapping[str, object]],
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Run actions in order, stopping at the first failure. Returns the page once, at the end."""
        return self._act("batch", locals())

    def save_state(
        self,
        *,
        name: str | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Save the cookies and storage under a name, to stay signed in later."""
        return self._act("save_state", locals())

    def load_state(
        self,
        *,
        name: str | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Restore the cookies and storage that save_state saved."""
        return self._act("load_state", locals())

    def secrets(
        self,
        *,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """List the names of the passwords and one-time codes that type can enter on this page."""
        return self._act("secrets", locals())

    def handoff(
        self,
        *,
        reason: str,
        timeout_ms: int | None = None,
        task_id: str | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Ask a person to take over, as for a CAPTCHA. Returns the page when they hand it back."""
        return self._act("handoff", locals())

    def helper(
        self,
        *,
        name: str,
        args: Mapping[str, object] | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Run a workspace helper; data.value is what it returns."""
        return self._act("helper", locals())

    def workspace(
        self,
        *,
        workspace_action: Literal["list", "read", "save"] | None = None,
        path: str | None = None,
        content: str | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """List, read or save the workspace's helpers and site notes."""
        return self._act("workspace", locals())

    def finish_test(
        self,
        *,
        status: Literal["passed", "partial", "failed"],
        reason: str | None = None,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Record the verdict of a test in the evidence log."""
        return self._act("finish_test", locals())

    def close(
        self,
        *,
        task_id: str | None = None,
        timeout_ms: int | None = None,
        observe: Literal["page", "diff", "none"] | None = None,
        evidence_screenshot: bool | None = None,
    ) -> Result:
        """Close this task's tabs and stop its cloud browser."""
        return self._act("close", locals())
