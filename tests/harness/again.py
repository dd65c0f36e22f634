"""Calls of judge.py that a report offers for pasting into a shell."""

from __future__ import annotations

import argparse
import os
import re
import shutil
from collections.abc import Sequence

from harness.building.languages import LANGUAGES
from harness.home import judge_script
from harness.options import option_words
from harness.terminal import shell_line, shell_word


def judge_words() -> list[str]:
    """How another tool's user calls the judge that goes with it."""
    script = judge_script()
    installed = shutil.which("judge.py")
    if installed and os.path.realpath(installed) == script:
        return ["judge.py"]
    return ["python3", min(script, os.path.relpath(script), key=len)]


def building_words(options: argparse.Namespace) -> list[str]:
    return option_words({"sanitize": options.sanitize, "local": options.local})


def again_line(start: Sequence[str], name: str) -> str:
    """A call that judges just the named case, with the same compiler and flags."""
    variables = [variable for language in LANGUAGES for variable in language.variables]
    settings = [f"{it}={shell_word(os.environ[it])}" for it in variables if it in os.environ]
    pattern = re.sub(r"([*?[]|^-)", r"[\1]", name)
    return " ".join([*settings, shell_line([*start, "--only", pattern])])
