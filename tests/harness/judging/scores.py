"""The score that a checker or an interactor gives, in each protocol."""

from __future__ import annotations

import re
from typing import NamedTuple

from harness.judging.compare import NUMBER
from harness.model import Run

TESTLIB_POINTS_STATUS = 7


class Score(NamedTuple):
    points: float
    full: float | None  # None if only the problem knows what full marks are.


def number_in(text: bytes) -> float | None:
    """The number that is the whole first line."""
    line = text.strip().partition(b"\n")[0].strip()
    return float(line) if re.fullmatch(NUMBER, line) else None


def partial_marks(run: Run) -> re.Match[bytes] | None:
    """What testlib's _pc(n) prints. It exits with n, whatever that would otherwise mean."""
    return re.search(rb"(?m)^partially correct\b(?: \((\d+)\))?", run.output + b"\n" + run.errors)


def testlib_score(run: Run) -> Score | None:
    if run.status not in (0, TESTLIB_POINTS_STATUS):
        return None
    said = re.search(rb"(?m)^points (" + NUMBER + rb")(\s|$)", run.errors + b"\n" + run.output)
    return Score(float(said[1]), None) if said else None


def kattis_score(points: bytes | None, multiplier: bytes | None) -> Score | None:
    """From score.txt and score_multiplier.txt, either of which may be missing."""
    for text, full in ((multiplier, 1), (points, None)):
        if text is not None:
            value = number_in(text)
            if value is None:
                raise ValueError("its file of the score holds no number")
            return Score(value, full)
    return None


def cms_score(run: Run) -> Score:
    value = number_in(run.output)
    if value is None or not 0 <= value <= 1:
        raise ValueError("it printed no score from 0 to 1")
    return Score(value, 1)
