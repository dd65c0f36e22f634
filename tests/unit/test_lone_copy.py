"""A solution is one file, as on a judge."""

from support import JudgeTest

USES_MYLIB = "import mylib\nprint(mylib.word)"


class LoneCopy(JudgeTest):
    def setUp(self):
        super().setUp()
        self.write({"p/1.in": "", "p/1.out": "a\n", "p/mylib.py": "word = 'a'"})

    def test_a_neighbour_is_out_of_reach_and_the_report_says_so(self):
        self.write({"p/a.py": USES_MYLIB})
        done = self.source("p/a.py")
        self.expect(done, 1, "RE  1", 'File "p/a.py", line 1', "p/a.py needs mylib.py, but a judge")

    def test_local_builds_and_helpers_have_their_neighbours(self):
        self.write({"p/a.py": USES_MYLIB})
        self.write(
            {"p/check.py": "import mylib, sys\nexit(open(sys.argv[2]).read(1) != mylib.word)"}
        )
        self.expect(self.source("p/a.py", "--local", "--checker", "p/check.py"), 0)

    def test_no_file_of_the_user_s_hides_a_standard_module(self):
        self.write({"p/heapq.py": "1 / 0", "p/bisect.py": "import bisect, heapq\nprint('a')"})
        self.expect(self.source("p/bisect.py"), 0)

    def test_a_syntax_error_names_the_user_s_file(self):
        self.write({"p/a.py": "def ("})
        self.expect(self.source("p/a.py"), 1, "CE  p/a.py", 'File "p/a.py", line 1')
