"""Noticing which source in or below the current folder was saved last."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable

from harness.files import as_argument
from harness.finding.helpers import is_helper, problem_stem, sources_named
from harness.finding.owners import code_files_below, is_source


def times_of_saving(paths: Iterable[str]) -> dict[str, int]:
    times = {}
    for path in paths:
        with contextlib.suppress(OSError):  # An editor may be replacing the file.
            times[path] = os.stat(path).st_mtime_ns
    return times


def newest_first(times: dict[str, int]) -> list[str]:
    return sorted(times, key=lambda path: times[path], reverse=True)


def source_for(path: str) -> str | None:
    """What to judge when a file is saved: the file itself, or the source that it is a helper of."""
    if not is_helper(path):
        return as_argument(path) if is_source(path) else None
    sources = sources_named(problem_stem(path), os.path.dirname(path))
    return next(iter(newest_first(times_of_saving(sources))), None)


class SourceTree:
    def __init__(self) -> None:
        self.times: dict[str, int] = {}  # As they were at the last look.

    def last_saved(self) -> str | None:
        """The source that was saved last, if any was saved since the last call."""
        times = times_of_saving(code_files_below())
        saved = dict(times.items() - self.times.items())
        self.times = times
        return next(filter(None, map(source_for, newest_first(saved))), None)
