"""Building with a language's command templates. These builds are never cached.

Their compilers do not list the files that they read, so we could not tell when one is out of date.
"""

from __future__ import annotations

import os
import shlex
import shutil
from collections.abc import Mapping, Sequence

from harness.building.context import BuildContext, warnings_of
from harness.building.java import java_copy, java_for_kotlin, java_main, kotlin_main
from harness.building.languages import JAVA, KOTLIN, Language
from harness.building.lone_copy import missing_neighbour_hint, with_users_name
from harness.errors import BuildError
from harness.files import as_argument, read_file, write_file
from harness.model import Program, Run, SourceCopy
from harness.rules import Words


def filled(template: str, parts: Mapping[str, str]) -> Words:
    return tuple(word.format(**parts) for word in shlex.split(template))


def make_copy(source: str, language: Language, folder: str) -> str:
    """A copy of the source in the folder, under a name that its compiler takes."""
    if language is JAVA:
        return java_copy(source, folder)
    suffix = os.path.splitext(source)[1].lower()
    return write_file(os.path.join(folder, "solution" + suffix), read_file(source))


def first_success(context: BuildContext, commands: Sequence[Words], folder: str) -> Run:
    """The run of the first command that succeeds. If all fail, the run of the first."""
    failures = []
    for command in commands:
        run = context.run(command, folder=folder)
        if not run.failed:
            return run
        failures.append(run)
    return failures[0]


def build_by_template(
    context: BuildContext, source: str, language: Language, tool: str, macro: str, *, alone: bool
) -> Program:
    """A source that is built `alone` cannot reach the files beside it."""
    absolute = os.path.join(context.runner.working_folder, source)
    tool_path = os.path.abspath(shutil.which(tool) or tool)
    parts = {
        "tool": tool_path,
        "tool_folder": os.path.dirname(os.path.realpath(tool_path)),
        "macro": macro,
        "source": as_argument(source),
        "absolute": absolute,
        "source_folder": os.path.dirname(absolute),
    }
    if "{folder}" in language.build:
        parts["folder"] = context.folder()
    copy = None
    if alone or language.needs_plain_name:
        copy = SourceCopy(make_copy(source, language, context.runner.new_folder()), source, alone)
        parts["source"] = parts["absolute"] = copy.path
    if alone:
        parts["source_folder"] = os.path.dirname(parts["absolute"])

    standards = language.standards or ("",)
    commands = [filled(language.build, {**parts, "standard": year}) for year in standards]
    run = first_success(context, commands, parts["source_folder"] if alone else "")
    run = run._replace(output=with_users_name(run.output, copy))
    try:
        warnings = warnings_of(run, tool, source)
    except BuildError as error:
        hint = missing_neighbour_hint(run.output, source) if alone else []
        raise BuildError(source, [*error.details, *hint], error.output) from None
    if language is JAVA:
        javap = os.path.join(parts["tool_folder"], "javap")
        parts["main"] = java_main(
            parts["folder"], parts["source"], lambda paths: context.run([javap, *paths]).output
        )
    if language is KOTLIN:
        parts.update(java=java_for_kotlin(), main=kotlin_main(parts["folder"] + "/program.jar"))
    command = filled(language.run, parts)
    return Program(
        command,
        isolated=True,
        warnings=warnings,
        memory_options=language.memory_options,
        users_files=[source],
        copy=copy,
        compiler_output=run.output,
    )
