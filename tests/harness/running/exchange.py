"""Passes messages between a solution and an interactor, and records them."""

from __future__ import annotations

import collections
import fcntl
import os
import select
import termios
from collections.abc import Sequence
from typing import Callable, NamedTuple

from harness.files import CHUNK, MB
from harness.model import Run, StopReason
from harness.running.channel import Request
from harness.running.process import Process
from harness.running.usage import Ticker, is_sleeping, usage_of

RECORDED_BYTES = 4 * MB  # Of the end of an exchange.
SHORT_POLL_SECONDS = 0.002  # Seconds between looks at an interactor that is about to finish.

Actions = dict[int, Callable[[], object]]  # What to do when each descriptor is ready.


class ExchangeResult(NamedTuple):
    """How an exchange ended."""

    solution: Run
    interactor: Run
    cut_short: bool  # Whether the interactor met the end of its input.
    record: Sequence[tuple[str, bytes]]  # The last things said, by "solution" or by "judge".


class Side:
    """One of the two programs, with our ends of its pipes. It never meets a closed pipe."""

    def __init__(self, name: str, process: Process) -> None:
        self.name = name
        self.process = process
        self.input: int | None = None
        self.output: int | None = None
        self.inbox = b""  # What the other has said, and its input had no room for.
        self.has_gone = False  # Whether something was said to it after it had stopped listening.
        self.printed = 0
        self.stalled = 0.0  # Seconds in which it kept the exchange waiting.

    def start(self, request: Request) -> None:
        its_input, self.input = os.pipe()
        self.output, its_output = os.pipe()
        os.set_blocking(self.input, False)
        try:
            self.process.start(request, [its_input, its_output])
        finally:
            os.close(its_input)
            os.close(its_output)

    @property
    def has_ended(self) -> bool:
        return self.process.run is not None

    def could_run(self) -> bool:
        return not self.has_ended and not usage_of(self.process.pid).is_waiting

    def has_unread_input(self) -> bool:
        if self.input is None:
            return False
        count = fcntl.ioctl(self.input, termios.FIONREAD, bytes(4))
        return bool(self.inbox) or any(count)

    def read(self) -> bytes:
        assert self.output is not None
        text = os.read(self.output, CHUNK)
        self.printed += len(text)
        is_too_much = self.printed > self.process.call.rules.output_limit * MB
        if is_too_much:
            self.process.stop(StopReason.OUTPUT)
        if is_too_much or not text:
            self.close_output()
        return text

    def deliver(self) -> None:
        """Write as much of the inbox as there is room for."""
        assert self.input is not None
        try:
            self.inbox = self.inbox[os.write(self.input, self.inbox) :]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self.inbox = b""
            self.has_gone = True

    def close_input(self) -> None:
        if self.input is not None:
            os.close(self.input)
            self.input = None

    def close_output(self) -> None:
        if self.output is not None:
            os.close(self.output)
            self.output = None

    def close(self) -> None:
        self.close_input()
        self.close_output()


class Exchange:
    def __init__(self, solution: Side, interactor: Side, accepts: int) -> None:
        self.solution = solution
        self.interactor = interactor
        self.accepts = accepts  # The interactor's exit status for that.
        self.record = collections.deque[tuple[str, bytes]]()
        self.recorded_bytes = 0
        self.cut_short = False

    def run(self, check: Callable[[], None]) -> ExchangeResult:
        """Relay until both have ended. `check` raises if the exchange is no longer wanted."""
        solution, interactor = self.solution.process, self.interactor.process
        ticker = Ticker()
        while solution.run is None or interactor.run is None:
            self.relay(SHORT_POLL_SECONDS if self.is_ending() else ticker.seconds_left())
            self.pass_on_endings()
            seconds = ticker.take()
            if seconds:
                check()
                self.check_time(seconds)
        self.relay(0)  # Their last words belong in the record.
        return ExchangeResult(solution.run, interactor.run, self.cut_short, list(self.record))

    def relay(self, seconds: float) -> bool:
        """Wait that long for something to pass on or to take in. False if nothing came."""
        poller = select.poll()
        actions: Actions = {}

        def expect(descriptor: int, event: int, action: Callable[[], object]) -> None:
            poller.register(descriptor, event)
            actions[descriptor] = action

        def follow(speaker: Side, listener: Side) -> None:
            if not speaker.has_ended:
                expect(speaker.process.done_fd, select.POLLIN, speaker.process.finish)
            if listener.inbox and listener.input is not None:
                expect(listener.input, select.POLLOUT, listener.deliver)
            elif speaker.output is not None:
                expect(speaker.output, select.POLLIN, lambda: self.pass_on(speaker, listener))

        follow(self.solution, self.interactor)
        follow(self.interactor, self.solution)
        ready = poller.poll(1000 * seconds)
        for descriptor, _ in ready:
            actions[descriptor]()
        return bool(ready)

    def pass_on(self, speaker: Side, listener: Side) -> None:
        text = listener.inbox = speaker.read()
        if text:
            listener.deliver()
        if text and not (listener is self.interactor and listener.has_gone):
            self.keep(speaker.name, text)

    def keep(self, name: str, text: bytes) -> None:
        self.record.append((name, text))
        self.recorded_bytes += len(text)
        while self.recorded_bytes > RECORDED_BYTES:
            _, oldest = self.record.popleft()
            self.recorded_bytes -= len(oldest)

    def is_ending(self) -> bool:
        """Whether the solution's output has ended, and the interactor's input is still open."""
        is_spent = self.solution.output is None and not self.interactor.inbox
        return is_spent and not self.cut_short and not self.interactor.has_ended

    def pass_on_endings(self) -> None:
        solution, interactor = self.solution.process, self.interactor.process
        if self.interactor.output is None and not self.solution.inbox:
            self.solution.close_input()
        # The interactor learns of the end only once it waits for more. So whatever it does before
        # that is its answer to what was said, and shows who went wrong first.
        if self.is_ending() and not self.interactor.could_run() and not self.relay(0):
            self.interactor.close_input()
            self.cut_short = True
        if solution.run and solution.run.stop_reason:
            interactor.stop()
        elif interactor.run and interactor.run.status != self.accepts and not self.cut_short:
            solution.stop()

    def check_time(self, seconds: float) -> None:
        """Time counts only while neither could run, and nothing waits for us to pass it on."""
        if self.solution.could_run() or self.interactor.could_run() or self.relay(0):
            return
        side = self.side_to_blame()
        side.stalled += seconds
        if side.stalled > side.process.call.rules.stall_limit:
            side.process.stop(self.kind_of_stall())

    def side_to_blame(self) -> Side:
        if self.solution.has_ended or is_sleeping(self.interactor.process.pid):
            return self.interactor
        return self.solution

    def kind_of_stall(self) -> StopReason:
        sides = (self.solution, self.interactor)
        if self.cut_short or any(side.has_ended or is_sleeping(side.process.pid) for side in sides):
            return StopReason.STALL
        if self.solution.has_unread_input():
            return StopReason.UNREAD
        return StopReason.DEADLOCK
