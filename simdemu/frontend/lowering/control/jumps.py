"""Replaces jumps by `break` and `continue`, and those that are neither by a variable.

Such a jump sets `goto` to its label's number. Statements are then skipped, and loops left, until that label.
"""

import attrs

from ..expressions import COMPARISON, NOT, Expression, number
from ..types.ctype import INT
from .loops import labels_at
from .statements import Assign, Declare, If, Jump, Label, Line, Loop, Statement, Variable, walk


@attrs.define
class _Loop:
    exits: frozenset[Label]  # where `break` goes
    turns: frozenset[Label]  # where `continue` goes
    inside: set[Label]
    escapes: set[Label] = attrs.Factory(set)


def without_jumps(body: list[Statement], goto: Variable) -> list[Statement]:
    removal = _Removal(goto)
    block, _ = removal.block(body, frozenset(), None)
    return [Declare(None, goto, number(0, INT)), *block] if removal.numbers else block


class _Removal:
    def __init__(self, goto: Variable) -> None:
        self.goto = goto
        self.numbers: dict[Label, int] = {}

    def assign(self, value: int) -> Statement:
        return Assign(None, self.goto.text, number(value, INT), self.goto)

    def is_among(self, labels: set[Label]) -> Expression:
        numbers = sorted(self.numbers[label] for label in labels)
        test = f"== {numbers[0]}" if len(numbers) == 1 else f"in ({', '.join(map(str, numbers))})"
        return Expression(f"{self.goto.text} {test}", INT, COMPARISON)

    def block(
        self, block: list[Statement], after: frozenset[Label], loop: _Loop | None
    ) -> tuple[list[Statement], set[Label]]:
        """Also gives the labels that `goto` may hold at its end."""
        whole: list[Statement] = []
        written, pending = whole, set[Label]()
        for at, statement in enumerate(block):
            if isinstance(statement, Label):
                if statement in pending:
                    pending.remove(statement)
                    whole.append(
                        If(None, self.is_among({statement}), [self.assign(0)]) if pending else self.assign(0)
                    )
                    written = whole
                continue
            if pending and written is whole:
                whole.append(If(None, Expression(f"not {self.goto.text}", INT, NOT), written := []))
            if started := self.statement(statement, written, labels_at(block, at + 1, after), loop):
                pending |= started
                written = whole
        return whole, pending

    def statement(
        self, statement: Statement, written: list[Statement], onward: frozenset[Label], loop: _Loop | None
    ) -> set[Label]:
        if isinstance(statement, Jump):
            return self.jump(statement, written, onward, loop)
        written.append(statement)
        if isinstance(statement, If):
            statement.body, first = self.block(statement.body, onward, loop)
            statement.orelse, second = self.block(statement.orelse, onward, loop)
            return first | second
        if not isinstance(statement, Loop):
            return set()
        body = statement.body
        end = next((at for at in range(len(body), 0, -1) if not isinstance(body[at - 1], Label)), 0)
        inner = _Loop(
            onward,
            labels_at(body, end, frozenset()),
            {each for each in walk(body) if isinstance(each, Label)},
        )
        statement.body, _ = self.block(body, frozenset(), inner)
        if loop is not None and (further := inner.escapes - loop.inside):
            loop.escapes |= further
            test = self.is_among(further) if further != inner.escapes else Expression(self.goto.text, INT)
            written.append(If(None, test, [Line(None, "break", leaves=True)]))
            return inner.escapes - further
        return inner.escapes

    def jump(
        self, jump: Jump, written: list[Statement], onward: frozenset[Label], loop: _Loop | None
    ) -> set[Label]:
        label = jump.label
        if label in onward:
            return set()
        if loop is not None and (label in loop.turns or label in loop.exits):
            written.append(Line(None, "continue" if label in loop.turns else "break", leaves=True))
            return set()
        written.append(self.assign(self.numbers.setdefault(label, len(self.numbers) + 1)))
        if loop is None or label in loop.inside:
            return {label}
        loop.escapes.add(label)
        written.append(Line(None, "break", leaves=True))
        return set()
