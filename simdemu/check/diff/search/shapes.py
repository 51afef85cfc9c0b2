"""A shape is all of a case but its lanes: its lengths, immediates, choices and alignments."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import attrs

from ....errors import UsageError
from ....lanes import Lanes
from ..calls.running import POISONS
from ..cases.job import Job
from ..inputs.domains import Domain
from ..inputs.draw import Case, DrawnCount, DrawnLanes
from ..inputs.elements import repeated
from ..inputs.generation import PAGE, WALKED_LENGTHS, Generator, Numbers, start_in_page
from .data.dice import Dice

_FRESH_LANES = 509  # a prime
_MAIN_SIZES, _OTHER_SIZES = (20, 40, 70, 70, 140, 140, 300), (4, 4, 9, 9, 20, 20, 70)  # limits, in steps


@attrs.frozen(slots=False, eq=False)
class Shape:
    case: Case  # drawn, with lanes that mean nothing

    @cached_property
    def counts(self) -> dict[str, DrawnCount]:
        return {name: it for name, it in self.case.drawn.items() if isinstance(it, DrawnCount)}

    @cached_property
    def inputs(self) -> dict[str, DrawnLanes]:
        """Those that can vary."""
        return {
            name: it
            for name, it in self.case.drawn.items()
            if isinstance(it, DrawnLanes) and len(it.bits) and not it.is_fixed and it.domain.size > 1
        }

    @cached_property
    def lanes(self) -> int:
        return sum(len(it.bits) for it in self.inputs.values())

    @property
    def sizes(self) -> list[str]:
        return [name for name, it in self.counts.items() if it.is_size and len(it.among) > 1]

    @property
    def is_largest(self) -> bool:
        return all(it.value == it.among[-1] for it in self.counts.values() if it.is_size)

    @cached_property
    def choices(self) -> tuple[int, ...]:
        return tuple(it.value for it in self.counts.values() if not it.is_size)

    def filled(self, lanes: Mapping[str, Lanes]) -> Case:
        drawn = {name: attrs.evolve(self.inputs[name], bits=bits) for name, bits in lanes.items()}
        return self.case.changed(drawn)


class _ShapeGenerator(Generator):
    """One size, the `main` one by the order of asking, is often longer than the others."""

    def __init__(
        self, dice: Dice, main: int | None, is_aligned: bool, constants: Sequence[int], numbers: Numbers
    ) -> None:
        super().__init__(dice.number(1 << 32), 1, numbers)
        self._dice, self._main, self._is_aligned, self._constants = dice, main, is_aligned, constants

    def size(self, low: int, high: int, step: int) -> int:
        dice, span = self._dice, (high - low) // step + 1
        if self._main is None:  # another one is given, and is long
            return low + min(1 + dice.number(3), span - 1) * step
        is_main, self._main = self._main == 0, self._main - (span > 1)
        position = dice.number(min(dice.one_of(_MAIN_SIZES if is_main else _OTHER_SIZES), span))
        if is_main and dice.chance(0.2):
            near = (
                dice.one_of(self._constants) if self._constants and dice.chance(0.5) else 16 << dice.number(5)
            )
            position = (near - low) // step + dice.number(3) - 1
        elif span <= WALKED_LENGTHS and dice.chance(0.1):
            position = span - 1 - dice.number(2)
        return low + max(0, min(position, span - 1)) * step

    def in_turn(self, count: int) -> int:
        return self.choice(count)

    def misalignment(self, step: int) -> int:
        return 0 if self._is_aligned else start_in_page(step, self._numbers, self._dice.number)

    def lanes(self, domain: Domain, count: int, *, any_width: bool = False) -> Lanes:
        bits = self._dice.bits(domain.dtype, 1, max(min(count, _FRESH_LANES), 1))[0]
        bits = bits if domain.is_whole else domain.at(bits % domain.size)
        return bits if len(bits) == count else repeated(bits, count)


class Shapes:
    """Each method gives None for a shape that cannot be built, as when a buffer would be too large."""

    def __init__(self, job: Job, dice: Dice) -> None:
        self._job, self._dice = job, dice
        self.constants: list[int] = []  # which a length may be compared with
        self._size_count = 1
        self._variants: dict[str, Sequence[int]] = {}  # the values of each count that picks a way to call

    @property
    def _plain(self) -> dict[str, int]:
        """The counts of a call with no null, nothing in place and no mode."""
        return dict.fromkeys(self._variants, 0)

    def _drawn(
        self, given: Mapping[str, int], main: int | None, is_aligned: bool | None = None
    ) -> Shape | None:
        dice, job = self._dice, self._job
        is_aligned = dice.chance(0.5) if is_aligned is None else is_aligned
        short = [it for it in self.constants if it <= WALKED_LENGTHS]
        # A built side's constants are unknown, so it may test for the end of a page.
        numbers = (PAGE,) if any(it.programs for it in job.mentions) else job.numbers
        case = Case(given, generator=_ShapeGenerator(dice, main, is_aligned, short, numbers))
        try:
            for runner in job.runners[: 2 if job.inputs else 1]:
                with job.starts.running(runner.number, POISONS[runner.number]):
                    runner.prepare(case)
        except UsageError:
            return None
        case.generator = None
        shape = Shape(case)
        self._size_count = max(self._size_count, len(shape.sizes))
        self._variants |= {name: it.among for name, it in shape.counts.items() if it.variants}
        return shape

    def fresh(self) -> Shape | None:
        return self._drawn({}, self._dice.number(self._size_count))

    def with_size(self, name: str, value: int) -> Shape | None:
        return self._drawn(self._plain | {name: value}, -1)

    def long(self, name: str, value: int, is_aligned: bool) -> Shape | None:
        plain = self._plain if is_aligned or self._dice.chance(0.5) else {}
        return self._drawn(plain | {name: value}, None, is_aligned)

    def long_variant(self, name: str, value: int, variant: Mapping[str, int]) -> Shape | None:
        return self._drawn(self._plain | {name: value, **variant}, None, is_aligned=False)

    @property
    def variants(self) -> list[dict[str, int]]:
        """Each way to call but the plain one, as far as the shapes so far show them."""
        return [{name: it} for name, among in self._variants.items() for it in among[1:]]

    def with_sizes(self, values: Mapping[str, int]) -> Shape | None:
        """The end of a range stands for a value beyond it."""
        return self._drawn(self._plain | dict(values), None)

    def near(self, shape: Shape) -> Shape | None:
        """With another alignment, and one count changed."""
        dice, given = self._dice, {name: it.value for name, it in shape.counts.items()}
        if not given:
            return self.fresh()
        name = dice.one_of([*given, *shape.sizes * 2])
        among, value = shape.counts[name].among, given.pop(name)
        if shape.counts[name].is_size and dice.chance(0.7):
            position = among.index(value)
            moved = dice.one_of((1, -1, 2, -2, 8, 16, -16, 32, 64, position, -position // 2))
            given[name] = among[max(0, min(position + moved, len(among) - 1, max(position, WALKED_LENGTHS)))]
        return self._drawn(given, 0)
