"""Which headers every judge has, and where the compiler looks for the others."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence

from harness.files import as_argument, read_file, stamp

BITS = "bits/stdc++.h"
STANDARD = """
    algorithm any array atomic barrier bit bitset cassert cctype cerrno cfenv cfloat charconv chrono
    cinttypes climits clocale cmath codecvt compare complex concepts condition_variable coroutine
    csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cuchar cwchar cwctype deque
    exception execution expected filesystem flat_map flat_set format forward_list fstream functional
    future generator initializer_list iomanip ios iosfwd iostream istream iterator latch limits list
    locale map mdspan memory memory_resource mutex new numbers numeric optional ostream print queue
    random ranges ratio regex scoped_allocator semaphore set shared_mutex source_location span
    spanstream sstream stack stacktrace stdexcept stdfloat stop_token streambuf string string_view
    syncstream system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set
    utility valarray variant vector version assert.h ctype.h errno.h fenv.h float.h inttypes.h
    limits.h locale.h math.h setjmp.h signal.h stdarg.h stddef.h stdint.h stdio.h stdlib.h string.h
    time.h wchar.h wctype.h
"""
# What else comes with GCC and the C library, by name and by folder.
WITH_GCC = """
    ccomplex ciso646 cstdalign cstdbool ctgmath strstream hash_map hash_set alloca.h byteswap.h
    complex.h cpuid.h cxxabi.h dirent.h dlfcn.h endian.h err.h error.h execinfo.h fcntl.h features.h
    getopt.h glob.h iconv.h iso646.h libgen.h malloc.h memory.h mm_malloc.h obstack.h omp.h poll.h
    printf.h pthread.h pwd.h quadmath.h regex.h sched.h search.h semaphore.h spawn.h stdalign.h
    stdatomic.h stdbit.h stdbool.h stdckdint.h stdio_ext.h stdnoreturn.h strings.h syscall.h
    termios.h tgmath.h threads.h uchar.h ucontext.h unistd.h utime.h values.h wait.h arm_neon.h
"""
FOLDERS_WITH_GCC = (
    "arpa asm backward bits debug experimental ext linux netinet parallel sys tr1 tr2"
)
# Many templates use these two. The macros avoid a clash with the library's own names.
GCC_FUNCTIONS = """#ifndef __gcd
namespace std {
template <class T> constexpr T judge_gcd(T a, T b) { return b == 0 ? a : judge_gcd<T>(b, a % b); }
template <class T> constexpr T judge_lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd judge_gcd
#define __lg judge_lg
#endif
"""


def replacement_for_bits() -> bytes:
    """The text of a <bits/stdc++.h> for a library that has none, such as libc++."""
    names = [name for name in STANDARD.split() if not name.endswith(".h")]
    includes = [f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in names]
    return "".join([*includes, GCC_FUNCTIONS]).encode()


def comes_with_compiler(name: str) -> bool:
    folder, slash, _ = name.partition("/")
    if slash:
        return folder in FOLDERS_WITH_GCC.split()
    return name in STANDARD.split() or name in WITH_GCC.split() or name.endswith("intrin.h")


def path_for_compiler(source: str, code: bytes) -> str:
    """`#include __FILE__` finds no source that was given as folder/name. It finds a full path."""
    if os.path.dirname(source) and re.search(rb"#\s*include\s+__FILE__", code):
        return os.path.abspath(source)
    return as_argument(source)


def possible_headers(files: Iterable[str], folders: Sequence[str]) -> set[str]:
    """Each path at which the compiler may look for a header of these files."""
    places: set[str] = set()
    unread = list(files)
    read = set()
    while unread:
        file = unread.pop()
        if not stamp(file) or os.path.realpath(file) in read:
            continue
        read.add(os.path.realpath(file))
        for opener, name in re.findall(rb'include\s*\(?\s*([<"])([^>"\n]+)', read_file(file)):
            beside = [os.path.dirname(file)] if opener == b'"' else []
            found = [os.path.join(folder, os.fsdecode(name)) for folder in [*beside, *folders]]
            places.update(found)
            unread += found
    return places


def listing_flags(path: str) -> list[str]:
    """They make a compiler write the files that it reads, for listed_headers()."""
    return ["-MD", "-MT", "it", "-MF", path]


def listed_headers(path: str) -> list[str]:
    """The files in a make rule that a compiler wrote for -MD."""
    rule = os.fsdecode(read_file(path)).replace("\\\n", " ")
    words = re.findall(r"(?:\\[ #]|\S)+", rule.partition(": ")[2])
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]
