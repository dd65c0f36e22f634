"""The kit as a newcomer gets it: unpacked, extended, installed, and checked for portability."""

import shutil
import sys

from support import PROBLEMS, ROOT, FolderTest

ECHO = "#include <iostream>\nint main() { std::cout << std::cin.rdbuf(); }\n"
RANDOM = "import random\nprint(random.randrange(999))"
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
        self.write({"a.cpp": ECHO, "brute.py": "print(input())", "gen.py": RANDOM})
        self.expect(self.call("judge-stress", "a.cpp", "brute.py", "gen.py"), 0, "500 runs")
        self.expect(self.call("judge-portable", "a.cpp", "--judge", "DMOJ"), 0, "1 passed")

    def test_make_rebuilds_for_new_flags_and_headers(self):
        shutil.copy(ROOT / "Makefile", self.folder)
        self.write({"solutions/a.cpp": '#include "h.h"\nint main() { return A + B; }'})
        self.write({"cxx": 'exec g++ -std=c++98 "$@"'})  # As on many Macs.
        for a, b in ((1, 2), (1, 4), (3, 4)):
            if a != 3:
                self.write({"solutions/h.h": f"constexpr int B = {b};"})
            self.expect(self.call("make", "CXX=sh cxx", f"CXXFLAGS=-DA={a}"), 0)
            self.expect(self.call("build/a"), a + b)


class Portable(FolderTest):
    def portable(self, source, *options):
        self.write({"a.cpp": source})
        return self.python("tests/portable.py", "a.cpp", *options, timeout=300)

    def failed_rows(self, source, *options):
        table = self.portable(source, *options).stdout.split("\n\n")[0].splitlines()
        rows = {line[:14].strip(): line[14:].split()[:1] for line in table}
        if ["skipped"] in rows.values():
            self.skipTest("some toolchain is not installed")
        return {title for title in rows if rows[title] == ["FAIL"]}

    def test_a_usual_contest_file_passes_with_no_cases(self):
        source = (
            "#pragma GCC optimize(3)\n#include <unistd.h>\n__int128 x; // \u00e9\nint main() {}"
        )
        self.expect(self.portable(source), 0, "none found", "7 passed")

    def test_each_judge_has_its_own_flags(self):
        source = "#ifdef ONLINE_JUDGE\noops\n#endif\nint main() {}"
        self.assertEqual(self.failed_rows(source), {"DMOJ", "AtCoder", "Codeforces"})

    def test_size_is_counted_with_windows_line_ends(self):
        self.assertEqual(self.failed_rows("int main() {}" + "\n" * 30000), {"SPOJ"})

    def test_address_space(self):
        self.assertEqual(
            self.failed_rows("char huge[400 << 20]; int main() {}"), {"Kattis", "DMOJ"}
        )
        self.write({"test/1.in": "", "test/1.out": ""})
        source = "char* volatile p; int main() { p = new char[400 << 20]; }"
        self.assertEqual(self.failed_rows(source), {"Kattis", "DMOJ"})

    def test_text_faults(self):
        source = "#include <bits/stdc++.h>\n#pragma once\n// \u00e9 #pragma\n__int128 x;"
        done = self.portable(source + "\n" * 25000, "--strict", "--compiler", "no-such-compiler")
        self.expect(done, 1, "line 1: not a header", "line 2: #pragma", "line 3: a byte")
        self.expect(done, 1, "__int128", "keep it under 50000", "0 passed, 1 failed, 1 skipped")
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
        self.write({"test/1.in": "", "test/1.out": "8\n"})
        expected = {"Codeforces", "32-bit", "unsigned char", "1 MB stack"}
        self.assertEqual(self.failed_rows(source, "--strict"), expected)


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
        self.expect(done, 1, "JE  1", "fix the checker", "CPU time")
