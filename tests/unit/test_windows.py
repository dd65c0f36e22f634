"""What judge-portable doubts on Codeforces."""

import unittest

from harness.tools.portable.windows import windows_doubts

LIBRARY = b"#include <bits/stdc++.h>\n"
TARGET = b'#pragma GCC target("avx2")\n'


class Doubts(unittest.TestCase):
    def test_what_may_fail(self):
        for source, reason in {
            b"#include <sys/resource.h>": "<sys/resource.h>",
            b"uint n = getchar_unlocked();": "getchar_unlocked, uint",
            TARGET + LIBRARY: "above <bits/stdc++.h>",
        }.items():
            self.assertIn(reason, windows_doubts(source)[0])

    def test_what_is_safe(self):
        for source in (
            LIBRARY + TARGET,
            b'// uint\nuint32_t n; puts("ulong");',
            b"typedef unsigned uint; using ulong = uint;",
            b"#define getchar_unlocked getchar",
        ):
            self.assertEqual(windows_doubts(source), [])
