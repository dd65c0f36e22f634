"""Time the tools beside what a contestant would type in bash. bench.py calls this."""

from __future__ import annotations

import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from harness.errors import UsageError
from harness.terminal import progress, say

HERE = Path(__file__).resolve().parent
PYTHON = shlex.quote(sys.executable)
JUDGE = f"{PYTHON} {shlex.quote(str(HERE.parent.parent / 'judge.py'))}"
STRESS = f"{PYTHON} {shlex.quote(str(HERE.parent / 'stress.py'))}"
COMPILE = "g++ -O2 -std=gnu++20"
LINE = b"123456 7890 12345 678901\n"


class Race(NamedTuple):
    label: str
    ours: str
    theirs: str
    rounds: int = 7
    before: str = ""  # Not timed.


def cases_race(label: str, count: int, text: bytes, options: str = "") -> Iterator[Race]:
    with tempfile.TemporaryDirectory() as folder:
        for i in range(count):
            Path(folder, f"{i}.in").write_bytes(text)
            Path(folder, f"{i}.out").write_bytes(text)
        cases = shlex.quote(folder)
        loop = (
            f'for i in {cases}/*.in; do cat <"$i" >got && cmp -s got "${{i%.in}}.out" || exit; done'
        )
        yield Race(label, f"{JUDGE} --cases {cases} --run cat {options}", loop)


def stress_race(label: str, suffix: str, runs: int) -> Race:
    brute, generate = (
        f"{PYTHON} {it}.py" if suffix == "py" else f"./{it}" for it in ("brute", "generate")
    )
    body = f"{generate} $i >in && ./solution <in >got && {brute} <in >wanted && cmp -s got wanted"
    ours = f"{STRESS} solution.cpp brute.{suffix} generate.{suffix} --runs {runs}"
    built = f"for p in solution brute generate; do [ -e $p ] || {COMPILE} $p.cpp -o $p; done"
    return Race(label, ours, f"for ((i = 0; i < {runs}; ++i)); do {body} || exit; done", 3, built)


def races(quick: bool) -> Iterator[Race]:
    yield from cases_race("1 case", 1, LINE)
    samples = "mkdir -p test; for i in 1 2 3; do echo 1 $i >test/$i.in; echo $i >test/$i.out; done"
    edit = f"{samples}; echo // $RANDOM$RANDOM >>solution.cpp; sleep 0.05"
    yield Race("an edit, 3 samples", f"{JUDGE} solution.cpp", f"{COMPILE} solution.cpp", 11, edit)
    runs = 5 if quick else 500
    yield stress_race(f"stress, Python, {runs} runs", "py", runs)
    if not quick:
        yield stress_race("stress, C++, 2,000 runs", "cpp", 2000)
        yield from cases_race("200 cases", 200, LINE)
        yield from cases_race("200 cases, --jobs 1", 200, LINE, "--jobs 1")
        yield from cases_race("2,000 cases", 2000, LINE)
        yield from cases_race("50 MB output", 1, LINE * 2_000_000)


def wall_seconds(script: str, folder: Path) -> float:
    started = time.perf_counter()
    if subprocess.run(["bash", "-c", script], stdout=subprocess.DEVNULL, cwd=folder).returncode:
        raise UsageError(f"this failed: {script}")
    return time.perf_counter() - started


def bench(quick: bool) -> None:
    say("")
    say(f"{'the tools, wall clock':30} {'ms':>8} {'bash ms':>8} {'x bash':>8}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(HERE / "contest", Path(scratch, "contest"))
        for race in races(quick):
            progress(f"timing {race.label}")
            rounds = [
                [wall_seconds(script, folder) for script in (race.before, race.ours, race.theirs)]
                for _ in range(1 if quick else race.rounds)
            ]
            _, ours, theirs = (1000 * statistics.median(times) for times in zip(*rounds))
            say(f"{race.label:30} {ours:8.0f} {theirs:8.0f} {ours / theirs:8.2f}")
