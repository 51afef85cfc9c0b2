"""A lambda is a struct that holds its captures, and whose `operator()` is its body."""

from functools import partial

from .body import VALUES, Body, without_conversions
from .code import Expression
from .errors import unsupported
from .initialisers import aggregate, initial_value
from .kinds import Kind
from .places import at, field_of
from .records import Record
from .tree import Node

_THIS = 0  # in place of a variable's identity


@VALUES.on(Kind.LAMBDA)
def _closure(body: Body, node: Node) -> Expression:
    record, closure = body.type_of(node), node.type.canonical
    assert isinstance(record, Record)
    declared = closure.fields()
    values = node.captured_values(len(declared))
    if len(record.fields) != len(declared) or None in values:
        raise unsupported("this lambda's capture of a variable-length array, or of a type that we lack,")
    named = [child.referenced for child in node.children if child.kind is Kind.VARIABLE_NAME]
    captures = [_captured(value, named) for value in values if value is not None]
    body.program.functions.captures[closure.ask("getTypeDeclaration").identity] = captures
    steps = [
        partial(initial_value, body, value, field.type, written.type)
        for value, field, written in zip(values, record.fields, declared, strict=True)
        if value is not None
    ]
    return aggregate(body, record, body.in_order(steps), record.fields)


def _captured(value: Node, named: list[Node]) -> int:
    """The identity of the variable by which the lambda's body knows a capture."""
    for variable in named:  # as in `[n = 4]`
        own = variable.ask("Cursor_getVarDeclInitializer")
        if own is not None and own.identity == value.identity:
            return variable.identity
    source = without_conversions(value)
    if source.kind is Kind.CONSTRUCT and source.parameters:
        source = without_conversions(source.parameters[0])
    if source.kind not in (Kind.NAME, Kind.THIS):
        raise unsupported("a lambda's copy of an array or of `*this`")
    return _THIS if source.kind is Kind.THIS else source.referenced.identity


def bind_captures(body: Body, method: Node) -> None:
    """If it is a lambda's `operator()`, let the names of its captures mean the struct's fields."""
    closure = method.ask("getCursorSemanticParent")
    captures = body.program.functions.captures.get(closure.identity)
    if captures is None or body.this is None:
        return
    owner, body.this = at(body, body.this), None
    assert isinstance(owner.type, Record)
    for identity, field, written in zip(captures, owner.type.fields, closure.type.fields(), strict=True):
        place = field_of(body, owner, field)
        if identity == _THIS:
            body.this = place.read()
        else:
            body.locals[identity] = at(body, place.read()) if written.type.is_reference else place
