"""The guard itself: it must refuse each kind of break, and let the command grow."""

import unittest

from command_flags import facts, flag_breaks

HELP = """Usage: batamo [OPTIONS] <COMMAND>

Commands:
  solve  Find words
  help   Print this message

=====
Usage: batamo solve [OPTIONS] [CARD]...

Arguments:
  [CARD]...  The cards

Options:
      --all            Every letter
      --order <ORDER>
          The order [default: fastest] [possible values: fastest, familiar]
  -o, --output <FILE>  The file
"""


def facts_in(text: str) -> set[str]:
    top, solve = text.split("=====")
    return facts(lambda names: {"solve": solve, "list": "Usage: batamo list --add <FILE>"}[names[0]] if names else top)


def breaks(old: str, new: str) -> list[str]:
    return flag_breaks(facts_in(HELP), facts_in(HELP.replace(old, new)))


class FlagBreaks(unittest.TestCase):
    def test_each_break_is_named(self) -> None:
        for old, new, expected in [
            ("--all ", "--every ", "gone: solve --all"),
            ("--all ", "--all <N>", "gone: solve --all"),
            ("--output <FILE>", "--output", "gone: solve --output VALUE"),
            ("-o,", "   ", "gone: solve --output or -o"),
            (", familiar", "", "gone: solve --order = familiar"),
            ("default: fastest", "default: familiar", "gone: solve --order by default fastest"),
            ("[CARD]...", "[CARD]", "gone: solve argument 1 repeats"),
            ("[CARD]", "<CARD>", "new: solve needs argument 1"),
            ("solve [OPTIONS]", "solve [OPTIONS] --output <FILE>", "new: solve needs --output"),
        ]:
            self.assertEqual(breaks(old, new), [expected])
        self.assertIn("gone: solve", breaks("  solve  Find words\n", ""))

    def test_it_may_grow(self) -> None:
        for old, new in [
            ("  help ", "  list  Show lists\n  help "),
            ("Options:", "Options:\n      --top <N>  How many"),
            ("--all ", "--all [<N>]"),
            ("familiar", "familiar, longest"),
            ("CARD", "LETTER"),
        ]:
            self.assertEqual(breaks(old, new), [])
