"""--watch: judge a program again whenever its verdict could change."""

from __future__ import annotations

import argparse
import functools
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple, NoReturn

from harness.errors import UsageError
from harness.files import Stamp, is_unchanged, stamps_before
from harness.finding.kit import is_in_a_kit
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.terminal import clear_screen, print_error
from harness.tools.judge.arguments import Task, chosen_problems, chosen_tasks
from harness.tools.judge.session import Session
from harness.tools.judge.source_tree import SourceTree

PAUSE = 0.05  # Seconds between two looks at the sources that were judged.
SHARE_OF_A_CORE = 0.03  # For searching the folders.
SAVING = 0.03  # Seconds for an editor to finish saving.
WAITING = "watching for changes; Ctrl-C stops\n"


class Judged(NamedTuple):
    """A task that has its verdicts, and the files that its programs were built from."""

    task: Task
    stamps: Mapping[str, Stamp] | None  # None if one was saved while the task was judged.

    def is_outdated(self) -> bool:
        return self.stamps is None or not is_unchanged(self.stamps)


class Watcher:
    def __init__(self, launchers: Launchers, options: argparse.Namespace) -> None:
        self.launchers = launchers
        self.options = options
        names_nothing = not options.names and not options.run and not options.built
        self.tree = SourceTree() if names_nothing and not is_in_a_kit() else None
        self.tasks: Sequence[Task] = ()
        self.judged: dict[str, Judged] = {}  # By the name of the problem.
        self.error = ""  # What is wrong with the cases or the rules, if anything is.
        self.next_search = 0.0

    def search(self) -> None:
        """Find the tasks anew. In a large tree this is done less often."""
        began = time.process_time()
        saved = self.tree.last_saved() if self.tree else None
        if saved:
            self.options.names = [saved]
            self.judged = {}
        if self.options.names or not self.tree:
            self.find_tasks()
        self.next_search = time.monotonic() + (time.process_time() - began) / SHARE_OF_A_CORE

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
        judged = self.judged.get(task.problem.name)
        return judged is None or judged.is_outdated() or judged.task != task

    def search_if_due(self) -> None:
        if time.monotonic() >= self.next_search:
            self.search()

    def judge(self, tasks: Sequence[Task], began_ns: int) -> None:
        clear_screen()
        with Runner(self.launchers, self.options.jobs) as runner:
            session = Session(runner, self.options, tasks)
            paths = functools.cache(lambda: session.dependencies(tasks[0]))

            def is_outdated() -> bool:
                self.search_if_due()
                is_saved = stamps_before(began_ns, paths()) is None
                return is_saved or tasks[0] not in self.tasks

            try:
                session.run(is_outdated)
            except (UsageError, OSError) as error:
                print_error(error)
            for task in tasks:
                stamps = stamps_before(began_ns, session.dependencies(task))
                self.judged[task.problem.name] = Judged(task, stamps)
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
