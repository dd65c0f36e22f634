"""Putting each header that a judge lacks in the place of its #include."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from harness.building.c_text import LITERAL, SPLICE, blanked, with_comments
from harness.building.compiler import Compiler
from harness.building.headers import comes_with_compiler
from harness.files import BYTE_ORDER_MARK, read_file
from harness.tools.bundle.inclusions import File, Inclusion

REST_OF_LINE = rb"(?:" + SPLICE + rb"|[^\n])*"
INCLUDE = rb"(?m)^(?:\xef\xbb\xbf)?[ \t]*(#[ \t]*(?:include|import)" + REST_OF_LINE + rb")"
ONLY_FOR_HEADERS = rb"^[ \t]*#[ \t]*pragma[ \t]+(?:once|GCC[ \t]+system_header)\b"
FOLDERS_OF_A_FULL_PATH = rb'^[ \t]*#[ \t]*include[ \t]*"(?P<folders>/(?:[^"\n]*/)?)[^"\n]*"'


def outside_literals(pattern: bytes, replacement: bytes, text: bytes) -> bytes:
    def replace(match: re.Match[bytes]) -> bytes:
        return match[0] if match["found"] is None else replacement

    return re.sub(b"(?sm)(?P<found>" + pattern + b")|" + LITERAL, replace, text)


def without_folders(header: bytes) -> bytes:
    """An #include that an #if leaves out stays, but it does not show where the user keeps files."""
    for match in reversed(list(re.finditer(b"(?m)" + FOLDERS_OF_A_FULL_PATH, blanked(header)))):
        header = header[: match.start("folders")] + header[match.end("folders") :]
    return header


def compact(header: bytes) -> bytes:
    """A header's text with no comments, no blank lines and no indents."""
    text = with_comments(header.removeprefix(BYTE_ORDER_MARK), lambda _: b" ")
    text = outside_literals(SPLICE, b"", text)
    text = outside_literals(ONLY_FOR_HEADERS, b"", text)
    text = outside_literals(rb"\s*\n\s*", b"\n", text)
    return without_folders(text).strip()


def directives(text: bytes) -> Iterator[tuple[range, int, int]]:
    """The lines of each #include, and where it starts and ends, less any comment after it."""
    code = blanked(text)
    for match in re.finditer(INCLUDE, code):
        start = match.start(1)
        end = start + len(match[1].rstrip())
        first = code.count(b"\n", 0, start) + 1
        yield range(first, first + match[1].count(b"\n") + 1), start, end


def joined_by_macro(with_macro: bytes, without_macro: bytes) -> bytes:
    """A text that is the first on a judge that defines ONLINE_JUDGE, and the second on another."""
    if with_macro == without_macro:
        return with_macro
    return b"\n".join([b"#ifdef ONLINE_JUDGE", with_macro, b"#else", without_macro, b"#endif"])


class Splicer:
    """It works on readings of one file: with ONLINE_JUDGE defined, without it, or both in turn."""

    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self.spliced: set[str] = set()  # The names of the headers so far.

    def is_lacking(self, inclusion: Inclusion) -> bool:
        if not comes_with_compiler(inclusion.name):
            return True
        if inclusion.file is None:
            return inclusion.name in self.spliced
        return bool(self.compiler.custom_among([inclusion.file.path]))

    def header_text(self, inclusions: Sequence[Inclusion]) -> bytes:
        """What replaces one #include, given what it did in each reading that reached it."""
        files = [inclusion.file for inclusion in inclusions if inclusion.file]
        if not files:
            return b""
        self.spliced.add(inclusions[0].name)
        if len(files) == len(inclusions) and files[0].path == files[-1].path:
            return compact(self.text_of(files))
        return joined_by_macro(*(self.header_text([inclusion]) for inclusion in inclusions))

    def text_of(self, readings: Sequence[File]) -> bytes:
        """The file as it was written, apart from the directives that are replaced."""
        text = read_file(readings[0].path)
        pieces = []
        copied = 0
        for lines, start, end in directives(text):
            inclusions = list(filter(None, (file.inclusion_at(lines) for file in readings)))
            if not any(map(self.is_lacking, inclusions)):
                continue
            pieces += [text[copied:start], self.header_text(inclusions)]
            if text[end : end + 1] not in (b"\r", b"\n"):
                pieces.append(b"\n")
            copied = end
        return b"".join([*pieces, text[copied:]])
