"""The judge's streaming comparison must agree with comparing whole files, wherever chunks end."""

import random
from unittest import mock

from support import FolderTest, judge

PIECES = [b"a", b"b", b"aaaaaaa", b" ", b"\n", b"\r\n", b"\r"]


class StreamingComparison(FolderTest):
    def test_against_whole_files(self):
        rng = random.Random(1)
        output, expected = str(self.folder / "got"), str(self.folder / "wanted")
        for _ in range(400):
            pieces = rng.choices(PIECES, k=rng.randint(0, 8))
            wanted = b"".join(pieces)
            at = rng.randint(0, len(pieces))
            pieces[at : at + rng.randint(0, 1)] = rng.choices(PIECES, k=rng.randint(0, 1))
            got = b"".join(pieces).replace(b"\r\n", rng.choice([b"\n", b"\r\n"]))
            self.write({"got": got, "wanted": wanted})
            same = {
                False: got == wanted.replace(b"\r\n", b"\n"),
                True: got.split() == wanted.split(),
            }
            for tokens in same:
                case = judge.Case("", judge.Rules(tokens=tokens), expected=expected)
                with mock.patch.object(judge, "CHUNK", rng.randint(1, 9)):
                    self.assertEqual(not judge.compare(output, case), same[tokens], (got, wanted))
