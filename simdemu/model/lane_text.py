"""The printer and parser of lanes. Whatever is printed here reads back as the same bits.

A NaN is `nan`, `-nan(0x1)` or `snan(0x2)`, by its sign, kind and payload. Only `plain`, whose form is part of
diff's JSON, gives all its bits instead, as in `nan:0x7f800002`.
"""

import re
from collections.abc import Iterable
from functools import lru_cache, partial

import numpy as np

from ..errors import UsageError
from ..lanes import UNSIGNED, Lanes
from .host_rounding import default_host_modes
from .types.literals import bits_of_text, is_float_text, text_of_bits
from .types.scalars import Floating, Integer, Scalar

Element = type[Scalar]
Plain = int | float | str  # a lane as JSON and Python both spell it; infinities and NaNs are text

_TRUTHS = {"true": "1", "false": "0"}
_WITH_BITS = re.compile(r"(\S+)\s+\((0x[0-9a-f]+)\)", re.ASCII)
_MAX_QUOTED = 40
_REMEMBERED = 1024  # distinct values: a long example repeats a few


def text_of(bits: int, element: Element) -> str:
    """As in `-1`, `0.5`, `-inf` or `snan(0x1)`. `bits` is not negative."""
    if issubclass(element, Floating):
        return text_of_bits(bits, element.format)
    width = 8 * element._size()
    is_negative = issubclass(element, Integer) and element.min < 0 and bits >> (width - 1)
    return str(bits - (1 << width) if is_negative else bits)


def hex_of(bits: int, element: Element) -> str:
    return f"0x{bits:0{2 * element._size()}x}"


def with_bits(bits: int, element: Element) -> str:
    """As in `-1 (0xff)` or `0.5 (0x3f000000)`."""
    return f"{text_of(bits, element)} ({hex_of(bits, element)})"


def plain(bits: int, element: Element) -> Plain:
    text = text_of(bits, element)
    if not issubclass(element, Floating):
        return int(text)
    if "(" in text:
        return f"nan:{bits:#x}"
    with default_host_modes():
        return text if "n" in text else float(text)


def is_lane_text(text: str) -> bool:
    """Whether it spells a lane of some type."""
    number, _ = _parts(text)
    return is_float_text(number)


def bits_from(value: Plain, element: Element) -> int:
    """The converse of each printer here, which also reads C's literals. An integer must fit its type."""
    number, stated = _parts(str(value))
    try:
        bits = _float(number, element) if issubclass(element, Floating) else _integer(number, element)
    except ValueError as error:
        raise UsageError(str(error)) from None
    if stated not in (None, bits):
        raise UsageError(f"{value} is no {element.__name__}, in which {number} is {hex_of(bits, element)}")
    return bits


def lanes_from(values: Iterable[Plain], element: Element) -> Lanes:
    """Their bits, as unsigned lanes."""
    bits_of_one = lru_cache(_REMEMBERED)(partial(bits_from, element=element))  # by text, since -0.0 == 0.0
    return np.fromiter(map(bits_of_one, map(str, values)), UNSIGNED[element._size()])


def _parts(text: str) -> tuple[str, int | None]:
    """The number, and the bits in brackets after it."""
    text = text.strip().strip("'\"").lower()
    if match := _WITH_BITS.fullmatch(text):
        return match[1], int(match[2], 16)
    return _TRUTHS.get(text, text), None


def _float(text: str, element: type[Floating]) -> int:
    return int(bits_of_text(text, element.format)[0])


def _integer(text: str, element: Element) -> int:
    assert issubclass(element, Integer)
    name, quoted = element.__name__, text[:_MAX_QUOTED]
    try:
        number = int(text, 16 if "x" in text else 10)
    except ValueError:
        raise ValueError(f"{quoted} is not an integer, as {name} needs") from None
    if not element.min <= number <= element.max:
        raise ValueError(f"{quoted} does not fit in {name}, which holds {element.min} to {element.max}")
    return number % (1 << (8 * element._size()))
