"""The calls that only some callers make, and those that none may: how each is judged."""

import re
from collections.abc import Callable, Collection

import attrs
import numpy as np

from ....errors import UsageError
from ..effects.outputs import root_of
from ..inputs.draw import REUSED, Case
from ..inputs.generation import Generator
from ..inputs.plan import IN_PLACE, NULL, null_count
from .judging import Finding, fault_of
from .mismatches import IN_PLACE as IN_PLACE_KIND
from .mismatches import Mismatch
from .running import POISONS, Outcome

_CONTENTS = 3  # of a buffer, since a write may leave one as it was
_DIVISION = re.compile("integer (division by zero|overflow in a division)")


def calls_of(case: Case) -> list[Case]:
    return [*case.earlier, case]


def nulls_in(call: Case) -> list[str]:
    return [name for name, text in call.variants().values() if text == NULL]


def turned_away(case: Case, first: Outcome) -> Finding | None:
    """If the first side's outcome shows that no caller may make this call."""
    if first.fault is None:
        return None
    if first.fault.is_refusal:
        return Finding([], broken_assert=fault_of(0, first.fault).message)
    return Finding([]) if nulls_in(calls_of(case)[len(first.earlier)]) else None


def is_division_trap(message: str) -> bool:
    return bool(_DIVISION.search(message))


def traps_alike(faults: list[Mismatch]) -> Finding | None:
    """If both sides trap in a division of one call, callers keep its divisor from that."""
    traps = [it for it in faults if is_division_trap(it.message or "")]
    return Finding([], broken_assert=traps[0].message) if len(traps) == 2 else None


def explained(error: UsageError, case: Case) -> UsageError:
    """For plain Python that was not written for None."""
    nulls = [name for call in calls_of(case) for name in nulls_in(call)]
    if not nulls or error.__cause__ is None:
        return error
    return UsageError(
        f"{error}; {nulls[0]} was null, as the first function allows (--no-null leaves that out)"
    )


def is_in_place(case: Case) -> bool:
    return any(IN_PLACE in call.variants() for call in calls_of(case))


def apart(case: Case) -> Case:
    """The same calls, once they have been run, with a copy of its input in each output that was in place."""
    calls = []
    for call in calls_of(case):
        changes: dict[str, object] = {}
        if IN_PLACE in call.variants():
            output, source = call.variants()[IN_PLACE]
            parts = (name for name in call.drawn if root_of(name) == source)  # a buffer, or structs' fields
            changes = {IN_PLACE: 0, **{output + it.removeprefix(source): call.drawn[it] for it in parts}}
        calls.append(call.changed(changes))
    return attrs.evolve(calls[-1], earlier=tuple(calls[:-1]))


def needs_earlier_buffers(case: Case, first_side: Callable[[Case, int], Outcome]) -> bool:
    """Whether it reuses buffers where that matters to the first side too, so that its callers do not."""
    if not any(REUSED in call.variants() for call in calls_of(case)):
        return False
    *earlier, last = (call.changed({REUSED: 0}) for call in calls_of(case))
    twin = attrs.evolve(last, earlier=tuple(earlier))
    return not all(have_same_results(first_side(case, it), first_side(twin, it)) for it in POISONS)


def have_same_results(together: Outcome, separate: Outcome) -> bool:
    """Pointers are left out, since they name a buffer."""
    if together.fault or separate.fault:
        return False
    for first, second in zip((*together.earlier, together), (*separate.earlier, separate), strict=True):
        theirs = second.effects.outputs
        for name, output in first.effects.outputs.items():
            if name not in theirs or not np.array_equal(output.bits, theirs[name].bits):
                return False
        for name in second.changed & theirs.keys():  # which the first may have left as it was
            if (ours := first.output(name)) is not None and not np.array_equal(ours.bits, theirs[name].bits):
                return False
    return True


def written_by(case: Case, outcome: Outcome) -> set[str]:
    """The outputs that differ from what was drawn for them, and the parameters that lead to those."""
    names = set(outcome.changed)
    for name, output in outcome.outputs.items():
        if not np.array_equal(getattr(case.drawn.get(name), "bits", None), output.bits):  # type: ignore[arg-type]
            names.add(name)
    return names | {*map(root_of, names)}


def shows_use(pointer: str | None, null: Outcome, twin: Case, usual: Outcome) -> bool:
    """Whether a buffer matters, from a call without it and the same call, `twin`, with it."""
    if usual.fault:
        return False
    is_written = pointer in written_by(twin, usual) and any(len(it.bits) for it in usual.outputs.values())
    return is_written or null.pointers != usual.pointers or not have_same_results(null, usual)


def judged_with_idle_nulls(
    case: Case, finding: Finding, idle: Collection[str], first_side: Callable[[Case], Outcome]
) -> Finding:
    """A side that survives null may never have looked at it. Then nothing says that callers pass one."""
    for name in dict.fromkeys(it for call in calls_of(case) for it in nulls_in(call) if it in idle):
        null = first_side(case)
        twins = (_with_buffer(case, name, Generator(0, it, ())) for it in range(_CONTENTS))
        if not any(shows_use(name, null, twin, first_side(twin)) for twin in twins):
            return Finding([])
    return finding


def _with_buffer(case: Case, name: str, generator: Generator) -> Case:
    calls = [attrs.evolve(it.changed({null_count(name): 0}), generator=generator) for it in calls_of(case)]
    return attrs.evolve(calls[-1], earlier=tuple(calls[:-1]))


def judged_in_place(
    case: Case, finding: Finding, first_side: Callable[[Case], Outcome], judge: Callable[[Case], Finding]
) -> Finding:
    """`finding` is that of the call in place. What only it shows is a kind of its own."""
    grave = [it for it in finding.mismatches if not it.is_tolerated]
    if not finding.mismatches or any(it.endless for it in grave if it.side == 0):
        return finding if not grave else Finding([])
    twin = apart(case)
    if not have_same_results(first_side(case), first_side(twin)):
        return Finding([])
    if not grave:
        return finding
    if kinds := {it.kind for it in judge(twin).mismatches if not it.is_tolerated}:
        return _with_only(finding, [it for it in grave if it.kind in kinds])
    renamed = [it if it.endless else attrs.evolve(it, kind=IN_PLACE_KIND, distances=None) for it in grave]
    return attrs.evolve(_with_only(finding, grave), mismatches=renamed)


def _with_only(finding: Finding, kept: list[Mismatch]) -> Finding:
    """The lanes of the other differences were not equal, so they no longer count as compared."""
    lanes = sum(it.count for it in finding.mismatches if it.output and it not in kept)
    return attrs.evolve(finding, mismatches=kept, compared=max(finding.compared - lanes, 0))
