"""Shrink a failing input. Each candidate comes from the generator, or passes a validator."""

from __future__ import annotations

import contextlib
import itertools
import re
import time

from harness.terminal import progress
from harness.tools.stress import shrink_draws, shrink_text
from harness.tools.stress.shrink_draws import Draws
from harness.tools.stress.trials import HelperError, Input, Trial, Trials

SMALL_SIZES = (1, 2, 3, 4, 6, 8, 12, 16)  # Values of SIZE that are offered to the generator.
SEEDS_AT_A_TIME = 16
MORE_SEEDS = 1000
LARGE_COUNT = 50  # An input that always has so many tests is too long to read.
SHARE_FOR_FIXED_COUNT = 0.1  # Of the time for shrinking. Such an input cannot get shorter.
SHARE_FOR_SEEDS = 0.05  # Of the time for shrinking.


class OutOfTime(Exception):
    pass


def first_number(text: bytes) -> int:
    """The number that stands alone on the first line. 0 if there is none."""
    number = re.match(rb"\s*([0-9]{1,9})\s*\n", text)
    return int(number[1]) if number else 0


def simplicity(given: Input) -> tuple[object, ...]:
    """A sort key that is lower for a simpler input. It has a least value, so shrinking ends."""
    values = [value for _, value in given.draws]
    return len(given.text.split()), len(given.text), len(values), sum(values), values


class Shrinker:
    """Keeps in `best` the simplest input that gets the verdict of the first failure."""

    def __init__(self, trials: Trials, first: Trial, seconds: float) -> None:
        self.trials = trials
        self.best = first
        self.passed: set[int] = set()  # Hashes of texts that do not fail in that way.
        self.replayed: set[int] = set()  # Hashes of the draws that have been tried.
        self.fixed_count: int | None = None  # A large number that starts every input.
        self.seconds = seconds
        self.deadline = time.monotonic() + seconds

    def shrink(self) -> None:
        can_edit_text = self.trials.setup.can_validate
        with contextlib.suppress(OutOfTime):
            self.try_sizes()
            if not can_edit_text:
                self.look_for_fixed_count()
            if not self.can_replay():
                self.try_seeds()  # A generator that seeds itself by the clock gets its draws here.
            if self.can_replay():
                shrink_draws.shrink(self)
            if can_edit_text:
                self.edit_text()

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTime

    def still_fails(self, given: Input) -> bool:
        """Adopt the input, if it fails as the first one did."""
        self.check_time()
        if given.text == self.best.input.text:
            self.best = self.best._replace(input=given)
            return True
        if hash(given.text) in self.passed:
            return False
        progress(f"{self.trials.setup.name}: shrinking, {len(self.best.input.text)} bytes")
        with contextlib.suppress(HelperError):
            self.trials.validate(given)
            trial = self.trials.run(given)
            if trial.result.verdict is self.best.result.verdict:
                self.best = trial
                return True
        self.passed.add(hash(given.text))
        return False

    def offer(self, given: Input | None) -> bool:
        if given is None or simplicity(given) >= simplicity(self.best.input):
            return False
        return self.still_fails(given)

    def generate(self, like: Input, draws: Draws | None = None) -> Input | None:
        self.check_time()
        try:
            return self.trials.record(like, draws)
        except HelperError:
            return None

    # More of the generator's inputs.

    def offer_smallest(self, first_seed: int, size: int | None) -> None:
        seeds = range(first_seed, first_seed + SEEDS_AT_A_TIME)
        blanks = [self.best.input._replace(seed=seed, size=size) for seed in seeds]
        with self.trials.runner.workers.map(self.generate, blanks) as inputs:
            for given in sorted(filter(None, inputs), key=simplicity):
                if self.offer(given):
                    return

    def try_sizes(self) -> None:
        first = self.best.input
        small = self.generate(first._replace(size=1))
        if small and small.text == first.text:
            return  # This generator does not look at SIZE.
        for step, size in enumerate(SMALL_SIZES):
            self.offer_smallest(first.seed + step * SEEDS_AT_A_TIME, size)
            if self.best.input.size:
                return

    def look_for_fixed_count(self) -> None:
        first = self.best.input
        count = first_number(first.text)
        if count < LARGE_COUNT:
            return
        for seed in range(first.seed + 1, first.seed + 6):
            other = self.generate(first._replace(seed=seed))
            if other is None or first_number(other.text) != count:
                return
        self.fixed_count = count
        self.deadline = min(self.deadline, time.monotonic() + SHARE_FOR_FIXED_COUNT * self.seconds)

    def try_seeds(self) -> None:
        first = self.best.input
        enough = time.monotonic() + SHARE_FOR_SEEDS * self.seconds
        for seed in range(first.seed + 1, first.seed + MORE_SEEDS, SEEDS_AT_A_TIME):
            if time.monotonic() > enough:
                return
            self.offer_smallest(seed, first.size)

    # The generator's draws: what shrink_draws.Search asks for.

    @property
    def draws(self) -> Draws:
        return self.best.input.draws

    def can_replay(self) -> bool:
        """Whether draws give the best text. If so, they are adopted, each with its site."""
        if not self.trials.setup.generator.launcher:
            return False
        recorded = self.best.input if self.draws else self.generate(self.best.input)
        if recorded is None or not recorded.draws:
            return False
        sited = self.replay(recorded.draws)
        return sited is not None and sited.text == self.best.input.text and self.still_fails(sited)

    def replay(self, draws: Draws) -> Input | None:
        return self.generate(self.best.input, draws)

    def attempt(self, draws: Draws) -> bool:
        self.check_time()
        key = hash(tuple(draws))
        if key in self.replayed:
            return False
        self.replayed.add(key)
        return self.offer(self.replay(draws))

    def length_of(self, draws: Draws) -> int | None:
        given = self.replay(draws)
        return len(given.draws) if given else None

    # The text itself.

    def first_good_edit(self, start: int, sized: bool) -> int | None:
        """Adopt the first edit from `start` on that still fails, and return its index."""
        given = self.best.input
        self.passed.add(hash(given.text))  # So that no edit leads back to it.
        edits = enumerate(shrink_text.candidates(given.text, sized))
        for index, text in itertools.islice(edits, start, None):
            if text != given.text and self.still_fails(given._replace(text=text, draws=())):
                return index
        return None

    def edit_text(self) -> None:
        sized = shrink_text.states_its_size(self.best.input.text)
        start = 0  # Going on from the last success saves trying every earlier change again.
        while True:
            index = self.first_good_edit(start, sized)
            if index is None and start == 0:
                return
            start = index or 0
