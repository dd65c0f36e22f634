"""judge.py."""

from __future__ import annotations

from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.tools.judge.arguments import chosen_tasks, parse_options
from harness.tools.judge.session import Session
from harness.tools.judge.watch import watch


def main(launchers: Launchers) -> int:
    options = parse_options()
    if options.exec:
        from harness.tools.judge.execute import execute  # Most calls need not import it.

        return execute(launchers, options)
    if options.add:
        from harness.tools.judge.add import add_from_input  # Most calls need not import it.

        add_from_input(options)
    if options.watch:
        watch(launchers, options)
    tasks = chosen_tasks(options)
    with Runner(launchers, options.jobs) as runner:
        return Session(runner, options, tasks).run()
