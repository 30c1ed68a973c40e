"""Repeats a piece of work, and keeps what each repetition cost."""

import math
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ParamSpec

from bench.proxy import Proxy

Arguments = ParamSpec("Arguments")
FEWEST_SAMPLES = 3


@dataclass(frozen=True)
class Sample:
    ms: float
    size: int
    round_trips: int | None


class Stopwatch:
    """Iterating yields 1, 2, ... until the repetitions are done or their time is spent. The first is a warm-up."""

    def __init__(self, repetitions: int, budget: float, proxy: Proxy | None) -> None:
        self._repetitions, self._budget, self._proxy = repetitions, budget, proxy
        self._samples: list[Sample] = []
        self.last_reading = ""
        self.note = ""

    def __iter__(self) -> Iterator[int]:
        yield 1
        deadline = time.monotonic() + self._budget
        for done in range(0 if self.is_slow else self._repetitions):
            if done >= FEWEST_SAMPLES and time.monotonic() > deadline:
                return
            yield done + 2

    def time(self, work: Callable[Arguments, str], *args: Arguments.args, **kwargs: Arguments.kwargs) -> str:
        depth = self._proxy.start_count() if self._proxy else 0
        start = time.perf_counter()
        self.last_reading = work(*args, **kwargs)
        ms = (time.perf_counter() - start) * 1000
        round_trips = self._proxy.depth - depth if self._proxy else None
        self._samples.append(Sample(ms, len(self.last_reading.encode()), round_trips))
        return self.last_reading

    @property
    def is_slow(self) -> bool:
        """The warm-up alone took the whole budget, so it is the only sample."""
        return self._samples[0].ms > self._budget * 1000

    @property
    def samples(self) -> list[Sample]:
        return self._samples[1:] or self._samples

    @property
    def median_ms(self) -> float:
        return statistics.median(sample.ms for sample in self.samples)

    @property
    def p95_ms(self) -> float:
        """By nearest rank: with fewer than 20 samples, the slowest."""
        return sorted(sample.ms for sample in self.samples)[math.ceil(0.95 * len(self.samples)) - 1]

    @property
    def size(self) -> int:
        return statistics.median_high(sample.size for sample in self.samples)

    @property
    def round_trips(self) -> int | None:
        counts = [sample.round_trips for sample in self.samples if sample.round_trips is not None]
        return statistics.median_high(counts) if counts else None
