"""Turns each block of a function into statements."""

from collections.abc import Mapping
from typing import Protocol

import attrs

from ..errors import TranslationError, unsupported
from ..ir import types as ir
from ..ir.values import (
    ASSERTION,
    Argument,
    Block,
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
from ..passes.rewriting import locate
from .addresses import NULL, place_of
from .calls.targets import Target
from .control.statements import FAILED_ASSERTION, MENTION, Assign, Declare, Line, Statement, Variable
from .control.structure import Node
from .entities import marked_in
from .expressions import ATOM, COMPARISON, EITHER, SHIFT, Expression, number
from .names import identifier, quoted
from .operators import IMPURE, Operators
from .pending import NONE, READS, WRITES, Effects, Pending, Waiting
from .types import ctype
from .types.ctype import (
    BOOL,
    INT,
    Array,
    CType,
    FunctionPointer,
    Number,
    Pointer,
    Record,
    Vector,
    VectorTuple,
)
from .variables import Variables

_DEEPEST, _LONGEST_REPEATED, _MOST_IN_A_CHAIN = 40, 200, 24


class Symbols(Protocol):
    def address_of(self, symbol: Symbol) -> Expression: ...
    def initialiser(self, symbol: Symbol, kind: CType) -> str | None:
        """A short list, if the symbol is the constant that clang made of one."""


class Body:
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
        self.pending = Pending(self._keep)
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
        # Of the current instruction's operands:
        self.effects = NONE
        self.cited: Place | None = None
        self.nodes = {block: Node() for block in function.blocks}

    def graph(self) -> Node:
        for block, node in self.nodes.items():
            self.node = node
            for self.current in block.instructions:
                self.effects, self.cited = NONE, None
                try:
                    getattr(self, f"on_{self.current.operation}", self.on_operator)(self.current)
                except TranslationError as error:
                    locate(error, self.current)
                    raise
        return self.nodes[self.function.blocks[0]]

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

    def _keep(self, waiting: Waiting) -> None:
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

    # Memory

    def on_alloca(self, array: Instruction) -> None:
        """One whose size is not a constant."""
        (count,) = self.take(array.operands[0])
        count = self.operators.value_of(count, array.operands[0].type, signed=False)
        if array.variable is None and not array.name.startswith("vla"):
            size = f"{count.at(ATOM)} * {array.subject.stride}" if array.subject.stride > 1 else count.text
            self.give(Expression(f"c.alloca({size})", ctype.ANY_POINTER), WRITES)
            return
        element = self.variables.element_type(array)
        variable = self.variables.new(
            identifier(array.variable.name) if array.variable else "", Array(element, 0)
        )
        variable.spelling, variable.is_in_memory = f"c.array[{self.types.spell(element)}, {count.text}]", True
        self.emit(Declare(array.place, variable))
        self._keep(Waiting(array, Expression(variable.text, Pointer(element)), NONE, 0, None))

    def on_declare(self, declaration: Instruction) -> None:
        variable = self.variables.of(declaration.operands[0])
        if not variable.is_parameter:
            self.emit(
                Declare(declaration.place, variable),
                WRITES if variable.is_in_memory else _assigning(variable),
            )

    def on_index(self, index: Instruction) -> None:
        pointer, count = self.take(*index.operands)
        count = (
            self.operators.value_of(count, index.operands[1].type, signed=True)
            if count.type != self.types.address or count.type != count.meant
            else count
        )
        self.give(self.addresses.indexed(pointer, count, index.subject))

    def on_load(self, load: Instruction) -> None:
        (source,) = load.operands
        if source in self.variables.plain:
            variable = self.variables.of(source)
            is_steady = source in self.variables.unchanged
            self.give(
                Expression(variable.text, variable.type),
                NONE if is_steady else Effects(variables=frozenset([_key(variable)])),
            )
            return
        is_truth = all(
            each.type == ir.I1 and each.name.startswith("loadedv") for each in self.users.get(load, [])
        )
        place, kind = self.addresses.accessed(
            self.take(source)[0], load.type, load.align, is_truth=is_truth or load.type == ir.I1
        )
        self.give(Expression(place, kind), READS)

    def on_store(self, store: Instruction) -> None:
        stored, destination = store.operands
        if store in self.variables.first_stores or self._stores_lane(stored) is store:
            return
        variable: Variable | None = None
        if destination in self.variables.plain:
            (value,) = self.take(stored, cites=True)
            variable = self.variables.of(destination, self.natural_type(value, stored.type))
            place, kind, own = variable.text, variable.type, _assigning(variable)
        else:
            value, pointer = self.take(stored, destination)
            is_truth = (
                stored.type == ir.I1 or value.is_truth or value.type == BOOL or value.constant in (0, 1)
            )
            place, kind = self.addresses.accessed(
                pointer,
                stored.type,
                store.align,
                is_truth=is_truth,
                written=self.natural_type(value, stored.type),
            )
            own = WRITES
            if MENTION.fullmatch(place):
                variable = self.variables.all[int(place[1:-1])]
        self._assign(place, self.given_as(value, kind), variable, own)

    def _assign(self, place: str, value: Expression, variable: Variable | None, own: Effects) -> None:
        update = None
        if marked_in(place) == [place[1:-1]]:  # a global struct, whose name Python would only rebind
            place = f"{self.types.spell(Pointer(value.type))}({place})[0]"
        if value.operation and value.operation[0].text == place and value.level > COMPARISON:
            update = f"{value.operation[1]}= {value.operation[2].text}"
        self.emit(Assign(self.place, place, value, variable, update), own)

    def on_copy(self, copy: Instruction) -> None:
        self.hold(*copy.operands)
        (destination, source), size = self.take(*copy.operands), copy.offset
        target = self.addresses.find(destination, lambda kind: isinstance(kind, Record) and kind.size == size)
        if target and isinstance(target.type, Pointer) and not target.type.const:
            record = target.type.element
            if origin := self.addresses.find(source, lambda kind: kind is record):
                place = place_of(target)
                variable = self.variables.all[int(place[1:-1])] if MENTION.fullmatch(place) else None
                self._assign(place, Expression(place_of(origin), record), variable, WRITES)
                return
        texts = (
            self.given_as(destination, ctype.ANY_POINTER).text,
            self.given_as(source, Pointer(ctype.VOID, const=True)).text,
        )
        line = Line(copy.place, f"c.{copy.detail or 'memcpy'}({', '.join(texts)}, {size})")
        origin_symbol = copy.operands[1]
        if (declaration := self._just_declared(destination, size)) and isinstance(origin_symbol, Symbol):
            self._initialise(
                declaration, self.symbols.initialiser(origin_symbol, declaration.variable.type), line
            )
        else:
            self.emit(line)

    def on_fill(self, fill: Instruction) -> None:
        destination, byte = self.take(*fill.operands)
        start = self.given_as(destination, ctype.ANY_POINTER).text
        line = Line(fill.place, f"c.memset({start}, {byte.constant}, {fill.offset})")
        if (declaration := self._just_declared(destination, fill.offset)) and byte.constant == 0:
            self._initialise(declaration, "[]", line)
        else:
            self.emit(line)

    def _just_declared(self, address: Expression, size: int) -> Declare | None:
        """The last statement, if it declares the array or struct that these bytes are."""
        match self.node.statements[-1:]:
            case [Declare(variable=Variable(type=Array() | Record()) as variable, value=None) as last]:
                is_whole = address.place == variable.text and not address.offset
                return last if is_whole and size == self.types.size(variable.type) else None
        return None

    def _initialise(self, declaration: Declare, listed: str | None, otherwise: Line) -> None:
        if listed is None:
            self.emit(otherwise)
        else:
            declaration.value, declaration.otherwise = (
                Expression(listed, declaration.variable.type),
                otherwise,
            )

    # Values

    def on_operator(self, instruction: Instruction) -> None:
        if (result := self.operators.apply(instruction, self.take(*instruction.operands))) is None:
            raise unsupported(f"LLVM's instruction {instruction.operation} on this type")
        self.give(result, READS if instruction.operation in IMPURE else NONE)

    def on_select(self, select: Instruction) -> None:
        self.hold(*select.operands)
        test, *arms = self.take(*select.operands)
        kind = self.natural_type(arms[arms[0].constant is not None], select.type)
        yes, no = (self.given_as(arm, kind).text for arm in arms)
        text = f"{yes} if {self._test(test).text} else {no}"
        self.give(Expression(f"{self.types.spell(kind)}({text})", kind, bare=text))

    def _test(self, value: Expression) -> Expression:
        return value.test or (value if value.is_truth else self.numbers.valued(value))

    def on_ptrtoint(self, cast: Instruction) -> None:
        address = self.addresses.as_number(*self.take(*cast.operands))
        self.give(self.operators.resized(address, ir.Int(self.types.pointer.bits), cast.type))

    def on_inttoptr(self, cast: Instruction) -> None:
        (value,) = self.take(*cast.operands)
        address = self.operators.resized(value, cast.operands[0].type, ir.Int(self.types.pointer.bits))
        self.give(
            self.numbers.cast(
                self.numbers.valued(self.numbers.taken_as(address, self.types.address)), ctype.ANY_POINTER
            )
        )

    def on_bitcast(self, cast: Instruction) -> None:
        value, kind = self.numbers.exact(*self.take(*cast.operands)), self.types.of_ir(cast.type)
        if isinstance(value.type, Vector) and isinstance(kind, Vector):
            self.give(self.numbers.cast(value, kind))
        else:
            self.give(Expression(f"c.bit_cast({self.types.spell(kind)}, {value.text})", kind))

    def on_vector(self, vector: Instruction) -> None:
        kind = self.types.of_ir(vector.type)
        assert isinstance(kind, Vector | VectorTuple)
        lanes = (self.given_as(lane, kind.element) for lane in self.take(*vector.operands))
        # A lane must be an integer that fits, or a float, already.
        listed = ", ".join(
            lane.text if lane.constant is not None else self.numbers.valued(lane).text for lane in lanes
        )
        self.give(Expression(f"{self.types.spell(kind)}([{listed}])", kind))

    def on_shufflevector(self, shuffle: Instruction) -> None:
        source = shuffle.operands[0].type
        assert isinstance(source, ir.Vector)
        is_single = isinstance(shuffle.operands[1], Undefined)
        vectors = self.take(*shuffle.operands[: 2 - is_single])
        kind = self.types.of_ir(shuffle.type)
        lanes = [at % source.count if is_single else at for at in shuffle.offsets]
        listed = ", ".join(each.text for each in vectors)
        self.give(Expression(f"c.shuffle({self.types.spell(kind)}, {lanes}, {listed})", kind))

    def _lane(self, whole: str, kind: CType, index: Expression, index_type: ir.Type) -> str:
        at = self.operators.value_of(index, index_type, signed=True).text
        return f"{whole}.val[{at}]" if isinstance(kind, VectorTuple) else f"{whole}[{at}]"

    def on_extractelement(self, extraction: Instruction) -> None:
        whole, index = self.take(*extraction.operands)
        assert isinstance(whole.type, Vector | VectorTuple)
        text = self._lane(whole.at(ATOM), whole.type, index, extraction.operands[1].type)
        self.give(Expression(text, whole.type.element), NONE if index.constant is not None else READS)

    def _stores_lane(self, value: Value) -> Instruction | None:
        """The store, if a value is a variable's with one lane changed, and goes straight back."""
        insertion = made_by(value, "insertelement")
        load = made_by(insertion.operands[0], "load") if insertion else None
        if insertion is None or load is None or load.operands[0] not in self.variables.plain:
            return None
        home = self.homes[insertion].instructions
        at = home.index(insertion)
        store, is_fresh = home[at + 1], False
        for earlier in reversed(home[:at][-_MOST_IN_A_CHAIN:]):
            if (is_fresh := earlier is load) or (
                earlier.operation in ("store", "declare") and earlier.operands[-1] is load.operands[0]
            ):
                break
        is_back = store.operation == "store" and store.operands == [insertion, load.operands[0]]
        return store if is_fresh and is_back and self.users[insertion] == [store] else None

    def on_insertelement(self, insertion: Instruction) -> None:
        self.hold(*insertion.operands)
        whole, lane, index = self.take(*insertion.operands)
        if store := self._stores_lane(insertion):
            variable = self.variables.of(store.operands[1])
        else:
            variable = self.variables.new("", whole.type)
            self.emit(Declare(insertion.place, variable, whole), NONE)
            self.known[insertion] = Expression(variable.text, variable.type)
        assert isinstance(variable.type, Vector | VectorTuple)
        place = self._lane(variable.text, variable.type, index, insertion.operands[2].type)
        self._assign(place, self.given_as(lane, variable.type.element), variable, _assigning(variable))

    def on_call(self, call: Instruction) -> None:
        target, operands = self.targets[call], call.operands
        if target.through:
            pointer, *arguments = self.take(operands[-1], *operands[:-1])
            callee = self.addresses.exactly(pointer, target.through).at(ATOM)
        else:
            callee, arguments = target.text, self.take(*operands)
        texts = [target.first] * bool(target.first)
        for argument, kind in zip(arguments, target.parameters, strict=True):
            if kind is None or (target.through and isinstance(kind, Number)):
                is_pointer = isinstance(argument.type, Pointer | FunctionPointer)
                texts.append(
                    (self.addresses.plain(argument) if is_pointer else self.numbers.exact(argument)).text
                )
            elif target.through and isinstance(kind, Pointer):
                texts.append(self.addresses.exactly(argument, kind).text)
            else:
                texts.append(self.given_as(argument, kind).text)
        result = Expression(f"{callee}({', '.join(texts)})", target.result)
        self.give(
            self.numbers.cast(result, result.type) if target.casts_result else result,
            WRITES if target.writes else READS,
        )

    # Ends of blocks

    def on_ret(self, ret: Instruction) -> None:
        values = [self.given_as(each, self.result) for each in self.take(*ret.operands, cites=True)]
        self.emit(
            Line(self.place, " ".join(["return", *(each.bare or each.text for each in values)]), leaves=True)
        )

    def on_fault(self, fault: Instruction) -> None:
        message = quoted(fault.detail)
        text = f"{FAILED_ASSERTION}{message}" if fault.name == ASSERTION else f"c.fault({message})"
        self.emit(Line(fault.place, text, leaves=True))

    def on_br(self, branch: Instruction) -> None:
        node = self.node
        node.successors, node.place = [self.nodes[each] for each in branch.targets], branch.place
        if branch.operands:
            node.test = self._test(*self.take(*branch.operands, cites=True))
            node.place = self.place
            node.reads = None if self.effects.touches_memory else self.effects.variables

    def on_switch(self, switch: Instruction) -> None:
        (chosen,) = switch.operands
        if (waiting := self.pending.get(chosen)) and not MENTION.fullmatch(waiting.expression.text):
            self.pending.settle(chosen)
        (value,) = self.take(chosen)
        kind = self.natural_type(value, chosen.type)
        assert isinstance(kind, Number)
        value = self.numbers.valued(self.numbers.taken_as(value, kind))
        numbers = (number(bits, kind) for bits in switch.offsets)
        cases = sorted(zip(numbers, switch.targets[1:], strict=True), key=lambda case: _signed(case[0], kind))
        self._dispatch(self.node, value, cases, switch)

    def _dispatch(
        self, node: Node, value: Expression, cases: list[tuple[Expression, Block]], switch: Instruction
    ) -> None:
        """A chain of tests, or for many cases a tree of such."""
        node.place = switch.place
        if len(cases) > _MOST_IN_A_CHAIN:
            half = len(cases) // 2
            node.test = Expression(f"{value.at(SHIFT)} < {cases[half][0].text}", INT, COMPARISON)
            node.successors = [Node(), Node()]
            for onward, own in zip(node.successors, (cases[:half], cases[half:]), strict=True):
                self._dispatch(onward, value, own, switch)
            return
        tests: dict[Block, list[str]] = {
            target: [] for target in switch.targets[1:] if any(target is each for _, each in cases)
        }
        for case, target in cases:
            tests[target].append(f"{value.at(SHIFT)} == {case.text}")
        for target, own_tests in tests.items():
            node.test = Expression(" or ".join(own_tests), INT, EITHER if len(own_tests) > 1 else COMPARISON)
            node.successors = [self.nodes[target], rest := Node(place=switch.place)]
            node = rest
        node.successors = [self.nodes[switch.targets[0]]]


def _signed(case: Expression, kind: Number) -> int:
    bits = case.constant or 0
    return bits if bits <= kind.limits[1] else bits - (1 << 8 * kind.size)


def _key(variable: Variable) -> str:
    """Variables of one name may become one in Python."""
    return variable.name or variable.text


def _assigning(variable: Variable) -> Effects:
    return Effects(assigns=_key(variable))
