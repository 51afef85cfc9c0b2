"""The types of one architecture: their sizes, their counterparts in IR, and their spelling in Python."""

from collections.abc import Iterable, Mapping

from ....families import Tables
from ....model.arch import Arch
from ....model.types import pointers, registers, scalars
from ....model.types.scalable import ScalableType, sizeless_of
from ....model.types.value import is_a, resolved
from ...errors import unsupported
from ...ir import types as ir
from ..entities import Entities, Section, marked, marked_in
from ..names import instance_identifier
from . import ctype
from .ctype import (
    Array,
    CType,
    Field,
    FunctionPointer,
    Number,
    Pointer,
    Record,
    Unaligned,
    Vector,
    VectorTuple,
)

REALS = {ir.HALF: ctype.HALF, ir.BFLOAT: ctype.BFLOAT, ir.FLOAT: ctype.FLOAT, ir.DOUBLE: ctype.DOUBLE}
_IR_REALS: dict[Number, ir.Type] = {own: theirs for theirs, own in REALS.items()}


def container_size(kind: ir.Int) -> int:
    """An integer of an odd width is held, with zeros above it, in one that needs no promotion."""
    if kind.bits > 128:
        raise unsupported(f"an integer of {kind.bits} bits")
    return kind.size if kind.bits in (1, 8, 16) else max(kind.stride, 4)


class Types:
    def __init__(self, arch: Arch, table: Tables, entities: Entities) -> None:
        self.arch, self.table, self.entities = arch, table, entities
        self.pointer = ir.Pointer(8 * arch.pointer_size)
        self.char = Number("char", 1, arch.char_is_signed)
        self.address = ctype.integer(arch.pointer_size, signed=False)
        self.records: dict[str, Record] = {}  # by their names in Python
        self._registers: dict[tuple[Number, int], str] = {}
        self._scalable = [kind for kind in table.types.values() if isinstance(kind, ScalableType)]
        self._blobs: dict[int, Record] = {}
        self._aligns: dict[Record, int] = {}
        for name, kind in table.types.items():
            if isinstance(kind, type) and is_a(kind, registers.Register) and not name.startswith("poly"):
                self._registers.setdefault((self._number(kind.element), kind.count), kind.__name__)

    # Making them

    def vector(self, element: Number, count: int) -> Vector:
        if element.size > 8 or count & (count - 1):
            raise unsupported(f"a vector of {count} lanes of {element.name}")
        element = ctype.integer(1, element.signed) if element.size == 1 else element
        return Vector(element, count, self._registers.get((element, count)))

    def scalable(self, element: Number, count: int) -> Vector:
        element = ctype.integer(1, element.signed) if element.size == 1 and element != ctype.BOOL else element
        for kind in self._scalable:
            if kind.part is None and kind.lanes == count and self._number(kind.lane_type) == element:
                return Vector(element, count, kind.__name__, is_scalable=True)
        raise unsupported(f"a scalable vector of {element.name}")

    def scalable_named(self, names: list[str]) -> CType | None:
        """Given typedefs of it, among which may be clang's own, such as __SVInt8_t or __rvv_int8m1_t."""
        headers = self.arch.clang.headers
        fitting = [it for it in self._scalable if headers[it.family].builtin_type(it.__name__) in names]
        return self.of_emulator(fitting[0]) if len(fitting) == 1 else None

    def _scalable_tuple(self, wanted: ir.Registers) -> CType:
        """One with those very lanes, if the IR gives them."""
        tuples = (
            self.of_emulator(kind) for kind in self._scalable if kind.part and kind.parts == wanted.count
        )
        fitting = [each for each in tuples if isinstance(each, VectorTuple) and self.to_ir(each) == wanted]
        if not fitting:
            raise unsupported("this tuple of scalable vectors")
        return min(fitting, key=lambda each: self.to_ir(each.element) != wanted.element)

    def blob(self, size: int) -> Record:
        """A struct of which only the size is known."""
        fields = [Field("bytes", Array(ctype.BYTE, size), 0)]
        return self._blobs.setdefault(size, Record(f"Bytes{size}", size, lambda: fields))

    def function_pointer(
        self, result: ir.Type, parameters: list[ir.Type], is_variadic: bool
    ) -> FunctionPointer:
        listed = [*map(_ir_name, parameters), *["..."] * is_variadic]
        return FunctionPointer(f"{_ir_name(result)} ({', '.join(listed)})")

    def of_ir(self, kind: ir.Type) -> CType:
        """What holds a value of which nothing else is known."""
        match kind:
            case ir.Int(1):
                return ctype.BOOL
            case ir.Int():
                return ctype.integer(container_size(kind))
            case ir.Float() if kind in REALS:
                return REALS[kind]
            case ir.Pointer():
                return ctype.ANY_POINTER
            case ir.Vector(element, count) if element != ir.I1 and isinstance(
                lane := self.of_ir(element), Number
            ):
                return self.vector(lane, count)
            case ir.Scalable(element, count) if isinstance(lane := self.of_ir(element), Number):
                return self.scalable(lane, count)
            case ir.Registers() if ir.is_scalable(kind):
                return self._scalable_tuple(kind)
            case ir.Registers():
                return self.of_emulator(self.table.types[kind.name])
            case ir.Whole(CType() as record):
                return record
            case ir.Array(element, count) if element.stride == self.size(
                inner := self.element_of_ir(element)
            ):
                return Array(inner, count)
            case ir.Array() | ir.Struct():
                return Array(ctype.BYTE, kind.size)
            case ir.Void():
                return ctype.VOID
        raise unsupported(
            "the type long double" if isinstance(kind, ir.Float) else "a vector of booleans or pointers"
        )

    def element_of_ir(self, kind: ir.Type) -> CType:
        is_opaque = (isinstance(kind, ir.Float) and kind not in REALS) or kind.size != kind.stride
        return Array(ctype.BYTE, kind.stride) if is_opaque else self.of_ir(kind)

    def _number(self, kind: type[scalars.Scalar]) -> Number:
        if is_a(kind, scalars.Integer):
            return ctype.BOOL if kind is scalars.bool_t else ctype.integer(kind._size(), kind.min < 0)
        return Number(kind.__name__, kind._size(), floating=True)

    def of_emulator(self, given: object) -> CType:
        """A type in the signature of an intrinsic or of a function in `simdemu.c`, on the current target."""
        if given is scalars.char:
            return self.char
        if (sizeless := sizeless_of(given)) is not None:
            name = (sizeless.part or sizeless).__name__
            vector = Vector(self._number(sizeless.lane_type), sizeless.lanes, name, is_scalable=True)
            return VectorTuple(vector, sizeless.parts, sizeless.__name__) if sizeless.part else vector
        kind = resolved(given)
        if kind is None or kind is pointers.void:
            return ctype.VOID
        if is_a(kind, pointers.Pointer):
            return Pointer(self.of_emulator(kind._element), kind._const)
        if is_a(kind, registers.Register):
            return Vector(self._number(kind.element), kind.count, kind.__name__)
        if is_a(kind, registers.RegisterTuple):
            register = self.of_emulator(kind.register)
            assert isinstance(register, Vector)
            return VectorTuple(register, kind.count, kind.__name__)
        return self._number(kind) if is_a(kind, scalars.Scalar) else ctype.VOID

    # Asking about them

    def to_ir(self, kind: CType) -> ir.Type:
        """As it is in memory."""
        match kind:
            case Number():
                return _IR_REALS[kind] if kind.floating else ir.Int(8 * kind.size)
            case Pointer() | FunctionPointer():
                return self.pointer
            case Vector():
                return self._vector_in_ir(kind)
            case VectorTuple(element, count, name):
                return ir.Registers(self._vector_in_ir(element), count, name)
            case Record():
                return ir.Whole(kind, kind.size)
            case Array(element, length):
                return ir.Array(self.to_ir(element), length)
        return ir.VOID

    def _vector_in_ir(self, kind: Vector) -> ir.Vector | ir.Scalable:
        lane = ir.I1 if kind.element == ctype.BOOL else self.to_ir(kind.element)
        return (ir.Scalable if kind.is_scalable else ir.Vector)(lane, kind.count)

    def holds(self, kind: CType, wanted: ir.Type) -> bool:
        """Whether a variable of the one type can hold the values of the other."""
        if isinstance(wanted, ir.Int):
            return (
                kind == ctype.BOOL
                if wanted.bits == 1
                else self.to_ir(kind) == ir.Int(8 * container_size(wanted))
            )
        return self.to_ir(kind) == wanted

    def size(self, kind: CType) -> int:
        match kind:
            case Number() | Record():
                return kind.size
            case Vector(is_scalable=True):
                return self.to_ir(kind).size
            case Array(element, count) | Vector(element, count) | VectorTuple(element, count):
                return self.size(element) * count
            case Unaligned(element):
                return self.size(element)
        return 1 if kind == ctype.VOID else self.pointer.size

    def align(self, kind: CType) -> int:
        """As the emulator enforces it."""
        match kind:
            case Record():
                if kind not in self._aligns:
                    self._aligns[kind] = self._record_align(kind)
                return self._aligns[kind]
            case Array(element) | VectorTuple(element) | Vector(element, is_scalable=True):
                return self.align(element)
            case Vector():
                return min(self.size(kind), self.arch.max_register_alignment)
        return self.size(kind)

    def _record_align(self, record: Record) -> int:
        """Debug information does not say that a struct is packed, but its offsets and its size show it."""
        align = max((self.align(field.kind) for field in record.fields), default=1)
        for field in record.fields:
            if field.bits is None and field.offset % self.align(field.kind):
                align = min(align, field.offset & -field.offset)
        return max(min(align, record.size & -record.size), record.stated_align, 1)

    def is_aligned(self, record: Record, field: Field) -> bool:
        needed = self.align(field.kind)
        return field.offset % needed == 0 and self.align(record) >= needed

    # Spelling them

    def spell(self, kind: CType) -> str:
        match kind:
            case Number():
                return f"c.{kind.name}"
            case Pointer(element, const):
                return f"c.{'const_' * const}ptr[{self.spell(element)}]"
            case Array(element, length):
                return f"c.array[{self.spell(element)}, {length}]"
            case Unaligned(element):
                return f"c.unaligned[{self.spell(element)}]"
            case Vector(element, count, None):
                return f"c.vector[{self.spell(element)}, {count}]"
            case Vector(name=str(name)) | VectorTuple(name=name):
                return marked(name)
            case FunctionPointer(signature):
                size = f", size={self.pointer.size}" * (self.pointer.size != 8)
                text = f"(c.function_pointer{size}):\n    pass  # to {signature}"
                return marked(
                    self.entities.add(
                        kind, "FunctionPointer", Section.CLASS, lambda it: f"class {it.name}{text}"
                    ).name
                )
            case Record():
                entity = self.entities.get(kind) or self.entities.add(
                    kind,
                    instance_identifier(kind.name),
                    Section.CLASS,
                    lambda it: self._definition(it.name, kind),
                )
                self.records[entity.name] = kind
                return marked(entity.name)
        return "c.void"

    def promises(self, pointers: Iterable[tuple[str, CType, int]], locals_: Mapping[str, int] = {}) -> str:
        """The `aligned=` for those of some names, types and promised alignments whose types say otherwise."""
        listed = []
        for name, kind, align in pointers:
            while isinstance(kind, Pointer | Array):
                kind = kind.element
            if align and align != self.align(kind):
                listed.append(f'"{name}": {align}')
        listed += [f'"{name}": {align}' for name, align in locals_.items() if align]
        return f", aligned={{{', '.join(listed)}}}" if listed else ""

    def _definition(self, name: str, record: Record) -> str:
        is_natural = self._is_natural(record)
        base = "c.union" if record.is_union and is_natural else "c.struct"
        extent = "" if is_natural else f", size={record.size}, align={self.align(record)}"
        extent += self.promises((it.name, it.kind, it.promised_align) for it in record.fields)
        lines = []
        for field in record.fields:
            text = self.spell(field.kind)
            if field.bits is not None:
                text = (
                    f"c.bit_field({text}, offset={field.offset}, bit={field.bits[0]}, width={field.bits[1]})"
                )
            elif not is_natural:
                text = f"c.field({text}, offset={field.offset})"
            # In quotes, a class may be named before it is defined, and Python does not mangle `__m128`.
            lines.append(f'{field.name}: "{text}"' if marked_in(text) else f"{field.name}: {text}")
        return "\n    ".join([f"class {name}({base}{extent}):", *(lines or ["pass"])])

    def _is_natural(self, record: Record) -> bool:
        end, align = 0, 1
        for field in record.fields:
            own = self.align(field.kind)
            if field.bits is not None or field.offset != (0 if record.is_union else end + -end % own):
                return False
            end, align = max(end, field.offset + self.size(field.kind)), max(align, own)
        return (end + -end % align, align) == (record.size, self.align(record))


def _ir_name(kind: ir.Type) -> str:
    match kind:
        case ir.Int(bits):
            return "bool" if bits == 1 else f"int{bits}_t"
        case ir.Float(name):
            return name
        case ir.Vector(element, count):
            return f"{_ir_name(element)}[{count}]"
        case ir.Scalable(element, count):
            return f"{_ir_name(element)}[{count} x vscale]"
        case ir.Registers():
            return (
                f"{kind.count} scalable vectors of {kind.element.size}" if ir.is_scalable(kind) else kind.name
            )
        case ir.Pointer():
            return "void *"
    return f"struct of {kind.size} bytes" if kind.size else "void"
