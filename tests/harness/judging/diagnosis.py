"""The likely cause of a failure in C or C++: which cases get a checked run, and the report."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence

from harness.errors import UsageError
from harness.files import stamp
from harness.judging.cause import STOPPED_HERE, cause_lines
from harness.judging.checked_runs import LIMITS, CheckedRuns, Finding
from harness.judging.judge import Judge
from harness.judging.report import ReportRow
from harness.model import Verdict
from harness.rules import Words
from harness.terminal import say, whole_block

HAS_A_CAUSE = (Verdict.WA, Verdict.RE, *LIMITS)


def input_size(row: ReportRow) -> int:
    _, size, _ = stamp(row.case.input) or (0, 0, 0)
    return size


def title_for(
    finding: Finding, failure: ReportRow, rows: Sequence[ReportRow], runs: CheckedRuns
) -> str:
    """A fault that a passing case has too is often not the cause, so one such case is tried."""
    name = failure.case.name
    passes = [row for row in rows if row.result.passed]
    if passes and finding.calls and finding.reason != STOPPED_HERE:
        _, case, result = min(passes, key=lambda row: abs(input_size(row) - input_size(failure)))
        if runs.examine(case, result).calls[:1] == finding.calls[:1]:
            doubt = f"{case.name} has it too and passes, so it may not be the cause"
            return f"a fault, from a checked run of {name}; {doubt}:"
    return f"likely cause, from a checked run of {name}:"


def say_cause(runs: CheckedRuns, rows: Sequence[ReportRow]) -> None:
    """Examine the smallest failure, and if that shows nothing, the largest."""
    failures = sorted((row for row in rows if row.result.verdict in HAS_A_CAUSE), key=input_size)
    del failures[1:-1]
    without_cause = []
    for failure in failures:
        finding = runs.examine(failure.case, failure.result)
        if finding.reason:
            lines = cause_lines(finding.reason, finding.calls, runs.words[0])
            if runs.judge.show:
                lines += whole_block("the whole report", finding.report)
            say(title_for(finding, failure, rows, runs), lines)
            return
        ending = "found no cause" if finding.has_finished else "did not finish"
        without_cause.append(f"a checked run of {failure.case.name} {ending}")
    for line in without_cause:
        say(line)


def diagnose(judge: Judge, words: Words, rows: Sequence[ReportRow], options: Namespace) -> None:
    """`words` are the solution's source and its arguments, or a command."""
    has_crash = any(row.result.verdict is Verdict.RE for row in rows)
    if words[0] not in judge.builder.native or (options.sanitize and has_crash):
        return  # Under --sanitize, a crash came with its cause.
    try:
        say_cause(CheckedRuns(judge, words, local=options.local), rows)
    except (UsageError, OSError) as error:
        say(f"no checked run: {error}")
