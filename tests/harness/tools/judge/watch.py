"""--watch: judge a program again whenever its verdict could change."""

from __future__ import annotations

import argparse
import threading
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple, NoReturn

from harness.errors import UsageError
from harness.files import Stamp, is_unchanged, stamp, stamps_before
from harness.model import Case
from harness.rules import Words
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.terminal import clear_screen, print_error
from harness.tools.judge.arguments import Task, chosen_problems, chosen_tasks, names_no_program
from harness.tools.judge.session import Session
from harness.tools.judge.source_tree import SourceTree

PAUSE = 0.05  # Seconds between two looks at the sources that were judged.
SHARE_OF_A_CORE = 0.03  # For searching the folders.
SAVING = 0.03  # Seconds for an editor to finish saving.
WAITING = "watching for changes; Ctrl-C stops\n"


class Judged(NamedTuple):
    """The cases that a program was judged on, and the files that it was built from."""

    cases: Sequence[Case]
    stamps: Mapping[str, Stamp] | None  # None if one was saved while the task was judged.

    def is_outdated(self) -> bool:
        return self.stamps is None or not is_unchanged(self.stamps)


class Round:
    """One session of judging. Its threads ask often whether a save has made it useless."""

    def __init__(self, watcher: Watcher, session: Session) -> None:
        self.watcher = watcher
        self.session = session
        self.stamps: dict[str, Stamp] = {}  # As each file was when we first looked at it.
        self.knows_headers = False
        self.is_over = False
        self.next_look = 0.0
        self.lock = threading.Lock()

    def look(self) -> None:
        tasks = self.session.tasks
        if not self.knows_headers:
            self.knows_headers = self.session.is_built
            paths = {path for task in tasks for path in self.session.dependencies(task)}
            self.stamps = {path: stamp(path) for path in paths} | self.stamps
        self.watcher.search_if_due()
        wanted = {task.problem.call: task.cases for task in self.watcher.tasks}
        is_wanted = all(wanted.get(task.problem.call) == task.cases for task in tasks)
        self.is_over = not is_wanted or not is_unchanged(self.stamps)

    def is_outdated(self) -> bool:
        with self.lock:
            if not self.is_over and time.monotonic() >= self.next_look:
                self.look()
                self.next_look = time.monotonic() + PAUSE
            return self.is_over


class Watcher:
    def __init__(self, launchers: Launchers, options: argparse.Namespace) -> None:
        self.launchers = launchers
        self.options = options
        self.tree = SourceTree() if names_no_program(options) else None
        self.tasks: Sequence[Task] = ()
        self.judged: dict[Words, Judged] = {}  # By the call of the problem.
        self.error = ""  # What is wrong with the cases or the rules, if anything is.
        self.next_search = 0.0

    def search(self) -> None:
        """Find the tasks anew. In a large tree this is done less often."""
        began = time.thread_time()
        saved = self.tree.last_saved() if self.tree else None
        if saved:
            self.options.names = [saved]
            self.judged = {}
        if self.options.names or not self.tree:
            self.find_tasks()
        self.next_search = time.monotonic() + (time.thread_time() - began) / SHARE_OF_A_CORE

    def find_tasks(self) -> None:
        try:
            tasks = chosen_tasks(self.options)
            if tasks != self.tasks:  # Later comparisons are quick, as long as the objects stay.
                self.tasks = tasks
            self.error = ""
        except (UsageError, OSError) as error:
            if str(error) != self.error:
                clear_screen()
                print_error(error)
                print(WAITING, flush=True)
            self.tasks, self.judged, self.error = (), {}, str(error)

    def needs_judging(self, task: Task) -> bool:
        judged = self.judged.get(task.problem.call)
        return judged is None or judged.is_outdated() or judged.cases != task.cases

    def search_if_due(self) -> None:
        if time.monotonic() >= self.next_search:
            self.search()

    def judge(self, tasks: Sequence[Task], began_ns: int) -> None:
        clear_screen()
        for task in tasks:  # If the round is ended, they are still to be judged.
            self.judged.pop(task.problem.call, None)
        with Runner(self.launchers, self.options.jobs) as runner:
            session = Session(runner, self.options, tasks)
            with runner.workers.stopping_when(Round(self, session).is_outdated):
                try:
                    session.run()
                except (UsageError, OSError) as error:
                    print_error(error)
                for task in tasks:
                    stamps = stamps_before(began_ns, session.dependencies(task))
                    self.judged[task.problem.call] = Judged(task.cases, stamps)
        print(WAITING, flush=True)

    def run(self) -> NoReturn:
        while True:
            began_ns = time.time_ns()
            self.search()
            tasks = list(filter(self.needs_judging, self.tasks))
            if tasks:
                self.judge(tasks, began_ns)
            elif not self.error and not self.judged:
                print(WAITING, flush=True)
            while not any(map(self.needs_judging, self.tasks)):
                time.sleep(PAUSE)
                self.search_if_due()
            time.sleep(SAVING)


def watch(launchers: Launchers, options: argparse.Namespace) -> NoReturn:
    watcher = Watcher(launchers, options)
    if watcher.tree is None:
        chosen_problems(options)  # A wrong call ends here. A later mistake can be fixed as we wait.
    watcher.run()
