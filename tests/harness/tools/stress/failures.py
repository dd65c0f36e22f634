"""Showing a failure, and saving it as a case."""

from __future__ import annotations

import argparse
import os
import shlex

from harness.building.builder import source_language
from harness.files import numbered
from harness.finding.adding import add_case
from harness.finding.writing import Slot, Written, write_case
from harness.options import option_words
from harness.rerun import building_words, judge_words, rerun_command
from harness.rules import Rules, Settings
from harness.terminal import block, say
from harness.tools.stress.setups import Setup
from harness.tools.stress.trials import Input, Trial

SHOWN_LINES = 25
NO_VALIDATOR_WARNING = (
    "check that this input is valid: with no --validator, shrinking may break a problem's rule"
)


def shown(title: str, text: bytes) -> list[str]:
    return block(title, text, SHOWN_LINES) or [f"{title}: (nothing)"]


def arguments_file(setup: Setup, given: Input) -> bytes:
    """A source's own arguments go there too, as judge.py has no other place for them."""
    words = setup.problem.program
    own = words[1:] if source_language(words) else ()
    if not own and not given.args:
        return b""
    return os.fsencode(shlex.join([*own, *given.args])) + b"\n"


def answer_file(setup: Setup, trial: Trial) -> bytes | None:
    """With a checker and no oracle, the checker was given an empty answer."""
    if trial.expected is None and setup.rules.checker:
        return b""
    return trial.expected


def save_case(setup: Setup, name: str, given: Input, answer: bytes | None) -> Written:
    """Write a case into the folder for failures."""
    slots = (Slot(setup.folder, free) for free in numbered(name))
    return write_case(slots, given.text, answer, arguments_file(setup, given))


def save(setup: Setup, name: str, given: Input, answer: bytes | None) -> str:
    """Save a case if that is possible. Returns the report's line on it."""
    try:
        return "saved: " + shlex.join(save_case(setup, name, given, answer).paths)
    except OSError as error:
        return f"not saved: {error}"


def as_options(rules: Rules) -> Settings:
    """The settings that differ from the defaults. A package's margins become the nearest option."""
    if rules.margins:
        rules = rules._replace(tolerance=max(rules.margins))
    rules = rules._replace(margins=None, validator_args=(), has_default_time_limit=True)
    pairs = zip(Rules._fields, rules, Rules())
    return {name: value for name, value, default in pairs if value != default}


def judging_words(setup: Setup, options: argparse.Namespace, folder: str) -> list[str]:
    """A call of judge.py for the solution, under the same rules."""
    words = setup.problem.program
    program = [words[0]] if source_language(words) else ["--run", shlex.join(words)]
    rules = option_words(as_options(setup.problem.rules))
    return [*judge_words(), *program, "--cases", folder, *rules, *building_words(options)]


def helper_failure_lines(setup: Setup, given: Input) -> list[str]:
    saved = save(setup, f"seed_{given.seed}_tool", given, None)
    return [*shown("input", given.text), saved]


class Failure:
    """The first failure is saved at once, so that nothing is lost while it is shrunk."""

    def __init__(self, setup: Setup, options: argparse.Namespace, first: Trial) -> None:
        self.setup = setup
        self.options = options
        self.first = first.input
        self.name = f"seed_{first.input.seed}"
        self.first_saved = save(setup, self.name + "_first", first.input, answer_file(setup, first))

    def report(self, best: Trial, fixed_count: int | None) -> None:
        setup = self.setup
        lines = [*best.result.details, *shown("input", best.input.text)]
        if best.expected is not None:
            lines += shown("oracle", best.expected)
        lines += shown("solution", best.output)
        if best.input.text != self.first.text and not setup.can_validate:
            lines.append(NO_VALIDATOR_WARNING)
        if fixed_count:
            lines.append(f"every input starts with {fixed_count}, so this one cannot get shorter:")
            lines.append("draw that number (T) at random in the generator, from 1 upwards")
        lines.append(f"first failure, of {len(self.first.text.split())} tokens, {self.first_saved}")
        try:
            lines += self.keep(best)
        except OSError as error:
            lines.append(f"not saved: {error}")
        title = " ".join([setup.name, *best.input.args])
        say(f"{title}, seed {self.first.seed}", lines, best.result.verdict)

    def keep(self, best: Trial) -> list[str]:
        setup = self.setup
        answer = answer_file(setup, best)
        if self.options.add:
            lines = [save(setup, self.name, best.input, answer)]
            args = arguments_file(setup, best.input)
            name, paths = add_case(setup.problem, best.input.text, answer, args)
            folder = setup.problem.folder
            lines.append("added: " + shlex.join(paths))
        else:
            name, paths = save_case(setup, self.name, best.input, answer)
            folder = setup.folder
            lines = ["saved: " + shlex.join(paths)]
        return [*lines, "again: " + rerun_command(judging_words(setup, self.options, folder), name)]
