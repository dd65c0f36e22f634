"""Building by a language's templates. Nothing says what these builds read, so none is kept."""

from __future__ import annotations

import os
import shlex
import shutil
from collections.abc import Mapping

from harness.building.java import java_copy, java_main
from harness.building.languages import JAVA, Language
from harness.building.workshop import Workshop, warnings_of
from harness.files import as_operand
from harness.model import Program
from harness.rules import Words


def filled(template: str, parts: Mapping[str, str]) -> Words:
    return tuple(word.format(**parts) for word in shlex.split(template))


def build_by_template(
    workshop: Workshop, source: str, language: Language, tool: str, macro: str
) -> Program:
    absolute = os.path.join(workshop.runner.home, source)
    parts = {
        "tool": tool,
        "home_of_tool": os.path.dirname(os.path.realpath(shutil.which(tool) or tool)),
        "macro": macro,
        "source": as_operand(source),
        "absolute": absolute,
        "home": os.path.dirname(absolute),
    }
    if "{folder}" in language.build:
        parts["folder"] = workshop.folder()
    if language is JAVA:
        parts["source"] = java_copy(source, parts["folder"])
    run = workshop.run(filled(language.build, parts))
    said = run.output.replace(os.fsencode(parts["source"]), os.fsencode(source))
    warnings = warnings_of(run._replace(output=said), tool, source)
    if language is JAVA:
        parts["main"] = java_main(parts["folder"], parts["source"])
    command = filled(language.run, parts)
    return Program(command, isolated=True, warnings=warnings, sizing=language.sizing)
