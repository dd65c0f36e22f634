"""Kept builds."""

from __future__ import annotations

import contextlib
import fcntl
import fnmatch
import os
import shutil
import tempfile
from collections.abc import Iterator

from harness.files import MB, names_in, read_file, stamp, write_file

CACHE_MB, CACHE_ENTRIES = 1024, 200


def digest(*things: object) -> str:
    import hashlib

    pieces = (thing if isinstance(thing, bytes) else ascii(thing).encode() for thing in things)
    return hashlib.sha256(b"".join(hashlib.sha256(it).digest() for it in pieces)).hexdigest()[:32]


class Cache:
    """Folders of built things. Each is written once, and is locked for as long as a run uses it."""

    def __init__(self, cleanup: contextlib.ExitStack) -> None:
        base = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
        self.folder, self.cleanup = os.path.abspath(os.path.join(base, "judge")), cleanup

    def hold(self, entry: str) -> None:
        descriptor = os.open(entry, os.O_RDONLY)
        self.cleanup.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_SH)
        os.utime(entry)

    def find(self, key: str) -> Iterator[tuple[str, bytes]]:
        """Each sealed entry under this key, with its seal."""
        for name in fnmatch.filter(names_in(self.folder), key + "*"):
            with contextlib.suppress(FileNotFoundError):
                self.hold(entry := os.path.join(self.folder, name))
                yield entry, read_file(entry + "/seal")

    def new(self, key: str = "") -> str:
        """An empty entry, which goes at the end of the run unless it has been sealed."""
        os.makedirs(self.folder, exist_ok=True)
        entry = tempfile.mkdtemp(prefix=key, dir=self.folder)
        self.cleanup.callback(lambda: None if stamp(entry + "/seal") else self.remove(entry))
        self.hold(entry)
        return entry

    def seal(self, entry: str, seal: bytes) -> None:
        """Keep an entry, with what a later run must know to trust it."""
        os.replace(write_file(entry + "/unfinished", seal), entry + "/seal")
        self.trim()

    def remove(self, entry: str) -> None:
        """Remove an entry, unless some run holds it."""
        with contextlib.suppress(OSError), contextlib.ExitStack() as opened:
            opened.callback(os.close, descriptor := os.open(entry, os.O_RDONLY))
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            with contextlib.suppress(FileNotFoundError):
                os.unlink(entry + "/seal")
            shutil.rmtree(entry)

    def trim(self) -> None:
        """Remove the entries that were used longest ago, down to the limits."""
        entries = []
        for name in names_in(self.folder):
            with contextlib.suppress(OSError), os.scandir(path := f"{self.folder}/{name}") as files:
                size = sum(file.stat().st_size for file in files)
                entries.append((os.stat(path).st_mtime_ns, size, path))
        total = 0
        for count, (_, size, path) in enumerate(sorted(entries, reverse=True), 1):
            if (total := total + size) > CACHE_MB * MB or count > CACHE_ENTRIES:
                self.remove(path)
