"""`--exhaustive`: every input of a lane-wise function, a chunk at a time."""

import math
from functools import cached_property
from typing import Any

import attrs
import numpy as np

from ....errors import UsageError
from ....lanes import Lanes
from ....model.types.scalars import Scalar
from ..inputs.draw import Case, Values
from ..inputs.plan import Buffer, Filled, Immediate, Slot, Value
from ..inputs.signature import is_a
from .job import Finding, Job
from .mismatches import FAULT, Mismatch
from .tally import Place, Tally

MAX_INPUTS = 1 << 32
MAX_CALLS = 1 << 20  # from Python, at about a tenth of a millisecond each
CHUNK = 1 << 17  # lanes; the buffers stay in the cache
_WINDOW = 256  # lanes around a difference, from which the shrinker starts


def _size(slot: Slot) -> int:
    if isinstance(slot, Immediate):
        return len(slot.options)
    return slot.domain.size if isinstance(slot, Filled) and slot.fixed is None else 1


@attrs.frozen(slots=False, eq=False)
class Sweep:
    """Inputs that have lanes vary within a chunk. Any others, such as an immediate, vary between chunks."""

    job: Job

    def __reduce__(self) -> Any:
        return Sweep, (self.job,)  # without what is cached, which holds C types

    @cached_property
    def _varying(self) -> list[Slot]:
        """A buffer that is written counts only if it is the one thing that is read."""
        slots = [it for it in self.job.plan.slots if _size(it) > 1]
        read = [it for it in slots if not isinstance(it, Buffer) or it.mode == "in"]
        if any(map(_has_lanes, read)):
            return read
        return [it for it in slots if not isinstance(it, Buffer) or it.mode != "out"]

    @cached_property
    def inner(self) -> list[Filled]:
        filled = [it for it in self._varying if isinstance(it, Filled)]
        has_buffers = any(isinstance(it, Buffer) for it in self.job.plan.slots)
        return [it for it in filled if (isinstance(it, Buffer) if has_buffers else _has_lanes(it))] or (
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
    def varied(self) -> str:
        return " and ".join(it.name for it in self._varying)

    @cached_property
    def _lengths(self) -> dict[str, int]:
        """As long as they may be; a multiple of 256 by default, so that vector code has no tail."""
        longest = min(CHUNK, self._inner_size + -self._inner_size % 256)
        if self.job.tolerance.flags:
            longest = 64
        return {
            it.name: min(it.high, max(it.low, longest))
            if it.is_given
            else min(longest, *(p.type.max for p in it.pair))
            for it in self.job.plan.lengths
        }

    @cached_property
    def _lanes(self) -> int:
        """In a chunk."""
        counts = {it.count(self._lengths) if isinstance(it, Buffer) else max(it.widths) for it in self.inner}  # type: ignore[attr-defined]
        if len(counts) > 1 or 0 in counts:
            raise UsageError(
                f"--exhaustive needs {' and '.join(it.name for it in self.inner)} to have one size, above 0"
            )
        count = counts.pop()
        if isinstance(self.inner[0], Buffer) or self.job.tolerance.flags:
            return count
        return min(CHUNK, self._inner_size + -self._inner_size % count)

    @property
    def _step(self) -> int:
        """The inputs in a chunk. Flags are sticky, so to compare them a chunk is copies of one input."""
        return 1 if self.job.tolerance.flags else self._lanes

    @property
    def chunks(self) -> int:
        return -(-self._inner_size // self._step) * math.prod(map(_size, self._outer))

    @property
    def chunks_a_shard(self) -> int:
        return max(min(16 * CHUNK // self._lanes, 256), 1)

    def validate(self) -> None:
        if self.job.inputs:
            raise UsageError(
                "--exhaustive works from the signature and --arg, not from a function that builds inputs"
            )
        if not self.inner:
            raise UsageError("--exhaustive needs an input whose lanes can vary")
        for slot in self.inner:
            if isinstance(slot, Value) and slot.is_guess:
                raise UsageError(
                    f"--exhaustive needs the type of {slot.name}'s lanes, as in --arg {slot.name}=int16"
                )
        if self.size > MAX_INPUTS:
            raise UsageError(
                f"--exhaustive covers up to 2**32 inputs, and {self.varied} would give "
                f"2**{math.log2(self.size):.4g}; "
                "fix or narrow one with --arg, or mark an output as out[SIZE]"
            )
        if self._calls > MAX_CALLS:
            raise UsageError(
                f"--exhaustive would make {self._calls:,} calls from Python, over the limit of "
                f"{MAX_CALLS:,}: {self._why_so_many_calls}"
            )

    @property
    def _calls(self) -> int:
        """A kernel that takes its lanes by value is called from a compiled loop, and plain Python is not."""
        first = self.inner[0]
        if not isinstance(first, Value):
            return self.chunks
        pairs = zip(self.job.sides, first.widths, strict=True)
        plain = [width for side, width in pairs if not getattr(side.function, "traceable", False)]
        return self.chunks * (self._lanes // min(plain, default=self._lanes))

    @property
    def _why_so_many_calls(self) -> str:
        if self.job.tolerance.flags:
            return "--flags takes a call for each input"
        if self._calls > self.chunks:
            return "make each function a kernel, or one that takes whole arrays"
        return "too few inputs fit in a call; leave the length out of --arg"

    def case(self, chunk: int) -> tuple[Case, int]:
        """Also how many inputs it has. Lanes beyond those repeat the last."""
        rest, nth = divmod(chunk, -(-self._inner_size // self._step))
        given: dict[str, int | Values] = dict(self._lengths)
        for slot in self._outer:
            rest, position = divmod(rest, _size(slot))
            if isinstance(slot, Immediate):
                given[slot.name] = slot.options[position]
            elif isinstance(slot, Filled):
                given[slot.name] = Values(slot.domain.at([position]), slot.domain)
        start = nth * self._step
        count = min(self._step, self._inner_size - start)
        positions: Lanes = np.arange(count, dtype=np.uint32) + start
        if count < self._lanes:
            positions = np.pad(positions, (0, self._lanes - count), "edge")
        for slot in self.inner[:-1]:
            positions, own = np.divmod(positions, slot.domain.size)
            given[slot.name] = Values(slot.domain.at(own), slot.domain)
        last = self.inner[-1]
        given[last.name] = Values(last.domain.at(positions), last.domain)
        return Case(given), count

    def tally(self, chunks: range) -> Tally:
        tally = Tally()
        for chunk in chunks:
            case, count = self.case(chunk)
            tally.add(chunk, case, self._trimmed(self.job.check(case, quickly=True), count), count)
        return tally

    def _trimmed(self, finding: Finding, count: int) -> Finding:
        if any(it.kind == FAULT for it in finding.mismatches):
            return finding
        outputs, others = divmod(finding.compared, self._lanes)  # others: a status that is returned, say
        if not outputs:
            raise UsageError(
                "--exhaustive needs a lane-wise function: one lane of output for each lane of input"
            )
        kept = [self._without_padding(it, count) for it in finding.mismatches]
        return Finding(kept, outputs * count + others, finding.did_something)

    def _without_padding(self, mismatch: Mismatch, count: int) -> Mismatch:
        """So that no input counts twice. A difference in the padding alone is still one."""
        if count == self._lanes or mismatch.a is None or len(mismatch.a.bits) != self._lanes:
            return mismatch
        real = mismatch.lanes < count
        if not real.any():
            return mismatch
        distances = None if mismatch.distances is None else mismatch.distances[real]
        return attrs.evolve(mismatch, lanes=mismatch.lanes[real], distances=distances)

    def cases_at(self, place: Place) -> list[Case]:
        """Cases that may show what a chunk showed at a lane, the smallest first."""
        chunk, lane = place
        whole, _ = self.case(chunk)
        first = self.inner[0]
        width = max(first.widths) if isinstance(first, Value) else _WINDOW
        start = lane % self._lanes // width * width
        given = dict(whole.given)
        for slot in self.inner:
            given[slot.name] = attrs.evolve(
                given[slot.name], bits=given[slot.name].bits[start : start + width]
            )
        return [Case(given | {name: min(length, width) for name, length in self._lengths.items()}), whole]


def _has_lanes(slot: Slot) -> bool:
    return isinstance(slot, Buffer) or (
        isinstance(slot, Value) and not all(is_a(it.type, Scalar) for it in slot.pair)
    )
