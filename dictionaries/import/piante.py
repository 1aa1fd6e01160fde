"""Trees, shrubs, flowers, houseplants, herbs, cereals and vegetables."""

from collections.abc import Iterator

import listed_theme
import theme_forms
from entry import Entry

CREDIT = """
Plants: Batamo's own list; its entries and levels are model-labelled.
Some names are from MultiWordNet (Fondazione Bruno Kessler), https://multiwordnet.fbk.eu,
CC BY 3.0, https://creativecommons.org/licenses/by/3.0/
Frequencies: wordfreq (Robyn Speer), CC BY-SA 4.0.
"""


def entries() -> Iterator[Entry]:
    return listed_theme.entries("piante", theme_forms.usual_plurals)
