"""--watch: judge again whenever a verdict could change."""

from __future__ import annotations

import argparse
import time
from collections.abc import Collection
from typing import NoReturn

from harness.errors import UsageError
from harness.files import is_unchanged, stamp, stamps_before
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.terminal import complain
from harness.tools.judge.arguments import Task, chosen_problems, chosen_tasks
from harness.tools.judge.session import Session

PAUSE = 0.05  # Seconds between looks at the sources.
SHARE_OF_A_CORE = 0.025
SAVING = 0.03  # Seconds for an editor to finish saving.


def tasks_now(options: argparse.Namespace) -> list[Task] | str:
    """The cases with their rules and the state of their files, or what is wrong with them."""
    try:
        return chosen_tasks(options)
    except (UsageError, OSError) as error:
        return str(error)


def judge_once(
    launchers: Launchers, options: argparse.Namespace, tasks: list[Task] | str
) -> Collection[str]:
    """Returns the paths that the builds depended on."""
    if isinstance(tasks, str):
        complain(UsageError(tasks))
        return ()
    with Runner(launchers, options.jobs) as runner:
        session = Session(runner, options, tasks)
        sources = {task.problem.program[0]: stamp(task.problem.program[0]) for task in tasks}
        try:
            session.run(lambda: not is_unchanged(sources))
        except (UsageError, OSError) as error:
            complain(error)
        return session.judge.builder.dependencies()


class Cases:
    """Looks for the cases anew, but so seldom that this takes a small share of a core."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.due = 0.0
        self.tasks = self.look()

    def look(self) -> list[Task] | str:
        began = time.process_time()
        tasks = tasks_now(self.options)
        self.due = time.monotonic() + (time.process_time() - began) / SHARE_OF_A_CORE
        return tasks

    def have_changed(self) -> bool:
        return time.monotonic() >= self.due and self.look() != self.tasks


def watch(launchers: Launchers, options: argparse.Namespace) -> NoReturn:
    chosen_problems(options)  # A wrong call ends here. Later mistakes can be mended as we wait.
    while True:
        began = time.time_ns()
        cases = Cases(options)
        sources = stamps_before(began, judge_once(launchers, options, cases.tasks))
        print("watching for changes; Ctrl-C stops\n", flush=True)
        while sources is not None and is_unchanged(sources) and not cases.have_changed():
            time.sleep(PAUSE)
        time.sleep(SAVING)
