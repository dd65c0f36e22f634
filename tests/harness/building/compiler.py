"""A C or C++ compiler with its flags and environment, and where it looks for headers."""

from __future__ import annotations

import functools
import os
import shutil
import time
from collections.abc import Iterable, Mapping, Sequence

from harness.building.cache import digest
from harness.building.context import BuildContext
from harness.building.flags import (
    FOLDER_VARIABLES,
    LINKER_FLAGS,
    OPAQUE_VARIABLES,
    folder_of,
    is_plain_flag,
    joined,
)
from harness.building.headers import BITS, replacement_for_bits
from harness.files import BINARY_MARKS, CLOCK_LAG_NS, names_in, read_file, stamp, write_file
from harness.model import Run

LOCAL_FOLDER = "/usr/local/include"  # Compilers search it, but what is there is the user's.


def without_folders(environment: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in environment.items() if name not in FOLDER_VARIABLES}


class Compiler:
    def __init__(
        self,
        context: BuildContext,
        command: Sequence[str],
        flags: Sequence[str],
        dialect: str = "c++",
        environment: Mapping[str, str] = os.environ,
    ) -> None:
        self.context = context
        self.command = list(command)
        self.flags = joined(flags)
        self.dialect = dialect  # As -x names it.
        self.environment = environment
        self.compile_flags = [flag for flag in self.flags if not flag.startswith(LINKER_FLAGS)]
        self.tools = [shutil.which(word) or word for word in command]
        self.identity = digest(command, self.tools, [stamp(tool) for tool in self.tools], dialect)

    def with_flags(self, flags: Sequence[str]) -> Compiler:
        return Compiler(self.context, self.command, flags, self.dialect, self.environment)

    def as_on_a_judge(self) -> Compiler:
        """The compiler as a judge has it: with the system headers, and no file of the user's."""
        flags = [*filter(is_plain_flag, self.flags), "-nostdinc"]
        flags += ["-isystem" + folder for folder in self.system_folders]
        environment = without_folders(self.environment)
        return Compiler(self.context, self.command, flags, self.dialect, environment)

    def run(self, words: Sequence[str]) -> Run:
        supplied = ["-idirafter" + folder for folder in self.supplied_folders]
        return self.context.run([*self.command, *words, *supplied], self.environment)

    def listed_in(self, variable: str) -> list[str]:
        value = self.environment.get(variable)
        return [folder or "." for folder in value.split(":")] if value else []

    @functools.cached_property
    def added_folders(self) -> list[str]:
        """The folders of headers that the flags and the environment name."""
        folders = list(filter(None, map(folder_of, self.flags)))
        for variable in FOLDER_VARIABLES:
            folders += self.listed_in(variable)
        return folders

    @property
    def is_sanitizing(self) -> bool:
        return any(flag.startswith("-fsanitize=") for flag in self.flags)

    @property
    def reads_only_headers(self) -> bool:
        """Whether compiling reads only a source and its headers. Linking may read more."""
        if any(self.environment.get(variable) for variable in OPAQUE_VARIABLES):
            return False
        return all(is_plain_flag(flag) or folder_of(flag) for flag in self.compile_flags)

    @property
    def depends_only_on_source(self) -> bool:
        """Whether the source alone decides the result. A wrapper script could add any flag."""
        if not all(stamp(tool) and os.access(tool, os.R_OK | os.X_OK) for tool in self.tools):
            return False
        if any(read_file(tool, 4) not in BINARY_MARKS for tool in self.tools):
            return False
        has_plain_flags = all(map(is_plain_flag, self.flags))
        return has_plain_flags and self.reads_only_headers and not self.added_folders

    def library_stamps(self) -> list[object]:
        """The files in LIBRARY_PATH. Many machines set it, and a file there may get linked."""
        folders = self.listed_in("LIBRARY_PATH")
        paths = [os.path.join(folder, name) for folder in folders for name in names_in(folder)]
        return [(path, stamp(path)) for path in paths]

    @property
    def system_folders(self) -> list[str]:
        """The folders of the headers that a judge has too."""
        return [*self.installed_folders, *self.supplied_folders]

    @functools.cached_property
    def supplied_folders(self) -> list[str]:
        """A folder of ours with a <bits/stdc++.h>, if the compiler has none."""
        paths = [os.path.join(folder, BITS) for folder in self.installed_folders]
        if self.dialect != "c++" or not paths or any(map(os.path.isfile, paths)):
            return []
        text = replacement_for_bits()
        key = "bits-" + digest(text)
        cache = self.context.cache
        kept = cache.find(key)
        if kept:
            return [os.path.realpath(kept.folder)]
        folder = self.context.folder(key)
        os.mkdir(os.path.join(folder, "bits"))
        path = write_file(os.path.join(folder, BITS), text)
        cache.seal(folder, None, {path: stamp(path)})
        time.sleep(2 * CLOCK_LAG_NS / 1e9)  # A newer file would count as saved during the build.
        return [os.path.realpath(folder)]

    @functools.cached_property
    def installed_folders(self) -> list[str]:
        """The folders of the compiler's and the C library's headers, in the search order."""
        flags = list(filter(is_plain_flag, self.compile_flags))
        key = "folders-" + digest(self.identity, flags)
        cache = self.context.cache
        kept = cache.find(key)
        if kept:
            return list(kept.note)
        words = [*self.command, *flags, "-E", "-Wp,-v", "-x", self.dialect, os.devnull]
        said = self.context.run(words, without_folders(self.environment)).output
        listed = [os.fsdecode(line[1:]) for line in said.splitlines() if line.startswith(b" /")]
        folders = [os.path.realpath(folder) for folder in listed if folder != LOCAL_FOLDER]
        entry = cache.new(key) if folders else None
        if entry:
            cache.seal(entry, folders, {})
        return folders

    def custom_among(self, headers: Iterable[str]) -> list[str]:
        """The headers that are in no system folder, and so are the user's."""
        system = tuple(folder + "/" for folder in self.system_folders)

        @functools.cache
        def is_system(folder: str) -> bool:
            return (os.path.realpath(folder) + "/").startswith(system)

        return [path for path in headers if not is_system(os.path.dirname(path))]
