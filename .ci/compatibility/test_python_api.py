"""The guard itself: it must refuse each kind of break, and let the API grow."""

import unittest
from types import ModuleType

from python_api import module_breaks

# The old source, the new one, and the start of the break's sentence.
BREAKS = [
    ("def f(): ...", "def g(): ...", "m.f is gone"),
    ("def f(a): ...", "def f(b=0): ...", "m.f(a) is gone"),
    ("def f(a, b): ...", "def f(a, *, b): ...", "m.f(b) has moved"),
    ("def f(a): ...", "def f(a, /): ...", "m.f(a) cannot be given by name"),
    ("def f(a=1): ...", "def f(a=2): ...", "m.f(a) has lost its default"),
    ("def f(): ...", "def f(*, a): ...", "m.f(a) is required"),
    ("def f(a: list[str]): ...", "def f(a: list[int]): ...", "m.f(a) took"),
    ("def f() -> str: ...", "def f() -> str | None: ...", "m.f() was"),
    ("class C:\n def f(self): ...", "class C: ...", "m.C.f is gone"),
    ("class C:\n def __len__(self): ...", "class C: ...", "m.C.__len__ is gone"),
    ("class C:\n f = property()", "class C:\n def f(self): ...", "m.C.f has changed"),
    ("class C(ValueError): ...", "class C(Exception): ...", "m.C is not a ValueError"),
    ("class D(TypedDict):\n a: int", "class D(TypedDict):\n b: int", "m.D['a'] is gone"),
    ("T = Literal['a', 'b']", "T = Literal['a', 'c']", "m.T was"),
]
GROWTH = [
    ("def f(a: str): ...", "def f(a: str | int, b=0, *, c=0): ...\ndef g(): ..."),
    ("class D(TypedDict):\n a: Literal['a']", "class D(TypedDict):\n a: str\n b: int"),
    ("T = Literal['a']", "T = Literal['a', 'b']"),
]


def module(source: str) -> ModuleType:
    made = ModuleType("m")
    exec(f"from typing import Literal, TypedDict\n{source}", vars(made))
    return made


class Guard(unittest.TestCase):
    def test_breaks_are_named(self) -> None:
        for old, new, sentence in BREAKS:
            with self.subTest(sentence):
                [found] = module_breaks(module(old), module(new))
                self.assertTrue(found.startswith(sentence), found)

    def test_growth_is_no_break(self) -> None:
        for old, new in GROWTH:
            with self.subTest(new):
                self.assertEqual(list(module_breaks(module(old), module(new))), [])
