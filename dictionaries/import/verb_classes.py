"""The classes of lists/words/verb-classes.txt, which say what a verb is used with."""

from enum import Enum
from functools import cache

import own_lists
from verbs import plain_infinitive


class VerbClass(Enum):
    """The list explains each class, and names every verb that is not merely transitive."""

    INTRANSITIVE = "intransitive"
    OBJECTLESS = "objectless"
    PRONOMINAL = "pronominal"
    SELF_ACTING = "self-acting"
    REFLEXIVE = "reflexive"
    RARE_REFLEXIVE = "rare-reflexive"
    SPONTANEOUS = "spontaneous"
    PERSON = "person"
    DATIVE = "dative"
    HAPPENING = "happening"
    GIVING = "giving"
    FAVOUR = "favour"
    OWN = "own"
    IDIOM = "idiom"
    SOME = "some"
    ABOUT = "about"
    PLACE = "place"
    SOURCE = "source"
    HELPER = "helper"
    THIRD_PERSON = "third-person"
    WEATHER = "weather"


WITHOUT_OBJECT = frozenset({VerbClass.INTRANSITIVE, VerbClass.OBJECTLESS, VerbClass.PRONOMINAL, VerbClass.SELF_ACTING})


@cache
def table() -> dict[str, frozenset[VerbClass]]:
    found: dict[str, frozenset[VerbClass]] = {}
    for name, lemmas in own_lists.sections("words/verb-classes.txt", [each.value for each in VerbClass]).items():
        for infinitive in map(plain_infinitive, lemmas):
            found[infinitive] = found.get(infinitive, frozenset()) | {VerbClass(name)}
    return found


def classes_of(infinitive: str) -> frozenset[VerbClass]:
    return table().get(infinitive, frozenset())


def is_transitive(infinitive: str) -> bool:
    return classes_of(infinitive).isdisjoint(WITHOUT_OBJECT)
