"""What Java needs."""

from __future__ import annotations

import fnmatch
import os
import re

from harness.files import BYTE_ORDER_MARK, read_file, write_file


def java_copy(source: str, folder: str) -> str:
    """A copy under the name of its public class, which is where javac insists on finding it."""
    text = read_file(source).removeprefix(BYTE_ORDER_MARK)
    code = re.sub(rb"""(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", b" ", text)
    while (outer := re.sub(rb"\{[^{}]*\}", b";", code)) != code:
        code = outer
    public = re.search(rb"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)", code)
    name = public[1].decode() + ".java" if public else os.path.basename(source)
    return write_file(os.path.join(folder, name), text)


def java_main(folder: str, source: str) -> str:
    """The compiled class that has a main method; by preference the one that names the source."""
    classes = [
        os.path.relpath(path, folder)[: -len(".class")].replace("/", ".")
        for home, _, names in os.walk(folder)
        for path in (os.path.join(home, name) for name in fnmatch.filter(names, "*.class"))
        if b"\x01\x00\x04main" in read_file(path)
    ]
    stem = os.path.splitext(os.path.basename(source))[0]
    return min(classes, key=lambda it: (it.split(".")[-1] != stem, it != "Main", it), default=stem)


def java_sizing(memory: float) -> list[str]:
    stack = min(max(1, int(memory)), 1024)
    heap = max(8, int(memory - 48), int(memory / 2))  # Java itself takes about 40 MB.
    return [f"-Xss{stack}m", f"-Xmx{heap}m", f"-Xmn{heap // 8}m"]
