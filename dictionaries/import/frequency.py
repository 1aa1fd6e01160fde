"""Word frequencies from wordfreq. They rank a word; they do not prove one."""

import gzip
from functools import cache

import msgpack

import packages


@cache
def zipf_table() -> dict[str, float]:
    """Each lower-case token with its Zipf frequency, most frequent first."""
    _header, *buckets = msgpack.unpackb(gzip.decompress(packages.read("wordfreq", "large_it.msgpack.gz")))
    return {token: (900 - centibels) / 100 for centibels, tokens in enumerate(buckets) for token in tokens}


def zipf(word: str) -> float:
    return zipf_table().get(word.lower(), 0.0)


def familiarity(zipf_frequency: float) -> int:
    return max(0, min(255, round(zipf_frequency * 30)))
