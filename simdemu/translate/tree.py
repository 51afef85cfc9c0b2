"""clang's syntax tree, as objects.

libclang's interface hides facts that a translator must not guess: which of some thirty constructs an
"unexposed" node is, which parts a `for` or `if` has, and an initialiser list as clang resolved it. They
are read here from clang's own nodes, which is why exactly one release of the library is accepted.
"""

import ctypes
from collections.abc import Iterator
from functools import cache, cached_property
from importlib import metadata
from typing import Any

from .errors import TranslationError
from .kinds import CODE, Kind
from .libclang import ChildVisitor, CXCursor, CXLocation, CXType, FieldVisitor, Library

RELEASE = "18.1.1"
MAX_ELEMENTS = 1 << 18
_EXPRESSIONS, _STATEMENTS = range(100, 200), range(200, 300)  # libclang's cursor kinds
_MAY_DECAY = (1, 107, 110, 111, 112, 114, 115, 119)  # arrays, functions, and other names for a type
_BIT_CAST = 280  # an expression that is numbered among the statements
_WORDS = ctypes.POINTER(ctypes.c_uint64)
_KINDS = {kind.value: kind for kind in Kind}
_UNARY = dict(enumerate(("x++", "x--", "++x", "--x", "&", "*", "+", "-", "~", "!", "real", "imag", "ext"), 1))


@cache
def library() -> Library:
    advice = f"reinstall it with `pip install --force-reinstall libclang=={RELEASE}`"
    try:
        native = metadata.distribution("libclang").locate_file("clang/native")
        loaded = Library(str(next(native.glob("libclang.*"))))  # type: ignore[attr-defined]
    except (metadata.PackageNotFoundError, StopIteration, OSError, AttributeError) as error:
        raise TranslationError(f"libclang cannot be loaded ({error!r}): {advice}") from None
    if RELEASE not in (version := loaded.getClangVersion()).split():
        raise TranslationError(f"{loaded.path} is {version}, perhaps from another package: {advice}")
    return loaded


def _collect(cursor: CXCursor, found: list[CXCursor]) -> int:
    found.append(cursor)
    return 1


_collect_child = ChildVisitor(lambda child, parent, found: _collect(child, found))
_collect_field = FieldVisitor(_collect)


def position(location: CXLocation) -> tuple[str, int, int]:
    """The file, line and byte offset. In a macro, those of the place where it is used."""
    file, line, offset = ctypes.c_void_p(), ctypes.c_uint(), ctypes.c_uint()
    library().getExpansionLocation(location, file, line, None, offset)
    return library().getFileName(file), line.value, offset.value


class Type:
    def __init__(self, raw: CXType) -> None:
        self.raw = raw
        self.kind: int = raw.kind

    def ask(self, function: str, *args: Any) -> Any:
        """The answer of one of the library's functions about this type."""
        return _wrapped(getattr(library(), function)(self.raw, *args))

    @property
    def canonical(self) -> "Type":
        return Type(library().getCanonicalType(self.raw))

    @property
    def spelling(self) -> str:
        return library().getTypeSpelling(self.raw)  # type: ignore[no-any-return]

    @property
    def is_const(self) -> bool:
        return bool(library().isConstQualifiedType(self.canonical.raw))

    @property
    def is_void(self) -> bool:
        return self.kind == 2

    @property
    def is_pointer(self) -> bool:
        return self.kind == 101

    @property
    def is_opencl_vector(self) -> bool:
        """clang's `ext_vector_type`."""
        return self.canonical.kind == 176

    @property
    def is_variable_length(self) -> bool:
        return self.kind == 115

    @property
    def is_reference(self) -> bool:
        """To an object. One to a function is as good as a pointer."""
        canonical = self.canonical
        return canonical.kind in (103, 104) and canonical.ask("getPointeeType").kind not in (110, 111)

    def fields(self) -> list["Node"]:
        found: list[CXCursor] = []
        library().Type_visitFields(self.raw, _collect_field, found)
        return list(map(Node, found))


class Node:
    """A declaration, statement or expression."""

    def __init__(self, raw: CXCursor) -> None:
        if raw.kind == _BIT_CAST:
            raw.kind = _EXPRESSIONS[0]
        self.raw = raw
        self.is_expression = raw.kind in _EXPRESSIONS
        is_code = self.is_expression or raw.kind in _STATEMENTS
        number = CODE + ctypes.c_ubyte.from_address(raw.node).value if is_code else raw.kind
        self.kind = _KINDS.get(number, Kind.OTHER)

    def ask(self, function: str, *args: Any) -> Any:
        """The answer of one of the library's functions about this node."""
        return _wrapped(getattr(library(), function)(self.raw, *args))

    @property
    def identity(self) -> int:
        """Of a declaration, or of a statement or expression."""
        return self.raw.node if self.kind >= CODE else self.raw.parent  # type: ignore[no-any-return]

    @cached_property
    def children(self) -> list["Node"]:
        found: list[CXCursor] = []
        library().visitChildren(self.raw, _collect_child, found)
        return list(map(Node, found))

    @cached_property
    def operands(self) -> list["Node"]:
        """The children that are expressions."""
        return [child for child in self.children if child.is_expression]

    @cached_property
    def type(self) -> Type:
        given = Type(library().getCursorType(self.raw))
        if given.kind in _MAY_DECAY and (self.is_expression or self.kind is Kind.FIELD):
            # Of a parameter `int a[4]`, libclang gives the type as written, and not the pointer that it is.
            own = self._word(1) if self.is_expression else _words(self.raw.parent)[6]
            true = Type(CXType(given.kind, own, self.raw.unit))
            return true.canonical if true.canonical.is_pointer else given
        return given

    @cached_property
    def name(self) -> str:
        return library().getCursorSpelling(self.raw)  # type: ignore[no-any-return]

    @cached_property
    def referenced(self) -> "Node":
        return Node(library().getCursorReferenced(self.raw))

    @cached_property
    def operator(self) -> str:
        clang = library()
        if self.kind is Kind.UNARY:
            return _UNARY.get(clang.getCursorUnaryOperatorKind(self.raw), "co_await")
        return clang.getBinaryOperatorKindSpelling(clang.getCursorBinaryOperatorKind(self.raw))  # type: ignore[no-any-return]

    @property
    def place(self) -> tuple[str, int]:
        return position(library().getCursorLocation(self.raw))[:2]

    @property
    def is_external(self) -> bool:
        """Whether other files can name what it declares."""
        return bool(library().getCursorLinkage(self.raw) == 4)

    @property
    def in_system_header(self) -> bool:
        return bool(library().Location_isInSystemHeader(library().getCursorLocation(self.raw)))

    @property
    def start(self) -> tuple[str, int]:
        clang = library()
        return position(clang.getRangeStart(clang.getCursorExtent(self.raw)))[:2]

    def span(self) -> tuple[str, int, int]:
        """Its file, and its first and last offsets."""
        clang = library()
        extent = clang.getCursorExtent(self.raw)
        file, _, start = position(clang.getRangeStart(extent))
        return file, start, position(clang.getRangeEnd(extent))[2]

    @property
    def parameters(self) -> list["Node"]:
        """Of a function. For a call, its arguments."""
        return [self.ask("Cursor_getArgument", at) for at in range(self.ask("Cursor_getNumArguments"))]

    @property
    def text(self) -> str:
        """A declaration as clang prints it, with macros expanded and attributes shown."""
        return self.ask("getCursorPrettyPrinted", None)  # type: ignore[no-any-return]

    def descendants(self) -> Iterator["Node"]:
        """Itself and everything inside it, in the order of the text."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def evaluate(self) -> int | float | None:
        """The value of an arithmetic constant. clang ignores side effects, so the caller must not."""
        clang = library()
        if not (result := clang.Cursor_Evaluate(self.raw)):
            return None
        kind, value = clang.EvalResult_getKind(result), None
        if kind == 1:
            unsigned = clang.EvalResult_isUnsignedInt(result)
            value = (clang.EvalResult_getAsUnsigned if unsigned else clang.EvalResult_getAsLongLong)(result)
        elif kind == 2:
            value = clang.EvalResult_getAsDouble(result)
        clang.EvalResult_dispose(result)
        return value

    # What only clang's own nodes tell. The offsets are those of clang/AST/Stmt.h and Expr.h.

    def _bits(self, first: int, count: int) -> int:
        return ctypes.c_uint32.from_address(self.raw.node).value >> first & (1 << count) - 1

    def _word(self, index: int) -> int:
        return _words(self.raw.node)[index]  # type: ignore[no-any-return]

    def _expression_at(self, address: int) -> "Node":
        return Node(CXCursor(_EXPRESSIONS[0], 0, self.raw.parent, address, self.raw.unit))

    @property
    def is_lvalue(self) -> bool:
        """Whether the expression names an object, rather than only having a value."""
        return self._bits(8, 2) != 0

    @property
    def is_number(self) -> bool:
        """Whether it is a literal, perhaps negated or converted."""
        node = self
        while node.kind is Kind.IMPLICIT_CAST or (node.kind is Kind.UNARY and node.operator == "-"):
            node = node._expression_at(node._word(2))
        return node.kind in (Kind.INTEGER, Kind.FLOAT)

    @property
    def measures_expression(self) -> bool:
        """Whether it is `sizeof x`, and neither `sizeof(T)` nor an alignment."""
        return self._bits(18, 4) == 0

    @property
    def forbids_contraction(self) -> bool:
        """Whether an operator is under `#pragma STDC FP_CONTRACT OFF`, or clang's form of that."""
        if self.kind not in (Kind.BINARY, Kind.COMPOUND_ASSIGNMENT) or not self._bits(24, 1):
            return False
        settings = self._word(4 if self.kind is Kind.BINARY else 6)
        return settings >> 32 & 3 != 0 and settings & 3 == 0

    @property
    def switch_has_initialiser(self) -> bool:
        return self._bits(8, 1) != 0

    @property
    def selected(self) -> "Node":
        """The expression that `_Generic` chose."""
        associations, chosen = self._word(2) & 0x7FFF, self._word(2) >> 15 & 0x7FFF
        return self.operands[chosen - associations]

    @property
    def starts_zeroed(self) -> bool:
        """Whether the object that this constructs is first filled with zeros, as by `T()`."""
        return self._bits(22, 1) != 0

    @property
    def owner(self) -> "Node":
        """What a member is selected from, even if that is an unwritten `this` or an anonymous struct."""
        return self._expression_at(self._word(2))

    def range_for_parts(self) -> tuple[list["Node"], "Node", "Node", "Node", "Node"]:
        """As C++ expands it: three hidden variables, the condition, the step, the variable and the body."""
        body = self.children[-1]
        last = next(index for index in (8, 9) if self._word(index) == body.raw.node)
        if self._word(last - 7):
            raise TranslationError("a range-based `for` with an initialiser is not supported")

        def declared(index: int) -> Node:
            variable = self._expression_at(self._word(index))._word(1)
            return Node(CXCursor(Kind.VARIABLE, 0, variable, 1, self.raw.unit))

        test, step = (self._expression_at(self._word(last - back)) for back in (3, 2))
        return [declared(last - back) for back in (6, 5, 4)], test, step, declared(last - 1), body

    def captured_values(self, count: int) -> list["Node | None"]:
        """Of a lambda, one for each field of its struct."""
        addresses = (self._word(4 + at) for at in range(count))
        return [self._expression_at(address) if address else None for address in addresses]

    def if_parts(self) -> tuple[list["Node"], "Node", "Node", "Node | None"]:
        """What runs before the condition, the condition, and the two branches."""
        parts = self.children if self._bits(11, 1) else [*self.children, None]
        *before, test, yes, no = parts
        return before[::-1], test, yes, no  # type: ignore[return-value]

    def for_parts(self) -> list["Node | None"]:
        """The start, the declaration in the condition, the condition, the step and the body."""
        by_address = {child.raw.node: child for child in self.children if child.kind >= CODE}
        parts = [by_address.get(self._word(index)) for index in range(1, 6)]
        parts[1] = next((child for child in self.children if child.kind < CODE), None)
        return parts

    def elements(self) -> tuple[list["Node | None"], "Node | None"]:
        """An initialiser list's values, one for each member in order, and the value of the rest of an array.

        Designators and left-out braces are resolved, and conversions are in place.
        """
        resolved = self._resolved_list()
        begin, end = resolved._word(2), resolved._word(3)
        addresses = _words(begin)[: min((end - begin) // 8, MAX_ELEMENTS + 1)]
        filler = resolved._word(7)
        if len(addresses) > MAX_ELEMENTS:
            raise TranslationError(f"an initialiser list may reach at most {MAX_ELEMENTS:,} elements")
        values = [self._expression_at(address) if address else None for address in addresses]
        return values, self._expression_at(filler) if filler and not filler & 7 else None

    @property
    def repeats_an_effect(self) -> bool:
        """Whether a list has `[0 ... 3] = x`, at any level, with an `x` that may have a side effect."""
        return self._resolved_list()._bits(18, 1) != 0

    def chosen_field(self) -> int:
        """The identity of the field that a union's initialiser list sets, or 0."""
        return self._resolved_list()._word(7) & ~7

    def _resolved_list(self) -> "Node":
        other_form = self._word(6)
        return self if other_form & 4 or not other_form else self._expression_at(other_form & ~7)

    def base_specifiers(self) -> list["Node"]:
        """Of a C++ class, even if it is a template's instance."""
        data = _words(self.raw.parent)[16]
        count, first = _words(data)[2] & 0xFFFF_FFFF, _words(data)[3]
        return [Node(CXCursor(Kind.BASE, 0, first + 24 * at, None, self.raw.unit)) for at in range(count)]

    def member_initialisers(self) -> Iterator[tuple[list["Node"], "Node"]]:
        """Of a constructor, written or not, in order: the fields that lead to the member, and its value."""
        words = _words(self.raw.parent)
        for at in range(words[10] >> 44 & 0x1FFFF):
            target, value = _words(_words(words[21])[at])[:2]
            tag, member = target >> 1 & 3, target & ~7
            path = [member] * (tag == 1)
            if tag == 2:  # in an anonymous struct or union
                path = _words(_words(member)[7])[: _words(member)[8] & 0xFFFF_FFFF]
            fields = [Node(CXCursor(Kind.FIELD, 0, each, 1, self.raw.unit)) for each in path]
            yield fields, self._expression_at(value)

    def asm_parts(self) -> tuple[bytes, list[bytes]]:
        """The text of an `asm` statement, and its outputs' constraints."""
        outputs = self._word(2) & 0xFFFF_FFFF
        strings = [self._word(6), *_words(self._word(7))[:outputs]]
        text, *constraints = (self._expression_at(address).string_bytes() for address in strings)
        return text, constraints

    def string_bytes(self) -> bytes:
        """A string literal's characters, with no terminator."""
        length = ctypes.c_uint32.from_address(self.raw.node + 16).value
        pieces = ctypes.c_uint32.from_address(self.raw.node + 4).value
        return ctypes.string_at(self.raw.node + 20 + 4 * pieces, length * self._bits(21, 3))


def _words(address: int) -> Any:
    return ctypes.cast(address, _WORDS)


def _wrapped(answer: Any) -> Any:
    if type(answer) is CXCursor:
        return None if 70 <= answer.kind <= 73 else Node(answer)  # libclang's kinds of null
    return Type(answer) if type(answer) is CXType else answer
