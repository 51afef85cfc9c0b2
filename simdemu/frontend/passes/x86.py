"""Where x86's instructions ask for more than the IR says."""

import re
from collections.abc import Callable

from ..ir import types
from ..ir.builder import Builder
from ..ir.values import Function, Instruction, Symbol, Value, made_by
from .lifetimes import origin

_ALIGNED = re.compile(
    r"_mm(256|512)?_(maskz?_)?(loadr?|storer?|store1|stream|stream_load)_(p[sdh]1?|epi\d+|si\d{3})"
)
_LEAST_ALIGNMENT, _WIDEST = 8, 64  # with less, scalars that a stack would align would earn notes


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


def loose_alignment(kind: types.Type, declared: int) -> int:
    """That of a variable, if a vector's aligned access could need more; else 0."""
    align = max(declared, _LEAST_ALIGNMENT)
    return align if declared and align < _WIDEST and _longest_array(kind) >= 2 * align else 0


def loosely_aligned(function: Function, is_built_in: Callable[[Instruction], bool]) -> dict[Value, int]:
    """The locals that such an access may reach. The engines would align them better than a stack does."""
    reached = (origin(it) for each in function.instructions() for it in _passed_on(each, is_built_in))
    locals_ = filter(None, (made_by(it, "alloca") for it in reached))
    return {it: loose_alignment(it.subject, it.align) for it in locals_ if it.variable and not it.operands}


def _longest_array(kind: types.Type) -> int:
    """In bytes. A struct of numbers alone may serve as one."""
    if isinstance(kind, types.Struct) and not all(
        isinstance(it, types.Int | types.Float) for it in kind.fields
    ):
        return max(map(_longest_array, kind.fields))
    return kind.size if isinstance(kind, types.Array | types.Struct) else 0


def _passed_on(each: Instruction, is_built_in: Callable[[Instruction], bool]) -> list[Value]:
    """The operands that it may access as aligned vectors, or hand to code that may."""
    each.refresh()
    if each.operation == "call":
        is_aligned = isinstance(each.callee, Symbol) and _ALIGNED.fullmatch(each.callee.name)
        return each.operands if is_aligned or not is_built_in(each) else []
    if each.operation in ("load", "store"):
        return each.operands if each.align >= 16 else each.operands[:-1]
    return [] if each.operation in ("index", "copy", "fill", "aligned", "icmp", "declare") else each.operands
