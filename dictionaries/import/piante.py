"""Trees, shrubs, flowers, houseplants, herbs, cereals and vegetables."""

from collections.abc import Iterator

import listed_theme
import theme_forms
from entry import Entry

CREDIT = listed_theme.credit("Plants", listed_theme.WORDNET_CREDIT)


def entries() -> Iterator[Entry]:
    return listed_theme.entries("piante", theme_forms.usual_plurals)
