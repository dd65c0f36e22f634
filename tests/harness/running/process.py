"""One running program, as the judge sees it."""

from __future__ import annotations

import math
import os
import signal
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from harness.errors import UsageError
from harness.files import MB
from harness.model import MIN_MB, Program, Run, StopReason
from harness.rules import HELPER_RULES, Rules
from harness.running.channel import Request, RunReport
from harness.running.guard import kill
from harness.running.launchers import Launcher

ERROR_BYTES = 4 << 10  # So much is kept of each end of standard error,
REPORT_BYTES = 128 << 10  # or this much, if it may list all calls.


class Call(NamedTuple):
    """A program to run, with its arguments and limits."""

    program: Program
    args: Sequence[str] = ()
    rules: Rules = HELPER_RULES
    variables: Mapping[str, str] | None = None  # More for its environment.
    expected_error: bytes = b""  # A text to look for in standard error.
    folder: str = ""  # Where it runs, unless it gets a fresh folder. By default the user's.
    merges_errors: bool = False  # Whether standard error goes into the output.

    def command(self) -> list[str]:
        first, *rest = self.program.command
        memory_options = []
        if self.program.memory_options:
            memory_options = self.program.memory_options(self.rules.memory_limit)
        return [first, *memory_options, *rest, *self.args]


def request_for(call: Call, folder: str, environment: Mapping[str, str]) -> Request:
    """A request with no limit on stalling and no files to look at, as an exchange needs it."""
    rules = call.rules
    request = Request()
    request.command = call.command()
    if any("\0" in word for word in request.command):
        raise UsageError("an argument holds a zero byte")
    request.folder = folder
    request.environment = {**environment, **(call.variables or {})}
    request.seconds = rules.time_limit
    request.stall_seconds = math.inf
    request.megabytes = max(rules.memory_limit, MIN_MB)
    request.stack_bytes = call.program.stack_bytes or rules.stack_bytes
    dump = call.program.call_dump
    request.last_signal = int(dump.signal) if dump else 0
    request.last_seconds = dump.seconds if dump else 0
    request.file_bytes = int(rules.output_limit * MB) + 1  # One more shows that it was passed.
    request.outputs = []
    request.merges_errors = call.merges_errors
    request.error_bytes = REPORT_BYTES if call.program.is_sanitized or dump else ERROR_BYTES
    request.expected_error = call.expected_error
    return request


def describe_exit(status: int, stop_reason: StopReason | None, rules: Rules) -> str:
    if stop_reason:
        return stop_reason.value.format(rules=rules)
    if status >= 0:
        return f"exit status {status}"
    names = {known.value: known.name for known in signal.Signals}
    return "killed by " + names.get(-status, f"signal {-status}")


class Process:
    def __init__(self, call: Call, launcher: Launcher) -> None:
        self.call = call
        self.launcher = launcher
        self.done_fd = launcher.socket.fileno()  # Readable when it has ended.
        self.pid = 0  # Also its process group.
        self.stop_reason: StopReason | None = None  # Why the judge has stopped it, if it has.
        self.run: Run | None = None  # Once it has ended.

    def start(self, request: Request, streams: Sequence[int]) -> None:
        self.launcher.send(vars(request), streams)
        reply = self.receive()
        if reply < 0:
            raise OSError(-reply, os.strerror(-reply), request.command[0])
        self.pid = reply

    def receive(self) -> Any:
        try:
            value, _ = self.launcher.receive()
        except (EOFError, ConnectionError):
            self.stop()
            name = self.call.program.command[0]
            raise UsageError(f"the process that started {name} has died") from None
        return value

    def stop(self, stop_reason: StopReason | None = None) -> None:
        if self.pid and self.run is None:
            self.stop_reason = self.stop_reason or stop_reason
            kill(self.pid)

    def finish(self) -> Run:
        """Take the launcher's report."""
        report = RunReport()
        vars(report).update(self.receive())
        stop_reason = StopReason[report.stop_reason] if report.stop_reason else self.stop_reason
        self.run = Run(
            status=report.status,
            stop_reason=stop_reason,
            exit_text=describe_exit(report.status, stop_reason, self.call.rules),
            seconds=report.seconds,
            megabytes=report.megabytes if report.megabytes > MIN_MB else None,
            errors=report.errors,
            has_expected_error=report.has_expected_error,
            stack_megabytes=report.stack_megabytes,
        )
        return self.run
