"""What a call of judge-stress asks for: its programs, built, and the rules for the solution."""

from __future__ import annotations

import argparse
import os
import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from harness.building.builder import source_language
from harness.errors import UsageError
from harness.files import read_file, split_words, strip_bom_and_crlf
from harness.finding.helpers import helpers_of, problem_stem
from harness.finding.kit import is_problem_name, kit_problems
from harness.finding.places import source_problem
from harness.finding.problem import Problem
from harness.finding.rule_stack import RuleStack
from harness.install_paths import module_command
from harness.judging.judge import Judge
from harness.model import Program
from harness.options import command_words, given_settings
from harness.rules import Rules, Words
from harness.terminal import progress, say
from harness.tools.stress.arguments import ROLES

# A fork keeps its parent's map of memory, so room for the stack must be made before Python starts.
RAISE_STACK_LIMIT = 'ulimit -Ss 2097152 2>/dev/null || ulimit -Ss "$(ulimit -Hs)"; exec "$@"'
WITH_A_DEEP_STACK = ("/bin/sh", "-c", RAISE_STACK_LIMIT, "sh")


class Setup(NamedTuple):
    name: str
    problem: Problem  # The solution, with its own cases.
    rules: Rules
    solution: Program
    generator: Program
    oracle: Program | None
    validator: Program | None
    oracle_validates: bool = False
    argument_sets: Sequence[Sequence[str]] = ((),)  # The seed picks one.
    folder: str = os.path.join("build", "stress")  # Where a failure is saved.

    @property
    def can_validate(self) -> bool:
        return self.validator is not None or self.oracle_validates


def forked(program: Program) -> Program:
    """The program, run by forking.py if it is a script for the Python that runs us."""
    if program.command[0] != sys.executable:
        return program
    forking = module_command("harness.tools.stress.forking")
    launcher = (*WITH_A_DEEP_STACK, *forking, program.command[1])
    return program._replace(launcher=launcher)


def build(judge: Judge, options: argparse.Namespace, role: str, words: Words) -> Program:
    builder = judge.builder
    if role == "solution":
        return builder.solution(words, local=options.local, sanitize=options.sanitize)
    built = builder.helper(words) if role == "oracle" else judge.helper(words)
    return forked(built) if source_language(words) else built


def make_setup(
    judge: Judge, options: argparse.Namespace, problem: Problem, sources: Mapping[str, Words]
) -> Setup:
    if options.validator:
        sources = {**sources, "validator": options.validator}
    if problem.rules.interactor and "oracle" in sources:
        raise UsageError(f"{problem.name}: with an interactor, give no oracle")
    progress("building")
    roles = list(sources)
    with judge.runner.workers.map(
        lambda role: build(judge, options, role, sources[role]), roles
    ) as built:
        programs = dict(zip(roles, built))
    judge.prepare(problem.rules)
    if programs["solution"].warnings:
        say(problem.name, programs["solution"].warnings)
    return Setup(
        name=problem.name,
        problem=problem._replace(program=sources["solution"]),
        rules=problem.rules.for_sanitizers() if options.sanitize else problem.rules,
        solution=programs["solution"],
        generator=programs["generator"],
        oracle=programs.get("oracle"),
        validator=programs.get("validator"),
    )


def argument_sets(path: str) -> list[list[str]]:
    """No arguments, and each line of a problem's stress.args."""
    text = os.fsdecode(strip_bom_and_crlf(read_file(path))) if os.path.isfile(path) else ""
    sets = [split_words(line, path) for line in text.splitlines()]
    return [[], *filter(None, sets)]


def named_programs(options: argparse.Namespace) -> dict[str, Words]:
    return {role: getattr(options, role) for role in ROLES if getattr(options, role)}


def kit_setups(judge: Judge, options: argparse.Namespace) -> Iterator[Setup]:
    for problem in kit_problems(options.names, RuleStack(given_settings(options)), options.built):
        problem_folder = os.path.dirname(problem.folder)
        oracle = os.path.join(problem_folder, "oracle.py")
        generator = os.path.join(problem_folder, "generate.py")
        missing = [path for path in (oracle, generator) if not os.path.isfile(path)]
        if missing and options.names:
            raise UsageError(f"stress testing needs {' and '.join(missing)}")
        if missing:
            say(f"skipped {problem.name}: it has no oracle or no generator")
            continue
        sources = {"solution": problem.program, "oracle": (oracle,), "generator": (generator,)}
        sources.update(named_programs(options))
        yield make_setup(judge, options, problem, sources)._replace(
            oracle_validates=not options.oracle,
            argument_sets=argument_sets(os.path.join(problem_folder, "stress.args")),
            folder=os.path.normpath(
                os.path.join(problem_folder, "../../build/stress", problem.name)
            ),
        )


def given_programs(options: argparse.Namespace) -> dict[str, Words]:
    """The programs on the command line. Those without an option fill the roles that are left."""
    programs = named_programs(options)
    roles = [role for role in ROLES if role not in programs]
    if len(options.names) < len(roles) and "oracle" in roles:
        roles.remove("oracle")
    try:
        programs.update(zip(roles, map(command_words, options.names)))
    except argparse.ArgumentTypeError as error:
        raise UsageError(str(error)) from None
    if len(options.names) > len(roles) or "solution" not in programs:
        raise UsageError("give a solution, then an oracle if you have one, then a generator")
    return programs


def user_setup(judge: Judge, options: argparse.Namespace) -> Setup:
    sources = given_programs(options)
    solution = sources["solution"]
    source = solution[0] if source_language(solution) else ""
    in_fresh_folder = [solution, sources.get("oracle", solution)]
    rule_stack = RuleStack(given_settings(options), not all(map(source_language, in_fresh_folder)))
    problem = source_problem(source, None, rule_stack)

    wanted = [role for role in ("oracle", "generator") if role not in sources]
    if problem.rules.interactor and "oracle" in wanted:
        wanted.remove("oracle")
    if not options.validator:
        wanted.append("validator")
    helpers = helpers_of(source, wanted)
    sources.update(helpers)
    if "generator" not in sources:
        beside = f", or write one as {problem_stem(source)}.gen.py" if source else ""
        raise UsageError(f"give a generator after the solution{beside}")
    helpers.update(checker=problem.rules.checker, interactor=problem.rules.interactor)
    for role, words in helpers.items():
        if words and role not in rule_stack.given:
            say(f"the {role} is {words[0]}")
    return make_setup(judge, options, problem._replace(name=shlex.join(solution)), sources)


def chosen_setups(judge: Judge, options: argparse.Namespace) -> Iterable[Setup]:
    if options.names:
        is_for_kit = all(map(is_problem_name, options.names))
    else:
        is_for_kit = not named_programs(options)
    if is_for_kit:
        return kit_setups(judge, options)
    return [user_setup(judge, options)]
