"""From two signatures and any `--arg`s to a plan of inputs."""

import re
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

import attrs

from ....errors import UsageError
from ....lanes import Lanes
from ....model.intrinsics import stated_element
from ....model.lane_text import lanes_from
from ....model.types.aggregates import Array
from ....model.types.function_pointers import FunctionPointer
from ....model.types.layouts import BitField
from ....model.types.pointers import Pointer, void
from ....model.types.registers import Register, RegisterTuple
from ....model.types.scalars import Floating, Integer, Scalar, int32_t, uint8_t
from ....model.types.value import CType, is_a, narrowed, resolved
from ..sides.mentions import Mentions
from ..sides.side import Side
from .allowed import Allowed
from .arguments import LANE_TYPES, TYPE_NAMES, Alphabet, ArgOption
from .assumptions import Guess, Unsized, counts_bytes, gives_sizes, guesses_for
from .draw import RETURN
from .elements import Element
from .places import Pair, Place, Places, about, nearest
from .plan import (
    AliasSlot,
    BufferSlot,
    CellsSlot,
    ImmediateSlot,
    Learned,
    LengthSlot,
    NullSlot,
    Plan,
    RowsSlot,
    Slot,
    ValueSlot,
)
from .records import FieldSlot, RecordSlot
from .signature import SideParameter, integer_lanes_of, pointees_named
from .sizes import Size, parse_size

LONGEST = 4_200_000  # the default range of a length: past 2**22, where code may turn to streaming stores
_MOST_ROWS = 40  # by default
_MAX_FIELDS_SHOWN = 8  # of those that may have any value


def infer(
    sides: tuple[Side, ...],
    given: Mapping[str, ArgOption],
    mentions: list[Mentions],
    global_names: set[str],
    learned: Learned,
) -> Plan:
    places = Places(sides, given, mentions)
    _check_unclaimed(places, global_names)
    inference = _Inference(places, mentions, learned)
    slots = inference.slots()
    _check_widths([*slots.values()])
    return Plan(
        named=slots,
        parameters=places.parameters,
        is_plain_python=tuple(side.is_plain_python for side in sides),
        assumed=inference.assumed(),
        ignored=tuple(name for name, it in places.unclaimed.items() if it.mode == "null"),
        result_lanes=LANE_TYPES.get(places.unclaimed.get(RETURN, ArgOption()).lane_type or ""),
        guessed=inference.guessed,
        learned=learned,
    )


def _check_unclaimed(places: Places, global_names: set[str]) -> None:
    for name, option in places.unclaimed.items():
        root, rest = name.partition(".")[0], attrs.evolve(option, tolerance=())
        if root == RETURN:
            lanes = ArgOption(lane_type=option.lane_type if option.lane_type in LANE_TYPES else None)
            if rest not in ((ArgOption("null"), lanes) if name == RETURN else (ArgOption(),)):
                raise UsageError(
                    "--arg return= takes a lane type such as int16, a tolerance such as ulps=2, or null to "
                    "ignore the result"
                )
        elif root in global_names and root not in places:
            if not (rest == ArgOption() or (name == root and rest == ArgOption("null"))):
                raise UsageError(f"--arg {name}: a global takes a tolerance, or null to leave it out")
        elif fields := [it for it in places if it.startswith(f"{root}.")][:20]:
            raise UsageError(f"--arg {name}: the fields are ({', '.join(fields)}){nearest(name, fields)}")
        elif root in places:
            raise UsageError(f"--arg {name}: {root} is no struct; name its type, as in '{root}=in[n]:TYPE'")
        else:
            listed = [*places.parameters]
            raise UsageError(
                f"--arg {name}: the first function's parameters are ({', '.join(listed)})"
                f"{nearest(name, listed)}"
            )


class _Inference:
    def __init__(self, places: Places, mentions: list[Mentions], learned: Learned) -> None:
        self._places, self._mentions, self._learned = places, mentions, learned
        self._options = {name: it.option for name, it in places.items()}  # with what is assumed filled in
        pointers = {name: it.option for name, it in places.items() if it.is_pointer}
        self._aliases = {name: alias_of(name, pointers) for name, it in pointers.items() if it.equals}
        self.guessed: dict[str, tuple[bool, str | None]] = {}

    def slots(self) -> dict[str, Slot]:
        self._check_names()
        self._assume_sizes()
        self._share_buffers()
        reads = {name: self._names_read(name) for name in self._places}
        lengths = {it for names in reads.values() for it in names}
        lengths |= {name for name, it in self._places.items() if it.is_integer and reads[name]}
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

    def assumed(self) -> tuple[str, ...]:
        places, nothing = self._places, ArgOption()
        free = [name for name, it in self._options.items() if it == nothing and places[name].owner]
        return tuple(
            f"{name}={option}"
            for name, option in self._options.items()
            if option != places[name].option or (option == nothing and not places[name].structs)
            if name not in free or (len(free) <= _MAX_FIELDS_SHOWN and self._is_filled(name))
        )

    def _is_filled(self, field: str) -> bool:
        return self._options[self._places[field].owner or ""].mode != "out"

    def _names_read(self, name: str) -> frozenset[str]:
        if name in self._aliases:
            distance = self._aliases[name][1]
            return distance.names if distance else frozenset()
        return self._options[name].names

    def _check_names(self) -> None:
        integers = [name for name, it in self._places.items() if it.is_integer]
        for name in self._places:
            for unknown in sorted(self._names_read(name).difference(integers)):
                option = self._options[name]
                factor = re.fullmatch(rf"(\d+)\s*\*\s*{unknown}|{unknown}\s*\*\s*(\d+)", str(option))
                hint = f"; for multiples, write {name}=multiple={factor[1] or factor[2]}" if factor else ""
                hint = hint or nearest(unknown, integers)
                raise UsageError(f"--arg {name}={option}: {unknown} is not an integer parameter{hint}")

    def _share_buffers(self) -> None:
        """One that is written through one pointer and read through another is both."""
        for name, (other, distance) in self._aliases.items():
            is_const, mode = _is_const(self._places[name].pair), self._options[other].mode
            if (mode == "in" and not is_const) or (mode == "out" and is_const and distance is None):
                self._options[other] = attrs.evolve(self._options[other], mode="inout")

    def _assume_sizes(self) -> None:
        unsized, given = [], {name: it for name, it in self._options.items() if it != ArgOption()}
        for name, place in self._places.items():
            if place.is_cycle or (place.owner and is_a(place.pair[0].type, FunctionPointer)):
                self._options[name] = ArgOption("null")
            if self._options[name].mode or not place.is_pointer or name in self._aliases:
                continue
            mode = "in" if _is_const(place.pair) else "inout"
            with about(name):
                pointer = self._unsized(name, place)
            lengths = [str(it.type._length) for it in place.pair if is_a(it.type, Array)]
            if lengths and not pointer.holds_rows:
                self._adopt(name, mode, Guess(lengths[0]))
                continue
            form = f"--arg '{name}={mode}{'[ROWS]' * pointer.holds_rows}[SIZE]'"
            form += f" (or '{name}=out[1]' if the function sets it)" * pointer.holds_rows
            if not (guesses := guesses_for(pointer, given)):
                unsized.append((pointer, form))
                continue
            tried = min(self._learned.wrong_guesses.get(name, 0), len(guesses) - 1)
            self._adopt(name, mode, guesses[tried])
            complaint = f"the size of {name} is ambiguous: A overruns {self._options[name]}; add {form}"
            self.guessed[name] = tried + 1 < len(guesses), complaint if guesses[tried].is_bold else None
        if unsized:
            name, integers = unsized[0][0].name, unsized[0][0].integers[:8]
            why = (
                f"it could depend on {' or '.join(integers)}" if integers else "no integer parameter gives it"
            )
            raise UsageError(
                f"the size of {name} is ambiguous: {why}; add {' '.join(it for _, it in unsized)}"
            )

    def _integers_for(self, place: Place) -> list[str]:
        """Those beside it; or, where they give no size, the parameters or the fields."""
        places = self._places
        beside, parameters, fields = (
            [it for it in names if places[it].is_integer]
            for names in (places.fields(place.owner), places.parameters, [it for it in places if "." in it])
        )
        if place.owner:
            return beside if gives_sizes(beside) else parameters
        return parameters or (fields if gives_sizes(fields) and not place.structs else [])

    def _unsized(self, name: str, place: Place) -> Unsized:
        if not all(is_a(it.type, Pointer) for it in place.pair):
            raise UsageError(f"it is {_both(place.pair)}; build the arguments with --inputs")
        holds_rows = _holds_rows(place.pair)
        return Unsized(
            name=name,
            order=self._places.fields(place.owner),
            integers=self._integers_for(place),
            holds_structs=bool(place.structs),
            holds_rows=holds_rows,
            is_void=all(it.pointee is void for it in place.pair),
            element_size=1 if place.structs or holds_rows else self._unit_of(name, place),
        )

    def _unit_of(self, name: str, place: Place) -> int:
        """The bytes in one of what a size counts."""
        if place.structs:
            return int(place.structs[0]._size())
        return int(
            max((place.pair[0].pointee or void)._size(), self._element(name, place, place.pair)._size())
        )

    def _adopt(self, name: str, mode: str, guess: Guess) -> None:
        place, option = self._places[name], self._options[name]
        is_untyped = guess.counts_bytes and not place.option.lane_type and not option.says_values
        if is_untyped and issubclass(self._element(name, place, place.pair), Integer):
            # Code that takes bytes often reads them as words, and then as a tail.
            guess, option = Guess(guess.size.partition("/")[0]), attrs.evolve(option, lane_type="uint8")
        rows = parse_size(guess.rows) if guess.rows else None
        self._options[name] = attrs.evolve(option, mode=mode, size=parse_size(guess.size), rows=rows)
        for integer, assumed in guess.integers.items():
            known = self._options[integer]
            if self._places[integer].option != ArgOption():
                continue
            if not (known.multiple and assumed.multiple) or known.multiple.value({}) < assumed.multiple.value(
                {}
            ):
                self._options[integer] = assumed

    def _slot(self, name: str, place: Place, is_length: bool) -> Slot:
        pair, option = place.pair, self._options[name]
        if option.tolerance and not self._is_output(name):
            raise UsageError(
                "it is no output, so it takes no tolerance; name a buffer that is written, or return"
            )
        if place.is_pointer or is_a(pair[0].type, FunctionPointer):
            return self._pointer(name, place)
        if option.mode or option.padding or option.offset or option.is_nonnull:
            raise UsageError(f"it is {_both(pair)}, not a pointer, so it takes a value or a range")
        if place.structs:
            return self._record(name, place)
        if any(it.immediates is not None for it in pair):
            return self._immediate(name, pair)
        if not all(is_plain(it.type) for it in pair):
            raise UsageError(f"it is {_both(pair)}; build the arguments with --inputs")
        if is_length:
            return self._length(name, place)
        return self._field(name, place) if place.owner else self._value(name, pair)

    def _is_output(self, name: str) -> bool:
        place = self._places[name]
        if place.is_pointer:
            return self._options[name].mode in ("out", "inout") or bool(place.structs)
        return place.owner is not None and self._options[place.owner].mode in ("out", "inout")

    def _pointer(self, name: str, place: Place) -> Slot:
        pair, option = place.pair, self._options[name]
        if option.mode == "null" and all(
            is_a(it.type, Pointer) or is_a(it.type, FunctionPointer) for it in pair
        ):
            return NullSlot(pair)
        if not all(is_a(it.type, Pointer) for it in pair):
            raise UsageError(f"it is {_both(pair)}; build the arguments with --inputs")
        if name in self._aliases:
            other, distance = self._aliases[name]
            return AliasSlot(pair, other, distance, self._unit_of(other, self._places[other]))
        if not _holds_rows(pair):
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
        option, fields = option or self._options[name], self._places.fields(name)
        if option.says_values or option.step or option.multiple:
            example = next(iter(fields), f"{name}.FIELD")
            raise UsageError(f"it holds structs; give values by field, as in --arg {example}=0..9")
        if place.pair[0].pointee is void:
            self._options[name] = attrs.evolve(self._options[name], lane_type=place.structs[0].__name__)
        return RecordSlot(place.pair, place.structs, option, {it: self._places[it].members for it in fields})

    def _element(self, name: str, place: Place, pair: Pair) -> Element:
        """Of a buffer."""
        pointees, option = [it.pointee or void for it in pair], self._options[name]
        if (element := _common_element(pair, pointees, option)) is not None:
            return element
        casts = self._places.casts(place)
        if set(pointees) != {void}:
            guesses = integer_lanes_of(self._mentions)[:1] or [int32_t]
        else:
            guesses = [] if casts else [*pointees_named(self._mentions, pair[0].pointer_type._const)]
            is_text = bool(option.alphabet and option.alphabet.characters)
            if is_text or (len(guesses) != 1 and not casts and counts_bytes(self._integers_for(place), {})):
                guesses = [uint8_t]
        if len(guesses) != 1:
            example = attrs.evolve(option, lane_type=next(iter(casts), "float32"))
            others = f" (the code also names {', '.join(casts[1:4])})" * (len(casts) > 1)
            raise UsageError(f"it points to void; give the type, as in --arg '{name}={example}'{others}")
        self._options[name] = attrs.evolve(option, lane_type=TYPE_NAMES.get(guesses[0]))
        return guesses[0]

    def _buffer(
        self, name: str, place: Place, pair: Pair, option: ArgOption
    ) -> tuple[Allowed, Lanes | None, int, int]:
        element, pointees = self._element(name, place, pair), [it.pointee or void for it in pair]
        # A size counts the first side's registers, rows or structs, and otherwise lanes.
        unit = max(pointees[0]._size() // element._size(), 1)
        return *_filling(element, option), unit, max(pointee._align() for pointee in pointees)

    def _integer(self, name: str, place: Place) -> Allowed:
        """The values of one integer that both sides' types hold."""
        option, kinds = self._options[name], [narrowed(it.type, Integer) for it in place.pair]
        if option.lane_type:
            raise UsageError("it is one integer, so it takes a value, a range or a set")
        if option.values:
            listed = Alphabet(str(option), ranges=tuple((it, it) for it in option.values))
            option = attrs.evolve(option, values=(), alphabet=listed)
        for kind in kinds:
            if not (allowed := Allowed(kind, option)).names:
                allowed.runs({})  # which refuses a number that the type does not hold
        return Allowed(kinds[0], option, _limits(place))

    def _with_range(self, name: str, low: int, high: int) -> None:
        if not self._options[name].says_values:
            self._options[name] = attrs.evolve(self._options[name], bounds=(str(low), str(high)))

    def _length(self, name: str, place: Place) -> Slot:
        is_rows = any(
            it.rows and name in it.rows.names
            for key, it in self._options.items()
            if _holds_rows(self._places[key].pair)
        )
        is_given = self._options[name].says_values or is_rows
        self._with_range(name, 0, min(_MOST_ROWS if is_rows else LONGEST, _limits(place)[1]))
        return LengthSlot(place.pair, self._integer(name, place), is_given)

    def _immediate(self, name: str, pair: Pair) -> Slot:
        if not all(is_a(it.type, Integer) for it in pair):
            raise UsageError(f"it is {_both(pair)}")
        valid = sorted(set.intersection(*(set(it.immediates) for it in pair if it.immediates is not None)))
        allowed = self._integer(name, self._places[name])
        runs = () if allowed.names else allowed.runs({})
        if not (options := tuple(value for value in valid if any(value in run for run in runs))):
            span = f" from {valid[0]} to {valid[-1]}" if valid else " with no value in common"
            raise UsageError(f"it is an immediate{span}")
        self._with_range(name, options[0], options[-1])
        return ImmediateSlot(pair, options)

    def _field(self, name: str, place: Place) -> Slot:
        option, kinds = self._options[name], [narrowed(it.type, Scalar) for it in place.pair]
        are_integers, is_single = all(is_a(it, Integer) for it in kinds), not place.members[0].shape
        if len({*kinds}) > 1 and not are_integers:
            raise UsageError(f"it is {_both(place.pair)}; build the arguments with --inputs")
        if option.lane_type:
            element = LANE_TYPES[option.lane_type]
            if any(it.kind._size() != element._size() or is_a(it.kind, BitField) for it in place.members):
                raise UsageError(f"it is {_both(place.pair)}, which has not the size of a {option.lane_type}")
            return FieldSlot(place.pair, *_filling(element, option), is_single)
        is_resized = len({it._size() for it in kinds}) > 1 or is_a(place.members[0].kind, BitField)
        return FieldSlot(
            place.pair, *_filling(kinds[0], option, _limits(place) if is_resized else None), is_single
        )

    def _value(self, name: str, pair: Pair) -> Slot:
        option, kinds, is_guess = self._options[name], [it.type for it in pair], False
        are_scalars = all(is_a(kind, Scalar) for kind in kinds)
        if all(is_a(kind, Integer) for kind in kinds):
            if len(set(kinds)) > 1:
                self._with_range(name, *_limits(self._places[name]))
            fixed = (
                lanes_from(option.values, narrowed(kinds[0], Integer)) if len(option.values) == 1 else None
            )
            return ValueSlot(pair, self._integer(name, self._places[name]), fixed, (1,) * len(pair), False)
        if are_scalars and (len(set(kinds)) > 1 or option.lane_type):
            raise UsageError(f"it is {_both(pair)}; convert it in a function of your own, or use --inputs")
        element = _common_element(pair, kinds, option)
        if element is None:
            named = [it.lanes for it in pair if it.lanes] or integer_lanes_of(self._mentions)
            element, is_guess = (named or [int32_t])[0], len({it._size() for it in named}) != 1
            self._options[name] = attrs.evolve(option, lane_type=TYPE_NAMES[element])
        widths = tuple(1 if are_scalars else kind._size() // element._size() for kind in kinds)
        if any(is_a(kind, Scalar) for kind in kinds) and min(widths) != 1:
            raise UsageError(f"it is {_both(pair)}, whose lanes differ in size")
        if len(option.values) not in (0, 1, max(widths)):
            lanes = f"{max(widths)} lane{'s' * (max(widths) > 1)}"
            raise UsageError(f"it has {lanes}, not {len(option.values)}; a set is written {{A,B,...}}")
        return ValueSlot(pair, *_filling(element, option), widths, is_guess)


def alias_of(name: str, pointers: Mapping[str, ArgOption]) -> tuple[str, Size | None]:
    """For `dst=src+1`: the other pointer, and how far on from it."""
    option = pointers[name]
    found = re.fullmatch(r"([\w.]+)\s*([-+].*)?", str(option.equals))
    if found is None or found[1] not in pointers:
        others = [it for it in pointers if it != name]
        raise UsageError(
            f"--arg {name}={option}: a pointer takes in[SIZE], out[SIZE], inout[SIZE], null, or another "
            f"pointer such as {next(iter(others), 'src')}+1{nearest(str(option), others)}"
        )
    other = pointers[found[1]]
    if other.equals or other.mode == "null" or other.rows:
        raise UsageError(f"--arg {name}={option}: {found[1]} has no one buffer of its own")
    if option != ArgOption(equals=option.equals):
        raise UsageError(f"--arg {name}={option.equals} takes nothing more; say the rest of {found[1]}")
    return found[1], parse_size(found[2]) if found[2] else None


def _filling(
    element: Element, option: ArgOption, limits: tuple[int, int] | None = None
) -> tuple[Allowed, Lanes | None]:
    """Also the lanes, if they are fixed."""
    if not (allowed := Allowed(element, option, limits)).names:
        allowed.domain({})  # which refuses what it cannot mean
    return allowed, lanes_from(option.values, element) if option.values else None


def _limits(place: Place) -> tuple[int, int]:
    ranges = [(kind.min, kind.max) for kind in (narrowed(it.type, Integer) for it in place.pair)]
    for kind in (it.kind for it in place.members if is_a(it.kind, BitField)):
        low = -(1 << (kind._width - 1)) if kind._kind.min < 0 else 0
        ranges.append((low, low + (1 << kind._width) - 1))
    return max(low for low, _ in ranges), min(high for _, high in ranges)


def _is_const(pair: Pair) -> bool:
    """Of rows, what counts is whether their elements are."""
    pointers = map(row_of, pair) if _holds_rows(pair) else pair
    return any(it.pointer_type._const for it in pointers if is_a(it.type, Pointer))


def row_of(table: SideParameter) -> SideParameter:
    row = narrowed(table.pointee, Pointer)
    return attrs.evolve(table, type=row, pointee=resolved(row._element))


def _holds_rows(pair: tuple[SideParameter, ...]) -> bool:
    return all(_is_bare_pointer(it.pointee) for it in pair)


def _both(pair: Pair) -> str:
    return " on one side and ".join(
        dict.fromkeys(f"a {it.type.__name__}" for it in pair)
    ) + " on the other" * (len({it.type.__name__ for it in pair}) > 1)


def is_plain(kind: object) -> bool:
    """Whether its values are nothing but lanes."""
    return is_a(kind, Scalar) or is_a(kind, Register) or is_a(kind, RegisterTuple)


def _is_bare_pointer(kind: object) -> bool:
    return is_a(kind, Pointer) and not is_a(kind, Array)


def element_within(kind: CType) -> Element | None:
    """None where the type does not say."""
    while is_a(kind, Array):
        kind = resolved(kind._element)
    if kind is not void and not is_plain(kind):
        other = ", or give out[1] if the function sets it" * _is_bare_pointer(kind)
        raise UsageError(f"it points to a {kind.__name__}; build the arguments with --inputs{other}")
    return stated_element(kind)


def _common_element(pair: Pair, kinds: Sequence[CType], argument: ArgOption) -> Element | None:
    if argument.lane_type:
        return LANE_TYPES[argument.lane_type]
    elements = [element for element in map(element_within, kinds) if element is not None]
    floats = {element for element in elements if issubclass(element, Floating)}
    if len({element._size() for element in elements}) > 1 or len(floats) > 1:
        name = pair[0].name
        raise UsageError(
            f"it is {_both(pair)}; say which lanes it holds, as in --arg {name}=float32, or use --inputs"
        )
    return floats.pop() if floats else elements[0] if elements else None


def _check_widths(slots: list[Slot]) -> None:
    """A narrow function takes a wide register a piece at a time, so all must be cut into as many."""
    uneven = [slot for slot in slots if isinstance(slot, ValueSlot) and len(set(slot.widths)) > 1]
    ratios = {tuple(max(slot.widths) / width for width in slot.widths) for slot in uneven}
    has_buffers = any(isinstance(slot, BufferSlot | RecordSlot) for slot in slots)
    if ratios and (len(ratios) > 1 or has_buffers or not all(map(float.is_integer, ratios.pop()))):
        raise UsageError(
            f"parameter {uneven[0].name} is {_both(uneven[0].pair)}; build the arguments with --inputs"
        )
