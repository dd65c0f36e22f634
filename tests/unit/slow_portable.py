"""judge-portable, which builds each file for several judges."""

import shutil

from support import FolderTest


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
        self.expect(self.portable(source), 0, "8 passed")
        self.write({"test/2.in": ""})
        self.expect(self.portable(source), 0, "JE on 2", "1 passed, 0 failed, 7 skipped")
        shutil.rmtree(self.folder / "test")
        self.expect(self.portable(source), 0, "--cases DIR", "0 passed, 0 failed, 8 skipped")

    def test_atcoder_has_only_c_plus_plus_23_and_has_boost(self):
        source = "#if __cplusplus > 202002\n#error\n#endif\nint main() {}"
        self.assertEqual(self.failed_rows(source), {"Kattis", "AtCoder"})
        source = "#include <boost/new.hpp>\nint main() {}"
        self.expect(self.portable(source), 1, "AtCoder         unsure", "6 failed")
        self.write({"boost/new.hpp": ""})
        self.expect(self.portable(source), 1, "AtCoder         ok", "6 failed")

    def test_atcoder_refuses_a_long_constant_loop(self):
        loop = (
            "constexpr int f() { int s = 0; for (int i = 0; i < 1000000; ++i) s ^= i; return s; }"
        )
        source = loop + "constexpr int n = f(); int main() {}"
        self.expect(self.portable(source, "--judge", "AtCoder"), 1, "AtCoder         FAIL")

    def test_two_judges_build_for_their_own_processor(self):
        if "__SSE3__" not in self.call("sh", "-c", "g++ -march=native -dM -E - </dev/null").stdout:
            self.skipTest("this processor has no SSE3")
        source = "#ifdef __SSE3__\n#error\n#endif\nint main() {}"
        self.assertEqual(self.failed_rows(source), {"DMOJ", "AtCoder"})

    def test_what_windows_lacks_is_unsure_on_codeforces(self):
        done = self.portable("#include <sys/mman.h>\nint main() {}")
        self.expect(done, 0, "Codeforces      unsure", "has no <sys/mman.h>", "7 passed")

    def test_each_judge_has_its_own_flags(self):
        source = "#ifdef ONLINE_JUDGE\noops\n#endif\nint main() {}"
        self.assertEqual(self.failed_rows(source), {"DMOJ", "AtCoder", "Codeforces"})

    def test_a_judge_has_none_of_the_user_s_headers(self):
        self.write({"mine.h": "", "inc/far.h": "", "inc/atcoder/all": "", "debug.h": ""})
        self.env["CPLUS_INCLUDE_PATH"] = str(self.folder / "inc")
        for name in ('"mine.h"', f'"{self.folder}/mine.h"', "<far.h>"):
            done = self.portable(f"#include {name}\nint main() {{}}")
            self.expect(done, 1, f"the judge has no {name[1:-1]};", "passed, 7 failed")
        source = '#ifndef ONLINE_JUDGE\n#include "debug.h"\n#endif\nint main() {}'
        self.assertEqual(self.failed_rows(source), {"Kattis", "CMS", "CSES", "SPOJ"})
        source = "#include <atcoder/all>\nint main() {}"
        self.expect(self.portable(source), 1, "AtCoder         ok", "2 passed, 6 failed")
        del self.env["CPLUS_INCLUDE_PATH"]
        self.expect(self.portable(source, "--judge", "AtCoder"), 0, "unsure", "not tried")

    def test_a_long_on_codeforces(self):
        def codeforces(body):
            source = f"#include <cstdio>\n#include <cstdlib>\n__int128 unused;\n{body}\n"
            return self.portable(source, "--judge", "Codeforces")

        overflows = 'int main() { long n; scanf("%ld", &n); printf("%lld\\n", 0LL + n * n); }'
        self.write({"test/1.in": "100000\n", "test/1.out": "10000000000\n"})
        self.expect(codeforces(overflows), 1, "FAIL", "32 bits")
        self.expect(codeforces(overflows.replace("n * n", "1LL * n * n")), 0, "2 passed")
        shifts = (
            '#define int long long\nsigned main() { printf("%lld\\n", 0LL + 100000 * 100000L); }'
        )
        self.expect(codeforces(shifts), 1, "FAIL")
        sizes = 'int main() { size_t n; scanf("%zu", &n); printf("%zu\\n", n * n); }'
        self.expect(codeforces(sizes + " long double x = 1e-9L; long long int y;"), 0, "2 passed")
        self.expect(codeforces(sizes + " int f() { return labs(0); }"), 0, "unsure", "labs")

    def test_each_judge_has_its_own_standards(self):
        source = "#if __cplusplus <= 202002\n#error\n#endif\nint main() {}"
        self.assertEqual(self.failed_rows(source), {"CMS", "CSES", "SPOJ"})
        self.expect(self.portable(source, "--judge", "DMOJ"), 0, "the file needs C++23")
        source = "typeof(1) n; int main() {}"
        self.assertEqual(self.failed_rows(source), {"DMOJ", "Codeforces", "CSES"})

    def test_size_is_counted_with_windows_line_ends(self):
        done = self.portable("int main() {}" + "\n" * 32500)
        self.expect(done, 1, "Codeforces      FAIL", "SPOJ            unsure", "6 passed")

    def test_address_space(self):
        self.assertEqual(
            self.failed_rows("char huge[400 << 20]; int main() {}"), {"Kattis", "DMOJ"}
        )
        source = "char* volatile p; int main() { p = new char[400 << 20]; }"
        self.assertEqual(self.failed_rows(source), {"Kattis", "DMOJ"})

    def test_a_huge_local_array_fails_everywhere(self):
        source = "int main() { volatile char huge[800 << 20]; huge[0] = 0; return huge[0]; }"
        self.assertEqual(len(self.failed_rows(source)), 7)

    def test_a_fault_on_a_case_that_passes_makes_the_checked_build_unsure(self):
        source = "int a[3], b[9];\nint main(int n, char**) {\n  a[n + 2] = 0; }"
        done = self.portable(source, "--judge", "CSES")
        self.expect(done, 0, "CSES            ok", "checked build   unsure", "a.cpp:3: index 3")

    def test_a_thread_fits_in_the_address_space(self):
        source = "#include <thread>\nint main() { std::thread([] {}).join(); }"
        self.expect(self.portable(source, "--judge", "DMOJ"), 0, "2 passed")

    def test_text_faults(self):
        source = "#include <bits/stdc++.h>\n#pragma once\n// \u00e9 #pragma\n__int128 x;"
        done = self.portable(source + "\n" * 32000, "--strict", "--compiler", "no-such-compiler")
        self.expect(done, 1, "line 1: not a header", "line 2: #pragma", "line 3: a byte")
        self.expect(done, 1, "__int128", "keep it under 64000", "0 passed, 1 failed, 2 skipped")
        self.assertNotIn("line 3: #pragma", done.stdout)

    def test_a_missing_toolchain_is_no_pass(self):
        self.expect(self.portable("int main() {}", "--compiler", "no-such-compiler"), 1, "skipped")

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
