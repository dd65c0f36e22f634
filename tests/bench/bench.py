"""Time each solution beside its baseline, and beside a program that only reads and writes."""

from __future__ import annotations

import itertools
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))
import bench_judge

from harness.building.builder import Builder
from harness.errors import UsageError
from harness.finding.kit import kit_problems
from harness.finding.problem import Problem
from harness.finding.rule_stack import RuleStack
from harness.options import Parser
from harness.running.launchers import Launchers
from harness.running.runner import Runner
from harness.shutdown import run_and_exit
from harness.terminal import progress, say

HERE = Path(__file__).resolve().parent
MIN_ROUNDS, MAX_ROUNDS, SECONDS_PER_ROW = 3, 301, 1.5
CHECKS = ("same", "tail", "alone", "refused")  # See docs/benchmarks.md.
HEADINGS = ["input", "ms", "MB", "baseline ms", "MB", "faster", "piped", "x floor", "piped"]


class Job(NamedTuple):
    label: str
    input: Path
    check: str = "same"
    args: Sequence[str] = ()
    floor: str = "read_only.cpp"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Meter:
    """Runs programs under measure.cpp."""

    def __init__(self, runner: Runner, quick: bool) -> None:
        self.runner = runner
        self.quick = quick
        self.command = self.built(HERE / "measure.cpp")

    def built(self, source: Path) -> list[str]:
        return list(Builder(self.runner).solution((str(source),)).command)

    def measure(
        self, command: Sequence[str], stdin: Path, piped: bool, output: str = "/dev/null"
    ) -> tuple[int, Cost]:
        """One run's exit status and cost. The output always goes through a pipe, as on a judge."""
        script = 'from=$1 to=$2; shift 2; {} 2>/dev/null | cat >"$to"'
        script = script.format('cat "$from" | "$@"' if piped else '"$@" <"$from"')
        report = Path(self.runner.folder, "report")
        words = ["sh", str(stdin), output, *self.command, str(report), *command]
        subprocess.run(["sh", "-c", script, *words], check=True)
        status, seconds, megabytes = report.read_text().split()
        report.unlink()
        return int(status), Cost(max(float(seconds), 1e-6), float(megabytes))

    def race(self, commands: Sequence[Sequence[str]], stdin: Path, piped: bool) -> list[Cost]:
        """Each command's median time and greatest memory, over rounds in which they take turns."""
        rounds: list[list[Cost]] = []
        deadline = time.monotonic() + (0 if self.quick else SECONDS_PER_ROW)
        while len(rounds) < (MAX_ROUNDS if time.monotonic() < deadline else MIN_ROUNDS):
            rounds.append([self.measure(command, stdin, piped)[1] for command in commands])
        return [
            Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))
            for costs in zip(*rounds)
        ]

    def checked_size(self, ours: list[str], baseline: list[str], job: Job) -> int:
        """The size of the solution's output, once it has passed the job's check."""

        def answer(command: list[str], wanted_status: int = 0) -> bytes:
            output = Path(self.runner.folder, "output")
            status, _ = self.measure(command, job.input, False, str(output))
            if status != wanted_status:
                raise UsageError(f"{job.label}: exit status {status} from {command[0]}")
            return output.read_bytes()

        got = answer([*ours, *job.args], 2 if job.check == "refused" else 0)
        if job.check == "same" and got != answer([*baseline, *job.args]):
            raise UsageError(f"{job.label}: the solution and the baseline disagree")
        if job.check == "tail" and not got.endswith(answer(baseline).splitlines(True)[-1]):
            raise UsageError(f"{job.label}: the last line is not the baseline's")
        return len(got)


def jobs_of(problem_folder: Path, seed: int, scratch: Path) -> Iterator[Job]:
    """The first sample, then each line of bench.txt; without that file, the generator's default."""
    for sample in sorted(problem_folder.glob("cases/sample*.in"))[:1]:
        yield Job("sample", sample, floor="empty.cpp")
    if not (problem_folder / "generate.py").is_file():
        return
    listed = problem_folder / "bench.txt"
    lines = listed.read_text("utf-8-sig").splitlines() if listed.is_file() else ["'' same"]
    for words in filter(None, (shlex.split(line, comments=True) for line in lines)):
        if len(words) < 2 or words[1] not in CHECKS:
            raise UsageError(f"{listed}: expected SHAPE, then one of {', '.join(CHECKS)}")
        shape, check, *args = words
        progress(f"generating {shape}")
        command = [
            sys.executable,
            str(problem_folder / "generate.py"),
            str(seed),
            *filter(None, [shape]),
        ]
        with open(scratch, "wb") as file:
            if subprocess.run(command, stdout=file, check=False).returncode:
                raise UsageError(f"{shlex.join(command)} failed")
        notes = [check] if check in ("alone", "refused") else []
        yield Job(" ".join([shape or "generated", *args, *notes]), scratch, check, args)


def print_row(cells: Sequence[str]) -> None:
    figures = (cell.rjust(max(7, len(heading))) for cell, heading in zip(cells[1:], HEADINGS[1:]))
    say(" ".join([cells[0].ljust(30), *figures]))


def bench(meter: Meter, problem: Problem, seed: int) -> None:
    problem_folder = Path(problem.folder).parent
    say("")
    if not (problem_folder / "baseline.cpp").is_file():
        say(f"skipped {problem.name}: it has no baseline.cpp")
        return
    progress("building")
    ours = meter.built(Path(problem.program[0]))
    baseline = meter.built(problem_folder / "baseline.cpp")
    say(f"{problem.name}, seed {seed}")
    print_row(HEADINGS)
    jobs = jobs_of(problem_folder, seed, Path(meter.runner.folder, "input"))
    for job in itertools.islice(jobs, 2 if meter.quick else None):
        progress(f"timing {job.label}")
        size = meter.checked_size(ours, baseline, job)
        commands = [[*ours, *job.args], [*meter.built(HERE / job.floor), str(size)]]
        if job.check == "same":
            commands.append([*baseline, *job.args])
        file, pipe = (meter.race(commands, job.input, piped) for piped in (False, True))
        cells = [job.label, f"{1000 * file[0].seconds:.2f}", f"{file[0].megabytes:.1f}"]
        if job.check == "same":
            cells += [f"{1000 * file[2].seconds:.2f}", f"{file[2].megabytes:.1f}"]
            cells += [f"{costs[2].seconds / costs[0].seconds:.1f}x" for costs in (file, pipe)]
        else:
            cells += ["-"] * 4
        print_row(cells + [f"{costs[0].seconds / costs[1].seconds:.2f}" for costs in (file, pipe)])


def main() -> int:
    parser = Parser(description=__doc__)
    parser.add_argument("name", nargs="?", help="a problem, or judge (default: all of them)")
    parser.add_argument("--seed", type=int, default=1, help="of the inputs (default 1)")
    parser.add_argument("--quick", action="store_true", help="only check that it all runs")
    options = parser.parse_args()
    if options.name != "judge":
        with Runner(Launchers()) as runner:
            meter = Meter(runner, options.quick)
            for problem in kit_problems([options.name] if options.name else [], RuleStack({})):
                bench(meter, problem, options.seed)
    if options.name in (None, "judge"):
        bench_judge.bench(options.quick)
    return 0


if __name__ == "__main__":
    run_and_exit(main)
