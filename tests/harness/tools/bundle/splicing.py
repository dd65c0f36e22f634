"""Putting each header that a judge lacks in the place of its #include."""

from __future__ import annotations

import re
from collections.abc import Iterator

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


class Splicer:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler = compiler
        self.spliced: dict[str, str] = {}  # The path of each header, by the name that it was given.

    def is_lacking(self, inclusion: Inclusion) -> bool:
        if not comes_with_compiler(inclusion.name):
            return True
        if inclusion.file is None:
            return inclusion.name in self.spliced
        return bool(self.compiler.outside([inclusion.file.path]))

    def header_text(self, inclusion: Inclusion) -> bytes:
        if inclusion.file is None:
            return b""
        self.spliced[inclusion.name] = inclusion.file.path
        return compact(self.text_of(inclusion.file))

    def text_of(self, file: File) -> bytes:
        """The file as it was written, apart from the directives that are replaced."""
        text = read_file(file.path)
        pieces = []
        copied = 0
        for lines, start, end in directives(text):
            inclusion = next((it for it in file.inclusions if it.line in lines), None)
            if inclusion is None or not self.is_lacking(inclusion):
                continue
            pieces += [text[copied:start], self.header_text(inclusion)]
            if text[end : end + 1] not in (b"\r", b"\n"):
                pieces.append(b"\n")
            copied = end
        return b"".join([*pieces, text[copied:]])
