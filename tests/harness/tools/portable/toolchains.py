"""The rows of the table: real judges, and the wider set of toolchains for --strict."""

from __future__ import annotations

import sysconfig
from collections.abc import Sequence
from typing import NamedTuple

from harness.building.builder import SANITIZE

WARNINGS = "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror"
FLAGS_32_BIT = f"-m32 -idirafter /usr/include/{sysconfig.get_config_var('MULTIARCH') or ''}"


class Toolchain(NamedTuple):
    name: str
    command: str  # A compiler and its flags.
    standards: str = ""  # Values for -std. The first that the compiler has is used.
    offers_a_choice: bool = False  # Then the first under which the file builds is used.
    package: str = "g++"  # Debian's name for what provides it.
    runner: Sequence[str] = ()
    slow: bool = False  # Whether its programs need the higher limits of a sanitized build.

    # For a real judge, which gets the one file and nothing else:
    max_bytes: int | None = None
    has_limit_per_problem: bool = False  # Whether max_bytes is only the usual limit.
    limits_address_space: bool = False
    libraries: Sequence[str] = ()  # The folders of headers that it has beside the compiler's.
    is_windows: bool = False

    @property
    def is_judge(self) -> bool:
        return self.max_bytes is not None


def with_ulimit(limit: str) -> tuple[str, ...]:
    return ("sh", "-c", f'ulimit {limit} && exec "$@"', "sh")


GNU_20 = "gnu++20 gnu++2a gnu++17"
GNU_23 = "gnu++23 gnu++2b " + GNU_20
JUDGES = (
    Toolchain(
        "Kattis",
        "g++ -static",
        GNU_23,
        max_bytes=128 << 10,
        limits_address_space=True,
    ),
    Toolchain(
        "DMOJ",
        "g++ -DONLINE_JUDGE -march=native",
        "c++20 c++23 c++17 c++14 c++11",
        offers_a_choice=True,
        max_bytes=65_536,
        limits_address_space=True,
    ),
    Toolchain("CMS", "g++ -DEVAL -static", GNU_20, max_bytes=100_000),
    Toolchain(
        "AtCoder",
        "g++ -DONLINE_JUDGE -DATCODER -march=native -fconstexpr-depth=1024"
        " -fconstexpr-loop-limit=524288 -fconstexpr-ops-limit=2097152 -ftrivial-auto-var-init=zero",
        GNU_23,
        max_bytes=512 << 10,
        libraries=("atcoder", "boost"),
    ),
    Toolchain(
        "Codeforces",
        "g++ -DONLINE_JUDGE -static",
        "c++20 c++23 c++17",
        offers_a_choice=True,
        max_bytes=64_000,
        is_windows=True,
    ),
    Toolchain("CSES", "g++", "c++20 c++17 c++11", offers_a_choice=True, max_bytes=128_000),
    Toolchain("SPOJ", "g++", GNU_20, max_bytes=50_000, has_limit_per_problem=True),
)

GCC, CLANG = f"g++ {WARNINGS}", f"clang++ {WARNINGS}"
NEWEST = "c++26 c++2c c++23 c++2b c++20 c++2a c++17"
CHECKED = " ".join([*SANITIZE, "-O1", "-D_GLIBCXX_DEBUG"])
STRICT = (
    Toolchain("GCC, C++11", GCC, "c++11"),
    Toolchain("GCC, newest", GCC, NEWEST),
    Toolchain("Clang, C++11", CLANG, "c++11", package="clang"),
    Toolchain("Clang, newest", CLANG, NEWEST, package="clang"),
    Toolchain("libc++", f"{CLANG} -stdlib=libc++", "c++17", package="libc++-dev libc++abi-dev"),
    Toolchain("32-bit", f"{GCC} {FLAGS_32_BIT}", "c++14", package="g++-multilib"),
    Toolchain("unsigned char", f"{GCC} -funsigned-char", "c++20"),
    Toolchain("1 MB stack", GCC, "c++11", runner=with_ulimit("-s 1024")),
    Toolchain("sanitizers", f"{CLANG} {CHECKED}", "c++17", package="libclang-rt-dev", slow=True),
)
