"""One call of an intrinsic whose operands are rows of lanes, and the example that `explain` starts from."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import attrs
import numpy as np

from ..lanes import U8, UNSIGNED, Lanes
from ..model.cpu import flag_names
from ..model.intrinsics import Intrinsic, Parameter
from ..model.target import target
from ..model.types.registers import Register, RegisterTuple
from ..model.types.scalars import Floating
from ..traces.recording import trace
from .reading import Reading, Role, is_kind, reading_of, stem_of
from .rows import Row, row_of

ARCH_OF_FAMILY = {"x86": "x86_64", "neon": "aarch64"}
_MEMORY = 512  # bytes behind a pointer: more than any example reaches
_MASK = 0xB5B5_B5B5_B5B5_B5B5  # lanes 0, 2, 4, 5 and 7 of each eight
# By stem and valid values, an immediate that shows what the intrinsic is for.
_TELLING_IMMEDIATES = (
    (r"permute2[fx]128", 0x31),
    (r"(shuffle|permute)_pd", 0b0110_0101),
    (r"shuffle|permute", 0b00_01_10_11),
    (r"blend", 0b1010_0110),
    (r"dp_p", 0xF1),
    (r"insert_ps", 0x90),
    (r"ternarylogic", 0xCA),
    (r"cmp[ei]str|clmul|cvtps_ph|round_|roundscale|getmant|reduce_[ps][sd]|fixupimm", 0),
    (r"cmp_|comi_", 1),
    (r"fpclass", 0x81),
)


@attrs.frozen
class Outcome:
    row: Row | None  # the result, or else the memory that was written
    flags: tuple[str, ...]


@attrs.frozen(eq=False)
class Call:
    """`operands` has an int for an immediate, and for a pointer the memory that it reaches."""

    intrinsic: Intrinsic
    operands: tuple[Row | int, ...]
    arch: str
    vendor: str = "intel"
    lane: Any = None  # as for `reading_of`

    @property
    def reading(self) -> Reading:
        return reading_of(self.intrinsic.signature, self.lane)

    @property
    def inputs(self) -> dict[int, Row]:
        """By position, the operands that it reads."""
        parameters = self.intrinsic.signature.parameters
        return {
            at: operand
            for at, operand in enumerate(self.operands)
            if isinstance(operand, Row) and len(operand) and not _is_written(parameters[at])
        }

    @property
    def immediates(self) -> dict[str, int]:
        parameters = self.intrinsic.signature.parameters
        return {
            p.name: each for p, each in zip(parameters, self.operands, strict=True) if isinstance(each, int)
        }

    def with_operands(self, changed: Mapping[int, Row | int]) -> "Call":
        operands = tuple(changed.get(at, operand) for at, operand in enumerate(self.operands))
        return Call(self.intrinsic, operands, self.arch, self.vendor, self.lane)

    def arguments(self) -> list[Any]:
        return [*map(_argument, self.intrinsic.signature.parameters, self.operands)]

    def argument(self, at: int, row: Row) -> Any:
        return _argument(self.intrinsic.signature.parameters[at], row)

    def run(self) -> Outcome:
        """On a CPU in its reset state."""
        with target(self.arch, vendor=self.vendor) as machine:
            arguments = self.arguments()
            row = self.output(self.intrinsic(*arguments), arguments)
            return Outcome(row, flag_names(machine.cpu.rules, machine.cpu.control.word))

    def output(self, result: Any, arguments: Sequence[Any]) -> Row | None:
        signature = self.intrinsic.signature
        if signature.returns.startswith("__mmask"):
            widest = max((len(row) for row in self.inputs.values()), default=0)
            has_vectors = any(is_kind(parameter.type, Register) for parameter in signature.parameters)
            bits = 8 * result._size()
            return Row.of_mask(
                "result", signature.returns, int(result), min(widest, bits) if has_vectors else bits
            )
        if result is not None:
            return row_of("result", result, self.reading.result)
        written = [
            (row, memory.tobytes()[: row.bits.nbytes])
            for parameter, row, memory in zip(signature.parameters, self.operands, arguments, strict=True)
            if _is_written(parameter) and isinstance(row, Row) and len(row)
        ]
        if not written:
            return None
        rows, contents = zip(*written, strict=True)
        name = ", ".join(f"*{row.name}" for row in rows)
        return Row.of_bytes(name, rows[0].type, rows[0].element, b"".join(contents))


def _is_written(parameter: Parameter) -> bool:
    return parameter.spelling.endswith("*") and not parameter.type._const


def _argument(parameter: Parameter, operand: Row | int) -> Any:
    if isinstance(operand, int):
        return operand
    raw = operand.tobytes()
    if not parameter.spelling.endswith("*"):
        return parameter.type.from_bytes(raw.ljust(parameter.type._size(), b"\0"))
    memory = np.frombuffer(raw.ljust(_MEMORY, b"\0"), U8).copy()
    return memory.view(getattr(parameter.type._element, "array_dtype", U8))


def example(
    intrinsic: Intrinsic,
    immediates: Sequence[int] = (),
    arch: str | None = None,
    vendor: str = "intel",
    lane: Any = None,
) -> Call:
    """A call with small, distinct operands. `immediates` replaces the first of the default ones."""
    signature, given = intrinsic.signature, list(immediates)
    reading, stem = reading_of(signature, lane), stem_of(signature.name)
    if len(given) > (wanted := reading.roles.count(Role.IMMEDIATE)):
        raise ValueError(
            f"{signature.name} takes {wanted or 'no'} immediate{'s' * (wanted != 1)}, not {len(given)}"
        )
    listed = list(zip(signature.parameters, reading.roles, reading.elements, strict=True))
    counts = [_lane_count(parameter.type, element) for parameter, _, element in listed]
    if is_kind(signature.result, Register):
        counts.append(_lane_count(signature.result, reading.result))
    operands: list[Row | int] = []
    first = 1  # the data are numbered on from one operand to the next
    for (parameter, role, element), count in zip(listed, counts, strict=False):
        if role is Role.IMMEDIATE:
            operands.append(given.pop(0) if given else _immediate(stem, parameter, reading))
        elif parameter.spelling.startswith("__mmask"):
            bits = 8 * element._size()
            mask = _MASK if role is Role.MASK else _MASK >> len(operands)
            lanes = min(max(counts), bits) if max(counts) > 1 else bits
            operands.append(Row.of_mask(parameter.name, parameter.spelling, mask, lanes))
        else:
            count = _MEMORY // element._size() if role is Role.MEMORY else count
            lanes = _lanes(role, element, count, first, stem) * (not _is_written(parameter))
            first += count if role is Role.DATA else 100 * (role is Role.MEMORY)
            group = parameter.type.register._size() if is_kind(parameter.type, RegisterTuple) else 16
            group *= role is not Role.MEMORY
            operands.append(Row.of_bytes(parameter.name, parameter.spelling, element, lanes.tobytes(), group))
    if signature.name.lower().startswith(("_mm_setcsr", "_mm_set_")) and signature.result is None:
        operands = [operands[0].with_lanes(0, 0x1F80)]  # type: ignore[union-attr]
    call = Call(intrinsic, tuple(operands), arch or ARCH_OF_FAMILY[signature.family], vendor, lane)
    return _trimmed(call) if Role.MEMORY in reading.roles else call


def _lane_count(ctype: Any, element: Any) -> int:
    return ctype._size() // element._size() if is_kind(ctype, (Register, RegisterTuple)) else 1


def _immediate(stem: str, parameter: Parameter, reading: Reading) -> int:
    allowed: Any = parameter.immediates
    if Role.OFFSET in reading.roles:  # the scale
        return min(reading.elements[reading.roles.index(Role.MEMORY)]._size(), 8)
    if not isinstance(allowed, range):  # a rounding argument, where 4 means MXCSR's mode
        return 4 if 4 in allowed else allowed[0]
    for pattern, telling in _TELLING_IMMEDIATES:
        if re.match(pattern, stem):
            return allowed[telling % len(allowed)]
    return allowed[min(1, len(allowed) - 1)] if len(allowed) <= 8 else 2 if "ext" not in stem else 3


def _lanes(role: Role, element: Any, count: int, first: int, stem: str) -> Lanes:
    at, bits = np.arange(count), UNSIGNED[element._size()]
    if role is Role.MASK:
        return -np.array([_MASK >> lane % 64 & 1 for lane in range(count)], bits)
    if role is Role.COUNT:
        return (at % 4 + 1).astype(bits)
    if role in (Role.INDEX, Role.OFFSET):
        backward = count - 1 - at + count * (at % 2) * ("2var" in stem)
        return (backward * (2 if stem == "permutevar_pd" else 1)).astype(bits)
    numbers = at + first
    if not issubclass(element, Floating):
        return ((numbers - 1) % min(element.max, _MEMORY) + 1).astype(bits)
    # Whole numbers would hide what rounding and conversion do.
    offset = 0.5 if re.match(r"v?cvt|round|vrnd|ceil|floor|reduce_[ps][sd]", stem) else 0
    single = (numbers + offset).astype(element.format.host or np.float32)
    return single.view(bits) if element.format.host else single.view(bits)[1::2].copy()


def _trimmed(call: Call) -> Call:
    """Keep only the memory that the call reaches when no lane is masked off."""
    roles = call.reading.roles
    unmasked = {at: all_set(row) for at, row in call.inputs.items() if roles[at] is Role.MASK}
    with target(call.arch), trace() as steps:
        call.intrinsic(*call.with_operands(unmasked).arguments())
    access = steps[-1].read or steps[-1].written
    end = max(access.offsets) + 1 if access else 0
    memory = {
        at: row for at, row in enumerate(call.operands) if roles[at] is Role.MEMORY and isinstance(row, Row)
    }
    return call.with_operands(
        {at: Row.of_bytes(row.name, row.type, row.element, row.tobytes()[:end]) for at, row in memory.items()}
    )


def all_set(row: Row) -> Row:
    return row.with_lanes(slice(None), 1 if row.is_mask else np.iinfo(row.bits.dtype).max)
