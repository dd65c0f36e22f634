"""The environment of a solution. On a judge, none of the user's variables would reach it."""

from __future__ import annotations

import os

FIXED = {
    "LANG": "C.UTF-8",
    "LC_ALL": "C.UTF-8",
    "PYTHONUTF8": "1",
}
SANITIZER_OPTIONS = {"ASAN_OPTIONS": "detect_leaks=0:print_legend=0"}
# What a toolchain may need to start: its libraries, its home, and the shims of version managers.
KEPT = ("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME")
KEPT_PREFIXES = ("PYENV_", "ASDF_", "MISE_", "NODENV_", "VOLTA_", "ASAN_", "UBSAN_")


def solution_environment() -> dict[str, str]:
    environment = {**FIXED, **SANITIZER_OPTIONS}
    for name, value in os.environ.items():
        if name in KEPT or name.startswith(KEPT_PREFIXES):
            environment[name] = value
    return environment
