"""C's arithmetic types, with its promotions, conversions and operators."""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias, TypeVar

import numpy as np

from ... import fp
from ...fp import Format, Rounding
from ...lanes import (
    I32,
    I64,
    U8,
    U32,
    U64,
    DType,
    Fault,
    Lanes,
    Memory,
    Symbolic,
    Word,
    cast,
    divide,
    fault_if,
    now,
    select,
    to_lanes,
    to_word,
    undefined,
)
from ..cpu import Cpu
from ..host_rounding import default_host_modes, in_default_host_modes
from ..target import current_space, current_target
from .literals import bits_of_number, bits_of_text, python_float, text_of_bits
from .recorded import record_store, recorded
from .value import TargetType, Value, describe, exact_bytes, subtype

Operator: TypeAlias = Callable[[object, object], object]
_new = object.__new__


class Scalar(Value):
    __slots__ = ("_bits",)
    _bits: Word | Lanes
    dtype: ClassVar[DType]  # of the bits, as a lane
    array_dtype: ClassVar[DType]  # of a NumPy array of such values
    promoted: ClassVar[type[Self]]  # the type in which it takes part in arithmetic
    wide: ClassVar[bool] = False  # a 128-bit integer, which has operators of its own

    def __new__(cls, value: object = 0) -> Self:
        return cls._convert(value)

    @classmethod
    def _convert(cls, value: object, cpu: Cpu | None = None) -> Self:
        raise NotImplementedError

    @classmethod
    def _recorded_cast(cls, value: object, cpu: Cpu | None) -> Self:
        recorder = now().recorder
        assert recorder is not None
        return recorder.record(f"({cls.__name__})", lambda x: cls._convert(x, cpu), value)

    @classmethod
    def _of(cls, bits: Word | Lanes) -> Self:
        scalar = _new(cls)
        scalar._bits = bits
        return scalar

    @classmethod
    def _of_lane(cls, lane: Lanes) -> Self:
        raise NotImplementedError

    def _lane(self) -> Lanes:
        raise NotImplementedError

    @classmethod
    def _size(cls) -> int:
        return cls.dtype.itemsize

    @classmethod
    def _load(cls, buffer: Memory, offset: Word, aligned: bool = True) -> Self:
        size = cls.array_dtype.itemsize
        misaligned = aligned and size > 1 and ((buffer.address + offset) & (size - 1)) != 0
        align = 1 if misaligned is False else cls._trapping_alignment(misaligned, buffer, offset)
        return cls._of_lane(buffer.load(offset, cls.dtype, size // cls.dtype.itemsize, align))

    @classmethod
    def _trapping_alignment(cls, misaligned: Word, buffer: Memory, offset: Word) -> int:
        """What the CPU insists on. An address that only C forbids is noted."""
        current_space().note_misaligned(misaligned, buffer, offset, cls._size())
        return current_target().arch.trapping_alignments.get(cls.array_dtype.str[1:], 1)

    @classmethod
    def _store(cls, buffer: Memory, offset: Word, value: object, aligned: bool = True) -> None:
        if now().recorder is not None:
            return record_store(cls, buffer, offset, value, aligned)
        cls._convert(value)._write(buffer, offset, aligned)

    def _write(self, buffer: Memory, offset: Word, aligned: bool) -> None:
        size = self.array_dtype.itemsize
        misaligned = aligned and size > 1 and ((buffer.address + offset) & (size - 1)) != 0
        align = 1 if misaligned is False else self._trapping_alignment(misaligned, buffer, offset)
        buffer.store(offset, self._lane(), align)

    @classmethod
    def from_bytes(cls, raw: bytes | Lanes) -> Self:
        return cls._of_lane(np.frombuffer(exact_bytes(cls, raw), cls.dtype))

    @classmethod
    def _poison(cls) -> Self:
        return cls._of_lane(undefined(current_target().poison, cls._size()).view(cls.dtype))

    def tobytes(self) -> bytes:
        return self._lane().tobytes()

    @in_default_host_modes
    def __array__(self, dtype: DType | None = None, copy: bool | None = None) -> Lanes:
        return np.array(self._lane().view(self.array_dtype).reshape(()), dtype)

    def __pos__(self) -> Self:
        return self.promoted._convert(self)

    if TYPE_CHECKING:  # `_install_operators` adds them

        def __add__(self, other: object) -> "Scalar": ...
        def __lt__(self, other: object) -> "bool | Integer": ...

        __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __mod__ = __add__
        __and__ = __or__ = __xor__ = __lshift__ = __rshift__ = __add__
        __le__ = __gt__ = __ge__ = __lt__


class Integer(Scalar):
    __slots__ = ()
    _bits: Word
    min: ClassVar[int]
    max: ClassVar[int]

    def __new__(cls, value: object = 0) -> Self:
        address = getattr(type(value), "_integer", None)  # only a cast makes an integer of a pointer
        return cls._convert(value if address is None else int64_t._of(address(value)))

    @classmethod
    def _convert(cls, value: object, cpu: Cpu | None = None) -> Self:
        if type(value) is cls:
            return value
        if type(value) is int and cls.min <= value <= cls.max:
            return cls._of(value)
        if now().recorder is not None and isinstance(value, Scalar | bool):
            return cls._recorded_cast(value, cpu)
        source = as_scalar(value, cls)
        if isinstance(source, Integer):
            return cls._of(cast(source._bits, cls.dtype))
        cpu = (cpu or current_target().cpu).altered(rounding=Rounding.ZERO, quiet=type(value) is float)
        return cls._of_lane(_truncated(cpu, source.promoted._convert(source, cpu)._lane(), cls.dtype))

    @classmethod
    def _wrapped(cls, word: Word) -> Self:
        return cls._of(cast(word, cls.dtype))

    @classmethod
    def _of_lane(cls, lane: Lanes) -> Self:
        return cls._of(to_word(lane if lane.dtype is cls.dtype else lane.astype(cls.dtype)))

    def _lane(self) -> Lanes:
        return to_lanes(self._bits, self.dtype)

    def _to_floating(self, cpu: Cpu, fmt: Format) -> Lanes:
        return cpu.run(fp.from_int, self._lane(), fmt)

    def _truth(self) -> Word:
        return self._bits != 0

    @recorded("-")
    def __neg__(self) -> Self:
        return self.promoted._of(cast(0 - (+self)._bits, self.promoted.dtype))

    @recorded("~")
    def __invert__(self) -> Self:
        return self.promoted._of(cast(~(+self)._bits, self.promoted.dtype))

    def __index__(self) -> int:
        return operator.index(self._bits)

    __int__ = __index__  # extension modules look for this one

    def __hash__(self) -> int:
        return hash(self._bits)

    def __format__(self, spec: str) -> str:
        return format(self._bits, spec)

    def __str__(self) -> str:
        return str(self._bits)

    def __repr__(self) -> str:
        return f"c.{type(self).__name__}({self._bits})"


class Boolean(Integer):
    __slots__ = ()

    def __new__(cls, value: object = 0) -> Self:
        return cls._convert(value)

    @classmethod
    def _convert(cls, value: object, cpu: Cpu | None = None) -> Self:
        if now().recorder is not None and isinstance(value, Scalar | bool):
            return cls._recorded_cast(value, cpu)
        source = value if isinstance(value, Value) else as_scalar(value, cls)
        return cls._of(cast(source._truth(), U8))

    @classmethod
    def _of_lane(cls, lane: Lanes) -> Self:
        return cls._of(cast(to_word(lane) != 0, U8))


class Floating(Scalar):
    __slots__ = ()
    _bits: Lanes  # one
    format: ClassVar[Format]

    def __new__(cls, value: object = 0) -> Self:
        return cls._of(bits_of_text(value, cls.format)) if isinstance(value, str) else cls._convert(value)

    @classmethod
    def _convert(cls, value: object, cpu: Cpu | None = None) -> Self:
        if type(value) is cls:
            return value
        fmt = cls.format
        if now().recorder is not None and isinstance(value, Scalar | bool):
            return cls._recorded_cast(value, cpu)
        if type(value) is float or type(value) is int or type(value) is bool:
            return cls._of(bits_of_number(value, fmt))
        if type(value) is np.uint16 and fmt is fp.BFLOAT16:
            return cls.from_bytes(value.tobytes())
        source, cpu = as_scalar(value, cls), cpu or current_target().cpu
        if isinstance(source, Integer):
            return cls._of(source._to_floating(cpu, fmt))
        assert isinstance(source, Floating)
        if source.format is fmt:
            return cls._of(source._bits)
        if source.format is fp.BFLOAT16:  # compilers widen it with a shift
            return cls._convert(float32_t._of(source._bits.astype(U32) << 16), cpu)
        return cls._of(cpu.run(fp.convert, source._bits, source.format, fmt))

    @classmethod
    def _of_lane(cls, lane: Lanes) -> Self:
        return cls._of(lane if lane.dtype is cls.dtype else lane.view(cls.dtype))

    def _lane(self) -> Lanes:
        return self._bits

    def _truth(self) -> Word:
        return truth(operator.ne(self, 0))

    @recorded("-")
    def __neg__(self) -> Self:
        return self.promoted._of(fp.negate((+self)._bits))

    def __float__(self) -> float:
        return python_float(np.asarray(self._bits), self.format)

    def __int__(self) -> int:
        return int(float(self))

    def __hash__(self) -> int:
        return hash(float(self))

    def __format__(self, spec: str) -> str:
        with default_host_modes():
            return format(float(self), spec) if spec else str(self)

    def __str__(self) -> str:
        return text_of_bits(int(self._bits[0]), self.format)

    def __repr__(self) -> str:
        return f"c.{type(self).__name__}({str(self)!r})"


S = TypeVar("S", bound=Scalar)


def _scalar_type(name: str, base: type[S], dtype: str, array_dtype: str = "", **members: object) -> type[S]:
    made = subtype(name, base, dtype=np.dtype(dtype), array_dtype=np.dtype(array_dtype or dtype), **members)
    if "promoted" not in members:
        made.promoted = made
    return made


def _integer_type(dtype: str, **members: object) -> type[Integer]:
    limits = np.iinfo(dtype)
    return _scalar_type(f"{dtype}_t", Integer, dtype, dtype, min=limits.min, max=limits.max, **members)


int32_t, uint32_t, int64_t, uint64_t = map(_integer_type, ("int32", "uint32", "int64", "uint64"))
int8_t, uint8_t, int16_t, uint16_t = (
    _integer_type(dtype, promoted=int32_t) for dtype in ("int8", "uint8", "int16", "uint16")
)
bool_t = _scalar_type("bool", Boolean, "uint8", "bool", min=0, max=1, promoted=int32_t)
float32_t = _scalar_type("float", Floating, "uint32", "float32", format=fp.BINARY32)
float64_t = _scalar_type("double", Floating, "uint64", "float64", format=fp.BINARY64)
float16_t = _scalar_type("float16_t", Floating, "uint16", "float16", format=fp.BINARY16, promoted=float32_t)
bfloat16_t = _scalar_type("bfloat16_t", Floating, "uint16", format=fp.BFLOAT16, promoted=float32_t)

char = TargetType("char", lambda arch: int8_t if arch.char_is_signed else uint8_t)
long = TargetType("long", lambda arch: {4: int32_t, 8: int64_t}[arch.pointer_size])
size_t = TargetType("size_t", lambda arch: {4: uint32_t, 8: uint64_t}[arch.pointer_size])

# In the order of C's usual arithmetic conversions: the later of two promoted types wins.
_RANKS: dict[type[Scalar], int] = {
    kind: rank for rank, kind in enumerate((int32_t, uint32_t, int64_t, uint64_t, float32_t, float64_t))
}
BY_ARRAY_DTYPE: dict[DType, type[Scalar]] = {
    kind.array_dtype: kind for kind in (*_RANKS, int8_t, uint8_t, int16_t, uint16_t, bool_t, float16_t)
}


def scalar_type_of(value: object) -> type[Scalar] | None:
    """The C type of a scalar, a NumPy scalar or a Python number, which counts as a literal."""
    if isinstance(value, Scalar):
        return type(value)
    if isinstance(value, np.generic):
        return BY_ARRAY_DTYPE.get(value.dtype)
    if isinstance(value, int):
        for kind in (int32_t, int64_t, uint64_t):
            if kind.min <= value <= kind.max:
                return kind
        raise OverflowError(f"an integer of {value.bit_length()} bits fits no C type")
    return float64_t if isinstance(value, float) else None


def as_scalar(value: object, wanted: type | None = None) -> Scalar:
    """The value as a scalar of its own C type."""
    if isinstance(value, Scalar):
        return value
    kind = scalar_type_of(value)
    if kind is None:
        raise TypeError(f"expected {wanted.__name__ if wanted else 'a number'}, not {describe(value)}")
    if isinstance(value, np.generic):
        return kind.from_bytes(value.tobytes())
    if isinstance(value, bool) and now().recorder is not None:  # or a comparison's result has no history
        return kind._recorded_cast(value, None)
    if isinstance(value, int):
        return kind._of(int(value))
    assert isinstance(value, float)
    return kind._of(bits_of_number(value, fp.BINARY64))


def _rank_among_wide(kind: type[Scalar]) -> float:
    return (
        _RANKS[uint64_t] + (0.4 if kind.min else 0.6)
        if kind.wide and issubclass(kind, Integer)
        else _RANKS[kind]
    )


def common_type(a: type[S], b: type[S]) -> type[S]:
    a, b = a.promoted, b.promoted
    if a.wide or b.wide:
        return max(a, b, key=_rank_among_wide)
    return a if a is b or _RANKS[a] > _RANKS[b] else b


def truth(value: object) -> Word:
    """Whether C, or for other objects Python, takes the value as true."""
    if isinstance(value, np.generic):
        value = as_scalar(value)
    return value._truth() if isinstance(value, Value) else bool(value)


def from_truth(condition: Word) -> int | Integer:
    """A comparison's result: an `int` in C. Where it is known, Python's bool serves as that."""
    return int32_t._of(cast(condition, I32)) if isinstance(condition, Symbolic) else condition


def _truncated(cpu: Cpu, bits: Lanes, dtype: DType) -> Lanes:
    """Convert with the instruction that gcc uses, which decides what becomes of a value out of range."""
    if cpu.rules.conversions_saturate:
        return cpu.run(fp.to_int, bits, np.dtype(f"{dtype.kind}{max(dtype.itemsize, 4)}"))
    if dtype != U64:
        return cpu.run(fp.to_int, bits, I64 if dtype in (U32, I64) else I32)
    top = np.full_like(bits, fp.format_of(bits).power_of_two(63))
    large = cpu.run(fp.compare, bits, top, fp.GREATER | fp.EQUAL, True)
    reduced = np.where(large, cpu.masked(large).run(fp.sub, bits, top), bits)
    return cpu.run(fp.to_int, reduced, I64).view(U64) ^ large.astype(U64) << 63  # type: ignore[no-any-return]


def division_by_zero() -> Fault:
    return Fault("integer division by zero")


def division_overflow() -> Fault:
    return Fault("integer overflow in a division: the lowest value divided by -1 traps on this CPU")


def overflow_traps(is_remainder: bool) -> bool:
    arch = current_target().arch
    return arch.remainder_overflow_traps if is_remainder else arch.division_overflow_traps


def _check_division(kind: type[Integer], a: Word, b: Word, symbol: str) -> None:
    if current_target().arch.division_by_zero_faults:
        fault_if(b == 0, division_by_zero)
    if kind.min and (by_minus_one := b == -1) is not False and overflow_traps(symbol == "%"):
        fault_if(by_minus_one & (a == kind.min), division_overflow)


def _quotient(a: Word, b: Word) -> Word:
    return (
        divide(a, b)
        if current_target().arch.division_by_zero_faults
        else divide(a, b) | select(b == 0, ~b, 0)
    )


def _remainder(a: Word, b: Word) -> Word:
    return a - divide(a, b) * b


def _binary(symbol: str, on_words: Callable[[Word, Word], Word], on_floats: fp.Operation | None) -> Operator:
    divides = symbol in "/%"

    def method(a: object, b: object) -> object:
        if (recorder := now().recorder) is not None:
            return recorder.record(symbol, method, a, b)
        kind = _operand_type(a, b)
        if kind is None:
            return NotImplemented
        if issubclass(kind, Integer):
            x, y = kind._convert(a)._bits, kind._convert(b)._bits
            if divides:
                _check_division(kind, x, y, symbol)
            return kind._of(cast(on_words(x, y), kind.dtype))
        if on_floats is None:
            raise TypeError(f"C's {symbol} takes integers, not {kind.__name__}")
        return kind._of(current_target().cpu.run(on_floats, kind._convert(a)._bits, kind._convert(b)._bits))

    return method


def _operand_type(a: object, b: object) -> type[Scalar] | None:
    if type(a) is type(b) and isinstance(a, Scalar):
        return a.promoted
    first, second = scalar_type_of(a), scalar_type_of(b)
    if first is None or second is None or second.wide:
        return None
    return common_type(first, second)


def _shift(symbol: str, shift: Callable[[Word, Word], Word]) -> Operator:
    def method(a: object, b: object) -> object:
        if (recorder := now().recorder) is not None:
            return recorder.record(symbol, method, a, b)
        if _operand_type(a, b) is None:
            return NotImplemented
        value, count = +as_scalar(a), as_scalar(b)
        if not isinstance(value, Integer) or not isinstance(count, Integer):
            raise TypeError(f"C's {symbol} takes integers")
        # C leaves large counts undefined; these are the bits of the count that the instruction reads.
        read = current_target().arch.shift_count_mask or 8 * value.dtype.itemsize - 1
        return value._of(cast(shift(value._bits, cast(count._bits, value.dtype) & read), value.dtype))

    return method


def _comparison(
    symbol: str, on_words: Callable[[Word, Word], Word], predicate: int, signalling: bool
) -> Operator:
    def method(a: object, b: object) -> object:
        if (recorder := now().recorder) is not None:
            return recorder.record(symbol, method, a, b)
        kind = _operand_type(a, b)
        if kind is None:
            return NotImplemented
        if issubclass(kind, Integer):
            return from_truth(on_words(kind._convert(a)._bits, kind._convert(b)._bits))
        x, y = kind._convert(a)._bits, kind._convert(b)._bits
        return from_truth(to_word(current_target().cpu.run(fp.compare, x, y, predicate, signalling)))

    return method


# By Python's name for the operator: on integers, the floating-point predicate, and whether it signals.
COMPARISONS: dict[str, tuple[Callable[..., Any], int, bool]] = {
    "lt": (operator.lt, fp.LESS, True),
    "le": (operator.le, fp.LESS | fp.EQUAL, True),
    "gt": (operator.gt, fp.GREATER, True),
    "ge": (operator.ge, fp.GREATER | fp.EQUAL, True),
    "eq": (operator.eq, fp.EQUAL, False),
    "ne": (operator.ne, fp.LESS | fp.GREATER | fp.UNORDERED, False),
}
SYMBOLS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}


def install_binary(cls: type, name: str, method: Operator) -> None:
    """Give a class an operator and its reflection. `method` takes the operands in written order."""
    setattr(cls, f"__{name}__", method)
    setattr(cls, f"__r{name}__", lambda b, a: method(a, b))


def _install_operators() -> None:
    for name, method in {
        "add": _binary("+", operator.add, fp.add),
        "sub": _binary("-", operator.sub, fp.sub),
        "mul": _binary("*", operator.mul, fp.mul),
        "truediv": _binary("/", _quotient, fp.div),
        "mod": _binary("%", _remainder, None),
        "and": _binary("&", operator.and_, None),
        "or": _binary("|", operator.or_, None),
        "xor": _binary("^", operator.xor, None),
        "lshift": _shift("<<", operator.lshift),
        "rshift": _shift(">>", operator.rshift),
    }.items():
        install_binary(Scalar, name, method)
    for name, comparison in COMPARISONS.items():
        setattr(Scalar, f"__{name}__", _comparison(SYMBOLS[name], *comparison))


_install_operators()
