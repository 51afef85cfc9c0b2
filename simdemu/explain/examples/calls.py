"""One call of an intrinsic whose operands are rows of lanes, and the example that `explain` starts from."""

import re
from collections.abc import Mapping, Sequence

import attrs
import numpy as np

from ...errors import UsageError
from ...lanes import U8, UNSIGNED, Fault, Lanes
from ...model.arch import HOME_OF_FAMILY, Arch
from ...model.choices import NO_CHOICES, VL, Choices
from ...model.cpu import flag_names
from ...model.intrinsics import Intrinsic, Operand, Parameter, Role, Signature, stated_element
from ...model.lane_text import Element
from ...model.target import VENDORS, Target, target
from ...model.types.registers import Register, RegisterTuple
from ...model.types.scalable import Mask, sizeless_of
from ...model.types.scalars import Floating, Integer
from ...model.types.value import CType, Value, is_a
from ...traces.recording import trace
from ..names import is_bit_mask, stem_of
from ..rows import BLOCK, Row, row_of

VALUES = (Role.DATA, Role.MERGE)
COUNTS = (Role.COUNT, Role.SHARED_COUNT)
SELECTORS = (Role.MASK, Role.INDEX, Role.OFFSET, Role.LENGTH)

Argument = Value | Lanes | int

_MEMORY = 512  # bytes behind a pointer: more than any example of a fixed length reaches
_ASKED_FOR = 100  # lanes, of `vsetvl`
_POISONS = 0xA5, 0x5A  # they differ in every bit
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
    arch: Arch
    vendor: str
    lane: Element | None  # as for `operands_of`
    choices: Choices

    def target(self, poison: int = _POISONS[0]) -> Target:
        return target(self.arch, vendor=self.vendor, poison=poison).choosing(self.choices)

    @property
    def roles(self) -> list[Role]:
        return [operand.role for operand in self.intrinsic.definition.operands]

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

    @property
    def lengths(self) -> dict[int, Row]:
        """By position, the operands that say how many lanes to work on."""
        return {at: row for at, row in self.inputs.items() if self.roles[at] is Role.LENGTH}

    def with_operands(self, changed: Mapping[int, Row | int]) -> "Call":
        operands = tuple(changed.get(at, operand) for at, operand in enumerate(self.operands))
        return attrs.evolve(self, operands=operands)

    def arguments(self) -> list[Argument]:
        return [*map(_argument, self.intrinsic.signature.parameters, self.operands)]

    def argument(self, at: int, row: Row) -> Argument:
        return _argument(self.intrinsic.signature.parameters[at], row)

    def run(self, poison: int = _POISONS[0]) -> Outcome:
        """On a CPU in its reset state."""
        with self.target(poison) as machine:
            arguments = self.arguments()
            row = self.output(self.intrinsic(*arguments), arguments)
            return Outcome(row, flag_names(machine.cpu.rules, machine.cpu.control.word))

    def undefined_lanes(self) -> frozenset[int]:
        """Those of the output that change with the target's poison."""
        first, second = (self.run(poison).row for poison in _POISONS)
        return frozenset(np.flatnonzero(first.bits != second.bits).tolist() if first and second else ())

    def offsets_reached(self) -> tuple[int, ...]:
        """The bytes of memory that it reads, or else writes, in the order of its lanes."""
        with self.target(), trace() as steps:
            self.intrinsic(*self.arguments())
        access = steps[-1].read or steps[-1].written
        return access.offsets if access else ()

    def output(self, result: object, arguments: Sequence[Argument]) -> Row | None:
        signature = self.intrinsic.signature
        if is_bit_mask(signature.returns):
            assert isinstance(result, Integer)
            widest = max((len(row) for row in self.inputs.values()), default=0)
            has_vectors = any(is_a(parameter.type, Register) for parameter in signature.parameters)
            bits = 8 * result._size()
            return Row.of_mask(
                "result", signature.returns, int(result), min(widest, bits) if has_vectors else bits
            )
        if isinstance(result, Mask):
            return Row.of_scalable_mask("result", result, self.intrinsic.definition.mask_stride)
        if result is not None:
            return row_of("result", result, result_element(self.intrinsic, self.lane))
        written = [
            (row, memory.tobytes()[: row.bits.nbytes])
            for parameter, row, memory in zip(signature.parameters, self.operands, arguments, strict=True)
            if _is_written(parameter) and isinstance(row, Row) and len(row) and isinstance(memory, np.ndarray)
        ]
        if not written:
            return None
        rows, contents = zip(*written, strict=True)
        name = ", ".join(f"*{row.name}" for row in rows)
        return Row.of_bytes(name, rows[0].type, rows[0].element, b"".join(contents))


def operands_of(intrinsic: Intrinsic, lane: Element | None = None) -> tuple[Operand, ...]:
    """`lane` is the type in which to show the lanes of an intrinsic that suits any width."""
    pairs = zip(intrinsic.signature.parameters, intrinsic.definition.operands, strict=True)
    return tuple(
        attrs.evolve(operand, element=lane) if lane and not stated_element(parameter.type) else operand
        for parameter, operand in pairs
    )


def result_element(intrinsic: Intrinsic, lane: Element | None = None) -> Element | None:
    own = intrinsic.definition.result_element
    return own and (stated_element(intrinsic.signature.result) or lane or own)


def _is_written(parameter: Parameter) -> bool:
    return parameter.is_written


def _argument(parameter: Parameter, operand: Row | int) -> Argument:
    if isinstance(operand, int):
        return operand
    raw = operand.tobytes()
    if not parameter.spelling.endswith("*"):
        kind: type[Value] = parameter.type
        return kind.from_bytes(raw.ljust(kind._size(), b"\0"))
    memory = np.frombuffer(raw.ljust(_MEMORY, b"\0"), U8).copy()
    return memory.view(getattr(parameter.pointee, "array_dtype", U8))


def example(
    intrinsic: Intrinsic,
    immediates: Sequence[int] = (),
    arch: Arch | None = None,
    vendor: str = VENDORS[0],
    lane: Element | None = None,
    choices: Mapping[str, object] = NO_CHOICES,
) -> Call:
    """A call with small, distinct operands. `immediates` replaces the first of the default ones."""
    arch = arch or HOME_OF_FAMILY[intrinsic.table.family]
    least = {VL: intrinsic.definition.least_vl or None}
    call = Call(intrinsic, (), arch, vendor, lane, arch.chosen(least) | arch.chosen(choices))
    with call.target():  # on which a scalable intrinsic's types depend
        return _with_example_operands(call, immediates)


def _with_example_operands(call: Call, immediates: Sequence[int]) -> Call:
    intrinsic, lane = call.intrinsic, call.lane
    signature, given = intrinsic.signature, list(immediates)
    described, stem = operands_of(intrinsic, lane), stem_of(signature.name)
    roles = [operand.role for operand in described]
    if len(given) > (wanted := roles.count(Role.IMMEDIATE)):
        raise UsageError(
            f"{signature.name} takes {wanted or 'no'} immediate{'s' * (wanted != 1)}, not {len(given)}; "
            + ("give fewer with --imm" if wanted else "leave out --imm")
        )
    listed = [(p, it.role, it.element) for p, it in zip(signature.parameters, described, strict=True)]
    counts = [_lane_count(parameter.type, element) for parameter, _, element in listed]
    if is_a(signature.result, Register) and (result := result_element(intrinsic, lane)):
        counts.append(_lane_count(signature.result, result))
    operands: list[Row | int] = []
    first = 1  # the data are numbered on from one operand to the next
    for (parameter, role, element), count in zip(listed, counts, strict=False):
        if role is Role.IMMEDIATE:
            operands.append(given.pop(0) if given else _immediate(stem, parameter, described))
        elif issubclass(parameter.type, Mask):
            shape = Row.of_scalable_mask(
                parameter.name, parameter.type._poison(), intrinsic.definition.mask_stride
            )
            lanes = _lanes(Role.MASK, element, len(shape) + len(operands), first, stem)[-len(shape) :] & 1
            # Numbers that stand for addresses would lead nowhere.
            is_idle = intrinsic.is_stateful and Role.MEMORY not in roles
            operands.append(shape.with_lanes(slice(None), lanes * (not is_idle)))
        elif is_bit_mask(parameter.spelling):
            bits = 8 * element._size()
            mask = _MASK if role is Role.MASK else _MASK >> len(operands)
            shown = min(max(counts), bits) if max(counts) > 1 else bits
            operands.append(Row.of_mask(parameter.name, parameter.spelling, mask, shown))
        elif role is Role.LENGTH:  # short of the whole, so that there is a tail to show
            whole = _most_lanes(signature)
            length = element(max(whole - max(whole // 4, 1), 1) if whole > 1 else _ASKED_FOR)
            operands.append(Row.of_bytes(parameter.name, parameter.spelling, element, length.tobytes()))
        else:
            count = _memory_size(signature) // element._size() if role is Role.MEMORY else count
            lanes = _lanes(role, element, count, first, stem) * (not _is_written(parameter))
            first += count if role in VALUES else 100 * (role is Role.MEMORY)
            group = BLOCK * (role is not Role.MEMORY)
            row = Row.of_bytes(parameter.name, parameter.spelling, element, lanes.tobytes(), group)
            operands.append(row.as_tuple(parameter.type) if is_a(parameter.type, RegisterTuple) else row)
    if signature.name.lower().startswith(("_mm_setcsr", "_mm_set_")) and signature.result is None:
        operands = [operands[0].with_lanes(0, 0x1F80)]  # type: ignore[union-attr]
    call = attrs.evolve(call, operands=tuple(operands))
    return _trimmed(_spread(call)) if Role.MEMORY in roles else call


def _most_lanes(signature: Signature) -> int:
    """Of any one register that it takes or gives. A mask's lanes are its bits."""
    kinds = [*(parameter.type for parameter in signature.parameters), signature.result]
    registers = [kind.register if is_a(kind, RegisterTuple) else kind for kind in kinds]
    return max((it.bits if is_a(it, Mask) else it.count for it in registers if is_a(it, Register)), default=1)


def _memory_size(signature: Signature) -> int:
    kinds = (signature.result, *(parameter.type for parameter in signature.parameters))
    return max([_MEMORY, *(8 * kind._size() for kind in kinds if sizeless_of(kind) and kind)])


def _lane_count(ctype: CType, element: Element) -> int:
    return ctype._size() // element._size() if is_a(ctype, Register) or is_a(ctype, RegisterTuple) else 1


def _immediate(stem: str, parameter: Parameter, operands: Sequence[Operand]) -> int:
    allowed, elements = parameter.immediates or (), {operand.role: operand.element for operand in operands}
    if Role.OFFSET in elements and len(allowed) == 4:  # the scale
        return min(elements[Role.MEMORY]._size(), 8)
    if not isinstance(allowed, range):  # a rounding argument, where 4 means MXCSR's mode
        return 4 if 4 in allowed else next(iter(allowed))
    if pick := re.fullmatch(r"c(\d+)", parameter.name):  # one for each lane of a shuffle: they interleave
        return allowed[int(pick[1]) // 2 + int(pick[1]) % 2 * len(allowed) // 2]
    for pattern, telling in _TELLING_IMMEDIATES:
        if re.match(pattern, stem):
            return allowed[telling % len(allowed)]
    return allowed[min(1, len(allowed) - 1)] if len(allowed) <= 8 else 2 if "ext" not in stem else 3


def _lanes(role: Role, element: Element, count: int, first: int, stem: str) -> Lanes:
    at, bits = np.arange(count), UNSIGNED[element._size()]
    if role is Role.MASK:
        return -np.array([(_MASK >> (lane % 64)) & 1 for lane in range(count)], bits)
    if role in COUNTS:
        return (at % 4 + 1).astype(bits)
    if role is Role.INDEX and count == 1:  # as of a slide, which by 0 would be a copy
        return np.ones(1, bits)
    if role in (Role.INDEX, Role.OFFSET):
        backward = count - 1 - at + count * (at % 2) * ("2var" in stem)
        return (backward * (2 if stem == "permutevar_pd" else 1)).astype(bits)
    numbers = at + first
    if issubclass(element, Integer):
        return ((numbers - 1) % min(element.max, _MEMORY) + 1).astype(bits)
    assert issubclass(element, Floating)
    # Whole numbers would hide what rounding and conversion do.
    offset = 0.5 if re.match(r"v?cvt|round|vrnd|ceil|floor|reduce_[ps][sd]", stem) else 0
    single = (numbers + offset).astype(element.format.host or np.float32)
    return single.view(bits) if element.format.host else single.view(bits)[1::2].copy()


def _unmasked(call: Call) -> Call:
    roles = call.roles
    limits = (at for at in call.inputs if roles[at] in (Role.MASK, Role.LENGTH))
    return call.with_operands({at: all_set(call.inputs[at]) for at in limits})


def _spread(call: Call) -> Call:
    """Offsets and strides that count bytes are scaled until no two lanes share memory."""
    roles = call.roles
    offsets = {at: row for at, row in call.inputs.items() if roles[at] is Role.OFFSET}

    def scaled(factor: int, stride: int) -> Call:
        return call.with_operands(
            {
                at: row.with_lanes(slice(None), row.bits * factor if len(row) > 1 else stride)
                for at, row in offsets.items()
            }
        )

    def reach(factor: int) -> int:
        try:
            return len(set(_unmasked(scaled(factor or 1, factor)).offsets_reached()))
        except Fault:
            return 0

    if not offsets:
        return call
    factor = max((0, 1, 2, 4, 8, 16, 32, 64), key=reach)
    gaps = 2 if reach(2 * factor) else 1  # in a stride, or it would look like none
    return scaled(factor or 1, gaps * factor)


def _trimmed(call: Call) -> Call:
    """Keep only the memory that the call reaches when no lane is masked off."""
    roles, end = call.roles, max(_unmasked(call).offsets_reached(), default=-1) + 1
    memory = {
        at: row for at, row in enumerate(call.operands) if roles[at] is Role.MEMORY and isinstance(row, Row)
    }
    return call.with_operands(
        {at: Row.of_bytes(row.name, row.type, row.element, row.tobytes()[:end]) for at, row in memory.items()}
    )


def all_set(row: Row) -> Row:
    return row.with_lanes(slice(None), 1 if row.is_mask else np.iinfo(row.bits.dtype).max)
