"""Runs programs."""

from __future__ import annotations

import collections
import contextlib
import itertools
import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.files import anchored, read_file, stamp, write_file
from harness.model import Breach, Run
from harness.rules import Words
from harness.running.exchange import Exchange, Talk
from harness.running.process import TICK, Call, Launcher, Process, Wait, attend
from harness.running.workers import Workers


class Finished(NamedTuple):
    """A run whose files are still there."""

    run: Run
    output: str  # The file that holds it.
    folder: str  # Where it ran, if that was a folder of its own.


class Runner:
    """Owns what running needs: a scratch folder, launchers and threads. Use it in a `with`."""

    def __init__(self, jobs: int | None = None) -> None:
        self.workers = Workers(jobs)
        self.cleanup = contextlib.ExitStack()
        self.folder = os.path.realpath(tempfile.mkdtemp(prefix="judge-"))
        self.cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)
        self.home = os.getcwd()
        self.environment = {"ASAN_OPTIONS": "detect_leaks=0:print_legend=0", **os.environ}
        self.numbers = itertools.count()
        self.idle: dict[Words, list[Launcher]] = collections.defaultdict(list)

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *_: object) -> None:
        self.cleanup.close()

    @contextlib.contextmanager
    def scratch(self) -> Iterator[str]:
        """A new, empty folder."""
        os.mkdir(path := f"{self.folder}/{next(self.numbers)}")
        try:
            yield path
        finally:
            try:
                os.rmdir(path)
            except OSError:
                shutil.rmtree(path, ignore_errors=True)

    def folder_for(self, call: Call) -> contextlib.AbstractContextManager[str]:
        if call.program.isolated or call.rules.files:
            return self.scratch()
        return contextlib.nullcontext("")

    @contextlib.contextmanager
    def finished(self, call: Call, stdin: str = os.devnull) -> Iterator[Finished]:
        """Run a program to its end. With --files, its input and output are files in its folder."""
        with self.folder_for(call) as folder, self.scratch() as other:
            call = call._replace(folder=folder, outputs=[other + "/output"])
            if not call.rules.files:
                run = self.execute(call, stdin)
                yield Finished(run, call.outputs[0], folder)
                return
            source, target = (os.path.join(folder, name) for name in call.rules.files)
            write_file(source, read_file(stdin))
            if not call.program.isolated:
                command = anchored(call.program.command, ".")
                call = call._replace(program=call.program._replace(command=command))
            run = self.execute(call._replace(outputs=[*call.outputs, target]))
            yield Finished(run, target if stamp(target) else os.devnull, folder)

    def capture(self, call: Call, stdin: str = os.devnull, most: int = -1) -> Run:
        """A run, with its output or the start of it."""
        with self.finished(call, stdin) as finished:
            return finished.run._replace(output=read_file(finished.output, most))

    def attend(self, waits: Sequence[Wait]) -> None:
        self.workers.check()
        attend(waits, TICK)

    @contextlib.contextmanager
    def start(self, call: Call, stdin: str | None) -> Iterator[Process]:
        """Gives the running program. Its process group is gone afterwards."""
        idle = self.idle[call.program.launcher]
        try:
            launcher = idle.pop()
        except IndexError:
            launcher = Launcher(call.program.launcher, self.environment)
            self.cleanup.callback(launcher.close)
        process = Process(call, launcher)
        try:
            process.start(stdin, os.path.join(self.home, call.folder))
            yield process
        finally:
            process.stop()
            for pipe in list(process.pipes):
                process.close(pipe)
            if process.pid:
                idle.append(launcher)

    def execute(self, call: Call, stdin: str = os.devnull) -> Run:
        with self.start(call, stdin) as process:
            while process.status is None:
                self.attend(process.waits())
                process.look()
                if process.is_overdue():
                    process.stop(Breach.STALL)
            return process.result()

    def join(self, solution: Call, interactor: Call, accepts: int) -> Talk:
        """Run two programs that talk. An interactor's end stops the other, unless it `accepts`."""
        with (
            self.folder_for(solution) as folder,
            self.start(interactor, None) as second,
            self.start(solution._replace(folder=folder), None) as first,
        ):
            exchange = Exchange(first, second)
            while first.status is None or second.status is None:
                self.attend(exchange.waits())
                exchange.step()
                if first.breach:
                    second.stop()
                elif second.status not in (None, accepts) and not exchange.cut_short:
                    first.stop()
            runs = first.result(), second.result()
            exchange.step()
            return Talk(*runs, exchange.cut_short, list(exchange.record))
