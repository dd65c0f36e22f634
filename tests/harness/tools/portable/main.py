"""judge-portable: its command line, and the table of toolchains and files."""

from __future__ import annotations

import argparse
import shlex

from harness.building.builder import source_language
from harness.building.languages import CPP
from harness.errors import UsageError
from harness.files import read_file
from harness.finding.kit import is_problem_name, kit_options, kit_problems
from harness.finding.places import source_problem
from harness.finding.problem import Problem
from harness.finding.rule_stack import RuleStack
from harness.judging.judge import Judge
from harness.options import command_words, given_settings, tool_parser
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.terminal import say
from harness.tools.portable.attempt import Attempt, Mark, Outcome
from harness.tools.portable.checked_row import CHECKED_ROW, checked_outcome
from harness.tools.portable.strict import STRICT, WARNINGS, text_faults
from harness.tools.portable.table import Table
from harness.tools.portable.toolchains import JUDGES, Toolchain

USAGE = "judge-portable FILE ... [options]"
DESCRIPTION = """\
Will a real judge accept this C++ file? For each judge, this builds the file
alone with that judge's flags, and runs it on your cases.

A row says ok, FAIL, or unsure if something could not be tried on this machine.
The reasons follow the table. The exit status is 1 if any row says FAIL."""
EXAMPLES = {
    "judge-portable a.cpp": "Try a.cpp for every judge.",
    "judge-portable paste.cpp --cases A.cases --judge codeforces": "Try a bundle for one judge.",
}


def parse_options() -> argparse.Namespace:
    parser = tool_parser(USAGE, DESCRIPTION, EXAMPLES)
    add = parser.add_argument
    add("names", nargs="*", metavar="FILE", help="a C++ source file")
    add("--cases", metavar="DIR", help="take the cases from this folder")
    judges = [judge.name.lower() for judge in JUDGES]
    add(
        "--judge",
        type=str.lower,
        choices=judges,
        action="append",
        metavar="JUDGE",
        help=f"try only this judge, and repeat the option for more: {', '.join(judges)}",
    )
    add("--no-skip", action="store_true", help="count an unsure or skipped row as a failure")
    add(
        "--compiler",
        type=command_words,
        metavar="COMMAND",
        help="try this compiler in place of the judges",
    )
    add(
        "--runner",
        type=command_words,
        default=(),
        metavar="COMMAND",
        help="an emulator that runs the programs of --compiler",
    )
    parser.add_rules()
    kit_options(parser).add_argument(
        "--strict",
        action="store_true",
        help="also check the kit's style rules, and build with more compilers and warnings",
    )
    return parser.parse_intermixed_args()


def chosen_problems(options: argparse.Namespace) -> list[Problem]:
    rule_stack = RuleStack(given_settings(options))
    kit_names = [name for name in options.names if is_problem_name(name)]
    files = [name for name in options.names if name not in kit_names]
    for file in files:
        if source_language((file,)) is not CPP:
            raise UsageError(f"{file}: no such C++ source")
    problems = [source_problem(file, options.cases, rule_stack) for file in files]
    if kit_names or not files:
        problems += kit_problems(kit_names, rule_stack)
    return [
        with_cases_reported(problem, needs_cases=bool(options.cases or kit_names or not files))
        for problem in problems
    ]


def with_cases_reported(problem: Problem, *, needs_cases: bool) -> Problem:
    if needs_cases:
        problem = problem._replace(cases=problem.cases_or_fault())
    found = "none found, so it is only built"
    if problem.cases:
        found = f"{len(problem.cases)} in {problem.folder}"
        found += f" ({problem.rules})"
    say(f"cases for {problem.program[0]}: {found}", problem.notes)
    return problem


def chosen_toolchains(options: argparse.Namespace) -> list[Toolchain]:
    if options.compiler:
        command = shlex.join(options.compiler)
        if options.strict:
            command += " " + WARNINGS
        return [Toolchain("given", command, package="it", runner=options.runner, slow=True)]
    judges = [judge for judge in JUDGES if not options.judge or judge.name.lower() in options.judge]
    return [*judges, *STRICT] if options.strict else judges


def text_outcome(problem: Problem) -> Outcome:
    faults = text_faults(read_file(problem.program[0]))
    return Outcome(Mark.FAIL if faults else Mark.OK, faults[:10])


def main(launchers: Launchers) -> int:
    options = parse_options()
    problems = chosen_problems(options)
    toolchains = chosen_toolchains(options)
    table = Table([problem.name for problem in problems])
    if options.strict:
        table.add("text", [text_outcome(problem) for problem in problems])
    with Runner(launchers) as runner:
        judge = Judge(runner)
        for problem in problems:
            judge.prepare(problem.rules)

        def row(toolchain: Toolchain | None) -> list[Outcome]:
            if toolchain is None:
                return [checked_outcome(judge, problem) for problem in problems]
            return [Attempt(judge, problem, toolchain).outcome() for problem in problems]

        with runner.workers.map(row, [*toolchains, None]) as rows:
            for toolchain in toolchains:
                table.add(toolchain.name, next(rows), toolchain.package)
            table.add(CHECKED_ROW, next(rows))
    table.finish()
    nothing_was_built = table.marks[Mark.SKIPPED] == len(toolchains) * len(problems)
    has_gaps = nothing_was_built or (options.no_skip and table.untried > 0)
    return 1 if table.marks[Mark.FAIL] or has_gaps else 0
