"""The `Challenge` class.

`json.dumps` takes no mapping but a real dict, and the stable ABI of Python 3.10 lets no compiled class extend one. So
this class is the dict, and it keeps the compiled value beside its items.
"""

import copyreg
from collections.abc import Iterable
from itertools import chain, islice
from types import GeneratorType
from typing import Any, NoReturn, final

from batamo._native import ParsedChallenge
from batamo.types import Theme


@final
class Challenge(dict[str, Any]):
    """What the face-up cards ask for.

    Functions take plain cards too, such as "animali G". A Challenge adds options: `all` asks for
    every one of the letters, `starts_with` for a word that begins with one of them, `vulgar_words`
    accepts those, and `proper_nouns=False` refuses cities and names when no theme shows. For a theme
    of your own, take the cards from `Lexicon.cards`.

    It is also a read-only dict, equal to the "challenge" of a view and ready for `json.dumps`.
    """

    __module__ = "batamo"
    __slots__ = ("_parsed",)
    _parsed: ParsedChallenge

    def __new__(
        cls,
        cards: str | Iterable[str] = "",
        *,
        all: bool = False,
        vulgar_words: bool = False,
        proper_nouns: bool = True,
        starts_with: bool = False,
    ) -> "Challenge":
        if isinstance(cards, GeneratorType):
            # `dataclasses.asdict` copies a dict by calling its class with a generator of its items.
            first = list(islice(cards, 1))
            given: Iterable[Any] = chain(first, cards)
            if first and isinstance(first[0], tuple):
                return cls._wrap(ParsedChallenge.from_dict(dict(given)))
            cards = given
        parsed = ParsedChallenge(
            cards, all=all, vulgar_words=vulgar_words, proper_nouns=proper_nouns, starts_with=starts_with
        )
        return cls._wrap(parsed)

    def __init__(
        self,
        cards: str | Iterable[str] = "",
        *,
        all: bool = False,
        vulgar_words: bool = False,
        proper_nouns: bool = True,
        starts_with: bool = False,
    ) -> None:
        """Keeps the arguments from `dict.__init__`, which would take them for items."""

    @classmethod
    def _wrap(cls, parsed: ParsedChallenge) -> "Challenge":
        challenge = dict.__new__(cls)
        dict.update(challenge, parsed.to_dict())
        challenge._parsed = parsed
        return challenge

    @property
    def theme(self) -> Theme | str | None:
        """The theme that a word must fit: one of the box's, a named one such as "frutta", or None."""
        return self._parsed.theme

    @property
    def letters(self) -> list[str]:
        """The letters on the cards, in alphabetical order."""
        return self._parsed.letters

    @property
    def letters_needed(self) -> int:
        """How many of the letters a word must contain."""
        return self._parsed.letters_needed

    def __repr__(self) -> str:
        return repr(self._parsed)

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._parsed)

    def __getnewargs_ex__(self) -> tuple[tuple[list[str]], dict[str, bool]]:
        return self._parsed.arguments()

    def __reduce__(self) -> tuple[Any, ...]:
        # By default, pickle and copy would go on to set the items.
        return copyreg.__newobj_ex__, (Challenge, *self.__getnewargs_ex__())  # type: ignore[attr-defined]

    def _refuse_change(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise TypeError("a Challenge cannot be changed: dict(challenge) is a copy that can")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse_change
