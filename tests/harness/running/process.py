"""One running program."""

from __future__ import annotations

import contextlib
import io
import marshal
import os
import resource
import select
import signal
import socket
import sys
import time
from collections.abc import Mapping, Sequence
from typing import Callable, NamedTuple

from harness.errors import UsageError
from harness.files import CHUNK, MB, stamp
from harness.model import LEAST_MB, Breach, Program, Run
from harness.rules import TOOL_RULES, Rules, Words
from harness.running.launcher import LAUNCHER, serve
from harness.running.usage import group_usage

TICK = 0.02  # Seconds between looks at a running program.
GRACE = 0.2  # Seconds for an interactor to reject what a solution said before it crashed.
RELAY = 0.001  # Seconds for passing on a message, which are not held against a solution.
ERROR_TAIL = 8192  # Bytes kept of standard error.


Wait = tuple[int, int, Callable[[], object]]  # A descriptor, an event, and what to do then.


class Call(NamedTuple):
    """How to start a program."""

    program: Program
    args: Sequence[str] = ()
    rules: Rules = TOOL_RULES
    folder: str = "."
    env: Mapping[str, str] | None = None
    wanted: bytes = b""  # A text to look for in standard error.
    outputs: Sequence[str] = ()  # Standard output's file, then any other that the limit is on.

    def command(self) -> list[str]:
        memory = self.rules.memory_limit
        stack = min(max(1, int(memory)), 1024)
        heap = max(8, int(memory - 48), int(memory / 2))  # Java itself takes about 40 MB.
        sizing = self.program.sizing.format(stack=stack, heap=heap, young=heap // 8).split()
        return [self.program.command[0], *sizing, *self.program.command[1:], *self.args]


class Launcher:
    """The judge's end of a process that runs serve()."""

    def __init__(self, command: Words, environment: Mapping[str, str]) -> None:
        command = command or (sys.executable, "-S", "-I", "-c", LAUNCHER)
        self.socket, theirs = socket.socketpair()
        self.unsent = dict(environment)
        with theirs:
            moves = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0)]
            self.pid = os.posix_spawn(
                command[0], command, environment, file_actions=moves, setpgroup=0
            )
        self.socket.sendall(marshal.dumps(serve.__code__))

    def send(self, call: Call, folder: str, descriptors: Sequence[int]) -> None:
        command = call.command()
        if any("\0" in word for word in command):
            raise ValueError("an argument holds a zero byte")
        stack = max(MB, int(call.rules.memory_limit * MB) & -resource.getpagesize())
        request = marshal.dumps(
            (
                command,
                folder,
                stack,
                int(call.rules.output_limit * MB) + 1,
                self.unsent,
                dict(call.env or {}),
            )
        )
        message = b"%8d" % len(request) + request
        if rest := message[socket.send_fds(self.socket, [message], descriptors) :]:
            self.socket.sendall(rest)
        self.unsent = {}

    def close(self) -> None:
        self.socket.shutdown(socket.SHUT_WR)
        with contextlib.suppress(ChildProcessError):
            os.waitpid(self.pid, 0)
        self.socket.close()


class Process:
    """A running program: what it has printed, what it has used, and whether it has ended."""

    def __init__(self, call: Call, launcher: Launcher) -> None:
        self.call, self.launcher = call, launcher
        self.pipes: dict[str, int] = {}  # Our ends of those that are open.
        self.output, self.printed = io.BytesIO(), 0
        self.errors, self.found = b"", not call.wanted
        self.started = self.looked = time.monotonic()
        self.seconds = self.megabytes = 0.0
        self.breach: Breach | None = None
        self.status: int | None = None
        self.known_pid: int | None = 0  # None while the launcher's reply is unread.

    def start(self, stdin: str | None, folder: str) -> None:
        """Start it with this file as its input, or else with a pipe."""
        theirs = []
        try:
            if stdin is None:
                reader, self.pipes["input"] = os.pipe()
                os.set_blocking(self.pipes["input"], False)
            theirs.append(reader if stdin is None else os.open(stdin, os.O_RDONLY))
            for name in ("output", "errors", "report"):
                if name == "output" and self.call.outputs:
                    writer = os.open(self.call.outputs[0], os.O_WRONLY | os.O_CREAT)
                else:
                    self.pipes[name], writer = os.pipe()
                theirs.append(writer)
            self.launcher.send(self.call, folder, theirs)
            self.known_pid = None
        finally:
            for descriptor in theirs:
                os.close(descriptor)

    @property
    def pid(self) -> int:
        """Its process group, or minus the number of the error that kept it from starting."""
        if self.known_pid is None:
            self.known_pid = int(self.launcher.socket.recv(16, socket.MSG_WAITALL) or 0)
        return self.known_pid

    def close(self, pipe: str) -> None:
        if pipe in self.pipes:
            os.close(self.pipes.pop(pipe))

    def read(self, pipe: str) -> bytes:
        if not (piece := os.read(self.pipes[pipe], 4 * CHUNK)):
            self.close(pipe)
        return piece

    def read_output(self) -> None:
        self.printed += self.output.write(self.read("output"))
        if self.printed > self.call.rules.output_limit * MB:
            self.stop(Breach.OUTPUT)
            self.close("output")

    def read_errors(self) -> None:
        text = self.errors + self.read("errors")
        self.found = self.found or self.call.wanted in text
        self.errors = text[-max(ERROR_TAIL, len(self.call.wanted)) :]

    def read_report(self) -> None:
        report = self.read("report").split()
        self.close("report")
        if self.pid < 0:
            raise OSError(-self.pid, os.strerror(-self.pid), self.call.program.command[0])
        if not report:
            self.stop()
            raise UsageError(f"the process that started {self.call.program.command[0]} has died")
        self.status = os.waitstatus_to_exitcode(int(report[0]))
        self.note(float(report[1]), int(report[2]) / (MB if sys.platform == "darwin" else 1024))

    def waits(self) -> list[Wait]:
        readers = {"output": self.read_output, "errors": self.read_errors}
        readers["report"] = self.read_report
        return [(self.pipes[it], select.POLLIN, readers[it]) for it in readers if it in self.pipes]

    def note(self, seconds: float, megabytes: float) -> None:
        self.seconds, self.megabytes = max(self.seconds, seconds), max(self.megabytes, megabytes)
        if self.megabytes > max(self.call.rules.memory_limit, LEAST_MB):
            self.stop(Breach.MEMORY)
        elif self.seconds > self.call.rules.time_limit:
            self.stop(Breach.TIME)
        elif any(stamp(it)[1:2] > (self.call.rules.output_limit * MB,) for it in self.call.outputs):
            self.stop(Breach.OUTPUT)

    def look(self) -> bool:
        """Hold it to its limits, if a TICK has passed. True if it has used more CPU time."""
        before = self.seconds
        if self.status is None and time.monotonic() - self.looked >= TICK and self.pid > 0:
            self.note(*group_usage(self.pid))
            self.looked = time.monotonic()
        return self.seconds > before

    def is_overdue(self) -> bool:
        return self.status is None and self.looked - self.started > self.call.rules.stall_limit

    def stop(self, breach: Breach | None = None) -> None:
        self.breach = self.breach or breach
        if self.status is None and self.pid > 0:
            for kill in (os.killpg, os.kill):  # The second, in case it has left its group.
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    kill(self.pid, signal.SIGKILL)

    def result(self) -> Run:
        """How it ended, once it has."""
        assert self.status is not None
        for _ in range(64):  # Bounded, as a process outside the group may still be writing.
            if not self.pipes or not attend(self.waits(), 0):
                break
        megabytes = self.megabytes if self.megabytes > LEAST_MB else None
        said = ending(self.status, self.breach, self.call.rules)
        streams = self.errors, self.found, self.output.getvalue()
        return Run(self.status, self.breach, said, self.seconds, megabytes, *streams)


def ending(status: int, breach: Breach | None, rules: Rules) -> str:
    if breach:
        return breach.value.format(rules=rules)
    if status >= 0:
        return f"exit status {status}"
    names = {known.value: known.name for known in signal.Signals}
    return "killed by " + names.get(-status, f"signal {-status}")


def attend(waits: Sequence[Wait], seconds: float) -> bool:
    """Wait that long for some of the events, and act on them. False if none came."""
    poller = select.poll()
    for descriptor, event, _ in waits:
        poller.register(descriptor, event)
    ready = dict(poller.poll(seconds * 1000))
    for descriptor, _, action in waits:
        if descriptor in ready:
            action()
    return bool(ready)
