"""Checking, solving and own words."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from batamo import (
    Answer,
    Challenge,
    Lexicon,
    LexiconBuilder,
    Sense,
    Word,
    WordList,
    answers,
    check,
    check_batch,
    correction,
    count,
    hear,
    lookup,
    meant,
    solve,
    spelling_advice,
    suggest,
)
from support import refused

# A suggestion and a refusal, as the first release pickles them.
RELEASED_PICKLE = (
    b"(ccopy_reg\n_reconstructor\np0\n(cbatamo._records\nWord\np1\nc__builtin__\nobject\np2\nNtp3\nRp4\n"
    b"(lp5\nVgiraffa\np6\na(lp7\nVanimals\np8\naaI3\nabc__builtin__\ngetattr\np9\n(cbatamo\nVerdict\np10\n"
    b"V_unpickle\np11\ntp12\nRp13\n(Vcane\np14\n(dp15\nVErr\np16\n(dp17\nVreason\np18\nVmissing_letters\n"
    b"p19\nsVmissing\np20\n(lp21\nVG\np22\nasVneeded\np23\nI1\nssVit\np24\ntp25\nRp26\ntp27\n."
)


def test_a_verdict_has_the_keys_of_the_command() -> None:
    valid = {
        "input": "Gatti",
        "valid": True,
        "word": "gatti",
        "themes": ["animals"],
        "syllables": 2,
        "vocabulary": "basic",
    }
    verdict = check("Gatti", "animali G")
    assert verdict.to_dict() == valid == {key: getattr(verdict, key) for key in valid}
    assert (verdict.reason, verdict.message) == (None, None)
    verdict = check("cane", "animali G")
    details = {"reason": "missing_letters", "missing": ["G"], "needed": 1, "message": "Manca la G."}
    assert verdict.to_dict() == {"input": "cane", "valid": False} | details
    assert (verdict.word, verdict.syllables, verdict.themes) == (None, None, [])


def test_a_verdict_can_cross_to_another_process() -> None:
    for verdict in check_batch(["rosa", "cane", "blu", "r2", "\ud800", "gzxq"], "colori R", language="en"):
        twin = pickle.loads(pickle.dumps(verdict))
        assert twin == verdict and twin.to_dict() == verdict.to_dict()


def test_a_batch_keeps_its_order() -> None:
    words = ["rosso", "tavolo", "\ud800a", ""] * 5000
    assert check_batch(iter(words), "colori") == [check(word, "colori") for word in words]
    assert check("ca\ud800ne").reason == "malformed"


def test_a_challenge_carries_its_options() -> None:
    assert check("mamma", "M Z A") and not check("mamma", Challenge("M Z A", all=True))
    assert check("Milano", "M L") and check("Milano", Challenge("M L", proper_nouns=False)).reason == "proper_noun"
    assert not check("merda") and check("merda", Challenge(vulgar_words=True))
    for challenge in [Challenge(), Challenge("città A B C", vulgar_words=True), Challenge("A B C D E", all=True)]:
        assert pickle.loads(pickle.dumps(challenge)) == challenge


def test_answers_are_lazy_and_outlive_their_lexicon() -> None:
    found = LexiconBuilder().add(["gatto", "gru", "cane"], "animali").build().answers("animali G")
    assert next(found) == Answer("gru", 1, "basic")
    assert [answer.word for answer in found] == ["gatto"]
    assert list(answers("Q Z", limit=1)) == [solve("Q Z")]
    assert list(answers("Q Z", limit=0)) == []
    assert len(list(answers("Q Z"))) == count("Q Z") > 0
    assert solve(Challenge("Q Q Q Q Q", all=True)) is None


def test_the_options_of_answers_reach_the_solver() -> None:
    fastest = list(answers("animali A"))
    assert list(answers("animali A", excluding=[fastest[0].word.upper()])) == fastest[1:]
    assert solve("animali A", excluding={fastest[0].word}) == fastest[1]
    assert solve("A B", order="familiar") == next(answers("A B", order="familiar"))
    syllables = [answer.syllables for answer in answers("animali A", vocabulary="full")]
    assert syllables == sorted(syllables) != [answer.syllables for answer in fastest]
    familiar = [answer.vocabulary for answer in answers("animali A", order="familiar")]
    assert familiar == sorted(familiar) != [answer.vocabulary for answer in fastest]


def test_starts_with_is_kept_by_a_challenge_and_its_pickle() -> None:
    table = Challenge("animali G", starts_with=True)
    assert check("tigre", "animali G") and check("tigre", table).reason == "wrong_initial"
    assert {answer.word[0].lower() for answer in answers(table)} == {"g"}
    for challenge in table, Challenge("A B C", starts_with=True), Challenge("A B C D E", all=True, starts_with=True):
        assert pickle.loads(pickle.dumps(challenge)) == challenge and challenge["starts_with"]


def letters_of(answer: Answer) -> str:
    return "".join(filter(str.isalpha, answer.word))


@pytest.mark.parametrize(
    ("options", "is_kept"),
    [
        ({"within": "basic"}, lambda answer: answer.vocabulary == "basic"),
        ({"min_letters": 5, "max_letters": 6}, lambda answer: len(letters_of(answer)) in (5, 6)),
        ({"min_syllables": 3, "max_syllables": 3}, lambda answer: answer.syllables == 3),
        ({"containing": "tt"}, lambda answer: "tt" in letters_of(answer)),
        ({"within": None, "base_forms": False, "containing": None}, lambda answer: True),
    ],
)
def test_a_filter_keeps_just_its_answers(options: dict[str, Any], is_kept: Callable[[Answer], bool]) -> None:
    kept = list(filter(is_kept, answers("animali G")))
    assert list(answers("animali G", **options)) == kept
    assert (solve("animali G", **options), count("animali G", **options)) == (kept[0], len(kept))


def test_base_forms_and_naming_words() -> None:
    words = {"cane", "cani", "cantare"}
    assert words & set(map(str, answers("C N", base_forms=True))) == {"cane", "cantare"}
    assert words & set(map(str, answers("C N", naming_words=True))) == {"cane"}
    with pytest.raises(TypeError, match="base_form'"):
        count("C N", base_form=True)  # type: ignore[call-arg]


def test_hearing_finds_the_answer_and_takes_chatter_for_no_claim() -> None:
    hearing = hear("ehm... la giraffa!", "animali G")
    assert hearing and (hearing.claim, hearing.word, hearing.by_sound) == (True, "giraffa", False)
    assert pickle.loads(pickle.dumps(hearing)) == hearing
    assert hear(["xkxkxk", "io dico gatto"], "animali G").word == "gatto"
    wrong = hear("ehm, cane", "animali G", language="en")
    assert not wrong and (wrong.heard, wrong.message) == ("cane", "It lacks the letter G.")
    assert wrong.to_dict()["missing"] == ["G"]
    chatter = hear("ora ci penso", "O R")
    assert not chatter and (chatter.claim, chatter.reason) == (False, "chatter")


def test_a_word_and_a_verdict_of_release_0_1_0_are_unpickled() -> None:
    word, verdict = pickle.loads(RELEASED_PICKLE)
    assert (word, word.vocabulary) == (Word("giraffa", ["animals"], 3), None)
    assert verdict == check("cane", "animali G")


def test_near_misses_are_words_that_win() -> None:
    giraffe = Word("giraffa", ["animals"], 3)
    assert suggest("girafa", "animali G")[0] == correction("girafa") == giraffe
    assert suggest("girafa", "animali G")[0].vocabulary == check("giraffa").vocabulary == "basic"
    assert giraffe not in set(suggest("girafa", "colori")) and correction("gzxq") is None
    assert meant("girafa", "animali Z") == giraffe and meant("giraffa") is None
    assert spelling_advice("galina") == "Se intendevi «gallina», si scrive con la doppia L."


def test_own_words_make_a_new_lexicon() -> None:
    italian = Lexicon.italian()
    own = italian.with_words({"zorblù"}, "colori").without_words(["rosa"], "colori").without_words(["tavolo"])
    assert own.check("ZORBLU", "colori Z").word == "zorblù" and not italian.check("zorblù")
    assert [own.check(word, "colori").reason for word in ["rosa", "tavolo"]] == ["wrong_theme", "unknown_word"]
    with refused("bad_word", "R2D2"):
        italian.with_words(["R2D2"])


def test_a_list_file_reports_what_it_skips(tmp_path: Path) -> None:
    path = tmp_path / "città.txt"
    path.write_bytes("Forlì\nR2D2\nCantù\n".encode("cp1252"))
    for words in WordList.read(path), WordList.read(str(path)), WordList.from_bytes(memoryview(path.read_bytes())):
        assert (list(words), len(words)) == (["Forlì", "Cantù"], 2)
        assert [(row.line, row.text, row.cause) for row in words.skipped] == [(2, "R2D2", "malformed")]


def test_a_column_is_chosen_by_name_or_number() -> None:
    table = b"estate;inverno\nmare;neve\nsole;gelo\n"
    assert list(WordList.from_bytes(table, column="inverno")) == ["neve", "gelo"]
    assert list(WordList.from_bytes(table, column=2))[-2:] == ["neve", "gelo"]
    with refused("ambiguous_column", "inverno"):
        WordList.from_bytes(table)


def test_an_index_is_saved_and_opened(tmp_path: Path) -> None:
    builder, path = LexiconBuilder(), tmp_path / "own.idx"
    builder.add(["gatto", "gru"], "animali")
    builder.remove(["gru"]).credit("Our class").save(path)
    assert path.read_bytes() == builder.to_bytes()
    for lexicon in Lexicon.open(path), Lexicon.from_bytes(bytearray(path.read_bytes())), builder.build():
        assert (str(lexicon.solve("animali G")), lexicon.attribution()) == ("gatto", "Our class")
    with refused("damaged"):
        Lexicon.from_bytes(path.read_bytes()[:-1])


def test_files_fail_as_they_do_for_open(tmp_path: Path) -> None:
    missing = tmp_path / "no" / "file"
    for use in Lexicon.open, WordList.read, LexiconBuilder().save:
        with pytest.raises(FileNotFoundError) as raised:
            use(missing)
        assert (raised.value.filename, vars(raised.value)) == (str(missing), {"code": "io"})
    with pytest.raises(IsADirectoryError):
        WordList.read(tmp_path)


def test_a_lookup_gives_each_sense() -> None:
    town = Sense("Lei", "cities", None, ["lei"], "full", 1, "comune in provincia di Nuoro, in Sardegna")
    assert town in lookup("lei")
    assert (lookup("lei")[0].theme, lookup("lei")[0].class_) == (None, "grammar")
    assert [sense.theme for sense in lookup("banane") if sense.gloss and sense.theme][:1] == ["frutta"]
    assert lookup("xkxkxk") == lookup("") == []
