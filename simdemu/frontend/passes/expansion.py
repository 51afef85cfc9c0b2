"""The first pass: it leaves only the instructions that the others know, and no call of `llvm.*`."""

import re
from collections.abc import Callable
from functools import partial

import attrs

from ..clang.fusion import Fusion
from ..clang.marks import QUIET_MASK
from ..errors import TranslationError, unsupported
from ..ir import types
from ..ir.builder import Builder, constant
from ..ir.types import I32, VOID, Int, Type, Vector
from ..ir.values import Asm, Constant, Function, Instruction, Symbol, Undefined, Value, made_by, moved, root
from . import arm32, builtins, scalable, varargs, vectors
from .rewriting import NOTHING, end_at_faults, rewrite

_TYPE_SUFFIXES = re.compile(r"(\.(v\d+)?(i\d+|b?f\d+|p\d+))+$")
_IGNORED = re.compile(
    r"lifetime\.|dbg\.|invariant\.|experimental\.noalias|(va_end|stackrestore|stacksave|prefetch|donothing"
    r"|sideeffect|var\.annotation|clear_cache|fake\.use)$"
)
_FIRST_OPERAND = {
    *("expect", "expect.with.probability", "threadlocal.address", "launder.invariant.group"),
    *("strip.invariant.group", "annotation", "ptr.annotation", "arithmetic.fence"),
}
_INSTRUCTIONS = {
    "fadd",
    "fsub",
    "fmul",
    "fdiv",
    "frem",
    "fpext",
    "fptrunc",
    "fptosi",
    "fptoui",
    "sitofp",
    "uitofp",
}
_MULTIPLY_ACCUMULATE = re.compile(r"vml([as]q?(?:_n|_lane|_laneq)?_f\d\d)")
_QUIET = {"olt": "isless", "ole": "islessequal", "ogt": "isgreater", "oge": "isgreaterequal"}
_MODF = ("llvm.modf.f32", "llvm.modf.f64")
_POISON = "a shift, division or conversion of constants is out of range, so clang gives it no result"


@attrs.frozen
class Setting:
    """What the function was compiled for."""

    fusion: Callable[[], Fusion]
    arm32_features: Callable[[], frozenset[str] | None]  # None on other targets
    contracts: bool  # whether the intrinsics that are written with operators may be contracted
    va_list_size: int
    expand_assembly: Callable[[Instruction, Builder], Value | None]

    def fuses(self, kind: Type) -> bool:
        lane, fusion = types.lane_of(kind), self.fusion()
        return lane != types.BFLOAT and 8 * lane.size in (fusion.scalars if lane == kind else fusion.vectors)


def expand(build: Builder, setting: Setting) -> None:
    if build.function.is_variadic:
        varargs.receive(build)
    rewrite(build, _unmasked)
    _give_modf_its_pointer(build.function)
    rewrite(build, _Expansion(build, setting).replace)
    end_at_faults(build.function)


def _unmasked(instruction: Instruction) -> Value | None:
    """Marks a quiet comparison as one, and drops the mask, which a trace would show as the user's."""
    match instruction.operation, instruction.operands:
        case "and", [
            Instruction(operands=[Instruction(operation="fcmp") as comparison]) as result,
            Constant(bits=mask),
        ] if mask == QUIET_MASK and comparison.detail in _QUIET:
            comparison.detail = _QUIET[comparison.detail]
            return result
    return None


def _give_modf_its_pointer(function: Function) -> None:
    """clang stores the second result itself. If the call does, a trace can name the user's variable."""
    for block in function.blocks:
        for each in block.instructions[:]:
            match each.operation, each.operands:
                case "store", [Instruction(operation="piece", offset=offset, operands=[whole]), pointer]:
                    call = made_by(whole, "call")
                    if offset and call and getattr(call.callee, "name", "") in _MODF:
                        call.operands.append(pointer)
                        block.instructions.remove(each)


@attrs.frozen
class _Expansion:
    build: Builder
    setting: Setting

    def replace(self, instruction: Instruction) -> Value | None:
        build, operation = self.build, instruction.operation
        operands = instruction.operands = [self.computed(each) for each in instruction.operands]
        kinds = (instruction.type, *(each.type for each in operands))
        if any(getattr(kind, "name", "") == "long double" for kind in kinds):
            raise unsupported("the type long double")
        if self.uses_poison(instruction):
            build.add("fault", VOID, detail=_POISON)
            return None
        if scalable.concerns(instruction) and (
            (replacement := scalable.expanded(build, instruction)) or operation != "call"
        ):
            return replacement
        features = self.setting.arm32_features() if isinstance(instruction.type, Vector) else None
        if features and (replacement := arm32.on_neon(build, instruction, features)):
            return replacement
        match operation:
            case "call":
                return self.call(instruction)
            case "atomicrmw":
                return self.update(instruction.detail, *operands)
            case "cmpxchg":
                pointer, expected, new = operands
                old = build.load(new.type, pointer, 0)
                is_same = build.compare("eq", old, expected)
                build.store(build.select(is_same, new, old), pointer, 0)
                return build.aggregate(instruction.type, [old, is_same])
            case "frem":
                return self.by_rule("fmod", instruction.type, operands)
            case "fcmp" if instruction.type == types.I1:
                return vectors.scalar_comparison(build, instruction)
            case "fadd" | "fsub" | "fmul" | "fcmp" if self.is_by_lane(instruction.type):
                return vectors.by_lane(build, instruction)
        return vectors.simplified(build, instruction)

    def is_by_lane(self, kind: Type) -> bool:
        """Without NEON, 32-bit Arm does not flush vectors of floats to zero."""
        features = self.setting.arm32_features() if isinstance(kind, Vector) else None
        return features is not None and "neon" not in features

    def arithmetic(self, operation: str, a: Value, b: Value) -> Value:
        if self.is_by_lane(a.type):
            return vectors.by_lane(self.build, Instruction(a.type, operation, [a, b]))
        return self.build.binary(operation, a, b)

    def computed(self, value: Value) -> Value:
        """A constant expression becomes instructions."""
        base, offset = root(value)
        if not isinstance(base, Instruction) or base.place is not None:
            return value
        made = self.build.add(base.operation, base.type, *map(self.computed, base.operands))
        made.offsets = base.offsets
        return moved(made, offset)

    def uses_poison(self, instruction: Instruction) -> bool:
        """A `select` may not choose it, and a vector may have lanes that are never used."""
        return instruction.operation != "select" and any(
            isinstance(each, Undefined) and each.is_poison and isinstance(each.type, Int | types.Float)
            for each in instruction.operands
        )

    def update(self, operation: str, pointer: Value, value: Value) -> Value:
        build = self.build
        old = build.load(value.type, pointer, 0)
        if operation == "nand":
            value = build.binary("xor", build.binary("and", old, value), -1)
        elif operation in ("add", "sub", "and", "or", "xor", "fadd", "fsub"):
            value = build.binary(operation, old, value)
        elif operation != "xchg":
            name = {"min": "smin", "max": "smax", "fmin": "minnum", "fmax": "maxnum"}.get(
                operation, operation
            )
            value = self.by_rule(name, value.type, [old, value])
        build.store(value, pointer, 0)
        return old

    def call(self, call: Instruction) -> Value | None:
        callee = call.callee
        name = callee.name if isinstance(callee, Symbol) else ""
        if isinstance(callee, Asm) or re.match(r"llvm\.(x86|aarch64|arm|riscv|read_|write_register)", name):
            return self.setting.expand_assembly(call, self.build) or NOTHING
        if name.startswith("llvm."):
            return self.builtin(_TYPE_SUFFIXES.sub("", name.removeprefix("llvm.")), call)
        parts = _MULTIPLY_ACCUMULATE.fullmatch(name)
        if (
            parts
            and self.setting.contracts
            and f"vfm{parts[1]}" in self.build.table
            and self.setting.fuses(call.type)
        ):
            call.callee = Symbol(
                self.build.pointer, f"vfm{parts[1]}"
            )  # clang's header writes it with operators
        return None

    def builtin(self, name: str, call: Instruction) -> Value:
        build, operands, kind = self.build, call.operands, call.type
        if name.startswith("experimental.constrained."):
            return self.constrained(name.removeprefix("experimental.constrained."), call)
        if _IGNORED.match(name):
            return Undefined(kind)
        if name in _FIRST_OPERAND:
            return operands[0]
        if name.startswith("vector.reduce."):
            return builtins.reduced(build, name.removeprefix("vector.reduce."), *operands)
        match name.removesuffix(".inline"):
            case "memcpy" | "memmove" | "memset" as plain:
                return self.block_operation(plain, call)
            case "fmuladd":
                return self.multiply_add(*operands)
            case "va_start":
                varargs.start(build, operands[0], self.setting.va_list_size)
            case "va_copy":
                build.copy(operands[0], operands[1], self.setting.va_list_size)
            case "assume" if call.detail == "align":
                build.call("__builtin_assume_aligned", VOID, *operands)
            case "assume":
                build.call("__builtin_assume", VOID, *operands)
            case "trap" | "debugtrap" | "ubsantrap":
                build.add(
                    "fault", VOID, detail="it reached __builtin_trap(), or the end with no value to return"
                )
            case "is.constant":
                return constant(kind, 0)
            case "objectsize":  # unknown
                return constant(kind, 0 if isinstance(operands[1], Constant) and operands[1].bits else -1)
            case "ptrmask":
                address = build.add("ptrtoint", operands[1].type, operands[0])
                return build.add("inttoptr", kind, build.binary("and", address, operands[1]))
            case "get.rounding":
                return build.call("__simdemu_flt_rounds", I32)
            case _:
                return self.by_rule(name, kind, operands)
        return NOTHING

    def by_rule(self, name: str, kind: Type, operands: list[Value]) -> Value:
        rule = builtins.rule_for(name)
        if rule is None:
            raise TranslationError(f"the builtin behind llvm.{name} is not emulated")
        if isinstance(kind, Vector):
            return vectors.lanewise(self.build, kind, partial(rule, self.build), operands)
        return rule(self.build, kind, *operands)

    def constrained(self, name: str, call: Instruction) -> Value:
        """What `#pragma STDC FENV_ACCESS ON` gives. All arithmetic here obeys the environment."""
        notes = [each.name for each in call.operands if isinstance(each, Symbol) and each.type == VOID]
        operands = call.operands = call.operands[: len(call.operands) - len(notes)]
        if name not in _INSTRUCTIONS and not name.startswith("fcmp"):
            return self.builtin(name, call)
        predicate = _QUIET.get(notes[0], notes[0]) if name == "fcmp" and call.type == types.I1 else notes[0]
        plain = Instruction(call.type, name.removesuffix("s"), operands, call.place, detail=predicate)
        if (replaced := self.replace(plain)) is None:
            self.build.written.append(plain)
        return replaced or plain

    def block_operation(self, name: str, call: Instruction) -> Value:
        destination, source, size, _ = call.operands
        if name == "memcpy":
            varargs.check_taken(source, call.passing[1].align, self.setting.va_list_size)
        if not isinstance(size, Constant) or (name == "memset" and not isinstance(source, Constant)):
            source = self.build.resized(source, I32) if name == "memset" else source
            return self.build.call(f"__builtin_{name}", VOID, destination, source, size)
        made = self.build.add("fill" if name == "memset" else "copy", VOID, destination, source, detail=name)
        made.offset, made.offsets = size.bits, tuple(each.align or 1 for each in call.passing[:2])
        return NOTHING

    def multiply_add(self, a: Value, b: Value, addend: Value) -> Value:
        """clang writes a difference as a sum. The back end undoes that, so the sign of a NaN is kept."""
        build, kind = self.build, a.type
        factor, subtrahend = _negated_by_clang(a), _negated_by_clang(addend)
        if not self.setting.fuses(kind):
            binary = self.arithmetic
            if subtrahend:
                return binary("fsub", binary("fmul", a, b), subtrahend)
            product = binary("fmul", factor or a, b)
            return binary("fsub", addend, product) if factor else binary("fadd", product, addend)
        bits, table = 8 * types.lane_of(kind).size, build.table
        form = f"f{'n' * bool(factor)}m{'sub' if subtrahend else 'add'}"
        operands, letter = (factor or a, b, subtrahend or addend), {32: "s", 64: "d"}.get(bits)
        if isinstance(kind, Vector):
            if (name := f"_mm{8 * kind.size if kind.size != 16 else ''}_{form}_p{letter}") in table:
                return build.intrinsic(name, *operands)
            name = f"vfma{'q' * (kind.size == 16)}_f{bits}"  # Arm's own differences do negate a NaN
            if name in table and kind.size in (8, 16):
                return build.intrinsic(name, addend, a, b)
        elif form != "fmadd" and (name := f"_mm_{form}_s{letter}") in table:
            register = Vector(kind, 128 // bits)
            spread = (build.vector(register, [each] * register.count) for each in operands)
            return build.lane(build.intrinsic(name, *spread), 0)
        return self.by_rule("fma", kind, [a, b, addend])


def _negated_by_clang(value: Value) -> Value | None:
    negation = made_by(value, "fneg")
    return negation.operands[0] if negation and negation.name.startswith("neg") else None
