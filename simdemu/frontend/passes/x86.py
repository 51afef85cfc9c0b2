"""Where x86's instructions ask for more than the IR says."""

import re
from collections.abc import Callable

from ..ir import types
from ..ir.builder import Builder
from ..ir.values import Instruction, Symbol, Undefined, Value, made_by, root
from .lifetimes import origin
from .rewriting import end_at_faults, rewrite

_ALIGNED = re.compile(r"_mm(256|512)?_(loadr?|storer?|stream|stream_load)_(p[sdh]|epi\d+|si128|si256|si512)")


def to_unsigned(build: Builder, instruction: Instruction) -> Value | None:
    """AVX-512's own conversion gives another result out of range."""
    if instruction.operation != "fptoui" or instruction.type not in (types.I32, types.I64):
        return None
    (value,) = instruction.operands
    if value.type.size < types.FLOAT.size:
        value = build.add("fpext", types.FLOAT, value)
    form = "ss" if value.type == types.FLOAT else "sd"
    register = build.intrinsic(f"_mm_set_{form}", value)
    return build.intrinsic(f"_mm_cvtt{form}_u{8 * instruction.type.size}", register)


def check_aligned_locals(build: Builder, is_built_in: Callable[[Instruction], bool]) -> None:
    """The engines align every local well, but a real stack gives only what the declaration asks for."""
    examined = {
        origin(operand)
        for each in build.function.instructions()
        for operand in _addresses_examined(each, is_built_in)
    }

    def fault(access: Instruction) -> Value | None:
        if access.operation == "call" and not is_built_in(access):
            return None
        pointer, needed = _aligned_access(access) or (None, 0)
        local = made_by(origin(pointer), "alloca") if pointer else None
        if not pointer or not local or not local.variable or local in examined:
            return None
        if not 0 < local.align < needed or root(pointer)[1] % needed:  # the engines see a wrong offset
            return None
        reason = f"misaligned access: it needs a multiple of {needed}, and '{local.variable.name}'"
        build.add("fault", types.VOID, detail=f"{reason} is declared with an alignment of {local.align}")
        return Undefined(access.type)

    if rewrite(build, fault):
        end_at_faults(build.function)


def _addresses_examined(each: Instruction, is_built_in: Callable[[Instruction], bool]) -> list[Value]:
    """Code that may read an address as a number may choose an aligned place, or another path."""
    each.refresh()
    if each.operation == "call":
        return [] if is_built_in(each) or each.type == types.VOID else each.operands
    is_harmless = each.operation in ("load", "index", "copy", "fill", "aligned", "icmp", "declare")
    return [] if is_harmless else each.operands[:1] if each.operation == "store" else each.operands


def _aligned_access(each: Instruction) -> tuple[Value, int] | None:
    if each.operation in ("load", "store"):
        kind = each.type if each.operation == "load" else each.operands[0].type
        is_register = isinstance(kind, types.Vector) and 16 <= kind.size <= each.align
        return (each.operands[-1], kind.size) if is_register else None
    found = _ALIGNED.fullmatch(each.callee.name) if isinstance(each.callee, Symbol) else None
    return found and (each.operands[0], int(found[1] or 128) // 8)
