"""How checkers and interactors are called, and what their endings say of a solution."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from typing import NamedTuple

from harness.files import read_file
from harness.judging.scores import (
    Score,
    cms_score,
    kattis_score,
    number_in,
    partial_marks,
    testlib_score,
)
from harness.model import Result, Run, Verdict
from harness.rules import Rules
from harness.terminal import block

MESSAGE_BYTES = 8192  # Of each thing that a helper says, this much is looked at.


class Protocol(NamedTuple):
    """How a family of judges calls a checker and an interactor."""

    checker: str
    interactor: str
    accepts: int
    rejects: Collection[int]  # Any other exit status is the helper's own failure.


# Testlib exits with 3 when it has failed itself, and a shell with 126 or more.
TESTLIB_REJECTS = frozenset(range(1, 126)) - {3, 42}
PROTOCOLS = {
    "testlib": Protocol("input output answer", "input output answer", 0, TESTLIB_REJECTS),
    "kattis": Protocol("input answer feedback", "input answer feedback", 42, [43]),
    "cms": Protocol("input answer output", "", 0, []),
}
# What interpreters print when a script is missing or broken. Their exit status is a rejection's.
CRASH = rb"""(?xm) ^Traceback\ \(most | ^(Syntax|Indentation|Tab)Error\b | :\ can't\ open\ file
    | :\ No\ module\ named | ^Exception\ in\ thread | ^Error:\ (Could\ not\ find|Unable\ to\ access)
    | ^Node\.js\ v\d | ^panic: | ^\S*sh:\ \d+:\ (cannot|Can't)\ open
    | :\ [Ss]yntax\ error(:|\ near)"""


def feedback_file(folder: str, name: str) -> bytes | None:
    path = os.path.join(folder, name)
    return read_file(path)[-MESSAGE_BYTES:] if os.path.isfile(path) else None


def has_crashed(run: Run) -> bool:
    return run.status < 0 or (run.status != 0 and bool(re.search(CRASH, run.errors)))


def has_failed(run: Run, protocol: Protocol) -> bool:
    """Whether a helper ended without a verdict."""
    if run.stop_reason:
        return True
    if run.status == protocol.accepts:
        return False
    return run.status not in protocol.rejects or has_crashed(run)


def score_of(run: Run, protocol: str, feedback: str) -> Score | None:
    """Raises ValueError if there should be one that cannot be read."""
    if protocol == "cms":
        return cms_score(run)
    if protocol == "testlib":
        return testlib_score(run)
    if run.status != PROTOCOLS[protocol].accepts:
        return None
    points = feedback_file(feedback, "score.txt")
    return kattis_score(points, feedback_file(feedback, "score_multiplier.txt"))


def scored_verdict(role: str, score: Score, rules: Rules) -> Result:
    full = score.full or rules.full_score
    gives = f"the {role} gives a score of {score.points:g}"
    if full is None:
        advice = "say what full marks are, with --full-score X"
        return Result(Verdict.JE, [f"{gives}: {advice}"], score=score.points)
    if score.points < full:
        return Result(Verdict.WA, [f"{gives}, of {full:g}"], score=score.points)
    return Result(Verdict.AC, score=score.points)


def bare_verdict(role: str, run: Run, rules: Rules, feedback: str) -> Result:
    protocol = PROTOCOLS[rules.protocol]
    partial = partial_marks(run)
    if partial and not run.stop_reason and not has_crashed(run):
        points = float(partial[1]) if partial[1] else None
        return Result(Verdict.WA, [f"the {role} gives partial marks"], score=points)
    if has_failed(run, protocol):
        hint = "; it may need --protocol kattis" if run.status == 42 else ""
        return Result(Verdict.JE, [f"fix the {role}: {run.exit_text}{hint}"])
    if os.path.exists(f"{feedback}/nextpass.in"):
        return Result(Verdict.JE, ["the problem has several passes, which this judge does not run"])
    try:
        score = score_of(run, rules.protocol, feedback)
    except ValueError as error:
        return Result(Verdict.JE, [f"fix the {role}: {error}"])
    if score:
        return scored_verdict(role, score, rules)
    if run.status != protocol.accepts:
        return Result(Verdict.WA, [f"the {role} rejects the output"])
    printed = number_in(run.output)
    if rules.protocol == "testlib" and printed is not None and printed < 1:
        hint = "a CMS checker needs --protocol cms"
        return Result(Verdict.WA, [f"the {role} gives a score of {printed:g}; {hint}"])
    return Result(Verdict.AC)


def helper_verdict(role: str, run: Run, rules: Rules, feedback: str) -> Result:
    """The verdict of a checker or an interactor. A failure comes with the helper's own words."""
    result = bare_verdict(role, run, rules, feedback)
    if result.passed:
        return result
    said = run.output + run.errors
    said += feedback_file(feedback, "judgemessage.txt") or b""
    said += feedback_file(feedback, "judgeerror.txt") or b""
    return result.with_details(block(role, said, 12, tail=True))
