"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest

import frutta
import mestieri
import nazioni
import piante
from entry import OFFERED, fold
from theme_forms import genders_and_plurals, usual_plurals

ROWS = {module.__name__: {row.word: row for row in module.entries()} for module in (frutta, mestieri, nazioni, piante)}


class Forms(unittest.TestCase):
    def test_a_job_has_both_genders_and_numbers(self) -> None:
        self.assertEqual(genders_and_plurals("cuoco"), ["cuochi", "cuoca", "cuoche"])
        self.assertEqual(genders_and_plurals("attore"), ["attori", "attrice", "attrici"])
        self.assertEqual(genders_and_plurals("dottore"), ["dottori", "dottoressa", "dottoresse"])
        self.assertEqual(genders_and_plurals("dentista"), ["dentisti", "dentiste"])
        self.assertEqual(genders_and_plurals("prete"), ["preti"])

    def test_adjectives_agree_and_the_rest_stays(self) -> None:
        self.assertIn("operatrici ecologiche", genders_and_plurals("operatore ecologico"))
        self.assertEqual(genders_and_plurals("guardia giurata"), ["guardie giurate"])
        self.assertEqual(genders_and_plurals("vigile del fuoco"), ["vigili del fuoco"])
        self.assertEqual(usual_plurals("fico d'India", "common"), ["fichi d'India"])
        self.assertEqual(usual_plurals("cavolo rapa!", "full"), ["cavoli rapa"])
        self.assertEqual(usual_plurals("mela golden", "full"), ["mele golden"])

    def test_a_rare_name_has_no_plural_that_is_unwritten_or_another_word(self) -> None:
        for name in ("aglaonema", "duranta", "aro"):
            self.assertEqual(usual_plurals(name, "accepted"), [])
        self.assertEqual(usual_plurals("cespuglio", "accepted"), ["cespugli"])


class Rows(unittest.TestCase):
    def test_other_names_and_forms_lead_to_the_offered_name(self) -> None:
        for theme, word, lemma in (
            ("nazioni", "Myanmar", "Birmania"),
            ("frutta", "kaki", "cachi"),
            ("mestieri", "pittrici", "pittore"),
            ("piante", "querce", "quercia"),
        ):
            self.assertEqual((ROWS[theme][word].level, ROWS[theme][word].lemmas), ("accepted", (lemma,)))
            self.assertIn(ROWS[theme][lemma].level, OFFERED)

    def test_a_spelling_with_a_space_or_an_abbreviation_has_its_own_row(self) -> None:
        for word, lemma in (("Sud Africa", "Sudafrica"), ("Viet Nam", "Vietnam"), ("Rep. Ceca", "Repubblica Ceca")):
            self.assertEqual(ROWS["nazioni"][word].lemmas, (lemma,))
            self.assertIn(ROWS["nazioni"][lemma].level, OFFERED)

    def test_a_listed_feminine_keeps_its_level_and_repeats_the_masculine(self) -> None:
        row = ROWS["mestieri"]["maestra"]
        self.assertEqual((row.level, row.lemmas), ("basic", ("maestra", "maestro")))

    def test_the_first_of_a_list_is_the_most_familiar(self) -> None:
        self.assertEqual(max(ROWS["nazioni"].values(), key=lambda row: row.familiarity).word, "Italia")

    def test_every_italian_letter_has_a_well_known_answer(self) -> None:
        for theme, rows in ROWS.items():
            known = "".join(fold(row.word) for row in rows.values() if row.level in ("basic", "common"))
            lacking = {"q"} if theme == "frutta" else set()
            self.assertEqual(set("abcdefghilmnopqrstuvz") - set(known), lacking, theme)
