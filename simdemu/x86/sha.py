"""SHA-1 and SHA-256. SHA-1 keeps its first word in the highest lane."""

import numpy as np

from ..lanes import Lanes
from .registry import lanewise


def _left(words: Lanes, count: int) -> Lanes:
    return words << count | words >> 32 - count


def _right(words: Lanes, count: int) -> Lanes:
    return _left(words, 32 - count)


def _words(register: Lanes) -> list[Lanes]:
    return [register[k : k + 1] for k in range(4)]


def _choose(x: Lanes, y: Lanes, z: Lanes) -> Lanes:
    return x & y ^ ~x & z  # type: ignore[no-any-return]


def _parity(x: Lanes, y: Lanes, z: Lanes) -> Lanes:
    return x ^ y ^ z  # type: ignore[no-any-return]


def _majority(x: Lanes, y: Lanes, z: Lanes) -> Lanes:
    return x & y | z & (x | y)  # type: ignore[no-any-return]


_SHA1_STAGES = ((_choose, 0x5A827999), (_parity, 0x6ED9EBA1), (_majority, 0x8F1BBCDC), (_parity, 0xCA62C1D6))


@lanewise("sha1rnds4", "sha1rnds4", "Four rounds of SHA-1, in the stage that the immediate names")
def sha1_rounds(state: Lanes, message: Lanes, stage: int) -> Lanes:
    mix, constant = _SHA1_STAGES[stage]
    d, c, b, a = _words(state)
    e = np.zeros_like(a)  # the first message word has it added already
    for word in reversed(_words(message)):
        a, b, c, d, e = mix(b, c, d) + _left(a, 5) + word + e + constant, a, _left(b, 30), c, d
    return np.concatenate((d, c, b, a))


@lanewise(
    "sha1nexte", "sha1nexte", "Add SHA-1's E, as it will be after four rounds, to the first message word"
)
def sha1_next_e(state: Lanes, message: Lanes) -> Lanes:
    return np.concatenate((message[:3], message[3:] + _left(state[3:], 30)))


@lanewise("sha1msg1", "sha1msg1", "The first step toward the next four words of SHA-1's message schedule")
def sha1_schedule_first(a: Lanes, b: Lanes) -> Lanes:
    return a ^ np.concatenate((b[2:], a[:2]))  # type: ignore[no-any-return]


@lanewise("sha1msg2", "sha1msg2", "The last step toward the next four words of SHA-1's message schedule")
def sha1_schedule_last(a: Lanes, b: Lanes) -> Lanes:
    first_three = _left(a[1:] ^ b[:3], 1)
    return np.concatenate((_left(a[:1] ^ first_three[2:], 1), first_three))


@lanewise("sha256rnds2", "sha256rnds2", "Two rounds of SHA-256, from the words CDGH and ABEF to the new ABEF")
def sha256_rounds(cdgh: Lanes, abef: Lanes, message: Lanes) -> Lanes:
    (h, g, d, c), (f, e, b, a) = _words(cdgh), _words(abef)
    for word in _words(message)[:2]:
        shared = _choose(e, f, g) + (_right(e, 6) ^ _right(e, 11) ^ _right(e, 25)) + word + h
        own = _majority(a, b, c) + (_right(a, 2) ^ _right(a, 13) ^ _right(a, 22))
        a, b, c, d, e, f, g, h = shared + own, a, b, c, shared + d, e, f, g
    return np.concatenate((f, e, b, a))


@lanewise(
    "sha256msg1", "sha256msg1", "The first step toward the next four words of SHA-256's message schedule"
)
def sha256_schedule_first(a: Lanes, b: Lanes) -> Lanes:
    following = np.concatenate((a[1:], b[:1]))
    return a + (_right(following, 7) ^ _right(following, 18) ^ following >> 3)  # type: ignore[no-any-return]


@lanewise(
    "sha256msg2", "sha256msg2", "The last step toward the next four words of SHA-256's message schedule"
)
def sha256_schedule_last(a: Lanes, b: Lanes) -> Lanes:
    def sigma(words: Lanes) -> Lanes:
        return _right(words, 17) ^ _right(words, 19) ^ words >> 10  # type: ignore[no-any-return]

    first_two = a[:2] + sigma(b[2:])
    return np.concatenate((first_two, a[2:] + sigma(first_two)))
