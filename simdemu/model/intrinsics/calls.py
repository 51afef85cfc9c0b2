"""What a call of an intrinsic runs: it checks the target and the arguments, and wraps the result."""

from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any

from ...lanes import Fault, fault_if, now
from ..arch import Arch
from ..errors import Unsupported
from ..target import Chip, cpu_for, current_target
from ..types.registers import Register, RegisterTuple
from ..types.scalars import Scalar
from ..types.value import Value, is_a
from .arguments import unwrapper
from .definition import Definition
from .signature import Signature


def caller(intrinsic: object, signature: Signature, definition: Definition) -> FunctionType:
    cells: list[object] = []
    for parameter, operand in zip(signature.parameters, definition.operands, strict=True):
        dtype = (
            (operand.view or parameter.type.element.dtype) if issubclass(parameter.type, Register) else None
        )
        cells += [parameter.type, dtype, unwrapper(signature.name, parameter, definition.takes_variables)]

    def refuse() -> None:
        arch = cpu_for(signature.family, signature.name).arch
        raise Unsupported(f"{signature.name} is not available on {arch.title}")

    def ask(chip: Chip, *arguments: object) -> None:
        last = arguments[-1] if arguments and isinstance(arguments[-1], int) else 0
        if (reason := chip.objection(signature.name, signature.extension, last)) is not None:
            fault_if(True, lambda: Fault(reason))

    result = signature.result
    factory = _caller_factory(
        signature.family,
        tuple(issubclass(parameter.type, Register) for parameter in signature.parameters),
        is_a(result, Register),
        definition.uses_cpu,
        definition.absent_from,
    )
    call = factory(
        now, object.__new__, intrinsic, refuse, ask, definition.function, result, _wrapper(result), *cells
    )
    # So that Python's own complaint about a missing argument names the intrinsic and the parameter.
    names = [parameter.name for parameter in signature.parameters]
    call.__code__ = call.__code__.replace(co_varnames=(*names, *call.__code__.co_varnames[len(names) :]))
    call.__name__ = call.__qualname__ = signature.name
    return call


@cache
def _caller_factory(
    family: str,
    are_registers: tuple[bool, ...],
    gives_register: bool,
    uses_cpu: bool,
    absent_from: tuple[Arch, ...],
) -> Callable[..., FunctionType]:
    """Spell out the call for one shape of signature, as attrs does `__init__`: a loop is twice as slow."""
    indices = range(len(are_registers))
    arguments = "".join(f"arg{k}, " for k in indices)
    lines = [
        "here = now()",
        f"if here.recorder is not None: return here.recorder.record(this.__name__, this, {arguments})",
        "target = here.target or current_target()",
        f"cpu = target.cpus.get({family!r})",
        f"if cpu is None{' or cpu.arch in absent_from' if absent_from else ''}: refuse()",
        f"if target.chip is not None: ask(target.chip, {arguments})",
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
        f"def factory(now, new, this, refuse, ask, function, result, wrap{cells}):\n"
        f"    def call({arguments}{'/' if arguments else ''}):\n"
        + "".join(f"        {line}\n" for line in lines)
        + "    return call"
    )
    namespace: dict[str, Any] = {"absent_from": absent_from, "current_target": current_target}
    exec(compile(source, "<intrinsic call>", "exec"), namespace)
    factory: Callable[..., FunctionType] = namespace["factory"]
    return factory


def _wrapper(result: type[Value] | None) -> Callable[..., object]:
    """For a result that is not one register."""
    if is_a(result, RegisterTuple):
        return lambda parts: result._of(tuple(map(result.register._of, parts)))
    return result._of_lane if is_a(result, Scalar) else lambda outcome: outcome
