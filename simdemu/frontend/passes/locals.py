"""Takes locals out of memory.

A local qualifies only if every access is at a constant place inside it, so no check of bounds is lost. It is
split into its scalars and vectors, and what is stored in those is passed straight to the loads.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator

import attrs

from ..ir import flow, types
from ..ir.builder import Builder, within
from ..ir.types import VOID, Array, Type, Vector, Whole
from ..ir.values import Block, Constant, Function, Instruction, Undefined, Value, made_by, moved, root
from .folding import check_alignment, fold, lies_in_local
from .rewriting import NOTHING, rewrite

_MAX_PARTS, _MAX_BYTES = 64, 2048
_MOST_ROUNDS = 12  # each frees the locals whose addresses the last one's held

Access = tuple[Instruction, int]  # with its offset in the local
Layout = list[tuple[int, Type]]


def simplify(build: Builder, may_split: Callable[[Instruction], bool]) -> None:
    fold(build)
    for _ in range(_MOST_ROUNDS):
        if not _split(build, may_split) | _forward(build):
            return
        fold(build)


def _extent(instruction: Instruction, position: int) -> int | None:
    """How many bytes it touches through that operand, if touching them is all that it does with it."""
    match instruction.operation, position:
        case "load", 0:
            return instruction.type.size
        case "store", 1:
            return instruction.operands[0].type.size
        case "copy" | "fill", _:
            return instruction.offset
        case "declare", _:
            return 0
    return None


def _moved_type(instruction: Instruction) -> Type | None:
    if instruction.operation == "load":
        return instruction.type
    return instruction.operands[0].type if instruction.operation == "store" else None


def _may_fault(access: Instruction, position: int, offset: int) -> bool:
    """Whether it is misaligned, or a `memcpy` between ranges that overlap."""
    if access.operation in ("copy", "fill") and access.offsets[position] >= 16 and offset % 16:
        return True
    if access.operation == "copy" and access.detail == "memcpy":
        (a, start), (b, other) = map(root, access.operands)
        return a is b and 0 < abs(start - other) < access.offset
    return bool(access.align and offset % access.align)


def _depends_on_length(access: Instruction, pointer: Value) -> bool:
    """Whether it takes a part of a scalable vector, or one from a local of another type."""
    (local, offset), moved_type = root(pointer), _moved_type(access)
    assert isinstance(local, Instruction)
    is_whole = access.operation == "declare" or (not offset and moved_type == local.subject)
    return not is_whole and (types.is_scalable(local.subject) or types.is_scalable(moved_type))


def _accesses(function: Function) -> dict[Instruction, list[Access]]:
    """Of each local that qualifies."""
    found: dict[Value, list[Access]] = {each: [] for each in function.locals}
    for instruction in function.instructions():
        for position, operand in enumerate(instruction.operands):
            base, offset = root(operand)
            if base in found:
                size = _extent(instruction, position)
                if (
                    size is None
                    or not lies_in_local(operand, size)
                    or _may_fault(instruction, position, offset)
                    or isinstance(_moved_type(instruction), Whole)
                    or _depends_on_length(instruction, operand)
                ):
                    del found[base]
                else:
                    found[base].append((instruction, offset))
    return found  # type: ignore[return-value]


def _is_plain(local: Instruction, accesses: list[Access]) -> bool:
    return not isinstance(local.subject, types.AGGREGATES) and all(
        each.operation == "declare" or (not offset and _moved_type(each) == local.subject)
        for each, offset in accesses
    )


def plain_locals(function: Function) -> dict[Instruction, list[Access]]:
    """Those that are only loaded and stored, and whole."""
    return {local: accesses for local, accesses in _accesses(function).items() if _is_plain(local, accesses)}


# Splitting


def _layout(local: Instruction, accesses: list[Access]) -> Layout | None:
    """Parts that cover it. Whole registers come first, since a union may be declared by another member."""
    kind = local.subject
    if kind.stride > _MAX_BYTES:
        return None
    moves = [(offset, part) for each, offset in accesses if (part := _moved_type(each))]
    registers = [
        move for move in moves if isinstance(move[1], Vector | types.Registers) and move[1].size >= 16
    ]
    registers.sort(key=lambda move: -move[1].size)
    declared = list(types.leaves(kind))
    is_free, parts = [True] * kind.stride, []
    large = [leaf for leaf in declared if isinstance(leaf[1], Vector | types.Registers)]
    for offset, part in (*large, *registers, *declared):
        if all(is_free[offset : offset + part.size]) and getattr(part, "name", "") != "long double":
            is_free[offset : offset + part.size] = [False] * part.size
            parts.append((offset, part))
    start = 0
    for offset, part in [*sorted(parts, key=lambda part: part[0]), (kind.stride, VOID)]:
        parts += types.chunks(start, offset)  # padding, where a union's other members may lie
        start = offset + part.size
    return sorted(parts, key=lambda part: part[0]) if len(parts) <= _MAX_PARTS else None


def _overlaps(layout: Layout, start: int, size: int) -> Iterator[tuple[int, int, Type]]:
    """What a range has of each part: the part's offset, and the offset and the type of the overlap."""
    for at, kind in layout:
        low, high = max(at, start), min(at + kind.size, start + size)
        if high - low == kind.size:
            yield at, at, kind
        elif (
            isinstance(kind, Vector)
            and high > low
            and not (low - at) % kind.element.size | (high - at) % kind.element.size
        ):
            yield from ((at, lane, kind.element) for lane in range(low, high, kind.element.size))
        elif isinstance(kind, types.Registers):
            registers = types.members(Array(kind.element, kind.count))
            yield from (
                (at, *rest) for _, *rest in _overlaps([(at + o, k) for o, k in registers], start, size)
            )  # type: ignore[misc]
        else:
            yield from ((at, offset, chunk) for offset, chunk in types.chunks(low, high))


def _split(build: Builder, may_split: Callable[[Instruction], bool]) -> bool:
    layouts: dict[Value, Layout] = {}
    parts: dict[tuple[Value, int], Instruction] = {}
    for local, accesses in _accesses(build.function).items():
        layout = None if _is_plain(local, accesses) else _layout(local, accesses)
        if layout and ((len(layout) == 1 and not isinstance(local.subject, Array)) or may_split(local)):
            layouts[local] = layout
            detail = "part" if len(layout) > 1 else local.detail or "whole"
            for offset, kind in layout:
                parts[local, offset] = attrs.evolve(
                    local, subject=kind, offset=local.offset + offset, detail=detail
                )
    build.function.locals += parts.values()
    if layouts:
        rewrite(build, _Splitting(build, layouts, parts).replace)
    return bool(layouts)


class _Splitting:
    def __init__(
        self, build: Builder, layouts: dict[Value, Layout], parts: dict[tuple[Value, int], Instruction]
    ) -> None:
        self.build, self.layouts, self.parts = build, layouts, parts

    def replace(self, instruction: Instruction) -> Value | None:
        operands = instruction.operands
        local = next((each for each in operands if root(each)[0] in self.layouts), None)
        if local is None:
            return None
        base, start = root(local)
        match instruction.operation:
            case "load":
                return self.load(instruction.type, local, 0)
            case "store":
                self.store(operands[0], local, 0)
            case "declare":
                for offset, _ in self.layouts[base]:
                    self.build.add("declare", VOID, self.parts[base, offset])
            case _:
                pieces = [
                    (at - start, kind)
                    for _, at, kind in _overlaps(self.layouts[base], start, instruction.offset)
                ]
                if not any(isinstance(kind, Vector) and kind.size >= 16 for _, kind in pieces):
                    check_alignment(self.build, instruction)  # a register's access has its own check
                values = [self.source(instruction, *piece) for piece in pieces]
                for (offset, _), value in zip(pieces, values, strict=True):
                    self.store(value, moved(operands[0], offset), within(instruction.offsets[0], offset))
        return NOTHING

    def source(self, instruction: Instruction, offset: int, kind: Type) -> Value:
        source = instruction.operands[1]
        if instruction.operation == "copy":
            return self.load(kind, moved(source, offset), within(instruction.offsets[1], offset))
        assert isinstance(source, Constant)
        return Constant(kind, int.from_bytes(bytes([source.bits]) * kind.size, "little"))

    def load(self, kind: Type, pointer: Value, align: int) -> Value:
        build, (base, start) = self.build, root(pointer)
        if base not in self.layouts:
            return build.load(kind, pointer, align)
        found = []
        for at, whole in self.layouts[base]:
            if at <= start and start + kind.size <= at + whole.size:
                return build.piece(build.load(whole, self.parts[base, at], 0), start - at, kind)
        for at, offset, overlap in _overlaps(self.layouts[base], start, kind.size):
            part = self.parts[base, at]
            found.append(
                (offset - start, build.piece(build.load(part.subject, part, 0), offset - at, overlap))
            )
        return build.compose(kind, found)

    def store(self, value: Value, pointer: Value, align: int) -> None:
        build, (base, start) = self.build, root(pointer)
        if base not in self.layouts:
            build.store(value, pointer, align)
            return
        size, layout = value.type.size, self.layouts[base]
        around = [
            (at, start, value.type) for at, part in layout if at <= start and start + size <= at + part.size
        ]
        for at, offset, overlap in around or _overlaps(layout, start, size):
            part, piece = self.parts[base, at], build.piece(value, offset - start, overlap)
            old = (
                Undefined(part.subject)
                if overlap.size == part.subject.size
                else build.load(part.subject, part, 0)
            )
            build.store(build.insert(old, piece, offset - at), part, 0)


# Forwarding


def _is_idle(local: Instruction, accesses: list[Access]) -> bool:
    """Whether it is a part that is never read, as padding is."""
    return bool(local.detail) and all(each.operation != "load" for each, _ in accesses)


def _forward(build: Builder) -> bool:
    """Replace each load of a hidden local whose value is known: in its block, or from its only store."""
    function = build.function
    hidden = {
        local: accesses
        for local, accesses in plain_locals(function).items()
        if not (local.is_shown or local.is_volatile) or _is_idle(local, accesses)
    }
    stores: dict[Value, list[Instruction]] = {
        local: [each for each, _ in accesses if each.operation == "store"]
        for local, accesses in hidden.items()
    }
    dominators = flow.Dominators(function.blocks, flow.targets) if len(function.blocks) > 1 else None
    homes: dict[Instruction, Block] = {}
    still_read: dict[Value, bool] = defaultdict(bool)
    has_changed = False
    for block in function.blocks:
        known: dict[Value, Value] = {}
        for each in block.instructions:
            if not each.operands or (local := each.operands[-1]) not in stores:
                continue
            assert isinstance(local, Instruction)
            if each.operation != "load":
                known[local] = each.operands[0] if each.operation == "store" else Undefined(local.subject)
                homes[each] = block
                continue
            if local not in known:
                only = stores[local][0] if len(stores[local]) == 1 else None
                if not stores[local] or block is function.blocks[0]:
                    known[local] = Undefined(local.subject)
                elif only in homes and dominators and dominators.dominates(homes[only], block):
                    known[local] = only.operands[0]
            each.replacement = known.get(local)
            has_changed |= local in known
            still_read[local] |= local not in known

    def replace(each: Instruction) -> Value | None:
        is_dead = (
            each.operation in ("store", "declare")
            and each.operands[-1] in stores
            and not still_read[each.operands[-1]]
        )
        return NOTHING if is_dead else each.replacement

    return rewrite(build, replace) or has_changed


def reload_stored(build: Builder) -> None:
    """Once a value is in a variable, use the variable. So `++p != end` needs no temporary."""
    plain = plain_locals(build.function)
    holders: dict[tuple[Value, int], Value] = {}
    held: dict[Value, tuple[Value, int]] = {}

    def replace(each: Instruction) -> None:
        for at, operand in enumerate(each.operands):
            if (holder := holders.get(key := root(operand))) and held[holder] == key:
                each.operands[at] = build.load(operand.type, holder, 0)
        if each.targets or each.operation in ("ret", "fault"):
            holders.clear()
        elif each.operation in ("store", "declare") and (local := each.operands[-1]) in plain:
            if each.operation == "declare" and isinstance(local, Instruction) and local.is_shown:
                holders.clear()  # it may take the name of a variable whose scope has ended
            stored = each.operands[0]
            base = held[local] = root(stored)
            is_computed = isinstance(base[0], Instruction) and base[0].operation != "alloca"
            if is_computed and (base[1] or not made_by(stored, "load")):
                holders[base] = local

    rewrite(build, replace)
