"""Which tool meets which scenario."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bench import applications, crowd, documents, jobs
from bench.tools import gormes
from bench.tools.agent_browser import AgentBrowser, FrugalAgentBrowser, GuidedAgentBrowser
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
US_DEFAULT_MCP = Entrant("gormes-browser", "gormes-browser, default MCP", gormes.Mcp)
US_CORE = Entrant("gormes-browser", "gormes-browser, --tools core", lambda setup: gormes.Mcp(setup, "--tools", "core"))
US_MANY = Entrant("gormes-browser", "gormes-browser, --jobs", gormes.ManyAtOnce)
AGENT_BROWSER_GUIDED = Entrant("agent-browser", "agent-browser, controls only", GuidedAgentBrowser)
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
    """Empty for one that has no table of its own."""
    job: Callable[[jobs.Trial], None]
    entrants: Sequence[Entrant]
    latency: float = 0
    """Seconds added to each round trip."""
    repeats: bool = True
    """False where the figure of interest does not vary: one pass, and no count of round trips."""
    profiled: Entrant | None = None
    """Runs once more, recorded, to show where its time goes."""
    counts_round_trips: bool = True
    counts_tokens: bool = False


_ALL = [US, AGENT_BROWSER, PLAYWRIGHT, FLOOR]
_ACTING = [US, AGENT_BROWSER, PLAYWRIGHT, PLAYWRIGHT_HASTY, FLOOR]
_READING = [US, US_WHOLE, AGENT_BROWSER, PLAYWRIGHT, FLOOR]
_FRUGAL = [US_MCP, US_FRUGAL, US_DEFAULT, AGENT_BROWSER_FRUGAL, PLAYWRIGHT_FRUGAL]
_AT_WORK = [US_DEFAULT_MCP, AGENT_BROWSER_GUIDED, PLAYWRIGHT]

# The ways of looking at a long page, and how we do each. The peers have no `view`.
WAYS = {"snapshot": US_WHOLE, "read": US, "find": US, "view": US}


def _look(document: documents.Document, way: str) -> Scenario:
    entrants = [WAYS[way], *([] if way == "view" else [AGENT_BROWSER, PLAYWRIGHT])]
    # Playwright MCP reads by its snapshot, which is measured already.
    entrants = [entrant for entrant in entrants if (way, entrant) != ("read", PLAYWRIGHT)]
    job = partial(jobs.look_at, document=document, way=way)
    return Scenario(f"{document.name}-{way}", "", job, entrants, counts_round_trips=False)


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
    Scenario("flow", "Ten-step flow", jobs.flow, _FRUGAL, repeats=False, counts_tokens=True),
    Scenario(
        "request",
        "Click that sends a request, then observe",
        partial(jobs.click, asks_server=True),
        _ACTING[:-1],
        profiled=US,
    ),
    *(
        Scenario(
            f"depth-{depth}", f"Click by text at a depth of {depth}", partial(jobs.click_by_text, depth=depth), [US]
        )
        for depth in (40, 400)
    ),
    *(_look(document, way) for document in documents.REAL for way in WAYS),
    *(replace(_look(documents.SHORT_LOG, way), entrants=[ours]) for way, ours in WAYS.items()),
    Scenario("gitea", "A job in Gitea", applications.gitea, _AT_WORK, repeats=False, counts_tokens=True),
    Scenario("wordpress", "A job in WordPress", applications.wordpress, _AT_WORK, repeats=False, counts_tokens=True),
    Scenario(
        "tools",
        "The list of tools",
        jobs.tool_list,
        [US_CORE, US_DEFAULT_MCP, PLAYWRIGHT],
        repeats=False,
        counts_tokens=True,
    ),
    Scenario("crowd", "32 tasks at once", crowd.clicks(False), [US_MANY, AGENT_BROWSER, PLAYWRIGHT], repeats=False),
    Scenario("hung", "32 tasks beside a hung page", crowd.clicks(True), [US_MANY], repeats=False),
    Scenario("soak", "10,000 actions over 1,000 tasks", jobs.soak, [US], repeats=False),
]
