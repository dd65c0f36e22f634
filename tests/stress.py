"""Compare a solution with an oracle on generated inputs, and shrink the first failure."""

from __future__ import annotations

import argparse
import contextlib
import itertools
import os
import random
import shlex
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import shrink

import judge

SMALL_SIZES = (1, 2, 3, 4, 6, 8, 12, 16)  # Values of SIZE that are offered to the generator.
SEEDS_PER_SIZE = 8
SHRINK_SECONDS = 60


class Setup(NamedTuple):
    name: str
    solution: Sequence[str]
    oracle: Sequence[str]
    generator: Sequence[str]
    argument_sets: Sequence[Sequence[str]]  # The seed picks one.
    rules: judge.Rules
    folder: str  # Where a failure is saved.


class Failure(NamedTuple):
    input: bytes
    expected: bytes
    got: bytes
    result: judge.Result


class ToolError(judge.UsageError):
    """The oracle or the generator did not succeed."""


def run_tool(role: str, command: Sequence[str], stdin: str, stdout: str, **settings: str) -> None:
    env = {name: value for name, value in judge.environment.items() if name != b"SIZE"}
    env.update((name.encode(), os.fsencode(value)) for name, value in settings.items())
    run = judge.execute(command, stdin, stdout, judge.TOOL_RULES, env=env)
    if run.status or run.breach:
        said = b"".join(run.errors.splitlines()[-1:])[:200].decode(errors="replace")
        raise ToolError(f"the {role} failed ({judge.ending(run, judge.TOOL_RULES)}): {said}")


def generate(setup: Setup, seed: int, args: Sequence[str], size: int | None = None) -> bytes:
    settings = {"ARGS": shlex.join(args), **({"SIZE": str(size)} if size else {})}
    with judge.scratch_file() as output:
        run_tool("generator", [*setup.generator, str(seed)], os.devnull, output, **settings)
        return judge.read_start(output)


def failure_on(setup: Setup, text: bytes, args: Sequence[str]) -> Failure | None:
    """How the solution fails on this input, if it does. Raises if the oracle rejects the input."""
    scratch = judge.scratch_file
    with scratch() as stdin, scratch() as expected, scratch() as output:
        Path(stdin).write_bytes(text)
        run_tool("oracle", [*setup.oracle, *args], stdin, expected)
        case = judge.Case("", setup.rules, stdin, expected, args)
        result = judge.judge_case(setup.solution, case, output)
        if result.verdict == "JE":
            raise ToolError(result.details[0])
        if result.verdict == "AC":
            return None
        return Failure(text, judge.read_start(expected), judge.read_start(output, 4096), result)


def arguments_for(setup: Setup, seed: int) -> Sequence[str]:
    return setup.argument_sets[seed % len(setup.argument_sets)]


def first_failure(setup: Setup, seeds: range, jobs: int) -> tuple[int, Failure] | None:
    def attempt(seed: int) -> Failure | None:
        args = arguments_for(setup, seed)
        try:
            return failure_on(setup, generate(setup, seed, args), args)
        except ToolError as error:
            raise ToolError(f"{setup.name}, seed {seed}: {error}") from None

    with contextlib.closing(judge.in_parallel(attempt, seeds, jobs)) as outcomes:
        for seed, failure in zip(seeds, outcomes):
            judge.progress(f"{setup.name}: run {seed - seeds.start + 1} of {len(seeds)}")
            if failure:
                return seed, failure
    return None


class Shrinker:
    """Looks for a smaller input that the oracle accepts and that earns the same verdict."""

    def __init__(self, setup: Setup, seed: int, failure: Failure, jobs: int) -> None:
        self.setup, self.seed, self.best, self.jobs = setup, seed, failure, jobs
        self.args = arguments_for(setup, seed)
        self.tried = {hash(failure.input)}
        self.deadline = time.monotonic() + SHRINK_SECONDS

    def shrink(self) -> Failure:
        self.improve(self.from_generator())
        sized = shrink.states_its_size(self.best.input)
        resume = 0  # Going on from the last success saves trying every earlier change again.
        while True:
            rest = itertools.islice(shrink.candidates(self.best.input, sized), resume, None)
            place = self.improve(rest)
            if place is None and resume == 0:
                return self.best
            resume = 0 if place is None else resume + place

    def from_generator(self) -> Iterator[bytes]:
        def offer(size: int, seeds: range) -> list[bytes]:
            def make(seed: int) -> bytes:
                return generate(self.setup, seed, self.args, size)

            return list(judge.in_parallel(make, seeds, self.jobs))

        with contextlib.suppress(ToolError):
            if offer(1, range(self.seed, self.seed + 1)) == [self.best.input]:
                return  # This generator does not look at SIZE.
            for i, size in enumerate(SMALL_SIZES):
                first = self.seed + i * SEEDS_PER_SIZE
                texts = sorted(offer(size, range(first, first + SEEDS_PER_SIZE)), key=len)
                yield from (text for text in texts if len(text) < len(self.best.input))

    def still_fails(self, text: bytes) -> Failure | None:
        with contextlib.suppress(ToolError):
            failure = failure_on(self.setup, text, self.args)
            if failure and failure.result.verdict == self.best.result.verdict:
                return failure
        return None

    def improve(self, texts: Iterable[bytes]) -> int | None:
        """Adopt the first text that still fails, and return its place among them."""
        fresh = ((i, text) for i, text in enumerate(texts) if hash(text) not in self.tried)
        while time.monotonic() < self.deadline:
            batch = list(itertools.islice(fresh, 2 * self.jobs))
            if not batch:
                break
            judge.progress(f"{self.setup.name}: shrinking, {len(self.best.input)} bytes")
            runs = judge.in_parallel(self.still_fails, [text for _, text in batch], self.jobs)
            with contextlib.closing(runs):
                for (place, text), failure in zip(batch, runs):
                    self.tried.add(hash(text))
                    if failure:
                        self.best = failure
                        return place
        return None


def report(setup: Setup, seed: int, failure: Failure) -> None:
    args = arguments_for(setup, seed)
    files = {".in": failure.input, ".out": failure.expected}
    stem = os.path.normpath(os.path.join(setup.folder, f"seed_{seed}"))
    os.makedirs(setup.folder, exist_ok=True)
    Path(stem + ".args").unlink(missing_ok=True)
    if args:
        files[".args"] = os.fsencode(shlex.join(args)) + b"\n"
    for suffix, content in files.items():
        Path(stem + suffix).write_bytes(content)
    lines = list(failure.result.details)
    texts = {"input": failure.input, "oracle": failure.expected, "solution": failure.got}
    for title, text in texts.items():
        lines += judge.quoted_lines(title, text[: judge.CHUNK], 25) or [f"{title}: (nothing)"]
    lines.append("saved: " + judge.shell_line(stem + suffix for suffix in files))
    label = judge.printable(" ".join([setup.name, *args]))
    print(f"{judge.paint(failure.result.verdict, False)} {label}, seed {seed}")
    print("\n".join("    " + judge.printable(line) for line in lines))


def stress(setup: Setup, seeds: range, jobs: int) -> bool:
    found = first_failure(setup, seeds, jobs)
    if found:
        seed, failure = found
        failure = Shrinker(setup, seed, failure, jobs).shrink()
        judge.progress()
        report(setup, seed, failure)
    else:
        judge.progress()
        name = judge.printable(setup.name)
        print(f"{judge.paint('AC', True)} {name}: {len(seeds)} runs from seed {seeds.start}")
    sys.stdout.flush()
    return found is None


def command_for(program: str, in_kit: bool = False, sanitize: bool = False) -> list[str]:
    """The command that runs a .cpp file, a .py file, or a command line."""
    words = [program] if os.path.isfile(program) else shlex.split(program)
    if len(words) == 1 and words[0].endswith(".cpp"):
        compiler = judge.compiler_command(sanitize)
        return judge.require_build(words[0], compiler, judge.cache_folder(in_kit))
    if words and words[0].endswith(".py"):
        if not os.path.isfile(words[0]):
            raise judge.UsageError(f"{words[0]}: no such file")
        return [sys.executable, *words]
    judge.require_program(words or [""])
    return words


def kit_setups(options: argparse.Namespace) -> Iterator[Setup]:
    for problem in judge.kit_problems(options.names):
        home = Path(problem.folder).parent
        tools = [home / "oracle.py", home / "generate.py"]
        if missing := [str(tool) for tool in tools if not tool.is_file()]:
            if options.names:
                raise judge.UsageError(f"stress testing needs {' and '.join(missing)}")
            print(f"skipped {judge.printable(problem.name)}: it has no oracle or no generator")
            continue
        listed = home / "stress.args"
        lines = listed.read_text("utf-8-sig").splitlines() if listed.is_file() else []
        oracle, generator = (command_for(str(tool)) for tool in tools)
        yield Setup(
            problem.name,
            command_for(str(problem.program), in_kit=True, sanitize=options.sanitize),
            oracle,
            generator,
            [[], *filter(None, map(shlex.split, lines))],
            judge.folder_rules(problem.folder, judge.Rules(), trusted=True),
            os.path.join(judge.kit_root(), "build", "stress", problem.name),
        )


def chosen_setups(options: argparse.Namespace) -> Iterable[Setup]:
    programs = [options.solution, options.oracle, options.generator]
    if not any(programs):
        return kit_setups(options)
    if not all(programs) or options.names:
        raise judge.UsageError("give a NAME, or all of --solution, --oracle and --generator")
    solution = command_for(options.solution, sanitize=options.sanitize)
    oracle, generator = command_for(options.oracle), command_for(options.generator)
    folder = os.path.join("build", "stress")
    return [Setup(options.solution, solution, oracle, generator, [[]], judge.Rules(), folder)]


def main() -> int:
    parser = judge.Parser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="problems of the kit (default: all)")
    for role in ("solution", "oracle", "generator"):
        add(f"--{role}", metavar="PROGRAM", help="a .cpp file, a .py file or a command")
    add("--args", type=shlex.split, help="arguments for the solution and the oracle")
    add("--seed", type=int, default=random.randrange(10**6), help="the first (default: random)")
    add("--runs", type=judge.bounded(int, 1), default=500, help="inputs to try (default 500)")
    add("--jobs", type=judge.bounded(int, 1), default=judge.core_count(), help="runs at a time")
    add("--sanitize", action="store_true", help="build the solution with the sanitizers")
    judge.add_rule_options(parser)
    options = parser.parse_intermixed_args()
    judge.require_program(options.checker or ())
    outcomes = []
    for setup in chosen_setups(options):
        setup = setup._replace(rules=judge.chosen_rules(setup.rules, options))
        if options.args is not None:
            setup = setup._replace(argument_sets=[options.args])
        outcomes.append(
            stress(setup, range(options.seed, options.seed + options.runs), options.jobs)
        )
    print(f"{outcomes.count(True)} passed, {outcomes.count(False)} failed")
    return 0 if outcomes and all(outcomes) else 1


if __name__ == "__main__":
    judge.run_main(main)
