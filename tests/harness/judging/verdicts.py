"""The verdicts that do not depend on the output, such as RE and TLE, with their details."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence

from harness.building.languages import CRASH
from harness.building.lone_copy import missing_neighbour_hint
from harness.files import names_in
from harness.judging.cause import (
    CANNOT_START,
    STOPPED_HERE,
    calls_in_dump,
    calls_in_report,
    cause_lines,
    reason_in,
)
from harness.model import Case, Program, Result, Run, StopReason, Verdict
from harness.rules import STANDARD_STREAM, Rules
from harness.terminal import MESSAGE_LINES, block, message_block, printable, whole_block

REFUSAL_STATUS = 2
TRANSCRIPT_LINES, TRANSCRIPT_PIECES = 12, 200  # A line may arrive in several pieces.
NO_SANITIZERS = "the sanitizers cannot start here: they need a huge address space; see ulimit -v"
FULL_JAVA_HEAP = b"java.lang.OutOfMemoryError: Java heap"


def verdict_for_stop(stop_reason: StopReason) -> Verdict:
    if stop_reason is StopReason.MEMORY:
        return Verdict.MLE
    if stop_reason is StopReason.OUTPUT:
        return Verdict.OLE
    return Verdict.TLE


def failure_of(run: Run, case: Case) -> Result | None:
    """The verdict of a run that ended badly, whatever it printed."""
    if run.stop_reason:
        return Result(verdict_for_stop(run.stop_reason), [run.exit_text])
    may_refuse = case.refusal is not None
    refused = may_refuse and run.status == REFUSAL_STATUS
    if run.status != 0 and not refused:
        return Result(Verdict.RE, [run.exit_text])
    if may_refuse and not (refused and run.has_expected_error):
        wanted = f"a refusal (exit status 2) with '{printable(case.refusal or b'')}'"
        came = "one without that text" if refused else "exit status 0"
        return Result(Verdict.WA, [f"expected {wanted}, got {came}"])
    return None


def full_heap(run: Run) -> Result | None:
    """A full Java heap ends only the thread that met it, so the exit status may be 0."""
    if FULL_JAVA_HEAP in run.errors and not run.stop_reason:
        return Result(Verdict.MLE, ["Java's heap is full"])
    return None


def with_dumped_calls(result: Result, run: Run, program: Program) -> Result:
    """A failure with standard error. The calls that were dumped there become the user's lines."""
    dump = program.call_dump
    start = re.search(dump.start, run.errors) if dump and dump.start and run.stop_reason else None
    if dump is None or start is None:
        return result.with_details(error_lines(run.errors))
    calls = calls_in_dump(run.errors[start.end() :], dump, program.users_files)
    lines = cause_lines(STOPPED_HERE, calls, program.users_files[0]) if calls else []
    return result.with_details([*lines, *error_lines(run.errors[: start.start()])])


def with_cause(result: Result, run: Run, program: Program) -> Result:
    """A failure, with what standard error says about it."""
    if program.is_sanitized and re.search(CANNOT_START, run.errors):
        return Result(Verdict.JE, [NO_SANITIZERS], run)
    reason = reason_in(run.errors) if program.is_sanitized else ""
    if reason:
        calls = calls_in_report(run.errors, program.users_files)
        return result.with_details(cause_lines(reason, calls, program.users_files[0]))
    result = with_dumped_calls(result, run, program)
    if program.copy and program.copy.is_alone:
        return result.with_details(missing_neighbour_hint(run.errors, program.copy.source))
    return result


def without_answer(run: Run, case: Case, failure: Result | None) -> Result:
    """A case that has no expected file cannot pass, but its output is worth showing."""
    missing = f"no expected output: add its file, such as {case.name}.out"
    result = failure or Result(Verdict.JE, [missing])
    shown = block("output", run.output, 100) or ["the program printed nothing"]
    return result.with_details(shown)._replace(run=run)


def silence_hint(folder: str, rules: Rules) -> list[str]:
    """Why a program that ran in a folder of its own may have given no output."""
    left = [name for name in names_in(folder) if name not in rules.files]
    but = f", but left {', '.join(left[:3])}" if left else ""
    if rules.files and rules.files[1] != STANDARD_STREAM:
        return [f"the program wrote nothing to {rules.files[1]}{but}"]
    if left:
        return [f"the program printed nothing{but}; for named files, give --files IN OUT"]
    return []


def error_lines(errors: bytes) -> list[str]:
    """Standard error, without the lines above a crash that would push its report out of sight."""
    crash = re.search(CRASH, errors)
    if crash and errors.count(b"\n", 0, crash.start()) >= MESSAGE_LINES:
        errors = b"...\n" + errors[crash.start() :]
    return message_block("standard error", errors)


def transcript(record: Sequence[tuple[str, bytes]], *, whole: bool) -> list[str]:
    """An exchange, or only its end."""
    lines = []
    shown = record if whole else record[-TRANSCRIPT_PIECES:]
    for speaker, pieces in itertools.groupby(shown, lambda piece: piece[0]):
        label = f"{speaker}:".ljust(10).encode()
        speech = b"".join(text for _, text in pieces).removesuffix(b"\n")
        lines += [label + line for line in speech.split(b"\n")]
    if not lines:
        return ["nothing was exchanged"]
    if whole:
        return whole_block("the exchange", b"\n".join(lines))
    return block("the exchange", b"\n".join(lines), 0, last=TRANSCRIPT_LINES)
