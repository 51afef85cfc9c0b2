"""AES, carry-less multiplication, CRC-32C and arithmetic in GF(2**8)."""

from functools import cache

import numpy as np

from ..lanes import U8, U16, U32, U64, Lanes, lookup, popcount
from .folding import fold
from .forms import Form
from .registry import Function, instruction, lanewise


def _doubled(a: Lanes) -> Lanes:
    """Bytes times x, modulo AES's polynomial."""
    return a << 1 ^ (a >> 7) * 0x1B  # type: ignore[no-any-return]


@cache
def _powers_and_logarithms() -> tuple[Lanes, Lanes]:
    """Of the generator x + 1. The logarithm of 0 is so large that any sum with it finds a 0."""
    powers = [np.ones(1, U8)]
    while len(powers) < 255:
        powers.append(powers[-1] ^ _doubled(powers[-1]))
    cycle = np.concatenate(powers)
    logarithms = np.full(256, 510, U16)
    logarithms[cycle] = np.arange(255)
    return np.concatenate((cycle, cycle, np.zeros(1, U8))), logarithms


@lanewise("gf2p8mul", "gf2p8mulb", "Multiply bytes in GF(2**8), modulo AES's polynomial", reads=(U8,))
def gf_multiply(a: Lanes, b: Lanes) -> Lanes:
    powers, logarithms = _powers_and_logarithms()
    return lookup(powers, lookup(logarithms, a) + lookup(logarithms, b))


@cache
def _inverses() -> Lanes:
    powers, logarithms = _powers_and_logarithms()
    return np.concatenate((np.zeros(1, U8), powers[255 - logarithms[1:]]))


def _affine(a: Lanes, matrices: Lanes, constant: int) -> Lanes:
    """Bit i of each byte is the parity of that byte AND byte 7 - i of its matrix."""
    rows = (a.astype(U64) * 0x0101010101010101 & matrices).view(U8)
    return ((popcount(rows) & 1).view(U64) * 0x8040201008040201 >> 56).astype(U8) ^ constant  # type: ignore[no-any-return]


@instruction(
    "gf2p8affine_epi64",
    "gf2p8affineqb",
    "Multiply each byte by the bit matrix in its 64-bit lane of b, and XOR the immediate",
    reads=(U8, U64),
)
@instruction(
    "gf2p8affineinv_epi64",
    "gf2p8affineinvqb",
    "Invert each byte in GF(2**8), multiply by the bit matrix in its 64-bit lane of b, and XOR the immediate",
    reads=(U8, U64),
)
def gf_affine(form: Form) -> Function:
    quadword = np.arange(form.size) // 8
    if form.stem == "gf2p8affine_epi64":
        return lambda a, matrices, constant: _affine(a, matrices[quadword], constant)
    inverses = _inverses()
    return lambda a, matrices, constant: _affine(lookup(inverses, a), matrices[quadword], constant)


@cache
def _substitution(inverse: bool) -> Lanes:
    box = _affine(_inverses(), np.array([0xF1E3C78F1F3E7CF8], U64), 0x63)
    return np.argsort(box).astype(U8) if inverse else box


def _rotated_columns(state: Lanes, rows: int) -> Lanes:
    columns = state.view(U32)
    return (columns >> 8 * rows | columns << 32 - 8 * rows).view(U8)  # type: ignore[no-any-return]


def _mix_columns(state: Lanes) -> Lanes:
    below = _rotated_columns(state, 1)
    pair = state ^ below
    return _doubled(pair) ^ below ^ _rotated_columns(pair, 2)  # type: ignore[no-any-return]


@lanewise("aesimc", "aesimc", "AES's InvMixColumns, which makes a round key fit for decryption", reads=(U8,))
def unmix_columns(state: Lanes) -> Lanes:
    """The inverse polynomial is the forward one times 4x**2 + 5."""
    return _mix_columns(state ^ _doubled(_doubled(state ^ _rotated_columns(state, 2))))


@instruction("aesenc", "aesenc", "One round of AES encryption{in_blocks}", reads=(U8,))
@instruction("aesenclast", "aesenclast", "The last round of AES encryption{in_blocks}", reads=(U8,))
@instruction("aesdec", "aesdec", "One round of AES decryption{in_blocks}", reads=(U8,))
@instruction("aesdeclast", "aesdeclast", "The last round of AES decryption{in_blocks}", reads=(U8,))
def aes_round(form: Form) -> Function:
    decrypts, byte = form.stem.startswith("aesdec"), np.arange(form.size)
    box, shifted_rows = _substitution(decrypts), byte & ~15 | byte * (13 if decrypts else 5) & 15
    if form.stem.endswith("last"):
        return lambda state, key: lookup(box, state[shifted_rows]) ^ key
    mix = unmix_columns if decrypts else _mix_columns
    return lambda state, key: mix(lookup(box, state[shifted_rows])) ^ key


@instruction("aeskeygenassist", "aeskeygenassist", "The substitutions of AES's key expansion", reads=(U8,))
def aes_key_assist(form: Form) -> Function:
    box, order = _substitution(False), np.array([4, 5, 6, 7, 5, 6, 7, 4, 12, 13, 14, 15, 13, 14, 15, 12])
    return lambda key, constant: lookup(box, key[order]).view(U32) ^ np.array([0, constant] * 2, U32)


@instruction(
    "clmulepi64",
    "pclmulqdq",
    "Carry-less product of the 64-bit lanes that bits 0 and 4 of the immediate choose{in_blocks}",
    reads=(U64,),
)
def carryless_multiply(form: Form) -> Function:
    count = form.count
    bit, lane = np.indices((16, count)).reshape(2, -1)
    block, upper = lane & ~1, lane & 1 == 1
    shifts = [(bit + 16 * quarter).astype(U64) for quarter in range(4)]

    def multiply(a: Lanes, b: Lanes, control: int) -> Lanes:
        x, y = a[block + (control & 1)], b[block + (control >> 4 & 1)]
        terms = np.zeros_like(x)
        for shift in shifts:
            terms = terms ^ np.where(upper, x >> 64 - shift, x << shift) & -(y >> shift & 1)
        return fold(np.bitwise_xor, terms, count)

    return multiply


@cache
def _crc_tables() -> Lanes:
    """Row k holds the remainder of each byte followed by k zero bytes."""
    remainders, rows = np.arange(256, dtype=U32), []
    for _ in range(8):
        for _ in range(8):
            remainders = remainders >> 1 ^ (remainders & 1) * 0x82F63B78
        rows.append(remainders)
    return np.concatenate(rows)


@instruction("crc32", "crc32", "Add {bits} bits to a CRC-32C, with no inversion before or after")
def crc32(form: Form) -> Function:
    lane, bits, tables = form.lane, form.bits, _crc_tables()
    rows = 256 * np.arange(lane.itemsize, dtype=U16)[::-1]

    def accumulate(crc: Lanes, data: Lanes) -> Lanes:
        crc = crc.astype(U32)
        remainders = lookup(tables, rows + (data ^ crc.astype(lane)).view(U8))
        return fold(np.bitwise_xor, remainders) ^ crc >> bits

    return accumulate
