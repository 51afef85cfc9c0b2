"""Checked pointers: a buffer and an offset into it."""

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Self, TypeGuard

import numpy as np

from ...lanes import (
    FLOAT16,
    I32,
    I64,
    U64,
    Buffer,
    DType,
    Lanes,
    Memory,
    Word,
    attempt,
    cast,
    divide,
    now,
    rare,
    real,
    to_lanes,
    to_word,
)
from ..memory.address_space import NULL
from ..memory.regions import NOWHERE
from ..target import current_space, current_target, pointer_size
from .addresses import place_at, visible_address
from .registers import index_word
from .scalars import COMPARISONS, Integer, Scalar, char, from_truth, int32_t, long, scalar_type_of, size_t
from .value import CType, Value, describe, is_a, is_ctype, memoized, resolved, subtype

_new = object.__new__
_UNMAPPED = 0xF000_0000  # a 32-bit address that no window covers


class void(Value):
    """What `c.ptr[c.void]` points to. As in GNU C, arithmetic on such a pointer counts bytes."""

    __slots__ = ()

    @classmethod
    def _size(cls) -> int:
        return 1

    @classmethod
    def _load(cls, buffer: Memory, offset: Word, aligned: bool = True) -> Self:
        raise TypeError("a pointer to void cannot be read; cast it first, as in c.ptr[c.float](p)")

    @classmethod
    def _store(cls, buffer: Memory, offset: Word, value: object, aligned: bool = True) -> None:
        raise TypeError("a pointer to void cannot be written; cast it first, as in c.ptr[c.float](p)")


class Located(Value):
    """A value that is a place in memory."""

    __slots__ = ("_buffer", "_offset")
    _buffer: Memory
    _offset: Word  # in bytes, a signed 64-bit integer

    @classmethod
    def _at(cls, buffer: Memory, offset: Word) -> Self:
        place = _new(cls)
        _set_buffer(place, buffer)
        _set_offset(place, offset)
        return place

    def _place(self) -> tuple[Buffer, int]:
        """For code that never runs during a compilation."""
        return real(self._buffer), int(self._offset)

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError(f"a {type(self).__name__} refers to memory, and cannot be copied or pickled")


# These go around `__setattr__`, which assigns to a struct's fields.
_set_buffer, _set_offset = vars(Located)["_buffer"].__set__, vars(Located)["_offset"].__set__


class Record(Located):
    """A struct or a union, as a pointer sees it."""

    __slots__ = ()

    @classmethod
    def _field(cls, name: str) -> tuple[CType, int]:
        """Its type and offset."""
        raise NotImplementedError


class Pointer(Located):
    """`p[i]` reads and writes, `p + n` moves, `p.field` is C's `p->field`, and calling the type casts."""

    __slots__ = ()
    _element: ClassVar[CType]
    _const: ClassVar[bool]
    _decayed: ClassVar[type["Pointer"]]  # the type itself, except for arrays
    _numpy_dtype: ClassVar[DType | None] = None  # set if it stands for a NumPy array, and converts as one

    def __new__(cls, value: object = None) -> Self:
        if isinstance(value, Located):
            return cls._at(value._buffer, value._offset)
        if isinstance(value, np.ndarray):
            return cls._at(adopt(value, "array"), 0)
        if scalar_type_of(value) is None or (type(value) is int and value == 0):
            return cls._convert(value)
        return cls._at(*place_at(index_word(value)))

    @classmethod
    def _convert(cls, value: object, name: str = "array") -> Self:
        """`name` is what faults will call an array."""
        if type(value) is cls:
            return value
        if isinstance(value, Pointer):
            if value._const and not cls._const:
                raise TypeError(f"expected {cls.__name__}, not {describe(value)}: only a cast may drop const")
            given = resolved(value._element) if value._numpy_dtype is None else value._numpy_dtype
            if given is void or cls._takes(given) or cls._element is value._element:
                return cls._at(value._buffer, value._offset)
        elif value is None or (type(value) is int and value == 0):
            return cls._at(current_space().null, 0)
        elif is_plain_pointer(cls._element) and isinstance(value, list | tuple | np.ndarray):
            return cls._table_of(value, name)
        elif isinstance(value, np.ndarray):
            if cls._takes(value.dtype):
                return cls._at(adopt(value, name), 0)
            wanted = getattr(resolved(cls._element), "array_dtype", None)
            raise TypeError(f"expected {cls.__name__}, an array of {wanted}, not {describe(value)}")
        elif isinstance(value, Located) and cls._element in (type(value), void):
            return cls._at(value._buffer, value._offset)
        raise TypeError(f"expected {cls.__name__}, not {describe(value)}")

    @classmethod
    def _takes(cls, given: type[Value] | DType) -> bool:
        """Whether it may point, with no cast, to a C type or to the elements of an array."""
        element = resolved(cls._element)
        if cls._element is char or element is given:
            return True
        if not issubclass(element, Scalar):
            return isinstance(given, np.dtype) or not issubclass(element, Located)
        if not isinstance(given, np.dtype):
            return False
        return given == element.array_dtype or (
            given == FLOAT16 and issubclass(element, Integer) and element._size() == 2
        )

    @classmethod
    def _table_of(cls, rows: Sequence[object] | Lanes, name: str) -> Self:
        """An array of pointers, one to each row."""
        row_type, size = cls._element, cls._element._size()
        assert is_plain_pointer(row_type)
        rows = np.atleast_2d(rows) if isinstance(rows, np.ndarray) else rows
        table = current_space().allocate(name, len(rows) * size, 0)
        for at, row in enumerate(rows):
            row_type._store(table, at * size, row_type._convert(row, f"{name}[{at}]"))
        return cls._at(table, 0)

    @classmethod
    def _size(cls) -> int:
        return pointer_size()

    @classmethod
    def _load(cls, buffer: Memory, offset: Word, aligned: bool = True) -> Self:
        return cls._at(*place_at(resolved(size_t)._load(buffer, offset, aligned)._bits))

    @classmethod
    def _store(cls, buffer: Memory, offset: Word, value: object, aligned: bool = True) -> None:
        pointer, word = cls._convert(value), resolved(size_t)
        address = visible_address(pointer._buffer, pointer._offset, must_return=True)
        word._wrapped(address)._write(buffer, offset, aligned)
        current_space().keep(pointer._buffer)

    @classmethod
    def _poison(cls) -> Self:
        return cls._at(current_space().null, NOWHERE + _UNMAPPED)

    def tobytes(self) -> bytes:
        return to_lanes(self._integer(), I64).tobytes()[: pointer_size()]

    def _address(self) -> Word:
        return cast(self._buffer.address + self._offset, I64)

    def _integer(self) -> Word:
        """What a cast to an integer gives."""
        current_space().keep(self._buffer)
        return visible_address(self._buffer, self._offset)

    def _truth(self) -> Word:
        return self._address() != 0

    def _moved(self, index: object, sign: int = 1) -> Word:
        displacement = index_word(index) * (sign * self._element._size())
        if current_target().arch.pointer_size == 4:
            displacement = cast(cast(displacement, I32), I64)
        return cast(self._offset + displacement, I64)

    def __add__(self, count: object) -> "Pointer":
        return self._decayed._at(self._buffer, self._moved(count))

    __radd__ = __add__

    def __sub__(self, other: object) -> "Pointer | Integer":
        if not isinstance(other, Pointer):
            return self._decayed._at(self._buffer, self._moved(other, -1))
        if resolved(other._element) is not resolved(self._element):
            raise TypeError(f"cannot subtract {describe(other)} from {describe(self)}")
        distance = cast(self._address() - other._address(), I64)
        return resolved(long)._wrapped(divide(distance, self._element._size()))

    def __getitem__(self, index: object) -> Any:
        if (recorder := now().recorder) is not None and not issubclass(resolved(self._element), Located):
            return recorder.record("load", Pointer.__getitem__, self, index)
        return self._element._load(self._buffer, self._moved(index))

    def __setitem__(self, index: object, value: object) -> None:
        if self._const:
            raise TypeError(f"cannot write through a {type(self).__name__}")
        self._element._store(self._buffer, self._moved(index), value)

    def __getattr__(self, field: str) -> Any:
        if field.startswith("__") or not is_a(self._element, Record):
            raise AttributeError(f"a {type(self).__name__} has no attribute {field!r}")
        return self._member(field)[0]

    def __setattr__(self, field: str, value: object) -> None:
        self._member(field)[0] = value

    def _member(self, field: str) -> "Pointer":
        """`&p->field`."""
        if not is_a(self._element, Record):
            raise AttributeError(f"a {type(self).__name__} has no field {field!r}")
        kind, offset = self._element._field(field)
        return pointer_type(kind, self._const)._at(self._buffer, cast(self._offset + offset, I64))

    __iter__ = None  # or Python would read on until it faults

    def __hash__(self) -> int:
        return hash(self._address())

    def __repr__(self) -> str:
        if self._buffer is NULL:
            return f"<{type(self).__name__} null{f' + {self._offset} bytes' if self._offset else ''}>"
        return f"<{type(self).__name__} to byte {self._offset} of '{real(self._buffer).name}'>"


def _comparison(compare: Callable[[Word, Word], Word]) -> Callable[[Pointer, object], object]:
    def method(a: Pointer, b: object) -> object:
        if b is None or (type(b) is int and b == 0):
            b = a._at(NULL, 0)
        if not isinstance(b, Pointer):
            raise TypeError(f"cannot compare {describe(a)} with {describe(b)}")
        result, here = from_truth(compare(cast(a._address(), U64), cast(b._address(), U64))), now()
        is_traced = here.recorder is not None and here.observer is not None and here.tracer is None
        # It is no step, and a trace would take a bare bool for the result of the last comparison that was.
        return int32_t._of(int(result)) if is_traced else result

    return method


for _name in COMPARISONS:
    setattr(Pointer, f"__{_name}__", _comparison(getattr(operator, _name)))


@memoized()
def pointer_type(element: CType, const: bool) -> type[Pointer]:
    if not is_ctype(element):
        raise TypeError(f"a pointer points to a C type such as c.float, not to {element!r}")
    name = f"{'const_ptr' if const else 'ptr'}[{element.__name__}]"
    made = subtype(name, Pointer, _element=element, _const=const)
    made._decayed = made
    return made


def is_plain_pointer(ctype: CType) -> TypeGuard[type[Pointer]]:
    """Rather than an array."""
    return is_a(ctype, Pointer) and ctype._decayed is ctype


def adopt(array: Lanes, name: str) -> Memory:
    if not array.flags.c_contiguous:
        raise TypeError("the array is not C-contiguous; pass np.ascontiguousarray(...) and read that back")
    if array.dtype.hasobject or not array.dtype.isnative:
        raise TypeError(f"an array of {array.dtype} is not C memory")
    return current_space().adopt(array, name)


# For the definitions of intrinsics. `skip` counts bytes, and may be a run-time word.


def load(pointer: Pointer, dtype: DType, count: int, align: int = 1, skip: Word = 0) -> Lanes:
    return pointer._buffer.load(pointer._offset + skip, dtype, count, align)


def store(pointer: Pointer, lanes: Lanes, align: int = 1, skip: Word = 0) -> None:
    pointer._buffer.store(pointer._offset + skip, lanes, align)


def gather(pointer: Pointer, displacements: Lanes, dtype: DType, active: Lanes, align: int = 1) -> Lanes:
    """Lane i from `displacements[i]` bytes (int64) past the pointer where `active[i]`; elsewhere 0.

    If any lane is active, the pointer itself must be a multiple of `align`.
    """
    return pointer._buffer.gather(pointer._offset, displacements, dtype, active, align)


def scatter(pointer: Pointer, displacements: Lanes, lanes: Lanes, active: Lanes, align: int = 1) -> None:
    """The converse of `gather`. Where lanes overlap, the highest wins."""
    pointer._buffer.scatter(pointer._offset, displacements, lanes, active, align)


def gather_absolute(pointer: Pointer, displacements: Lanes, dtype: DType, active: Lanes) -> Lanes:
    """As `gather`, for displacements that are whole addresses if the pointer is null."""

    def lane_by_lane() -> Lanes:
        places = places_of(pointer, displacements, active)
        return np.concatenate([buffer.gather(offset, _HERE, dtype, on) for buffer, offset, on in places])

    return attempt(lambda: gather(unless_null(pointer), displacements, dtype, active), lane_by_lane)


def scatter_absolute(pointer: Pointer, displacements: Lanes, lanes: Lanes, active: Lanes) -> None:
    """The converse of `gather_absolute`."""

    def lane_by_lane() -> None:
        for at, (buffer, offset, on) in enumerate(places_of(pointer, displacements, active)):
            buffer.scatter(offset, _HERE, lanes[at : at + 1], on)

    attempt(lambda: scatter(unless_null(pointer), displacements, lanes, active), lane_by_lane)


_HERE = np.zeros(1, I64)


def unless_null(pointer: Pointer) -> Pointer:
    """For the quick path of an `attempt`, which a null pointer leaves."""
    rare(pointer._buffer.address == 0)
    return pointer


def places_of(pointer: Pointer, displacements: Lanes, active: Lanes) -> Iterator[tuple[Memory, Word, Lanes]]:
    """Each lane's buffer, offset and activity, where the pointer is null."""
    for at in range(len(active)):
        yield *place_at(pointer._offset + to_word(displacements[at : at + 1])), active[at : at + 1]
