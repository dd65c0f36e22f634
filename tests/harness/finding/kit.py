"""The kit's own problems: solutions/NAME.cpp, with its cases in tests/NAME/cases/.

Each becomes a usual Problem here, so the rest of the harness need not know about the kit.
"""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence

from harness.errors import UsageError
from harness.files import names_in, stem_of
from harness.finding.folders import Folder
from harness.finding.owners import Place
from harness.finding.problem import Problem
from harness.finding.rule_stack import RuleStack
from harness.install_paths import judge_script
from harness.options import Parser, option_words


def kit_options(parser: Parser) -> argparse._ArgumentGroup:
    """The last heading of a tool's help. A contestant needs nothing that is under it."""
    return parser.add_argument_group(
        "for the kit's own checks",
        "Give a NAME in place of a file to use the kit's solutions/NAME.cpp.\n"
        "With no file and no NAME, all of the kit's problems are used.",
    )


def add_built_option(parser: Parser) -> None:
    add = kit_options(parser).add_argument
    add("--built", metavar="DIR", help="do not build, but run the program DIR/NAME")


def own_kit() -> str | None:
    """The folder of this judge.py, if that is the top of a kit."""
    top = os.path.dirname(judge_script())
    return os.path.relpath(top) if os.path.isdir(os.path.join(top, "solutions")) else None


def case_folder(kit: str, name: str) -> str:
    return os.path.normpath(os.path.join(kit, "tests", name, "cases"))


def problem_in_a_kit(source: str, rule_stack: RuleStack) -> Problem | None:
    """The problem of a source that stands in the solutions/ of this kit or of another."""
    source_folder = os.path.dirname(source)
    kit = os.path.normpath(os.path.join(source_folder, ".."))
    folder = case_folder(kit, stem_of(source))
    if os.path.basename(os.path.abspath(source_folder)) != "solutions" or not os.path.isdir(folder):
        return None
    if os.path.relpath(kit) == own_kit():
        rule_stack = rule_stack._replace(safe_folder=folder)
    return problem_with(source, folder, rule_stack)


def problem_names(kit: str) -> list[str]:
    """The name of each problem that has a source, a case folder, or both."""
    sources = names_in(os.path.join(kit, "solutions"))
    names = {file.removesuffix(".cpp") for file in sources if file.endswith(".cpp")}
    for name in names_in(os.path.join(kit, "tests")):
        if os.path.isdir(case_folder(kit, name)):
            names.add(name)
    return sorted(names)


def is_problem_name(word: str) -> bool:
    """Whether a word on a command line means a problem of the kit, and not a file or a command."""
    if "/" in word:
        return False
    if os.path.isfile(os.path.join(own_kit() or ".", "solutions", word + ".cpp")):
        return True
    # Any other plain word is taken for a mistyped name, so that the error lists the problems.
    return "." not in word and " " not in word and not os.path.isfile(word)


def is_in_a_kit() -> bool:
    """Whether the current folder is the top of a kit."""
    return any(os.path.isdir(case_folder(".", name)) for name in problem_names("."))


def problem_with(source: str, path: str, rule_stack: RuleStack) -> Problem:
    folder = Folder(path)
    cases = folder.cases(rule_stack)
    place = Place(folder, cases, "", ())
    return Problem(stem_of(source), (source,), (source,), place, cases, folder.rules(rule_stack))


def kit_problem(kit: str, name: str, rule_stack: RuleStack, built: str | None) -> Problem:
    source = os.path.normpath(os.path.join(kit, "solutions", name + ".cpp"))
    folder = case_folder(kit, name)
    problem = problem_with(source, folder, rule_stack._replace(safe_folder=folder))
    problem = problem._replace(call=(name, *option_words({"built": built})), prefix=name + "/")
    if built:
        return problem._replace(program=(os.path.join(built, name),), is_command=True)
    return problem


def kit_problems(
    names: Sequence[str], rule_stack: RuleStack, built: str | None = None
) -> list[Problem]:
    """The named problems, or all of them."""
    kit = own_kit() or "."
    known = problem_names(kit)
    for name in names:
        if name not in known:
            choices = f", and no problem of the kit: {', '.join(known)}" if known else ""
            raise UsageError(f"{name}: no such file{choices}")
    if not known:
        raise UsageError("name a source, such as a.cpp; --help has more")
    return [kit_problem(kit, name, rule_stack, built) for name in dict.fromkeys(names or known)]
