"""The small process that starts programs."""

from __future__ import annotations

from typing import Callable

LAUNCHER = """import marshal
code = marshal.load(open(0, "rb", 0, closefd=False))
type(lambda: 0)(code, globals())(None)"""


def serve(start: Callable[[list[str], dict[str, str], list[int]], int] | None) -> None:
    """The life of a launcher: start each program that the judge sends, and say how it ended.

    A child's peak memory starts from its parent's, so the judge starts no program itself. It sends
    this function's code, which must use no other name of this file, to a bare Python whose
    standard input is a socket. Another launcher may pass a way of its own to start a process group.
    """
    import _signal  # type: ignore[import-not-found]
    import _socket
    import marshal
    import posix
    import resource

    def spawn(command: list[str], env: dict[str, str], streams: list[int]) -> int:
        moves = [(posix.POSIX_SPAWN_DUP2, stream, i) for i, stream in enumerate(streams)]
        usual = (_signal.SIGPIPE, _signal.SIGXFSZ)
        return posix.posix_spawnp(
            command[0], command, env, file_actions=moves, setpgroup=0, setsigdef=usual
        )

    def attempt(action: Callable[..., object], *args: object) -> None:
        try:  # noqa: SIM105 (contextlib would make the launcher larger)
            action(*args)
        except (OSError, ValueError):
            pass

    _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)  # If it were ignored, statuses would be lost.
    if start is None and posix.fork():  # The copy forgets what Python touched as it started.
        posix._exit(posix.wait()[1] != 0)
    judge, environment = _socket.socket(fileno=0), {}
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    while (message := judge.recvmsg(8, _socket.CMSG_SPACE(16)))[0]:
        *streams, report = descriptors = memoryview(message[1][0][2]).cast("i").tolist()
        request = judge.recv(int(message[0]), _socket.MSG_WAITALL)
        command, folder, stack, size, lasting, passing = marshal.loads(request)
        environment.update(lasting)
        for descriptor in descriptors:
            posix.set_inheritable(descriptor, False)
        stack = stack if most == resource.RLIM_INFINITY else min(stack, most)
        attempt(resource.setrlimit, resource.RLIMIT_STACK, (stack, most))  # macOS may refuse.
        attempt(
            resource.setrlimit,
            resource.RLIMIT_FSIZE,
            (size, resource.getrlimit(resource.RLIMIT_FSIZE)[1]),
        )
        try:
            posix.chdir(folder)
            pid = (start or spawn)(command, {**environment, **passing}, streams)
        except OSError as error:
            pid = -(error.errno or 1)
        attempt(judge.send, b"%16d" % pid)
        for stream in streams:
            posix.close(stream)
        if pid > 0:
            _, status, usage = posix.wait4(pid, 0)
            attempt(posix.killpg, pid, _signal.SIGKILL)
            seconds = usage.ru_utime + usage.ru_stime
            attempt(posix.write, report, b"%d %f %d" % (status, seconds, usage.ru_maxrss))
        posix.close(report)
    posix._exit(0)
