"""judge-bundle."""

import platform
import subprocess
import sys
import unittest

from support import ROOT, FolderTest, slow
from test_building import CXX

PRINTF = 'extern "C" int printf(const char*, ...);\n'


class Bundling(FolderTest):
    def bundle(self, source="a.cpp"):
        command = [sys.executable, "-S", ROOT / "tests/bundle.py", source]
        return subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True)

    def runs_alone(self, source="a.cpp"):
        """The bundle, and what it prints when it is built in an empty folder."""
        done = self.bundle(source)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        self.assertNotIn(bytes(self.folder), done.stdout)
        self.write({f"alone/{source}": done.stdout})
        build = f"cd alone && env -u CPLUS_INCLUDE_PATH {CXX} -std=gnu++14 {source} && ./a.out"
        return done.stdout.decode(), self.call("sh", "-c", build).stdout

    def test_a_file_that_needs_no_header_is_unchanged(self):
        text = b"\xef\xbb\xbf// \xff\r\n#include <stdio.h>\r\n\r\n"
        text += b'#ifdef LOCAL\r\n#include "d.h"\r\n#endif'
        self.write({"a.c": text, "d.h": ""})
        self.assertEqual(self.bundle("a.c").stdout, text)

    @slow
    def test_the_compiler_says_what_is_included(self):
        own = '/*\n#include "none.h"\n*/\n\n#ifdef LOCAL\n#include "debug.h"\n#endif\n'
        own += 'const char* raw = R"x(\n#include "once.h"\n# 1 "once.h" 1\n)x";  // Mine.\n'
        includes = '#include "once.h" /* and\nmore */\n#define NAME <lib/guarded>\n#include NAME\n'
        includes += f'#  include \\\n"{self.folder}/once.h"\n#include <lib/guarded>\n'
        includes += '#define X(n) + n\nint sum = 0\n#include "list.h"\n#include "list.h"\n;\n'
        main = 'int main() { printf("%d %d %d %s", one, two(), sum, text); }'
        once = "\ufeff#pragma once\r\n// Secret.\r\n\r\nint one = 1'0 / 10; // Secret'\r\n"
        once += 'const char* text = R"(a // b\n\n  c)";'
        guarded = '#ifndef G\n#define G\n#include "../../once.h"\n#include "inner.h"\n#endif // G'
        inner = f'#if 0\n#include "{self.folder}/debug.h"\n#endif\n'
        inner += "#include <assert.h>\n#define TWO 1 + \\\n  1 \\\n\n"
        inner += "int two() { assert(1); return TWO; }"
        self.write({"a.cpp": PRINTF + own + includes + main, "once.h": once})
        self.write({"inc/lib/guarded": guarded, "inc/lib/inner.h": inner, "list.h": "X(2) // 2"})
        self.write({"debug.h": "#error"})
        for variable, value in (("CXXFLAGS", "-I inc -DLOCAL"), ("CPLUS_INCLUDE_PATH", "inc")):
            self.env[variable] = value
            bundle, printed = self.runs_alone()
            del self.env[variable]
            self.assertEqual(printed, "1 2 4 a // b\n\n  c")
            self.assertIn(own, bundle)
            self.assertNotIn("Secret", bundle)
            self.assertIn("#endif\n#include <assert.h>\n#define TWO", bundle)

    def test_an_empty_source_is_refused(self):
        self.write({"a.cpp": ""})
        self.expect(self.python("tests/bundle.py", "a.cpp"), 2, "a.cpp is empty")

    def test_it_is_right_with_and_without_online_judge(self):
        source = '#ifdef ONLINE_JUDGE\n#include "h.h"\n#else\n#include "other.h"\n#endif\n'
        source += '#include "h.h"\nint main() { return h; }'
        self.write({"a.cpp": source, "h.h": "#pragma once\nint h = 7;", "other.h": "int other;"})
        self.write({"alone/a.cpp": self.bundle().stdout})
        for macro, others in (("-DONLINE_JUDGE", 0), ("", 1)):
            text = self.call("sh", "-c", f"{CXX} -E {macro} alone/a.cpp").stdout
            self.assertEqual((text.count("int h = 7;"), text.count("int other;")), (1, others))

    def test_a_bundle_that_would_be_another_program_is_not_printed(self):
        self.write({"a.cpp": '#include "level.h"\n', "level.h": "int n = __INCLUDE_LEVEL__;"})
        self.expect(self.python("tests/bundle.py", "a.cpp"), 2, "would not be the same program")

    @slow
    def test_a_source_that_builds_only_with_online_judge(self):
        text = b'#ifndef ONLINE_JUDGE\n#include "gone.h"\n#endif\n'
        self.write({"a.cpp": text})
        done = self.bundle()
        self.assertEqual((done.returncode, done.stdout), (0, text))
        self.assertIn(b"some judges do not define", done.stderr)

    @slow
    def test_a_source_that_includes_itself(self):
        text = "#ifndef SEEN\n#define SEEN\n#include __FILE__\n"
        text += 'int main() { printf("%d", n); }\n#else\n' + PRINTF + "int n = 7;\n#endif\n"
        self.write({"p/a.cpp": text, "p/1.in": "", "p/1.out": "7"})
        self.assertEqual(self.bundle("p/a.cpp").stdout.decode(), text)
        self.expect(self.python("judge.py", "p/a.cpp"), 0)
        self.write({"a.cpp": text.replace("int n = 7;", '#include "n.h"'), "n.h": "int n = 8;"})
        self.assertEqual(self.runs_alone()[1], "8")

    @slow
    @unittest.skipUnless(platform.machine() == "x86_64" and sys.platform == "linux", "needs x86")
    def test_a_c_header_that_a_pragma_chooses_is_refused(self):
        source = '#pragma GCC target("avx2")\n#ifdef __AVX2__\n#include "fast.h"\n#else\n'
        self.write({"a.c": source + '#include "slow.h"\n#endif\n', "fast.h": "", "slow.h": ""})
        self.expect(self.python("tests/bundle.py", "a.c"), 2, "would not build alone", "fast.h")

    @slow
    def test_what_cannot_be_proved_is_not_printed(self):
        self.write({"h.h": "int h;", "level.h": "int n = __INCLUDE_LEVEL__;"})
        for source, cause in {
            '#if __has_include("h.h")\n#include "h.h"\n#endif\n': b'__has_include("h.h")',
            '#include "level.h"\n': b"__INCLUDE_LEVEL__",
            '#include "none.h"\n': b"none.h",
            f'%:include "{self.folder}/h.h"\n': b"would still need",
        }.items():
            self.write({"a.cpp": source})
            done = self.bundle()
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertIn(cause, done.stderr)
        self.assertIn(b"no such C or C++ source", self.bundle("h.h").stderr)
