"""AArch64's instructions."""

import re
from collections.abc import Sequence

from ....model.intrinsics import Intrinsic
from ...ir import types
from ...ir.types import I32, Registers, Type, Vector
from ...ir.values import Constant, Value, moved
from ..cpu import identity
from . import arm
from .registers import Memory, NotEmulated, Operand, Register, View, of_size
from .statement import OPERAND, Statement, by_instruction

_SIZES = {"b": 1, "h": 2, "s": 4, "d": 8, "q": 16, "w": 4, "x": 8}
NAMES = {f"{kind}{at}": f"{'x' if kind in 'wx' else 'v'}{at}" for kind in [*_SIZES, "v"] for at in range(32)}

_REGISTER = re.compile(rf"(?:{OPERAND.pattern}|([a-z])(\d+))(?:\.(\d*)([bhsd]))?(?:\[(.+)\])?")
_TRANSFER = re.compile(r"(ld|st)(?:([1-4])(r?)|u?r|n?(p))")
_SCALAR_ARITHMETIC = ("fadd", "fsub", "fmul", "fdiv")
# These take their operands in another order than their instruction, have an operand in their name, or
# are compiled to a wider instruction.
_NOT_THE_INSTRUCTION = re.compile(
    r"vca?l[et](?!z)|vcmla|vcadd|vcvt\w*_f32_bf16|vcvt.?h(_n)?_[su]16|vtb[lx]|vget|v(dup|mov)[bhsd]_"
)

Source = Operand | list[View]


def run(statement: Statement, mnemonic: str, words: list[str]) -> None:
    if arm.NO_EFFECT.fullmatch(mnemonic):
        return
    if mnemonic == "mrs" and [*map(str.lower, words[1:])] == ["midr_el1"]:
        return _view(statement, words[0]).write(statement.build.number(identity(statement.options.cpu)))
    if mnemonic == "mrs" and len(words) == 2:
        return _view(statement, words[0]).write(arm.read_system(statement, words[1]))
    if mnemonic == "msr" and len(words) == 2:
        return arm.write_system(statement, words[0], _view(statement, words[1]).read(I32))
    if transfer := _TRANSFER.fullmatch(mnemonic):
        return _transfer(statement, transfer, words)
    operands = [_operand(statement, word) for word in words]
    plain = [each for each in operands if not isinstance(each, list)]
    if len(plain) == len(operands) and (
        arm.on_scalars(statement, mnemonic, plain) or _move(statement, mnemonic, plain)
    ):
        return None
    if not operands or not isinstance(to := operands[0], View):
        raise NotEmulated
    return _compute(statement, mnemonic, to, operands[1:])


def _operand(statement: Statement, word: str) -> Source:
    if word.startswith("{"):
        listed, _, lane = word[1:].rpartition("}")
        if span := re.fullmatch(r"\s*v(\d+)(\.\w+)\s*-\s*v(\d+)\2\s*", listed):
            listed = ",".join(f"v{at}{span[2]}" for at in range(int(span[1]), int(span[3]) + 1))
        return [_view(statement, each.strip() + lane) for each in listed.split(",")]
    value = arm.immediate(statement, word)
    return _view(statement, word) if value is None else value


def _view(statement: Statement, word: str) -> View:
    if word.lower() in ("wzr", "xzr"):
        return View(Register(statement.build, False, 8, is_set=True), _SIZES[word[0].lower()])
    found = _REGISTER.fullmatch(word.lower())
    if found is None:
        raise NotEmulated
    bare, braced, modifier, kind, index, count, element, lane = found.groups()
    if kind is None:
        register, kind = statement.operands[int(bare or braced)], modifier
    elif kind + index in NAMES:
        register = statement.register(NAMES[kind + index], 16, is_vector=kind not in "wx")
    else:
        raise NotEmulated
    if not isinstance(register, Register):
        raise NotEmulated
    if index is None and not register.is_vector and register.size > 8:
        raise NotEmulated("with an operand in a pair of registers")
    if element is None:
        return View(register, _SIZES.get(kind, 16 if register.is_vector else 8))
    size = _SIZES[element] * int(count or 1)
    if lane is None:
        return View(register, size, lane_size=_SIZES[element])
    at = arm.immediate(statement, lane)
    if at is None or not 0 <= at < 16 // size:
        raise NotEmulated
    return View(register, size, at * size, _SIZES[element], keeps_rest=True)


def _transfer(statement: Statement, kind: re.Match[str], words: list[str]) -> None:
    count, is_load = 2 if kind[4] else 1, kind[1] == "ld"
    listed = [_operand(statement, word) for word in words[:count]]
    views = [
        view
        for each in listed
        for view in (each if isinstance(each, list) else [each])
        if isinstance(view, View)
    ]
    if len(words) <= count or not views:
        raise NotEmulated
    base, pointer = _address(statement, words[count])
    if kind[3]:
        for at, view in enumerate(views):
            lane = of_size(view.lane_size or 0)
            view.write(
                arm.filled(statement, statement.build.load(lane, moved(pointer, at * lane.size)), view.size)
            )
    else:
        ways = 1 if views[0].keeps_rest else int(kind[2] or 1)
        arm.transfer(statement, is_load, ways, views, views[0].lane_size or 1, pointer)
    if base is not None and words[count].endswith("!"):
        base.write(pointer)
    for word in words[count + 1 :]:
        if base is None or isinstance(step := _operand(statement, word), list):
            raise NotEmulated
        base.write(statement.moved(base, step))


def _address(statement: Statement, word: str) -> tuple[View | None, Value]:
    if (found := OPERAND.fullmatch(word)) and isinstance(
        held := statement.operands[int(found[1] or found[2])], Memory
    ):
        return None, held.pointer
    if not (found := re.fullmatch(r"\[([^,]+)(?:,([^,]+))?\]!?", word)):
        raise NotEmulated
    base, step = _view(statement, found[1].strip()), _operand(statement, (found[2] or "0").strip())
    if isinstance(step, list):
        raise NotEmulated
    place = Register(statement.build, False, 8)
    place.write(statement.moved(base, step))
    return base, place.address()


def _move(statement: Statement, mnemonic: str, operands: Sequence[Operand]) -> bool:
    build = statement.build
    match mnemonic, operands:
        case "mov" | "ins" | "umov" | "fmov", [View() as to, View() as source]:
            to.write(source.read(of_size(min(to.size, source.size))))
        case "smov", [View() as to, View() as source]:
            to.write(build.resized(source.read(), of_size(to.size), signed=True))
        case "dup", [View(lane_size=None) as to, View() as source]:
            to.write(source.read())
        case "dup", [View(lane_size=int(size)) as to, View() as source]:
            to.write(arm.filled(statement, source.read(of_size(size)), to.size))
        case "movi", [View(lane_size=int(size)) as to, int(value)]:
            to.write(arm.filled(statement, Constant(of_size(size), value % (1 << (8 * size))), to.size))
        case "eor", [View() as to, View(a), View(b)] if a is b:
            to.write(arm.zeros(statement, to.size).read())
        case "bit" | "bif", [View() as to, View() as a, View() as b]:
            arm.bit_select(statement, mnemonic, to, a, b)
        case _, [
            View(size=4 | 8, lane_size=None) as to,
            View(lane_size=None) as a,
            View(lane_size=None) as b,
        ] if mnemonic in _SCALAR_ARITHMETIC:
            real = types.FLOAT if to.size == 4 else types.DOUBLE
            to.write(build.binary(mnemonic, a.read(real), b.read(real)))
        case _:
            return False
    return True


def _compute(statement: Statement, mnemonic: str, to: View, sources: list[Source]) -> None:
    if re.match("f?cm", mnemonic) and sources[-1:] == [0]:
        sources = sources[:-1]
    if sources and isinstance(lane := sources[-1], View) and lane.keeps_rest:
        whole = View(lane.register, 16, lane_size=lane.lane_size)
        sources = [*sources[:-1], whole, lane.offset // lane.size]
        is_by_lane = True
    else:
        is_by_lane = False
    mnemonic = {"shll": "ushll", "shll2": "ushll2", "not": "mvn"}.get(mnemonic, mnemonic)
    # An instruction that fills the upper half keeps the lower, which is then its intrinsic's first operand.
    lower = View(to.register, 8, lane_size=to.lane_size)
    for given in (sources, [to, *sources], [lower, *sources]):
        for intrinsic in by_instruction(statement.options.arch).get(mnemonic, ()):
            if ("_lane" in intrinsic.__name__) == is_by_lane and _matches(statement, intrinsic, to, given):
                return to.write(arm.call(statement, intrinsic, given))
    raise NotEmulated


def _matches(statement: Statement, intrinsic: Intrinsic, to: View, sources: Sequence[Source]) -> bool:
    signature = intrinsic.signature
    if _NOT_THE_INSTRUCTION.match(signature.name) or len(signature.parameters) != len(sources):
        return False
    return _fits(to, statement.type_of(signature.result)) and all(
        isinstance(source, int)
        if parameter.immediates is not None
        else _fits(source, statement.type_of(parameter.type))
        for source, parameter in zip(sources, signature.parameters, strict=True)
    )


def _fits(operand: Source, kind: Type) -> bool:
    if isinstance(operand, list):
        count, part = (kind.count, kind.element) if isinstance(kind, Registers) else (1, kind)
        return len(operand) == count and _fits(operand[0], part)
    if not isinstance(operand, View) or isinstance(kind, Registers) or operand.size != kind.size:
        return False
    if operand.lane_size is None:
        return operand.size == 16 or not isinstance(kind, Vector)
    return isinstance(kind, Vector) and kind.element.size == operand.lane_size
