"""Record and replay the numbers that a generator draws from `random`. forking.py loads this.

A draw is a site, which stands for the line and the calls that asked for it, and a value, for which
lower means simpler. A replay gives each site its own values in turn, so that a shorter first array
leaves a second one as it was. Past its last value, a site gets zeros.
"""

from __future__ import annotations

import marshal
import os
import random
import sys
from types import FrameType
from typing import Any, Callable

ANYWHERE = 0  # The site of draws that were only recorded: finding sites would slow the search.
MOST_RECORDED = 1_000_000
SPARE_DRAWS = 1000  # A loop that draws until it finds a new value never ends on zeros.
FLOAT_STEPS = 1 << 53


def site_of(frame: FrameType | None) -> int:
    places = []
    passed_over = (site_of.__code__.co_filename, random.Random.seed.__code__.co_filename)
    while frame is not None:
        if frame.f_code.co_filename not in passed_over:
            places += [frame.f_code.co_firstlineno, frame.f_lasti]
        frame = frame.f_back
    return hash(tuple(places)) or 1


class Tape:
    """Stands between every random.Random and its source of numbers."""

    def __init__(self) -> None:
        self.draws: list[tuple[int, int]] = []
        self.waiting: dict[int, list[int]] | None = None  # In a replay: values by site, reversed.
        self.most = MOST_RECORDED
        self.busy = False  # Inside a draw, whose own use of other methods is no new draw.
        self.install()

    def start(self, path: str, seed: str) -> None:
        """Replay the draws in the file, if it has any. Otherwise only record."""
        random.seed(seed)  # For a generator that does not seed itself.
        with open(path, "rb") as file:
            saved = file.read()
        if saved:
            draws = marshal.loads(saved)
            self.waiting, self.most = {}, 2 * len(draws) + SPARE_DRAWS
            for site, value in reversed(draws):
                self.waiting.setdefault(site, []).append(value)

    def save(self, path: str) -> None:
        with open(path, "wb") as file:
            marshal.dump(self.draws if len(self.draws) < self.most else [], file)

    def draw(self, bound: int, fresh: Callable[[], int]) -> int:
        """A number below the bound."""
        if self.busy:
            return fresh()
        if self.waiting is None:
            self.busy = True
            try:
                site, value = ANYWHERE, fresh()
            finally:
                self.busy = False
        else:
            site = site_of(sys._getframe())
            values = self.waiting.get(site) or self.waiting.get(ANYWHERE) or [0]
            value = min(values.pop(), bound - 1)
        if len(self.draws) < self.most:
            self.draws.append((site, value))
        elif self.waiting is not None:
            os._exit(1)
        return value

    def install(self) -> None:
        kind: Any = random.Random
        below, bits, real, ranged = kind._randbelow, kind.getrandbits, kind.random, kind.randrange

        def randrange(source: Any, start: Any, stop: Any = None, step: Any = 1) -> Any:
            if not (type(start) is type(stop) is int and step == 1 and start < min(0, stop)):
                return ranged(source, start, stop, step)
            # Small magnitudes are the simple ones, so the order is 0, 1, 2, ..., then -1, -2, ...
            # Reflecting the negative numbers gives their ranks, and gives them back.
            mirror = stop - 1

            def fresh() -> int:
                value: int = ranged(source, start, stop)
                return value if value >= 0 else mirror - value

            rank = self.draw(stop - start, fresh)
            return rank if rank < stop else mirror - rank

        def steps(source: Any) -> int:
            return self.draw(FLOAT_STEPS, lambda: int(real(source) * FLOAT_STEPS))

        kind.randrange = randrange
        kind._randbelow = lambda source, n: self.draw(n, lambda: below(source, n))
        kind.getrandbits = lambda source, k: self.draw(1 << k, lambda: bits(source, k))
        kind.random = lambda source: steps(source) / FLOAT_STEPS
        shared = vars(random)["_inst"]
        vars(random).update(
            {it: getattr(shared, it) for it in ("randrange", "getrandbits", "random")}
        )
