"""x86's instructions, in AT&T's syntax."""

import re
from collections.abc import Sequence

import attrs

from ....model.intrinsics import Intrinsic, Parameter
from ....x86.constants import CONSTANTS
from ...clang import features
from ...ir import types
from ...ir.types import I32, I64, I128, Vector
from ...ir.values import Constant, Value, moved
from .registers import Memory, NotEmulated, Operand, Register, View, of_size
from .statement import OPERAND, Statement, by_instruction, number

_GENERAL = {
    name: (stem, size)
    for stem in ("ax", "bx", "cx", "dx", "si", "di")
    for name, size in ((f"r{stem}", 8), (f"e{stem}", 4), (stem, 2))
} | {f"r{at}{end}": (f"r{at}", size) for at in range(8, 16) for end, size in (("", 8), ("d", 4))}
_WIDTHS = {"x": 16, "y": 32, "z": 64}
NAMES = {name: stem for name, (stem, _) in _GENERAL.items()} | {
    f"{width}mm{at}": f"xmm{at}" for width in _WIDTHS for at in range(32)
}
_MODIFIERS = {"b": 1, "w": 2, "k": 4, "q": 8, "x": 16, "t": 32, "g": 64}

_NO_EFFECT = re.compile(r"nop|pause|[lms]fence|prefetch\w*|vzeroupper")
_MOVES = re.compile(
    r"v?(?:mov(?:(?P<any>up[sd]|dqu\d*)|(?P<aligned>ap[sd]|dqa\d*|nt(?:p[sd]|dqa?))|(?P<low>[dq]|s[sd]))|lddqu)"
)
_LOW_SIZES = {"d": 4, "q": 8, "ss": 4, "sd": 8}
_ON_INTEGERS = re.compile(
    r"(bs[fr]|popcnt|[lt]zcnt|bswap|ro[lr]|pdep|pext|bzhi|andn|bls(?:i|r|msk)|crc32)[bwlq]?"
)
_FUSED = re.compile(r"(vfn?m(?:add|sub|addsub|subadd))(132|213|231)([ps][sd]|ph)")
_COMPARISON = re.compile(r"(v?cmp)([a-z_]+)([ps][sd])")
_SHORT_PREDICATES = (
    "eq",
    "lt",
    "le",
    "unord",
    "neq",
    "nlt",
    "nle",
    "ord",
    "",
    "nge",
    "ngt",
    "false",
    "",
    "ge",
    "gt",
    "true",
)
# These take their operands in another order than their instruction, or leave some out.
_NOT_THE_INSTRUCTION = re.compile(
    r"_mask[z3]?_|_set|_mm\d*_\w+_round|_cmp(?!_|(eq|gt)_epi)|comi|_test|_ceil|_floor|permutevar8x32"
    r"|_cvtness|_cvts[sh]_s[sh]|_cvtsbh|_cast|_bextr|_k[a-z]|_[ps]ch$|_sh$|_cvtsh_|_(abs|conj)_ph|2intersect"
    r"|^_m_|_(p[iu]|su)\d+$|_cvt_?t?_?pi|ps2pi|_(add|sub|and|andnot|x?or|s[lr]li?)_si64"
)


def run(statement: Statement, mnemonic: str, words: list[str]) -> None:
    if mnemonic == ".byte" and [*map(number, words)] == [0x0F, 0x01, 0xD0]:
        mnemonic, words = "xgetbv", []
    if re.fullmatch("vzeroupper|v(st|ld)mxcsr", mnemonic):
        statement.require(mnemonic, ["avx"])
    if mnemonic == "vzeroupper":
        _clear_upper_halves(statement)
    if _NO_EFFECT.fullmatch(mnemonic) or (mnemonic == "rep" and words == ["nop"]):
        return
    operands = [_operand(statement, word) for word in reversed(words)]
    if mnemonic in ("cpuid", "xgetbv"):
        _identify(statement, mnemonic)
    elif mnemonic == "emms":
        statement.intrinsic("_mm_empty")
    elif move := _MOVES.fullmatch(mnemonic):
        _move_vector(statement, move, operands)
    elif not _on_general_registers(statement, mnemonic, operands):
        _compute(statement, mnemonic, operands)


def _clear_upper_halves(statement: Statement) -> None:
    """It leaves registers 16 to 31 alone. An operand is taken to be in one of the others."""
    untouched = [statement.named.get(f"xmm{at}") for at in range(16, 32)]
    for each in (*statement.operands, *statement.named.values()):
        if isinstance(each, Register) and each.is_vector and each.is_set and each not in untouched:
            each.write(each.read(of_size(16)))


def _write(to: View, value: Value, is_vex: bool) -> None:
    """SSE's instructions leave what is above 128 bits alone."""
    if is_vex or not _is_vector(to) or to.register.size <= 16 or not to.register.is_known:
        return to.write(value)
    low = Register(to.register.build, True, 16)
    low.write(value)
    return to.register.insert(low.read(of_size(16)), 0)


def _operand(statement: Statement, word: str) -> Operand:
    if word.startswith("$$"):
        return number(word[2:])
    if found := OPERAND.fullmatch(word):
        held = statement.operands[int(found[1] or found[2])]
        if found[3] is not None and found[3] not in _MODIFIERS:
            raise NotEmulated
        if not isinstance(held, Register):
            return held
        size = _MODIFIERS.get(found[3] or "", max(held.size, 16) if held.is_vector else held.size)
        return View(held, size, keeps_rest=size < 4 and size < held.size)
    if found := re.fullmatch(r"(-?\w*)\(([^,]+)\)", word):
        base = _operand(statement, found[2].strip())
        if isinstance(base, View):
            return Memory(moved(base.register.address(), number(found[1] or "0")))
    name = word.lower().removeprefix("%")
    if name in _GENERAL:
        stem, size = _GENERAL[name]
        register = statement.register(stem, 8, is_vector=False)
        return View(register, size, keeps_rest=size < 4)
    if name in NAMES:
        statement.require(name, ["avx512f"] * (int(name[3:]) >= 16))
        return View(statement.register(NAMES[name], 64, is_vector=True), _WIDTHS[name[0]])
    raise NotEmulated


def _identify(statement: Statement, mnemonic: str) -> None:
    build = statement.build
    ax, bx, cx, dx = (statement.register(name, 8, is_vector=False) for name in ("ax", "bx", "cx", "dx"))
    if mnemonic == "xgetbv":
        state = build.call("__simdemu_xgetbv", I64, cx.read(I32))
        ax.write(build.piece(state, 0, I32))
        dx.write(build.piece(state, 4, I32))
        return
    leaf, subleaf = ax.read(I32), cx.read(I32) if cx.is_known else build.number(0)
    for at, register in enumerate((ax, bx, cx, dx)):
        register.write(build.call("__simdemu_cpuid", I32, leaf, subleaf, build.number(at)))


def _on_general_registers(statement: Statement, mnemonic: str, operands: list[Operand]) -> bool:
    """What surrounds the instructions that matter: saving rbx, stepping a pointer, a wide product."""
    build = statement.build
    match re.sub(r"^(mov|xchg|add|sub)[lq]$", r"\1", mnemonic), operands:
        case "xchg", [View(a, 8), View(b, 8)]:
            a.exchange(b)
        case "xchg", [View() as one, View() as other]:
            for view, source in ((one, attrs.evolve(other.register)), (other, attrs.evolve(one.register))):
                _copy(statement, view, attrs.evolve(view, register=source))
        case "mov", [View() as to, View() as source]:
            _copy(statement, to, source)
        case "add" | "sub" as operation, [View() as to, View() | int() as step]:
            to.write(statement.moved(to, step, backward=operation == "sub"))
        case "mulq", [View() as factor]:
            ax, dx = (statement.register(name, 8, is_vector=False) for name in ("ax", "dx"))
            product = build.binary(
                "mul", *(build.resized(each, I128) for each in (ax.read(I64), factor.read(I64)))
            )
            ax.write(build.resized(product, I64))
            dx.write(build.resized(build.binary("lshr", product, 64), I64))
        case "stmxcsr" | "vstmxcsr", [Memory(pointer)]:
            build.store(build.intrinsic("_mm_getcsr"), pointer)
        case "ldmxcsr" | "vldmxcsr", [Memory(pointer)]:
            build.intrinsic("_mm_setcsr", build.load(I32, pointer))
        case _:
            return False
    return True


def _copy(statement: Statement, to: View, source: View) -> None:
    if source.register.is_known:
        to.write(statement.moved(source, 0))
    else:  # saved, to be put back
        to.register.parts, to.register.is_known = [], False


def _move_vector(statement: Statement, move: re.Match[str], operands: list[Operand]) -> None:
    build, low = statement.build, _LOW_SIZES.get(move["low"])
    if len(operands) != 2:
        raise NotEmulated
    if move[0] == "movq" and _on_general_registers(
        statement, "mov", [each for each in operands if not _is_vector(each)]
    ):
        return
    is_vex = move[0].startswith("v")
    width = max((each.size for each in operands if isinstance(each, View)), default=0)
    statement.require(move[0], _needed_to_move(move[0], width))
    match operands:
        case [View() as to, View() as source] if move["low"] in ("ss", "sd"):
            to.register.insert(source.read(of_size(low or 0)), 0)
        case [View() as to, View() as source]:
            size = min(to.size, source.size) if low and not (_is_vector(to) and _is_vector(source)) else low
            _write(to, source.read(of_size(size or source.size)), is_vex)
        case [View() as to, Memory(pointer)] if low:
            _write(to, build.load(of_size(low), pointer), is_vex)
        case [View() as to, Memory(pointer)]:
            _write(to, _loaded(statement, pointer, to.size, bool(move["aligned"])), is_vex)
        case [Memory(pointer), View() as source] if low:
            build.store(source.read(of_size(low)), pointer)
        case [Memory(pointer), View() as source]:
            statement.intrinsic(_access("store", source.size, bool(move["aligned"])), pointer, source.read())
        case _:
            raise NotEmulated


def _needed_to_move(mnemonic: str, size: int) -> list[str]:
    if mnemonic[-1].isdigit():
        return ["avx512bw" if mnemonic.endswith(("8", "16")) else "avx512f", *["avx512vl"] * (size < 64)]
    if size == 64:
        return ["avx512f"]
    if (mnemonic, size) == ("vmovntdqa", 32):
        return ["avx2"]
    return {"lddqu": ["sse3"], "movntdqa": ["sse4.1"]}.get(mnemonic, ["avx"] * mnemonic.startswith("v"))


def _is_vector(operand: Operand) -> bool:
    return isinstance(operand, View) and operand.register.is_vector


def _access(verb: str, size: int, is_aligned: bool) -> str:
    return f"_mm{'' if size == 16 else 8 * size}_{verb}{'' if is_aligned else 'u'}_si{8 * size}"


def _loaded(statement: Statement, pointer: Value, size: int, is_aligned: bool) -> Value:
    return statement.intrinsic(_access("load", size, is_aligned), pointer)


def _compute(statement: Statement, written: str, operands: list[Operand]) -> None:
    if not operands or not isinstance(to := operands[0], View):
        raise NotEmulated
    mnemonic, is_vex = written, written.startswith("v")
    scalar_size = (
        _LOW_SIZES.get(mnemonic[-2:])
        if re.fullmatch(r"v?(?!p|vp|broadcast|vbroadcast)\w+s[sd]", mnemonic)
        else None
    )
    sources = [_in_register(statement, each, written, to, scalar_size) for each in operands[1:]]
    upper = sources[0] if is_vex and sources else to  # where a scalar instruction's other lanes come from
    if fused := _FUSED.fullmatch(mnemonic):
        # The digits number the operands as factor, factor and addend.
        mnemonic, upper = f"{fused[1]}213{fused[3]}", to
        sources = [[to, *sources][int(digit) - 1] for digit in fused[2]] if len(sources) == 2 else []
    elif named := _COMPARISON.fullmatch(mnemonic):
        mnemonic, sources = named[1] + named[3], [*sources, _predicate(named[2])]
    elif integer := _ON_INTEGERS.fullmatch(mnemonic):
        mnemonic = integer[1]
    elif mnemonic.endswith("xor") or "xorp" in mnemonic:
        if len({each.register for each in operands[-2:] if isinstance(each, View)}) == 1 and _is_vector(
            operands[-1]
        ):
            statement.require(written, _needed_to_clear(written, to.size))
            return _write(to, statement.build.intrinsic("_mm_setzero_si128"), is_vex)
    elif not any(map(_is_vector, operands)):
        raise NotEmulated
    if re.fullmatch("cmp[ps][sd]", mnemonic) and sources[-1] not in range(features.SSE_PREDICATES):
        raise NotEmulated("only its VEX form has that predicate")
    if scalar_size and is_vex and len(sources) == 2 and re.match("v(r?sqrt|rcp)ss", mnemonic):
        sources = sources[1:]
    found = matching(statement, mnemonic, to, sources) or matching(statement, mnemonic, to, [to, *sources])
    if found is None:
        raise NotEmulated
    intrinsic, taken = found
    parameters = intrinsic.signature.parameters
    needs = (
        [*features.needed_by(intrinsic.__name__, intrinsic.signature.extension), *["avx"] * is_vex]
        if written[:3] != "cmp"
        else []
    )
    statement.require(written, needs)
    result = statement.build.intrinsic(intrinsic.__name__, *map(statement.argument, taken, parameters))
    if scalar_size and _is_vector(to) and isinstance(upper, View):
        result = statement.build.insert(upper.read(result.type), statement.build.lane(result, 0), 0)
    if mnemonic in ("bsf", "bsr") and to.register.is_set and isinstance(scanned := taken[0], View):
        # With no bit to find, the destination keeps its value, even above 32 bits.
        is_zero = statement.build.compare("eq", scanned.read(), 0)
        result = statement.build.resized(result, I64) if to.register.size == 8 else result
        result = statement.build.select(is_zero, to.read(result.type), result)
    return _write(to, result, is_vex)


def _needed_to_clear(mnemonic: str, size: int) -> list[str]:
    """By an exclusive or of a register with itself."""
    if size == 64:
        return ["avx512dq"]
    return ["avx2"] if (mnemonic, size) == ("vpxor", 32) else ["avx"] * mnemonic.startswith("v")


def _predicate(name: str) -> int:
    if name in _SHORT_PREDICATES:
        return _SHORT_PREDICATES.index(name)
    if f"_CMP_{name.upper()}" not in CONSTANTS:
        raise NotEmulated
    return int(CONSTANTS[f"_CMP_{name.upper()}"])


def _in_register(
    statement: Statement, operand: Operand, mnemonic: str, to: View, scalar_size: int | None
) -> Operand:
    if not isinstance(operand, Memory):
        return operand
    # These read another amount than their destination holds.
    if re.search(r"cvt|broadcast|insert|insr|mov|crc|ps(ll|r[la])[wdq]", mnemonic) or (
        not _is_vector(to) and "cmp" in mnemonic
    ):
        raise NotEmulated("with an operand in memory")
    register = Register(statement.build, _is_vector(to), to.size)
    if scalar_size or not _is_vector(to):
        register.write(statement.build.load(of_size(scalar_size or to.size), operand.pointer))
    else:
        register.write(_loaded(statement, operand.pointer, to.size, not mnemonic.startswith("v")))
    return View(register, to.size)


def matching(
    statement: Statement, mnemonic: str, to: View, sources: Sequence[Operand]
) -> tuple[Intrinsic, Sequence[Operand]] | None:
    """The intrinsic that is this instruction with these operands, which are in Intel's order."""
    known = by_instruction(statement.options.arch)
    for intrinsic in (*known.get(mnemonic.removeprefix("v"), ()), *known.get(mnemonic, ())):
        signature = intrinsic.signature
        if _NOT_THE_INSTRUCTION.search(signature.name) or len(signature.parameters) != len(sources):
            continue
        result = statement.type_of(signature.result)
        gives = isinstance(result, Vector) == to.register.is_vector and (
            result.size == to.size
            or (
                not to.register.is_vector and re.search("mask|_extract|cnt|scan|crc32_u[138]", signature.name)
            )
        )
        if gives and all(_fits(statement, *pair) for pair in zip(sources, signature.parameters, strict=True)):
            return intrinsic, sources
    return None


def _fits(statement: Statement, operand: Operand, parameter: Parameter) -> bool:
    kind = statement.type_of(parameter.type)
    if isinstance(operand, int):
        return isinstance(kind, types.Int)
    if not isinstance(operand, View) or parameter.immediates is not None:
        return False
    return isinstance(kind, Vector) == operand.register.is_vector and kind.size == operand.size


def builtin(statement: Statement, name: str, arguments: Sequence[Value], kind: types.Type) -> Value | None:
    """What `__builtin_ia32_*` becomes, such as `sse2.pmadd.wd`: an extension, a mnemonic and a width."""
    build, (extension, *parts) = statement.build, name.split(".")
    mnemonic = "".join(part for part in parts or [extension] if not part.isdigit())
    if _NO_EFFECT.fullmatch(mnemonic):
        return None
    if mnemonic in ("stmxcsr", "ldmxcsr"):
        _on_general_registers(statement, mnemonic, [Memory(arguments[0])])
        return None
    if mnemonic == "emms":
        statement.intrinsic("_mm_empty")
        return None
    if mnemonic == "xgetbv":
        return build.call("__simdemu_xgetbv", I64, *arguments)
    if extension == "avx512" or mnemonic.startswith(("perm", "bextr")):  # their operands are in other orders
        raise NotEmulated
    mnemonic = re.sub(r"^(ps(?:ll|r[la]))i", r"\1", mnemonic)
    sources: list[Operand] = []
    for value in arguments:
        register = Register(build, isinstance(value.type, Vector), value.type.size)
        register.write(value)
        is_constant = isinstance(value, Constant) and isinstance(value.type, types.Int) and extension != "bmi"
        sources.append(
            value.bits if is_constant and isinstance(value, Constant) else View(register, register.size)
        )
    to = View(Register(build, isinstance(kind, Vector), kind.size), kind.size)
    found = matching(statement, mnemonic, to, sources) or matching(statement, f"v{mnemonic}", to, sources)
    if found is None:
        raise NotEmulated
    given = map(statement.argument, sources, found[0].signature.parameters)
    return build.bitcast(statement.intrinsic(found[0].__name__, *given), kind)
