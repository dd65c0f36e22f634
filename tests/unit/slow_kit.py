"""The kit as a newcomer gets it: unpacked, extended, installed, and checked for portability."""

import shutil
import sys

from support import PRINTS, PROBLEMS, ROOT, FolderTest, ListenTest, problem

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
        for name in PROBLEMS:
            cases = ROOT / "tests" / name / "cases"
            self.expect(self.call("judge.py", "--cases", cases, "--run", name), 0)
        self.write({"a.cpp": ECHO, "brute.py": "print(input())", "gen.py": RANDOM})
        self.expect(self.call("judge-stress", "a.cpp", "brute.py", "gen.py"), 0, "500 runs")
        self.expect(
            self.call("judge-portable", "a.cpp", "--judge", "DMOJ"), 0, "built, but not run"
        )

    def test_make_rebuilds_for_new_flags_and_headers(self):
        shutil.copy(ROOT / "Makefile", self.folder)
        self.write({"solutions/a.cpp": '#include "h.h"\nint main() { return A + B; }'})
        self.write({"cxx": 'exec g++ -std=c++98 "$@"'})  # As on many Macs.
        for a, b in ((1, 2), (1, 4), (3, 4)):
            if a != 3:
                self.write({"solutions/h.h": f"constexpr int B = {b};"})
            self.expect(self.call("make", "CXX=sh cxx", f"CXXFLAGS=-DA={a}"), 0)
            self.expect(self.call("build/a"), a + b)


class Round(ListenTest):
    def test_from_a_posted_contest_to_a_bundle_that_builds_alone(self):
        self.install()
        self.write({"lib/echo.h": "#pragma once\n#include <iostream>\nint most = 499;\n"})
        self.write({"template.cpp": '#include "lib/echo.h"\nint main() {\n}\n'})
        listener = self.listen("--once", script=self.folder / "bin/judge-listen")
        for title in ("A. Echo", "B. Other"):
            self.post(problem(title, batch={"id": "round", "size": 2}))
        self.assertEqual(listener.wait(60), 0)
        self.assertIn("\n    judge.py A.cpp\n", self.text_of("log"))
        self.expect(self.call("judge.py", "A.cpp"), 1, "again: judge.py A.cpp --only", "2 failed")

        body = "int n; std::cin >> n; std::cout << std::min(n, most) << '\\n';\n}"
        self.write({"A.cpp": self.text_of("A.cpp").replace("}", body), "gen.py": RANDOM})
        self.expect(self.call("judge.py", "A.cpp"), 0, "2 passed", "judge-bundle A.cpp")
        done = self.call("judge-stress", "A.cpp", "cat", "gen.py", "--add", "--seed", 1)
        self.expect(done, 1, "input:\n      500\n", " judge.py A.cpp --cases A.cases")
        self.write({"lib/echo.h": self.text_of("lib/echo.h").replace("499", "999")})
        self.expect(self.call("judge.py", "A.cpp"), 0, "3 passed")

        self.expect(self.call("judge-portable", "A.cpp", "--judge", "CSES"), 1, "no lib/echo.h")
        self.write({"alone/paste.cpp": self.call("judge-bundle", "A.cpp").stdout})
        shutil.rmtree(self.folder / "lib")
        done = self.call("sh", "-c", "cd alone && c++ paste.cpp && echo 777 | ./a.out")
        self.assertEqual(done.stdout, "777\n")


class Practice(ListenTest):
    def test_two_contests_in_one_tree_with_helpers_that_need_no_flags(self):
        self.install()
        pattern = "{site}/{contest}/{letter}"
        self.listen("--name", pattern, script=self.folder / "bin/judge-listen")
        for contest, title in (
            ("Round 1", "A. Any"),
            ("Round 1", "B. Two"),
            ("Round 2", "A. Least"),
        ):
            self.send(problem(title, group=f"Site - {contest}"))
        first, second = "Site/Round_1/A", "Site/Round_2/A"
        self.assertIn(f"\n    judge.py {second}.cpp\n", self.text_of("log"))

        self.write({f"{first}.cpp": PRINTS.format("any")})
        self.write(
            {f"{first}.checker.py": "import sys\nexit('any' not in open(sys.argv[2]).read())"}
        )
        self.expect(self.call("judge.py", f"{first}.cpp"), 0, "A.checker.py", "2 passed")
        done = self.call("judge-portable", f"{first}.cpp", "--judge", "CSES")
        self.expect(done, 0, "A.checker.py", "1 passed")

        self.write({f"{second}.cpp": ECHO, f"{second}.gen.py": RANDOM})
        self.write({f"{second}.brute.py": "print(min(int(input()), 499))"})
        self.expect(self.call("judge.py", f"{second}.cpp"), 0, "lines of tokens", "2 passed")
        done = self.call("judge-stress", f"{second}.cpp", "--add", "--seed", 1, "--no-diagnose")
        self.expect(done, 1, "A.brute.py", "input:\n      500\n", f"added: {second}.cases/3.in")


class Portable(FolderTest):
    def setUp(self):
        super().setUp()
        self.write({"test/1.in": "", "test/1.out": ""})

    def portable(self, source, *options):
        self.write({"a.cpp": source})
        return self.python("tests/portable.py", "a.cpp", *options, timeout=300)

    def failed_rows(self, source, *options):
        table = self.portable(source, *options).stdout.split("\n\n")[0].splitlines()
        rows = {line[:14].strip(): line[14:].split()[:1] for line in table}
        if ["skipped"] in rows.values():
            self.skipTest("some toolchain is not installed")
        return {title for title in rows if rows[title] == ["FAIL"]}

    def test_a_usual_contest_file_is_ok_only_once_it_has_run(self):
        source = (
            "#pragma GCC optimize(3)\n#include <unistd.h>\n__int128 x; // \u00e9\nint main() {}"
        )
        self.expect(self.portable(source), 0, "7 passed")
        self.write({"test/2.in": ""})
        self.expect(self.portable(source), 0, "JE on 2", "0 passed, 0 failed, 7 skipped")
        shutil.rmtree(self.folder / "test")
        self.expect(self.portable(source), 0, "--cases DIR", "0 passed, 0 failed, 7 skipped")

    def test_atcoder_has_only_c_plus_plus_23_and_has_boost(self):
        source = "#if __cplusplus > 202002\n#error\n#endif\nint main() {}"
        self.assertEqual(self.failed_rows(source), {"Kattis", "AtCoder"})
        source = "#include <boost/new.hpp>\nint main() {}"
        self.expect(self.portable(source), 1, "AtCoder         unsure", "6 failed")
        self.write({"boost/new.hpp": ""})
        self.expect(self.portable(source), 1, "AtCoder         ok", "6 failed")

    def test_two_judges_build_for_their_own_processor(self):
        if "__SSE3__" not in self.call("sh", "-c", "g++ -march=native -dM -E - </dev/null").stdout:
            self.skipTest("this processor has no SSE3")
        source = "#ifdef __SSE3__\n#error\n#endif\nint main() {}"
        self.assertEqual(self.failed_rows(source), {"DMOJ", "AtCoder"})

    def test_what_windows_lacks_is_unsure_on_codeforces(self):
        done = self.portable("#include <sys/mman.h>\nint main() {}")
        self.expect(done, 0, "Codeforces      unsure", "has no <sys/mman.h>", "6 passed")

    def test_each_judge_has_its_own_flags(self):
        source = "#ifdef ONLINE_JUDGE\noops\n#endif\nint main() {}"
        self.assertEqual(self.failed_rows(source), {"DMOJ", "AtCoder", "Codeforces"})

    def test_a_judge_has_none_of_the_user_s_headers(self):
        self.write({"mine.h": "", "inc/far.h": "", "inc/atcoder/all": "", "debug.h": ""})
        self.env["CPLUS_INCLUDE_PATH"] = str(self.folder / "inc")
        for name in ('"mine.h"', f'"{self.folder}/mine.h"', "<far.h>"):
            done = self.portable(f"#include {name}\nint main() {{}}")
            self.expect(done, 1, f"the judge has no {name[1:-1]};", "0 passed, 7 failed")
        source = '#ifndef ONLINE_JUDGE\n#include "debug.h"\n#endif\nint main() {}'
        self.assertEqual(self.failed_rows(source), {"Kattis", "CMS", "CSES", "SPOJ"})
        source = "#include <atcoder/all>\nint main() {}"
        self.expect(self.portable(source), 1, "AtCoder         ok", "1 passed, 6 failed")
        del self.env["CPLUS_INCLUDE_PATH"]
        self.expect(self.portable(source, "--judge", "AtCoder"), 0, "unsure", "not tried")

    def test_a_long_on_codeforces(self):
        def codeforces(body):
            source = f"#include <cstdio>\n#include <cstdlib>\n__int128 unused;\n{body}\n"
            return self.portable(source, "--judge", "Codeforces")

        overflows = 'int main() { long n; scanf("%ld", &n); printf("%lld\\n", 0LL + n * n); }'
        self.write({"test/1.in": "100000\n", "test/1.out": "10000000000\n"})
        self.expect(codeforces(overflows), 1, "FAIL", "32 bits")
        self.expect(codeforces(overflows.replace("n * n", "1LL * n * n")), 0, "1 passed")
        shifts = (
            '#define int long long\nsigned main() { printf("%lld\\n", 0LL + 100000 * 100000L); }'
        )
        self.expect(codeforces(shifts), 1, "FAIL")
        sizes = 'int main() { size_t n; scanf("%zu", &n); printf("%zu\\n", n * n); }'
        self.expect(codeforces(sizes + " long double x = 1e-9L; long long int y;"), 0, "1 passed")
        self.expect(codeforces(sizes + " int f() { return labs(0); }"), 0, "unsure", "labs")

    def test_each_judge_has_its_own_standards(self):
        source = "#if __cplusplus <= 202002\n#error\n#endif\nint main() {}"
        self.assertEqual(self.failed_rows(source), {"CMS", "CSES", "SPOJ"})
        self.expect(self.portable(source, "--judge", "DMOJ"), 0, "it needs C++23")
        source = "typeof(1) n; int main() {}"
        self.assertEqual(self.failed_rows(source), {"DMOJ", "Codeforces", "CSES"})

    def test_size_is_counted_with_windows_line_ends(self):
        done = self.portable("int main() {}" + "\n" * 32500)
        self.expect(done, 1, "Codeforces      FAIL", "SPOJ            unsure", "5 passed")

    def test_address_space(self):
        self.assertEqual(
            self.failed_rows("char huge[400 << 20]; int main() {}"), {"Kattis", "DMOJ"}
        )
        source = "char* volatile p; int main() { p = new char[400 << 20]; }"
        self.assertEqual(self.failed_rows(source), {"Kattis", "DMOJ"})

    def test_a_thread_fits_in_the_address_space(self):
        source = "#include <thread>\nint main() { std::thread([] {}).join(); }"
        self.expect(self.portable(source, "--judge", "DMOJ"), 0, "1 passed")

    def test_text_faults(self):
        source = "#include <bits/stdc++.h>\n#pragma once\n// \u00e9 #pragma\n__int128 x;"
        done = self.portable(source + "\n" * 32000, "--strict", "--compiler", "no-such-compiler")
        self.expect(done, 1, "line 1: not a header", "line 2: #pragma", "line 3: a byte")
        self.expect(done, 1, "__int128", "keep it under 64000", "0 passed, 1 failed, 1 skipped")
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
        self.expect(
            self.python("judge.py", "--cases", "c", "m.cpp", "--sanitize"), 1, "RE  1", "m.cpp:1: "
        )

    def test_sanitize_names_the_user_s_line_and_show_gives_the_whole_report(self):
        source = "#include <stack>\nint main() {\n  return std::stack<int>().top();\n}\n"
        self.write({"m.cpp": source, "test/1.in": "", "test/1.out": ""})
        done = self.python("judge.py", "m.cpp", "--sanitize")
        self.expect(done, 1, "m.cpp:3: the container is empty\n    3 |   return std::stack")
        self.assertNotIn("#1 ", done.stdout)
        self.expect(self.python("judge.py", "m.cpp", "--sanitize", "--show"), 1, "#1 ", "SUMMARY")

    def test_a_checker_that_hangs(self):
        self.write({"c/1.in": "", "c/1.out": ""})
        checker = f"'{sys.executable}' -c 'while True: pass'"
        done = self.python("judge.py", "--cases", "c", "--run", "cat", "--checker", checker)
        self.expect(done, 1, "JE  1", "fix the checker", "CPU time")
