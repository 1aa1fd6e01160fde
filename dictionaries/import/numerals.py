"""Number words and ordinals."""

from collections.abc import Iterator

SMALL = (
    *("zero", "uno", "due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci", "undici", "dodici"),
    *("tredici", "quattordici", "quindici", "sedici", "diciassette", "diciotto", "diciannove"),
)
TENS = ("venti", "trenta", "quaranta", "cinquanta", "sessanta", "settanta", "ottanta", "novanta")


def unaccented_cardinal(number: int) -> str:
    if number < 20:
        return SMALL[number]
    if number < 100:
        head, rest = TENS[number // 10 - 2], number % 10
        head = head[:-1] if rest in (1, 8) else head
    elif number < 1000:
        head, rest = ("" if number < 200 else SMALL[number // 100]) + "cento", number % 100
        head = head[:-1] if rest // 10 == 8 else head
    else:
        head, rest = "mille" if number < 2000 else unaccented_cardinal(number // 1000) + "mila", number % 1000
    return head + (unaccented_cardinal(rest) if rest else "")


def cardinal(number: int) -> str:
    word = unaccented_cardinal(number)
    return word[:-1] + "é" if word.endswith("tre") and number > 3 else word


def with_suffix(number: int, suffix: str) -> str:
    """The last vowel drops, unless it is stressed or follows a stressed one: ventitreesimo, ventiseienne."""
    word = unaccented_cardinal(number).replace("mila", "mille")
    return (word if word.endswith(("tre", "sei")) else word[:-1]) + suffix


def cardinals() -> Iterator[str]:
    """Every number and year up to 2100, and the round ones beyond."""
    rounds = [*range(2100, 10_000, 100), *range(10_000, 100_000, 1000), *range(100_000, 1_000_000, 10_000)]
    return map(cardinal, [*range(2100), *rounds])


def ordinals() -> Iterator[str]:
    """From the eleventh: undicesimo."""
    return (with_suffix(number, "esimo") for number in [*range(11, 100), *range(100, 1001, 50), 2000, 10_000])


def ages() -> Iterator[str]:
    return (with_suffix(number, "enne") for number in range(11, 100))
