"""Lanes of any of C's arithmetic types, held as unsigned bits: their type, order and value."""

from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from ....errors import UsageError
from ....fp import BFLOAT16, Format
from ....lanes import U16, U32, UNSIGNED, Lanes
from ....model.lane_text import Element as Element
from ....model.types.scalars import BY_ARRAY_DTYPE, Floating, Scalar
from ....model.types.value import CType, is_a, is_ctype, resolved

LaneType: TypeAlias = "CType | DTypeLike"  # as users may give one


def element_of(kind: LaneType) -> Element:
    """The C type that a C type or a NumPy type stands for."""
    element = resolved(kind) if is_ctype(kind) else BY_ARRAY_DTYPE.get(np.dtype(kind))
    if not is_a(element, Scalar):
        raise UsageError(f"{kind!r} is not one of C's arithmetic types")
    return element


def format_of(element: Element) -> Format | None:
    return element.format if issubclass(element, Floating) else None


def bits_of(lanes: Lanes) -> Lanes:
    return lanes.view(UNSIGNED[lanes.itemsize])


def repeated(lanes: Lanes, count: int) -> Lanes:
    """As `np.resize`, which takes a hundred times as long over a few lanes."""
    if len(lanes) == 1:
        return np.full(count, lanes[0])
    return np.tile(lanes, -(-count // len(lanes)))[:count]


def ranks_of(bits: Lanes, element: Element) -> Lanes:
    """Unsigned integers that sort as the values do, with -0 just below +0 and NaNs at both ends."""
    top = 1 << (8 * bits.itemsize - 1)
    if format_of(element):
        return np.where(bits & top, ~bits, bits | top)
    return bits ^ top if element.dtype.kind == "i" else bits


def bits_at(ranks: Lanes, element: Element) -> Lanes:
    top = 1 << (8 * ranks.itemsize - 1)
    return np.where(ranks & top, ranks ^ top, ~ranks) if format_of(element) else ranks_of(ranks, element)


def doubles_of(bits: Lanes, element: Element) -> Lanes:
    bfloat = format_of(element) is BFLOAT16
    with np.errstate(invalid="ignore"):  # signalling NaNs
        lanes = (bits.astype(U32) << 16).view(np.float32) if bfloat else bits.view(element.array_dtype)
        return lanes.astype(np.float64)


def bits_near(doubles: ArrayLike, element: Element) -> Lanes:
    """Floats close to these numbers."""
    with np.errstate(over="ignore", under="ignore"):
        if format_of(element) is BFLOAT16:
            return (np.asarray(doubles, np.float32).view(U32) >> 16).astype(U16)
        return bits_of(np.asarray(doubles, element.array_dtype))
