"""Arrays, structs and unions. Their values are places in memory, laid out as C lays them out."""

import operator
import sys
from collections.abc import Iterator, Mapping
from types import FunctionType
from typing import Any, ClassVar, Self, SupportsIndex, TypeGuard

import attrs
import numpy as np

from ...lanes import I64, U8, Buffer, DType, Fault, Lanes, Memory, Symbolic, Word, cast, fault_if
from ..memory.address_space import MAX_LOCAL_SIZE
from ..memory.heap import EXHAUSTED
from ..target import current_space, current_target, pointer_size
from .annotations import Annotations
from .layouts import Placed, unaligned_type
from .pointers import Pointer, Record, adopt, pointer_type, void
from .recorded import unrecorded
from .registers import index_word
from .scalable import sizeless_of
from .scalars import BY_ARRAY_DTYPE, Integer
from .value import CType, Value, describe, exact_bytes, is_a, is_ctype, memoized, resolved, subtype


class Array(Pointer):
    """`T[n]`. It serves as a pointer to its first element."""

    __slots__ = ()
    _length: ClassVar[int]

    def __new__(cls, *_: object) -> Self:
        raise TypeError(f"declare an array in a kernel or struct by annotation: name: c.{cls.__name__}")

    @classmethod
    def _size(cls) -> int:
        return cls._length * cls._element._size()

    @classmethod
    def _align(cls) -> int:
        return cls._element._align()

    @classmethod
    def _load(cls, buffer: Memory, offset: Word, aligned: bool = True) -> Self:
        return cls._at(buffer, offset)

    @classmethod
    def _store(cls, buffer: Memory, offset: Word, value: object, aligned: bool = True) -> None:
        """Initialise from a list or a like array. As in C, the elements left out are zero."""
        if not isinstance(value, list | tuple | bytes | np.ndarray | cls):
            raise TypeError(f"{cls.__name__} is initialised by a list, not by {describe(value)}")
        if len(value) > cls._length:
            raise ValueError(f"{len(value)} elements are too many for {cls.__name__}")
        size = cls._element._size()
        for at, element in enumerate(detached(value)):
            cls._element._store(buffer, offset + at * size, element, aligned)
        buffer.fill(offset + len(value) * size, 0, (cls._length - len(value)) * size)

    def tobytes(self) -> bytes:
        return self._buffer.load(self._offset, U8, self._size(), 1).tobytes()

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Value]:  # type: ignore[override]
        return (self[at] for at in range(self._length))


class _CountIfConstant:
    def __get__(self, instance: object, owner: "type[VariableArray]") -> int:
        return operator.index(owner._count)


class VariableArray(Array):
    """In compiled code, `T[n]` for an n that is known only at run time. A declaration or `sizeof` takes it.

    So that both engines fault alike, stepped code has one too where no local could have n elements.
    """

    __slots__ = ()
    _count: ClassVar[Integer]
    _length = _CountIfConstant()

    @classmethod
    def _extent(cls) -> Word:
        """Its size in bytes."""
        count, size = cast(index_word(cls._count), I64), cls._element._size()
        fault_if((count < 0) | (count > ((1 << 63) - 1) // max(size, 1)), _impossible_length, count)
        return count * size


def _impossible_length(count: int) -> Fault:
    return Fault(f"an array cannot have {cast(count, I64)} elements")


def variable_local(name: str, size: Word, site: int | None = None) -> Memory:
    """Memory of the running kernel, whose size may be known only at run time."""
    address = current_space().reserve(name, size, current_target().poison, site)
    fault_if(address == EXHAUSTED, lambda size: Fault(f"stack overflow: '{name}' needs {size} bytes"), size)
    return current_space().resolve(address)[0]


def array_type(element: CType, length: SupportsIndex, const: bool = False) -> type[Array]:
    if not is_ctype(element):
        raise TypeError(f"an array holds a C type such as c.float, not {element!r}")
    if sizeless_of(element):
        raise TypeError(f"{element.__name__} is sizeless, so no array can hold it")
    if isinstance(length, Integer) and _is_variable(length._bits, element):
        members = {
            "_element": element,
            "_count": length,
            "_const": const,
            "_decayed": pointer_type(element, const),
        }
        return type(f"array[{element.__name__}, *]", (VariableArray,), {"__slots__": (), **members})
    if (count := operator.index(length)) < 0:
        raise ValueError(f"an array cannot have {count} elements")
    return _array_type(element, count, const)


def _is_variable(count: Word, element: CType) -> bool:
    return isinstance(count, Symbolic) or not 0 <= count <= MAX_LOCAL_SIZE // max(element._size(), 1)


@memoized(4096)
def _array_type(element: CType, length: int, const: bool) -> type[Array]:
    members = {
        "_element": element,
        "_length": length,
        "_const": const,
        "_decayed": pointer_type(element, const),
    }
    name = f"{'const_' * const}array[{element.__name__}, {length}]"
    return subtype(name, Array, **members)


def pointer_to_array(array: Lanes, name: str) -> Pointer:
    """A NumPy array as C sees one: a pointer to its first element or row."""
    return _array_pointer_type(array.dtype, array.shape[1:])._at(adopt(array, name), 0)


@memoized(4096)
def _array_pointer_type(dtype: DType, row_shape: tuple[int, ...]) -> type[Pointer]:
    element: CType = BY_ARRAY_DTYPE.get(dtype, void)
    for length in reversed(row_shape):
        element = array_type(element, length)
    plain = pointer_type(element, False)
    return subtype(plain.__name__, plain, _numpy_dtype=dtype)


@attrs.frozen
class _Layout:
    fields: dict[str, tuple[CType, int]]  # each one's type and offset
    size: int
    align: int


class struct(Record):
    """Subclass it and annotate the fields. Calling the class makes one; fields not given are zero."""

    __slots__ = ()
    _overlaid: ClassVar[bool] = False
    _extent: ClassVar[tuple[int, int] | None]
    _aligned: ClassVar[Mapping[str, int]] = {}
    _annotations: ClassVar[Annotations]

    def __init_subclass__(
        cls, size: int | None = None, align: int = 1, aligned: Mapping[str, int] = {}
    ) -> None:
        """`size` and `align` go with fields whose offsets are given, by `c.field` or `c.bit_field`.

        `aligned` is for its pointers what it is for a kernel's.
        """
        caller = sys._getframe(1)  # for annotations in quotes; its module may not be imported
        cls._annotations = annotations_of(cls, caller.f_globals, caller.f_locals)
        for name in cls._annotations.written.keys() & vars(cls).keys():  # it would hide the field
            raise TypeError(f"field {name} of {cls.__name__} cannot have a default; fields start as zero")
        cls._extent = None if size is None else (size, align)
        cls._aligned = {**cls._aligned, **aligned}

    def __new__(cls, *ordered: object, **named: object) -> Self:
        made = cls._at(current_space().allocate(cls.__name__, cls._size(), 0), 0)
        cls._store(made._buffer, 0, ordered)
        for field, value in named.items():
            setattr(made, field, value)
        return made

    @classmethod
    def _field(cls, name: str) -> tuple[CType, int]:
        fields = _layout(cls).fields
        if name not in fields:
            raise AttributeError(f"{cls.__name__} has no field {name!r}; it has {', '.join(fields)}")
        return fields[name]

    @classmethod
    def _convert(cls, value: object) -> Self:
        if type(value) is cls:
            return value
        if isinstance(value, list | tuple):
            return cls(*value)
        raise TypeError(f"expected {cls.__name__}, not {describe(value)}")

    @classmethod
    def _size(cls) -> int:
        return _layout(cls).size

    @classmethod
    def _align(cls) -> int:
        return _layout(cls).align

    @classmethod
    def _load(cls, buffer: Memory, offset: Word, aligned: bool = True) -> Self:
        return cls._at(buffer, offset)

    @classmethod
    def _store(cls, buffer: Memory, offset: Word, value: object, aligned: bool = True) -> None:
        if not isinstance(value, struct):
            value = detached(value)
        if isinstance(value, dict):  # as by C's designators
            buffer.fill(offset, 0, cls._size())
            for name, member in value.items():
                kind, at = cls._field(name)
                kind._store(buffer, offset + at, member, aligned)
            return
        if not isinstance(value, list | tuple):
            source = cls._convert(value)
            buffer.copy_from(offset, source._buffer, source._offset, cls._size())
            return
        fields = list(_layout(cls).fields.values())[: 1 if cls._overlaid else None]
        if len(value) > len(fields):
            raise ValueError(f"{len(value)} values are too many for {cls.__name__}")
        buffer.fill(offset, 0, cls._size())
        for (kind, at), member in zip(fields, value, strict=False):
            kind._store(buffer, offset + at, member, aligned)

    @classmethod
    def from_bytes(cls, raw: bytes | Lanes) -> Self:
        made = cls()
        made._buffer.store(0, np.frombuffer(exact_bytes(cls, raw), U8), 1)
        return made

    def tobytes(self) -> bytes:
        return self._buffer.load(self._offset, U8, self._size(), 1).tobytes()

    def _member(self, field: str) -> Pointer:
        """`&s.field`."""
        return pointer_type(type(self), False)._at(self._buffer, self._offset)._member(field)

    def __getattr__(self, field: str) -> Any:
        return self._member(field)[0]

    def __setattr__(self, field: str, value: object) -> None:
        self._member(field)[0] = value

    def __repr__(self) -> str:
        fields = _layout(type(self)).fields
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in fields)})"


def annotations_of(
    owner: type | FunctionType, module: dict[str, object], enclosing: Mapping[str, object]
) -> Annotations:
    """A struct's name in quotes may mean one that is yet to be defined, as when a notebook is run again."""
    return Annotations(owner, module, {} if enclosing is module else enclosing, lambda it: is_a(it, struct))


class union(struct):
    """A struct whose fields all start at offset 0."""

    __slots__ = ()
    _overlaid = True


def detached(value: Any) -> Any:
    """The value with every struct in it copied, so that no later store changes it."""
    kind = type(value)
    if isinstance(value, struct):
        with unrecorded():  # the program has no such `memset`
            copy = kind()
        kind._store(copy._buffer, 0, value)
        return copy
    if kind is dict:
        return {name: detached(member) for name, member in value.items()}
    return kind(map(detached, value)) if kind is list or kind is tuple else value


def _layout(cls: type[struct]) -> _Layout:
    return _layout_for(cls, pointer_size())


@memoized()
def _layout_for(cls: type[struct], pointer_size: int) -> _Layout:
    fields, end, align = {}, 0, 1
    for owner in reversed(cls.__mro__[: cls.__mro__.index(union if cls._overlaid else struct)]):
        assert issubclass(owner, struct)
        for name, kind in owner._annotations.evaluated(**{owner.__name__: owner}).items():
            if isinstance(kind, Placed):
                fields[name] = _placed(cls, name, kind), kind.offset
                continue
            if not is_ctype(kind):
                raise TypeError(f"field {name} of {cls.__name__} needs a C type such as c.int, not {kind!r}")
            if sizeless_of(kind):
                raise TypeError(
                    f"field {name} of {cls.__name__} cannot be {kind.__name__}, which is sizeless"
                )
            offset = 0 if cls._overlaid else end + -end % kind._align()
            fields[name] = kind, offset
            end, align = max(end, offset + kind._size()), max(align, kind._align())
    return _Layout(fields, *(cls._extent or (end + -end % align, align)))


def _placed(cls: type[struct], name: str, field: Placed) -> CType:
    if cls._extent is None or field.offset + field.kind._size() > cls._extent[0]:
        raise TypeError(f"field {name} has an offset, so {cls.__name__} needs a size= that covers it")
    needed = field.kind._align()
    return unaligned_type(field.kind) if field.offset % needed or cls._extent[1] < needed else field.kind


def lives_in_memory(kind: type[Value]) -> TypeGuard[type[Array | struct]]:
    return issubclass(kind, Array | struct)


def declare_elements(buffer: Memory, kind: CType) -> None:
    """Note that it holds values of this type, or of the innermost element of an array."""
    if isinstance(buffer, Buffer):
        while is_a(kind, Array):
            kind = kind._element
        element = resolved(kind)
        buffer.element_size = element._size()
        buffer.element_kind = element.dtype.kind if is_a(element, Integer) else ""
