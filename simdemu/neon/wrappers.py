"""The wrappers that make `_high`, `_low`, `_lane` and `_n` forms of a plain instruction.

Each takes and returns a function whose arguments may start with the `Cpu`, so it counts them from the end.
"""

import numpy as np

from ..lanes import Lanes, splat
from ..model.cpu import Cpu
from .forms import Form
from .registry import Entry, Function


def derive(form: Form, entry: Entry) -> Function:
    """The function that takes the intrinsic's own parameters."""
    function, modifiers = entry.build(form), form.modifiers - entry.modifiers
    if "high" in modifiers and narrows_into_upper_half(form):
        function = _into_upper_half(function, form, entry.uses_cpu)
    elif modifiers & {"high", "low"}:
        function = _from_half(function, form, entry.uses_cpu, upper="high" in modifiers)
    if "lane" in modifiers:
        return _by_element(function, form, entry.group)
    return _by_scalar(function, form) if "n" in modifiers else function


def narrows_into_upper_half(form: Form) -> bool:
    """Whether a `_high` form fills the upper half of its result, rather than reading that of its operands."""
    return (
        len(form.signature.parameters) > 1
        and form.operand(0).bits < form.operand(1).bits
        and (form.signature.parameters[1].immediates is None)
    )


def _into_upper_half(function: Function, form: Form, uses_cpu: bool) -> Function:
    """The first operand is the lower half of the result."""
    at, half, dtype = int(uses_cpu), form.result.count // 2, form.result.dtype

    def narrow_high(*args: Lanes) -> Lanes:
        return np.concatenate((args[at][:half], function(*args[:at], *args[at + 1 :]).view(dtype)))

    return narrow_high


def _from_half(function: Function, form: Form, uses_cpu: bool, upper: bool) -> Function:
    """Only half of each narrow operand is read."""
    parameters = form.signature.parameters
    shapes = {at: form.operand(at) for at, parameter in enumerate(parameters) if parameter.immediates is None}
    narrowest = min(shapes.values(), key=lambda shape: shape.bits)
    half = slice(narrowest.count // 2, None) if upper else slice(narrowest.count // 2)
    places = [at + uses_cpu for at, shape in shapes.items() if shape.bits == narrowest.bits]

    def widen_half(*args: Lanes) -> object:
        operands = list(args)
        for at in places:
            operands[at] = operands[at][half]
        return function(*operands)

    return widen_half


def _by_element(function: Function, form: Form, group: int) -> Function:
    """The last operand is one lane of a register, or one group of lanes, repeated."""
    pattern = np.arange(form.operand(-3).count) % group
    picks = [pattern + first for first in range(0, form.operand(-2).count, group)]
    return lambda *args: function(*args[:-2], args[-2][picks[args[-1]]])


def _by_scalar(function: Function, form: Form) -> Function:
    count = form.operand(-2).count
    return lambda *args: function(*args[:-1], splat(args[-1], count))


def on_vector_unit(function: Function) -> Function:
    """32-bit Arm's vector arithmetic has a floating-point mode of its own."""

    def vector(cpu: Cpu, *args: object) -> object:
        return function(cpu.for_vectors(), *args)

    return vector
