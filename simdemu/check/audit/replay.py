"""Runs one recorded case, and compares every bit of its results."""

from importlib import import_module

import numpy as np

from ...engine.dispatch.apply import apply
from ...engine.dispatch.kernel import Callee
from ...engine.errors import CompileError
from ...lanes import Fault
from ...model.errors import Unsupported
from ...model.target import target
from .recordings import Array, BadRecording, Case, c_type
from .report import Mismatch
from .wording import with_bits


def replay(case: Case, engine: str = "auto", function: Callee | None = None) -> Mismatch | None:
    """How the bundled kernel, or `function` in its place, departs from the recording, if it does."""
    buffers = [None if argument.given is None else argument.given.copy() for argument in case.arguments]
    try:
        returned = _call(function or _bundled_function(case), case, buffers, engine)
    except Fault as fault:
        return _mismatch(case, f"fault: {fault}")
    except CompileError:
        raise
    except (AttributeError, TypeError, ValueError, Unsupported) as error:
        raise BadRecording(
            f"case {case.number} of {case.kernel} cannot call {case.callee}: {error}"
        ) from error
    outputs = [("the result", returned, case.returns)]
    for argument, buffer in zip(case.arguments, buffers, strict=True):
        outputs.append((argument.name, buffer, argument.given if argument.after is None else argument.after))
    for name, got, expected in outputs:
        if difference := _difference(name, got, expected):
            return _mismatch(case, difference)
    return None


def _bundled_function(case: Case) -> Callee:
    module = import_module(f"simdemu.kernels.{case.kernel}")
    function = module.select(case.op, 0) if case.op else getattr(module, case.function, None)
    if not isinstance(function, Callee):
        raise ValueError(f"{case.kernel} has no function {case.op or case.function!r}")
    return function


def _call(function: Callee, case: Case, buffers: list[Array | None], engine: str) -> Array | None:
    if case.template:
        function = function[tuple(map(c_type, case.template))]
    arguments = [buffer if buffer is None or buffer.ndim else buffer[()] for buffer in buffers]
    with target(case.build.arch, defines=case.build.defines, engine=engine) as entered:
        if case.control is not None:
            entered.cpu.write(case.control)
        if case.mapped:
            return apply(function, *arguments)
        result = function(*arguments)
    return None if result is None else np.asarray(result)


def _difference(name: str, got: Array | None, expected: Array | None) -> str | None:
    if got is None or expected is None or (got.dtype, got.shape) != (expected.dtype, expected.shape):
        return None if got is expected else f"{name} is {_form(got)}, recorded as {_form(expected)}"
    bits = f"u{got.itemsize}"
    wrong = np.flatnonzero(got.view(bits) != expected.view(bits))
    if not wrong.size:
        return None
    at = int(wrong[0])
    place = f"{name}[{at}]" if got.ndim else name
    others = f"; {wrong.size - 1} more elements differ" if wrong.size > 1 else ""
    return f"{place} is {with_bits(got.flat[at])}, recorded as {with_bits(expected.flat[at])}{others}"


def _form(array: Array | None) -> str:
    return "absent" if array is None else f"{array.size} of {array.dtype}"


def _mismatch(case: Case, detail: str) -> Mismatch:
    return Mismatch(case.kernel, str(case.build), case.number, case.callee, detail)
