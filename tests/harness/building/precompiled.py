"""Precompiling a source's opening, once for each compiler, set of flags and opening.

A new header is tested before it is used. If a test fails, the cache remembers that, and sources
with this opening get a plain build.
"""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import time
from collections.abc import Sequence
from typing import NamedTuple

from harness.building.cache import digest
from harness.building.compiler import Compiler
from harness.building.headers import listed_headers, listing_flags, possible_headers
from harness.building.opening import as_header, opening_of, traced
from harness.errors import UsageError
from harness.files import read_file, stamps_before, write_file
from harness.terminal import progress

GOLD = "-fuse-ld=gold"  # This linker saves a seventh of a build with a precompiled header.

PRAGMA = rb"_Pragma|#\s*pragma\s+(?!\s|once)"
# Its assembly shows what a pragma has changed: the macros, the size of a struct, and whether calls
# into the library are inlined. The names are long so that no macro of the user's has one of them.
PROBE = b"""
#define JUDGE_TEXT(text) #text
#define JUDGE_EXPANDED(text) JUDGE_TEXT(text)
const char* judge_macros = JUDGE_EXPANDED(
    __OPTIMIZE__ __OPTIMIZE_SIZE__ __NO_INLINE__ __FAST_MATH__ __AVX2__);
struct JudgePair { char judge_first; double judge_second; };
unsigned judge_size = sizeof(JudgePair);
signed judge_least(const std::vector<signed>& judge_items) {
  return std::min(judge_items[0], judge_items[1]);
}
"""


class Precompiled(NamedTuple):
    path: str  # To give to -include.
    headers: Sequence[str] = ()  # The headers that were compiled into it.
    linker: str = ""  # The flag for a faster linker, if there is one that works.


NO_HEADER = Precompiled(os.devnull)


def precompiled_opening(compiler: Compiler, source: str, code: bytes) -> Precompiled:
    if compiler.dialect != "c++" or not compiler.reads_only_headers:
        return NO_HEADER
    opening = opening_of(code, os.path.dirname(source))
    if not opening:
        return NO_HEADER
    folders = [os.path.abspath(folder) for folder in compiler.added_folders]
    folders += compiler.supplied_folders
    key = "header-" + digest(compiler.identity, compiler.compile_flags, folders, opening)
    context = compiler.context
    with context.header_lock, contextlib.suppress(OSError, UsageError):  # It is only a short cut.
        kept = context.cache.find(key)
        if kept:
            return Precompiled(*kept.note)
        entry = context.cache.new(key)
        if entry:
            return Precompiling(compiler, opening, entry).make()
    return NO_HEADER


class Precompiling:
    def __init__(self, compiler: Compiler, opening: list[bytes], entry: str) -> None:
        self.compiler = compiler
        self.opening = opening
        self.entry = entry
        self.scratch = compiler.context.runner.new_folder()
        self.path = os.path.join(entry, "opening.hpp")
        self.headers: list[str] = []

    def make(self) -> Precompiled:
        began = time.time_ns()
        build = "checked builds" if self.compiler.is_sanitizing else "builds"
        progress(f"precompiling <bits/stdc++.h> once, so that later {build} are fast")
        made = self.try_out()
        if made is NO_HEADER:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(self.path + ".gch")
        stamps = stamps_before(began, self.paths_that_matter())
        if stamps is None:  # A header was saved meanwhile.
            return NO_HEADER
        self.compiler.context.cache.seal(self.entry, tuple(made), stamps)
        return made

    def try_out(self) -> Precompiled:
        if not self.can_be_included_twice():
            return NO_HEADER
        write_file(self.path, b"\n".join([*as_header(self.opening), b""]))
        if not self.succeeds("-c", "-x", "c++-header", self.path, "-o", self.path + ".gch"):
            return NO_HEADER
        if self.has_pragma() and not self.gives_same_assembly():
            return NO_HEADER
        empty_program = self.source([*self.opening, b"signed main() {}"])
        build = ["-include", self.path, empty_program, "-o", self.scratch + "/program"]
        if self.may_use_gold() and self.succeeds(*build, GOLD):
            return Precompiled(self.path, self.headers, GOLD)
        if self.succeeds(*build):
            return Precompiled(self.path, self.headers)
        return NO_HEADER

    def succeeds(self, *words: str) -> bool:
        return not self.compiler.run([*self.compiler.compile_flags, *words]).failed

    def source(self, lines: list[bytes]) -> str:
        return write_file(self.scratch + "/opening.cpp", b"\n".join([*lines, b""]))

    def may_use_gold(self) -> bool:
        flags = [flag for flag in self.compiler.flags if "sanitize" not in flag]
        is_unusual = any(flag.startswith(("-f", "-m")) for flag in flags)
        return not is_unusual and shutil.which("ld.gold") is not None

    def macros_after(self, lines: list[bytes]) -> set[bytes] | None:
        """This also notes the headers that the lines include."""
        source = self.source(lines)
        macros, rule = self.scratch + "/macros", self.scratch + "/headers"
        if not self.succeeds("-E", "-dM", source, "-o", macros, *listing_flags(rule)):
            return None
        self.headers = [path for path in listed_headers(rule) if path != source]
        defines = read_file(macros).splitlines()
        # The C library's __need_ macros are only notes from one of its headers to the next.
        return {line for line in defines if not line.startswith(b"#define __need")}

    def can_be_included_twice(self) -> bool:
        """Whether a second reading takes the same branches, and leaves the same macros."""
        once = self.macros_after(traced(self.opening))
        if once is None:
            return False
        return once == self.macros_after([*self.opening, *traced(self.opening)])

    def has_pragma(self) -> bool:
        """Whether the opening has one, or a header of the user's that the opening includes."""
        headers = [read_file(path) for path in self.compiler.custom_among(self.headers)]
        return any(re.search(PRAGMA, text) for text in [*self.opening, *headers])

    def gives_same_assembly(self) -> bool:
        """A pragma may act in another way inside a precompiled header, or be lost there."""
        probe = self.source([*self.opening, PROBE])
        plain, fast = self.scratch + "/plain.s", self.scratch + "/fast.s"
        if not self.succeeds("-w", "-g0", "-S", probe, "-o", plain):
            return False
        if not self.succeeds("-w", "-g0", "-S", probe, "-o", fast, "-include", self.path):
            return False
        return read_file(plain) == read_file(fast)

    def paths_that_matter(self) -> set[str]:
        """The opening's headers, and each path where a new file would replace one of them."""
        added = self.compiler.added_folders
        paths = {*self.headers, *possible_headers(self.compiler.custom_among(self.headers), added)}
        if not added:
            return paths
        searched = [*map(os.path.realpath, added), *self.compiler.system_folders]
        for header in map(os.path.realpath, self.headers):
            parents = [folder for folder in searched if header.startswith(folder + "/")]
            names = [os.path.relpath(header, parent) for parent in parents]
            paths.update(os.path.join(folder, name) for folder in added for name in names)
        return paths
