"""Kattis packages: which folders hold cases, and the rules that a package states."""

from __future__ import annotations

import contextlib
import os
import re
import sys
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from harness.building.languages import language_of
from harness.errors import UsageError
from harness.files import folders_above, names_in, read_file, strip_bom_and_crlf
from harness.finding import yaml
from harness.rerun import script_words
from harness.rules import Settings
from harness.terminal import shell_line

USUAL_LIMITS = {"memory_limit": 2048.0, "output_limit": 8.0}  # For a package that states none.
TIME_LIMIT_FILES = {  # What finds the number in each. A later file overrides an earlier one.
    "domjudge-problem.ini": r"""(?m)^\s*timelimit\s*=\s*["']?([^"';\n]*)""",
    ".timelimit": r"(?s)(.*)",
}
UNREAD_FILES = ("problem.xml", "task.yaml")  # Polygon and CMS keep limits and checkers in these.
WORKAROUND = "to judge the cases anyway, copy them out of the package"
LIMITS = {"time_limit": "time_limit", "memory": "memory_limit", "output": "output_limit"}
KINDS = {"pass-fail", "scoring", "interactive", "multi-pass", "default", "custom", "score"}
GROUP_FILES = ("testdata.yaml", "test_group.yaml")
GROUP_KEYS = ("output_validator_flags", "output_validator_args")
TOLERANCES = {  # The margins that each flag sets.
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


class Package(NamedTuple):
    """What a package says of the cases in one of its folders."""

    folder: str
    role: str  # The helper that it needs: "checker", "interactor" or none.
    limits: Settings
    flags: Sequence[str]  # For its output validator: those of the problem,
    group_flags: Sequence[str] = ()  # and those of the nearest group that has any.

    def refined_by(self, path: str) -> Package:
        """The package, below a group's or a case's own YAML file, which need not exist."""
        if not os.path.isfile(path):
            return self
        with as_usage_error(path):
            values = yaml.read_mapping(path)
            if yaml.words(values.get("args", "")):
                raise ValueError("args, for the solution, are not supported")
            for key in GROUP_KEYS:
                if key in values:
                    return self._replace(group_flags=yaml.words(values[key]))
        return self

    def settings(self, *, compares: bool) -> Settings:
        """The rules of the package. `compares` is False if the user has chosen a comparison."""
        flags = (*self.flags, *self.group_flags)
        settings = {**self.limits, "validator_args": flags}
        if compares and not self.role:
            with as_usage_error(f"the package in {self.folder}"):
                settings.update(default_comparison(flags))
        return settings


@contextlib.contextmanager
def as_usage_error(place: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise UsageError(f"{place}: {error}") from None


def number(name: str, words: Sequence[str]) -> float:
    with contextlib.suppress(ValueError):
        [value] = map(float, words)
        if 0 <= value <= 1e9:
            return value
    raise ValueError(f"{name} needs a number, found '{' '.join(words)}'")


def default_comparison(flags: Sequence[str]) -> Settings:
    """What Kattis's default validator does under these flags."""
    settings: dict[str, Any] = {"tokens": True, "ignore_case": True}
    margins: dict[str, float] = {}
    unread = iter(flags)
    for flag in unread:
        if flag == "case_sensitive":
            settings["ignore_case"] = False
        elif flag == "space_change_sensitive":
            settings["tokens"] = False
        elif flag in TOLERANCES:
            margins.update(dict.fromkeys(TOLERANCES[flag], number(flag, [next(unread, "")])))
        else:
            raise ValueError(f"the validator flag '{flag}' is unknown")
    if margins:
        settings["margins"] = (margins.get("absolute", 0), margins.get("relative", 0))
    return settings


def is_package(folder: str) -> bool:
    """Whether this is the top folder of a package."""
    if not os.path.isfile(os.path.join(folder, "problem.yaml")):
        return False
    return any(os.path.isdir(os.path.join(folder, "data", name)) for name in ("sample", "secret"))


def may_hold_cases(folder: str, name: str) -> bool:
    """False for the subfolders of a package that Kattis does not judge."""
    if is_package(folder):
        return name == "data"
    if os.path.basename(folder) == "data" and is_package(os.path.dirname(folder)):
        return name in ("sample", "secret")
    if name.endswith(".files") and any(map(is_package, folders_above(folder))):
        path = os.path.relpath(os.path.join(folder, name))
        raise UsageError(f"{path}: extra files for a case are not supported; {WORKAROUND}")
    return True


def unread_file_notes(folder: str) -> list[str]:
    """A line for each file of settings, in a folder of cases or above it, that is not read."""
    paths = [os.path.join(folder, up, name) for up in (".", "..") for name in UNREAD_FILES]
    found = [os.path.normpath(path) for path in paths if os.path.isfile(path)]
    return [f"the limits and the checker in {path} are not read" for path in found]


def role_of(folder: str, values: dict[str, str]) -> str:
    kinds = {*yaml.words(values.get("type", "")), *yaml.words(values.get("validation", ""))}
    if kinds - KINDS:
        raise ValueError(f"a problem of the kind '{min(kinds - KINDS)}' is not supported")
    if "interactive" in kinds:
        return "interactor"
    if "custom" in kinds or os.path.isdir(os.path.join(folder, "output_validator")):
        return "checker"
    return ""


def read_package(folder: str) -> Package:
    path = os.path.relpath(os.path.join(folder, "include"))
    if names_in(path):
        raise UsageError(f"{path}: files to build with a solution are not supported; {WORKAROUND}")
    limits = dict(USUAL_LIMITS)
    for name, pattern in TIME_LIMIT_FILES.items():
        path = os.path.join(folder, name)
        if not os.path.isfile(path):
            continue
        stated = re.search(pattern, os.fsdecode(strip_bom_and_crlf(read_file(path))))
        if stated:
            with as_usage_error(path):
                limits["time_limit"] = number("the time limit", stated[1].split())
    path = os.path.join(folder, "problem.yaml")
    with as_usage_error(path):
        values = yaml.read_mapping(path)
        for key, value in yaml.mapping(values.get("limits", "")).items():
            if key in LIMITS and yaml.words(value):
                limits[LIMITS[key]] = number(key, yaml.words(value))
        flags = yaml.words(values.get("validator_flags", ""))
        return Package(folder, role_of(folder, values), limits, flags)


def validator_of(package: Package) -> str:
    """The file to name as its checker or interactor, or FILE if that is not clear."""
    paths = []
    for validator_folder in ("output_validator", "output_validators"):
        for folder, _, names in os.walk(os.path.join(package.folder, validator_folder)):
            paths += [os.path.relpath(os.path.join(folder, name)) for name in names]
    scripts = [path for path in paths if os.path.basename(path) == "run"]
    choices = scripts or list(filter(language_of, paths))
    return choices[0] if len(choices) == 1 else "FILE"


def require_validator(package: Package, settings: Settings) -> None:
    """A downloaded package may be unsafe, so its validator runs only if the user names it."""
    if package.role and package.role not in settings:
        words = [f"--{package.role}", validator_of(package), "--protocol", "kattis"]
        call = shell_line([*script_words(sys.argv[0]), *sys.argv[1:], *words])
        raise UsageError(f"this package needs its own {package.role}; if you trust it, run: {call}")
