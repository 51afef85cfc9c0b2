"""What one side tells a built one: the prototype that assembly lacks, and the types of its globals."""

from collections.abc import Sequence
from functools import partial

import attrs

from ....frontend.declarations import Declaration
from ....model.types.aggregates import Array
from ....model.types.pointers import Pointer
from ....model.types.scalars import Integer
from ....model.types.value import CType, is_a
from ...built.function import BuiltFunction
from ..effects.state import globals_of
from ..inputs.signature import declared_types
from ..sides.built import BuiltModule, Undeclared
from ..sides.mentions import mentions_of
from ..sides.side import Side


def with_loans(sides: Sequence[Side]) -> tuple[Side, ...]:
    return tuple(_with_loan(it, sides[1 - at] if len(sides) == 2 else None) for at, it in enumerate(sides))


def _with_loan(side: Side, other: Side | None) -> Side:
    if not isinstance(module := side.module, BuiltModule):
        return side
    if other and other.arch.pointer_size == side.arch.pointer_size:
        module.lender = partial(_variable_of, other)
    if not isinstance(side.function, Undeclared):
        return side
    if other is None or isinstance(other.function, Undeclared):
        side.function()
    assert other is not None
    parameters, result = declared_types(other)
    if untyped := [name for name, kind in parameters.items() if kind is None]:
        Undeclared(f"{side.function.reason}, and {other.name} does not say what {untyped[0]} is")()
    if other.arch.pointer_size != side.arch.pointer_size and any(
        map(_may_be_long, [*parameters.values(), result])
    ):
        Undeclared(f"{side.function.reason}, and a 64-bit integer of {other.name} may be a long")()
    if isinstance(model := other.function, BuiltFunction):
        declaration = attrs.evolve(model.declaration, name=side.name)
    else:
        typed = {name: kind for name, kind in parameters.items() if kind is not None}
        restricted, aligned = getattr(model, "restricted", frozenset[str]()), getattr(model, "aligned", {})
        declaration = Declaration(side.name, typed, result, restricted=restricted, aligned=aligned)
    return attrs.evolve(side, function=BuiltFunction(module.program, declaration))


def _may_be_long(kind: CType | None) -> bool:
    """A `size_t` keeps its name, but a `long` is known only by its width."""
    return is_a(kind, Integer) and kind._size() == 8


def _variable_of(side: Side, symbol: str) -> tuple[str, CType] | None:
    if isinstance(side.module, BuiltModule):
        return side.module.variable(symbol)
    if (place := globals_of(mentions_of(side.function), [symbol]).get(symbol)) is None:
        return None
    return symbol, place._element if isinstance(place, Pointer) and not isinstance(place, Array) else type(
        place
    )
