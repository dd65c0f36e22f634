"""The likely cause of a failure in C or C++: which cases get a checked run, and the report."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from typing import NamedTuple

from harness.errors import UsageError
from harness.files import stamp
from harness.judging.cause import STOPPED_HERE, cause_lines
from harness.judging.checked_runs import LIMITS, CheckedRuns, Finding
from harness.judging.judge import Judge
from harness.model import Case, Result, Verdict
from harness.rules import Words
from harness.terminal import say, whole_block

HAS_A_CAUSE = (Verdict.WA, Verdict.RE, *LIMITS)


class JudgedCase(NamedTuple):
    case: Case
    result: Result

    def input_size(self) -> int:
        _, size, _ = stamp(self.case.input) or (0, 0, 0)
        return size


def title_for(
    finding: Finding, failure: JudgedCase, judged: Sequence[JudgedCase], runs: CheckedRuns
) -> str:
    """A fault that a passing case has too is often not the cause, so one such case is tried."""
    name = failure.case.name
    passes = [other for other in judged if other.result.passed]
    if passes and finding.calls and finding.reason != STOPPED_HERE:
        size = failure.input_size()
        nearest = min(passes, key=lambda other: abs(other.input_size() - size))
        if runs.examine(*nearest).calls[:1] == finding.calls[:1]:
            doubt = f"{nearest.case.name} has it too and passes, so it may not be the cause"
            return f"a fault, from a checked run of {name}; {doubt}:"
    return f"likely cause, from a checked run of {name}:"


def say_cause(runs: CheckedRuns, judged: Sequence[JudgedCase]) -> None:
    """Examine the smallest failure, and if that shows nothing, the largest."""
    failures = [each for each in judged if each.result.verdict in HAS_A_CAUSE]
    failures.sort(key=JudgedCase.input_size)
    del failures[1:-1]
    sys.stdout.flush()
    without_cause = []
    try:
        for failure in failures:
            finding = runs.examine(*failure)
            if finding.reason:
                lines = cause_lines(finding.reason, finding.calls, runs.words[0])
                lines += whole_block("the whole report", finding.report) if runs.judge.show else []
                say(title_for(finding, failure, judged, runs), lines)
                return
            ending = "found no cause" if finding.has_finished else "did not finish"
            without_cause.append(f"a checked run of {failure.case.name} {ending}")
    except (UsageError, OSError) as error:
        without_cause.append(f"no checked run: {error}")
    for line in without_cause:
        say(line)


def diagnose(
    judge: Judge, words: Words, results: Sequence[tuple[Case, Result]], options: argparse.Namespace
) -> None:
    """`words` are the solution's source and its arguments, or a command."""
    has_crash = any(result.verdict is Verdict.RE for _, result in results)
    if words[0] not in judge.builder.native or (options.sanitize and has_crash):
        return  # Under --sanitize, a crash came with its cause.
    runs = CheckedRuns(judge, words, local=options.local)
    say_cause(runs, [JudgedCase(*pair) for pair in results])
