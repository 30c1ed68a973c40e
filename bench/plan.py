"""Which tool meets which scenario."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bench import jobs
from bench.tools import gormes
from bench.tools.agent_browser import AgentBrowser, FrugalAgentBrowser
from bench.tools.base import Setup, Tool
from bench.tools.floor import Floor
from bench.tools.playwright import FrugalPlaywright, Playwright

TOOLS = ["gormes-browser", "agent-browser", "playwright-mcp", "floor"]


@dataclass(frozen=True)
class Entrant:
    """One of TOOLS, used in one way."""

    tool: str
    label: str
    start: Callable[[Setup], Tool]


US = Entrant("gormes-browser", "gormes-browser", gormes.Lines)
US_ONE_SHOT = Entrant("gormes-browser", "gormes-browser, --action-json", gormes.OneShot)
US_WHOLE = Entrant("gormes-browser", "gormes-browser, whole page", gormes.WholePage)
US_DEFAULT = Entrant("gormes-browser", "gormes-browser, default JSON", gormes.StepByStep)
US_FRUGAL = Entrant("gormes-browser", "gormes-browser, lean JSON", gormes.FrugalLines)
US_MCP = Entrant("gormes-browser", "gormes-browser, lean MCP", gormes.FrugalMcp)
AGENT_BROWSER = Entrant("agent-browser", "agent-browser", AgentBrowser)
AGENT_BROWSER_FRUGAL = Entrant("agent-browser", "agent-browser, lean", FrugalAgentBrowser)
PLAYWRIGHT = Entrant("playwright-mcp", "Playwright MCP", Playwright)
PLAYWRIGHT_HASTY = Entrant(
    "playwright-mcp", "Playwright MCP, no settling", lambda setup: Playwright(setup, "--timeout-settle", "0")
)
PLAYWRIGHT_FRUGAL = Entrant("playwright-mcp", "Playwright MCP, lean", FrugalPlaywright)
FLOOR = Entrant("floor", "bare CDP", Floor)


@dataclass(frozen=True)
class Scenario:
    name: str
    title: str
    job: Callable[[jobs.Trial], None]
    entrants: Sequence[Entrant]
    latency: float = 0
    """Seconds added to each round trip."""
    repeats: bool = True
    """False where the figure of interest does not vary: one pass, and no count of round trips."""
    profiled: Entrant | None = None
    """Runs once more, recorded, to show where its time goes."""


_ALL = [US, AGENT_BROWSER, PLAYWRIGHT, FLOOR]
_ACTING = [US, AGENT_BROWSER, PLAYWRIGHT, PLAYWRIGHT_HASTY, FLOOR]
_READING = [US, US_WHOLE, AGENT_BROWSER, PLAYWRIGHT, FLOOR]
_FRUGAL = [US_MCP, US_FRUGAL, US_DEFAULT, AGENT_BROWSER_FRUGAL, PLAYWRIGHT_FRUGAL]

SCENARIOS = [
    Scenario("cold", "Cold start", jobs.cold_start, _ALL),
    Scenario("navigate", "Navigate, then observe", jobs.navigate, _ALL),
    Scenario("click", "Click, then observe", jobs.click, [US, US_ONE_SHOT, *_ACTING[1:]], profiled=US),
    Scenario("form", "Ten-field form", jobs.form, _ACTING, profiled=US),
    Scenario("1k", "Snapshot of 1,000 nodes", jobs.table_snapshot(1_000), _READING),
    Scenario("10k", "Snapshot of 10,000 nodes", jobs.table_snapshot(10_000), _READING, profiled=US_WHOLE),
    Scenario("100k", "Snapshot of 100,000 nodes", jobs.table_snapshot(100_000), _READING),
    Scenario("frames", "Snapshot of 20 frames", jobs.frames, [US, AGENT_BROWSER, PLAYWRIGHT]),
    Scenario("screenshot", "Screenshot", jobs.screenshot, _ALL),
    Scenario("one-shot", "Warm call: snapshot of a small page", jobs.small_snapshot, [US, US_ONE_SHOT, *_ALL[1:]]),
    Scenario("latency", "Click at 50 ms latency", jobs.click, _ACTING, latency=0.05),
    Scenario("flow", "Ten-step flow", jobs.flow, _FRUGAL, repeats=False),
    Scenario("soak", "10,000 actions", jobs.soak, [US], repeats=False),
]
