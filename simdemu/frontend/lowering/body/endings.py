"""The instructions that end a block."""

import attrs

from ...ir.values import ASSERTION, Block, Instruction, Place
from ..control.statements import FAILED_ASSERTION, MENTION, Line
from ..control.structure import Node
from ..expressions import COMPARISON, EITHER, SHIFT, Expression, number
from ..names import quoted
from ..types.ctype import INT, Number
from .writer import Writer

_MOST_IN_A_CHAIN = 24


def ret(writer: Writer, instruction: Instruction) -> None:
    values = [writer.given_as(each, writer.result) for each in writer.take(*instruction.operands, cites=True)]
    writer.emit(
        Line(writer.place, " ".join(["return", *(each.bare or each.text for each in values)]), leaves=True)
    )


def fault(writer: Writer, instruction: Instruction) -> None:
    message = quoted(instruction.detail)
    text = f"{FAILED_ASSERTION}{message}" if instruction.name == ASSERTION else f"c.fault({message})"
    writer.emit(Line(instruction.place, text, leaves=True))


def depart(writer: Writer, instruction: Instruction) -> None:
    """The line of the jump that follows."""
    writer.node.statements.append(Line(instruction.place, "pass"))


def br(writer: Writer, branch: Instruction) -> None:
    node = writer.node
    if branch.operands and branch.targets[0].name.startswith("do.body"):
        branch.place = _place_of_while(writer.homes[branch])
    node.successors, node.place = [writer.nodes[each] for each in branch.targets], branch.place
    if branch.operands:
        node.test = writer.test(*writer.take(*branch.operands, cites=True))
        node.place = writer.place
        node.reads = None if writer.effects.touches_memory else writer.effects.variables


def _place_of_while(block: Block) -> Place | None:
    """clang puts the branch of a `do` loop where the body ends, which may be above the condition."""
    if (end := block.end.place) is None:
        return None
    places = (each.place for each in block.instructions if each.place)
    return next((it for it in places if it.line > end.line and attrs.evolve(it, line=end.line) == end), end)


def switch(writer: Writer, instruction: Instruction) -> None:
    (chosen,) = instruction.operands
    if (waiting := writer.pending.get(chosen)) and not MENTION.fullmatch(waiting.expression.text):
        writer.pending.settle(chosen)
    (value,) = writer.take(chosen)
    kind = writer.natural_type(value, chosen.type)
    assert isinstance(kind, Number)
    value = writer.numbers.valued(writer.numbers.taken_as(value, kind))
    numbers = (number(bits, kind) for bits in instruction.offsets)
    cases = sorted(
        zip(numbers, instruction.targets[1:], strict=True), key=lambda case: _signed(case[0], kind)
    )
    _dispatch(writer, writer.node, value, cases, instruction)


def _dispatch(
    writer: Writer, node: Node, value: Expression, cases: list[tuple[Expression, Block]], switch: Instruction
) -> None:
    """A chain of tests, or for many cases a tree of such."""
    node.place = switch.place
    if len(cases) > _MOST_IN_A_CHAIN:
        half = len(cases) // 2
        node.test = Expression(f"{value.at(SHIFT)} < {cases[half][0].text}", INT, COMPARISON)
        node.successors = [Node(), Node()]
        for onward, own in zip(node.successors, (cases[:half], cases[half:]), strict=True):
            _dispatch(writer, onward, value, own, switch)
        return
    tests: dict[Block, list[str]] = {
        target: [] for target in switch.targets[1:] if any(target is each for _, each in cases)
    }
    for case, target in cases:
        tests[target].append(f"{value.at(SHIFT)} == {case.text}")
    for target, own_tests in tests.items():
        node.test = Expression(" or ".join(own_tests), INT, EITHER if len(own_tests) > 1 else COMPARISON)
        node.successors = [writer.nodes[target], rest := Node(place=switch.place)]
        node = rest
    node.successors = [writer.nodes[switch.targets[0]]]


def _signed(case: Expression, kind: Number) -> int:
    bits = case.constant or 0
    return bits if bits <= kind.limits[1] else bits - (1 << (8 * kind.size))
