"""Blocks, declarations, branches and jumps."""

from functools import partial

from .body import EFFECTS, NOTHING, STATEMENTS, VALUES, Body, Exit, Place, unwrapped
from .code import Block, Expression, Goto, branch, constant
from .conversions import convert
from .ctype import INT, VOID, Array, Pointer
from .errors import TranslationError, unsupported
from .initialisers import declare
from .kinds import Kind
from .operators import condition
from .places import at, field_of, in_variable
from .records import Record, innermost
from .tree import Node
from .type_reader import is_initializer_list

_LABELS = (Kind.LABEL, Kind.CASE, Kind.DEFAULT)
# Declarations that run no code
_INERT = (
    *(Kind.STRUCT, Kind.UNION, Kind.CLASS, Kind.ENUM, Kind.TYPEDEF, Kind.TYPE_ALIAS, Kind.FUNCTION),
    *(Kind.STATIC_ASSERT, Kind.USING, Kind.USING_DIRECTIVE, Kind.NAMESPACE_ALIAS),
)


def block_of(body: Body, node: Node | None) -> Block:
    if node is None:
        return []
    with body.scope():
        return body.apart(body.statement, node)[0]


def has_label(node: Node | None) -> bool:
    """Whether a jump from outside may lead into it."""
    if node is None or node.is_expression:
        return False
    if node.kind is Kind.SWITCH:
        return any(each.kind is Kind.LABEL for each in node.descendants())
    return node.kind in _LABELS or (node.kind is not Kind.DECLARATIONS and any(map(has_label, node.children)))


@STATEMENTS.on(Kind.BLOCK)
def _block(body: Body, node: Node) -> None:
    with body.scope():
        for child in node.children:
            body.statement(child)


@STATEMENTS.on(Kind.EMPTY, Kind.ATTRIBUTED)
def _attributed(body: Body, node: Node) -> None:
    for child in node.children[-1:]:
        body.statement(child)


@STATEMENTS.on(Kind.DECLARATIONS)
def _declarations(body: Body, node: Node) -> None:
    for child in node.children:
        if child.kind is Kind.VARIABLE or _bindings(child):
            body.full_expression(child, partial(variable, body, child))
        elif child.kind not in _INERT:
            raise unsupported("this kind of declaration, such as a local label,")
        elif child.kind is Kind.TYPEDEF and child.type.canonical.is_variable_length:
            raise unsupported("a typedef of a variable-length array")


@STATEMENTS.on(Kind.VARIABLE)
def variable(body: Body, node: Node) -> None:
    bindings = _bindings(node)
    if node.ask("Cursor_hasVarDeclGlobalStorage"):
        if bindings:
            raise unsupported("a static structured binding")
        if not node.ask("Cursor_hasVarDeclExternalStorage"):
            body.program.globals.declare_local(body, node)
        return
    if node.ask("Cursor_hasAttrs") and "__attribute__((cleanup" in node.text:
        raise unsupported("__attribute__((cleanup))")
    kind, written, value = body.type_of(node), node.type, node.ask("Cursor_getVarDeclInitializer")
    if written.is_reference and (temporary := unwrapped(value)).kind is Kind.TEMPORARY:
        value = temporary.operands[-1]  # which lives as long as the reference, and so may take its name
        kind, written = body.type_of(temporary), temporary.type
    if isinstance(record := innermost(kind), Record):
        record.check()
    annotation = body.types.spell_declared(kind, written)
    if isinstance(kind, Array) and kind.length is None:
        if len(node.operands) != 1:
            raise unsupported("this form of a variable-length array")
        length = body.saved(body.value(node.operands[0]))
        annotation = f"c.array[{body.types.spell(kind.element)}, {length.text}]"
    local = body.new_local(node, kind, "_".join(each.name for each in bindings))
    local.is_reference = written.is_reference
    declare(body, local, annotation, value, written)
    for position, binding in enumerate(bindings):
        body.locals[binding.identity] = _bound_part(body, in_variable(body, local), position, len(bindings))


def _bindings(declaration: Node) -> list[Node]:
    """The names in `auto [a, b] = pair`."""
    if not declaration.name.startswith("["):
        return []
    return [child for child in declaration.children if child.kind is Kind.UNEXPOSED_DECL]


def _bound_part(body: Body, whole: Place, position: int, count: int) -> Place:
    kind = whole.type
    if isinstance(kind, Array):
        return at(body, Expression(whole.text, Pointer(kind.element)), constant(position, INT))
    if not isinstance(kind, Record) or not len(kind.fields) == len(kind.field_nodes) == count:
        raise unsupported("a structured binding of anything but a struct's own fields or an array")
    part = field_of(body, whole, kind.fields[position])
    return at(body, part.read()) if kind.field_nodes[position].type.is_reference else part


@STATEMENTS.on(Kind.RETURN)
def _return(body: Body, node: Node) -> None:
    if not node.operands or body.result == VOID:
        for operand in node.operands:
            body.discard(operand)
        body.emit("return")
        return
    operand = node.operands[0]
    if is_initializer_list(operand.type):
        raise unsupported("returning a std::initializer_list")
    before, value = body.apart(
        lambda: body.place(operand).address() if body.returns_reference else body.value(operand)
    )
    body.block += before
    value = convert(body, value, body.result)
    body.emit(f"return {value.branches or value.assigned}")


@STATEMENTS.on(Kind.IF)
def _if(body: Body, node: Node) -> None:
    before, test_node, yes, no = node.if_parts()
    with body.scope():
        for part in before:
            body.statement(part)
        test = condition(body, test_node)
        if test.constant is not None and not has_label(no if test.constant else yes):
            body.block += block_of(body, yes if test.constant else no)
        else:
            with body.guarded():
                body.block.append(branch(test, block_of(body, yes), block_of(body, no), body.line))


@STATEMENTS.on(Kind.LABEL)
def _label(body: Body, node: Node) -> None:
    body.block.append(body.label(node.identity))
    body.statement(node.children[-1])


@STATEMENTS.on(Kind.GOTO)
def _goto(body: Body, node: Node) -> None:
    body.block.append(Goto(body.label(node.children[0].referenced.identity), body.line))


@STATEMENTS.on(Kind.BREAK, Kind.CONTINUE)
def _leave(body: Body, node: Node) -> None:
    word, exits = ("break", body.breaks) if node.kind is Kind.BREAK else ("continue", body.continues)
    destination: Exit | None = exits[-1] if exits else None
    if destination is None:
        raise unsupported(f"`{word}` in the head of a loop")
    if destination.label is None:
        body.emit(word)
    else:
        body.block.append(Goto(destination.label, body.line))


@STATEMENTS.on(Kind.ASM)
def _asm(body: Body, node: Node) -> None:
    text, outputs = node.asm_parts()
    if text.strip(b" \t\n;") or not all(output.startswith(b"+") for output in outputs):
        shown = " ".join(text.decode("ascii", "replace").split())[:60]
        raise TranslationError(f"inline assembly is not supported, except an empty barrier: {shown!r}")
    for operand in node.operands:
        body.discard(operand)


def _statement_expression(body: Body, node: Node, *, used: bool = True) -> Expression:
    statements = node.children[0].children
    deferred, body.deferred = body.deferred, None
    value = NOTHING
    with body.scope():
        for statement in statements[: -1 if used else None]:
            body.statement(statement)
        if used:
            if not statements[-1].is_expression:
                raise unsupported("a statement expression that does not end with a plain expression")
            value = body.value(statements[-1])
            if value.constant is None or value.is_name:  # its variables' names are free from here on
                value = Expression(body.temporary(value.type, value).name, value.type)
    body.deferred = deferred
    return value


VALUES[Kind.STATEMENT_EXPRESSION] = _statement_expression


@EFFECTS.on(Kind.STATEMENT_EXPRESSION)
def _unused_statement_expression(body: Body, node: Node) -> None:
    _statement_expression(body, node, used=False)
