"""Shrink a failing input. Every candidate is the generator's own output, or is vouched for."""

from __future__ import annotations

import contextlib
import itertools
import time

from harness.terminal import progress
from harness.tools.stress import shrink_draws, shrink_text
from harness.tools.stress.shrink_draws import Draws
from harness.tools.stress.trials import Input, ToolError, Trial, Trials

SMALL_SIZES = (1, 2, 3, 4, 6, 8, 12, 16)  # Values of SIZE that are offered to the generator.
SEEDS_PER_SIZE = 16
MORE_SEEDS, SECONDS_FOR_SEEDS = 1000, 3
SECONDS = 60


class OutOfTime(Exception):
    pass


def simplicity(given: Input) -> tuple[object, ...]:
    """A key that is lower for a simpler input, and cannot fall for ever."""
    values = [value for _, value in given.draws]
    return len(given.text.split()), len(given.text), len(values), sum(values), values


class Shrinker:
    """Keeps in `best` the simplest input that earns the verdict of the first failure."""

    def __init__(self, trials: Trials, first: Trial) -> None:
        self.trials, self.best = trials, first
        self.passed: set[int] = set()  # Hashes of texts that are no such failure.
        self.replayed: set[int] = set()  # Hashes of the draws that have been tried.
        self.deadline = time.monotonic() + SECONDS

    def shrink(self) -> None:
        setup = self.trials.setup
        with contextlib.suppress(OutOfTime):
            self.try_sizes()
            if (
                self.draws
                and (sited := self.replay(self.draws))
                and sited.text == self.best.input.text
            ):
                self.best = self.best._replace(input=sited)
                shrink_draws.shrink(self)
            else:
                self.try_seeds()
            if setup.validator or setup.oracle_validates:
                self.edit_text()

    def keep_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTime

    def still_fails(self, given: Input) -> bool:
        """Adopt the input, if it fails as the first one did."""
        self.keep_time()
        if given.text == self.best.input.text:
            self.best = self.best._replace(input=given)
            return True
        if hash(given.text) not in self.passed:
            progress(f"{self.trials.setup.name}: shrinking, {len(self.best.input.text)} bytes")
            with contextlib.suppress(ToolError):
                self.trials.validate(given.text)
                trial = self.trials.run(given, self.best.args)
                if trial.result.verdict == self.best.result.verdict:
                    self.best = trial
                    return True
            self.passed.add(hash(given.text))
        return False

    def offer(self, given: Input | None) -> bool:
        simpler = given and simplicity(given) < simplicity(self.best.input)
        return bool(given and simpler and self.still_fails(given))

    def generate(self, seed: int, size: int | None, draws: Draws | None = None) -> Input | None:
        self.keep_time()
        try:
            return self.trials.generate(seed, self.best.args, size, draws)
        except ToolError:
            return None

    # More of the generator's inputs.

    def offer_smallest(self, seeds: range, size: int | None) -> None:
        with self.trials.session.runner.workers.map(
            lambda seed: self.generate(seed, size), seeds
        ) as inputs:
            any(map(self.offer, sorted(filter(None, inputs), key=simplicity)))

    def try_sizes(self) -> None:
        text, seed, *_ = self.best.input
        if (small := self.generate(seed, 1)) and small.text == text:
            return  # This generator does not look at SIZE.
        for i, size in enumerate(SMALL_SIZES):
            self.offer_smallest(
                range(seed + i * SEEDS_PER_SIZE, seed + (i + 1) * SEEDS_PER_SIZE), size
            )
            if self.best.input.size:
                break

    def try_seeds(self) -> None:
        _, seed, size, _ = self.best.input
        enough = time.monotonic() + SECONDS_FOR_SEEDS
        for first in range(seed + 1, seed + MORE_SEEDS, 20):
            if time.monotonic() < enough:
                self.offer_smallest(range(first, first + 20), size)

    # The generator's draws: what shrink_draws.Search asks for.

    @property
    def draws(self) -> Draws:
        return self.best.input.draws

    def replay(self, draws: Draws) -> Input | None:
        return self.generate(self.best.input.seed, self.best.input.size, draws)

    def attempt(self, draws: Draws) -> bool:
        self.keep_time()
        if (key := hash(tuple(draws))) in self.replayed:
            return False
        self.replayed.add(key)
        return self.offer(self.replay(draws))

    def length_of(self, draws: Draws) -> int | None:
        given = self.replay(draws)
        return len(given.draws) if given else None

    # The text itself.

    def edit_text(self) -> None:
        sized = shrink_text.states_its_size(self.best.input.text)
        resume = 0  # Going on from the last success saves trying every earlier change again.
        while True:
            text, seed, *_ = self.best.input
            self.passed.add(hash(text))  # So that no edit leads back to it.
            texts = itertools.islice(enumerate(shrink_text.candidates(text, sized)), resume, None)
            found = (i for i, new in texts if new != text and self.still_fails(Input(new, seed)))
            if (place := next(found, None)) is None and resume == 0:
                return
            resume = place or 0
