"""From a signature to its definition: find the instruction, then wrap it as the name's modifiers say."""

from functools import cache
from pathlib import Path

from ..model.arch import ARM32
from ..model.intrinsics import Definition, Operand, Role, Signature, stated_element
from ..model.types.registers import Register
from ..model.types.scalars import uint8_t
from . import (  # noqa: F401 - importing them registers their instructions
    comparisons,
    conversions,
    crypto,
    estimates,
    floating,
    forms,
    integer,
    memory,
    moves,
    products,
    saturating,
    shifts,
)
from .catalogue import Entry, Form, find

_LANE_NAMES = {"s": "int", "u": "uint", "p": "poly", "f": "float", "b": "bfloat"}


def define(signature: Signature) -> Definition:
    form, entry = find(signature)
    function, mnemonic, notes = entry.build(form), _mnemonic(form, entry), []
    modifiers = form.modifiers - entry.modifiers
    if "high" in modifiers and forms.narrows_into_upper_half(form):
        function = forms.into_upper_half(function, form, entry.uses_cpu)
        notes.append("into the upper half, above the lanes of the first operand")
    elif modifiers & {"high", "low"}:
        function = forms.from_half(function, form, entry.uses_cpu, upper="high" in modifiers)
        notes.append(f"from the {'upper' if 'high' in modifiers else 'lower'} half of the narrow lanes")
    if "high" in modifiers:
        mnemonic += "2"
    if "lane" in modifiers:
        function = forms.by_element(function, form, entry.group)
        chosen = "lane" if entry.group == 1 else f"group of {entry.group} lanes"
        notes.append(f"with one {chosen} of the last register for all")
    elif "n" in modifiers:
        function = forms.by_scalar(function, form)
        notes.append("with one scalar for all lanes")

    on_arm32 = signature.name in _names_on_arm32()
    if on_arm32 and entry.uses_cpu and issubclass(signature.result, Register):
        function = forms.on_vector_unit(function)
    return Definition(
        function=function,
        instruction=mnemonic,
        summary=f"{', '.join([entry.summary, *notes])} ({_lane_types(form)}).",
        uses_cpu=entry.uses_cpu,
        operands=_operands(signature, entry),
        result_element=stated_element(signature.result),
        absent_from=() if on_arm32 else (ARM32,),
    )


def _operands(signature: Signature, entry: Entry) -> tuple[Operand, ...]:
    roles = [Role.stated_by(parameter) for parameter in signature.parameters]
    for at, role in entry.roles.items():
        roles[at] = role
    elements = (stated_element(parameter.type) or uint8_t for parameter in signature.parameters)
    return tuple(map(Operand, roles, elements))


def _mnemonic(form: Form, entry: Entry) -> str:
    result, source = form.suffixes[0], form.suffixes[-1]
    direction = ""
    if "{LN}" in entry.mnemonic and form.result.count > 1:
        direction = "L" if form.result.bits > form.operand(-1).bits else "N"
    return entry.mnemonic.format(S=source[0].upper(), R=result[0].upper(), LN=direction)


def _lane_types(form: Form) -> str:
    return " to ".join(_LANE_NAMES[suffix[0]] + suffix.lstrip("supbf") for suffix in reversed(form.suffixes))


@cache
def _names_on_arm32() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("arm32.tsv").read_text("ascii").split()[1:])
