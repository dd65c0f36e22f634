"""The limits of a run, and how its output is judged."""

from __future__ import annotations

import math
import shlex
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

Words = tuple[str, ...]  # A command, or a source with its arguments.
Settings = Mapping[str, Any]  # Some fields of Rules, from the command line or a judge.options.

STANDARD_STREAM = "-"  # In place of a name, in --files.
# With far more, Linux maps libraries where AddressSanitizer needs room, and threads cannot start.
MAX_STACK_MB = 4096
WAYS_TO_COMPARE = frozenset({"trim", "lines", "tokens", "tolerance", "checker"})


class Rules(NamedTuple):
    """Each field of the first group is an option of the same name."""

    time_limit: float = 2
    memory_limit: float = 256
    output_limit: float = 64
    trim: bool = False
    lines: bool = False
    tokens: bool = False
    tolerance: float | None = None
    ignore_case: bool = False
    checker: Words = ()
    interactor: Words = ()
    protocol: str = "testlib"
    full_score: float | None = None
    files: Sequence[str] = ()

    has_default_time_limit: bool = True

    # Only a Kattis package sets these:
    margins: tuple[float, float] | None = None  # The absolute and relative error of any number.
    validator_args: Words = ()

    def changed(self, settings: Settings) -> Rules:
        """These rules with the settings applied. A new way to compare replaces the old one."""
        rules = self
        if WAYS_TO_COMPARE & settings.keys():
            forgotten = [*WAYS_TO_COMPARE, "margins"]
            rules = rules._replace(**{name: self._field_defaults[name] for name in forgotten})
        if "time_limit" in settings:
            rules = rules._replace(has_default_time_limit=False)
        return rules._replace(**settings)

    def for_sanitizers(self) -> Rules:
        """The rules for a sanitized build, which is several times slower and larger."""
        time_limit = 5 * self.time_limit
        memory_limit = 4 * self.memory_limit + 512
        return self._replace(time_limit=time_limit, memory_limit=memory_limit)

    @property
    def stall_limit(self) -> float:
        """The seconds for which a program may be asleep or blocked."""
        return 3 * self.time_limit + 0.2

    @property
    def stack_bytes(self) -> int:
        """The stack is as large as the memory limit, in whole megabytes. So is each thread's."""
        return math.ceil(min(self.memory_limit, MAX_STACK_MB)) << 20

    @property
    def by_tokens(self) -> bool:
        return self.trim or self.lines or self.tokens or self.tolerance is not None

    def comparison(self) -> str:
        """The way to compare, in words."""
        if self.trim:
            way = "trimmed lines"
        elif self.lines:
            way = "lines of tokens"
        elif self.by_tokens:
            way = "tokens"
        elif self.margins:
            way = "tokens and blanks"
        else:
            way = "exact bytes"
        if self.tolerance is not None:
            way += f" within {self.tolerance:g}"
        if self.margins:
            named = zip(self.margins, ("absolute", "relative"))
            margins = [f"{size:g} {kind}" for size, kind in named if size]
            way += " within " + (" or ".join(margins) or "0")
        if self.ignore_case:
            way += " in upper or lower case"
        return way

    def __str__(self) -> str:
        seconds = f"{self.time_limit:g} s"
        if self.has_default_time_limit:
            seconds += " (default)"
        parts = [seconds, f"{self.memory_limit:g} MB"]
        parts.append(f"{self.output_limit:g} MB output")
        if self.files:
            parts.append("files " + " and ".join(self.files))
        if self.interactor:
            parts.append(f"{self.protocol} interactor {shlex.join(self.interactor)}")
        if self.checker:
            parts.append(f"{self.protocol} checker {shlex.join(self.checker)}")
        if not self.interactor and not self.checker:
            parts.append(self.comparison())
        elif self.protocol == "kattis" and self.validator_args:
            parts.append("flags " + shlex.join(self.validator_args))
        return ", ".join(parts)


HELPER_RULES = Rules(time_limit=10, memory_limit=2048, output_limit=1024)  # For all but solutions.
BUILD_RULES = Rules(time_limit=120, memory_limit=4096, output_limit=1024)
