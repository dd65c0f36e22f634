"""Running a case of a C or C++ source once more, in a checked build, to find a fault."""

from __future__ import annotations

import signal
from collections.abc import Sequence
from typing import NamedTuple

from harness.building.builder import macro_for
from harness.building.checked import Checks, build_checked
from harness.building.messages import Location
from harness.errors import UsageError
from harness.judging.cause import (
    ABORTED,
    LARGE_LOCAL,
    STACK_OVERFLOW,
    STOPPED_HERE,
    calls_in_report,
    reason_in,
)
from harness.judging.judge import Judge
from harness.judging.verdicts import NO_SANITIZERS, verdict_for_stop
from harness.model import Case, Program, Result, Run, Verdict
from harness.rules import Rules, Words
from harness.terminal import progress

LIMITS = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
MIN_SECONDS = 1.0  # A checked run is slow to start.
SLOWER, LARGER = 4, 1.25  # The fast build's time and memory, beside those of the real build.
MAX_STACK_MB = 256  # To fill a larger stack would only take longer.


class Finding(NamedTuple):
    reason: str = ""  # Empty if no fault was found.
    calls: Sequence[Location] = ()
    report: bytes = b""
    has_finished: bool = True


def ran_out_of_stack(run: Run | None, case: Case) -> bool:
    """Whether a run that broke the memory limit did so with its stack."""
    if run is None:
        return False
    return run.status == -signal.SIGSEGV or run.stack_megabytes > case.rules.memory_limit / 2


def with_limits(
    program: Program, case: Case, real: Result, checks: Checks
) -> tuple[Program, Rules]:
    """A checked run should break the limit that the real run broke, and no other."""
    rules = case.rules.for_sanitizers()
    seconds = max(case.rules.time_limit, MIN_SECONDS)
    if not checks.is_fast:  # With the real stack, a local array that is too large shows.
        program = program._replace(stack_bytes=case.rules.stack_bytes)
    elif real.verdict is not Verdict.TLE:
        real_seconds = real.run.seconds if real.run else case.rules.time_limit
        seconds = max(seconds, SLOWER * real_seconds)
    if real.verdict is Verdict.MLE and ran_out_of_stack(real.run, case):
        program = program._replace(stack_bytes=min(case.rules.stack_bytes, MAX_STACK_MB << 20))
    elif real.verdict is Verdict.MLE:
        environment = dict(program.environment or {})
        environment["ASAN_OPTIONS"] += ":quarantine_size_mb=1"  # Freed memory must not count.
        program = program._replace(environment=environment, stack_bytes=rules.stack_bytes)
        rules = rules._replace(memory_limit=LARGER * case.rules.memory_limit)
    return program, rules._replace(time_limit=seconds)


def finding_in(run: Run, files: Sequence[str], case: Case, real: Result, checks: Checks) -> Finding:
    """What a checked run says about the real result. Its own slowness and size are no cause."""
    reason = reason_in(run.errors)
    calls = calls_in_report(run.errors, files)
    is_true = True
    if run.stop_reason and reason in (ABORTED, ""):
        reason = STOPPED_HERE
        is_true = bool(calls) and verdict_for_stop(run.stop_reason) is real.verdict
        if real.verdict is Verdict.MLE and ran_out_of_stack(run, case):
            is_true = is_true and ran_out_of_stack(real.run, case)
    elif reason in (STACK_OVERFLOW, LARGE_LOCAL) and real.verdict is Verdict.MLE:
        is_true = ran_out_of_stack(real.run, case)
    elif reason in (STACK_OVERFLOW, LARGE_LOCAL):  # The fast build has a far larger stack.
        is_true = real.verdict is Verdict.RE and (checks.is_fast or reason == LARGE_LOCAL)
    return Finding(reason, calls, run.errors) if is_true else Finding(has_finished=False)


class CheckedRuns:
    """Its methods raise UsageError if there can be no checked run."""

    def __init__(self, judge: Judge, words: Words, *, local: bool = False) -> None:
        self.judge = judge
        self.words = words  # The source and its arguments.
        self.macro = macro_for(local)
        self.programs: dict[Checks, Program] = {}
        self.needs_fast_build = False

    def run(self, case: Case, real: Result, checks: Checks) -> Finding:
        progress(f"looking for a fault, with a checked run of {case.name}")
        if checks not in self.programs:
            self.programs[checks] = build_checked(
                self.judge.builder, self.words, self.macro, checks
            )
        program, rules = with_limits(self.programs[checks], case, real, checks)
        result = self.judge.judge(program, case._replace(rules=rules, is_unchecked=True))
        if result.run is None or NO_SANITIZERS in result.details:
            raise UsageError(result.details[0])
        return finding_in(result.run, program.users_files, case, real, checks)

    def examine(self, case: Case, real: Result) -> Finding:
        """The build that finds the most is tried first, unless it is known to be too slow."""
        if not self.needs_fast_build and real.verdict not in LIMITS:
            finding = self.run(case, real, Checks(is_fast=False))
            if finding.has_finished:
                return finding
        self.needs_fast_build = True
        return self.run(case, real, Checks(is_fast=True, traps_output=real.verdict is Verdict.OLE))
