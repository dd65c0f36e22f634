"""Which words on a command line name a problem of the kit."""

from support import JudgeTest


class ProblemNames(JudgeTest):
    def test_a_program_with_a_problem_s_name_does_not_hide_the_problem(self):
        self.write({"tractor_path": ""})
        self.expect(self.source("tractor_path", "--built", "none"), 2, "none/tractor_path")

    def test_all_tools_read_a_word_alike(self):
        for tool in ("judge", "stress", "portable"):
            self.expect(self.tool(tool, "tractor"), 2, "tractor: no such file", "tractor_path")
