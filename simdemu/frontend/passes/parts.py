"""Turns `piece`, `compose` and `insert` into what kernels can say: casts, shifts, lanes and registers.

What is left is `bitcast`, `extractelement`, `insertelement`, and `vector`, which lists lanes. The last three
also serve for the registers of a NEON tuple. Anything else goes through memory.
"""

from functools import partial, reduce

from ..errors import unsupported
from ..ir import types
from ..ir.builder import Builder, Parts, within
from ..ir.types import Array, Int, Registers, Scalable, Type, Vector
from ..ir.values import Constant, Instruction, Undefined, Value, moved
from .folding import check_alignment, drop_unused
from .rewriting import NOTHING, rewrite

_ORDINARY = (1, 8, 16, 32, 64, 128)


def spell_out(build: Builder) -> None:
    rewrite(build, _Parts(build).replace)
    drop_unused(build.function)


def _is_odd(kind: Type) -> bool:
    return isinstance(kind, Int) and kind.bits not in _ORDINARY


def _is_word(kind: Type) -> bool:
    """Whether an integer can hold its bits."""
    return isinstance(kind, Int) or (kind.size in (1, 2, 4, 8) and not isinstance(kind, Registers | Scalable))


class _Parts:
    def __init__(self, build: Builder) -> None:
        self.build = build

    def replace(self, instruction: Instruction) -> Value | None:
        kind, operands = instruction.type, instruction.operands
        match instruction.operation:
            case "piece":
                return self.piece(operands[0], instruction.offset, kind)
            case "compose":
                return self.compose(kind, list(zip(instruction.offsets, operands, strict=True)))
            case "insert":
                return self.insert(operands[0], operands[1], instruction.offset)
            case "copy" | "fill":
                check_alignment(self.build, instruction)
            case "load" if _is_odd(kind):
                return self.load(kind, operands[0], instruction.align)
            case "store" if _is_odd(operands[0].type):
                self.store(operands[0], operands[1], instruction.align)
                return NOTHING
        return None

    def load(self, kind: Type, pointer: Value, align: int = 1) -> Value:
        if not _is_odd(kind):
            return self.build.load(kind, pointer, align)
        chunks = types.chunks(0, kind.size)
        return self.compose(
            kind, [(at, self.load(each, moved(pointer, at), within(align, at))) for at, each in chunks]
        )

    def store(self, value: Value, pointer: Value, align: int = 1) -> None:
        for at, kind in types.chunks(0, value.type.size) if _is_odd(value.type) else [(0, value.type)]:
            self.build.store(self.piece(value, at, kind), moved(pointer, at), within(align, at))

    def cast(self, value: Value, kind: Type) -> Value:
        """To a type of the same size."""
        if value.type == kind or isinstance(value, Constant | Undefined):
            return self.build.piece(value, 0, kind)
        if isinstance(value.type, Int) and isinstance(kind, Int):
            return self.build.resized(value, kind)
        if isinstance(value.type, types.Pointer):
            return self.cast(self.build.add("ptrtoint", Int(value.type.bits), value), kind)
        if isinstance(kind, types.Pointer):
            return self.build.add("inttoptr", kind, self.cast(value, Int(kind.bits)))
        if any(_is_odd(each) or isinstance(each, Registers) for each in (value.type, kind)):
            return self.through_memory(kind, 0, [(0, value)])
        return self.build.add("bitcast", kind, value)

    def word(self, value: Value) -> Value:
        return value if isinstance(value.type, Int) else self.cast(value, Int(8 * value.type.size))

    def through_memory(self, kind: Type, offset: int, parts: Parts) -> Value:
        if any(map(types.is_scalable, (kind, *(part.type for _, part in parts)))):
            raise unsupported("taking a vector of scalable length apart")
        size = max(offset + kind.size, *(at + part.type.size for at, part in parts))
        local = self.build.local(Array(types.I8, size))
        for at, part in parts:
            self.store(part, moved(local, at))
        return self.load(kind, moved(local, offset))

    def in_lanes(self, whole: Vector, part: Type, offset: int) -> Vector | None:
        """The vector's type with lanes of which the part is one."""
        if (
            not _is_word(part)
            or _is_odd(part)
            or part.size > 8
            or offset % part.size
            or whole.size % part.size
        ):
            return None
        if whole.element.size == part.size:
            return whole
        return Vector(
            part if isinstance(part, Int | types.Float) else Int(8 * part.size), whole.size // part.size
        )

    def piece(self, value: Value, offset: int, kind: Type) -> Value:
        build, whole = self.build, value.type
        if isinstance(value, Constant | Undefined):
            return build.piece(value, offset, kind)
        if kind.size == whole.size and not (isinstance(whole, Vector) and whole.element == kind):
            return self.cast(value, kind)
        if isinstance(whole, Registers):
            index, rest = divmod(offset, whole.element.size)
            if rest + kind.size <= whole.element.size:
                return self.piece(
                    build.add("extractelement", whole.element, value, build.number(index)), rest, kind
                )
        elif isinstance(whole, Vector) and (lanes := self.in_lanes(whole, kind, offset)):
            index_value = build.number(offset // kind.size)
            return self.cast(
                build.add("extractelement", lanes.element, self.cast(value, lanes), index_value), kind
            )
        elif _is_word(whole) and _is_word(kind):
            bits = build.binary("lshr", self.word(value), 8 * offset) if offset else self.word(value)
            return self.cast(build.resized(bits, kind if isinstance(kind, Int) else Int(8 * kind.size)), kind)
        return self.through_memory(kind, offset, [(0, value)])

    def insert(self, value: Value, part: Value, offset: int) -> Value:
        build, whole, size = self.build, value.type, part.type.size
        if isinstance(whole, Registers):
            index, rest = divmod(offset, whole.element.size)
            if rest + size <= whole.element.size:
                if size < whole.element.size:
                    part = self.insert(self.piece(value, offset - rest, whole.element), part, rest)
                return build.add(
                    "insertelement", whole, value, self.cast(part, whole.element), build.number(index)
                )
        elif isinstance(whole, Vector) and (lanes := self.in_lanes(whole, part.type, offset)):
            operands = self.cast(value, lanes), self.cast(part, lanes.element), build.number(offset // size)
            return self.cast(build.add("insertelement", lanes, *operands), whole)
        elif _is_word(whole) and _is_word(part.type):
            kept = build.binary("and", self.word(value), ~((1 << 8 * size) - 1 << 8 * offset))
            placed = build.binary("shl", build.resized(self.word(part), kept.type), 8 * offset)
            return self.cast(build.binary("or", kept, placed), whole)
        return self.through_memory(whole, 0, [(0, value), (offset, part)])

    def compose(self, kind: Type, parts: Parts) -> Value:
        build = self.build
        if isinstance(kind, Vector | Registers):
            size = kind.element.size
            if all(at % size == 0 and part.type.size % size == 0 for at, part in parts):
                lanes = {
                    at + inner: self.piece(part, inner, kind.element)
                    for at, part in parts
                    for inner in range(0, part.type.size, size)
                }
                missing = Undefined(kind.element)
                return build.add("vector", kind, *(lanes.get(at * size, missing) for at in range(kind.count)))
        if not _is_word(kind) or not all(_is_word(part.type) for _, part in parts):
            return self.through_memory(kind, 0, parts)
        word = kind if isinstance(kind, Int) else Int(8 * kind.size)
        end, gaps = 0, []
        for at, part in [*sorted(parts, key=lambda each: each[0]), (kind.size, NOTHING)]:
            gaps += [(offset, Undefined(chunk)) for offset, chunk in types.chunks(end, at)]
            end = at + part.type.size
        widened = [(at, build.resized(self.word(part), word)) for at, part in (*parts, *gaps)]
        placed = [build.binary("shl", part, 8 * at) if at else part for at, part in widened]
        return self.cast(reduce(partial(build.binary, "or"), placed), kind)
