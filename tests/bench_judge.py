"""Time judge.py beside a bash loop that runs the program and cmp. bench.py calls this."""

from __future__ import annotations

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import judge

ROUNDS = 7
LOOP = 'for i in "$1"/*.in; do cat <"$i" >"$1/got" && cmp -s "$1/got" "${i%.in}.out" || exit; done'
LINE = b"123456 7890 12345 678901\n"
JOBS = [  # A label, how many cases, their text, and the judge's options.
    ("1 case", 1, LINE, ""),
    ("200 cases", 200, LINE, ""),
    ("200 cases, --jobs 1", 200, LINE, "--jobs 1"),
    ("2,000 cases", 2000, LINE, ""),
    ("50 MB output", 1, LINE * 2_000_000, ""),
    ("50 MB output, --tokens", 1, LINE * 2_000_000, "--tokens"),
]


def wall_seconds(command: Sequence[str]) -> float:
    started = time.perf_counter()
    if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode:
        raise judge.UsageError(f"{command[0]} did not pass every case")
    return time.perf_counter() - started


def bench() -> None:
    print(f"\n{'judge.py, wall clock':30} {'ms':>8} {'loop ms':>8} {'x loop':>8}")
    for label, count, text, options in JOBS:
        judge.progress(f"timing {label}")
        with tempfile.TemporaryDirectory() as folder:
            for i in range(count):
                Path(folder, f"{i}.in").write_bytes(text)
                Path(folder, f"{i}.out").write_bytes(text)
            ours = [sys.executable, judge.__file__, "--cases", folder, "--run", "cat"]
            commands = [ours + options.split(), ["bash", "-c", LOOP, "bash", folder]]
            rounds = [[wall_seconds(command) for command in commands] for _ in range(ROUNDS)]
        mine, loop = (1000 * statistics.median(times) for times in zip(*rounds))
        judge.progress()
        print(f"{label:30} {mine:8.0f} {loop:8.0f} {mine / loop:8.2f}", flush=True)
