"""Each place's `--arg`, with sizes and lane types assumed where it gives none."""

import re
from collections.abc import Mapping

import attrs

from .....errors import UsageError
from .....model.types.aggregates import Array
from .....model.types.function_pointers import FunctionPointer
from .....model.types.pointers import Pointer, void
from .....model.types.scalars import Integer, int32_t, uint8_t
from .....model.types.value import is_a
from ...sides.mentions import Mentions
from ..arguments import TYPE_NAMES, ArgOption
from ..elements import Element
from ..plan import (
    Learned,
)
from ..signature import integer_lanes_of, pointees_named
from ..sizes import Size, parse_size
from .assumptions import Guess, Unsized, counts_bytes, gives_sizes, guesses_for
from .pair_types import (
    both_types,
    common_element,
    points_to_const,
    points_to_rows,
)
from .places import Pair, Place, Places, about, nearest

_MAX_FIELDS_SHOWN = 8  # of those that may have any value


class Options:
    """`by_name` begins as what was given, and ends with all that is assumed."""

    def __init__(self, places: Places, mentions: list[Mentions], learned: Learned) -> None:
        self._places, self._mentions, self._learned = places, mentions, learned
        self.by_name = {name: it.option for name, it in places.items()}
        pointers = {name: it.option for name, it in places.items() if it.is_pointer}
        self.aliases = {name: alias_of(name, pointers) for name, it in pointers.items() if it.equals}
        self.guessed: dict[str, tuple[bool, str | None]] = {}

    def complete_pointers(self) -> None:
        """Give each a mode and a size."""
        self._check_names()
        self._assume_sizes()
        self._share_buffers()

    def narrow_shifts(self) -> None:
        for name, values in self._learned.shifts.items():
            self.by_name[name] = attrs.evolve(self.by_name[name], bounds=(str(values[0]), str(values[-1])))

    def raise_shortest(self, name: str) -> None:
        """Once the length has its range."""
        if (bounds := self.by_name[name].bounds) and name in self._learned.shortest:
            bounds = str(self._learned.shortest[name]), bounds[1]
            self.by_name[name] = attrs.evolve(self.by_name[name], bounds=bounds)

    def assumed(self) -> tuple[str, ...]:
        places, nothing = self._places, ArgOption()
        free = [name for name, it in self.by_name.items() if it == nothing and places[name].owner]
        return tuple(
            f"{name}={option}"
            for name, option in self.by_name.items()
            if option != places[name].option or (option == nothing and not places[name].structs)
            if name not in free or (len(free) <= _MAX_FIELDS_SHOWN and self._is_filled(name))
        )

    def _is_filled(self, field: str) -> bool:
        return self.by_name[self._places[field].owner or ""].mode != "out"

    def names_read(self, name: str) -> frozenset[str]:
        if name in self.aliases:
            distance = self.aliases[name][1]
            return distance.names if distance else frozenset()
        return self.by_name[name].names

    def _check_names(self) -> None:
        integers = [name for name, it in self._places.items() if it.is_integer]
        for name in self._places:
            for unknown in sorted(self.names_read(name).difference(integers)):
                option = self.by_name[name]
                factor = re.fullmatch(rf"(\d+)\s*\*\s*{unknown}|{unknown}\s*\*\s*(\d+)", str(option))
                hint = f"; for multiples, write {name}=multiple={factor[1] or factor[2]}" if factor else ""
                others = f" or one of ({', '.join(integers[:20])})" * bool(integers)
                hint = hint or nearest(unknown, integers) or f"; in its place, write a number{others}"
                raise UsageError(f"--arg {name}={option}: {unknown} is not an integer parameter{hint}")

    def _share_buffers(self) -> None:
        """One that is written through one pointer and read through another is both."""
        for name, (other, distance) in self.aliases.items():
            is_const, mode = points_to_const(self._places[name].pair), self.by_name[other].mode
            if (mode == "in" and not is_const) or (mode == "out" and is_const and distance is None):
                self.by_name[other] = attrs.evolve(self.by_name[other], mode="inout")

    def _assume_sizes(self) -> None:
        unsized, given = [], {name: it for name, it in self.by_name.items() if it != ArgOption()}
        for name, place in self._places.items():
            if place.is_cycle or (place.owner and is_a(place.pair[0].type, FunctionPointer)):
                self.by_name[name] = ArgOption("null")
            if self.by_name[name].mode or not place.is_pointer or name in self.aliases:
                continue
            mode = "in" if points_to_const(place.pair) else "inout"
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
            complaint = f"the size of {name} is ambiguous: A overruns {self.by_name[name]}; add {form}"
            self.guessed[name] = tried + 1 < len(guesses), complaint if guesses[tried].is_bold else None
            if seen := self._learned.footprints.get(name):
                self.by_name[name] = attrs.evolve(self.by_name[name], size=parse_size(seen.size))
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
            raise UsageError(f"it is {both_types(place.pair)}; build the arguments with --inputs")
        holds_rows = points_to_rows(place.pair)
        return Unsized(
            name=name,
            order=self._places.fields(place.owner),
            integers=self._integers_for(place),
            holds_structs=bool(place.structs),
            holds_rows=holds_rows,
            is_void=all(it.pointee is void for it in place.pair),
            element_size=1 if place.structs or holds_rows else self.unit_of(name, place),
        )

    def unit_of(self, name: str, place: Place) -> int:
        """The bytes in one of what a size counts."""
        if place.structs:
            return int(place.structs[0]._size())
        lane = self.element(name, place, place.pair)._size()
        return int(
            lane if self.by_name[name].counts_lanes else max((place.pair[0].pointee or void)._size(), lane)
        )

    def _adopt(self, name: str, mode: str, guess: Guess) -> None:
        place, option = self._places[name], self.by_name[name]
        is_untyped = guess.counts_bytes and not place.option.lane_type and not option.says_values
        if is_untyped and issubclass(self.element(name, place, place.pair), Integer):
            # Code that takes bytes often reads them as words, and then as a tail.
            guess, option = Guess(guess.size.partition("/")[0]), attrs.evolve(option, lane_type="uint8")
        rows = parse_size(guess.rows) if guess.rows else None
        self.by_name[name] = attrs.evolve(option, mode=mode, size=parse_size(guess.size), rows=rows)
        for integer, assumed in guess.integers.items():
            known = self.by_name[integer]
            if self._places[integer].option != ArgOption():
                continue
            if not (known.multiple and assumed.multiple) or known.multiple.value({}) < assumed.multiple.value(
                {}
            ):
                self.by_name[integer] = assumed

    def element(self, name: str, place: Place, pair: Pair) -> Element:
        """Of a buffer."""
        pointees, option = [it.pointee or void for it in pair], self.by_name[name]
        if (element := common_element(pair, pointees, option)) is not None:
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
        self.by_name[name] = attrs.evolve(option, lane_type=TYPE_NAMES.get(guesses[0]))
        return guesses[0]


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
