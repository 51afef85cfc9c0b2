"""Running one side on one case, and gathering what it did."""

import gc
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cached_property

import attrs
import numpy as np

from ....engine.limits import Endless, work_limit
from ....errors import UsageError
from ....lanes import Fault, Lanes, real
from ....model.choices import UNDEFINED_LANES
from ....model.cpu import flag_names
from ....model.target import current_target
from ....model.types.aggregates import struct
from ....model.types.members import EACH, holds_addresses, is_record
from ....model.types.pointers import Located, Pointer
from ....model.types.value import is_a, narrowed
from ...built.child import Placement
from ...built.function import BuiltFunction
from ..effects.mmx import missing_emms
from ..effects.outputs import Effects, Output, root_of
from ..effects.reach import NOWHERE, contents_of, effects_of, effects_of_buffer, owner_of
from ..effects.state import image_of
from ..inputs.draw import RETURN, REUSED, Case, Draw, Watched
from ..inputs.elements import bits_of, element_of
from ..inputs.plan import Plan
from ..inputs.records import as_declared
from ..inputs.signature import SideParameter, parameter_names
from ..sides.loading import users_code
from ..sides.side import Side
from .calling import Arguments, Returned, call_all, call_once, declared_parameters, piece_of, pieces_in
from .starts import Start, Starts

POISONS = (0xA5, 0x5A)  # no bit in common; as floats, one is tiny and negative and the other huge
# After how many turns a loop is endless: more than a 32-bit counter can count, and more for large buffers.
FULL_TURNS, _TURNS_PER_BYTE = (1 << 32) + (1 << 24), 1 << 16
_LARGE = 1 << 23  # bytes of buffers

Builder = Callable[[Draw], Arguments]


@attrs.frozen(eq=False)
class Outcome:
    outputs: dict[str, Output]  # of the result and the buffers
    flags: tuple[str, ...]
    fault: Fault | None = None
    did_something: bool = True  # False if it only left inputs as they were
    calls: int = 1  # a narrow function takes a wide register a piece at a time
    pointers: dict[str, str] = attrs.Factory(dict)  # where those among the outputs point
    # Globals, and structs that were passed. They count only where a side has changed them.
    lasting: Effects | None = None
    changed: set[str] = attrs.Factory(set)
    overlooked: tuple[str, ...] = ()  # arrays that it wrote, and that were not drawn as outputs
    misaligned: str | None = None  # its first access of a scalar at such an address
    word: int | None = None  # the control-and-status register
    fill: str = "poison"  # what its undefined lanes held
    earlier: tuple["Outcome", ...] = ()  # in a case of several calls

    @property
    def is_endless(self) -> bool:
        return isinstance(self.fault, Endless)

    @property
    def effects(self) -> Effects:
        """All that counts of it."""
        effects = self.lasting.only(self.changed) if self.lasting else Effects()
        effects.include(Effects(self.outputs, self.pointers))
        return effects

    def output(self, name: str) -> Output | None:
        """A field may have the other side's dimensions in its name."""
        lasting = self.lasting.outputs if self.lasting else {}
        twins = (it for key, it in lasting.items() if key.rstrip(EACH) == name.rstrip(EACH))
        return self.outputs.get(name) or lasting.get(name) or next(twins, None)


@attrs.frozen(eq=False, kw_only=True)
class Manner:
    """How to run a case."""

    poison: int = POISONS[0]
    turns: int | None = None  # of a loop, in place of the full limit
    watch: AbstractContextManager[object] | None = None  # is entered around the last call alone
    only: int | None = None  # or around this piece of it, which is then the last
    around: Callable[[], AbstractContextManager[object]] = nullcontext  # gives a block for every call


@attrs.frozen(eq=False)
class Prepared:
    """One call's arguments."""

    draw: Draw
    args: Arguments
    known: dict[str, Lanes]  # all the memory that is passed, by name
    records: dict[str, Located]  # that of it which holds structs or pointers


@attrs.frozen(slots=False, eq=False)
class Runner:
    side: Side
    number: int  # 0 for the first side
    first: Side  # which names the arguments
    build: Builder
    starts: Starts
    align: int

    def run(self, case: Case, manner: Manner) -> Outcome:
        """The last call's outcome, or that of the one which faults."""
        if case.earlier and isinstance(function := self.side.function, BuiltFunction):
            for placement in Placement:
                with function.program.placing(placement):
                    outcome = self._calls(
                        case, manner if placement is Placement.AS_GIVEN else _unwatched(manner)
                    )
                if outcome.fault:
                    break
            return outcome
        return self._calls(case, manner)

    def _calls(self, case: Case, manner: Manner) -> Outcome:
        earlier, kept = list[Outcome](), list[Prepared]()  # a static may point to an earlier argument
        is_reusing = any(REUSED in it.given for it in (*case.earlier, case))
        with self.starts.running(self.number, manner.poison) as start:
            for call in case.earlier:
                outcome = self._call(call, start, _unwatched(manner), kept)
                if outcome.fault:
                    break
                earlier.append(_detached(outcome) if is_reusing else outcome)
            else:
                outcome = self._call(case, start, manner, kept)
        return attrs.evolve(outcome, earlier=tuple(earlier)) if earlier else outcome

    def prepare(self, case: Case, before: Draw | None = None) -> Prepared:
        """All that comes before a call, inside a block of `Starts.running`."""
        draw = Draw(case, self.number, self.align, before)
        with users_code(f"building the arguments of {self.side.name}"):
            args = self.build(draw)
            if not isinstance(args, list | tuple):
                raise UsageError(
                    f"the function that builds inputs must return a list or tuple, not {args!r:.60}"
                )
            if not isinstance(self.build, Plan) and self._declared:
                args = [*map(as_declared, self._declared, args), *args[len(self._declared) :]]
            return Prepared(draw, args, *self._memory(draw, args))

    def _call(self, case: Case, start: Start, manner: Manner, kept: list[Prepared]) -> Outcome:
        side, prepared = self.side, self.prepare(case, kept[-1].draw if kept else None)
        draw, args, known, records = prepared.draw, prepared.args, prepared.known, prepared.records
        kept.append(prepared)
        with users_code(f"building the arguments of {side.name}"):
            before = _contents(records, known, draw)
            unwatched = _checksums(known, records, draw)
        size = sum(it.nbytes for it in known.values())
        if size > _LARGE and manner.watch is not None:
            gc.collect()  # an earlier trace holds its buffers in a cycle, which would be freed late
        try:
            with users_code(side.name), work_limit(manner.turns or FULL_TURNS + size * _TURNS_PER_BYTE):
                if manner.only is not None:
                    for piece in range(manner.only if self.starts.has_state else 0):
                        call_once(side, piece_of(args, piece))
                    args = piece_of(args, manner.only)
                with manner.around(), nullcontext() if manner.watch is None else manner.watch:
                    results = call_all(side, args, draw.alignments)
        except Fault as fault:
            return Outcome({}, (), fault.with_traceback(None))
        cpu, misaligned = current_target().cpu, current_target().space.misaligned
        if untidy := missing_emms(side, int(cpu.control.word)):
            return Outcome({}, (), untidy)
        with users_code(f"reading the outputs of {side.name}"):
            effects = _effects(draw, results, pieces_in(args), known, records)
            lasting = _contents(records, known, draw)
            lasting.include(
                image_of({k: it for k, it in start.variables.items() if not draw.ignores(k)}, known)
            )
        before.include(start.image)
        changed = lasting.changed_since(before)
        changed -= {name for name in changed if draw.ignores(root_of(name))}
        shows_work = (_shows_work(draw.outputs.get(name), it) for name, it in effects.outputs.items())
        return Outcome(
            effects.outputs,
            flag_names(cpu.rules, cpu.control.word),
            did_something=bool(changed or {*effects.pointers.values()} - {NOWHERE}) or any(shows_work),
            calls=pieces_in(args),
            fill=str(cpu.choices.get(UNDEFINED_LANES, "poison")),
            pointers=effects.pointers,
            lasting=lasting,
            changed=changed,
            overlooked=tuple(
                name for name, _ in _checksums(known, records, draw).items() - unwatched.items()
            ),
            misaligned=misaligned,
            word=int(cpu.control.word),
        )

    def _memory(self, draw: Draw, args: Arguments) -> tuple[dict[str, Lanes], dict[str, Located]]:
        known, records = dict(draw.buffers), dict[str, Located]()
        drawn = {id(owner_of(array)): name for name, array in known.items()}
        for at, arg in enumerate(args):
            if not isinstance(arg, Located | np.ndarray):
                continue
            memory = real(arg._buffer).data if isinstance(arg, Located) else arg
            if (name := drawn.get(id(owner_of(memory)))) is None:
                name = parameter_names(self.first.function, len(args))[at]
                name = f"argument {at}" if name in known else name
                known[name] = memory
            place = arg if isinstance(arg, Located) else self._typed(at, arg)
            # A drawn buffer is compared as its lanes, unless there are addresses among them.
            if place is not None and (holds_addresses if name in draw.buffers else is_record)(type(place)):
                records[name] = place
        return known, records | draw.records

    def _typed(self, at: int, array: Lanes) -> Pointer | None:
        """An array that is passed for a pointer to structs."""
        for parameter in self._declared[at : at + 1]:
            if is_a(parameter.pointee, struct):
                pointer = narrowed(parameter.type, Pointer)._decayed(array)
                return pointer
        return None

    @cached_property
    def _declared(self) -> list[SideParameter]:
        with suppress(UsageError):  # a template has none until it is called
            return declared_parameters(self.side)
        return []


def _detached(outcome: Outcome) -> Outcome:
    """From its buffers, which the next call may fill again."""
    outputs = {name: attrs.evolve(it, bits=it.bits.copy()) for name, it in outcome.outputs.items()}
    return attrs.evolve(outcome, outputs=outputs)


def _unwatched(manner: Manner) -> Manner:
    return attrs.evolve(manner, watch=None, only=None)


def _contents(records: dict[str, Located], known: dict[str, Lanes], draw: Draw) -> Effects:
    """Of the records that are not themselves outputs."""
    found = Effects()
    for name, place in records.items():
        if name not in draw.outputs:
            found.include(contents_of(name, place, known))
    return found


def _checksums(known: dict[str, Lanes], records: dict[str, Located], draw: Draw) -> dict[str, int]:
    """Of the arrays that the builder made itself, and has said nothing about."""
    sources = [it.source for it in draw.outputs.values() if it is not None]
    return {
        name: zlib.crc32(array.tobytes())
        for name, array in known.items()
        if name not in draw.buffers and name not in records and name not in draw.outputs
        if not any(callable(it) or np.may_share_memory(it, array) for it in sources)
    }


def _shows_work(watched: Watched | None, output: Output) -> bool:
    if watched is None or watched.before is None or watched.buffer is None:
        return len(output.bits) > 0
    return len(output.bits) > 0 and not np.array_equal(watched.before, bits_of(watched.buffer))


def _effects(
    draw: Draw, results: Returned, calls: int, known: dict[str, Lanes], records: dict[str, Located]
) -> Effects:
    effects = Effects()
    for name, watched in draw.outputs.items():
        if watched is not None and name in records and watched.source is watched.buffer:
            effects.include(contents_of(name, records[name], known))
        elif watched is not None:
            effects.include(effects_of_buffer(name, _watched(watched, results.values[0]), known))
    if RETURN not in draw.outputs:
        is_alone = len(results.values) == 1 and results.packed is None
        each = [effects_of(RETURN, value, known, has_handles=is_alone) for value in results.values]
        effects.pointers |= {
            name: "; ".join(it.pointers.get(name, "") for it in each) for name in each[0].pointers
        }
        effects.outputs.update(
            (name, it.defined(draw.defined_bytes, calls))
            for name, it in _returned(draw, each, results.packed)
        )
    return effects


def _watched(watched: Watched, result: object) -> Output:
    array = np.asarray(watched.source(result) if callable(watched.source) else watched.source)
    known = watched.element
    element = known if known and known.array_dtype == array.dtype else element_of(array.dtype)
    # Memory that was not drawn may be a global's, which is about to be put back.
    bits = bits_of(np.ravel(array) if watched.source is watched.buffer else array.flatten())
    return Output(bits, element, is_ragged=callable(watched.source), memory=array, is_block=watched.is_spare)


def _returned(draw: Draw, each: list[Effects], packed: Lanes | None) -> Iterator[tuple[str, Output]]:
    """The results of all the calls, end to end."""
    for name, output in each[0].outputs.items():
        if len(each) > 1 or packed is not None:
            parts = [it.outputs[name] for it in each]
            bits = (
                np.concatenate([it.bits for it in parts])
                if packed is None
                else packed.view(output.bits.dtype)
            )
            values = tuple(value for part in parts for value in part.values)
            output = attrs.evolve(output, bits=bits, literal=None, values=values)
        if draw.result_lanes is not None:
            output = attrs.evolve(output.viewed(element_of(draw.result_lanes)), is_guess=False)
        yield name, output
