"""C's type names and operators on types."""

from typing import SupportsIndex

from ..lanes import divide
from ..model.types.aggregates import VariableArray, array_type, struct
from ..model.types.pointers import Pointer, pointer_type, void
from ..model.types.registers import vector_type
from ..model.types.scalars import Integer, scalar_type_of, size_t
from ..model.types.value import CType, Value, constant_function, describe, is_a, is_ctype, resolved, traceable


class PointerTo:
    """`c.ptr[T]` is `T *`, and `c.const_ptr[T]` is `const T *`."""

    def __init__(self, *, const: bool) -> None:
        self.const = const

    def __getitem__(self, element: CType | None) -> CType:
        return pointer_type(void if element is None else element, self.const)


class ArrayOf:
    """`c.array[T, n]` is `T[n]`, and `c.const_array[T, n]` is `const T[n]`."""

    def __init__(self, *, const: bool) -> None:
        self.const = const

    def __getitem__(self, element_and_length: tuple[CType, SupportsIndex]) -> CType:
        if not isinstance(element_and_length, tuple) or len(element_and_length) != 2:
            raise TypeError("an array needs a type and a length, as in c.array[c.float, 8]")
        return array_type(*element_and_length, self.const)


class VectorOf:
    """`c.vector[T, n]` is GNU C's vector of n lanes."""

    def __getitem__(self, element_and_count: tuple[CType, int]) -> CType:
        return vector_type(*element_and_count)


@traceable
def extent(pointer: Pointer) -> Integer:
    """How many elements lie between a pointer and the end of the object that it points into."""
    return resolved(size_t)._wrapped(divide(pointer._buffer.size - pointer._offset, pointer._element._size()))


@constant_function
def typeof(value: object) -> CType:
    """The C type of a value."""
    kind = type(value) if isinstance(value, Value) else scalar_type_of(value)
    if kind is None:
        raise TypeError(f"{describe(value)} has no C type")
    return kind


@constant_function
def sizeof(thing: object) -> Integer:
    """The size in bytes of a type or value, as a `size_t`."""
    kind = thing if is_ctype(thing) else typeof(thing)
    return resolved(size_t)._wrapped(kind._extent()) if is_a(kind, VariableArray) else size_t(kind._size())


@traceable
def address_of(place: object) -> Pointer:
    """C's `&`. In a kernel it takes a local, `p[i]` or a field; elsewhere, a struct."""
    if not isinstance(place, struct):
        raise TypeError(f"outside a kernel only a struct has an address, not {describe(place)}")
    return pointer_type(type(place), False)._convert(place)
