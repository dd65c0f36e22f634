"""Trying seeds until one fails, and saying what a pass has covered."""

from __future__ import annotations

from harness.judging.report import memory_text
from harness.terminal import counted, progress
from harness.tools.stress.setups import Setup
from harness.tools.stress.trials import HelperError, Trial, Trials

BATCH = 2000  # Seeds that are handed out at a time.
ENOUGH_TO_VARY = 20  # Among this many inputs, some answers should differ.


class Coverage:
    """What the passing trials have compared."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.inputs: set[int] = set()  # Hashes.
        self.answers: set[int] = set()
        self.runs = 0
        self.repeats = 0  # Runs that had the same input as the run before.
        self.last_input: bytes | None = None
        self.any_input = False
        self.any_output = False
        self.slowest = (0.0, 0)  # Its seconds, and its seed.
        self.megabytes = 0.0  # The highest.

    def add(self, trial: Trial) -> None:
        text = trial.input.text
        self.runs += 1
        self.repeats += text == self.last_input
        self.last_input = text
        self.inputs.add(hash(text))
        self.answers.add(hash(trial.expected))
        self.any_input |= bool(text.strip())
        self.any_output |= bool(trial.output.strip())
        run = trial.result.run
        if run:
            self.slowest = max(self.slowest, (run.seconds, trial.input.seed))
            self.megabytes = max(self.megabytes, run.megabytes or 0)

    def flaw(self) -> str:
        """Why so little was compared that a pass would mean nothing, if that is so."""
        if not self.any_input:
            return "the generator printed nothing"
        if self.repeats > 0.9 * (self.runs - 1):
            made = f"{self.runs} runs made {counted(len(self.inputs), 'different input')}"
            return f"the generator ignores its seed, its last argument: {made}"
        if not self.any_output:
            return "the solution printed nothing; if it uses files, give --files"
        compares = self.setup.oracle and not self.setup.rules.checker
        if compares and len(self.answers) == 1 and len(self.inputs) >= ENOUGH_TO_VARY:
            return f"all {len(self.inputs)} inputs had the same answer: make the generator vary it"
        return ""

    def summary(self) -> str:
        inputs = counted(len(self.inputs), "different input")
        if self.setup.oracle is None:
            return inputs
        return f"{inputs}, {counted(len(self.answers), 'different answer')}"

    def cost(self) -> str:
        seconds, seed = self.slowest
        return (
            f"slowest run: {seconds:.3f} s, seed {seed}; most memory: {memory_text(self.megabytes)}"
        )

    def caveats(self) -> list[str]:
        rules = self.setup.rules
        if self.setup.oracle:
            return []
        if rules.interactor or rules.checker:
            tool = "interactor" if rules.interactor else "checker"
            checked = f"checked: crashes, the limits, and all that the {tool} checks"
            return [checked, "not checked: what needs the right answer, as there is no oracle"]
        return ["checked: crashes and the limits", "not checked: the output, as there is no oracle"]


def first_failure(trials: Trials, seeds: range, coverage: Coverage) -> Trial | None:
    name = trials.setup.name

    def attempt(seed: int) -> Trial:
        try:
            trial = trials.run(trials.generate(trials.blank(seed)))
            if trial.result.failed:
                trials.validate(trial.input)
        except HelperError as error:
            raise HelperError(f"{name}, seed {seed}: {error}", error.given) from None
        return trial

    for first in range(0, len(seeds), BATCH):
        with trials.runner.workers.map(attempt, seeds[first : first + BATCH]) as outcomes:
            for trial in outcomes:
                if trial.result.failed:
                    return trial
                coverage.add(trial)
                progress(f"{name}: run {coverage.runs} of {len(seeds)}")
    return None
