"""Valid text, which validators and parsers need before they do anything else."""

import string
from functools import cache

import attrs
import numpy as np

from .....lanes import U8, UNSIGNED, Lanes
from .dice import Dice

ALPHABETS = [
    np.frombuffer(text.encode(), U8)
    for text in (
        *(
            string.digits,
            string.digits,
            string.hexdigits,
            string.digits + "abcdef",
            string.digits * 3 + "+-.eE, ",
        ),
        *(string.ascii_lowercase + " ", string.ascii_letters, string.ascii_letters + string.digits + "+/"),
        *(string.printable, string.whitespace + "   a", '\\\\""{}[]:, a0\n', "ACGT"),
    )
]
_ENCODINGS = {1: "utf-8", 2: "utf-16-le", 4: "utf-32-le"}
_RANGES = np.array([(0x20, 0x80), (0x80, 0x800), (0x800, 0xD800), (0x10000, 0x110000)])  # by length in UTF-8
_EDGES = (
    0,
    0x7F,
    0x80,
    0xFF,
    0x7FF,
    0x800,
    0xFFF,
    0x1000,
    0xD7FF,
    0xE000,
    0xFFFF,
    0x10000,
    0x3FFFF,
    0x10FFFF,
)
# How often each of those ranges comes up in a stretch of text, and then the edges:
_MIXES = (
    (30, 1, 1, 1, 1),
    (4, 1, 0, 0, 0),
    (0, 1, 0, 0, 0),
    (0, 0, 1, 0, 0),
    (0, 0, 0, 1, 0),
    (1, 1, 1, 0, 0),
    (1, 1, 1, 1, 2),
    (1, 0, 0, 0, 4),
)
_STRETCH = 700  # characters

# On either side of each rule of the encoding, by the size of a lane:
PHRASES = {
    1: [
        *(list(chr(edge).encode()) for edge in _EDGES[2:]),
        *([0xC0, 0x80], [0xC1, 0xBF], [0xE0, 0x9F, 0xBF], [0xED, 0xA0, 0x80], [0xED, 0xBF, 0xBF]),
        *([0xF0, 0x8F, 0xBF, 0xBF], [0xF4, 0x90, 0x80, 0x80], [0xF5, 0x80, 0x80, 0x80], [0x0D, 0x0A]),
    ],
    2: [[0xD800, 0xDC00], [0xDBFF, 0xDFFF], [0xDC00, 0xD800], [0xD800, 0xD800]],
}


@attrs.frozen(eq=False)
class _Text:
    units: Lanes
    starts: Lanes  # for each unit, where its character starts


@cache
def _text(size: int) -> _Text:
    random, characters = np.random.default_rng(0), list[int]()
    for mix in _MIXES:
        sorts = random.choice(len(mix), _STRETCH, p=np.divide(mix, sum(mix)))
        low, high = _RANGES[sorts % len(_RANGES)].T
        chosen = np.where(sorts < len(_RANGES), random.integers(low, high), random.choice(_EDGES, _STRETCH))
        characters += chosen.tolist()
    encoded = [chr(it).encode(_ENCODINGS[size]) for it in characters]
    lengths = np.array([len(it) // size for it in encoded])
    return _Text(
        np.frombuffer(b"".join(encoded), UNSIGNED[size]), np.repeat(lengths.cumsum() - lengths, lengths)
    )


def unicode_rows(dice: Dice, size: int, rows: int, lanes: int) -> Lanes:
    """UTF-8, 16 or 32, for lanes of `size` bytes. One row in eight may end in the middle of a character."""
    text, columns = _text(size), np.arange(lanes)
    first = dice.among(text.starts, (rows, 1))
    table = text.units.take(first + columns, mode="wrap")
    end = (first + lanes) % len(text.units)
    cut = (end - text.starts[end]) * (dice.below(8, (rows, 1)) > 0)
    table[columns >= lanes - cut] = ord("a")
    return table
