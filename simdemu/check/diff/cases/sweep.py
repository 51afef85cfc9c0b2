"""`--exhaustive`: every input of a lane-wise function, a chunk at a time."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache

import attrs
import numpy as np

from ....errors import UsageError
from ....lanes import Lanes
from ....model.target import current_target
from ....model.types.scalars import Scalar
from ....model.types.value import is_a
from ..calls.judging import Finding
from ..calls.mismatches import FAULT
from ..effects.modes import may_set_modes
from ..effects.outputs import root_of
from ..inputs.draw import Case, DrawnLanes
from ..inputs.elements import repeated
from ..inputs.plan import BufferSlot, FilledSlot, ImmediateSlot, Slot, ValueSlot
from . import sweep_screen
from .job import Job
from .sweep_counts import Repeats
from .sweep_slots import buffers_read, check_drawn_as_given, drawn_slots, operand_buffers
from .tally import Place, Tally

MAX_INPUTS = 1 << 32
MAX_CALLS = 1 << 20  # from Python, at about a tenth of a millisecond each
CHUNK = 1 << 17  # lanes; the buffers stay in the cache
PERIOD = 256  # the lanes that one turn of a loop may take: four of the widest registers of bytes
_CLEAN_CHUNKS = 2  # in a row with no difference, before those that follow are only screened
_MAX_SHIFTS = 4 * PERIOD
_MAX_MOVED = 1 << 16  # so many inputs are each put in every lane position
_MAX_ALONE = 1 << 16  # so many inputs each get a case of their own, if calls leave something behind
_MOVED_CHUNK = 1 << 14  # inputs; smaller, since each is called in every position


@attrs.frozen(kw_only=True)
class Swept:
    """What a sweep covered."""

    varied: tuple[str, ...]  # through every combination of their values
    held: tuple[str, ...]  # inputs that kept one value
    held_operands: tuple[str, ...] = ()  # those of them that a side was seen to read
    lengths: dict[str, int]
    positions: int | None  # consecutive lanes that each input was put in; None if there are only scalars
    every_position: bool  # whether those are all that a register or buffer has, or `PERIOD` of a long one

    def __str__(self) -> str:
        text = f"The sweep varied {' and '.join(self.varied)}"
        if self.lengths:
            text += f" at {', '.join(f'{name}={length}' for name, length in self.lengths.items())}"
        if self.held:
            text += f", and kept {' and '.join(self.held)} at one value"
        if self.positions is None:
            return f"{text}."
        if self.every_position:
            return f"{text}. Each input was put in {self.positions:,} consecutive lanes."
        return f"{text}. Each input was put in one lane only, so a fault of a single lane may be missed."


@attrs.frozen
class _Layout:
    """Input `k` of a chunk lies in lane `k + shift`, and the lanes around repeat the chunk's inputs."""

    lanes: int  # in a call
    step: int  # the inputs in a chunk
    positions: int  # consecutive lanes that each input visits
    shifts: int  # calls of a chunk


def _size(slot: Slot) -> int:
    if isinstance(slot, ImmediateSlot):
        return len(slot.options)
    return slot.domain.size if isinstance(slot, FilledSlot) and slot.fixed is None else 1


@attrs.frozen(slots=False, eq=False)
class Sweep:
    """Inputs that have lanes vary within a chunk. Any others, such as an immediate, vary between chunks."""

    job: Job

    def __reduce__(self) -> tuple[object, ...]:
        return Sweep, (self.job,)  # without what is cached, which holds C types

    @cached_property
    def _drawn(self) -> tuple[list[Slot], dict[str, int]] | None:
        """None where the plan's own slots serve."""
        return drawn_slots(self.job) if self.job.inputs or not self.job.plan.is_plain else None

    @cached_property
    def _slots(self) -> list[Slot]:
        return self._drawn[0] if self._drawn else self.job.plan.slots

    @cached_property
    def _free(self) -> list[Slot]:
        """The inputs that have more than one value."""
        return [it for it in self._slots if _size(it) > 1 and getattr(it, "mode", None) != "out"]

    @cached_property
    def _operands(self) -> list[BufferSlot]:
        return operand_buffers(self.job, self._free, self._lengths_up_to(PERIOD))

    @cached_property
    def _read(self) -> set[str]:
        return buffers_read(self.job, self._free, self._lengths_up_to(PERIOD))

    @cached_property
    def _varying(self) -> list[Slot]:
        """A buffer that is written counts if it is the one thing that is read, or is an operand that fits."""
        read = [it for it in self._free if not isinstance(it, BufferSlot) or it.mode == "in"]
        if not any(map(_has_lanes, read)):
            return self._free
        operands = [it for it in self._free if it in read or it in self._operands]
        return operands if self._fit_together(operands) else read

    def _fit_together(self, slots: Sequence[Slot]) -> bool:
        lengths = self._lengths_up_to(CHUNK)
        widths = {it.count(lengths) if isinstance(it, BufferSlot) else 0 for it in slots if _has_lanes(it)}
        in_a_call = 1 if self.job.tolerance.flags else min(widths)
        return len(widths) == 1 and math.prod(map(_size, slots)) <= min(MAX_INPUTS, MAX_CALLS * in_a_call)

    @cached_property
    def inner(self) -> list[BufferSlot | ValueSlot]:
        filled = [it for it in self._varying if isinstance(it, BufferSlot | ValueSlot)]
        has_buffers = any(isinstance(it, BufferSlot) for it in self._slots)
        return [it for it in filled if (isinstance(it, BufferSlot) if has_buffers else _has_lanes(it))] or (
            [] if has_buffers else filled
        )

    @cached_property
    def _outer(self) -> list[Slot]:
        return [it for it in self._varying if it not in self.inner]

    @cached_property
    def _inner_size(self) -> int:
        return math.prod(map(_size, self.inner))

    @property
    def size(self) -> int:
        return math.prod(map(_size, self._varying))

    @property
    def covered(self) -> Swept:
        held = [it for it in self._free if it not in self._varying]
        positions = self._layout.positions if any(map(_has_lanes, self.inner)) else None
        return Swept(
            varied=tuple(it.name for it in self._varying),
            held=tuple(it.name for it in held),
            held_operands=tuple(it.name for it in held if it in self._operands or it.name in self._read),
            lengths=self._lengths,
            positions=positions,
            every_position=self._layout.positions >= min(PERIOD, self._width),
        )

    @property
    def notes(self) -> Iterator[str]:
        yield str(self.covered)
        learned = self.job.learned
        ways = {
            "in place": learned.in_place,
            "with a null pointer": learned.nullable,
            "under other modes": self.job.modes,
        }
        if sampled := [way for way, is_tried in ways.items() if is_tried]:
            advice = " To sweep under another mode, set it in a --setup function." * self.job.modes
            yield f"Only the generated cases, not the sweep, made calls {' or '.join(sampled)}.{advice}"
        if self._is_many_calls and self.job.starts.global_names and self.size > _MAX_ALONE:
            yield (
                "The sweep compared each call's result, but globals only after many calls in a row. To sweep "
                f"a global's value, keep to {_MAX_ALONE:,} inputs, or compare functions that return it."
            )
        if self._is_many_calls and self.size > _MAX_ALONE and self._carries_over(self._case(0, 0)):
            yield (
                "The sweep made its calls in a row, each with the state and modes that the last one left. To "
                f"start each input afresh, keep to {_MAX_ALONE:,} inputs."
            )

    @property
    def _is_many_calls(self) -> bool:
        """Whether a chunk is, so that a later one may cover up what an earlier one left."""
        takes_values = not self.job.inputs and not any(isinstance(it, BufferSlot) for it in self._slots)
        return takes_values and self._layout.step > 1

    @cached_property
    def _lengths(self) -> dict[str, int]:
        """As long as they may be; a multiple of `PERIOD` by default, so that vector code has no tail."""
        if self.job.tolerance.flags:
            longest = PERIOD
        elif self._inner_size > _MAX_MOVED:
            longest = min(CHUNK, _rounded_up(self._inner_size, PERIOD))
        else:
            longest = _rounded_up(min(self._inner_size, _MOVED_CHUNK), 2 * PERIOD) + 2 * PERIOD
        return self._lengths_up_to(longest)

    def _lengths_up_to(self, longest: int) -> dict[str, int]:
        if self._drawn:
            return self._drawn[1]
        runs = {it.name: it.allowed.runs({})[0] for it in self.job.plan.lengths}
        return {name: min(run[-1], max(run[0], longest)) for name, run in runs.items()}

    @cached_property
    def _width(self) -> int:
        """The lanes of each buffer, or of the wider side's register."""
        counts = {
            it.count(self._lengths) if isinstance(it, BufferSlot) else max(it.widths) for it in self.inner
        }
        if len(counts) > 1 or 0 in counts:
            raise UsageError(f"--exhaustive needs {_names(self.inner)} to have one size, above 0")
        return counts.pop()

    @cached_property
    def _layout(self) -> _Layout:
        width, size, in_buffers = self._width, self._inner_size, isinstance(self.inner[0], BufferSlot)
        if self.job.tolerance.flags:  # they are sticky, so a chunk is copies of one input
            return _Layout(width, 1, width, 1)
        if not in_buffers:
            step = min(CHUNK, _rounded_up(size, width))
            once, moved = _Layout(step, step, 1, 1), _Layout(step + width * (width > 1), step, width, width)
        elif width >= 4 * PERIOD:  # no input is shifted into the last `PERIOD` lanes, which may be a tail
            once, moved = _Layout(width, width, 1, 1), _Layout(width, width - 2 * PERIOD, PERIOD, PERIOD)
        else:
            once, moved = _Layout(width, width, 1, 1), _Layout(width, width, width, width)
        moved = attrs.evolve(moved, shifts=min(moved.shifts, size))  # the repeats fill the other positions
        fits = (
            size <= _MAX_MOVED and self.size * moved.shifts <= MAX_INPUTS and self._calls(moved) <= MAX_CALLS
        )
        return moved if fits else once

    def _chunks_of(self, layout: _Layout) -> int:
        return -(-self._inner_size // layout.step) * math.prod(map(_size, self._outer))

    @property
    def chunks(self) -> int:
        return self._chunks_of(self._layout)

    @property
    def chunks_a_shard(self) -> int:
        layout = self._layout
        usual = max(min(16 * CHUNK // layout.lanes, 256) // layout.shifts, 1)
        return max(usual, min(self.chunks // 128, 256)) if self._is_screened else usual

    def validate(self) -> None:
        if not self.inner:
            raise UsageError("--exhaustive needs an input whose lanes can vary")
        for slot in self.inner:
            if isinstance(slot, ValueSlot) and slot.is_guess:
                raise UsageError(
                    f"--exhaustive needs the type of {slot.name}'s lanes, as in --arg {slot.name}=int16"
                )
        if self.size > MAX_INPUTS:
            raise UsageError(
                f"--exhaustive covers up to 2**32 inputs, and {_names(self._varying)} would give "
                f"2**{math.log2(self.size):.4g}; "
                "fix or narrow one with --arg, or mark an output as out[SIZE]"
            )
        if (calls := self._calls(self._layout)) > MAX_CALLS:
            raise UsageError(
                f"--exhaustive would make {calls:,} calls from Python, over the limit of "
                f"{MAX_CALLS:,}: {self._why_so_many_calls}"
            )

    def _calls(self, layout: _Layout) -> int:
        """A kernel that takes its lanes by value is called from a compiled loop, and plain Python is not."""
        first, cases = self.inner[0], self._chunks_of(layout) * layout.shifts
        if not isinstance(first, ValueSlot):
            return cases
        pairs = zip(self.job.sides, first.widths, strict=True)
        plain = [width for side, width in pairs if side.is_plain_python]
        return cases * (layout.lanes // min(plain, default=layout.lanes))

    @property
    def _why_so_many_calls(self) -> str:
        if self.job.tolerance.flags:
            return "--flags takes a call for each input"
        if self._calls(self._layout) > self.chunks:
            return "make each function a kernel, or one that takes whole arrays"
        if self._drawn:
            return "too few inputs fit in a call; draw them as a longer array"
        return "too few inputs fit in a call; leave the length out of --arg"

    def _inputs(self, chunk: int) -> range:
        step = self._layout.step
        start = chunk % -(-self._inner_size // step) * step
        return range(start, min(start + step, self._inner_size))

    def _shifts(self, chunk: int) -> range:
        if self._layout.positions == 1:  # or one operand's values would always lie in the same lanes
            return range(chunk % PERIOD, chunk % PERIOD + 1)
        return range(min(self._layout.shifts, len(self._inputs(chunk))))

    def _case(self, chunk: int, shift: int) -> Case:
        rest = chunk // -(-self._inner_size // self._layout.step)
        given: dict[str, int | DrawnLanes] = dict(self._lengths)
        for slot in self._outer:
            rest, position = divmod(rest, _size(slot))
            if isinstance(slot, ImmediateSlot):
                given[slot.name] = slot.options[position]
            elif isinstance(slot, FilledSlot):
                given[slot.name] = DrawnLanes(slot.domain.at([position]), slot.domain)
        lanes = self._lanes(chunk, shift)
        return Case(given | {it.name: DrawnLanes(lanes[it.name], it.domain) for it in self.inner})

    def _lanes(self, chunk: int, shift: int, room: Lanes | None = None) -> dict[str, Lanes]:
        """They may be put in `room`, since fresh memory takes longer to get than to fill."""
        inputs, lanes = self._inputs(chunk), {}
        rolled = _counted_twice(len(inputs))[-shift % len(inputs) :][: len(inputs)]
        positions = np.add(rolled, np.uint32(inputs.start), out=None if room is None else room[: len(inputs)])
        if len(inputs) != self._layout.lanes:
            positions = repeated(positions, self._layout.lanes)
        for slot in self.inner[:-1]:
            positions, own = np.divmod(positions, slot.domain.size)
            lanes[slot.name] = slot.domain.at(own)
        return lanes | {self.inner[-1].name: self.inner[-1].domain.at(positions)}

    def tally(self, chunks: range) -> Tally:
        tally, waiting, clean = Tally(), deque(chunks), 0
        while waiting and not tally.endless:
            tally.absorb(one := self._tally_of(chunk := waiting.popleft()))
            clean = clean + 1 if one.did_something and not one.groups else 0
            if clean >= _CLEAN_CHUNKS and len(waiting) >= _CLEAN_CHUNKS and self._is_screened:
                self._screen(chunk, one.compared, waiting, tally)
                clean = 0
        return tally

    @cached_property
    def _is_screened(self) -> bool:
        in_buffers = all(isinstance(it, BufferSlot) for it in self.inner)
        is_simple = in_buffers and self._layout.positions == 1 and not (self._outer or self._drawn)
        return is_simple and sweep_screen.suits(self.job)

    def _screen(self, model: int, compared: int, waiting: deque[int], tally: Tally) -> None:
        """Count the next chunks, for as long as they would add nothing to the tally but their number."""
        with sweep_screen.screen_for(
            self.job, self._case(model, self._shifts(model)[0]), self._layout.lanes
        ) as screen:

            def passes(chunk: int) -> bool:
                if screen is None or len(self._inputs(chunk)) != len(self._inputs(model)):
                    return False
                if not screen.passes(self._lanes(chunk, self._shifts(chunk)[0], screen.room)):
                    return False
                return tally.variety.outputs_vary or screen.repeats()

            if passes(model):
                while waiting and passes(waiting[0]):
                    tally.cases += len(self._inputs(waiting.popleft()))
                    tally.compared += compared

    def _tally_of(self, chunk: int) -> Tally:
        """An input counts as one case, in however many lanes it was tried or differs."""
        tally, count = Tally(), len(self._inputs(chunk))
        differing: dict[tuple[str, bool], Lanes] = defaultdict(lambda: np.zeros(count, bool))
        repeats = Repeats(self._layout.lanes, count)
        has_repeats = count < self._layout.lanes or len(self._shifts(chunk)) > 1
        for shift in self._shifts(chunk):
            case = self._case(chunk, shift)
            finding = self.job.check(case, quickly=True)
            if finding.broken_assert:
                raise UsageError(
                    f"--exhaustive needs every input to be valid, so narrow them with --arg: "
                    f"{finding.broken_assert}"
                )
            if self._drawn:
                check_drawn_as_given(case, {it.name: it for it in self._slots})
            if finding.compared < self._layout.lanes and all(it.kind != FAULT for it in finding.mismatches):
                raise UsageError(
                    "--exhaustive needs a lane-wise function: one lane of output for each lane of input"
                )
            tally.add(chunk * _MAX_SHIFTS + shift, case, finding, is_sweep=True)
            if has_repeats:
                repeats.add(finding, shift)
            if tally.endless:
                break
            for it in finding.mismatches:
                is_lanewise = it.a is not None and len(it.a.bits) >= self._layout.lanes
                inputs = (it.lanes % self._layout.lanes - shift) % count if is_lanewise else 0
                differing[it.kind, it.is_tolerated][inputs] = True
            if shift == self._shifts(chunk)[0] and self._needs_calls_alone(case, finding):
                for lane, alone, found in self._differing_alone(case, count):
                    tally.add(chunk * _MAX_SHIFTS + shift, alone, found, is_sweep=True, lane=lane)
                    for it in found.mismatches:
                        differing[it.kind, it.is_tolerated][(lane - shift) % count] = True
        tally.cases = count
        repeats.remove_from(tally)
        for key, group in tally.groups.items():
            group.cases = max(int(np.count_nonzero(differing[key])), 1)
        return tally

    def _needs_calls_alone(self, whole: Case, finding: Finding) -> bool:
        """A global that is only ever written counts even if the last call put its first value back."""
        if not (self._is_many_calls and self.size <= _MAX_ALONE and finding.outcome):
            return False
        if not all(it.is_tolerated for it in finding.mismatches):
            return False
        writes = self.job.leftovers or self.job.starts.global_names & {*map(root_of, finding.outcome.changed)}
        return bool(writes) or self._carries_over(whole)

    def _carries_over(self, whole: Case) -> bool:
        """Whether one of these calls may leave a mode or some state for the next."""
        starts, changed = self.job.starts, list[bool]()
        if starts.has_unseen_state or any(map(may_set_modes, self.job.mentions)):
            return True

        def contents() -> list[bytes]:
            blocks = current_target().space.heap.blocks.values()
            return [it.tobytes() for it in (*starts.memory(), *(block.data for block in blocks))]

        @contextmanager
        def watching() -> Iterator[None]:
            before = contents()
            yield
            changed.append(before != contents())

        for number in range(len(self.job.sides) if starts.memory() else 0):
            self.job.outcome(number, whole, around=watching)
        return any(changed)

    def _differing_alone(self, whole: Case, count: int) -> Iterator[tuple[int, Case, Finding]]:
        for lane in range(count):
            case = self._part(whole, np.full(self._width, lane))
            finding = self.job.check(case, quickly=True)
            if not all(it.is_tolerated for it in finding.mismatches):
                yield lane, case, finding
                return

    def cases_at(self, place: Place) -> list[Case]:
        """Cases that may show what a call showed at a lane, the smallest first."""
        index, lane = place[0], place[1] % self._layout.lanes
        whole = self._case(*divmod(index, _MAX_SHIFTS))
        width = min(self._width, PERIOD)
        start = lane // width * width
        parts = [np.full(width, lane), np.arange(start, min(start + width, self._layout.lanes))]
        return [*(self._part(whole, lanes) for lanes in parts), whole]

    def _part(self, whole: Case, lanes: Lanes) -> Case:
        given = dict(whole.given)
        for slot in self.inner:
            given[slot.name] = attrs.evolve(given[slot.name], bits=given[slot.name].bits[lanes])
        return Case(given | {name: min(length, len(lanes)) for name, length in self._lengths.items()})


@lru_cache(2)
def _counted_twice(count: int) -> Lanes:
    return np.tile(np.arange(count, dtype=np.uint32), 2)


def _rounded_up(count: int, multiple: int) -> int:
    return count + (-count % multiple)


def _names(slots: Sequence[Slot]) -> str:
    return " and ".join(it.name for it in slots)


def _has_lanes(slot: Slot) -> bool:
    return isinstance(slot, BufferSlot) or (
        isinstance(slot, ValueSlot) and not all(is_a(it.type, Scalar) for it in slot.pair)
    )
