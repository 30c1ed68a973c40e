"""The main results as an SVG: one panel of bars per measure, each on its own linear scale from zero."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape

from bench.measure import Result, Results
from bench.report import number

COLOURS = {"gormes-browser": "#0b6bcb", "agent-browser": "#8a94a0", "playwright-mcp": "#8a94a0", "floor": "#cfd5db"}
MARGIN, PANEL_WIDTH, LABEL_WIDTH, BAR_WIDTH, ROW = 20, 460, 200, 175, 22


@dataclass(frozen=True)
class Panel:
    scenario: str
    title: str
    unit: str = "ms"
    figure: Callable[[Result], float | None] = lambda result: result.median_ms


PANELS = [
    Panel("click", "Click, then observe"),
    Panel("form", "Fill and submit a ten-field form"),
    Panel("stdtypes-snapshot", "Whole-page snapshot of Python's stdtypes.html"),
    Panel("latency", "Click at 50 ms latency"),
    Panel("wordpress", "Tokens to read for a job in WordPress", "", lambda result: result.tokens),
    Panel("flow", "Tokens to read over a ten-step flow", "", lambda result: result.tokens),
    Panel("crowd", "32 tasks, ten clicks each"),
    Panel("navigate", "Memory of the tool's process", "MB", lambda result: result.memory_mb),
]
Bar = tuple[str, str, float]  # label, colour, value


def svg(results: Results) -> str:
    panels = [(panel, bars) for panel in PANELS if (bars := list(_bars(panel, results)))]
    parts, top = [], MARGIN
    for first in range(0, len(panels), 2):
        pair = panels[first : first + 2]
        for column, (panel, bars) in enumerate(pair):
            parts.append(f'<g transform="translate({MARGIN + column * PANEL_WIDTH} {top})">{_draw(panel, bars)}</g>')
        top += ROW * (2 + max(len(bars) for _, bars in pair))
    width, height = 2 * (MARGIN + PANEL_WIDTH), top + MARGIN
    caption = "Shorter is better. Times are medians. Each panel has its own linear scale."
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img"',
            '  font-family="system-ui, sans-serif" font-size="12" fill="#1f2328">',
            "<title>gormes-browser, agent-browser, Playwright MCP and bare CDP on one Chromium</title>",
            f'<rect width="{width}" height="{height}" rx="8" fill="#fff"/>',
            *parts,
            f'<text x="{MARGIN}" y="{top + 4}" fill="#59636e">{caption}</text>',
            "</svg>\n",
        ]
    )


def _bars(panel: Panel, results: Results) -> Iterator[Bar]:
    for (scenario, entrant), result in results.items():
        if scenario == panel.scenario and (value := panel.figure(result)):
            yield entrant.label, COLOURS[entrant.tool], value


def _draw(panel: Panel, bars: list[Bar]) -> str:
    longest = max(value for _, _, value in bars)
    parts = [f'<text y="12" font-size="14" font-weight="600">{escape(panel.title, quote=False)}</text>']
    for row, (label, colour, value) in enumerate(bars, 1):
        y, length = row * ROW + 2, max(1, BAR_WIDTH * value / longest)
        parts.append(
            f'<text y="{y + 12}">{escape(label)}</text>'
            f'<rect x="{LABEL_WIDTH}" y="{y}" width="{length:.1f}" height="15" fill="{colour}"/>'
            f'<text x="{LABEL_WIDTH + length + 6:.1f}" y="{y + 12}">{number(value)} {panel.unit}</text>'
        )
    return "\n".join(parts)
