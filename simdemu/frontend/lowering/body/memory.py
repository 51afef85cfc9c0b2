"""Locals, loads and stores."""

from ...ir import types as ir
from ...ir.values import Instruction, Symbol
from ..addresses import place_of
from ..control.statements import MENTION, Declare, Line, Variable
from ..expressions import ATOM, Expression
from ..names import identifier
from ..types import ctype
from ..types.ctype import BOOL, Array, Pointer, Record
from .pending import NONE, READS, WRITES, Effects, Waiting
from .writer import Writer, assigning, key_of


def alloca(writer: Writer, array: Instruction) -> None:
    """One whose size is not a constant."""
    (count,) = writer.take(array.operands[0])
    count = writer.operators.value_of(count, array.operands[0].type, signed=False)
    if array.variable is None and not array.name.startswith("vla"):
        size = f"{count.at(ATOM)} * {array.subject.stride}" if array.subject.stride > 1 else count.text
        writer.give(Expression(f"c.alloca({size})", ctype.ANY_POINTER), WRITES)
        return
    element = writer.variables.element_type(array)
    variable = writer.variables.new(
        identifier(array.variable.name) if array.variable else "", Array(element, 0)
    )
    variable.spelling, variable.is_in_memory = f"c.array[{writer.types.spell(element)}, {count.text}]", True
    writer.emit(Declare(array.place, variable))
    writer.keep(Waiting(array, Expression(variable.text, Pointer(element)), NONE, 0, None))


def declare(writer: Writer, declaration: Instruction) -> None:
    variable = writer.variables.of(declaration.operands[0])
    if not variable.is_parameter:
        writer.emit(
            Declare(declaration.place, variable), WRITES if variable.is_in_memory else assigning(variable)
        )


def index(writer: Writer, instruction: Instruction) -> None:
    pointer, count = writer.take(*instruction.operands)
    count = (
        writer.operators.value_of(count, instruction.operands[1].type, signed=True)
        if count.type != writer.types.address or count.type != count.meant
        else count
    )
    writer.give(writer.addresses.indexed(pointer, count, instruction.subject))


def load(writer: Writer, instruction: Instruction) -> None:
    (source,) = instruction.operands
    if source in writer.variables.plain:
        variable = writer.variables.of(source)
        is_steady = source in writer.variables.unchanged
        writer.give(
            Expression(variable.text, variable.type),
            NONE if is_steady else Effects(variables=frozenset([key_of(variable)])),
        )
        return
    is_truth = all(
        each.type == ir.I1 and each.name.startswith("loadedv") for each in writer.users.get(instruction, [])
    )
    place, kind = writer.addresses.accessed(
        writer.take(source)[0],
        instruction.type,
        instruction.align,
        is_truth=is_truth or instruction.type == ir.I1,
    )
    writer.give(Expression(place, kind), READS)


def store(writer: Writer, instruction: Instruction) -> None:
    stored, destination = instruction.operands
    if instruction in writer.variables.first_stores or writer.store_of_lane(stored) is instruction:
        return
    variable: Variable | None = None
    if destination in writer.variables.plain:
        (value,) = writer.take(stored, cites=True)
        variable = writer.variables.of(destination, writer.natural_type(value, stored.type))
        place, kind, own = variable.text, variable.type, assigning(variable)
    else:
        value, pointer = writer.take(stored, destination)
        is_truth = stored.type == ir.I1 or value.is_truth or value.type == BOOL or value.constant in (0, 1)
        place, kind = writer.addresses.accessed(
            pointer,
            stored.type,
            instruction.align,
            is_truth=is_truth,
            written=writer.natural_type(value, stored.type),
        )
        own = WRITES
        if MENTION.fullmatch(place):
            variable = writer.variables.all[int(place[1:-1])]
    writer.assign(place, writer.given_as(value, kind), variable, own)


def copy(writer: Writer, instruction: Instruction) -> None:
    writer.hold(*instruction.operands)
    (destination, source), size = writer.take(*instruction.operands), instruction.offset
    target = writer.addresses.find(destination, lambda kind: isinstance(kind, Record) and kind.size == size)
    if target and isinstance(target.type, Pointer) and not target.type.const:
        record = target.type.element
        if origin := writer.addresses.find(source, lambda kind: kind is record):
            place = place_of(target)
            variable = writer.variables.all[int(place[1:-1])] if MENTION.fullmatch(place) else None
            writer.assign(place, Expression(place_of(origin), record), variable, WRITES)
            return
    texts = (
        writer.given_as(destination, ctype.ANY_POINTER).text,
        writer.given_as(source, Pointer(ctype.VOID, const=True)).text,
    )
    line = Line(instruction.place, f"c.{instruction.detail or 'memcpy'}({', '.join(texts)}, {size})")
    origin_symbol = instruction.operands[1]
    if (declaration := _just_declared(writer, destination, size)) and isinstance(origin_symbol, Symbol):
        _initialise(
            writer, declaration, writer.symbols.initialiser(origin_symbol, declaration.variable.type), line
        )
    else:
        writer.emit(line)


def aligned(writer: Writer, check: Instruction) -> None:
    pointer = writer.given_as(writer.take(*check.operands)[0], Pointer(ctype.VOID, const=True))
    writer.emit(Line(check.place, f"c.check_alignment({pointer.text}, {check.align})"), READS)


def fill(writer: Writer, instruction: Instruction) -> None:
    destination, byte = writer.take(*instruction.operands)
    start = writer.given_as(destination, ctype.ANY_POINTER).text
    line = Line(instruction.place, f"c.memset({start}, {byte.constant}, {instruction.offset})")
    if (declaration := _just_declared(writer, destination, instruction.offset)) and byte.constant == 0:
        _initialise(writer, declaration, "[]", line)
    else:
        writer.emit(line)


def _just_declared(writer: Writer, address: Expression, size: int) -> Declare | None:
    """The last statement, if it declares the array or struct that these bytes are."""
    match writer.node.statements[-1:]:
        case [Declare(variable=Variable(type=Array() | Record()) as variable, value=None) as last]:
            is_whole = address.place == variable.text and not address.offset
            return last if is_whole and size == writer.types.size(variable.type) else None
    return None


def _initialise(writer: Writer, declaration: Declare, listed: str | None, otherwise: Line) -> None:
    if listed is None:
        writer.emit(otherwise)
    else:
        declaration.value, declaration.otherwise = (Expression(listed, declaration.variable.type), otherwise)
