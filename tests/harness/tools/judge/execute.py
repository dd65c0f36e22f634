"""--exec: build as usual, then run the program on the user's own streams, and judge nothing."""

from __future__ import annotations

import argparse
import contextlib
import resource
import signal
import subprocess
import sys

from harness.building.builder import Builder, source_language
from harness.errors import UsageError
from harness.files import as_argument
from harness.finding.places import source_problem
from harness.finding.rule_stack import RuleStack
from harness.model import Program
from harness.options import given_settings
from harness.rules import Rules
from harness.running.launcher import set_limit
from harness.running.launchers import Launchers
from harness.running.process import describe_exit
from harness.running.runner import Runner
from harness.terminal import printable, progress, with_details

USED_OPTIONS = ("names", "exec", "local", "sanitize", "memory_limit")


def with_users_script(program: Program) -> list[str]:
    """The command, with the user's script in place of its copy, so that errors name that file."""
    if program.copy is None:
        return list(program.command)
    return [program.copy.source if word == program.copy.path else word for word in program.command]


def rules_for(source: str, options: argparse.Namespace) -> Rules:
    """Only the memory limit matters: it is the size of the stack."""
    rules = Rules().changed(given_settings(options))
    with contextlib.suppress(UsageError):  # Trouble with the cases need not stop a run by hand.
        rules = source_problem(source, None, RuleStack(given_settings(options))).rules
    return rules.for_sanitizers() if options.sanitize else rules


def execute(launchers: Launchers, options: argparse.Namespace) -> int:
    """Returns the program's exit status. All that we say goes to standard error."""
    if len(options.names) != 1:
        raise UsageError("--exec takes one source")
    for name, value in vars(options).items():
        if name not in USED_OPTIONS and value is not None and value is not False:
            option = "--" + name.replace("_", "-")
            raise UsageError(f"--exec judges nothing, so it cannot be used with {option}")
    source = as_argument(options.names[0])
    if not source_language((source,)):
        raise UsageError(f"{source}: no such source file in a supported language")
    rules = rules_for(source, options)
    with Runner(launchers) as runner:
        progress("building")
        builder = Builder(runner)
        program = builder.solution((source,), local=options.local, sanitize=options.sanitize)
        progress()
        if program.warnings:
            print(with_details(source, program.warnings), file=sys.stderr)
        set_limit(resource.RLIMIT_STACK, rules.stack_bytes)
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program.
        environment = dict(runner.environment)
        if not options.local:  # From Python 3.11, the files beside a script then stay out of reach.
            environment["PYTHONSAFEPATH"] = "1"
        status = subprocess.call(with_users_script(program), env=environment)
    if status >= 0:
        return status
    print(f"{printable(source)}: {describe_exit(status, None, rules)}", file=sys.stderr)
    return 128 - status  # As a shell reports a signal.
