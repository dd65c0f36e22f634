"""The environment of a solution. On a judge, none of the user's variables would reach it."""

from __future__ import annotations

import os

FIXED = {
    "LANG": "C.UTF-8",
    "LC_ALL": "C.UTF-8",
    "PYTHONUTF8": "1",
}
# With these, every fault and every abort gives its calls, in a form that judging/cause.py reads.
FRAME_FORMAT = 'stack_trace_format="    #%n %f at %s:%l":allow_addr2line=1'
SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:print_legend=0:alloc_dealloc_mismatch=0"
    ":detect_stack_use_after_return=0"  # It makes a deep recursion 100 times slower.
    f":new_delete_type_mismatch=0:handle_abort=1:handle_sigill=1:{FRAME_FORMAT}",
    "UBSAN_OPTIONS": f"print_stacktrace=1:{FRAME_FORMAT}",
}
# What a toolchain may need to start: its libraries, its home, and the shims of version managers.
KEPT = ("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME")
KEPT_PREFIXES = ("JAVA_HOME", "PYENV_", "ASDF_", "MISE_", "NODENV_", "VOLTA_")


def sanitizer_variables() -> dict[str, str]:
    """The user's own options come last, and so they win."""
    return {name: f"{ours}:{os.environ.get(name, '')}" for name, ours in SANITIZER_OPTIONS.items()}


def solution_environment() -> dict[str, str]:
    environment = dict(FIXED)
    for name, value in os.environ.items():
        if name in KEPT or name.startswith(KEPT_PREFIXES):
            environment[name] = value
    return environment | sanitizer_variables()
