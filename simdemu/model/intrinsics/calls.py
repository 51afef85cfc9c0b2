"""The checks and conversions between a call and its definition."""

import operator
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ...lanes import DType, Lanes, now
from ..arch import Arch
from ..cpu import Cpu
from ..errors import Unsupported
from ..target import cpu_for, current_target
from ..types import scalars
from ..types.pointers import Pointer, pointer_type
from ..types.registers import Register, RegisterTuple
from ..types.scalars import Scalar
from ..types.value import CType, describe
from .definition import Definition
from .signature import Parameter, Signature


def caller(intrinsic: object, signature: Signature, definition: Definition) -> Callable[..., Any]:
    """The function that checks a call's arguments, unwraps them, and wraps the result."""
    cells: list[Any] = []
    for parameter, operand in zip(signature.parameters, definition.operands, strict=True):
        dtype = (operand.view or parameter.type.element.dtype) if _is(parameter.type, Register) else None
        cells += [parameter.type, dtype, _unwrapper(signature, parameter, dtype, definition.takes_variables)]

    def refuse() -> None:
        arch = cpu_for(signature.family, signature.name).arch
        raise Unsupported(f"{signature.name} is not available on {arch.title}")

    result = signature.result
    factory = _caller_factory(
        signature.family,
        tuple(_is(parameter.type, Register) for parameter in signature.parameters),
        _is(result, Register),
        definition.uses_cpu,
        definition.absent_from,
    )
    call = factory(
        now, object.__new__, intrinsic, refuse, definition.function, result, _wrapper(result), *cells
    )
    # So that Python's own complaint about a missing argument names the intrinsic and the parameter.
    names = [parameter.name for parameter in signature.parameters]
    call.__code__ = call.__code__.replace(co_varnames=(*names, *call.__code__.co_varnames[len(names) :]))
    call.__name__ = call.__qualname__ = signature.name
    return call  # type: ignore[no-any-return]


@cache
def _caller_factory(
    family: str,
    are_registers: tuple[bool, ...],
    gives_register: bool,
    uses_cpu: bool,
    absent_from: tuple[Arch, ...],
) -> Any:
    """Spell out the call for one shape of signature, as attrs does `__init__`: a loop is twice as slow."""
    indices = range(len(are_registers))
    arguments = "".join(f"arg{k}, " for k in indices)
    lines = [
        "here = now()",
        f"if here.recorder is not None: return here.recorder.record(this.__name__, this, {arguments})",
        f"cpu = (here.target or current_target()).cpus.get({family!r})",
        f"if cpu is None{' or cpu.arch in absent_from' if absent_from else ''}: refuse()",
    ]
    for k, is_register in enumerate(are_registers):
        if is_register:
            lines.append(f"arg{k} = arg{k}._lanes if type(arg{k}) is type{k} else unwrap{k}(arg{k}, cpu)")
            lines.append(f"if arg{k}.dtype is not view{k}: arg{k} = arg{k}.view(view{k})")
        else:
            lines.append(f"arg{k} = unwrap{k}(arg{k}, cpu)")
    outcome = f"function({'cpu, ' * uses_cpu}{arguments})"
    if gives_register:
        lines += ["made = new(result)", f"made._lanes = {outcome}", "return made"]
    else:
        lines.append(f"return wrap({outcome})")
    cells = "".join(f", type{k}, view{k}, unwrap{k}" for k in indices)
    source = (
        f"def factory(now, new, this, refuse, function, result, wrap{cells}):\n"
        f"    def call({arguments}{'/' if arguments else ''}):\n"
        + "".join(f"        {line}\n" for line in lines)
        + "    return call"
    )
    namespace: dict[str, Any] = {"absent_from": absent_from, "current_target": current_target}
    exec(compile(source, "<intrinsic call>", "exec"), namespace)
    return namespace["factory"]


def _is(ctype: CType, base: type) -> bool:
    return isinstance(ctype, type) and issubclass(ctype, base)


def _unwrapper(
    signature: Signature, parameter: Parameter, dtype: DType | None, takes_variables: bool
) -> Callable[[Any, Cpu], Any]:
    kind, allowed, name = parameter.type, parameter.immediates, parameter.name

    def immediate(value: Any, cpu: Cpu) -> Any:
        if takes_variables and isinstance(value, scalars.Integer):
            return scalar(value, cpu)
        if not hasattr(value, "__index__"):
            raise TypeError(f"expected an integer constant, not {describe(value)}")
        number = operator.index(value)
        assert allowed is not None
        if number not in allowed:
            choices = (
                f"{allowed[0]} to {allowed[-1]}"
                if isinstance(allowed, range)
                else ", ".join(map(str, allowed))
            )
            raise ValueError(f"{number} is not valid; it takes {choices}")
        return number

    def register(value: Any, cpu: Cpu) -> Any:
        if type(value) is not kind:
            raise TypeError(f"expected {kind.__name__}, not {describe(value)}")
        return value._lanes if dtype else tuple([part._elements() for part in value._val])

    def scalar(value: Any, cpu: Cpu) -> Any:
        return kind._convert(value, cpu)._lane()

    def pointer(value: Any, cpu: Cpu) -> Any:
        return kind._convert(value, name)

    plain = scalar if _is(kind, Scalar) else pointer if _is(kind, Pointer) else register
    unwrap = plain if allowed is None else immediate

    def naming_errors(value: Any, cpu: Cpu) -> Any:
        try:
            return unwrap(value, cpu)
        except (TypeError, ValueError, OverflowError) as error:
            raise type(error)(f"{signature.name}, parameter {name}: {error}") from None

    # The commonest arguments cannot be wrong, and skip the layers above.
    def plain_immediate(value: Any, cpu: Cpu) -> Any:
        return value if type(value) is int and value in valid else naming_errors(value, cpu)

    def plain_integer(value: Any, cpu: Cpu) -> Any:
        number = value._bits if type(value) is kind else value
        if type(number) is int:
            if 0 <= number < len(small):
                return small[number]
            if kind.min <= number <= kind.max:
                return np.array((number,), kind.dtype)
        return naming_errors(value, cpu)

    def plain_pointer(value: Any, cpu: Cpu) -> Any:
        return value if type(value) is kind or type(value) is writable else naming_errors(value, cpu)

    if allowed is not None:
        valid = allowed
        return plain_immediate
    if plain is pointer:
        writable = pointer_type(kind._element, False)
        return plain_pointer
    if _is(kind, scalars.Integer):
        small = _small_lanes(kind)
        return plain_integer
    return naming_errors


@cache
def _small_lanes(kind: type[scalars.Integer]) -> list[Lanes]:
    """The lane of each value that fits a byte, as most masks and counts do."""
    return list(np.arange(min(kind.max + 1, 256), dtype=kind.dtype).reshape(-1, 1))


def _wrapper(result: CType) -> Callable[[Any], Any]:
    if _is(result, RegisterTuple):
        return lambda parts: result._of(tuple(map(result.register._of, parts)))
    return result._of_lane if _is(result, Scalar) else lambda outcome: outcome
