"""Which sources share a precompiled header."""

import unittest

from harness.building.opening import opening_of

LIBRARY = b"#include <bits/stdc++.h>\n"


class Blanks(unittest.TestCase):
    def test_blanks_that_mean_nothing(self):
        usual = b'#pragma GCC optimize("O3","Os")\n#define A 1 + 2\n' + LIBRARY
        other = (
            b'# pragma  GCC optimize ( "O3", "Os" )\n#define\tA  1 +  2\n#include<bits/stdc++.h>'
        )
        self.assertEqual(len(opening_of(usual, "")), 3)
        self.assertEqual(opening_of(usual, ""), opening_of(other, ""))

    def test_blanks_that_mean_something(self):
        for one, other in ((b"F(x) x\n", b"F (x) x\n"), (b'S "a b"\n', b'S "a  b"\n')):
            openings = [opening_of(b"#define " + it + LIBRARY, "") for it in (one, other)]
            self.assertNotEqual(*openings)
