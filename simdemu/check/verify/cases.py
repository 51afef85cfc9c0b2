"""Calls of one intrinsic as columns of bytes, and the table that compiled code works on."""

from collections.abc import Iterator
from typing import Any

import attrs
import numpy as np

from ...fp import ARM, X86, Rules
from ...lanes import U8, U32, Lanes
from ...model.intrinsics import Parameter, Signature
from ...model.types.pointers import Pointer

FAMILIES = {"x86_64": "x86", "aarch64": "neon", "arm": "neon"}
UNDETERMINED = 0xFFFFFFFF  # in place of flags that the reference leaves open
ALIGNMENT = 64


def rules_of(arch: str) -> Rules:
    return X86 if arch == "x86_64" else ARM


def flag_bits(arch: str) -> int:
    return 0x3F if arch == "x86_64" else 0x0800009F


def is_pointer(parameter: Parameter) -> bool:
    return issubclass(parameter.type, Pointer)


def written(signature: Signature) -> list[int]:
    """The positions of the pointers through which it may write."""
    return [at for at, each in enumerate(signature.parameters) if is_pointer(each) and not each.type._const]


def result_size(signature: Signature) -> int:
    return 0 if signature.result is None else signature.result._size()


@attrs.frozen(eq=False)
class Cases:
    """Each argument has a row of bytes for each case: the value, an immediate's one byte, or the memory."""

    signature: Signature
    arch: str
    control: Lanes  # MXCSR or FPCR before each call
    arguments: tuple[Lanes, ...]

    def __len__(self) -> int:
        return len(self.control)

    def __getitem__(self, rows: Any) -> "Cases":
        arguments = tuple(column[rows] for column in self.arguments)
        return attrs.evolve(self, control=self.control[rows], arguments=arguments)

    def by_immediates(self) -> Iterator[tuple[dict[int, int], Lanes]]:
        """Each set of immediates that occurs, by position, with the numbers of its cases."""
        places = [at for at, each in enumerate(self.signature.parameters) if each.immediates is not None]
        keys = np.zeros(len(self), np.int64)
        for at in places:
            keys = keys << 8 | self.arguments[at][:, 0]
        for key in np.unique(keys):
            rows = np.flatnonzero(keys == key)
            yield {at: int(self.arguments[at][rows[0], 0]) for at in places}, rows


@attrs.frozen(eq=False)
class Outcomes:
    """What the calls left, a row for each."""

    result: Lanes  # only the bytes that C defines
    memory: tuple[Lanes, ...]  # behind each of the `written` pointers
    flags: Lanes

    def __getitem__(self, rows: Any) -> "Outcomes":
        return Outcomes(self.result[rows], tuple(column[rows] for column in self.memory), self.flags[rows])


@attrs.frozen(eq=False)
class Recorded:
    """Cases, with what a reference made of them."""

    cases: Cases
    expected: Outcomes
    vendor: str

    def __getitem__(self, rows: Any) -> "Recorded":
        return Recorded(self.cases[rows], self.expected[rows], self.vendor)


@attrs.frozen
class Layout:
    """Where things lie in a table's row. A call replaces the leading control word by the status."""

    arguments: tuple[slice, ...]
    result: slice
    stride: int

    @classmethod
    def of(cls, signature: Signature, sizes: list[int]) -> "Layout":
        places, end = [], U32.itemsize
        for size, parameter in zip(sizes, signature.parameters, strict=True):
            start = _aligned(end) if is_pointer(parameter) else end
            end = start + size
            places.append(slice(start, end))
        result = slice(end, end + result_size(signature))
        return cls(tuple(places), result, _aligned(result.stop))

    @classmethod
    def for_cases(cls, cases: Cases) -> "Layout":
        return cls.of(cases.signature, [column.shape[1] for column in cases.arguments])

    def table(self, cases: Cases) -> Lanes:
        table = np.zeros((len(cases), self.stride), U8)
        table.view(U32)[:, 0] = cases.control
        for place, column in zip(self.arguments, cases.arguments, strict=True):
            table[:, place] = column
        return table

    def outcomes(self, cases: Cases, table: Lanes) -> Outcomes:
        memory = tuple(table[:, self.arguments[at]] for at in written(cases.signature))
        return Outcomes(table[:, self.result], memory, table.view(U32)[:, 0] & flag_bits(cases.arch))


def _aligned(offset: int) -> int:
    return -(-offset // ALIGNMENT) * ALIGNMENT
