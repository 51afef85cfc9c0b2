"""From a signature to its definition."""

# Importing a module registers its instructions.
# ruff: noqa: F401

from functools import cache
from pathlib import Path

from ..model.arch import ARM32
from ..model.intrinsics import Definition, Signature, stated_element
from ..model.types.registers import Register
from ..model.types.value import is_a
from . import wording
from .arithmetic import comparisons, conversions, estimates, floating, integer, products, saturating
from .bitwise import crypto, logic, shifts
from .moves import construction, memory, shuffles
from .operands import operands_of
from .registry import find
from .wrappers import derive, on_vector_unit


def define(signature: Signature) -> Definition:
    form, entry = find(signature)
    function, on_arm32 = derive(form, entry), signature.name in _names_on_arm32()
    if on_arm32 and entry.uses_cpu and is_a(signature.result, Register):
        function = on_vector_unit(function)
    return Definition(
        function=function,
        instruction=wording.mnemonic(form, entry),
        summary=wording.summary(form, entry),
        uses_cpu=entry.uses_cpu,
        operands=operands_of(form, entry),
        result_element=stated_element(signature.result),
        absent_from=() if on_arm32 else (ARM32,),
    )


@cache
def _names_on_arm32() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("arm32.tsv").read_text("ascii").split()[1:])
