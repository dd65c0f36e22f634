"""The test runner ends every process that a test leaves behind."""

import sys
import unittest
from pathlib import Path

from support import FolderTest

LEAVES_AN_ORPHAN = """import leftovers, os
leftovers.adopt_orphans()
os.system("sleep 60 >/dev/null 2>&1 & echo $!")
leftovers.end_all_children()
"""


@unittest.skipUnless(sys.platform == "linux", "only Linux lets a process adopt orphans")
class Orphans(FolderTest):
    def test_a_process_whose_parent_has_ended(self):
        self.env["PYTHONPATH"] = str(Path(__file__).parent)
        pid = int(self.call(sys.executable, "-S", "-c", LEAVES_AN_ORPHAN).stdout)
        self.assertFalse(Path(f"/proc/{pid}").exists())
