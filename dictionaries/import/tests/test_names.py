"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest

from written_rows import written_rows

from entry import OFFERED

NAMES = written_rows("names")
OFFERED_NAMES = {name for name, row in NAMES.items() if row["level"] in OFFERED}


class Names(unittest.TestCase):
    def test_common_names_are_offered_so_that_any_two_make_a_double(self) -> None:
        common = {"Giulia", "Aurora", "Pio", "Andreea", "Alexandru", "Aya", "Mohamed", "Solomiya", "Tom", "Jean"}
        self.assertEqual(common - OFFERED_NAMES, set())

    def test_a_pair_of_offered_names_has_a_row_only_if_it_is_written_joined_too(self) -> None:
        self.assertEqual({"Giulia Aurora", "Francesco Antonio", "Sofia Elena"} & set(NAMES), set())
        self.assertLessEqual({"Maria Federica", "Gian Luca", "Jia Hao"}, set(NAMES))
        self.assertLessEqual({"Maria Grazia", "Gianluca"}, OFFERED_NAMES)

    def test_names_that_a_source_cut_or_ran_together_are_left_out(self) -> None:
        self.assertEqual({"Alessandro Frances", "Andreacamilla", "Francescarosalia"} & set(NAMES), set())

    def test_a_name_that_is_first_heard_as_something_else_is_not_well_known(self) -> None:
        levels = {NAMES[name]["level"] for name in ("Italia", "Domenica", "Natale", "Nello")}
        self.assertLessEqual(levels, {"full", "accepted"})
