"""The likely cause of a failure."""

import os
import shutil
import signal
import sys

from support import LENIENT, ROOT, JudgeTest, slow

CXX = os.environ.get("CXX") or "c++"
# A case gives the number of a mistake, and each mistake stands on the line of that number.
MISTAKES = """#include <bits/stdc++.h>
#include <cassert>
using namespace std; int n, grid[3][3]; vector<int> v(3); int no_return() { if (n < 0) return 1; }
int endless(int d) { volatile int deep = endless(d + 1); return deep; }
int deep(int d) { volatile int below = d ? deep(d - 1) : 0; return below; }
int main() { set<int> s = {1, 2}; cin >> n; if (n == 3) cout << no_return(); if (n == 4) endless(0);
  if (n == 7) cout << v[n];
  if (n == 8) cout << stack<int>().top();
  if (n == 9) cout << *s.end();
  if (n == 10) for (int x : s) s.erase(x);
  if (n == 11) sort(v.begin(), v.end(), [](int a, int b) { return a <= b; });
  if (n == 12) { v = {5, 1, 9}; cout << *lower_bound(v.begin(), v.end(), 3); }
  if (n == 13) cout << v.at(n);
  if (n == 14) assert(n < 0);
  if (n == 15) cout << n / v[0];
  if (n == 16) cout << (1 << 2 * n);
  if (n == 17) cout << n * 1000000000;
  if (n == 18) cout << grid[1][n];
  if (n == 19) for (volatile int spin = 1; spin;) {}
  if (n == 20) { deep(1500000); new int[n]; cout << 0u - n; }
  if (n == 21) for (;;) { char* volatile p = new char[1 << 20]; memset(p, 1, 1 << 20); }
  while (n == 22) puts("a line that is printed again and again and again and again and again");
  if (n == 23) cout << string("ab")[n];
  if (n == 24) { v.resize(200000); for (int i = 0; i < 20000; ++i) v[0] *= i ?
    *lower_bound(v.begin() + 1, v.end(), 1 - i) : 0; cout << n * 1000000000; }
  if (n == 26) [] () __attribute__((noinline)) { volatile char huge[800 << 20]; huge[n] = 1; }();
}"""
REASONS = {
    3: "without returning a value",
    4: "stack overflow",
    7: "out-of-bounds index 7, but container only holds 3|index out of bounds",
    8: "the container is empty|n an empty",
    11: "irreflexive|strict.weak ordering",
    13: "uncaught exception.* std::out_of_range",
    14: "assertion failed: n < 0",
    15: "division by zero",
    16: "shift exponent 32",
    17: "1000000000 cannot be represented",
    18: "index 18 out of bounds",
    19: "the program was on this line",
    22: "the program was on this line",
    23: "out of range|out of bounds",
    26: "a local array of this function is too large",
}
ONLY_GCC_FINDS = {9: "past-the-end iterator", 10: "singular iterator", 12: "not partitioned"}
OWN_NEW = """#include <bits/stdc++.h>
static char pool[1 << 20];
void* operator new(size_t size) { static size_t end = sizeof pool; return &pool[end -= size]; }
void operator delete(void*) noexcept {}
int main() { std::vector<char> v(64); v.resize(128); std::cout << v.size(); }"""
OVERFLOWS = '#include <stdio.h>\nint main() {\n  int w; scanf("%d", &w);\n  printf("%d", w * w);\n}'


class DiagnosisTest(JudgeTest):
    def setUp(self):
        super().setUp()
        self.write({"c/big.in": "100000     ", "c/small.in": "99999"})
        self.write({"c/big.out": "?", "c/small.out": "?", "a.c": OVERFLOWS})

    def diagnosed(self, source, *options):
        done = self.source(source, "--cases", "c", *options)
        if "has no sanitizers" in done.stdout:
            self.skipTest("the compiler has no sanitizers")
        return done


class Causes(DiagnosisTest):
    def test_the_smallest_failure_gets_its_line_before_the_last_line(self):
        done = self.diagnosed("a.c")
        self.expect(done, 1, "likely cause, from a checked run of small:\n    a.c:4: signed ")
        self.assertTrue(done.stdout.endswith('4 |   printf("%d", w * w);\n0 passed, 2 failed\n'))
        self.assertNotIn("checked run", self.diagnosed("a.c", "--no-diagnose").stdout)

    @slow
    def test_the_usual_mistakes(self):
        self.write({"m.cpp": MISTAKES, "c/1.out": "?"})
        reasons = REASONS if "libc++" in CXX else REASONS | ONLY_GCC_FINDS
        for line, reason in reasons.items():
            self.write({"c/1.in": str(line)})
            done = self.diagnosed("m.cpp", "--only", "1", "--time-limit", 9 if line == 4 else 1)
            self.expect(done, 1, f"of 1:\n    m.cpp:{line}: ")
            self.assertRegex(done.stdout.partition("of 1:")[2], reason)
        self.write({"c/1.in": "24"})
        self.expect(self.diagnosed("m.cpp", "--only", "1"), 1, "m.cpp:25: signed integer overflow")
        self.write({"c/1.in": "20"})
        done = self.diagnosed("m.cpp", "--only", "1", "--time-limit", 9)
        self.expect(done, 1, "a checked run of 1 found no cause\n0 passed")
        self.write({"c/1.in": "21"})
        done = self.diagnosed("m.cpp", "--only", "1", "--time-limit", 20, "--memory-limit", 64)
        self.expect(done, 1, "MLE 1", "m.cpp:21: the program was on this line")

    @slow
    def test_a_source_with_its_own_operator_new_is_not_blamed(self):
        self.write({"m.cpp": OWN_NEW})
        self.expect(self.diagnosed("m.cpp", "--only", "big"), 1, "of big found no cause")

    @slow
    def test_sanitizers_that_cannot_start_are_not_the_program_s_fault(self):
        limited = ["sh", "-c", 'ulimit -v 8000000 && exec "$@"', "sh", sys.executable]
        call = [*limited, ROOT / "judge.py", "a.c", "--cases", "c"]
        self.expect(self.call(*call), 1, "no checked run: the sanitizers cannot start")
        self.expect(self.call(*call, "--sanitize"), 1, "JE  big", "the sanitizers cannot start")

    @slow
    def test_a_mistake_in_the_user_s_header_with_clang(self):
        if not shutil.which("clang++"):
            self.skipTest("clang++ is not installed")
        self.env["CXX"] = CXX if "clang" in CXX else "clang++"
        self.write({"my lib.h": "int twice(int n) {\n  return n + n;\n}"})
        self.write(
            {"m.cpp": '#include "my lib.h"\nint main() {\n  return twice(2000000000) != 0; }'}
        )
        done = self.diagnosed("m.cpp", "--show")
        self.expect(done, 1, "my lib.h:2: signed", "m.cpp:3: called from here", "the whole report")

    @slow
    def test_stress_testing_gives_the_cause_of_its_shrunk_failure(self):
        self.write({"g.py": "import random\nprint(random.randrange(10**6))"})
        self.write({"b.py": "print(int(input()) ** 2, end='')"})
        done = self.tool("stress", "a.c", "b.py", "g.py", "--seed", 1)
        self.expect(done, 1, "a.c:4: signed integer overflow: 46341 * 46341")


@slow
class Bounds(DiagnosisTest):
    def checked_build_runs(self, script):
        self.write({"cc": f'case "$*" in *sanitize*) {script};; esac\nexec {CXX} -x c "$@"'})
        self.env["CC"] = "sh cc"

    def test_a_toolchain_with_no_sanitizers(self):
        self.checked_build_runs("echo ld: cannot find -lasan; exit 1")
        done = self.source("a.c", "--cases", "c")
        self.expect(done, 1, "no checked run: sh has no sanitizers\n0 passed, 2 failed\n")

    def test_a_pass_pays_nothing(self):
        self.checked_build_runs("touch started")
        self.expect(self.source("a.c", "--cases", "c", "--checker", LENIENT), 0)
        self.assertFalse((self.folder / "started").exists())

    def test_ctrl_c_or_a_save_ends_it(self):
        self.checked_build_runs("echo >>started; sleep 600")
        judge = self.launch(ROOT / "judge.py", "a.c", "--cases", "c", "--watch")
        self.wait_until(lambda: self.text_of("started") == "\n")
        self.write({"a.c": OVERFLOWS + "\n"})
        self.wait_until(lambda: self.text_of("started") == "\n\n")
        judge.send_signal(signal.SIGINT)
        self.assertEqual(judge.wait(60), 130)
        self.assertEqual(self.text_of("log").count("0 passed, 2 failed"), 2)
