"""--help and --version, in every tool."""

import re

from support import ROOT, SCRIPTS, FolderTest, slow


@slow
class Help(FolderTest):
    def test_the_help_ends_with_the_kit_s_options_and_then_examples(self):
        for tool, script in SCRIPTS.items():
            done = self.python(script, "--help")
            self.expect(done, 0, "\nexamples:\n")
            text, _, examples = done.stdout.partition("\nexamples:\n")
            self.assertIn(len(re.findall(r"(?m)^  \S", examples)), (2, 3), tool)
            self.assertNotRegex(text.partition("for the kit's own")[0], "--built|--strict|NAME")

    def test_the_version_is_the_newest_on_the_upgrade_page(self):
        page = (ROOT / "tests/docs/upgrading.md").read_text("utf-8")
        version = re.search(r"(?m)^## Version (\S+)", page)[1]
        for script in SCRIPTS.values():
            self.assertEqual(self.python(script, "--version").stdout, f"judge-kit {version}\n")
