"""What the registers and operands of one `asm` statement hold, as values of the IR."""

import attrs

from ...ir import types
from ...ir.builder import Builder, constant
from ...ir.types import Int, Pointer, Type, Vector
from ...ir.values import Constant, Value


class NotEmulated(Exception):
    """The instruction is not one that we know, or not in this form."""


def of_size(size: int) -> Type:
    return Int(8 * size) if size <= 8 else Vector(types.I64, size // 8)


@attrs.define(eq=False)
class Register:
    """Bytes that no part gives are zero once it is set, and undefined in an output before that."""

    build: Builder
    is_vector: bool
    size: int  # of the operand that it holds, which is what a plain `%0` means
    is_known: bool = True  # not a register that is no operand, until it is set
    is_set: bool = False
    parts: list[tuple[int, Value]] = attrs.Factory(list)

    def read(self, kind: Type, offset: int = 0) -> Value:
        end = offset + kind.size
        found = self._between(offset, end)
        if not self.is_known and sum(part.type.size for _, part in found) < kind.size:
            raise NotEmulated("it reads a register that the statement has not set")
        if len(found) == 1 and found[0][1].type.size == kind.size:
            return self._converted(found[0][1], kind)
        parts: list[tuple[int, Value]] = []
        done = offset
        for at, part in [*found, (end, Constant(types.VOID, 0))]:
            parts += [
                (start - offset, constant(gap, 0)) for start, gap in types.chunks(done, at) if self.is_set
            ]
            parts += [(at - offset, self._as_bits(part))] * (at < end)
            done = at + part.type.size
        whole = of_size(kind.size) if isinstance(kind, Pointer) else kind
        return self._converted(self.build.compose(whole, parts), kind)

    def write(self, value: Value) -> None:
        """The rest becomes zero."""
        self.parts, self.is_known, self.is_set = [(0, value)], True, True

    def insert(self, value: Value, offset: int) -> None:
        """The rest is kept."""
        after = self._between(offset + value.type.size, 64)
        self.parts = [*self._between(0, offset), (offset, value), *after]

    def exchange(self, other: "Register") -> None:
        self.parts, other.parts = other.parts, self.parts
        self.is_known, other.is_known = other.is_known, self.is_known
        self.is_set, other.is_set = other.is_set, self.is_set

    def address(self) -> Value:
        return self.read(self.build.pointer)

    def _between(self, start: int, end: int) -> list[tuple[int, Value]]:
        found = []
        for at, part in self.parts:
            low, high = max(at, start), min(at + part.type.size, end)
            if high - low == part.type.size:
                found.append((at, part))
            elif low < high:
                is_register = high - low in (16, 32)
                pieces = [(low, of_size(high - low))] if is_register else types.chunks(low, high)
                found += [(to, self.build.piece(self._as_bits(part), to - at, kind)) for to, kind in pieces]
        return found

    def _as_bits(self, value: Value) -> Value:
        is_pointer = isinstance(value.type, Pointer)
        return self.build.add("ptrtoint", of_size(value.type.size), value) if is_pointer else value

    def _converted(self, value: Value, kind: Type) -> Value:
        if value.type == kind:
            return value
        if isinstance(kind, Pointer):
            return self.build.add("inttoptr", kind, self.build.bitcast(value, of_size(kind.size)))
        return self.build.bitcast(self._as_bits(value), kind)


@attrs.frozen
class View:
    """A register as an instruction names it: `size` bytes at `offset`."""

    register: Register
    size: int
    offset: int = 0
    lane_size: int | None = None  # if the name says, as AArch64's `.4s` does
    keeps_rest: bool = False  # when it is written

    def read(self, kind: Type | None = None) -> Value:
        return self.register.read(kind or of_size(self.size), self.offset)

    def write(self, value: Value) -> None:
        if self.keeps_rest:
            self.register.insert(value, self.offset)
        else:
            self.register.write(value)


@attrs.frozen
class Memory:
    pointer: Value
    kind: Type | None = None  # of an operand


Operand = View | Memory | int
