"""Casts, lanes and calls."""

from ...errors import unsupported
from ...ir import types as ir
from ...ir.values import Instruction, Undefined
from ..control.statements import MENTION, Declare
from ..expressions import ATOM, Expression
from ..operators import IMPURE
from ..types import ctype
from ..types.ctype import CType, FunctionPointer, Number, Pointer, Vector, VectorTuple
from .pending import NONE, READS, WRITES
from .writer import Writer, assigning


def operator(writer: Writer, instruction: Instruction) -> None:
    operands = writer.take(*instruction.operands)
    if _would_be_folded(writer, instruction, operands):
        variable = writer.variables.new("", writer.natural_type(operands[0], instruction.operands[0].type))
        writer.emit(Declare(instruction.place, variable, operands[0]), NONE)
        operands[0] = Expression(variable.text, variable.type)
    if (result := writer.operators.apply(instruction, operands)) is None:
        raise unsupported(f"LLVM's instruction {instruction.operation} on this type")
    writer.give(result, READS if instruction.operation in IMPURE else NONE)


def _would_be_folded(writer: Writer, instruction: Instruction, operands: list[Expression]) -> bool:
    """A kernel folds constants to nearest and with no flags, but clang left this to run time."""
    kinds = (instruction.type, instruction.operands[0].type)
    return (
        instruction.operation in IMPURE
        and any(isinstance(ir.lane_of(each), ir.Float) for each in kinds)
        and not writer.effects.touches_memory
        and not any(MENTION.search(each.text) for each in operands)
    )


def select(writer: Writer, instruction: Instruction) -> None:
    writer.hold(*instruction.operands)
    test, *arms = writer.take(*instruction.operands)
    kind = writer.natural_type(arms[arms[0].constant is not None], instruction.type)
    yes, no = (writer.given_as(arm, kind).text for arm in arms)
    text = f"{yes} if {writer.test(test).text} else {no}"
    writer.give(Expression(f"{writer.types.spell(kind)}({text})", kind, bare=text))


def ptrtoint(writer: Writer, cast: Instruction) -> None:
    address = writer.addresses.as_number(*writer.take(*cast.operands))
    writer.give(writer.operators.resized(address, ir.Int(writer.types.pointer.bits), cast.type))


def inttoptr(writer: Writer, cast: Instruction) -> None:
    (value,) = writer.take(*cast.operands)
    address = writer.operators.resized(value, cast.operands[0].type, ir.Int(writer.types.pointer.bits))
    writer.give(
        writer.numbers.cast(
            writer.numbers.valued(writer.numbers.taken_as(address, writer.types.address)), ctype.ANY_POINTER
        )
    )


def bitcast(writer: Writer, cast: Instruction) -> None:
    value, kind = writer.numbers.exact(*writer.take(*cast.operands)), writer.variables.type_of(cast)
    if isinstance(value.type, Vector) and isinstance(kind, Vector):
        writer.give(writer.numbers.cast(value, kind))
    else:
        writer.give(Expression(f"c.bit_cast({writer.types.spell(kind)}, {value.text})", kind))


def refit(writer: Writer, cast: Instruction) -> None:
    """Between a vector of scalable length and one whose length the flags have fixed."""
    value, kind = writer.numbers.exact(*writer.take(*cast.operands)), writer.types.of_ir(cast.type)
    writer.give(writer.numbers.cast(value, kind))


def splat(writer: Writer, instruction: Instruction) -> None:
    kind = writer.types.of_ir(instruction.type)
    assert isinstance(kind, Vector)
    lane = writer.given_as(writer.take(*instruction.operands)[0], kind.element)
    writer.give(Expression(f"c.splat({writer.types.spell(kind)}, {writer.numbers.exact(lane).text})", kind))


def vector(writer: Writer, instruction: Instruction) -> None:
    kind = writer.variables.type_of(instruction)
    assert isinstance(kind, Vector | VectorTuple)
    lanes = (writer.given_as(lane, kind.element) for lane in writer.take(*instruction.operands))
    # A lane must be an integer that fits, or a float, already.
    listed = ", ".join(
        lane.text if lane.constant is not None else writer.numbers.valued(lane).text for lane in lanes
    )
    writer.give(Expression(f"{writer.types.spell(kind)}([{listed}])", kind))


def shufflevector(writer: Writer, shuffle: Instruction) -> None:
    source = shuffle.operands[0].type
    assert isinstance(source, ir.Vector)
    is_single = isinstance(shuffle.operands[1], Undefined)
    vectors = writer.take(*shuffle.operands[: 2 - is_single])
    kind = writer.types.of_ir(shuffle.type)
    lanes = [at % source.count if is_single else at for at in shuffle.offsets]
    listed = ", ".join(each.text for each in vectors)
    writer.give(Expression(f"c.shuffle({writer.types.spell(kind)}, {lanes}, {listed})", kind))


def _lane(writer: Writer, whole: str, kind: CType, index: Expression, index_type: ir.Type) -> str:
    at = writer.operators.value_of(index, index_type, signed=True).text
    return f"{whole}.val[{at}]" if isinstance(kind, VectorTuple) else f"{whole}[{at}]"


def extractelement(writer: Writer, extraction: Instruction) -> None:
    whole, index = writer.take(*extraction.operands)
    assert isinstance(whole.type, Vector | VectorTuple)
    text = _lane(writer, whole.at(ATOM), whole.type, index, extraction.operands[1].type)
    writer.give(Expression(text, whole.type.element), NONE if index.constant is not None else READS)


def insertelement(writer: Writer, insertion: Instruction) -> None:
    writer.hold(*insertion.operands)
    whole, lane, index = writer.take(*insertion.operands)
    if store := writer.store_of_lane(insertion):
        variable = writer.variables.of(store.operands[1])
    else:
        variable = writer.variables.new("", whole.type)
        writer.emit(Declare(insertion.place, variable, whole), NONE)
        writer.known[insertion] = Expression(variable.text, variable.type)
    assert isinstance(variable.type, Vector | VectorTuple)
    place = _lane(writer, variable.text, variable.type, index, insertion.operands[2].type)
    writer.assign(place, writer.given_as(lane, variable.type.element), variable, assigning(variable))


def call(writer: Writer, instruction: Instruction) -> None:
    target, operands = writer.targets[instruction], instruction.operands
    if target.through:
        pointer, *arguments = writer.take(operands[-1], *operands[:-1])
        callee = writer.addresses.exactly(pointer, target.through).at(ATOM)
    else:
        callee, arguments = target.text, writer.take(*operands)
    texts = [target.first] * bool(target.first)
    for argument, kind in zip(arguments, target.parameters, strict=True):
        if kind is None or (target.through and isinstance(kind, Number)):
            is_pointer = isinstance(argument.type, Pointer | FunctionPointer)
            texts.append(
                (writer.addresses.plain(argument) if is_pointer else writer.numbers.exact(argument)).text
            )
        elif target.through and isinstance(kind, Pointer):
            texts.append(writer.addresses.exactly(argument, kind).text)
        else:
            texts.append(writer.given_as(argument, kind).text)
    result = Expression(f"{callee}({', '.join(texts)})", target.result)
    writer.give(
        writer.numbers.cast(result, result.type) if target.casts_result else result,
        WRITES if target.writes else READS,
    )
