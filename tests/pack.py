"""`pack.py FILE` writes the harness as one runnable file, which holds all of the tools."""

from __future__ import annotations

import py_compile
import shutil
import sys
import tempfile
import zipapp
from pathlib import Path

HARNESS = Path(__file__).resolve().parent / "harness"


def add_bytecode(source: Path, shown_as: str) -> None:
    """Another version of Python passes over this bytecode, and compiles the source."""
    py_compile.compile(
        str(source),
        cfile=str(source.with_suffix(".pyc")),
        dfile=shown_as,
        doraise=True,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )


def pack(target: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch)
        shutil.copytree(HARNESS, top / "harness", ignore=shutil.ignore_patterns("__pycache__"))
        for source in top.rglob("*.py"):
            add_bytecode(source, str(source.relative_to(top)))
        zipapp.create_archive(top, target, "/usr/bin/env python3", "harness.entry:start_by_name")


if __name__ == "__main__":
    pack(sys.argv[1])
