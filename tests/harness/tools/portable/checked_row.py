"""The row of the checked build: a fault that passes here may fail on a judge."""

from __future__ import annotations

from harness.errors import UsageError
from harness.finding.problem import Problem
from harness.judging.cause import cause_lines
from harness.judging.checked_runs import CheckedRuns
from harness.judging.judge import Judge
from harness.model import Result, Verdict
from harness.tools.portable.attempt import NO_CASES, Mark, Outcome

CHECKED_ROW = "checked build"


def checked_outcome(judge: Judge, problem: Problem) -> Outcome:
    """The judges' rows give the verdicts, so this one never fails."""
    if not problem.cases:
        return Outcome(Mark.UNSURE, [NO_CASES])
    runs = CheckedRuns(judge, problem.program)
    outcome = Outcome(Mark.OK)
    for case in problem.cases:
        try:
            finding = runs.examine(case, Result(Verdict.AC))
        except UsageError as error:
            return Outcome(Mark.UNSURE, [f"not tried: {error}"])
        if finding.reason:
            lines = cause_lines(finding.reason, finding.calls, problem.program[0])
            return Outcome(Mark.UNSURE, [f"a fault on {case.name}:", *lines])
        if not finding.has_finished:
            outcome = Outcome(Mark.UNSURE, [f"a checked run of {case.name} did not finish"])
    return outcome
