"""A `long double` is bytes to a caller, in a format that depends on the target. It is compared by value."""

import math
from decimal import Context
from fractions import Fraction
from itertools import count

import attrs
import numpy as np

from ....lanes import U64
from ....model.arch import Arch
from ....model.lane_text import text_of
from ....model.types.members import EACH, LONG_DOUBLE
from ....model.types.scalars import float64_t
from .outputs import Output

_SUFFIXES = f".{LONG_DOUBLE}{EACH}", f".{LONG_DOUBLE}"  # the second is in a buffer that was drawn
_SIZE, _BIAS, _MAX_EXPONENT = 16, 0x3FFF, 0x7FFF


def name_as_double(name: str) -> str:
    """What the same variable or field would be called if it were a `double`."""
    if not name.endswith(_SUFFIXES):
        return name
    name = name.rpartition(".")[0]
    return name if "." in name else name.replace(EACH, "")


def as_doubles(outputs: dict[str, Output], arch: Arch) -> dict[str, Output]:
    """With each `long double` as the nearest `double`, and its exact value beside that."""
    return {
        name_as_double(name): _as_double(name, it, arch) if name.endswith(_SUFFIXES) else it
        for name, it in outputs.items()
    }


def has_long_doubles(outputs: dict[str, Output]) -> bool:
    return any(name.endswith(_SUFFIXES) for name in outputs)


def _as_double(name: str, output: Output, arch: Arch) -> Output:
    is_x87 = _is_x87(arch)
    rows = output.bits.reshape(-1, _SIZE)
    decoded = [_decoded(int.from_bytes(row.tobytes(), "little"), is_x87) for row in rows]
    shape, gaps = (output.shape or (_SIZE,))[:-1], output.unwritten
    return attrs.evolve(
        output,
        bits=np.array([bits for bits, _ in decoded], U64),
        element=float64_t,
        shape=None if (shape or output.shape is None) and EACH not in name_as_double(name) else shape,
        unwritten=None if gaps is None else gaps.reshape(-1, _SIZE)[:, :8].ravel(),
        exact=tuple(value for _, value in decoded),
    )


def _is_x87(arch: Arch) -> bool:
    return arch.clang.long_double == "x86_fp80"


def spelled(raw: bytes, arch: Arch) -> str:
    """In just enough digits to tell it from its neighbours."""
    is_x87 = _is_x87(arch)
    nearest, value = _decoded(int.from_bytes(raw, "little"), is_x87)
    if not value or math.isnan(np.uint64(nearest).view(np.float64)):
        return text_of(nearest, float64_t).removesuffix(".0")
    size = abs(value)
    power = size.numerator.bit_length() - size.denominator.bit_length()
    power -= size == Fraction(2) ** power  # the neighbour below a power of two is nearer
    half_gap = Fraction(2) ** (max(power, 1 - _BIAS) - (64 if is_x87 else 113))
    roundings = (Context(digits).divide(value.numerator, value.denominator) for digits in count(1))
    short = next(it for it in roundings if abs(Fraction(it) - value) < half_gap)
    return format(short, "f" if -5 < short.adjusted() < 21 else "e")


def _decoded(bits: int, is_x87: bool) -> tuple[int, Fraction | None]:
    """The nearest double's bits, and the value if it is finite. x87 stores the leading bit.

    Where a double cannot tell one NaN from another, a number that can stands in for the value.
    """
    width = 63 if is_x87 else 112
    fraction, upper = bits & ((1 << width) - 1), bits >> (width + is_x87)
    exponent, sign = upper & _MAX_EXPONENT, upper >> 15 & 1
    leading = bits >> width & 1 if is_x87 else int(exponent != 0)
    if exponent and not leading:  # x87 takes it for a NaN
        return sign << 63 | 0xFFF << 51, Fraction(exponent << width | fraction)
    if exponent == _MAX_EXPONENT:
        rest = Fraction(fraction) if fraction % (1 << (width - 52)) else None
        return sign << 63 | 0x7FF << 52 | (fraction >> (width - 52) or int(fraction != 0)), rest
    size = (fraction | leading << width) * Fraction(2) ** (max(exponent, 1) - _BIAS - width)
    try:
        nearest = float(size)
    except OverflowError:
        nearest = math.inf
    return sign << 63 | int(np.float64(nearest).view(U64)), -size if sign else size


def exact_value(output: Output, lane: int) -> Fraction | None:
    """Of a `long double` or a `double`, if it is finite."""
    if output.exact:
        return output.exact[lane]
    value = float(output.bits.view(np.float64)[lane])
    return Fraction(value) if math.isfinite(value) else None
