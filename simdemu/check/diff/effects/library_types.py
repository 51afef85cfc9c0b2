"""libc++'s types, other than vectors and strings, whose memory holds more than callers can see."""

import re
import zlib
from collections.abc import Iterator, Sequence

import attrs

from ....model.types.containers import PRIVATE, holders_among
from ....model.types.members import EACH, Member
from .outputs import Effects, indexed

_OPAQUE = re.compile(r"a (std::.*?) whose memory has the checksum ")


@attrs.frozen
class LibraryObject:
    kind: str
    path: str
    parts: list[Member]  # their paths go on from its own

    def part(self, field: str) -> Member:
        return next(it for it in self.parts if it.path == PRIVATE + field)

    def parts_under(self, field: str) -> list[Member]:
        return [it for it in self.parts if it.path.startswith(PRIVATE + field)]


def outermost_among(members: Sequence[Member]) -> tuple[list[LibraryObject], list[Member]]:
    """One for each place along arrays; and the members that are part of none."""
    holders = holders_among(members)
    taken = {part for it in holders for part in it.parts}
    objects = [each for it in holders for each in _each(*it)]
    return objects, [it for it in members if it not in taken] if taken else [*members]


def _each(kind: str, path: str, parts: list[Member]) -> Iterator[LibraryObject]:
    depth = path.count(EACH)
    places = attrs.evolve(parts[0], offset=0, shape=parts[0].shape[:depth], strides=parts[0].strides[:depth])
    for position, distance in enumerate(places.offsets()):
        own = [
            Member(it.path[len(path) :], it.kind, it.offset + distance, it.shape[depth:], it.strides[depth:])
            for it in parts
        ]
        yield LibraryObject(kind, indexed(path, position, places.shape), own)


def opaque(kind: str, content: Effects) -> str:
    """In place of where a pointer points. It shows whether a call has changed the object."""
    arrays = (
        array
        for it in content.outputs.values()
        for array in (it.bits, *(end.bytes_that_count for end in (it.header, it.trailer) if end))
    )
    data = b"".join([*(it.tobytes() for it in arrays), *map(str.encode, content.pointers.values())])
    return f"a {kind} whose memory has the checksum {zlib.crc32(data):08x}"


def opaque_kind(place: str | None) -> str | None:
    return found[1] if place and (found := _OPAQUE.match(place)) else None
