"""Fruit, with nuts, berries and well-known varieties, each with its plural."""

from collections.abc import Iterator

import listed_theme
import theme_forms
from entry import Entry

CREDIT = listed_theme.credit("Fruit", listed_theme.WORDNET_CREDIT)


def entries() -> Iterator[Entry]:
    return listed_theme.entries("frutta", theme_forms.usual_plurals)
