"""libc++'s containers. Callers see their elements, and not their capacity or their spare room."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import attrs

from ...lanes import Buffer
from ..target import pointer_size
from .members import Member
from .pointers import Pointer
from .value import Value, narrowed, resolved

_PART = re.compile(r"(.*?)\.(m__(?:begin|end|cap)_|m__rep_\..*)")
_BEGIN, _END, _LONG, _SHORT = "m__begin_", "m__end_", "m__rep_.m__l.m__data_", "m__rep_.m__s.m__data_[]"
_WORDS = 3  # of either

OPTIONAL, VIEW, SHARED = "std::optional", "std::span", "std::shared_ptr"
# By the fields that give each away. The rest are opaque: equal contents may lie in memory in many ways.
_KINDS = {
    OPTIONAL: {"engaged_"},
    VIEW: {"data_"},  # a fixed extent is not in memory
    SHARED: {"ptr_", "cntrl_"},
    "std::map or set": {"tree_.m__size_"},
    "std::unordered_map or set": {"table_.m__size_"},
    "std::list": {"end_.m__prev_", "size_"},
    "std::deque": {"map_.m__begin_", "start_"},
    "std::vector<bool>": {"begin_", "size_", "cap_"},
    "std::variant": {"impl_.m__index"},
    "std::function": {"f_.m__f_"},
    "std::any": {"h_", "s_.m__ptr"},
}
PRIVATE = ".m__"


@attrs.frozen
class Elements:
    kind: type[Value]
    buffer: Buffer
    start: int
    count: int

    @property
    def end(self) -> int:
        return self.start + self.count * self.kind._size()


@attrs.frozen
class Container:
    """One field, which may be repeated along arrays."""

    parts: Mapping[str, Member]

    @property
    def first(self) -> Member:
        """It lies at the container's start."""
        return next(iter(self.parts.values()))

    def empty(self, buffer: Buffer, offset: int) -> None:
        buffer.data[offset : offset + _WORDS * pointer_size()] = 0

    def elements(self, buffer: Buffer, offset: int) -> Elements | None:
        """None if the bytes there are no container's, as before it is constructed."""
        found = self._of_vector(buffer, offset) if _END in self.parts else self._of_string(buffer, offset)
        return found if found and 0 <= found.start <= found.end <= found.buffer.size else None

    def _pointee(self, part: str, buffer: Buffer, offset: int) -> Elements:
        member = self.parts[part]
        kind = narrowed(member.kind, Pointer)
        pointer = kind._load(buffer, offset + member.offset - self.first.offset, aligned=False)
        return Elements(resolved(kind._element), *pointer._place(), 0)

    def _of_vector(self, buffer: Buffer, offset: int) -> Elements | None:
        begin, end = (self._pointee(it, buffer, offset) for it in (_BEGIN, _END))
        if begin.buffer.address != end.buffer.address:
            return None
        return attrs.evolve(begin, count=(end.start - begin.start) // begin.kind._size())

    def _of_string(self, buffer: Buffer, offset: int) -> Elements:
        """The lowest bit says that it is long. If not, the rest of that byte is its size."""
        if buffer.data[offset] & 1:
            size = buffer.data[offset + pointer_size() :][: pointer_size()].tobytes()
            return attrs.evolve(self._pointee(_LONG, buffer, offset), count=int.from_bytes(size, "little"))
        short = self.parts[_SHORT]
        start = offset + short.offset - self.first.offset
        return Elements(short.kind, buffer, start, int(buffer.data[offset]) >> 1)


def containers_among(members: Iterable[Member]) -> dict[str, Container]:
    """By path."""
    parts: dict[str, dict[str, Member]] = {}
    for member in members:
        if ".m__" in member.path and (found := _PART.fullmatch(member.path)):
            parts.setdefault(found[1], {})[found[2]] = member
    return {
        path: Container(its)
        for path, its in parts.items()
        if {_BEGIN, _END} <= its.keys() or {_LONG, _SHORT} <= its.keys()
    }


class Holder(NamedTuple):
    """A field of one of the other kinds."""

    kind: str
    path: str
    parts: list[Member]

    @property
    def is_opaque(self) -> bool:
        return self.kind not in (OPTIONAL, VIEW, SHARED)


def holders_among(members: Iterable[Member]) -> list[Holder]:
    """Not those inside others."""
    groups: dict[str, list[Member]] = {}
    for member in members:
        at = -1
        while (at := member.path.find(PRIVATE, at + 1)) >= 0:
            groups.setdefault(member.path[:at], []).append(member)
    found = list[Holder]()
    for path in sorted(groups, key=len):
        fields = {it.path.removeprefix(path + PRIVATE) for it in groups[path]}
        kind = next((kind for kind, telling in _KINDS.items() if telling <= fields), None)
        is_string = path.endswith(".m__rep_.m__l")  # a long one's fields are named as a view's are
        if kind and not is_string and not any(groups[path][0] in it.parts for it in found):
            found.append(Holder(kind, path, groups[path]))
    return found
