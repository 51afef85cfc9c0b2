"""Plain C for which AVX-512 has an instruction of its own, with another result out of range."""

from ..ir import types
from ..ir.builder import Builder
from ..ir.values import Instruction, Value


def to_unsigned(build: Builder, instruction: Instruction) -> Value | None:
    if instruction.operation != "fptoui" or instruction.type not in (types.I32, types.I64):
        return None
    (value,) = instruction.operands
    if value.type.size < types.FLOAT.size:
        value = build.add("fpext", types.FLOAT, value)
    form = "ss" if value.type == types.FLOAT else "sd"
    register = build.intrinsic(f"_mm_set_{form}", value)
    return build.intrinsic(f"_mm_cvtt{form}_u{8 * instruction.type.size}", register)
