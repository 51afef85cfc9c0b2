"""Operations on vectors that kernels have no operator for, in terms of those that they have.

A comparison becomes `mask`, which gives lanes of all ones or zeros, as wide as its operands'.
"""

from collections.abc import Callable
from functools import partial, reduce

from ..ir import types
from ..ir.builder import Builder, constant
from ..ir.types import I1, Int, Type, Vector
from ..ir.values import Constant, Instruction, Undefined, Value, made_by

_CONVERSIONS = {"trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp"}
# The predicates of `fcmp` that C has an operator for, and those that are the opposite of one.
_OPERATORS = ("oeq", "une", "olt", "ole", "ogt", "oge")
_OPPOSITES = {"ult": "oge", "ule": "ogt", "ugt": "ole", "uge": "olt"}


def is_truths(kind: Type) -> bool:
    return isinstance(kind, Vector) and kind.element == I1


def _mask_behind(value: Value) -> Value | None:
    narrowed = made_by(value, "trunc")
    return narrowed.operands[0] if narrowed is not None and narrowed.detail == "mask" else None


def lane(build: Builder, value: Value, at: int) -> Value:
    """A scalar stands for a vector of itself."""
    if mask := _mask_behind(value):
        return build.compare("ne", build.lane(mask, at), 0)
    return build.lane(value, at) if isinstance(value.type, Vector) else value


def lanewise(build: Builder, kind: Vector, rule: Callable[..., Value], operands: list[Value]) -> Value:
    """`rule` takes the type of a lane, and each operand's."""
    lanes = [rule(kind.element, *(lane(build, each, at) for each in operands)) for at in range(kind.count)]
    return build.vector(kind, lanes)


def simplified(build: Builder, instruction: Instruction) -> Value | None:
    """None if it needs nothing."""
    operation, kind, operands = instruction.operation, instruction.type, instruction.operands
    if operation == "bitcast":
        return _bits_of_truths(build, operands[0], kind)
    if operation == "extractelement" and is_truths(operands[0].type) and isinstance(operands[1], Constant):
        return lane(build, operands[0], operands[1].bits)
    if not isinstance(kind, Vector):
        return None
    if operation in ("icmp", "fcmp") and (mask := _compared(build, instruction)):
        return build.add("trunc", kind, mask, detail="mask")
    if (
        operation in ("sext", "select")
        and (mask := _mask_behind(operands[0]))
        and mask.type.size == kind.size
    ):
        if operation == "sext":
            return mask
        yes, no = (build.bitcast(each, mask.type) for each in operands[1:])
        chosen = build.binary("and", mask, yes), build.binary("and", build.binary("xor", mask, -1), no)
        return build.bitcast(build.binary("or", *chosen), kind)
    if operation == "shufflevector":
        return _shuffled(build, instruction)
    is_by_lane = (
        operation in (*_CONVERSIONS, "icmp", "fcmp")
        or (operation == "select" and is_truths(operands[0].type))
        or (operation in ("and", "or", "xor") and is_truths(kind))
    )
    return by_lane(build, instruction) if is_by_lane else None


def by_lane(build: Builder, instruction: Instruction) -> Value:
    operation, kind = instruction.operation, instruction.type
    assert isinstance(kind, Vector)

    def one(element: Type, *lanes: Value) -> Value:
        made = Instruction(element, operation, list(lanes), build.place, detail=instruction.detail)
        if operation == "fcmp" and (replaced := scalar_comparison(build, made)):
            return replaced
        build.written.append(made)
        return made

    return lanewise(build, kind, one, instruction.operands)


def _compared(build: Builder, comparison: Instruction) -> Value | None:
    a, b = comparison.operands
    assert isinstance(a.type, Vector)
    kind = Vector(Int(8 * a.type.element.size), a.type.count)
    if comparison.operation == "icmp":
        return None if is_truths(a.type) else build.add("mask", kind, a, b, detail=comparison.detail)
    if comparison.detail in _OPPOSITES:
        return build.binary("xor", build.add("mask", kind, a, b, detail=_OPPOSITES[comparison.detail]), -1)
    return (
        build.add("mask", kind, a, b, detail=comparison.detail) if comparison.detail in _OPERATORS else None
    )


def _bits_of_truths(build: Builder, value: Value, kind: Type) -> Value | None:
    """A cast to or from a vector of single bits."""
    if isinstance(value.type, Vector) and is_truths(value.type):
        word = Int(value.type.count)
        bits = (build.resized(lane(build, value, at), word) for at in range(word.bits))
        placed = (build.binary("shl", bit, at) for at, bit in enumerate(bits))
        return build.bitcast(reduce(partial(build.binary, "or"), placed), kind)
    if isinstance(kind, Vector) and is_truths(kind):
        number = build.bitcast(value, Int(kind.count))
        return build.vector(
            kind, [build.resized(build.binary("lshr", number, at), I1) for at in range(kind.count)]
        )
    return None


def _shuffled(build: Builder, shuffle: Instruction) -> Value | None:
    source, kind = shuffle.operands[0].type, shuffle.type
    assert isinstance(source, Vector)
    is_computed = made_by(shuffle.operands[0], "insertelement", "compose") or isinstance(
        shuffle.operands[0], Constant
    )
    if not is_truths(kind) and not (is_computed and not any(shuffle.offsets)) and -1 not in shuffle.offsets:
        return None
    lanes = {
        at: lane(build, shuffle.operands[at // source.count], at % source.count)
        for at in shuffle.offsets
        if at >= 0
    }
    return build.vector(kind, [lanes.get(at) or Undefined(source.element) for at in shuffle.offsets])


def scalar_comparison(build: Builder, comparison: Instruction) -> Value | None:
    """Those of floats that C has no operator for. The predicate may be a name such as `isless`."""
    predicate, (a, b) = comparison.detail, comparison.operands
    if predicate in ("true", "false"):
        return constant(I1, predicate == "true")
    if predicate in _OPERATORS:
        return None
    if predicate in _OPPOSITES:
        return build.binary("xor", build.compare(_OPPOSITES[predicate], a, b), 1)
    if a.type.size == 2:
        a, b = (build.add("fpext", types.FLOAT, each) for each in (a, b))
    name = {"uno": "isunordered", "ord": "isunordered", "one": "islessgreater", "ueq": "islessgreater"}
    holds = build.call(f"__builtin_{name.get(predicate, predicate)}", types.I32, a, b)
    return build.compare("eq" if predicate in ("ord", "ueq") else "ne", holds, 0)
