"""--watch: judge again whenever a verdict could change."""

from __future__ import annotations

import argparse
import time
from collections.abc import Collection
from typing import NoReturn

from harness.errors import UsageError
from harness.files import is_newer, stamp
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.terminal import complain
from harness.tools.judge.arguments import Task, chosen_problems, chosen_tasks
from harness.tools.judge.session import Session

PAUSE = 0.1  # Seconds between looks.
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
        try:
            session.run()
        except (UsageError, OSError) as error:
            complain(error)
        return session.judge.builder.dependencies()


def watch(launchers: Launchers, options: argparse.Namespace) -> NoReturn:
    chosen_problems(options)  # A wrong call ends here. Later mistakes can be mended as we wait.
    while True:
        began = time.time_ns()
        tasks = tasks_now(options)
        sources = {path: stamp(path) for path in judge_once(launchers, options, tasks)}
        print("watching for changes; Ctrl-C stops\n", flush=True)
        changed = any(is_newer(facts, began) for facts in sources.values())
        while not changed:
            time.sleep(PAUSE)
            changed = sources != {it: stamp(it) for it in sources} or tasks != tasks_now(options)
        time.sleep(SAVING)
