"""Bit operations that vectors and scalars share."""

from ...lanes import U8, Lanes, leading_zeros


def leading_signs(a: Lanes) -> Lanes:
    return leading_zeros((a ^ (a << 1)) | 1)


def reversed_bits(a: Lanes) -> Lanes:
    """Within each byte."""
    x = a.view(U8)
    x = (x >> 4) | (x << 4)
    x = ((x >> 2) & 0x33) | ((x & 0x33) << 2)
    return (((x >> 1) & 0x55) | ((x & 0x55) << 1)).view(a.dtype)
