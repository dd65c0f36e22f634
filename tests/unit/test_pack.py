"""The harness as a package, and as the one file that `make` packs it into."""

import ast
import graphlib
import shutil
import sys
import zipfile

from support import ROOT, JudgeTest, slow

GENERATOR = "import random\nn = random.randint(1, 9)\nprint(*random.choices(range(99), k=n))"


class Package(JudgeTest):
    def test_no_module_imports_one_that_imports_it(self):
        imports = {}
        for path in (ROOT / "tests/harness").rglob("*.py"):
            name = ".".join(path.relative_to(ROOT / "tests").with_suffix("").parts)
            imports[name] = set()
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.ImportFrom):
                    imports[name].add(node.module)
                    imports[name].update(f"{node.module}.{it.name}" for it in node.names)
        self.assertIn("harness.model", graphlib.TopologicalSorter(imports).static_order())

    def test_the_top_file_alone_says_what_to_copy(self):
        done = self.python(shutil.copy(ROOT / "judge.py", self.folder), "--help")
        self.expect(done, 2, "copy build/judge.py")
        self.assertEqual(done.stdout.count("\n"), 1)

    @slow
    def test_the_packed_file_is_each_tool(self):
        (self.folder / "judge-stress").symlink_to(self.copy_of_judge())
        self.write({"g.py": GENERATOR})
        done = self.call(sys.executable, "-S", "judge-stress", "cut -d ' ' -f -2", "cat", "g.py")
        self.expect(done, 1, "input:\n      0 0 0\n")

    @slow
    def test_another_python_uses_the_sources(self):
        packed = zipfile.ZipFile(ROOT / "build/judge.py")
        with packed, zipfile.ZipFile(self.folder / "other.py", "w") as other:
            for name in packed.namelist():
                content = packed.read(name)
                other.writestr(name, b"\1\1" + content[2:] if name.endswith(".pyc") else content)
            self.assertIn("harness/model.pyc", packed.namelist())
        self.write({"1.in": "a", "1.out": "a"})
        self.expect(self.python(self.folder / "other.py", "--run", "cat"), 0, "1 passed")
