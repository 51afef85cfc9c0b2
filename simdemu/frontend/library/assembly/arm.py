"""What the assembly of AArch64 and of 32-bit Arm have in common."""

import re
from collections.abc import Sequence

from ....model.intrinsics import Intrinsic
from ...ir import types
from ...ir.types import I32, I64, VOID, Type
from ...ir.values import Value, moved
from .registers import Memory, NotEmulated, Operand, Register, View, of_size
from .statement import OPERAND, Statement, number

NO_EFFECT = re.compile(r"nop|yield|hint|[di]sb|dmb|prfu?m|pl[di]w?")


def immediate(statement: Statement, word: str) -> int | None:
    text = word.removeprefix("#")
    if found := OPERAND.fullmatch(text):
        held = statement.operands[int(found[1] or found[2])]
        if isinstance(held, int) and found[3] not in (None, *"cwx"):  # the others change the number
            raise NotEmulated
        return held if isinstance(held, int) else None
    return number(text.removesuffix(".0") if text == "0.0" else text) if re.match(r"#|-?\d", word) else None


def on_scalars(statement: Statement, mnemonic: str, operands: Sequence[Operand]) -> bool:
    """Steps of pointers, and the functions of <arm_acle.h>."""
    build = statement.build
    if not operands or any(
        isinstance(each, Memory) or (isinstance(each, View) and each.register.is_vector) for each in operands
    ):
        return False
    match mnemonic, operands:
        case "add" | "sub", [View() as to, View() as source, step]:
            to.write(statement.moved(source, step, backward=mnemonic == "sub"))
        case "add" | "sub", [View() as to, step]:
            to.write(statement.moved(to, step, backward=mnemonic == "sub"))
        case "mov", [View() as to, View() as source]:
            to.write(statement.moved(source, 0))
        case "rbit" | "rev" | "rev16" | "clz" | "cls", [View() as to, View() as source]:
            result = I32 if mnemonic.startswith("cl") else of_size(to.size)
            to.write(build.call(f"__{mnemonic}{'ll' * (to.size == 8)}", result, source.read()))
        case _, [View() as to, View() as crc, View() as data] if re.fullmatch("crc32c?[bhwx]", mnemonic):
            statement.require(mnemonic, ["crc"])
            size = 1 << "bhwx".index(mnemonic[-1])
            to.write(
                build.call(f"__{mnemonic.replace('x', 'd')}", I32, crc.read(I32), data.read(of_size(size)))
            )
        case "mul", [View() as to, View() as a, View() as b]:
            to.write(build.binary("mul", a.read(), b.read()))
        case "umulh" | "smulh", [View() as to, View() as a, View() as b]:
            wide = (build.resized(each.read(), types.I128, signed=mnemonic == "smulh") for each in (a, b))
            to.write(build.resized(build.binary("lshr", build.binary("mul", *wide), 64), I64))
        case _:
            return False
    return True


def read_system(statement: Statement, name: str) -> Value:
    if name.lower() not in ("fpcr", "fpsr", "fpscr"):
        raise NotEmulated
    return statement.build.call(f"__simdemu_get_{name.lower()}", I32)


def write_system(statement: Statement, name: str, value: Value) -> None:
    if name.lower() not in ("fpcr", "fpsr", "fpscr"):
        raise NotEmulated
    statement.build.call(f"__simdemu_set_{name.lower()}", VOID, value)


def call(statement: Statement, intrinsic: Intrinsic, sources: Sequence[Operand | list[View]]) -> Value:
    arguments = []
    for source, parameter in zip(sources, intrinsic.signature.parameters, strict=True):
        if isinstance(source, list):
            arguments.append(together(statement, source, statement.type_of(parameter.type)))
        else:
            arguments.append(statement.argument(source, parameter))
    return statement.intrinsic(intrinsic.__name__, *arguments)


def together(statement: Statement, views: Sequence[View], kind: Type) -> Value:
    """A list of registers as one of NEON's tuples."""
    if not isinstance(kind, types.Registers):
        return views[0].read(kind)
    return statement.build.compose(
        kind, [(at * view.size, view.read(kind.element)) for at, view in enumerate(views)]
    )


def spread(statement: Statement, value: Value, views: Sequence[View]) -> None:
    kind = value.type.element if isinstance(value.type, types.Registers) else value.type
    for at, view in enumerate(views):
        view.write(statement.build.piece(value, at * view.size, kind))


def transfer(
    statement: Statement, is_load: bool, ways: int, views: Sequence[View], lane_size: int, pointer: Value
) -> int:
    """Load or store whole registers, interleaved `ways` at a time. Gives the number of bytes."""
    size = views[0].size
    name = f"v{'ld' if is_load else 'st'}{ways}{'q' * (size == 16)}_u{8 * lane_size}"
    if ways > 1 and len(views) != ways:
        raise NotEmulated
    for at in range(0, len(views), ways):
        group, place = views[at : at + ways], moved(pointer, at * size)
        if size < 8 and is_load:
            group[0].write(statement.build.load(of_size(size), place))
        elif size < 8:
            statement.build.store(group[0].read(), place)
        elif is_load:
            spread(statement, statement.intrinsic(name, place), group)
        elif name in statement.build.table:
            kind = statement.type_of(statement.build.table[name].signature.parameters[1].type)
            statement.intrinsic(name, place, together(statement, group, kind))
        else:
            raise NotEmulated
    return len(views) * size


def filled(statement: Statement, lane: Value, size: int) -> Value:
    """A register with the same lane throughout."""
    return statement.intrinsic(f"vdup{'q' * (size == 16)}_n_u{8 * lane.type.size}", lane)


def bit_select(statement: Statement, operation: str, to: View, a: View, b: View) -> None:
    """`bit` takes a's bits where b's are set, and `bif` where they are clear."""
    chosen, other = (a, to) if operation == "bit" else (to, a)
    to.write(statement.intrinsic(f"vbsl{'q' * (to.size == 16)}_u8", b.read(), chosen.read(), other.read()))


def zeros(statement: Statement, size: int) -> View:
    return View(Register(statement.build, True, size, is_set=True), size)


def builtin(statement: Statement, name: str, arguments: Sequence[Value], kind: Type) -> Value | None:
    """What `__builtin_arm_*` becomes."""
    if NO_EFFECT.fullmatch(name):
        return None
    if found := re.fullmatch(r"get\.(fps?c?r)", name):
        return statement.build.resized(read_system(statement, found[1]), kind)
    if found := re.fullmatch(r"set\.(fps?c?r)", name):
        write_system(statement, found[1], statement.build.resized(arguments[0], I32))
        return None
    if re.fullmatch("crc32c?[bhwx]", name):
        statement.require(name, ["crc"])
        data = statement.build.resized(arguments[1], of_size(1 << "bhwx".index(name[-1])))
        return statement.build.call(f"__{name.replace('x', 'd')}", I32, arguments[0], data)
    raise NotEmulated
