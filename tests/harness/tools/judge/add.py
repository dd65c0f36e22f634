"""--add: a new case, typed or pasted."""

from __future__ import annotations

import argparse
import os
import shlex
import sys

from harness.errors import UsageError
from harness.files import CHUNK
from harness.finding.adding import add_case
from harness.terminal import say
from harness.tools.judge.arguments import chosen_problems


def read_to_end() -> bytes:
    """Unbuffered, so that on a terminal one Ctrl-D ends one text."""
    return b"".join(iter(lambda: os.read(0, CHUNK), b""))


def ask(what: str) -> bytes:
    say(f"Paste the {what}, then press Ctrl-D on a new line:")
    text = read_to_end()
    if text and not text.endswith(b"\n"):
        say("")
        return text + b"\n"
    return text


def add_from_input(options: argparse.Namespace) -> None:
    problems = chosen_problems(options)
    if len(problems) != 1:
        raise UsageError("--add takes one source")
    if sys.stdin.isatty():
        given, answer = ask("input"), ask("answer, if you have it")
    else:
        given, answer = read_to_end(), b""
    if not given and not answer:
        raise UsageError("--add got no text, so it saved nothing")
    _, paths = add_case(problems[0], given, answer or None)
    say(f"added {shlex.join(paths)}")
