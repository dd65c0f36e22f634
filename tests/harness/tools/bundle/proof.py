"""The proof of a bundle: alone, it preprocesses to the tokens that the source does."""

from __future__ import annotations

import itertools
import os
import re
from collections.abc import Sequence

from harness.building.c_text import LITERAL, logical_lines
from harness.building.compiler import Compiler
from harness.building.context import warnings_of
from harness.building.headers import listed_headers, listing_flags
from harness.errors import BuildError, UsageError
from harness.files import read_file, write_file
from harness.terminal import printable

# These tell where or when a line stood, as in an assert. Both sides get the same values.
PLACE_MACROS = ("LINE", "FILE_NAME", "BASE_FILE", "DATE", "TIME", "TIMESTAMP")
TOKEN = re.compile(b"(?s)" + LITERAL + rb"|[\w\x80-\xff]+|\S")
CONTEXT = 8  # Tokens shown on each side of a difference.


def preprocessed(compiler: Compiler, source: str, flags: Sequence[str]) -> bytes:
    with compiler.context.runner.scratch_file() as target:
        words = [*compiler.compile_flags, "-w", "-E", *flags, "-x", compiler.dialect, source]
        warnings_of(compiler.run([*words, "-o", target]), compiler.command[0], source)
        return read_file(target)


def plain_text(compiler: Compiler, source: str, rule: str) -> bytes:
    """This also writes the headers that were read, as a make rule."""
    fixed = [f"-D__{name}__=1" for name in PLACE_MACROS]
    fixed.append(f'-D__FILE__="{os.path.basename(source)}"')  # A source may include __FILE__.
    listing = listing_flags(rule)
    return preprocessed(compiler, source, ["-P", "-Wno-builtin-macro-redefined", *fixed, *listing])


def compile_c(compiler: Compiler, source: str, rule: str) -> None:
    """In C a #pragma GCC target sets macros such as __AVX2__, but only in a real compilation."""
    words = [*compiler.compile_flags, "-w", "-fsyntax-only", source, *listing_flags(rule)]
    warnings_of(compiler.run(words), compiler.command[0], source)


def tokens_of(text: bytes) -> list[bytes]:
    return [match[0] for match in TOKEN.finditer(text)]


def likely_cause(bundle: bytes) -> list[str]:
    """Lines whose meaning depends on the files round them."""
    suspects = rb"__has_include|__INCLUDE_LEVEL__|^#\s*line\b"
    lines = [line for line in logical_lines(bundle) if re.search(suspects, line)]
    return [f"this line depends on other files: {printable(line[:100])}" for line in lines[:3]]


def difference_of(wanted: bytes, got: bytes) -> list[str]:
    """Empty if the two texts have the same tokens."""
    # Most of both is the standard library, byte for byte. Only a raw string can span a line end.
    same = wanted[: len(os.path.commonprefix([wanted, got]))].partition(b'R"')[0]
    start = same.rfind(b"\n") + 1
    ours, theirs = tokens_of(wanted[start:]), tokens_of(got[start:])
    for index, (one, other) in enumerate(itertools.zip_longest(ours, theirs)):
        if one != other:
            near = slice(max(0, index - CONTEXT), index + CONTEXT)
            return [
                "the source: " + printable(b" ".join(ours[near])[:200]),
                "the bundle: " + printable(b" ".join(theirs[near])[:200]),
            ]
    return []


def prove(compiler: Compiler, source: str, bundle: bytes) -> None:
    """Raises UsageError, with the cause, unless the bundle is the same program."""
    folder = compiler.context.runner.new_folder()
    name = "judge-bundle" + os.path.splitext(source)[1]
    alone = write_file(os.path.join(folder, name), bundle)
    rule = compiler.context.runner.new_path()
    sides = [(compiler, source, os.devnull), (compiler.as_on_a_judge(), alone, rule)]
    try:
        with compiler.context.runner.workers.map(lambda side: plain_text(*side), sides) as texts:
            wanted, got = texts
        if compiler.dialect == "c":
            compile_c(compiler.as_on_a_judge(), alone, rule)
    except BuildError as error:
        said = [line.replace(folder + "/", "") for line in error.details]
        cause = [*likely_cause(bundle), *said]
        raise UsageError(f"the bundle of {source} would not build alone", cause) from None
    needed = [path for path in compiler.custom_among(listed_headers(rule)) if path != alone]
    if needed:
        raise UsageError(f"the bundle of {source} would still need {needed[0]}")
    got = got.replace(os.fsencode(f'"{name}"'), os.fsencode(f'"{os.path.basename(source)}"'))
    lines = difference_of(wanted, got)
    if lines:
        cause = [*likely_cause(bundle), *lines]
        raise UsageError(f"the bundle of {source} would not be the same program", cause)
