"""Compare a solution with an oracle on generated inputs, and shrink the first failure.

Each program is a source or a command, perhaps with arguments. The generator gets a seed as its
last argument. With no programs, the kit's problems are tested.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import shlex
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from harness.building.languages import language_of
from harness.errors import UsageError
from harness.files import write_file
from harness.finding.kit import kit_problems
from harness.finding.scope import Scope
from harness.judging.judge import Judge
from harness.model import Program, Verdict
from harness.options import Parser, bounded, command_words, given_settings
from harness.rules import Rules
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.terminal import block, progress, say
from harness.tools.stress.shrink import Shrinker
from harness.tools.stress.trials import Setup, ToolError, Trial, Trials, forked

ROLES = ("solution", "oracle", "generator")
BATCH = 2000  # Seeds that are handed out at a time.
ENOUGH_TO_VARY = 20  # Among this many inputs, some answers should differ.


class Coverage:
    """What the passing trials have compared."""

    def __init__(self) -> None:
        self.inputs: set[int] = set()
        self.answers: set[int] = set()
        self.runs = self.changes = 0
        self.last: Trial | None = None
        self.any_input = self.any_output = False

    def add(self, trial: Trial) -> None:
        self.runs += 1
        self.changes += self.last is not None and self.last.input.text != trial.input.text
        self.last = trial
        self.inputs.add(hash(trial.input.text))
        self.answers.add(hash(trial.expected))
        self.any_input |= bool(trial.input.text.strip())
        self.any_output |= bool(trial.result.run and trial.result.run.output.strip())

    def flaw(self, rules: Rules) -> str:
        """Why so little was compared that a pass would mean nothing, if that is so."""
        if not self.any_input:
            return "the generator printed nothing"
        if 10 * self.changes < self.runs - 1:
            made = f"{len(self.inputs)} different input{'s' * (len(self.inputs) > 1)}"
            return (
                f"the generator ignores its seed, its last argument: {self.runs} runs made {made}"
            )
        if not self.any_output:
            return "the solution and the oracle printed nothing; if they use files, give --files"
        if len(self.answers) == 1 and len(self.inputs) >= ENOUGH_TO_VARY and not rules.checker:
            return f"all {len(self.inputs)} inputs had the same answer: make the generator vary it"
        return ""


def first_failure(trials: Trials, seeds: range, coverage: Coverage) -> Trial | None:
    def attempt(seed: int) -> Trial:
        args = trials.arguments(seed)
        try:
            trial = trials.run(trials.generate(seed, args), args)
            if trial.result.verdict is not Verdict.AC:
                trials.validate(trial.input.text)
                return trial
        except ToolError as error:
            raise ToolError(f"{trials.setup.name}, seed {seed}: {error}") from None
        return trial._replace(input=trial.input._replace(draws=()))

    for first in range(0, len(seeds), BATCH):
        with trials.session.runner.workers.map(attempt, seeds[first : first + BATCH]) as outcomes:
            for trial in outcomes:
                if trial.result.verdict is not Verdict.AC:
                    return trial
                coverage.add(trial)
                progress(f"{trials.setup.name}: run {coverage.runs} of {len(seeds)}")
    return None


def save(folder: str, name: str, trial: Trial) -> str:
    """Write a trial as a case, and return the names of its files."""
    files = {".in": trial.input.text, ".out": trial.expected}
    if trial.args:
        files[".args"] = os.fsencode(shlex.join(trial.args)) + b"\n"
    stem = os.path.normpath(os.path.join(folder, name))
    os.makedirs(folder, exist_ok=True)
    Path(stem + ".args").unlink(missing_ok=True)
    return shlex.join(write_file(stem + suffix, text) for suffix, text in files.items())


def shrink_and_report(trials: Trials, first: Trial) -> None:
    setup, seed = trials.setup, first.input.seed
    original = save(setup.folder, f"seed_{seed}_first", first)
    shrinker = Shrinker(trials, first)
    try:
        shrinker.shrink()
    finally:  # Ctrl-C still shows the best so far.
        given, args, expected, (verdict, details, run, _) = shrinker.best
        lines = list(details)
        texts = {"input": given.text, "oracle": expected, "solution": run.output if run else b""}
        for title, text in texts.items():
            lines += block(title, text, 25) or [f"{title}: (nothing)"]
        lines.append("saved: " + save(setup.folder, f"seed_{seed}", shrinker.best))
        lines.append(f"first failure, of {len(first.input.text.split())} tokens: {original}")
        say(f"{' '.join([setup.name, *args])}, seed {seed}", lines, verdict)


def stress(trials: Trials, seeds: range) -> bool:
    setup, coverage = trials.setup, Coverage()
    if setup.rules.interactor:
        raise UsageError(f"{setup.name}: stress testing does not take an interactor")
    if failure := first_failure(trials, seeds, coverage):
        shrink_and_report(trials, failure)
        return False
    if flaw := coverage.flaw(setup.rules):
        raise UsageError(f"{setup.name}: {flaw}")
    tried = f"{len(coverage.inputs)} different inputs, {len(coverage.answers)} different answers"
    say(f"{setup.name}: {len(seeds)} runs from seed {seeds.start}, {tried}", verdict=Verdict.AC)
    sys.stdout.flush()
    return True


def make_setup(
    session: Judge, options: argparse.Namespace, name: str, sources: Sequence[tuple[str, ...]]
) -> Setup:
    """Build a solution, an oracle and a generator. A kit problem then puts in its own settings."""
    wanted = dict(zip(ROLES, sources))
    wanted.update({"validator": options.validator} if options.validator else {})

    def build(role: str) -> Program:
        words = wanted[role]
        if role == "solution":
            if options.built and not language_of(words[0]):
                return session.builder.ready_made(words)
            return session.builder.solution(words, local=options.local, sanitize=options.sanitize)
        built = session.builder.helper(words) if role == "oracle" else session.tool(words)
        return (
            built if built.command == words else forked(built, *["--draws"] * (role == "generator"))
        )

    progress("building")
    with session.runner.workers.map(build, list(wanted)) as built:
        solution, oracle, generator, validator = [*built, None][:4]
    assert solution and oracle and generator
    if solution.warnings:
        say(name, solution.warnings)
    rules = Rules().changed(given_settings(options))
    folder = os.path.join("build", "stress")
    return Setup(name, solution, oracle, generator, validator, False, [[]], rules, folder)


def kit_setups(session: Judge, options: argparse.Namespace) -> Iterator[Setup]:
    for problem in kit_problems(options.names, Scope(given_settings(options)), options.built):
        home = Path(problem.folder).parent
        own = [problem.program, (str(home / "oracle.py"),), (str(home / "generate.py"),)]
        if missing := [path for (path,) in own[1:] if not os.path.isfile(path)]:
            if options.names:
                raise UsageError(f"stress testing needs {' and '.join(missing)}")
            say(f"skipped {problem.name}: it has no oracle or no generator")
            continue
        listed = home / "stress.args"
        lines = listed.read_text("utf-8-sig").splitlines() if listed.is_file() else []
        sources = [getattr(options, role) or words for role, words in zip(ROLES, own)]
        yield make_setup(session, options, problem.name, sources)._replace(
            oracle_validates=not options.oracle,
            argument_sets=[[], *filter(None, map(shlex.split, lines))],
            rules=problem.rules,
            folder=os.path.normpath(home / "../../build/stress" / problem.name),
        )


def chosen_setups(session: Judge, options: argparse.Namespace) -> Iterable[Setup]:
    named = [getattr(options, role) for role in ROLES]
    unnamed = [command_words(it) for it in options.names]
    if not any(re.search(r"[./ ]", it) for it in options.names) and (unnamed or not any(named)):
        return kit_setups(session, options)
    if len(unnamed) != named.count(None):
        raise UsageError("give three programs: a solution, an oracle and a generator")
    named = [words or unnamed.pop(0) for words in named]
    return [make_setup(session, options, shlex.join(named[0]), named)]


def main(launchers: Launchers) -> int:
    usage = "%(prog)s SOLUTION ORACLE GENERATOR | [NAME ...]  [options]"
    parser = Parser(usage=usage, description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="the three programs, or problems of the kit")
    for role in ROLES:
        add(f"--{role}", type=command_words, metavar="PROGRAM", help=f"name the {role} this way")
    add("--validator", type=command_words, metavar="PROGRAM", help="exits 0 on a valid input")
    add("--args", type=shlex.split, help="arguments for the solution and the oracle")
    add("--seed", type=int, default=random.randrange(10**6), help="the first (default: random)")
    add("--runs", type=bounded(int, 1), default=500, help="inputs to try (default 500)")
    parser.add_building()
    parser.add_rules()
    options = parser.parse_intermixed_args()
    os.environ.pop("SIZE", None)  # Only shrinking sets it.
    outcomes = []
    with Runner(launchers, options.jobs) as runner:
        session = Judge(runner)
        for setup in chosen_setups(session, options):
            if options.sanitize:
                setup = setup._replace(rules=setup.rules.lifted())
            if options.args is not None:
                setup = setup._replace(argument_sets=[options.args])
            seeds = range(options.seed, options.seed + options.runs)
            outcomes.append(stress(Trials(session, setup), seeds))
    say(f"{outcomes.count(True)} passed, {outcomes.count(False)} failed")
    return 0 if outcomes and all(outcomes) else 1
