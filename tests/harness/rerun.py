"""Calls of judge.py that a report offers for pasting into a shell."""

from __future__ import annotations

import argparse
import os
import re
import shutil
from collections.abc import Sequence

from harness.building.languages import LANGUAGES
from harness.install_paths import judge_script
from harness.options import option_words
from harness.terminal import shell_line, shell_word


def script_words(script: str) -> list[str]:
    """The shortest way to call one of our tools from the user's shell."""
    name = os.path.basename(script)
    installed = shutil.which(name)
    if installed and os.path.realpath(installed) == os.path.realpath(script):
        return [name]
    return ["python3", min(script, os.path.relpath(script), key=len)]


def judge_words() -> list[str]:
    return script_words(judge_script())


def building_words(options: argparse.Namespace) -> list[str]:
    return option_words({"sanitize": options.sanitize, "local": options.local})


def rerun_command(start: Sequence[str], name: str) -> str:
    """A call that judges just the named case, with the same compiler and flags."""
    variables = [variable for language in LANGUAGES for variable in language.variables]
    given = [variable for variable in variables if variable in os.environ]
    settings = [f"{variable}={shell_word(os.environ[variable])}" for variable in given]
    pattern = re.sub(r"([*?[]|^-)", r"[\1]", name)
    return " ".join([*settings, shell_line([*start, "--only", pattern])])
