"""Checking an argument, and turning it into what a definition's function takes."""

import operator
from collections.abc import Callable, Collection
from functools import cache
from typing import TypeAlias

import numpy as np

from ...lanes import DType, Lanes
from ..cpu import Cpu
from ..types.pointers import Pointer, pointer_type
from ..types.registers import Register, RegisterTuple
from ..types.scalars import Integer, Scalar
from ..types.value import describe, narrowed
from .signature import Parameter

Unwrapped: TypeAlias = Lanes | tuple[Lanes, ...] | int | Pointer
Unwrap: TypeAlias = Callable[[object, Cpu], Unwrapped]


def unwrapper(intrinsic: str, parameter: Parameter, takes_variables: bool) -> Unwrap:
    """The commonest arguments cannot be wrong, and skip the checks that name the parameter."""
    kind, valid = parameter.type, parameter.immediates

    def checked(unwrap: Unwrap) -> Unwrap:
        def naming_errors(value: object, cpu: Cpu) -> Unwrapped:
            try:
                return unwrap(value, cpu)
            except (TypeError, ValueError, OverflowError) as error:
                raise type(error)(f"{intrinsic}, parameter {parameter.name}: {error}") from None

        return naming_errors

    if valid is not None:
        immediate = checked(_immediate(valid, _scalar(narrowed(kind, Scalar)) if takes_variables else None))
        return lambda value, cpu: value if type(value) is int and value in valid else immediate(value, cpu)
    if issubclass(kind, Pointer):
        return _pointer(kind, checked(lambda value, cpu: kind._convert(value, parameter.name)))
    if issubclass(kind, Integer):
        return _integer(kind, checked(_scalar(kind)))
    if issubclass(kind, Register | RegisterTuple):
        return checked(_register(kind))
    return checked(_scalar(narrowed(kind, Scalar)))


def _immediate(valid: Collection[int], variable: Unwrap | None) -> Unwrap:
    def immediate(value: object, cpu: Cpu) -> Unwrapped:
        if variable and isinstance(value, Integer):
            return variable(value, cpu)
        if not hasattr(value, "__index__"):
            raise TypeError(f"expected an integer constant, not {describe(value)}")
        if (number := operator.index(value)) not in valid:
            choices = f"{valid[0]} to {valid[-1]}" if isinstance(valid, range) else ", ".join(map(str, valid))
            raise ValueError(f"{number} is not valid; it takes {choices}")
        return number

    return immediate


def _register(kind: type[Register] | type[RegisterTuple]) -> Unwrap:
    def register(value: object, cpu: Cpu) -> Unwrapped:
        if type(value) is kind:
            if isinstance(value, Register):
                return value._lanes
            if isinstance(value, RegisterTuple):
                return tuple([part._elements() for part in value._val])
        raise TypeError(f"expected {kind.__name__}, not {describe(value)}")

    return register


def _scalar(kind: type[Scalar]) -> Unwrap:
    return lambda value, cpu: kind._convert(value, cpu)._lane()


def _integer(kind: type[Integer], otherwise: Unwrap) -> Unwrap:
    small = _small_lanes(kind.dtype)

    def integer(value: object, cpu: Cpu) -> Unwrapped:
        number = value._bits if type(value) is kind else value
        if type(number) is int:
            if 0 <= number < len(small):
                return small[number]
            if kind.min <= number <= kind.max:
                return np.array((number,), kind.dtype)
        return otherwise(value, cpu)

    return integer


@cache
def _small_lanes(dtype: DType) -> list[Lanes]:
    """The lane of each value that fits a byte, as most masks and counts do."""
    return list(np.arange(min(np.iinfo(dtype).max + 1, 256), dtype=dtype).reshape(-1, 1))


def _pointer(kind: type[Pointer], otherwise: Unwrap) -> Unwrap:
    writable: type[Pointer] = pointer_type(kind._element, False)
    return lambda value, cpu: (
        value if type(value) is kind or type(value) is writable else otherwise(value, cpu)
    )
