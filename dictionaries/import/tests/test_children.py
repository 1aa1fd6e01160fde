"""Run from dictionaries/import with `python -m unittest discover -s tests`."""

import unittest

import children
from entry import Entry


class OrdinaryWords(unittest.TestCase):
    def test_a_form_is_vulgar_only_if_all_its_lemmas_are(self) -> None:
        self.assertTrue(children.is_vulgar("chiavano", ["chiavare"]))
        self.assertTrue(children.is_vulgar("incazzatevi", ["incazzarsi"]))
        self.assertFalse(children.is_vulgar("chiavi", ["chiavare", "chiave"]))
        self.assertFalse(children.is_vulgar("buttane", ["buttana", "buttare"]))

    def test_a_form_shared_with_a_vulgar_lemma_is_sensitive_unless_it_is_everyday(self) -> None:
        self.assertTrue(children.is_sensitive("buttane", ["buttana", "buttare"]))
        self.assertFalse(children.is_sensitive("chiavi", ["chiavare", "chiave"]))

    def test_a_far_more_frequent_lemma_drowns_a_sensitive_one(self) -> None:
        self.assertFalse(children.is_sensitive("limoni", ["limonare", "limone"]))
        self.assertTrue(children.is_sensitive("ritardati", ["ritardare", "ritardato"]))

    def test_an_accent_does_not_hide_a_sensitive_word(self) -> None:
        self.assertTrue(children.is_sensitive("cessò", ["cessare"]))

    def test_innocent_words_of_the_packages_and_of_the_stems_are_free(self) -> None:
        for word in ("pesce", "regina", "quaglia", "cazzuola", "stronzio", "drogheria"):
            self.assertFalse(children.is_sensitive(word), word)

    def test_slang_and_slurs_are_vulgar_while_clinical_words_are_only_sensitive(self) -> None:
        for word, lemma in (
            ("fica", "fico"),
            ("troie", "troia"),
            ("sgrilletta", "sgrillettare"),
            ("crucchi", "crucco"),
        ):
            self.assertTrue(children.is_vulgar(word, [lemma]), word)
        for word in ("vagina", "prostituta", "picio", "porco", "stalinista"):
            self.assertTrue(children.is_sensitive(word), word)
            self.assertFalse(children.is_vulgar(word), word)

    def test_additions_take_their_line_s_class(self) -> None:
        self.assertLessEqual({"minchia:f", "frocio:m=froci", "hashish:x"}, set(children.additions()))


class ThemeWords(unittest.TestCase):
    def test_one_spelt_like_a_vulgar_word_is_dropped(self) -> None:
        for word in ("Minchia", "Cazzò", "Negri", "Fregne", "Porco Dio"):
            self.assertIsNone(children.screen(Entry(word, "accepted")), word)

    def test_a_real_or_embarrassing_one_stays_as_sensitive(self) -> None:
        for word in ("Checca", "Troia", "Mona", "Cazzago Brabbia", "Torre de' Negri", "Pornassio"):
            self.assertEqual(children.screen(Entry(word, "full")), Entry(word, "sensitive"))

    def test_a_tyrant_or_a_name_that_reads_as_a_slur_is_sensitive_even_as_part_of_a_name(self) -> None:
        for word in ("Benito", "Marco Benito", "Adolfo", "Oussama", "Stalingrado", "Predappio", "Lagonegro"):
            self.assertEqual(children.screen(Entry(word, "accepted")), Entry(word, "sensitive"))

    def test_a_harmless_one_is_untouched(self) -> None:
        for entry in (Entry("Bassano del Grappa", "common", 90), Entry("Cagliari", "basic"), Entry("nudo", "modifier")):
            self.assertEqual(children.screen(entry), entry)
