"""Record and replay the numbers that a generator draws from `random`, in its own process.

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

ANYWHERE = 0  # The site of draws that were only recorded: finding sites is slow.
MAX_RECORDED = 1_000_000
SPARE_DRAWS = 1000  # A loop that draws until it finds a new value never ends on zeros.
FLOAT_STEPS = 1 << 53


def site_of(frame: FrameType | None) -> int:
    places = []
    while frame is not None:
        is_plumbing = frame.f_globals is globals() or frame.f_globals is vars(random)
        if not is_plumbing:
            places += [frame.f_code.co_firstlineno, frame.f_lasti]
        frame = frame.f_back
    return hash(tuple(places)) or 1


class Tape:
    """Replays the draws in a file if it has any, and otherwise only records."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.draws: list[tuple[int, int]] = []
        self.waiting: dict[int, list[int]] | None = None  # In a replay: values by site, reversed.
        self.most = MAX_RECORDED
        self.busy = False  # Inside a draw, whose own use of other methods is no new draw.
        with open(path, "rb") as file:
            saved = file.read()
        if saved:
            self.load(marshal.loads(saved))

    def load(self, draws: list[tuple[int, int]]) -> None:
        self.most = 2 * len(draws) + SPARE_DRAWS
        self.waiting = {}
        for site, value in reversed(draws):
            self.waiting.setdefault(site, []).append(value)

    def save(self) -> None:
        with open(self.path, "wb") as file:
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
        """Stand between every random.Random and its source of numbers."""
        kind: Any = random.Random
        real_below, real_bits = kind._randbelow, kind.getrandbits
        real_random, real_range = kind.random, kind.randrange

        def below(source: Any, bound: int) -> int:
            return self.draw(bound, lambda: real_below(source, bound))

        def getrandbits(source: Any, count: int) -> int:
            return self.draw(1 << count, lambda: real_bits(source, count))

        def fraction(source: Any) -> float:
            steps = self.draw(FLOAT_STEPS, lambda: int(real_random(source) * FLOAT_STEPS))
            return steps / FLOAT_STEPS

        def randrange(source: Any, start: Any, stop: Any = None, step: Any = 1) -> Any:
            is_plain = type(start) is int and type(stop) is int and step == 1
            if not is_plain or start >= min(0, stop):
                return real_range(source, start, stop, step)
            # Small magnitudes are the simple ones, so the order is 0, 1, 2, ..., then -1, -2, ...
            # Reflecting the negative numbers gives their ranks, and gives them back.
            mirror = stop - 1

            def fresh() -> int:
                value: int = real_range(source, start, stop)
                return value if value >= 0 else mirror - value

            rank = self.draw(stop - start, fresh)
            return rank if rank < stop else mirror - rank

        def randint(source: Any, a: Any, b: Any) -> Any:  # From Python 3.14 it skips randrange.
            return randrange(source, a, b + 1)

        kind._randbelow = below
        kind.getrandbits = getrandbits
        kind.random = fraction
        kind.randrange = randrange
        kind.randint = randint
        shared = vars(random)["_inst"]  # The module's functions are its methods.
        for name in ("getrandbits", "random", "randrange", "randint"):
            setattr(random, name, getattr(shared, name))
