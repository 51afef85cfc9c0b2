"""Trying the first side alone, before the cases, to learn what its callers may pass."""

from collections.abc import Iterator
from itertools import permutations

import attrs

from ....errors import UsageError
from ....traces.recording import Trace
from ..calls.callers import apart, have_same_results, shows_use, written_by
from ..calls.running import Manner, Outcome
from ..effects.outputs import root_of
from ..inputs.arguments import ArgOption
from ..inputs.draw import LIKELY, Case
from ..inputs.generation import Generator
from ..inputs.plan import (
    IN_PLACE,
    AliasSlot,
    BufferSlot,
    FilledSlot,
    Learned,
    LengthSlot,
    Plan,
    RowsSlot,
    Slot,
    null_count,
)
from ..inputs.records import FieldSlot, RecordSlot
from .footprints import footprint_of, overrun_by, packed_footprint_of
from .job import Job
from .preconditions import likely_values
from .shift_counts import shift_ranges

_LENGTHS = (5, 0, 37, 1, 130, 2)
_PACKED_LENGTH = 512  # two of the largest blocks
_TURNS = 1 << 20
_MOST_TOO_SHORT = 65  # lengths: past a vector of 64 bytes and a neighbour
_SMALL_COUNTS = ArgOption(bounds=("0", "32"))
_MOST_FAULTS = 2  # with a null pointer, before it is taken to be needed
_NULL_ROWS = 4  # the first ones, as of an image's planes


def probed(job: Job) -> Job:
    """With what it has learned. The seed has no part in that."""
    if job.inputs:
        return job
    probe = _Probe(job, job.plan)
    if not probe.plan.is_by_value:
        probe = probe.with_preconditions().with_shifts().with_sizes().with_packed_sizes().with_shortest()
        nullable = probe.nullable() if job.null else {}
        idle = tuple(name for name, it in nullable.items() if it is None and name in probe.plan.named)
        # If the first side turned every probe away, all seem idle, and nulls would waste the few good cases.
        is_telling = idle and any(it and not it.fault for it in map(probe.run, probe.cases()))
        # Plain Python does not fault on a null but raises, which would end the run.
        is_telling = is_telling and not any(it.is_plain_python for it in job.sides[1:])
        learned = attrs.evolve(
            probe.plan.learned,
            nullable=tuple(name for name, it in nullable.items() if it or (is_telling and name in idle)),
            idle=idle,
            in_place=tuple(probe.in_place()) if job.in_place else (),
        )
    else:
        learned = probe.with_preconditions().plan.learned
    return job if learned == Learned() else job.having(learned)


@attrs.frozen
class _Probe:
    job: Job
    plan: Plan

    def run(
        self, case: Case, turns: int = _TURNS, side: int = 0, watch: Trace | None = None
    ) -> Outcome | None:
        """None if the arguments cannot be built, or plain Python cannot take them."""
        try:
            return attrs.evolve(self.job.runners[side], build=self.plan).run(
                case, Manner(turns=turns, watch=watch)
            )
        except UsageError:
            return None

    def cases(self) -> Iterator[Case]:
        """Ordinary data. Several lengths differ from each other, and only the first is ever long."""
        is_packed = self.plan.learned.likely or any(
            isinstance(it, RecordSlot) for it in self.plan.named.values()
        )
        lengths = [it.name for it in self.plan.lengths if not it.allowed.names]
        for index, length in enumerate([*_LENGTHS, *[_PACKED_LENGTH] * bool(is_packed)]):
            given = {name: min(length, 2 + at + index) if at else length for at, name in enumerate(lengths)}
            if self.plan.learned.likely and length == _PACKED_LENGTH:
                given |= dict.fromkeys(lengths[1:], 64)
            yield Case({**given, LIKELY: 1}, generator=Generator(0, 3 * index, self.job.numbers))

    def having(self, **changes: object) -> "_Probe":
        learned = attrs.evolve(self.plan.learned, **changes)  # type: ignore[arg-type]
        return _Probe(self.job, self.job.plan_with(learned))

    def with_preconditions(self) -> "_Probe":
        outcomes = (self.run(case, turns=1) for case in self.cases())
        if not any(it and it.fault and it.fault.is_refusal for it in outcomes):
            return self
        likely = likely_values(self.plan, self.job.numbers, lambda case: self.run(case, turns=1))
        return self.having(likely=likely)

    def with_sizes(self) -> "_Probe":
        """Each guessed size that the first side overruns gives way to the next guess."""
        probe = self
        while name := next((it for it in probe._overrun() if probe._is_open(it)), None):
            if probe.plan.guessed[name][0]:
                wrong, lengths = probe.plan.learned.wrong_guesses, len(probe.plan.lengths)
                probe = probe.having(wrong_guesses={**wrong, name: wrong.get(name, 0) + 1})
                if probe.plan.learned.likely and len(probe.plan.lengths) > lengths:
                    # What passed as any integer is too wide a range for a length.
                    probe = probe.having(likely={}).with_preconditions().with_shifts()
            else:
                probe = probe._with_footprint(name)
        for name in probe.with_shortest()._overrun():
            if complaint := probe.plan.guessed[name][1]:
                raise UsageError(complaint)
        return probe

    def _overrun(self, side: int = 0) -> Iterator[str]:
        """The buffers whose size is a guess, and which that side leaves."""
        for case in self.cases() if self.plan.guessed else ():
            if (name := overrun_by(self.run(case, side=side))) and name in self.plan.guessed:
                yield name

    def _is_open(self, name: str) -> bool:
        """If the second side keeps within the last guess, that is right and the first side is at fault."""
        if self.plan.guessed[name][0]:
            return True
        is_measurable = type(self.plan.named[name]) is BufferSlot and name not in self.plan.learned.footprints
        return is_measurable and any(self._overrun(len(self.job.sides) - 1))

    def _with_footprint(self, name: str) -> "_Probe":
        slot = self.plan.named[name]
        assert isinstance(slot, BufferSlot)
        found = footprint_of(slot, self.plan, self.job.numbers, self._run_with)
        return self.having(footprints={**self.plan.learned.footprints, name: found})

    def with_packed_sizes(self) -> "_Probe":
        """A guess that is too large would hide a read past the end."""
        known = self.plan.learned.footprints
        slots = (self.plan.named[name] for name in self.plan.guessed if name not in known)
        found = {
            it.name: footprint
            for it in slots
            if type(it) is BufferSlot
            if (footprint := packed_footprint_of(it, self.plan, self.job.numbers, self._run_with))
        }
        return self.having(footprints={**known, **found}) if found else self

    def _run_with(self, plan: Plan, case: Case) -> Outcome | None:
        return _Probe(self.job, plan).run(case)

    def with_shifts(self) -> "_Probe":
        if not self.job.sides[0].is_traceable:
            return self
        found = dict(shift_ranges(self.plan, self.job.numbers, lambda it, trace: self.run(it, watch=trace)))
        shifts = {name: it for name, it in found.items() if it is not None}
        shifting = tuple(name for name in found if name not in shifts)
        likely = dict.fromkeys(shifting, _SMALL_COUNTS) | dict(self.plan.learned.likely)
        return self.having(shifts=shifts, shifting=shifting, likely=likely) if found else self

    def with_shortest(self) -> "_Probe":
        found = {name: low for name in self.plan.open_lengths if (low := self._shortest(name))}
        return self.having(shortest=found) if found else self

    def _shortest(self, name: str) -> int | None:
        """The length from which the first side works, if no caller can pass a shorter one.

        That is so if the second side faults too. A scalar reference may also need one element, as a maximum
        that starts from `a[0]` does, where its port needs none.
        """
        slot = self.plan.named[name]
        assert isinstance(slot, LengthSlot)
        values = slot.allowed.runs({})[0][: 2 * _MOST_TOO_SHORT]

        def faults(value: int, side: int = 0) -> bool:
            given = {it.name: _MOST_TOO_SHORT for it in self.plan.lengths if not it.allowed.names}
            case = Case(given | {name: value, LIKELY: 0}, generator=Generator(0, 0, self.job.numbers))
            outcome = self.run(case, side=side)
            return bool(outcome and outcome.fault and not outcome.fault.is_refusal)

        count = next((at for at, it in enumerate(values[:_MOST_TOO_SHORT]) if not faults(it)), 0)
        if not count or any(map(faults, values[count + 1 : count + 3])):
            return None
        is_only_empty = values[:count][-1] == 0 and not self.job.mentions[0].intrinsics
        last = len(self.job.sides) - 1
        return values[count] if is_only_empty or all(faults(it, last) for it in values[:count]) else None

    def _own_buffers(self) -> list[BufferSlot | RecordSlot]:
        """The pointers whose buffers no other shares."""
        slots = self.plan.named.values()
        shared = {it.other for it in slots if isinstance(it, AliasSlot)}
        pointers = (it for it in slots if isinstance(it, BufferSlot | RecordSlot) and it.option.mode)
        return [it for it in pointers if it.name not in shared]

    def nullable(self) -> dict[str, bool | None]:
        names: list[str] = []
        for slot in self._own_buffers():
            rows = [f"{slot.name}[{at}]" for at in range(_NULL_ROWS) if isinstance(slot, RowsSlot)]
            names += () if slot.option.is_nonnull else (slot.name, *rows)
        return {name: self._tests_for_null(name) for name in names}

    def _tests_for_null(self, name: str) -> bool | None:
        """Whether it survives null in a call in which the buffer matters. None if it mattered in none."""
        learned = attrs.evolve(self.plan.learned, nullable=(name,))
        without, faults = _Probe(self.job, attrs.evolve(self.plan, learned=learned)), 0
        for case in self.cases():
            case.given = {**case.given, null_count(name): 1}
            if (null := without.run(case)) is None or null.fault:
                faults += not (null and null.fault and null.fault.is_refusal)
                if faults == _MOST_FAULTS:
                    return False
                continue
            twin = attrs.evolve(case.changed({}), generator=case.generator)
            # A null row keeps its buffer, so the results show whether that was written.
            own = name if name in self.plan.named else None
            if (usual := self.run(twin)) and shows_use(own, null, twin, usual):
                return True
        return False if faults else None

    def in_place(self) -> Iterator[tuple[str, str]]:
        buffers = [
            it
            for it in self._own_buffers()
            if not isinstance(it, RowsSlot) and it.name in self.plan.parameters
            if not any(parameter.is_restrict for parameter in it.pair)
        ]
        for output, source in permutations(buffers, 2):
            if _could_be_one(self.plan, output, source) and self._works_in_place(output.name, source.name):
                yield output.name, source.name

    def _works_in_place(self, output: str, source: str) -> bool:
        """On every probe, since one call can agree by luck."""
        learned = attrs.evolve(self.plan.learned, in_place=((output, source),))
        probe, is_written = _Probe(self.job, attrs.evolve(self.plan, learned=learned)), False
        for case in self.cases():
            case.given = {**case.given, IN_PLACE: 1}
            together = probe.run(case)
            if together is None or (together.fault and together.fault.is_refusal):
                continue
            separate = probe.run(twin := apart(case))
            if separate is None or not have_same_results(together, separate):
                return False
            written = written_by(twin, separate)
            if source in written:
                return False
            own = (it for name, it in separate.effects.outputs.items() if root_of(name) == output)
            is_written |= output in written and any(len(it.bits) for it in own)
        return is_written


def _could_be_one(plan: Plan, output: BufferSlot | RecordSlot, source: BufferSlot | RecordSlot) -> bool:
    """Whether the input's buffer meets all that is asked of the output's."""
    strides = plan.strides_of(output.name, source.name)

    def layout(slot: BufferSlot | RecordSlot) -> tuple[object, ...]:
        option, types = slot.option, [it.pointee for it in slot.pair]
        structs = slot.kinds if isinstance(slot, RecordSlot) else ()
        size = option.size and option.size.renamed(lambda it: strides[0] if it in strides else it)
        return types, structs, [*parts(slot)], size, option.offset, option.padding

    def parts(slot: BufferSlot | RecordSlot) -> dict[str, Slot]:
        names = slot.fields if isinstance(slot, RecordSlot) else [slot.name]
        return {name.removeprefix(slot.name): plan.named[name] for name in names}

    if output.option.mode == "in" or source.option.mode == "out" or layout(output) != layout(source):
        return False
    if max(it.align for it in output.pair) > max(it.align for it in source.pair):
        return False
    if isinstance(output, RecordSlot):  # those with pointers or sizes in them are more than their bytes
        pairs = zip(parts(output).values(), parts(source).values(), strict=True)
        return all(isinstance(a, FieldSlot) and isinstance(b, FieldSlot) and _takes(a, b) for a, b in pairs)
    return isinstance(source, BufferSlot) and _takes(output, source)


def _takes(output: FilledSlot, source: FilledSlot) -> bool:
    """Whether the output may hold the input's values."""

    def values(slot: FilledSlot) -> tuple[object, ...]:
        option = slot.allowed.option
        return option.ranges, option.values, option.alphabet, option.step, option.multiple

    takes_its_values = values(output) == values(source) or not any(values(output))
    return output.allowed.element == source.allowed.element and takes_its_values
