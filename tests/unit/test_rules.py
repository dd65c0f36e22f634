"""How the rules of several judge.options and the command line add up."""

import unittest

from harness.rules import Rules


class Changing(unittest.TestCase):
    def test_a_new_way_to_compare_replaces_the_old_one_and_keeps_ignore_case(self):
        outer = Rules().changed({"tolerance": 0.5, "ignore_case": True})
        self.assertEqual(outer.changed({"lines": True}), Rules(lines=True, ignore_case=True))

    def test_a_sanitized_run_never_gets_a_stack_that_is_as_good_as_unlimited(self):
        self.assertEqual(Rules(memory_limit=1e9).for_sanitizers().stack_bytes, 4 << 30)
