"""Operations on lanes that NumPy lacks, or leaves undefined for some inputs.

Each body here is the meaning on concrete values. A `Symbolic` operand takes over through
`__array_function__`, as it does for NumPy's own functions.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

Lanes: TypeAlias = NDArray[Any]
DType: TypeAlias = np.dtype[Any]

BOOL: DType = np.dtype(np.bool_)
UNSIGNED: dict[int, DType] = {size: np.dtype(f"u{size}") for size in (1, 2, 4, 8)}
SIGNED: dict[int, DType] = {size: np.dtype(f"i{size}") for size in (1, 2, 4, 8)}
U8, U16, U32, U64 = UNSIGNED.values()
I8, I16, I32, I64 = SIGNED.values()
FLOAT16: DType = np.dtype(np.float16)
FLOAT32: DType = np.dtype(np.float32)
FLOAT64: DType = np.dtype(np.float64)

P = ParamSpec("P")
T = TypeVar("T")


class Symbolic:
    """Lanes whose values are known only when compiled code runs, or never. The engines subclass this.

    Annotations call it `Lanes` where it stands for an array, and `Word` where it stands for one number.
    """

    __slots__ = ()
    keeps_seals = False  # whether it takes over at a `sealed` function

    def __array_function__(
        self, function: Callable[..., T], types: object, args: tuple[object, ...], kwargs: dict[str, object]
    ) -> T:
        raise NotImplementedError

    def astype(self, dtype: DType) -> "Symbolic":
        raise NotImplementedError

    def __index__(self) -> int:
        raise NotImplementedError

    if TYPE_CHECKING:  # the engine defines them

        def __add__(self, other: "Word | Lanes", /) -> "Symbolic": ...

        __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __lt__ = __le__ = __gt__ = __ge__ = __add__
        __and__ = __rand__ = __or__ = __ror__ = __xor__ = __rxor__ = __add__
        __lshift__ = __rlshift__ = __rshift__ = __rrshift__ = __add__

        def __array__(self) -> Lanes: ...
        def __neg__(self) -> "Symbolic": ...
        def __invert__(self) -> "Symbolic": ...


Word: TypeAlias = int | Symbolic  # one run-time integer or truth value


def primitive(concrete: Callable[P, T]) -> Callable[P, T]:
    @wraps(concrete)
    def dispatch(*args: P.args, **named: P.kwargs) -> T:
        for arg in args:
            if isinstance(arg, Symbolic):
                return arg.__array_function__(dispatch, (), args, {})
        return concrete(*args, **named)

    return dispatch


def sealed(function: Callable[P, T]) -> Callable[P, T]:
    """Mark lane code that treats each lane alike and alone, and that a proof need not look inside."""

    @wraps(function)
    def dispatch(*args: P.args, **named: P.kwargs) -> T:
        for arg in args:
            if isinstance(arg, Symbolic) and arg.keeps_seals and not named:
                return arg.__array_function__(dispatch, (), args, {})
        return function(*args, **named)

    return dispatch


# Words


@overload
def cast(word: int, dtype: DType) -> int: ...
@overload
def cast(word: Word, dtype: DType) -> Word: ...
def cast(word: Word, dtype: DType) -> Word:
    """The word as an integer of `dtype`, wrapped."""
    if isinstance(word, Symbolic):
        return word.astype(dtype)
    lowest, mask = _INTEGER_RANGES[dtype]
    return ((word - lowest) & mask) + lowest


_INTEGER_RANGES = {
    dtype: (int(np.iinfo(dtype).min), (1 << (8 * dtype.itemsize)) - 1)
    for dtype in (*UNSIGNED.values(), *SIGNED.values())
}


def to_word(lane: Lanes) -> Word:
    """The value of a single integer or boolean lane."""
    word: Word = lane if isinstance(lane, Symbolic) else lane.item()
    return word


def to_lanes(word: Word, dtype: DType) -> Lanes:
    """One lane of `dtype` that holds the word, which must fit."""
    if isinstance(word, Symbolic):
        return word.astype(dtype)  # type: ignore[return-value]
    return np.array((word,), dtype)


@overload
def select(condition: Word, chosen: Word, other: Word) -> Word: ...
@overload
def select(condition: Word, chosen: Lanes, other: Lanes | int) -> Lanes: ...
def select(condition: Word, chosen: Word | Lanes, other: Word | Lanes) -> Word | Lanes:
    """`np.where` for a condition that is a word. Concrete words stay Python integers."""
    if isinstance(condition, Symbolic):
        return np.where(condition, chosen, other)
    return chosen if condition else other


def negated(condition: Word) -> Word:
    """`not` for a word: `~True` would be -2."""
    return condition ^ True


@overload
def divide(dividend: Word, divisor: Word) -> Word: ...
@overload
def divide(dividend: Lanes, divisor: Lanes | int) -> Lanes: ...
@primitive
def divide(dividend: Any, divisor: Any) -> Any:
    """The quotient of integer lanes or words, toward zero. x / 0 is 0; the lowest value / -1 wraps."""
    if isinstance(dividend, int) and isinstance(divisor, int):
        quotient = abs(dividend) // abs(divisor) if divisor else 0
        return quotient if (dividend < 0) == (divisor < 0) else -quotient
    # For these NumPy raises a floating-point exception, which the host may have unmasked.
    is_factor = (divisor == 0) | (divisor == -1)
    safe = divisor - divisor * is_factor + is_factor
    return np.where(is_factor, dividend * divisor, (dividend - np.fmod(dividend, safe)) // safe)


# Across lanes


def any_lane(condition: Lanes) -> Word:
    """Whether any boolean lane is set."""
    if isinstance(condition, Symbolic):
        return condition.__array_function__(any_lane, (), (condition,), {})
    return 1 in condition.tobytes()


@primitive
def or_across(lanes: Lanes) -> Word:
    """The bitwise OR of all integer lanes."""
    return int(np.bitwise_or.reduce(lanes))


@cache
def uniform(value: int, dtype: DType) -> Lanes:
    """An operand that is the same in every lane. NumPy takes it twice as fast as a Python integer."""
    return np.array(value, dtype)


def splat(lane: Lanes, count: int) -> Lanes:
    """A single lane, `count` times over."""
    return lane[_first_lane(count)]


@cache
def _first_lane(count: int) -> Lanes:
    return np.zeros(count, np.intp)


def lookup(table: Lanes, index: Lanes | Symbolic) -> Lanes:
    """`table[index]` for run-time indices, which are clipped to the table. Either may be symbolic."""
    if isinstance(table, Symbolic):
        return table.__array_function__(lookup, (), (table, index), {})
    if isinstance(index, Symbolic):
        return index.__array_function__(lookup, (), (table, index), {})
    if index.dtype == U64:
        index = np.minimum(index, uniform(len(table) - 1, U64)).view(I64)
    return table.take(index, mode="clip")


def pack_bits(condition: Lanes, dtype: DType) -> Lanes:
    """One lane of unsigned `dtype` with bit i set where boolean lane i is; the bits above are clear."""
    if isinstance(condition, Symbolic):
        return condition.__array_function__(pack_bits, (), (condition, dtype), {})
    raw = condition.tobytes()
    return _packed_byte(raw, dtype) if len(raw) <= 8 else _packed(raw, dtype)


def _packed(raw: bytes, dtype: DType) -> Lanes:
    return np.array((int(raw.translate(_BINARY_DIGITS)[::-1], 2),), dtype)


_packed_byte = cache(_packed)
_BINARY_DIGITS = b"0" + b"1" * 255


def unpack_bits(mask: Lanes, count: int) -> Lanes:
    """The low `count` bits of a single unsigned lane, as boolean lanes."""
    if isinstance(mask, Symbolic):
        return mask.__array_function__(unpack_bits, (), (mask, count), {})
    if count <= 8:
        return _bits_of_bytes(count)[mask.item() & 0xFF]  # type: ignore[no-any-return]
    return np.frombuffer(b"".join(map(_byte_as_bools, mask.tobytes())), BOOL, count)


@cache
def _bits_of_bytes(count: int) -> list[Lanes]:
    return list(np.arange(256)[:, None] >> np.arange(count) & 1 == 1)


_byte_as_bools = [row.tobytes() for row in _bits_of_bytes(8)].__getitem__


def outside(low: int, high: int, *operands: Lanes) -> Word:
    """Whether any lane, its top bit ignored, is neither 0 nor within `low <= lane < high`.

    This is the gate of every quick path. The lanes' top bytes usually settle it. Otherwise all lanes are
    tested at once inside one Python integer: adding `top - bound` carries into a lane's top bit exactly when
    the lane reaches the bound.
    """
    raw = b""
    for lanes in operands:
        if isinstance(lanes, Symbolic):
            return lanes.__array_function__(outside, (), (low, high, *operands), {})
        raw += lanes.tobytes()
    size = lanes.itemsize
    if not raw[size - 1 :: size].translate(None, _top_bytes_within(low, high, size)):
        return False
    tops, rest, reach_low, reach_high = _carry_constants(low, high, size, len(raw))
    magnitudes = int.from_bytes(raw, "little") & rest
    return (((magnitudes + rest) ^ (magnitudes + reach_low)) | (magnitudes + reach_high)) & tops != 0


@cache
def _top_bytes_within(low: int, high: int, lane_size: int) -> bytes:
    unit = 1 << (8 * lane_size - 8)
    return bytes(byte for byte in range(256) if low <= (byte & 0x7F) * unit <= high - unit)


@cache
def _carry_constants(low: int, high: int, lane_size: int, size: int) -> tuple[int, ...]:
    top = 1 << (8 * lane_size - 1)
    each_lane = int.from_bytes((1).to_bytes(lane_size, "little") * (size // lane_size), "little")
    return tuple(each_lane * value for value in (top, top - 1, top - low, top - high))


# Within lanes


@primitive
def popcount(lanes: Lanes) -> Lanes:
    """The number of set bits in each lane, in the lanes' own type."""
    return np.bitwise_count(lanes.view(UNSIGNED[lanes.itemsize])).astype(lanes.dtype)


@primitive
def bit_length(lanes: Lanes) -> Lanes:
    """The position of the highest set bit, counted from 1, in the lanes' own type; 0 for 0."""
    unsigned = lanes.view(UNSIGNED[lanes.itemsize])
    return _POWERS_OF_TWO.searchsorted(unsigned, side="right").astype(lanes.dtype)  # type: ignore[no-any-return]


_POWERS_OF_TWO = 1 << np.arange(64, dtype=U64)


def leading_zeros(a: Lanes) -> Lanes:
    return 8 * a.itemsize - bit_length(a)  # type: ignore[no-any-return]


def mul_high(a: Lanes, b: Lanes) -> Lanes:
    """The upper half of the product of uint64 lanes."""
    a_low, a_high, b_low, b_high = a & 0xFFFFFFFF, a >> 32, b & 0xFFFFFFFF, b >> 32
    first = a_high * b_low + ((a_low * b_low) >> 32)
    second = a_low * b_high + (first & 0xFFFFFFFF)
    return a_high * b_high + (first >> 32) + (second >> 32)  # type: ignore[no-any-return]


def host_fma(a: Lanes, b: Lanes, c: Lanes) -> Lanes | None:
    """`a * b + c` on host floats, rounded once, or None where the engine has no such instruction."""
    for lanes in (a, b, c):
        if isinstance(lanes, Symbolic):
            return lanes.__array_function__(host_fma, (), (a, b, c), {})
    return None
