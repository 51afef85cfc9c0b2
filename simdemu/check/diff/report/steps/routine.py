"""What befalls steps by design, such as a wrap that biases a byte: it also does where the sides agree."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

import attrs

from .....traces.recording import DEFAULT_LIMIT, Trace, TraceFull
from .....traces.steps import Step
from ...cases.job import Job
from ...inputs.draw import Case, DrawnLanes
from ...inputs.elements import format_of

_MOST_NEIGHBOURS = 4
_MOST_RUNS = 64  # of one step, that are looked at

_Site = tuple[str, int, str]


def _site(step: Step) -> _Site:
    return step.file, step.line, step.name


def _may_be_a_scale(drawn: DrawnLanes) -> bool:
    """A float; or a single integer that shrank to 1 or -1, as a factor does."""
    element = drawn.domain.element
    return bool(format_of(element)) or drawn.bits[:2].view(element.dtype).tolist() in ([1], [-1])


@attrs.frozen(slots=False, eq=False)
class Routine:
    """It looks at the cases that have one of the example's inputs as simple as can be."""

    job: Job
    case: Case

    def __call__(self, step: Step, event: str) -> bool:
        key = _site(step), event
        if key not in self._known:
            self._known[key] = any(event in it.events for it in self._steps.get(key[0], [])[:_MOST_RUNS])
        return self._known[key]

    @cached_property
    def _known(self) -> dict[tuple[_Site, str], bool]:
        return {}

    @cached_property
    def _steps(self) -> dict[_Site, list[Step]]:
        found: dict[_Site, list[Step]] = {}
        for neighbour in self._agreeing():
            for number in range(len(self.job.sides)):
                recording = Trace(DEFAULT_LIMIT // _MOST_NEIGHBOURS, halts=True)
                with suppress(TraceFull):
                    self.job.outcome(number, neighbour, watch=recording)
                for step in recording:
                    found.setdefault(_site(step), []).append(step)
        return found

    def _agreeing(self) -> Iterator[Case]:
        needed = {
            name: it
            for name, it in self.case.drawn.items()
            if isinstance(it, DrawnLanes) and not it.is_fixed and (it.bits != it.domain.simplest).any()
        }
        # A scale of zero hides whatever befell the integers that it multiplies.
        integers = {name: it for name, it in needed.items() if not _may_be_a_scale(it)}
        simpler = [
            {name: attrs.evolve(it, bits=it.domain.simplest)} for name, it in (integers or needed).items()
        ]
        for change in simpler[:_MOST_NEIGHBOURS] if len(self.job.sides) == 2 else ():
            neighbour = self.case.changed(change)
            if all(it.is_tolerated for it in self.job.check(neighbour, quickly=True).mismatches):
                yield neighbour
