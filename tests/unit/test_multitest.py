"""The guess at which test of an input is the wrong one."""

from support import JudgeTest

from harness.judging.multitest import wrong_test_lines


class Guessing(JudgeTest):
    def test_test_37_of_100(self):
        given = "100\r\n" + "".join(f"1\r\n{n}\r\n" for n in range(1, 101)) + "\r\n"
        self.write({"c/1.in": given, "c/1.out": "yes\n" * 100, "got": "yes\n" * 36 + "no\n"})
        guess = "test 37 of 100 (a guess from the numbers of lines): input: 1 37"
        done = self.judge("cat got")
        self.assertIn(guess + " expected: yes got: no", " ".join(done.stdout.split()))

    def test_no_guess_if_both_outputs_are_shown_whole(self):
        done = self.cat("2\na\nb\n", "1\n2\n")
        self.expect(done, 1, "all output")
        self.assertNotIn("a guess", done.stdout)

    def test_no_guess_unless_the_lines_divide_evenly(self):
        self.assertTrue(wrong_test_lines(b"2\na\nb\n", b"1\n2\n", b"", 0))
        for given, expected in [
            (b"2\na\nb\nc\n", b"1\n2\n"),
            (b"2\na\nb\n", b"1\n"),
            (b"2 2\na\nb\n", b"1\n2\n"),
            (b"1\na\n", b"1\n"),
        ]:
            self.assertEqual(wrong_test_lines(given, expected, b"", 0), [])

    def test_an_output_that_is_too_short_or_too_long(self):
        given, expected = b"3\na\nb\nc\n", b"1\n2\n3\n"
        self.assertEqual(wrong_test_lines(given, expected, b"1", 2)[-1], "  got nothing")
        self.assertEqual(wrong_test_lines(given, expected, expected + b"4\n", 3), [])
