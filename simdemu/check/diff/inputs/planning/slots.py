"""The slot that draws each place's values, given its option."""

from graphlib import CycleError, TopologicalSorter

import attrs

from .....errors import UsageError
from .....lanes import Lanes
from .....model.lane_text import lanes_from
from .....model.types.function_pointers import FunctionPointer
from .....model.types.layouts import BitField
from .....model.types.pointers import Pointer, void
from .....model.types.scalars import Integer, Scalar, int32_t, uint64_t
from .....model.types.value import is_a, narrowed
from ...sides.mentions import Mentions
from ..allowed import Allowed
from ..arguments import LANE_TYPES, TYPE_NAMES, Alphabet, ArgOption
from ..elements import Element
from ..plan import (
    AliasSlot,
    BufferSlot,
    CellsSlot,
    ImmediateSlot,
    LengthSlot,
    NullSlot,
    RowsSlot,
    Slot,
    ValueSlot,
)
from ..records import FieldSlot, RecordSlot
from ..signature import integer_lanes_of
from ..sizes import parse_size
from .options import Options
from .pair_types import both_types, common_element, is_int128, is_plain, limits_of, points_to_rows, row_of
from .places import Pair, Place, Places, about

LONGEST = 4_200_000  # the default range of a length: past 2**22, where code may turn to streaming stores
_MOST_ROWS = 40  # by default


class SlotMaker:
    def __init__(self, places: Places, mentions: list[Mentions], options: Options) -> None:
        self._places, self._mentions, self._options = places, mentions, options

    def slots(self) -> dict[str, Slot]:
        """Each comes after those that it reads."""
        reads = {name: self._options.names_read(name) for name in self._places}
        lengths = {it for names in reads.values() for it in names}
        single = (name for name, it in self._places.items() if it.is_integer and not self._is_repeated(it))
        lengths |= {name for name in single if reads[name]}
        slots = {}
        for name, place in self._places.items():
            with about(name):
                slots[name] = self._slot(name, place, name in lengths)
        graph = {name: reads[name] if name in lengths else () for name in slots}
        try:
            order = [*TopologicalSorter({name: sorted(it) for name, it in graph.items()}).static_order()]
        except CycleError as error:
            raise UsageError(f"the range of {' depends on that of '.join(error.args[1])}") from None
        return {name: slots[name] for name in order}

    def _is_repeated(self, place: Place) -> bool:
        """Whether it is a field of each struct in an array."""
        if place.owner is None:
            return False
        owner, option = self._places[place.owner], self._options.by_name[place.owner]
        is_array = bool(option.rows) or (option.size is not None and option.size.text != "1")
        return is_array or any(it.shape for it in owner.members) or self._is_repeated(owner)

    def _slot(self, name: str, place: Place, is_length: bool) -> Slot:
        pair, option = place.pair, self._options.by_name[name]
        if option.tolerance and not self._is_output(name):
            raise UsageError(
                "it is no output, so it takes no tolerance; name a buffer that is written, or return"
            )
        if place.is_pointer or is_a(pair[0].type, FunctionPointer):
            return self._pointer(name, place)
        if option.mode or option.padding or option.offset or option.is_nonnull:
            raise UsageError(f"it is {both_types(pair)}, not a pointer, so it takes a value or a range")
        if place.structs:
            return self._record(name, place)
        if any(it.immediates is not None for it in pair):
            return self._immediate(name, pair)
        if not all(is_plain(it.type) for it in pair):
            raise UsageError(f"it is {both_types(pair)}; build the arguments with --inputs")
        if is_length:
            return self._length(name, place)
        return self._field(name, place) if place.owner else self._value(name, pair)

    def _is_output(self, name: str) -> bool:
        place = self._places[name]
        if place.is_pointer:
            return self._options.by_name[name].mode in ("out", "inout") or bool(place.structs)
        return place.owner is not None and self._options.by_name[place.owner].mode in ("out", "inout")

    def _pointer(self, name: str, place: Place) -> Slot:
        pair, option = place.pair, self._options.by_name[name]
        if option.mode == "null" and all(
            is_a(it.type, Pointer) or is_a(it.type, FunctionPointer) for it in pair
        ):
            return NullSlot(pair)
        if not all(is_a(it.type, Pointer) for it in pair):
            raise UsageError(f"it is {both_types(pair)}; build the arguments with --inputs")
        if name in self._options.aliases:
            other, distance = self._options.aliases[name]
            return AliasSlot(pair, other, distance, self._options.unit_of(other, self._places[other]))
        if not points_to_rows(pair):
            if option.rows:  # one after another
                size = parse_size(f"({option.rows})*({option.size})")
                option = attrs.evolve(option, rows=None, size=size)
            if place.structs:
                return self._record(name, place, option)
            return BufferSlot(pair, *self._buffer(name, place, pair, option))
        if option.rows:
            row = tuple(map(row_of, pair))
            return RowsSlot(row, *self._buffer(name, place, row, option), option.rows, pair)
        if option.mode != "out":
            raise UsageError(f"it points to pointers; give {option.mode}[ROWS][SIZE], or out[1] if it is set")
        assert option.size is not None
        return CellsSlot(pair, option.size)

    def _record(self, name: str, place: Place, option: ArgOption | None = None) -> Slot:
        option, fields = option or self._options.by_name[name], self._places.fields(name)
        if option.says_values or option.step or option.multiple:
            example = next(iter(fields), f"{name}.FIELD")
            raise UsageError(f"it holds structs; give values by field, as in --arg {example}=0..9")
        if place.pair[0].pointee is void:
            self._options.by_name[name] = attrs.evolve(
                self._options.by_name[name], lane_type=place.structs[0].__name__
            )
        return RecordSlot(place.pair, place.structs, option, {it: self._places[it].members for it in fields})

    def _buffer(
        self, name: str, place: Place, pair: Pair, option: ArgOption
    ) -> tuple[Allowed, Lanes | None, int, int]:
        element, pointees = self._options.element(name, place, pair), [it.pointee or void for it in pair]
        if option.counts_lanes:
            return *_filling(element, option), 1, element._align()
        # A size counts the first side's registers, rows or structs, and otherwise lanes.
        unit = max(pointees[0]._size() // element._size(), 1)
        return *_filling(element, option), unit, max(it.align for it in pair)

    def _integer(self, name: str, place: Place) -> Allowed:
        """The values of one integer that both sides' types hold."""
        option, kinds = self._options.by_name[name], [narrowed(it.type, Integer) for it in place.pair]
        if option.lane_type:
            raise UsageError("it is one integer, so it takes a value, a range or a set")
        if option.values:
            listed = Alphabet(str(option), ranges=tuple((it, it) for it in option.values))
            option = attrs.evolve(option, values=(), alphabet=listed)
        for kind in kinds:
            if not (allowed := Allowed(kind, option)).names:
                allowed.runs({})  # which refuses a number that the type does not hold
        return Allowed(kinds[0], option, limits_of(place))

    def _with_range(self, name: str, low: int, high: int) -> None:
        if not self._options.by_name[name].says_values:
            self._options.by_name[name] = attrs.evolve(
                self._options.by_name[name], bounds=(str(low), str(high))
            )

    def _length(self, name: str, place: Place) -> Slot:
        is_rows = any(
            it.rows and name in it.rows.names
            for key, it in self._options.by_name.items()
            if points_to_rows(self._places[key].pair)
        )
        is_given = self._options.by_name[name].says_values or is_rows
        self._with_range(name, 0, min(_MOST_ROWS if is_rows else LONGEST, limits_of(place)[1]))
        self._options.raise_shortest(name)
        allowed = self._integer(name, place)
        is_one_value = len({end for ends in allowed.option.ranges for end in ends}) == 1
        return LengthSlot(place.pair, allowed, is_given, self._is_repeated(place) and not is_one_value)

    def _immediate(self, name: str, pair: Pair) -> Slot:
        if not all(is_a(it.type, Integer) for it in pair):
            raise UsageError(f"it is {both_types(pair)}")
        valid = sorted(set.intersection(*(set(it.immediates) for it in pair if it.immediates is not None)))
        allowed = self._integer(name, self._places[name])
        runs = () if allowed.names else allowed.runs({})
        if not (options := tuple(value for value in valid if any(value in run for run in runs))):
            span = f" from {valid[0]} to {valid[-1]}" if valid else " with no value in common"
            raise UsageError(f"it is an immediate{span}")
        self._with_range(name, options[0], options[-1])
        return ImmediateSlot(pair, options)

    def _field(self, name: str, place: Place) -> Slot:
        option, kinds = self._options.by_name[name], [narrowed(it.type, Scalar) for it in place.pair]
        are_integers, is_single = all(is_a(it, Integer) for it in kinds), not place.members[0].shape
        if any(map(is_int128, kinds)) or (len({*kinds}) > 1 and not are_integers):
            raise UsageError(f"it is {both_types(place.pair)}; build the arguments with --inputs")
        if option.lane_type:
            element = LANE_TYPES[option.lane_type]
            if any(it.kind._size() != element._size() or is_a(it.kind, BitField) for it in place.members):
                raise UsageError(
                    f"it is {both_types(place.pair)}, which has not the size of a {option.lane_type}"
                )
            return FieldSlot(place.pair, *_filling(element, option), is_single)
        is_resized = len({it._size() for it in kinds}) > 1 or is_a(place.members[0].kind, BitField)
        return FieldSlot(
            place.pair, *_filling(kinds[0], option, limits_of(place) if is_resized else None), is_single
        )

    def _value(self, name: str, pair: Pair) -> Slot:
        option, kinds, is_guess = self._options.by_name[name], [it.type for it in pair], False
        are_scalars = all(is_a(kind, Scalar) for kind in kinds)
        if any(map(is_int128, kinds)):
            if not all(map(is_int128, kinds)) or option.says_values:
                raise UsageError(f"it is {both_types(pair)}; call it from a function that takes its halves")
            return ValueSlot(pair, *_filling(uint64_t, option), (2,) * len(pair), False)
        if all(is_a(kind, Integer) for kind in kinds):
            if len(set(kinds)) > 1:
                self._with_range(name, *limits_of(self._places[name]))
            fixed = (
                lanes_from(option.values, narrowed(kinds[0], Integer)) if len(option.values) == 1 else None
            )
            return ValueSlot(pair, self._integer(name, self._places[name]), fixed, (1,) * len(pair), False)
        if are_scalars and (len(set(kinds)) > 1 or option.lane_type):
            raise UsageError(
                f"it is {both_types(pair)}; convert it in a function of your own, or use --inputs"
            )
        element = common_element(pair, kinds, option)
        if element is None:
            named = [it.lanes for it in pair if it.lanes] or integer_lanes_of(self._mentions)
            element, is_guess = (named or [int32_t])[0], len({it._size() for it in named}) != 1
            self._options.by_name[name] = attrs.evolve(option, lane_type=TYPE_NAMES[element])
        widths = tuple(1 if are_scalars else kind._size() // element._size() for kind in kinds)
        if any(is_a(kind, Scalar) for kind in kinds) and min(widths) != 1:
            raise UsageError(f"it is {both_types(pair)}, whose lanes differ in size")
        if len(option.values) not in (0, 1, max(widths)):
            lanes = f"{max(widths)} lane{'s' * (max(widths) > 1)}"
            raise UsageError(f"it has {lanes}, not {len(option.values)}; a set is written {{A,B,...}}")
        return ValueSlot(pair, *_filling(element, option), widths, is_guess)


def _filling(
    element: Element, option: ArgOption, limits: tuple[int, int] | None = None
) -> tuple[Allowed, Lanes | None]:
    """Also the lanes, if they are fixed."""
    if not (allowed := Allowed(element, option, limits)).names:
        allowed.domain({})  # which refuses what it cannot mean
    return allowed, lanes_from(option.values, element) if option.values else None
