"""The work that is measured. Each job sets its page up, times one part with the stopwatch, and checks the outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bench import pages
from bench.child import Failed, resident_mb
from bench.site import Site
from bench.stopwatch import Stopwatch
from bench.tools.base import Click, Fill, Need, Open, Step, Tool

SOAK_ACTIONS = 10_000
SOAK_ROUND = 500


@dataclass
class Trial:
    """One tool at one job."""

    site: Site
    watch: Stopwatch
    start_tool: Callable[[], Tool]
    started: Tool | None = None
    warm_mb: float | None = None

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


def click(trial: Trial) -> None:
    page = trial.open("/counter")
    add = Click(trial.tool.ref(page, "Add one"))
    for clicks in trial.watch:
        page = trial.watch.time(trial.do, [add], Need([f"Count {clicks}."]))
    _finish_counter(trial, page, clicks)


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
    """Rounds of a navigation, then snapshots with a click as every tenth action, then a submission."""

    def one_round() -> None:
        page, clicks = trial.open("/counter"), 0
        add = Click(trial.tool.ref(page, "Add one"))
        for action in range(2, SOAK_ROUND):
            steps = [] if action % 10 else [add]
            clicks += len(steps)
            page = trial.do(steps, Need([f"Count {clicks}."]))
        _finish_counter(trial, page, clicks)

    def all_rounds() -> str:
        for done in range(0, SOAK_ACTIONS, SOAK_ROUND):
            if done == SOAK_ACTIONS // 10:
                trial.warm_mb = trial.memory_mb()
            one_round()
        return ""

    trial.watch.time(all_rounds)


def _snapshots(trial: Trial, need: Need) -> None:
    for _ in trial.watch:
        trial.watch.time(trial.do, [], need)


def _receipt(trial: Trial) -> Need:
    return Need([trial.site.renew_token()], new_page=True)


def _finish_counter(trial: Trial, page: str, clicks: int) -> None:
    trial.do([Click(trial.tool.ref(page, "Finish"))], _receipt(trial))
    trial.site.expect_submission({"count": str(clicks)})
