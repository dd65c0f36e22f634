"""The options that the tools share, on a command line and in a judge.options file."""

from __future__ import annotations

import argparse
import os
import shlex
from typing import Any, Callable, NoReturn

from harness.errors import UsageError
from harness.files import with_absolute_paths
from harness.rules import Rules, Settings, Words

OPTIONS_FILE = "judge.options"
PROTOCOL_NAMES = ("testlib", "kattis", "cms")


def command_words(text: str) -> Words:
    if os.path.isfile(text):
        return (text,)
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    if not words:
        raise argparse.ArgumentTypeError("the command is empty")
    return tuple(words)


def bounded(kind: Callable[[str], float], least: float) -> Callable[[str], Any]:
    def number(text: str) -> float:
        value = kind(text)
        if not least <= value <= 1e9:
            raise argparse.ArgumentTypeError(f"expected {least:g} to 10^9, found {text}")
        return value

    return number


def plain_file_name(text: str) -> str:
    if "/" in text or text in ("", ".", ".."):
        raise argparse.ArgumentTypeError(f"expected a file name with no folder, found {text}")
    return text


class Parser(argparse.ArgumentParser):
    """A command line on which a mistake is a UsageError."""

    def __init__(self, **keywords: Any) -> None:
        super().__init__(allow_abbrev=False, **keywords)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def add_rules(self) -> None:
        add = self.add_argument_group("rules", argument_default=argparse.SUPPRESS).add_argument
        limit = bounded(float, 0.000001)
        add("--time-limit", type=limit, metavar="S", help="seconds of CPU time (default 2)")
        add("--memory-limit", type=limit, metavar="MB", help="resident memory (default 256)")
        add("--output-limit", type=limit, metavar="MB", help="each file written (default 64)")
        add("--trim", action="store_true", help="ignore blanks at the ends of lines")
        add("--lines", action="store_true", help="accept the same tokens on each line")
        add("--tokens", action="store_true", help="accept the same tokens, however laid out")
        add("--tolerance", type=bounded(float, 0), metavar="X", help="accept reals within X")
        add("--ignore-case", action="store_true", help="accept YES for Yes")
        add("--checker", type=command_words, metavar="PROGRAM", help="let it judge the output")
        add("--interactor", type=command_words, metavar="PROGRAM", help="let it talk and judge")
        add("--protocol", choices=PROTOCOL_NAMES, help="how to call those two (default testlib)")
        add("--full-score", type=limit, metavar="X", help="full marks, where those give points")
        add("--files", type=plain_file_name, nargs=2, metavar=("IN", "OUT"), help="use named files")

    def add_building(self) -> None:
        add = self.add_argument
        add("--sanitize", action="store_true", help="build the solution with the sanitizers")
        add("--no-diagnose", action="store_true", help="do not look for the cause of a failure")
        add("--local", action="store_true", help="define LOCAL in place of ONLINE_JUDGE")
        add("--built", metavar="DIR", help="take the kit's programs ready-made from DIR/NAME")
        add("--jobs", type=bounded(int, 1), metavar="N", help="runs at a time (default: cores)")


def given_settings(options: argparse.Namespace) -> Settings:
    """The rules that a command line gave."""
    return {name: value for name, value in vars(options).items() if name in Rules._fields}


def option_words(settings: Settings) -> list[str]:
    """The options that would give these settings."""
    words = []
    for name, value in settings.items():
        if value is None or value is False:
            continue
        words.append("--" + name.replace("_", "-"))
        if isinstance(value, tuple):  # A command.
            words.append(shlex.join(value))
        elif isinstance(value, list):
            words += value
        elif isinstance(value, float):
            words.append(repr(value).removesuffix(".0").replace("e-0", "e-"))
        elif value is not True:
            words.append(str(value))
    return words


def read_words(path: str, *, comments: bool = False) -> list[str]:
    with open(path, encoding="utf-8-sig") as file:
        return shlex.split(file.read(), comments=comments)


def folder_settings(folder: str) -> Settings:
    """What a folder's judge.options says. The files of a command are looked for beside it."""
    path = os.path.join(folder, OPTIONS_FILE)
    if not os.path.lexists(path):
        return {}
    parser = Parser(add_help=False)
    parser.add_rules()
    try:
        settings = vars(parser.parse_args(read_words(path, comments=True)))
    except (UsageError, ValueError) as error:
        raise UsageError(f"{path}: {error}") from None
    for role in settings.keys() & {"checker", "interactor"}:
        settings[role] = with_absolute_paths(settings[role], folder)
    return settings
