"""Runs one program on an input file, or a solution together with an interactor."""

from __future__ import annotations

import contextlib
import itertools
import os
import select
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.files import read_file, stamp, with_absolute_paths, write_file
from harness.model import Run
from harness.rules import STANDARD_STREAM
from harness.running.channel import Request
from harness.running.environment import sanitizer_variables
from harness.running.exchange import Exchange, ExchangeResult, Side
from harness.running.launchers import Launchers
from harness.running.process import Call, Process, request_for
from harness.running.usage import TICK
from harness.running.workers import Workers


class Finished(NamedTuple):
    """A finished run, while its output file still exists."""

    run: Run
    output: str  # The file that holds it.
    folder: str  # Where it ran, if that was a folder of its own.


class Runner:
    """Owns a scratch folder and the threads. Use it in a `with` statement."""

    def __init__(self, launchers: Launchers, jobs: int | None = None) -> None:
        self.launchers = launchers
        self.workers = Workers(jobs)
        self.working_folder = os.getcwd()
        self.environment = {**os.environ, **sanitizer_variables()}
        self.numbers = itertools.count()
        self.cleanup = contextlib.ExitStack()
        self.folder = os.path.realpath(tempfile.mkdtemp(prefix="judge-"))
        self.cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *_: object) -> None:
        self.cleanup.close()

    def new_path(self) -> str:
        return f"{self.folder}/{next(self.numbers)}"

    def new_folder(self) -> str:
        """An empty folder that lasts as long as the runner."""
        path = self.new_path()
        os.mkdir(path)
        return path

    @contextlib.contextmanager
    def scratch(self) -> Iterator[str]:
        """An empty folder, which is removed after the `with` block."""
        path = self.new_folder()
        try:
            yield path
        finally:
            try:
                os.rmdir(path)
            except OSError:
                shutil.rmtree(path, ignore_errors=True)

    @contextlib.contextmanager
    def scratch_file(self) -> Iterator[str]:
        """A path for a new file, which is removed after the `with` block."""
        path = self.new_path()
        try:
            yield path
        finally:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(path)

    def folder_for(self, call: Call) -> contextlib.AbstractContextManager[str]:
        if call.program.isolated or call.rules.files:
            return self.scratch()
        return contextlib.nullcontext(call.folder)

    def request(self, call: Call, folder: str) -> Request:
        return request_for(
            call, folder or self.working_folder, call.program.environment or self.environment
        )

    @contextlib.contextmanager
    def process(self, call: Call) -> Iterator[Process]:
        """Gives a program that is ready to start. Its process group is gone afterwards."""
        launcher = self.launchers.take(call.program.launcher)
        process = Process(call, launcher)
        try:
            yield process
        finally:
            if process.run is None:
                launcher.close()
            else:
                self.launchers.give_back(launcher)

    def execute(self, call: Call, folder: str, stdin: str, outputs: Sequence[str]) -> Run:
        """Standard output goes to the first of `outputs`. The limit is on each of them."""
        request = self.request(call, folder)
        request.stall_seconds = call.rules.stall_limit
        request.outputs = list(outputs)
        with self.process(call) as process:
            with open(stdin, "rb", 0) as source, open(outputs[0], "wb", 0) as target:
                process.start(request, [source.fileno(), target.fileno()])
            poller = select.poll()
            poller.register(process.done_fd, select.POLLIN)
            while not poller.poll(1000 * TICK):
                self.workers.check()
            return process.finish()

    def execute_on_files(self, call: Call, folder: str, stdin: str, stdout: str) -> Finished:
        """With --files, the input and the output are files in the program's folder."""
        input_name, output_name = call.rules.files
        if input_name != STANDARD_STREAM:
            write_file(os.path.join(folder, input_name), read_file(stdin))
            stdin = os.devnull
        if not call.program.isolated:
            command = with_absolute_paths(
                call.program.command, self.working_folder, excluded=call.rules.files
            )
            call = call._replace(program=call.program._replace(command=command))
        if output_name == STANDARD_STREAM:
            return Finished(self.execute(call, folder, stdin, [stdout]), stdout, folder)
        target = os.path.join(folder, output_name)
        run = self.execute(call, folder, stdin, [stdout, target])
        return Finished(run, target if stamp(target) else os.devnull, folder)

    @contextlib.contextmanager
    def finished(self, call: Call, stdin: str = os.devnull) -> Iterator[Finished]:
        """Run a program to its end."""
        self.workers.check()
        with self.folder_for(call) as folder, self.scratch_file() as stdout:
            if call.rules.files:
                yield self.execute_on_files(call, folder, stdin, stdout)
            else:
                yield Finished(self.execute(call, folder, stdin, [stdout]), stdout, folder)

    def capture(self, call: Call, stdin: str = os.devnull, most: int = -1) -> Run:
        """Run a program, and keep its output in memory, up to `most` bytes."""
        with self.finished(call, stdin) as finished:
            return finished.run._replace(output=read_file(finished.output, most))

    def run_interactive(self, solution: Call, interactor: Call, accepts: int) -> ExchangeResult:
        """The solution is stopped when the interactor exits with a status other than `accepts`."""
        with contextlib.ExitStack() as stack:

            def side(name: str, call: Call) -> Side:
                folder = stack.enter_context(self.folder_for(call))
                made = Side(name, stack.enter_context(self.process(call)))
                stack.callback(made.close)
                made.start(self.request(call, folder))
                return made

            exchange = Exchange(side("solution", solution), side("judge", interactor), accepts)
            return exchange.run(self.workers.check)
