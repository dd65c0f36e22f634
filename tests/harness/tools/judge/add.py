"""--add: a new case, typed or pasted."""

from __future__ import annotations

import argparse
import shlex
import sys
from collections.abc import Iterator

from harness.errors import UsageError
from harness.finding.adding import add_case
from harness.terminal import say
from harness.tools.judge.arguments import chosen_problems, require_language
from harness.tools.judge.keyboard import keyboard, read_text


def ask(what: str, keys: Iterator[int]) -> bytes:
    say(f"Paste the {what}, then press Ctrl-D on a new line:")
    text = read_text(keys)
    if text and not text.endswith(b"\n"):
        say("")
        return text + b"\n"
    return text


def add_from_input(options: argparse.Namespace) -> None:
    problems = chosen_problems(options)
    if len(problems) != 1:
        raise UsageError("--add takes one source")
    if not problems[0].is_command:
        require_language(problems[0].program[0])
    if sys.stdin.isatty():
        with keyboard() as keys:
            given = ask("input", keys)
            answer = ask("answer, if you have it", keys)
    else:
        given, answer = sys.stdin.buffer.read(), b""
    if not given and not answer:
        raise UsageError("--add got no text, so it saved nothing")
    _, paths = add_case(problems[0], given, answer or None)
    say(f"added {shlex.join(paths)}")
