"""What Java needs: a file named after its class, the class with main, and a heap that fits."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterator

from harness.files import BYTE_ORDER_MARK, read_file, stem_of, write_file

COMMENT_OR_LITERAL = r'''(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*\''''
PUBLIC_CLASS = r"\bpublic\s+(?:[\w-]+\s+)*?(?:class|interface|enum|record)\s+([^\s<(;]+)"

# From the format of a class file: the size of each kind of constant, by its tag.
CONSTANT_BYTES = {3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2}
CONSTANT_BYTES |= {17: 4, 18: 4, 19: 2, 20: 2}
TEXT_TAG = 1
PUBLIC_STATIC = 0x9
WITH_ARGUMENTS, WITHOUT_ARGUMENTS = b"([Ljava/lang/String;)V", b"()V"

JVM_OVERHEAD_MB = 48  # What the virtual machine takes beside the heap, with a margin.


def java_copy(source: str, folder: str) -> str:
    """A copy under the name of its public class, which is where javac insists on finding it."""
    text = read_file(source).removeprefix(BYTE_ORDER_MARK)
    code = re.sub(COMMENT_OR_LITERAL, " ", text.decode(errors="replace"))
    bodies = 1
    while bodies:  # Only what is outside all braces remains.
        code, bodies = re.subn(r"\{[^{}]*\}", ";", code)
    public = re.search(PUBLIC_CLASS, code)
    name = os.fsdecode(public[1].encode()) if public else stem_of(source)
    if not public and not name.isidentifier():  # A compact source is a class of the file's name.
        name = "Main"
    return write_file(os.path.join(folder, os.path.basename(name) + ".java"), text)


class ClassFile:
    def __init__(self, path: str) -> None:
        self.file = io.BytesIO(read_file(path))

    def number(self, size: int = 2) -> int:
        return int.from_bytes(self.file.read(size), "big")

    def skip(self, size: int) -> None:
        self.file.seek(size, os.SEEK_CUR)

    def constants(self) -> list[bytes]:
        """The texts, at their numbers."""
        count = self.number()
        texts = [b""]
        while len(texts) < count:
            tag = self.number(1)
            size = self.number() if tag == TEXT_TAG else CONSTANT_BYTES[tag]
            texts.append(self.file.read(size))
            if size == 8 and tag != TEXT_TAG:  # A long or a double takes two numbers.
                texts.append(b"")
        return texts

    def members(self, texts: list[bytes]) -> Iterator[tuple[int, bytes, bytes]]:
        """The flags, the name and the type of each field, or of each method."""
        for _ in range(self.number()):
            yield self.number(), texts[self.number()], texts[self.number()]
            for _ in range(self.number()):  # Its attributes.
                self.skip(2)
                self.skip(self.number(4))

    def methods(self) -> list[tuple[int, bytes, bytes]]:
        self.skip(8)  # The mark and the version.
        texts = self.constants()
        self.skip(6)  # The class's flags, name and parent.
        self.skip(2 * self.number())  # Its interfaces.
        list(self.members(texts))  # Its fields.
        return list(self.members(texts))


def main_rank(path: str) -> int:
    """0 for the classic main method, 1 for the shorter forms of Java 25, and 2 for none."""
    rank = 2
    for flags, name, kind in ClassFile(path).methods():
        if name == b"main" and kind in (WITH_ARGUMENTS, WITHOUT_ARGUMENTS):
            if kind == WITH_ARGUMENTS and flags & PUBLIC_STATIC == PUBLIC_STATIC:
                return 0
            rank = 1
    return rank


def java_main(folder: str, source: str) -> str:
    """The compiled class that has a main method; by preference the one that names the source."""
    stem = stem_of(source)
    choices = []
    for home, _, files in os.walk(folder):
        for file in files:
            if file.endswith(".class"):
                path = os.path.join(home, file)
                name = os.path.relpath(path, folder).removesuffix(".class").replace("/", ".")
                choices.append((main_rank(path), file != stem + ".class", name != "Main", name))
    return min(choices)[-1] if choices else stem


def java_heap_options(memory: float) -> list[str]:
    """Garbage is collected within what is sure to fit. Only live data makes the heap grow past it.

    So the memory that a run really takes decides on MLE, and not the bound of the heap.
    """
    sure = max(8, int(memory - JVM_OVERHEAD_MB), int(memory / 2))
    young = sure // 8
    most = max(sure, int(memory)) + young
    return [f"-Xms{sure}m", f"-Xmx{most}m", f"-Xmn{young}m", "-XX:MinHeapFreeRatio=5"]
