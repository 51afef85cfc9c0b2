"""One case's inputs, and `Draw`, through which each side's arguments are built from them."""

import math
import operator
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import attrs
import numpy as np

from ....errors import UsageError
from ....lanes import U8, Lanes
from ....model.lane_text import Plain, lanes_from, plain
from ....model.memory.address_space import host_address
from ....model.target import current_target
from ....model.types import codec
from ....model.types.members import Member
from ....model.types.pointers import Located
from ....model.types.registers import Register, RegisterTuple
from .domains import Bound, Domain
from .elements import Element, LaneType, bits_of, element_of, repeated
from .generation import Generator

T = TypeVar("T")
Source = Lanes | Callable[..., object]  # of an output: an array, or a function from the returned value to one
Shape = int | Sequence[int]
Variant = tuple[str, str]  # a way to call, as an example gives it: `("bias", "null")` or `("dst", "src")`
Example = dict[str, Plain | list[Plain]]  # one call's inputs, by name

MAX_BUFFER = 1 << 28  # bytes
RETURN = "return"  # the name of the output that a function returns
ADDRESS = "&"  # before a buffer's name in an example: how many bytes into a page it starts
LIKELY = (
    "(likely)"  # the count that says whether a case keeps to what the first side's asserts were seen to pass
)
PADDING = "(padding)"  # the count that says whether inputs are followed by drawn values, in place of poison
REUSED = "the buffers"  # the count that says whether a call's lie where those of the call before it did
_DRAWN_PADDING_ODDS = 2  # one case in so many

_domain_of_texts: Callable[..., Domain] = lru_cache(1024)(Domain.of)


def _domain(element: Element, low: Bound, high: Bound) -> Domain:
    """It is remembered by the bounds' text, since -0.0 == 0.0."""
    return _domain_of_texts(element, None if low is None else str(low), None if high is None else str(high))


@attrs.frozen
class DrawnCount:
    """A drawn size or immediate, or the position of a choice."""

    value: int
    among: Sequence[int]  # ascending
    is_size: bool = False
    variants: Sequence[Variant] | None = None  # if it picks one of these; 0 is then the plain call


@attrs.frozen(eq=False)
class DrawnLanes:
    bits: Lanes
    domain: Domain
    is_scalar: bool = False
    is_fixed: bool = False  # given by the user, so not for the shrinker to change
    fixed: Lanes | None = None  # the user's values, which an example may depart from

    @property
    def is_allowed(self) -> bool:
        if self.fixed is not None:
            return np.array_equal(self.bits, repeated(self.fixed, len(self.bits)))
        return bool(np.all(self.domain.holds(self.bits)))

    def plain(self) -> Plain | list[Plain]:
        listed = self.bits.data  # a list of them could be large
        distinct = {bits: plain(bits, self.domain.element) for bits in set(listed)}  # few, once shrunk
        lanes = [distinct[bits] for bits in listed]
        return lanes[0] if self.is_scalar else lanes


@attrs.define
class Case:
    """Inputs by name. One is made up when first asked for, unless it is among the `given`."""

    given: Mapping[str, Any] = attrs.Factory(dict)  # an int, `DrawnLanes`, or what `plain` gave
    misaligned: dict[str, int] = attrs.Factory(dict)  # by buffer, the bytes past the start of a page
    generator: Generator | None = None  # without one, what is not given is as simple as can be
    drawn: dict[str, DrawnCount | DrawnLanes] = attrs.Factory(dict)
    earlier: tuple["Case", ...] = ()  # calls that come first, and may leave state behind

    def count(
        self, name: str, among: Sequence[int], generate: Callable[[Generator], int], *, is_size: bool = False
    ) -> int:
        if name not in self.drawn:
            if name in self.given:
                value = among[max(bisect_right(among, operator.index(self.given[name])) - 1, 0)]
            else:
                value = generate(self.generator) if self.generator else among[0]
            self.drawn[name] = DrawnCount(value, among, is_size)
        known = self.drawn[name]
        if not isinstance(known, DrawnCount) or known.among != among:
            raise UsageError(f"{name} is drawn twice in different ways; both sides must draw it alike")
        return known.value

    def variant(self, name: str, variants: Sequence[Variant], odds: int) -> Variant | None:
        """Mostly None, for the plain call; one case in `odds` takes one of the variants."""
        if name not in self.drawn:
            among = range(len(variants) + 1)
            texts = {key: it for key, it in self.given.items() if isinstance(it, str)}
            named = next((at for at, (key, text) in enumerate(variants, 1) if texts.get(key) == text), 0)
            value = named or self.count(
                name, among, lambda made: 0 if made.choice(odds) else 1 + made.choice(len(variants))
            )
            self.drawn[name] = DrawnCount(value, among, variants=variants)
        return self.variants().get(name)

    def variants(self) -> dict[str, Variant]:
        """Those that were drawn, by the name of their count."""
        counts = {name: it for name, it in self.drawn.items() if isinstance(it, DrawnCount)}
        return {name: it.variants[it.value - 1] for name, it in counts.items() if it.variants and it.value}

    def lanes(
        self,
        name: str,
        domain: Domain,
        count: int,
        *,
        fixed: Lanes | None = None,
        is_scalar: bool = False,
        any_width: bool = False,
    ) -> Lanes:
        if name not in self.drawn:
            if name in self.given:
                bits = self._fitted(self.given[name], domain, count)
            elif fixed is None and self.generator:
                bits = self.generator.lanes(domain, count, any_width=any_width)
            else:
                bits = repeated(domain.simplest if fixed is None else fixed, count)
            self.drawn[name] = DrawnLanes(bits, domain, is_scalar, fixed is not None, fixed)
        known = self.drawn[name]
        if not isinstance(known, DrawnLanes) or (len(known.bits), known.bits.dtype) != (count, domain.dtype):
            raise UsageError(f"{name} is drawn twice with different sizes; both sides must draw it alike")
        return known.bits

    @staticmethod
    def _fitted(given: object, domain: Domain, count: int) -> Lanes:
        if isinstance(given, DrawnLanes):
            bits = given.bits
            if given.domain != domain and not given.is_fixed and not domain.is_whole:
                bits = domain.clamped(bits)  # its range depends on a length, which has changed
        elif isinstance(given, np.ndarray | np.generic) and given.dtype == domain.element.array_dtype:
            bits = bits_of(np.ravel(given))
        else:
            bits = lanes_from(np.ravel(np.array(given, object)), domain.element)
        if len(bits) >= count:
            return bits[:count]
        return np.concatenate([bits, repeated(domain.simplest, count - len(bits))])

    def misalignment(self, name: str, step: int) -> int:
        if name not in self.misaligned:
            self.misaligned[name] = self.generator.misalignment(step) if self.generator else 0
        return self.misaligned[name] // step * step

    def changed(self, changes: Mapping[str, object], misaligned: Mapping[str, int] | None = None) -> "Case":
        """A case that is yet to be run, with these inputs but for the changes."""
        given = {name: it.value if isinstance(it, DrawnCount) else it for name, it in self.drawn.items()}
        starts = dict(self.misaligned if misaligned is None else misaligned)
        return Case({**self.given, **given, **changes}, starts, earlier=self.earlier)

    def through(self, call: int) -> "Case":
        """Without the calls after that one."""
        if call == len(self.earlier):
            return self
        return attrs.evolve(self.earlier[call], earlier=self.earlier[:call])

    def inputs(self) -> Example:
        inputs: Example = {}
        for name, it in self.drawn.items():
            if isinstance(it, DrawnLanes):
                inputs[name] = it.plain()
            elif it.variants is None and name != LIKELY:
                inputs[name] = it.value
        return inputs | dict(self.variants().values())

    def example(self) -> Example:
        """The last call, as `compare` takes one."""
        return self.inputs() | {ADDRESS + name: start for name, start in self.misaligned.items() if start}

    def weight(self) -> int:
        own = sum(len(it.bits) for it in self.drawn.values() if isinstance(it, DrawnLanes))
        return own + sum(1 + call.weight() for call in self.earlier)


@attrs.frozen(eq=False)
class Watched:
    """An output that is read after the call."""

    source: Source | None
    element: Element | None = None
    before: Lanes | None = None  # its bits, if it was an input too
    buffer: Lanes | None = None
    is_spare: bool = False  # it is a union's, and a store to a shorter member need not fill it


class Draw:
    """Makes one side's arguments. Both sides get the same values for the same name.

    A type is a NumPy type or a C type. `low` and `high` are inclusive, and exclude NaN and infinity.
    A buffer starts at a multiple of `align` bytes, by default its element's size. It is followed by
    `padding` elements of poison or of any values, which may be read but must not affect the result.
    """

    def __init__(self, case: Case, side: int, align: int = 1, before: "Draw | None" = None) -> None:
        self.side = side  # 0 for the first function, 1 for the second
        self.arch = current_target().arch.name
        self.case, self._align = case, align
        self._rooms: dict[str, tuple[Lanes, int]] = {}  # each buffer's bytes, and its start in those
        self._old_rooms = dict(before._rooms) if before and REUSED in case.given else {}
        self.outputs: dict[str, Watched | None] = {}
        self.result_lanes: LaneType | None = None  # set it to read a returned register's lanes as this type
        self.defined_bytes: int | None = None  # of a returned register, if the rest do not count
        self.buffers: dict[str, Lanes] = {}
        self.alignments: dict[int, int] = {}  # what callers promise of each of those, by its address
        self.records: dict[str, Located] = {}  # those that are compared as the structs in them
        self.places: dict[str, Lanes] = {}  # where drawn lanes lie in those, for the search to put others
        self.row_places: dict[str, list[Lanes]] = {}  # the same for lanes that several buffers share out
        self.bit_fields: dict[str, tuple[Member, Lanes]] = {}  # the same for these, with their structs' bytes

    def size(self, name: str, low: int, high: int, *, multiple_of: int = 1, usual: int | None = None) -> int:
        """A length, a count or a stride. Every small one comes up, and large ones now and then.

        Those above `usual` come up only where the search can afford them.
        """
        among = range(low + -low % multiple_of, high + 1, multiple_of)
        if not among:
            raise UsageError(f"{name}: there is no multiple of {multiple_of} from {low} to {high}")
        return self.size_among(name, among, usual)

    def size_among(self, name: str, among: range, usual: int | None = None) -> int:
        if among[-1] - among[0] > MAX_BUFFER:
            raise UsageError(f"{name} is a size, so its range may span at most {MAX_BUFFER}")
        last = among[-1] if usual is None else max(among[0], min(usual, among[-1]))
        return self.case.count(name, among, lambda made: made.size(among[0], last, among.step), is_size=True)

    def choice(self, name: str, options: Sequence[T]) -> T:
        """One of the options, the simplest first. Reports show its position."""
        if not len(options):
            raise UsageError(f"{name}: there is nothing to choose from")
        return options[self.case.count(name, range(len(options)), lambda made: made.choice(len(options)))]

    def scalar(self, name: str, kind: LaneType, low: Bound = None, high: Bound = None) -> Any:
        """A NumPy scalar."""
        domain = _domain(element_of(kind), low, high)
        return self.case.lanes(name, domain, 1, is_scalar=True).view(domain.element.array_dtype)[0]

    def register(
        self,
        name: str,
        kind: type[Register | RegisterTuple],
        low: Bound = None,
        high: Bound = None,
        *,
        lanes: "LaneType | None" = None,
    ) -> Register | RegisterTuple:
        """A register of type `kind`. `lanes` gives the type of its lanes, for `__m128i` and the like."""
        element = element_of(lanes or codec.element_of(kind))
        return kind.from_bytes(
            self.case.lanes(name, _domain(element, low, high), kind._size() // element._size()).tobytes()
        )

    def input(
        self, name: str, kind: LaneType, shape: Shape, low: Bound = None, high: Bound = None, **layout: int
    ) -> Lanes:
        """An array that the function may only read."""
        array = self.filled(name, _domain(element_of(kind), low, high), shape, fixed=None, **layout)
        array.flags.writeable = False
        return array

    def inout(
        self, name: str, kind: LaneType, shape: Shape, low: Bound = None, high: Bound = None, **layout: int
    ) -> Lanes:
        """An array with values in it, which is compared after the call."""
        domain = _domain(element_of(kind), low, high)
        return self.watch(name, self.filled(name, domain, shape, fixed=None, **layout), domain.element, shape)

    def output(self, name: str, kind: LaneType, shape: Shape, **layout: int) -> Lanes:
        """An array of poison, which the function must fill, and which is compared after the call."""
        element = element_of(kind)
        return self.watch(name, self.poisoned(name, element, shape, **layout), element, shape)

    def compare(self, name: str, what: Source | None) -> None:
        """Say what counts of an output, in place of the whole buffer or of `"return"`; or leave a global out.

        `what` is a view such as `dst[:n]`, a function that takes the returned value and gives an array,
        or None for nothing.
        """
        known = self.outputs.get(name) or Watched(None)
        self.outputs[name] = None if what is None else attrs.evolve(known, source=what)

    def ignores(self, name: str) -> bool:
        return name in self.outputs and self.outputs[name] is None

    def filled(
        self, name: str, domain: Domain, shape: Shape, *, fixed: Lanes | None = None, **layout: int
    ) -> Lanes:
        array, count = self.poisoned(name, domain.element, shape, **layout), _count(shape)
        place = self.places[name] = array.reshape(-1).view(domain.dtype)[:count]
        place[:] = self.case.lanes(name, domain, count, fixed=fixed)
        self.vary_padding(name, domain.element, array.reshape(-1)[count:])
        return array

    def vary_padding(self, name: str, element: Element, padding: Lanes) -> None:
        """Poison cannot show that a scan runs on into the padding, since it is not the value sought."""
        if len(padding) and self.case.variant(PADDING, [("the padding", "drawn")], _DRAWN_PADDING_ODDS):
            name = f"{len(padding)} after {name}"  # with its size, which a builder may vary by side
            domain = _domain(element, None, None)
            place = self.places[name] = padding.view(domain.dtype)
            place[:] = self.case.lanes(name, domain, len(place))

    def lanes_for(self, name: str, domain: Domain, count: int, fixed: Lanes | None) -> Lanes:
        """Those of several buffers together."""
        _check_size(name, count * domain.dtype.itemsize)
        return self.case.lanes(name, domain, count, fixed=fixed)

    def watch(self, name: str, array: Lanes, element: Element, shape: Shape) -> Lanes:
        known = self.case.drawn.get(name)
        whole = array.reshape(-1)[: _count(shape)]
        self.outputs[name] = Watched(
            whole, element, known.bits if isinstance(known, DrawnLanes) else None, whole
        )
        return array

    def poisoned(self, name: str, element: Element, shape: Shape, align: int = 1, padding: int = 0) -> Lanes:
        size = (_count(shape) + padding) * element._size()
        _check_size(name, size)
        step = math.lcm(align, self._align, element._size())
        room, start = self._rooms[name] = self._room(name, size, step)
        array = room[start : start + size].view(element.array_dtype)
        self.buffers[name], self.alignments[host_address(array)] = array, step
        return array if padding else array.reshape(shape)

    def _room(self, name: str, size: int, step: int) -> tuple[Lanes, int]:
        """Callers refill their buffers, which shows up code that remembers an address for its contents."""
        start = self.case.misalignment(name, step)
        if name in self._old_rooms:
            room, old_start = self._old_rooms.pop(name)
            fits = old_start + size <= len(room) and not old_start % step
            if fits and self.case.variant(REUSED, [(REUSED, "reused")], 1):
                room[old_start : old_start + size] = current_target().poison
                return room, old_start
        return np.full(start + size, current_target().poison, U8), start


def _check_size(name: str, size: int) -> None:
    if not 0 <= size <= MAX_BUFFER:
        raise UsageError(f"{name} would have {size} bytes, and a buffer may have 0 to {MAX_BUFFER}")


def _count(shape: Shape) -> int:
    return math.prod(map(operator.index, shape)) if isinstance(shape, Sequence) else operator.index(shape)
