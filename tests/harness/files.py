"""Reading and writing files, and noticing that one has changed."""

from __future__ import annotations

import itertools
import os
import shlex
import shutil
import stat
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from harness.errors import UsageError

MB = 1 << 20
CHUNK = 1 << 16  # Bytes read, compared or kept for a report at a time.
BYTE_ORDER_MARK = b"\xef\xbb\xbf"
# How compiled programs start: on Linux, on macOS, and there for several processors.
BINARY_MARKS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
CLOCK_LAG_NS = 10_000_000  # The times of files lag behind the true clock by up to this.

Stamp = tuple[int, ...]  # Differs once a file has been written, replaced, made or removed.


def read_file(path: str, size: int = -1) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read(size)


def write_file(path: str, content: bytes, mode: str = "wb") -> str:
    try:
        with open(path, mode) as file:
            file.write(content)
    except OSError as error:  # A full disk's error names no file.
        raise OSError(error.errno, error.strerror, path) from None
    return path


def strip_bom_and_crlf(text: bytes) -> bytes:
    """The text without a byte-order mark, and with \\n for each \\r\\n."""
    text = text.removeprefix(BYTE_ORDER_MARK)
    if b"\r" in text:  # This search is several times faster than the one in replace().
        return text.replace(b"\r\n", b"\n")
    return text


def split_words(text: str, origin: str) -> list[str]:
    """The words of a user's text, as a shell would split it. `origin` names the text."""
    try:
        return shlex.split(text)
    except ValueError as error:
        raise UsageError(f"{origin}: {error}") from None


def variable_words(name: str) -> list[str]:
    return split_words(os.environ.get(name, ""), "$" + name)


def stamp(path: str) -> Stamp:
    """A plain file's time of change, size and identity. Empty for anything else."""
    try:
        facts = os.stat(path)
    except (OSError, ValueError):
        return ()
    if not stat.S_ISREG(facts.st_mode):
        return ()
    return facts.st_ctime_ns, facts.st_size, facts.st_ino


def stamps_before(moment_ns: int, paths: Iterable[str]) -> dict[str, Stamp] | None:
    """The stamps of the paths, unless one may have changed since that moment."""
    stamps = {path: stamp(path) for path in paths}
    if any(facts > (moment_ns - CLOCK_LAG_NS,) for facts in stamps.values()):
        return None
    return stamps


def is_unchanged(stamps: Mapping[str, Stamp]) -> bool:
    return all(stamp(path) == facts for path, facts in stamps.items())


def names_in(folder: str) -> list[str]:
    """The visible names in a folder, which need not exist."""
    folder = folder or "."
    if not os.path.isdir(folder):
        return []
    return sorted(name for name in os.listdir(folder) if not name.startswith("."))


def folders_above(path: str) -> list[str]:
    """The folders that hold a path, outermost first: by its real path, then by its given one."""
    folders: list[str] = []
    for inner in (os.path.abspath(path), os.path.realpath(path)):
        while os.path.dirname(inner) != inner:
            inner = os.path.dirname(inner)
            folders.insert(0, inner)
    return list(dict.fromkeys(folders))


def stem_of(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def numbered(name: str) -> Iterator[str]:
    """A, A-2, A-3 and so on. A2 may be the name of something else."""
    yield name
    for number in itertools.count(2):
        yield f"{name}-{number}"


def as_argument(path: str) -> str:
    """The path, spelled so that no compiler takes it for an option."""
    if path.startswith(("-", "@")):
        return os.path.join(".", path)
    return path


def with_absolute_paths(
    words: Sequence[str], folder: str, excluded: Collection[str] = ()
) -> tuple[str, ...]:
    """The command, with an absolute path for each word that names a file in `folder`."""
    command = []
    for word in words:
        path = os.path.join(os.getcwd(), folder, word)
        is_file = os.path.isfile(path) and os.path.normpath(word) not in excluded
        command.append(path if is_file else word)
    return tuple(command)


def require_disk_space(folder: str) -> None:
    if shutil.disk_usage(folder).free < MB:
        raise UsageError(f"no space left in {folder}")
