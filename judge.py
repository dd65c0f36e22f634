#!/usr/bin/env python3
"""A local judge: build a program, run it on a folder of cases, and compare its output.

A case is CASE.in with CASE.ans or CASE.out. CASE.args may hold the program's arguments, and
CASE.err the text of an expected refusal (exit status 2). A judge.options file sets limits and
the comparison for its folder. The exit status is 0 if every case passed, 1 if any failed or
there were none, and 2 for a wrong call.
"""

from __future__ import annotations

import argparse
import contextlib
import fnmatch
import hashlib
import io
import itertools
import math
import os
import re
import resource
import select
import shlex
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Any, Callable, NamedTuple, NoReturn, TypeVar

T = TypeVar("T")
U = TypeVar("U")
Environment = dict[bytes, bytes]

MB = 1 << 20
CHUNK = 1 << 17  # Files are streamed in pieces of this size, so that the judge stays small.
TICK = 0.02  # Seconds between looks at a running program.
ERROR_TAIL = 8192  # Bytes kept of standard error.
SANITIZE = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


class UsageError(Exception):
    """A wrong call. The message says what to fix."""


class Rules(NamedTuple):
    """The limits of a run, and how its output is compared."""

    time_limit: float = 2
    memory_limit: float = 256
    output_limit: float = 64
    tokens: bool = False
    tolerance: float | None = None
    checker: Sequence[str] = ()


TOOL_RULES = Rules(time_limit=10, memory_limit=2048)  # For checkers, oracles and generators.
BUILD_RULES = Rules(time_limit=120, memory_limit=4096)


class Case(NamedTuple):
    name: str
    rules: Rules
    input: str = os.devnull
    expected: str = os.devnull
    args: Sequence[str] = ()
    refusal: bytes | None = None  # What standard error must hold, with exit status 2.
    fault: str = ""  # Why the case cannot be judged.


class Problem(NamedTuple):
    name: str
    program: str | list[str]  # A C++ source, or a command.
    folder: str
    trusted: bool  # Whether its judge.options may name a command.


class Result(NamedTuple):
    verdict: str
    details: Sequence[str] = ()
    seconds: float | None = None
    memory_mb: float | None = None  # None when it is no more than the judge's own.
    stalled: bool = False  # Stopped by the clock on the wall, not by its CPU time.


# ---- Showing text --------------------------------------------------------------------------------


def printable(text: str | bytes) -> str:
    """The text with control characters, invisible ones and broken UTF-8 escaped."""

    def escape(character: str) -> str:
        if "\udc80" <= character <= "\udcff":
            return f"\\x{ord(character) - 0xDC00:02x}"
        return character.encode("unicode_escape").decode()

    if isinstance(text, bytes):
        text = text.decode(errors="surrogateescape")
    return "".join(c if c.isprintable() else escape(c) for c in text)


def quoted_lines(title: str, text: bytes, most: int = 12, *, tail: bool = False) -> list[str]:
    """A titled block of a report, cut to a few short lines. Empty if there is no text."""
    lines = text.removesuffix(b"\n").split(b"\n") if text else []
    if len(lines) > most:
        lines = [b"...", *lines[-most:]] if tail else [*lines[:most], b"..."]
    shown = ["  " + printable(line[:200]) + "..." * (len(line) > 200) for line in lines]
    return [f"{title}:", *shown] if shown else []


def shell_line(words: Iterable[str]) -> str:
    """A command to paste into a shell. A word that cannot be shown is spelled as $'\\xNN'."""

    def quote(word: str) -> str:
        if word.isprintable():
            return shlex.quote(word)
        return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(word)) + "'"

    return " ".join(map(quote, words))


def progress(text: str = "") -> None:
    """Replace the progress line, which only a terminal has. With no text, remove it."""
    if sys.stdout.isatty():
        width = (shutil.get_terminal_size().columns or 80) - 1  # Some terminals report no size.
        print("\r\x1b[K" + printable(text)[:width], end="", flush=True)


def paint(text: str, good: bool) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return text
    return f"\x1b[{32 if good else 31}m{text}\x1b[0m"


def read_start(path: str, size: int = -1) -> bytes:
    with open(path, "rb") as file:
        return file.read(size)


# ---- Finding cases -------------------------------------------------------------------------------

CASE_SUFFIXES = (".in", ".ans", ".out", ".args", ".err")
NO_CASES = "(no cases)"


def natural(name: str) -> list[Any]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", name)
    return [int(part) if i % 2 else part for i, part in enumerate(parts)]


def read_words(path: str, *, comments: bool = False) -> list[str]:
    with open(path, encoding="utf-8-sig") as file:
        return shlex.split(file.read(), comments=comments)


def make_case(name: str, files: dict[str, str], rules: Rules) -> Case:
    """The case that these files, keyed by suffix, describe."""
    if ".in" not in files:
        return Case(name, rules, fault=f"{min(files.values())} has no {name}.in: add it")
    if not files.keys() & {".ans", ".out", ".err"}:
        return Case(name, rules, fault=f"no expected output: add {name}.out or {name}.ans")
    for path in files.values():
        if not os.path.isfile(path):
            return Case(name, rules, fault=f"{path} is not a plain file")
    try:
        args = read_words(files[".args"]) if ".args" in files else []
        refusal = read_start(files[".err"]) if ".err" in files else None
    except (OSError, ValueError) as error:
        return Case(name, rules, fault=f"cannot read {name}.args or {name}.err: {error}")
    if refusal is not None:
        refusal = refusal.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").strip()
    expected = files.get(".ans", files.get(".out", os.devnull))
    return Case(name, rules, files[".in"], expected, args, refusal)


def folder_rules(folder: str, inherited: Rules, trusted: bool) -> Rules:
    """The inherited rules, as the folder's judge.options changes them."""
    path = os.path.join(folder, "judge.options")
    if not os.path.lexists(path):
        return inherited
    try:
        parser = Parser(add_help=False, allow_abbrev=False)
        add_rule_options(parser)
        options = parser.parse_args(read_words(path, comments=True))
    except (UsageError, ValueError) as error:
        raise UsageError(f"{path}: {error}") from None
    if options.checker:
        if not trusted:
            raise UsageError(f"{path}: a --cases folder may not name a command; pass --checker")
        beside = [(word, os.path.join(folder, word)) for word in options.checker]
        options.checker = [file if os.path.isfile(file) else word for word, file in beside]
    return overridden(inherited, options)


def find_cases(
    folder: str, rules: Rules, trusted: bool, prefix: str = "", above: Sequence[str] = ()
) -> list[Case]:
    """Every case in the folder and below it, in natural order. Hidden names are passed over."""
    here = os.path.realpath(folder)
    if here in above:  # A link back up the tree.
        return []
    rules = folder_rules(folder, rules, trusted)
    cases = []
    groups: dict[str, dict[str, str]] = {}
    with os.scandir(folder) as entries:
        visible = [entry for entry in entries if not entry.name.startswith(".")]
    for entry in visible:
        stem, suffix = os.path.splitext(prefix + entry.name)
        if entry.is_dir():
            cases += find_cases(entry.path, rules, trusted, stem + suffix + "/", [*above, here])
        elif suffix.lower() in CASE_SUFFIXES:
            files = groups.setdefault(stem, {})
            if files.setdefault(suffix.lower(), entry.path) != entry.path:
                cases.append(Case(stem, rules, fault=f"two {suffix.lower()} files: keep one"))
    for name, files in groups.items():
        compiled = name == prefix + "a" and list(files) == [".out"]  # The compiler's own a.out.
        if not (compiled and os.access(files[".out"], os.X_OK)):
            cases.append(make_case(name, files, rules))
    return sorted(cases, key=lambda case: (natural(case.name), case.name))


def problem_cases(problem: Problem) -> list[Case]:
    """A problem's cases. With none, it gets one broken case, so that it cannot pass."""
    exists = os.path.isdir(problem.folder)
    found = find_cases(problem.folder, Rules(), problem.trusted) if exists else []
    fault = f"add CASE.in and CASE.out to {problem.folder}"
    return found or [Case(NO_CASES, Rules(), fault=fault)]


def kit_root() -> str:
    """The folder that holds solutions/ and tests/: this file's own, or else the current one."""
    here = os.path.dirname(os.path.realpath(__file__))
    return os.path.relpath(here) if os.path.isdir(os.path.join(here, "solutions")) else "."


def kit_problems(names: Sequence[str]) -> list[Problem]:
    """The named problems of the kit, or all of them. A source or a case folder makes one."""

    def path(*parts: str) -> str:
        return os.path.normpath(os.path.join(kit_root(), *parts))

    def listing(folder: str) -> list[str]:
        found = os.listdir(path(folder)) if os.path.isdir(path(folder)) else []
        return [name for name in found if not name.startswith(".")]

    known = {name.removesuffix(".cpp") for name in listing("solutions") if name.endswith(".cpp")}
    known |= {name for name in listing("tests") if os.path.isdir(path("tests", name, "cases"))}
    if not known:
        raise UsageError("no solutions/NAME.cpp here; use --cases DIR FILE.cpp")
    for name in names:
        if name not in known:
            choices = ", ".join(sorted(known))
            raise UsageError(f"no problem named {name}; choose from {choices}, or use --cases DIR")
    return [
        Problem(name, path("solutions", name + ".cpp"), path("tests", name, "cases"), True)
        for name in dict.fromkeys(names or sorted(known))
    ]


# ---- Running one program -------------------------------------------------------------------------


class Stopped(BaseException):
    """The work is no longer wanted."""


class Run(NamedTuple):
    status: int  # The exit status, or minus the signal.
    seconds: float
    memory_mb: float | None
    errors: bytes  # The end of standard error.
    found: bool  # Whether standard error held the text that was looked for.
    breach: str  # The limit that it passed, if any: TLE, MLE, OLE or "stalled".


stopping = threading.Event()
spawning = threading.Lock()
environment = dict(os.environb)  # A plain dict, which is much quicker to hand to a child.
environment.setdefault(b"ASAN_OPTIONS", b"detect_leaks=0:print_legend=0")


def check_stopping() -> None:
    if stopping.is_set():
        raise Stopped


def peak_mb(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (MB if sys.platform == "darwin" else 1024)


def inherited_mb() -> int:
    """What a child's peak memory starts from: the judge's own peak, rounded up with some slack."""
    if sys.platform != "linux":
        return math.ceil(peak_mb(resource.getrusage(resource.RUSAGE_SELF)) + 1)
    # On Linux, getrusage would also count what the judge inherited from its own parent.
    kilobytes = read_start("/proc/self/status").partition(b"VmHWM:")[2].split()[0]
    return math.ceil(int(kilobytes) / 1024 + 1)


known_floor = 0  # The last inherited_mb(), which only grows.


def own_memory(peak: float) -> float | None:
    """A child's peak, unless the judge's own could account for it."""
    global known_floor
    if peak > known_floor:
        known_floor = inherited_mb()
    return peak if peak > known_floor else None


def group_usage(group: int) -> tuple[float, float]:
    """The CPU seconds and resident megabytes of a process group at this moment."""
    if sys.platform != "linux":
        return group_usage_from_ps(group)
    ticks = pages = 0
    for name in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError, IndexError):  # It may end while we look.
            if os.getpgid(int(name)) == group:
                fields = read_start(f"/proc/{name}/stat").rpartition(b")")[2].split()
                ticks += sum(map(int, fields[11:15]))
                pages += int(fields[21])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * resource.getpagesize() / MB


def group_usage_from_ps(group: int) -> tuple[float, float]:
    seconds = megabytes = 0.0
    with os.popen("ps -A -o pgid= -o rss= -o time=") as table:
        for pgid, kilobytes, clock in map(str.split, table):
            if int(pgid) == group:
                seconds += sum(float(n) * 60**i for i, n in enumerate(clock.split(":")[::-1]))
                megabytes += int(kilobytes) / 1024
    return seconds, megabytes


def spawn(command: Sequence[str], streams: Sequence[int], rules: Rules, env: Environment) -> int:
    """Start a process group. It inherits its limits, since setting them after a fork is slow."""
    with spawning:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        stack = int(rules.memory_limit * MB) & -resource.getpagesize()
        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        if most != resource.RLIM_INFINITY:
            stack = min(stack, most)
        with contextlib.suppress(ValueError):  # macOS may allow no change at all.
            resource.setrlimit(resource.RLIMIT_STACK, (max(stack, MB), most))
        return os.posix_spawnp(
            command[0],
            list(command),
            env,
            file_actions=[(os.POSIX_SPAWN_DUP2, fd, i) for i, fd in enumerate(streams)],
            setpgroup=0,
            setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),
        )


class ErrorStream:
    """Drains standard error. It keeps only the end, and watches for one text on the way."""

    def __init__(self, pipe: int, wanted: bytes) -> None:
        self.pipe, self.wanted = pipe, wanted
        self.tail, self.found, self.open = b"", not wanted, True
        self.poller = select.poll()
        self.poller.register(pipe, select.POLLIN)

    def read(self, seconds: float) -> bool:
        """Wait that long for more. True if some came."""
        if not self.open or not self.poller.poll(seconds * 1000):
            return False
        piece = os.read(self.pipe, CHUNK)
        self.open = bool(piece)
        text = self.tail + piece
        self.found = self.found or self.wanted in text
        self.tail = text[-max(ERROR_TAIL, len(self.wanted)) :]
        return self.open


def breach_of(rules: Rules, seconds: float, megabytes: float, output: int) -> str:
    if megabytes > rules.memory_limit:
        return "MLE"
    if os.fstat(output).st_size > rules.output_limit * MB:
        return "OLE"
    return "TLE" if seconds > rules.time_limit else ""


def wall_limit(rules: Rules) -> float:
    return 3 * rules.time_limit + 0.2


def kill_group(group: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)


def supervise(pid: int, output: int, errors: ErrorStream, rules: Rules) -> Run:
    """Wait for a program, stopping it at a limit. Its process group is gone afterwards."""
    started = looked = time.monotonic()
    seconds = megabytes = 0.0
    breach, ended, nap = "", 0, 0.00002
    try:
        while not ended and not breach:
            check_stopping()
            if errors.open:  # It closes when the program ends, which wakes us at once.
                errors.read(TICK)
            else:
                time.sleep(nap := min(2 * nap, TICK))
            ended, status, usage = os.wait4(pid, os.WNOHANG)
            if not ended and time.monotonic() - looked >= TICK:
                looked = time.monotonic()
                seconds, megabytes = map(max, (seconds, megabytes), group_usage(pid))
                breach = breach_of(rules, seconds, megabytes, output)
                if not breach and looked - started > wall_limit(rules):
                    breach = "stalled"
    finally:
        kill_group(pid)
        if not ended:
            os.kill(pid, signal.SIGKILL)  # In case it has left its group.
            _, status, usage = os.wait4(pid, 0)
    for _ in range(16):  # Bounded, as a process outside the group may still be writing.
        if not errors.read(0):
            break
    seconds = max(seconds, usage.ru_utime + usage.ru_stime)
    memory = own_memory(max(megabytes, peak_mb(usage)))
    breach = breach or breach_of(rules, seconds, memory or 0, output)
    return Run(
        os.waitstatus_to_exitcode(status), seconds, memory, errors.tail, errors.found, breach
    )


def execute(
    command: Sequence[str],
    stdin: str,
    stdout: str,
    rules: Rules,
    wanted: bytes = b"",
    env: Environment = environment,
) -> Run:
    """Run a command between two files. Call it from in_parallel, where no signal can cut in."""
    pipe, writer = os.pipe()
    opened = [pipe, writer]
    try:
        opened.append(source := os.open(stdin, os.O_RDONLY))
        opened.append(output := os.open(stdout, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600))
        pid = spawn(command, (source, output, writer), rules, env)
        os.close(opened.pop(1))
        return supervise(pid, output, ErrorStream(pipe, wanted), rules)
    finally:
        for descriptor in opened:
            os.close(descriptor)


def ending(run: Run, rules: Rules) -> str:
    """How a run ended, in words."""
    if run.breach:
        return {
            "TLE": f"over the limit of {rules.time_limit:g} s of CPU time",
            "MLE": f"over the limit of {rules.memory_limit:g} MB of memory",
            "OLE": f"over the limit of {rules.output_limit:g} MB of output",
            "stalled": f"asleep or blocked: not finished after {wall_limit(rules):g} s",
        }[run.breach]
    if run.status >= 0:
        return f"exit status {run.status}"
    names = {known.value: known.name for known in signal.Signals}
    return "killed by " + names.get(-run.status, f"signal {-run.status}")


def error_lines(run: Run) -> list[str]:
    """The end of standard error. Of a sanitizer's report, only the summary line."""
    summary = re.search(rb"^SUMMARY: \w+Sanitizer.*", run.errors, re.MULTILINE)
    return quoted_lines("standard error", summary[0] if summary else run.errors, tail=True)


# ---- Running many at once ------------------------------------------------------------------------

scratch_folder = ""
scratch_numbers = itertools.count()


@contextlib.contextmanager
def scratch_file() -> Iterator[str]:
    """A new path in the private folder that run_main provides."""
    path = os.path.join(scratch_folder, str(next(scratch_numbers)))
    try:
        yield path
    finally:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(path)


def in_parallel(work: Callable[[T], U], items: Sequence[T], jobs: int) -> Generator[U, None, None]:
    """Yield work(item) for each item, in order. Closing the generator stops what still runs."""
    done: dict[int, Any] = {}
    numbers = itertools.count()
    changed = threading.Condition()

    def worker() -> None:
        while (i := next(numbers)) < len(items) and not stopping.is_set():
            try:
                outcome: Any = work(items[i])
            except BaseException as error:  # Raised again below, in its turn.
                outcome = error
            with changed:
                done[i] = outcome
                changed.notify()

    threads = [threading.Thread(target=worker) for _ in range(min(jobs, len(items)))]
    try:
        for thread in threads:
            thread.start()
        for i in range(len(items)):
            with changed:
                while i not in done:
                    changed.wait(0.2)
            if isinstance(outcome := done.pop(i), BaseException):
                raise outcome
            yield outcome
    finally:
        stopping.set()
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join()
        stopping.clear()


class Gate:
    """Lets many cases run together, or one alone."""

    def __init__(self) -> None:
        self.door = threading.Lock()
        self.changed = threading.Condition()
        self.running = 0

    def together(self, work: Callable[[], T]) -> T:
        with self.door, self.changed:
            self.running += 1
        try:
            return work()
        finally:
            with self.changed:
                self.running -= 1
                self.changed.notify_all()

    def alone(self, work: Callable[[], T]) -> T:
        with self.door:
            with self.changed:
                self.changed.wait_for(lambda: self.running == 0)
            return work()


def core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


# ---- Building ------------------------------------------------------------------------------------


class Build(NamedTuple):
    command: list[str]  # Empty if the build failed.
    details: Sequence[str] = ()
    sources: Sequence[str] = ()  # The source and the local headers that it includes.


def compiler_command(sanitize: bool = False) -> list[str]:
    compiler = shlex.split(os.environ.get("CXX", "")) or ["g++" if shutil.which("g++") else "c++"]
    return compiler + shlex.split(os.environ.get("CXXFLAGS", "-O2")) + SANITIZE * sanitize


def cache_folder(trusted: bool) -> str:
    if trusted:
        return os.path.join(kit_root(), "build", ".cache")
    return os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "judge")


def fingerprint(paths: Iterable[str]) -> str:
    digests = (hashlib.sha256(read_start(path)).digest() for path in paths)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:32]


def included_files(rule: bytes) -> list[str]:
    """The files in the make rule that a compiler writes for -MMD."""
    words = re.findall(rb"(?:\\.|[^\s\\])+", rule.partition(b":")[2])
    plain = (re.sub(rb"\\([ #])|\$(\$)", rb"\1\2", word) for word in words)
    return [os.path.abspath(os.fsdecode(word)) for word in plain]


def build(source: str, compiler: Sequence[str], cache: str) -> Build:
    """Compile a source, unless a binary was built from these very bytes in this very way."""
    tool = shutil.which(compiler[0])
    if tool is None:
        return Build([], [f"the compiler {compiler[0]} is not installed; set CXX"])
    if not os.path.isfile(source):
        return Build([], [f"{source} does not exist"])
    search = [os.environ.get(name) for name in ("CPATH", "CPLUS_INCLUDE_PATH")]
    recipe = (os.getcwd(), source, compiler, search, tool, os.stat(tool).st_mtime_ns)
    home = os.path.abspath(os.path.join(cache, hashlib.sha256(ascii(recipe).encode()).hexdigest()))
    with contextlib.suppress(OSError):
        sources = [source, *included_files(read_start(os.path.join(home, "rule")))]
        if os.access(binary := os.path.join(home, fingerprint(sources)), os.X_OK):
            return Build([binary], sources=sources)
    os.makedirs(home, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="new", dir=home) as work:
        return compile_into(home, work, source, compiler)


def compile_into(home: str, work: str, source: str, compiler: Sequence[str]) -> Build:
    """Compile in `work`, and move the binary to `home` under the fingerprint of its sources."""
    program, rule, log = (os.path.join(work, name) for name in ("program", "rule", "log"))
    path = os.path.join(".", source) if source.startswith(("-", "@")) else source
    # The source comes first so that libraries among the flags link; the shell only merges the
    # two streams, because the start of a compiler's message matters more than its end.
    flags_from = next((i for i, word in enumerate(compiler) if word[:1] == "-"), len(compiler))
    command = [*compiler[:flags_from], path, *compiler[flags_from:]]
    command += ["-MMD", "-MT", "x", "-MF", rule, "-o", program]
    began = os.stat(work).st_mtime_ns
    run = execute(["sh", "-c", 'exec "$@" 2>&1', "sh", *command], os.devnull, log, BUILD_RULES)
    if run.status or run.breach or not os.path.exists(program):
        title = f"{compiler[0]} failed ({ending(run, BUILD_RULES)})"
        return Build([], quoted_lines(title, read_start(log, CHUNK), 30) or [title])
    sources = [source, *included_files(read_start(rule))]
    binary = os.path.join(home, fingerprint(sources))
    if any(os.stat(file).st_ctime_ns >= began for file in sources):
        binary += ".unsure"  # Saved while it compiled, so this binary must not be used again.
    for name in os.listdir(home):
        if not name.startswith("new") and name != os.path.basename(binary):
            with contextlib.suppress(FileNotFoundError):
                os.unlink(os.path.join(home, name))
    os.replace(program, binary)
    os.replace(rule, os.path.join(home, "rule"))
    return Build([binary], sources=sources)


def require_build(source: str, compiler: Sequence[str], cache: str) -> list[str]:
    """The command for a source that must build. For tools in which a failure is no verdict."""
    [built] = in_parallel(lambda path: build(path, compiler, cache), [source], 1)
    if not built.command:
        print("\n".join(map(printable, built.details)), file=sys.stderr)
        raise UsageError(f"cannot build {source}")
    return built.command


def prepare(problem: Problem, sanitize: bool) -> Build:
    if isinstance(problem.program, list):
        return Build(problem.program)
    return build(problem.program, compiler_command(sanitize), cache_folder(problem.trusted))


# ---- Comparing -----------------------------------------------------------------------------------

NUMBER = re.compile(rb"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")


def chunks(path: str, *, expected: bool = False) -> Iterator[bytes]:
    """A file in pieces. In an expected file, \\r\\n is read as \\n."""
    with open(path, "rb") as file:
        while chunk := file.read(CHUNK):
            check_stopping()
            if expected and b"\r" in chunk:
                if chunk.endswith(b"\r") and file.peek(1)[:1] == b"\n":
                    chunk += file.read(1)
                chunk = chunk.replace(b"\r\n", b"\n")
            yield chunk


def finish_token(file: io.BufferedReader, token: bytes) -> bytes:
    """Read the rest of a token. One longer than a chunk is stood in for by its digest."""
    digest = hashlib.sha256(token)
    while (ahead := file.peek(1)) and not ahead[:1].isspace():
        piece = file.read(len(ahead.split(None, 1)[0]))
        digest.update(piece)
        if len(token) <= CHUNK:
            token += piece
    return token if len(token) <= CHUNK else b" " + digest.digest()


def token_chunks(path: str) -> Iterator[tuple[int, bytes, list[bytes]]]:
    """A file in pieces: where each starts, its text, and the tokens that start in it."""
    with open(path, "rb") as file:
        while chunk := file.read(CHUNK):
            check_stopping()
            offset, tokens = file.tell() - len(chunk), chunk.split()
            if not chunk[-1:].isspace():
                tokens[-1] = finish_token(file, tokens[-1])
            if tokens:
                yield offset, chunk, tokens


def token_offset(path: str, index: int) -> int:
    """Where a token starts; past the last one, where the file ends."""
    for offset, chunk, tokens in token_chunks(path):
        if index < len(tokens):
            return offset + next(itertools.islice(re.finditer(rb"\S+", chunk), index, None)).start()
        index -= len(tokens)
    return os.path.getsize(path)


def within(tolerance: float | None) -> Callable[[bytes, bytes], bool]:
    """The test for two unequal tokens. It uses decimals, as floats would merge long numbers."""
    if tolerance is None:
        return lambda got, wanted: False
    from decimal import Decimal

    margin = Decimal(repr(tolerance))

    def close(got: bytes, wanted: bytes) -> bool:
        if not (NUMBER.fullmatch(got) and NUMBER.fullmatch(wanted)):
            return False
        try:
            target = Decimal(wanted.decode())
            return abs(Decimal(got.decode()) - target) <= margin * max(Decimal(1), abs(target))
        except ArithmeticError:
            return False

    return close


def first_difference(
    got: Iterator[Sequence[T]], wanted: Iterator[Sequence[T]], close: Callable[[T, T], bool]
) -> int | None:
    """The index at which two streams differ, given as non-empty pieces of bytes or tokens."""
    passed = 0
    a: Sequence[T] = ()
    b: Sequence[T] = ()
    while True:
        a, b = a or next(got, ()), b or next(wanted, ())
        size = min(len(a), len(b))
        if size == 0:
            return passed if a or b else None
        if a[:size] != b[:size]:
            for i, (x, y) in enumerate(zip(a, b)):
                if x != y and not close(x, y):
                    return passed + i
        a, b, passed = a[size:], b[size:], passed + size


def token_difference(output: str, expected: str, tolerance: float | None) -> int | None:
    got, wanted = ((tokens for _, _, tokens in token_chunks(path)) for path in (output, expected))
    return first_difference(got, wanted, within(tolerance))


def excerpt(pieces: Iterator[bytes], offset: int) -> tuple[str, str]:
    """The line and column of an offset, and the text around it with blanks made visible."""
    line, column, before, after = 1, 1, b"", b""
    for piece in pieces:
        head, rest = piece[:offset], piece[offset:]
        offset -= len(head)
        _, newline, last = head.rpartition(b"\n")
        line += head.count(b"\n")
        column = (1 if newline else column) + len(last)
        before = (last if newline else before + last)[-30:]
        after += rest[:41]
        if len(after) > 40:
            break
    start, newline, _ = after[:40].partition(b"\n")
    text = printable(before + start + newline).replace(" ", "\u00b7")
    end = "" if newline else "..." if len(after) > 40 else "<end of file>"
    return f"line {line}, column {column}", "..." * (column > 31) + text + end


def compare(output: str, case: Case) -> list[str]:
    """The report of the first difference, or nothing if the output matches."""
    expected = chunks(case.expected, expected=True)
    here = first_difference(chunks(output), expected, lambda x, y: False)
    if here is None:
        return []
    token = token_difference(output, case.expected, case.rules.tolerance)
    by_tokens = case.rules.tokens or case.rules.tolerance is not None
    there = here
    if by_tokens:
        if token is None:
            return []
        here, there = token_offset(output, token), token_offset(case.expected, token)
    place, got = excerpt(chunks(output), here)
    _, wanted = excerpt(chunks(case.expected, expected=not by_tokens), there)
    hint = " (whitespace only: --tokens would accept it)" if token is None else ""
    return [f"first difference at {place}{hint}", f"expected: {wanted}", f"got:      {got}"]


def ask_checker(output: str, case: Case) -> Result:
    command = [*case.rules.checker, *map(os.path.abspath, (case.input, output, case.expected))]
    with scratch_file() as log:
        run = execute(command, os.devnull, log, TOOL_RULES)
        said = quoted_lines("checker", read_start(log, ERROR_TAIL) + run.errors, tail=True)
    # Testlib exits with 3 when the checker itself has failed, and a shell with 126 or more.
    crashed = run.status == 3 or not 0 <= run.status < 126
    if run.breach or crashed or (run.status and b"Traceback (most recent call" in run.errors):
        return Result("JE", [f"fix the checker: {ending(run, TOOL_RULES)}", *said])
    return Result("WA", ["the checker rejects the output", *said]) if run.status else Result("AC")


def verdict_of(run: Run, output: str, case: Case) -> Result:
    if run.breach:
        return Result("TLE" if run.breach == "stalled" else run.breach, [ending(run, case.rules)])
    refuses = case.refusal is not None
    if run.status not in ((0, 2) if refuses else (0,)):
        return Result("RE", [ending(run, case.rules)])
    if refuses and (run.status == 0 or not run.found):
        text = printable(case.refusal or b"")
        came = "exit status 0" if run.status == 0 else "one without that text"
        return Result("WA", [f"expected a refusal (exit status 2) with '{text}', got {came}"])
    if case.rules.checker and not refuses:
        return ask_checker(output, case)
    difference = compare(output, case)
    return Result("WA" if difference else "AC", difference)


def judge_case(command: Sequence[str], case: Case, output: str) -> Result:
    """Run one case, leaving what the program printed in the new file `output`."""
    if case.fault:
        return Result("JE", [case.fault])
    try:
        run = execute([*command, *case.args], case.input, output, case.rules, case.refusal or b"")
        verdict, details, *_ = verdict_of(run, output, case)
    except (OSError, ValueError) as error:
        return Result("JE", [f"cannot run this case: {error}"])
    if verdict != "AC":
        details = [*details, *error_lines(run)]
    return Result(verdict, details, run.seconds, run.memory_mb, run.breach == "stalled")


def judge_cases(
    command: Sequence[str], cases: Sequence[Case], jobs: int
) -> Generator[Result, None, None]:
    """The results in order. A case that stalls beside others gets another try alone."""
    gate = Gate()

    def judge(case: Case) -> Result:
        def attempt() -> Result:
            with scratch_file() as output:
                return judge_case(command, case, output)

        result = gate.together(attempt)
        return gate.alone(attempt) if result.stalled and min(jobs, len(cases)) > 1 else result

    return in_parallel(judge, cases, jobs)


# ---- Reporting -----------------------------------------------------------------------------------


class Entry(NamedTuple):
    problem: str
    name: str
    result: Result


def rerun_command(problem: Problem, case: Case, options: argparse.Namespace) -> str:
    words = ["python3", sys.argv[0]]
    if problem.trusted:
        words.append(problem.name)
    elif isinstance(problem.program, list):
        words += ["--cases", problem.folder, "--run", shlex.join(problem.program)]
    else:
        words += ["--cases", problem.folder, problem.program]
    for field in (*Rules._fields, "sanitize"):
        value, flag = getattr(options, field), "--" + field.replace("_", "-")
        if isinstance(value, list):
            words += [flag, shlex.join(value)]
        elif value is not None:
            words += [flag] if value is True else [flag, repr(value).removesuffix(".0")]
    pattern = re.sub(r"([*?[]|^-)", r"[\1]", case.name)
    settings = [name for name in ("CXX", "CXXFLAGS") if name in os.environ]
    prefix = "".join(f"{name}={shell_line([os.environ[name]])} " for name in settings)
    return prefix + shell_line([*words, "--only", pattern])


def context_of(problem: Problem, case: Case, options: argparse.Namespace) -> list[str]:
    """What a failure's report ends with: the input if it is short, and how to run it again."""
    lines = []
    with contextlib.suppress(OSError):
        text = read_start(case.input, 1001)
        short = len(text) <= 1000 and text.count(b"\n") <= 20
        lines = quoted_lines("input", text, 21) if short else [f"input: {case.input}"]
    return [*lines, "again: " + rerun_command(problem, case, options)]


def show(entry: Entry, label: str) -> None:
    verdict, details, seconds, memory_mb, _ = entry.result
    line = f"{paint(verdict.ljust(3), verdict == 'AC')} {printable(label)}"
    if seconds is not None:
        memory = f"under {known_floor} MB" if memory_mb is None else f"{memory_mb:.0f} MB"
        line += f"  {seconds:.3f} s  {memory}"
    progress()
    print(line + "".join("\n    " + printable(detail) for detail in details))
    if details:
        sys.stdout.flush()


def write_json(path: str, entries: Sequence[Entry]) -> None:
    import json

    fields = ("verdict", "seconds", "memory_mb")
    cases = [
        {"problem": problem, "name": name, **{field: getattr(result, field) for field in fields}}
        for problem, name, result in entries
    ]
    with open(path, "w", encoding="utf-8") as file:
        file.write(json.dumps({"cases": cases}, indent=1) + "\n")


def write_junit(path: str, entries: Sequence[Entry]) -> None:
    from xml.etree.ElementTree import Element, ElementTree, SubElement

    root = Element("testsuites")
    for problem, group in itertools.groupby(entries, lambda entry: printable(entry.problem)):
        suite = SubElement(root, "testsuite", name=problem)
        for _, name, result in group:
            case = SubElement(suite, "testcase", classname=problem, name=printable(name))
            case.set("time", f"{result.seconds or 0:.3f}")
            if result.verdict != "AC":
                failure = SubElement(case, "failure", type=result.verdict, message=result.verdict)
                failure.text = "\n".join(map(printable, result.details))
        suite.set("tests", str(len(suite)))
        suite.set("failures", str(len(suite.findall("*/failure"))))
    ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


# ---- The command line ----------------------------------------------------------------------------


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def bounded(kind: Callable[[str], float], least: float) -> Callable[[str], Any]:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= 1e9:
            raise argparse.ArgumentTypeError(f"expected {least:g} to 10^9, found {text}")
        return value

    return number


def command_words(text: str) -> list[str]:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    if not words:
        raise argparse.ArgumentTypeError("the command is empty")
    return words


def require_program(command: Sequence[str]) -> None:
    if command and shutil.which(command[0]) is None:
        hint = f"; try ./{command[0]}" if shutil.which("./" + command[0]) else ""
        raise UsageError(f"cannot run {command[0]}: not found, or not executable{hint}")


def add_rule_options(parser: Parser) -> None:
    add, limit = parser.add_argument, bounded(float, 0.000001)
    add("--time-limit", type=limit, metavar="S", help="seconds of CPU time (default 2)")
    add("--memory-limit", type=limit, metavar="MB", help="resident memory (default 256)")
    add("--output-limit", type=limit, metavar="MB", help="standard output (default 64)")
    add("--tokens", action="store_true", default=None, help="ignore how tokens are spaced")
    add("--tolerance", type=bounded(float, 0), metavar="X", help="also accept numbers within X")
    add("--checker", type=command_words, metavar="COMMAND", help="gets INPUT OUTPUT EXPECTED")


def overridden(rules: Rules, options: argparse.Namespace) -> Rules:
    """The rules with the given options applied. A new way to compare replaces the old one."""
    given = {name: value for name in Rules._fields if (value := getattr(options, name)) is not None}
    if given.keys() & {"tokens", "tolerance", "checker"}:
        rules = Rules(rules.time_limit, rules.memory_limit, rules.output_limit)
    return rules._replace(**given)


def lifted(rules: Rules) -> Rules:
    """The rules for a sanitized build, which is several times slower and larger."""
    return rules._replace(
        time_limit=5 * rules.time_limit, memory_limit=4 * rules.memory_limit + 512
    )


def parse_options() -> argparse.Namespace:
    usage = "judge.py [NAME ...] | --cases DIR FILE.cpp | --cases DIR --run COMMAND  [options]"
    parser = Parser(usage=usage, description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="solutions/NAME.cpp, on tests/NAME/cases")
    add("--cases", metavar="DIR", help="judge FILE.cpp, built with $CXX $CXXFLAGS, on this folder")
    add("--run", type=command_words, metavar="COMMAND", help="judge this command instead")
    add_rule_options(parser)
    add("--sanitize", action="store_true", default=None, help="build with the sanitizers")
    add("--jobs", type=bounded(int, 1), metavar="N", default=core_count(), help="cases at a time")
    add("--only", metavar="GLOB", help="judge only the cases with a matching name")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--watch", action="store_true", help="judge again when the source or a case changes")
    add("--json", metavar="FILE", help="write the results as JSON")
    add("--junit", metavar="FILE", help="write the results as JUnit XML")
    return parser.parse_intermixed_args()


def chosen_problems(options: argparse.Namespace) -> list[Problem]:
    require_program(options.checker or ())
    if options.cases is None:
        if options.run:
            raise UsageError("--run needs --cases DIR")
        return kit_problems(options.names)
    if not os.path.isdir(options.cases):
        raise UsageError(f"--cases: {options.cases} is not a folder")
    if len(options.names) + bool(options.run) != 1:
        raise UsageError("--cases needs one FILE.cpp or --run COMMAND")
    if options.run:
        require_program(options.run)
        return [Problem(shlex.join(options.run), options.run, options.cases, False)]
    source = options.names[0]
    name, suffix = os.path.splitext(os.path.basename(source))
    if not os.path.isfile(source):
        raise UsageError(f"{source}: no such file")
    if suffix.lower() not in (".cpp", ".cc", ".cxx", ".c++", ".c"):
        raise UsageError(f"{source} is not a C++ source; use --run COMMAND")
    return [Problem(name, source, options.cases, False)]


def chosen_rules(rules: Rules, options: argparse.Namespace) -> Rules:
    """A folder's rules, as the command line changes them."""
    rules = overridden(rules, options)
    return lifted(rules) if options.sanitize else rules


def chosen_cases(problem: Problem, options: argparse.Namespace) -> list[Case]:
    pattern = "*" if options.only is None else options.only
    return [
        case._replace(rules=chosen_rules(case.rules, options))
        for case in problem_cases(problem)
        if case.name == NO_CASES or fnmatch.fnmatchcase(case.name, pattern)
    ]


def judge_problem(
    problem: Problem, built: Build, cases: Sequence[Case], options: argparse.Namespace
) -> list[Entry]:
    if not built.command:
        entries = [Entry(problem.name, case.name, Result("CE", built.details)) for case in cases]
        show(entries[0], str(problem.program))
        return entries
    entries = []
    with contextlib.closing(judge_cases(built.command, cases, options.jobs)) as results:
        for case, result in zip(cases, results):
            if result.verdict != "AC" and not case.fault:
                context = context_of(problem, case, options)
                result = result._replace(details=[*result.details, *context])
            entries.append(Entry(problem.name, case.name, result))
            show(entries[-1], f"{problem.name}/{case.name}" if problem.trusted else case.name)
            progress(f"{problem.name}: {len(entries)} of {len(cases)}")
            if options.fail_fast and result.verdict != "AC":
                break
    return entries


def judge_all(options: argparse.Namespace, sources: set[str]) -> int:
    """Judge and report once. The files that went into the builds are added to `sources`."""
    work = [(problem, chosen_cases(problem, options)) for problem in chosen_problems(options)]
    work = [(problem, cases) for problem, cases in work if cases]
    progress("building")
    builds = list(
        in_parallel(lambda item: prepare(item[0], bool(options.sanitize)), work, options.jobs)
    )
    sources.update(source for built in builds for source in built.sources)
    entries: list[Entry] = []
    failed = 0
    for (problem, cases), built in zip(work, builds):
        entries += judge_problem(problem, built, cases, options)
        failed = sum(entry.result.verdict != "AC" for entry in entries)
        if failed and options.fail_fast:
            break
    progress()
    if not entries:
        print(f"no case matches --only {printable(options.only)}")
    passed = bool(entries) and not failed
    print(paint(f"{len(entries) - failed} passed, {failed} failed", passed), flush=True)
    if options.json:
        write_json(options.json, entries)
    if options.junit:
        write_junit(options.junit, entries)
    return 0 if passed else 1


def watched_state(options: argparse.Namespace, sources: Iterable[str]) -> dict[str, object]:
    """The size and age of every file that a verdict depends on."""
    paths = [*sources, *(options.checker or ())]
    for problem in chosen_problems(options):
        paths += problem.program if isinstance(problem.program, list) else [problem.program]
        for folder, _, names in os.walk(problem.folder):
            suffixes = (*CASE_SUFFIXES, "judge.options")
            paths += [os.path.join(folder, n) for n in names if n.lower().endswith(suffixes)]
    state: dict[str, object] = {}
    for path in filter(os.path.isfile, paths):
        facts = os.stat(path)
        state[os.path.abspath(path)] = (facts.st_size, facts.st_ctime_ns)
    return state


def watch(options: argparse.Namespace) -> NoReturn:
    sources: set[str] = set()
    judged = None
    chosen_problems(options)  # A wrong call ends here. Later mistakes can be mended as we wait.
    while True:
        state = None
        with contextlib.suppress(UsageError, OSError):  # An editor may be replacing a file.
            state = watched_state(options, sources)
        if state is not None and state != judged:
            judged = state
            try:
                judge_all(options, sources)
                judged = {**watched_state(options, sources), **state}
            except (UsageError, OSError) as error:
                complain(error)
            print("watching for changes; Ctrl-C stops\n", flush=True)
        time.sleep(0.2)


def complain(error: Exception) -> None:
    progress()
    print("error:", printable(str(error)), file=sys.stderr)


def run_main(main: Callable[[], int]) -> NoReturn:
    """Run a command-line tool, with a scratch folder, clean stops and no tracebacks."""
    global scratch_folder
    stop_signals = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)

    def stop(number: int, _: object) -> None:
        for other in stop_signals:
            signal.signal(other, lambda *_: None)  # Let the clean-up finish.
        stopping.set()
        raise SystemExit(128 + number)

    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # If it were ignored, statuses would be lost.
    for number in stop_signals:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, stop)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with tempfile.TemporaryDirectory(prefix="judge-") as scratch_folder:
            status = main()
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        status = 1
    except (UsageError, OSError, ValueError) as error:
        complain(error)
        status = 2
    sys.exit(status)


def main() -> int:
    options = parse_options()
    return watch(options) if options.watch else judge_all(options, set())


if __name__ == "__main__":
    run_main(main)
