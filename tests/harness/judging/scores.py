"""The score that a checker or an interactor gives, in each protocol."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from harness.files import read_file
from harness.judging.compare import NUMBER
from harness.model import Run

TESTLIB_POINTS_STATUS = 7
KATTIS_ACCEPTS = 42
MESSAGE_BYTES = 8192  # Only this much of each message from a helper is read.


class Score(NamedTuple):
    points: float
    full: float | None  # None if only the problem knows what full marks are.


def feedback_file(folder: str, name: str) -> bytes | None:
    path = os.path.join(folder, name)
    return read_file(path)[-MESSAGE_BYTES:] if os.path.isfile(path) else None


def number_in(text: bytes) -> float | None:
    """The number that is the whole first line."""
    line = text.strip().partition(b"\n")[0].strip()
    return float(line) if re.fullmatch(NUMBER, line) else None


def partial_marks(run: Run) -> re.Match[bytes] | None:
    """What testlib's _pc(n) prints. It exits with n, whatever that would otherwise mean."""
    return re.search(rb"(?m)^partially correct\b(?: \((\d+)\))?", run.output + b"\n" + run.errors)


def testlib_score(run: Run, _: str) -> Score | None:
    if run.status not in (0, TESTLIB_POINTS_STATUS):
        return None
    said = re.search(rb"(?m)^points (" + NUMBER + rb")(\s|$)", run.errors + b"\n" + run.output)
    return Score(float(said[1]), None) if said else None


def kattis_score(run: Run, feedback: str) -> Score | None:
    if run.status != KATTIS_ACCEPTS:
        return None
    for name, full in (("score_multiplier.txt", 1), ("score.txt", None)):
        text = feedback_file(feedback, name)
        if text is None:
            continue
        value = number_in(text)
        if value is None:
            raise ValueError(f"its {name} holds no number")
        return Score(value, full)
    return None


def cms_score(run: Run, _: str) -> Score:
    value = number_in(run.output)
    if value is None or not 0 <= value <= 1:
        raise ValueError("it printed no score from 0 to 1")
    return Score(value, 1)
