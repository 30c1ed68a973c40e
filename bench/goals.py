"""The goals, as ratios within one run."""

from collections.abc import Iterator
from dataclasses import dataclass

from bench import applications, documents, plan
from bench.measure import Result, Results
from bench.plan import US, Entrant

PEERS = ("agent-browser", "playwright-mcp")
# What ten times the size may cost, where the cost is to follow the size, and where it is not.
LINEAR, FLAT = 12, 1.5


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

    def ms(scenario: str, entrant: Entrant = US) -> float | None:
        return of(scenario, entrant).median_ms

    def best_peer(scenario: str) -> float | None:
        """A peer that gave no answer in time is slower than any that did."""
        times = (
            result.median_ms
            for (name, entrant), result in results.items()
            if name == scenario and entrant.tool in PEERS
        )
        return min(filter(None, times), default=None)

    for way in ("snapshot", "read", "find"):
        ours = plan.WAYS[way]
        for document in documents.REAL:
            # Playwright MCP reads by its snapshot.
            times = [
                best_peer(f"{document.name}-{way}"),
                way == "read" and ms(f"{document.name}-snapshot", plan.PLAYWRIGHT),
            ]
            ratio = _ratio(min(filter(None, times), default=None), ms(f"{document.name}-{way}", ours))
            yield Goal(f"Whole-page {way} of {document.title}: faster than the best peer", ratio, 3, False)
        growth = _ratio(ms(f"log-{way}", ours), ms(f"{documents.SHORT_LOG.name}-{way}", ours))
        yield Goal(f"Whole-page {way}: time for ten times the lines", growth, LINEAR, True)
    growth = _ratio(ms("100k", plan.US_WHOLE), ms("10k", plan.US_WHOLE))
    yield Goal("Whole-page snapshot: time for 100,000 nodes over 10,000", growth, LINEAR, True)
    yield Goal("Click by text: time at ten times the depth", _ratio(ms("depth-400"), ms("depth-40")), LINEAR, True)
    yield Goal("Default result: time for 100,000 nodes over 10,000", _ratio(ms("100k"), ms("10k")), FLAT, True)
    growth = _ratio(ms("log-view"), ms(f"{documents.SHORT_LOG.name}-view"))
    yield Goal("Default result: time for ten times the lines", growth, FLAT, True)
    yield Goal(
        "Default result: bytes for 100,000 nodes over 1,000", _ratio(of("100k", US).size, of("1k", US).size), FLAT, True
    )

    ratio = _ratio(ms("request", plan.AGENT_BROWSER), ms("request"))
    yield Goal("Click that sends a request: faster than agent-browser", ratio, 1.5, False)
    yield Goal("Form: time over bare CDP's", _ratio(ms("form"), ms("form", plan.FLOOR)), 1.25, True)
    for scenario in plan.SCENARIOS:
        if scenario.name in ("cold", "navigate", "click", "form", "frames", "screenshot", "one-shot", "latency"):
            yield Goal(
                f"{scenario.title}: time over the best peer's",
                _ratio(ms(scenario.name), best_peer(scenario.name)),
                1,
                True,
            )
        elif scenario.name in ("1k", "10k"):
            ratio = _ratio(ms(scenario.name, plan.US_WHOLE), best_peer(scenario.name))
            yield Goal(f"{scenario.title}, whole: time over the best peer's", ratio, 1, True)
        elif scenario.name in applications.NAMES:
            ours_at_work, *peers = (of(scenario.name, entrant) for entrant in scenario.entrants)
            fewest = min((peer.tokens or 0 for peer in peers), default=None)
            yield Goal(f"{scenario.title}: tokens over the best peer's", _ratio(ours_at_work.tokens, fewest), 0.5, True)
            fewest = min((peer.calls or 0 for peer in peers), default=None)
            yield Goal(f"{scenario.title}: calls over the best peer's", _ratio(ours_at_work.calls, fewest), 1, True)
    yield Goal("Click at 50 ms latency: round trips in sequence", of("latency", US).round_trips, 4, True, "")
    yield Goal("Tokens of the list of core tools", of("tools", plan.US_CORE).tokens, 1500, True, "")

    crowd = of("crowd", plan.US_MANY)
    most = max(of("crowd", peer).per_second or 0 for peer in (plan.AGENT_BROWSER, plan.PLAYWRIGHT))
    yield Goal("32 tasks: actions a second over the best peer's", _ratio(crowd.per_second, most), 1, False)
    yield Goal("32 tasks: how many failed", crowd.failed_tasks, 0, True, "")
    yield Goal(
        "32 tasks: time beside a hung page over that without",
        _ratio(crowd.per_second, of("hung", plan.US_MANY).per_second),
        1.1,
        True,
    )

    soak = of("soak", US)
    yield Goal("Memory after 10,000 actions over 1,000 tasks", soak.memory_mb, 15, True, " MB")
    yield Goal("Memory after 1,000 tasks over that after 100", _ratio(soak.memory_mb, soak.warm_mb), 1.05, True)


def _ratio(top: float | None, bottom: float | None) -> float | None:
    return top / bottom if top and bottom else None
