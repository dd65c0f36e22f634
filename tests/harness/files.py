"""Reading, writing and stamping files."""

from __future__ import annotations

import os
import shutil
import stat

from harness.model import BYTE_ORDER_MARK, MB, Stamp, UsageError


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


def as_meant(text: bytes) -> bytes:
    """A file that a person saved, without what their editor added."""
    text = text.removeprefix(BYTE_ORDER_MARK)
    return text.replace(b"\r\n", b"\n") if b"\r" in text else text
