"""An intrinsic's parameters and result, as C types."""

import builtins
from collections.abc import Collection

import attrs

from ..types.pointers import Pointer
from ..types.value import CType, Value


@attrs.frozen
class Parameter:
    name: str
    spelling: str  # of its type, in C
    type: builtins.type[Value]
    immediates: Collection[int] | None  # the valid values, if it must be a constant

    @property
    def pointee(self) -> CType | None:
        return self.type._element if issubclass(self.type, Pointer) else None

    @property
    def is_written(self) -> bool:
        """Whether it is a pointer that the intrinsic may store through."""
        return issubclass(self.type, Pointer) and not self.type._const


@attrs.frozen
class Signature:
    name: str
    family: str  # the package that exports it
    extension: str
    returns: str  # in C
    result: type[Value] | None  # None for void
    parameters: tuple[Parameter, ...]
    _intrinsic: object = attrs.field(eq=False, repr=False)

    def __str__(self) -> str:
        return f"{self.returns} {self.name}({', '.join(f'{p.spelling} {p.name}' for p in self.parameters)})"

    def __reduce__(self) -> tuple[object, ...]:  # pointer types have no name that pickle could look up
        return getattr, (self._intrinsic, "signature")
