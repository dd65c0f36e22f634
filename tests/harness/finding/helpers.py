"""Helpers that are found by their names: A.checker.py beside A.cpp is the checker of A.cpp."""

from __future__ import annotations

import os
from collections.abc import Iterable

from harness.building.languages import language_of
from harness.errors import UsageError
from harness.files import as_argument, names_in, stem_of
from harness.rules import Words

ROLE_NAMES = {  # How each role is written in the name of a file.
    "checker": "checker",
    "interactor": "interactor",
    "oracle": "brute",
    "generator": "gen",
    "validator": "validator",
}
HELPER_ENDINGS = tuple("." + name for name in ROLE_NAMES.values())


def is_helper(path: str) -> bool:
    return stem_of(path).endswith(HELPER_ENDINGS)


def problem_stem(path: str) -> str:
    """A for A.cpp, and also for its helper A.brute.py."""
    stem = stem_of(path)
    return stem_of(stem) if is_helper(path) else stem


def sources_named(stem: str, folder: str) -> list[str]:
    names = [name for name in names_in(folder) if name.startswith(stem)]
    names = [name for name in names if stem_of(name) == stem and language_of(name)]
    return [as_argument(os.path.join(folder, name)) for name in names]


def helpers_of(source: str, roles: Iterable[str]) -> dict[str, Words]:
    """The helpers that exist for the given roles. `source` is "" for a command."""
    helpers: dict[str, Words] = {}
    for role in roles if source else ():
        stem = f"{problem_stem(source)}.{ROLE_NAMES[role]}"
        paths = sources_named(stem, os.path.dirname(source))
        if len(paths) > 1:
            raise UsageError(
                f"{' and '.join(paths)} could each be the {role}: choose with --{role}"
            )
        if paths:
            helpers[role] = (paths[0],)
    return helpers


def helped_stems(folder: str) -> list[str]:
    """A for each A.checker.* and A.interactor.* in a folder."""
    names = [name for name in names_in(folder) if ".checker." in name or ".interactor." in name]
    return [problem_stem(name) for name in names if language_of(name)]
