"""Changes to rows of lanes, made in place. Each row gets its own."""

from collections.abc import Callable

import numpy as np

from .....lanes import Lanes
from ...inputs.elements import bits_at, ranks_of
from .dice import Dice
from .palette import Palette
from .words import Words

Mutation = Callable[[Dice, Palette, Lanes], None]

_RUNS = np.array([2, 2, 2, 3, 4, 4, 8, 16, 32, 1 << 30])  # lanes
_VECTOR_BYTES = np.array([16, 32, 64])
_STEPS = np.array([1, 1, 1, 2, 3, 4, 5, 8, 16, 17, 32, 64])


def places(dice: Dice, table: Lanes) -> Lanes:
    """A lane in each row, as a column: anywhere, beside the end of a vector, or at an end of the row."""
    rows, lanes = table.shape
    found = dice.below(lanes, (rows, 1))
    if lanes > 4:
        vector, beside = max(dice.one_of((16, 16, 32, 64)) // table.itemsize, 2), dice.below(4, (rows, 1))
        found[1::3] = (found[1::3] + vector // 2) // vector * vector - beside[1::3]
        found[2::12] = -1 - beside[2::12] * beside[2::12]
        found %= lanes
    return found


def _each(table: Lanes) -> Lanes:
    return np.arange(len(table))[:, None]


def _stretches(dice: Dice, table: Lanes) -> Lanes:
    """By lane, whether it is in its row's stretch."""
    distances = np.arange(table.shape[1], dtype=np.uint32) - places(dice, table).astype(np.uint32)
    return distances < dice.among(_RUNS, (len(table), 1)).astype(np.uint32)


def _steps(dice: Dice, palette: Palette, rows: int) -> Lanes:
    pool = palette.near_compared if dice.chance(0.3) and not palette.is_float else _STEPS
    steps = dice.among(pool, (rows, 1)).astype(palette.dtype)
    return np.where(dice.below(2, (rows, 1)), steps, -steps)


def exception(dice: Dice, palette: Palette, table: Lanes) -> None:
    table[_each(table), places(dice, table)] = palette.some(dice, len(table), 1)


def late_exception(dice: Dice, palette: Palette, table: Lanes) -> None:
    """In the last sixteenth of a long row, where an index or an offset has had room to wrap."""
    exception(dice, palette, table[:, -1 - table.shape[1] // 16 :])


def _nudge(dice: Dice, palette: Palette, table: Lanes) -> None:
    table[_each(table), places(dice, table)] += _steps(dice, palette, len(table))


def _flip(dice: Dice, palette: Palette, table: Lanes) -> None:
    where, bits = places(dice, table), dice.below(8 * table.itemsize, (len(table), 1)).astype(table.dtype)
    table[_each(table), where] ^= 1 << bits


def _run(dice: Dice, palette: Palette, table: Lanes) -> None:
    where = _stretches(dice, table)
    values = (
        dice.among(palette.heavy, (len(table), 1)) if dice.chance(0.4) else palette.some(dice, len(table), 1)
    )
    np.copyto(table, values, where=where)


def _step(dice: Dice, palette: Palette, table: Lanes) -> None:
    is_beyond = np.arange(table.shape[1]) >= places(dice, table)
    table += (is_beyond if dice.chance(0.6) else _stretches(dice, table)) * _steps(dice, palette, len(table))


def _noise(dice: Dice, palette: Palette, table: Lanes) -> None:
    np.copyto(table, palette.anything(dice, *table.shape), where=_stretches(dice, table))


def _scale(dice: Dice, palette: Palette, table: Lanes) -> None:
    """Toward the ends of the type, or away from them; for floats, by powers of two."""
    element = palette.domain.element
    if palette.is_float:
        steps = (dice.below(33, (len(table), 1)) - 16).astype(table.dtype) << element.format.fraction_bits  # type: ignore[attr-defined]
        table += steps
    elif dice.chance(0.5):
        table[:] = table.view(element.dtype) >> dice.below(4, (len(table), 1)).astype(element.dtype)
    else:
        table[:] = bits_at(
            ranks_of(table, element) + (table.view(element.dtype) >> dice.number(4)).view(table.dtype),
            element,
        )


def phrase(dice: Dice, palette: Palette, table: Lanes) -> None:
    if palette.words and dice.chance(0.3):
        return _word(dice, palette.words, table)
    where, (phrases, lengths) = places(dice, table), palette.phrases
    chosen = dice.below(len(phrases), len(table))
    content, lengths = phrases[chosen], lengths[chosen]
    content[::3], lengths[::3] = dice.among(palette.near_compared, content[::3].shape), dice.one_of((2, 2, 3))
    return _write(table, where, content, lengths)


def split_phrase(dice: Dice, palette: Palette, table: Lanes) -> None:
    """It starts in one vector, and goes on after the whole of the next."""
    rows, (phrases, lengths) = len(table), palette.phrases
    chosen = dice.below(len(phrases), rows)
    content, lengths = phrases[chosen], lengths[chosen]
    content[::2], lengths[::2] = dice.among(palette.compared, content[::2].shape), dice.one_of((2, 2, 3))
    vector = dice.among(_VECTOR_BYTES, (rows, 1)) // table.itemsize
    cut = 1 + dice.below(lengths[:, None] - 1, (rows, 1))
    _write(
        table, vector * (1 + (np.arange(content.shape[1]) >= cut)) - cut.clip(max=vector), content, lengths
    )


def _word(dice: Dice, words: Words, table: Lanes) -> None:
    content, lengths = words.some(dice, len(table))
    where = places(dice, table)
    where[::2] -= dice.below(lengths[::2, None], where[::2].shape)  # so that any part of it may be there
    where[::8], where[1::4] = 0, table.shape[1]
    _write(table, np.minimum(where, table.shape[1] - lengths[:, None]).clip(0), content, lengths)


def digits(lanes: Lanes) -> Lanes:
    return (lanes >= ord("0")) & (lanes <= ord("9"))


def renumber(dice: Dice, palette: Palette, table: Lanes) -> None:
    """A few digits become others. The text keeps its form, so a parser that took it gets as far again."""
    others = table.copy()
    if palette.words and dice.chance(0.5):
        _word(dice, palette.words, others)
    else:
        np.copyto(others, ord("0") + dice.below(10, table.shape), "unsafe", _stretches(dice, table))
    np.copyto(table, others, where=digits(table) & digits(others))


def _write(table: Lanes, starts: Lanes, content: Lanes, lengths: Lanes) -> None:
    """So many lanes of each row of `content`, as far as they fit."""
    columns = np.arange(content.shape[1])
    where = starts + columns
    row, lane = np.nonzero((columns < lengths[:, None]) & (where < table.shape[1]))
    table[row, where[row, lane]] = content[row, lane]


def _ending(dice: Dice, palette: Palette, table: Lanes) -> None:
    """One value in the last few lanes, as padding is."""
    is_last = np.arange(table.shape[1])[::-1] <= dice.below(3, (len(table), 1))
    np.copyto(table, dice.among(palette.compared, (len(table), 1)), where=is_last)


def _rearrange(table: Lanes, sources: Lanes) -> None:
    table[:] = np.take_along_axis(table, sources, 1)


def _slide(dice: Dice, palette: Palette, table: Lanes) -> None:
    """From some lane on, or all of them: this takes a pattern to each position in a vector."""
    columns, lanes = np.arange(table.shape[1]), table.shape[1]
    start = places(dice, table) * dice.chance(0.5)
    distances = dice.below(dice.one_of((5, lanes)), (len(table), 1)) - 2
    _rearrange(table, (columns + distances * (columns >= start)) % lanes)


def _repeat(dice: Dice, palette: Palette, table: Lanes) -> None:
    """What has been accepted so far may be accepted again."""
    columns, period = np.arange(table.shape[1]), dice.one_of((1, 1, 2, 3, 4, 8, 16))
    start = np.maximum(places(dice, table) - period, 0) * dice.chance(0.7)
    sources = np.minimum(start + (columns - start) % period, len(columns) - 1)
    _rearrange(table, np.where(columns >= start, sources, columns) if dice.chance(0.6) else sources)


def _cross(dice: Dice, palette: Palette, table: Lanes) -> None:
    where = np.arange(table.shape[1]) >= places(dice, table)
    np.copyto(table, table[dice.below(len(table), len(table))], where=where)


def follow(dice: Dice, table: Lanes, operands: tuple[int, int]) -> None:
    """Make equal, or nearly, the two values that a comparison saw, in case one came straight from a lane."""
    rows = len(table)
    seen = np.array(operands, np.int64).astype(table.dtype)[dice.below(2, (rows, 1)) ^ [0, 1]]
    old, new = (
        seen[:, :1],
        seen[:, 1:]
        + (dice.below(4, (rows, 1)) % 3 * 2 % 3 - dice.below(2, (rows, 1))).astype(table.dtype)
        * dice.chance(0.5),
    )
    matches = table == old
    # The first match from some lane on; failing any, a lane that may be a term of the value.
    start = dice.below(table.shape[1], (rows, 1))
    later = matches & (np.arange(table.shape[1]) >= start * (np.arange(rows)[:, None] % 2))
    where = np.where(later.any(1, keepdims=True), later.argmax(1)[:, None], start)
    table[_each(table), where] += new - old
    np.copyto(table[::4], new[::4], where=matches[::4])


def contrast(dice: Dice, palette: Palette, table: Lanes, other: Lanes) -> None:
    """Two buffers get related values at one place, as a letter and its capital are."""
    count = min(table.shape[1], other.shape[1])
    where, rows = places(dice, table[:, :count]), len(table)
    values = dice.among(dice.one_of((palette.near_compared, palette.telling)), (rows, 1))
    by = dice.among(palette.differences, (rows, 1))
    table[_each(table), where] = values
    other[_each(table), where] = dice.one_of((values ^ by, values + by, values - by)).astype(other.dtype)


def borrow(dice: Dice, table: Lanes, source: Lanes) -> None:
    """From another input: a key from the data or the reverse, or the same lanes up to some point."""
    if table.shape[1] == 1:
        lanes = source[_each(source), places(dice, source)]
        table[:] = lanes.astype(table.dtype) + (
            dice.below(5, lanes.shape) // 2 % 2 * dice.one_of((0, 1, -1))
        ).astype(table.dtype)
    elif source.shape[1] == 1 or dice.chance(0.2):
        lanes = source[_each(source), places(dice, source)].astype(table.dtype)
        if dice.chance(0.5):
            table[_each(table), places(dice, table)] = lanes
        else:
            np.copyto(table, lanes, where=_stretches(dice, table))
    else:
        count = min(table.shape[1], source.shape[1])
        where = np.arange(count) <= places(dice, table[:, :count]) + count * dice.chance(0.3)
        np.copyto(table[:, :count], source[:, :count].astype(table.dtype), where=where)


# Those that leave most of a pattern as it is, and then all:
BLEMISHES: tuple[Mutation, ...] = (
    exception,
    exception,
    exception,
    _nudge,
    _flip,
    _run,
    _step,
    _ending,
    phrase,
    phrase,
)
MUTATIONS: tuple[Mutation, ...] = (
    *BLEMISHES,
    _nudge,
    _noise,
    _scale,
    _slide,
    _slide,
    _repeat,
    _repeat,
    _cross,
)
