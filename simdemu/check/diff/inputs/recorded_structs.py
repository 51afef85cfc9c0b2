"""Structs in a file of arrays: their bytes under the parameter's name, or an array for each field."""

import math
from collections.abc import Mapping

import attrs
import numpy as np

from ....errors import UsageError
from ....lanes import U8, Lanes
from ....model.types.aggregates import struct
from ....model.types.members import Member
from ....model.types.scalars import Scalar
from ....model.types.value import is_a, narrowed
from ..sides.side import Side
from .records import fields_of


@attrs.frozen
class RecordedStruct:
    name: str
    kind: type[struct]
    fields: Mapping[str, Member]

    @classmethod
    def of(cls, name: str, kind: type[struct], side: Side) -> "RecordedStruct":
        fields = {field: members[0] for field, members in fields_of(name, [kind], [side]).items()}
        for field in (field for field, it in fields.items() if it.is_address):
            raise UsageError(f"{field} is a pointer, which a file of arrays cannot give")
        return cls(name, kind, {field: it for field, it in fields.items() if is_a(it.kind, Scalar)})

    def views(self, memory: Lanes) -> dict[str, Lanes]:
        """Of each field, in the bytes of some structs."""
        size = self.kind._size()
        if memory.nbytes % size:
            raise UsageError(f"{self.name} has {memory.nbytes} bytes, and a {self.kind.__name__} has {size}")
        return {
            field: it.within(memory.nbytes // size, size).view(memory, narrowed(it.kind, Scalar).array_dtype)
            for field, it in self.fields.items()
        }

    def size_for(self, field: str, lanes: int) -> int:
        """The bytes of the structs in which a field has so many lanes."""
        count, rest = divmod(lanes, math.prod(self.fields[field].shape))
        if rest:
            raise UsageError(
                f"{field} has {lanes} elements, which is no whole number of {self.kind.__name__}"
            )
        return count * self.kind._size()

    def packed(self, lanes: Mapping[str, Lanes]) -> Lanes:
        """From the bits of each field."""
        sizes = {self.size_for(field, len(it)) for field, it in lanes.items()}
        if len(sizes) > 1:
            raise UsageError(f"the fields of {self.name} are for different numbers of structs")
        memory, is_set = np.zeros(max(sizes), U8), np.zeros(max(sizes), U8)
        views, marks = self.views(memory), self.views(is_set)
        for field, bits in lanes.items():
            views[field].view(bits.dtype)[...] = bits.reshape(views[field].shape)
            marks[field].view(bits.dtype)[...] = np.iinfo(bits.dtype).max
        for field in (field for field, it in marks.items() if not it.view(f"u{it.itemsize}").all()):
            raise UsageError(f"it has no array named {field}; save one")
        return memory
