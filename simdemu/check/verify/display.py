"""A case that went wrong, lane by lane."""

import re
from collections.abc import Iterator

import numpy as np

from ... import fp
from ...lanes import U32, UNSIGNED, Lanes
from ...model.cpu import flag_names
from ...model.intrinsics import Signature
from ...model.types.pointers import Pointer
from ...model.types.registers import Register, RegisterTuple
from ...model.types.scalars import Scalar
from ...model.types.value import CType
from .cases import UNDETERMINED, Cases, Outcomes, rules_of, written

_MAX_LANES_EXPLAINED = 4


def element_of(kind: CType) -> CType:
    """The scalar type of a value's lanes or of a pointer's, or None where the type does not say."""
    if issubclass(kind, Pointer):
        return element_of(kind._element) if isinstance(kind._element, type) else None
    if issubclass(kind, RegisterTuple):
        return kind.register.element
    if issubclass(kind, Register):
        return None if kind.any_width else kind.element
    return kind if issubclass(kind, Scalar) else None


def named_widths(signature: Signature) -> list[int]:
    """The sizes of the integer lanes that an x86 name mentions, in order."""
    found = re.findall(r"ep[iu](8|16|32|64)|(ph)(?:_|$)", signature.name)
    return [int(bits or 16) // 8 for bits, _ in found]


def inputs(case: Cases) -> Iterator[str]:
    """The lines for the one case given."""
    word = int(case.control[0])
    yield _line("control", f"{word:#x} ({_control_names(case.arch, word)})")
    for parameter, column in zip(case.signature.parameters, case.arguments, strict=True):
        if parameter.immediates is not None:
            yield _line(parameter.name, f"{column[0, 0]} ({column[0, 0]:#x})")
        else:
            yield _line(parameter.name, _hex(_lanes(case.signature, parameter.type, column[0], 0)))


def differences(case: Cases, expected: Outcomes, actual: Outcomes) -> Iterator[str]:
    signature = case.signature
    yield from inputs(case)
    if defined := expected.result.shape[1]:
        yield from _side_by_side(
            signature, "", signature.result, expected.result[0], actual.result[0, :defined]
        )
    for at, wanted, got in zip(written(signature), expected.memory, actual.memory, strict=True):
        parameter = signature.parameters[at]
        yield from _side_by_side(signature, f" *{parameter.name}", parameter.type, wanted[0], got[0])
    if expected.flags[0] not in (UNDETERMINED, actual.flags[0]):
        wanted_flags, got_flags = (_flag_names(case.arch, int(each.flags[0])) for each in (expected, actual))
        yield _line("flags", f"expected {wanted_flags}; got {got_flags}")


def _side_by_side(
    signature: Signature, label: str, kind: CType, expected: Lanes, got: Lanes
) -> Iterator[str]:
    expected, got = _lanes(signature, kind, expected, -1), _lanes(signature, kind, got, -1)
    yield _line(f"expected{label}", _hex(expected))
    wrong = expected != got
    if wrong.any():
        yield _line(f"got{label}", _hex(got))
        yield _line("", " ".join(("^" if differs else " ") * 2 * got.itemsize for differs in wrong)).rstrip()
        element = element_of(kind)
        for lane in np.flatnonzero(wrong)[:_MAX_LANES_EXPLAINED]:
            wanted, found = (_number(element, each[lane : lane + 1]) for each in (expected, got))
            yield _line(f"lane {lane}", f"expected {wanted}, got {found}")


def _lanes(signature: Signature, kind: CType, raw: Lanes, which: int) -> Lanes:
    element = element_of(kind)
    size = element._size() if element else (named_widths(signature) or [U32.itemsize])[which]
    return np.frombuffer(raw.tobytes(), UNSIGNED[size if len(raw) % size == 0 else 1])


def _number(element: CType, lane: Lanes) -> str:
    bits = f"0x{_hex(lane)}"
    return f"{bits} ({element.from_bytes(lane.tobytes()) if element else lane.view(f'i{lane.itemsize}')[0]})"


def _hex(lanes: Lanes) -> str:
    return " ".join(f"{lane:0{2 * lanes.itemsize}x}" for lane in lanes.tolist())


def _line(label: str, text: str) -> str:
    return f"{label:<16}{text}"


def _flag_names(arch: str, word: int) -> str:
    return ", ".join(flag_names(rules_of(arch), word)).replace("_", " ") or "none"


def _control_names(arch: str, word: int) -> str:
    rules = rules_of(arch)
    mode = next(mode for mode, code in rules.rounding_codes.items() if word & rules.rounding_field == code)
    switches = (
        {"FTZ": rules.flush_results, "DAZ": rules.flush_inputs}
        if rules is fp.X86
        else {"FZ": rules.flush_inputs, "FZ16": rules.flush_halves, "DN": rules.default_nan}
    )
    switches["inexact already set"] = rules.inexact
    return ", ".join([f"round {mode.name.lower()}", *[name for name, bit in switches.items() if word & bit]])
