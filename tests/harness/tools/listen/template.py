"""What a new source starts as."""

from __future__ import annotations

import os
from typing import NamedTuple

from harness.building.languages import language_of
from harness.errors import UsageError
from harness.files import folders_above, names_in, read_file, stem_of
from harness.finding.owners import TEMPLATE

SHORT_CPP = b"""#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
}
"""


class Template(NamedTuple):
    text: bytes
    suffix: str


def nearest_template() -> str | None:
    for folder in reversed(folders_above(os.path.join(os.getcwd(), "template"))):
        for name in names_in(folder) if os.access(folder, os.R_OK) else ():
            path = os.path.join(folder, name)
            is_named_so = stem_of(name).lower() == TEMPLATE
            if is_named_so and language_of(name) and os.path.isfile(path):
                return path
    return None


def load_template(given: str | None) -> Template:
    path = given or nearest_template()
    if path is None:
        return Template(SHORT_CPP, ".cpp")
    if not language_of(path):
        raise UsageError(f"--template: {path} is not in a supported language")
    return Template(read_file(path), os.path.splitext(path)[1])
