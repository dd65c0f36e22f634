"""Where the harness itself is: in a kit, or in one packed file."""

from __future__ import annotations

import os
import sys

# What holds the package: a kit's tests/ folder, or the packed file.
IMPORT_ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def judge_script() -> str:
    """The judge.py that goes with this copy of the harness."""
    root = os.path.realpath(IMPORT_ROOT)
    if os.path.isfile(root):
        return root
    return os.path.join(os.path.dirname(root), "judge.py")


def module_command(module: str, *python_options: str) -> tuple[str, ...]:
    """A command that runs a module's main(). In the packed file, a module has no path to run."""
    path = f"[{IMPORT_ROOT!a}, *filter(None, sys.path)]"
    code = f"import sys; sys.path = {path}; from {module} import main; main()"
    return (sys.executable, *python_options, "-c", code)
