"""judge-listen, on a port of its own on loopback."""

import argparse
import json
import re
import socket

from support import ListenTest, problem

from harness.tools.listen.message import parse_message
from harness.tools.listen.naming import name_pattern, path_for


class Listening(ListenTest):
    def files(self):
        paths = [it for it in self.folder.rglob("*") if it.is_file() and it.name != "log"]
        return {str(path.relative_to(self.folder)): path.read_text("utf-8") for path in paths}

    def test_each_problem_of_a_contest_is_judged_by_its_own_rules(self):
        self.write({"template.py": "print(input(), '')", "round/note": ""})
        self.folder /= "round"
        listener = self.listen("--once")
        files = {"type": "file", "fileName": "p.in"}, {"type": "file", "fileName": "p.out"}
        batch = {"id": "x", "size": 3}
        self.post(problem("A. Echo", batch=batch, timeLimit=1500, memoryLimit=64))
        self.post(problem("B - Files", batch=batch, input=files[0], output=files[1]))
        self.post(problem("A Guessing Game!", batch=batch, interactive=True))
        self.assertEqual(listener.wait(60), 0)
        calls = re.findall(r"python3 .*judge.py'? (\S+.*)\n", self.text_of("log"))
        self.assertEqual(calls, ["A.py", "B.py", "A_Guessing_Game.py --exec"])
        self.assertIn("its samples are not saved", self.text_of("log"))
        self.expect(self.source("A.py"), 0, "1.5 s, 64 MB, 64 MB output, lines of", "2 passed")
        self.expect(self.source("B.py"), 1, "files p.in and p.out")
        self.expect(self.source("A_Guessing_Game.py"), 1, "(no cases)", "with --exec")

    def test_an_indented_answer_keeps_its_indent(self):
        self.write({"template.py": "print('*')"})
        self.listen()
        for title, answer in (("A", " *\n"), ("B", "*  *\n"), ("C", "* * \n")):
            self.send(problem(title, tests=[{"input": "", "output": answer}]))
        ways = [self.text_of(f"{name}.cases/judge.options").split()[-1] for name in "ABC"]
        self.assertEqual(ways, ["--trim", "--trim", "--lines"])
        self.expect(self.source("A.py"), 1, "trimmed lines", "WA  sample-1")

    def test_a_problem_that_reads_a_file_and_prints(self):
        self.write({"template.py": "print(open('p.in').read())"})
        self.listen()
        self.send(problem("A", input={"type": "file", "fileName": "p.in"}))
        self.expect(self.source("A.py"), 0, "files p.in and -", "2 passed")

    def test_a_folder_for_each_contest(self):
        self.listen("--name", "{site}/{contest}/{letter}")
        for title, group in [
            ("A. One", "Site - Round 1 (Div. 2)"),
            ("A. Other", "Site - Round 2"),
            ("A. One", "Site - Round 1 (Div. 2)"),
            ("No Letter", "Site"),
            ("B. Out", "../.. - /../-x"),
        ]:
            self.send(problem(title, group=group))
        sources = sorted(name for name in self.files() if name.endswith(".cpp"))
        wanted = ["Site/No_Letter", "Site/Round_1_Div_2/A", "Site/Round_2/A", "x/B"]
        self.assertEqual(sources, [name + ".cpp" for name in wanted])
        self.assertIn(" Site/Round_2/A.cpp\n", self.text_of("log"))

    def test_titles_and_patterns(self):
        for title in ("\u0e2a\u0e27\u0e31\u0e2a\u0e14\u0e35", "\u0939\u093f\u0902\u0926\u0940"):
            message = parse_message(json.dumps(problem(f"C. {title}!")))
            self.assertEqual(path_for(message, "{letter}-{title}"), f"C-{title}")
        for pattern in ("{name}", "../{letter}", "/{letter}", "{letter}.cpp", "{site}/"):
            self.assertRaises(argparse.ArgumentTypeError, name_pattern, pattern)

    def test_a_problem_that_comes_again_with_changes(self):
        self.listen()
        for _ in range(2):
            self.send(problem("A"))
        self.assertNotIn("the page", self.text_of("log"))
        self.send(problem("A", timeLimit=3000, tests=[{"input": "2\n", "output": "5\n"}]))
        said = re.findall("the page.*", self.text_of("log"))
        self.assertEqual(len(said), 2)
        self.assertIn("time limit is 3 s, but A.cases/judge.options has 2 s", said[0])
        self.assertIn("answer differs from A.cases/sample-2.out", said[1])

    def test_nothing_is_overwritten_or_mixed(self):
        self.write({"B.cpp": "mine", "C1.in": ""})
        self.listen()
        self.send(problem("A. One"))
        self.write({"A.cpp": "edited", "A.cases/sample-1.in": "edited", "A.cases/3.in": "added"})
        self.write({"A.cases/judge.options": "--tokens", "A.cases/sample-3.in": "added"})
        before = self.files()
        self.send(problem("A. One"))
        self.assertEqual(self.files(), before)
        self.send(problem("A. One", tests=[{"input": "new", "output": ""}]))
        self.assertEqual(self.text_of("A.cases/sample-4.in"), "new")
        for title in ("A. Other", "B. Two", "C. Three", "A. Other"):
            self.send(problem(title))
        sources = sorted(path.name for path in self.folder.glob("*.cpp"))
        self.assertEqual(sources, ["A-2.cpp", "A.cpp", "B-2.cpp", "B.cpp", "C-2.cpp"])
        self.assertIn("int main()", self.text_of("A-2.cpp"))
        del before["A.cases/.problem"]
        self.assertLessEqual(before.items(), self.files().items())

    def test_only_the_extension_s_requests_are_taken(self):
        self.listen()
        stalled = socket.create_connection(("127.0.0.1", self.port))
        self.addCleanup(stalled.close)
        stalled.sendall(b"POST / HTTP/1.1\r\n")
        for status, body, headers in [
            (403, problem("A"), {"Origin": "https://example.com"}),
            (403, problem("A"), {"Origin": "null"}),
            (415, problem("A"), {"Content-Type": "text/plain"}),
            (413, b"", {"Content-Length": "99999999"}),
            (400, b"name=A", {}),
            (400, b"[" * 5000, {}),
            (400, [], {}),
            (400, problem("A", tests=[{"input": 5}]), {}),
        ]:
            self.assertEqual(self.post(body, headers), status)
        self.assertEqual(self.files(), {})
        self.send(problem("A"), {"Origin": "moz-extension://1f-2e"})
        self.assertIn("A.cpp", self.files())

    def test_fields_stay_text(self):
        self.write({"inner/note": ""})
        outer = self.folder
        self.folder /= "inner"
        self.listen()
        files = {"type": "file", "fileName": "a --checker b"}, {"type": "file", "fileName": "../c"}
        odd = problem(
            "../\x1b[2J-x\n\ud800", timeLimit="1 --run x", input=files[0], output=files[1]
        )
        self.send(odd)
        self.assertEqual(self.text_of("2J_x.cases/judge.options"), "--memory-limit 256 --lines\n")
        self.assertNotIn("\x1b", self.text_of("log"))
        self.assertIn("has no --files", self.text_of("log"))
        self.assertEqual([path.name for path in outer.iterdir()], ["inner"])

    def test_both_loopback_addresses_and_a_port_that_is_taken(self):
        self.listen()
        done = self.python("tests/listen.py", "--port", self.port)
        self.expect(done, 2, f"cannot listen on port {self.port}")
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            self.skipTest("this machine has no IPv6")
        self.assertEqual(self.post(problem("A"), host="::1"), 200)

    def test_a_template_that_is_given(self):
        self.write({"template.cpp": "", "t.rs": "fn main() {}"})
        self.listen("--template", "t.rs")
        self.send(problem("Problem F2: Template"))
        self.assertEqual(self.text_of("F2.rs"), "fn main() {}")
        self.expect(self.python("tests/listen.py", "--template", "no.rs", "--port", 0), 2, "no.rs")
