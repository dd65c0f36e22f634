"""The kit as a newcomer gets it: unpacked, extended, installed, and checked for portability."""

import shutil
import sys

from support import PROBLEMS, ROOT, FolderTest

ECHO = "#include <iostream>\nint main() { std::cout << std::cin.rdbuf(); }\n"
ONE_CASE = {"tests/new/cases/1.in": "8\n", "tests/new/cases/1.out": "8\n"}


class Archive(FolderTest):
    def test_the_archive_tests_and_installs(self):
        self.expect(self.call("make", "-C", ROOT, "dist"), 0)
        self.expect(self.call("tar", "-xzf", ROOT / "build/judge-kit.tar.gz"), 0)
        self.write({f"judge-kit/{name}": text for name, text in ONE_CASE.items()})
        self.write({"judge-kit/solutions/new.cpp": ECHO})
        self.expect(self.call("make", "-C", "judge-kit", "test", timeout=600), 0, "AC  new/1")
        place = [f"DESTDIR={self.folder}/st'age", "PREFIX=/my tools"]
        self.expect(self.call("make", "-C", "judge-kit", "install", *place), 0)
        shutil.rmtree(self.folder / "judge-kit")
        installed = self.folder / "st'age/my tools/bin"
        self.env["PATH"] = f"{installed}:{self.env['PATH']}"
        for problem in PROBLEMS:
            cases = ROOT / "tests" / problem / "cases"
            self.expect(self.call("judge.py", "--cases", cases, "--run", problem), 0)


class Portable(FolderTest):
    def portable(self, source, *options):
        self.write({"solutions/new.cpp": source, **ONE_CASE})
        for script in ("judge.py", "tests/portable.py"):
            shutil.copy(ROOT / script, self.folder / script)
        return self.python(self.folder / "tests/portable.py", *options)

    def test_text_faults(self):
        source = (
            "#include <bits/stdc++.h>\n#pragma once\n// \u00e9 #pragma\n__int128 x;" + " " * 40000
        )
        done = self.portable(source, "--compiler", "no-such-compiler")
        self.expect(
            done, 1, "line 1: not a header", "line 2: #pragma", "line 3: a byte", "__int128"
        )
        self.expect(done, 1, "keep it under 40000", "0 passed, 1 failed, 1 skipped")
        self.assertNotIn("line 3: #pragma", done.stdout)

    def test_a_missing_toolchain_is_no_pass(self):
        self.expect(self.portable(ECHO, "--compiler", "no-such-compiler"), 1, "skipped")

    def test_assumptions_fail_in_their_own_rows(self):
        source = """#include <cstdio>
            volatile char minus = static_cast<char>(-1);
            int main() {
              volatile char big[1 << 21] = {};
              std::printf("%d\\n", static_cast<int>(sizeof(long)) + (minus > 0) + big[9]);
            }
        """
        table = self.portable(source).stdout.split("\n\n")[0].splitlines()
        rows = {line[:14].strip(): line[14:].split()[0] for line in table[1:]}
        failed = {title for title in rows if rows[title] == "FAIL"}
        expected = {"32-bit", "unsigned char", "1 MB stack"}
        self.assertEqual(failed, {title for title in expected if rows[title] != "skipped"})


class SlowVerdicts(FolderTest):
    def test_sanitize_finds_what_a_plain_build_passes(self):
        source = "int main(int n, char**) { volatile int* p = new int[1]; p[n] = 0; }\n"
        self.write({"m.cpp": source, "c/1.in": "", "c/1.out": ""})
        self.expect(self.python("judge.py", "--cases", "c", "m.cpp"), 0)
        self.expect(self.python("judge.py", "--cases", "c", "m.cpp", "--sanitize"), 1, "RE  1")

    def test_a_checker_that_hangs(self):
        self.write({"c/1.in": "", "c/1.out": ""})
        checker = f"'{sys.executable}' -c 'while True: pass'"
        done = self.python("judge.py", "--cases", "c", "--run", "cat", "--checker", checker)
        self.expect(done, 1, "JE  1", "CPU time")
