"""Two builds of gormes-browser, measured in turns."""

import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bench.measure import Result, Rig
from bench.plan import SCENARIOS
from bench.report import number, table

MOST_SLOWDOWN = 1.1
# A row that has taken this long begins no further round, so that short scenarios can have many.
ROW_SECONDS = 120


@dataclass(frozen=True)
class Pair:
    """One way of using the tool in one scenario, with a result of each build for each round."""

    name: str
    ours: Sequence[Result]
    theirs: Sequence[Result]

    @property
    def ratio(self) -> float | None:
        """Taken round by round, since the machine's speed drifts between rounds. None if no round gave both a time."""
        rounds = zip(self.ours, self.theirs, strict=True)
        ratios = [ours.median_ms / theirs.median_ms for ours, theirs in rounds if ours.median_ms and theirs.median_ms]
        return statistics.median(ratios) if ratios else None

    @property
    def failure(self) -> str | None:
        """Why this build did not do the work, if in any round it did not."""
        return next((result.note for result in self.ours if result.has_failed or not result.median_ms), None)

    @property
    def holds(self) -> bool:
        """Work that only this build gets done is not slower in it."""
        return self.failure is None and (self.ratio is None or self.ratio <= MOST_SLOWDOWN)


def measure(rig: Rig, other: Path, scenarios: Sequence[str], rounds: int) -> Iterator[Pair]:
    for scenario in (
        replace(scenario, profiled=None, counts_tokens=False) for scenario in SCENARIOS if scenario.name in scenarios
    ):
        for entrant in (entrant for entrant in scenario.entrants if entrant.tool == "gormes-browser"):
            ours: list[Result] = []
            theirs: list[Result] = []
            turns = [(rig, ours), (replace(rig, binary=other), theirs)]
            deadline = time.monotonic() + ROW_SECONDS
            for done in range(rounds):
                if time.monotonic() > deadline:
                    break
                # Round trips are counted in the first round alone, which leaves the time for more rounds.
                turn = replace(scenario, counts_round_trips=False) if done else scenario
                for build, results in turns:
                    results.append(build.measure(turn, entrant))
                turns.reverse()
            pair = Pair(f"{scenario.name}: {entrant.label}", ours, theirs)
            print(*_row(pair), sep="  ", file=sys.stderr)
            yield pair


def markdown(pairs: Sequence[Pair]) -> str:
    head = ["scenario", "this build, ms", "the other, ms", "ratio", "rounds", "round trips", "the other's", "verdict"]
    return table(head, ["---", *["--:"] * 6, "---"], map(_row, pairs))


def _row(pair: Pair) -> list[str]:
    builds = (pair.ours, pair.theirs)
    times = [_median([result.median_ms for result in results]) for results in builds]
    trips = [_median([result.round_trips for result in results]) for results in builds]
    ratio = "–" if pair.ratio is None else f"{pair.ratio:.2f}"
    return [pair.name, *times, ratio, str(len(pair.ours)), *trips, _verdict(pair)]


def _verdict(pair: Pair) -> str:
    if not pair.holds:
        return f"**{pair.failure or 'slower'}**"
    return f"holds; the other: {pair.theirs[0].note}" if pair.ratio is None else "holds"


def _median(values: Sequence[float | None]) -> str:
    known = [value for value in values if value is not None]
    return number(statistics.median_high(known) if known else None)
