"""Would a judge take this file? Check its text, then build and judge it under each toolchain."""

from __future__ import annotations

import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
import judge

MAX_BYTES = 40_000
WARNINGS = "-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror"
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
PROBE = (
    "#include <cerrno>\n#include <string>\nint main() { return std::stoi(std::string(1, 48)); }\n"
)
SMALL_STACK = ("sh", "-c", 'ulimit -s 1024 && exec "$@"', "sh")


class Toolchain(NamedTuple):
    name: str
    compiler: str
    package: str  # Debian's name for what provides it.
    runner: Sequence[str] = ()
    slow: bool = False  # Whether its programs need lifted limits.


class Outcome(NamedTuple):
    word: str  # ok, FAIL or skipped.
    details: Sequence[str] = ()


def text_faults(source: bytes) -> list[str]:
    faults = [f"{len(source)} bytes: keep it under {MAX_BYTES}"] * (len(source) >= MAX_BYTES)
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


def output_of(*command: str) -> str | None:
    """What a command prints, or None if it is missing or fails."""
    if not shutil.which(command[0]):
        return None
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    return None if done.returncode else done.stdout.decode().strip()


def newest_standard(compiler: str) -> str:
    for year in ("26", "2c", "23", "2b", "20", "2a", "17"):
        if output_of(compiler, f"-std=c++{year}", "-E", "-x", "c++", "-") is not None:
            return year
    return "14"


def toolchains() -> list[Toolchain]:
    gcc, clang = newest_standard("g++"), newest_standard("clang++")
    multiarch = f"-idirafter /usr/include/{output_of('g++', '-print-multiarch') or ''}"
    checked = f"{shlex.join(judge.SANITIZE)} -O1 -D_GLIBCXX_DEBUG"
    libcxx = "libc++-dev libc++abi-dev"
    return [
        Toolchain("GCC, C++11", "g++ -std=c++11", "g++"),
        Toolchain(f"GCC, C++{gcc}", f"g++ -std=c++{gcc}", "g++"),
        Toolchain("Clang, C++11", "clang++ -std=c++11", "clang"),
        Toolchain(f"Clang, C++{clang}", f"clang++ -std=c++{clang}", "clang"),
        Toolchain("libc++", "clang++ -std=c++17 -stdlib=libc++", libcxx),
        Toolchain("32-bit", f"g++ -std=c++14 -m32 {multiarch}", "g++-multilib"),
        Toolchain("unsigned char", "g++ -std=c++20 -funsigned-char", "g++"),
        Toolchain("static", "g++ -std=c++17 -static", "libc6-dev"),
        Toolchain("1 MB stack", "g++ -std=c++11", "g++", SMALL_STACK),
        Toolchain("sanitizers", f"clang++ -std=c++17 {checked}", "libclang-rt-dev", slow=True),
    ]


def compiler_of(toolchain: Toolchain) -> list[str]:
    program, *flags = shlex.split(toolchain.compiler)
    return [program, "-O2", *flags, *WARNINGS.split()]


def is_installed(toolchain: Toolchain) -> bool:
    """Whether it can build and run a trivial program."""
    with judge.scratch_file() as stem:
        Path(stem + ".cpp").write_text(PROBE)
        built = output_of(*compiler_of(toolchain), stem + ".cpp", "-o", stem + ".exe") is not None
        return built and output_of(*toolchain.runner, stem + ".exe") is not None


def attempt(problem: judge.Problem, toolchain: Toolchain) -> Outcome:
    built = judge.build(str(problem.program), compiler_of(toolchain), judge.cache_folder(True))
    if not built.command:
        return Outcome("FAIL", built.details)
    for case in judge.problem_cases(problem):
        with judge.scratch_file() as output:
            case = case._replace(rules=judge.lifted(case.rules)) if toolchain.slow else case
            result = judge.judge_case([*toolchain.runner, *built.command], case, output)
        if result.verdict != "AC":
            return Outcome("FAIL", [f"{result.verdict} on {case.name}", *result.details])
    return Outcome("ok")


def text_outcome(problem: judge.Problem) -> Outcome:
    faults = text_faults(judge.read_start(str(problem.program)))
    return Outcome("FAIL" if faults else "ok", faults[:10])


def toolchain_row(problems: Sequence[judge.Problem], toolchain: Toolchain) -> list[Outcome]:
    if not is_installed(toolchain):
        return [Outcome("skipped")] * len(problems)
    return [attempt(problem, toolchain) for problem in problems]


def main() -> int:
    parser = judge.Parser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="files of solutions/ (default: all)")
    add("--no-skip", action="store_true", help="fail if a toolchain is not installed")
    add("--compiler", metavar="COMMAND", help="try this compiler in place of the usual ones")
    add("--runner", metavar="COMMAND", default="", help="an emulator for its programs")
    options = parser.parse_intermixed_args()
    problems = judge.kit_problems(options.names)
    if options.compiler:
        chosen = [Toolchain("given", options.compiler, "it", shlex.split(options.runner), True)]
    else:
        chosen = toolchains()
    names = [judge.printable(problem.name).ljust(7) for problem in problems]
    words: list[str] = []
    notes: list[str] = []
    explained: set[str] = set()

    def print_row(title: str, row: Sequence[Outcome], package: str = "") -> None:
        cells = [outcome.word.ljust(len(name)) for name, outcome in zip(names, row)]
        advice = f"(install {package})" if row[0].word == "skipped" else ""
        judge.progress()
        print("  ".join([title.ljust(14), *cells, advice]).rstrip(), flush=True)
        judge.progress("building and judging")
        words.extend(outcome.word for outcome in row)
        for name, (_, details) in zip(names, row):
            if details:  # One mistake often fails every build, so later reports are cut short.
                shown = details[:3] if name in explained else details
                notes.append(f"\n{name.rstrip()}, {title}:")
                notes.extend("    " + judge.printable(line) for line in shown)
                if title != "text":
                    explained.add(name)

    print("  ".join([" " * 14, *names]).rstrip())
    print_row("text", [text_outcome(problem) for problem in problems])
    rows = judge.in_parallel(lambda it: toolchain_row(problems, it), chosen, judge.core_count())
    for toolchain, row in zip(chosen, rows):
        print_row(toolchain.name, row, toolchain.package)
    rows.close()
    judge.progress()
    passed, failed, skipped = (words.count(word) for word in ("ok", "FAIL", "skipped"))
    print(*notes, f"{passed} passed, {failed} failed, {skipped} skipped", sep="\n")
    nothing_built = skipped == len(chosen) * len(problems)
    return 1 if failed or nothing_built or (skipped and options.no_skip) else 0


if __name__ == "__main__":
    judge.run_main(main)
