"""All that an `--arg` can name: the parameters, and the fields of the structs that they lead to."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from difflib import get_close_matches

import attrs

from .....errors import SimdemuError, UsageError
from .....frontend.lowering.names import without_added_underscore
from .....model.types.aggregates import struct
from .....model.types.containers import containers_among, holders_among
from .....model.types.pointers import Pointer, void
from .....model.types.scalars import Boolean, Integer
from .....model.types.value import is_a
from ...sides.mentions import Mentions
from ...sides.side import Side
from ..arguments import LANE_TYPES, ArgOption
from ..records import Members, fields_of, parameter_for, struct_within, without_overlaps
from ..signature import SideParameter, paired

Pair = tuple[SideParameter, ...]

_MAX_PLACES = 2000


@attrs.define(eq=False)
class Place:
    pair: Pair
    option: ArgOption  # as it was given
    owner: str | None = None  # of a field
    members: Members = ()
    structs: tuple[type[struct], ...] = ()  # by side, if it is one or points to some
    is_cycle: bool = False  # it points to a struct of a type that holds it

    @property
    def is_pointer(self) -> bool:
        return any(is_a(it.type, Pointer) for it in self.pair)

    @property
    def is_integer(self) -> bool:
        """One that a size can read."""
        return not any(it.shape for it in self.members) and all(
            is_a(it.type, Integer) and not is_a(it.type, Boolean) and it.immediates is None
            for it in self.pair
        )


@contextmanager
def about(name: str) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise UsageError(f"parameter {name}: {error}") from None


def nearest(name: str, names: list[str]) -> str:
    return "".join(f"; did you mean {it}?" for it in get_close_matches(name, names, 1))


class Places(dict[str, Place]):
    """By name, each struct before its fields. Options are in those names too."""

    def __init__(
        self, sides: tuple[Side, ...], given: Mapping[str, ArgOption], mentions: list[Mentions]
    ) -> None:
        super().__init__()
        self._sides, self._mentions = sides, mentions
        self.unclaimed = dict(given)  # the options that name none of them
        pairs = paired(sides)
        self.parameters = tuple(pair[0].name for pair in pairs)
        for pair in pairs:
            self._add(Place(pair, self._claim(pair[0].name)), ())
        for place in self.values():
            place.option = place.option.renamed(lambda name, at=place: self._meant(name, at))  # type: ignore[misc]

    def fields(self, owner: str | None) -> list[str]:
        """The parameters, for None."""
        return [name for name, it in self.items() if it.owner == owner]

    def _claim(self, name: str) -> ArgOption:
        """C's parameters `in` and `len` are `in_` and `len_` in Python."""
        keys = [
            it
            for it in self.unclaimed
            if it == name or (_plain(it) == _plain(name) and it not in self.parameters)
        ]
        if len(keys) > 1:
            raise UsageError(f"--arg {keys[0]}: it is given twice, also as {keys[1]}")
        return self.unclaimed.pop(keys[0]) if keys else ArgOption()

    def _meant(self, name: str, place: Place) -> str:
        """In a field's option, a name may be that of a field beside it."""
        for spelled in (name, f"{place.pair[0].name.rpartition('.')[0]}.{name}"):
            if found := [it for it in self if it == spelled] or [
                it for it in self if _plain(it) == _plain(spelled)
            ]:
                return found[0]
        return name

    def _add(self, place: Place, within: tuple[type[struct], ...]) -> None:
        name = place.pair[0].name
        if len(self) > _MAX_PLACES:
            raise UsageError(f"the parameters lead to over {_MAX_PLACES:,} fields; build them with --inputs")
        self[name] = place
        with about(name):
            kinds = self._structs(place)
            place.is_cycle = bool(kinds) and kinds[0] in within and place.option.mode is None
            if not kinds or place.is_cycle:
                return
            place.structs = kinds
            fields = fields_of(name, kinds, self._sides)
            wanted = {*map(_plain, self.unclaimed)}
            fields = self._without_containers(place, fields, wanted)
            fields = without_overlaps(fields, {it for it in fields if _plain(it) in wanted})
        for field, members in fields.items():
            pair = tuple(parameter_for(field, it) for it in members)
            self._add(Place(pair, self._claim(field), name, members), (*within, kinds[0]))

    def _without_containers(
        self, place: Place, fields: dict[str, Members], wanted: set[str]
    ) -> dict[str, Members]:
        """They start empty. Values drawn field by field would make no valid one."""
        is_returned = place.pair[0].name == self.parameters[0] == "result"
        for holder in holders_among(it[0] for it in fields.values()):
            if is_returned:
                fields = {name: it for name, it in fields.items() if it[0] not in holder.parts}
            elif holder.is_opaque:
                raise UsageError(
                    f"the contents of a {holder.kind} cannot be drawn; compare a function that makes one"
                )
        for container in containers_among(it[0] for it in fields.values()).values():
            own = {name for name, it in fields.items() if it[0] in container.parts.values()}
            if wanted.isdisjoint(map(_plain, own)):
                if not (is_returned or place.option.mode == "out"):
                    raise UsageError(
                        "the contents of a std::vector or std::string cannot be drawn; compare a function "
                        "that takes a pointer and a length and makes one, or if it starts empty, add "
                        f"--arg '{place.pair[0].name}=out[1]'"
                    )
                fields = {name: it for name, it in fields.items() if name not in own}
        return fields

    def _structs(self, place: Place) -> tuple[type[struct], ...]:
        option, own = place.option, [struct_within(it.type) for it in place.pair]
        is_void = all(it.pointee is void for it in place.pair)
        if (
            is_void
            and option.equals
            and option.equals.text.isidentifier()
            and self._named(option.equals.text)
        ):
            option = place.option = attrs.evolve(option, equals=None, lane_type=option.equals.text)
        if option.mode == "null" or option.equals or option.lane_type in LANE_TYPES:
            return ()
        if len({is_a(it.type, Pointer) for it in place.pair}) > 1:
            return ()
        if option.lane_type:
            if not place.is_pointer or not (own := self._named(option.lane_type)):
                known = ", ".join([*self.casts(place), *LANE_TYPES])
                raise UsageError(f"{option.lane_type} is not a type; use one of {known}")
        elif is_void and len(casts := self.casts(place)) == 1 and not option.says_values:
            own = self._named(casts[0])
        first = next(filter(None, own), None)
        return tuple(it or first for it in own) if first else ()

    def casts(self, place: Place) -> list[str]:
        """The structs that the code has pointers to, of this one's constness, and that no parameter has."""
        const = is_a(kind := place.pair[0].type, Pointer) and kind._const
        declared = {it.pointee for other in self.values() for it in other.pair}
        pointers = (it for it in self._mentions[0].things if is_a(it, Pointer) and it._const == const)
        kinds = (it for it in map(struct_within, pointers) if it and it not in declared)
        return sorted({it.__name__ for it in kinds})

    def _named(self, name: str) -> list[type[struct] | None]:
        """Each side's struct of that name; or an empty list, if none has one."""
        found: list[type[struct] | None] = []
        for side, mentions in zip(self._sides, self._mentions, strict=True):
            kinds = map(struct_within, mentions.things)
            kind = next((it for it in kinds if it and it.__name__ == name), None)
            with suppress(SimdemuError):
                kind = kind or getattr(side.module, name, None)
            found.append(kind if is_a(kind, struct) else None)
        return found if any(found) else []


def _plain(name: str) -> str:
    return ".".join(map(without_added_underscore, name.split(".")))
