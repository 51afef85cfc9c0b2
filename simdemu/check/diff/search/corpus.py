"""The cases that showed something new, and which of them to change next."""

from collections.abc import Sequence

import attrs
import numpy as np

from ....engine.compiler.native.rows import NO_ROW
from ....engine.dispatch.monitor import Monitor
from ....lanes import Lanes
from .batches import Batch
from .data.dice import Dice
from .shapes import Shape

Site = tuple[int, int, int]  # a side, one of its programs, and a site of that

_KEPT_FOR_A_SITE = 2  # its latest finds, which are the rarest
_SHORT = 1500  # lanes; a longer case is kept only if no other has reached the site
_LONGEST = 20_000
_FIRST_VISIT, _FRESH_FIND = 6.0, 1.0  # how much attention each earns


@attrs.frozen(eq=False)
class Entry:
    shape: Shape
    lanes: dict[str, Lanes]
    operands: tuple[int, int] | None  # of the comparison at which it was new


class Corpus:
    """Cases are kept by the site where they were new, so there are never many."""

    def __init__(self) -> None:
        self._positions: dict[Site, int] = {}
        self._entries: list[list[Entry]] = []
        self._promise = np.zeros(0)  # by site: it rises with each find there, and falls with each try

    def __bool__(self) -> bool:
        return bool(self._entries)

    def take_finds(self, monitors: Sequence[Monitor], batch: Batch, first_row: int = 0) -> bool:
        """After a run of rows that starts at that one. Says whether there were any."""
        rows: dict[int, dict[str, Lanes]] = {}
        is_any_new = False
        for side, monitor in enumerate(monitors):
            for program, readings in monitor.readings.items():
                sites = readings.sites
                new = np.flatnonzero(sites["finder"] != NO_ROW)
                is_any_new |= bool(len(new))
                if len(new) and batch.shape.lanes <= _LONGEST:
                    most = int(sites["hits"].max())
                    for at, (cost, _, hits, row, operands) in zip(
                        new.tolist(), sites[new].tolist(), strict=True
                    ):
                        row = min(row + first_row, batch.rows - 1)
                        lanes = rows[row] = rows[row] if row in rows else batch.row(row)
                        a, b = operands.tolist()
                        entry = Entry(batch.shape, lanes, None if cost or a == b else (a, b))
                        self._add((side, program, at), entry, rarity=1 + np.log2(most / hits))
                sites["finder"][new] = NO_ROW
        return is_any_new

    def _add(self, site: Site, entry: Entry, rarity: float) -> None:
        position = self._positions.setdefault(site, len(self._entries))
        if position == len(self._entries):
            self._entries.append([entry])
            self._promise = np.append(self._promise, _FIRST_VISIT * rarity)
        elif entry.shape.lanes <= _SHORT:
            self._entries[position] = [entry, *self._entries[position]][:_KEPT_FOR_A_SITE]
            self._promise[position] = max(self._promise[position], _FRESH_FIND * rarity)

    def copy(self) -> "Corpus":
        copy = Corpus()
        copy._positions, copy._entries = dict(self._positions), list(self._entries)
        copy._promise = self._promise.copy()
        return copy

    def absorb(self, later: "Corpus") -> None:
        for site, position in later._positions.items():
            if site not in self._positions or later._promise[position] > self._promise[self._positions[site]]:
                self._add(site, later._entries[position][0], later._promise[position])

    def parents(self, dice: Dice, count: int) -> list[Entry]:
        """The first is the one that is tried, and the others lend it lanes."""
        weights = np.cumsum(self._promise**2)
        positions = np.searchsorted(weights, dice.generator.random(count) * weights[-1]).tolist()
        chosen = [self._entries[it][dice.chance(0.25) * -1] for it in positions]
        # One case may be new at many sites, and a try of it is a try for them all.
        tried = [at for at, entries in enumerate(self._entries) if entries[0].lanes is chosen[0].lanes]
        self._promise[[positions[0], *tried]] *= 0.7
        self._promise /= min(self._promise.max(), 1.0)
        return chosen
