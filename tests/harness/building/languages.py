"""The languages, and how a source in each is built and run."""

from __future__ import annotations

import os
import re
import shlex
import signal
import sys
from typing import Callable, NamedTuple

from harness.building.java import java_heap_options
from harness.files import read_file, strip_bom_and_crlf
from harness.model import CallDump
from harness.rules import Words


class Language(NamedTuple):
    """In a template, {tool} is the compiler or interpreter. templated.py has the other names."""

    name: str
    suffixes: Words
    tools: Words  # The first that is installed is used.
    crash: bytes  # A pattern for the line on standard error that starts the report of a crash.
    build: str = ""
    run: str = "{folder}/program"
    memory_options: Callable[[float], list[str]] | None = None  # Its options for a memory limit.
    call_dump: CallDump | None = None
    standards: Words = ()  # Versions of the language, in the order in which they are tried.
    needs_plain_name: bool = False  # Whether its compiler refuses some names of files.

    # For C and C++, which native.py builds:
    dialect: str = ""  # As the compiler's -x names it.
    variables: Words = ("", "")  # The environment's names for the compiler and for more flags.
    libraries: Words = ()


SYNTAX_CHECK = (
    "import sys; sys.tracebacklimit = 0; p = sys.argv[1]; compile(open(p, 'rb').read(), p, 'exec')"
)
JVM_OPTIONS = (
    "-XX:+UseSerialGC -XX:-UsePerfData -Xss64m -D{macro}=true"
    " -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US"
)
PYTHON_DUMP = CallDump(
    signal.SIGABRT,
    1,
    ("-X", "faulthandler"),
    rb"Fatal Python error: Aborted",
    rb'(?m)^  File "(?P<path>.+)", line (?P<line>\d+) in ',
)
# The second option lets a dump interrupt a plain `for` loop, and the third keeps that loop fast.
JVM_DUMP = CallDump(
    signal.SIGQUIT,
    0.3,
    (
        "-XX:+DisplayVMOutputToStderr",
        "-XX:+UseCountedLoopSafepoints",
        "-XX:LoopStripMiningIter=1000",
    ),
    rb"(?m)^(\d{4}-.*\n)?Full thread dump",
    rb"(?m)^\tat [^(\n]*\((?P<path>.+):(?P<line>\d+)\)$",
)
SANITIZER_CRASH = rb"^==\d+==ERROR: \w+Sanitizer|^.*:\d+: runtime error: "  # Others are signals.
JVM_CRASH = rb"^Exception in thread|^Error: (Could not find|Unable to access|Main method)"
CPP = Language(
    "C++",
    (".cpp", ".cc", ".cxx", ".c++", ".C"),
    ("g++", "c++"),
    SANITIZER_CRASH,
    dialect="c++",
    variables=("CXX", "CXXFLAGS"),
    standards=("gnu++20", "gnu++2a", "gnu++17", "gnu++14", "gnu++11"),
)
C = Language(
    "C",
    (".c",),
    ("gcc", "cc"),
    SANITIZER_CRASH,
    dialect="c",
    variables=("CC", "CFLAGS"),
    standards=("gnu17", "gnu11"),
    libraries=("-lm",),
)
PYTHON = Language(
    "Python",
    (".py",),
    (sys.executable,),
    rb"^Traceback \(most|^(Syntax|Indentation|Tab)Error\b|^.*: (can't open file|No module named)",
    "{tool} -S -I -c " + shlex.quote(SYNTAX_CHECK) + " {source}",
    "{tool} {absolute}",
    call_dump=PYTHON_DUMP,
)
JAVA = Language(
    "Java",
    (".java",),
    ("javac",),
    JVM_CRASH,
    "{tool} -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -cp {folder} -sourcepath {source_folder}"
    " -d {folder} {source}",
    "{tool_folder}/java " + JVM_OPTIONS + " -cp {folder} {main}",
    java_heap_options,
    JVM_DUMP,
    needs_plain_name=True,
)
RUST = Language(
    "Rust",
    (".rs",),
    ("rustc",),
    rb"^thread '.*panicked at",
    "{tool} -O --edition {standard} --crate-name program --cfg {macro}"
    " -o {folder}/program {source}",
    standards=("2021", "2024"),
)
GO = Language(
    "Go",
    (".go",),
    ("go",),
    rb"^panic: |^fatal error: ",
    "{tool} build -o {folder}/program {source}",
    needs_plain_name=True,
)
JAVASCRIPT = Language(
    "JavaScript",
    (".js", ".mjs", ".cjs"),
    ("node", "nodejs"),
    rb"^\w*Error\b.*\n +at |^Node\.js v\d",
    "{tool} --check {source}",
    "{tool} {absolute}",
)
KOTLIN = Language(
    "Kotlin",
    (".kt",),
    ("kotlinc",),
    JVM_CRASH,
    "{tool} -nowarn -include-runtime -d {folder}/program.jar {source}",
    "{java} " + JVM_OPTIONS + " -cp {folder}/program.jar {main}",
    java_heap_options,
    JVM_DUMP,
)
C_SHARP = Language(
    "C#",
    (".cs",),
    ("mcs",),
    rb"^Unhandled [Ee]xception",
    "{tool} -optimize+ -debug -unsafe -d:{macro} -r:System.Numerics"
    " -out:{folder}/program.exe {source}",
    "mono --debug {folder}/program.exe",
)
RUBY = Language(
    "Ruby",
    (".rb",),
    ("ruby",),
    rb"^(.*:\d+:in .*|ruby): .* \([A-Z][\w:]*\)$",
    "{tool} -c {source}",
    "{tool} {absolute}",
)
PASCAL = Language(
    "Pascal",
    (".pas",),
    ("fpc",),
    rb"^Runtime error \d+ at |^An unhandled exception occurred",
    "{tool} -O2 -gl -l- -v0ew -d{macro} -FE{folder} -o{folder}/program {source}",
)
LANGUAGES = (CPP, C, PYTHON, JAVA, KOTLIN, RUST, GO, JAVASCRIPT, C_SHARP, RUBY, PASCAL)
SUFFIXES = tuple(suffix for language in LANGUAGES for suffix in language.suffixes)
SHELL_CRASH = rb"^\S*sh: \d+: (cannot|Can't) open|^.*: [Ss]yntax error(:| near)"
CRASH = b"(?m)" + b"|".join([SHELL_CRASH, *(language.crash for language in LANGUAGES)])


def language_of(path: str) -> Language | None:
    suffix = os.path.splitext(path)[1]
    for spelling in (suffix, suffix.lower()):  # A .C is C++, but a .PY is a .py.
        for language in LANGUAGES:
            if spelling in language.suffixes:
                return language
    return None


def tools_for(language: Language, source: str) -> Words:
    """As `language.tools`, but a Python source may ask for PyPy on its #! line."""
    if language is PYTHON:
        asked = re.match(rb"#!.*\b(pypy[\d.]*)", strip_bom_and_crlf(read_file(source, 200)))
        if asked and asked[1] == b"pypy":  # That name may be Python 2's.
            return "pypy3", "pypy"
        if asked:
            return asked[1].decode(), "pypy3"
    return language.tools
