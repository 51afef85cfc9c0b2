"""Binary floating-point formats, as data."""

import attrs

from ..lanes import FLOAT16, FLOAT32, FLOAT64, U16, U32, U64, DType, Lanes, uniform


@attrs.frozen(eq=False, repr=False)
class Format:
    name: str
    dtype: DType  # of the bits
    host: DType | None  # NumPy's type of the same layout
    fraction_bits: int
    bias: int
    # Bit patterns and masks:
    sign: int
    infinity: int
    smallest_normal: int
    quiet: int
    one: int

    def power_of_two(self, exponent: int) -> int:
        """The bits of 2**exponent, which must be normal."""
        return (exponent + self.bias) << self.fraction_bits

    def is_nan(self, bits: Lanes) -> Lanes:
        return (bits & (self.sign - 1)) > self.infinity

    def __repr__(self) -> str:
        return self.name


def _format(name: str, dtype: DType, host: DType | None, fraction_bits: int) -> Format:
    sign, smallest_normal = 1 << (8 * dtype.itemsize - 1), 1 << fraction_bits
    bias = (sign >> (fraction_bits + 1)) - 1
    return Format(
        name,
        dtype,
        host,
        fraction_bits,
        bias,
        sign,
        infinity=sign - smallest_normal,
        smallest_normal=smallest_normal,
        quiet=smallest_normal >> 1,
        one=bias << fraction_bits,
    )


BINARY16 = _format("binary16", U16, FLOAT16, 10)
BINARY32 = _format("binary32", U32, FLOAT32, 23)
BINARY64 = _format("binary64", U64, FLOAT64, 52)
BFLOAT16 = _format("bfloat16", U16, None, 7)

BY_SIZE = {2: BINARY16, 4: BINARY32, 8: BINARY64}


def format_of(bits: Lanes) -> Format:
    """The IEEE format of the lanes' width. Bfloat16 is always named explicitly."""
    return BY_SIZE[bits.itemsize]


def negate(bits: Lanes) -> Lanes:
    return bits ^ uniform(format_of(bits).sign, bits.dtype)


def absolute(bits: Lanes) -> Lanes:
    return bits & uniform(format_of(bits).sign - 1, bits.dtype)
