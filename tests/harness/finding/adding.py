"""Naming a new case. It joins the series of a case that the source is judged on: the model."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Iterator

from harness.finding.layouts import DEFAULT_LAYOUT, matches_of
from harness.finding.owners import Place, starts_with_stem
from harness.finding.problem import Problem
from harness.finding.writing import Slot, Written, write_case
from harness.model import Case

NUMBERS_TO_TRY = 100  # In the model's series. After those, the case gets a plain number.


def closest_cases(problem: Problem) -> list[Case]:
    """The cases of the first place that fit the source best. The last one is the model."""
    place = problem.place
    owners = place.owners()
    judged = {case.input for case in problem.cases} - {os.devnull}
    cases = [case for case in place.cases if case.input in judged]
    own = [case for case in cases if place.stem in owners[case.name]]
    related = [  # As A1.in is to A_fast.py.
        case for case in cases if any(starts_with_stem(it, place.stem) for it in owners[case.name])
    ]
    common = [case for case in cases if not owners[case.name]]
    closest = own or related or common or cases
    return sorted(closest, key=lambda case: (case.is_complete, -case.name.count("/")))


def slots_like(model: Case, top: str, number: int, has_args: bool) -> list[Slot]:
    """The ways to give a new case this number, beside the model and in its layout."""
    [match] = matches_of(model.layout[0], [os.path.relpath(model.input, top)])
    text = match[2]
    if has_args:  # Only the default layout has a file for them.
        slot = Slot(top, text, number, match[1])
    else:
        answer_pattern = model.layout[1]
        if model.layout is DEFAULT_LAYOUT and not (model.expected or "").endswith(".ans"):
            answer_pattern = "*.out"
        slot = Slot(top, text, number, match[1], model.layout, answer_pattern)
    if "#" in slot.layout[0]:
        return [slot]
    texts = [str(number), re.sub(r"[0-9]+$", str(number), text), f"{text}-{number}"]
    return [slot._replace(text=new) for new in texts if new != text]


def would_belong_to(owners: set[str], slot: Slot, place: Place) -> bool:
    """Whether a case in the slot would have these owners, and change no other case's."""
    return place.owners(slot.name) == {**place.owners(), slot.name: owners}


def slots_for(problem: Problem, has_args: bool) -> Iterator[Slot]:
    """A case that has the model's owners takes no case away from any source."""
    place, top = problem.place, problem.folder
    cases = closest_cases(problem)
    first = len(cases) + 1
    if cases:
        model = cases[-1]
        owners = place.owners()[model.name]
        for number in range(first, first + NUMBERS_TO_TRY):
            slots = slots_like(model, top, number, has_args)
            yield from [slot for slot in slots if would_belong_to(owners, slot, place)][:1]
    for number in itertools.count(first):
        slot = Slot(top, str(number))
        if would_belong_to({place.named_after} - {""}, slot, place):
            yield slot


def add_case(problem: Problem, given: bytes, answer: bytes | None, args: bytes = b"") -> Written:
    return write_case(slots_for(problem, bool(args)), given, answer, args)
