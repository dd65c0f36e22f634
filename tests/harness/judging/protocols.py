"""How checkers and interactors are called, and what verdicts their exit statuses mean."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from typing import Callable, NamedTuple

from harness.building.languages import CRASH
from harness.judging.scores import (
    KATTIS_ACCEPTS,
    Score,
    cms_score,
    feedback_file,
    kattis_score,
    number_in,
    partial_marks,
    testlib_score,
)
from harness.model import Result, Run, Verdict
from harness.rules import Rules
from harness.terminal import message_block


class Protocol(NamedTuple):
    """How a family of judges calls a checker and an interactor."""

    checker: str  # The arguments of a checker,
    interactor: str  # and those of an interactor.
    accepts: int
    rejects: Collection[int]  # Any other exit status is the helper's own failure.
    how_to_reject: str
    # From the run and the feedback folder. It raises ValueError if the score cannot be read.
    read_score: Callable[[Run, str], Score | None]
    has_output_on_stdin: bool = False  # Whether a checker reads the solution's output there.
    gets_package_flags: bool = False
    interactor_writes_output: bool = False  # Whether it may write a file for a checker to judge.
    may_be_cms: bool = False  # Whether a CMS checker, if it is called this way, seems to accept.


# Testlib exits with 3 when it has failed itself, and a shell with 126 or more.
TESTLIB_REJECTS = frozenset(range(1, 126)) - {3, KATTIS_ACCEPTS}
PROTOCOLS = {
    "testlib": Protocol(
        "input output answer",
        "input output answer",
        0,
        TESTLIB_REJECTS,
        "exit with status 1",
        testlib_score,
        interactor_writes_output=True,
        may_be_cms=True,
    ),
    "kattis": Protocol(
        "input answer feedback",
        "input answer feedback",
        KATTIS_ACCEPTS,
        [43],
        "exit with status 43",
        kattis_score,
        has_output_on_stdin=True,
        gets_package_flags=True,
    ),
    "cms": Protocol("input answer output", "", 0, [], "print the score 0", cms_score),
}


def has_crashed(run: Run) -> bool:
    """In most languages, a crash has the exit status of a rejection."""
    return run.status < 0 or (run.status != 0 and bool(re.search(CRASH, run.errors)))


def has_failed(run: Run, protocol: Protocol) -> bool:
    """Whether a helper ended without a verdict."""
    if run.stop_reason:
        return True
    if run.status == protocol.accepts:
        return False
    return run.status not in protocol.rejects or has_crashed(run)


def scored_verdict(role: str, score: Score, rules: Rules) -> Result:
    full = score.full or rules.full_score
    gives = f"the {role} gives a score of {score.points:g}"
    if full is None:
        advice = "give the highest possible score with --full-score X"
        return Result(Verdict.JE, [f"{gives}: {advice}"], score=score.points)
    if score.points < full:
        return Result(Verdict.WA, [f"{gives}, of {full:g}"], score=score.points)
    return Result(Verdict.AC, score=score.points)


def status_verdict(role: str, run: Run, protocol: Protocol) -> Result:
    """The verdict of a helper that gives no score."""
    if run.status != protocol.accepts:
        return Result(Verdict.WA, [f"the {role} rejects the output"])
    printed = number_in(run.output)
    if protocol.may_be_cms and printed is not None and printed < 1:
        hint = "a CMS checker needs --protocol cms"
        return Result(Verdict.WA, [f"the {role} gives a score of {printed:g}; {hint}"])
    return Result(Verdict.AC)


def verdict_without_message(role: str, run: Run, rules: Rules, feedback: str) -> Result:
    protocol = PROTOCOLS[rules.protocol]
    partial = partial_marks(run)
    if partial and not run.stop_reason and not has_crashed(run):
        points = float(partial[1]) if partial[1] else None
        return Result(Verdict.WA, [f"the {role} gives partial marks"], score=points)
    if has_failed(run, protocol):
        hint = "; it may need --protocol kattis" if run.status == KATTIS_ACCEPTS else ""
        return Result(Verdict.JE, [f"fix the {role}: {run.exit_text}{hint}"])
    if os.path.exists(f"{feedback}/nextpass.in"):
        return Result(Verdict.JE, ["the problem has several passes, which this judge does not run"])
    try:
        score = protocol.read_score(run, feedback)
    except ValueError as error:
        return Result(Verdict.JE, [f"fix the {role}: {error}"])
    if score:
        return scored_verdict(role, score, rules)
    return status_verdict(role, run, protocol)


def helper_verdict(role: str, run: Run, rules: Rules, feedback: str) -> Result:
    """The verdict of a checker or an interactor, with the helper's own words."""
    result = verdict_without_message(role, run, rules, feedback)
    said = run.output + run.errors
    said += feedback_file(feedback, "judgemessage.txt") or b""
    said += feedback_file(feedback, "judgeerror.txt") or b""
    return result.with_details(message_block(role, said))
