"""Removes `goto`, which Python lacks.

A variable holds the number of the label being sought, or 0. While it is set, statements are skipped, loops
are left, and a branch or loop that holds the label is entered. A jump backwards goes round the function.
"""

from .code import AND, OR, Block, Expression, For, Goto, If, Label, Line, Statement, While, walk
from .ctype import BOOL

_RUNNING, _SEEKING = Expression("not goto", BOOL, AND), Expression("goto", BOOL)


def without_jumps(body: Block, line: int) -> Block:
    sought = {statement.label for statement in walk(body) if isinstance(statement, Goto)}
    remover = _Remover([label for label in _labels(body) if label in sought])
    result, backward = remover.block(body, set())
    if backward:
        remover.skippable.clear()
        result, _ = remover.block(body, backward)
        result = [
            While(Expression("True", BOOL), [*result, If(_RUNNING, [Line("break", line)], [], line)], line)
        ]
    start = ["goto: c.int = 0", *remover.skippable] if sought else []
    return [*(Line(text, line) for text in start), *result]


def _labels(block: Block) -> list[Label]:
    return [statement for statement in walk(block) if isinstance(statement, Label)]


class _Remover:
    def __init__(self, labels: list[Label]) -> None:
        self.numbers = {label: number for number, label in enumerate(labels, 1)}
        self.skippable: dict[str, None] = {}  # declarations that a jump may pass, in order

    def block(self, block: Block, sought: set[Label]) -> tuple[Block, set[Label]]:
        """`sought` are the labels that may be sought on entry. Returns those on exit too."""
        result: Block = []
        guarded: Block | None = None  # the open `if not goto:`
        for statement in block:
            if isinstance(statement, Label):
                if statement in sought:
                    result.append(If(self._is_among({statement}), [Line("goto = 0", None)], [], None))
                    sought, guarded = sought - {statement}, None
                continue
            entered = sought.intersection(_labels([statement])) if sought else set()
            made, leaving = self.statement(statement, entered, sought)
            if entered or not sought:
                result.append(made)
                guarded = None
            else:
                if guarded is None:
                    result.append(If(_RUNNING, guarded := [], [], statement.line))
                guarded.append(made)
                if isinstance(made, Line) and made.declares:
                    self.skippable[made.declares] = None
            if entered or leaving:
                sought, guarded = sought - entered | leaving, None
        return result, sought

    def statement(
        self, statement: Statement, entered: set[Label], sought: set[Label]
    ) -> tuple[Statement, set[Label]]:
        assert not isinstance(statement, Label)
        line = statement.line
        if isinstance(statement, Goto):
            return Line(f"goto = {self.numbers[statement.label]}", line), {statement.label}
        if isinstance(statement, If):
            into_yes = entered.intersection(_labels(statement.yes)) if entered else set()
            yes, from_yes = self.block(statement.yes, into_yes)
            no, from_no = self.block(statement.no, sought - into_yes if entered else set())
            test = self._entering(statement.test, into_yes) if entered else statement.test
            return If(test, yes, no, line), from_yes | from_no
        if isinstance(statement, While | For):
            body, leaving = self.block(statement.body, entered)
            if leaving:
                body.append(If(_SEEKING, [Line("break", line)], [], line))
            if isinstance(statement, For):
                return For(statement.header, body, line), leaving
            return While(
                self._entering(statement.test, entered) if entered else statement.test, body, line
            ), leaving
        return statement, set()

    def _entering(self, test: Expression, labels: set[Label]) -> Expression:
        usual = f"not goto and {test.test.at(AND)}"
        return Expression(f"{self._is_among(labels).text} or ({usual})" if labels else usual, BOOL, OR)

    def _is_among(self, labels: set[Label]) -> Expression:
        numbers = sorted(self.numbers[label] for label in labels)
        return Expression(
            f"goto == {numbers[0]}" if len(numbers) == 1 else f"goto in {tuple(numbers)}", BOOL, AND
        )
