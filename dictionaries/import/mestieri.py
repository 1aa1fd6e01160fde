"""Trades and professions, old and new, in both genders and both numbers."""

from collections.abc import Iterator

import listed_theme
import theme_forms
from entry import Entry

CREDIT = """
Trades: Batamo's own list; its entries and levels are model-labelled.
Some names are from MultiWordNet (Fondazione Bruno Kessler), https://multiwordnet.fbk.eu,
CC BY 3.0, https://creativecommons.org/licenses/by/3.0/
Frequencies: wordfreq (Robyn Speer), CC BY-SA 4.0.
"""


def entries() -> Iterator[Entry]:
    return listed_theme.entries("mestieri", lambda name, _level: theme_forms.genders_and_plurals(name))
