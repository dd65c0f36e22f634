"""A local judge: build a program, run it on its cases, and compare its output.

`judge.py a.cpp` looks for cases near the source. A case is CASE.in with CASE.ans or CASE.out, or a
pair in another judge's layout. A judge.options file sets limits and the comparison for its folder
and those below. The exit status is 0 if every case passed, 1 if any failed or there were none,
and 2 for a wrong call.
"""

from __future__ import annotations

import argparse
import collections
import fnmatch
import os
import shlex
import time
from collections.abc import Sequence
from typing import NoReturn

from harness.building.languages import LANGUAGES, language_of
from harness.errors import UsageError
from harness.files import as_operand, is_newer, stamp
from harness.finding.layouts import NO_CASES
from harness.finding.places import Problem, kit_problems, source_problem
from harness.judging.report import Entry, say_result, say_tally, tally, write_json, write_junit
from harness.judging.verdicts import Judge
from harness.model import Case, Program, Result, Verdict
from harness.options import Parser, command_words, given_settings
from harness.rules import Words
from harness.terminal import complain, progress, say


def parse_options() -> argparse.Namespace:
    usage = "judge.py FILE ... | --run COMMAND | [NAME ...]  [--cases DIR] [options]"
    parser = Parser(usage=usage, description=__doc__)
    add = parser.add_argument
    languages = ", ".join(language.name for language in LANGUAGES)
    add("names", nargs="*", metavar="FILE", help=f"a source ({languages}), or a kit problem's NAME")
    add("--cases", metavar="DIR", help="the folder of cases (default: look in the usual places)")
    add("--run", type=command_words, metavar="COMMAND", help="judge this command, in this folder")
    add("--only", metavar="GLOB", help="judge only the cases with a matching name")
    add("--show", action="store_true", help="print every case's output and standard error")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--watch", action="store_true", help="judge again whenever a verdict could change")
    add("--json", metavar="FILE", help="write the results as JSON")
    add("--junit", metavar="FILE", help="write the results as JUnit XML")
    parser.add_building()
    parser.add_rules()
    return parser.parse_intermixed_args()


def chosen_problems(options: argparse.Namespace) -> list[Problem]:
    names, given = list(dict.fromkeys(options.names)), given_settings(options)
    if options.run:
        if names:
            raise UsageError("give sources or --run COMMAND, not both")
        problem = source_problem("", options.cases, given)
        call = (*problem.call[:-1], "--run", shlex.join(options.run))
        return [problem._replace(name=shlex.join(options.run), program=options.run, call=call)]
    if options.cases is None and not any(language_of(it) or "/" in it or stamp(it) for it in names):
        return kit_problems(names, options.built)
    if not names:
        raise UsageError("--cases needs a source or --run COMMAND")
    for name in names:
        if not os.path.exists(name):
            raise UsageError(f"{name}: no such file")
    problems = [source_problem(as_operand(name), options.cases, given) for name in names]
    return [it._replace(name=it.program[0]) for it in problems] if len(names) > 1 else problems


def chosen_cases(problem: Problem, options: argparse.Namespace) -> list[Case]:
    pattern = "*" if options.only is None else options.only
    return [
        case._replace(rules=case.rules.lifted()) if options.sanitize else case
        for case in problem.cases(given_settings(options))
        if case.name == NO_CASES or fnmatch.fnmatchcase(case.name, pattern)
    ]


def chosen_program(judge: Judge, problem: Problem, options: argparse.Namespace) -> Program:
    [first, *_] = words = problem.program
    if options.run:
        if options.sanitize or options.local:
            raise UsageError("--sanitize and --local need a source to build, not --run")
        return judge.command(words)
    if not language_of(first) and not (options.built and problem.label):
        raise UsageError(f"{first} is in no language that is known here; use --run COMMAND")
    if problem.label and not os.path.exists(first):
        return Program((), warnings=[f"{first} does not exist"])
    return judge.solution(words, options)


def judge_problem(
    judge: Judge,
    problem: Problem,
    program: Program | Result,
    cases: Sequence[Case],
    options: argparse.Namespace,
) -> list[Entry]:
    """Judge and report one program. One that could not be built comes as its verdict."""
    if isinstance(program, Result):
        say(problem.program[0], program.details, program.verdict)
        return [Entry(problem.name, case.name, program) for case in cases]
    entries: list[Entry] = []
    rules = cases[0].rules
    say(f"{shlex.join(problem.program)} on {problem.folder}: {rules}", program.warnings)
    with judge.judge_all(program, cases) as results:
        for case, result in zip(cases, results):
            if case.rules != rules:
                say(f"from {case.name}: {(rules := case.rules)}")
            say_result(problem, case, result, options)
            entries.append(Entry(problem.name, case.name, result))
            progress(f"{problem.name}: {len(entries)} of {len(cases)}")
            if options.fail_fast and result.verdict is not Verdict.AC:
                return entries
    folders = collections.defaultdict(list)
    for entry in entries:
        folders[os.path.dirname(entry.name)].append(entry)
    for folder in folders if len(folders) > 1 else ():
        say_tally((folder or ".") + "/", folders[folder])
    return entries


def judge_once(judge: Judge, options: argparse.Namespace) -> int:
    work = [(problem, chosen_cases(problem, options)) for problem in chosen_problems(options)]
    work = [(problem, cases) for problem, cases in work if cases]
    tools = {it for _, cases in work for c in cases for it in (c.rules.checker, c.rules.interactor)}

    def prepare(item: Problem | Words) -> Program | Result:
        if not isinstance(item, Problem):
            return judge.tool(item)
        try:
            program = chosen_program(judge, item, options)
        except UsageError as error:  # One of several sources must not keep the rest from a verdict.
            if len(work) == 1 or options.sanitize:
                raise
            return Result(Verdict.JE, [str(error)])
        return program if program.command else Result(Verdict.CE, program.warnings)

    progress("building")
    wanted: list[Problem | Words] = [*(problem for problem, _ in work), *filter(None, tools)]
    with judge.map(prepare, wanted) as built:
        programs = list(built)
    reports = []
    for (problem, cases), program in zip(work, programs):
        reports.append(judge_problem(judge, problem, program, cases, options))
        if options.fail_fast and any(
            entry.result.verdict is not Verdict.AC for entry in reports[-1]
        ):
            break
    for report in reports if len(work) > 1 else ():
        say_tally(report[0].problem, report)
    entries = [entry for report in reports for entry in report]
    if not entries:
        say(f"no case matches --only {options.only}")
    say(tally(entries))
    if options.json:
        write_json(options.json, entries)
    if options.junit:
        write_junit(options.junit, entries)
    return 0 if entries and all(entry.result.verdict is Verdict.AC for entry in entries) else 1


def watch(options: argparse.Namespace) -> NoReturn:
    def cases_now() -> object:
        """The cases with their rules and the state of their files, or what is wrong with them."""
        try:
            return [(it, chosen_cases(it, options)) for it in chosen_problems(options)]
        except (UsageError, OSError) as error:
            return str(error)

    chosen_problems(options)  # A wrong call ends here. Later mistakes can be mended as we wait.
    while True:
        began, cases = time.time_ns(), cases_now()
        with Judge(options.jobs) as judge:
            try:
                judge_once(judge, options)
            except (UsageError, OSError) as error:
                complain(error)
        files = {path: stamp(path) for path in judge.read}
        saved_meanwhile = any(is_newer(stamp(path), began) for path in files)
        print("watching for changes; Ctrl-C stops\n", flush=True)
        time.sleep(0.05)
        while (
            not saved_meanwhile
            and files == {it: stamp(it) for it in files}
            and cases == cases_now()
        ):
            time.sleep(0.1)
        time.sleep(0.03)  # Let an editor finish saving.


def main() -> int:
    options = parse_options()
    if options.watch:
        watch(options)
    with Judge(options.jobs) as judge:
        return judge_once(judge, options)
