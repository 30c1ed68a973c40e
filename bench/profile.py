"""Where an action's time goes, read from the times in a transcript of it."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

PHASES = ["checks", "focus", "input", "read back", "loading", "settling", "scan"]
BY_FUNCTION = {
    **dict.fromkeys(["begin", "aim", "inspectAndAim"], "checks"),
    **dict.fromkeys(["pointerVerdict", "readBack", "pageInfo"], "read back"),
    "startTyping": "focus",
    "rest": "settling",
    "scan": "scan",
}

Profile = dict[str, dict[str, float]]
"""By kind of action, the milliseconds in each phase."""


def profile(transcript: Iterable[str]) -> Profile:
    """Means over the middle half of each kind's actions, which leaves out the cold ones."""
    by_kind: dict[str, list[Counter[str]]] = defaultdict(list)
    for kind, spent in _actions(map(json.loads, transcript)):
        by_kind[kind].append(spent)
    means: Profile = {}
    for kind, actions in by_kind.items():
        quarter = len(actions) // 4
        middle = sorted(actions, key=Counter.total)[quarter : len(actions) - quarter]
        means[kind] = {phase: sum(spent[phase] for spent in middle) / len(middle) for phase in PHASES}
    return means


def _actions(lines: Iterable[Any]) -> Iterator[tuple[str, Counter[str]]]:
    """Time goes to the oldest command that is unanswered. With none, a navigation is awaited."""
    kind, then, phase = "", 0, "loading"
    spent: Counter[str] = Counter()
    unanswered: dict[int, str] = {}
    for line in lines:
        now = line.get("ms", then)
        spent[next(iter(unanswered.values()), "loading")] += now - then
        then = now
        if "action" in line:
            # The look that ends a batch has no request.
            kind, spent, unanswered = line["action"]["request"].get("kind", "snapshot"), Counter(), {}
        elif "answer" in line:
            yield kind, spent.copy()
        elif command := line.get("sent"):
            phase = _phase_of(command) or phase
            if command["id"]:
                unanswered[command["id"]] = phase
        elif isinstance(heard := line.get("heard"), dict):
            unanswered.pop((heard.get("reply") or heard.get("error") or {}).get("id", 0), None)


def _phase_of(command: Any) -> str | None:
    """None for a command that only serves the one before it."""
    if command["method"].startswith("Input."):
        return "input"
    if command["method"] == "Page.navigate":
        return "loading"
    match command["params"]:
        case {"arguments": [{"value": str(function)}, *_]}:
            return BY_FUNCTION.get(function)
    return None
