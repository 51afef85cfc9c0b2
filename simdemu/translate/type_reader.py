"""Turns clang's types into ours, and ours into Python."""

import re
from typing import TYPE_CHECKING, Any

from ..families import table_of
from .ctype import (
    BOOL,
    DOUBLE,
    FLOAT,
    VOID,
    Array,
    CType,
    FunctionPointer,
    Number,
    Pointer,
    Vector,
    VectorTuple,
    Void,
    integer,
)
from .errors import TranslationError, unsupported
from .records import Record, record_key
from .tree import Type
from .unit import is_ours

if TYPE_CHECKING:
    from .program import Program

MAX_TYPE_DEPTH, MAX_FIELDS = 32, 10_000
# libclang's kinds of type
_UNSIGNED, _SIGNED, _CHARS = range(4, 13), range(13, 21), (4, 13)
_NULLPTR, _COMPLEX, _POINTER, _RECORD, _ENUM, _VECTOR = 24, 100, 101, 105, 106, 113
_REFERENCES, _FUNCTIONS, _ARRAYS = (103, 104), (110, 111), (112, 114, 115)
_PLAIN: dict[int, CType] = {
    2: VOID,
    3: BOOL,
    21: FLOAT,
    22: DOUBLE,
    _NULLPTR: Pointer(VOID),
    31: Number("float16_t", 2, floating=True),
    32: Number("float16_t", 2, floating=True, native_half=True),
}
_BFLOAT16 = Number("bfloat16_t", 2, floating=True, native_half=True)
_X86_SUFFIXES = {"float": "", "double": "d", "int64_t": "i", "bfloat16_t": "bh"}
_NEON_STEMS = {"int": "int32", "float": "float32", "double": "float64"}
_KEPT_TYPEDEFS = {"size_t": False, "uintptr_t": False, "ptrdiff_t": True, "intptr_t": True, "ssize_t": True}


def is_initializer_list(kind: Type) -> bool:
    return kind.canonical.ask("getUnqualifiedType").spelling.startswith("std::initializer_list<")  # type: ignore[no-any-return]


class Types:
    def __init__(self, program: "Program") -> None:
        self.program = program
        self._table = table_of(program.family)
        self._read: dict[int, CType] = {}
        self._extents: dict[int, tuple[int, int]] = {}
        self._records: dict[Any, Record] = {}
        self.pointer_size = 4 if program.options.arch == "arm" else 8

    def of(self, kind: Type) -> CType:
        """A reference becomes a pointer."""
        key = kind.raw.node
        if key not in self._read:
            self._extent(kind.canonical, 0)
            self._read[key] = self._of_canonical(kind.canonical)
        return self._read[key]

    def _extent(self, kind: Type, depth: int) -> tuple[int, int]:
        """How deep it goes, and its fields at all levels, each of which libclang visits to find an offset."""
        if (key := kind.raw.node) not in self._extents and depth <= MAX_TYPE_DEPTH:
            inner = []
            if kind.kind == _RECORD:
                inner = [field.type for field in kind.fields()]
            elif kind.kind in _ARRAYS:
                inner = [kind.ask("getElementType")]
            elif kind.kind == _POINTER and (pointee := kind.ask("getPointeeType")).kind != _RECORD:
                inner = [pointee]
            parts = [self._extent(each.canonical, depth + 1) for each in inner]
            self._extents[key] = (
                max((1 + each[0] for each in parts), default=0),
                sum(each[1] for each in parts) or 1,
            )
        height, fields = self._extents.get(key, (0, 0))
        if depth + height > MAX_TYPE_DEPTH or fields > MAX_FIELDS:
            raise TranslationError(
                f"a type may be nested {MAX_TYPE_DEPTH} deep and have {MAX_FIELDS:,} fields"
            )
        return height, fields

    def of_parameter(self, kind: Type) -> CType:
        canonical = kind.canonical
        if canonical.kind in _ARRAYS:
            return self._pointer_to(canonical.ask("getElementType"), canonical.is_const)
        return self.of(kind)

    def _of_canonical(self, kind: Type) -> CType:
        code = kind.kind
        if code in _PLAIN:
            return _PLAIN[code]
        if code in _CHARS:
            is_usual = (code in _SIGNED) == (self.program.family == "x86")
            return Number("char", 1, signed=code in _SIGNED) if is_usual else integer(1, code in _SIGNED)
        if code in _UNSIGNED or code in _SIGNED:
            return integer(kind.ask("Type_getSizeOf"), code in _SIGNED)
        if code == _POINTER or code in _REFERENCES:
            return self._pointer_to(pointee := kind.ask("getPointeeType"), pointee.is_const)
        if code in _FUNCTIONS:
            return FunctionPointer(kind.spelling.replace("(void)", "()").replace(" noexcept", ""))
        if code in _ARRAYS:
            length, element = kind.ask("getNumElements"), self.of(kind.ask("getElementType"))
            if isinstance(element, Array) and element.length is None:
                raise unsupported("an array of variable-length arrays")
            return Array(element, length if length >= 0 else None)
        if code == _ENUM:
            return self.of(kind.ask("getTypeDeclaration").ask("getEnumDeclIntegerType"))
        if code == _VECTOR or kind.is_opencl_vector:
            return self._vector(kind)
        if code in (_RECORD, _COMPLEX):
            return self._record(kind.ask("getUnqualifiedType"))
        if kind.ask("getUnqualifiedType").spelling == "__bf16":  # for which libclang has no kind
            return _BFLOAT16
        raise unsupported(f"the type {kind.spelling}")

    def _pointer_to(self, pointee: Type, const: bool) -> CType:
        if pointee.kind in _FUNCTIONS:
            return self.of(pointee)
        if pointee.kind == _RECORD and pointee.ask("Type_getSizeOf") < 0:  # declared, and never defined
            return Pointer(VOID, const)
        if pointee.kind in _ARRAYS and pointee.ask("getNumElements") < 0:
            raise unsupported("a pointer to an array of variable or unknown length")
        return Pointer(self.of(pointee), const)

    def _vector(self, kind: Type) -> Vector:
        element: Any = self.of(kind.ask("getElementType"))
        count = kind.ask("getNumElements")
        if element.size > 8 or count * element.size != kind.ask("Type_getSizeOf"):
            raise unsupported(f"the type {kind.spelling}")
        if element.name == "char":
            element = integer(1, element.signed)
        if self.program.family == "x86":
            name = f"__m{8 * element.size * count}{_X86_SUFFIXES.get(element.name, '?')}"
        elif "neon_polyvector_type" in kind.spelling:
            element, name = integer(element.size, False), f"poly{8 * element.size}x{count}_t"
        else:
            name = f"{_NEON_STEMS.get(element.name, element.name.removesuffix('_t'))}x{count}_t"
        is_register = hasattr(self._table.types.get(name), "count")
        return Vector(element, count, name if is_register else None)

    def _record(self, kind: Type) -> CType:
        if is_initializer_list(kind):
            return Pointer(self.of(kind.ask("Type_getTemplateArgumentAsType", 0)), const=True)
        declaration = kind.ask("getTypeDeclaration")
        if declaration is not None and re.fullmatch(r"\w+x\dx?_t", declaration.name) and is_ours(declaration):
            parts: Any = self.of(kind.fields()[0].type)
            return VectorTuple(parts.element, parts.length, declaration.name)
        if kind.ask("Type_getSizeOf") < 0:
            raise TranslationError(f"{kind.spelling} is never defined")
        if (key := record_key(kind)) not in self._records:
            self._records[key] = Record(self, kind, declaration)
        return self._records[key]

    def size(self, kind: CType) -> int:
        match kind:
            case Number() | Record():
                return kind.size
            case Array(element, count) | Vector(element, count) | VectorTuple(element, count):
                return self.size(element) * (count or 0)
        return 1 if kind == VOID else self.pointer_size

    def align(self, kind: CType) -> int:
        """As the emulator enforces it."""
        match kind:
            case Record():
                return kind.align
            case Array(element) | VectorTuple(element):
                return self.align(element)
            case Vector() if self.program.family == "neon":
                return min(self.size(kind), 2 * self.pointer_size)
        return self.size(kind)

    def spell(self, kind: CType) -> str:
        match kind:
            case Void():
                return "c.void"
            case Number():
                return f"c.{kind.name}"
            case Pointer(element, const):
                return f"c.{'const_ptr' if const else 'ptr'}[{self.spell(element)}]"
            case Array(element, length):
                return f"c.array[{self.spell(element)}, {length or 0}]"
            case Vector(element, count, None):
                return f"c.vector[{self.spell(element)}, {count}]"
            case Vector(name=str(name)) | VectorTuple(name=name):
                return self.program.imported(name)
            case FunctionPointer():
                return self.program.function_pointer_type(kind)
        assert isinstance(kind, Record)
        return self.program.entity(kind, kind.name, kind.definition)

    def spell_declared(self, kind: CType, written: Type) -> str:
        """As `spell`, but keeping a name such as `size_t`, and the length in a parameter `int a[4]`."""
        if isinstance(kind, Pointer) and (length := written.canonical.ask("getNumElements")) > 0:
            return f"c.{'const_' * kind.const}array[{self.spell(kind.element)}, {length}]"
        if isinstance(kind, Number) and kind.size == self.pointer_size:
            name = written.spelling.removeprefix("const ").removeprefix("std::")
            if name in _KEPT_TYPEDEFS and kind == integer(kind.size, _KEPT_TYPEDEFS[name]):
                return f"c.{name}"
        return self.spell(kind)
