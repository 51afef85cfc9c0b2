"""The walk that every pass makes."""

from collections.abc import Callable

from ..errors import TranslationError
from ..ir import flow
from ..ir.builder import Builder
from ..ir.types import VOID
from ..ir.values import Function, Instruction, Undefined, Value

NOTHING = Undefined(VOID)  # the replacement of an instruction that has no value


def rewrite(build: Builder, replace: Callable[[Instruction], Value | None]) -> bool:
    """`replace` may write instructions, and gives None to keep the old one. Says if any was replaced."""
    has_changed = False
    for block in build.function.blocks:
        build.written = []
        for instruction in block.instructions:
            instruction.refresh()
            build.place = instruction.place
            try:
                value = replace(instruction)
            except TranslationError as error:
                locate(error, instruction)
                raise
            if value is None:
                build.written.append(instruction)
            else:
                instruction.replacement, has_changed = value, True
        block.instructions = build.written
    return has_changed


def end_at_faults(function: Function) -> None:
    """Drop what can no longer be reached, once a pass has written `fault` in the middle of blocks."""
    for block in function.blocks:
        ends = (at for at, each in enumerate(block.instructions) if each.operation == "fault")
        del block.instructions[next(ends, len(block.instructions)) + 1 :]
    flow.tidy(function)


def locate(error: TranslationError, instruction: Instruction) -> None:
    """At the line of the function itself, if the instruction was inlined."""
    place = instruction.place
    if place is not None:
        outermost = place.caller or place
        error.locate(outermost.file, outermost.line)
