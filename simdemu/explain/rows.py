"""A value as a row of lanes, ready to be shown."""

import builtins
from collections.abc import Sequence

import attrs
import numpy as np
from numpy.typing import ArrayLike

from ..fp import Format
from ..lanes import U8, UNSIGNED, Lanes
from ..lanes.masks import pack_mask
from ..model.lane_text import Element, hex_of, text_of
from ..model.types.codec import element_of, lanes_of
from ..model.types.literals import ALL_ONES
from ..model.types.registers import Register, RegisterTuple
from ..model.types.scalable import Mask, sizeless_of
from ..model.types.scalars import (
    BY_ARRAY_DTYPE,
    Floating,
    Scalar,
    as_scalar,
    scalar_type_of,
    uint8_t,
    uint64_t,
)

BLOCK = 16  # bytes; most operations on wider registers work on each such block alone
UNDEFINED = "?"


@attrs.frozen(eq=False)
class Row:
    name: str
    type: str  # in C
    element: Element
    bits: Lanes  # unsigned
    is_mask: bool = False  # each lane is one bit of an integer
    group: int = 0  # how many lanes make a 128-bit block or a tuple's register; 0 if there is but one
    stride: int = 1  # of a mask: how many of its bits there are for each lane
    member: str = ""  # of a tuple: what follows its name to name a register, with {} for the number
    places: tuple[str, ...] = ()  # of memory: each lane as C names it
    undefined: frozenset[int] = (
        frozenset()
    )  # lanes that the specification leaves open, or that rest on poison

    @classmethod
    def of_bytes(cls, name: str, type: str, element: Element, raw: bytes, group_size: int = 0) -> "Row":
        element = uint64_t if element._size() > 8 else element  # an `__int128` shows as its halves
        element = uint8_t if len(raw) % element._size() else element
        group = group_size // element._size() if len(raw) > group_size else 0
        return cls(name, type, element, np.frombuffer(raw, UNSIGNED[element._size()]), group=group)

    @classmethod
    def of_mask(cls, name: str, type: str, mask: int, count: int) -> "Row":
        return cls(
            name, type, uint8_t, np.array([(mask >> bit) & 1 for bit in range(count)], U8), is_mask=True
        )

    @classmethod
    def of_scalable_mask(cls, name: str, mask: Mask, stride: int = 1) -> "Row":
        lanes = mask.truths()[::stride].astype(U8)
        return cls(name, type(mask).__name__, uint8_t, lanes, is_mask=True, stride=stride)

    def __len__(self) -> int:
        return len(self.bits)

    @property
    def is_float(self) -> bool:
        return issubclass(self.element, Floating)

    @property
    def format(self) -> Format:
        assert issubclass(self.element, Floating)
        return self.element.format

    @property
    def width(self) -> int:
        """Of a lane, in bits."""
        return 1 if self.is_mask else 8 * self.bits.itemsize

    @property
    def lane_type(self) -> str:
        return "bit" if self.is_mask else str(self.element.__name__)

    def tobytes(self) -> bytes:
        return (pack_mask(self.bits != 0, self.stride) if self.is_mask else self.bits).tobytes()

    def bytes_of(self, lane: int) -> range:
        size = self.bits.itemsize
        byte = lane * self.stride // 8
        return range(byte, byte + 1) if self.is_mask else range(lane * size, (lane + 1) * size)

    def with_lanes(self, where: int | slice | Sequence[int], bits: ArrayLike) -> "Row":
        changed = self.bits.copy()
        changed[where] = bits
        return attrs.evolve(self, bits=changed)

    def beside(self, twin: "Row | None") -> "Row":
        """With the lanes marked undefined that are not the same in a run with another poison byte."""
        if twin is None or twin.bits.nbytes != self.bits.nbytes:
            return self
        changed = np.flatnonzero(self.bits != twin.bits.view(self.bits.dtype)).tolist()
        return attrs.evolve(self, undefined=self.undefined.union(changed)) if changed else self

    def as_tuple(self, kind: builtins.type[RegisterTuple]) -> "Row":
        """NEON's tuples are structs, and a sizeless one has no members to name."""
        group = kind.register._size() // self.bits.itemsize
        return attrs.evolve(self, group=group, member="[{}]" if sizeless_of(kind) else ".val[{}]")

    def registers(self) -> list["Row"]:
        """Those of a tuple, or else itself."""
        if not self.member:
            return [self]
        return [
            Row(
                self._register_name(start),
                self.type,
                self.element,
                self.bits[start : start + self.group],
                undefined=frozenset(lane - start for lane in self.undefined),
            )
            for start in range(0, len(self), self.group)
        ]

    def _register_name(self, lane: int) -> str:
        return (self.name + self.member.format(lane // self.group)).replace("val.val", "val")

    def with_bytes(self, raw: bytes) -> "Row":
        return self.with_lanes(slice(None), np.frombuffer(raw, self.bits.dtype))

    def scalar(self, lane: int) -> Scalar:
        return self.element.from_bytes(self.bits[lane].tobytes())

    def number(self, lane: int) -> int | float:
        scalar = self.scalar(lane)
        return (
            float(scalar)
            if isinstance(scalar, Floating)
            else int(text_of(int(self.bits[lane]), self.element))
        )

    def texts(self) -> list[str]:
        return [text_of(bits, self.element).removesuffix(".0") for bits in self.bits.tolist()]

    def cells(self) -> list[str]:
        """As `texts`, but a float lane of all ones, which a comparison gives, is not spelt as a NaN.

        Nor is an undefined lane spelt as the poison that it holds.
        """
        ones = np.iinfo(self.bits.dtype).max if self.is_float else None
        return [
            UNDEFINED if lane in self.undefined else ALL_ONES if bits == ones else text
            for lane, (bits, text) in enumerate(zip(self.bits.tolist(), self.texts(), strict=True))
        ]

    def hexes(self) -> list[str]:
        return [hex_of(bits, self.element) for bits in self.bits.tolist()]

    def lane_name(self, lane: int, last: int | None = None) -> str:
        """With `last`, of a run of lanes within one register."""
        if self.places and last is None:
            return self.places[lane]
        name, start = (self._register_name(lane), lane - lane % self.group) if self.member else (self.name, 0)
        number = str(lane - start) + ("" if last is None else f"-{last - start}")
        return name if len(self) == 1 else name + number if name[-1].isalpha() else f"{name}[{number}]"

    def as_json(self) -> dict[str, object]:
        """Values are text, because JSON has no NaN and many readers have no 64-bit integer."""
        described: dict[str, object] = {"name": self.name, "type": self.type, "lane_type": self.lane_type}
        if self.places or self.member:
            described["lanes"] = [*map(self.lane_name, range(len(self)))]
        if self.undefined:
            described["undefined"] = sorted(self.undefined)
        return described | {"values": self.texts(), "bits": self.hexes()}


@attrs.frozen(eq=False)
class LongDoubles(Row):
    """No element has their format, so they come with their text. Each lane is 16 raw bytes."""

    spelled: tuple[str, ...] = ()

    @property
    def lane_type(self) -> str:
        return "long double"

    def texts(self) -> list[str]:
        return [*self.spelled[: len(self)]]

    def hexes(self) -> list[str]:
        return ["0x" + raw[::-1].hex() for raw in self.bits.tolist()]


def row_of(name: str, value: object, element: Element | None = None) -> Row | None:
    """None for what has no lanes, such as a pointer. `element` is for a register whose type states none."""
    if not isinstance(value, Register | RegisterTuple):
        if scalar_type_of(value) is None:
            return None
        value = as_scalar(value)
    if isinstance(value, Mask):
        return Row.of_scalable_mask(name, value)
    own = element_of(type(value))
    if isinstance(value, Register) and value.any_width:
        own = element or BY_ARRAY_DTYPE[value._lanes.dtype]
    row = Row.of_bytes(name, type(value).__name__, own, lanes_of(value).tobytes(), BLOCK)
    return row.as_tuple(type(value)) if isinstance(value, RegisterTuple) else row
