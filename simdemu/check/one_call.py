"""`simdemu trace`: every operation of one call, on inputs that are drawn as diff draws them."""

import io
import re
from contextlib import redirect_stdout
from itertools import islice

import attrs
import numpy as np

from ..errors import users_frame
from ..explain.rows import UNDEFINED, LongDoubles, Row
from ..explain.trace_report import MOST_LANES, TraceReport, Value, shown_steps
from ..model.arch import Arch
from ..model.intrinsics import Intrinsic
from ..model.types.members import LONG_DOUBLE
from ..model.types.scalars import int64_t, uint8_t
from ..traces.recording import Trace, TraceFull
from ..traces.steps import Origin
from .diff.calls.running import POISONS, Outcome
from .diff.cases.job import Job
from .diff.cases.probing import probed
from .diff.effects.long_doubles import spelled
from .diff.effects.outputs import Effects, Output, indexed
from .diff.inputs.draw import LIKELY, Case, DrawnLanes
from .diff.inputs.plan import LengthSlot

_LENGTH = 19  # one register of up to 16 lanes, and a tail


def traced_call(job: Job, limit: int) -> TraceReport:
    """Of the job's first side."""
    job = probed(job)
    lengths = [] if job.inputs else [it for it in job.plan.lengths if not it.allowed.names]
    case = attrs.evolve(job.case(0), given={LIKELY: 1} | {it.name: _length(job, it) for it in lengths})
    steps, outcome = _run(job, case, POISONS[0], limit)
    arch = job.sides[0].arch
    inputs = [
        _by_value(Row.of_bytes(name, "memory", it.domain.element, it.bits.tobytes()), arch)
        if isinstance(it, DrawnLanes)
        else Row.of_bytes(name, "memory", int64_t, int64_t(it.value).tobytes())
        for name, it in case.drawn.items()
        if name != LIKELY
    ]
    effects = _shown(outcome.effects)
    made, pointers = effects.outputs, effects.pointers
    origins = {name: () if steps.cut else _origins(steps, it) for name, it in made.items()}
    # A real value may look like the poison, so a lane is marked only if it follows a change of that.
    with redirect_stdout(io.StringIO()):  # it has printed once already
        again, other = _run(job, case, POISONS[1], limit)
    twin = _shown(other.effects)
    twins = {name: _row(name, it, arch) for name, it in twin.outputs.items()}
    outputs = [
        Value(_row(name, it, arch).beside(twins.get(name)), origins[name]) for name, it in made.items()
    ]
    elements = {row.name: row.element for row in (*inputs, *(it.row for it in outputs))}
    outputs = [_as_pointee(it) if it.row.name in pointers else it for it in outputs]
    shown = shown_steps(steps, elements, again)
    # The command's own line calls an intrinsic, and copies a struct that is passed.
    is_intrinsic, command = isinstance(job.sides[0].function, Intrinsic), users_frame().f_code.co_filename
    shown = [
        attrs.evolve(it, file="", line=0, note="", source="", function="")
        if is_intrinsic or it.file == command
        else it
        for it in shown
    ]
    return TraceReport(
        label=job.label(0),
        inputs=inputs,
        steps=shown,
        cut=steps.cut,
        outputs=outputs,
        pointers={
            name: it if twin.pointers.get(name, it) == it else UNDEFINED for name, it in pointers.items()
        },
        flags=outcome.flags,
        fault=str(outcome.fault) if outcome.fault else None,
    )


def _shown(effects: Effects) -> Effects:
    """Diff puts zeros in the place of addresses, which would pass for values here."""
    outputs, pointers = dict(effects.outputs), dict(effects.pointers)
    for name, it in effects.outputs.items():
        own = indexed(name, 0, it.shape or ())
        if len(it.bits) == 1 and not it.bits[0] and f"{own}[0]" in pointers:  # an integer that holds one
            del outputs[name]
            pointers[own] = pointers.pop(f"{own}[0]")
            outputs |= {own: outputs.pop(f"{own}[0]")} if f"{own}[0]" in outputs else {}
        elif it.is_guess and it.memory is not None and any(f"{name}[" in key for key in pointers):
            outputs[name] = attrs.evolve(it, bits=it.memory.copy())  # bytes with some among them
    return Effects(outputs, pointers)


def _as_pointee(value: Value) -> Value:
    """What a pointer leads to must not read as the pointer's own value."""
    name, count = value.row.name, len(value.row)
    places = tuple(f"{name}[{lane}]" for lane in range(count))
    whole = f"{name}[0..{count - 1}]" if count > 1 else f"{name}[{'0' * count}]"
    return attrs.evolve(value, row=attrs.evolve(value.row, name=whole, places=places))


def _row(name: str, output: Output, arch: Arch) -> Row:
    kind = "value" if output.memory is None else "memory"
    return _by_value(Row.of_bytes(name, kind, output.element, output.bits.tobytes()), arch)


def _by_value(row: Row, arch: Arch) -> Row:
    """The bytes of `long double`s as numbers. Any other row is as it was."""
    name, found = re.subn(rf"\.{LONG_DOUBLE}(\[\])?$", "", row.name)
    if not found or row.element is not uint8_t or len(row) % 16:
        return row
    lanes = row.bits.view("V16")
    return LongDoubles(
        name, row.type, uint8_t, lanes, spelled=tuple(spelled(it, arch) for it in lanes.tolist())
    )


def _run(job: Job, case: Case, poison: int, limit: int) -> tuple[Trace, Outcome]:
    steps = Trace(limit, halts=True)
    try:
        return steps, job.outcome(0, case, poison, watch=steps)
    except TraceFull:  # run again untraced, which can compile, rather than step to the end
        return steps, job.outcome(0, case, poison)


def _origins(steps: Trace, output: Output) -> tuple[Origin, ...]:
    if (holders := output.holders) is not None:
        places = [*islice(np.ndindex(holders.shape[:-1]), MOST_LANES)]
        size = output.bits.nbytes * holders.shape[-1] // holders.size if places else 0
        return tuple(  # a bit-field may reach into one more byte than its type has
            attrs.evolve(origin, start=lane * size + min(origin.start, size - origin.size))
            for lane, place in enumerate(places)
            for origin in steps.origins_in_memory(holders[place], 0, holders.shape[-1])
        )
    if output.memory is None:
        return steps.origins_of_value(output.values[0]) if output.values else ()
    if not output.memory.flags.c_contiguous:  # a field of each struct of an array
        size = output.memory.itemsize
        return tuple(
            attrs.evolve(origin, start=origin.start + lane * size)
            for lane, place in enumerate(islice(np.ndindex(output.memory.shape), MOST_LANES))
            for origin in steps.origins_in_memory(
                output.memory[tuple(slice(at, at + 1) for at in place)], 0, size
            )
        )
    return steps.origins_in_memory(
        output.memory, 0, min(output.memory.nbytes, MOST_LANES * output.bits.itemsize)
    )


def _length(job: Job, slot: LengthSlot) -> int:
    """The first that it may have from `_LENGTH` on, or else its last."""
    runs = job.plan.likely.get(slot.name, slot.allowed).runs({})
    later = (run[max(-(-(_LENGTH - run[0]) // run.step), 0)] for run in runs if run[-1] >= _LENGTH)
    return next(later, runs[-1][-1])
