"""Turns each block of a function into statements."""

from collections.abc import Callable

from ...errors import TranslationError
from ...ir.values import Instruction
from ...passes.rewriting import locate
from ..control.structure import Node
from . import endings, memory, values
from .writer import Symbols, Writer

__all__ = ["Symbols", "Writer", "graph_of"]

_RULES: dict[str, Callable[[Writer, Instruction], None]] = {
    rule.__name__: rule
    for rule in (
        *(memory.alloca, memory.declare, memory.index, memory.load, memory.store, memory.copy, memory.fill),
        *(values.select, values.ptrtoint, values.inttoptr, values.bitcast, values.call),
        *(values.vector, values.shufflevector, values.extractelement, values.insertelement),
        *(memory.aligned, values.refit, values.splat),
        *(endings.ret, endings.fault, endings.depart, endings.br, endings.switch),
    )
}


def graph_of(writer: Writer) -> Node:
    for instruction in writer.function.instructions():
        writer.start(instruction)
        try:
            _RULES.get(instruction.operation, values.operator)(writer, instruction)
        except TranslationError as error:
            locate(error, instruction)
            raise
    return writer.nodes[writer.function.blocks[0]]
