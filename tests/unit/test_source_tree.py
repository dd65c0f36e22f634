"""Which file a bare --watch takes for a saved one."""

import os

from test_places import PlacesTest

from harness.tools.judge.source_tree import SourceTree


class Saves(PlacesTest):
    def setUp(self):
        super().setUp()
        self.save("a.py", 1)
        self.tree = SourceTree()
        self.assertEqual(self.tree.last_saved(), "a.py")

    def save(self, name, time):
        self.make(name)
        os.utime(name, (time, time))

    def after(self, name, time):
        self.save(name, time)
        return self.tree.last_saved()

    def test_a_new_file_is_judged_only_when_it_changes_after_it_has_settled(self):
        looks = [self.after("x/setup.py", time) for time in (2, 3, 3, 4, 4)]
        self.assertEqual(looks, [None, None, None, "x/setup.py", None])

    def test_a_file_may_be_gone_for_one_look_and_no_more(self):
        for looks, saved in ((1, "a.py"), (2, None)):
            os.unlink("a.py")
            for _ in range(looks):
                self.assertIsNone(self.tree.last_saved())
            self.assertEqual(self.after("a.py", 1 + looks), saved)
