"""What a parser looks for: the code's own strings, and numerals at the limits that it may check."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from .....lanes import U8, Lanes
from .dice import Dice

_LONGEST = 24  # characters of a word; a longer string is an alphabet
_DIGIT_MARKS = {ord(it) for it in "/039:"} | {256 - ord("0")}  # as the low byte of a constant
_LIMITS = [*(1 << it for it in (7, 8, 15, 16, 31, 32, 53, 63, 64)), *(10**it for it in range(21))]
_MOST_CONSTANTS, _MOST_SEPARATORS, _WORDS_A_STRETCH = 64, 8, 80


def _numerals(numbers: Iterable[int]) -> list[bytes]:
    near = dict.fromkeys(abs(it) + by for it in numbers for by in (0, 1, -1) if abs(it) + by >= 0)
    return [b"%d" % it for it in near]


class Words:
    """It is false if the code shows no sign of reading any."""

    def __init__(self, strings: Sequence[bytes], numbers: Iterable[int], compared: Sequence[int]) -> None:
        constants = [*dict.fromkeys(compared)][:_MOST_CONSTANTS]
        self.alphabets = [np.frombuffer(it, U8) for it in strings if len(it) > 4]
        self._sorts = [[it for it in strings if len(it) <= _LONGEST]]
        self.has_numerals = any(abs(it) & 0xFF in _DIGIT_MARKS for it in (*numbers, *compared))
        if self.has_numerals:
            limits = _numerals(_LIMITS)
            self._sorts += [_numerals(constants), limits + [b"-" + it for it in limits[:27]]]
            self._sorts += [[it.zfill(2) for it in _numerals(it for it in constants if abs(it) < 99)]]
        self._sorts = [it for it in self._sorts if it]
        marks = [bytes([it]) for it in constants if 0 <= it < 127 and not chr(it).isdigit()]
        self._separators = [*sorted(marks, key=lambda it: it < b" ")[:_MOST_SEPARATORS], b" ", b""]

    def __bool__(self) -> bool:
        return bool(self._sorts)

    @cached_property
    def _tables(self) -> list[tuple[Lanes, Lanes]]:
        return [
            (np.array(sort, f"S{_LONGEST}").view(U8).reshape(-1, _LONGEST), np.array([*map(len, sort)]))
            for sort in self._sorts
        ]

    def some(self, dice: Dice, rows: int) -> tuple[Lanes, Lanes]:
        """A word at the start of each row, and its length."""
        table, lengths = dice.one_of(self._tables)
        chosen = dice.below(len(table), rows)
        return table[chosen], lengths[chosen]

    def alone(self, dice: Dice, rows: int, lanes: int) -> Lanes:
        """One word in each row, after zeros or spaces."""
        table, lengths = self.some(dice, rows)
        columns = np.arange(lanes) - (lanes - lengths[:, None])
        return np.where(columns >= 0, np.take_along_axis(table, columns.clip(0), 1), dice.one_of(b"00 "))

    def listed(self, dice: Dice, rows: int, lanes: int) -> Lanes:
        """Words with one separator. A row starts with a whole word, or ends with one."""
        table, lengths = self.some(dice, _WORDS_A_STRETCH)
        separator = dice.one_of(self._separators)
        text = b"".join(bytes(word[:length]) + separator for word, length in zip(table, lengths, strict=True))
        starts = dice.among(np.cumsum(lengths + len(separator)), (rows, 1))
        starts[1::3] -= lanes + len(separator)
        return np.frombuffer(text, U8).take(starts + np.arange(lanes), mode="wrap")
