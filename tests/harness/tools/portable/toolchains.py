"""The rows of portable.py: real judges, and the wider set of toolchains for --strict."""

from __future__ import annotations

import sysconfig
from collections.abc import Sequence
from typing import NamedTuple

from harness.building.builder import SANITIZE

WARNINGS = "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror"
NARROW = f"-m32 -idirafter /usr/include/{sysconfig.get_config_var('MULTIARCH') or ''}"


class Toolchain(NamedTuple):
    name: str
    compilers: Sequence[str]  # Those that are installed are tried, until one builds the file.
    most_bytes: int | None = None
    limits_address_space: bool = False
    package: str = "g++"  # Debian's name for what provides it.
    runner: Sequence[str] = ()
    slow: bool = False  # Whether its programs need lifted limits.
    first_only: bool = True  # Whether only the first compiler that is installed counts.


def under(limit: str) -> tuple[str, ...]:
    return ("sh", "-c", f'ulimit {limit} && exec "$@"', "sh")


def gcc(standards: str, flags: str = "") -> list[str]:
    return [f"g++ -std={standard} {flags}" for standard in standards.split()]


CXX20 = "gnu++20 gnu++2a gnu++17"
JUDGES = (
    Toolchain("Kattis", gcc("gnu++23 gnu++2b " + CXX20, "-static"), 128 << 10, True),
    Toolchain("DMOJ", gcc(CXX20, "-DONLINE_JUDGE"), 65_536, True),
    Toolchain("CMS", gcc(CXX20, "-DEVAL -static"), 100_000),
    Toolchain("AtCoder", gcc(CXX20, "-DONLINE_JUDGE -DATCODER"), 512 << 10),
    # It runs on Windows, where a long has 32 bits. Here only a 32-bit build has such a long.
    Toolchain(
        "Codeforces",
        [
            *gcc("gnu++20", f"-DONLINE_JUDGE -static -msse2 -mfpmath=sse {NARROW}"),
            *gcc("gnu++20", "-DONLINE_JUDGE -static"),
            *gcc("gnu++17", "-DONLINE_JUDGE -static"),
        ],
        64_000,
        first_only=False,
    ),
    Toolchain("CSES", gcc("c++20 c++17 c++11"), 128_000, first_only=False),
    Toolchain("SPOJ", gcc(CXX20), 50_000),
)


def strict(compiler: str, standards: str, flags: str = "") -> list[str]:
    return [f"{compiler} -std=c++{year} {flags} {WARNINGS}" for year in standards.split()]


NEWEST = "26 2c 23 2b 20 2a 17"
CHECKED = " ".join([*SANITIZE, "-O1", "-D_GLIBCXX_DEBUG"])
STRICT = (
    Toolchain("GCC, C++11", strict("g++", "11")),
    Toolchain("GCC, newest", strict("g++", NEWEST)),
    Toolchain("Clang, C++11", strict("clang++", "11"), package="clang"),
    Toolchain("Clang, newest", strict("clang++", NEWEST), package="clang"),
    Toolchain(
        "libc++", strict("clang++", "17", "-stdlib=libc++"), package="libc++-dev libc++abi-dev"
    ),
    Toolchain("32-bit", strict("g++", "14", NARROW), package="g++-multilib"),
    Toolchain("unsigned char", strict("g++", "20", "-funsigned-char")),
    Toolchain("1 MB stack", strict("g++", "11"), runner=under("-s 1024")),
    Toolchain("sanitizers", strict("clang++", "17", CHECKED), package="libclang-rt-dev", slow=True),
)
