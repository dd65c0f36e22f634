"""Runs programs."""

from __future__ import annotations

import collections
import contextlib
import itertools
import os
import shutil
import tempfile
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Callable

from harness.errors import Stopped
from harness.files import write_file
from harness.model import Breach, Run
from harness.rules import Words
from harness.running.exchange import Exchange
from harness.running.process import TICK, Call, Launcher, Process, Wait, attend
from harness.running.usage import core_count
from harness.tools.stress.shrink_text import T


class Runner:
    """Owns what running needs: the scratch folder, the environment, launchers, and stopping."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or core_count()
        self.cleanup = contextlib.ExitStack()
        self.folder = os.path.realpath(tempfile.mkdtemp(prefix="judge-"))
        self.cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)
        self.home = os.getcwd()
        self.environment = {"ASAN_OPTIONS": "detect_leaks=0:print_legend=0", **os.environ}
        self.numbers = itertools.count()
        self.idle: dict[Words, list[Launcher]] = collections.defaultdict(list)
        self.thread = threading.local()  # `stops`: an Event for each map() that it works for.

    write = staticmethod(write_file)

    def __enter__(self: T) -> T:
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

    @contextlib.contextmanager
    def map(self, work: Callable[[T], U], items: Iterable[T]) -> Iterator[Iterator[U]]:
        """Gives work(item) for each item, in order. Leaving stops this work, and no other."""
        stops = (*getattr(self.thread, "stops", ()), threading.Event())
        pool = ThreadPoolExecutor(
            self.jobs, initializer=setattr, initargs=(self.thread, "stops", stops)
        )
        try:
            yield pool.map(work, items)
        finally:
            stops[-1].set()
            pool.shutdown(cancel_futures=True)

    def attend(self, waits: Sequence[Wait]) -> None:
        if any(stop.is_set() for stop in getattr(self.thread, "stops", ())):
            raise Stopped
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

    def join(self, solution: Call, interactor: Call, accepts: int) -> tuple[Run, Run, Exchange]:
        """Run two programs that talk. An interactor's end stops the other, unless it `accepts`."""
        with self.start(interactor, None) as second, self.start(solution, None) as first:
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
            return (*runs, exchange)
