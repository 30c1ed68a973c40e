"""The goals, as ratios within one run."""

from collections.abc import Iterator
from dataclasses import dataclass

from bench import plan
from bench.measure import Result, Results
from bench.plan import US, Entrant


@dataclass(frozen=True)
class Goal:
    measure: str
    value: float | None
    """None when this run has no figure for it."""
    bound: float
    is_ceiling: bool
    unit: str = "×"

    @property
    def is_met(self) -> bool:
        return self.value is not None and (self.value <= self.bound if self.is_ceiling else self.value >= self.bound)


def goals(results: Results) -> Iterator[Goal]:
    def of(scenario: str, entrant: Entrant) -> Result:
        result = results.get((scenario, entrant), Result())
        return Result() if result.has_failed else result

    def ms(scenario: str, entrant: Entrant) -> float | None:
        return of(scenario, entrant).median_ms

    for scenario, name in [("click", "Click"), ("form", "Form")]:
        ours = ms(scenario, US)
        yield Goal(f"{name}: faster than Playwright MCP", _ratio(ms(scenario, plan.PLAYWRIGHT), ours), 50, False)
        yield Goal(f"{name}: faster than agent-browser", _ratio(ms(scenario, plan.AGENT_BROWSER), ours), 2, False)
        yield Goal(f"{name}: time over bare CDP's", _ratio(ours, ms(scenario, plan.FLOOR)), 1.25, True)

    best_peer = _least(ms("10k", plan.AGENT_BROWSER), ms("10k", plan.PLAYWRIGHT))
    for entrant, name in [(US, "Snapshot"), (plan.US_WHOLE, "Whole-page snapshot")]:
        small, middle, large = (ms(scenario, entrant) for scenario in ("1k", "10k", "100k"))
        yield Goal(f"{name} of 10,000 nodes: faster than the best peer", _ratio(best_peer, middle), 3, False)
        yield Goal(f"{name}: time for 10,000 nodes over 1,000", _ratio(middle, small), 12, True)
        yield Goal(f"{name}: time for 100,000 nodes over 10,000", _ratio(large, middle), 12, True)

    yield Goal("Click at 50 ms latency: round trips in sequence", of("latency", US).round_trips, 4, True, "")

    fewest = _least(of("flow", plan.AGENT_BROWSER_FRUGAL).size, of("flow", plan.PLAYWRIGHT_FRUGAL).size)
    for entrant, name in [(plan.US_MCP, "MCP"), (plan.US_FRUGAL, "JSON")]:
        yield Goal(
            f"Flow, lean {name}: bytes over the best peer's", _ratio(of("flow", entrant).size, fewest), 0.5, True
        )

    one_shot, resident = ms("one-shot", plan.US_ONE_SHOT), ms("one-shot", US)
    yield Goal(
        "Time that a warm --action-json call adds", one_shot and resident and one_shot - resident, 10, True, " ms"
    )

    soak = of("soak", US)
    yield Goal("Memory after 10,000 actions", soak.memory_mb, 15, True, " MB")
    yield Goal("Memory after 10,000 actions over that after 1,000", _ratio(soak.memory_mb, soak.warm_mb), 1.05, True)


def _ratio(top: float | None, bottom: float | None) -> float | None:
    return top / bottom if top and bottom else None


def _least(first: float | None, second: float | None) -> float | None:
    """The best peer is known only when both were measured."""
    return min(first, second) if first and second else None
