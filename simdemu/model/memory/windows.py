"""Where regions lie in the 32-bit addresses that a 32-bit target's programs see.

32 bits cannot hold a region's number and an offset. So a region gets a window when the first pointer into it
is stored or cast to an integer. Pointers in variables stay wide.
"""

import bisect
import threading
import weakref
from collections.abc import Callable

import attrs
import numpy as np

from ...lanes import I64, U8, Buffer, Word, select
from ..errors import Unsupported
from .regions import origin_of

PAGE_SHIFT = 10  # windows are made of whole pages
CACHE_ENTRIES = 1 << 12
_MAX_MARGIN = 1 << 20
_MIN_ALIGNMENT = 1 << 12  # a small object may ask for a page of the CPU's
_MAX_ALIGNMENT = 1 << 21


def margin_of(capacity: Word) -> Word:
    """How far outside its object a pointer may stray, as one does after the last row of an image."""
    return select(capacity < _MAX_MARGIN, capacity, _MAX_MARGIN)


def alignment_of(size: int) -> int:
    """That of the 32-bit address of an object of this size."""
    return min(max(1 << (size - 1).bit_length(), _MIN_ALIGNMENT), _MAX_ALIGNMENT)


@attrs.frozen
class Window:
    region: int
    origin: int  # the 32-bit address of the region's origin
    capacity: int

    @property
    def start(self) -> int:
        return self.origin - min(self.capacity, _MAX_MARGIN)

    @property
    def end(self) -> int:
        return self.origin + self.capacity + min(self.capacity, _MAX_MARGIN)

    @property
    def excess(self) -> int:
        """A wide address less its narrow one."""
        return origin_of(self.region) - self.origin


class WindowCache(Buffer):
    """What compiled code has learnt of the windows. It reads this as it does any emulated memory."""

    # Each entry is a key, then a window's excess and capacity. Keys are regions in one half, then pages.
    FIELDS = 3

    def __init__(self, address: int) -> None:
        self.entries = np.zeros((2 * CACHE_ENTRIES, self.FIELDS), I64)
        super().__init__("windows", self.entries.reshape(-1).view(U8), address)
        self.forget()

    def forget(self) -> None:
        self.entries[:, 0] = np.iinfo(I64).min


class Zone:
    """A range of 32-bit addresses that is handed out in turn, so a dead window stays dead for long."""

    def __init__(self, holds: str, start: int, end: int, phase: float = 0) -> None:
        """It begins `phase` of the way through the range."""
        self.holds, self.start, self.end = holds, start, end
        self.caches: weakref.WeakSet[WindowCache] = weakref.WeakSet()
        self._cursor = start + int((end - start) * phase)
        self._in_order: list[Window] = []
        self._by_region: dict[int, Window] = {}
        self._lock = threading.Lock()  # all targets share the zone of the globals

    def window_at(self, address: int) -> Window | None:
        with self._lock:
            at = self._first_ending_after(address)
            return next((it for it in self._in_order[at : at + 1] if it.start <= address), None)

    def window_of(self, region: int, extent: int, is_live: Callable[[int], bool]) -> Window:
        """One with room for `extent` bytes. A region outgrows its window when a larger object takes it."""
        with self._lock:
            old = self._by_region.get(region)
            if old is not None and extent <= old.capacity:
                return old
            if old is not None:
                self._remove(old)
            pages = ((max(extent, 1) - 1) >> PAGE_SHIFT) + 1
            window = self._by_region[region] = self._place(region, pages << PAGE_SHIFT, is_live)
            self._in_order.insert(self._first_ending_after(window.start), window)
            self._cursor = window.end
            return window

    def _place(self, region: int, capacity: int, is_live: Callable[[int], bool]) -> Window:
        align = alignment_of(capacity)
        for start in (self._cursor, self.start):
            while True:
                lowest = start + min(capacity, _MAX_MARGIN)
                window = Window(region, lowest + -lowest % align, capacity)
                if window.end > self.end:
                    break
                at = self._first_ending_after(window.start)
                if at == len(self._in_order) or (other := self._in_order[at]).start >= window.end:
                    return window
                if is_live(other.region):
                    start = other.end
                else:
                    self._remove(other)
        raise Unsupported(
            f"the {self.holds} whose addresses are stored or cast to integers do not fit in their "
            f"{(self.end - self.start) >> 20} MiB of the 32-bit address space"
        )

    def _remove(self, window: Window) -> None:
        del self._in_order[self._first_ending_after(window.start)], self._by_region[window.region]
        for cache in self.caches:
            cache.forget()

    def _first_ending_after(self, address: int) -> int:
        return bisect.bisect_right(self._in_order, address, key=lambda window: window.end)
