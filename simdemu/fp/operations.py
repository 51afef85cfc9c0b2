"""Each operation: its exact definition, and the faster paths that must agree with it."""

import enum
from collections.abc import Callable
from typing import Any

import attrs

from ..lanes import Lanes, Word, attempt, cold, rare
from . import arithmetic, conversion, far, middle, ordering, quick
from .control import Control


def _always_rare(*_: object) -> Any:
    rare(True)


class Algebra(enum.IntEnum):
    """What an operation does to real numbers, but for the signs of its operands."""

    OTHER = 0
    SUM = enum.auto()
    DIFFERENCE = enum.auto()
    PRODUCT = enum.auto()
    PRODUCT_PLUS = enum.auto()  # a * b + c
    PLUS_PRODUCT = enum.auto()  # a + b * c
    QUOTIENT = enum.auto()
    ROOT = enum.auto()
    CONVERSION = enum.auto()  # its constants are the two formats
    CHOICE = enum.auto()  # of one operand, by their order
    COMPARISON = enum.auto()
    FROM_INTEGER = enum.auto()


@attrs.frozen(eq=False)
class Operation:
    """All paths take a control, then lanes, then any constants."""

    exact: Callable[..., tuple[Lanes, Lanes]]  # the result and each lane's flags
    quick: Callable[..., Lanes] = _always_rare  # the result, where no new flag can be raised
    middle: Callable[..., tuple[Lanes, Lanes]] = _always_rare  # as `exact`, where that is cheap
    past_nans: Callable[..., Lanes] = _always_rare  # as `quick`, where some operands are quiet NaNs
    far: Callable[..., Lanes] = _always_rare  # as `quick`, for infinities and more magnitudes
    algebra: Algebra = attrs.field(default=Algebra.OTHER, kw_only=True)

    def wrapped(self, wrap: Callable[[Callable[..., object]], Callable[..., Any]]) -> "Operation":
        """With every path replaced by what `wrap` makes of it. To replace only some, use `attrs.evolve`."""
        paths = self.exact, self.quick, self.middle, self.past_nans, self.far
        return Operation(*map(wrap, paths), algebra=self.algebra)

    def __call__(self, control: Control, *args: object) -> tuple[Lanes, Word]:
        """The result and its flags. Inexact may be left out if the control's word has it already."""
        return attempt(lambda: (self.quick(control, *args), 0), lambda: cold(self.carefully, control, *args))

    def carefully(self, control: Control, *args: object) -> tuple[Lanes, Word]:
        """The result and all its flags."""

        def gathered(path: Callable[..., tuple[Lanes, Lanes]]) -> tuple[Lanes, Word]:
            lanes, flags = path(control, *args)
            return lanes, control.gather(flags)

        def unusual() -> tuple[Lanes, Word]:
            return attempt(lambda: (self.past_nans(control, *args), 0), lambda: gathered(self.exact))

        return attempt(
            lambda: (self.far(control, *args), 0), lambda: attempt(lambda: gathered(self.middle), unusual)
        )


add = Operation(
    arithmetic.add, quick.add, middle.add, quick.past_nans(quick.add, 2), far.add, algebra=Algebra.SUM
)
sub = Operation(
    arithmetic.sub, quick.sub, middle.sub, quick.past_nans(quick.sub, 2), far.sub, algebra=Algebra.DIFFERENCE
)
mul = Operation(
    arithmetic.mul, quick.mul, middle.mul, quick.past_nans(quick.mul, 2), far.mul, algebra=Algebra.PRODUCT
)
div = Operation(
    arithmetic.div, quick.div, middle.div, quick.past_nans(quick.div, 2), algebra=Algebra.QUOTIENT
)
sqrt = Operation(
    arithmetic.sqrt, quick.sqrt, middle.sqrt, quick.past_nans(quick.sqrt, 1), algebra=Algebra.ROOT
)
fma = Operation(
    arithmetic.fma,
    quick.fma,
    middle.fma,
    quick.past_nans(quick.fma, 3),
    far.fma,
    algebra=Algebra.PRODUCT_PLUS,
)
short_fma = attrs.evolve(fma, quick=quick.short_fma)  # for bfloat16 or binary16 factors, widened
compare = Operation(ordering.compare, quick.compare, algebra=Algebra.COMPARISON)
pick_or_second = Operation(ordering.pick_or_second, quick.pick_or_second, algebra=Algebra.CHOICE)
extreme = Operation(ordering.extreme, quick.extreme, algebra=Algebra.CHOICE)
convert = Operation(conversion.convert, quick.convert, middle.convert, algebra=Algebra.CONVERSION)
round_to_integral = Operation(conversion.round_to_integral, quick.round_to_integral)
to_int = Operation(conversion.to_int, quick.to_int)
from_int = Operation(conversion.from_int, quick.from_int, algebra=Algebra.FROM_INTEGER)
