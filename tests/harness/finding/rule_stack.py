"""The rules in force in a folder: a package's, each judge.options, helpers, the command line."""

from __future__ import annotations

import os
from types import MappingProxyType
from typing import NamedTuple

from harness.errors import UsageError
from harness.files import folders_above
from harness.finding.helpers import helpers_of
from harness.finding.packages import (
    GROUP_FILES,
    Package,
    is_package,
    read_package,
    require_validator,
)
from harness.options import OPTIONS_FILE, folder_settings
from harness.rules import WAYS_TO_COMPARE, Rules, Settings


class RuleStack(NamedTuple):
    given: Settings  # By the command line.
    runs_a_command: bool = False  # Whether what is judged is a command, and not a source.
    safe_folder: str = ""  # In it and below it, a judge.options may name a program.
    package: Package | None = None
    layers: tuple[Settings, ...] = ()  # The judge.options so far, outermost first.
    helpers: Settings = MappingProxyType({})  # The checker and the interactor, found by name.

    def for_source(self, source: str) -> RuleStack:
        roles = [role for role in ("checker", "interactor") if role not in self.given]
        return self._replace(helpers=helpers_of(source, roles))

    def with_helpers_of(self, other_source: str, rules: Rules) -> Rules:
        """Some rules from this stack, with another source's helpers where ours has none."""
        helpers = {**self.for_source(other_source).helpers, **self.helpers}
        return rules.changed(helpers).changed(self.given)

    def above(self, folder: str) -> RuleStack:
        rule_stack = self
        for outer in folders_above(folder):
            rule_stack = rule_stack.entering(outer)
        return rule_stack

    def entering(self, folder: str) -> RuleStack:
        settings = folder_settings(folder)
        if not self.safe_folder or not folder.startswith(self.safe_folder):
            self.refuse_commands(folder, settings)
        rule_stack = self._replace(layers=(*self.layers, settings)) if settings else self
        if is_package(folder):
            package = read_package(folder)
            require_validator(package, {**settings, **self.helpers, **self.given})
            rule_stack = rule_stack._replace(package=package)
        for name in GROUP_FILES:
            rule_stack = rule_stack.refined_by(os.path.join(folder, name))
        return rule_stack

    def refined_by(self, path: str) -> RuleStack:
        return self._replace(package=self.package.refined_by(path)) if self.package else self

    def refuse_commands(self, folder: str, settings: Settings) -> None:
        """A downloaded folder may be unsafe, so its judge.options cannot name a program."""
        guarded = {"checker", "interactor"}
        if self.runs_a_command:  # --files could name the input like a script that it runs.
            guarded.add("files")
        named = guarded & (settings.keys() - self.given.keys())
        if named:
            path = os.path.join(folder, OPTIONS_FILE)
            raise UsageError(f"{path}: for safety, only the command line may give --{min(named)}")

    def rules(self) -> Rules:
        layers = [*self.layers, self.helpers, self.given]
        if self.package:
            is_overridden = any(WAYS_TO_COMPARE & layer.keys() for layer in layers)
            layers.insert(0, self.package.settings(compares=not is_overridden))
        rules = Rules()
        for layer in layers:
            rules = rules.changed(layer)
        return rules
