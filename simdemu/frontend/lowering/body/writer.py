"""What the translation of every instruction shares: getting its operands, and giving its result."""

from collections.abc import Mapping
from typing import Protocol

import attrs

from ...ir import types as ir
from ...ir.values import (
    Argument,
    Constant,
    Function,
    Instruction,
    Place,
    Symbol,
    Undefined,
    Value,
    made_by,
    root,
)
from ..addresses import NULL
from ..calls.targets import Target
from ..control.statements import MENTION, Assign, Declare, Line, Statement, Variable
from ..control.structure import Node
from ..entities import marked_in
from ..expressions import COMPARISON, Expression
from ..operators import Operators
from ..types.ctype import BOOL, CType, FunctionPointer, Pointer, Record
from ..variables import Variables
from .pending import NONE, WRITES, Effects, Pending, Waiting

_DEEPEST, _LONGEST_REPEATED = 40, 200
_FURTHEST_LOAD = 24  # instructions from a vector's load to the change of its lane


class Symbols(Protocol):
    def address_of(self, symbol: Symbol) -> Expression: ...
    def initialiser(self, symbol: Symbol, kind: CType) -> str | None:
        """A short list, if the symbol is the constant that clang made of one."""


class Writer:
    """Holds the statements so far, and the values that are yet to be used."""

    def __init__(
        self,
        function: Function,
        result: CType,
        targets: Mapping[Instruction, Target],
        variables: Variables,
        operators: Operators,
        symbols: Symbols,
    ) -> None:
        self.function, self.result, self.targets, self.variables = function, result, targets, variables
        self.operators, self.symbols = operators, symbols
        self.types, self.numbers, self.addresses = operators.types, operators.numbers, operators.addresses
        self.pending = Pending(self.keep)
        self.known: dict[Value, Expression] = {}  # what may be written anywhere, and any number of times
        self.undefined: dict[CType, Variable] = {}
        self.users: dict[Value, list[Instruction]] = {}
        self.homes = {each: block for block in function.blocks for each in block.instructions}
        for instruction in function.instructions():
            for operand in instruction.operands:
                self.users.setdefault(root(operand)[0], []).append(instruction)
        for call, target in targets.items():
            for operand, kind in zip(call.operands, target.parameters, strict=False):
                if isinstance(kind, Pointer) and isinstance(kind.element, Record):
                    variables.hints.setdefault(operand, kind.element)
        self.nodes = {it: Node(is_operand=it.name.startswith(("land.", "lor."))) for it in function.blocks}
        self.start(function.blocks[0].instructions[0])

    def start(self, instruction: Instruction) -> None:
        self.current, self.node = instruction, self.nodes[self.homes[instruction]]
        # Of its operands:
        self.effects = NONE
        self.cited: Place | None = None

    # Operands

    def take(self, *values: Value, cites: bool = False) -> list[Expression]:
        """The operands of the current instruction, in the order in which Python will evaluate them.

        With `cites`, the statement may name its operand's line as its own.
        """
        bases = [root(value)[0] for value in values]
        for base in bases:
            if (
                (waiting := self.pending.get(base))
                and waiting.cited not in (None, self.current.place)
                and not cites
            ):
                self.pending.settle(base)
        expressions = []
        for value, base, waiting in zip(values, bases, self.pending.take(bases), strict=True):
            if waiting is not None:
                self.effects, self.cited = self.effects | waiting.effects, self.cited or waiting.cited
            expression = waiting.expression if waiting else self._standing(base)
            offset = root(value)[1]
            expressions.append(
                attrs.evolve(expression, offset=expression.offset + offset) if offset else expression
            )
        return expressions

    def hold(self, *values: Value) -> None:
        """For operands that may not be evaluated once and in order."""
        for value in values:
            if (waiting := self.pending.get(root(value)[0])) and waiting.effects.touches_memory:
                self.pending.settle(waiting.instruction)

    def _standing(self, value: Value) -> Expression:
        if value in self.known:
            return self.known[value]
        if isinstance(value, Symbol):
            return self.symbols.address_of(value)
        if isinstance(value, Constant):
            if isinstance(value.type, ir.Pointer):
                return attrs.evolve(NULL, constant=value.bits)
            return self.numbers.constant(value.bits, self.types.of_ir(value.type))
        if isinstance(value, Undefined):  # a variable that is never assigned holds poison
            kind = self.types.of_ir(value.type)
            if kind not in self.undefined:
                self.undefined[kind] = self.variables.new("undefined", kind)
            return Expression(self.undefined[kind].text, kind)
        variable = self.variables.of(value)
        if isinstance(value, Argument):
            return Expression(variable.text, variable.type)
        return self.known.setdefault(value, self.addresses.of_place(variable.text, variable.type))

    def given_as(self, value: Expression, kind: CType) -> Expression:
        """What to write where a kernel converts to that type, as in an assignment."""
        if isinstance(kind, Pointer | FunctionPointer):
            return self.addresses.passed_as(value, kind)
        if isinstance(kind, Record):
            return value
        return self.numbers.taken_as(value, kind)

    def natural_type(self, value: Expression, kind: ir.Type) -> CType:
        """One for a variable that is to hold it."""
        if isinstance(kind, ir.Pointer):
            is_function = isinstance(value.type, FunctionPointer) and not value.offset
            return value.type if is_function else self.addresses.plain(value).type
        is_right = self.types.holds(value.meant, kind) and (value.meant != BOOL or kind == ir.I1)
        return value.meant if is_right else self.types.of_ir(kind)

    # Results

    def give(self, expression: Expression, own: Effects = NONE) -> None:
        """The current instruction's value."""
        instruction, users = self.current, self.users.get(self.current, [])
        effects = self.effects | own
        effects = attrs.evolve(effects, depth=effects.depth + 1)
        is_inlined = (
            own.touches_memory and instruction.place is not None and instruction.place.caller is not None
        )
        cited = instruction.place if is_inlined else self.cited
        if not users:
            if effects.touches_memory:
                self.emit(Line(instruction.place, self._evaluated(expression)), own)
        elif not (effects.touches_memory or effects.variables) and MENTION.fullmatch(expression.text):
            self.known[instruction] = expression
        else:
            self.pending.add(Waiting(instruction, expression, effects, len(users), cited))
            is_local = all(self.homes[user] is self.homes[instruction] for user in users)
            if (
                not is_local
                or (len(users) > 1 and not self._may_repeat(expression, effects, users))
                or effects.depth > _DEEPEST
            ):
                self.pending.settle(instruction)

    def _evaluated(self, expression: Expression) -> str:
        return (
            expression.text if isinstance(expression.type, Pointer) else self.numbers.exact(expression).text
        )

    def _may_repeat(self, expression: Expression, effects: Effects, users: list[Instruction]) -> bool:
        """A variable may, and so may the address in something like `p[i] += x`."""
        if effects.writes or len(expression.text) > _LONGEST_REPEATED:
            return False
        is_accessed = all(
            each.operation in ("load", "store") and root(each.operands[-1])[0] is self.current
            for each in users
        )
        is_updated = is_accessed and (
            not effects.reads or [each.operation for each in users] == ["load", "store"]
        )
        return is_updated or (self.current.operation == "load" and not effects.reads)

    def keep(self, waiting: Waiting) -> None:
        instruction = waiting.instruction
        variable = self.variables.new("", self.natural_type(waiting.expression, instruction.type))
        value = self.given_as(waiting.expression, variable.type)
        self.node.statements.append(Declare(waiting.cited or instruction.place, variable, value))
        self.known[instruction] = Expression(variable.text, variable.type)

    def emit(self, statement: Statement, own: Effects = WRITES) -> None:
        self.pending.make_way(self.effects | own)
        self.node.statements.append(statement)

    @property
    def place(self) -> Place | None:
        return self.cited or self.current.place

    def test(self, value: Expression) -> Expression:
        return value.test or (value if value.is_truth else self.numbers.valued(value))

    def assign(self, place: str, value: Expression, variable: Variable | None, own: Effects) -> None:
        update = None
        if marked_in(place) == [place[1:-1]]:  # a global struct, whose name Python would only rebind
            place = f"{self.types.spell(Pointer(value.type))}({place})[0]"
        is_repeatable = variable is not None or not self.effects.writes  # `p[f()] = p[f()] + 1` calls twice
        if (
            is_repeatable
            and value.operation
            and value.operation[0].text == place
            and value.level > COMPARISON
        ):
            update = f"{value.operation[1]}= {value.operation[2].text}"
        self.emit(Assign(self.place, place, value, variable, update), own)

    def store_of_lane(self, value: Value) -> Instruction | None:
        """The store, if a value is a variable's with one lane changed, and goes straight back."""
        insertion = made_by(value, "insertelement")
        load = made_by(insertion.operands[0], "load") if insertion else None
        if insertion is None or load is None or load.operands[0] not in self.variables.plain:
            return None
        home = self.homes[insertion].instructions
        at = home.index(insertion)
        store, is_fresh = home[at + 1], False
        for earlier in reversed(home[:at][-_FURTHEST_LOAD:]):
            if (is_fresh := earlier is load) or (
                earlier.operation in ("store", "declare") and earlier.operands[-1] is load.operands[0]
            ):
                break
        is_back = store.operation == "store" and store.operands == [insertion, load.operands[0]]
        return store if is_fresh and is_back and self.users[insertion] == [store] else None


def key_of(variable: Variable) -> str:
    """Variables of one name may become one in Python."""
    return variable.name or variable.text


def assigning(variable: Variable) -> Effects:
    return Effects(assigns=key_of(variable))
