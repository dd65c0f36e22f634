"""judge.py."""

from __future__ import annotations

from harness.running.runner import Runner
from harness.tools.judge.arguments import chosen_tasks, parse_options
from harness.tools.judge.session import Session
from harness.tools.judge.watch import watch


def main() -> int:
    options = parse_options()
    if options.watch:
        watch(options)
    tasks = chosen_tasks(options)
    with Runner(options.jobs) as runner:
        return Session(runner, options, tasks).run()
