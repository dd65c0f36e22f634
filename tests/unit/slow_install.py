"""The kit as a newcomer gets it: unpacked, extended, installed, and used for a round."""

import shutil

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
        self.expect(done, 0, "A.checker.py", "2 passed")

        self.write({f"{second}.cpp": ECHO, f"{second}.gen.py": RANDOM})
        self.write({f"{second}.brute.py": "print(min(int(input()), 499))"})
        self.expect(self.call("judge.py", f"{second}.cpp"), 0, "lines of tokens", "2 passed")
        done = self.call("judge-stress", f"{second}.cpp", "--add", "--seed", 1, "--no-diagnose")
        self.expect(done, 1, "A.brute.py", "input:\n      500\n", f"added: {second}.cases/3.in")
