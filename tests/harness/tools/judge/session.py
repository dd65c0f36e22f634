"""One round of judge.py: build everything, judge each program in turn, and sum up."""

from __future__ import annotations

import argparse
import os
import shlex
import sys
from collections.abc import Sequence
from functools import partial
from typing import Callable

from harness.errors import BuildError, UsageError
from harness.finding.problem import Problem
from harness.judging.judge import Judge
from harness.judging.report import (
    ReportRow,
    is_success,
    say_case,
    say_subfolders,
    say_tally,
    tally,
    total_score,
)
from harness.model import Case, Program, Result, Verdict
from harness.rerun import rerun_command
from harness.rules import Rules, Words
from harness.running.runner import Runner
from harness.terminal import listed, progress, say, shell_line, whole_block
from harness.tools.judge.arguments import Task, chosen_problems, require_language, same_call


def bundle_advice(source: str, headers: Sequence[str]) -> str:
    call = shell_line(["judge-bundle", source])
    advice = f"submit the output of `{call}`"
    return f"{source} needs {listed(headers)}, which a judge does not have: {advice}"


class Session:
    def __init__(self, runner: Runner, options: argparse.Namespace, tasks: Sequence[Task]) -> None:
        self.judge = Judge(runner, show=options.show)
        self.workers = runner.workers
        self.options = options
        self.tasks = tasks
        self.programs: dict[str, Program] = {}  # By the name of the problem,
        self.build_failures: dict[str, Result] = {}  # and the verdicts of those that have none.
        self.is_built = False

    def run(self) -> int:
        """Returns the exit status."""
        self.check_report_paths()
        self.build_all()
        reports = []
        for task in self.tasks:
            report = self.judge_task(task)
            reports.append(report)
            if self.options.fail_fast and any(row.result.failed for row in report):
                break
        if len(self.tasks) > 1:
            for report in reports:
                say_tally(report[0].problem, report)
        rows = [row for report in reports for row in report]
        if not rows:
            names = [case.name for it in chosen_problems(self.options) for case in it.cases]
            say(f"no case matches --only {self.options.only}; the cases are {listed(names)}")
        elif all(row.result.verdict is Verdict.NC for row in rows):
            say("nothing was checked, because no case has an answer")
        if len(self.tasks) == 1 and total_score(rows):
            say(f"total {total_score(rows)}")
        try:
            self.diagnose(rows)
        finally:  # Ctrl-C ends only the search for the cause.
            say(tally(rows))
            self.export(rows)
        return 0 if rows and all(map(is_success, reports)) else 1

    def diagnose(self, rows: Sequence[ReportRow]) -> None:
        has_failed = any(row.result.failed for row in rows)
        if has_failed and len(self.tasks) == 1 and not self.options.no_diagnose:
            from harness.judging.diagnosis import diagnose  # A pass does not pay to import it.

            sys.stdout.flush()
            diagnose(self.judge, self.tasks[0].problem.program, rows, self.options)

    def build_all(self) -> None:
        progress("building")
        helpers = {words for task in self.tasks for words in task.helpers()}
        builds: list[Callable[[], None]] = []
        builds += [partial(self.build_solution, task.problem) for task in self.tasks]
        builds += [partial(self.build_helper, words) for words in sorted(helpers)]
        with self.workers.map(lambda build: build(), builds) as done:
            list(done)
        self.is_built = True

    def build_helper(self, words: Words) -> None:
        try:
            self.judge.helper(words)
        except BuildError as error:  # The compiler's words stand here, and not under each case.
            say(f"{error}:", error.details)

    def build_solution(self, problem: Problem) -> None:
        try:
            self.programs[problem.name] = self.program_of(problem)
        except BuildError as error:
            details = self.compiler_lines(error.details, error.output)
            self.build_failures[problem.name] = Result(Verdict.CE, details)
        except UsageError as error:  # One of several sources must not keep the rest from a verdict.
            if len(self.tasks) == 1 or self.options.sanitize:
                raise
            self.build_failures[problem.name] = Result(Verdict.JE, [str(error)])

    def compiler_lines(self, summary: Sequence[str], output: bytes) -> Sequence[str]:
        if self.options.show and output:
            return whole_block("the compiler said", output)
        return summary

    def program_of(self, problem: Problem) -> Program:
        builder, options = self.judge.builder, self.options
        if problem.is_command:
            return builder.command(problem.program)
        source = problem.program[0]
        require_language(source)
        if not os.path.exists(source):
            raise BuildError(source, [f"{source} does not exist"])
        return builder.solution(problem.program, local=options.local, sanitize=options.sanitize)

    def judge_task(self, task: Task) -> list[ReportRow]:
        problem = task.problem
        failure = self.build_failures.get(problem.name)
        if failure:
            say(problem.program[0], failure.details, failure.verdict)
            return [ReportRow(problem.name, case, failure) for case in task.cases]
        return self.judge_cases(problem, self.programs[problem.name], task.cases)

    def judge_cases(
        self, problem: Problem, program: Program, cases: Sequence[Case]
    ) -> list[ReportRow]:
        rows: list[ReportRow] = []
        call = same_call(problem, self.options)
        rules = self.rules_for(cases[0])
        warnings = self.compiler_lines(program.warnings, program.compiler_output)
        say(f"{shlex.join(problem.program)} on {problem.folder}: {rules}", warnings)
        for note in problem.notes:
            say(note)
        if program.custom_headers and not self.options.local:  # What is pasted has no LOCAL.
            say(bundle_advice(problem.program[0], program.custom_headers))
        for case in cases:  # In order, so that each control run gets the first case.
            self.judge.control_for(case)
        with self.workers.map(partial(self.judge_case, program), cases) as results:
            for case, result in zip(cases, results):
                if self.rules_for(case) != rules:
                    rules = self.rules_for(case)
                    say(f"from {case.name}: {rules}")
                again = rerun_command(call, case.name) if result.failed else ""
                title = problem.prefix + case.name
                say_case(title, case, result, show=self.options.show, again=again)
                rows.append(ReportRow(problem.name, case, result.without_texts()))
                progress(f"{problem.name}: {len(rows)} of {len(cases)}")
                if self.options.fail_fast and result.failed:
                    return rows
        say_subfolders(rows)
        return rows

    def rules_for(self, case: Case) -> Rules:
        return case.rules.for_sanitizers() if self.options.sanitize else case.rules

    def judge_case(self, program: Program, case: Case) -> Result:
        """Results pile up behind a slow case, so they keep a pass's output only to show it."""
        result = self.judge.judge(program, case._replace(rules=self.rules_for(case)))
        if result.run and result.passed and not self.options.show:
            return result._replace(run=result.run._replace(output=b""))
        return result

    def dependencies(self, task: Task) -> set[str]:
        """Every path on which the task's programs depend. A build may add their headers."""
        builder = self.judge.builder
        is_alone = not task.problem.is_command and not self.options.local
        paths = builder.dependencies(task.problem.program, is_alone=is_alone)
        for words in task.helpers():
            paths |= builder.dependencies(words, is_alone=False)
        return paths

    def check_report_paths(self) -> None:
        json, junit = self.options.json, self.options.junit
        if not json and not junit:
            return
        from harness.judging.exports import require_free  # Slow to import.

        if json and junit and os.path.realpath(json) == os.path.realpath(junit):
            raise UsageError("--json and --junit name the same file")
        in_use: list[str] = []
        for problem, _ in self.tasks:
            in_use += problem.program
            in_use += [path for case in problem.cases for path, _ in case.stamps]
        for option, path in (("--json", json), ("--junit", junit)):
            if path:
                require_free(option, path, in_use)

    def export(self, rows: Sequence[ReportRow]) -> None:
        if not self.options.json and not self.options.junit:
            return
        from harness.judging.exports import write_json, write_junit  # Slow to import.

        if self.options.json:
            write_json(self.options.json, rows)
        if self.options.junit:
            write_junit(self.options.junit, rows)
