"""What the outcomes of one call show: faults within a side, and differences between the two."""

import os
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

import attrs
import numpy as np

from ....engine.limits import Endless
from ....errors import UsageError
from ....lanes import U8, Fault, Lanes
from ....model.arch import Arch
from ....model.choices import FILLS, MIXED, MIXED_MARK
from ....model.types.members import EACH
from ....model.types.scalars import Integer, float64_t
from ..effects.enclosing import private_names
from ..effects.library_types import opaque_kind
from ..effects.long_doubles import as_doubles, exact_value, has_long_doubles, name_as_double
from ..effects.modes import modes_of
from ..effects.outputs import Effects, Output, root_of
from ..effects.reach import NOWHERE, NULL
from ..inputs.draw import RETURN
from ..inputs.elements import format_of
from .mismatches import (
    CONTROL,
    FAULT,
    FLAGS,
    POINTER,
    ROUNDING,
    Mismatch,
    Tolerance,
    lanes_that_differ,
    mismatches,
    widened,
)
from .running import POISONS, Outcome

_FLAGS_OF_ONE_FAMILY = {"denormal", "saturated"}  # x86 and Arm mean different things by the first
_UNWRITTEN = "it is left unwritten, or copied from uninitialised memory"
_MAY_BE_READ = "They may be scratch space or data: compare a function that copies out what callers read."
BEFORE_IN_STATIC = "The bytes before {} differ. " + _MAY_BE_READ
_OTHER_LAYOUT = (
    "The bytes before {} differ, and are taken for the allocators' own, since the two blocks are laid out "
    "differently. If callers read them, compare a function that returns them."
)
_OTHER_POINTERS = (
    "A block holds pointers outside the struct that leads to it, and they are not followed, since the two "
    "blocks are laid out differently. If callers read them, compare a function that returns them."
)
_OPAQUE = "Its contents cannot be compared: compare a function that copies them out."
NOT_COMPARED = (_OPAQUE, _MAY_BE_READ)  # the endings of the notes that make agreement inconclusive
UNDEFINED = "it is computed from something uninitialised or undefined"


@attrs.frozen(eq=False)
class Finding:
    mismatches: list[Mismatch]
    compared: int = 0  # lanes
    did_something: bool = False
    notes: frozenset[str] = frozenset()
    outcome: Outcome | None = None  # the first side's
    broken_assert: str | None = None  # the first side's, which says that no caller makes this call


def fault_of(number: int, fault: Fault) -> Mismatch:
    # A worker may have loaded the file by another path.
    text = str(fault).removeprefix(os.path.join(os.path.dirname(fault.file or ""), ""))
    endless = fault if isinstance(fault, Endless) else None
    return Mismatch(FAULT, False, message=f"{'AB'[number]}: {text}", side=number, endless=endless)


def settled(number: int, first: Outcome, second: Outcome, tolerance: Tolerance) -> Outcome | Mismatch:
    """A side's one outcome from its runs with each poison; or its fault, if the poison matters."""
    letter = "AB"[number]

    def changes(what: str) -> Mismatch:
        return Mismatch(FAULT, False, message=f"{letter}: {what} with the poison byte", side=number)

    if fault := first.fault or second.fault:
        return fault_of(number, fault)
    changed = first.changed | second.changed
    mine, other = ([Effects(it.outputs, it.pointers), it.lasting or Effects()] for it in (first, second))
    kept = [Effects(dict(it.outputs), it.pointers) for it in mine]
    for names, ours, theirs, result in zip(
        (mine[0].names | other[0].names, changed), mine, other, kept, strict=True
    ):
        for name in sorted(names & (ours.pointers.keys() | theirs.pointers.keys())):
            place = ours.pointers.get(name)
            if place != theirs.pointers.get(name) and not opaque_kind(place):
                return changes(f"where {name} points changes")
        for name, output in ours.outputs.items():
            twin = theirs.outputs.get(name)
            if twin is None or len(output.bits) != len(twin.bits):
                if name in names:
                    return changes(f"the size of {name} changes")
                continue
            if output.is_block:
                output, twin = _without_poison(output, twin, first.fill)
                if output.header:
                    output = attrs.evolve(output, header=output.header.settled(twin.header))
                if output.trailer:
                    output = attrs.evolve(output, trailer=output.trailer.settled(twin.trailer))
                result.outputs[name] = output
            if name in names and len(lanes := lanes_that_differ(output.bits, twin.bits)):
                return _poisoned(number, name, output, twin, lanes)
    if tolerance.flags and first.flags != second.flags:
        return changes("the flags change")
    return attrs.evolve(first, outputs=kept[0].outputs, lasting=first.lasting and kept[1], changed=changed)


def _without_poison(first: Output, second: Output, fill: str) -> tuple[Output, Output]:
    """A block may have room to spare, which is no fault unless the other side fills it."""
    x, y = first.bits.view(U8), second.bits.view(U8)
    telling = MIXED_MARK if fill == MIXED else 0xFF
    unwritten = (((x ^ POISONS[0]) | (y ^ POISONS[1])) & telling) == 0
    if not unwritten.any():
        return first, second
    first, second = (
        attrs.evolve(
            it, bits=np.where(unwritten, 0, it.bits.view(U8)).view(it.bits.dtype), unwritten=unwritten
        )
        for it in (first, second)
    )
    return first, second


def _without_fill(block: Output, fill: str, other: Output) -> Output:
    """Undefined lanes may be stored where the other side has nothing, also when they hold ones or zeros."""
    if fill not in FILLS or not (block.is_block and other.is_block):
        return block
    content = block.bits.view(U8)
    unwritten, size = content == FILLS[fill], min(len(content), other.bits.nbytes)
    unwritten[:size] &= other.unwritten is not None and other.unwritten[:size]
    if block.unwritten is not None:
        unwritten |= block.unwritten
    bits = np.where(unwritten, 0, content).view(block.bits.dtype)
    return attrs.evolve(block, bits=bits, unwritten=unwritten)


def _poisoned(number: int, name: str, first: Output, second: Output, lanes: Lanes) -> Mismatch:
    is_untouched = first.memory is not None and all(
        set(it.bits[lanes[:1]].tobytes()) == {poison}
        for it, poison in zip((first, second), POISONS, strict=True)
    )
    why = _UNWRITTEN if is_untouched else UNDEFINED
    message = f"{'AB'[number]}: {first.lane_name(name, lanes[0])} changes with the poison byte: {why}"
    return Mismatch(FAULT, False, name, lanes, None, first, first, message, number)


def compared(a: Outcome, b: Outcome, archs: Sequence[Arch], tolerance: Tolerance) -> Finding:
    """Neither has faulted."""
    as_run, a, b = a, _with_doubles(a, archs[0]), _with_doubles(b, archs[-1])
    b = _with_dimensions_of(a, b)
    a, b = _without_chance_handles(a, b), _without_chance_handles(b, a)
    a, b, has_private = _without_private(a, b)
    pairs = [(Effects(a.outputs, a.pointers), Effects(b.outputs, b.pointers))]
    _check_pairing(*pairs[0])
    lonely = _lonely(a, b)
    if a.lasting and b.lasting and (shared := (a.changed | b.changed) - lonely):
        pairs.append((a.lasting.only(shared), b.lasting.only(shared)))
    found, lanes, notes = list[Mismatch](), 0, {*_notes(a, b, lonely)}
    notes |= {_OTHER_POINTERS} if has_private else set()
    for ours, theirs in pairs:
        notes |= {
            f"{name} is a {kind}. {_OPAQUE}"
            for name, place in (ours.pointers | theirs.pointers).items()
            if (kind := opaque_kind(place))
        }
        astray = [*_pointer_mismatches(ours, theirs)]
        found += astray[:1]  # the rest mostly follow from it
        lanes += max(len(ours.pointers) - len(astray), 0)  # or they would be counted as equal
        for name in (name for name in ours.outputs if name in theirs.outputs):
            first, second = ours.outputs[name], theirs.outputs[name]
            is_block = first.is_block or second.is_block
            if is_block and _are_words(first, second, archs):
                first, second = _widened_block(first), _widened_block(second)
            first, second = _without_fill(first, a.fill, second), _without_fill(second, b.fill, first)
            found += (_block_mismatches if is_block else mismatches)(name, first, second, tolerance)
            if first.exact or second.exact:
                found += _beyond_doubles(name, first, second, tolerance.of(name))
            lanes += min(len(first.bits), len(second.bits))
            if first.header and second.header and (text := first.header.difference(second.header)):
                if first.header.is_laid_out_like(second.header):
                    found.append(Mismatch(POINTER, False, message=text))
                else:
                    note = BEFORE_IN_STATIC if first.header.is_static else _OTHER_LAYOUT
                    notes.add(note.format(first.header.pointer))
            if first.trailer and second.trailer and (text := first.trailer.difference(second.trailer)):
                found.append(Mismatch(POINTER, False, message=text))
    found += register_mismatches(a, b, archs, tolerance)
    return Finding(found, lanes, a.did_something or b.did_something, frozenset(notes), as_run)


def _without_chance_handles(it: Outcome, other: Outcome) -> Outcome:
    """A number is data if the other side has the same one, and no object at that address."""

    def restored(ours: Effects) -> Effects:
        for name, output in [*ours.outputs.items()]:
            for lane, (pointer, number) in output.handles.items():
                twin = other.output(name)
                if twin and name in ours.outputs and twin.bits[lane : lane + 1].tolist() == [number]:
                    ours = ours.only({own for own in ours.names if not own.startswith(pointer)})
                    output = ours.outputs[name] = attrs.evolve(output, bits=output.bits.copy())
                    output.bits[lane] = number
        return ours

    own = restored(Effects(it.outputs, it.pointers))
    lasting = it.lasting and restored(it.lasting)
    if own.outputs is it.outputs and lasting is it.lasting:
        return it
    return attrs.evolve(it, outputs=own.outputs, pointers=own.pointers, lasting=lasting)


def _without_private(a: Outcome, b: Outcome) -> tuple[Outcome, Outcome, bool]:
    """And whether either had any."""
    private = private_names(Effects(a.outputs, a.pointers), Effects(b.outputs, b.pointers))
    if a.lasting and b.lasting:
        private |= private_names(a.lasting, b.lasting)
    if not private:
        return a, b, False

    def without(it: Outcome) -> Outcome:
        own = Effects(it.outputs, it.pointers)
        own = own.only(own.names - private)
        return attrs.evolve(it, outputs=own.outputs, pointers=own.pointers, changed=it.changed - private)

    return without(a), without(b), True


def _with_dimensions_of(a: Outcome, b: Outcome) -> Outcome:
    """A field may be one wide register in A, and an array of narrow ones in B. It is the same field."""
    if not (a.lasting and b.lasting) or a.lasting.outputs.keys() == b.lasting.outputs.keys():
        return b
    ours, theirs = a.lasting.outputs, dict(b.lasting.outputs)
    by_field = {name.rstrip(EACH): name for name in ours.keys() - theirs.keys()}
    twins = {name: it for name in theirs.keys() - ours.keys() if (it := by_field.get(name.rstrip(EACH)))}
    for name, twin in twins.items():
        theirs[twin] = attrs.evolve(theirs.pop(name), shape=None)
    changed = {twins.get(name, name) for name in b.changed}
    return attrs.evolve(b, lasting=Effects(theirs, b.lasting.pointers), changed=changed)


def _with_doubles(outcome: Outcome, arch: Arch) -> Outcome:
    lasting = outcome.lasting
    if not (has_long_doubles(outcome.outputs) or (lasting and has_long_doubles(lasting.outputs))):
        return outcome
    return attrs.evolve(
        outcome,
        outputs=as_doubles(outcome.outputs, arch),
        lasting=lasting and Effects(as_doubles(lasting.outputs, arch), lasting.pointers),
        changed={*map(name_as_double, outcome.changed)},
    )


def _beyond_doubles(name: str, a: Output, b: Output, tolerance: Tolerance) -> Iterator[Mismatch]:
    """Each `long double` that differs though the nearest doubles are the same."""
    if a.element is not float64_t or b.element is not float64_t:
        return
    for lane in range(min(len(a.bits), len(b.bits))):
        x, y = exact_value(a, lane), exact_value(b, lane)
        if a.bits[lane] == b.bits[lane] and x != y:
            is_close = (
                x is not None
                and y is not None
                and abs(x - y)
                <= Fraction(tolerance.atol) + abs(x) * Fraction(tolerance.rtol + tolerance.ulps * 2.0**-52)
            )
            message = f"{a.lane_name(name, lane)}: the long doubles differ, but round to the same double"
            yield Mismatch(ROUNDING, is_close, message=message)
            if not is_close:
                return


def _notes(a: Outcome, b: Outcome, lonely: set[str]) -> Iterator[str]:
    for letter, outcome in zip("AB", (a, b), strict=True):
        for name in lonely & outcome.changed:
            yield f"Only {letter} has {name}, so what it writes there is not compared."
        for name in outcome.overlooked:
            yield f"{name} is written but not compared: give it, or None, to draw.compare({name!r}, ...)."
        if outcome.misaligned:
            access = re.sub(r" at offset -?\d+ of", " in", outcome.misaligned)  # so that it is said once
            yield (
                f"{letter} makes a misaligned access of {access}. The CPU allows it, but C does not, and a "
                "compiler may turn it into an instruction that faults."
            )


def _lonely(a: Outcome, b: Outcome) -> set[str]:
    """What one side changed, and the other has no variable or field for."""
    if a.lasting is None or b.lasting is None or not (changed := a.changed | b.changed):
        return set()
    roots = {*map(root_of, a.lasting.names)} & {*map(root_of, b.lasting.names)}
    lonely = {name for name in changed if root_of(name) not in roots}
    if not any(_pointer_mismatches(a.lasting.only(changed - lonely), b.lasting.only(changed - lonely))):
        lonely |= changed & (a.lasting.outputs.keys() ^ b.lasting.outputs.keys())
    return lonely


def _check_pairing(a: Effects, b: Effects) -> None:
    """Where pointers differ, so does what they lead to."""
    if a.outputs.keys() == b.outputs.keys() and a.pointers.keys() == b.pointers.keys():
        return
    both_return = len({any(root_of(name) == RETURN for name in it.names) for it in (a, b)}) == 1
    if both_return and (a.outputs.keys() == b.outputs.keys() or any(_pointer_mismatches(a, b))):
        return
    first, second = (
        ", ".join([*it.outputs, *it.pointers.keys() - it.outputs.keys()][:8]) or "nothing" for it in (a, b)
    )
    raise UsageError(
        f"the outputs do not pair up: A gives {first}, and B gives {second}; "
        "--arg return=null ignores what is returned"
    )


def _pointer_mismatches(a: Effects, b: Effects) -> Iterator[Mismatch]:
    for name in {**a.pointers, **b.pointers}:
        first, second = a.pointers.get(name), b.pointers.get(name)
        if (first is None and name in a.outputs) or (second is None and name in b.outputs):
            continue  # a reference in Python returns the array itself
        if opaque_kind(first) and opaque_kind(second):
            continue
        first, second = first or NOWHERE, second or NOWHERE
        if first != second and (first, second) != (NOWHERE, NULL):  # B may clear what A leaves unset
            message = f"{name}: A points to {first}, and B to {second}"
            yield Mismatch(POINTER, False, message=message)


def _are_words(a: Output, b: Output, archs: Sequence[Arch]) -> bool:
    """Whether they are arrays of `long` or `size_t`, which is wider on one side."""
    return archs[0].pointer_size != archs[-1].pointer_size and all(
        it.shape is None
        and not it.is_guess
        and issubclass(it.element, Integer)
        and it.bits.itemsize == arch.pointer_size
        for it, arch in zip((a, b), archs, strict=True)
    )


def _widened_block(output: Output) -> Output:
    wide, gaps = widened(output), output.unwritten
    growth = wide.bits.itemsize // output.bits.itemsize
    return attrs.evolve(wide, unwritten=None if gaps is None else np.repeat(gaps, growth))


def _block_mismatches(name: str, a: Output, b: Output, tolerance: Tolerance) -> Iterator[Mismatch]:
    """B's block may be longer, as when a port rounds it up to whole registers."""
    if a.shape is not None and a.shape == b.shape and a.bits.itemsize != b.bits.itemsize:
        yield from mismatches(name, a, b, tolerance)  # a field such as a `long`, which is wider on one side
        return
    size = min(a.bits.nbytes, b.bits.nbytes)
    gaps = [np.zeros(it.bits.nbytes, bool) if it.unwritten is None else it.unwritten for it in (a, b)]
    if not gaps[0][size:].all():
        message = f"{name} leads to {a.bits.nbytes} bytes in A, and to only {size} in B"
        yield Mismatch(POINTER, False, message=message)
    differs = a.bits.view(U8)[:size] != b.bits.view(U8)[:size]
    # If B's content is simply longer, as when it keeps a character too many, A's spare room is no fault.
    has_other_content = (differs & ~gaps[0][:size] & ~gaps[1][:size]).any() and not format_of(a.element)
    for number, output in [*enumerate((a, b))][int(has_other_content) :]:
        if len(missing := np.flatnonzero(gaps[number][:size] & ~gaps[1 - number][:size])):
            lanes = np.unique(missing // output.bits.itemsize)
            lane = output.lane_name(name, lanes[0])
            message = f"{'AB'[number]}: {lane} changes with the poison byte: {_UNWRITTEN}"
            yield Mismatch(FAULT, False, name, lanes, None, output, output, message, number)
            return
    size -= size % max(a.bits.itemsize, b.bits.itemsize)
    a, b = (attrs.evolve(it, bits=it.bits[: size // it.bits.itemsize]) for it in (a, b))
    yield from mismatches(name, a, b, tolerance)


def flags_compared(archs: Sequence[Arch]) -> list[str]:
    names = dict.fromkeys(name for it in archs for name in it.rules.flags)
    return [it for it in names if archs[0].rules is archs[1].rules or it not in _FLAGS_OF_ONE_FAMILY]


def register_mismatches(
    a: Outcome, b: Outcome, archs: Sequence[Arch], tolerance: Tolerance
) -> Iterator[Mismatch]:
    if a.word is None or b.word is None:
        return
    is_portable = archs[0].rules is not archs[1].rules
    modes = [
        modes_of(arch.rules, word, is_portable=is_portable)
        for arch, word in zip(archs, (a.word, b.word), strict=True)
    ]
    if modes[0] != modes[1]:
        first, second = (
            f"{text} in {arch.control_register}" for text, arch in zip(modes, archs, strict=True)
        )
        yield Mismatch(CONTROL, False, message=f"A returns with {first}, and B with {second}")
    if tolerance.flags:
        flags = [[name for name in it.flags if name in flags_compared(archs)] for it in (a, b)]
        if flags[0] != flags[1]:
            first, second = (", ".join(names) or "no flag" for names in flags)
            yield Mismatch(FLAGS, False, message=f"A raises {first}, and B raises {second}")
