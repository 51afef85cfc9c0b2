"""Arithmetic on polynomials over GF(2), which both architectures have: carry-less products, CRCs and AES."""

from functools import cache, reduce
from operator import xor

import numpy as np

from .folding import fold
from .vocabulary import U8, U32, U64, Lanes, lookup


@cache
def _partial_products(count: int) -> tuple[Lanes, Lanes, Lanes]:
    """A term for each bit and each half of a product: its bit, its lane, and whether the half is upper."""
    bit, half = np.indices((64, 2 * count)).reshape(2, -1)
    return bit.astype(U64), half // 2, half % 2 == 1


def carryless_product(a: Lanes, b: Lanes) -> Lanes:
    """The products of uint64 lanes, each as its lower and then its upper half."""
    bit, lane, upper = _partial_products(len(a))
    terms = a[lane] & -(b[lane] >> bit & 1)
    return fold(xor, np.where(upper, terms >> (64 - bit), terms << bit), 2 * len(a))


CRC32, CRC32C = 0xEDB88320, 0x82F63B78  # polynomials, with the highest power in the lowest bit


@cache
def _crc_table(polynomial: int) -> Lanes:
    """Entry `256 * k + byte` is the remainder of the byte followed by k zero bytes."""
    rows, remainders = [], np.arange(256, dtype=U32)
    for _ in range(8):
        for _ in range(8):
            remainders = remainders >> 1 ^ ((remainders & 1) * polynomial)
        rows.append(remainders)
    return np.concatenate(rows)


def crc(polynomial: int, remainder: Lanes, data: Lanes) -> Lanes:
    """Carry a uint32 remainder over the bytes of one unsigned lane. Neither end is inverted."""
    size = data.itemsize
    rows = np.arange(size - 1, -1, -1, dtype=U32) << 8
    message = (data ^ remainder.astype(data.dtype)).view(U8)
    return fold(xor, lookup(_crc_table(polynomial), rows + message)) ^ remainder >> (8 * size)  # type: ignore[no-any-return]


def times_x(a: Lanes, polynomial: int = 0x1B) -> Lanes:
    """Double bytes in GF(256). `polynomial` is the modulus less x**8, by default that of AES."""
    return a << 1 ^ ((a >> 7) * polynomial)  # type: ignore[no-any-return]


def field_product(a: Lanes, b: Lanes, polynomial: int = 0x1B) -> Lanes:
    """Multiply bytes in GF(256). With a `polynomial` of 0, this is the low byte of the carry-less product."""
    product = np.zeros_like(a)
    for bit in range(8):
        product, a = product ^ (a * (b >> bit & 1)), times_x(a, polynomial)
    return product


@cache
def field_inverses(polynomial: int = 0x1B) -> Lanes:
    """Each byte's inverse in GF(256), and 0 for 0: its 254th power."""
    square, power = np.arange(256, dtype=U8), np.ones(256, U8)
    for _ in range(7):
        square = field_product(square, square, polynomial)
        power = field_product(power, square, polynomial)
    return power


def rotated_left(a: Lanes, count: int) -> Lanes:
    """Rotate each unsigned lane, by at most its width."""
    return a << count | a >> (8 * a.itemsize - count)


@cache
def _aes_box(inverse: bool) -> Lanes:
    box: Lanes = reduce(xor, [rotated_left(field_inverses(), count) for count in range(5)]) ^ 0x63
    return np.argsort(box).astype(U8) if inverse else box


def aes_substitute(state: Lanes, inverse: bool = False) -> Lanes:
    return lookup(_aes_box(inverse), state)


@cache
def _shifted_rows(size: int, inverse: bool) -> Lanes:
    places = np.arange(size)
    return places & ~15 | (places * (13 if inverse else 5)) & 15


def aes_shift_rows(state: Lanes, inverse: bool = False) -> Lanes:
    """On the bytes of any number of 16-byte blocks, as are the other AES steps."""
    return state[_shifted_rows(len(state), inverse)]


def aes_mix_columns(state: Lanes, inverse: bool = False) -> Lanes:
    def rows_below(lanes: Lanes, rows: int) -> Lanes:
        return rotated_left(lanes.view(U32), 32 - 8 * rows).view(U8)

    if inverse:  # the inverse matrix is the forward one times (5, 0, 4, 0)
        state = state ^ times_x(times_x(state ^ rows_below(state, 2)))
    following = rows_below(state, 1)
    pair = state ^ following
    return times_x(pair) ^ following ^ rows_below(pair, 2)
