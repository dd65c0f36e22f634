"""Noticing which source in or below the current folder was saved last."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Iterator

from harness.building.languages import SUFFIXES
from harness.files import as_argument
from harness.finding.helpers import is_helper, problem_stem, sources_named
from harness.finding.owners import CASES_SUFFIX, is_source

LIBRARY_FOLDERS = ("node_modules", "site-packages", "__pycache__")  # They hold no solutions.


def code_files_below(folder: str = "") -> Iterator[str]:
    """Every file in a known language, in a folder and its subfolders."""
    try:
        entries = list(os.scandir(folder or "."))
    except OSError:
        return
    for entry in entries:
        name = entry.name
        if name.startswith(".") or name.endswith(CASES_SUFFIX) or name in LIBRARY_FOLDERS:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from code_files_below(f"{folder}{name}/")
        elif name.endswith(SUFFIXES):
            yield folder + name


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
    """A file that appears later may come from an archive or an editor, so it is not judged.

    It becomes known once two looks find it unchanged, and from then on a change counts as a save.
    """

    def __init__(self) -> None:
        self.times: dict[str, int] | None = None  # Of all files, at the last look.
        self.known: dict[str, int] = {}  # The times of the known files.

    def last_saved(self) -> str | None:
        """The source that was saved last, if any was saved since the last call."""
        times = times_of_saving(code_files_below())
        if self.times is None:
            saved = self.known = times
        else:
            changed = times.items() - self.known.items()
            saved = {path: time for path, time in changed if path in self.known}
            # An editor may remove a file for a moment as it saves, so one look forgets nothing.
            present = times.keys() | self.times.keys()
            kept = {path: time for path, time in self.known.items() if path in present}
            self.known = {**kept, **dict(times.items() & self.times.items()), **saved}
        self.times = times
        return next(filter(None, map(source_for, newest_first(saved))), None)
