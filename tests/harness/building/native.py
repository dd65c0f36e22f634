"""One build of a C or C++ source.

A binary is kept only if it needs nothing but the source and the compiler's own headers. It is used
again while the source has the same text and each of those headers the same stamp.
"""

from __future__ import annotations

import os
import re
import sys
import time
from collections.abc import Sequence

from harness.building.c_text import Include, includes_in
from harness.building.cache import digest
from harness.building.compiler import LOCAL_FOLDER, Compiler
from harness.building.context import LINK_FAILURE, SHOWN_LINES
from harness.building.headers import (
    comes_with_compiler,
    listed_headers,
    listing_flags,
    path_for_compiler,
)
from harness.building.messages import message_lines, parse_messages
from harness.building.precompiled import NO_HEADER, Precompiled, precompiled_opening
from harness.errors import BuildError
from harness.files import folders_above, read_file, stamps_before
from harness.model import Program, Run
from harness.terminal import block, titled

MACOS_STACK = "-Wl,-stack_size,0x20000000"  # There, a parent cannot raise the limit.
TOO_FAR_APART = rb"relocation (truncated to fit|overflow|\S+ out of range)"  # From the linker.
# Each shows a pass that may rest on luck, and that no sanitizer would find.
WARNINGS = ("-Wuninitialized", "-Wformat", "-Wmisleading-indentation")
TESTLIB = "testlib.h"
# With these, a program depends on more than the files that the compiler lists.
UNLISTED = rb"__has_include|__has_embed|#\s*embed|\.inc(bin|lude)\b|__(DATE|TIME|TIMESTAMP)__"


def nearest_testlib(source: str) -> str | None:
    """The folder that has it. Library Checker keeps it in common/, and Polygon in files/."""
    for outer in reversed(folders_above(source)):
        for folder in (outer, os.path.join(outer, "common"), os.path.join(outer, "files")):
            if os.path.isfile(os.path.join(folder, TESTLIB)):
                return folder
    return None


class NativeBuild:
    def __init__(self, compiler: Compiler, source: str, *, is_helper: bool = False) -> None:
        self.compiler = compiler
        self.context = compiler.context
        self.began = time.time_ns()
        self.code = read_file(source)
        self.source = path_for_compiler(source, self.code)
        self.adds_warnings = not is_helper and "-Werror" not in compiler.flags
        # testlib.h takes seconds to compile, so a helper that uses it may still be cached.
        self.testlib: str | None = None
        if is_helper and TESTLIB.encode() in self.code:
            self.testlib = nearest_testlib(source)

    def program(self, *, precompile: bool = False) -> Program:
        compiler = self.compiler
        if not compiler.depends_only_on_source or re.search(UNLISTED, self.code):
            return self.build(self.context.folder(), precompile)[0]
        place = (self.context.runner.working_folder, self.source, self.testlib, self.adds_warnings)
        libraries = compiler.library_stamps()
        key = digest(place, self.code, compiler.identity, compiler.flags, libraries)
        kept = self.context.cache.find(key)
        if kept:
            return self.built_program(kept.folder, kept.note, ())
        entry = self.context.cache.new(key)
        program, headers = self.build(entry or self.context.runner.new_folder(), precompile)
        if entry and not program.custom_headers:
            self.keep(entry, program, headers)
        return program

    def build(self, folder: str, precompile: bool) -> tuple[Program, list[str]]:
        """The program, and the headers that went into it."""
        header = NO_HEADER
        if precompile:
            header = precompiled_opening(self.compiler, self.source, self.code)
        run = self.compile(folder, header)
        if b"-ferror-limit=" in run.output:  # Clang has stopped, perhaps after one mistake.
            run = self.compiler.run([*self.words(folder, header), "-ferror-limit=0"])
        if run.failed:
            raise BuildError(self.source, self.error_lines(run), run.output)
        if not os.path.exists(folder + "/program"):
            raise BuildError(self.source, [f"{self.compiler.command[0]} made no program"])
        headers = self.headers_used(folder, header)
        return self.built_program(folder, run.output, headers), headers

    def built_program(self, folder: str, output: bytes, headers: Sequence[str]) -> Program:
        """`output` is what the compiler said."""
        headers = [path for path in headers if not self.is_testlib(path)]
        return Program(
            (folder + "/program",),
            isolated=True,
            warnings=self.warning_lines(output),
            compiler_output=output,
            custom_headers=self.custom_headers(headers) if headers else (),
            users_files=[self.source, *(self.compiler.custom_among(headers) if headers else ())],
            is_sanitized=self.compiler.is_sanitizing,
        )

    def is_users_file(self, path: str) -> bool:
        return path == self.source or bool(self.compiler.custom_among([path]))

    def error_lines(self, run: Run) -> list[str]:
        title = f"{os.path.basename(self.compiler.command[0])} failed ({run.exit_text})"
        if re.search(TOO_FAR_APART, run.output):
            return titled(title, ["the global arrays are too large: together they pass 2 GB"])
        errors = [message for message in parse_messages(run.output) if message.kind == "error"]
        if errors and not re.search(LINK_FAILURE, run.output):
            return titled(title, message_lines(errors, self.is_users_file))
        return block(title, run.output, SHOWN_LINES) or [title]

    def warning_lines(self, output: bytes) -> list[str]:
        title = f"{os.path.basename(self.compiler.command[0])} warns"
        return titled(title, message_lines(parse_messages(output), self.is_users_file))

    def headers_used(self, folder: str, opening: Precompiled) -> list[str]:
        rule = folder + "/headers"
        listed = listed_headers(rule) if os.path.exists(rule) else []
        source = os.path.normpath(self.source)
        others = [path for path in listed if os.path.normpath(path) != source]
        return [*opening.headers, *(path for path in others if not path.startswith(opening.path))]

    def is_testlib(self, path: str) -> bool:
        return self.testlib is not None and os.path.basename(path) == TESTLIB

    def words(self, folder: str, header: Precompiled) -> list[str]:
        # Only the first header may be precompiled, so even an empty one disables an old .gch.
        words = ["-include", header.path, self.source]
        if sys.platform == "darwin":
            words.append(MACOS_STACK)
        elif self.compiler.is_sanitizing:
            words.append("-no-pie")  # Older sanitizers fail at random on Ubuntu without it.
        if self.adds_warnings:
            words += WARNINGS
        if self.testlib:
            words += ["-idirafter", self.testlib]
        words += self.compiler.flags  # After the source, so that libraries among them link.
        return [*words, *listing_flags(folder + "/headers"), "-o", folder + "/program"]

    def compile(self, folder: str, header: Precompiled) -> Run:
        words = self.words(folder, header)
        if header.linker and self.compiler.flags == self.compiler.compile_flags:
            run = self.compiler.run([*words, header.linker])
            if not run.failed or not re.search(LINK_FAILURE, run.output):
                return run
        return self.compiler.run(words)

    def possible_paths(self, include: Include) -> list[str]:
        folders = [*self.compiler.added_folders, LOCAL_FOLDER, *self.compiler.system_folders]
        if include.is_quoted:
            folders.insert(0, os.path.dirname(self.source))
        return [os.path.join(folder, include.name) for folder in folders]

    def was_read(self, include: Include, headers: Sequence[str]) -> bool:
        """False for an #include that an #if has left out. `headers` are all that were read."""
        name = os.path.basename(include.name)
        read = {os.path.realpath(path) for path in headers if os.path.basename(path) == name}
        return any(os.path.realpath(path) in read for path in self.possible_paths(include))

    def custom_headers(self, headers: Sequence[str]) -> list[str]:
        """The names of the headers that the source needs, and that a judge does not have."""
        names = []
        for include in includes_in(self.code):
            if not comes_with_compiler(include.name) and self.was_read(include, headers):
                names.append(include.name)
        if names:
            return list(dict.fromkeys(names))
        # A macro may give the name of a header, or a file of the user's may have a standard name.
        return self.compiler.custom_among(headers)[:1]

    def keep(self, entry: str, program: Program, headers: Sequence[str]) -> None:
        includes = includes_in(self.code)
        if not all(include.name for include in includes):
            return
        # A file beside the source would come before the compiler's own header of that name.
        beside = [self.possible_paths(include)[0] for include in includes if include.is_quoted]
        stamps = stamps_before(self.began, [self.source, *headers, *beside])
        if stamps and all(stamps[path] for path in headers):
            del stamps[self.source]  # Its text is in the key.
            self.context.cache.seal(entry, program.compiler_output, stamps)
