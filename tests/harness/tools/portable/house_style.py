"""What the text of the kit's own solutions keeps to, so that any judge will take it."""

from __future__ import annotations

import re

MAX_BYTES = 50_000
HEADERS = """
    algorithm any array atomic barrier bit bitset cassert cctype cerrno cfenv cfloat charconv chrono
    cinttypes climits clocale cmath codecvt compare complex concepts condition_variable coroutine
    csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cuchar cwchar cwctype deque
    exception execution expected filesystem flat_map flat_set format forward_list fstream functional
    future generator initializer_list iomanip ios iosfwd iostream istream iterator latch limits list
    locale map mdspan memory memory_resource mutex new numbers numeric optional ostream print queue
    random ranges ratio regex scoped_allocator semaphore set shared_mutex source_location span
    spanstream sstream stack stacktrace stdexcept stdfloat stop_token streambuf string string_view
    syncstream system_error tuple type_traits typeindex typeinfo unordered_map unordered_set utility
    valarray variant vector version assert.h ctype.h errno.h fenv.h float.h inttypes.h limits.h
    locale.h math.h setjmp.h signal.h stdarg.h stddef.h stdint.h stdio.h stdlib.h string.h time.h
    wchar.h wctype.h
"""  # All of the standard's, but for <thread>.
EXTENSION = re.compile(r"#\s*pragma|\b(_Pragma|__u?int128\w*|__builtin\w+|asm|\w+_unlocked)\b")
COMMENT_OR_LITERAL = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'""")


def submitted_size(source: bytes) -> int:
    """A browser submits pasted text with \\r\\n line ends."""
    return len(source) + source.count(b"\n") - source.count(b"\r\n")


def text_faults(source: bytes) -> list[str]:
    size = submitted_size(source)
    faults = [f"{size} bytes with \\r\\n: keep it under {MAX_BYTES}"] * (size >= MAX_BYTES)
    text = source.decode("latin-1")
    code = COMMENT_OR_LITERAL.sub(lambda match: "\n" * match[0].count("\n"), text)
    for number, (line, bare) in enumerate(zip(text.split("\n"), code.split("\n")), 1):
        if not line.isascii():
            faults.append(f"line {number}: a byte outside ASCII")
        include = re.match(r"\s*#\s*include\s*(?:<(.*?)>)?", bare)
        if include and include[1] not in HEADERS.split():
            faults.append(f"line {number}: not a header that every judge allows: {line.strip()}")
        if extension := EXTENSION.search(bare):
            faults.append(f"line {number}: {extension[0]} is not standard C++")
    return faults
