"""judge.py's command line: what it asks for, and how to ask for one case again."""

from __future__ import annotations

import argparse
import os
import shlex
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from harness.building.languages import LANGUAGES, language_of
from harness.errors import UsageError
from harness.files import as_argument
from harness.finding.kit import add_built_option, is_in_a_kit, is_problem_name, kit_problems
from harness.finding.places import source_problem
from harness.finding.problem import NO_CASES, Problem
from harness.finding.rule_stack import RuleStack
from harness.model import Case
from harness.options import command_words, given_settings, option_words, tool_parser
from harness.rerun import building_words, judge_words
from harness.rules import Words

USAGE = "judge.py FILE ... [options]\n       judge.py --run COMMAND [options]"
DESCRIPTION = """\
A local judge. It builds your solution, runs it on test cases, and compares
the output with the answers. When C or C++ fails, it looks for the faulty line.

A case is an input with its answer, such as 1.in and 1.out. The cases of a.cpp
are found in a.cases/, in test/, or beside a.cpp. A file named judge.options
can hold the limits and the way to compare, for its folder and those below it.

The exit status is 0 if the solution passed, 1 if it failed or no case was
checked, and 2 if the command line is wrong."""
EXAMPLES = {
    "judge.py a.cpp": "Judge a.cpp on its cases.",
    "judge.py a.py --cases samples --tolerance 1e-6": "Allow small errors in real numbers.",
    "judge.py --watch": "Judge each source in or below this folder whenever you save it.",
}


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
    parser = tool_parser(USAGE, DESCRIPTION, EXAMPLES)
    add = parser.add_argument
    languages = ", ".join(language.name for language in LANGUAGES)
    add("names", nargs="*", metavar="FILE", help=f"a source file: {languages}")
    add("--cases", metavar="DIR", help="take the cases from this folder")
    add("--run", type=command_words, metavar="COMMAND", help="judge a command, and build nothing")
    add("--add", action="store_true", help="first save a new case, which you paste or pipe in")
    add("--exec", action="store_true", help="build the source and run it here, with no judging")
    add("--only", metavar="GLOB", help="judge only the cases whose names match, such as 'sample*'")
    add("--show", action="store_true", help="print each case's output, and all messages in full")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--watch", action="store_true", help="judge again whenever the source or a case is saved")
    add("--json", metavar="FILE", help="also write the results to FILE, as JSON")
    add("--junit", metavar="FILE", help="also write the results to FILE, as JUnit XML")
    parser.add_building()
    parser.add_rules()
    add_built_option(parser)
    options = parser.parse_intermixed_args()
    if (options.run or options.built) and (options.sanitize or options.local):
        raise UsageError("--sanitize and --local need a source to build, not --run or --built")
    return options


def command_problem(options: argparse.Namespace) -> Problem:
    if options.names:
        raise UsageError("give sources or --run COMMAND, not both")
    rule_stack = RuleStack(given_settings(options), runs_a_command=True)
    problem = source_problem("", options.cases, rule_stack)
    command = shlex.join(options.run)
    call = (*problem.call[:-1], "--run", command)
    return problem._replace(name=command, program=options.run, call=call, is_command=True)


def require_language(source: str) -> None:
    if not language_of(source):
        raise UsageError(f"{source} is not in a supported language; use --run COMMAND")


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


def names_no_program(options: argparse.Namespace) -> bool:
    """At the top of a kit, a call with no name means the kit's problems."""
    return not (options.names or options.run or options.built or is_in_a_kit())


def chosen_tasks(options: argparse.Namespace) -> list[Task]:
    tasks = []
    for problem in chosen_problems(options):
        cases = problem.cases_or_fault()
        if options.only is not None:
            cases = matching(cases, options.only)
        if cases:
            tasks.append(Task(problem, cases))
    return tasks


def matching(cases: Sequence[Case], pattern: str) -> list[Case]:
    """Whole names come first, so that an `again:` line picks just its case."""
    by_name = [case for case in cases if fnmatchcase(case.name, pattern) or case.name == NO_CASES]
    return by_name or [case for case in cases if fnmatchcase(os.path.basename(case.name), pattern)]


def same_call(problem: Problem, options: argparse.Namespace) -> list[str]:
    """The words of a call that gives this problem the verdicts that this one does."""
    rules = option_words(given_settings(options))
    return [*judge_words(), *problem.call, *rules, *building_words(options)]
