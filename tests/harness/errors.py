"""The exceptions of the harness."""

from __future__ import annotations

from collections.abc import Sequence


class UsageError(Exception):
    """A wrong call, or a machine that cannot do the job. The message says what to fix."""

    def __init__(self, message: str, details: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.details = details  # Lines that go below the message.


class BuildError(UsageError):
    """A source does not build. The details are the compiler's main messages."""

    def __init__(self, source: str, details: Sequence[str], output: bytes = b"") -> None:
        super().__init__(f"cannot build {source}", details)
        self.output = output  # All that the compiler said.


class Stopped(BaseException):
    """Cancels work whose result is no longer needed."""
