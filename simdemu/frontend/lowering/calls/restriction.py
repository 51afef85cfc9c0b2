"""Parameters that a function treats as `restrict`, though it does not declare them so."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from ...ir.debug import Node
from ...ir.types import Pointer
from ...ir.values import Function, Instruction, Value, made_by, root
from ..types.debug import layers


def is_restrict(declared: Node | None) -> bool:
    return any(each.tag == "restrict_type" for each in layers(declared))


def restricted_within(
    function: Function, parameter_types: Callable[[Instruction], Sequence[Node | None]]
) -> set[Value]:
    """The arguments that it copies to a `restrict` local, or passes on as such together with another.

    Two that it compares are left out, since it may have another path for when they overlap.
    """
    origins, found, compared = _origins(function), set[Value](), set[Value]()
    for local in function.locals:
        if local.variable and is_restrict(local.variable.link("type")):
            found |= origins[local]
    for instruction in function.instructions():
        each = [origins[root(operand)[0]] for operand in instruction.operands]
        if len(together := set[Value]().union(*each)) < 2:
            continue
        if instruction.operation == "icmp":
            compared |= together
        elif instruction.operation == "call":
            for arguments, declared in zip(each, parameter_types(instruction), strict=False):
                found |= arguments if is_restrict(declared) else set()
    return found - compared


def _origins(function: Function) -> defaultdict[Value, set[Value]]:
    """For each value and local, the pointer arguments that it may point into."""
    followers = defaultdict[Value, list[Value]](list)
    for source, follower in _copies(function):
        followers[root(source)[0]].append(follower)
    origins = defaultdict[Value, set[Value]](set)
    for argument in function.arguments:
        waiting: list[Value] = [argument] if isinstance(argument.type, Pointer) else []
        for value in waiting:  # which grows
            if argument not in origins[value]:
                origins[value].add(argument)
                waiting += followers[value]
    return origins


def _copies(function: Function) -> Iterator[tuple[Value, Value]]:
    for each in function.instructions():
        if each.operation == "index" or (each.operation == "load" and made_by(each.operands[0], "alloca")):
            yield each.operands[0], each
        elif each.operation == "store" and made_by(each.operands[1], "alloca"):
            yield each.operands[0], each.operands[1]
