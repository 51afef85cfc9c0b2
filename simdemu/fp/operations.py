"""Each operation: its exact definition, and the faster paths that must agree with it."""

from collections.abc import Callable
from typing import Any

import attrs

from ..lanes import Lanes, Word, attempt, cold, rare
from . import arithmetic, conversion, far, middle, ordering, quick
from .control import Control


def _always_rare(*_: object) -> Any:
    rare(True)


@attrs.frozen(eq=False)
class Operation:
    """All paths take a control, then lanes, then any constants."""

    exact: Callable[..., tuple[Lanes, Lanes]]  # the result and each lane's flags
    quick: Callable[..., Lanes] = _always_rare  # the result, where no new flag can be raised
    middle: Callable[..., tuple[Lanes, Lanes]] = _always_rare  # as `exact`, where that is cheap
    past_nans: Callable[..., Lanes] = _always_rare  # as `quick`, where some operands are quiet NaNs
    far: Callable[..., Lanes] = _always_rare  # as `quick`, for infinities and more magnitudes

    def wrapped(self, wrap: Callable[[Callable[..., object]], Callable[..., Any]]) -> "Operation":
        """With every path replaced by what `wrap` makes of it. To replace only some, use `attrs.evolve`."""
        return Operation(*map(wrap, attrs.astuple(self)))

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


add = Operation(arithmetic.add, quick.add, middle.add, quick.past_nans(quick.add, 2), far.add)
sub = Operation(arithmetic.sub, quick.sub, middle.sub, quick.past_nans(quick.sub, 2), far.sub)
mul = Operation(arithmetic.mul, quick.mul, middle.mul, quick.past_nans(quick.mul, 2), far.mul)
div = Operation(arithmetic.div, quick.div, middle.div, quick.past_nans(quick.div, 2))
sqrt = Operation(arithmetic.sqrt, quick.sqrt, middle.sqrt, quick.past_nans(quick.sqrt, 1))
fma = Operation(arithmetic.fma, quick.fma, middle.fma, quick.past_nans(quick.fma, 3), far.fma)
short_fma = attrs.evolve(fma, quick=quick.short_fma)  # for bfloat16 or binary16 factors, widened
compare = Operation(ordering.compare, quick.compare)
pick_or_second = Operation(ordering.pick_or_second, quick.pick_or_second)
extreme = Operation(ordering.extreme, quick.extreme)
convert = Operation(conversion.convert, quick.convert, middle.convert)
round_to_integral = Operation(conversion.round_to_integral, quick.round_to_integral)
to_int = Operation(conversion.to_int, quick.to_int)
from_int = Operation(conversion.from_int, quick.from_int)
