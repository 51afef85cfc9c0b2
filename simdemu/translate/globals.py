"""Objects that outlive a call, and named constants."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

import attrs

from .body import Body, Findings, Place
from .code import LINE_WIDTH, Expression, If, Line, Signature, constant, negation, wrapped
from .conversions import convert
from .ctype import BOOL, Array, CType, Number, Pointer
from .errors import TranslationError, unsupported
from .functions import kernel_source
from .initialisers import initial_value, initialise
from .kinds import Kind
from .names import identifier
from .places import at, in_static
from .records import Record, innermost
from .tree import Node

if TYPE_CHECKING:
    from .program import Program

MAX_STATIC_BYTES = 1 << 28


@attrs.frozen
class Variable:
    key: Hashable
    definition: Node
    type: CType
    initialiser: Node | None
    data: Expression | None  # its first value, if no code must run for that

    @property
    def is_const(self) -> bool:
        kind = self.definition.type
        return kind.is_const and not kind.ask("isVolatileQualifiedType") and self.data is not None


class Globals:
    def __init__(self, program: "Program") -> None:
        self.program = program
        self._variables: dict[Hashable, Variable] = {}
        self._in_functions: dict[int, Variable] = {}  # by declaration, for their lambdas and classes
        self._under_way: set[Hashable] = set()

    def named_constant(self, declaration: Node, value: Expression) -> Expression:
        """Python's own numbers count as literals, so a name for one is folded as the number is."""
        assert isinstance(value.type, Number) and value.constant is not None
        if declaration.in_system_header:
            return value
        plain = constant(value.constant, value.type)
        text = plain.text if not plain.text.startswith("0x") else f"c.{value.type.name}({plain.text})"
        name = self.program.entity(
            (declaration.name, text), identifier(declaration.name), lambda name: f"{name} = {text}"
        )
        return Expression(name, value.type, constant=value.constant)

    def literal(self, body: Body, value: Expression, name: str, *, const: bool) -> Place:
        """A string or another object with no name. Equal constants share their memory."""
        key = (value.type, value.initial) if const else object()
        define = partial(self._definition, value.type, value, name, const)
        return in_static(body, self.program.entity(key, name, define), value.type)

    def variable(self, declaration: Node) -> Variable:
        if declaration.identity in self._in_functions:
            return self._in_functions[declaration.identity]
        own = declaration.ask("getCursorDefinition") or self.program.unit_of(declaration).tentative(
            declaration
        )
        if own is None and declaration.ask("Cursor_getVarDeclInitializer") is not None:
            own = declaration  # a class's `static const`
        if (definition := self.program.linked(declaration, own)) is None:
            raise TranslationError(
                f"{declaration.name} is defined nowhere: also give the file that defines it"
            )
        return self._variable(self.program.key_of(definition), definition)

    def _variable(self, key: Hashable, definition: Node, outer: Body | None = None) -> Variable:
        if key in self._variables:
            return self._variables[key]
        if definition.type.is_reference:
            raise unsupported("a global or static reference")
        kind, node = self.program.types.of(definition.type), definition.ask("Cursor_getVarDeclInitializer")
        if isinstance(record := innermost(kind), Record):
            record.check()
        if self.program.types.size(kind) > MAX_STATIC_BYTES:
            raise TranslationError(f"{definition.name} is larger than {MAX_STATIC_BYTES >> 20} MiB")
        variable = Variable(key, definition, kind, node, None)
        if node is None:
            variable = attrs.evolve(variable, data=Expression("", kind, is_data=True))
        elif key in self._under_way:  # its value holds its own address
            return variable
        else:
            body = Body(self.program, definition, Findings())
            body.is_static, body.locals = True, {} if outer is None else outer.locals
            self._under_way.add(key)
            try:
                with self.program.on_trial():
                    value = initial_value(body, node, kind)
            finally:
                self._under_way.remove(key)
            if value.is_fixed and not body.block:
                variable = attrs.evolve(variable, data=value)
        self._variables[key] = variable
        return variable

    def place(self, body: Body, declaration: Node) -> Place:
        variable = self.variable(declaration)
        place = self._place(body, variable)
        is_local = declaration.identity in self._in_functions
        if variable.data is None and variable.key not in self._under_way and not is_local:
            self._run_at_start(variable)
        declared = self.program.types.of(declaration.type)
        if not _is_alike(declared, variable.type):  # a linker gives another file's bytes, whatever their type
            return at(body, convert(body, place.address(), Pointer(declared, variable.is_const)))
        return place

    def _place(self, body: Body, variable: Variable) -> Place:
        if variable.is_const and variable.data is not None and variable.data.constant is not None:
            named = self.named_constant(variable.definition, variable.data)
            address = lambda: in_static(body, self.name_of(variable), variable.type).address()  # noqa: E731
            return Place(
                named.text if named.is_name else f"({named.text})",
                variable.type,
                address,
                constant=named.constant,
            )
        if not variable.is_const:
            self.program.require_constructors()
        return in_static(body, self.name_of(variable), variable.type)

    def exported(self, declaration: Node) -> str:
        """The name of the object, for use from Python."""
        self.require(declaration)
        self.program.require_constructors()
        return self.name_of(self.variable(declaration))

    def name_of(self, variable: Variable) -> str:
        name = identifier(variable.definition.name)
        is_extern = variable.definition.is_external and not variable.is_const

        def define(python_name: str) -> str:
            data = variable.data
            if data is not None and variable.initialiser is not None and not isinstance(data.type, Number):
                self.program.use_names_in(data.initial)
            return self._definition(variable.type, data, name, variable.is_const, python_name, is_extern)

        return self.program.entity(variable.key, name, define)

    def _definition(
        self,
        kind: CType,
        data: Expression | None,
        shown: str,
        const: bool,
        name: str,
        is_extern: bool = False,
    ) -> str:
        if isinstance(kind, Array) and kind.length is None:
            kind = Array(kind.element, 1)
        initial = "" if data is None else data.initial
        if data is not None and isinstance(kind, Number) and data.constant is not None:
            initial = constant(data.constant, kind).initial
        parts = [
            f'"{shown}"',
            self.program.types.spell(kind),
            *[initial] * bool(initial),
            *["const=True"] * const,
            *["extern=True"] * is_extern,
        ]
        if len(initial) <= LINE_WIDTH or not initial.startswith("[") or "b'" in initial or 'b"' in initial:
            return f"{name} = c.static({', '.join(parts)})"
        parts[2] = f"[{wrapped(initial[1:-1].split(', '))}]"
        return f"{name} = c.static({', '.join(parts)})"

    def _run_at_start(self, variable: Variable) -> None:
        def fill(body: Body) -> Signature:
            assert variable.initialiser is not None
            body.is_static = True
            initialise(body, in_static(body, self.name_of(variable), variable.type), variable.initialiser)
            _check_no_temporaries(body, variable)
            return [], "None"

        def start() -> str:
            define = lambda name: kernel_source(self.program, variable.definition, name, fill)  # noqa: E731
            preferred = identifier(f"init_{variable.definition.name}")
            return f"{self.program.entity(('init', variable.key), preferred, define)}()"

        self.program.at_start(("init", variable.key), start, variable.definition)

    def require(self, declaration: Node) -> None:
        """Run its initialiser, if it has one that is code, though nothing names it."""
        if (variable := self.variable(declaration)).data is None:
            self._run_at_start(variable)

    def declare_local(self, body: Body, node: Node) -> None:
        """A function's `static`. An initialiser that is code runs when control first reaches it."""
        body.statics += 1
        variable = self._in_functions[node.identity] = self._variable((body.key, body.statics), node, body)
        place = body.locals[node.identity] = self._place(body, variable)
        if variable.data is not None or variable.initialiser is None:
            return
        define = partial(self._definition, BOOL, None, "guard", False)
        done = f"{self.program.entity(('ready', variable.key), identifier(f'{node.name}_ready'), define)}[0]"
        was_static, body.is_static = body.is_static, True
        block, _ = body.apart(initialise, body, place, variable.initialiser)
        body.is_static = was_static
        _check_no_temporaries(body, variable)
        body.block.append(
            If(negation(Expression(done, BOOL)), [*block, Line(f"{done} = True", body.line)], [], body.line)
        )


def _is_alike(declared: CType, defined: CType) -> bool:
    if isinstance(declared, Array) and isinstance(defined, Array):
        return declared.element == defined.element
    return declared == defined


def _check_no_temporaries(body: Body, variable: Variable) -> None:
    """C gives a compound literal there a lasting address, which a kernel's variable lacks."""
    assert variable.initialiser is not None
    if body.has_temporaries and any(
        each.kind is Kind.COMPOUND_LITERAL for each in variable.initialiser.descendants()
    ):
        raise unsupported("a compound literal that holds addresses, in the value of a global")
