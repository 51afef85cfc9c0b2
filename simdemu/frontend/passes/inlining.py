"""Inlining, so that a wrapper costs what it wraps."""

from collections.abc import Callable

import attrs

from ..ir import flow
from ..ir.builder import Builder
from ..ir.types import VOID
from ..ir.values import Block, Function, Instruction, Moved, Place, Value, moved

MAX_GROWTH = 20_000  # instructions that are added to one function


def size_of(function: Function) -> int:
    return sum(len(block.instructions) for block in function.blocks)


def inline(build: Builder, body_for: Callable[[Instruction], Function | None]) -> None:
    """`body_for` gives what to put in place of a call, if anything."""
    function, growth = build.function, 0
    for block in list(function.blocks):
        waiting, block.instructions = block.instructions, []
        for call in waiting:
            call.refresh()
            body = body_for(call) if call.operation == "call" and growth < MAX_GROWTH else None
            if body is None or not _fits(call, body):
                block.instructions.append(call)
            else:
                growth += size_of(body)
                function.extensions |= body.extensions
                block = _splice(build, block, call, body)
    flow.tidy(function)


def _fits(call: Instruction, body: Function) -> bool:
    given, taken = ([each.type for each in values] for values in (call.operands, body.arguments))
    return given == taken and call.type == body.result


def _splice(build: Builder, block: Block, call: Instruction, body: Function) -> Block:
    """Returns the block in which the caller goes on."""
    build.written, build.place, after = block.instructions, call.place, Block("after")
    values: dict[Value, Value] = dict(zip(body.arguments, call.operands, strict=True))
    for argument in body.arguments:
        if copied := argument.passing.copied:
            build.copy(own := build.local(copied), values[argument], copied.size)
            values[argument] = own
    for local in body.locals:
        values[local] = copy = attrs.evolve(local)
        build.function.locals.append(copy)
    result = build.local(body.result)
    blocks = {each: Block(each.name) for each in body.blocks}
    build.add("br", VOID).targets = [blocks[body.blocks[0]]]
    places: dict[Place | None, Place | None] = {}

    def mapped(value: Value) -> Value:
        return (
            moved(mapped(value.base), value.offset) if isinstance(value, Moved) else values.get(value, value)
        )

    for original, copied_block in blocks.items():
        build.written = copied_block.instructions
        for old in original.instructions:
            if old.place not in places:
                places[old.place] = (
                    old.place.called_from(call.place)
                    if old.place and old.place.line and call.place
                    else call.place
                )
            operands = [*map(mapped, old.operands)]
            if old.operation == "ret":
                if operands:
                    build.add("store", VOID, operands[0], result)
                build.add("br", VOID).targets = [after]
                continue
            targets = [blocks[each] for each in old.targets]
            values[old] = new = attrs.evolve(old, operands=operands, place=places[old.place], targets=targets)
            build.written.append(new)
    build.function.blocks += [*blocks.values(), after]
    build.written = after.instructions
    if body.result != VOID:
        call.replacement = build.add("load", body.result, result)
    return after
