"""Word frequencies from wordfreq. They rank a word; they do not prove one."""

import gzip
from functools import cache

import msgpack

import packages

CREDIT = """Frequencies: wordfreq, by Robyn Speer, https://github.com/rspeer/wordfreq;
CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
wordfreq draws on OpenSubtitles, https://www.opensubtitles.org/, and on the freely available SUBTLEX lists of
Marc Brysbaert et al."""


@cache
def zipf_table() -> dict[str, float]:
    """Each lower-case token with its Zipf frequency, most frequent first."""
    _header, *buckets = msgpack.unpackb(gzip.decompress(packages.read("wordfreq", "large_it.msgpack.gz")))
    return {token: (900 - centibels) / 100 for centibels, tokens in enumerate(buckets) for token in tokens}


def zipf(word: str) -> float:
    return zipf_table().get(word.lower(), 0.0)


def familiarity(zipf_frequency: float) -> int:
    return max(0, min(255, round(zipf_frequency * 30)))
