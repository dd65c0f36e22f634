"""The types that all modules share: a case, a program, a run and a verdict."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Callable, NamedTuple

from harness.files import Stamp
from harness.rules import Rules, Words

MIN_MB = 8  # A smaller peak may be the launcher's own memory, so it never gives MLE.


class Case(NamedTuple):
    name: str
    rules: Rules
    input: str = os.devnull
    expected: str | None = os.devnull  # None if the file is missing.
    args: Sequence[str] = ()
    refusal: bytes | None = None  # What standard error must hold, with exit status 2.
    fault: str = ""  # Why the case cannot be run.
    stamps: Sequence[tuple[str, Stamp]] = ()  # Its files, as they were when it was found.
    layout: Words = ()  # The patterns of their names.
    is_unchecked: bool = False  # Whether it needs no answer, and is only run under the limits.
    is_complete: bool = True  # Whether it has all the files that it needs.


class SourceCopy(NamedTuple):
    path: str
    source: str  # The user's file.
    is_alone: bool  # Whether the files beside the source are out of reach.


class CallDump(NamedTuple):
    """How a program that breaks a limit is made to print its calls, on standard error."""

    signal: int
    seconds: float  # For printing them. After that the program is killed.
    options: Words = ()  # For its interpreter.
    start: bytes = b""  # A pattern for the dump's first line,
    frame: bytes = b""  # and one for a call, with the groups `path` and `line`.


class Program(NamedTuple):
    command: Words
    isolated: bool = False  # Whether each run gets a fresh, empty folder.
    warnings: Sequence[str] = ()  # The compiler's, as lines for a report.
    compiler_output: bytes = b""
    memory_options: Callable[[float], list[str]] | None = None  # Its options for a memory limit.
    environment: Mapping[str, str] | None = None  # None for the user's.
    custom_headers: Sequence[str] = ()  # Headers that it needs, and that a judge does not have.
    users_files: Sequence[str] = ()  # The source, then the user's headers.
    is_sanitized: bool = False
    stack_bytes: int | None = None  # By default as large as the memory limit.
    call_dump: CallDump | None = None
    launcher: Words = ()  # What starts it, if not the usual launcher.
    copy: SourceCopy | None = None  # What it was built from, if not the user's own file.


class StopReason(Enum):
    """Why a program was stopped. Each value is a format string that takes the rules."""

    TIME = "over the limit of {rules.time_limit:g} s of CPU time"
    MEMORY = "over the limit of {rules.memory_limit:g} MB of memory"
    OUTPUT = "over the limit of {rules.output_limit:g} MB of output"
    STALL = "asleep or blocked: not finished after {rules.stall_limit:g} s"
    DEADLOCK = "both programs wait for each other: flush your output after every line"
    UNREAD = "the program does not read the interactor's replies: read each one before you go on"


class Run(NamedTuple):
    """How a program ended."""

    status: int  # The exit status, or minus the signal.
    stop_reason: StopReason | None
    exit_text: str  # The status or the reason, in words.
    seconds: float
    megabytes: float | None  # None up to MIN_MB.
    errors: bytes  # The start and the end of standard error.
    has_expected_error: bool  # Whether standard error held the text of the case's .err file.
    output: bytes = b""  # The start of standard output, or all of it.
    stack_megabytes: float = 0  # Known only on Linux, for a program that was stopped at a limit.

    @property
    def failed(self) -> bool:
        return self.status != 0 or self.stop_reason is not None


class Verdict(Enum):
    AC = "accepted"
    NC = "not checked, because the case has no answer"
    WA = "wrong answer"
    TLE = "time limit exceeded"
    MLE = "memory limit exceeded"
    OLE = "output limit exceeded"
    RE = "run-time error"
    CE = "compilation error"
    JE = "judge error, which is not the program's fault"

    @property
    def is_failure(self) -> bool:
        return self not in (Verdict.AC, Verdict.NC)


class Result(NamedTuple):
    verdict: Verdict
    details: Sequence[str] = ()
    run: Run | None = None
    score: float | None = None  # If a checker or an interactor gave one.

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.AC

    @property
    def failed(self) -> bool:
        """A case that is not checked has neither passed nor failed."""
        return self.verdict.is_failure

    def without_texts(self) -> Result:
        return self._replace(run=self.run._replace(output=b"", errors=b"")) if self.run else self

    def with_details(self, more: Sequence[str]) -> Result:
        return self._replace(details=[*self.details, *more])
