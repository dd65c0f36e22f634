"""Saving a new case among a source's own, under the next free name."""

from __future__ import annotations

import itertools
import os
from collections.abc import Sequence

from harness.files import stem_of, write_file
from harness.finding.helpers import problem_stem
from harness.finding.layouts import DEFAULT_LAYOUT, UNCHECKED_SUFFIX, case_name
from harness.finding.owners import sources_in, starts_with_stem
from harness.finding.problem import Problem
from harness.rules import Words

UNCHECKED_TEXT = b"This case has no answer, so the judge checks only crashes and the limits.\n"


def is_in(folder: str, layout: Words, path: str) -> bool:
    """Whether an input stands at the top of a folder, as its layout has it."""
    top = os.path.join(folder, os.path.dirname(layout[0]))
    return os.path.normpath(os.path.dirname(path)) == os.path.normpath(top)


def layout_for(problem: Problem) -> Words:
    """The layout of the last case. An input in another layout might not be found later."""
    for case in reversed(problem.cases):
        if case.is_complete and is_in(problem.folder, case.layout, case.input):
            return case.layout
    return DEFAULT_LAYOUT


def is_shared(problem: Problem) -> bool:
    """Whether the problem's folder has cases that are named after sources."""
    stems = [stem_of(file) for file in sources_in(os.path.dirname(problem.program[0]))]
    return any(starts_with_stem(stem, case.name) for stem in stems for case in problem.cases)


def file_name(pattern: str, prefix: str, number: int) -> str:
    if "#" in pattern:
        return pattern.replace("#", str(number)).replace("*", prefix or "case")
    return pattern.replace("*", f"{prefix}-{number}" if prefix else str(number))


def folder_for(problem: Problem) -> str:
    return problem.folder


def add_case(
    problem: Problem, given: bytes, answer: bytes | None, args: bytes = b""
) -> tuple[str, Sequence[str]]:
    """Returns the name of the case, and its files."""
    layout = DEFAULT_LAYOUT if args else layout_for(problem)
    prefix = problem_stem(problem.program[0]) if is_shared(problem) else ""
    folder = folder_for(problem)

    def path_of(pattern: str, number: int) -> str:
        return os.path.normpath(os.path.join(folder, file_name(pattern, prefix, number)))

    def is_free(number: int) -> bool:
        patterns = [*layout, layout[0] + UNCHECKED_SUFFIX]
        return not any(os.path.lexists(path_of(pattern, number)) for pattern in patterns)

    number = next(filter(is_free, itertools.count(len(problem.cases) + 1)))
    contents = {layout[0]: given}
    if answer is not None:
        contents["*.out" if layout is DEFAULT_LAYOUT else layout[1]] = answer
    else:
        contents[layout[0] + UNCHECKED_SUFFIX] = UNCHECKED_TEXT
    if args:
        contents["*.args"] = args
    paths = []
    for pattern, content in contents.items():
        path = path_of(pattern, number)
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        paths.append(write_file(path, content, "xb"))
    return case_name(layout, file_name(layout[0], prefix, number)), paths
