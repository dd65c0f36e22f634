"""What Java needs: a file named after its class, the class with main, and a heap that fits."""

from __future__ import annotations

import os
import re
import shutil
from typing import Callable

from harness.files import BYTE_ORDER_MARK, read_file, stem_of, write_file

COMMENT_OR_LITERAL = r'''(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*\''''
PUBLIC_CLASS = r"\bpublic\s+(?:[\w-]+\s+)*?(?:class|interface|enum|record)\s+([^\s<(;]+)"

MAIN_NAME = b"\x01\x00\x04main"  # How a class file stores the name "main".
# How javap lists a main method: the classic form, and also the shorter forms of Java 25.
CLASSIC_MAIN = rb"public static .*void main\(java\.lang\.String(\[\]|\.\.\.)\)"
ANY_MAIN = rb".*void main\((?:java\.lang\.String(?:\[\]|\.\.\.))?\)"
KOTLIN_FOLDERS = ("kotlin/", "org/")  # Of the library in a jar.
JVM_OVERHEAD_MB = 48  # What the virtual machine takes beside the heap, with a margin.


def java_copy(source: str, folder: str) -> str:
    """A copy of the source that is named after its public class, as javac requires."""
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


def class_files(folder: str) -> list[str]:
    paths = []
    for subfolder, _, names in os.walk(folder):
        paths += [os.path.join(subfolder, name) for name in names if name.endswith(".class")]
    return sorted(paths)


def java_main(folder: str, source: str, javap: Callable[[list[str]], bytes]) -> str:
    """The compiled class to run. `javap` lists the methods of some class files, in order."""
    classes = class_files(folder)
    # If no class has a main method, any class will do: Java then says what is missing.
    paths = [path for path in classes if MAIN_NAME in read_file(path)] or classes[:1]
    if not paths:
        return stem_of(source)
    listings = {}
    if len(paths) > 1:  # Starting javap takes long, and most sources have only one such class.
        listings = dict(zip(paths, javap(paths).split(b"\n}")))

    def preference(path: str) -> tuple[bool, ...]:
        mains = re.findall(ANY_MAIN, listings.get(path, b""))
        is_named = stem_of(path) == stem_of(source)  # The copy is named after its public class.
        has_classic_main = any(re.search(CLASSIC_MAIN, main) for main in mains)
        has_instance_main = any(b"static " not in main for main in mains)
        is_meant = has_classic_main or (is_named and has_instance_main)
        return is_meant, bool(mains), is_named, stem_of(path) == "Main"

    chosen = max(paths, key=preference)
    return os.path.relpath(chosen, folder).removesuffix(".class").replace("/", ".")


def kotlin_main(jar: str) -> str:
    """The class to run. If there are two functions named main, the jar names none."""
    import zipfile  # Slow to import.

    with zipfile.ZipFile(jar) as archive:
        named = re.search(rb"Main-Class: (\S+)", archive.read("META-INF/MANIFEST.MF"))
        own = [name for name in archive.namelist() if not name.startswith(KOTLIN_FOLDERS)]
    if named:
        return named[1].decode()
    top_level = next((name for name in own if name.endswith("Kt.class")), "Main")
    return top_level.removesuffix(".class").replace("/", ".")


def java_for_kotlin() -> str:
    """The java that kotlinc itself uses."""
    home = os.environ.get("JAVA_HOME")
    return (home and shutil.which(os.path.join(home, "bin", "java"))) or "java"


def java_heap_options(memory: float) -> list[str]:
    """The heap starts at a size that surely fits the limit, and only live data makes it grow.

    So garbage never causes MLE, and a program may use nearly all of the limit.
    """
    sure = max(8, int(memory - JVM_OVERHEAD_MB), int(memory / 2))
    young = sure // 8
    most = max(sure, int(memory)) + young
    return [f"-Xms{sure}m", f"-Xmx{most}m", f"-Xmn{young}m", "-XX:MinHeapFreeRatio=5"]
