"""The commands of docs/first_round.md print what that page shows."""

import re

from support import ROOT, JudgeTest

STEP = r"(?s)```sh\n(.*?)```\n(?:\n```text\n(.*?)```)?"
# A busy machine must not cut the shrinking short.
PATIENT_STRESS = 'judge-stress() { command judge-stress "$@" --shrink-time 1000000; }\n'


def pattern_for(shown):
    """A line of three dots stands for any lines. Times and memory may differ."""
    parts = re.split(r"(?m)^\.\.\.\n", without_costs(shown))
    return r"(?s)\A" + ".*".join(map(re.escape, parts)) + r"\Z"


def without_costs(text):
    return re.sub(r"  [\d.]+ s  .* MB", "", text)


class FirstRound(JudgeTest):
    def test_each_command_prints_what_the_page_shows(self):
        self.install()
        page = (ROOT / "tests/docs/first_round.md").read_text("utf-8")
        steps = re.findall(STEP, page)
        self.assertEqual(len(steps), page.count("```sh"))
        for commands, shown in steps:
            done = self.call("bash", "-c", PATIENT_STRESS + commands)
            self.assertRegex(without_costs(done.stdout), pattern_for(shown))
