"""An intrinsic's parameters and result, as C types."""

from collections.abc import Collection

import attrs

from ..types.value import CType


@attrs.frozen
class Parameter:
    name: str
    spelling: str  # of its type, in C
    type: CType
    immediates: Collection[int] | None  # the valid values, if it must be a constant


@attrs.frozen
class Signature:
    name: str
    family: str  # the package that exports it
    extension: str
    returns: str  # in C
    result: CType  # None for void
    parameters: tuple[Parameter, ...]
    _intrinsic: object = attrs.field(eq=False, repr=False)

    def __str__(self) -> str:
        return f"{self.returns} {self.name}({', '.join(f'{p.spelling} {p.name}' for p in self.parameters)})"

    def __reduce__(self) -> tuple[object, ...]:  # pointer types have no name that pickle could look up
        return getattr, (self._intrinsic, "signature")
