"""The work that is measured. Each job sets its page up, times one part with the stopwatch, and checks the outcome."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bench import pages
from bench.child import Failed, resident_mb
from bench.documents import Document
from bench.site import Site
from bench.stopwatch import Stopwatch
from bench.tools.base import Click, Fill, Need, Open, Step, Tool
from bench.tools.gormes import Mcp
from bench.tools.playwright import Playwright

SOAK_TASKS = 1_000
ACTIONS_PER_TASK = 10


@dataclass
class Trial:
    """One tool at one job."""

    site: Site
    watch: Stopwatch
    start_tool: Callable[[], Tool]
    started: Tool | None = None
    warm_mb: float | None = None
    per_second: float | None = None
    failed_tasks: int | None = None

    @property
    def tool(self) -> Tool:
        self.started = self.started or self.start_tool()
        return self.started

    def do(self, steps: Sequence[Step], need: Need) -> str:
        reading = self.tool.do(steps, need)
        if missing := need.missing_from(reading):
            raise Failed(f"the model would not learn {missing} from {reading[:300]!r}")
        return reading

    def open(self, path: str) -> str:
        return self.do([Open(self.site.url(path))], Need([self.site.renew_token()], new_page=True))

    def memory_mb(self) -> float | None:
        pid = self.started and self.started.pid()
        return resident_mb(pid) if pid else None

    def stop_tool(self) -> None:
        tool, self.started = self.started, None
        if tool:
            tool.close()


def cold_start(trial: Trial) -> None:
    for _ in trial.watch:
        trial.stop_tool()
        trial.watch.time(trial.open, "/counter")


def navigate(trial: Trial) -> None:
    trial.open("/counter")
    for visit in trial.watch:
        trial.watch.time(trial.open, f"/counter?n={visit}")


def click(trial: Trial, asks_server: bool = False) -> None:
    page = trial.open("/asking-counter" if asks_server else "/counter")
    add = Click(trial.tool.ref(page, "Add one"))
    for clicks in trial.watch:
        page = trial.watch.time(trial.do, [add], Need([f"Count {clicks}."], waits=asks_server))
    _finish_counter(trial, page, clicks)


def click_by_text(trial: Trial, depth: int) -> None:
    trial.open(f"/thread?n={depth}")
    for clicks in trial.watch:
        trial.watch.time(trial.do, [Click(json.dumps({"text": "Answer"}))], Need([f"Count {clicks}."]))


def look_at(trial: Trial, document: Document, way: str) -> None:
    """`way` is `snapshot`, `read`, `find`, or `view` for what a default result holds."""
    tool, wanted = trial.tool, document.start if way == "view" else document.end
    tool.open_unread(trial.site.url(document.path))
    look = {"read": tool.read, "find": lambda: tool.find(wanted)}.get(way, lambda: tool.do([], Need()))
    for _ in trial.watch:
        if wanted not in trial.watch.time(look):
            raise Failed(f"the {way} lacks {wanted!r}: {trial.watch.last_reading[:200]!r}")


def tool_list(trial: Trial) -> None:
    assert isinstance(trial.tool, Mcp | Playwright)
    trial.watch.time(trial.tool.client.tool_list)


def form(trial: Trial) -> None:
    for visit in trial.watch:
        page = trial.open(f"/form?n={visit}")
        values = {name: f"{name} of visit {visit}" for name in pages.FIELDS}
        fills = [Fill(trial.tool.ref(page, name), text) for name, text in values.items()]
        trial.watch.time(trial.do, [*fills, Click(trial.tool.ref(page, "Save"))], _receipt(trial))
        trial.site.expect_submission(values)


def small_snapshot(trial: Trial) -> None:
    trial.open("/counter")
    _snapshots(trial, Need([trial.site.token], ["Add one"]))


def table_snapshot(nodes: int) -> Callable[[Trial], None]:
    def job(trial: Trial) -> None:
        trial.open(f"/table?n={nodes}")
        _snapshots(trial, Need([trial.site.token, "Row 10 ends"], ["Order 10"]))
        is_whole = f"Row {nodes // pages.NODES_PER_ROW} ends" in trial.watch.last_reading
        trial.watch.note = "" if is_whole else "reads the part around the viewport"

    return job


def frames(trial: Trial) -> None:
    trial.open("/frames")
    _snapshots(trial, Need([trial.site.token], [f"Refresh panel {n} now" for n in range(pages.FRAMES)]))


def screenshot(trial: Trial) -> None:
    def capture() -> str:
        reading, path = trial.tool.screenshot()
        image = path.read_bytes()
        if not image.startswith(b"\x89PNG") or int.from_bytes(image[16:20], "big") < 1200:
            raise Failed(f"{path} is no PNG of the viewport")
        return reading

    trial.open("/counter")
    for _ in trial.watch:
        trial.watch.time(capture)


def flow(trial: Trial) -> None:
    """Ten steps in six turns. Each ref comes from what the tool gave the model in the turn before."""

    def buy() -> str:
        readings = [trial.do([Open(trial.site.url("/shop"))], Need([], ["Product", "Search"], new_page=True))]

        def turn(fields: dict[str, str], button: str, need: Need) -> None:
            fills = [Fill(trial.tool.ref(readings[-1], name), text) for name, text in fields.items()]
            readings.append(trial.do([*fills, Click(trial.tool.ref(readings[-1], button))], need))

        turn({"Product": "kettle"}, "Search", Need(["8 results", "$24.90", "$39.90"], ["Copper kettle"], True, True))
        turn({}, "Copper kettle", Need(["In stock"], ["Quantity", "Add to cart"], True, True))
        turn({"Quantity": "2"}, "Add to cart", Need(["2 in your cart"], ["Check out"], False, True))
        turn({}, "Check out", Need([], ["Full name", "Address", "Place order"], True, True))
        receipt = Need([trial.site.renew_token()], [], True, True)
        turn({"Full name": "Test Buyer", "Address": "1 Example Road"}, "Place order", receipt)
        trial.watch.note = "bytes by turn: " + ", ".join(f"{len(reading.encode()):,}" for reading in readings)
        return "\n".join(readings)

    for _ in trial.watch:
        trial.watch.time(buy)
        trial.site.expect_submission({"item": "2 Copper", "name": "Test Buyer", "address": "1 Example Road"})


def soak(trial: Trial) -> None:
    """Each task opens a page, clicks once, takes snapshots and closes."""

    def one_task(task: Tool) -> None:
        page = task.do([Open(trial.site.url("/counter"))], Need())
        readings = [task.do([Click(task.ref(page, "Add one"))], Need())]
        readings += [task.do([], Need()) for _ in range(ACTIONS_PER_TASK - 3)]
        if not all("Count 1." in reading for reading in readings):
            raise Failed(f"a task did not count its one click: {readings[-1][:300]!r}")
        task.close()

    def all_tasks() -> str:
        for done in range(SOAK_TASKS):
            if done == SOAK_TASKS // 10:
                trial.warm_mb = trial.memory_mb()
            one_task(trial.tool.another_task(done))
        return ""

    trial.watch.time(all_tasks)


def _snapshots(trial: Trial, need: Need) -> None:
    for _ in trial.watch:
        trial.watch.time(trial.do, [], need)


def _receipt(trial: Trial) -> Need:
    return Need([trial.site.renew_token()], new_page=True)


def _finish_counter(trial: Trial, page: str, clicks: int) -> None:
    trial.do([Click(trial.tool.ref(page, "Finish"))], _receipt(trial))
    trial.site.expect_submission({"count": str(clicks)})
