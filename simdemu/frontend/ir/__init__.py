"""LLVM IR as clang writes it without optimising: read from text, and held in a few simple classes."""

from .builder import Builder
from .values import Asm, Block, Constant, Function, Instruction, Place, Symbol, Undefined, Value

__all__ = [
    "Asm",
    "Block",
    "Builder",
    "Constant",
    "Function",
    "Instruction",
    "Place",
    "Symbol",
    "Undefined",
    "Value",
]
