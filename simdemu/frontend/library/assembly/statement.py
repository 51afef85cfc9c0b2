"""One `asm` statement: its operands, bound as its constraints say, and its instructions."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ....families import intrinsics_of
from ....model.arch import X86_64, Arch
from ....model.intrinsics import Intrinsic, Parameter
from ...clang import Options, features
from ...ir import types
from ...ir.builder import Builder
from ...ir.types import VOID, Float, Pointer, Struct, Type, Vector
from ...ir.values import Constant, Instruction, Value, moved
from .registers import Memory, NotEmulated, Operand, Register, View, of_size

OPERAND = re.compile(r"\$(?:(\d+)|\{(\d+)(?::(\w))?\})")
_COMMENT = re.compile(r"/\*.*?\*/|//.*|^\s*[#@].*|\s@\s.*|(?<![,\s])[ \t]+#\s.*", re.MULTILINE)
_DIALECTS = re.compile(r"\$\((.*?)(?:\$\|.*?)?\$\)")
_WORD = re.compile(r"(?:\$\{[^}]*\}|\{(?:\$\{[^}]*\}|[^}])*\}|\[[^\]]*\]|\([^)]*\)|[^,])+")


class Statement:
    def __init__(self, build: Builder, options: Options) -> None:
        self.build, self.options = build, options
        self.operands: list[Register | Memory | int] = []
        self.named: dict[str, Register] = {}
        self._results: list[tuple[Register, Type]] = []

    def bind(self, constraints: str, call: Instruction, names: dict[str, str]) -> None:
        """`names` gives the one name that we use for each register that has several."""
        given, result = iter(call.operands), call.type
        pointees = (each.pointee for each in call.passing if each.pointee is not None)
        results = iter(result.fields if isinstance(result, Struct) else [result])
        for constraint in constraints.split(","):
            choices = constraint.lstrip("=&%").split("|")[0].replace("^Yz", "{xmm0}")
            if not constraint or constraint.startswith("~"):
                continue
            if choices.startswith("{@cc"):
                raise NotEmulated("it has a flag as an output")
            if self.options.arch is X86_64 and re.fullmatch("[a-z]*[yA][a-z]*", choices):
                raise NotEmulated("it has an operand in an MMX register, or in rdx and rax")
            if choices.startswith("*"):
                self.operands.append(Memory(next(given), next(pointees)))
            elif constraint.startswith("="):
                kind = next(results)
                self._results.append((self._new_operand(choices, kind, names), kind))
            elif choices.isdigit():
                self.operands.append(tied := self.operands[int(choices)])
                value = next(given)
                if isinstance(tied, Register):
                    tied.write(value)
                elif isinstance(tied, Memory):  # which may be narrower
                    passing = Register(self.build, False, value.type.size)
                    passing.write(value)
                    self.build.store(passing.read(tied.kind or value.type), tied.pointer)
            elif isinstance(value := next(given), Constant) and _takes_constant(choices, value.type):
                # clang extends a constant's sign, unless it is a bool or the constraint is `I`.
                is_unsigned = value.type == types.I1 or "I" in choices
                self.operands.append(value.bits if is_unsigned else value.signed)
            else:
                self._new_operand(choices, value.type, names).write(value)

    def _new_operand(self, choices: str, kind: Type, names: dict[str, str]) -> Register:
        is_vector = isinstance(kind, Vector | Float) and not re.match("[rqg]", choices)
        register = Register(self.build, is_vector or bool(re.fullmatch("[xvwt]", choices)), kind.size)
        if choices.startswith("{"):
            name = choices.strip("{}").lower()
            register = self.named.setdefault(names.get(name, name), register)
        self.operands.append(register)
        return register

    def register(self, name: str, size: int, *, is_vector: bool) -> Register:
        return self.named.setdefault(name, Register(self.build, is_vector, size, is_known=False))

    def result(self, kind: Type) -> Value | None:
        values = [register.read(each) for register, each in self._results]
        if kind == VOID:
            return None
        return self.build.aggregate(kind, values) if isinstance(kind, Struct) else values[0]

    def intrinsic(self, name: str, *arguments: Value, needs: Sequence[str] | None = None) -> Value:
        """As `Builder.intrinsic`, after a fault if the CPU lacks the instruction."""
        if name not in self.build.table:
            raise NotEmulated
        self.require(
            name,
            features.needed_by(name, self.build.table[name].signature.extension) if needs is None else needs,
        )
        return self.build.intrinsic(name, *arguments)

    def require(self, instruction: str, needs: Sequence[str]) -> None:
        arch, cpu = self.options.arch, self.options.cpu
        self.build.function.extensions.update(needs)
        if cpu is not None and (
            lacking := [each for each in needs if each not in features.of_cpu(arch, cpu)]
        ):
            self.build.add("fault", VOID, detail=features.illegal(instruction, lacking, cpu))

    def argument(self, operand: Operand, parameter: Parameter) -> Value:
        if isinstance(operand, int):
            if parameter.immediates is not None and operand not in parameter.immediates:
                raise NotEmulated(f"{operand} is not a valid immediate for it")
            return self.build.number(operand)
        assert isinstance(operand, View)
        return operand.read(self.type_of(parameter.type))

    def type_of(self, ctype: type | None) -> Type:
        return self.build.type_of(ctype)

    def moved(self, register: View, step: Operand, *, backward: bool = False) -> Value:
        """Its value plus or minus another, which stays a pointer if it was one."""
        if isinstance(step, Memory):
            raise NotEmulated
        kind = of_size(register.size)
        amount = Constant(kind, step % (1 << (8 * kind.size))) if isinstance(step, int) else step.read(kind)
        parts = register.register.parts
        if len(parts) == 1 and isinstance(parts[0][1].type, Pointer) and parts[0][1].type.size == kind.size:
            if backward and not isinstance(step, int):
                return self.build.binary("sub", register.read(), amount)
            if isinstance(amount, Constant):
                return moved(parts[0][1], -amount.signed if backward else amount.signed)
            made = self.build.add("index", self.build.pointer, parts[0][1], amount)
            made.subject = types.I8
            return made
        return self.build.binary("sub" if backward else "add", register.read(), amount)


def _takes_constant(choices: str, kind: Type) -> bool:
    return isinstance(kind, types.Int) and bool(re.fullmatch(r"[rm]*[inI-Oe]\w*", choices))


def instructions(template: str) -> Iterator[tuple[str, list[str]]]:
    """Each one's mnemonic and operands, in lower case."""
    text = _COMMENT.sub("", _DIALECTS.sub(r"\1", template))
    text = re.sub(r"\brep\s*[;\n]", "rep ", text)  # a prefix: `rep; bsf` is tzcnt
    for line in re.split(r"[\n;]", text):
        if words := line.split(None, 1):
            yield words[0].lower(), [word.strip() for word in _WORD.findall("".join(words[1:]).strip())]


def number(text: str) -> int:
    try:
        return int(text, 0)
    except ValueError:
        raise NotEmulated from None


@cache
def by_instruction(arch: Arch) -> dict[str, list[Intrinsic]]:
    """The intrinsics that are one instruction on registers and constants."""
    found: dict[str, list[Intrinsic]] = {}
    for intrinsic in intrinsics_of(arch):
        signature = intrinsic.signature
        if signature.result is not None and not any("*" in each.spelling for each in signature.parameters):
            found.setdefault(intrinsic.definition.instruction.lower(), []).append(intrinsic)
    return found
