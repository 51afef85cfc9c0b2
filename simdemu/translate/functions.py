"""Function definitions, each of which becomes a kernel."""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from ..c.library import FUNCTIONS as C_FUNCTIONS
from . import conditionals as conditionals
from . import literals as literals
from . import loops as loops
from . import switches as switches
from .body import Body, Findings
from .code import Expression, Line, Signature, rendered
from .ctype import VOID, FunctionPointer, Number
from .errors import TranslationError, unsupported
from .initialisers import initialise_members
from .jumps import without_jumps
from .kinds import Kind
from .lambdas import bind_captures
from .library_calls import library_name
from .names import identifier
from .places import at
from .signatures import Function, parameter_of, this_of
from .tree import Node
from .unit import RECORDS

if TYPE_CHECKING:
    from .program import Program

MAX_NODES = 200_000
_TYPE_ARGUMENT, _INTEGER_ARGUMENT = 1, 4  # libclang's kinds of template argument


class Functions:
    def __init__(self, program: "Program") -> None:
        self.program = program
        self.only_computes: dict[int, bool] = {}
        self.captures: dict[int, list[int]] = {}  # by a lambda's struct, the variables in its fields
        self._by_key: dict[Any, Function] = {}
        self._definitions: dict[int, Node | None] = {}

    def definition_of(self, declaration: Node) -> Node | None:
        if declaration.identity not in self._definitions:
            found = self.program.linked(declaration, declaration.ask("getCursorDefinition"))
            self._definitions[declaration.identity] = found
        return self._definitions[declaration.identity]

    def of(self, declaration: Node) -> Function:
        if (definition := self.definition_of(declaration)) is None:
            raise TranslationError(
                f"{declaration.name} is defined nowhere: also give the file that defines it"
            )
        if (key := self.program.key_of(definition)) not in self._by_key:
            self._by_key[key] = self._function(key, definition)
        if not self.program.unit_of(definition).holds(declaration):
            self._check_prototype(declaration, definition)
        return self._by_key[key]

    def _check_prototype(self, declaration: Node, definition: Node) -> None:
        """A real call would pass other bits than the function reads, where ours would convert them."""
        written = [
            [each.ask("getCursorResultType"), *(parameter.type for parameter in each.parameters)]
            for each in (declaration, definition)
        ]
        for pair in zip(*written, strict=False):
            a, b = map(self.program.types.of_parameter, pair)
            if (
                isinstance(a, Number)
                and isinstance(b, Number)
                and (a.floating, a.size) != (b.floating, b.size)
            ):
                raise TranslationError(
                    f"{declaration.name} is declared with {pair[0].spelling}, "
                    f"but {definition.place[0]} defines it with {pair[1].spelling}"
                )

    def _function(self, key: Any, definition: Node) -> Function:
        if definition.name == "__invoke":  # clang leaves its body empty
            raise unsupported("a lambda's conversion to a function pointer")
        if definition.ask("Cursor_isVariadic") and definition.parameters:
            raise unsupported(f"a function with a variable number of arguments, such as {definition.name},")
        parameters = [parameter_of(self, definition, node) for node in definition.parameters]
        result = self.program.types.of(definition.ask("getCursorResultType"))
        return Function(key, definition, this_of(self, definition), parameters, result)

    def name_of(self, function: Function) -> str:
        """Its name in Python. It will be translated."""
        return self.program.entity(
            function.key, _preferred_name(function.definition), partial(self._source, function)
        )

    def pointer_to(self, declaration: Node, kind: FunctionPointer) -> Expression:
        if self.definition_of(declaration) is None and (name := library_name(declaration)) in C_FUNCTIONS:
            name = f"c.{name}"
        else:
            function = self.of(declaration)
            if any(each.node.type.is_reference != each.by_reference for each in function.parameters):
                raise unsupported("the address of a function that takes a number by const reference")
            name = self.name_of(function)
        spelling = self.program.types.spell(kind)
        self.program.at_start((kind, name), lambda: f"{self.program.types.spell(kind)}.admit({name})")
        return Expression(f"{spelling}({name})", kind, bare=Expression(name, kind))

    def _source(self, function: Function, name: str) -> str:
        definition = function.definition
        self.program.unit_of(definition).check(definition)
        if any(islice(definition.descendants(), MAX_NODES, None)):
            reason = f"a function may have at most {MAX_NODES:,} operands, operators and statements"
            raise TranslationError(reason, *definition.place)
        return kernel_source(self.program, definition, name, partial(_translate, function))


def _preferred_name(definition: Node) -> str:
    name = "init" if definition.kind is Kind.CONSTRUCTOR else definition.name
    for position in range(definition.ask("Cursor_getNumTemplateArguments")):
        kind = definition.ask("Cursor_getTemplateArgumentKind", position)
        if kind == _TYPE_ARGUMENT:
            spelling = definition.ask("Cursor_getTemplateArgumentType", position).spelling
            name += " " + re.sub(r"\w+::| at [^)]*", "", spelling).replace("*", "ptr")
        elif kind == _INTEGER_ARGUMENT:
            name += f" {definition.ask('Cursor_getTemplateArgumentValue', position)}".replace("-", "minus")
    parent = definition.ask("getCursorSemanticParent")
    if parent.kind in RECORDS and parent.type.spelling.startswith("(lambda"):
        return f"lambda_of_line_{parent.place[1]}"
    return identifier(f"{parent.ask('getCursorDisplayName')} {name}" if parent.kind in RECORDS else name)


def kernel_source(
    program: "Program", declaration: Node, name: str, translate: Callable[[Body], Signature]
) -> str:
    """`translate` fills the body, and returns the parameters and the result."""
    findings = Findings()
    try:
        while True:
            assumed, body = deepcopy(findings), Body(program, declaration, findings)
            signature = translate(body)
            findings.outer_names |= program.names_used() & body.names.keys()
            if findings == assumed:
                break
        block = (
            body.block[:-1] if body.block and getattr(body.block[-1], "text", "") == "return" else body.block
        )
        text = rendered(name, signature, body.line, without_jumps(block, body.line))
    except TranslationError as error:
        error.locate(*declaration.place)
        raise
    return f'@kernel(arch="{program.options.arch}", source={_quoted(body.file)})\n{text}'


def _quoted(text: str) -> str:
    literal = ascii(text)
    return f'"{literal[1:-1]}"' if "'" not in text and '"' not in text else literal


def _translate(function: Function, body: Body) -> Signature:
    types, definition, heads = body.types, function.definition, []
    body.key, body.result = function.key, function.result
    body.returns_reference = definition.ask("getCursorResultType").is_reference
    if function.this is not None:
        body.this = Expression(body.new_local(definition, function.this, "self").name, function.this)
        heads.append(f"{body.this.text}: {types.spell(function.this)}")
    for parameter in function.parameters:
        local = body.new_local(parameter.node, parameter.type)
        local.is_reference = parameter.by_reference
        heads.append(f"{local.name}: {types.spell_declared(parameter.type, parameter.node.type)}")
    _add_defaults(body, function, heads)
    bind_captures(body, definition)
    if not definition.children or definition.children[-1].kind is not Kind.BLOCK:
        raise unsupported("a function whose body is not a plain block")
    if definition.kind is Kind.CONSTRUCTOR:
        assert body.this is not None
        initialise_members(body, at(body, body.this), definition)
    body.statement(definition.children[-1])
    if definition.name == "main" and function.result != VOID:
        body.block.append(Line("return 0", body.line))
    result = (
        "None"
        if function.result == VOID
        else types.spell_declared(function.result, definition.ask("getCursorResultType"))
    )
    return heads, result


def _add_defaults(body: Body, function: Function, heads: list[str]) -> None:
    """For callers in Python. Translated calls give every argument."""
    for back, parameter in enumerate(reversed(function.parameters), 1):
        node = parameter.node.ask("Cursor_getVarDeclInitializer")
        if node is None or parameter.by_reference or function.definition.ask("getSpecializedCursorTemplate"):
            return
        before, value = body.apart(body.value, node)
        if before or not (value.constant is not None or value.assigned == "None"):
            return
        heads[-back] += f" = {value.assigned}"
