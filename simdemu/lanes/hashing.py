"""The steps of SHA-1 and SHA-2, which both architectures have."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import xor

from .galois import rotated_left
from .vocabulary import Lanes


def words(a: Lanes) -> list[Lanes]:
    return [a[k : k + 1] for k in range(len(a))]


def rotations(a: Lanes, *counts: int) -> Lanes:
    """The exclusive OR of rotations to the left, or for negative counts to the right."""
    return reduce(xor, [rotated_left(a, count % (8 * a.itemsize)) for count in counts])


def sigma(a: Lanes, first: int, second: int, shift: int) -> Lanes:
    """The mixing of SHA-2's message schedules."""
    return rotations(a, -first, -second) ^ a >> shift  # type: ignore[no-any-return]


def choose(x: Lanes, y: Lanes, z: Lanes) -> Lanes:
    return (y ^ z) & x ^ z


def parity(x: Lanes, y: Lanes, z: Lanes) -> Lanes:
    return x ^ y ^ z


def majority(x: Lanes, y: Lanes, z: Lanes) -> Lanes:
    return x & y | (x | y) & z


def sha1_rounds(state: Sequence[Lanes], schedule: Iterable[Lanes], mix: Callable[..., Lanes]) -> list[Lanes]:
    """A round for each word of the schedule, to which the round's constant has been added."""
    a, b, c, d, e = state
    for word in schedule:
        a, b, c, d, e = rotated_left(a, 5) + mix(b, c, d) + e + word, a, rotated_left(b, 30), c, d
    return [a, b, c, d, e]


def sha256_rounds(state: Sequence[Lanes], schedule: Iterable[Lanes]) -> list[Lanes]:
    """As `sha1_rounds`."""
    a, b, c, d, e, f, g, h = state
    for word in schedule:
        t = h + rotations(e, -6, -11, -25) + choose(e, f, g) + word
        a, b, c, d, e, f, g, h = t + rotations(a, -2, -13, -22) + majority(a, b, c), a, b, c, d + t, e, f, g
    return [a, b, c, d, e, f, g, h]
