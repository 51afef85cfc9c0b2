"""Vector registers, with the operators that C compilers give them."""

import operator
import textwrap
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, ClassVar, Self, SupportsIndex

import numpy as np

from ... import fp
from ...lanes import (
    I64,
    SIGNED,
    U64,
    DType,
    IndexFault,
    Lanes,
    Memory,
    Word,
    any_lane,
    cast,
    divide,
    fault_if,
    lookup,
    now,
    splat,
    to_lanes,
    undefined,
)
from ...lanes.integer import quotient_or_ones
from .. import drawing
from ..arch import HOME_OF_FAMILY
from ..host_rounding import default_host_modes, in_default_host_modes
from ..target import cpu_for, current_target
from .literals import text_of_bits
from .recorded import record_store, recorded
from .scalars import (
    BY_ARRAY_DTYPE,
    COMPARISONS,
    SYMBOLS,
    Floating,
    Integer,
    Operator,
    Scalar,
    as_scalar,
    division_by_zero,
    division_overflow,
    install_binary,
    overflow_traps,
    scalar_type_of,
)
from .value import CType, TargetType, Value, describe, exact_bytes, is_a, memoized, subtype

_new = object.__new__
_REPR_WIDTH = 80


def _is_real(lane: object) -> bool:
    return isinstance(lane, str) or is_a(scalar_type_of(lane), Floating)


class Register(Value):
    """An immutable vector. Build one from its lanes, lowest first, or with `from_bytes`."""

    __slots__ = ("_lanes",)
    _lanes: Lanes  # integers of whatever width the last instruction left, so that no view is wasted
    family: ClassVar[str]  # the package of its intrinsics
    element: ClassVar[type[Scalar]]
    count: ClassVar[int]
    any_width: ClassVar[bool] = False  # x86's integer registers hold lanes of every width
    holds_floats: ClassVar[bool] = False  # and WebAssembly's hold floats too

    def __new__(cls, *lanes: Any) -> Self:
        if (recorder := now().recorder) is not None:
            listed = len(lanes) == 1 and isinstance(lanes[0], list | tuple)
            build, operands = (lambda *each: cls(each), lanes[0]) if listed else (cls, lanes)
            return recorder.record(f"({cls.__name__})", build, *operands)
        if len(lanes) == 1 and isinstance(lanes[0], Register):  # C's cast keeps the bits
            if lanes[0]._size() != cls._size():
                raise TypeError(f"cannot cast {describe(lanes[0])} to {cls.__name__}: their sizes differ")
            return cls._of(lanes[0]._lanes)
        given = lanes[0] if len(lanes) == 1 and scalar_type_of(lanes[0]) is None else lanes
        if isinstance(given, bytes | bytearray | str) or not isinstance(given, Iterable):
            raise TypeError(f"{cls.__name__} is built from lanes, not {describe(given)}; see from_bytes")
        given = given.ravel() if isinstance(given, np.ndarray) else list(given)
        element = cls._element_for(given)
        if isinstance(given, np.ndarray):
            if given.dtype == element.array_dtype:
                return cls.from_bytes(given.tobytes())
            with default_host_modes():
                given = given.tolist()
        return cls._of(np.concatenate([cls._lane_of(element, lane) for lane in given]))

    @classmethod
    def _element_for(cls, given: Collection[object]) -> type[Scalar]:
        widths = {cls._size() // size: size for size in (SIGNED if cls.any_width else [cls.element._size()])}
        if len(given) not in widths:
            counts = " or ".join(map(str, sorted(widths)))
            raise ValueError(f"{cls.__name__} has {counts} lanes, not {len(given)}")
        size = widths[len(given)]
        if cls.holds_floats and size > 1 and any(map(_is_real, given)):
            return BY_ARRAY_DTYPE[np.dtype(f"f{size}")]
        return BY_ARRAY_DTYPE[SIGNED[size]] if cls.any_width else cls.element

    @classmethod
    def suits(cls, element: type[Scalar]) -> bool:
        """Whether it is a type for such lanes."""
        return cls.element is element or cls.holds_floats or (cls.any_width and issubclass(element, Integer))

    @classmethod
    def _lane_of(cls, element: type[Scalar], lane: object) -> Lanes:
        if isinstance(lane, str) and issubclass(element, Floating):
            return element(lane)._lane()
        if issubclass(element, Integer):
            bits = 8 * element._size()
            if isinstance(as_scalar(lane, element), Floating):
                raise TypeError(f"the lanes of {cls.__name__} are integers, not {describe(lane)}")
            if isinstance(lane, int) and not -(1 << (bits - 1)) <= lane < 1 << bits:
                raise ValueError(f"{lane} does not fit in {bits} bits, a lane of this {cls.__name__}")
        return element._convert(lane, current_target().cpus.get(cls.family))._lane()

    @classmethod
    def _of(cls, lanes: Lanes) -> Self:
        register = _new(cls)
        register._lanes = lanes
        return register

    def _elements(self) -> Lanes:
        lanes, dtype = self._lanes, self.element.dtype
        return lanes if lanes.dtype is dtype else lanes.view(dtype)

    @classmethod
    def _convert(cls, value: object) -> Self:
        if type(value) is cls:
            return value
        if isinstance(value, list | tuple):
            return cls(value)
        raise TypeError(f"expected {cls.__name__}, not {describe(value)}")

    @classmethod
    def _size(cls) -> int:
        return cls.count * cls.element.dtype.itemsize

    @classmethod
    def _align(cls) -> int:
        return min(cls._size(), current_target().arch.max_register_alignment)

    @classmethod
    def _trapping_alignment(cls, buffer: Memory, offset: Word) -> int:
        """What the CPU insists on. An address that only C forbids is noted."""
        here, size = current_target(), cls._size()
        if size >= here.arch.smallest_trapping_register:
            return cls._align()
        if (misaligned := ((buffer.address + offset) & (size - 1)) != 0) is not False:
            here.space.note_misaligned(misaligned, buffer, offset, size)
        return 1

    @classmethod
    def _poison(cls) -> Self:
        return cls._of(undefined(current_target().poison, cls._size()).view(cls.element.dtype))

    @classmethod
    def _load(cls, buffer: Memory, offset: Word, aligned: bool = True) -> Self:
        align = cls._trapping_alignment(buffer, offset) if aligned else 1
        return cls._of(buffer.load(offset, cls.element.dtype, cls.count, align))

    @classmethod
    def _store(cls, buffer: Memory, offset: Word, value: object, aligned: bool = True) -> None:
        if now().recorder is not None:
            return record_store(cls, buffer, offset, value, aligned)
        align = cls._trapping_alignment(buffer, offset) if aligned else 1
        buffer.store(offset, cls._convert(value)._lanes, align)

    @classmethod
    def from_bytes(cls, raw: bytes | Lanes) -> Self:
        return cls._of(np.frombuffer(exact_bytes(cls, raw), cls.element.dtype))

    def tobytes(self) -> bytes:
        return self._lanes.tobytes()

    @in_default_host_modes
    def __array__(self, dtype: DType | None = None, copy: bool | None = None) -> Lanes:
        return np.array(self._lanes.view(self.element.array_dtype), dtype)

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[Scalar]:
        return (self[index] for index in range(self.count))

    @recorded("[]")
    def __getitem__(self, index: SupportsIndex) -> Scalar:
        at = self._lane_index(index)
        lanes = self._elements()
        return self.element._of_lane(lanes[at : at + 1] if isinstance(at, int) else lookup(lanes, at))

    @recorded("[]=")
    def _with_item(self, index: object, value: object) -> Self:
        """What `v[index] = value` leaves in a kernel's variable."""
        chosen = np.arange(self.count) == to_lanes(self._lane_index(index), I64)
        return self._of(np.where(chosen, self.element._convert(value)._lane(), self._elements()))

    def _lane_index(self, index: object) -> Word:
        def no_such_lane(at: int) -> Exception:
            return IndexFault(f"{name} has lanes 0 to {last}, and no lane {at}")

        name, last = type(self).__name__, self.count - 1
        at = index_word(index)
        fault_if(cast(at, U64) > last, no_such_lane, at)
        return at

    def _truth(self) -> Word:
        raise TypeError(f"a {type(self).__name__} is neither true nor false; to compare bits, use tobytes()")

    def __pos__(self) -> Self:
        return self

    @recorded("-")
    def __neg__(self) -> Self:
        lanes = self._elements()
        return self._of(fp.negate(lanes) if issubclass(self.element, Floating) else 0 - lanes)

    @recorded("~")
    def __invert__(self) -> Self:
        return self._of(~self._lanes)

    def __hash__(self) -> int:
        return hash(self.tobytes())

    def __repr__(self) -> str:
        return self._source(_REPR_WIDTH)

    def _source(self, width: int) -> str:
        """Python that builds it again, in lines of at most `width`."""
        if issubclass(self.element, Floating):
            texts = [text_of_bits(bits, self.element.format) for bits in self._elements().tolist()]
            texts = [repr(text) if "n" in text else text for text in texts]  # inf and nan are not literals
        else:
            texts = [*map(str, (self._lanes if self.any_width else self._elements()).tolist())]
        name, lanes = type(self).__name__, ", ".join(texts)
        if len(name) + len(lanes) + 4 <= width:
            return f"{name}([{lanes}])"
        lines = textwrap.wrap(f"{lanes},", width - 4, break_on_hyphens=False)
        return f"{name}([\n" + "".join(f"    {line}\n" for line in lines) + "])"

    def _repr_html_(self) -> str:
        return drawing.artist().html_of(self)


class RegisterTuple(Value):
    """NEON's `int8x16x2_t` and its kin: a struct whose `val` is an array of registers."""

    __slots__ = ("_val",)
    _val: tuple[Register, ...]
    family: ClassVar[str] = "neon"
    register: ClassVar[type[Register]]
    count: ClassVar[int]

    def __new__(cls, *parts: Any) -> Self:
        given = parts[0] if len(parts) == 1 else parts
        if type(given) is cls:
            return given
        if len(given) == cls.count * cls.register.count and scalar_type_of(
            given[0]
        ):  # all the lanes in a row
            step = cls.register.count
            given = [given[start : start + step] for start in range(0, len(given), step)]
        if len(given) != cls.count:
            raise ValueError(f"{cls.__name__} has {cls.count} registers, not {len(given)}")
        register = cls.register
        return cls._of(
            tuple(register._convert(part) if isinstance(part, Value) else register(part) for part in given)
        )

    @property
    def val(self) -> tuple[Register, ...]:
        return _Registers(self._val)

    @classmethod
    def _of(cls, registers: tuple[Register, ...]) -> Self:
        made = _new(cls)
        made._val = registers
        return made

    def _with_item(self, index: object, value: object) -> Self:
        """What `t.val[index] = value` leaves in a kernel's variable."""
        registers = list(self._val)
        registers[_register_index(index, self.count)] = self.register._convert(value)
        return self._of(tuple(registers))

    @classmethod
    def _convert(cls, value: object) -> Self:
        if type(value) is cls or isinstance(value, list | tuple):
            return cls(value)
        raise TypeError(f"expected {cls.__name__}, not {describe(value)}")

    @classmethod
    def _size(cls) -> int:
        return cls.count * cls.register._size()

    @classmethod
    def _align(cls) -> int:
        return cls.register._align()

    @classmethod
    def _poison(cls) -> Self:
        return cls._of(tuple([cls.register._poison() for _ in range(cls.count)]))

    @classmethod
    def _load(cls, buffer: Memory, offset: Word, aligned: bool = True) -> Self:
        step = cls.register._size()
        return cls._of(
            tuple(cls.register._load(buffer, offset + k * step, aligned) for k in range(cls.count))
        )

    @classmethod
    def _store(cls, buffer: Memory, offset: Word, value: object, aligned: bool = True) -> None:
        if now().recorder is not None:
            return record_store(cls, buffer, offset, value, aligned)
        lanes = np.concatenate([part._elements() for part in cls._convert(value)._val])
        buffer.store(offset, lanes, cls._align() if aligned else 1)

    @classmethod
    def from_bytes(cls, raw: bytes | Lanes) -> Self:
        content, step = exact_bytes(cls, raw), cls.register._size()
        return cls._of(
            tuple(cls.register.from_bytes(content[at : at + step]) for at in range(0, len(content), step))
        )

    def tobytes(self) -> bytes:
        return b"".join(part.tobytes() for part in self._val)

    @in_default_host_modes
    def __array__(self, dtype: DType | None = None, copy: bool | None = None) -> Lanes:
        return np.array([np.asarray(part) for part in self._val], dtype)

    def __repr__(self) -> str:
        parts = "".join(f"{part._source(_REPR_WIDTH - 5)},\n" for part in self._val)
        return f"{type(self).__name__}([\n{textwrap.indent(parts, '    ')}])"

    def _repr_html_(self) -> str:
        return drawing.artist().html_of(self)


class _Registers(tuple[Register, ...]):
    """A tuple that, like C, has no negative indices."""

    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        return super().__getitem__(index if isinstance(index, slice) else _register_index(index, len(self)))


def _register_index(index: Any, count: int) -> int:
    at = operator.index(index)
    fault_if(
        not 0 <= at < count, lambda: IndexFault(f"val has registers 0 to {count - 1}, and no register {at}")
    )
    return at


def index_word(index: object) -> Word:
    """A subscript, as a signed 64-bit word."""
    if type(index) is int:
        return cast(index, I64)
    if isinstance(index, Integer):
        return cast(index._bits, I64)
    if scalar_type_of(index) is None or not isinstance(scalar := as_scalar(index), Integer):
        raise TypeError(f"an index must be an integer, not {describe(index)}")
    return cast(scalar._bits, I64)


_SIGNED_VECTORS: dict[tuple[str, int, int], type[Register]] = {}  # by family, size and lane size


def register_type(
    name: str, family: str, element: type[Scalar], count: int, **members: object
) -> type[Register]:
    """Make a register type, which the family's package exports under that name."""
    members |= {"family": family, "element": element, "count": count}
    made = subtype(name, Register, __module__=f"simdemu.{family}", **members)
    if element.array_dtype.kind == "i":
        for size in SIGNED if made.any_width else [element._size()]:
            _SIGNED_VECTORS.setdefault((family, made._size(), size), made)
    return made


@memoized()
def vector_type(element: CType, count: int) -> TargetType[Register]:
    """GNU C's `element __attribute__((vector_size(...)))`, for a shape that is no register's."""
    if not (is_a(element, Scalar) and element._size() <= 8):
        raise TypeError(f"a vector holds a type of fixed size such as c.int, not {element!r}")
    signed = BY_ARRAY_DTYPE[SIGNED[element._size()]]
    if element is not signed:
        vector_type(signed, count)  # which its comparisons give
    name = f"vector[{element.__name__}, {count}]"
    by_family = {family: register_type(name, family, element, count) for family in HOME_OF_FAMILY}
    return TargetType(name, lambda arch: by_family[arch.families[0]])


def tuple_type(name: str, register: type[Register], count: int) -> type[RegisterTuple]:
    return subtype(
        name, RegisterTuple, __module__=f"simdemu.{register.family}", register=register, count=count
    )


def _operands(symbol: str, a: object, b: object) -> tuple[type[Register], Lanes, Lanes]:
    """Both operands' lanes. A scalar stands for a vector of itself."""
    register = a if isinstance(a, Register) else b
    assert isinstance(register, Register)
    kind = type(register)
    cpu = cpu_for(kind.family, kind.__name__)

    def lanes(operand: object) -> Lanes:
        if type(operand) is kind and isinstance(operand, Register):
            return operand._elements()
        given = scalar_type_of(operand)
        if given is None or (issubclass(given, Floating) and issubclass(kind.element, Integer)):
            raise TypeError(f"C has no {symbol} between {describe(a)} and {describe(b)}")
        return splat(kind.element._convert(operand, cpu)._lane(), kind.count)

    if getattr(kind.element, "format", None) is fp.BFLOAT16:
        raise TypeError(f"{kind.__name__} is for storage, and has no {symbol}")
    return kind, lanes(a), lanes(b)


def _run(kind: type[Register], operation: fp.Operation, *args: object) -> Lanes:
    cpu = cpu_for(kind.family, kind.__name__)
    # 32-bit Arm's NEON, which flushes to zero, has no division or doubles. Compilers go lane by lane.
    is_by_lane = operation is fp.div or kind.element._size() == 8 or kind.count == 1
    return (cpu if is_by_lane else cpu.for_vectors()).run(operation, *args)


def _quotient(a: Lanes, b: Lanes, *, is_for_remainder: bool = False) -> Lanes:
    if not current_target().arch.division_by_zero_faults:
        return quotient_or_ones(a, b)
    fault_if(any_lane(b == 0), division_by_zero)
    if a.dtype.kind == "i" and overflow_traps(is_for_remainder):  # compilers divide lane by lane
        fault_if(any_lane((a == np.iinfo(a.dtype).min) & (b == -1)), division_overflow)
    return divide(a, b)


def _binary(
    symbol: str, on_integers: Callable[[Lanes, Lanes], Lanes], on_floats: fp.Operation | None
) -> Operator:
    @recorded(symbol)
    def method(a: object, b: object) -> object:
        kind, x, y = _operands(symbol, a, b)
        if issubclass(kind.element, Integer):
            return kind._of(on_integers(x, y))
        if on_floats is not None:
            return kind._of(_run(kind, on_floats, x, y))
        if symbol not in "&|^" or type(a) is not type(b):
            raise TypeError(f"C has no {symbol} between {describe(a)} and {describe(b)}")
        return kind._of(on_integers(x, y))

    return method


def _comparison(
    name: str, on_integers: Callable[[Lanes, Lanes], Lanes], predicate: int, signalling: bool
) -> Operator:
    @recorded(SYMBOLS[name])
    def method(a: object, b: object) -> object:
        if not isinstance(b, Value) and scalar_type_of(b) is None:
            return NotImplemented
        kind, x, y = _operands(f"'{name}'", a, b)
        floating = issubclass(kind.element, Floating)
        holds = _run(kind, fp.compare, x, y, predicate, signalling) if floating else on_integers(x, y)
        return _SIGNED_VECTORS[kind.family, kind._size(), x.itemsize]._of(
            all_ones_where(holds, SIGNED[x.itemsize])
        )

    return method


def all_ones_where(condition: Lanes, dtype: DType) -> Lanes:
    """A comparison's result as vector instructions give it."""
    return -condition.astype(dtype)


def _install_operators() -> None:
    for name, method in {
        "add": _binary("+", operator.add, fp.add),
        "sub": _binary("-", operator.sub, fp.sub),
        "mul": _binary("*", operator.mul, fp.mul),
        "truediv": _binary("/", _quotient, fp.div),
        "mod": _binary("%", lambda a, b: a - _quotient(a, b, is_for_remainder=True) * b, None),
        "and": _binary("&", operator.and_, None),
        "or": _binary("|", operator.or_, None),
        "xor": _binary("^", operator.xor, None),
        "lshift": _binary("<<", operator.lshift, None),
        "rshift": _binary(">>", operator.rshift, None),
    }.items():
        install_binary(Register, name, method)
    for name, comparison in COMPARISONS.items():
        setattr(Register, f"__{name}__", _comparison(name, *comparison))


_install_operators()
