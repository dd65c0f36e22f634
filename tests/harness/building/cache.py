"""The cache of binaries and precompiled headers. A broken cache only costs time."""

from __future__ import annotations

import contextlib
import fcntl
import marshal
import os
import shutil
import tempfile
from collections.abc import Mapping
from typing import Any, NamedTuple

from harness.files import MB, Stamp, is_unchanged, names_in, read_file, stamp, write_file

CACHE_FORMAT = 4  # Part of every key. Raise it when the entries of older releases may be wrong.
CACHE_MB, CACHE_ENTRIES = 1024, 200
ROOM_MB = 512  # With less free, nothing new is kept. The largest header takes about half of this.


class CacheEntry(NamedTuple):
    folder: str
    note: Any  # Plain values that were saved with the entry.
    stamps: Mapping[str, Stamp]  # Of the paths that it was made from, present or not.


def digest(*things: object) -> str:
    import hashlib  # Slow to import, and needed only for C and C++.

    return hashlib.sha256(ascii((CACHE_FORMAT, things)).encode()).hexdigest()[:32]


class Cache:
    """An entry is a folder. It is written once, and is locked for as long as a run uses it.

    Its seal is a file that is written last. The seal lists the stamps of the entry's files, and
    of the files that they were built from. The entry is valid while all stamps are unchanged.
    """

    def __init__(self, cleanup: contextlib.ExitStack) -> None:
        base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
        self.folder = os.path.abspath(os.path.join(base, "judge"))
        self.cleanup = cleanup

    def hold(self, entry: str) -> None:
        """Lock an entry until the run ends. It is removed then, unless it has a seal."""
        self.cleanup.callback(self.remove_unless_sealed, entry)
        descriptor = os.open(entry, os.O_RDONLY)
        self.cleanup.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_SH)
        os.utime(entry)

    def entries(self, key: str = "") -> list[str]:
        try:
            names = names_in(self.folder)
        except OSError:
            return []
        return [os.path.join(self.folder, name) for name in names if name.startswith(key)]

    def find(self, key: str) -> CacheEntry | None:
        for entry in self.entries(key):
            with contextlib.suppress(OSError, EOFError, ValueError, TypeError, AttributeError):
                self.hold(entry)
                note, sources, products = marshal.loads(read_file(entry + "/seal"))
                if is_unchanged(products) and is_unchanged(sources):
                    return CacheEntry(entry, note, sources)
                os.unlink(entry + "/seal")
        return None

    def new(self, key: str = "") -> str | None:
        """An empty entry, if there can be one."""
        try:
            os.makedirs(self.folder, exist_ok=True)
            disk = os.statvfs(self.folder)
            forbids_programs = disk.f_flag & getattr(os, "ST_NOEXEC", 0)
            if forbids_programs or disk.f_bavail * disk.f_frsize < ROOM_MB * MB:
                return None
            entry = tempfile.mkdtemp(prefix=key, dir=self.folder)
            self.hold(entry)
        except OSError:
            return None
        return entry

    def seal(self, entry: str, note: Any, sources: Mapping[str, Stamp]) -> None:
        with contextlib.suppress(OSError):
            paths = [os.path.join(entry, name) for name in names_in(entry)]
            products = {path: stamp(path) for path in paths}
            draft = write_file(entry + "/draft", marshal.dumps((note, dict(sources), products)))
            os.replace(draft, entry + "/seal")
            self.trim()

    def remove_unless_sealed(self, entry: str) -> None:
        if not stamp(entry + "/seal"):
            self.remove(entry)

    def remove(self, entry: str) -> None:
        """Remove an entry, unless some run holds it."""
        with contextlib.suppress(OSError), contextlib.ExitStack() as opened:
            descriptor = os.open(entry, os.O_RDONLY)
            opened.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(entry)

    def trim(self) -> None:
        """Remove the entries that were used longest ago, down to the limits."""
        measured = []
        for entry in self.entries():
            with contextlib.suppress(OSError), os.scandir(entry) as files:
                size = sum(file.stat().st_size for file in files)
                measured.append((os.stat(entry).st_mtime_ns, size, entry))
        total = 0
        for count, (_, size, entry) in enumerate(sorted(measured, reverse=True), 1):
            total += size
            if total > CACHE_MB * MB or count > CACHE_ENTRIES:
                self.remove(entry)
