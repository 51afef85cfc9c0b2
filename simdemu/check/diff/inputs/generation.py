"""Seeded inputs: ordinary data, mixed with what breaks ports."""

import zlib
from collections.abc import Callable
from functools import lru_cache

import attrs
import numpy as np

from ....lanes import U8, U64, UNSIGNED, Lanes
from ....model.landmarks import INTEGER_ENDS, ROUNDING_EDGES, float_extremes, integer_extremes
from .domains import Domain
from .elements import Element, bits_at, bits_near, doubles_of, element_of, format_of, ranks_of, repeated

Numbers = tuple[int | float, ...]

LONGEST_SAMPLED = 4200  # unless a range is given: past a page, and past what 16-bit sums of bytes hold
WALKED_LENGTHS = 320  # this many lengths come up in turn, each on ordinary data
PAGE = 4096
_WALK_EVERY = 3
TELLING_CASES = (1, 2, *(_WALK_EVERY * length for length in (0, 7, 319)))  # to reach bodies and tails
_SEQUENCE_EVERY = 5
_EARLIER_CALLS = (1, 2, 1, 4, 1, 2, 1, 1, 3, 1, 1, 9)
_MANY_EARLIER_CALLS = {35: 299, 50: 70, 150: 70}  # of every 200 sequences; the longest wraps an 8-bit counter
_MOST_FRESH_LANES = 131_071  # a prime: more lanes repeat them, since making each takes many times its size
_POWERS = sorted([22, *INTEGER_ENDS])  # from 2**22, a float holds nothing finer than halves


def start_in_page(step: int, numbers: Numbers, choice: Callable[[int], int]) -> int:
    """In its first 64 bytes; or in its last, if code with these constants may test for a page's end."""
    start = choice(max(64 // step, 1)) * step
    may_test = any(isinstance(it, int) and PAGE - 64 <= abs(it) <= PAGE for it in numbers)
    return start + (PAGE - 64) // step * step if may_test and choice(2) else start


def with_neighbours(bits: Lanes, element: Element) -> Lanes:
    ranks = ranks_of(bits, element)
    return bits_at(np.concatenate([ranks, ranks + 1, ranks - 1]), element)


def wrapped(numbers: list[int], domain: Domain) -> Lanes:
    return np.array([number % (1 << 64) for number in numbers], U64).astype(domain.dtype)


def _within(domain: Domain, bits: Lanes) -> Lanes:
    """The distinct values that the domain holds, in the same order, and then its ends."""
    kept = np.concatenate([bits[domain.holds(bits)], domain.ends])
    return kept[np.sort(np.unique(kept, return_index=True)[1])]


@lru_cache(256)
def extremes(domain: Domain) -> Lanes:
    """Zeros, subnormals, infinities and NaNs; or the ends of an integer type."""
    fmt = format_of(domain.element)
    return _within(domain, wrapped(float_extremes(fmt) if fmt else integer_extremes(domain.element), domain))


@lru_cache(256)
def limits(domain: Domain) -> Lanes:
    """Where conversions, saturation and shifts change their behaviour."""
    if format_of(domain.element):
        numbers = [*ROUNDING_EDGES, *(2.0**power for power in _POWERS)]
        bits = bits_near([sign * number for number in numbers for sign in (1, -1)], domain.element)
    else:
        powers = range(8 * domain.dtype.itemsize)
        bits = wrapped([sign << power for power in powers for sign in (1, -1)], domain)
    return _within(domain, with_neighbours(bits, domain.element))


def mentioned(domain: Domain, numbers: Numbers) -> Lanes:
    """The constants, as values and as bit patterns, then their neighbours."""
    return _mentioned(domain, *(it + 0 for it in numbers))  # no -0.0, which the cache would take for 0.0


@lru_cache(256, typed=True)  # 256 is a bit pattern too, and 256.0 is not
def _mentioned(domain: Domain, *numbers: int | float) -> Lanes:
    signed = [*numbers, *(-number for number in numbers)]
    whole = [int(number) for number in signed if abs(number) < 1 << 64]
    if fmt := format_of(domain.element):
        patterns = [n for n in numbers if isinstance(n, int) and 256 <= abs(n) < 2 * fmt.sign]
        values = bits_near([float(number) for number in signed], domain.element)
        bits = np.concatenate([wrapped(patterns, domain), values])
    else:
        bits = wrapped(whole, domain)
    return _within(domain, with_neighbours(bits, domain.element))


@attrs.define
class Request:
    random: np.random.Generator
    domain: Domain
    count: int
    numbers: Numbers
    turn: int | None  # how often this style has come up before, if it is to go through its values in order
    earlier: Lanes | None  # the previous draw of this type in this case

    def pick(self, pool: Lanes) -> Lanes:
        if self.turn is None:
            return pool[self.random.integers(len(pool), size=self.count)]
        return pool[(self.turn * self.count + np.arange(self.count)) % len(pool)]

    def floats(self, doubles: Lanes) -> Lanes:
        return bits_near(doubles, self.domain.element)

    def integers(self, low: int, high: int) -> Lanes:
        return self.random.integers(low, high, self.count).astype(self.domain.dtype)

    @property
    def is_float(self) -> bool:
        return format_of(self.domain.element) is not None


def _any_bits(request: Request) -> Lanes:
    domain = request.domain
    return domain.at(request.random.integers(0, domain.size - 1, request.count, U64, endpoint=True))


def ordinary(request: Request) -> Lanes:
    domain, random = request.domain, request.random
    if not request.is_float:
        return _any_bits(request)
    if domain.is_whole:
        return request.floats(random.standard_normal(request.count) * (1, 1, 4, 100)[random.integers(4)])
    (low, high), share = doubles_of(domain.ends, domain.element), random.random(request.count)
    return request.floats(low * (1 - share) + high * share)


def _one_signed(request: Request) -> Lanes:
    bits, top = ordinary(request), 1 << (8 * request.domain.dtype.itemsize - 1)
    return bits | top if request.random.integers(2) else bits & (top - 1)


def _small(request: Request) -> Lanes:
    """Small integers, which are also shift counts and indices; for floats, the ties between them too."""
    random = request.random
    limit = (3, 10, 70, 300)[random.integers(4)]
    if request.is_float:
        return request.floats(random.integers(-limit, limit, request.count) / (1, 2, 2)[random.integers(3)])
    return request.integers(-limit * int(random.integers(2)), limit)


def _wide(request: Request) -> Lanes:
    """Every magnitude alike."""
    random, count = request.random, request.count
    if request.is_float:
        return request.floats(np.ldexp(random.uniform(-2, 2, count), random.integers(-26, 36, count)))
    width = 8 * request.domain.dtype.itemsize
    bits = _any_bits(request) >> request.integers(0, width)
    return np.where(random.integers(2, size=count), bits, ~bits)


def _tiny(request: Request) -> Lanes:
    """Subnormals, or numbers whose products are."""
    fmt, random = format_of(request.domain.element), request.random
    if fmt is None:
        return _small(request)
    start = 0 if random.integers(3) else fmt.power_of_two(-fmt.bias // 2 - 2)
    bits: Lanes = request.integers(start, start + 3 * fmt.smallest_normal) | (
        request.integers(0, 2) * fmt.sign
    )
    return bits


def _few_bits(request: Request) -> Lanes:
    """Short significands, so that products and narrowing conversions land on ties."""
    fmt = format_of(request.domain.element)
    cut = request.integers(1, fmt.fraction_bits if fmt else 8 * request.domain.dtype.itemsize)
    return (ordinary(request) >> cut | 1) << cut  # type: ignore[no-any-return]


def _cancelling(request: Request) -> Lanes:
    """Equal or opposite to the previous input, or to its own neighbours, give or take the last bit."""
    random, fmt, earlier = request.random, format_of(request.domain.element), request.earlier
    if earlier is not None and len(earlier) and random.integers(4):
        bits = repeated(earlier, request.count)
    else:
        bits = ordinary(request)[np.arange(request.count) & ~(1 << int(random.integers(4)))]
    opposite = bits ^ fmt.sign if fmt else 0 - bits
    bits = np.where(request.integers(0, 2), bits, opposite)
    return bits + request.integers(-1, 2) if random.integers(2) else bits


def _all_extreme(request: Request) -> Lanes:
    return attrs.evolve(request, turn=None).pick(extremes(request.domain))


def _zeros(request: Request) -> Lanes:
    fmt = format_of(request.domain.element)
    return request.integers(0, 2) * (fmt.sign if fmt else 1)


def _all_alike(request: Request) -> Lanes:
    """One extreme everywhere, which is what overflows an accumulator."""
    return repeated(_all_extreme(attrs.evolve(request, count=1)), request.count)


def _at_limits(request: Request) -> Lanes:
    return request.pick(limits(request.domain))


def _at_constants(request: Request) -> Lanes:
    return request.pick(mentioned(request.domain, request.numbers))


def _sprinkled(request: Request) -> Lanes:
    """Ordinary but for a lane or so, so that one NaN does not hide all else in a sum."""
    bits, random = ordinary(request), request.random
    rare = (_all_extreme, _all_extreme, _at_limits, _at_constants)[random.integers(4)]
    few = attrs.evolve(request, count=min(request.count, int(random.integers(1, 3))), turn=None)
    bits[random.integers(max(request.count, 1), size=few.count)] = rare(few)
    return bits


_Style = Callable[[Request], Lanes]
STYLES: tuple[_Style, ...] = (
    *(_all_extreme, _at_constants, _sprinkled, _small, _at_limits, _wide, _cancelling, _any_bits),
    *(_all_extreme, _at_constants, _sprinkled, _small, _at_limits, _tiny, _zeros, _one_signed),
    *(_all_alike, _at_constants, _few_bits, ordinary),
)


def earlier_calls(seed: int, index: int) -> list[int]:
    """For functions with state: the cases whose calls this one makes first. Most make none."""
    if index % _SEQUENCE_EVERY != _SEQUENCE_EVERY - 1:
        return []
    random, nth = np.random.default_rng([seed, index, 1]), index // _SEQUENCE_EVERY
    count = _MANY_EARLIER_CALLS.get(nth % 200, _EARLIER_CALLS[nth % len(_EARLIER_CALLS)])
    # The same inputs again are what a stale cache needs.
    return [index if random.random() < 0.2 else int(random.integers(1000)) for _ in range(count)]


class Generator:
    """The draws of one case, which depend only on the seed, the case's number and the order of asking."""

    def __init__(self, seed: int, index: int, numbers: Numbers) -> None:
        self._random, self._numbers = np.random.default_rng([seed, index]), numbers
        walked, phase = divmod(index, _WALK_EVERY)
        self._walk = None if phase else walked
        self._turn, place = divmod(index - walked - 1, len(STYLES))
        self._style = STYLES[place] if phase else ordinary
        self._turn = self._turn * STYLES.count(self._style) + STYLES[:place].count(self._style)
        self._alike, self._misaligned = self._random.integers(2, size=2) | [not phase, 0]
        self._earlier: dict[Element, Lanes] = {}
        self._rounds = index
        self._in_turn = b""  # the choices that it has made so

    def size(self, low: int, high: int, step: int) -> int:
        """Mostly near `low`, where the tails are; now and then near a constant, or anything."""
        random, span = self._random, (high - low) // step + 1
        if self._walk is not None:  # the case's first size
            walk, self._walk = self._walk, None
            return low + walk % min(span, WALKED_LENGTHS) * step
        chance = random.random()
        if chance < 0.96:
            return low + int(random.integers(min(span, 20 if chance < 0.6 else 140))) * step
        if chance < 0.98:
            near = [
                int(n - low) // step + by for n in self._numbers if low + 16 < n <= high for by in (-1, 0, 1)
            ]
            return low + min(int(random.choice([*near, span - 1])), span - 1) * step
        return low + int(random.integers(span)) * step

    def choice(self, count: int) -> int:
        return int(self._random.integers(count))

    def in_turn(self, count: int) -> int:
        """A choice that the first cases go through in full; several in one case, in every combination."""
        self._rounds, place = divmod(self._rounds, count)
        # Each round starts further on, and so meets other styles. The earlier choices move it on too, so that
        # the last of a shuffle's sixteen varies long before its turn comes.
        chosen = (place + self._rounds + zlib.crc32(self._in_turn)) % count
        self._in_turn += b"%d," % chosen
        return chosen

    def misalignment(self, step: int) -> int:
        """Bytes past the start of a page."""
        return start_in_page(step, self._numbers, self.choice) if self._misaligned else 0

    def lanes(self, domain: Domain, count: int, *, any_width: bool = False) -> Lanes:
        """`any_width` says that the element is a guess, as for `__m128i`."""
        random, element = self._random, domain.element
        if domain.size == 1:
            return repeated(domain.ends[:1], count)
        if count > _MOST_FRESH_LANES:
            return repeated(self.lanes(domain, _MOST_FRESH_LANES), count)
        if any_width and not random.integers(3):
            size = 1 << int(random.integers(4))
            other = Domain.of(element_of(UNSIGNED[size]))
            return self.lanes(other, count * element._size() // size).view(U8).view(domain.dtype)
        is_first = not self._earlier
        style = self._style if is_first or self._alike else STYLES[random.integers(len(STYLES))]
        turn = self._turn if is_first else None
        request = Request(random, domain, count, self._numbers, turn, self._earlier.get(element))
        bits = style(request)
        if not domain.is_whole:
            for fallback in (ordinary, _any_bits):
                if not (inside := domain.holds(bits)).all():
                    bits = np.where(inside, bits, fallback(request))
        self._earlier[element] = bits
        return bits
