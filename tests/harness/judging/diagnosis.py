"""The likely cause of a failure in C or C++: the case runs once more, in a checked build."""

from __future__ import annotations

import math
import signal
import sys
from collections.abc import Sequence
from typing import NamedTuple

from harness.building.checked import build_checked
from harness.errors import UsageError
from harness.files import MB, stamp
from harness.judging.cause import ABORTED, STACK_OVERFLOW, cause_lines, reason_in
from harness.judging.judge import Judge
from harness.model import Case, Program, Result, Run, Verdict
from harness.rules import Words
from harness.terminal import progress, say, whole_block

HAS_A_CAUSE = (Verdict.WA, Verdict.RE, Verdict.MLE, Verdict.TLE)
STOPPED_HERE = "the program was on this line when it reached the limit"
MIN_SECONDS = 1.0  # For the checked run, which is slow to start.
MAX_STACK_MB = 256  # To fill a larger stack would only take longer.


class FailedCase(NamedTuple):
    case: Case
    result: Result

    @property
    def input_size(self) -> int:
        _, size, _ = stamp(self.case.input) or (0, 0, 0)
        return size

    @property
    def ran_out_of_stack(self) -> bool:
        """Whether the run went over the memory limit, and most of that memory was its stack."""
        run = self.result.run
        if run is None or self.result.verdict is not Verdict.MLE:
            return False
        return (
            run.status == -signal.SIGSEGV or run.stack_megabytes > self.case.rules.memory_limit / 2
        )


def checked_run(judge: Judge, program: Program, failure: FailedCase) -> Run | None:
    """A checked build needs far more stack, so we limit it only if the first run filled it."""
    case = failure.case
    program = program._replace(aborts_at_limit=True)
    if failure.ran_out_of_stack:
        stack_megabytes = min(case.rules.memory_limit, MAX_STACK_MB)
        program = program._replace(stack_bytes=math.ceil(stack_megabytes) * MB)
    rules = case.rules.for_sanitizers()._replace(time_limit=max(case.rules.time_limit, MIN_SECONDS))
    return judge.judge(program, case._replace(rules=rules, is_unchecked=True)).run


def reason_for(verdict: Verdict, run: Run) -> str:
    """What a checked run says about the verdict. Its own slowness and size are no cause."""
    reason = reason_in(run.errors)
    if reason == ABORTED and run.stop_reason:
        return STOPPED_HERE if verdict in (Verdict.TLE, Verdict.MLE) else ""
    if reason == STACK_OVERFLOW and verdict not in (Verdict.MLE, Verdict.RE):
        return ""
    return reason


def say_cause(
    judge: Judge,
    words: Words,
    program: Program,
    failures: Sequence[FailedCase],
    *,
    show: bool = False,
) -> None:
    """Report on the smallest failure of a program. `words` are its source and its arguments."""
    failures = [failure for failure in failures if failure.result.verdict in HAS_A_CAUSE]
    if not failures or not program.users_files:
        return
    failure = min(failures, key=lambda failure: failure.input_size)
    name, verdict = failure.case.name, failure.result.verdict
    if program.is_sanitized and failure.result.run and reason_in(failure.result.run.errors):
        return  # The verdict came with its cause.
    sys.stdout.flush()
    progress(f"looking for the cause, with a checked run of {name}")
    try:
        checked = build_checked(judge.builder, words, is_slow=verdict is Verdict.TLE)
    except (UsageError, OSError) as error:
        say(f"no checked run: {error}")
        return
    run = checked_run(judge, checked, failure)
    reason = reason_for(verdict, run) if run else ""
    if run is None or not reason:
        say(f"a checked run of {name} found no cause")
        return
    lines = cause_lines(reason, run.errors, checked.users_files)
    if show:
        lines += whole_block("the whole report", run.errors)
    say(f"likely cause, from a checked run of {name}:", lines)
