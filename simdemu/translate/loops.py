"""Loops. One that only counts becomes `for ... in range`, and the rest become `while`."""

from collections.abc import Callable
from typing import Any

import attrs

from .body import STATEMENTS, Body, Exit, Local, unwrapped, without_conversions
from .code import Block, Expression, For, If, Label, Line, While, constant, negation, walk
from .conversions import convert
from .ctype import BOOL, Number, common_type, is_integer
from .errors import unsupported
from .kinds import Kind
from .operators import condition
from .statements import block_of, has_label
from .tree import Node

_FOREVER = constant(1, BOOL)
_INVARIANT = (Kind.INTEGER, Kind.SIZEOF, Kind.IMPLICIT_CAST, Kind.CAST, Kind.STATIC_CAST, Kind.PARENTHESES)


def _within(body: Body, destination: Exit | None, translate: Callable[[], Any]) -> tuple[Block, Any]:
    body.breaks.append(destination)
    body.continues.append(destination)
    outcome = body.apart(translate)
    body.breaks.pop()
    body.continues.pop()
    return outcome


def _turn(body: Body, node: Node) -> Block:
    return _within(body, Exit(), lambda: block_of(body, node))[1]  # type: ignore[no-any-return]


def _test(body: Body, node: Node | None, variable: Node | None = None) -> tuple[Block, Expression]:
    def translate() -> Expression:
        if variable is not None:
            body.statement(variable)
        return _FOREVER if node is None else condition(body, node)

    return _within(body, None, translate)


def _leaving_unless(body: Body, before: Block, test: Expression) -> Block:
    leave: Block = [Line("break", body.line)]
    if test.constant is not None:
        return before if test.constant else before + leave
    return [*before, If(negation(test), leave, [], body.line)]


def _ending_with(block: Block, step: Block) -> Block:
    """The loop's body, with the step before each `continue` and at the end."""
    if any(isinstance(each, Label) for each in walk(step)):
        raise unsupported("a label or `switch` in the head of a loop")

    def stepping(statements: Block) -> Block:
        result: Block = []
        for each in statements:
            if isinstance(each, Line) and each.text == "continue":
                result += step
            result.append(
                attrs.evolve(each, yes=stepping(each.yes), no=stepping(each.no))
                if isinstance(each, If)
                else each
            )
        return result

    return stepping(block) + step


def _loop(body: Body, before: Block, test: Expression, turn: Block) -> None:
    if before:
        test, turn = _FOREVER, _leaving_unless(body, before, test) + turn
    body.block.append(While(test, turn, body.line))


@STATEMENTS.on(Kind.WHILE)
def _while(body: Body, node: Node) -> None:
    *variable, test, turn = node.children
    with body.scope():
        _loop(body, *_test(body, test, *variable), _turn(body, turn))


@STATEMENTS.on(Kind.DO)
def _do(body: Body, node: Node) -> None:
    turn = _turn(body, node.children[0])
    before, test = _test(body, node.children[1])
    if test.constant == 0 and not _has_exit(turn):
        body.block += turn + before
    else:
        body.block.append(While(_FOREVER, _ending_with(turn, _leaving_unless(body, before, test)), body.line))


def _has_exit(block: Block) -> bool:
    return any(
        _has_exit(each.yes + each.no)
        if isinstance(each, If)
        else getattr(each, "text", "") in ("break", "continue")
        for each in block
    )


@STATEMENTS.on(Kind.RANGE_FOR)
def _range_for(body: Body, node: Node) -> None:
    hidden, test_node, step_node, variable, turn_node = node.range_for_parts()
    with body.scope():
        for each in hidden:
            body.block += body.apart(STATEMENTS[Kind.VARIABLE], body, each)[0]
        before, test = _test(body, test_node)
        step = body.apart(body.discard, step_node)[0]
        turn = body.apart(body.statement, variable)[0] + _turn(body, turn_node)
        _loop(body, before, test, _ending_with(turn, step))


@STATEMENTS.on(Kind.FOR)
def _for(body: Body, node: Node) -> None:
    start_node, variable, test_node, step_node, turn_node = node.for_parts()
    assert turn_node is not None
    with body.scope():
        start = [] if start_node is None else body.apart(body.statement, start_node)[0]
        before, test = _test(body, test_node, variable)
        already = len(body.written)
        turn = _turn(body, turn_node)
        changed = set(body.written[already:])
        step = [] if step_node is None else _within(body, None, lambda: body.statement(step_node))[0]
        # Even a jump within a statement expression may enter the loop anew, which would restart a `range`.
        is_entered = has_label(turn_node) or (
            body.labels and any(each.kind is Kind.LABEL for each in turn_node.descendants())
        )
        is_plain = len(start) == len(step) == 1 and not before and not is_entered
        if is_plain and (header := _counting(body, start_node, test_node, step_node, changed)) is not None:
            body.block.append(For(header, turn, body.line))
        else:
            body.block += start
            _loop(body, before, test, _ending_with(turn, step))


def _counting(body: Body, start: Any, test: Any, step: Any, changed: set[Local]) -> str | None:
    """The head of a Python `for`, if the loop is `for (T i = a; i < b; i += s)` and nothing interferes."""
    if test is None or start.kind is not Kind.DECLARATIONS or len(start.children) != 1:
        return None
    counter, first = (
        body.locals.get(start.children[0].identity),
        start.children[0].ask("Cursor_getVarDeclInitializer"),
    )
    test, step = unwrapped(test), unwrapped(step)
    if (
        first is None
        or not _is_steady(body, counter, changed)
        or test.kind is not Kind.BINARY
        or test.operator != "<"
    ):
        return None
    assert isinstance(counter, Local)
    kind: Any = counter.type
    if not is_integer(kind) or kind.size not in (4, 8) or body.type_of(test.operands[0]) != kind:
        return None
    if _local_named(body, test.operands[0]) is not counter or not _is_invariant(
        body, test.operands[1], {counter, *changed}
    ):
        return None
    stride = _stride(body, step, counter)
    begin, end = convert(body, body.value(first), kind), body.value(test.operands[1])
    # `range` never wraps around, and an unsigned counter with a longer stride could.
    if (
        stride is None
        or not 0 < stride < 1 << 31
        or (stride > 1 and not kind.signed and (kind.size < 8 or begin.constant is None))
    ):
        return None
    forms = ((a, b) for a in begin.forms() for b in end.forms() if common_type(a.type, b.type) == kind)
    bounds = [each.text for each in next(forms)]
    if any(
        isinstance(each.type, Number) and not kind.signed and each.text.startswith("-")
        for each in (*begin.forms(), *end.forms())
    ):
        return None
    bounds += [str(stride)] * (stride != 1)
    shown = bounds[1:] if bounds[0] == "0" and stride == 1 else bounds
    return f"for {counter.name} in range({', '.join(shown)})"


def _stride(body: Body, step: Node, counter: Local) -> int | None:
    if (
        step.kind not in (Kind.UNARY, Kind.COMPOUND_ASSIGNMENT)
        or _local_named(body, step.operands[0]) is not counter
    ):
        return None
    if step.operator in ("x++", "++x"):
        return 1
    amount = body.value(step.operands[1]) if step.operator == "+=" else None
    return amount.constant if amount is not None and isinstance(amount.constant, int) else None


def _local_named(body: Body, node: Node) -> Any:
    node = without_conversions(node)
    return body.locals.get(node.referenced.identity) if node.kind is Kind.NAME else None


def _is_steady(body: Body, local: Any, changed: set[Local]) -> bool:
    is_value = isinstance(local, Local) and isinstance(local.type, Number) and not local.is_reference
    return is_value and local not in changed and local.key not in body.findings.addressed


def _is_invariant(body: Body, node: Node, changed: set[Local]) -> bool:
    node = unwrapped(node)
    if node.kind is Kind.NAME:
        return _is_steady(body, _local_named(body, node), changed) or body.value(node).constant is not None
    is_pure = node.kind in _INVARIANT or (node.kind is Kind.BINARY and node.operator != "=")
    return (
        is_pure
        and is_integer(body.type_of(node))
        and all(_is_invariant(body, each, changed) for each in node.operands)
    )
