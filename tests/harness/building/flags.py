"""Classifying the flags of a C or C++ compiler. An unknown flag may read any file."""

from __future__ import annotations

from collections.abc import Sequence

FOLDER_FLAGS = ("-I", "-isystem", "-iquote", "-idirafter")
MACRO_FLAGS = ("-D", "-U")
LINKER_FLAGS = ("-l", "-L", "-Wl,", "-static")
FEATURES_WITH_FILES = ("-fprofile", "-fauto-profile", "-fbranch-prob", "-fplugin", "-fmodule")

# Variables of the environment that list folders of headers, and those that may do anything.
FOLDER_VARIABLES = ("CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH")
OPAQUE_VARIABLES = ("COMPILER_PATH", "GCC_EXEC_PREFIX", "CCC_OVERRIDE_OPTIONS")


def joined(words: Sequence[str]) -> list[str]:
    """The flags with `-I dir` as `-Idir`, and the like, so that each can be judged alone."""
    flags: list[str] = []
    for word in words:
        if flags and flags[-1] in (*FOLDER_FLAGS, *MACRO_FLAGS):
            flags[-1] += word
        else:
            flags.append(word)
    return flags


def folder_of(flag: str) -> str | None:
    """The folder of headers that a flag adds, if it does."""
    for prefix in FOLDER_FLAGS:
        if flag.startswith(prefix):
            return flag.removeprefix(prefix)
    return None


def is_plain_flag(flag: str) -> bool:
    """Whether the flag is known to make the compiler read no extra file."""
    if flag.startswith("-W"):
        return not flag.startswith(("-Wa,", "-Wl,", "-Wp,"))
    if flag.startswith("-f"):
        name, _, value = flag.partition("=")
        is_sanitizer = name.endswith(("sanitize", "sanitize-recover"))
        has_plain_value = not value or value.isdigit() or is_sanitizer
        return has_plain_value and not flag.startswith(FEATURES_WITH_FILES)
    if flag in ("-w", "-s", "-pipe", "-pthread", "-lm"):
        return True
    return flag.startswith((*MACRO_FLAGS, "-O", "-g", "-m", "-std", "-static", "-pedantic"))
