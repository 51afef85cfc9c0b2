"""Works out what integers and addresses are constant, and drops what is unused and cannot fault."""

import operator
from collections.abc import Callable

from ..ir import flow
from ..ir.builder import Builder, constant
from ..ir.types import AGGREGATES, VOID, Int, Type, Vector, is_scalable
from ..ir.values import Constant, Function, Instruction, Symbol, Undefined, Value, made_by, moved, root
from .rewriting import NOTHING, rewrite

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "xor")},
    **{"and": operator.and_, "or": operator.or_},
}
_ORDERS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
_REGISTER, _LARGEST_IN_REGISTERS = 16, 128  # bytes
PURE = {
    *_ARITHMETIC,
    *(
        "shl",
        "lshr",
        "ashr",
        "icmp",
        "trunc",
        "zext",
        "sext",
        "select",
        "index",
        "ptrtoint",
        "inttoptr",
        "fneg",
    ),
    *("piece", "compose", "insert", "bitcast", "shufflevector", "distance", "splat", "refit"),
}


def fold(build: Builder) -> None:
    rewrite(build, lambda instruction: _folded(build, instruction))
    flow.tidy(build.function)
    drop_unused(build.function)


def _folded(build: Builder, instruction: Instruction) -> Value | None:
    operation, kind, operands = instruction.operation, instruction.type, instruction.operands
    first = operands[0] if operands else NOTHING
    last = operands[-1] if operands and isinstance(operands[-1], Constant) else None
    match operation:
        case "load":
            return build.load(kind, first, instruction.align) if isinstance(kind, AGGREGATES) else None
        case "store" if isinstance(first.type, AGGREGATES):
            build.store(first, operands[1], instruction.align)
            return NOTHING
        case "piece" | "bitcast":
            return build.piece(first, instruction.offset, kind)
        case "compose":
            return build.compose(kind, list(zip(instruction.offsets, operands, strict=True)))
        case "insert":
            return build.insert(first, operands[1], instruction.offset)
        case "extractelement" | "insertelement" if (
            last and isinstance(first.type, Vector) and last.bits < first.type.count
        ):
            offset = last.bits * first.type.element.size
            return (
                build.piece(first, offset, kind)
                if len(operands) == 2
                else build.insert(first, operands[1], offset)
            )
        case "index" if last and abs(step := last.signed * instruction.subject.stride) < 1 << 31:
            return moved(first, step)
        case "trunc" if (inner := made_by(first, "zext", "sext")) and inner.operands[0].type == kind:
            return inner.operands[0]
        case "zext" if (
            (inner := made_by(first, "trunc")) and inner.detail == "bool" and inner.operands[0].type == kind
        ):
            return inner.operands[0]
        case "trunc" | "zext" | "sext" if last and isinstance(kind, Int):
            return build.resized(first, kind, signed=operation == "sext")
        case "shufflevector" if kind == first.type and instruction.offsets == tuple(
            range(len(instruction.offsets))
        ):
            return first
        case "select" if isinstance(first, Constant):
            return operands[2 - first.bits]
        case "sub" if instruction.name.startswith("sub.ptr.sub"):
            casts = [cast for each in operands if (cast := made_by(each, "ptrtoint"))]
            return (
                _distance(build, kind, [each.operands[0] for each in casts], 1) if len(casts) == 2 else None
            )
        case "sdiv" if (
            last
            and (inner := made_by(first, "distance"))
            and last.signed > 0
            and "exact" in instruction.detail
        ):
            return _distance(build, kind, inner.operands, inner.offset * last.signed)
        case "add" | "sub" | "mul" if last and last.bits == (operation == "mul") and _is_inlined(instruction):
            return first if isinstance(kind, Int) else None
        case "br" if len(instruction.targets) == 2 and instruction.targets[0] is instruction.targets[1]:
            build.add("br", VOID).targets = instruction.targets[:1]
            return NOTHING
        case "br" | "switch" if last:
            cases = instruction.offsets if operation == "switch" else (0,)
            chosen = cases.index(last.bits) + 1 if last.bits in cases else 0
            build.add("br", VOID).targets = [instruction.targets[chosen]]
            return NOTHING
    if last and len(operands) == 2 and isinstance(first, Constant) and isinstance(first.type, Int):
        number = _computed(instruction, first, last)
        return None if number is None else constant(kind, number)
    return None


def _distance(build: Builder, kind: Type, pointers: list[Value], size: int) -> Value:
    """C's difference of pointers, which unlike a cast does not let them escape."""
    (a, start), (b, end) = map(root, pointers)
    if a is b:
        return constant(kind, (start - end) // size)
    made = build.add("distance", kind, *pointers)
    made.offset = size
    return made


def _is_inlined(instruction: Instruction) -> bool:
    return instruction.place is not None and instruction.place.caller is not None


def _computed(instruction: Instruction, a: Constant, b: Constant) -> int | None:
    operation, detail = instruction.operation, instruction.detail
    if operation in _ARITHMETIC:
        return _ARITHMETIC[operation](a.bits, b.bits)
    if operation == "icmp":
        return int(_ORDERS[detail[-2:]](*((a.signed, b.signed) if detail[0] == "s" else (a.bits, b.bits))))
    if operation in ("shl", "lshr", "ashr") and isinstance(a.type, Int) and b.bits < a.type.bits:
        return (
            a.bits << b.bits
            if operation == "shl"
            else (a.signed if operation == "ashr" else a.bits) >> b.bits
        )
    if operation in ("udiv", "sdiv", "urem", "srem") and a.signed >= 0 and b.signed > 0:
        return divmod(a.bits, b.bits)[operation.endswith("rem")]
    return None


def lies_in_local(pointer: Value, size: int) -> Instruction | None:
    """The local of fixed size that certainly holds these bytes."""
    base, offset = root(pointer)
    local = made_by(base, "alloca")
    return local if local and not local.operands and 0 <= offset <= local.subject.stride - size else None


def check_alignment(build: Builder, access: Instruction) -> None:
    """Of a `copy` or a `fill`. On x86, compilers move a small object with MOVAPS if its type allows."""
    if "_mm_load_ps" not in build.table:
        return
    for pointer, align in zip(access.operands, access.offsets, strict=True):
        if min(align, access.offset) >= _REGISTER and access.offset <= _LARGEST_IN_REGISTERS:
            build.add("aligned", VOID, pointer).align = _REGISTER


def _is_aligned(pointer: Value, align: int) -> bool:
    """Whether it is a multiple of that past the start of a variable."""
    base, offset = root(pointer)
    if step := made_by(base, "index"):
        return not (offset | step.subject.stride) % align and _is_aligned(step.operands[0], align)
    return not offset % align and (isinstance(base, Symbol) or made_by(base, "alloca") is not None)


def _cannot_fault(instruction: Instruction) -> bool:
    kind, operands = instruction.type, instruction.operands
    if instruction.operation == "insertelement":  # the first step of repeating a scalar
        return is_scalable(kind) and isinstance(operands[0], Undefined)
    if instruction.operation == "aligned":
        return _is_aligned(operands[0], instruction.align)
    local = instruction.operation == "load" and lies_in_local(operands[0], kind.size)
    return bool(local and (not is_scalable(kind) or local.subject == kind))


def drop_unused(function: Function) -> None:
    used: set[Value] = set()
    for block in reversed(function.blocks):
        kept = []
        for each in reversed(block.instructions):
            is_harmless = each.operation in PURE or _cannot_fault(each)
            if each in used or not is_harmless:
                kept.append(each)
                used.update(root(operand)[0] for operand in each.operands)
        block.instructions = kept[::-1]
    function.locals = [each for each in function.locals if each in used]
