"""Call one intrinsic from a kernel, so that the target's engine runs it."""

import numpy as np

from simdemu import kernel
from simdemu.model.types.aggregates import pointer_to_array
from simdemu.model.types.value import traceable


def call(intrinsic, *given):
    """Python's integers are constants of the compilation; registers and arrays are known at run time."""
    places = [at for at, value in enumerate(given) if not isinstance(value, int)]
    constants = tuple(given[at] if at not in places else None for at in range(len(given)))

    @kernel
    def run(operands):
        return intrinsic(*_filled(constants, operands))

    return run(tuple(_operand(given[at]) for at in places))


def _operand(value):
    return pointer_to_array(value, "p") if isinstance(value, np.ndarray) else value


@traceable
def _filled(constants, operands):
    rest = iter(operands)
    return [next(rest) if value is None else value for value in constants]


def of_bits(register, *lanes):
    """A register whose lanes have these bits, repeated to fill it."""
    return register.from_bytes(np.resize(np.array(lanes, _unsigned(register)), register.count).tobytes())


def bits(register):
    return np.frombuffer(register.tobytes(), _unsigned(register)).tolist()


def _unsigned(register):
    return f"u{register.element.dtype.itemsize}"
