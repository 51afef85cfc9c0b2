"""What befell the lanes of a step: it is run again, with its own definition watched."""

import operator
from collections.abc import Callable, Iterator, Sequence

import attrs
import numpy as np

from .. import fp
from ..lanes import Fault, Lanes, context
from ..model.arch import Arch
from ..model.choices import Choices
from ..model.cpu import Cpu
from ..model.intrinsics import Intrinsic
from ..model.target import running_on, target
from ..model.types.registers import Register, RegisterTuple
from ..model.types.scalars import Boolean, Floating, Integer, Scalar
from .unwrapped import Unwrapped

SATURATED, WRAPPED, FLUSHED, MADE_A_NAN = "saturated", "wrapped", "flushed", "made a NaN"
OVERFLOWED = "overflowed"  # a float, or its conversion on x86, which gives the "integer indefinite"

Events = dict[str, tuple[int, ...]]  # the lanes of the result that each befell
_Found = Iterator[tuple[str, Lanes]]

_C_OPERATORS: dict[tuple[str, int], Callable[..., int]] = {
    ("+", 2): operator.add,
    ("-", 2): operator.sub,
    ("*", 2): operator.mul,
    ("<<", 2): lambda value, count: value << (count & 127),
    ("-", 1): operator.neg,
}


@attrs.frozen
class Replay:
    """A step that touches no memory, as it was called."""

    name: str
    operation: Callable[..., object]
    operands: Sequence[object]
    result: object
    arch: Arch
    vendor: str
    choices: Choices
    control: int

    def events(self, *, as_unsigned: bool = False) -> Events:
        """`as_unsigned` reads so the lanes of registers whose type has no sign, such as `__m128i`."""
        values = [*self.operands, self.result]
        if not all(isinstance(it, Scalar | Register | RegisterTuple | int | float) for it in values):
            return {}
        if isinstance(self.operation, Intrinsic) or any(isinstance(it, Register | Floating) for it in values):
            found = self._watched(as_unsigned)
        else:
            found = self._of_scalar_integers()
        events: Events = {}
        for event, befell in found:
            if lanes := np.flatnonzero(befell.any() if isinstance(self.result, Scalar) else befell).tolist():
                events[event] = tuple(sorted({*events.get(event, ()), *lanes}))
        return events

    @property
    def _may_set_flags(self) -> bool:
        return isinstance(self.operation, Intrinsic) and self.operation.definition.uses_cpu

    def _of_scalar_integers(self) -> _Found:
        """These are Python's integers, not lanes. A change of sign alone is no loss."""
        result = self.result
        if not isinstance(result, Integer) or isinstance(result, Boolean):
            return
        if not all(isinstance(it, Integer | int) for it in self.operands):
            return
        numbers, bits = [int(it) for it in self.operands], 8 * result._size()  # type: ignore[call-overload]
        if self.name.startswith("(") and len(numbers) == 1:
            yield WRAPPED, np.array([not -(1 << (bits - 1)) <= numbers[0] < 1 << bits])
        elif self.name == "<<" and numbers[0] >= 0:  # IR does not say whether it was unsigned
            yield WRAPPED, np.array([numbers[0] << (numbers[1] & 127) >= 1 << bits])
        elif exactly := _C_OPERATORS.get((self.name, len(numbers))):
            yield WRAPPED, np.array([exactly(*numbers) != int(result)])

    def _watched(self, as_unsigned: bool) -> _Found:
        floats, taken = _FloatWatch(), list[Unwrapped]()
        operands = [_unwrapped(it, taken, as_unsigned) for it in self.operands]
        machine = target(self.arch, vendor=self.vendor).choosing(self.choices).tapped(floats)
        machine.cpu.write(self.control & ~machine.cpu.rules.all_flags)
        inner = context.enter()
        inner.recorder = inner.observer = None
        try:
            with running_on(machine):
                result = self.operation(*operands)
        except Fault:
            return
        finally:
            context.leave_if_open(inner)
        yield from floats.found
        is_intrinsic = isinstance(self.operation, Intrinsic)
        if not (floats.has_run or is_intrinsic):  # as with a function of <math.h>
            yield MADE_A_NAN, np.array([_is_nan(result) and not any(map(_is_nan, self.operands))])
        lanes = result._lanes if isinstance(result, Register) else taken[-1] if taken else None
        if machine.cpu.control.word & machine.cpu.rules.saturated:
            yield SATURATED, _saturated_lanes(lanes)
        elif isinstance(lanes, Unwrapped) and not (floats.has_run or self._may_set_flags):
            yield SATURATED if lanes.is_clamped else WRAPPED, lanes.parted()


def _is_nan(value: object) -> bool:
    return isinstance(value, Floating | float) and float(value) != float(value)


def _unwrapped(value: object, taken: list[Unwrapped], as_unsigned: bool) -> object:
    if not isinstance(value, Register) or not issubclass(value.element, Integer):
        return value
    return value._of(Unwrapped.of(value._lanes, taken, as_unsigned=as_unsigned and value.any_width))


def _saturated_lanes(lanes: Lanes | None) -> Lanes:
    """Arm's flag says that some lane did, if perhaps only on the way to its result."""
    if lanes is None:
        return np.ones(1, bool)
    if isinstance(lanes, Unwrapped) and lanes.is_clamped and lanes.parted().any():
        return lanes.parted()
    plain, limits = np.asarray(lanes), np.iinfo(lanes.dtype)
    at_limit = (plain == limits.max) | (plain == limits.min)
    if isinstance(lanes, Unwrapped) and (at_limit & (plain != 0)).any():
        at_limit &= plain != 0
    return at_limit if at_limit.any() else ~at_limit  # type: ignore[no-any-return]


@attrs.define(eq=False)
class _FloatWatch:
    """A tap that reads each lane's flags, where the CPU gives only those of all lanes together."""

    found: list[tuple[str, Lanes]] = attrs.Factory(list)
    has_run: bool = False

    def __call__(self, cpu: Cpu, operation: fp.Operation, args: tuple[object, ...]) -> Lanes:
        args = tuple(np.asarray(it) if isinstance(it, np.ndarray) else it for it in args)
        active, self.has_run = cpu.control.active, True
        for event, lanes in _float_events(cpu.control, operation, args):
            self.found.append((event, lanes if active is None else lanes & np.asarray(active)))
        return cpu.run_untapped(operation, args)


def _float_events(control: fp.Control, operation: fp.Operation, args: tuple[object, ...]) -> _Found:
    rules = control.rules
    result, flags = operation.exact(control, *args)
    flushing = rules.flush_inputs | rules.flush_results | rules.flush_halves
    if control.word & flushing:
        gradual = fp.Control(rules, control.word & ~flushing, control.rounding)
        yield FLUSHED, operation.exact(gradual, *args)[0] != result
    yield OVERFLOWED, (flags & rules.overflow) != 0
    made = (flags & rules.invalid) != 0
    if made.any():
        for lanes in args:
            if isinstance(lanes, np.ndarray):
                made = made & ~fp.format_of(lanes).is_nan(lanes)
        if operation is fp.to_int:
            yield SATURATED if rules.conversions_saturate else OVERFLOWED, made
        elif result.dtype.kind == "u":
            yield MADE_A_NAN, made & fp.format_of(result).is_nan(result)
