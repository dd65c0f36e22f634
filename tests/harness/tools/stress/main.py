"""judge-stress."""

from __future__ import annotations

import argparse
import os
import sys

from harness.errors import UsageError
from harness.judging import diagnosis
from harness.judging.judge import Judge
from harness.judging.report import ReportRow
from harness.model import Verdict
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.terminal import say
from harness.tools.stress.arguments import parse_options
from harness.tools.stress.failures import Failure, helper_failure_lines
from harness.tools.stress.search import Coverage, first_failure
from harness.tools.stress.setups import chosen_setups
from harness.tools.stress.shrink import Shrinker
from harness.tools.stress.trials import HelperError, Trial, Trials


def diagnose(trials: Trials, trial: Trial, options: argparse.Namespace) -> None:
    setup = trials.setup
    with trials.file(trial.input.text) as stdin:
        case = trials.make_case(trial.input, stdin, None)
        case = case._replace(name="that input", rules=setup.problem.rules)
        rows = [ReportRow(setup.name, case, trial.result)]
        diagnosis.diagnose(trials.judge, setup.problem.program, rows, options)


def shrink_and_report(trials: Trials, options: argparse.Namespace, first: Trial) -> None:
    failure = Failure(trials.setup, options, first)
    shrinker = Shrinker(trials, first, options.shrink_time)
    try:
        shrinker.shrink()
    finally:  # Ctrl-C still shows the best so far.
        failure.report(shrinker.best, shrinker.fixed_count)
    if not options.no_diagnose:
        diagnose(trials, shrinker.best, options)


def passes(trials: Trials, options: argparse.Namespace) -> bool:
    setup = trials.setup
    seeds = range(options.seed, options.seed + options.runs)
    coverage = Coverage(setup)
    try:
        first = first_failure(trials, seeds, coverage)
    except HelperError as error:
        if error.given:
            error.details = helper_failure_lines(setup, error.given)
        raise
    if first:
        shrink_and_report(trials, options, first)
        return False
    if coverage.flaw():
        raise UsageError(f"{setup.name}: {coverage.flaw()}")
    line = f"{setup.name}: {len(seeds)} runs from seed {seeds.start}, {coverage.summary()}"
    say(line, [coverage.cost(), *coverage.caveats()], Verdict.AC)
    sys.stdout.flush()
    return True


def main(launchers: Launchers) -> int:
    options = parse_options()
    os.environ.pop("SIZE", None)  # Only shrinking sets it.
    outcomes = []
    with Runner(launchers, options.jobs) as runner:
        judge = Judge(runner)
        for setup in chosen_setups(judge, options):
            if options.args is not None:
                setup = setup._replace(argument_sets=[options.args])
            outcomes.append(passes(Trials(judge, setup), options))
    say(f"{outcomes.count(True)} passed, {outcomes.count(False)} failed")
    return 0 if outcomes and all(outcomes) else 1
