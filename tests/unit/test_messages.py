"""What a report keeps of a compiler's messages."""

import unittest

from harness.building.messages import message_lines, parse_messages


def shown(output):
    return message_lines(parse_messages(output.encode()), lambda path: path == "m.cpp")


class Messages(unittest.TestCase):
    def test_one_for_each_line_and_at_most_five(self):
        output = "".join(f"m.cpp:{n // 2}:{n}: error: e{n}\n" for n in range(2, 16))
        first = [f"m.cpp:{n}: error: e{2 * n}" for n in range(1, 6)]
        self.assertEqual(shown(output), [*first, "and 2 more; --show prints all"])

    def test_the_library_s_are_shown_only_if_there_is_no_other(self):
        library = "map.h:9:1: error: deleted\n"
        self.assertEqual(shown(library), ["map.h:9: error: deleted"])
        self.assertEqual(shown(library + "m.cpp:1:1: error: mine\n"), ["m.cpp:1: error: mine"])

    def test_an_error_with_no_line(self):
        output = "cc1plus: error: '::main' must return 'int'\nm.cpp:3:1: error: mine\n"
        self.assertEqual(
            shown(output), ["error: '::main' must return 'int'", "m.cpp:3: error: mine"]
        )

    def test_a_use_belongs_to_one_error(self):
        for between in ("map.h:9:1: error: a", "map.h:9:1: note: a", "m.cpp: At global scope:"):
            output = f"m.cpp:7:1:   required from here\n{between}\nm.cpp:3:1: error: b\n"
            self.assertEqual(shown(output)[-1], "m.cpp:3: error: b")

    def test_a_warning_in_the_library_stands_at_the_user_s_call(self):
        output = "In member function 'f',\n    inlined from 'int main()' at m.cpp:7:10:\n"
        self.assertEqual(shown(output + "ostream:202:25: warning: w"), ["m.cpp:7: warning: w"])
