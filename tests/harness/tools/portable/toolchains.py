"""The rows of the table: how each real judge builds a file."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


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


def submitted_size(source: bytes) -> int:
    """A browser submits pasted text with \\r\\n line ends."""
    return len(source) + source.count(b"\n") - source.count(b"\r\n")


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
