"""What makes a kept build count as old."""

import os
import time

from support import FolderTest

from harness.building.compiler import Compiler
from harness.files import stamp


class Stamps(FolderTest):
    def test_a_file_that_is_written_with_its_old_size_and_time(self):
        path = self.folder / "h.h"
        self.write({"h.h": "a"})
        before, old = stamp(path), path.stat()
        while path.stat().st_ctime_ns == old.st_ctime_ns:
            time.sleep(0.005)
            self.write({"h.h": "b"})
        os.utime(path, ns=(old.st_atime_ns, old.st_mtime_ns))
        self.assertNotEqual(stamp(path), before)

    def test_a_compiler_that_is_replaced_is_another_compiler(self):
        identities = set()
        for text in ("old", "newer"):
            self.write({"cxx": text})
            identities.add(Compiler(None, [str(self.folder / "cxx")], []).identity)
        self.assertEqual(len(identities), 2)
