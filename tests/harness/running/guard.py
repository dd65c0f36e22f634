"""The part of the launcher that watches one program, and enforces its limits.

The judge takes no part, so the limits hold while it is suspended. If it dies, so does the program.
"""

from __future__ import annotations

import os
import resource
import select
import sys

from harness.running.channel import Request, RunReport
from harness.running.usage import MB, Ticker, stack_megabytes, usage_of

PIPE_BYTES = 1 << 16
GAP = b"\n...\n"  # Stands for the middle of a long standard error.
SIGKILL, SIGXFSZ = 9, 25


def kill(group: int, *, leader_too: bool = True) -> None:
    """End a process group. Its leader may have moved to another."""
    for target in (-group, group) if leader_too else (-group,):
        try:
            os.kill(target, SIGKILL)
        except (ProcessLookupError, PermissionError):
            continue


def size_of(path: str) -> int:
    try:
        return os.path.getsize(path)
    except OSError:
        return 0


def child_megabytes(peak: int) -> float:
    """A child inherits our peak of memory. So a peak that is no higher than ours gives 0."""
    if peak <= resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
        return 0
    return peak / MB if sys.platform == "darwin" else peak / 1024


class Guard:
    def __init__(self, request: Request, pid: int, errors: int) -> None:
        self.request = request
        self.pid = pid
        self.errors = errors  # Our end of its standard error.
        self.report = RunReport()
        self.report.has_expected_error = not request.expected_error
        self.stalled = 0.0  # Seconds in which none of it could run.
        self.has_ended = False
        self.deadline: float | None = None  # After the last signal, in running and stalling.
        self.poller = select.poll()
        self.poller.register(errors, select.POLLIN)

    def watch(self, judge: int, signals: int) -> RunReport:
        """Two descriptors wake us: `judge` if the judge dies, and `signals` if a child ends."""
        self.poller.register(judge, select.POLLIN)
        self.poller.register(signals, select.POLLIN)
        ticker = Ticker()
        while not self.has_ended:
            ready = dict(self.poller.poll(1000 * ticker.seconds_left()))
            if judge in ready:
                raise EOFError
            if self.errors in ready:
                self.read_errors()
            if signals in ready:
                os.read(signals, 64)
                self.reap()
            seconds = ticker.take()
            if seconds and not self.has_ended:
                self.check_usage(seconds)
        self.drain_errors()
        return self.report

    def read_errors(self) -> None:
        piece = os.read(self.errors, PIPE_BYTES)
        if not piece:
            self.poller.unregister(self.errors)
        text = self.report.errors + piece
        if self.request.expected_error in text:
            self.report.has_expected_error = True
        size = max(self.request.error_bytes, len(self.request.expected_error))
        if len(text) > 2 * size + len(GAP):
            text = text[:size] + GAP + text[-size:]
        self.report.errors = text

    def drain_errors(self) -> None:
        for _ in range(64):  # Bounded, as a process outside the group may still be writing.
            if self.errors not in dict(self.poller.poll(0)):
                return
            self.read_errors()

    def check_usage(self, seconds: float) -> None:
        usage = usage_of(self.pid)
        if usage.is_waiting:
            self.stalled += seconds
        self.record_usage(usage.seconds, usage.megabytes)
        if self.report.stop_reason:
            self.stop()

    def stop(self) -> None:
        report = self.report
        report.stack_megabytes = max(report.stack_megabytes, stack_megabytes(self.pid))
        spent = report.seconds + self.stalled
        if self.deadline is None:
            self.deadline = spent + self.request.last_seconds
            os.kill(self.pid, self.request.last_signal)
        if spent >= self.deadline:
            kill(self.pid)

    def reap(self) -> None:
        pid, status, usage = os.wait4(self.pid, os.WNOHANG)
        if pid == 0:
            return
        self.has_ended = True
        kill(self.pid, leader_too=False)
        self.report.status = os.waitstatus_to_exitcode(status)
        self.record_usage(usage.ru_utime + usage.ru_stime, child_megabytes(usage.ru_maxrss))

    def record_usage(self, seconds: float, megabytes: float) -> None:
        report = self.report
        report.seconds = max(report.seconds, seconds)
        report.megabytes = max(report.megabytes, megabytes)
        report.stop_reason = report.stop_reason or self.exceeded_limit()

    def exceeded_limit(self) -> str:
        report, request = self.report, self.request
        if report.megabytes > request.megabytes:
            return "MEMORY"
        if report.seconds > request.seconds:
            return "TIME"
        is_full = any(size_of(path) >= request.file_bytes for path in request.outputs)
        if is_full or report.status == -SIGXFSZ:
            return "OUTPUT"
        if self.stalled > request.stall_seconds:
            return "STALL"
        return ""
