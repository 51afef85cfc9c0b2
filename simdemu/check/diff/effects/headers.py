"""The bytes before a pointer into a block: a length, an allocator's notes, or a table's lower half."""

import attrs
import numpy as np

from ....lanes import Buffer, Lanes
from ....model.memory.address_space import Static
from ....model.target import pointer_size
from ....model.types.pointers import void
from ....model.types.scalars import char, int8_t, uint8_t
from ....model.types.value import CType
from .addresses import addresses_among

_LEAST_ALIGNMENT = 16  # that an aligned allocator is written for


@attrs.frozen(eq=False)
class Header:
    pointer: str  # its name
    content: Lanes  # from the block's start
    counts: Lanes  # by byte: it is no address, no distance to the block's start, and was written
    block_size: int
    is_static: bool
    may_be_scratch: bool  # as are a variable's private fields, or digits that are written backwards

    @property
    def bytes_that_count(self) -> Lanes:
        return np.where(self.counts, self.content, 0).astype(np.uint8)

    def settled(self, twin: "Header | None") -> "Header | None":
        """Given that of a run with another poison."""
        if twin is None or len(twin.content) != len(self.content):
            return None
        return attrs.evolve(self, counts=self.counts & twin.counts & (self.content == twin.content))

    def difference(self, other: "Header") -> str | None:
        """In the byte nearest to the pointers."""
        reach = min(len(self.content), len(other.content))
        ours, theirs = self.content[-reach:], other.content[-reach:]
        places = np.flatnonzero((ours != theirs) & self.counts[-reach:] & other.counts[-reach:])
        if not len(places):
            return None
        at = places[-1]
        return f"byte {at - reach} of {self.pointer} is {ours[at]:#04x} in A, and {theirs[at]:#04x} in B"

    def differs_from(self, stored: Lanes) -> bool:
        """Given the `bytes_that_count` of another. One of another length is taken for the allocator's own."""
        return stored.shape == self.content.shape and bool((self.counts & (self.content != stored)).any())

    def is_laid_out_like(self, other: "Header") -> bool:
        """If not, one may be padding, or hold a capacity, which may differ."""
        is_alike = (len(self.content), self.block_size) == (len(other.content), other.block_size)
        return is_alike and not (self.may_be_scratch or other.may_be_scratch)


def header_of(name: str, block: Buffer, offset: int, element: CType) -> Header | None:
    if not 0 < offset <= block.size:
        return None
    content, counts = block.data[:offset].copy(), np.ones(offset, bool)
    for at in addresses_among(content):
        counts[at : at + pointer_size()] = False
    is_static = isinstance(block, Static)
    if not is_static and (block.address + offset) % _LEAST_ALIGNMENT == 0:
        for size in (1, 2, 4, 8):
            if int.from_bytes(content[-size:].tobytes(), "little") == offset:
                counts[-size:] = False
    is_bytes = element in (void, int8_t, uint8_t)
    is_private = isinstance(block, Static) and block.writable and (is_bytes or block.numbers is None)
    may_be_scratch = is_private or (is_static and element is char)  # a string's neighbours are no part of it
    return Header(name, content, counts, int(block.size), is_static, may_be_scratch)
