"""The options that the tools share, on a command line and in a judge.options file."""

from __future__ import annotations

import argparse
import os
import shlex
from collections.abc import Mapping
from typing import Any, Callable, NoReturn

from harness import VERSION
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


POSITIVE = bounded(float, 0.000001)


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
        self.add_limits()
        self.add_comparisons()

    def add_limits(self) -> None:
        add = self.add_argument_group("limits", argument_default=argparse.SUPPRESS).add_argument
        add("--time-limit", type=POSITIVE, metavar="S", help="seconds of CPU time (default 2)")
        add("--memory-limit", type=POSITIVE, metavar="MB", help="memory in use (default 256)")
        add(
            "--output-limit",
            type=POSITIVE,
            metavar="MB",
            help="size of the output, and of any other file that the program writes (default 64)",
        )

    def add_comparisons(self) -> None:
        add = self.add_argument_group(
            "how the output is judged",
            "By default it must equal the answer byte for byte. A token is a word or a\n"
            "number. A PROGRAM is a source file or a command.",
            argument_default=argparse.SUPPRESS,
        ).add_argument
        add("--trim", action="store_true", help="ignore spaces at line ends, and empty last lines")
        add("--lines", action="store_true", help="compare only the tokens of each line")
        add("--tokens", action="store_true", help="compare only the tokens, and ignore line ends")
        add(
            "--tolerance",
            type=bounded(float, 0),
            metavar="X",
            help="accept a real number whose absolute or relative error is at most X",
        )
        add("--ignore-case", action="store_true", help="ignore upper and lower case: YES is Yes")
        add(
            "--checker",
            type=command_words,
            metavar="PROGRAM",
            help="a checker, for problems with more than one right answer",
        )
        add(
            "--interactor",
            type=command_words,
            metavar="PROGRAM",
            help="an interactor, for interactive problems",
        )
        add(
            "--protocol",
            choices=PROTOCOL_NAMES,
            help="how the checker and the interactor are called (default testlib)",
        )
        add(
            "--full-score",
            type=POSITIVE,
            metavar="X",
            help="the points that a case needs to pass, if the checker gives points",
        )
        add(
            "--files",
            type=plain_file_name,
            nargs=2,
            metavar=("IN", "OUT"),
            help="the program reads the file IN and writes the file OUT; - is a standard stream",
        )

    def add_building(self) -> None:
        add = self.add_argument_group("building and running").add_argument
        add(
            "--sanitize",
            action="store_true",
            help="check C or C++ for memory errors and undefined behaviour in every run",
        )
        add("--no-diagnose", action="store_true", help="do not look for the cause of a failure")
        add(
            "--local",
            action="store_true",
            help="define LOCAL in place of ONLINE_JUDGE, and let the source use files beside it",
        )
        add(
            "--jobs",
            type=bounded(int, 1),
            metavar="N",
            help="run N programs at a time (default: the number of cores)",
        )


def tool_parser(usage: str, description: str, examples: Mapping[str, str]) -> Parser:
    """The command line of a tool. `examples` says what each of some calls does."""
    lines = [f"  {call}\n      {effect}" for call, effect in examples.items()]
    parser = Parser(
        usage=usage,
        description=description,
        epilog="\n".join(["examples:", *lines]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"judge-kit {VERSION}")
    return parser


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
