"""A plan of inputs: for each parameter, how to draw its argument."""

import attrs
import numpy as np

from ....lanes import DType, Lanes
from ....model.types.scalars import Integer, Scalar, size_t
from ....model.types.value import CType, is_a
from .domains import Domain
from .draw import Draw, DrawnLanes
from .elements import Element
from .generation import LONGEST_SAMPLED
from .signature import SideParameter
from .sizes import Size


@attrs.frozen(eq=False)
class Column:
    """One argument of several calls, which take its lanes a `kind` at a time."""

    kind: CType
    bits: Lanes

    @property
    def calls(self) -> int:
        return self.bits.nbytes // self.kind._size()  # type: ignore[no-any-return]

    def piece(self, call: int) -> object:
        size = self.kind._size()
        return self.kind.from_bytes(self.bits.view(np.uint8)[call * size : (call + 1) * size])


@attrs.frozen(eq=False)
class Slot:
    pair: tuple[SideParameter, ...]

    @property
    def name(self) -> str:
        return self.pair[0].name

    def argument(self, draw: Draw, plan: "Plan") -> object:
        raise NotImplementedError


class NullSlot(Slot):
    def argument(self, draw: Draw, plan: "Plan") -> object:
        return None


@attrs.frozen(eq=False)
class LengthSlot(Slot):
    low: int
    high: int
    is_given: bool

    def argument(self, draw: Draw, plan: "Plan") -> int:
        high = self.high
        if not self.is_given:  # a sweep goes beyond the range that was assumed
            high = max(high, draw.case.given.get(self.name, high))
        return draw.size(self.name, self.low, high, usual=None if self.is_given else LONGEST_SAMPLED)


@attrs.frozen(eq=False)
class ImmediateSlot(Slot):
    options: tuple[int, ...]

    def argument(self, draw: Draw, plan: "Plan") -> int:
        options = self.options
        return draw.case.count(self.name, options, lambda made: options[made.choice(len(options))])


@attrs.frozen(eq=False)
class FilledSlot(Slot):
    domain: Domain
    fixed: Lanes | None


@attrs.frozen(eq=False)
class BufferSlot(FilledSlot):
    mode: str
    size: Size
    unit: int  # the lanes in one of what `size` counts
    align: int

    def count(self, lengths: dict[str, int]) -> int:
        return self.size.value(lengths) * self.unit

    def argument(self, draw: Draw, plan: "Plan") -> object:
        count = self.count({slot.name: slot.argument(draw, plan) for slot in plan.lengths})
        element, parameter = self.domain.element, self.pair[draw.side]
        if self.mode == "out":
            array = draw.output(self.name, element, count, align=self.align)
        else:
            array = draw.filled(self.name, self.domain, count, fixed=self.fixed, align=self.align)
            if self.mode == "inout":
                draw.watch(self.name, array, element, count)
            else:
                array.flags.writeable = False
        return as_pointee(array, parameter)


@attrs.frozen(eq=False)
class CellsSlot(Slot):
    """Room for pointers that the function writes, as through a `float **`."""

    size: Size

    def argument(self, draw: Draw, plan: "Plan") -> object:
        count = self.size.value({slot.name: slot.argument(draw, plan) for slot in plan.lengths})
        return self.pair[draw.side].type._decayed(draw.output(self.name, size_t, count))


def as_pointee(array: Lanes, parameter: SideParameter) -> Lanes:
    """The same memory, as an array that the parameter takes."""
    if not parameter.is_declared or not is_a(parameter.pointee, Scalar):
        return array
    size: int = parameter.pointee._size()
    dtype: DType = parameter.pointee.array_dtype
    return array.view(np.uint8)[: array.nbytes // size * size].view(dtype)


@attrs.frozen(eq=False)
class ValueSlot(FilledSlot):
    """A scalar or a register."""

    widths: tuple[int, ...]  # in lanes, on each side
    is_guess: bool  # whether the lanes might be of another type

    def argument(self, draw: Draw, plan: "Plan") -> object:
        kind, count = self.pair[draw.side].type, max(self.widths)
        given = draw.case.given.get(self.name)
        if isinstance(given, DrawnLanes):  # a sweep gives the lanes of many calls at once
            count = max(count, len(given.bits))
        any_width = self.is_guess and self.domain.is_whole
        bits = draw.case.lanes(
            self.name, self.domain, count, fixed=self.fixed, is_scalar=count == 1, any_width=any_width
        )
        if count > self.widths[draw.side]:
            return Column(kind, bits)
        if is_a(kind, Integer) and count == 1 and is_a(self.domain.element, Integer):
            return kind(bits.view(self.domain.element.dtype)[0])
        return kind.from_bytes(bits)


@attrs.frozen(eq=False)
class Plan:
    """Called with a `Draw`, it builds one side's arguments."""

    slots: tuple[Slot, ...]
    calls: tuple[int, ...]  # by side, in one case
    assumed: tuple[str, ...]  # as `--arg` would say it
    ignored: tuple[str, ...]  # the result, or globals
    result_lanes: Element | None  # as the user gave them

    @property
    def lengths(self) -> list[LengthSlot]:
        return [slot for slot in self.slots if isinstance(slot, LengthSlot)]

    def __call__(self, draw: Draw) -> list[object]:
        for name in self.ignored:
            draw.compare(name, None)
        draw.result_lanes = self.result_lanes
        return [slot.argument(draw, self) for slot in self.slots]
