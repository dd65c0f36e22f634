"""Kattis packages."""

from __future__ import annotations

import os
import re
import sys

from harness.building.languages import language_of
from harness.errors import UsageError
from harness.files import as_meant, read_file
from harness.rules import Settings
from harness.terminal import shell_line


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
