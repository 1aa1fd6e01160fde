"""Trades and professions, old and new, in both genders and both numbers."""

from collections.abc import Iterator

import listed_theme
import theme_forms
from entry import Entry

CREDIT = listed_theme.credit("Trades", listed_theme.WORDNET_CREDIT)


def entries() -> Iterator[Entry]:
    return listed_theme.entries("mestieri", lambda name, _level: theme_forms.genders_and_plurals(name))
