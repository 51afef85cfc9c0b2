"""Puts instructions back together as expressions, without changing the order of what they do.

A value waits until the instruction that uses it, and is then written inside that one's text. If waiting would
take it past something that it conflicts with, it gets a temporary first.
"""

from collections.abc import Callable, Sequence

import attrs

from ...ir.values import Instruction, Place, Value
from ..expressions import Expression
from ..types.ctype import Record

_MOST_WAITING = 100


@attrs.frozen
class Effects:
    """Memory includes the floating-point environment. Raising flags commutes, and so counts as reading."""

    reads: bool = False
    writes: bool = False
    variables: frozenset[str] = frozenset()  # that it reads
    assigns: str | None = None
    depth: int = 0

    def __or__(self, other: "Effects") -> "Effects":
        return Effects(
            self.reads or other.reads,
            self.writes or other.writes,
            self.variables | other.variables,
            self.assigns or other.assigns,
            max(self.depth, other.depth),
        )

    @property
    def touches_memory(self) -> bool:
        return self.reads or self.writes

    def conflicts(self, later: "Effects") -> bool:
        return (
            (self.writes and later.touches_memory)
            or (later.writes and self.reads)
            or later.assigns in self.variables
        )


NONE, READS, WRITES = Effects(), Effects(reads=True), Effects(writes=True)


@attrs.define(eq=False)
class Waiting:
    instruction: Instruction
    expression: Expression
    effects: Effects
    uses: int  # still to come
    cited: Place | None  # the inlined line that a fault in it must name

    @property
    def ends_late(self) -> bool:
        """Whether Python finishes it after the operands beside it: it is yet to be converted, or copied."""
        return self.expression.type != self.expression.meant or isinstance(self.expression.type, Record)


class Pending:
    def __init__(self, keep: Callable[[Waiting], None]) -> None:
        """`keep` gives a value a temporary."""
        self._keep = keep
        self._waiting: dict[Value, Waiting] = {}  # in the order of their instructions

    def get(self, value: Value) -> Waiting | None:
        return self._waiting.get(value)

    def add(self, waiting: Waiting) -> None:
        self._waiting[waiting.instruction] = waiting
        if len(self._waiting) > _MOST_WAITING:
            self.settle(next(iter(self._waiting)))

    def settle(self, value: Value) -> None:
        """Give it a temporary now, if it is waiting."""
        if (waiting := self._waiting.get(value)) is None:
            return
        for earlier in list(self._waiting.values()):
            if earlier is waiting:
                break
            if earlier.effects.conflicts(waiting.effects):
                self.settle(earlier.instruction)
        del self._waiting[value]
        self._keep(waiting)

    def make_way(self, effects: Effects) -> None:
        """For a statement that is about to be written."""
        for waiting in list(self._waiting.values()):
            if waiting.effects.conflicts(effects):
                self.settle(waiting.instruction)

    def take(self, values: Sequence[Value]) -> list[Waiting | None]:
        """Those that can be evaluated now, in this order. The rest have temporaries."""
        for position, value in enumerate(values):
            if (waiting := self._waiting.get(value)) and waiting.effects.touches_memory:
                order = list(self._waiting.values())
                for later in order[order.index(waiting) + 1 :]:
                    follows = (
                        later.uses == 1
                        and later.instruction in values[position + 1 :]
                        and not waiting.ends_late
                    )
                    if waiting.effects.conflicts(later.effects) and not follows:
                        self.settle(value)
                        break
        taken = [self._waiting.get(value) for value in values]
        for each in filter(None, taken):
            each.uses -= 1
            if not each.uses:
                del self._waiting[each.instruction]
        return taken
