"""The results as Markdown."""

import html
import os
import platform
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bench import documents
from bench.goals import goals
from bench.measure import Result, Results
from bench.peers import VERSIONS
from bench.plan import AGENT_BROWSER, PLAYWRIGHT, SCENARIOS, WAYS
from bench.profile import PHASES

BEGIN, END = "<!-- results: written by bench/run --write -->", "<!-- end of results -->"
COLUMNS = ["tool", "median ms", "p95 ms", "runs", "bytes to read", "round trips", "memory MB", "note"]
COST_COLUMNS = ["tool", "tokens", "calls", "bytes to read", "ms", "note"]


def number(value: float | None) -> str:
    if value is None:
        return "–"
    return f"{value:,.0f}" if isinstance(value, int) or value >= 100 else f"{value:.1f}"


def markdown(results: Results, chromium: str) -> str:
    sections = [hardware(chromium), "### Goals", _goals(results)]
    if rows := list(_long_page_rows(results)):
        head = ["page", "look", "gormes-browser", "agent-browser", "Playwright MCP"]
        sections += ["### Long pages, in median ms", table(head, ["---", "---", *["--:"] * 3], rows)]
    for scenario in SCENARIOS:
        columns, row = (COST_COLUMNS, _cost_row) if scenario.counts_tokens else (COLUMNS, _row)
        rows = [row(entrant.label, result) for (name, entrant), result in results.items() if name == scenario.name]
        if rows and scenario.title:
            sections += [f"### {scenario.title}", table(columns, ["---", *["--:"] * (len(columns) - 2), "---"], rows)]
    if rows := list(_profile_rows(results)):
        head = ["scenario", "action", *PHASES, "total ms"]
        sections += ["### Profile", table(head, ["---", "---", *["--:"] * (len(PHASES) + 1)], rows)]
    return "\n\n".join(sections)


def hardware(chromium: str) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    peers = ", ".join(f"{name} {version}" for name, version in VERSIONS.items())
    return (
        f"Measured on {model[1] if model else platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GiB, "
        f"{platform.system()}; headless Chromium {chromium}; {peers}."
    )


def between_markers(page: str, content: str) -> str:
    before, begin, rest = page.partition(BEGIN)
    _, end, after = rest.partition(END)
    if not (begin and end):
        raise SystemExit(f"the page to write lacks the lines {BEGIN} and {END}")
    return f"{before}{BEGIN}\n\n{content}\n\n{END}{after}"


def _goals(results: Results) -> str:
    rows = [
        [
            goal.measure,
            f"at {'most' if goal.is_ceiling else 'least'} {goal.bound:g}{goal.unit}",
            "–" if goal.value is None else f"{round(goal.value, 2):g}{goal.unit}",
            "not measured" if goal.value is None else "met" if goal.is_met else "**missed**",
        ]
        for goal in goals(results)
    ]
    return table(["measure", "goal", "measured", "verdict"], ["---", "---", "--:", "---"], rows)


def _profile_rows(results: Results) -> Iterator[list[str]]:
    for (scenario, _), result in results.items():
        for kind, spent in result.profile.items():
            # Only the form opens its page more than once, and the first opening includes connecting.
            if kind != "navigate" or scenario == "form":
                figures = [spent[phase] or None for phase in PHASES]
                yield [f"`{scenario}`", f"`{kind}`", *map(number, [*figures, sum(spent.values())])]


def _long_page_rows(results: Results) -> Iterator[list[str]]:
    for document in [*documents.REAL, documents.SHORT_LOG]:
        for way, ours in WAYS.items():
            taken = [results.get((f"{document.name}-{way}", entrant)) for entrant in (ours, AGENT_BROWSER, PLAYWRIGHT)]
            if any(taken):
                yield [document.title, way, *((_note(one) or number(one.median_ms)) if one else "–" for one in taken)]


def _note(result: Result) -> str:
    return html.escape(result.note, quote=False).replace("|", "\\|")


def _cost_row(label: str, result: Result) -> list[str]:
    return [label, *map(number, [result.tokens, result.calls, result.size, result.median_ms]), _note(result)]


def _row(label: str, result: Result) -> list[str]:
    figures = [result.median_ms, result.p95_ms, result.samples, result.size, result.round_trips, result.memory_mb]
    return [label, *map(number, figures), _note(result)]


def table(head: Sequence[str], rule: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *rows))
