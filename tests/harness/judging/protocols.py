"""Checkers and interactors."""

from __future__ import annotations

import os
import re
from typing import Callable, NamedTuple

from harness.files import read_file
from harness.judging.compare import NUMBER
from harness.model import Result, Run, Verdict
from harness.rules import Rules
from harness.running.process import ERROR_TAIL
from harness.terminal import block


class Protocol(NamedTuple):
    """How a family of judges calls a checker and an interactor."""

    checker: str
    interactor: str
    accepts: int
    rejects: Callable[[int], bool]  # Any other exit status is the tool's own failure.


PROTOCOLS = {
    # Testlib exits with 3 when it has failed itself, and a shell with 126 or more.
    "testlib": Protocol(
        "input output answer", "input output answer", 0, lambda n: 0 < n < 126 and n not in (3, 42)
    ),
    "kattis": Protocol("input answer feedback", "input answer feedback", 42, lambda n: n == 43),
    "cms": Protocol("input answer output", "", 0, lambda n: False),
}
# What interpreters print when a script is missing or broken. Their exit status is a rejection's.
CRASH = rb"""(?xm) ^Traceback\ \(most | ^(Syntax|Indentation|Tab)Error\b | :\ can't\ open\ file
    | :\ No\ module\ named | ^Exception\ in\ thread | ^Error:\ (Could\ not\ find|Unable\ to\ access)
    | ^Node\.js\ v\d | ^panic: | ^\S*sh:\ \d+:\ (cannot|Can't)\ open
    | :\ [Ss]yntax\ error(:|\ near)"""


def tool_verdict(role: str, run: Run, rules: Rules, feedback: str) -> Result:
    """What the way in which a checker or an interactor ended says of the solution."""
    protocol = PROTOCOLS[rules.protocol]
    printed = run.output[:ERROR_TAIL] if role == "checker" else b""
    notes = [f"{feedback}/{name}" for name in ("judgemessage.txt", "judgeerror.txt")]
    reasons = b"".join(read_file(path)[-ERROR_TAIL:] for path in filter(os.path.isfile, notes))
    said = block(role, printed + run.errors + reasons, 12, tail=True)
    accepted = run.status == protocol.accepts
    crashed = not accepted and (not protocol.rejects(run.status) or re.search(CRASH, run.errors))
    if run.breach or crashed:
        hint = "; it may need --protocol kattis" * (run.status == 42)
        return Result(Verdict.JE, [f"fix the {role}: {run.ending}{hint}", *said])
    if os.path.exists(f"{feedback}/nextpass.in"):
        return Result(Verdict.JE, ["the problem has several passes, which this judge does not run"])
    first_line = printed.strip().partition(b"\n")[0].strip()
    score = float(first_line) if re.fullmatch(NUMBER, first_line) else None
    if rules.protocol == "cms" and (score is None or not 0 <= score <= 1):
        return Result(Verdict.JE, [f"fix the {role}: it printed no score from 0 to 1", *said])
    if accepted and score is not None and score < 1 and rules.protocol != "kattis":
        hint = "; a CMS checker needs --protocol cms" * (rules.protocol != "cms")
        return Result(Verdict.WA, [f"the {role} gives a score of {score:g}{hint}", *said])
    if not accepted or re.search(rb"(?m)^partially correct\b", printed + b"\n" + run.errors):
        return Result(Verdict.WA, [f"the {role} rejects the output", *said])
    return Result(Verdict.AC)
