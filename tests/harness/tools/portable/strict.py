"""--strict: the rules for the kit's own solutions, and the toolchains that must take them."""

from __future__ import annotations

import re
import sysconfig

from harness.building.builder import SANITIZE
from harness.building.c_text import COMMENT_OR_LITERAL
from harness.building.headers import STANDARD
from harness.tools.portable.toolchains import Toolchain, submitted_size, with_ulimit

MAX_BYTES = 64_000
HEADERS = frozenset(STANDARD.split()) - {"thread"}
EXTENSION = re.compile(r"#\s*pragma|\b(_Pragma|__u?int128\w*|__builtin\w+|asm|\w+_unlocked)\b")

WARNINGS = "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror"
FLAGS_32_BIT = f"-m32 -idirafter /usr/include/{sysconfig.get_config_var('MULTIARCH') or ''}"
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


def text_faults(source: bytes) -> list[str]:
    size = submitted_size(source)
    faults = []
    if size >= MAX_BYTES:
        faults.append(f"{size} bytes with \\r\\n: keep it under {MAX_BYTES}")
    text = source.decode("latin-1")
    only_line_ends = re.sub(COMMENT_OR_LITERAL, lambda match: b"\n" * match[0].count(b"\n"), source)
    code = only_line_ends.decode("latin-1")
    for number, (line, bare) in enumerate(zip(text.split("\n"), code.split("\n")), 1):
        if not line.isascii():
            faults.append(f"line {number}: a byte outside ASCII")
        include = re.match(r"\s*#\s*include\s*(?:<(.*?)>)?", bare)
        if include and include[1] not in HEADERS:
            faults.append(f"line {number}: not a header that every judge allows: {line.strip()}")
        extension = EXTENSION.search(bare)
        if extension:
            faults.append(f"line {number}: {extension[0]} is not standard C++")
    return faults
