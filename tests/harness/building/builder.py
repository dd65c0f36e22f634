"""Builds programs."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
import shlex
import shutil
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from harness.building.cache import Cache, digest
from harness.building.java import java_copy, java_main
from harness.building.languages import LANGUAGES, SANITIZE, Language, language_of
from harness.errors import BuildError, UsageError
from harness.files import (
    CHUNK,
    anchored,
    as_operand,
    is_newer,
    names_in,
    read_file,
    require_room,
    stamp,
    write_file,
)
from harness.model import Program, Run
from harness.rules import BUILD_RULES, Words
from harness.running.process import Call
from harness.running.runner import Runner
from harness.terminal import block, progress

QUICK_START = ("-static-libstdc++", "-static-libgcc")  # Loading them is half of a short run.
MACOS_STACK = "-Wl,-stack_size,0x20000000"  # There, a parent cannot raise the limit.


NO_HEADER = (os.devnull, b"")

# Flags that make a compiler read no file, other than headers. Words are joined by zero bytes.
PLAIN_FLAGS = r"""(?x)(( -([IDU]|isystem|iquote|idirafter)\0?[^\0]+
    | -(O|g|m|std|static|pedantic|W(?![alp],))[\w=+.-]* | -(w|s|pipe|pthread|lm)
    | -f(?!profile|auto-profile|branch-prob|plugin|module)[\w+-]+(=\d+)?
    | -f(no-)?sanitize(-recover)?=[\w,-]+ )\0)*"""
# A source whose first line, apart from comments, includes the whole standard library.
OPENS_WITH_LIBRARY = (
    rb"(\xef\xbb\xbf)?(\s|//(\\\s*?\n|[^\n\\]|\\(?!\s*?\n))*\n|/\*([^*]|\*(?!/))*\*/)*"
    rb'#[ \t]*include[ \t]*[<"]bits/stdc\+\+\.h[>"]'
)
DISK_TROUBLE = rb"No space left on device|quota exceeded|File size limit exceeded|File too large"


class Builder:
    """Turns sources and commands into Programs."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.cache = Cache(self.runner.cleanup)
        self.header_lock = threading.Lock()
        self.read: set[str] = set()  # Every path on which some build depended, present or not.

    def note_files(self, words: Words) -> None:
        self.read.update(words, filter(None, [shutil.which(words[0])]))
        for word in filter(os.path.isfile, words):
            if (language := language_of(word)) and language.build:  # It may use its neighbours.
                home = os.path.dirname(word)
                names = (name for name in names_in(home) if name.endswith(language.suffixes))
                self.read.update(os.path.join(home, name) for name in names)

    def command(self, words: Words) -> Program:
        self.note_files(words)
        if shutil.which(words[0]) is None:
            hint = f"; try ./{words[0]}" if shutil.which("./" + words[0]) else ""
            raise UsageError(f"cannot run {words[0]}: not found, or not executable{hint}")
        return Program(words)

    def ready_made(self, words: Words) -> Program:
        """A solution that `make` has built."""
        self.command(words)
        return Program(anchored(words, "."), isolated=True)

    def solution(self, words: Words, *, local: bool = False, sanitize: bool = False) -> Program:
        """A program that is on trial: a source with its arguments, built, or a command as it is."""
        language = language_of(words[0]) if os.path.isfile(words[0]) else None
        if sanitize and (language is None or language.build):
            raise UsageError(f"--sanitize needs a C or C++ source to build, and {words[0]} is none")
        if local and language is None:
            raise UsageError(f"--local needs a source to build, and {words[0]} is none")
        if language is None:
            return self.command(words)
        self.note_files(words)
        macro = "LOCAL" if local else "ONLINE_JUDGE"
        built = self.build(words[0], language, macro, SANITIZE if sanitize else ())
        return built._replace(command=(*built.command, *words[1:]))

    def helper(self, words: Words) -> Program:
        """A program that is not on trial, such as a checker or an oracle."""
        language = language_of(words[0]) if os.path.isfile(words[0]) else None
        if language is LANGUAGES[0] and sys.platform == "linux":
            self.note_files(words)
            with contextlib.suppress(BuildError):
                built = self.build(words[0], language, "ONLINE_JUDGE", QUICK_START)
                return built._replace(command=(*built.command, *words[1:]))
        return self.solution(words)

    def build(self, source: str, language: Language, macro: str, more: Words) -> Program:
        chosen, flags = [shlex.split(os.environ.get(it, "")) for it in language.variables]
        installed = (name for name in language.tools if shutil.which(name))
        tool = chosen or [next(installed, language.tools[0])]
        if not shutil.which(tool[0]):
            raise UsageError(f"{source} needs {tool[0]}, which is not installed")
        if language.build:
            return self.build_anew(source, language, tool[0], macro)
        cut = next((i for i, word in enumerate(tool) if word.startswith("-")), len(tool))
        flags = [f"-D{macro}", *tool[cut:], *flags, *language.libraries, *more]
        for standard in language.standards:
            try:
                return self.compile(source, tool[:cut], ["-O2", f"-std={standard}", *flags], True)
            except BuildError as error:
                unknown = rf"(unrecognized|invalid value|unknown).*-std={re.escape(standard)}"
                if not re.search(unknown, "\n".join(error.details[:3])):
                    raise
        raise UsageError(f"{tool[0]} has no {language.standards[-1]}")

    def compile(
        self, source: str, compiler: Sequence[str], flags: Sequence[str], precompile: bool = False
    ) -> Program:
        """A C or C++ source, built with just these flags."""
        with self.runner.scratch() as scratch:
            build = NativeBuild(self, as_operand(source), compiler, flags, scratch)
            return build.program(precompile)

    def build_anew(self, source: str, language: Language, tool: str, macro: str) -> Program:
        """These compilers do not say what they read, so nothing that they make is used twice."""
        folder = self.cache.new() if "{folder}" in language.build else ""
        is_java = language.name == "Java"
        parts = {"tool": tool, "macro": macro, "folder": folder}
        parts["source"] = java_copy(source, folder) if is_java else as_operand(source)
        parts["absolute"] = os.path.join(self.runner.home, source)
        parts["home"] = os.path.dirname(parts["absolute"])
        parts["home_of_tool"] = os.path.dirname(os.path.realpath(shutil.which(tool) or tool))

        def filled(template: str) -> Words:
            return tuple(word.format(**parts) for word in shlex.split(template))

        run = self.run_compiler(filled(language.build))
        message = run.output.replace(os.fsencode(parts["source"]), os.fsencode(source))
        run = run._replace(output=message)
        parts["main"] = java_main(folder, parts["source"]) if is_java else ""
        return self.outcome(source, run, tool, filled(language.run))._replace(
            sizing=language.sizing
        )

    def run_compiler(self, command: Sequence[str], scratch: str = "") -> Run:
        variables = {"TMPDIR": scratch or self.runner.folder}
        call = Call(Program(tuple(command)), (), BUILD_RULES, variables, merges_errors=True)
        return self.runner.capture(call)

    def outcome(self, source: str, run: Run, tool: str, command: Words) -> Program:
        name = os.path.basename(tool)
        if not run.failed:
            return Program(command, True, block(f"{name} warns", run.output[:CHUNK], 30))
        for folder in filter(os.path.isdir, (self.runner.folder, self.cache.folder)):
            require_room(folder)
        if trouble := re.search(DISK_TROUBLE, run.output):
            raise UsageError(f"cannot write in {self.cache.folder}: {trouble[0].decode()}")
        title = f"{name} failed ({run.ending})"
        raise BuildError(source, block(title, run.output[:CHUNK], 30) or [title])


class Survey(NamedTuple):
    """All that a compiler would make a program from."""

    text: bytes  # The source with its headers, preprocessed.
    files: set[str]  # Those headers, and the tools, objects and libraries of the compiler's plan.
    fingerprint: bytes  # Empty when in doubt.


class NativeBuild:
    """One build of a C or C++ source.

    A kept binary is used only if the compiler, asked afresh, gives the same preprocessed text and
    the same plan of tools and libraries. The kept <bits/stdc++.h> is used only if the source
    starts with it, and its preprocessed text stands unchanged in the source's.
    """

    def __init__(
        self,
        builder: Builder,
        source: str,
        compiler: Sequence[str],
        flags: Sequence[str],
        scratch: str,
    ) -> None:
        self.builder, self.cache, self.scratch = builder, builder.cache, scratch
        self.source, self.compiler, self.flags = source, compiler, flags
        self.began = time.time_ns()
        self.code = read_file(source)
        self.unlinked = [
            flag for flag in flags if not flag.startswith(("-l", "-L", "-Wl,", "-static"))
        ]
        self.tools = [stamp(shutil.which(word) or word) for word in compiler]
        self.header_key = "header-" + digest(compiler, self.unlinked, self.tools)

    def program(self, precompile: bool) -> Program:
        key = digest(self.builder.runner.home, self.source, self.code, self.compiler, self.flags)
        survey = None
        for entry, seal in self.cache.find(key):
            survey = survey or self.survey()
            if seal == survey.fingerprint and os.access(entry + "/program", os.X_OK):
                warnings = read_file(entry + "/warnings").decode().splitlines()
                return Program((entry + "/program",), True, warnings)
        entry = self.cache.new(key)
        header = self.precompiled_header() if precompile else NO_HEADER
        run, survey = self.compile(entry, survey, *header)
        built = self.builder.outcome(self.source, run, self.compiler[0], (entry + "/program",))
        if built.command and not os.path.exists(built.command[0]):
            raise BuildError(self.source, [f"{self.compiler[0]} made no program"])
        saved = any(is_newer(stamp(path), self.began) for path in survey.files)
        if built.command and survey.fingerprint and not saved:
            write_file(entry + "/warnings", "\n".join(built.warnings).encode())
            self.cache.seal(entry, survey.fingerprint)
        return built

    def command(self, entry: str, header: str = os.devnull) -> list[str]:
        # Only the first header may be precompiled, so an empty one shuts out any stale .gch file.
        # The source comes before the flags, so that libraries among them link.
        stack = [MACOS_STACK] * (sys.platform == "darwin")
        words = [*self.compiler, "-include", header, self.source, *stack, *self.flags]
        return [*words, "-o", entry + "/program"]

    def run(self, command: Sequence[str]) -> Run:
        return self.builder.run_compiler(command, self.scratch)

    def compile(
        self, entry: str, known: Survey | None, header: str, header_text: bytes
    ) -> tuple[Run, Survey]:
        """Compile with the header, while another core checks that it may be used."""
        # With the header gone from the wait, the gold linker saves a seventh of what is left.
        usual = not any(
            flag.startswith(("-static", "-f", "-m", "-L", "-Wl")) for flag in self.flags
        )
        linker = ["-fuse-ld=gold"] * bool(header_text and usual and shutil.which("ld.gold"))
        survey = known or self.survey()
        run = self.run([*self.command(entry, header), *linker])
        unusable = run.failed and re.search(rb"precompiled header|PCH|\.gch", run.output)
        unlinked = run.failed and linker and re.search(rb"collect2|linker", run.output)
        if header_text and (unusable or unlinked or header_text not in survey.text):
            run = self.run(self.command(entry))
            if unusable or self.library_text(header) != header_text:
                with contextlib.suppress(FileNotFoundError):
                    os.unlink(os.path.dirname(header) + "/seal")  # The next build makes a new one.
        return run, survey

    def preprocess(self, source: str) -> Run:
        """The text goes to a file, as a pipe would wake the judge for every 4 KB of it."""
        words = ["-include", os.devnull, source, *self.unlinked, "-E", "-dD", "-v", "-w"]
        path = self.scratch + "/text"
        redirected = Program(("sh", "-c", 'exec "$@" >"$0"', path, *self.compiler))
        run = self.builder.runner.capture(Call(redirected, words, BUILD_RULES))
        return run._replace(output=read_file(path) if stamp(path) else b"")

    def survey(self) -> Survey:
        text = self.preprocess(self.source)
        marks = set(re.findall(rb'\n# 1 "(.*)"( 1 3)?', b"\n" + text.output))
        system = {unescaped(name) for name, in_system in marks if in_system}
        own = {unescaped(name) for name, _ in marks} - system | {self.source}
        plan = self.run([*self.command(self.scratch), "-###"])
        steps = re.sub(re.escape(os.fsencode(self.scratch)) + rb'[^\s"]*', b"", plan.output)
        inputs = sorted(plan_files(steps) - {self.source})
        files = {*system, *own, *inputs}
        self.builder.read.update(files, possible_headers(own, text.errors))
        unseen = any(re.search(rb"\.inc(bin|lude)\b", read_file(it)) for it in own if stamp(it))
        sure = is_plain(self.flags) and not (text.failed or plan.failed or unseen)
        fingerprint = digest(text.output, steps, self.tools, [stamp(path) for path in inputs])
        return Survey(text.output, files, fingerprint.encode() * sure)

    def library_text(self, header: str) -> bytes:
        """What the header's one #include brings in, from its first line mark to the one after."""
        run = self.preprocess(header)
        first = re.search(rb'\n# 1 ".*stdc\+\+\.h" 1', run.output)
        last = run.output.rfind(b"\n# ")
        return run.output[first.start() : last] if first and not run.failed else b""

    def precompiled_header(self) -> tuple[str, bytes]:
        """A header to include first, and the text that it stands for; if none fits, no text."""
        fits = re.match(OPENS_WITH_LIBRARY, self.code) and is_plain(self.unlinked)
        if not fits or language_of(self.source) is not LANGUAGES[0]:
            return NO_HEADER
        with self.builder.header_lock, contextlib.suppress(OSError):  # It is only a short cut.
            for entry, text in self.cache.find(self.header_key):
                return entry + "/library.hpp", text
            entry = self.cache.new(self.header_key)
            header = write_file(entry + "/library.hpp", b"#include <bits/stdc++.h>\n")
            progress("precompiling <bits/stdc++.h>, once for this compiler and these flags")
            text = self.library_text(header)
            words = [*self.compiler, *self.unlinked, "-x", "c++-header", header]
            if text and not self.run([*words, "-o", header + ".gch"]).failed:
                self.cache.seal(entry, text)
                return header, text
            shutil.rmtree(entry)  # It may have filled the disk.
        return NO_HEADER


def is_plain(flags: Sequence[str]) -> bool:
    return bool(re.fullmatch(PLAIN_FLAGS, "".join(flag + "\0" for flag in flags)))


def unescaped(name: bytes) -> str:
    """A path as a compiler quotes it."""

    def plain(escape: re.Match[bytes]) -> bytes:
        return bytes([int(escape[1], 8)]) if escape[1] else escape[2]

    return os.fsdecode(re.sub(rb"\\(?:([0-3][0-7]{2})|(.))", plain, name))


def plan_files(plan: bytes) -> set[str]:
    """Each word of a compiler's plan, and each place where one of its libraries may be found."""
    found = re.findall(rb'"((?:\\.|[^"\\])*)"|(\S+)', plan)
    words = {unescaped(quoted or bare) for quoted, bare in found}
    folders, names = ([word[2:] for word in words if word[:2] == flag] for flag in ("-L", "-l"))
    places = itertools.product(folders, names, ("a", "so"))
    return words | {f"{folder}/lib{name}.{kind}" for folder, name, kind in places}


def possible_headers(files: Iterable[str], search_report: bytes) -> Iterator[str]:
    """Each place where a header that these files ask for could turn up."""
    folders = re.findall(rb'(?m)^(?: |ignoring nonexistent directory ")([^"\n]+)"?$', search_report)
    for file in filter(stamp, files):
        for name in re.findall(rb'include\s*\(?\s*[<"]([^>"\n]+)', read_file(file)):
            homes = [os.path.dirname(os.fsencode(file)), *folders]
            yield from (os.fsdecode(os.path.join(home, name)) for home in homes)
