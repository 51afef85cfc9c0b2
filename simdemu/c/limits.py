"""The constants of <limits.h>, <stdint.h>, <float.h> and <math.h>, and `std::numeric_limits`.

Where a Python number means the same as C's literal, it is one, so that it is folded as a literal is.
"""

import math
from collections.abc import Callable

import attrs
import numpy as np

from ..fp import Format
from ..model.types.scalars import (
    Floating,
    Integer,
    Scalar,
    char,
    float32_t,
    float64_t,
    int8_t,
    int16_t,
    int32_t,
    int64_t,
    long,
    scalar_type_of,
    size_t,
    uint8_t,
    uint16_t,
    uint32_t,
    uint64_t,
)
from ..model.types.value import TypeOf, constant_function, is_ctype, resolved


@attrs.frozen
class Limits:
    """`std::numeric_limits<T>`. As in C++, values of the type are calls and the rest are attributes."""

    kind: TypeOf[Scalar]

    @property
    def is_integer(self) -> bool:
        return issubclass(resolved(self.kind), Integer)

    @property
    def is_signed(self) -> bool:
        kind = resolved(self.kind)
        return not issubclass(kind, Integer) or kind.min < 0

    @property
    def has_infinity(self) -> bool:
        return not self.is_integer

    @property
    def _format(self) -> Format:
        kind = resolved(self.kind)
        assert issubclass(kind, Floating)
        return kind.format

    has_quiet_NaN = has_signaling_NaN = has_infinity
    is_exact = is_integer
    radix = 2

    @property
    def digits(self) -> int:
        kind = resolved(self.kind)
        return kind.max.bit_length() if issubclass(kind, Integer) else self._format.fraction_bits + 1

    @property
    def digits10(self) -> int:
        return len(str(1 << (self.digits - (not self.is_integer)))) - 1

    @property
    def max_digits10(self) -> int:
        return 0 if self.is_integer else len(str(1 << self.digits)) + 1

    @property
    def max_exponent(self) -> int:
        return 0 if self.is_integer else self._format.bias + 1

    @property
    def min_exponent(self) -> int:
        return 0 if self.is_integer else 3 - self.max_exponent

    @property
    def max_exponent10(self) -> int:
        return len(str(1 << self.max_exponent)) - 1

    @property
    def min_exponent10(self) -> int:
        return 1 - len(str(1 << (1 - self.min_exponent)))

    def _value(self, of_integer: str | None, bits: Callable[[Format], int]) -> Scalar:
        kind = resolved(self.kind)
        if issubclass(kind, Floating):
            return kind._of(np.array([bits(kind.format)], kind.dtype))
        return kind(getattr(kind, of_integer) if of_integer else 0)

    @constant_function
    def min(self) -> Scalar:
        return self._value("min", lambda fmt: fmt.smallest_normal)

    @constant_function
    def max(self) -> Scalar:
        return self._value("max", lambda fmt: fmt.infinity - 1)

    @constant_function
    def lowest(self) -> Scalar:
        return self._value("min", lambda fmt: fmt.sign | (fmt.infinity - 1))

    @constant_function
    def epsilon(self) -> Scalar:
        return self._value(None, lambda fmt: fmt.power_of_two(-fmt.fraction_bits))

    @constant_function
    def denorm_min(self) -> Scalar:
        return self._value(None, lambda fmt: 1)

    @constant_function
    def infinity(self) -> Scalar:
        return self._value(None, lambda fmt: fmt.infinity)

    @constant_function
    def quiet_NaN(self) -> Scalar:
        return self._value(None, lambda fmt: fmt.infinity | fmt.quiet)

    @constant_function
    def signaling_NaN(self) -> Scalar:
        return self._value(None, lambda fmt: fmt.infinity | fmt.quiet >> 1)


class NumericLimits:
    """`c.numeric_limits[T]`."""

    def __getitem__(self, kind: TypeOf[Scalar]) -> Limits:
        if not is_ctype(kind) or not issubclass(resolved(kind), Scalar):
            raise TypeError(f"numeric_limits takes an arithmetic C type such as c.float, not {kind!r}")
        return Limits(kind)


def _integer_limit(kind: TypeOf[Integer], end: str) -> object:
    value = getattr(kind, end)
    return value if scalar_type_of(value) is kind.promoted else kind.promoted(value)


def _integer_limits(prefix: str, kind: TypeOf[Integer]) -> dict[str, Callable[[], object]]:
    limits = {f"{prefix}_MAX": lambda: _integer_limit(kind, "max")}
    if kind is char or kind.min:
        limits[f"{prefix}_MIN"] = lambda: _integer_limit(kind, "min")
    return limits


def _floating_limits(prefix: str, kind: type[Floating], literal: Callable[..., object]) -> dict[str, object]:
    limits = Limits(kind)
    return {
        f"{prefix}_MAX": literal(limits.max()),
        f"{prefix}_MIN": literal(limits.min()),
        f"{prefix}_TRUE_MIN": literal(limits.denorm_min()),
        f"{prefix}_EPSILON": literal(limits.epsilon()),
        f"{prefix}_MANT_DIG": limits.digits,
        f"{prefix}_DIG": limits.digits10,
        f"{prefix}_DECIMAL_DIG": limits.max_digits10,
        f"{prefix}_MAX_EXP": limits.max_exponent,
        f"{prefix}_MIN_EXP": limits.min_exponent,
        f"{prefix}_MAX_10_EXP": limits.max_exponent10,
        f"{prefix}_MIN_10_EXP": limits.min_exponent10,
    }


_FIXED_INTEGERS = {
    "INT8": int8_t, "INT16": int16_t, "INT32": int32_t, "INT64": int64_t,
    "UINT8": uint8_t, "UINT16": uint16_t, "UINT32": uint32_t, "UINT64": uint64_t,
    "SCHAR": int8_t, "SHRT": int16_t, "INT": int32_t, "LLONG": int64_t, "INTMAX": int64_t,
    "UCHAR": uint8_t, "USHRT": uint16_t, "UINT": uint32_t, "ULLONG": uint64_t, "UINTMAX": uint64_t,
}  # fmt: skip
_TARGET_INTEGERS: dict[str, TypeOf[Integer]] = {
    "CHAR": char, "LONG": long, "INTPTR": long, "PTRDIFF": long,
    "ULONG": size_t, "UINTPTR": size_t, "SIZE": size_t,
}  # fmt: skip

# These differ among targets, so they are looked up at each use.
TARGET_CONSTANTS: dict[str, Callable[[], object]] = {
    name: limit
    for prefix, kind in _TARGET_INTEGERS.items()
    for name, limit in _integer_limits(prefix, kind).items()
}

CONSTANTS: dict[str, object] = {
    **{
        name: limit()
        for prefix, kind in _FIXED_INTEGERS.items()
        for name, limit in _integer_limits(prefix, kind).items()
    },
    **_floating_limits("FLT", float32_t, float32_t),
    **_floating_limits("DBL", float64_t, float),
    "CHAR_BIT": 8,
    "FLT_RADIX": 2,
    "INFINITY": Limits(float32_t).infinity(),
    "HUGE_VALF": Limits(float32_t).infinity(),
    "HUGE_VAL": math.inf,
    "NAN": Limits(float32_t).quiet_NaN(),
    "M_E": 2.71828182845904523536,
    "M_LOG2E": 1.44269504088896340736,
    "M_LOG10E": 0.43429448190325182765,
    "M_LN2": 0.69314718055994530942,
    "M_LN10": 2.30258509299404568402,
    "M_PI": 3.14159265358979323846,
    "M_PI_2": 1.57079632679489661923,
    "M_PI_4": 0.78539816339744830962,
    "M_1_PI": 0.31830988618379067154,
    "M_2_PI": 0.63661977236758134308,
    "M_2_SQRTPI": 1.12837916709551257390,
    "M_SQRT2": 1.41421356237309504880,
    "M_SQRT1_2": 0.70710678118654752440,
    "numeric_limits": NumericLimits(),
}
