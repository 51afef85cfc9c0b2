"""`switch`. It becomes `if` and `elif`, with jumps where control falls through or leaves early."""

import attrs

from .body import STATEMENTS, Body, Exit
from .code import COMPARISON, OR, Block, Expression, Goto, If, Label, leaves, negation, walk
from .conversions import convert
from .ctype import BOOL
from .errors import unsupported
from .kinds import Kind
from .statements import block_of
from .tree import Node

_LONGEST_CHAIN = 24  # Python nests each `elif` in the one before


@attrs.define
class _Group:
    """Labels that stand together, and the statements up to the next."""

    labels: list[Label]
    block: Block


@STATEMENTS.on(Kind.CASE, Kind.DEFAULT)
def _case(body: Body, node: Node) -> None:
    selector, tests = body.switches[-1]
    while node.kind in (Kind.CASE, Kind.DEFAULT):
        *bounds, node = node.children
        values = [convert(body, _case_value(body, each), selector.type) for each in bounds]
        is_kept = len(values) == 1 and values[0].forms()[0].constant == values[0].constant is not None
        texts = [each.assigned if is_kept else each.text for each in values]
        body.block.append(label := Label())
        tests[label] = texts
    body.statement(node)


def _case_value(body: Body, node: Node) -> Expression:
    before, value = body.captured(body.value, node)
    if before:
        raise unsupported("this expression as a case")
    return value


def _matching(selector: Expression, cases: list[list[str]]) -> Expression:
    """Each case is one value, or the two ends of a range."""
    singles = [case[0] for case in cases if len(case) == 1]
    tests = [f"{case[0]} <= {selector.text} <= {case[1]}" for case in cases if len(case) == 2]
    if singles:
        tests.append(
            f"{selector.text} == {singles[0]}"
            if len(singles) == 1
            else f"{selector.text} in ({', '.join(singles)})"
        )
    return Expression(" or ".join(tests) or "False", BOOL, COMPARISON if len(tests) < 2 else OR)


def _without_last(block: Block, end: Label) -> Block:
    """With no jump to the end where control would get there anyway."""
    last = block[-1] if block else None
    if isinstance(last, If):
        return [
            *block[:-1],
            attrs.evolve(last, yes=_without_last(last.yes, end), no=_without_last(last.no, end)),
        ]
    return block[:-1] if isinstance(last, Goto) and last.label is end else block


@STATEMENTS.on(Kind.SWITCH)
def _switch(body: Body, node: Node) -> None:
    *variable, subject, statements = node.children
    if node.switch_has_initialiser:
        raise unsupported("a `switch` with an initialiser")
    with body.scope():
        for declaration in variable:
            body.statement(declaration)
        before, value = body.apart(body.value, subject)
        body.block += before
        end, tests = Label(), dict[Label, list[str]]()
        # A long switch tests its selector again after a case has run.
        selector = Expression(body.temporary(value.type, value).name, value.type)
        body.switches.append((selector, tests))
        body.breaks.append(Exit(end))
        already = len(body.written)
        with body.guarded():
            block = block_of(body, statements)
        body.breaks.pop()
        body.switches.pop()
    groups = [_Group([], [])]
    for each in block:
        if not isinstance(each, Label) or each not in tests:
            groups[-1].block.append(each)
        elif groups[-1].block or not groups[-1].labels:
            groups.append(_Group([each], []))
        else:
            groups[-1].labels.append(each)
    is_structured = (
        not groups[0].block
        and sum(len(group.labels) for group in groups) == len(tests)
        and all(leaves(group.block) for group in groups[1:-1])
        and not any(child.kind is Kind.DECLARATIONS for child in statements.children)
    )
    is_steady = body.is_private(value) and all(each.name != value.assigned for each in body.written[already:])
    if (
        is_structured
        and (is_steady or len(groups) <= _LONGEST_CHAIN)
        and value.forms()[0].is_name
        and not value.is_fixed
    ):
        body.block.pop()
        selector = value.forms()[0] if value.forms()[0].type.promoted == value.type else value  # type: ignore[union-attr]
    if is_structured:
        arms = [(group.labels, _without_last(group.block, end)) for group in groups[1:]]
        made = _dispatch(body, selector, tests, arms)
    else:
        arms = [([label], [Goto(label, body.line)]) for label in tests]
        made = _dispatch(body, selector, tests, arms, [Goto(end, body.line)]) + _without_last(block, end)
    body.findings.has_jumps |= any(isinstance(each, Goto) for each in walk(made))
    body.block += [*made, end]


def _dispatch(
    body: Body,
    selector: Expression,
    tests: dict[Label, list[str]],
    arms: list[tuple[list[Label], Block]],
    otherwise: Block | None = None,
) -> Block:
    rest, chosen = otherwise or [], []
    for labels, block in arms:
        if all(tests[label] for label in labels):
            chosen.append((_matching(selector, [tests[label] for label in labels]), block))
        else:
            rest = block
    if len(chosen) <= _LONGEST_CHAIN:
        for test, block in reversed(chosen):
            rest = [If(test, block, rest, body.line)]
        return rest
    cases = [tests[label] for labels, block in arms if block is not rest for label in labels]
    chosen.append((negation(_matching(selector, cases)), rest))
    return [If(test, block, [], body.line) for test, block in chosen if block]
