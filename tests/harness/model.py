"""The things that every part speaks of."""

from __future__ import annotations

import os
import shlex
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
U = TypeVar("U")
Words = tuple[str, ...]  # A command, or a source with its arguments.
Settings = Mapping[str, Any]  # Some fields of Rules, from the command line or a judge.options.
Stamp = tuple[int, ...]  # Differs once a file has been written, replaced, made or removed.

MB = 1 << 20
CHUNK = 1 << 16  # Bytes read, compared or kept for a report at a time.
BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class UsageError(Exception):
    """A wrong call, or a machine that cannot do the job. The message says what to fix."""


class Rules(NamedTuple):
    """The limits of a run, and how its output is judged. Each field is an option."""

    time_limit: float = 2
    memory_limit: float = 256
    output_limit: float = 64
    lines: bool = False
    tokens: bool = False
    tolerance: float | None = None
    ignore_case: bool = False
    checker: Words = ()
    interactor: Words = ()
    protocol: str = "testlib"
    files: Sequence[str] = ()

    def changed(self, settings: Settings) -> Rules:
        """These rules with the settings applied. A new way to compare replaces the old one."""
        ways = {"lines", "tokens", "tolerance", "checker"}
        forgotten = [*ways, "ignore_case"] if ways & settings.keys() else []
        defaults = {name: self._field_defaults[name] for name in forgotten}
        return self._replace(**{**defaults, **settings})

    def lifted(self) -> Rules:
        """The rules for a sanitized build, which is several times slower and larger."""
        return self._replace(
            time_limit=5 * self.time_limit, memory_limit=4 * self.memory_limit + 512
        )

    @property
    def wall_limit(self) -> float:
        return 3 * self.time_limit + 0.2

    def __str__(self) -> str:
        way = "lines of tokens" if self.lines else "tokens" if self.by_tokens else "exact bytes"
        way += f" within {self.tolerance:g}" if self.tolerance is not None else ""
        way += " in any case" * self.ignore_case
        tools = {"interactor": self.interactor, "checker": self.checker}
        named = [f"{self.protocol} {role} {shlex.join(it)}" for role, it in tools.items() if it]
        files = ["files " + " and ".join(self.files)] if self.files else []
        limits = f"{self.time_limit:g} s, {self.memory_limit:g} MB, {self.output_limit:g} MB output"
        return ", ".join([limits, *files, *(named or [way])])

    @property
    def by_tokens(self) -> bool:
        return self.lines or self.tokens or self.tolerance is not None


TOOL_RULES = Rules(time_limit=10, memory_limit=2048, output_limit=1024)  # For all but solutions.
BUILD_RULES = Rules(time_limit=120, memory_limit=4096, output_limit=256)


class Case(NamedTuple):
    name: str
    rules: Rules
    input: str = os.devnull
    expected: str | None = os.devnull  # None if the file is missing.
    args: Sequence[str] = ()
    refusal: bytes | None = None  # What standard error must hold, with exit status 2.
    fault: str = ""  # Why the case cannot be run.
    stamps: Sequence[tuple[str, Stamp]] = ()  # Its files, as they were when it was found.


class Program(NamedTuple):
    command: Words  # Empty if the build failed.
    isolated: bool = False  # Whether each run gets a fresh, empty folder.
    messages: Sequence[str] = ()  # The compiler's errors or warnings.
    sizing: str = ""  # Options that fit it to the memory limit; see Language.
    launcher: Words = ()  # What starts it, if not the usual launcher; see serve().


class Result(NamedTuple):
    verdict: str
    details: Sequence[str] = ()
    run: Run | None = None


class Run(NamedTuple):
    """How a program ended."""

    status: int  # The exit status, or minus the signal.
    breach: str  # The limit that it passed, if any: TLE, MLE, OLE, "stalled" or "deadlock".
    ending: str  # Those two in words.
    seconds: float
    megabytes: float | None  # None below LEAST_MB.
    output: bytes
    errors: bytes  # The end of standard error.
    found: bool  # Whether standard error held the text that was looked for.

    @property
    def failed(self) -> bool:
        return bool(self.status or self.breach)
