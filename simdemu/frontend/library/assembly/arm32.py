"""The instructions of 32-bit Arm. NEON's mnemonics and types are those in its intrinsics' names."""

import re
from collections.abc import Iterator, Sequence

from ....model.intrinsics import Intrinsic
from ...ir import types
from ...ir.builder import constant
from ...ir.types import I32, VOID
from . import arm
from .registers import NotEmulated, Operand, Register, View, of_size
from .statement import OPERAND, Statement

NAMES: dict[str, str] = {}
_SIZES = {"s": 4, "d": 8, "q": 16}
_REGISTER = re.compile(rf"(?:{OPERAND.pattern}|([sdqr])(\d+))(?:\[(\d*)\])?")
_PAIRED = ("vzip", "vuzp", "vtrn")

Source = Operand | list[View]


def run(statement: Statement, written: str, words: list[str]) -> None:
    mnemonic, *kinds = written.split(".")
    bits = re.search(r"\d+$", written) if kinds else None
    lane_size = int(bits[0]) // 8 if bits else 1
    if arm.NO_EFFECT.fullmatch(mnemonic):
        return None
    if any(re.fullmatch(r"[sdq]\d+", name) for name in statement.named):
        raise NotEmulated("with an operand that is tied to a register")
    if mnemonic == "vmrs" and len(words) == 2:
        return _view(statement, words[0], 4).write(arm.read_system(statement, words[1]))
    if mnemonic == "vmsr" and len(words) == 2:
        return arm.write_system(statement, words[0], _view(statement, words[1], 4).read(I32))
    if len(words) == 2 and re.fullmatch("v(ld|st)m(ia)?", mnemonic):
        return _transfer(
            statement,
            f"{mnemonic[:3]}1",
            4,
            [words[1], f"[{words[0].rstrip('!')}]{'!' * words[0].endswith('!')}"],
        )
    if re.fullmatch("v(ld|st)[1-4]", mnemonic):
        return _transfer(statement, mnemonic, lane_size, words)
    operands = [_operand(statement, word, lane_size) for word in words]
    plain = [each for each in operands if not isinstance(each, list)]
    if len(plain) == len(operands) and (
        arm.on_scalars(statement, written, plain) or _move(statement, mnemonic, kinds, lane_size, plain)
    ):
        return None
    if not operands or not isinstance(to := operands[0], View) or to.size < 8:
        raise NotEmulated
    return _compute(statement, mnemonic, kinds, to, operands[1:])


def _operand(statement: Statement, word: str, lane_size: int) -> Source:
    if word.startswith("{"):
        views = []
        for each in word[1:-1].split(","):
            span = re.fullmatch(r"\s*([dq])(\d+)\s*-\s*\1(\d+)\s*", each)
            names = (
                [f"{span[1]}{at}" for at in range(int(span[2]), int(span[3]) + 1)] if span else [each.strip()]
            )
            views += [half for name in names for half in _halves(_view(statement, name, lane_size))]
        return views
    value = arm.immediate(statement, word)
    return _view(statement, word, lane_size) if value is None else value


def _halves(view: View) -> list[View]:
    return [View(view.register, 8, at, keeps_rest=True) for at in (0, 8)] if view.size == 16 else [view]


def _view(statement: Statement, word: str, lane_size: int) -> View:
    """`lane_size` is set in the view only if it is one lane. `d0[]` is all of the register."""
    found = _REGISTER.fullmatch(word)
    if found is None:
        raise NotEmulated
    bare, braced, modifier, kind, index, lane = found.groups()
    if kind == "r":
        return View(statement.register(word, 4, is_vector=False), 4)
    if kind is not None:
        size, (number, offset) = _SIZES[kind], divmod(int(index) * _SIZES[kind], 16)
        register = statement.register(f"v{number}", 16, is_vector=True)
    elif isinstance(held := statement.operands[int(bare or braced)], Register) and modifier in (
        None,
        *"efqP",
    ):
        register, offset = held, 8 * (modifier == "f")
        size = 8 if modifier in ("e", "f") else held.size if held.is_vector else 4
    else:
        raise NotEmulated
    if lane:
        return View(register, lane_size, offset + int(lane) * lane_size, lane_size, keeps_rest=True)
    # A 64-bit integer is in two registers, and `%0` is the low one.
    return View(register, size, offset, keeps_rest=register.is_vector or register.size > size)


def _transfer(statement: Statement, mnemonic: str, lane_size: int, words: list[str]) -> None:
    address = (
        re.fullmatch(r"\[\s*(\$\{[^}]*\}|[^\s:,]+)\s*(?:,?\s*:\s*(\d+))?\s*\](!?)", words[1])
        if len(words) > 1
        else None
    )
    if address is None or not isinstance(views := _operand(statement, words[0], lane_size), list):
        raise NotEmulated
    build, base, ways = statement.build, _view(statement, address[1], 4), int(mnemonic[3])
    pointer = base.register.address()
    if address[2]:
        build.call("__builtin_assume_aligned", VOID, pointer, constant(I32, int(address[2]) // 8))
    if "[]" in words[0] and ways == 1:
        lane, size = build.load(of_size(lane_size), pointer), lane_size
        for view in views:
            view.write(arm.filled(statement, lane, 8))
    elif "[]" in words[0]:
        raise NotEmulated
    else:
        if ways == 2 and len(views) == 4:
            views = [_joined(*views[:2]), _joined(*views[2:])]
        ways = 1 if views[0].lane_size else ways
        size = arm.transfer(statement, mnemonic.startswith("vld"), ways, views, lane_size, pointer)
    if address[3] or len(words) > 2:
        base.write(statement.moved(base, size if address[3] else _view(statement, words[2], 4)))


def _joined(low: View, high: View) -> View:
    if low.register is not high.register or (low.offset, high.offset) != (0, 8):
        raise NotEmulated
    return View(low.register, 16)


def _move(
    statement: Statement, mnemonic: str, kinds: list[str], lane_size: int, operands: Sequence[Operand]
) -> bool:
    build = statement.build
    match mnemonic, operands:
        case "vmov", [View(size=8 | 16) as to, int(value)] if kinds and (kinds[0][0] == "i" or value == 0):
            to.write(arm.filled(statement, constant(of_size(lane_size), value), to.size))
        case "vmov", [View() as to, View() as source] if to.size > source.size and not to.register.is_vector:
            to.write(build.resized(source.read(), I32, signed=kinds[0][0] == "s"))
        case "vmov", [View() as to, View() as source]:
            to.write(source.read(of_size(to.size)))
        case "vdup", [View() as to, View() as source]:
            to.write(arm.filled(statement, source.read(of_size(lane_size)), to.size))
        case "vswp", [View() as a, View() as b]:
            first, second = a.read(), b.read()
            a.write(second)
            b.write(first)
        case "veor", [View() as to, *_, View() as b] if operands[-2] == b:
            to.write(arm.zeros(statement, to.size).read())
        case "vbit" | "vbif", [View() as to, View() as a, View() as b]:
            arm.bit_select(statement, mnemonic[1:], to, a, b)
        case _:
            return False
    return True


def _compute(statement: Statement, mnemonic: str, kinds: list[str], to: View, sources: list[Source]) -> None:
    form = ""
    if sources and isinstance(last := sources[-1], View) and last.lane_size:
        half, lane = divmod(last.offset, 8)
        form, sources = "_lane", [*sources[:-1], View(last.register, 8, 8 * half), lane // last.size]
    elif sources[-1:] == [0] and re.fullmatch("vc(eq|[gl][et])", mnemonic):
        sources = [*sources[:-1], arm.zeros(statement, to.size)]
    elif sources and isinstance(sources[-1], int) and mnemonic != "vext":
        form = "_n"
    if mnemonic in ("vtbl", "vtbx") and sources and isinstance(sources[0], list):
        mnemonic += str(len(sources[0]))
    mnemonic = re.sub(r"^vac([gl][et])$", r"vca\1", mnemonic)
    for given in (sources, [to, *sources]):
        for intrinsic in _candidates(statement, mnemonic, form, kinds):
            result = statement.type_of(intrinsic.signature.result)
            outputs = [each for each in given if isinstance(each, View)] if mnemonic in _PAIRED else [to]
            if result.size == sum(each.size for each in outputs) and _takes(statement, intrinsic, given):
                return arm.spread(statement, arm.call(statement, intrinsic, given), outputs)
    raise NotEmulated


def _candidates(statement: Statement, mnemonic: str, form: str, kinds: list[str]) -> Iterator[Intrinsic]:
    table = statement.build.table
    if re.fullmatch("v(and|bic|eor|or[nr]|mvn|bsl)", mnemonic):  # whose type means nothing
        kinds = ["u8"]
    for sign in "us":
        suffix = "_".join(re.sub(r"^i?(?=\d)", sign, kind) for kind in kinds)
        for width in ("", "q"):
            name = f"{mnemonic}{width}{form}_{suffix}"
            if name in table and table[name].runs_on(statement.options.arch):
                yield table[name]


def _takes(statement: Statement, intrinsic: Intrinsic, sources: Sequence[Source]) -> bool:
    parameters = intrinsic.signature.parameters
    if len(parameters) != len(sources):
        return False
    for source, parameter in zip(sources, parameters, strict=True):
        kind = statement.type_of(parameter.type)
        views = source if isinstance(source, list) else [source] if isinstance(source, View) else []
        is_register = isinstance(kind, types.Vector | types.Registers)
        if not (
            sum(each.size for each in views) == kind.size
            if is_register
            else isinstance(source, int) and parameter.immediates is not None
        ):
            return False
    return True
