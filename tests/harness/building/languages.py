"""The languages."""

from __future__ import annotations

import os
import shlex
import sys
from typing import Callable, NamedTuple

from harness.building.java import java_sizing
from harness.rules import Words


class Language(NamedTuple):
    """How to build and run a source. In a template, {tool} is the compiler or interpreter."""

    name: str
    suffixes: Words
    tools: Words  # The first that is installed is used.
    build: str = ""  # Empty for C and C++, which NativeBuild builds.
    run: str = "{folder}/program"
    sizing: Callable[[float], list[str]] | None = None  # Its options for a memory limit.
    variables: Words = ("", "")  # The environment's names for the compiler and for more flags.
    standards: Words = ()  # The first that the compiler has is used.
    libraries: Words = ()


SYNTAX_CHECK = (
    "import sys; sys.tracebacklimit = 0; p = sys.argv[1]; compile(open(p, 'rb').read(), p, 'exec')"
)
LANGUAGES = (
    Language(
        "C++",
        (".cpp", ".cc", ".cxx", ".c++", ".C"),
        ("g++", "c++"),
        variables=("CXX", "CXXFLAGS"),
        standards=("gnu++20", "gnu++2a", "gnu++17", "gnu++14", "gnu++11"),
    ),
    Language(
        "C",
        (".c",),
        ("gcc", "cc"),
        variables=("CC", "CFLAGS"),
        standards=("gnu17", "gnu11"),
        libraries=("-lm",),
    ),
    Language(
        "Python",
        (".py",),
        (sys.executable,),
        "{tool} -S -I -c " + shlex.quote(SYNTAX_CHECK) + " {source}",
        "{tool} {absolute}",
    ),
    Language(
        "Java",
        (".java",),
        ("javac",),
        "{tool} -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -sourcepath {home} -d {folder} {source}",
        "{home_of_tool}/java -XX:+UseSerialGC -XX:-UsePerfData -D{macro}=true -cp {folder} {main}",
        java_sizing,
    ),
    Language(
        "Rust",
        (".rs",),
        ("rustc",),
        "{tool} -O --edition 2021 --crate-name program --cfg {macro} -o {folder}/program {source}",
    ),
    Language("Go", (".go",), ("go",), "{tool} build -o {folder}/program {source}"),
    Language(
        "JavaScript",
        (".js", ".mjs", ".cjs"),
        ("node", "nodejs"),
        "{tool} --check {source}",
        "{tool} {absolute}",
        lambda memory: [f"--stack-size={min(max(1, int(memory)), 1024)}000"],
    ),
)
SANITIZE = ("-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")


def language_of(path: str) -> Language | None:
    suffix = os.path.splitext(path)[1]
    fitting = (it for s in (suffix, suffix.lower()) for it in LANGUAGES if s in it.suffixes)
    return next(fitting, None)
