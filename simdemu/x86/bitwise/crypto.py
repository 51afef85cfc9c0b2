"""AES, carry-less multiplication, CRC-32C and arithmetic in GF(2**8)."""

from functools import partial

import numpy as np

from ...lanes import U8, U32, U64, Lanes, galois, lookup, popcount
from ..forms import Form
from ..immediates import field
from ..registry import Function, builder, instruction

instruction(
    "gf2p8mul", "gf2p8mulb", "Multiply bytes in GF(2**8), modulo AES's polynomial", reads=(U8,), gives=U8
)(galois.field_product)


def _affine(a: Lanes, matrices: Lanes, constant: int) -> Lanes:
    """Bit i of each byte is the parity of that byte AND byte 7 - i of its matrix."""
    rows = ((a.astype(U64) * 0x0101010101010101) & matrices).view(U8)
    return (((popcount(rows) & 1).view(U64) * 0x8040201008040201) >> 56).astype(U8) ^ constant  # type: ignore[no-any-return]


@builder(
    "gf2p8affine_epi64",
    "gf2p8affineqb",
    "Multiply each byte by the bit matrix in its 64-bit lane of b, and XOR the immediate",
    reads=(U8, U64),
    gives=U8,
)
@builder(
    "gf2p8affineinv_epi64",
    "gf2p8affineinvqb",
    "Invert each byte in GF(2**8), multiply by the bit matrix in its 64-bit lane of b, and XOR the immediate",
    reads=(U8, U64),
    gives=U8,
)
def gf_affine(form: Form) -> Function:
    quadword = np.arange(form.size) // 8
    if form.stem == "gf2p8affine_epi64":
        return lambda a, matrices, constant: _affine(a, matrices[quadword], constant)
    inverses = galois.field_inverses()
    return lambda a, matrices, constant: _affine(lookup(inverses, a), matrices[quadword], constant)


@builder("aesimc", "aesimc", "AES's InvMixColumns, which readies a round key for decryption", reads=(U8,))
def unmix_columns(form: Form) -> Function:
    return partial(galois.aes_mix_columns, inverse=True)


@builder("aesenc", "aesenc", "One round of AES encryption{in_blocks}", reads=(U8,))
@builder("aesenclast", "aesenclast", "The last round of AES encryption{in_blocks}", reads=(U8,))
@builder("aesdec", "aesdec", "One round of AES decryption{in_blocks}", reads=(U8,))
@builder("aesdeclast", "aesdeclast", "The last round of AES decryption{in_blocks}", reads=(U8,))
def aes_round(form: Form) -> Function:
    inverse, is_last = form.stem.startswith("aesdec"), form.stem.endswith("last")

    def one_round(state: Lanes, key: Lanes) -> Lanes:
        state = galois.aes_substitute(galois.aes_shift_rows(state, inverse), inverse)
        return key ^ (state if is_last else galois.aes_mix_columns(state, inverse))

    return one_round


@builder("aeskeygenassist", "aeskeygenassist", "The substitutions of AES's key expansion", reads=(U8,))
def aes_key_assist(form: Form) -> Function:
    order = np.array([4, 5, 6, 7, 5, 6, 7, 4, 12, 13, 14, 15, 13, 14, 15, 12])
    return lambda key, constant: (
        galois.aes_substitute(key[order]).view(U32) ^ np.array([0, constant] * 2, U32)
    )


@builder(
    "clmulepi64",
    "pclmulqdq",
    "Carry-less product of the 64-bit lanes that bits 0 and 4 of the immediate choose{in_blocks}",
    reads=(U64,),
)
def carryless_multiply(form: Form) -> Function:
    return lambda a, b, control: galois.carryless_product(
        a[field(control, 0) :: 2], b[field(control, 4) :: 2]
    )


@instruction("crc32", "crc32", "Add {bits} bits to a CRC-32C, with no inversion before or after")
def crc32(remainder: Lanes, data: Lanes) -> Lanes:
    return galois.crc(galois.CRC32C, remainder.astype(U32), data)
