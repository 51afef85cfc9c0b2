"""The values at which arithmetic changes its behaviour. Each maker of inputs mixes them in its own way."""

from ..fp import Format
from .lane_text import Element, bits_from
from .types.scalars import Floating, Integer

# Powers of two at which an integer type, or the whole numbers that a float holds exactly, come to an end.
INTEGER_ENDS = (7, 8, 15, 16, 23, 24, 31, 32, 52, 53, 63, 64)
# Ties, also at the limits of narrow integers; and the ends of float16's ranges.
ROUNDING_EDGES = (0.5, 1, 1.5, 2, 2.5, 3, 127.5, 255.5, 32767.5, 65504, 65520, 2**-14, 2**-24, 2**-25)


def float_extremes(fmt: Format) -> list[int]:
    """The bits of zero, one, infinity, the ends of each range and each kind of NaN, with both signs."""
    nan, normal, largest = fmt.infinity | fmt.quiet, fmt.smallest_normal, fmt.infinity - 1
    magnitudes = 0, fmt.one, nan, fmt.infinity, 1, normal - 1, normal, largest, nan + 5, fmt.infinity + 3
    return [bits | sign for bits in magnitudes for sign in (0, fmt.sign)]


def integer_extremes(element: Element) -> list[int]:
    """The bits of the ends of the signed and the unsigned range."""
    return landmarks("0 1 -1 top top-1 top+1", element)


def landmarks(words: str, element: Element) -> list[int]:
    """The bits of numbers, and of names for what depends on the type. Integers wrap."""
    width, named = 8 * element._size(), dict[str, int]()
    top = 1 << (width - 1)
    if issubclass(element, Floating):
        named = {"tiny": 1, "1+ulp": element.format.one + 1, "max": element.format.infinity - 1}
        return [named.get(word) or bits_from(word, element) for word in words.split()]
    assert issubclass(element, Integer)
    named = {"min": element.min, "max": element.max, "width": width, "width-1": width - 1}
    named |= {"top": top, "top-1": top - 1, "top+1": top + 1}  # the highest bit alone
    return [(named[word] if word in named else int(word)) % (2 * top) for word in words.split()]
