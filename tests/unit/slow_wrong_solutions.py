"""Stress testing has teeth: it exposes every program in tests/NAME/wrong/, on a small input."""

import shlex

from support import PROBLEMS, ROOT, FolderTest

# The cells of the smallest field that shows a mistake, where that is more than a dozen.
NEEDS = {
    "carry_lost_between_words": 65 * 65,
    "carry_lost_in_an_open_word": 129 * 129,
    "early_choices_forgotten": 100,
    "count_in_64_bits": 140,
}


class WrongSolutions(FolderTest):
    def expose(self, problem, wrong):
        folder = wrong.parent.parent
        programs = [wrong, folder / "oracle.py", folder / "generate.py"]
        options = ["--validator", folder / "oracle.py", "--seed", 1, "--time-limit", 20]
        if wrong.stem == "count_in_64_bits":  # No small field shows it, and each run is slow.
            options += ["--seed", 15, "--shrink-time", 0]
        options.append("--local")  # Some are the oracle with one change, and import it.
        done = self.tool("stress", *programs, *options)
        self.expect(done, 1, "WA ", "saved: ")
        [saved] = self.folder.glob("build/stress/*[0-9].in")
        words = saved.read_text().split()
        cells = int(words[0]) ** 2 if problem == "tractor_path" else len(words)
        self.assertLessEqual(cells, NEEDS.get(wrong.stem, 12))


def exposing(problem, wrong):
    return lambda self: self.expose(problem, wrong)


for name in PROBLEMS:
    for path in (ROOT / "tests" / name / "wrong").glob("*.py"):
        setattr(WrongSolutions, f"test_{name}_{path.stem}", exposing(name, path))


class WideFrontiers(FolderTest):
    def test_against_the_baseline(self):
        """The oracle cannot count wide fields and passages."""
        folder = ROOT / "tests/explore_territory"
        generator = shlex.join([str(folder / "generate.py"), "medium"])
        programs = [ROOT / "solutions/explore_territory.cpp", folder / "baseline.cpp", generator]
        self.expect(self.tool("stress", *programs, "--sanitize", "--seed", 1), 0)
