"""The lines of a report: one case, and the tallies."""

from __future__ import annotations

import collections
import contextlib
import os
from collections.abc import Sequence
from typing import NamedTuple

from harness.files import CHUNK, read_file
from harness.model import MIN_MB, Case, Result, Run, Verdict
from harness.terminal import block, say, whole_block

SHOWN_LINES = 1000


class ReportRow(NamedTuple):
    """What is kept of a case once its line has been printed."""

    problem: str
    case: Case
    result: Result


def memory_text(megabytes: float | None) -> str:
    return f"{megabytes:.0f} MB" if megabytes else f"under {MIN_MB} MB"


def output_lines(case: Case, result: Result, run: Run, *, show: bool) -> list[str]:
    """What the program printed, if the verdict's own details do not show it."""
    lines = []
    by_checker = result.verdict is Verdict.WA and case.rules.checker and not case.rules.interactor
    if show:
        lines += block("output", run.output, SHOWN_LINES, width=CHUNK)
        errors = whole_block("standard error", run.errors)
        if not set(errors) <= set(result.details):  # A failure may have shown all of it.
            lines += errors
    elif by_checker or result.verdict is Verdict.NC:
        lines += block("output", run.output) or ["the program printed nothing"]
    if by_checker:
        lines += block("the jury's answer", read_file(case.expected or os.devnull, CHUNK))
    return lines


def say_case(title: str, case: Case, result: Result, *, show: bool, again: str) -> None:
    """A case's line. A failure gets its input too, and the call that runs it `again`."""
    run = result.run
    if run is None:
        say(title, result.details, result.verdict)
        return
    line = f"{title}  {run.seconds:.3f} s  {memory_text(run.megabytes)}"
    if result.score is not None:
        line += f"  score {result.score:.10g}"
    if result.verdict is Verdict.NC:
        line += "  (not checked: it has no answer)"
    details = [*result.details, *output_lines(case, result, run, show=show)]
    if result.failed:
        with contextlib.suppress(OSError):
            details += block("input", read_file(case.input, CHUNK))
        details.append(f"again: {again}")
    elif run.errors and not show and case.refusal is None:
        line += "  (wrote to standard error; see --show)"
    say(line, details, result.verdict)


def tally(rows: Sequence[ReportRow]) -> str:
    passed = sum(row.result.passed for row in rows)
    failed = sum(row.result.failed for row in rows)
    return f"{passed} passed, {failed} failed"


def total_score(rows: Sequence[ReportRow]) -> str:
    """Empty if no case has one."""
    scores = [row.result.score for row in rows if row.result.score is not None]
    return f"score {sum(scores):.10g}" if scores else ""


def say_tally(title: str, rows: Sequence[ReportRow]) -> None:
    """A summary line, under the first verdict that is a failure."""
    failures = collections.Counter(row.result.verdict for row in rows if row.result.failed)
    line = f"{title}: {tally(rows)}"
    if failures:
        kinds = ", ".join(f"{count} {verdict.name}" for verdict, count in failures.items())
        line += f" ({kinds})"
    if total_score(rows):
        line += f", {total_score(rows)}"
    without_failure = Verdict.AC if any(row.result.passed for row in rows) else Verdict.NC
    say(line, verdict=next(iter(failures), without_failure))


def is_success(rows: Sequence[ReportRow]) -> bool:
    """Whether some case was checked, and none failed."""
    return any(row.result.passed for row in rows) and not any(row.result.failed for row in rows)


def say_subfolders(rows: Sequence[ReportRow]) -> None:
    folders = collections.defaultdict(list)
    for row in rows:
        folders[os.path.dirname(row.case.name) or "."].append(row)
    if len(folders) > 1:
        for folder, members in folders.items():
            say_tally(folder + "/", members)
