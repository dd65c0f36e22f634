"""The precompiled header and the languages, which take seconds to build."""

import os
import platform
import shutil
from unittest import mock

from test_building import CXX, BuildTest

from harness.building.builder import Builder
from harness.building.java import java_copy, java_for_kotlin
from harness.running.environment import solution_environment
from harness.running.launchers import Launchers
from harness.running.runner import Runner

LIBRARY = "#include <bits/stdc++.h>\n"
USES_GCC_S_FUNCTIONS = """using namespace std;
int main() { cout << (__gcd(12, 18) + std::__lg(1LL << 40) == 46 ? "a\\n" : ""); }"""
MAIN = 'int main() { assert(!"checked"); std::cout << "a\\n"; }\n'
REPORT = """#define TEXT(it) #it
#define VALUE(it) TEXT(it)
int main() {
  std::cout << VALUE(SIZE __AVX2__ __OPTIMIZE__) << ' ' << sizeof(std::vector<int>) << '\\n';
}
"""
DEEP = {  # Each prints "a". Most recurse deeply first.
    "m.py": "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\n"
    "f(200000)\nprint('a')",
    "B.java": """// public class Wrong {
        class Deep { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } }
        public class Main { public static void main(String[] x) {
          int[] large = new int[35000000]; Deep.f(200000); System.out.println("a"); } }""",
    "my-b.rs": """fn f(n: u32) -> u32 {
        if n == 0 { 0 } else { std::hint::black_box(f(n - 1)) + 1 } }
        fn main() { f(200000); println!("a"); }""",
    "m.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println("a") }',
    "my-b.kt": "fun f(n: Int): Int = if (n == 0) 0 else 1 + f(n - 1)\n"
    "class Other { companion object { @JvmStatic fun main(x: Array<String>) {} } }\n"
    'fun main() { f(200000); println("a") }',
    "m.cs": 'class M { static unsafe void Main() { System.Console.WriteLine("a"); } }',
    "m.rb": "puts 'a'",
    "m.pas": "begin writeln('a') end.",
    "m.js": "const f = n => n && 1 + f(n - 1); f(5000); console.log('a')",
}


class Precompiled(BuildTest):
    def headers(self):
        return [path.parent for path in self.folder.glob(".cache/judge/header-*/seal")]

    def test_it_is_built_once_and_changes_no_verdict(self):
        self.write({"m.cpp": "// mine\n" + LIBRARY + "#include <cassert>\n" + MAIN})
        self.expect(self.build(), 1, "RE  1", "checked")
        [header] = self.headers()
        self.write({"m.cpp": LIBRARY + LIBRARY + 'int main() { std::cout << "a\\n"; }'})
        self.expect(self.build(), 0)
        self.assertEqual(self.headers(), [header])
        self.write({"m.cpp": "#define NDEBUG\n" + LIBRARY + "#include <cassert>\n" + MAIN})
        self.expect(self.build(), 0)
        for above in ("#define int long long\n", "#pragma GCC poison vector\n", "// \\\n"):
            self.write({"m.cpp": above + LIBRARY + 'signed main() { std::cout << "a\\n"; }'})
            self.expect(self.build(), 1, "CE  m.cpp")
        self.write({"m.cpp": LIBRARY + "int f(); int main() { f(); }"})
        self.expect(self.build(), 1, "CE  m.cpp", "undefined")

    def is_precompiled(self, opening, body=""):
        """Whether the opening was, in a program that passed just as a plain build of it does."""
        before = set(self.folder.glob(".cache/judge/*/*.gch"))
        self.write({"m.cpp": opening + body + REPORT})
        plain = f"{self.env.get('CXX', CXX)} -O2 -std=gnu++20 -DONLINE_JUDGE $CXXFLAGS m.cpp"
        self.expect(self.call("sh", "-c", plain + " -o plain && ./plain >test/1.out"), 0)
        self.expect(self.build(), 0)
        return set(self.folder.glob(".cache/judge/*/*.gch")) != before

    def test_directives_above_the_library(self):
        above = "/* 1 May */\n#define _GLIBCXX_DEBUG\n#include <cstdio>\n#define SIZE 7 // a\n"
        above += '#ifdef LOCAL\n#include "debug.h"\n#else\n#pragma GCC optimize("O3")\n#endif\n'
        above += '#pragma GCC target("avx2")\n' if platform.machine() == "x86_64" else ""
        self.write({"debug.h": "", "inc/mine.h": "int mine;"})
        self.env["CXXFLAGS"] = "-I inc"
        self.assertTrue(self.is_precompiled(above + LIBRARY, '#include "mine.h"\n'))
        self.assertFalse(self.is_precompiled(above.replace("1 May", "2 May") + LIBRARY))

    def test_openings_that_cannot_be_read_twice_get_a_plain_build(self):
        self.write({"beside.h": "#define SIZE 3\n"})
        for above in [
            "#define BUFSIZ 1\n",  # The library defines it anew.
            "#ifndef SEEN\n#define SEEN\n#else\n#define SIZE 2\n#endif\n",
            "#ifdef INT_MAX\n#define SIZE 2\n#endif\n",
            '#include "beside.h"\n',
        ]:
            with self.subTest(above):
                self.assertFalse(self.is_precompiled(above + LIBRARY))

    def test_pragmas_give_the_program_of_a_plain_build(self):
        """GCC stops inlining the library if the first opening is precompiled."""
        twice = '#pragma GCC optimize("Ofast")\n#pragma GCC optimize("O3,unroll-loops")\n'
        ignores_the_pragma = "clang" in self.env.get("CXX", CXX)
        self.assertEqual(self.is_precompiled(twice + LIBRARY), ignores_the_pragma)
        self.write({"inc/packed.h": "#pragma once\n#pragma pack(1)\n"})
        self.env["CXXFLAGS"] = "-I inc"
        packed = "struct S { char c; int n; }; static_assert(sizeof(S) == 5);\n"
        self.is_precompiled("#include <packed.h>\n" + LIBRARY, packed)

    def test_it_follows_the_library(self):
        self.env["CXXFLAGS"] = "-Inear -Ifar"
        source = LIBRARY + 'extern "C" int puts(const char*); int main() { puts(WORD); }'
        self.write({"m.cpp": source, "far/bits/stdc++.h": '#define WORD "a"\n'})
        self.expect(self.build(), 0)
        self.assertEqual(len(self.headers()), 1)
        self.write({"far/bits/stdc++.h": '#define WORD "b"\n'})
        self.expect(self.build(), 1, "got:      b")
        self.write({"m.cpp": source + "\n"})
        self.expect(self.build(), 1, "got:      b")
        self.write({"near/bits/stdc++.h": '#define WORD "c"\n'})
        self.expect(self.build(), 1, "got:      c")


class PrecompiledByClang(Precompiled):
    def setUp(self):
        if not shutil.which("clang++"):
            self.skipTest("clang++ is not installed")
        super().setUp()
        self.env["CXX"] = "clang++"


class WithoutBits(BuildTest):
    """As on a Mac: g++ is Clang with libc++, and it cannot link with -static."""

    def setUp(self):
        super().setUp()
        if self.call(
            "sh", "-c", "clang++ -stdlib=libc++ -E -x c++ -include new - </dev/null"
        ).returncode:
            self.skipTest("libc++ is not installed")
        refusal = 'case " $* " in *" -static "*) echo ld: no crt0.o; exit 1;; esac'
        self.write({"bin/g++": f'#!/bin/sh\n{refusal}\nexec clang++ -stdlib=libc++ "$@"'})
        (self.folder / "bin/g++").chmod(0o755)
        self.env["PATH"] = f"{self.folder}/bin:{self.env['PATH']}"
        self.env["CXX"] = "clang++ -stdlib=libc++"
        self.write({"m.cpp": LIBRARY + USES_GCC_S_FUNCTIONS})

    def test_building_and_bundling(self):
        done = self.build()
        self.expect(done, 0)
        self.assertEqual(done.stdout.count("\n"), 3, done.stdout)
        self.assertEqual(self.python("tests/bundle.py", "m.cpp").stdout, self.text_of("m.cpp"))

    def test_judge_portable(self):
        done = self.python("tests/portable.py", "m.cpp", "--judge", "CMS", "--judge", "CSES")
        self.expect(done, 0, "built without -static", "CMS             ok", "CSES            ok")


class Languages(BuildTest):
    def check(self, file, tool):
        if not shutil.which(tool):
            self.skipTest(f"{tool} is not installed")
        self.env["GOCACHE"] = os.path.join(os.environ.get("XDG_CACHE_HOME", self.folder), "go")
        self.write({file: DEEP[file]})
        done = self.source(file)
        self.expect(done, 0)
        self.assertNotIn("warns", done.stdout)
        self.expect(self.source("--run", "true", "--checker", file), 1, "accepts nonsense")
        self.write({file: ")\n" + DEEP[file]})
        self.expect(self.source(file), 1, f"CE  {file}")

    def check_crash(self, file, text):
        self.expect(self.source(file), 1, "RE  1", text)
        self.expect(self.source("--run", "true", "--checker", file), 1, "JE  1", "fix the checker")

    def test_python(self):
        self.check("m.py", "python3")

    def test_java(self):
        self.check("B.java", "javac")
        self.write({"B.java": DEEP["B.java"]})
        self.expect(self.source("B.java", "--memory-limit", "128"), 1, "MLE 1")

    def test_rust(self):
        self.check("my-b.rs", "rustc")
        self.write({"a.rs": "fn main() {\n panic!() }"})
        self.check_crash("a.rs", "a.rs:2")
        self.write({"a.rs": "mod lib; fn main() {}", "lib.rs": ""})
        self.expect(self.source("a.rs"), 1, "CE  a.rs", "--> a.rs:1", "a.rs needs lib.rs")

    def test_rust_that_needs_one_edition(self):
        if not shutil.which("rustc") or "2024" not in self.call("rustc", "--help").stdout:
            self.skipTest("no rustc with the 2024 edition is installed")
        for body in ("let gen = 1;", "fn f(_: impl Future) {}"):  # 2021, then 2024.
            self.write({"a.rs": f'fn main() {{ {body} println!("a"); }}'})
            self.expect(self.source("a.rs"), 0)

    def test_go(self):
        self.check("m.go", "go")
        self.write(
            {"Primality_test.go": DEEP["m.go"], "b.go": "package main\nfunc main() { oops }"}
        )
        self.expect(self.source("Primality_test.go"), 0)
        for options in ([], ["--local"]):
            self.expect(self.source("b.go", *options), 1, " b.go:2:")

    def test_kotlin(self):
        self.check("my-b.kt", "kotlinc")

    def test_kotlin_with_only_java_home(self):
        self.env["JAVA_HOME"] = str(self.folder)
        self.write({"bin/java": ""})
        (self.folder / "bin/java").chmod(0o755)
        with mock.patch.dict(os.environ, self.env):
            self.assertEqual(java_for_kotlin(), self.env["JAVA_HOME"] + "/bin/java")
            self.assertIn("JAVA_HOME", solution_environment())

    def test_c_sharp(self):
        self.check("m.cs", "mcs")
        self.write({"m.cs": 'class M { static void Main() {\n int.Parse("x"); } }'})
        self.check_crash("m.cs", "m.cs:2")

    def test_ruby(self):
        self.check("m.rb", "ruby")
        self.write({"m.rb": "def f(n) n > 0 ? f(n - 1) : nil.x end\nf(30)"})
        self.check_crash("m.rb", "NoMethodError")

    def test_pascal(self):
        self.check("m.pas", "fpc")
        self.write({"m.pas": "var f: text; begin\nassign(f, 'none'); reset(f) end."})
        self.check_crash("m.pas", "line 2 of")

    def test_javascript(self):
        self.check("m.js", "node")
        self.write({"a.js": "require('./lib')", "lib.js": "console.log('a')"})
        self.expect(self.source("a.js"), 1, "RE  1", "a.js needs lib.js")
        self.write({"m.js": DEEP["m.js"].replace("5000", "200000")})
        self.expect(self.source("m.js"), 1, "RE  1", "at f (")
        self.write({"m.js": "console.log('a'.repeat(3e6)); process.exit(0)"})
        self.write({"test/1.out": "a" * 3_000_000 + "\n"})
        self.expect(self.source("m.js"), 0)


class Java(BuildTest):
    def setUp(self):
        if not shutil.which("javac"):
            self.skipTest("javac is not installed")
        super().setUp()

    def java(self, body, *options, more="", name="Main"):
        main = f'public static void main(String[] x) {{ {body} System.out.println("a"); }}'
        deep = "static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }"
        self.write({f"{name}.java": f"{more} class Z{name} {{ {deep} {main} }}"})
        return self.source(f"{name}.java", "--time-limit", "20", *options)

    def test_the_stack_is_a_judge_s(self):
        self.expect(self.java("f(6000000);", "--memory-limit", "1024"), 1, "RE  1")

    def test_memory(self):
        self.expect(self.java("byte[] b = new byte[190 << 20];"), 0)
        self.expect(self.java("byte[] b = new byte[245 << 20];"), 1, "MLE 1")
        garbage = "int[][] a = new int[999][];"
        garbage += "for (int i = 0; i < 9999; i++) a[i % 999] = new int[35000];"
        self.expect(self.java(garbage), 0)
        thread = "new Thread(() -> System.out.println(new long[99999999].length)).start();"
        self.expect(self.java(thread + "if (x != null) return;"), 1, "MLE 1")

    def test_the_class_that_has_the_method(self):
        more = 'class A { String s = "main"; long n = 1L << 40; } class Main { int main; }'
        self.expect(self.java("", more=more + " class B { static void main(int n) {} }"), 0)

    def test_a_loop_in_a_thread_is_named(self):
        loops = "long s = 0;\nwhile (s != 1) for (int j = 0; j < 2000000000; j++) s = s * 6 + 2;"
        thread = f"Thread t = new Thread(() -> {{ {loops} f((int) s); }}); t.start();\n"
        done = self.java(thread + "try { t.join(); } catch (Exception e) {}", "--time-limit", "1")
        self.expect(done, 1, "TLE 1", "Main.java:2: the program was on this line")
        self.assertNotIn("thread dump", done.stdout)

    def test_a_helper_named_main_in_the_class_main(self):
        self.expect(self.java("", more="class Main { static void main() {} }"), 0)

    def test_no_main_method(self):
        self.write({"a.java": "class Other {}"})
        self.expect(self.source("a.java"), 1, "Main method not found in class Other")

    def test_the_public_class_wins_with_an_instance_main(self):
        helper = "class Helper { public static void main(String[] x) {} }"
        self.write({"a.java": helper + " public class Solution { void main() {} }"})
        with Runner(Launchers()) as runner:
            program = Builder(runner).solution((str(self.folder / "a.java"),))
        self.assertEqual(program.command[-1], "Solution")

    def test_a_class_beside_the_source_is_out_of_reach(self):
        self.write({"Helper.java": "class Helper { static void f() {} }"})
        self.expect(self.java("Helper.f();", "--local"), 0)
        self.call("javac", "Helper.java")
        self.expect(self.java("Helper.f();"), 1, "CE  Main.java", "Main.java needs Helper.")

    def test_a_copy_has_a_name_that_a_class_may_have(self):
        self.write({"A-2.java": "void main() {}"})
        copy = java_copy(str(self.folder / "A-2.java"), str(self.folder / "test"))
        self.assertEqual(os.path.basename(copy), "Main.java")

    def test_any_name_in_any_locale(self):
        self.env |= {"LC_ALL": "C", "JAVA_TOOL_OPTIONS": "-Duser.language=de -Duser.country=DE"}
        self.write({"test/1.in": "1.5", "test/1.out": "1.5 \u00df\n"})
        body = 'System.out.println(new java.util.Scanner(System.in).nextDouble() + " \u00df");'
        code = (
            f"public class Gr\u00f6\u00dfe {{ public static void main(String[] x) {{ {body} }} }}"
        )
        for name in ("Gr\u00f6\u00dfe.java", "other.java"):
            self.write({name: code})
            self.expect(self.source(name), 0)
