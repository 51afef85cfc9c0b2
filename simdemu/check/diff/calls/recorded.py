"""The outcome of a call that a file holds, and what only a snapshot says of one."""

import re
from collections.abc import Iterator, Mapping, Sequence

import attrs
import numpy as np

from ....errors import UsageError
from ....lanes import U8, Lanes
from ....model.arch import Arch
from ....model.types.registers import Register, RegisterTuple
from ....model.types.scalars import Integer, float64_t, uint64_t
from ...archive import AFTER, GLOBAL, HEADER, MODES, PLACE, TRAILER, UNCHANGED, checksum, text_in
from ..effects.headers import Header
from ..effects.modes import modes_of
from ..effects.outputs import Effects, Output
from ..effects.trailers import Trailer
from .judging import BEFORE_IN_STATIC
from .mismatches import CONTROL, POINTER, Mismatch, described
from .running import POISONS, Outcome

_X86_FLUSHING = re.compile("denormals-are-zero(, flush-to-zero)?|flush-to-zero")


def is_detail(key: str) -> bool:
    """Whether a key is for something other than lanes."""
    is_of_pointer = key.removeprefix(GLOBAL).startswith(PLACE) or HEADER in key or TRAILER in key
    return key in (MODES, UNCHANGED) or is_of_pointer


@attrs.frozen(eq=False)
class Recorded(Outcome):
    details: Mapping[str, Lanes] = attrs.field(kw_only=True)

    @classmethod
    def of(cls, after: Mapping[str, Output], details: Mapping[str, Lanes]) -> "Recorded":
        own, lasting = Effects(), Effects()
        for key, output in after.items():
            (lasting if key.startswith(GLOBAL) else own).outputs[_name_in(key)] = output
        for key, array in details.items():
            if key != MODES and (place := text_in(key, array)) is not None:
                (lasting if key.startswith(GLOBAL) else own).pointers[_name_in(key)] = place
        return cls(
            own.outputs, (), pointers=own.pointers, lasting=lasting, changed=lasting.names, details=details
        )


def _name_in(key: str) -> str:
    return key.removeprefix(GLOBAL).removeprefix(PLACE).removesuffix(AFTER)


def completed(calls: Sequence[Recorded], replayed: Sequence[Outcome], start: Effects) -> Iterator[Outcome]:
    """With the globals that a checksum shows to be as they were, and the gaps in new memory."""
    held = Effects(dict(start.outputs), dict(start.pointers))
    for call, twin in zip(calls, replayed, strict=True):
        checksums, stored = call.details.get(UNCHANGED, ()), call.lasting or Effects()
        contents = {GLOBAL + name + AFTER: it.bits for name, it in held.outputs.items()} | {
            GLOBAL + PLACE + name + AFTER: np.frombuffer(it.encode(), U8)
            for name, it in held.pointers.items()
        }
        lasting = held.only({_name_in(key) for key, it in contents.items() if checksum(key, it) in checksums})
        lasting.include(stored)
        held.include(stored)
        outputs = {name: _typed(name, it, twin.output(name)) for name, it in call.outputs.items()}
        yield attrs.evolve(
            call,
            outputs=_with_gaps(outputs, twin),
            lasting=Effects(_with_gaps(lasting.outputs, twin), lasting.pointers),
        )


def _typed(name: str, stored: Output, own: Output | None) -> Output:
    """Only unsigned integers are bits. Other numbers must not be read as those of another type."""
    if own is None or own.is_guess or stored.is_guess or stored.element is own.element:
        return stored
    if (stored.element, own.element) == (uint64_t, float64_t):
        return Output(stored.bits, float64_t)
    is_integer, was_integer = (issubclass(it.element, Integer) for it in (own, stored))
    if stored.literal is not None and len(own.bits) == 1:
        fits = was_integer or not is_integer
    elif own.is_block:
        fits = is_integer == was_integer and own.bits.itemsize == stored.bits.itemsize
    else:  # a register's mask may be a float in one family, and an integer in another
        is_register = any(isinstance(it, Register | RegisterTuple) for it in own.values)
        fits = is_register or (is_integer == was_integer and len(own.bits) == len(stored.bits))
    if not fits:
        raise UsageError(
            f"{name} is {described(stored)} in the file, and the function gives {described(own)}"
        )
    return stored


def _with_gaps(outputs: Mapping[str, Output], replayed: Outcome) -> dict[str, Output]:
    """A snapshot holds poison where nothing was written."""
    found = dict(outputs)
    for name, output in outputs.items():
        twin, content = replayed.output(name), output.bits.view(U8)
        if twin and twin.unwritten is not None and len(twin.unwritten) == len(content):
            gaps = twin.unwritten & np.isin(content, POISONS)
            bits = np.where(gaps, 0, content).view(output.bits.dtype)
            found[name] = attrs.evolve(output, bits=bits, unwritten=gaps)
    return found


def other_mismatches(
    calls: Sequence[Recorded], replayed: Sequence[Outcome], arch: Arch, modes: str | None
) -> Iterator[Mismatch]:
    """Of the control register and of blocks' ends. `modes` are the first, if the file says all changes."""
    for number, (call, twin) in enumerate(zip(calls, replayed, strict=True)):
        modes = text_in(MODES, call.details[MODES]) if MODES in call.details else modes
        if modes and twin.word is not None and not _are_modes(modes, arch, twin.word):
            left = f"{modes_of(arch.rules, twin.word)} in {arch.control_register}"
            yield Mismatch(CONTROL, False, message=f"A returns with {left}, and B with {modes}", call=number)
        for name, output in twin.effects.outputs.items():
            # A port's block may be longer than the original's, but here B is the original.
            whole, size = call.output(name), output.bits.nbytes
            if output.is_block and whole and not np.isin(whole.bits.view(U8)[size:], POISONS).all():
                message = f"{name} leads to only {size} bytes in A, and to {whole.bits.nbytes} in B"
                yield Mismatch(POINTER, False, message=message, call=number)
            for end, suffix, where in (
                (output.header, HEADER, "before"),
                (output.trailer, TRAILER, "that end"),
            ):
                is_doubtful = isinstance(end, Header) and end.may_be_scratch
                if end and not is_doubtful and _differs(end, suffix, call):
                    message = f"the bytes {where} {end.pointer} differ"
                    yield Mismatch(POINTER, False, message=message, call=number)


def doubtful_headers(calls: Sequence[Recorded], replayed: Sequence[Outcome]) -> Iterator[str]:
    """Notes on those that differ, and may be scratch space."""
    for call, twin in zip(calls, replayed, strict=True):
        for header in (it.header for it in twin.effects.outputs.values()):
            if header and header.may_be_scratch and _differs(header, HEADER, call):
                yield BEFORE_IN_STATIC.format(header.pointer)


def _differs(end: Header | Trailer, suffix: str, call: Recorded) -> bool:
    key = end.pointer + suffix
    stored = call.details.get(key, call.details.get(GLOBAL + key + AFTER))
    return stored is not None and end.differs_from(stored)


def _are_modes(text: str, arch: Arch, word: int) -> bool:
    """The file may be of the other family, which has its own words for flushing."""
    own = modes_of(arch.rules, word)
    if arch.rules.flush_inputs == arch.rules.flush_results:
        return own == _X86_FLUSHING.sub("flushing of subnormals", text)
    return text in (own, modes_of(arch.rules, word, is_portable=True))
