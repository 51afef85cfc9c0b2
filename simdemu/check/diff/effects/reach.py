"""Following pointers: where each one points, and what is there."""

import re
from collections import deque
from collections.abc import Iterable, Mapping
from itertools import islice

import attrs
import numpy as np

from ....lanes import U8, Buffer, Lanes, real
from ....model.memory.address_space import Static, host_address
from ....model.memory.heap import Block
from ....model.target import current_target, pointer_size
from ....model.types.aggregates import Array, detached, struct
from ....model.types.bit_fields import load_all
from ....model.types.containers import OPTIONAL, SHARED, VIEW, containers_among, holders_among
from ....model.types.function_pointers import FunctionPointer, function_at
from ....model.types.layouts import BitField
from ....model.types.members import EACH, Member, holds_addresses, members_from, members_of, open_end_of
from ....model.types.pointers import Located, Pointer, void
from ....model.types.scalars import Floating, Integer, Scalar, char, uint8_t
from ....model.types.value import CType, Value, is_a, narrowed, resolved
from ..inputs.elements import bits_of
from .addresses import Address, addresses_among, handles_among
from .enclosing import addresses_after, addresses_before, name_in_block
from .headers import header_of
from .library_types import LibraryObject, opaque, outermost_among
from .outputs import Effects, Output, holders_of, indexed, leaves_of, output_of, spare_leaves_of
from .trailers import trailer_of

NULL, NOWHERE = "null", "nothing"  # the second is for a pointer that was never set, or is wild
_MAX_NAME = 60  # characters; further down a linked list, blocks are numbered
_NOT_TEXT = re.compile(r"[\x01-\x06\x0e-\x1a\x1c-\x1f\ufffd]")  # as in a shuffle's indices or a mask
_LENGTH = re.compile(r"^n$|len|size|count|bytes", re.IGNORECASE)  # of a field

Known = Mapping[str, Lanes]  # by name, memory that the caller passed, and whose contents count elsewhere


@attrs.frozen
class Visit:
    """Memory that a walk has read."""

    name: str
    buffer: Buffer
    offset: int
    may_hold_addresses: bool


def effects_of(name: str, value: object, known: Known, *, has_handles: bool = False) -> Effects:
    """Of a value that was returned or passed."""
    if isinstance(value, struct) and holders_among(members_of(Member("", type(value)))):
        return contents_of(name, detached(value), known)
    walk, spare = _Walk(name, known), {*spare_leaves_of(name, value)}
    numbers, holders = dict(leaves_of(name, _blanked(value, has_handles))), dict(holders_of(name, value))
    for part, leaf in leaves_of(name, value):
        if isinstance(leaf, Pointer | FunctionPointer):
            walk.pointer(part, leaf)
        else:
            output = output_of(numbers[part])
            if (
                has_handles
                and isinstance(leaf, Integer)
                and walk.handles(part, Member("", type(leaf)), output_of(leaf).bits)
            ):
                output = attrs.evolve(output, bits=np.zeros_like(output.bits), values=())
            if "." in part.removeprefix(name):  # a copy of a field, which a trace knows by its place
                output = attrs.evolve(output, values=(), holders=holders.get(part), is_block=part in spare)
            walk.effects.outputs[part] = output
    return walk.finished()


def _blanked(value: object, has_handles: bool) -> object:
    """With zeros for the addresses in its structs, since in a union the same bytes are numbers too."""
    if isinstance(value, tuple | list):
        return [_blanked(it, has_handles) for it in value]
    if not isinstance(value, struct):
        return value
    copy, trial = detached(value), _Walk("", {})
    buffer, addresses = real(copy._buffer), list[int]()
    for member in members_of(Member("", type(copy))):
        if member.is_address:
            large = (at for at in member.offsets() if _word_at(buffer, at) >> 12)
            addresses += (at for at in large if trial.pointer("", _stored(member.kind, buffer, at)))
        elif has_handles:
            addresses += trial.handles_in("", member, buffer.data)
    buffer.data[_covered(addresses, len(buffer.data))] = 0
    return copy


def contents_of(name: str, place: Located, known: Known, *, is_single: bool = False) -> Effects:
    """Of a struct or an array, or of what a pointer points to: one value, or all to the end of its buffer."""
    walk = _Walk(name, known)
    if is_single or isinstance(place, Array) or not isinstance(place, Pointer):
        walk.read_one(name, place)
    else:
        walk.waiting.append((name, place))
    return walk.finished()


def effects_of_buffer(name: str, output: Output, known: Known) -> Effects:
    """Of one that holds numbers, some of which may be handles."""
    walk = _Walk(name, known)
    if found := walk.handles(name, Member(EACH, output.element, shape=output.bits.shape), output.bits):
        output = attrs.evolve(output, bits=output.bits.copy())
        output.bits[found] = 0
    walk.effects.outputs[name] = output
    return walk.finished()


def reached_from(root: str, addresses: Mapping[str, Address], known: Known) -> Effects:
    """Of addresses that have no type, by name."""
    walk = _Walk(root, known)
    for name, address in addresses.items():
        walk.pointer(name, address)
    return walk.finished()


def visits_from(name: str, variable: Located) -> list[Visit]:
    """To a global itself, and then to all that it points to."""
    walk = _Walk(name, {})
    walk.read_one(name, variable)
    walk.finished()
    return walk.visits


class _Walk:
    """Breadth first, and each block once, so that cycles end and long lists need no recursion."""

    def __init__(self, root: str, known: Known, *, is_raw: bool = False) -> None:
        self._is_raw = is_raw  # it is inside an opaque object, which may point back to itself
        self.effects = Effects()
        self.visits: list[Visit] = []
        self.waiting: deque[tuple[str, Pointer]] = deque()
        self._root, self._known = root, known
        self._handles: dict[str, dict[int, tuple[str, int]]] = {}  # by output
        self._first: dict[int, tuple[str, int]] = {}  # by buffer, the name and place of its first pointer
        self._lowest: dict[tuple[int, CType], int] = {}  # by buffer and type, the place it is read from
        self._structs: dict[int, range] = {}  # by block that was read as structs, the bytes of the first
        # Enclosing structs' pointers go last, so that what has a type keeps the name which that gives it.
        self._enclosing: deque[tuple[str, Address, bool]] = deque()  # with whether it lies in a header

    def finished(self) -> Effects:
        self._read_waiting()
        for first in [*self._enclosing]:
            self._root, self._enclosing = first[0], deque([first])
            while self._enclosing:
                name, address, is_in_header = self._enclosing.popleft()
                # An allocator may note its block's start, or link its blocks in the order that it made them.
                if not (is_in_header and self._has_met(address)):
                    self.pointer(name, address)
                    self._read_waiting()
        for name, handles in self._handles.items():
            self.effects.outputs[name] = attrs.evolve(self.effects.outputs[name], handles=handles)
        return self.effects

    def _has_met(self, address: Address) -> bool:
        return isinstance(address, Pointer) and id(owner_of(address._place()[0].data)) in self._first

    def _read_waiting(self) -> None:
        while self.waiting:
            name, pointer = self.waiting.popleft()
            count, (buffer, offset) = len(self.effects.outputs), pointer._place()
            if offset in self._structs.get(id(buffer), ()) and is_a(pointer._element, Scalar):
                continue  # it points to a field that has been read, and padding may follow that
            if pointer._element is void:
                self._read_untyped(name, pointer)
            elif isinstance(buffer, Block) and 0 <= offset < buffer.size:
                self._read_block(name, resolved(pointer._element), buffer, offset)
            else:
                end = self._counted_end(name, pointer)
                self.read(name, buffer, members_from(resolved(pointer._element), offset, end))
            self._add_header(name, pointer, count)

    def _counted_end(self, name: str, pointer: Pointer) -> int:
        """Text goes on past a NUL if it has a length beside it, as in a `string_view`."""
        (buffer, offset), owner, usual = pointer._place(), name.rpartition(".")[0], _end(pointer)
        if not owner or offset < 0 or usual == buffer.size:
            return max(usual, int(offset))
        ends = (
            offset + int(it.bits[0])
            for field, it in self.effects.outputs.items()
            if len(it.bits) == 1 and is_a(it.element, Integer)
            if field.rpartition(".")[0] in (owner, owner.replace("[0]", EACH))
            if _LENGTH.search(field.rpartition(".")[2])
        )
        return max(usual, max((end for end in ends if end <= buffer.size), default=int(offset)))

    def pointer(self, name: str, pointer: Pointer | FunctionPointer) -> bool:
        """Whether it is null or points to something."""
        where = _function(pointer) if isinstance(pointer, FunctionPointer) else self._follow(name, pointer)
        self.effects.pointers[name] = where
        return where != NOWHERE

    def handles(self, name: str, member: Member, integers: Lanes) -> list[int]:
        """The positions of those that stand for an object, as a `jlong` may."""
        found = {}
        for at, pointer in handles_among(integers).items() if issubclass(member.kind, Integer) else ():
            # The integer keeps its own name, since the other side may have a plain number there.
            if self.pointer(own := f"{indexed(name + member.path, at, member.shape)}[0]", pointer):
                found[at] = own, int(bits_of(integers)[at])
        if found:
            self._handles[name_of_member(name, member)] = found
        return [*found]

    def handles_in(self, name: str, member: Member, data: Lanes) -> list[int]:
        """Their offsets."""
        if not issubclass(member.kind, Integer):
            return []
        found = self.handles(name, member, member.view(data, member.kind.dtype).ravel())
        offsets = member.offsets() if found else []
        return [offsets[at] for at in found]

    def _follow(self, name: str, pointer: Pointer) -> str:
        buffer, offset = pointer._place()
        if abs(offset) >> 32:  # `memchr` and its kin get to null by an offset
            buffer, offset = current_target().space.resolve(buffer.address + offset)
        if not buffer.address:
            if (function := function_at(offset)) is not None:
                return _function(function)
            # Small integers serve as marks, as in `(void *)-1`. A thread's function may return a count.
            limit = 1 << 32 if name == "return" and pointer._element is void else 4096
            return NULL if not offset else f"address {offset}" if abs(offset) < limit else NOWHERE
        if buffer.freed:
            return "a freed block"
        if argument := self._argument(buffer, offset):
            return argument
        if not isinstance(buffer, Static) and not current_target().space.resolve(buffer.address)[0].address:
            return NOWHERE  # a local whose function has returned
        owner, place = id(owner_of(buffer.data)), host_address(buffer.data) + offset
        # Compilers merge equal strings, so nothing may rest on two being the same object.
        is_literal = isinstance(buffer, Static) and not buffer.writable and pointer._element is char
        if is_literal or place < self._lowest.get((owner, pointer._element), place + 1):
            self._lowest[owner, pointer._element] = place
            name = f"{self._root}...block{len(self.effects.pointers)}" if len(name) > _MAX_NAME else name
            self.waiting.append((name, pointer))
        if isinstance(buffer, Static) and buffer.is_extern and buffer.writable:
            return _moved(f"the global {buffer.name}", offset)
        if owner in self._first and not is_literal:
            first, start = self._first[owner]
            return _moved(first, place - start)
        self._first[owner] = name, place
        if isinstance(buffer, Block):
            return "a block of the heap"
        return "static memory" if isinstance(buffer, Static) else "the caller's memory"

    def _argument(self, buffer: Buffer, offset: int) -> str | None:
        """Views of one array may be several arguments. It is the last that starts at or before the place."""
        place, owner = host_address(buffer.data) + offset, owner_of(buffer.data)
        distances = {
            name: place - host_address(it) for name, it in self._known.items() if owner_of(it) is owner
        }
        name = min(distances, key=lambda it: (distances[it] < 0, abs(distances[it])), default=None)
        return None if name is None else _moved(name, distances[name])

    def read_one(self, name: str, place: Located) -> None:
        """A struct or an array, or the one value that a pointer points to."""
        kind: type[Value] = type(place)
        if isinstance(place, Pointer) and not isinstance(place, Array):
            kind = resolved(place._element)
        buffer, offset = place._place()
        self.read(name, buffer, [*members_of(Member("", kind, offset))])

    def read(
        self,
        name: str,
        buffer: Buffer,
        members: list[Member],
        *,
        is_guess: bool = False,
        others: Iterable[int] = (),
    ) -> list[int]:
        """Where it found addresses. `others` are the places of those that no member stands for."""
        data, start, addresses = buffer.data, min((it.offset for it in members), default=0), [*others]
        objects, rest = ([], members) if self._is_raw else outermost_among(members)
        for each in objects:
            self._read_object(name + each.path, buffer, each)
        rest = self._without_containers(name, buffer, rest)
        has_containers, members = len(rest) < len(members), rest
        for it in members:
            addresses += self.handles_in(name, it, data)
        may_hold_addresses = any((is_guess, has_containers, addresses, *(it.is_address for it in members)))
        self.visits.append(Visit(name, buffer, start, may_hold_addresses))
        for member in members:
            for position, offset in enumerate(member.offsets() if member.is_address else ()):
                pointer = _stored(member.kind, buffer, offset)
                if self.pointer(indexed(name + member.path, position, member.shape), pointer):
                    addresses.append(offset)
        if addresses:  # in a union, the same bytes are numbers too
            data = np.where(_covered(addresses, len(data)), 0, data)
        for member in members:
            if not member.is_address:
                shape = None if _is_flat(member) else member.shape
                self.effects.outputs[name_of_member(name, member)] = attrs.evolve(
                    _numbers(member, buffer, data), shape=shape, is_guess=is_guess
                )
        return addresses

    def _read_object(self, name: str, buffer: Buffer, it: LibraryObject) -> None:
        if it.kind == OPTIONAL:
            count = int(buffer.data[it.part("engaged_").offset])
            self.effects.pointers[name] = _elements(count)
            self.read(name, buffer, it.parts_under("val_") if count else [])
        elif it.kind == SHARED:
            self.read(name, buffer, [it.part("ptr_")])
        elif it.kind == VIEW and it.parts_under("size_"):
            self._read_view(name, buffer, it)
        elif it.kind == VIEW and self._argument(*_viewed(buffer, it)._place()):
            self.pointer(name, _viewed(buffer, it))
        else:
            raw = _Walk(name, self._known, is_raw=True)
            raw.read(name, buffer, it.parts)
            self.effects.pointers[name] = opaque(it.kind, raw.finished())
            self.visits += raw.visits

    def _read_view(self, name: str, buffer: Buffer, view: LibraryObject) -> None:
        """What lies beyond its end is not its own."""
        pointer, count = _viewed(buffer, view), _word_at(buffer, view.part("size_").offset)
        kind, (seen, start) = resolved(pointer._element), pointer._place()
        end = start + count * kind._size()
        if argument := self._argument(seen, start):
            self.effects.pointers[name] = f"{_elements(count)} at {argument}"
        elif 0 <= start <= end <= seen.size and not holds_addresses(type(pointer)):
            is_global = isinstance(seen, Static) and seen.is_extern and seen.writable
            place = f" at {_moved(f'the global {seen.name}', start)}" * is_global
            self.effects.pointers[name] = _elements(count) + place
            self.read(name, seen, members_from(kind, start, end) if count else [])
        else:  # its elements may lead back to it
            self.pointer(name + view.part("data_").path, pointer)
            self.effects.pointers[name] = _elements(count)

    def _without_containers(self, name: str, buffer: Buffer, members: list[Member]) -> list[Member]:
        """Those are read here, as their elements."""
        for path, container in containers_among(members).items():
            each = [container.elements(buffer, at) for at in container.first.offsets()]
            if all(each):
                members = [it for it in members if it not in container.parts.values()]
                for position, it in enumerate(filter(None, each)):
                    own = indexed(name + path, position, container.first.shape)
                    self.effects.pointers[own] = _elements(it.count)
                    if it.count:
                        self.read(own, it.buffer, members_from(it.kind, it.start, it.end))
        return members

    def _read_block(self, name: str, kind: type[Value], block: Block, offset: int) -> None:
        """As an array, though all after its first element may be data or the rest of a larger struct."""
        outputs_before, end = len(self.effects.outputs), _start_of_floats(kind, block, offset)
        members, is_whole = members_from(kind, offset, end), offset + kind._size() <= end
        open_end = open_end_of(kind) if is_whole else None
        sure = range(offset, offset + kind._size() * (is_whole and issubclass(kind, struct)))
        if end == block.size and not open_end:
            self._structs.setdefault(id(block), sure)
        typed = {at for it in members if it.is_address for at in it.offsets()}
        found = addresses_after(block, sure.stop, is_numbers=not issubclass(kind, struct))
        others = {at: it for at, it in found.items() if at not in typed and at < end}
        self._enclosing += [(name_in_block(name, at - offset), it, False) for at, it in others.items()]
        addresses = self.read(name, block, members, others=others)
        array = name
        if open_end:
            field, last, at = open_end
            array, kind, offset = f"{name}[0].{field}", resolved(last._element), offset + at
        if kind._size() and (issubclass(kind, struct | Pointer) or (end - offset) % kind._size()):
            # What passed for a null pointer or a small mark may be data.
            is_address = _covered([at for at in addresses if _word_at(block, at) >> 12], block.size)
            trailer = trailer_of(array, kind, block.data[offset:end], is_address[offset:end])
            carrier = self._carrier(name, outputs_before)
            self.effects.outputs[carrier] = attrs.evolve(self.effects.outputs[carrier], trailer=trailer)

    def _read_untyped(self, name: str, pointer: Pointer) -> None:
        """As bytes. A word that is the address of something is taken for a pointer."""
        buffer, start = pointer._place()
        members = members_from(uint8_t, start, buffer.size)
        if start >= 0:
            found = addresses_among(buffer.data[start:])
            members += [Member(f"[{at}]", type(it), start + at) for at, it in found.items()]
        self.read(name, buffer, members, is_guess=True)

    def _add_header(self, name: str, pointer: Pointer, outputs_before: int) -> None:
        buffer, offset = pointer._place()
        is_first = (
            self._first.get(id(owner_of(buffer.data)), ("", 0))[1] == host_address(buffer.data) + offset
        )
        # A table may be indexed from its middle, but what comes before a string is no part of it.
        is_table = isinstance(buffer, Static) and _end_of_string(pointer) is None
        has_header = is_first and (is_table or isinstance(buffer, Block))
        if has_header and (header := header_of(name, buffer, offset, pointer._element)):
            carrier = self._carrier(name, outputs_before)
            self.effects.outputs[carrier] = attrs.evolve(self.effects.outputs[carrier], header=header)
            found = {} if is_table else addresses_before(buffer, offset)
            self._enclosing += [(name_in_block(name, at - offset), it, True) for at, it in found.items()]

    def _carrier(self, name: str, outputs_before: int) -> str:
        """Of a header and a trailer: the first output that was read from the pointer, or an empty one."""
        outputs = self.effects.outputs
        if added := [*islice(reversed(outputs), len(outputs) - outputs_before)]:
            return added[-1]
        outputs.setdefault(name, Output(np.zeros(0, U8), uint8_t, is_block=True))
        return name


def _start_of_floats(kind: type[Value], block: Block, offset: int) -> int:
    """A descriptor that points to floats later in its own block is no array beyond there."""
    end = int(block.size)
    if issubclass(kind, struct) and offset + kind._size() < end and not open_end_of(kind):
        for member in members_of(Member("", kind, offset)):
            if issubclass(member.kind, Pointer) and is_a(member.kind._element, Floating):
                for at in member.offsets():
                    buffer, place = member.kind._load(block, at, aligned=False)._place()
                    if buffer is block and place >= offset + kind._size():
                        end = min(end, place)
    return end


def _word_at(buffer: Buffer, offset: int) -> int:
    return int.from_bytes(buffer.data[offset : offset + pointer_size()].tobytes(), "little")


def _covered(addresses: list[int], size: int) -> Lanes:
    """By byte, whether it is part of an address at one of these places."""
    is_covered = np.zeros(size, bool)
    for at in addresses:
        is_covered[at : at + pointer_size()] = True
    return is_covered


def _is_flat(member: Member) -> bool:
    return bool(member.shape) and not member.path.replace(EACH, "")


def name_of_member(name: str, member: Member) -> str:
    """As an output, for one that is no address."""
    return name if _is_flat(member) else name + member.path


def _end(pointer: Pointer) -> int:
    buffer, offset = pointer._place()
    return offset if offset < 0 else _end_of_string(pointer) or buffer.size


def _end_of_string(pointer: Pointer) -> int | None:
    """A string in static memory ends at its NUL, unless what was written after that is no text.

    A constant table of `char` that is no text has no such end.
    """
    buffer, offset = pointer._place()
    if pointer._element is char and isinstance(buffer, Static):
        content = buffer.data.tobytes()
        end = content.find(0, offset) + 1
        if buffer.writable:
            is_stale = end > offset + 1 and _is_text(content[offset:])  # left by a longer string
            is_string = is_stale or not buffer.data[end:].any()
        else:
            is_string = _is_text(content)
        if end and is_string:
            return end
    return None


def _is_text(content: bytes) -> bool:
    return content.endswith(b"\0") and not _NOT_TEXT.search(content.decode(errors="replace"))


def _numbers(member: Member, buffer: Buffer, data: Lanes) -> Output:
    """`data` is the buffer's, less the addresses in it."""
    if issubclass(member.kind, BitField):
        element: type[Scalar] = resolved(member.kind._kind)
        holders = member.repeated(uint8_t, member.kind._size()).view(buffer.data, U8)
        return Output(bits_of(load_all(member, data)), element, holders=holders, is_block=True)
    element = narrowed(member.kind, Scalar)
    bits = bits_of(member.view(data, element.dtype).flatten())
    memory = np.atleast_1d(member.view(buffer.data, element.dtype))
    return Output(bits, element, memory=memory, is_block=True)


def _stored(kind: CType, buffer: Buffer, offset: int) -> Pointer | FunctionPointer:
    pointer = kind._load(buffer, offset, aligned=False)
    assert isinstance(pointer, Pointer | FunctionPointer)
    return pointer


def _viewed(buffer: Buffer, view: LibraryObject) -> Pointer:
    data = view.part("data_")
    return narrowed(data.kind, Pointer)._load(buffer, data.offset, aligned=False)


def _function(pointer: FunctionPointer) -> str:
    original = function_at(int(pointer))  # it may have been cast from another signature
    if original is not None:
        function = original.target
        return f"the function {getattr(function, '__name__', type(function).__name__)}"
    return NOWHERE if int(pointer) else NULL


def _elements(count: int) -> str:
    return f"{count} element{'s' * (count != 1)}"


def _moved(name: str, distance: int) -> str:
    size = abs(distance)
    return f"{name} {'-' if distance < 0 else '+'} {size} byte{'s' * (size != 1)}" if distance else name


def owner_of(array: Lanes) -> Lanes:
    while isinstance(array.base, np.ndarray):
        array = array.base
    return array
