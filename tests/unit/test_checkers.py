"""Checkers and interactors, in each protocol."""

import json
import sys

from support import LENIENT, JudgeTest, slow

from harness.building.native import nearest_testlib

PYTHON = f"'{sys.executable}'"
HAS_OUTPUT = """#include <stdio.h>
int main(int count, char** paths) { return fgetc(fopen(paths[2], "r")) != EOF"""


class Checkers(JudgeTest):
    def test_a_checker_gets_input_output_and_expected(self):
        self.write({"c/1.in": "in\n", "c/1.ans": "ans\n", "check": 'cat "$@"; exit 1'})
        done = self.judge("echo out", "--checker", "sh check")
        self.expect(done, 1, "WA  1", "in\n      out\n      ans\n")
        self.expect(done, 1, "output:\n      out\n    the jury's answer:\n      ans\n")
        self.expect(self.judge("echo out", "--checker", LENIENT), 0)

    def test_the_other_protocols_arguments(self):
        self.write({"kattis": 'grep -q out && grep -q ans "$2" && exit 42'})
        self.write({"cms": 'grep -q ans "$2" && grep -q out "$3" && echo 1'})
        for name in ("kattis", "cms"):
            self.expect(self.cat("out", "ans", "--checker", f"sh {name}", "--protocol", name), 0)

    def test_a_checker_is_not_asked_about_a_refusal(self):
        self.write({"c/1.in": "echo extra; exit 2", "c/1.err": ""})
        self.expect(self.judge("sh", "--checker", "true"), 1, "WA  1")

    def test_a_checker_that_crashes(self):
        self.expect(self.cat("", "", "--checker", "sh -c 'kill -SEGV $$'"), 1, "JE  1", "SIGSEGV")

    def test_what_a_checker_may_answer(self):
        for protocol, script, verdict in [
            ("testlib", "exit 2", "WA"),
            ("testlib", "exit 3", "JE"),
            ("testlib", "exit 7", "WA"),
            ("testlib", "exit 42", "JE"),
            ("testlib", "echo 0.0", "WA"),
            ("testlib", "echo 'partially correct (0)' >&2", "WA"),
            ("kattis", 'grep -q out && grep -q ans "$2" && test -d "$3" && exit 42', "AC"),
            ("kattis", 'echo because >"$3"judgemessage.txt; exit 43', "WA"),
            ("kattis", 'touch "$3"nextpass.in; exit 42', "JE"),
            ("kattis", "exit 0", "JE"),
            ("cms", 'grep -q ans "$2" && grep -q out "$3" && echo 1.0', "AC"),
            ("cms", "echo 0.5", "WA"),
            ("cms", "echo fine", "JE"),
            ("cms", "echo 1.0; exit 1", "JE"),
        ]:
            with self.subTest(script):
                self.write({"check": script})
                done = self.cat("out", "ans", "--checker", "sh check", "--protocol", protocol)
                self.expect(
                    done, verdict != "AC", f"{verdict}  1", "because" * ("because" in script)
                )

    def test_scores(self):
        kattis, full = ["--protocol", "kattis"], ["--full-score", "10"]
        for script, options, *texts in [
            ("echo points 10 good >&2; exit 7", full, "AC  1", "score 10\n"),
            ("echo points 9.5 >&2; exit 7", full, "WA  1", "9.5, of 10"),
            ("echo points 10 >&2; exit 7", [], "JE  1", "--full-score"),
            ("echo points -5 >&2", full, "WA  1", "score -5"),
            ("echo points -5 >&2", [], "JE  1", "--full-score"),
            ("echo points 1 and 2 coincide >&2; exit 1", [], "WA  1", "rejects"),
            ("echo 'partially correct (3)' >&2; exit 3", [], "WA  1", "score 3"),
            ('echo 0 >"$3"score_multiplier.txt; exit 42', kattis, "WA  1", "score 0"),
            ('echo 1 >"$3"score_multiplier.txt; exit 42', kattis, "AC  1"),
            ('echo 10 >"$3"score.txt; exit 42', kattis, "JE  1", "--full-score"),
            ('echo 10 >"$3"score.txt; exit 42', kattis + full, "AC  1"),
            ('echo ten >"$3"score.txt; exit 42', kattis + full, "JE  1", "no number"),
        ]:
            with self.subTest(script):
                self.write({"check": 'grep -q nonsense "$2" - && exit 3\n' + script})
                done = self.cat("", "", "--checker", "sh check", *options)
                self.expect(done, texts[0] != "AC  1", *texts)

    def test_scores_are_summed(self):
        self.write({"check": 'echo points $(cat "$2") >&2; exit 7'})
        self.write({"c/g/1.in": "2.5", "c/g/1.out": "", "c/g/2.in": "4", "c/g/2.out": ""})
        done = self.cat("4", "", "--checker", "sh check", "--full-score", "4", "--json", "r")
        self.expect(done, 1, "(1 WA), score 6.5\n", "total score 10.5\n2 passed, 1 failed\n")
        scores = [case["score"] for case in json.loads(self.text_of("r"))["cases"]]
        self.assertEqual(scores, [4, 2.5, 4])

    @slow
    def test_a_broken_checker_is_not_the_solution_s_fault(self):
        self.write({"syntax.py": "def (", "raises.py": "1 / 0", "bad.cpp": "oops"})
        scripts = [f"{PYTHON} {name}.py" for name in ("missing", "syntax", "raises")]
        for checker in [*scripts, "syntax.py", "raises.py", "bad.cpp"]:
            with self.subTest(checker):
                self.expect(self.cat("", "", "--checker", checker), 1, "JE  1")

    def test_a_build_error_is_printed_once(self):
        self.write({"bad.cpp": "#error only once", "c/2.in": "", "c/2.out": ""})
        done = self.cat("", "", "--checker", "bad.cpp")
        self.expect(done, 1, "JE  1", "JE  2", "cannot build bad.cpp")
        self.assertEqual(done.stdout.count(" failed (exit status 1)"), 1)

    @slow
    def test_testlib_is_found_in_a_folder_above(self):
        source = '#include "testlib.h"\n' + HAS_OUTPUT + " || STATUS; }"
        self.write({"p/files/check.cpp": source})
        for place, status in (("common", 0), (".", 1), (".", 0), ("p/files", 1)):
            self.write({f"{place}/testlib.h": f"#define STATUS {status}"})
            done = self.cat("", "", "--checker", "p/files/check.cpp")
            self.expect(done, status, "WA  1" if status else "AC  1")

    def test_testlib_is_found_where_polygon_keeps_it(self):
        self.write({"p/files/testlib.h": ""})
        self.assertEqual(nearest_testlib(self.folder / "p/check.cpp"), str(self.folder / "p/files"))

    def test_a_checker_that_is_a_source(self):
        self.write({"my check.cpp": HAS_OUTPUT + " || count != 4; }"})
        self.expect(self.cat("", "b", "--checker", "my check.cpp"), 0)


class Control(JudgeTest):
    def test_a_checker_that_accepts_nonsense_passes_nothing(self):
        self.write({"c/2.in": "a", "c/2.out": "", "c/3.in": "exit 1", "c/3.out": ""})
        done = self.cat("", "", "--checker", "sh -c 'echo WRONG'")
        self.expect(done, 1, "JE  1", "checker accepts nonsense", "exit with status 1", "  WRONG\n")
        self.expect(done, 1, "0 passed, 3 failed")

    def test_an_interactor_that_accepts_nonsense_passes_nothing(self):
        done = self.cat("", "", "--interactor", "sh -c 'exit 42'", "--protocol", "kattis")
        self.expect(done, 1, "JE  1", "interactor accepts nonsense", "exit with status 43")

    def test_it_runs_once_on_the_first_case_that_a_checker_sees_and_may_crash(self):
        self.write({"check": 'grep -q nonsense "$2" || exit 0; cat "$1" >>seen; kill -SEGV $$'})
        self.write(
            {"c/0.in": "echo >&2; exit 2", "c/0.err": "", "c/1.in": "", "c/1.in.unchecked": ""}
        )
        self.write({f"c/{n}.{end}": f"echo {n}\n" for n in (2, 3, 4) for end in ("in", "out")})
        self.expect(self.judge("sh", "--checker", "sh check"), 0, "4 passed")
        self.assertEqual(self.text_of("seen"), "echo 2\n")

    def test_a_failure_does_not_wait_for_it(self):
        self.write({"check": 'grep -q nonsense "$2" && sleep 25 && touch waited; exit 1'})
        self.expect(self.cat("", "", "--checker", "sh check"), 1, "WA  1")
        self.assertFalse((self.folder / "waited").exists())


ASKS = 'cat "$1"; read answer || exit 1; test "$answer" = 6'
ANSWERS = "read n; echo $((2 * n))"


class Interactors(JudgeTest):
    def talk(self, solution, interactor=ASKS, *options):
        self.write({"c/1.in": "3\n", "solution": solution, "interactor": interactor})
        return self.judge("sh solution", "--interactor", "sh interactor", *options)

    def test_no_expected_file_is_needed(self):
        self.expect(self.talk(ANSWERS), 0, "AC  1")
        self.expect(self.talk(ANSWERS, ASKS + " && exit 42", "--protocol", "kattis"), 0)

    def test_a_failure_shows_the_exchange(self):
        self.expect(self.talk("read n; echo 7"), 1, "WA  1", "judge:    3\n      solution: 7\n")

    def test_the_exchange_ends_at_the_rejection_and_show_gives_all_of_it(self):
        interactor = "for n in $(seq 20); do read q; echo $n; done; exec <&- >&-; sleep 0.1; exit 1"
        solution = "echo first; while read n; do echo more; done; yes late | head -n 50"
        done = self.talk(solution, interactor)
        self.expect(done, 1, "WA  1", "judge:    20\n")
        self.assertNotRegex(done.stdout, "late|first")
        self.expect(self.talk(solution, interactor, "--show"), 1, "solution: first\n")

    def test_an_empty_program_fails(self):
        self.expect(self.talk(""), 1, "WA  1")

    def test_whoever_went_wrong_first_is_to_blame(self):
        self.expect(self.talk("echo 7; read n; read n || kill -SEGV $$"), 1, "WA  1")
        self.expect(self.talk("yes"), 1, "WA  1")
        self.expect(self.talk("echo 7; while :; do :; done"), 1, "WA  1")
        self.expect(self.talk("exit 5"), 1, "RE  1", "status 5")
        self.expect(self.talk(ANSWERS + "; exit 5"), 1, "RE  1")

    def test_both_wait(self):
        self.expect(self.talk("read n; read n", ASKS, "--time-limit", "0.1"), 1, "TLE 1", "flush")

    @slow
    def test_a_solution_that_never_reads(self):
        done = self.talk("yes", "cat", "--time-limit", "0.1")
        self.expect(done, 1, "TLE 1", "does not read")

    def test_an_interactor_that_crashes_at_the_end_of_its_input(self):
        self.write({"asks.py": "print(3, flush=True)\ninput()", "broken.py": "input()\n1 / 0"})
        self.expect(self.talk("read n", f"{PYTHON} -S asks.py"), 1, "WA  1", "EOFError")
        self.expect(self.talk("exit 4", f"{PYTHON} -S asks.py"), 1, "RE  1")
        self.expect(self.talk("echo 6", f"{PYTHON} -S broken.py"), 1, "JE  1", "ZeroDivision")

    @slow
    def test_a_solution_that_dawdles(self):
        solution, interactor = (
            "while read n; do sleep 0.1; echo; done",
            "while echo; read n; do :; done",
        )
        self.expect(self.talk(solution, interactor, "--time-limit", "0.1"), 1, "TLE 1")

    def test_an_interactor_s_own_failure(self):
        self.expect(self.talk(ANSWERS, "exit 3"), 1, "JE  1")
        self.expect(self.talk("read n || exit 1", "kill -SEGV $$"), 1, "JE  1", "SIGSEGV")

    @slow
    def test_limits_apply_to_the_solution_alone(self):
        busy = "x = b'x' * (60 << 20)\nimport time\nwhile time.process_time() < 0.7: pass"
        self.write({"busy.py": busy})
        limits = ["--time-limit", "0.1", "--memory-limit", "30"]
        self.expect(self.talk(ANSWERS, f"{PYTHON} busy.py; {ASKS}", *limits), 0)

    def test_much_text_passes_both_ways(self):
        interactor = "seq 100000 & head -n 100000 | tail -n 1 | grep -qx 100000"
        self.expect(self.talk("cat", interactor), 0)

    def test_what_the_interactor_writes_for_a_checker(self):
        records = 'cat "$1"; head -n 1 >"$2"'
        self.write({"c/1.ans": "6\n", "check": 'grep -qx 7 "$2"'})
        self.expect(self.talk(ANSWERS, records), 0)
        self.expect(self.talk("echo 7", records), 1, "WA  1")
        self.expect(self.talk("echo 7", records, "--checker", "sh check"), 0)

    def test_what_the_interactor_writes_is_compared_only_after_a_pass_and_if_both_have_text(self):
        writes = 'echo 5 >"$2"; ' + ASKS
        self.expect(self.talk(ANSWERS, writes), 0)
        self.expect(self.talk(ANSWERS, writes, "--checker", "false"), 1, "WA  1")
        self.write({"c/1.ans": "6\n"})
        self.expect(self.talk(ANSWERS), 0)
        self.assertNotIn("interactor wrote", self.talk("echo 7", writes).stdout)

    def test_the_score_is_the_checker_s_or_else_the_interactor_s(self):
        self.write({"check": "echo points 4 >&2"})
        scores = ASKS + " && echo points 5 >&2"
        self.expect(
            self.talk(ANSWERS, scores, "--checker", "true", "--full-score", 4), 0, "score 5"
        )
        done = self.talk(ANSWERS, ASKS, "--checker", "sh check", "--full-score", 4, "--show")
        self.expect(done, 0, "score 4", "solution: 6")
        self.assertNotIn("interactor wrote", done.stdout)

    def test_a_pass_is_one_line_and_files_are_refused(self):
        self.assertEqual(self.talk(ANSWERS, "echo fine >&2; " + ASKS).stdout.count("\n"), 3)
        self.expect(self.talk(ANSWERS, ASKS, "--files", "a", "b"), 2, "cannot be used with --files")

    def test_a_full_java_heap(self):
        self.expect(self.talk("echo java.lang.OutOfMemoryError: Java heap >&2"), 1, "MLE 1")
