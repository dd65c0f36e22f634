"""Every allowed spelling of an input gives the oracle's answer to the clean one."""

import random
import subprocess
import unittest

from support import binary, solve, tool_output

BLOCK = 1 << 16  # The solutions read this many bytes at a time.
BLANKS = [" ", " ", "\t", "\u00a0"]
TITLES = ["Input Matrix:", "Sample 1:", "c1,c_2,c3:", "Tractor1.txt", "\u00e9t\u00e9 [v2]"]


EMPTY = "\0"  # Stands for a line that must get no blanks: one with a tab is an empty row.


def blanks(rng, least=0):
    return "".join(rng.choices(BLANKS, k=rng.choice([least, least, 1, 3])))


def gap(rng):
    """Blanks with at most one tab, as two would enclose an empty cell."""
    before, tab, after = blanks(rng, 1).partition("\t")
    return before + tab + after.replace("\t", " ")


def spell_integer(rng, word):
    sign = rng.choice("-\u2212") if word[0] == "-" else rng.choice(["", "", "+"])
    return sign + "0" * rng.choice([0, 0, 1, 30]) + word.lstrip("-")


def spell_row(rng, words, brackets, may_pack, may_wrap):
    if may_pack and rng.random() < 0.3:
        words = ["".join(words)]
    elif rng.random() < 0.2:
        point = rng.choice([".0", ".00", ".000e+00", "." if brackets else ".0"])
        words = [word + point for word in words]
    kind = rng.choice(["", ",", ";"])
    if rng.random() < 0.2:
        words = [f'"{word}"' for word in words]
    text = words[0]
    for word in words[1:]:
        text += blanks(rng) + kind + blanks(rng) if kind else gap(rng)
        if may_wrap:
            text += rng.choice(["", "", "\n", "// 5\n\n "])
        text += word
    text += blanks(rng) + rng.choice(["", "", ",", ";", ",,,"]) + blanks(rng)
    if brackets:
        text = (
            rng.choice("([{" if len(words) > 1 else "[{")
            + blanks(rng)
            + text
            + rng.choice(")]}")
            + rng.choice(["", ",", " ;"])
        )
    return text


def spell_grid(rng, rows, may_pack=False, header=""):
    brackets = rng.random() < 0.4
    outer = brackets and rng.random() < 0.5
    spelled = [spell_row(rng, row, brackets, may_pack, outer and len(rows) > 1) for row in rows]
    if outer:
        gaps = [blanks(rng), "\n", "\n\n"]
        code = "" if header else rng.choice(["", "a[2][3] = "])
        spelled = (code + "[" + rng.choice(gaps).join(spelled) + "]").split("\n")
    lines = rng.sample(TITLES, rng.randint(0, 2)) + [header] * bool(header)
    for line in spelled:
        lines.append(line + rng.choice(["", "", "// 1, (2)"]))
        lines += rng.choice([[], [], ["// 3 4"], ["", ",,"] if may_pack and not outer else []])
    return lines


def spell_least_resistance(rng, clean):
    lines = []
    for grid in clean.split("\n\n"):
        rows = [[spell_integer(rng, word) for word in line.split()] for line in grid.splitlines()]
        lines += [*spell_grid(rng, rows), *rng.choice([[EMPTY], [";;;", "Next:"], [",", EMPTY]])]
    return lines[:-1]


def spell_explore_territory(rng, clean):
    rows = [line.split() for line in clean.splitlines()]
    return spell_grid(rng, rows, True, rng.choice(["", f"{len(rows)} {len(rows[0])}"]))


def spell_tractor_path(rng, clean):
    side, *rows = clean.splitlines()
    lines = [*rng.sample([*TITLES, "Sample Input 1"], rng.randint(0, 2)), side]
    for row in rows:
        if rng.random() < 0.5:
            row = "".join(rng.choice([cell, cell.upper()]) + blanks(rng) for cell in row)
        lines += [row] + [""] * rng.choice([0, 0, 1])
    return lines


def as_file(rng, lines):
    """The lines as saved, with blank lines above them so that a block ends somewhere inside."""
    line_end = rng.choice(["\n", "\r\n"])
    padded = (blanks(rng) * (line not in TITLES) + line + blanks(rng) for line in lines)
    body = line_end.join("" if EMPTY in line else line for line in padded)
    data = (body + line_end * rng.choice([0, 1, 3])).encode()
    mark = rng.choice([b"", b"\xef\xbb\xbf"])
    odd = [i for i, byte in enumerate(data) if byte > 127 or byte in b"\n/"]
    edge = rng.choice(odd if odd and rng.random() < 0.6 else range(len(data)))
    return mark + b"\n" * (BLOCK - len(mark) - edge) + data


class Spelling(unittest.TestCase):
    def check(self, problem, spell, seeds, *args):
        """The arguments make the program draw every cell that it has read."""
        rng = random.Random(1)
        for seed in seeds:
            clean = tool_output(problem, "generate.py", seed)
            answer = tool_output(problem, "oracle.py", *args, text=clean)
            for _ in range(40):
                data = as_file(rng, spell(rng, clean.decode()))
                done = solve(problem, data, *args)
                self.assertEqual((done.stderr, done.stdout), (b"", answer), data[3:].lstrip(b"\n"))
        self.assertEqual(self.through_a_slow_pipe(problem, data, args), answer)

    def through_a_slow_pipe(self, problem, data, args):
        command = [binary(f"solutions/{problem}.cpp"), *args]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, bufsize=0, **pipes) as program:
            for at in range(0, len(data), 2):
                program.stdin.write(data[at : at + 2])
            return program.communicate()[0]

    def test_one_lost_or_doubled_bracket_gives_the_same_answer_or_an_error(self):
        rng = random.Random(2)
        for problem, may_pack in (("least_resistance", False), ("explore_territory", True)):
            rows = [list("1091"), list("9009"), list("0140")]
            for _ in range(150):
                rng.shuffle(rows[0])
                clean = "".join(" ".join(row) + "\n" for row in rows)
                text = "\n".join(spell_grid(rng, rows, may_pack))
                places = [at for at, char in enumerate(text) if char in "([{}])"]
                if not places:
                    continue
                at = rng.choice(places)
                damaged = text[:at] + text[at] * rng.choice([0, 2]) + text[at + 1 :]
                done = solve(problem, damaged.encode())
                if done.returncode != 2:
                    self.assertEqual(done.stdout, solve(problem, clean.encode()).stdout, damaged)

    def test_cells_of_mixed_length(self):
        """After the first row, the second digit is read by arithmetic."""
        rng = random.Random(3)
        words = ["0", "7", "-7", "15", "-15", "09", "123", "-1234", "+15", "15.0", "40000"]
        for gap in (" ", ";", ", "):
            rows = [["5", "15"] * 4, *(rng.choices(words, k=8) for _ in range(4))]
            clean = "\n".join(" ".join(str(int(float(word))) for word in row) for row in rows)
            answer = tool_output("least_resistance", "oracle.py", "--debug", text=clean.encode())
            text = "\n".join(gap.join(row) for row in rows)
            self.assertEqual(solve("least_resistance", text.encode(), "--debug").stdout, answer)

    def test_tractor_path(self):
        self.check("tractor_path", spell_tractor_path, [2, 5, 6, 7], "--debug")

    def test_least_resistance(self):
        self.check("least_resistance", spell_least_resistance, [1, 2, 3, 4], "--debug")

    def test_explore_territory(self):
        self.check("explore_territory", spell_explore_territory, [2, 5, 6, 7])
