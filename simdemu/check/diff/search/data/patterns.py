"""Fresh rows, with the kinds of order that real data has and random data lacks. Each row has its own."""

from collections.abc import Callable

import numpy as np

from .....lanes import U8, U16, Lanes
from ...inputs.elements import bits_at, bits_near, ranks_of
from ...inputs.generation import STYLES, Request
from .dice import Dice
from .palette import Palette
from .texts import ALPHABETS, unicode_rows

Pattern = Callable[[Dice, Palette, int, int], Lanes]  # for so many rows and lanes

_SPREADS = np.array([1, 2, 2, 3, 4, 5, 8, 9, 16, 32, 64, 128])


def _sampled(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    """As generated cases have them."""
    request = Request(dice.generator, palette.domain, rows * lanes, palette.numbers, None, None)
    return dice.one_of(STYLES)(request).reshape(rows, lanes)


def anything(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    return palette.anything(dice, rows, lanes)


def _telling(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    return palette.telling[dice.bits(U16, rows, lanes) % np.uint16(min(len(palette.telling), 0xFFFF))]


def uniform(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    return np.repeat(palette.some(dice, rows, 1), lanes, 1)


def _spelt(dice: Dice, letters: Lanes, lanes: int) -> Lanes:
    """Each row from its own eight letters: at random, mostly the first, or in turn."""
    rows, used = len(letters), dice.one_of((1, 1, 3, 7))
    picks = dice.bits(U8, rows, lanes)
    match dice.number(4):
        case 0:
            picks = picks * (picks < dice.one_of((16, 64)))
        case 1:
            picks = np.broadcast_to((np.arange(lanes) >> dice.number(5)).astype(U8), (rows, lanes))
    return letters.take((picks & used) + 8 * np.arange(rows)[:, None])


def _few_values(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    return _spelt(dice, palette.some(dice, rows, 8), lanes)


def _few_compared(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    letters = dice.among(palette.compared, (rows, 8))
    letters[::2, :1] = palette.anything(dice, len(letters[::2]), 1)
    return _spelt(dice, letters, lanes)


def _few_extremes(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    return _spelt(dice, dice.among(dice.one_of((palette.extremes, palette.heavy)), (rows, 8)), lanes)


def _up_to(dice: Dice, spans: Lanes, lanes: int) -> Lanes:
    """From 0 to each row's span, which is of the lanes' type."""
    bits, counts = dice.bits(spans.dtype, len(spans), lanes), spans + 1
    return bits % np.where(counts == 0, spans, counts)


def _between_marks(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    marks = palette.marks
    first = dice.below(len(marks), (rows, 1))
    last = np.minimum(first + 1 + dice.below(dice.one_of((1, 3, len(marks))), (rows, 1)), len(marks) - 1)
    low, high = marks[first], marks[last]
    inset = dice.below(2, (2, rows, 1)).astype(low.dtype) * (high - low > 1)  # a bound may be excluded
    low, high = low + inset[0], high - inset[1]
    return bits_at(low + _up_to(dice, high - low, lanes), palette.domain.element)


def _spreads(dice: Dice, palette: Palette, rows: int) -> Lanes:
    scale = dice.number(8 * palette.dtype.itemsize - 7) * dice.chance(0.4)
    return dice.among(_SPREADS, (rows, 1)).astype(palette.dtype) << scale  # type: ignore[no-any-return]


def _level(dice: Dice, palette: Palette, rows: int) -> Lanes:
    return ranks_of(dice.one_of((palette.some, palette.anything))(dice, rows, 1), palette.domain.element)


def _flat(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    """One level, and noise."""
    spreads = _spreads(dice, palette, rows)
    level = _level(dice, palette, rows) - (spreads >> 1) * dice.below(3, (rows, 1)).astype(palette.dtype)
    return bits_at(level + _up_to(dice, spreads, lanes), palette.domain.element)


def _smooth(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    """Small steps, which go either way or only up."""
    spreads = _spreads(dice, palette, rows)
    steps = _up_to(dice, spreads, lanes) + dice.one_of((0, 1))
    if dice.chance(0.5):
        steps -= (spreads + 1) >> 1
    return bits_at(_level(dice, palette, rows) + steps.cumsum(1, palette.dtype), palette.domain.element)


def rising(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    """Evenly, and with no value twice if there are enough."""
    step = np.uint64(max((palette.domain.size - 1) >> dice.number(32), 1))
    ranks = np.arange(lanes, dtype=np.uint64) * np.maximum(step // np.uint64(lanes + 1), 1)
    return np.tile(palette.domain.at(np.minimum(ranks, palette.domain.size - 1)), (rows, 1))


def strictly_rising(palette: Palette, lanes: int) -> Lanes:
    """One row, through the middle half of the values if that has enough: it crosses zero, and has no NaN."""
    domain = palette.domain
    step = max(domain.size // (2 * lanes), 1)
    start = max(domain.size - step * lanes, 0) // 2
    places = np.minimum(np.arange(lanes, dtype=np.uint64) * step + start, domain.size - 1)
    return bits_at(places.astype(domain.dtype), domain.element) if domain.is_whole else domain.at(places)


def _sorted(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    table = dice.one_of((anything, anything, _between_marks, _few_values, _telling))(
        dice, palette, rows, lanes
    )
    ranks = np.sort(ranks_of(palette.confined(table), palette.domain.element), kind="stable")
    return bits_at(ranks[:, :: dice.one_of((1, 1, 1, -1))], palette.domain.element)


def whole_numbers(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    """Small ones, whose sums are exact in any order."""
    numbers = (dice.bits(U8, rows, lanes) & dice.one_of((1, 3, 7, 15))).view(np.int8) - dice.one_of(
        (-1, 0, 2)
    )
    return bits_near(numbers, palette.domain.element) if palette.is_float else numbers.astype(palette.dtype)


def _text(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    size = palette.dtype.itemsize
    if palette.is_float or size > 4 or (size > 1 and dice.chance(0.5)):
        return _few_extremes(dice, palette, rows, lanes)
    if size > 1 or dice.chance(0.5):
        return unicode_rows(dice, size, rows, lanes)
    alphabet = dice.one_of(palette.alphabets if palette.alphabets and dice.chance(0.4) else ALPHABETS)
    return alphabet.take(dice.bits(U8, rows, lanes), mode="wrap")


def _words(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    if not palette.words:
        return dice.one_of(PATTERNS[:-3])(dice, palette, rows, lanes)
    make = palette.words.alone if lanes < 40 and dice.chance(0.3) else palette.words.listed
    return make(dice, rows, lanes).astype(palette.dtype)


def _other_width(dice: Dice, palette: Palette, rows: int, lanes: int) -> Lanes:
    """Bytes may hold wider numbers, and a word may hold a pixel's bytes."""
    if palette.is_float or not palette.domain.is_whole:
        return _sampled(dice, palette, rows, lanes)
    size = 1 << dice.number(4)
    count = -(-lanes * palette.dtype.itemsize // size)
    table = dice.one_of(PATTERNS[:-1])(dice, palette.of_width(size), rows, count)
    table = np.ascontiguousarray(table).view(U8)[:, : lanes * palette.dtype.itemsize]
    return np.ascontiguousarray(table).view(palette.dtype)


PATTERNS: tuple[Pattern, ...] = (
    *(_sampled, _sampled, anything, _telling, uniform, _few_values, _few_compared, _few_extremes),
    *(_few_extremes, _between_marks, _between_marks, _flat, _smooth, _sorted, whole_numbers, _text, _text),
    *(_words, _words, _other_width),
)
