"""A small process that starts each program that the judge asks for, and says how it ended.

A child's peak memory starts from its parent's, so the judge starts no program itself.
Standard input is the socket to the judge.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _socket
import os
import resource
import time

from harness.running.channel import Channel, Request
from harness.running.guard import Guard, kill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, NoReturn

    Start = Callable[[Request, list[int]], int]  # Starts a process group on three streams.

SPARE_SECONDS = 3  # Of CPU time, between our limit on a program and the system's.


def spawn(request: Request, streams: list[int]) -> int:
    moves = [(os.POSIX_SPAWN_DUP2, stream, number) for number, stream in enumerate(streams)]
    return os.posix_spawnp(
        request.command[0],
        request.command,
        request.environment,
        file_actions=moves,
        setpgroup=0,
        setsigdef=(_signal.SIGPIPE, _signal.SIGXFSZ, _signal.SIGQUIT),  # We may be ignoring these.
    )


def set_limit(kind: int, wanted: int) -> None:
    """Set a limit that the next program inherits, as far as the system allows."""
    most = resource.getrlimit(kind)[1]
    if wanted == resource.RLIM_INFINITY:
        wanted = most
    elif most != resource.RLIM_INFINITY:
        wanted = min(wanted, most)
    try:
        resource.setrlimit(kind, (wanted, most))
    except (OSError, ValueError):  # macOS refuses a larger stack.
        return


def listen_for_signals() -> int:
    """A descriptor that becomes readable when a child has ended."""

    def leave(*_: object) -> NoReturn:
        raise EOFError

    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    _signal.signal(_signal.SIGCHLD, lambda *_: None)
    _signal.signal(_signal.SIGTERM, leave)
    _signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    return reader


def forget_signals() -> None:
    """Undoes listen_for_signals(), in a fork that goes on as a program."""
    _signal.set_wakeup_fd(-1)
    _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)
    _signal.signal(_signal.SIGTERM, _signal.SIG_DFL)


def launch(request: Request, streams: list[int], start: Start) -> int:
    """The new process group, or minus the number of the error that kept it from starting."""
    set_limit(resource.RLIMIT_STACK, request.stack_bytes)
    set_limit(resource.RLIMIT_FSIZE, request.file_bytes)
    # With this the system ends a program that spins, even if we are killed along with the judge.
    # The limit holds for us too until the program has started, so it includes our own time.
    set_limit(resource.RLIMIT_CPU, int(time.process_time() + request.seconds) + SPARE_SECONDS)
    try:
        os.chdir(request.folder)
        return start(request, streams)
    except OSError as error:
        return -(error.errno or 1)
    finally:
        set_limit(resource.RLIMIT_CPU, resource.RLIM_INFINITY)
        for stream in streams:
            os.close(stream)


def serve_one(judge: Channel, signals: int, start: Start) -> None:
    request = Request()
    fields, streams = judge.receive()
    vars(request).update(fields)
    errors, writer = os.pipe()
    if request.merges_errors:
        os.dup2(streams[1], writer, inheritable=False)
    pid = launch(request, [*streams, writer], start)
    guard = Guard(request, pid, errors)
    try:
        judge.send(pid)
        if pid > 0:
            judge.send(vars(guard.watch(judge.socket.fileno(), signals)))
    finally:
        os.close(errors)
        if pid > 0 and not guard.has_ended:
            kill(pid)
            os.waitpid(pid, 0)


def serve(start: Start) -> NoReturn:
    judge = Channel(_socket.socket(fileno=0))
    signals = listen_for_signals()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        while True:
            serve_one(judge, signals, start)
    except (EOFError, ConnectionError):
        os._exit(0)


def main() -> NoReturn:
    _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)  # If it were ignored, statuses would be lost.
    if os.fork() == 0:  # The copy has not touched what Python needed only to start.
        serve(spawn)
    os.close(0)
    os.wait()
    os._exit(0)
