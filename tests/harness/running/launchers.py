"""The judge's launchers. Each runs one program at a time, and is then used again."""

from __future__ import annotations

import _socket
import os

from harness.install_paths import module_command
from harness.running.channel import Channel


class Launcher(Channel):
    """The judge's end of a process that runs launcher.serve()."""

    def __init__(self, kind: tuple[str, ...]) -> None:
        """`kind` is its command, or nothing for the usual one."""
        command = kind or module_command("harness.running.launcher", "-S", "-I")
        ours, theirs = _socket.socketpair()
        super().__init__(ours)
        self.kind = kind
        moves = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0)]
        # In a group of its own, it is not stopped by Ctrl-C or Ctrl-Z.
        self.pid = os.posix_spawn(command[0], command, os.environ, file_actions=moves, setpgroup=0)
        theirs.close()

    def close(self) -> None:
        """It then kills its program, if it has one, and ends."""
        self.socket.close()
        try:
            os.waitpid(self.pid, 0)
        except ChildProcessError:  # SIGCHLD is ignored, so the system has done the waiting.
            return


class Launchers:
    """A pool of idle launchers."""

    def __init__(self) -> None:
        self.idle: dict[tuple[str, ...], list[Launcher]] = {}

    def take(self, kind: tuple[str, ...] = ()) -> Launcher:
        try:
            return self.idle.get(kind, []).pop()
        except IndexError:
            return Launcher(kind)

    def give_back(self, launcher: Launcher) -> None:
        self.idle.setdefault(launcher.kind, []).append(launcher)

    def warm_up(self) -> None:
        """Start one now, so that it is ready by the time that it is needed."""
        self.give_back(Launcher(()))

    def close(self) -> None:
        launchers = [launcher for kind in self.idle.values() for launcher in kind]
        for launcher in launchers:  # So that they all end at once.
            launcher.socket.close()
        for launcher in launchers:
            launcher.close()
