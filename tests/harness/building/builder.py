"""Turns sources and commands into programs."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Sequence
from typing import Callable, TypeVar

from harness.building.compiler import Compiler
from harness.building.context import LINK_FAILURE, BuildContext
from harness.building.headers import possible_headers
from harness.building.languages import CPP, Language, language_of, tools_for
from harness.building.templated import build_by_template
from harness.errors import BuildError, UsageError
from harness.files import names_in, variable_words
from harness.model import Program
from harness.rules import Words
from harness.running.environment import solution_environment
from harness.running.runner import Runner

Made = TypeVar("Made")

SANITIZE = ("-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
SANITIZE_CPP = (
    "-D_GLIBCXX_ASSERTIONS",  # The quick checks of the library, as on an index.
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",  # The same for libc++.
    "-fno-sized-deallocation",  # So that a source's own `operator delete` gets what its `new` made.
)
QUICK_START = ("-static-libstdc++", "-static-libgcc")  # Loading them is half of a short run.


def sanitizer_flags(language: Language) -> Words:
    return (*SANITIZE, *SANITIZE_CPP) if language is CPP else SANITIZE


def source_language(words: Words) -> Language | None:
    """The language of a source with its arguments. None for a command."""
    return language_of(words[0]) if os.path.isfile(words[0]) else None


def macro_for(local: bool) -> str:
    return "LOCAL" if local else "ONLINE_JUDGE"


def tool_and_flags(language: Language, source: str) -> tuple[list[str], list[str]]:
    """The compiler or interpreter, and the user's flags for it."""
    words, flags = map(variable_words, language.variables)
    if not words:
        tools = tools_for(language, source)
        words = [next(filter(shutil.which, tools), tools[0])]
    if not shutil.which(words[0]):
        raise UsageError(f"{source} needs {words[0]}, which is not installed")
    for index, word in enumerate(words):
        if word.startswith("-"):  # As in CXX='ccache g++ -m32'.
            return words[:index], [*words[index:], *flags]
    return words, flags


def lacks_standard(said: Sequence[str], standard: str) -> bool:
    pattern = rf"(unrecognized|invalid value|unknown).*-std={re.escape(standard)}"
    return any(re.search(pattern, line) for line in said[:3])


class Builder:
    def __init__(self, runner: Runner) -> None:
        self.context = BuildContext(runner)
        self.native: dict[str, Compiler] = {}  # The C and C++ sources.

    def command(self, words: Words) -> Program:
        if shutil.which(words[0]) is None:
            hint = f"; try ./{words[0]}" if shutil.which("./" + words[0]) else ""
            raise UsageError(f"cannot run {words[0]}: not found, or not executable{hint}")
        return Program(words)

    def solution(self, words: Words, *, local: bool = False, sanitize: bool = False) -> Program:
        """The program to be judged. `words` are a source with its arguments, or a command."""
        language = source_language(words)
        if sanitize and not (language and language.dialect):
            raise UsageError(f"--sanitize needs a C or C++ source, and {words[0]} is not one")
        if local and not language:
            raise UsageError(f"--local needs a source, and {words[0]} is not one")
        if not language:
            return self.command(words)
        built = self.build(
            words, language, macro_for(local), sanitizer_flags(language) if sanitize else ()
        )
        if language.call_dump:
            first, *rest = built.command
            command = (first, *language.call_dump.options, *rest)
            built = built._replace(command=command, call_dump=language.call_dump)
        return built._replace(environment=solution_environment())

    def helper(self, words: Words) -> Program:
        """A program that helps to judge, such as a checker or an oracle."""
        language = source_language(words)
        if not language:
            return self.command(words)
        if language is CPP and sys.platform == "linux":
            try:
                return self.build(words, language, "ONLINE_JUDGE", QUICK_START, is_helper=True)
            except BuildError as error:
                if not re.search(LINK_FAILURE, error.output):
                    raise  # Otherwise the static libraries may be missing.
        return self.build(words, language, "ONLINE_JUDGE", (), is_helper=True)

    def build(
        self, words: Words, language: Language, macro: str, more: Words, *, is_helper: bool = False
    ) -> Program:
        source, *args = words

        def build_native(compiler: Compiler) -> Program:
            from harness.building.native import NativeBuild  # Only C and C++ pay to import it.

            return NativeBuild(compiler, source, is_helper=is_helper).program(precompile=True)

        if language.dialect:
            built = self.with_compiler(source, language, macro, more, build_native)
        else:
            tool, _ = tool_and_flags(language, source)
            alone = not is_helper and macro != "LOCAL"
            built = build_by_template(self.context, source, language, tool[0], macro, alone=alone)
        return built._replace(command=(*built.command, *args))

    def with_compiler(
        self,
        source: str,
        language: Language,
        macro: str,
        more: Words,
        work: Callable[[Compiler], Made],
    ) -> Made:
        """Do some work with the user's C or C++ compiler, in the newest standard that it has."""
        tool, flags = tool_and_flags(language, source)
        for standard in language.standards:
            all_flags = [
                "-O2",
                f"-std={standard}",
                f"-D{macro}",
                *flags,
                *language.libraries,
                *more,
            ]
            compiler = Compiler(self.context, tool, all_flags, language.dialect)
            self.native[source] = compiler
            try:
                return work(compiler)
            except BuildError as error:
                if not lacks_standard(error.details, standard):
                    raise
        raise UsageError(f"{tool[0]} is too old: it has no -std={language.standards[-1]}")

    def dependencies(self, words: Words, *, is_alone: bool) -> set[str]:
        """Every path that can change a built program, also a path that has no file yet."""
        paths = {*words, shutil.which(words[0]) or words[0]}
        for word in filter(os.path.isfile, words):
            language = language_of(word)
            if language and not language.dialect and not is_alone:
                folder = os.path.dirname(word)
                names = [name for name in names_in(folder) if name.endswith(language.suffixes)]
                paths.update(os.path.join(folder, name) for name in names)
        compiler = self.native.get(words[0])
        if compiler:
            sources = [words[0], *filter(language_of, compiler.flags)]
            paths.update(compiler.tools, compiler.flags)
            paths.update(possible_headers(sources, compiler.added_folders))
        return paths
