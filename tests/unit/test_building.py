"""judge.py builds as judges do, and never judges an old binary."""

import os
import shlex
import shutil
import sys
import time
from unittest import mock

from support import PRINTS, ROOT, JudgeTest, slow

from harness.building.cache import CACHE_MB
from harness.building.compiler import Compiler
from harness.building.context import BuildContext
from harness.building.native import NativeBuild
from harness.building.precompiled import NO_HEADER
from harness.judging.judge import Judge
from harness.model import Case, Program, Verdict
from harness.rules import Rules
from harness.running.launchers import Launchers
from harness.running.process import Call
from harness.running.runner import Runner

CXX = os.environ.get("CXX") or shutil.which("g++") or "c++"
SAYS = 'extern "C" int puts(const char*);\nint main() { puts(WORD); }\n'
RIGHT, WRONG = '#define WORD "a"\n', '#define WORD "b"\n'


class BuildTest(JudgeTest):
    def setUp(self):
        super().setUp()
        self.write({"test/1.in": "", "test/1.out": "a\n"})

    def build(self, *options):
        time.sleep(0.02)  # A file that is younger may be one that was saved during the build.
        return self.source("m.cpp", "--no-diagnose", *options)

    def use_compiler(self, script):
        """Run a script before each call of the compiler that makes a program."""
        self.write({"cxx": f'case "$*" in *" -E "*|*-###*) ;; *) {script};; esac\nexec {CXX} "$@"'})
        self.env["CXX"] = "sh cxx"


class NeverStale(BuildTest):
    def turns_wrong(self, before, after):
        self.write(before)
        self.expect(self.build(), 0)
        self.write(after)
        self.expect(self.build(), 1, "WA  1")

    def binaries(self):
        return {path: path.stat().st_mtime_ns for path in self.folder.glob(".cache/*/*/program")}

    def test_an_unchanged_source_is_built_once_and_still_warns(self):
        self.write({"m.cpp": '#warning careful\n#include "stdio.h"\n' + RIGHT + SAYS})
        self.expect(self.build(), 0, "careful")
        kept = self.binaries()
        self.expect(self.build(), 0, "careful")
        self.assertEqual((len(kept), self.binaries()), (1, kept))
        self.write({"stdio.h": "#error it comes first"})
        self.expect(self.build(), 1, "CE  m.cpp", "it comes first")
        self.write({"m.cpp": "int main() { return oops; }"})
        self.expect(self.build(), 1, "CE  m.cpp", "oops")

    @slow
    def test_a_kept_binary_or_seal_that_was_cut_short(self):
        self.write({"m.cpp": RIGHT + SAYS})
        self.expect(self.build(), 0)
        for name in ("program", "seal"):
            [program] = self.binaries()
            os.truncate(program.with_name(name), 20)
            self.expect(self.build(), 0)

    def test_a_library_that_the_environment_offers(self):
        self.env["LIBRARY_PATH"] = "lib"
        self.write({"m.cpp": RIGHT + SAYS, "lib/note": ""})
        self.expect(self.build(), 0)
        self.write({"lib/libnew.so": ""})
        self.expect(self.build(), 0)
        self.assertEqual(len(self.binaries()), 2)

    def test_a_source_saved_while_it_compiles(self):
        self.write({"m.cpp": WRONG + SAYS})
        with mock.patch.dict(os.environ, self.env), Runner(Launchers()) as runner:
            compiler = Compiler(BuildContext(runner), shlex.split(CXX), [])
            build = NativeBuild(compiler, str(self.folder / "m.cpp"))
            self.write({"m.cpp": RIGHT + SAYS})
            build.program()
            self.write({"m.cpp": WRONG + SAYS})
            program = NativeBuild(compiler, str(self.folder / "m.cpp")).program()
            self.assertEqual(runner.capture(Call(program)).output, b"b\n")

    def test_a_local_header(self):
        files = {"m.cpp": '#include "my h.h"\n' + SAYS, "my h.h": RIGHT}
        self.turns_wrong(files, {"my h.h": WRONG})

    @slow
    def test_a_system_header(self):
        for name, value in (("CXXFLAGS", "-isystem inc"), ("CPLUS_INCLUDE_PATH", "inc")):
            with mock.patch.dict(self.env, {name: value}):
                files = {"m.cpp": "#include <h.h>\n" + SAYS, "inc/h.h": RIGHT}
                self.turns_wrong(files, {"inc/h.h": WRONG})
                (self.folder / "inc/h.h").unlink()
                self.expect(self.build(), 1, "CE  m.cpp")

    @slow
    def test_a_header_with_an_old_gch(self):
        self.write({"m.cpp": '#include "h.h"\n' + SAYS, "h.h": RIGHT})
        self.call("sh", "-c", f"{CXX} -O2 -std=gnu++20 -DONLINE_JUDGE -x c++-header h.h")
        self.turns_wrong({}, {"h.h": WRONG})

    def test_a_header_that_shadows_another(self):
        self.env["CXXFLAGS"] = "-Inear -Ifar"
        self.turns_wrong(
            {"m.cpp": "#include <h.h>\n" + SAYS, "far/h.h": RIGHT}, {"near/h.h": WRONG}
        )

    @slow
    def test_a_header_that_is_only_asked_about(self):
        source = f'#if __has_include("h.h")\n{WRONG}#else\n{RIGHT}#endif\n{SAYS}'
        self.turns_wrong({"m.cpp": source}, {"h.h": ""})

    @slow
    def test_a_second_source(self):
        self.env["CXXFLAGS"] = "other.cpp"
        files = {"m.cpp": '#include "h.h"\n' + SAYS, "h.h": RIGHT, "other.cpp": ""}
        self.turns_wrong(files, {"h.h": WRONG})

    @slow
    def test_an_object_file_in_the_flags_or_behind_a_wrapper(self):
        self.write({"m.cpp": "extern const char* WORD;\n" + SAYS, "cxx": f'exec {CXX} "$@" w.o'})
        for name, value in (("CXXFLAGS", "w.o"), ("CXX", "sh cxx")):
            for word in "ab":
                self.write({"w.cpp": f'const char* WORD = "{word}";'})
                self.call("sh", "-c", f"{CXX} -c w.cpp")
                with mock.patch.dict(self.env, {name: value}):
                    self.expect(self.build(), word != "a")

    @slow
    def test_a_header_saved_while_it_compiles(self):
        """The compiler reads the right text, but the header had the wrong one at first."""
        self.write({"m.cpp": '#include "h.h"\n' + SAYS, "h.h": WRONG, "new": RIGHT})
        self.use_compiler("if [ -e new ]; then sleep 0.4; cat new >h.h; rm new; fi")
        self.turns_wrong({}, {"h.h": WRONG})


class Flags(BuildTest):
    def test_the_usual_template(self):
        source = "#include <cstdio>\nint main() {\n#ifndef ONLINE_JUDGE\n"
        source += 'freopen("output.txt", "w", stdout);\n#endif\nputs("a"); }'
        self.write({"m.cpp": source, "output.txt": "mine"})
        self.expect(self.build(), 0)
        self.expect(self.build("--local"), 1, ": 2 s (default), 256 MB", "left output.txt")
        self.assertEqual(self.text_of("output.txt"), "mine")

    def test_more_flags_come_after_the_usual_ones(self):
        condition = "defined __OPTIMIZE__ && defined LOCAL && defined MINE && __cplusplus == 201103"
        self.write({"m.cpp": f"#if {condition}\n{RIGHT}#endif\n{SAYS}"})
        self.env["CXXFLAGS"] = "-DMINE -std=c++11"
        self.expect(self.build("--local"), 0)

    @slow
    def test_an_older_compiler_gets_its_newest_standard(self):
        refusal = "echo error: unrecognized command line option $word >&2; exit 1"
        script = f"for word; do case $word in -std=gnu++2*|-std=gnu++17) {refusal};; esac; done"
        self.use_compiler(script)
        self.write({"m.cpp": f"#if __cplusplus == 201402\n{RIGHT}#endif\n{SAYS}"})
        self.expect(self.build(), 0)

    def test_a_pass_that_may_rest_on_luck_is_warned_of(self):
        source = '#include <stdio.h>\nint main(int n, char** v) { int unset;\n  printf("", 1);\n'
        source += '  fprintf(stderr, "%d", unset);\n'
        source += '  if (!n)\n    puts(*v);\n    puts("a");\n}'
        self.write({"m.cpp": source})
        self.expect(self.build(), 0, "[-Wformat", "uninitialized]", "-Wmisleading-indentation")

    def test_c_is_built_as_c(self):
        self.write(
            {"m.c": '#include <stdio.h>\nint main() { int new = 0; puts("a"); return new; }'}
        )
        self.expect(self.source("m.c"), 0)

    def test_a_missing_compiler_is_one_line(self):
        self.write({"m.go": ""})
        self.env["PATH"] = str(self.folder)
        self.assertEqual(
            self.source("m.go").stdout, "error: m.go needs go, which is not installed\n"
        )

    def test_a_python_source_may_ask_for_pypy(self):
        self.write({"m.py": "#!/usr/bin/env pypy3\r\nprint('b')", "bin/note": ""})
        self.env["PATH"] = str(self.folder / "bin")
        said = self.source("m.py").stdout
        self.assertEqual(said, "error: m.py needs pypy3, which is not installed\n")
        self.write({"bin/pypy3": "#!/bin/sh\necho a"})
        (self.folder / "bin/pypy3").chmod(0o755)
        self.expect(self.source("m.py"), 0)

    @slow
    def test_a_header_that_a_judge_lacks_is_pointed_out(self):
        source = '#ifdef LOCAL\n#include "debug.h"\n#endif\n#include <debug/debug.h>\n'
        self.write({"m.cpp": source + RIGHT + SAYS, "debug.h": "", "lib/ac/dsu": ""})
        for options in ([], ["--local"]):
            self.assertNotIn("judge-bundle", self.build(*options).stdout)
        self.write({"m.cpp": "#include <ac/dsu>\n" + RIGHT + SAYS})
        self.env["CPLUS_INCLUDE_PATH"] = "lib"
        self.expect(
            self.build(),
            0,
            "m.cpp needs ac/dsu, which a judge does not have: ",
            "judge-bundle m.cpp",
        )

    def test_sanitizing_lifts_the_limits_and_needs_a_native_source(self):
        self.write({"m.cpp": RIGHT + SAYS, "m.py": "", "cxx": f'{CXX} "$@" -fno-sanitize=all'})
        self.env["CXX"] = "sh cxx"
        self.expect(self.build("--sanitize"), 0, ": 10 s (default), 1536 MB")
        self.expect(self.source("m.py", "--sanitize"), 2, "C or C++")

    def test_the_user_s_flags_do_not_undo_sanitizing(self):
        self.use_compiler('echo "$@" >>calls; exit 1')
        self.write({"m.cpp": ""})
        self.env["CXXFLAGS"] = "-fno-sanitize=all"
        self.expect(self.build("--sanitize"), 1, "CE  m.cpp")
        self.assertRegex(self.text_of("calls"), "-fno-sanitize=all .*-fsanitize=address")

    def test_a_compiler_keeps_the_user_s_stack_limit_and_speaks_english(self):
        self.use_compiler("echo $(ulimit -s) $LANGUAGE >stack; exit 1")
        self.env["LANGUAGE"] = "de"
        self.write({"m.cpp": ""})
        small = ["sh", "-c", 'ulimit -Ss 4000 && exec "$@"', "sh", sys.executable, "-S"]
        self.expect(self.call(*small, ROOT / "judge.py", "m.cpp"), 1, "CE  m.cpp")
        self.assertEqual(self.text_of("stack"), "4000\n")

    def test_macos_gets_its_stack_from_the_linker(self):
        self.write({"m.cpp": ""})
        with Runner(Launchers()) as runner, mock.patch.object(sys, "platform", "darwin"):
            compiler = Compiler(BuildContext(runner), ["c++"], [])
            build = NativeBuild(compiler, str(self.folder / "m.cpp"))
            self.assertIn("-Wl,-stack_size,0x20000000", build.words("entry", NO_HEADER))


class CompileErrors(BuildTest):
    SOURCE = """#include <algorithm>
struct S {};
#define TWICE(x) ((x) + lost)
template <class T> int size_of(T it) { return it.size(); }
int main() {
  S s[2];
  std::sort(s, s + 2);
  oops = 1;
  return TWICE(1) +
    size_of(5);
}"""

    def check_every_mistake_is_shown(self):
        self.write({"m.cpp": self.SOURCE})
        done = self.build()
        self.expect(done, 1, "m.cpp:7: error: ", "7 |   std::sort(s, s + 2);", "m.cpp:8: error: ")
        self.expect(done, 1, "9 |   return TWICE", "m.cpp:4: error: ", "m.cpp:10: used here")
        self.assertLess(done.stdout.count("\n"), 18, done.stdout)
        self.assertNotIn("note:", done.stdout)
        self.expect(self.build("--show"), 1, "note:")

    def test_every_mistake_is_shown_with_the_user_s_line(self):
        self.check_every_mistake_is_shown()

    @slow
    def test_the_same_for_clang(self):
        if not shutil.which("clang++"):
            self.skipTest("clang++ is not installed")
        self.env["CXX"] = CXX if "clang" in CXX else "clang++"
        self.check_every_mistake_is_shown()

    @slow
    def test_a_mistake_after_many_errors(self):
        self.write(
            {"m.cpp": "int main() {\n" + "".join(f"a{n}; " for n in range(30)) + "\nlast; }"}
        )
        self.expect(self.build(), 1, "m.cpp:2: error", "m.cpp:3: error")

    @slow
    def test_a_pair_as_the_key_of_a_hash_map(self):
        source = "#include <unordered_map>\nint main() {\n"
        self.write({"m.cpp": source + "  std::unordered_map<std::pair<int, int>, int> m;\n}"})
        done = self.build()
        self.expect(done, 1, "m.cpp:3: error")
        self.assertEqual(done.stdout.count("error:"), 1)

    @slow
    def test_global_arrays_that_are_too_large(self):
        arrays = "int a[1 << 29], b[1 << 29], c[1 << 29];"
        self.write({"m.cpp": arrays + "int main(int n, char**) { a[n] = b[n] = c[n] = 1; }"})
        self.expect(self.build(), 1, "CE  m.cpp", "the global arrays are too large")


class TheCache(BuildTest):
    def test_a_running_judge_keeps_its_binary_and_the_rest_is_trimmed(self):
        self.write({"m.cpp": PRINTS.format("a")})
        time.sleep(0.02)
        with mock.patch.dict(os.environ, self.env, clear=True), Runner(Launchers()) as runner:
            session = Judge(runner)
            program = session.builder.solution((str(self.folder / "m.cpp"),))
            old = self.folder / ".cache/judge/old"
            self.write({"m.cpp": PRINTS.format("b"), ".cache/judge/old/large": ""})
            os.utime(os.path.dirname(program.command[0]), (0, 0))
            os.truncate(old / "large", (CACHE_MB + 1) << 20)
            self.expect(self.build(), 1, "WA  1")
            self.assertFalse(old.exists())
            self.assertEqual(runner.capture(Call(program)).output, b"a\n")

    def test_a_cache_that_cannot_be_made_only_costs_time(self):
        self.write({"m.cpp": RIGHT + SAYS, ".cache": "a file"})
        self.expect(self.build(), 0)

    def test_no_room_is_not_the_program_s_fault(self):
        self.write({"m.cpp": PRINTS.format("a")})
        small = ["sh", "-c", 'ulimit -f 2 && exec "$@"', "sh", sys.executable, ROOT / "judge.py"]
        done = self.call(*small, "m.cpp")
        self.expect(done, 2)
        self.assertRegex(done.stdout, "^error: .*(File too large|File size limit)")
        full = mock.patch.object(shutil, "disk_usage", lambda _: mock.Mock(free=0))
        with full, Runner(Launchers()) as runner:
            session = Judge(runner)
            result = session.judge(Program(("false",), True), Case("", Rules()))
        self.assertEqual(result.verdict, Verdict.JE)
        self.assertIn("no space left", result.details[0])
