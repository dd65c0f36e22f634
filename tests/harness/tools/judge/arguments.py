"""judge.py's command line: what it asks for, and how to ask for one case again."""

from __future__ import annotations

import argparse
import fnmatch
import os
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from harness.building.languages import LANGUAGES
from harness.errors import UsageError
from harness.files import as_argument
from harness.finding.kit import is_problem_name, kit_problems
from harness.finding.places import source_problem
from harness.finding.problem import NO_CASES, Problem
from harness.finding.rule_stack import RuleStack
from harness.model import Case
from harness.options import Parser, command_words, given_settings, option_words
from harness.rerun import building_words, judge_words
from harness.rules import Words

USAGE = "judge.py FILE ... | --run COMMAND | [NAME ...]  [--cases DIR] [options]"
DESCRIPTION = """A local judge: build a program, run it on its cases, and compare its output.
`judge.py a.cpp` looks for cases near the source. A case is CASE.in with CASE.ans or CASE.out, or a
pair in another judge's layout. A judge.options file sets limits and the comparison for its folder
and those below. The exit status is 0 if every case passed, 1 if any failed or there were none,
and 2 for a wrong call."""


class Task(NamedTuple):
    """A program to judge, and the cases to judge it on."""

    problem: Problem
    cases: Sequence[Case]

    def helpers(self) -> set[Words]:
        """The checkers and the interactors of its cases."""
        all_rules = [case.rules for case in self.cases]
        return {
            words for rules in all_rules for words in (rules.checker, rules.interactor) if words
        }


def parse_options() -> argparse.Namespace:
    parser = Parser(usage=USAGE, description=DESCRIPTION)
    add = parser.add_argument
    languages = ", ".join(language.name for language in LANGUAGES)
    add("names", nargs="*", metavar="FILE", help=f"a source ({languages}), or a kit problem's NAME")
    add("--cases", metavar="DIR", help="the folder of cases (default: look in the usual places)")
    add("--run", type=command_words, metavar="COMMAND", help="judge this command, in this folder")
    add("--add", action="store_true", help="first save a new case from standard input")
    add("--exec", action="store_true", help="only build the source, and run it on this terminal")
    add("--only", metavar="GLOB", help="judge only the cases with a matching name")
    add("--show", action="store_true", help="print every case's output and standard error")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--watch", action="store_true", help="judge again whenever a verdict could change")
    add("--json", metavar="FILE", help="write the results as JSON")
    add("--junit", metavar="FILE", help="write the results as JUnit XML")
    parser.add_building()
    parser.add_rules()
    options = parser.parse_intermixed_args()
    if (options.run or options.built) and (options.sanitize or options.local):
        raise UsageError("--sanitize and --local need a source to build, not --run or --built")
    return options


def command_problem(options: argparse.Namespace) -> Problem:
    if options.names:
        raise UsageError("give sources or --run COMMAND, not both")
    problem = source_problem(
        "", options.cases, RuleStack(given_settings(options), runs_a_command=True)
    )
    command = shlex.join(options.run)
    call = (*problem.call[:-1], "--run", command)
    return problem._replace(name=command, program=options.run, call=call)


def chosen_problems(options: argparse.Namespace) -> list[Problem]:
    if options.run:
        return [command_problem(options)]
    names = list(dict.fromkeys(options.names))
    rule_stack = RuleStack(given_settings(options))
    if options.cases is None and all(map(is_problem_name, names)):
        return kit_problems(names, rule_stack, options.built)
    if not names:
        raise UsageError("--cases needs a source or --run COMMAND")
    problems = []
    for name in names:
        if not os.path.exists(name):
            raise UsageError(f"{name}: no such file")
        problem = source_problem(as_argument(name), options.cases, rule_stack)
        if len(names) > 1:  # Then a.cpp and a.py must be told apart.
            problem = problem._replace(name=problem.program[0])
        problems.append(problem)
    return problems


def chosen_tasks(options: argparse.Namespace) -> list[Task]:
    tasks = []
    for problem in chosen_problems(options):
        cases = problem.cases_or_fault()
        if options.only is not None:
            cases = [case for case in cases if is_asked_for(case, options.only)]
        if cases:
            tasks.append(Task(problem, cases))
    return tasks


def is_asked_for(case: Case, pattern: str) -> bool:
    return case.name == NO_CASES or fnmatch.fnmatchcase(case.name, pattern)


def same_call(problem: Problem, options: argparse.Namespace) -> list[str]:
    """The words of a call that gives this problem the verdicts that this one does."""
    rules = option_words(given_settings(options))
    built = option_words({"built": options.built})
    return [*judge_words(), *problem.call, *rules, *building_words(options), *built]
