"""Named themes, own themes, and the lists that define them."""

import pickle
from pathlib import Path

import pytest
from batamo import (
    BatamoError,
    Challenge,
    Game,
    Lexicon,
    LexiconBuilder,
    WordList,
    check,
    describe,
    display_name,
    read_themes,
    simulate,
    standard_deck,
)
from support import refused

ITALIAN = Lexicon.italian()
LEXICON = ITALIAN.with_theme("Strumenti musicali", ["violino", "arpa"], singular="uno strumento")
CARD = "theme:strumenti musicali"


def test_the_bundled_named_themes_are_cards_outside_the_standard_deck() -> None:
    assert ITALIAN.named_themes() == ["frutta", "mestieri", "nazioni", "piante"]
    assert check("mela", "Frutta M") and check("muro", "frutta M").message == "Qui serve un frutto."
    assert Challenge("frutta M").theme == "frutta" and standard_deck() == Game(2).rules["deck"]
    assert ITALIAN.with_words(["zorbola"], "frutta").check("zorbola", "frutta Z")


def test_an_own_theme_is_a_card_of_its_lexicon_alone() -> None:
    assert (LEXICON.named_themes()[-1], LEXICON.cards("Strumenti musicali v")) == (CARD, [CARD, "V"])
    assert LEXICON.check("i violini", "strumenti musicali V").word == "violini"
    assert LEXICON.without_words(["violino"], "strumenti musicali").solve([CARD, "V"]) is None
    assert display_name(CARD) == "strumenti musicali" and "strumenti musicali" in describe([CARD, "V"])
    with refused("unknown_card"):
        check("violino", "strumenti V")
    with refused("unknown_card"):
        ITALIAN.with_words(["violino"], "strumenti")


def test_pickles_keep_an_own_theme() -> None:
    challenge = Challenge([CARD, "V"], starts_with=True)
    verdict = LEXICON.check("tavolo", challenge)
    assert pickle.loads(pickle.dumps(challenge)) == challenge and challenge["own_theme"]
    assert pickle.loads(pickle.dumps(verdict)).message == verdict.message == "Qui serve uno strumento."


def test_a_theme_s_name_is_checked_and_the_error_is_in_both_languages() -> None:
    with refused("reserved_theme_name"):
        ITALIAN.with_theme("G", ["gatto"])
    with pytest.raises(BatamoError, match="the limit") as raised:
        ITALIAN.with_theme("x" * 41, ["gatto"])
    assert "il limite" in pickle.loads(pickle.dumps(raised.value)).explain()


def test_a_theme_of_proper_nouns_gives_its_words_a_capital() -> None:
    assert ITALIAN.with_theme("fiumi", ["zambesi"], proper_nouns=True).check("zambesi", "fiumi Z").word == "Zambesi"


def test_a_game_is_played_on_an_own_theme_and_needs_its_lexicon() -> None:
    game = Game.from_hands(["strumenti musicali A", "V B"], lexicon=LEXICON)
    game.turn_cards()
    assert game.challenge and game.challenge.theme == "strumenti musicali"
    assert str(LEXICON.solve(game.challenge)) == "violino"
    assert Game(2, rules={"deck": [*"ABC", "strumenti musicali"]}, lexicon=LEXICON).rules["deck"][-1] == CARD
    with refused("unknown_theme", "strumenti"):
        Game.load(game.save())
    with refused("unknown_theme"):
        simulate(["child", "child"], 1, rules={"deck": [*"ABC", CARD]})


def test_a_builder_puts_a_theme_into_an_index() -> None:
    builder = LexiconBuilder().add_theme("sport", ["calcio", "nuoto"]).add(["judo"], "sport").remove(["nuoto"], "sport")
    assert sorted(map(str, Lexicon.from_bytes(builder.to_bytes()).answers("sport O"))) == ["calcio", "judo"]
    with refused("unknown_card"):
        builder.add(["rugby"], "sprot")


def test_what_a_removal_leaves_is_reported() -> None:
    words = ["gufo", "pero"]
    assert [(left.input, left.word) for left in ITALIAN.without_words(words).leftovers(words)] == [("pero", "però")]


def test_a_pasted_list_reports_what_was_skipped_and_assumed_in_either_language() -> None:
    pasted = "violino\nR2D2\nflauto, strumento a fiato\n"
    english, italian = WordList.from_text(pasted), WordList.from_text(pasted, language="it")
    assert english.skipped == WordList.from_bytes(pasted.encode()).skipped
    assert (italian.skipped[0].line, italian.notes[0].code) == (2, "second_word")
    assert italian.skipped[0].message != english.skipped[0].message and "riga 3" in str(italian.notes[0])


def test_a_sheet_defines_several_themes_the_box_s_among_them(tmp_path: Path) -> None:
    path = tmp_path / "temi.csv"
    path.write_text("Sport;Animali\ncalcio;gruffalò\nnuoto;\n", encoding="utf-8")
    for sheet in read_themes(path), read_themes(str(path)), read_themes(path.read_bytes()):
        assert [note.code for note in sheet.notes] == ["themes_by_column"]
        lexicon = ITALIAN
        for name, words in sheet.themes.items():
            lexicon = lexicon.with_theme(name, words)
        assert lexicon.count("sport") == 2 and lexicon.check("gruffalò", "animali")
    with pytest.raises(FileNotFoundError):
        read_themes(tmp_path / "missing.csv")


def test_a_list_is_reviewed_before_it_becomes_a_theme() -> None:
    known, slip = ITALIAN.review(WordList(["mestolo", "pentolla"]), theme="cucina", language="it")
    assert (known.word, known.status, known.meant) == ("mestolo", "new", None)
    assert (slip.status, slip.meant, slip.message) == ("unknown", "pentola", "non è nel dizionario: forse «pentola»?")
    assert ITALIAN.review(["gatto"], theme="animali")[0].status == "known"


@pytest.mark.parametrize("name", ["class.xlsx", "class.xls", "class.ods"])
def test_a_workbook_is_read_by_its_sheets(name: str) -> None:
    path = Path(__file__).parents[3] / "tests/fixtures/workbooks" / name
    assert list(WordList.read(path, theme="animali")) == ["gruffalò", "gatto", "cane", "lupo"]
    assert list(WordList.from_bytes(path.read_bytes(), sheet=2)) == ["segreto"]
    assert list(read_themes(path, sheet="Attività").themes) == ["sport", "dolci"]
