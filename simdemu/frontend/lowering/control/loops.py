"""Gives nested statements the shapes that the source had: early exits, `while` and `for`."""

from collections import Counter
from copy import copy

from ..expressions import Expression, Numbers, joined, negation
from ..types.ctype import BOOL, Number, Record, common_type, is_integer
from . import conditionals
from .statements import (
    FAILED_ASSERTION,
    MENTION,
    Assign,
    Declare,
    If,
    Jump,
    Label,
    Line,
    Loop,
    Statement,
    Variable,
    leaves,
    own_text,
    walk,
)

_FURTHEST_MOVE = 64  # statements
_LONGEST_CHOICE = 200  # characters
_MOST_COPIED = 3  # statements, in place of a jump to them
_DEEPEST_ARM = 10  # ifs within ifs, in place of jumps past them


def shaped(body: list[Statement], numbers: Numbers, variables: list[Variable]) -> list[Statement]:
    body = _without_idle_jumps(body, frozenset())
    return _Shaping(body, numbers, variables).block(body, frozenset())


def labels_at(block: list[Statement], start: int, after: frozenset[Label]) -> frozenset[Label]:
    """Those that mean the same as going on to statement `start`. `after` mean the block's end."""
    found: set[Label] = set()
    for at in range(start, len(block)):
        if not isinstance(label := block[at], Label):
            return frozenset(found)
        found.add(label)
    return after | found


def _without_idle_jumps(block: list[Statement], after: frozenset[Label]) -> list[Statement]:
    """Also takes the other arm out of an `if` of which one arm leaves."""
    kept: list[Statement] = []
    for at, statement in enumerate(block):
        if isinstance(statement, Jump) and statement.label in labels_at(block, at + 1, after):
            continue
        kept.append(statement)
        if isinstance(statement, Loop):
            statement.body = _without_idle_jumps(statement.body, frozenset())
        elif isinstance(statement, If):
            onward = labels_at(block, at + 1, after)
            body = _without_idle_jumps(statement.body, onward)
            orelse = _without_idle_jumps(statement.orelse, onward)
            # Python limits nesting, so a long run of `if (...) goto fail;` keeps its jumps.
            for before, arm, other in ((statement.body, body, orelse), (statement.orelse, orelse, body)):
                if leaves(before) and not leaves(arm) and _nests(other, _DEEPEST_ARM):
                    arm.append(before[-1])
                    break
            is_exit = len(orelse) == 1 and isinstance(orelse[0], Jump)
            is_guard = leaves(orelse) and (
                not leaves(body) or (len(body) > len(orelse) and len(orelse) <= _MOST_COPIED)
            )
            if (
                is_guard
                or not body
                or _comes_first(orelse, body)
                or (is_exit and not isinstance(body[0], Jump))
            ):
                statement.test, body, orelse = negation(statement.test), orelse, body
            statement.body, statement.orelse = body, [] if leaves(body) else orelse
            kept += orelse if leaves(body) else []
    return kept


def _nests(block: list[Statement], depth: int) -> bool:
    """Whether its ifs go that deep. An `elif` goes no deeper."""
    return not depth or any(
        _nests(each.body, depth - 1) or _nests(each.orelse, depth - (len(each.orelse) > 1))
        for each in block
        if isinstance(each, If)
    )


def _comes_first(arm: list[Statement], other: list[Statement]) -> bool:
    """Whether it does in the source, where both go on. clang swaps the arms of `if (!x)`."""
    places = [each[0].place for each in (arm, other) if each and not leaves(each)]
    lines = [(place.caller or place).line for place in places if place]
    return len(lines) == 2 and lines[0] < lines[1]


def _mentions(block: list[Statement]) -> Counter[str]:
    return Counter(number for each in walk(block) for number in MENTION.findall(own_text(each)))


class _Shaping:
    def __init__(self, body: list[Statement], numbers: Numbers, variables: list[Variable]) -> None:
        self.numbers, self.variables, self.mentions = numbers, variables, _mentions(body)
        self.used = {each.label for each in walk(body) if isinstance(each, Jump)}
        self.copied: dict[Label, list[Statement]] = {}

    def block(self, block: list[Statement], after: frozenset[Label]) -> list[Statement]:
        block = [each for each in block if not isinstance(each, Label) or each in self.used]
        for at in range(len(block) - 1):
            if (
                isinstance(label := block[at], Label)
                and isinstance(last := block[at + 1], Line)
                and last.leaves
            ):
                self.copied[label] = [last]
        kept: list[Statement] = []
        for at, statement in enumerate(block):
            if isinstance(statement, Jump) and statement.label in self.copied:
                kept += map(copy, self.copied[statement.label])
                continue
            if isinstance(statement, If):
                onward = labels_at(block, at + 1, after)
                statement.body, statement.orelse = (
                    self.block(statement.body, onward),
                    self.block(statement.orelse, onward),
                )
                statement = _as_one_line(statement) or statement
                if isinstance(statement, Assign) and statement.variable and not statement.variable.name:
                    self.mentions[str(statement.variable.number)] -= 1
            elif isinstance(statement, Loop):
                self.loop(statement, kept, labels_at(block, at + 1, after))
            conditionals.absorb(kept, statement, self.mentions, self.variables)
            _append(kept, statement)
        return kept

    def loop(self, loop: Loop, before: list[Statement], exits: frozenset[Label]) -> None:
        *body, turn = loop.body
        assert isinstance(turn, Label)
        body = [each for each in body if not isinstance(each, Label) or each in self.used]
        match body:
            case [If(body=[Jump(label=label)], orelse=[]) as first, *rest] if label in exits:
                test, loop.place, body = negation(first.test), first.place, rest
                loop.header = f"while {test.text}"
                if (
                    turn not in self.used
                    and before
                    and body
                    and self.count(loop, before[-1], test, first.reads, body)
                ):
                    del before[-1], body[-1]
        # In C, `continue` runs a `for` loop's last clause.
        for at in range(max(len(body) - _MOST_COPIED - 1, 0), len(body) - 1):
            tail = body[at + 1 :]
            if isinstance(step := body[at], Label) and all(isinstance(each, Assign) for each in tail):
                self.copied[step] = [*tail, Jump(None, turn)]
                self.used.add(turn)
        broken_to = {label: self.copied.pop(label) for label in exits & self.copied.keys()}
        loop.body = self.block([*body, turn], frozenset())
        self.copied |= broken_to

    def count(
        self,
        loop: Loop,
        start: Statement,
        test: Expression,
        reads: frozenset[str] | None,
        body: list[Statement],
    ) -> bool:
        """Make it `for ... in range`, if that means the same."""
        last = body[-1]
        if not (
            isinstance(start, Declare)
            and start.value
            and isinstance(last, Assign)
            and test.operation
            and reads
        ):
            return False
        variable, kind, (left, relation, stop) = start.variable, start.variable.type, test.operation
        step = _step(last, variable)
        if not (step and isinstance(kind, Number) and kind.size in (4, 8) and not variable.is_in_memory):
            return False
        if last.value.type != kind or _may_wrap(kind, start.value, step):
            return False
        if left.text != variable.text or relation != "<>"[step < 0] or variable.text in stop.text:
            return False
        assert isinstance(stop.type, Number)
        own = str(variable.number)
        mentions = _mentions([start, *loop.body])[own] + (start.otherwise is not None)
        changed = {
            each.variable.name or each.variable.text
            for each in walk(body[:-1])
            if isinstance(each, Assign | Declare) and each.variable
        }
        if common_type(kind, stop.type) != kind or changed & reads or mentions != self.mentions[own]:
            return False
        first = self.numbers.valued(start.value)
        assert isinstance(first.type, Number)
        if common_type(first.type, stop.type) != kind:
            first = self.numbers.cast(first, kind)
        bounds = [first.text, stop.text, str(step)][: 3 if step != 1 else 2]
        loop.header = f"for {variable.text} in range({', '.join(bounds[first.text == '0' and step == 1 :])})"
        loop.counter = variable
        return True


def _step(assignment: Assign, variable: Variable) -> int | None:
    value = assignment.value
    if assignment.variable is not variable or value.operation is None or not is_integer(value.type):
        return None
    left, symbol, right = value.operation
    is_simple = left.text == variable.text and symbol in ("+", "-") and right.text.isdigit()
    return int(symbol + right.text) if is_simple else None


def _may_wrap(kind: Number, start: Expression, step: int) -> bool:
    """Whether the counter can step over its bound and come round again, where a `range` would end."""
    is_far_from_the_top = kind.size == 8 and start.constant is not None and start.constant < 1 << 63
    return not kind.signed and abs(step) > 1 and not (step > 0 and is_far_from_the_top)


def _as_one_line(choice: If) -> Statement | None:
    """An assertion, or `x = a if test else b` if the source has that on one line."""
    match choice.body, choice.orelse:
        case [Line(text=text)], [] if text.startswith(FAILED_ASSERTION):
            return Line(choice.body[0].place, text.replace("False", negation(choice.test).text, 1))
        case [Assign(variable=Variable() as variable) as yes], [Assign() as no] if no.variable is variable:
            places = [each.place for each in (choice, yes, no) if each.place]
            text = f"{yes.value.text} if {choice.test.text} else {no.value.bare or no.value.text}"
            chain, (first, second) = None, ((it.bare and it.test) or it for it in (yes.value, no.value))
            if variable.type == BOOL and second.constant == 0 and first.is_truth:
                chain = joined(choice.test, "and", first)
            elif variable.type == BOOL and first.constant == 1 and second.is_truth:
                chain = joined(choice.test, "or", second)
            text = chain.text if chain else text
            is_whole = yes.target == no.target == variable.text and not isinstance(variable.type, Record)
            if (
                is_whole
                and len({each.caller or each for each in places}) == 1
                and len(text) < _LONGEST_CHOICE
            ):
                value = Expression(f"{variable.cast}({text})", variable.type, bare=text, test=chain)
                return Assign(choice.place, yes.target, value, variable)
    return None


def _append(block: list[Statement], statement: Statement) -> None:
    """A declaration without a value moves down to an assignment that is the first use of its variable."""
    variable = statement.variable if isinstance(statement, Assign) else None
    if (
        variable
        and isinstance(statement, Assign)
        and statement.target == variable.text not in statement.value.text
    ):
        for at in reversed(range(max(len(block) - _FURTHEST_MOVE, 0), len(block))):
            earlier = block[at]
            if isinstance(earlier, Declare) and earlier.variable is variable and earlier.value is None:
                del block[at]
                statement = Declare(statement.place, variable, statement.value, statement)
                break
            if (
                variable.is_in_memory
                or not isinstance(earlier, Declare | Assign | Line)
                or variable.text in own_text(earlier)
            ):
                break
    block.append(statement)
