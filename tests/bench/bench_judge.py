"""Time the tools beside what a user would run instead, or beside a floor. bench.py calls this."""

from __future__ import annotations

import os
import random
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
from harness.running.usage import usage_of
from harness.terminal import progress, say

HERE = Path(__file__).resolve().parent
KIT = HERE.parent.parent
PYTHON = shlex.quote(sys.executable)
JUDGE = f"{PYTHON} {shlex.quote(str(KIT / 'judge.py'))}"
STRESS = f"{PYTHON} {shlex.quote(str(KIT / 'tests/stress.py'))}"
COMPILE = "g++ -O2 -std=gnu++20"
EDIT = "echo // $RANDOM$RANDOM >>edited.cpp; sleep 0.05"
LINE = b"123456 7890 12345 678901\n"
OPENINGS = {  # What stands above <bits/stdc++.h>.
    "nothing": "",
    "pragmas": '#pragma GCC optimize("O3")\n#pragma GCC optimize("unroll-loops")\n',
    "_GLIBCXX_DEBUG": "#define _GLIBCXX_DEBUG\n",
    "an include": "#include <iostream>\n",
    "#ifdef LOCAL": '#ifdef LOCAL\n#include "debug.h"\n#endif\n',
}

MISTAKES = {  # A statement that goes at the start of main(), for each verdict.
    "RE": "std::vector<int> none; std::cin >> none[0];",
    "WA": "volatile int large = INT_MAX; std::cout << large + 1;",
}


class Race(NamedTuple):
    label: str
    ours: str
    rival: str  # What it is timed beside,
    theirs: str  # and that one's script.
    rounds: int = 9
    before: str = ""  # Not timed.


def write_cases(folder: Path, count: int, given: bytes, expected: bytes) -> None:
    folder.mkdir()
    for number in range(count):
        (folder / f"{number}.in").write_bytes(given)
        (folder / f"{number}.out").write_bytes(expected)


def beside_bash(label: str, cases: str, options: str = "") -> Race:
    body = 'cat <"$i" >got && cmp -s got "${i%.in}.out" || exit'
    loop = f"for i in {cases}/*.in; do {body}; done"
    return Race(label, f"{JUDGE} --cases {cases} --run cat {options}", "bash", loop)


def beside_python(label: str, arguments: str) -> Race:
    return Race(label, f"{JUDGE} {arguments}", "python", f"{PYTHON} -c pass", 41)


def edit_race(folder: Path, opening: str) -> Race:
    source = OPENINGS[opening] + (folder / "solution.cpp").read_text()
    (folder / "edited.cpp").write_text(source)
    label = f"an edit, {opening} above"
    return Race(label, f"{JUDGE} edited.cpp", "g++", f"{COMPILE} edited.cpp", 9, EDIT)


def cause_race(folder: Path, verdict: str) -> Race:
    source = (folder / "solution.cpp").read_text()
    (folder / "edited.cpp").write_text(source.replace("main() {", "main() {" + MISTAKES[verdict]))
    ours = f"{JUDGE} edited.cpp | grep 'likely cause'"
    return Race(f"an edit, {verdict} and its cause", ours, "g++", f"{COMPILE} edited.cpp", 9, EDIT)


def stress_race(label: str, suffix: str, runs: int) -> Race:
    brute, generate = "./brute", "./generate"
    if suffix == "py":
        brute, generate = f"{PYTHON} brute.py", f"{PYTHON} generate.py"
    body = f"{generate} $i >in && ./solution <in >got && {brute} <in >wanted && cmp -s got wanted"
    loop = f"for ((i = 0; i < {runs}; ++i)); do {body} || exit; done"
    ours = f"{STRESS} solution.cpp brute.{suffix} generate.{suffix} --runs {runs}"
    build = f"for p in solution brute generate; do [ -e $p ] || {COMPILE} $p.cpp -o $p; done"
    return Race(label, ours, "bash", loop, 3, build)


def tolerance_race(folder: Path) -> Race:
    reals = [random.random() for _ in range(1_000_000)]
    expected = "".join(f"{real:.7f}\n" for real in reals).encode()
    given = "".join(f"{real:.8f}\n" for real in reals).encode()
    write_cases(folder / "right", 1, given + b"1.5\n", expected + b"1.5\n")
    write_cases(folder / "wrong", 1, given + b"2.5\n", expected + b"1.5\n")
    call = f"{JUDGE} --run cat --tolerance 1e-7 --cases"
    return Race("wrong after 10 MB of reals", f"! {call} wrong", "right", f"{call} right", 3)


def make_test_race() -> Race:
    """Both run in a fresh copy of the kit, which has nothing built and no cache."""
    parts = shlex.join(str(path) for path in KIT.iterdir() if not path.name.startswith("."))
    copy = f"mkdir $kit && cp -R {parts} $kit && make -C $kit clean"
    before = f"for kit in tested built; do {copy} || exit; done"
    return Race("make test", "make -C tested test", "make", "make -C built", 1, before)


def races(folder: Path, quick: bool) -> Iterator[Race]:
    write_cases(folder / "one", 1, LINE, LINE)
    write_cases(folder / "test", 3, b"1 7\n", b"7\n")
    yield beside_python("start-up, 1 case", "--cases one --run cat")
    yield beside_python("unchanged C++, 3 cases", "solution.cpp")
    yield edit_race(folder, "nothing")
    runs = 5 if quick else 200
    yield stress_race(f"stress, Python, {runs} runs", "py", runs)
    if quick:
        return
    for opening in list(OPENINGS)[1:]:
        yield edit_race(folder, opening)
    for verdict in MISTAKES:
        yield cause_race(folder, verdict)
    yield stress_race("stress, C++, 2,000 runs", "cpp", 2000)
    write_cases(folder / "some", 200, LINE, LINE)
    yield beside_bash("200 cases", "some")
    yield beside_bash("200 cases, --jobs 1", "some", "--jobs 1")
    write_cases(folder / "many", 2000, LINE, LINE)
    yield beside_bash("2,000 cases", "many")
    write_cases(folder / "large", 1, LINE * 2_000_000, LINE * 2_000_000)
    yield beside_bash("50 MB output", "large")
    yield tolerance_race(folder)
    yield make_test_race()


def wall_seconds(script: str, folder: Path) -> float:
    started = time.perf_counter()
    if subprocess.run(["bash", "-c", script], stdout=subprocess.DEVNULL, cwd=folder).returncode:
        raise UsageError(f"this failed: {script}")
    return time.perf_counter() - started


def print_row(label: str, ours: str, rival: str, theirs: str, ratio: str) -> None:
    say(f"{label:32} {ours:>7}   {rival:8} {theirs:>7} {ratio:>7}")


def run_race(race: Race, folder: Path, rounds: int) -> None:
    progress(f"timing {race.label}")
    ours, theirs = [], []
    for _ in range(rounds):
        wall_seconds(race.before, folder)
        ours.append(wall_seconds(race.ours, folder))
        theirs.append(wall_seconds(race.theirs, folder))
    our_ms, their_ms = 1000 * statistics.median(ours), 1000 * statistics.median(theirs)
    ratio = f"{our_ms / their_ms:.2f}"
    print_row(race.label, f"{our_ms:.0f}", race.rival, f"{their_ms:.0f}", ratio)


def write_tree(folder: Path) -> Path:
    """2,000 sources, as after months of practice."""
    for contest in range(250):
        (folder / str(contest)).mkdir(parents=True)
        for letter in "ABCDEFGH":
            (folder / str(contest) / f"{letter}.py").write_text("print(1)\n")
    return folder


def time_idle_watch(label: str, arguments: str, folder: Path) -> None:
    """The CPU time that it takes, beside the time that passes."""
    progress("timing an idle --watch")
    command = shlex.split(f"{JUDGE} {arguments} --watch")
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, stdout=pipe, start_new_session=True) as judge:
        try:
            if not any(line.startswith(b"watching") for line in judge.stdout or ()):
                raise UsageError(f"this failed: {shlex.join(command)}")
            before = usage_of(judge.pid).seconds
            time.sleep(10)
            used = usage_of(judge.pid).seconds - before
        finally:
            judge.terminate()
    print_row(f"idle --watch, {label}", f"{1000 * used:.0f}", "a core", "10000", f"{used / 10:.2f}")


def bench(quick: bool) -> None:
    say("")
    print_row("the tools, wall clock", "ms", "beside", "ms", "ratio")
    os.environ.pop("MAKEFLAGS", None)
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(HERE / "contest", Path(scratch, "contest"))
        for race in races(folder, quick):
            run_race(race, folder, 1 if quick else race.rounds)
        if not quick:
            time_idle_watch("2,000 cases", "--cases many --run cat", folder)
            time_idle_watch("2,000 sources", "", write_tree(folder / "tree"))
