"""A table of rows for each input of a shape."""

from collections.abc import Iterable, Mapping, Sequence

import attrs
import numpy as np

from .....lanes import Lanes
from ...inputs.draw import DrawnLanes
from ...inputs.elements import repeated
from .dice import Dice
from .mutations import (
    BLEMISHES,
    MUTATIONS,
    Mutation,
    borrow,
    contrast,
    exception,
    follow,
    late_exception,
    phrase,
    renumber,
    split_phrase,
)
from .palette import Palette, Palettes
from .patterns import PATTERNS, Pattern, anything, rising, strictly_rising, uniform, whole_numbers

Row = Mapping[str, Lanes]  # one case's lanes, by input

GREATEST, LEAST, OPPOSED, PATTERNED = 0, 1, 2, 7  # some sorts of long row; the third differs by input
_PERIOD = 960  # lanes that a long row repeats: whole vectors, pixels and blocks of most sizes
_PRIME = 65_537  # or these, where repeats must not cancel


@attrs.frozen(eq=False)
class _Input:
    name: str
    palette: Palette
    table: Lanes


class Tables:
    """Inputs get the same pattern, or the same change, often enough that their lanes meet."""

    def __init__(self, dice: Dice, palettes: Palettes, inputs: Mapping[str, DrawnLanes], rows: int) -> None:
        self._dice, self._rows = dice, rows
        self._inputs = [
            _Input(name, palettes[it.domain], np.empty((rows, len(it.bits)), it.domain.dtype))
            for name, it in inputs.items()
        ]
        # A change is likelier to go to a buffer than to a scalar.
        self._weighted = [it for it in self._inputs for _ in range(1 if it.table.shape[1] == 1 else 3)]

    def finished(self) -> dict[str, Lanes]:
        return {it.name: it.palette.confined(it.table) for it in self._inputs}

    def fresh(self, *, is_exact: bool = False) -> None:
        """`is_exact` asks for floats whose sums are."""
        parts = min(self._rows, 3)
        for part in range(parts):
            rows = slice(part * self._rows // parts, (part + 1) * self._rows // parts)
            self._fill(rows, None, is_exact=is_exact)
        for phase in range(3):  # one row in four stays as it is
            self._change(slice(phase, None, 4), BLEMISHES, spares_floats=is_exact)
        self._change(slice(self._dice.number(5), None, 5), MUTATIONS, spares_floats=is_exact)

    def mutants(self, parents: Sequence[Row], operands: tuple[int, int] | None) -> None:
        """Half are of the first parent, in which a comparison may have seen `operands`."""
        for it in self._inputs:
            fitted = np.stack([self._fitted(it, parent) for parent in parents])
            chosen = np.arange(self._rows)
            it.table[:] = fitted[chosen % 2 * (chosen // 2 % len(parents))]
        parts = 5
        for part in range(parts):
            rows = slice(part * self._rows // parts, (part + 1) * self._rows // parts)
            if part == 0 and operands is not None and self._inputs and rows.stop:
                follow(self._dice, self._dice.one_of(self._weighted).table[rows], operands)
            else:
                self._change(rows, MUTATIONS)
        for step in (3, 7):
            self._change(slice(self._dice.number(step), None, step), MUTATIONS)

    def long(self, parents: Sequence[Row], first: int = GREATEST, *, is_exact: bool = False) -> None:
        """A row of the `first` sort; then what overflows a sum, what a function may count, or any pattern."""
        dice = self._dice
        others = dice.generator.permutation(max(self._rows, 8))
        order = [first, *others[others != first][: self._rows - 1]]
        for row, sort in enumerate(order):
            rows = slice(row, row + 1)
            if sort < 4:
                for at, it in enumerate(self._inputs):
                    heavy = it.palette.heavy
                    it.table[rows] = heavy[(0, 1, at % 2, dice.number(len(heavy)))[sort] % len(heavy)]
            elif sort % 4 == 0:
                for it in dice.repeating(self._inputs):
                    it.table[rows] = dice.among(it.palette.compared, 1)
            elif sort % 4 == 1 and parents:
                parent = dice.one_of(parents)
                for it in self._inputs:
                    it.table[rows] = self._fitted(it, parent)
            else:
                self._fill(rows, uniform if sort % 8 == 2 else None, is_exact=is_exact)
        self._change(slice(2, None, 3), (exception, exception, phrase), spares_floats=is_exact, lends=False)
        self._change(
            slice(int(first == GREATEST), None, 2), (late_exception,), spares_floats=is_exact, lends=False
        )

    def alternating(self, run: int) -> None:
        """The greatest and the least in turn, so many of each, which overflows a sum of differences."""
        for it in self._inputs:
            it.table[:] = repeated(np.repeat(it.palette.heavy[:2], run), it.table.shape[1])

    def counted(self, position: int) -> None:
        """One compared value throughout, which overflows a count of it. The first has the highest bits."""
        for it in self._inputs:
            it.table[:] = it.palette.compared[~(position % len(it.palette.compared))]

    def noisy(self) -> None:
        """Each lane matters to a sum or a checksum, so floats are small whole numbers."""
        for it in self._inputs:
            table = (whole_numbers if it.palette.is_float else anything)(self._dice, it.palette, 1, _PRIME)
            it.table[:] = repeated(table[0], it.table.shape[1])

    def tied(self) -> None:
        """Strictly rising or falling, but for one pair of neighbours, in turn, that is equal or swapped."""
        rows = np.arange(self._rows)
        for it in self._inputs:
            lanes = it.table.shape[1]
            it.table[:] = strictly_rising(it.palette, lanes)
            it.table[1::2] = it.table[1::2, ::-1]
            if lanes > 1:
                at = rows // 4 % (lanes - 1)
                left, right = it.table[rows, at], it.table[rows, at + 1]
                it.table[rows, at], it.table[rows, at + 1] = np.where(rows & 2, right, left), left

    def frayed(self) -> None:
        """Sorted, zero or a compared value, alike in all inputs, but for the first or last lane of one."""
        for it in self._inputs:
            values = np.insert(it.palette.compared[::-1], 0, [0, 0, 0])
            it.table[:] = values[np.arange(self._rows) // 2 % len(values), None]
            it.table[:2] = strictly_rising(it.palette, it.table.shape[1])
            it.table[2:4] = it.table[:2, ::-1][: self._rows - 2]
        for it in sorted(self._inputs, key=lambda it: it.table.shape[1])[-1:]:
            it.table[::2, 0], it.table[1::2, -1] = ~it.table[::2, 0], ~it.table[1::2, -1]

    def interrupted(self) -> None:
        """One value, but for a split phrase. A fast path may skip the plain vector and keep its carry."""
        for it in self._together():
            it.table[:] = uniform(self._dice, it.palette, *it.table.shape)
            split_phrase(self._dice, it.palette, it.table)

    def nested(self) -> None:
        """A run of one compared value, and then as long a run of another, as of brackets."""
        for it in self._together():
            halves = self._dice.among(it.palette.compared, (self._rows, 2))
            lanes = it.table.shape[1]
            it.table[:] = halves[:, 2 * np.arange(lanes) // max(lanes, 1)]

    def renumbered(self, parent: Row) -> None:
        for it in self._inputs:
            it.table[:] = self._fitted(it, parent)
            if it.palette.words:
                renumber(self._dice, it.palette, it.table)

    def seamed(self, seam: int) -> None:
        """Order up to the end of a block and past it, but for the lanes where two blocks meet."""
        for first, pattern in enumerate((uniform, rising, None)):
            self._fill(slice(first, None, 3), pattern, is_exact=False)
        if long_enough := [it for it in self._inputs if it.table.shape[1] > seam + 2]:
            it = self._dice.one_of(long_enough)
            for first, mutation in enumerate((exception, phrase)):
                mutation(self._dice, it.palette, it.table[first::2, seam - 2 : seam + 2])

    def _fitted(self, it: _Input, parent: Row) -> Lanes:
        lanes, count = parent.get(it.name), it.table.shape[1]
        if lanes is None or lanes.dtype != it.table.dtype:
            return it.palette.anything(self._dice, 1, count)[0]  # type: ignore[no-any-return]
        if len(lanes) == count:
            return lanes
        if self._dice.chance(0.3):  # so that its end is still at the end
            return repeated(lanes[::-1], count)[::-1]
        return repeated(lanes, count)

    def _together(self) -> Iterable[_Input]:
        return self._dice.repeating(self._inputs) if len(self._inputs) > 1 else self._inputs

    def _fill(self, rows: slice, pattern: Pattern | None, *, is_exact: bool) -> None:
        dice = self._dice
        are_alike, common = dice.chance(0.4), pattern or dice.one_of(PATTERNS)
        for it in self._together() if are_alike else self._inputs:
            table = it.table[rows]
            own = common if are_alike or dice.chance(0.4) else dice.one_of(PATTERNS)
            own = whole_numbers if is_exact and it.palette.is_float else own
            count, lanes = table.shape
            if lanes <= 4 * _PERIOD or own is rising:
                table[:] = own(dice, it.palette, count, lanes)
            else:
                table[:] = np.tile(own(dice, it.palette, count, _PERIOD), -(-lanes // _PERIOD))[:, :lanes]

    def _change(
        self, rows: slice, mutations: Sequence[Mutation], *, spares_floats: bool = False, lends: bool = True
    ) -> None:
        dice = self._dice
        if not self._inputs or not len(range(self._rows)[rows]):
            return
        mutation, target, source = dice.one_of(mutations), *(dice.one_of(self._weighted) for _ in range(2))
        may_lend = lends and source is not target and source.palette.is_float == target.palette.is_float
        if may_lend and dice.chance(0.4):
            if dice.chance(0.6):
                borrow(dice, target.table[rows], source.table[rows])
            elif not (spares_floats and target.palette.is_float):
                contrast(dice, target.palette, target.table[rows], source.table[rows])
            return
        for it in self._together() if dice.chance(0.25) else [target]:
            if not (spares_floats and it.palette.is_float):
                mutation(dice, it.palette, it.table[rows])
