#!/usr/bin/env python3
"""A local judge: build a program, run it on its cases, and compare its output.

`judge.py a.cpp` looks for cases near the source. A case is CASE.in with CASE.ans or CASE.out, or a
pair in another judge's layout. A judge.options file sets limits and the comparison for its folder
and those below. The exit status is 0 if every case passed, 1 if any failed or there were none,
and 2 for a wrong call.
"""

from __future__ import annotations

import argparse
import collections
import contextlib
import fnmatch
import io
import itertools
import marshal
import os
import re
import select
import shlex
import shutil
import signal
import socket
import stat
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Callable, NamedTuple, NoReturn, TypeVar

try:
    import fcntl
    import resource
except ImportError:
    print("error: judge.py needs Linux or macOS; on Windows, run it in WSL", file=sys.stderr)
    sys.exit(2)

# What other tools may use. Everything else is this file's own business.
__all__ = [
    "NO_CASES",
    "SANITIZE",
    "Case",
    "Judge",
    "Parser",
    "Problem",
    "Program",
    "Result",
    "Rules",
    "Run",
    "UsageError",
    "block",
    "kit_problems",
    "language_of",
    "progress",
    "run_main",
    "say",
    "source_problem",
]

T = TypeVar("T")
U = TypeVar("U")
Words = tuple[str, ...]  # A command, or a source with its arguments.
Settings = Mapping[str, Any]  # Some fields of Rules, from the command line or a judge.options.
Stamp = tuple[int, ...]  # Differs once a file has been written, replaced, made or removed.

MB = 1 << 20
CHUNK = 1 << 16  # Bytes read, compared or kept for a report at a time.
BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class UsageError(Exception):
    """A wrong call, or a machine that cannot do the job. The message says what to fix."""


class Rules(NamedTuple):
    """The limits of a run, and how its output is judged. Each field is an option."""

    time_limit: float = 2
    memory_limit: float = 256
    output_limit: float = 64
    lines: bool = False
    tokens: bool = False
    tolerance: float | None = None
    ignore_case: bool = False
    checker: Words = ()
    interactor: Words = ()
    protocol: str = "testlib"
    files: Sequence[str] = ()

    def changed(self, settings: Settings) -> Rules:
        """These rules with the settings applied. A new way to compare replaces the old one."""
        ways = {"lines", "tokens", "tolerance", "checker"}
        forgotten = [*ways, "ignore_case"] if ways & settings.keys() else []
        defaults = {name: self._field_defaults[name] for name in forgotten}
        return self._replace(**{**defaults, **settings})

    def lifted(self) -> Rules:
        """The rules for a sanitized build, which is several times slower and larger."""
        return self._replace(
            time_limit=5 * self.time_limit, memory_limit=4 * self.memory_limit + 512
        )

    @property
    def wall_limit(self) -> float:
        return 3 * self.time_limit + 0.2

    def __str__(self) -> str:
        way = "lines of tokens" if self.lines else "tokens" if self.by_tokens else "exact bytes"
        way += f" within {self.tolerance:g}" if self.tolerance is not None else ""
        way += " in any case" * self.ignore_case
        tools = {"interactor": self.interactor, "checker": self.checker}
        named = [f"{self.protocol} {role} {shlex.join(it)}" for role, it in tools.items() if it]
        files = ["files " + " and ".join(self.files)] if self.files else []
        limits = f"{self.time_limit:g} s, {self.memory_limit:g} MB, {self.output_limit:g} MB output"
        return ", ".join([limits, *files, *(named or [way])])

    @property
    def by_tokens(self) -> bool:
        return self.lines or self.tokens or self.tolerance is not None


TOOL_RULES = Rules(time_limit=10, memory_limit=2048, output_limit=1024)  # For all but solutions.
BUILD_RULES = Rules(time_limit=120, memory_limit=4096, output_limit=256)


class Case(NamedTuple):
    name: str
    rules: Rules
    input: str = os.devnull
    expected: str | None = os.devnull  # None if the file is missing.
    args: Sequence[str] = ()
    refusal: bytes | None = None  # What standard error must hold, with exit status 2.
    fault: str = ""  # Why the case cannot be run.
    stamps: Sequence[tuple[str, Stamp]] = ()  # Its files, as they were when it was found.


class Program(NamedTuple):
    command: Words  # Empty if the build failed.
    isolated: bool = False  # Whether each run gets a fresh, empty folder.
    messages: Sequence[str] = ()  # The compiler's errors or warnings.
    sizing: str = ""  # Options that fit it to the memory limit; see Language.
    launcher: Words = ()  # What starts it, if not the usual launcher; see serve().


class Result(NamedTuple):
    verdict: str
    details: Sequence[str] = ()
    run: Run | None = None


def read_file(path: str, size: int = -1) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read(size)


def write_file(path: str, content: bytes) -> str:
    try:
        with open(path, "wb") as file:
            file.write(content)
    except OSError as error:  # A full disk's error names no file.
        raise OSError(error.errno, error.strerror, path) from None
    return path


def stamp(path: str) -> Stamp:
    """A plain file's time of change, size and identity. Empty for anything else."""
    try:
        facts = os.stat(path)
    except (OSError, ValueError):
        return ()
    return (facts.st_ctime_ns, facts.st_size, facts.st_ino) if stat.S_ISREG(facts.st_mode) else ()


def changed_since(moment_ns: int, path: str) -> bool:
    return stamp(path) > (moment_ns - 10_000_000,)  # The clock of files lags by up to 10 ms.


def names_in(folder: str) -> list[str]:
    """The visible names in a folder, which need not exist."""
    names = os.listdir(folder or ".") if os.path.isdir(folder or ".") else []
    return sorted(name for name in names if not name.startswith("."))


def require_room(folder: str) -> None:
    if shutil.disk_usage(folder).free < MB:
        raise UsageError(f"no space left in {folder}")


# ---- Showing text --------------------------------------------------------------------------------


def printable(text: str | bytes) -> str:
    """The text with control characters, invisible ones and broken UTF-8 escaped."""

    def escape(character: str) -> str:
        if "\udc80" <= character <= "\udcff":
            return f"\\x{ord(character) - 0xDC00:02x}"
        return character.encode("unicode_escape").decode()

    if not isinstance(text, str):
        text = text.decode(errors="surrogateescape")
    return (
        text if text.isprintable() else "".join(c if c.isprintable() else escape(c) for c in text)
    )


def block(
    title: str, text: bytes, most: int = 20, *, width: int = 200, tail: bool = False
) -> list[str]:
    """A titled part of a report, cut to a few short lines. Empty if there is no text."""
    lines = text.removesuffix(b"\n").split(b"\n", -1 if tail else most) if text else []
    if len(lines) > most:
        lines = [b"...", *lines[-most:]] if tail else [*lines[:most], b"..."]
    shown = ["  " + printable(line[:width]) + "..." * (len(line) > width) for line in lines]
    return [f"{title}:", *shown] if shown else []


def shell_line(words: Iterable[str]) -> str:
    """A command to paste into a shell. A word that cannot be shown is spelled as $'\\xNN'."""

    def quote(word: str) -> str:
        if word.isprintable():
            return shlex.quote(word)
        return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(word)) + "'"

    return " ".join(map(quote, words))


def progress(text: str = "") -> None:
    """Replace the progress line, which only a terminal has. With no text, remove it."""
    if sys.stdout.isatty():
        width = (shutil.get_terminal_size().columns or 80) - 1  # Some terminals report no size.
        print("\r\x1b[K" + printable(text)[:width], end="", flush=True)


def say(line: str, details: Sequence[str] = (), verdict: str = "") -> None:
    """Print a line of a report, perhaps with a verdict before it and details below it."""
    lead = verdict.ljust(3)
    if verdict and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        lead = f"\x1b[{32 if verdict == 'AC' else 31}m{lead}\x1b[0m"
    progress()
    below = "".join("\n    " + printable(detail) for detail in details)
    print(f"{lead} " * bool(verdict) + printable(line) + below, flush=verdict != "AC")


# ---- Options -------------------------------------------------------------------------------------


def command_words(text: str) -> Words:
    try:
        words = [text] if os.path.isfile(text) else shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    if not words:
        raise argparse.ArgumentTypeError("the command is empty")
    return tuple(words)


def bounded(kind: Callable[[str], float], least: float) -> Callable[[str], Any]:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= 1e9:
            raise argparse.ArgumentTypeError(f"expected {least:g} to 10^9, found {text}")
        return value

    return number


def bare_name(text: str) -> str:
    if "/" in text or text in ("", ".", ".."):
        raise argparse.ArgumentTypeError(f"expected a file name with no folder, found {text}")
    return text


class Parser(argparse.ArgumentParser):
    """A command line on which a mistake is a UsageError, with the options that tools share."""

    program = staticmethod(command_words)
    count = staticmethod(bounded(int, 1))

    def __init__(self, **keywords: Any) -> None:
        super().__init__(allow_abbrev=False, **keywords)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def add_rules(self) -> None:
        add = self.add_argument_group("rules", argument_default=argparse.SUPPRESS).add_argument
        limit = bounded(float, 0.000001)
        add("--time-limit", type=limit, metavar="S", help="seconds of CPU time (default 2)")
        add("--memory-limit", type=limit, metavar="MB", help="resident memory (default 256)")
        add("--output-limit", type=limit, metavar="MB", help="standard output (default 64)")
        add("--lines", action="store_true", help="accept the same tokens on each line")
        add("--tokens", action="store_true", help="accept the same tokens, however laid out")
        add("--tolerance", type=bounded(float, 0), metavar="X", help="accept reals within X")
        add("--ignore-case", action="store_true", help="accept YES for Yes")
        add("--checker", type=command_words, metavar="PROGRAM", help="let it judge the output")
        add("--interactor", type=command_words, metavar="PROGRAM", help="let it talk and judge")
        add("--protocol", choices=PROTOCOLS, help="how to call those two (default testlib)")
        add("--files", type=bare_name, nargs=2, metavar=("IN", "OUT"), help="use named files")

    def add_building(self) -> None:
        add = self.add_argument
        add("--sanitize", action="store_true", help="build the solution with the sanitizers")
        add("--local", action="store_true", help="define LOCAL in place of ONLINE_JUDGE")
        add("--built", metavar="DIR", help="take the kit's programs ready-made from DIR/NAME")
        add("--jobs", type=self.count, metavar="N", default=core_count(), help="runs at a time")

    @staticmethod
    def settings(options: argparse.Namespace) -> Settings:
        """The rules that were given."""
        return {name: value for name, value in vars(options).items() if name in Rules._fields}


def read_words(path: str, *, comments: bool = False) -> list[str]:
    with open(path, encoding="utf-8-sig") as file:
        return shlex.split(file.read(), comments=comments)


def folder_settings(folder: str) -> Settings:
    """What a folder's judge.options says. The files of a command are looked for beside it."""
    path = os.path.join(folder, "judge.options")
    if not os.path.lexists(path):
        return {}
    try:
        parser = Parser(add_help=False)
        parser.add_rules()
        settings = vars(parser.parse_args(read_words(path, comments=True)))
    except (UsageError, ValueError) as error:
        raise UsageError(f"{path}: {error}") from None
    for role in settings.keys() & {"checker", "interactor"}:
        settings[role] = anchored(settings[role], folder)
    return settings


def anchored(words: Words, folder: str) -> Words:
    """A command that finds the files that it names in `folder`, wherever it runs."""
    paths = (os.path.join(os.getcwd(), folder, word) for word in words)
    return tuple(path if os.path.isfile(path) else word for word, path in zip(words, paths))


# ---- Finding cases -------------------------------------------------------------------------------

# Each layout is an input, then its partners by preference. In a name, * is any text and # a number.
LAYOUTS = (
    ("*.in", "*.ans", "*.out", "*.err", "*.args"),  # Ours, oj, Kattis, CSES, USACO
    ("in/*.in", "out/*.out"),  # Library Checker
    ("#", "#.a"),  # Polygon
    ("input/input#.txt", "output/output#.txt"),  # CMS, HackerRank
    ("input#.txt", "output#.txt"),  # The same, in one folder
    ("in#.txt", "ans#.txt"),  # cf-tool
    ("*.in#", "*.ans#"),  # cpbooster
    ("I.#", "O.#"),  # Older USACO
)
USUAL_FOLDERS = ("test", "tests", "cases", "data")
NO_CASES = "(no cases)"


class Group(NamedTuple):
    """The files that one layout takes for one case."""

    layout: Words
    folder: str
    files: list[tuple[str, str]]  # Each pattern of the layout that was met, with its file.

    def has(self, patterns: Sequence[str]) -> bool:
        return any(pattern in patterns for pattern, _ in self.files)

    def is_whole(self) -> bool:
        return self.has(self.layout[:1]) and self.has(self.layout[1:4])


def natural(name: str) -> list[Any]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", name)
    return [[int(part) if i % 2 else part for i, part in enumerate(parts)], name]


def groups_of(layout: Words, paths: Iterable[str]) -> list[Group]:
    groups: dict[Words, Group] = {}
    for pattern in layout:
        rule = re.escape(pattern).replace(r"\*", "([^/]+)").replace(r"\#", "([0-9]+)")
        ending = re.split(r"[*#]", pattern)[-1].lower()
        likely = [path for path in paths if path.lower().endswith(ending)]
        for match in filter(None, map(re.compile(f"(?is)(.*/|){rule}").fullmatch, likely)):
            group = groups.setdefault(match.groups(), Group(layout, match[1], []))
            group.files.append((pattern, match[0]))
    return list(groups.values())


def grouped(paths: Iterable[str], interactive: bool) -> list[Group]:
    """Every whole case, and the lone files that must not be overlooked.

    A lone file counts where its folder has a whole case in its layout. Where the folder has no
    whole case, it counts if it is in our own layout, or is an input for an interactor.
    """
    left = set(paths)
    chosen: list[Group] = []

    def take(wanted: Callable[[Group], bool]) -> None:
        for layout in LAYOUTS:
            for group in filter(wanted, groups_of(layout, left) if left else ()):
                chosen.append(group)
                left.difference_update(path for _, path in group.files)

    take(Group.is_whole)
    in_use = {(group.folder, group.layout) for group in chosen}
    take(lambda group: (group.folder, group.layout) in in_use)
    busy = {folder for folder, _ in in_use}
    take(lambda group: group.folder not in busy and group.layout is LAYOUTS[0])
    if interactive and not chosen:
        take(lambda group: group.has(group.layout[:1]))
    return chosen


def make_case(group: Group, root: str, rules: Rules) -> Case:
    first = group.files[0][1]
    ours = group.layout is LAYOUTS[0]
    name = first.rpartition(".")[0] if ours else re.sub(r"(?i)\.(in|txt)$", "", first)
    files = {pattern: os.path.join(root, path) for pattern, path in group.files}
    stamps = [(path, stamp(path)) for path in files.values()]
    case = Case(name, rules, stamps=stamps)
    if len(files) < len(group.files):
        return case._replace(fault="two of its files differ only in capitals: keep one")
    if group.layout[0] not in files:
        return case._replace(fault=f"{stamps[0][0]} has no input ({group.layout[0]}): add it")
    for path, facts in stamps:
        if not facts:
            return case._replace(fault=f"{path} is not a plain file")
    try:
        args = read_words(files["*.args"]) if "*.args" in files else []
        refusal = as_meant(read_file(files["*.err"])).strip() if "*.err" in files else None
    except (OSError, ValueError) as error:
        return case._replace(fault=f"cannot read {name}.args or {name}.err: {error}")
    answers = [files[pattern] for pattern in group.layout[1:3] if pattern in files]
    expected = answers[0] if answers else None if refusal is None else os.devnull
    return Case(name, rules, files[group.layout[0]], expected, args, refusal, "", stamps)


def is_package(folder: str) -> bool:
    """Whether this is the top of a Kattis package."""
    inside = (os.path.join(folder, "data", name) for name in ("sample", "secret"))
    return os.path.isfile(os.path.join(folder, "problem.yaml")) and any(map(os.path.isdir, inside))


def require_package_tools(package: str, given: Settings) -> None:
    """Refuse to judge a Kattis package without the interactor or validator that it asks for."""
    text = re.sub(r"#.*", "", os.fsdecode(as_meant(read_file(f"{package}/problem.yaml"))))
    asked = " ".join(re.findall(r"(?m)^(?:type|validation) *:(.*(?:\n[ -].*)*)", text))
    custom = "custom" in asked or os.path.isdir(f"{package}/output_validator")
    role = "interactor" if "interactive" in asked else "checker" if custom else ""
    if role and role not in given:
        sources = [
            os.path.relpath(os.path.join(folder, name))
            for home in ("output_validator", "output_validators")
            for folder, _, names in os.walk(os.path.join(package, home))
            for name in names
            if language_of(name)
        ]
        words = [f"--{role}", sources[0] if len(sources) == 1 else "FILE", "--protocol", "kattis"]
        call = shell_line(["python3", *sys.argv, *words])
        raise UsageError(f"this package needs its own {role}; if you trust it, run: {call}")


def folders_above(folder: str) -> list[str]:
    """The folders that hold this one, outermost first: by its real path, then by its given one."""
    paths = (os.path.realpath(folder), os.path.abspath(folder))
    above = (path[: cut.start()] or "/" for path in paths for cut in re.finditer("/", path))
    return list(dict.fromkeys(above))


def is_compiler_output(path: str) -> bool:
    """Whether an a.out is the compiler's own, and not the answer to an a.in."""
    if not os.access(path, os.X_OK):
        return False
    binary = read_file(path, 4) in (b"\x7fELF", b"\xcf\xfa\xed\xfe")
    return binary or not any(map(os.path.exists, (path[:-3] + "in", path[:-3] + "IN")))


class Problem(NamedTuple):
    """A program, and where its cases are."""

    name: str
    program: Words  # A source, or a command.
    folder: str
    call: Words = ()  # The words that name it on the command line.
    may_name_commands: bool = False  # Whether the judge.options in its folder are the user's own.
    beside: str = ""  # A source in the folder. Subfolders and other sources' cases are left out.
    label: str = ""  # What a report puts before the names of its cases.

    def rules(self, given: Settings) -> Rules:
        """The rules at the top of its folder, with `given` over those of the folders."""
        return self.rules_in(self.folder, self.rules_above(given), given).changed(given)

    def cases(self, given: Settings) -> list[Case]:
        """Its cases in natural order. With none, one broken case, so that it cannot pass."""
        exists = os.path.isdir(self.folder)
        files = dict(self.walk("", self.rules_above(given), given, ())) if exists else {}
        groups = grouped(files, any(rules.interactor for rules in files.values()))
        cases = [make_case(group, self.folder, files[group.files[0][1]]) for group in groups]
        if self.beside:
            cases = own_cases(cases, self.beside)
        empty = Case(NO_CASES, Rules(), fault=f"add CASE.in and CASE.out to {self.folder}")
        return sorted(cases, key=lambda case: natural(case.name)) or [empty]

    def rules_above(self, given: Settings) -> Rules:
        rules = Rules()
        for folder in folders_above(self.folder):
            rules = self._replace(may_name_commands=False).rules_in(folder, rules, given)
        return rules

    def rules_in(self, folder: str, inherited: Rules, given: Settings) -> Rules:
        settings = folder_settings(folder)
        # A command might take a file in its folder for code, so there --files could name one too.
        guarded = {"checker", "interactor", *["files"] * ("--run" in self.call)}
        named = guarded & (settings.keys() - given.keys())
        if named and not self.may_name_commands:
            path = os.path.join(folder, "judge.options")
            raise UsageError(f"{path}: this folder may not name a command; pass --{min(named)}")
        if is_package(folder):
            require_package_tools(folder, {**settings, **given})
        return inherited.changed(settings)

    def walk(
        self, prefix: str, rules: Rules, given: Settings, above: Words
    ) -> Iterator[tuple[str, Rules]]:
        """Each visible file in and below a subfolder, with its rules."""
        folder = os.path.join(self.folder, prefix)
        if (here := os.path.realpath(folder)) in above:  # A link back up the tree.
            return
        rules = self.rules_in(folder, rules, given)
        in_force = rules.changed(given)
        with os.scandir(folder) as found:
            entries = [entry for entry in found if self.is_wanted(entry, here)]
        for entry in entries:
            if entry.is_dir():
                yield from self.walk(f"{prefix}{entry.name}/", rules, given, (*above, here))
            else:
                yield prefix + entry.name, in_force

    def is_wanted(self, entry: os.DirEntry[str], folder: str) -> bool:
        if entry.name.startswith("."):
            return False
        if not entry.is_dir():
            return entry.name != "a.out" or not is_compiler_output(entry.path)
        if is_package(folder):
            return entry.name == "data"
        if os.path.basename(folder) == "data" and is_package(os.path.dirname(folder)):
            return entry.name in ("sample", "secret")
        if entry.name.endswith(".files"):
            return not any(map(is_package, folders_above(folder)))
        return not self.beside or entry.name in ("in", "out", "input", "output")


def own_cases(cases: list[Case], source: str) -> list[Case]:
    """The cases beside a source. Where A.cpp has its A.in1, a B.in1 is left to B.cpp."""
    folder, own = os.path.split(source)

    def named_after(files: Iterable[str]) -> set[str]:
        stems = "|".join(re.escape(os.path.splitext(file)[0]) for file in files)
        return {case.name for case in cases if re.match(f"(?i)({stems})(?![a-z])", case.name)}

    mine = named_after([own])
    sources = [name for name in names_in(folder) if language_of(name) and name[0].isalpha()]
    theirs = named_after(sources) - mine if mine and sources else set()
    return [case for case in cases if case.name not in theirs]


def own_kit() -> str | None:
    """This file's folder, if it is the top of the kit."""
    here = os.path.dirname(os.path.realpath(__file__))
    return os.path.relpath(here) if os.path.isdir(os.path.join(here, "solutions")) else None


def kit_problems(names: Sequence[str], built: str | None = None) -> list[Problem]:
    """The named problems of the kit, or all of them. A source or a case folder makes one."""

    def path(*parts: str) -> str:
        return os.path.normpath(os.path.join(own_kit() or ".", *parts))

    def problem(name: str) -> Problem:
        program = os.path.join(built, name) if built else path("solutions", name + ".cpp")
        cases = path("tests", name, "cases")
        return Problem(name, (program,), cases, (name,), may_name_commands=True, label=name + "/")

    known = {name[:-4] for name in names_in(path("solutions")) if name.endswith(".cpp")}
    known |= {it for it in names_in(path("tests")) if os.path.isdir(path("tests", it, "cases"))}
    for name in names:
        if name not in known:
            choices = f", and no problem of the kit: {', '.join(sorted(known))}" * bool(known)
            raise UsageError(f"{name}: no such file{choices}")
    if not known:
        raise UsageError("name a source, such as a.cpp; --help has more")
    return [problem(name) for name in dict.fromkeys(names or sorted(known))]


def usual_places(source: str) -> Iterator[tuple[str, str]]:
    """Where the cases of a source may be, likeliest first, as Problem's `folder` and `beside`."""
    home, file = os.path.split(source)
    stem = os.path.splitext(file)[0]
    for base in dict.fromkeys([home, ""]):
        named = [stem, *(f"{folder}/{stem}" for folder in USUAL_FOLDERS)] if stem else []
        yield from ((os.path.join(base, folder), "") for folder in [*named, *USUAL_FOLDERS])
        yield base or ".", os.path.join(base, file or ".")
    yield from ((os.path.relpath(it), "") for it in folders_above(source or ".") if is_package(it))


def source_problem(source: str, folder: str | None, given: Settings) -> Problem:
    """A source with the given cases, or else with the first that are found in the usual places."""
    home, file = os.path.split(source)
    name = os.path.splitext(file)[0]
    if folder is not None:
        if not os.path.isdir(folder):
            raise UsageError(f"--cases: {folder} is not a folder")
        return Problem(name, (source,), folder, ("--cases", folder, source))
    kit = os.path.normpath(os.path.join(home, ".."))
    cases = os.path.normpath(os.path.join(kit, "tests", name, "cases"))
    if os.path.basename(os.path.abspath(home)) == "solutions" and os.path.isdir(cases):
        return Problem(name, (source,), cases, (source,), os.path.relpath(kit) == own_kit())
    for place, beside in usual_places(source):
        problem = Problem(name, (source,), place, (source,), beside=beside)
        if os.path.isdir(place) and problem.cases(given)[0].name != NO_CASES:
            return problem
    return Problem(name, (source,), os.path.join(home, USUAL_FOLDERS[0]), (source,))


# ---- Running -------------------------------------------------------------------------------------

TICK = 0.02  # Seconds between looks at a running program.
GRACE = 0.2  # Seconds for an interactor to reject what a solution said before it crashed.
RELAY = 0.001  # Seconds for passing on a message, which are not held against a solution.
ERROR_TAIL = 8192  # Bytes kept of standard error.
F_SETPIPE_SZ = 1031  # Linux's. Python names it only from 3.10.
LEAST_MB = 8  # A smaller peak may be the launcher's, so it is not held against a program.
LAUNCHER = """import marshal
code = marshal.load(open(0, "rb", 0, closefd=False))
type(lambda: 0)(code, globals())(None)"""

Wait = tuple[int, int, Callable[[], object]]  # A descriptor, an event, and what to do then.


def serve(start: Callable[[list[str], dict[str, str], list[int]], int] | None) -> None:
    """The life of a launcher: start each program that the judge sends, and say how it ended.

    A child's peak memory starts from its parent's, so the judge starts no program itself. It sends
    this function's code, which must use no other name of this file, to a bare Python whose
    standard input is a socket. Another launcher may pass a way of its own to start a process group.
    """
    import _signal  # type: ignore[import-not-found]
    import _socket
    import marshal
    import posix
    import resource

    def spawn(command: list[str], env: dict[str, str], streams: list[int]) -> int:
        moves = [(posix.POSIX_SPAWN_DUP2, stream, i) for i, stream in enumerate(streams)]
        usual = (_signal.SIGPIPE, _signal.SIGXFSZ)
        return posix.posix_spawnp(
            command[0], command, env, file_actions=moves, setpgroup=0, setsigdef=usual
        )

    def attempt(action: Callable[..., object], *args: object) -> None:
        try:  # noqa: SIM105 (contextlib would make the launcher larger)
            action(*args)
        except (OSError, ValueError):
            pass

    _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)  # If it were ignored, statuses would be lost.
    if start is None and posix.fork():  # The copy forgets what Python touched as it started.
        posix._exit(posix.wait()[1] != 0)
    judge, environment = _socket.socket(fileno=0), {}
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    while (message := judge.recvmsg(8, _socket.CMSG_SPACE(16)))[0]:
        *streams, report = descriptors = memoryview(message[1][0][2]).cast("i").tolist()
        request = judge.recv(int(message[0]), _socket.MSG_WAITALL)
        command, folder, stack, lasting, passing = marshal.loads(request)
        environment.update(lasting)
        for descriptor in descriptors:
            posix.set_inheritable(descriptor, False)
        stack = stack if most == resource.RLIM_INFINITY else min(stack, most)
        attempt(resource.setrlimit, resource.RLIMIT_STACK, (stack, most))  # macOS may refuse.
        try:
            posix.chdir(folder)
            pid = (start or spawn)(command, {**environment, **passing}, streams)
        except OSError as error:
            pid = -(error.errno or 1)
        attempt(judge.send, b"%16d" % pid)
        for stream in streams:
            posix.close(stream)
        if pid > 0:
            _, status, usage = posix.wait4(pid, 0)
            attempt(posix.killpg, pid, _signal.SIGKILL)
            seconds = usage.ru_utime + usage.ru_stime
            attempt(posix.write, report, b"%d %f %d" % (status, seconds, usage.ru_maxrss))
        posix.close(report)
    posix._exit(0)


class Stopped(BaseException):
    """The work is no longer wanted."""


class Run(NamedTuple):
    """How a program ended."""

    status: int  # The exit status, or minus the signal.
    breach: str  # The limit that it passed, if any: TLE, MLE, OLE, "stalled" or "deadlock".
    ending: str  # Those two in words.
    seconds: float
    megabytes: float | None  # None below LEAST_MB.
    output: bytes
    errors: bytes  # The end of standard error.
    found: bool  # Whether standard error held the text that was looked for.

    @property
    def failed(self) -> bool:
        return bool(self.status or self.breach)


class Call(NamedTuple):
    """How to start a program."""

    program: Program
    args: Sequence[str] = ()
    rules: Rules = TOOL_RULES
    folder: str = "."
    env: Mapping[str, str] | None = None
    wanted: bytes = b""  # A text to look for in standard error.

    def command(self) -> list[str]:
        memory = self.rules.memory_limit
        stack = min(max(1, int(memory)), 1024)
        heap = max(8, int(memory - 48), int(memory / 2))  # Java itself takes about 40 MB.
        sizing = self.program.sizing.format(stack=stack, heap=heap, young=heap // 8).split()
        return [self.program.command[0], *sizing, *self.program.command[1:], *self.args]


def group_members(group: int) -> Iterator[str]:
    for name in filter(str.isdigit, os.listdir("/proc")):
        try:
            if os.getpgid(int(name)) == group:
                yield name
        except OSError:  # It has ended while we looked.
            continue


def group_usage(group: int) -> tuple[float, float]:
    """The CPU seconds and resident megabytes of a process group at this moment."""
    if sys.platform != "linux":
        return group_usage_from_ps(group)
    ticks = pages = 0
    for member in group_members(group):
        with contextlib.suppress(OSError, IndexError):
            fields = read_file(f"/proc/{member}/stat").rpartition(b")")[2].split()
            ticks += sum(map(int, fields[11:15]))
            pages += int(fields[21])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * resource.getpagesize() / MB


def group_usage_from_ps(group: int) -> tuple[float, float]:
    seconds = megabytes = 0.0
    with os.popen("ps -A -o pgid= -o rss= -o time=") as table:
        for pgid, kilobytes, clock in map(str.split, table):
            if int(pgid) == group:
                seconds += sum(float(n) * 60**i for i, n in enumerate(clock.split(":")[::-1]))
                megabytes += int(kilobytes) / 1024
    return seconds, megabytes


def is_napping(group: int) -> bool:
    """Whether a process group waits for a timer, and not for input. Only Linux tells."""
    with contextlib.suppress(OSError):
        return any(b"sleep" in read_file(f"/proc/{it}/wchan") for it in group_members(group))
    return False


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Launcher:
    """The judge's end of a process that runs serve()."""

    def __init__(self, command: Words, environment: Mapping[str, str]) -> None:
        command = command or (sys.executable, "-S", "-I", "-c", LAUNCHER)
        self.socket, theirs = socket.socketpair()
        self.unsent = dict(environment)
        with theirs:
            moves = [(os.POSIX_SPAWN_DUP2, theirs.fileno(), 0)]
            self.pid = os.posix_spawn(
                command[0], command, environment, file_actions=moves, setpgroup=0
            )
        self.socket.sendall(marshal.dumps(serve.__code__))

    def send(self, call: Call, folder: str, descriptors: Sequence[int]) -> None:
        command = call.command()
        if any("\0" in word for word in command):
            raise ValueError("an argument holds a zero byte")
        stack = max(MB, int(call.rules.memory_limit * MB) & -resource.getpagesize())
        request = marshal.dumps((command, folder, stack, self.unsent, dict(call.env or {})))
        message = b"%8d" % len(request) + request
        if rest := message[socket.send_fds(self.socket, [message], descriptors) :]:
            self.socket.sendall(rest)
        self.unsent = {}

    def close(self) -> None:
        self.socket.shutdown(socket.SHUT_WR)
        with contextlib.suppress(ChildProcessError):
            os.waitpid(self.pid, 0)
        self.socket.close()


class Process:
    """A running program: what it has printed, what it has used, and whether it has ended."""

    def __init__(self, call: Call, launcher: Launcher) -> None:
        self.call, self.launcher = call, launcher
        self.pipes: dict[str, int] = {}  # Our ends of those that are open.
        self.output, self.printed = io.BytesIO(), 0
        self.errors, self.found = b"", not call.wanted
        self.started = self.looked = time.monotonic()
        self.seconds = self.megabytes = 0.0
        self.breach = ""
        self.status: int | None = None
        self.known_pid: int | None = 0  # None while the launcher's reply is unread.

    def start(self, stdin: str | None, folder: str) -> None:
        """Start it with this file as its input, or else with a pipe."""
        theirs = []
        try:
            if stdin is None:
                reader, self.pipes["input"] = os.pipe()
                os.set_blocking(self.pipes["input"], False)
            theirs.append(reader if stdin is None else os.open(stdin, os.O_RDONLY))
            for name in ("output", "errors", "report"):
                self.pipes[name], writer = os.pipe()
                theirs.append(writer)
            self.launcher.send(self.call, folder, theirs)
            self.known_pid = None
        finally:
            for descriptor in theirs:
                os.close(descriptor)

    @property
    def pid(self) -> int:
        """Its process group, or minus the number of the error that kept it from starting."""
        if self.known_pid is None:
            self.known_pid = int(self.launcher.socket.recv(16, socket.MSG_WAITALL) or 0)
        return self.known_pid

    def close(self, pipe: str) -> None:
        if pipe in self.pipes:
            os.close(self.pipes.pop(pipe))

    def read(self, pipe: str) -> bytes:
        if not (piece := os.read(self.pipes[pipe], 4 * CHUNK)):
            self.close(pipe)
        return piece

    def read_output(self) -> None:
        self.printed += (size := self.output.write(self.read("output")))
        if size == CHUNK and "input" not in self.pipes and sys.platform == "linux":
            with contextlib.suppress(OSError):  # It was full. A larger pipe wakes us less often.
                fcntl.fcntl(self.pipes["output"], F_SETPIPE_SZ, MB)
        if self.printed > self.call.rules.output_limit * MB:
            self.stop("OLE")
            self.close("output")

    def read_errors(self) -> None:
        text = self.errors + self.read("errors")
        self.found = self.found or self.call.wanted in text
        self.errors = text[-max(ERROR_TAIL, len(self.call.wanted)) :]

    def read_report(self) -> None:
        report = self.read("report").split()
        self.close("report")
        if self.pid < 0:
            raise OSError(-self.pid, os.strerror(-self.pid), self.call.program.command[0])
        if not report:
            self.stop()
            raise UsageError(f"the process that started {self.call.program.command[0]} has died")
        self.status = os.waitstatus_to_exitcode(int(report[0]))
        self.note(float(report[1]), int(report[2]) / (MB if sys.platform == "darwin" else 1024))

    def waits(self) -> list[Wait]:
        readers = {"output": self.read_output, "errors": self.read_errors}
        readers["report"] = self.read_report
        return [(self.pipes[it], select.POLLIN, readers[it]) for it in readers if it in self.pipes]

    def note(self, seconds: float, megabytes: float) -> None:
        self.seconds, self.megabytes = max(self.seconds, seconds), max(self.megabytes, megabytes)
        if self.megabytes > max(self.call.rules.memory_limit, LEAST_MB):
            self.stop("MLE")
        elif self.seconds > self.call.rules.time_limit:
            self.stop("TLE")

    def look(self) -> bool:
        """Hold it to its limits, if a TICK has passed. True if it has used more CPU time."""
        before = self.seconds
        if self.status is None and time.monotonic() - self.looked >= TICK and self.pid > 0:
            self.note(*group_usage(self.pid))
            self.looked = time.monotonic()
        return self.seconds > before

    def is_overdue(self) -> bool:
        return self.status is None and self.looked - self.started > self.call.rules.wall_limit

    def stop(self, breach: str = "") -> None:
        self.breach = self.breach or breach
        if self.status is None and self.pid > 0:
            for kill in (os.killpg, os.kill):  # The second, in case it has left its group.
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    kill(self.pid, signal.SIGKILL)

    def result(self) -> Run:
        """How it ended, once it has."""
        assert self.status is not None
        for _ in range(64):  # Bounded, as a process outside the group may still be writing.
            if not self.pipes or not attend(self.waits(), 0):
                break
        megabytes = self.megabytes if self.megabytes > LEAST_MB else None
        said = ending(self.status, self.breach, self.call.rules)
        streams = self.output.getvalue(), self.errors, self.found
        return Run(self.status, self.breach, said, self.seconds, megabytes, *streams)


def ending(status: int, breach: str, rules: Rules) -> str:
    if breach:
        return {
            "TLE": f"over the limit of {rules.time_limit:g} s of CPU time",
            "MLE": f"over the limit of {rules.memory_limit:g} MB of memory",
            "OLE": f"over the limit of {rules.output_limit:g} MB of output",
            "stalled": f"asleep or blocked: not finished after {rules.wall_limit:g} s",
            "deadlock": "each side waits for the other: flush your output after every line",
        }[breach]
    if status >= 0:
        return f"exit status {status}"
    names = {known.value: known.name for known in signal.Signals}
    return "killed by " + names.get(-status, f"signal {-status}")


def attend(waits: Sequence[Wait], seconds: float) -> bool:
    """Wait that long for some of the events, and act on them. False if none came."""
    poller = select.poll()
    for descriptor, event, _ in waits:
        poller.register(descriptor, event)
    ready = dict(poller.poll(seconds * 1000))
    for descriptor, _, action in waits:
        if descriptor in ready:
            action()
    return bool(ready)


class Exchange:
    """A solution and an interactor. What each prints passes through here, to be recorded.

    Neither ever writes to a closed pipe. The solution's wall clock runs only in its own turns.
    """

    def __init__(self, solution: Process, interactor: Process) -> None:
        self.solution, self.interactor = solution, interactor
        self.unsent = {solution: b"", interactor: b""}
        self.record: collections.deque[tuple[str, bytes]] = collections.deque(maxlen=200)
        self.turns = 0.0  # Seconds in which the interactor had spoken last.
        self.now = time.monotonic()
        self.spoken = self.now  # When either last printed,
        self.active = self.now  # when either last printed or computed,
        self.heard = self.now  # and when the solution's output was last open.
        self.cut_short = False  # Whether the interactor met the end of its input.

    def waits(self) -> list[Wait]:
        waits = []
        for speaker, listener in itertools.permutations(self.unsent):
            full = speaker.pipes.get("output") if self.unsent[speaker] else None
            waits += [wait for wait in speaker.waits() if wait[0] != full]
            if self.unsent[speaker]:
                waits.append((listener.pipes["input"], select.POLLOUT, lambda: None))
        return waits

    def pass_on(self, speaker: Process, listener: Process) -> None:
        if speaker.output.tell():
            text, speaker.output = speaker.output.getvalue(), io.BytesIO()
            self.record.append(("solution" if speaker is self.solution else "judge", text[-2000:]))
            self.unsent[speaker] += text
            self.active = self.spoken = self.now
        if text := self.unsent[speaker]:
            try:
                self.unsent[speaker] = text[os.write(listener.pipes["input"], text) :]
            except (BrokenPipeError, KeyError):  # Nobody listens.
                self.unsent[speaker] = b""
            except BlockingIOError:
                pass

    def is_spent(self, speaker: Process) -> bool:
        return "output" not in speaker.pipes and not self.unsent[speaker]

    def step(self) -> None:
        """Pass on what has been said, and the end of it once a side has no more to say."""
        solution, interactor = self.solution, self.interactor
        before, self.now = self.now, time.monotonic()
        if self.record and self.record[-1][0] == "judge":
            self.turns += max(0, self.now - before - RELAY)
        self.pass_on(solution, interactor)
        self.pass_on(interactor, solution)
        if self.is_spent(interactor):
            solution.close("input")
        if not self.is_spent(solution):
            self.heard = self.now
        elif interactor.status is None and (solution.status == 0 or self.now - self.heard > GRACE):
            interactor.close("input")
            self.cut_short = True
        self.keep_time()

    def keep_time(self) -> None:
        """Stop a solution that dawdles, or waits for an interactor that waits too."""
        solution, interactor = self.solution, self.interactor
        if solution.look() | interactor.look():
            self.active = self.now
        limit, quiet = solution.call.rules.wall_limit, self.now - self.active
        late = max(quiet, self.turns - interactor.seconds) > limit
        if solution.status is None and late:
            if interactor.status is None and is_napping(interactor.pid):
                self.active, self.turns = self.now, 0
            else:
                stuck = quiet > limit / 2 and interactor.status is None and not self.cut_short
                solution.stop("deadlock" if stuck and not is_napping(solution.pid) else "stalled")
        if interactor.is_overdue():
            endless = solution.status is None and self.now - self.spoken < limit
            (solution if endless else interactor).stop("stalled")

    def transcript(self) -> list[str]:
        lines = []
        for speaker, pieces in itertools.groupby(self.record, lambda piece: piece[0]):
            text = b"".join(text for _, text in pieces).removesuffix(b"\n")
            lines += [f"{speaker}:".ljust(10).encode() + line for line in text.split(b"\n")]
        return block("the exchange", b"\n".join(lines), 12, tail=True) or ["nothing was exchanged"]


class Runner:
    """Owns what running needs: the scratch folder, the environment, launchers, and stopping."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or core_count()
        self.cleanup = contextlib.ExitStack()
        self.folder = os.path.realpath(tempfile.mkdtemp(prefix="judge-"))
        self.cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)
        self.home = os.getcwd()
        self.environment = {"ASAN_OPTIONS": "detect_leaks=0:print_legend=0", **os.environ}
        self.numbers = itertools.count()
        self.idle: dict[Words, list[Launcher]] = collections.defaultdict(list)
        self.thread = threading.local()  # `stops`: an Event for each map() that it works for.

    write = staticmethod(write_file)

    def __enter__(self: T) -> T:
        return self

    def __exit__(self, *_: object) -> None:
        self.cleanup.close()

    @contextlib.contextmanager
    def scratch(self) -> Iterator[str]:
        """A new, empty folder."""
        os.mkdir(path := f"{self.folder}/{next(self.numbers)}")
        try:
            yield path
        finally:
            try:
                os.rmdir(path)
            except OSError:
                shutil.rmtree(path, ignore_errors=True)

    @contextlib.contextmanager
    def map(self, work: Callable[[T], U], items: Iterable[T]) -> Iterator[Iterator[U]]:
        """Gives work(item) for each item, in order. Leaving stops this work, and no other."""
        stops = (*getattr(self.thread, "stops", ()), threading.Event())
        pool = ThreadPoolExecutor(
            self.jobs, initializer=setattr, initargs=(self.thread, "stops", stops)
        )
        try:
            yield pool.map(work, items)
        finally:
            stops[-1].set()
            pool.shutdown(cancel_futures=True)

    def attend(self, waits: Sequence[Wait]) -> None:
        if any(stop.is_set() for stop in getattr(self.thread, "stops", ())):
            raise Stopped
        attend(waits, TICK)

    @contextlib.contextmanager
    def start(self, call: Call, stdin: str | None) -> Iterator[Process]:
        """Gives the running program. Its process group is gone afterwards."""
        idle = self.idle[call.program.launcher]
        try:
            launcher = idle.pop()
        except IndexError:
            launcher = Launcher(call.program.launcher, self.environment)
            self.cleanup.callback(launcher.close)
        process = Process(call, launcher)
        try:
            process.start(stdin, os.path.join(self.home, call.folder))
            yield process
        finally:
            process.stop()
            for pipe in list(process.pipes):
                process.close(pipe)
            if process.pid:
                idle.append(launcher)

    def execute(self, call: Call, stdin: str = os.devnull) -> Run:
        with self.start(call, stdin) as process:
            while process.status is None:
                self.attend(process.waits())
                process.look()
                if process.is_overdue():
                    process.stop("stalled")
            return process.result()

    def join(self, solution: Call, interactor: Call, accepts: int) -> tuple[Run, Run, Exchange]:
        """Run two programs that talk. An interactor's end stops the other, unless it `accepts`."""
        with self.start(interactor, None) as second, self.start(solution, None) as first:
            exchange = Exchange(first, second)
            while first.status is None or second.status is None:
                self.attend(exchange.waits())
                exchange.step()
                if first.breach:
                    second.stop()
                elif second.status not in (None, accepts) and not exchange.cut_short:
                    first.stop()
            runs = first.result(), second.result()
            exchange.step()
            return (*runs, exchange)


# ---- Building ------------------------------------------------------------------------------------


class Language(NamedTuple):
    """How to build and run a source. In a template, {tool} is the compiler or interpreter."""

    name: str
    suffixes: Words
    tools: Words  # The first that is installed is used.
    build: str = ""  # Empty for C and C++, which NativeBuild builds.
    run: str = "{folder}/program"
    sizing: str = ""  # Options for the run, with {stack}, {heap} and {young} in megabytes.
    variables: Words = ("", "")  # The environment's names for the compiler and for more flags.
    standards: Words = ()  # The first that the compiler has is used.
    libraries: Words = ()


SYNTAX_CHECK = (
    "import sys; sys.tracebacklimit = 0; p = sys.argv[1]; compile(open(p, 'rb').read(), p, 'exec')"
)
LANGUAGES = (
    Language(
        "C++",
        (".cpp", ".cc", ".cxx", ".c++", ".C"),
        ("g++", "c++"),
        variables=("CXX", "CXXFLAGS"),
        standards=("gnu++20", "gnu++2a", "gnu++17", "gnu++14", "gnu++11"),
    ),
    Language(
        "C",
        (".c",),
        ("gcc", "cc"),
        variables=("CC", "CFLAGS"),
        standards=("gnu17", "gnu11"),
        libraries=("-lm",),
    ),
    Language(
        "Python",
        (".py",),
        (sys.executable,),
        "{tool} -S -I -c " + shlex.quote(SYNTAX_CHECK) + " {source}",
        "{tool} {absolute}",
    ),
    Language(
        "Java",
        (".java",),
        ("javac",),
        "{tool} -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -sourcepath {home} -d {folder} {source}",
        "{home_of_tool}/java -XX:+UseSerialGC -XX:-UsePerfData -D{macro}=true -cp {folder} {main}",
        "-Xss{stack}m -Xmx{heap}m -Xmn{young}m",
    ),
    Language(
        "Rust",
        (".rs",),
        ("rustc",),
        "{tool} -O --edition 2021 --crate-name program --cfg {macro} -o {folder}/program {source}",
    ),
    Language("Go", (".go",), ("go",), "{tool} build -o {folder}/program {source}"),
    Language(
        "JavaScript",
        (".js", ".mjs", ".cjs"),
        ("node", "nodejs"),
        "{tool} --check {source}",
        "{tool} {absolute}",
        "--stack-size={stack}000",
    ),
)
SANITIZE = ("-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
QUICK_START = ("-static-libstdc++", "-static-libgcc")  # Loading them is half of a short run.
MACOS_STACK = "-Wl,-stack_size,0x20000000"  # There, a parent cannot raise the limit.
CACHE_MB, CACHE_ENTRIES = 1024, 200
NO_HEADER = (os.devnull, b"")

# Flags that make a compiler read no file, other than headers. Words are joined by zero bytes.
PLAIN_FLAGS = r"""(?x)(( -([IDU]|isystem|iquote|idirafter)\0?[^\0]+
    | -(O|g|m|std|static|pedantic|W(?![alp],))[\w=+.-]* | -(w|s|pipe|pthread|lm)
    | -f(?!profile|auto-profile|branch-prob|plugin|module)[\w+-]+(=\d+)?
    | -f(no-)?sanitize(-recover)?=[\w,-]+ )\0)*"""
# A source whose first line, apart from comments, includes the whole standard library.
OPENS_WITH_LIBRARY = (
    rb"(\xef\xbb\xbf)?(\s|//(\\\s*?\n|[^\n\\]|\\(?!\s*?\n))*\n|/\*([^*]|\*(?!/))*\*/)*"
    rb'#[ \t]*include[ \t]*[<"]bits/stdc\+\+\.h[>"]'
)
DISK_TROUBLE = rb"No space left on device|quota exceeded|File size limit exceeded|File too large"


def language_of(path: str) -> Language | None:
    suffix = os.path.splitext(path)[1]
    fitting = (it for s in (suffix, suffix.lower()) for it in LANGUAGES if s in it.suffixes)
    return next(fitting, None)


def digest(*things: object) -> str:
    import hashlib

    pieces = (thing if isinstance(thing, bytes) else ascii(thing).encode() for thing in things)
    return hashlib.sha256(b"".join(hashlib.sha256(it).digest() for it in pieces)).hexdigest()[:32]


class Cache:
    """Folders of built things. Each is written once, and is locked for as long as a run uses it."""

    def __init__(self, cleanup: contextlib.ExitStack) -> None:
        base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
        self.folder, self.cleanup = os.path.abspath(os.path.join(base, "judge")), cleanup

    def hold(self, entry: str) -> None:
        descriptor = os.open(entry, os.O_RDONLY)
        self.cleanup.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_SH)
        os.utime(entry)

    def find(self, key: str) -> Iterator[tuple[str, bytes]]:
        """Each sealed entry under this key, with its seal."""
        for name in fnmatch.filter(names_in(self.folder), key + "*"):
            with contextlib.suppress(FileNotFoundError):
                self.hold(entry := os.path.join(self.folder, name))
                yield entry, read_file(entry + "/seal")

    def new(self, key: str = "") -> str:
        """An empty entry, which goes at the end of the run unless it has been sealed."""
        os.makedirs(self.folder, exist_ok=True)
        entry = tempfile.mkdtemp(prefix=key, dir=self.folder)
        self.cleanup.callback(lambda: None if stamp(entry + "/seal") else self.remove(entry))
        self.hold(entry)
        return entry

    def seal(self, entry: str, seal: bytes) -> None:
        """Keep an entry, with what a later run must know to trust it."""
        os.replace(write_file(entry + "/unfinished", seal), entry + "/seal")
        self.trim()

    def remove(self, entry: str) -> None:
        """Remove an entry, unless some run holds it."""
        with contextlib.suppress(OSError), contextlib.ExitStack() as opened:
            opened.callback(os.close, descriptor := os.open(entry, os.O_RDONLY))
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            with contextlib.suppress(FileNotFoundError):
                os.unlink(entry + "/seal")
            shutil.rmtree(entry)

    def trim(self) -> None:
        """Remove the entries that were used longest ago, down to the limits."""
        entries = []
        for name in names_in(self.folder):
            with contextlib.suppress(OSError), os.scandir(path := f"{self.folder}/{name}") as files:
                size = sum(file.stat().st_size for file in files)
                entries.append((os.stat(path).st_mtime_ns, size, path))
        total = 0
        for count, (_, size, path) in enumerate(sorted(entries, reverse=True), 1):
            if (total := total + size) > CACHE_MB * MB or count > CACHE_ENTRIES:
                self.remove(path)


def java_copy(source: str, folder: str) -> str:
    """A copy under the name of its public class, which is where javac insists on finding it."""
    text = read_file(source).removeprefix(BYTE_ORDER_MARK)
    code = re.sub(rb"""(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", b" ", text)
    while (outer := re.sub(rb"\{[^{}]*\}", b";", code)) != code:
        code = outer
    public = re.search(rb"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)", code)
    name = public[1].decode() + ".java" if public else os.path.basename(source)
    return write_file(os.path.join(folder, name), text)


def java_main(folder: str, source: str) -> str:
    """The compiled class that has a main method; by preference the one that names the source."""
    classes = [
        os.path.relpath(path, folder)[: -len(".class")].replace("/", ".")
        for home, _, names in os.walk(folder)
        for path in (os.path.join(home, name) for name in fnmatch.filter(names, "*.class"))
        if b"\x01\x00\x04main" in read_file(path)
    ]
    stem = os.path.splitext(os.path.basename(source))[0]
    return min(classes, key=lambda it: (it.split(".")[-1] != stem, it != "Main", it), default=stem)


class Builder(Runner):
    """Turns sources and commands into Programs."""

    def __init__(self, jobs: int | None = None) -> None:
        super().__init__(jobs)
        self.cache = Cache(self.cleanup)
        self.header_lock = threading.Lock()
        self.read: set[str] = set()  # Every path on which some build depended, present or not.

    def require(self, program: Program, source: str) -> Program:
        """A program that must have built, for tools in which a failure to build is no verdict."""
        if not program.command:
            print(*map(printable, program.messages), sep="\n", file=sys.stderr)
            raise UsageError(f"cannot build {source}")
        return program

    def note_files(self, words: Words) -> None:
        self.read.update(words, filter(None, [shutil.which(words[0])]))
        for word in filter(os.path.isfile, words):
            if (language := language_of(word)) and language.build:  # It may use its neighbours.
                home = os.path.dirname(word)
                names = (name for name in names_in(home) if name.endswith(language.suffixes))
                self.read.update(os.path.join(home, name) for name in names)

    def command(self, words: Words) -> Program:
        self.note_files(words)
        if shutil.which(words[0]) is None:
            hint = f"; try ./{words[0]}" if shutil.which("./" + words[0]) else ""
            raise UsageError(f"cannot run {words[0]}: not found, or not executable{hint}")
        return Program(words)

    def program(
        self, words: Words, *, local: bool = False, sanitize: bool = False, helper: bool = False
    ) -> Program:
        """A source with its arguments, built; or a command, as it is. A helper is not on trial."""
        language = language_of(words[0]) if os.path.isfile(words[0]) else None
        if language is None:
            self.command(words)
        if (sanitize and (language is None or language.build)) or (local and language is None):
            option = "--sanitize needs a C or C++" if sanitize else "--local needs a"
            raise UsageError(f"{option} source to build, and {words[0]} is none")
        if language is None:
            return Program(words)
        self.note_files(words)
        macro = "LOCAL" if local else "ONLINE_JUDGE"
        quick = helper and language is LANGUAGES[0] and sys.platform == "linux"
        for flags in [QUICK_START, ()] if quick else [SANITIZE * sanitize]:
            if (built := self.build(words[0], language, macro, flags)).command:
                break
        return built._replace(command=built.command and (*built.command, *words[1:]))

    def build(self, source: str, language: Language, macro: str, more: Words) -> Program:
        chosen, flags = [shlex.split(os.environ.get(it, "")) for it in language.variables]
        installed = (name for name in language.tools if shutil.which(name))
        tool = chosen or [next(installed, language.tools[0])]
        if not shutil.which(tool[0]):
            raise UsageError(f"{source} needs {tool[0]}, which is not installed")
        if language.build:
            return self.build_anew(source, language, tool[0], macro)
        cut = next((i for i, word in enumerate(tool) if word.startswith("-")), len(tool))
        flags = [f"-D{macro}", *tool[cut:], *flags, *language.libraries, *more]
        for standard in language.standards:
            built = self.compile(source, tool[:cut], ["-O2", f"-std={standard}", *flags], True)
            unknown = rf"(unrecognized|invalid value|unknown).*-std={re.escape(standard)}"
            if built.command or not re.search(unknown, "\n".join(built.messages[:3])):
                break
        return built

    def compile(
        self, source: str, compiler: Sequence[str], flags: Sequence[str], precompile: bool = False
    ) -> Program:
        """A C or C++ source, built with just these flags."""
        with self.scratch() as scratch:
            build = NativeBuild(self, as_operand(source), compiler, flags, scratch)
            return build.program(precompile)

    def build_anew(self, source: str, language: Language, tool: str, macro: str) -> Program:
        """These compilers do not say what they read, so nothing that they make is used twice."""
        folder = self.cache.new() if "{folder}" in language.build else ""
        is_java = language.name == "Java"
        parts = {"tool": tool, "macro": macro, "folder": folder}
        parts["source"] = java_copy(source, folder) if is_java else as_operand(source)
        parts["absolute"] = os.path.join(self.home, source)
        parts["home"] = os.path.dirname(parts["absolute"])
        parts["home_of_tool"] = os.path.dirname(os.path.realpath(shutil.which(tool) or tool))

        def filled(template: str) -> Words:
            return tuple(word.format(**parts) for word in shlex.split(template))

        run = self.run_compiler(filled(language.build))
        message = run.output.replace(os.fsencode(parts["source"]), os.fsencode(source))
        run = run._replace(output=message)
        parts["main"] = java_main(folder, parts["source"]) if is_java else ""
        return self.outcome(run, tool, filled(language.run))._replace(sizing=language.sizing)

    def run_compiler(self, command: Sequence[str], scratch: str = "") -> Run:
        """The shell only merges the streams: the start of a message matters more than its end."""
        merged = Program(("sh", "-c", 'exec "$@" 2>&1', "sh"))
        env = {"TMPDIR": scratch or self.folder}
        return self.execute(Call(merged, command, BUILD_RULES, env=env))

    def outcome(self, run: Run, tool: str, command: Words) -> Program:
        name = os.path.basename(tool)
        if not run.failed:
            return Program(command, True, block(f"{name} warns", run.output[:CHUNK], 30))
        for folder in filter(os.path.isdir, (self.folder, self.cache.folder)):
            require_room(folder)
        if trouble := re.search(DISK_TROUBLE, run.output):
            raise UsageError(f"cannot write in {self.cache.folder}: {trouble[0].decode()}")
        title = f"{name} failed ({run.ending})"
        return Program((), True, block(title, run.output[:CHUNK], 30) or [title])


def as_operand(path: str) -> str:
    return os.path.join(".", path) if path.startswith(("-", "@")) else path


class Survey(NamedTuple):
    """All that a compiler would make a program from."""

    text: bytes  # The source with its headers, preprocessed.
    files: set[str]  # Those headers, and the tools, objects and libraries of the compiler's plan.
    fingerprint: bytes  # Empty when in doubt.


class NativeBuild:
    """One build of a C or C++ source.

    A kept binary is used only if the compiler, asked afresh, gives the same preprocessed text and
    the same plan of tools and libraries. The kept <bits/stdc++.h> is used only if the source
    starts with it, and its preprocessed text stands unchanged in the source's.
    """

    def __init__(
        self,
        builder: Builder,
        source: str,
        compiler: Sequence[str],
        flags: Sequence[str],
        scratch: str,
    ) -> None:
        self.builder, self.cache, self.scratch = builder, builder.cache, scratch
        self.source, self.compiler, self.flags = source, compiler, flags
        self.began = time.time_ns()
        self.code = read_file(source)
        self.unlinked = [
            flag for flag in flags if not flag.startswith(("-l", "-L", "-Wl,", "-static"))
        ]
        self.tools = [stamp(shutil.which(word) or word) for word in compiler]
        self.header_key = "header-" + digest(compiler, self.unlinked, self.tools)

    def program(self, precompile: bool) -> Program:
        key = digest(self.builder.home, self.source, self.code, self.compiler, self.flags)
        survey = None
        for entry, seal in self.cache.find(key):
            survey = survey or self.survey()
            if seal == survey.fingerprint and os.access(entry + "/program", os.X_OK):
                warnings = read_file(entry + "/warnings").decode().splitlines()
                return Program((entry + "/program",), True, warnings)
        entry = self.cache.new(key)
        header = self.precompiled_header() if precompile else NO_HEADER
        run, survey = self.compile(entry, survey, *header)
        built = self.builder.outcome(run, self.compiler[0], (entry + "/program",))
        if built.command and not os.path.exists(built.command[0]):
            return Program((), True, [f"{self.compiler[0]} made no program"])
        saved = any(changed_since(self.began, path) for path in survey.files)
        if built.command and survey.fingerprint and not saved:
            write_file(entry + "/warnings", "\n".join(built.messages).encode())
            self.cache.seal(entry, survey.fingerprint)
        return built

    def command(self, entry: str, header: str = os.devnull) -> list[str]:
        # Only the first header may be precompiled, so an empty one shuts out any stale .gch file.
        # The source comes before the flags, so that libraries among them link.
        stack = [MACOS_STACK] * (sys.platform == "darwin")
        words = [*self.compiler, "-include", header, self.source, *stack, *self.flags]
        return [*words, "-o", entry + "/program"]

    def run(self, command: Sequence[str]) -> Run:
        return self.builder.run_compiler(command, self.scratch)

    def compile(
        self, entry: str, known: Survey | None, header: str, header_text: bytes
    ) -> tuple[Run, Survey]:
        """Compile with the header, while another core checks that it may be used."""
        # With the header gone from the wait, the gold linker saves a seventh of what is left.
        usual = not any(
            flag.startswith(("-static", "-f", "-m", "-L", "-Wl")) for flag in self.flags
        )
        linker = ["-fuse-ld=gold"] * bool(header_text and usual and shutil.which("ld.gold"))
        with self.builder.map(lambda _: known or self.survey(), [None]) as surveys:
            run = self.run([*self.command(entry, header), *linker])
            [survey] = surveys
        unusable = run.failed and re.search(rb"precompiled header|PCH|\.gch", run.output)
        unlinked = run.failed and linker and re.search(rb"collect2|linker", run.output)
        if header_text and (unusable or unlinked or header_text not in survey.text):
            run = self.run(self.command(entry))
            if unusable or self.library_text(header) != header_text:
                with contextlib.suppress(FileNotFoundError):
                    os.unlink(os.path.dirname(header) + "/seal")  # The next build makes a new one.
        return run, survey

    def preprocess(self, source: str) -> Run:
        """The text goes to a file, as a pipe would wake the judge for every 4 KB of it."""
        words = ["-include", os.devnull, source, *self.unlinked, "-E", "-dD", "-v", "-w"]
        path = self.scratch + "/text"
        redirected = Program(("sh", "-c", 'exec "$@" >"$0"', path, *self.compiler))
        run = self.builder.execute(Call(redirected, words, BUILD_RULES))
        return run._replace(output=read_file(path) if stamp(path) else b"")

    def survey(self) -> Survey:
        text = self.preprocess(self.source)
        marks = set(re.findall(rb'\n# 1 "(.*)"( 1 3)?', b"\n" + text.output))
        system = {unescaped(name) for name, in_system in marks if in_system}
        own = {unescaped(name) for name, _ in marks} - system | {self.source}
        plan = self.run([*self.command(self.scratch), "-###"])
        steps = re.sub(re.escape(os.fsencode(self.scratch)) + rb'[^\s"]*', b"", plan.output)
        inputs = sorted(plan_files(steps) - {self.source})
        files = {*system, *own, *inputs}
        self.builder.read.update(files, possible_headers(own, text.errors))
        unseen = any(re.search(rb"\.inc(bin|lude)\b", read_file(it)) for it in own if stamp(it))
        sure = is_plain(self.flags) and not (text.failed or plan.failed or unseen)
        fingerprint = digest(text.output, steps, self.tools, [stamp(path) for path in inputs])
        return Survey(text.output, files, fingerprint.encode() * sure)

    def library_text(self, header: str) -> bytes:
        """What the header's one #include brings in, from its first line mark to the one after."""
        run = self.preprocess(header)
        first = re.search(rb'\n# 1 ".*stdc\+\+\.h" 1', run.output)
        last = run.output.rfind(b"\n# ")
        return run.output[first.start() : last] if first and not run.failed else b""

    def precompiled_header(self) -> tuple[str, bytes]:
        """A header to include first, and the text that it stands for; if none fits, no text."""
        fits = re.match(OPENS_WITH_LIBRARY, self.code) and is_plain(self.unlinked)
        if not fits or language_of(self.source) is not LANGUAGES[0]:
            return NO_HEADER
        with self.builder.header_lock, contextlib.suppress(OSError):  # It is only a short cut.
            for entry, text in self.cache.find(self.header_key):
                return entry + "/library.hpp", text
            entry = self.cache.new(self.header_key)
            header = write_file(entry + "/library.hpp", b"#include <bits/stdc++.h>\n")
            progress("precompiling <bits/stdc++.h>, once for this compiler and these flags")
            text = self.library_text(header)
            words = [*self.compiler, *self.unlinked, "-x", "c++-header", header]
            if text and not self.run([*words, "-o", header + ".gch"]).failed:
                self.cache.seal(entry, text)
                return header, text
            shutil.rmtree(entry)  # It may have filled the disk.
        return NO_HEADER


def is_plain(flags: Sequence[str]) -> bool:
    return bool(re.fullmatch(PLAIN_FLAGS, "".join(flag + "\0" for flag in flags)))


def unescaped(name: bytes) -> str:
    """A path as a compiler quotes it."""

    def plain(escape: re.Match[bytes]) -> bytes:
        return bytes([int(escape[1], 8)]) if escape[1] else escape[2]

    return os.fsdecode(re.sub(rb"\\(?:([0-3][0-7]{2})|(.))", plain, name))


def plan_files(plan: bytes) -> set[str]:
    """Each word of a compiler's plan, and each place where one of its libraries may be found."""
    found = re.findall(rb'"((?:\\.|[^"\\])*)"|(\S+)', plan)
    words = {unescaped(quoted or bare) for quoted, bare in found}
    folders, names = ([word[2:] for word in words if word[:2] == flag] for flag in ("-L", "-l"))
    places = itertools.product(folders, names, ("a", "so"))
    return words | {f"{folder}/lib{name}.{kind}" for folder, name, kind in places}


def possible_headers(files: Iterable[str], search_report: bytes) -> Iterator[str]:
    """Each place where a header that these files ask for could turn up."""
    folders = re.findall(rb'(?m)^(?: |ignoring nonexistent directory ")([^"\n]+)"?$', search_report)
    for file in filter(stamp, files):
        for name in re.findall(rb'include\s*\(?\s*[<"]([^>"\n]+)', read_file(file)):
            homes = [os.path.dirname(os.fsencode(file)), *folders]
            yield from (os.fsdecode(os.path.join(home, name)) for home in homes)


# ---- Comparing -----------------------------------------------------------------------------------

INTEGER = rb"[-+]?[0-9]+"
NUMBER = rb"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"
LOOSER_OPTIONS = (  # For the hint, strictest first.
    "--lines",
    "--ignore-case",
    "--lines --ignore-case",
    "--tokens",
    "--tokens --ignore-case",
    "--lines --tolerance 1e-9",
    "--tolerance 1e-9",
    "--lines --tolerance 1e-6",
    "--tolerance 1e-6",
)


def as_meant(text: bytes) -> bytes:
    """A file that a person saved, without what their editor added."""
    text = text.removeprefix(BYTE_ORDER_MARK)
    return text.replace(b"\r\n", b"\n") if b"\r" in text else text


class Units:
    """A text as the things that are compared: bytes, or tokens, or tokens and line ends."""

    def __init__(self, text: bytes, rules: Rules) -> None:
        self.text, self.rules = text, rules
        self.pattern = re.compile(rb"\S+|\n" if rules.lines else rb"\S+")
        self.size = len(text.rstrip()) if rules.lines else len(text)
        self.start = self.end = 0  # The piece of the text in hand,
        self.units: Sequence[Any] = ()  # its units,
        self.used = 0  # and how many of them have been compared.

    def ahead(self) -> int:
        """How many units are in hand, after taking another piece if need be. 0 at the end."""
        while self.used == len(self.units) and self.end < self.size:
            gap = re.compile(rb"\s").search(self.text, self.end + CHUNK, self.size)
            self.start, self.end, self.used = self.end, gap.start() if gap else self.size, 0
            piece = self.text[self.start : self.end]
            self.units = piece = piece.lower() if self.rules.ignore_case else piece
            if self.rules.by_tokens:
                self.units = self.pattern.findall(piece) if self.rules.lines else piece.split()
        return len(self.units) - self.used

    def take(self, count: int) -> Sequence[Any]:
        self.used += count
        return self.units[self.used - count : self.used]

    def offset(self, back: int = 0) -> int:
        """Where the next unit starts, or the one that many before it."""
        index = self.used - back
        if index == len(self.units):
            return self.size
        if not self.rules.by_tokens:
            return self.start + index
        matches = self.pattern.finditer(self.text, self.start)
        return next(itertools.islice(matches, index, None)).start()


def within(tolerance: float | None) -> Callable[[bytes, bytes], bool]:
    """The test for two unequal tokens. It uses decimals, as floats would merge long numbers."""
    if tolerance is None:
        return lambda got, wanted: False
    from decimal import Decimal

    margin = Decimal(repr(tolerance))
    is_number, is_integer = re.compile(NUMBER).fullmatch, re.compile(INTEGER).fullmatch

    def close(got: bytes, wanted: bytes) -> bool:
        if not (is_number(got) and is_number(wanted)) or (is_integer(got) and is_integer(wanted)):
            return False
        try:
            target = Decimal(wanted.decode())
            return abs(Decimal(got.decode()) - target) <= margin * max(Decimal(1), abs(target))
        except ArithmeticError:
            return False

    return close


def first_difference(output: bytes, expected: bytes, rules: Rules) -> tuple[int, int] | None:
    """Where the output and the expected text first differ under the rules, if they do."""
    got, wanted, close = Units(output, rules), Units(expected, rules), within(rules.tolerance)
    while count := min(got.ahead(), wanted.ahead()):
        ours, theirs = got.take(count), wanted.take(count)
        for i, (a, b) in enumerate(zip(ours, theirs) if ours != theirs else ()):
            if a != b and not close(a, b):
                return got.offset(count - i), wanted.offset(count - i)
    return (got.offset(), wanted.offset()) if got.ahead() or wanted.ahead() else None


def excerpt(text: bytes, offset: int) -> str:
    """The line around an offset, with blanks made visible."""
    start = text.rfind(b"\n", 0, offset) + 1
    rest, newline, _ = text[offset : offset + 40].partition(b"\n")
    shown = printable(text[max(start, offset - 30) : offset] + rest + newline)
    end = "" if newline else "..." if offset + 40 < len(text) else "<end of file>"
    return "..." * (offset - start > 30) + shown.replace(" ", "\u00b7") + end


def in_full(title: str, text: bytes, offset: int) -> list[str]:
    """A short text, with > before the line that holds the offset."""
    lines = block(title, text, width=len(text)) or [f"{title}:"]
    marked = text.count(b"\n", 0, offset) + 1
    lines[marked : marked + 1] = [">" + (lines[marked][1:] if marked < len(lines) else "")]
    return lines


def looser_option(output: bytes, expected: bytes, rules: Rules) -> str | None:
    parser = Parser()
    parser.add_rules()
    for option in LOOSER_OPTIONS:
        looser = rules.changed(vars(parser.parse_args(option.split())))
        if first_difference(output, expected, looser) is None:
            return option
    return None


def holds(path: str, text: bytes) -> bool:
    """Whether a file has just this text. Read in pieces, a large one takes no fresh memory."""
    with open(path, "rb") as file:
        starts = range(0, len(text) + 1, CHUNK)
        return all(file.read(CHUNK) == text[start : start + CHUNK] for start in starts)


def compare(output: bytes, saved: bytes, rules: Rules) -> list[str]:
    """The report of the first difference from an expected file, or nothing if there is none."""
    if output in (saved, saved.removeprefix(BYTE_ORDER_MARK)):
        return []
    expected = as_meant(saved)
    if output.endswith(b"\n") and expected[-1:] not in (b"", b"\n"):
        expected += b"\n"  # An editor dropped it.
    if (places := first_difference(output, expected, rules)) is None:
        return []
    here, there = places
    line, column = output.count(b"\n", 0, here) + 1, here - output.rfind(b"\n", 0, here)
    option = looser_option(output, expected, rules)
    hint = f" ({option} would accept it)" if option else ""
    report = [f"first difference at line {line}, column {column}{hint}"]
    report += [f"expected: {excerpt(expected, there)}", f"got:      {excerpt(output, here)}"]
    texts = (output, expected)
    short = all(len(text) <= 1000 and text.count(b"\n") <= 20 for text in texts)
    if short and any(len(text) > 30 or b"\n" in text[:-1] for text in texts):
        report += in_full("all expected", expected, there) + in_full("all output", output, here)
    return report


# ---- Verdicts ------------------------------------------------------------------------------------


class Protocol(NamedTuple):
    """How a family of judges calls a checker and an interactor."""

    checker: str
    interactor: str
    accepts: int
    rejects: Callable[[int], bool]  # Any other exit status is the tool's own failure.


PROTOCOLS = {
    # Testlib exits with 3 when it has failed itself, and a shell with 126 or more.
    "testlib": Protocol(
        "input output answer", "input output answer", 0, lambda n: 0 < n < 126 and n not in (3, 42)
    ),
    "kattis": Protocol("input answer feedback", "input answer feedback", 42, lambda n: n == 43),
    "cms": Protocol("input answer output", "", 0, lambda n: False),
}
# What interpreters print when a script is missing or broken. Their exit status is a rejection's.
CRASH = rb"""(?xm) ^Traceback\ \(most | ^(Syntax|Indentation|Tab)Error\b | :\ can't\ open\ file
    | :\ No\ module\ named | ^Exception\ in\ thread | ^Error:\ (Could\ not\ find|Unable\ to\ access)
    | ^Node\.js\ v\d | ^panic: | ^\S*sh:\ \d+:\ (cannot|Can't)\ open
    | :\ [Ss]yntax\ error(:|\ near)"""


def tool_verdict(role: str, run: Run, rules: Rules, feedback: str) -> Result:
    """What the way in which a checker or an interactor ended says of the solution."""
    protocol = PROTOCOLS[rules.protocol]
    printed = run.output[:ERROR_TAIL] if role == "checker" else b""
    notes = [f"{feedback}/{name}" for name in ("judgemessage.txt", "judgeerror.txt")]
    reasons = b"".join(read_file(path)[-ERROR_TAIL:] for path in filter(os.path.isfile, notes))
    said = block(role, printed + run.errors + reasons, 12, tail=True)
    accepted = run.status == protocol.accepts
    crashed = not accepted and (not protocol.rejects(run.status) or re.search(CRASH, run.errors))
    if run.breach or crashed:
        hint = "; it may need --protocol kattis" * (run.status == 42)
        return Result("JE", [f"fix the {role}: {run.ending}{hint}", *said])
    if os.path.exists(f"{feedback}/nextpass.in"):
        return Result("JE", ["the problem has several passes, which this judge does not run"])
    first_line = printed.strip().partition(b"\n")[0].strip()
    score = float(first_line) if re.fullmatch(NUMBER, first_line) else None
    if rules.protocol == "cms" and (score is None or not 0 <= score <= 1):
        return Result("JE", [f"fix the {role}: it printed no score from 0 to 1", *said])
    if accepted and score is not None and score < 1 and rules.protocol != "kattis":
        hint = "; a CMS checker needs --protocol cms" * (rules.protocol != "cms")
        return Result("WA", [f"the {role} gives a score of {score:g}{hint}", *said])
    if not accepted or re.search(rb"(?m)^partially correct\b", printed + b"\n" + run.errors):
        return Result("WA", [f"the {role} rejects the output", *said])
    return Result("AC")


def failure_of(run: Run, case: Case) -> Result | None:
    """The verdict of a run that ended badly, whatever it printed."""
    refuses = case.refusal is not None
    if run.breach:
        return Result(run.breach if run.breach.isupper() else "TLE", [run.ending])
    if run.status not in ((0, 2) if refuses else (0,)):
        no_heap = b"java.lang.OutOfMemoryError: Java heap" in run.errors
        return Result("MLE" if no_heap else "RE", [run.ending])
    if refuses and (run.status == 0 or not run.found):
        text = printable(case.refusal or b"")
        came = "exit status 0" if run.status == 0 else "one without that text"
        return Result("WA", [f"expected a refusal (exit status 2) with '{text}', got {came}"])
    return None


def error_lines(run: Run, most: int = 12) -> list[str]:
    """The end of standard error. Of a sanitizer's report, only the summary line."""
    summary = re.search(rb"^SUMMARY: \w+Sanitizer.*", run.errors, re.MULTILINE)
    return block("standard error", summary[0] if summary else run.errors, most, tail=True)


class Judge(Builder):
    """Builds programs, runs them and gives verdicts. Use it in a `with` statement."""

    def __init__(self, jobs: int | None = None) -> None:
        super().__init__(jobs)
        self.tools: dict[Words, Program] = {}

    def tool(self, words: Words) -> Program:
        """A program that helps to judge. It is built once, and runs in the user's folder."""
        if words not in self.tools:
            self.tools[words] = self.program(words, helper=True)._replace(isolated=False)
        return self.tools[words]

    def solution(self, words: Words, options: argparse.Namespace) -> Program:
        """A program that is on trial, built as the options of Parser.add_building() say."""
        program = self.program(words, local=options.local, sanitize=options.sanitize)
        if options.built and not program.isolated:
            return Program(anchored(program.command, "."), isolated=True)
        return program

    def folder_for(self, program: Program, rules: Rules) -> contextlib.AbstractContextManager[str]:
        return self.scratch() if program.isolated or rules.files else contextlib.nullcontext("")

    def run(
        self,
        program: Program,
        args: Sequence[str] = (),
        stdin: str = os.devnull,
        env: Mapping[str, str] | None = None,
        files: Sequence[str] = (),
    ) -> Run:
        """Run a program that is not on trial, under generous limits."""
        rules = TOOL_RULES._replace(files=files)
        with self.folder_for(program, rules) as folder:
            return self.execute_in(Call(program, args, rules, folder, env), stdin)

    def execute_in(self, call: Call, stdin: str) -> Run:
        """Run a call. With --files, its input and its output are files in its folder."""
        if not call.rules.files:
            return self.execute(call, stdin)
        source, target = (os.path.join(call.folder, name) for name in call.rules.files)
        write_file(source, read_file(stdin))
        if not call.program.isolated:
            command = anchored(call.program.command, ".")
            call = call._replace(program=call.program._replace(command=command))
        run = self.execute(call)
        limit = int(call.rules.output_limit * MB)
        output = read_file(target, min(stamp(target)[1], limit + 1)) if stamp(target) else b""
        if len(output) > limit and not run.breach:
            return run._replace(breach="OLE", ending=ending(0, "OLE", call.rules))
        return run._replace(output=output)

    def judge(self, program: Program, case: Case) -> Result:
        """One case's verdict."""
        rules = case.rules
        if case.fault:
            return Result("JE", [case.fault])
        if rules.interactor and (rules.files or not PROTOCOLS[rules.protocol].interactor):
            raise UsageError("--interactor goes with neither --files nor --protocol cms")
        for words in filter(None, (rules.interactor, rules.checker)):
            if not (tool := self.tool(words)).command:
                return Result("JE", [f"cannot build {words[0]}", *tool.messages])
        try:
            with self.folder_for(program, rules) as folder:
                call = Call(program, case.args, rules, folder, wanted=case.refusal or b"")
                result = (self.interact if rules.interactor else self.feed)(call, case)
                if result.verdict != "AC" and folder:
                    require_room(folder)
        except (OSError, ValueError, UsageError) as error:
            result = Result("JE", [f"cannot run this case: {error}"])
        for path, facts in case.stamps:
            if stamp(path) != facts:
                result = Result("JE", [f"{path} was changed while judging"], result.run)
        if result.run is None:
            return result
        errors = error_lines(result.run) if result.verdict != "AC" else []
        run = result.run._replace(output=result.run.output[:CHUNK])
        return Result(result.verdict, [*result.details, *errors], run)

    def feed(self, call: Call, case: Case) -> Result:
        run = self.execute_in(call, case.input)
        if case.expected is None:
            lines = ["no expected output: add its file, such as " + case.name + ".out"]
            lines += [run.ending] * run.failed
            lines += block("output", run.output[:CHUNK], 100) or ["it printed nothing"]
            return Result("JE", lines, run)
        verdict, details, _ = failure_of(run, case) or self.check(run.output, case)
        if verdict != "AC" and call.folder and not run.output:
            details = [*details, *silence_hint(call)]
        return Result(verdict, details, run)

    def check(self, output: bytes, case: Case) -> Result:
        if not case.rules.checker or case.refusal is not None:
            path = case.expected or os.devnull
            difference = [] if holds(path, output) else compare(output, read_file(path), case.rules)
            return Result("WA" if difference else "AC", difference)
        with self.scratch() as folder:
            path = write_file(folder + "/output", output)
            stdin = path if case.rules.protocol == "kattis" else os.devnull
            run = self.execute(self.tool_call("checker", case, folder), stdin)
            return tool_verdict("checker", run, case.rules, folder)

    def tool_call(self, role: str, case: Case, folder: str) -> Call:
        paths = {"input": case.input, "answer": case.expected or os.devnull}
        paths.update(output=folder + "/output", feedback=folder + "/")
        names = getattr(PROTOCOLS[case.rules.protocol], role).split()
        args = [os.path.join(self.home, paths[name]) for name in names]
        patience = max(TOOL_RULES.time_limit, 2 * case.rules.time_limit * (role == "interactor"))
        rules = TOOL_RULES._replace(time_limit=patience)
        return Call(self.tool(getattr(case.rules, role)), args, rules)

    def interact(self, call: Call, case: Case) -> Result:
        accepts = PROTOCOLS[case.rules.protocol].accepts
        with self.scratch() as folder:
            interactor = self.tool_call("interactor", case, folder)
            run, its_run, exchange = self.join(call, interactor, accepts)
            result = tool_verdict("interactor", its_run, case.rules, folder)
            # Whoever went wrong first is to blame, as the other may only have lost its partner.
            if run.breach or result.verdict == "AC" or exchange.cut_short:
                result = failure_of(run, case) or result
            if result.verdict == "AC" and case.rules.protocol == "testlib":
                result = self.check_passed_on(folder + "/output", case)
        details = [*result.details, *exchange.transcript()] if result.verdict != "AC" else []
        said = b"".join(text for speaker, text in exchange.record if speaker == "solution")
        return Result(result.verdict, details, run._replace(output=said))

    def check_passed_on(self, path: str, case: Case) -> Result:
        """A testlib interactor may accept anything, and write a file for a checker to judge."""
        text = read_file(path) if stamp(path) else b""
        if not (case.rules.checker or (text and read_file(case.expected or os.devnull, 1))):
            return Result("AC")
        verdict, details, _ = self.check(text, case)
        return Result(verdict, ["in what the interactor wrote for a checker:", *details])

    @contextlib.contextmanager
    def judge_all(self, program: Program, cases: Sequence[Case]) -> Iterator[Iterator[Result]]:
        """Gives the verdicts in order. A case that stalled beside others is tried again alone."""
        crowded = min(self.jobs, len(cases)) > 1

        def stalled(result: Result) -> bool:
            return crowded and result.run is not None and result.run.breach == "stalled"

        def second_pass(results: Iterator[Result]) -> Iterator[Result]:
            pairs = zip(cases, results)
            for pair in pairs:
                for case, result in [pair, *pairs] if stalled(pair[1]) else [pair]:
                    yield self.judge(program, case) if stalled(result) else result

        with self.map(lambda case: self.judge(program, case), cases) as results:
            yield second_pass(results)


def silence_hint(call: Call) -> list[str]:
    """Why a program that ran in a folder of its own may have given no output."""
    left = [name for name in names_in(call.folder) if name not in call.rules.files]
    but = f", but left {', '.join(left[:3])}" if left else ""
    if call.rules.files:
        return [f"it wrote nothing to {call.rules.files[1]}{but}"]
    return [f"it printed nothing{but}; for named files, give --files IN OUT"] if left else []


# ---- Reporting -----------------------------------------------------------------------------------


class Entry(NamedTuple):
    problem: str
    name: str
    result: Result


def tally(entries: Sequence[Entry], *, itemized: bool = False) -> str:
    failures = collections.Counter(it.result.verdict for it in entries if it.result.verdict != "AC")
    failed = sum(failures.values())
    kinds = ", ".join(f"{count} {verdict}" for verdict, count in failures.items())
    return f"{len(entries) - failed} passed, {failed} failed" + f" ({kinds})" * (
        itemized and failed > 0
    )


def say_tally(title: str, entries: Sequence[Entry]) -> None:
    """A summary line, under the first verdict that is a failure."""
    failures = (entry.result.verdict for entry in entries if entry.result.verdict != "AC")
    say(f"{title}: {tally(entries, itemized=True)}", verdict=next(failures, "AC"))


def rerun_command(problem: Problem, case: Case, options: argparse.Namespace) -> str:
    words = ["python3", sys.argv[0], *problem.call]
    given = {name: getattr(options, name) for name in ("sanitize", "local", "built")}
    for name, value in {**Parser.settings(options), **given}.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, tuple):
            words += [flag, shlex.join(value)]
        elif isinstance(value, list):
            words += [flag, *value]
        elif value is not None and value is not False:
            words += [flag] if value is True else [flag, str(value).removesuffix(".0")]
    pattern = re.sub(r"([*?[]|^-)", r"[\1]", case.name)
    settings = [name for it in LANGUAGES for name in it.variables if name in os.environ]
    prefix = "".join(f"{name}={shell_line([os.environ[name]])} " for name in settings)
    return prefix + shell_line([*words, "--only", pattern])


def say_result(problem: Problem, case: Case, result: Result, options: argparse.Namespace) -> None:
    verdict, details, run = result
    line = problem.label + case.name
    if run:
        memory = f"{run.megabytes:.0f} MB" if run.megabytes else f"under {LEAST_MB} MB"
        line += f"  {run.seconds:.3f} s  {memory}"
        if options.show:
            details = [*details, *block("output", run.output, 1000, width=CHUNK)]
            details += error_lines(run, 1000) if verdict == "AC" else []
        elif verdict == "AC" and run.errors and case.refusal is None:
            line += "  (wrote to standard error; see --show)"
        if verdict != "AC":
            with contextlib.suppress(OSError):
                details = [*details, *block("input", read_file(case.input, CHUNK))]
            details = [*details, "again: " + rerun_command(problem, case, options)]
    say(line, details, verdict)


def write_json(path: str, entries: Sequence[Entry]) -> None:
    import json

    cases = [
        {"problem": problem, "name": name, "verdict": verdict}
        | {"seconds": run and run.seconds, "memory_mb": run and run.megabytes}
        for problem, name, (verdict, _, run) in entries
    ]
    write_file(path, json.dumps({"cases": cases}, indent=1).encode() + b"\n")


def write_junit(path: str, entries: Sequence[Entry]) -> None:
    from xml.etree.ElementTree import Element, ElementTree, SubElement

    root = Element("testsuites")
    for problem, group in itertools.groupby(entries, lambda entry: printable(entry.problem)):
        suite = SubElement(root, "testsuite", name=problem)
        for _, name, (verdict, details, run) in group:
            case = SubElement(suite, "testcase", classname=problem, name=printable(name))
            case.set("time", f"{run.seconds if run else 0:.3f}")
            if verdict != "AC":
                failure = SubElement(case, "failure", type=verdict, message=verdict)
                failure.text = "\n".join(map(printable, details))
        suite.set("tests", str(len(suite)))
        suite.set("failures", str(len(suite.findall("*/failure"))))
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


# ---- The command line ----------------------------------------------------------------------------


def parse_options() -> argparse.Namespace:
    usage = "judge.py FILE ... | --run COMMAND | [NAME ...]  [--cases DIR] [options]"
    parser = Parser(usage=usage, description=__doc__)
    add = parser.add_argument
    languages = ", ".join(language.name for language in LANGUAGES)
    add("names", nargs="*", metavar="FILE", help=f"a source ({languages}), or a kit problem's NAME")
    add("--cases", metavar="DIR", help="the folder of cases (default: look in the usual places)")
    add("--run", type=command_words, metavar="COMMAND", help="judge this command, in this folder")
    add("--only", metavar="GLOB", help="judge only the cases with a matching name")
    add("--show", action="store_true", help="print every case's output and standard error")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--watch", action="store_true", help="judge again whenever a verdict could change")
    add("--json", metavar="FILE", help="write the results as JSON")
    add("--junit", metavar="FILE", help="write the results as JUnit XML")
    parser.add_building()
    parser.add_rules()
    return parser.parse_intermixed_args()


def chosen_problems(options: argparse.Namespace) -> list[Problem]:
    names, given = list(dict.fromkeys(options.names)), Parser.settings(options)
    if options.run:
        if names:
            raise UsageError("give sources or --run COMMAND, not both")
        problem = source_problem("", options.cases, given)
        call = (*problem.call[:-1], "--run", shlex.join(options.run))
        return [problem._replace(name=shlex.join(options.run), program=options.run, call=call)]
    if options.cases is None and not any(language_of(it) or "/" in it or stamp(it) for it in names):
        return kit_problems(names, options.built)
    if not names:
        raise UsageError("--cases needs a source or --run COMMAND")
    for name in names:
        if not os.path.exists(name):
            raise UsageError(f"{name}: no such file")
    problems = [source_problem(as_operand(name), options.cases, given) for name in names]
    return [it._replace(name=it.program[0]) for it in problems] if len(names) > 1 else problems


def chosen_cases(problem: Problem, options: argparse.Namespace) -> list[Case]:
    pattern = "*" if options.only is None else options.only
    return [
        case._replace(rules=case.rules.lifted()) if options.sanitize else case
        for case in problem.cases(Parser.settings(options))
        if case.name == NO_CASES or fnmatch.fnmatchcase(case.name, pattern)
    ]


def chosen_program(judge: Judge, problem: Problem, options: argparse.Namespace) -> Program:
    [first, *_] = words = problem.program
    if options.run:
        if options.sanitize or options.local:
            raise UsageError("--sanitize and --local need a source to build, not --run")
        return judge.command(words)
    if not language_of(first) and not (options.built and problem.label):
        raise UsageError(f"{first} is in no language that is known here; use --run COMMAND")
    if problem.label and not os.path.exists(first):
        return Program((), messages=[f"{first} does not exist"])
    return judge.solution(words, options)


def judge_problem(
    judge: Judge,
    problem: Problem,
    program: Program | Result,
    cases: Sequence[Case],
    options: argparse.Namespace,
) -> list[Entry]:
    """Judge and report one program. One that could not be built comes as its verdict."""
    if isinstance(program, Result):
        say(problem.program[0], program.details, program.verdict)
        return [Entry(problem.name, case.name, program) for case in cases]
    entries: list[Entry] = []
    rules = cases[0].rules
    say(f"{shlex.join(problem.program)} on {problem.folder}: {rules}", program.messages)
    with judge.judge_all(program, cases) as results:
        for case, result in zip(cases, results):
            if case.rules != rules:
                say(f"from {case.name}: {(rules := case.rules)}")
            say_result(problem, case, result, options)
            entries.append(Entry(problem.name, case.name, result))
            progress(f"{problem.name}: {len(entries)} of {len(cases)}")
            if options.fail_fast and result.verdict != "AC":
                return entries
    folders = collections.defaultdict(list)
    for entry in entries:
        folders[os.path.dirname(entry.name)].append(entry)
    for folder in folders if len(folders) > 1 else ():
        say_tally((folder or ".") + "/", folders[folder])
    return entries


def judge_once(judge: Judge, options: argparse.Namespace) -> int:
    work = [(problem, chosen_cases(problem, options)) for problem in chosen_problems(options)]
    work = [(problem, cases) for problem, cases in work if cases]
    tools = {it for _, cases in work for c in cases for it in (c.rules.checker, c.rules.interactor)}

    def prepare(item: Problem | Words) -> Program | Result:
        if not isinstance(item, Problem):
            return judge.tool(item)
        try:
            program = chosen_program(judge, item, options)
        except UsageError as error:  # One of several sources must not keep the rest from a verdict.
            if len(work) == 1 or options.sanitize:
                raise
            return Result("JE", [str(error)])
        return program if program.command else Result("CE", program.messages)

    progress("building")
    wanted: list[Problem | Words] = [*(problem for problem, _ in work), *filter(None, tools)]
    with judge.map(prepare, wanted) as built:
        programs = list(built)
    reports = []
    for (problem, cases), program in zip(work, programs):
        reports.append(judge_problem(judge, problem, program, cases, options))
        if options.fail_fast and any(entry.result.verdict != "AC" for entry in reports[-1]):
            break
    for report in reports if len(work) > 1 else ():
        say_tally(report[0].problem, report)
    entries = [entry for report in reports for entry in report]
    if not entries:
        say(f"no case matches --only {options.only}")
    say(tally(entries))
    if options.json:
        write_json(options.json, entries)
    if options.junit:
        write_junit(options.junit, entries)
    return 0 if entries and all(entry.result.verdict == "AC" for entry in entries) else 1


def watch(options: argparse.Namespace) -> NoReturn:
    def cases_now() -> object:
        """The cases with their rules and the state of their files, or what is wrong with them."""
        try:
            return [(it, chosen_cases(it, options)) for it in chosen_problems(options)]
        except (UsageError, OSError) as error:
            return str(error)

    chosen_problems(options)  # A wrong call ends here. Later mistakes can be mended as we wait.
    while True:
        began, cases = time.time_ns(), cases_now()
        with Judge(options.jobs) as judge:
            try:
                judge_once(judge, options)
            except (UsageError, OSError) as error:
                complain(error)
        files = {path: stamp(path) for path in judge.read}
        saved_meanwhile = any(changed_since(began, path) for path in files)
        print("watching for changes; Ctrl-C stops\n", flush=True)
        time.sleep(0.05)
        while (
            not saved_meanwhile
            and files == {it: stamp(it) for it in files}
            and cases == cases_now()
        ):
            time.sleep(0.1)
        time.sleep(0.03)  # Let an editor finish saving.


def complain(error: Exception) -> None:
    progress()
    print("error:", printable(str(error)), file=sys.stderr)


def run_main(main: Callable[[], int]) -> NoReturn:
    """Run a command-line tool, with clean stops and no tracebacks."""
    stop_signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)

    def stop(number: int, _: object) -> None:
        for other in stop_signals:
            signal.signal(other, lambda *_: None)  # Let the clean-up finish.
        raise SystemExit(128 + number)

    for number in stop_signals:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, stop)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = main()
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        status = 1
    except (UsageError, OSError, ValueError) as error:
        complain(error)
        status = 2
    sys.exit(status)


def main() -> int:
    options = parse_options()
    if options.watch:
        watch(options)
    with Judge(options.jobs) as judge:
        return judge_once(judge, options)


if __name__ == "__main__":
    run_main(main)
