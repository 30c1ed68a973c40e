"""Runs one entrant through one scenario."""

import contextlib
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bench import tokens
from bench.child import Capped, Failed
from bench.chromium import Chromium
from bench.jobs import Trial
from bench.peers import Peers
from bench.plan import Entrant, Scenario
from bench.profile import Profile, profile
from bench.proxy import Proxy
from bench.site import Site
from bench.stopwatch import Stopwatch
from bench.tools.base import Setup

# Long enough that requests sent together are all on their way before the first reply is back.
COUNTING_LATENCY = 0.02


@dataclass
class Result:
    median_ms: float | None = None
    p95_ms: float | None = None
    samples: int = 0
    size: int | None = None
    round_trips: int | None = None
    memory_mb: float | None = None
    warm_mb: float | None = None
    tokens: int | None = None
    calls: int | None = None
    per_second: float | None = None
    failed_tasks: int | None = None
    note: str = ""
    has_failed: bool = False
    profile: Profile = field(default_factory=dict)


Results = dict[tuple[str, Entrant], Result]


@dataclass(frozen=True)
class Rig:
    binary: Path
    peers: Peers
    chromium: Chromium
    site: Site
    repetitions: int
    budget: float
    cap: float

    def measure(self, scenario: Scenario, entrant: Entrant) -> Result:
        result = Result()
        try:
            with self._trial(entrant, self.repetitions if scenario.repeats else 0, scenario.latency) as trial:
                scenario.job(trial)
                watch = trial.watch
                result = Result(watch.median_ms, watch.p95_ms, len(watch.samples), watch.size, watch.round_trips)
                result.memory_mb, result.warm_mb, result.note = trial.memory_mb(), trial.warm_mb, watch.note
                result.per_second, result.failed_tasks = trial.per_second, trial.failed_tasks
                if scenario.counts_tokens:
                    result.tokens, result.calls = tokens.count(watch.last_reading), trial.tool.calls or None
            # Counting needs the proxy, which would add to the times above.
            if scenario.repeats and scenario.counts_round_trips and not scenario.latency and not watch.is_slow:
                with self._trial(entrant, 1, COUNTING_LATENCY) as trial:
                    scenario.job(trial)
                    result.round_trips = trial.watch.round_trips
            if entrant is scenario.profiled:
                result.profile = self._profile(scenario, entrant)
        except Capped:
            result.note = f"{'while counting round trips: ' * bool(result.samples)}no answer in {self.cap:g} s"
            self.chromium.restart()
        except Failed as why:
            result.note, result.has_failed = f"failed: {' '.join(str(why).split())}", True
            self.chromium.restart()
        return result

    def _profile(self, scenario: Scenario, entrant: Entrant) -> Profile:
        with tempfile.TemporaryDirectory(prefix="bench-") as folder:
            transcript = Path(folder, "transcript.jsonl")
            with self._trial(entrant, self.repetitions, 0, transcript) as trial:
                scenario.job(trial)
            with transcript.open(encoding="utf-8") as lines:
                return profile(lines)

    @contextlib.contextmanager
    def _trial(
        self, entrant: Entrant, repetitions: int, latency: float, transcript: Path | None = None
    ) -> Iterator[Trial]:
        self.chromium.reset()
        self.site.submissions.clear()
        with contextlib.ExitStack() as cleanup:
            folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="bench-", ignore_cleanup_errors=True))
            proxy = cleanup.enter_context(contextlib.closing(Proxy(self.chromium.port, latency))) if latency else None
            setup = Setup(self.binary, self.peers, (proxy or self.chromium).port, Path(folder), self.cap, transcript)
            trial = Trial(self.site, Stopwatch(repetitions, self.budget, proxy), lambda: entrant.start(setup))
            cleanup.callback(trial.stop_tool)
            yield trial
