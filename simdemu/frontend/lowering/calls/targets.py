"""What each call reaches: a kernel, an intrinsic, a function of `simdemu.c`, or nothing."""

import re
from collections.abc import Collection, Sequence
from typing import Protocol

import attrs

from ....c.library import FUNCTIONS
from ....neon.acle import FUNCTIONS as ACLE
from ...errors import TranslationError, unsupported
from ...ir import types as ir
from ...ir.builder import Builder
from ...ir.module import Definition
from ...ir.values import Constant, Function, Instruction, Passing, Symbol, Undefined, Value
from ...linker import Linker
from ...passes import varargs
from ...passes.rewriting import end_at_faults, rewrite
from ..entities import marked
from ..types import ctype
from ..types.ctype import CType, FunctionPointer, Number, Pointer
from ..types.system import Types
from . import prototypes
from .convention import Convention
from .prototypes import Passed, Prototype, Way

# The builtins that no target has an instruction for, so that a build links a definition of the plain name.
_ALWAYS_CALLED = re.compile(
    r"__builtin_(mem(?:cpy|move|set)"
    r"|(?:a?(?:sin|cos|tan)h?|atan2|(?:exp|log)(?:2|10)?|pow|fmod|modf|(?:ld|fr)exp)f?)"
)
_NOT_LINKED = {"internal", "available_externally", "linkonce_odr"}  # `static` and `inline`


@attrs.frozen
class Target:
    """A parameter of None takes any type. With `through`, the last operand is a pointer to the function."""

    text: str
    parameters: Sequence[CType | None]
    result: CType
    writes: bool = True  # whether it may change memory or the control register, or reads the flags
    first: str = ""  # the text of an argument before the others
    through: FunctionPointer | None = None
    casts_result: bool = False


class Kernels(Protocol):
    def header(self, definition: Definition) -> Function: ...
    def callee(self, definition: Definition) -> tuple[str, Prototype]: ...


def is_built_in(types: Types, name: str) -> bool:
    return name in types.table or name in FUNCTIONS or is_acle(types, name)


def is_acle(types: Types, name: str) -> bool:
    return name.startswith("__") and name in ACLE and "neon" in types.arch.families


class Binding:
    """Rewrites each call of a function to take C's values, and finds its target."""

    def __init__(self, types: Types, linker: Linker, kernels: Kernels, build: Builder) -> None:
        self.types, self.linker, self.kernels, self.build = types, linker, kernels, build
        self.convention = Convention(types, build)
        self.targets: dict[Instruction, Target] = {}
        endings = (it.instructions[-2:] for it in build.function.blocks)
        self._never_return = {it[0] for it in endings if it and it[-1].operation == "fault"}
        rewrite(build, lambda each: self._bound(each) if each.operation == "call" else None)
        end_at_faults(build.function)

    def _bound(self, call: Instruction) -> Value:
        callee = call.callee
        if callee is None and isinstance(call.operands[-1], Symbol):  # inlining showed what it points to
            callee = call.operands.pop()
        if not isinstance(callee, Symbol):
            return self._through_pointer(call)
        definition = self.linker.given(callee) or self._replacement(callee.name)
        if definition is None and is_built_in(self.types, callee.name):
            self.linker.refuse_if_replaced(callee.name, None)
            return self._built_in(call, callee.name)
        if (definition := definition or self.linker.find(callee)) and definition.kind == "function":
            self.linker.refuse_if_replaced(definition.name, definition)
            return self._kernel(call, definition)
        name = self.linker.shown_name(callee.name)
        # What reports an error and stops, such as `ggml_abort`, needs no definition.
        gives_up = f"{name.partition(' ')[0]} was called, and does not return"
        self.build.add("fault", ir.VOID, detail=gives_up if call in self._never_return else undefined(name))
        return Undefined(call.type)

    def _replacement(self, name: str) -> Definition | None:
        """The user's own `expf` or `memcpy`, for which clang wrote its builtin."""
        if not (found := _ALWAYS_CALLED.fullmatch(name)):
            return None
        own = self.linker.given(Symbol(self.build.pointer, found[1], self.linker.files[0]))
        return own if own and own.words.isdisjoint(_NOT_LINKED) else None

    def _written(
        self, call: Instruction, prototype: Prototype, arguments: list[Value], target: Target, *more: Value
    ) -> Value:
        new, replacement = self.convention.call(call, prototype, arguments, *more)
        self.targets[new] = target
        return replacement

    def _kernel(self, call: Instruction, definition: Definition) -> Value:
        header = self.kernels.header(definition)
        count = len(header.arguments)
        self._check(call, header, definition)
        arguments = [
            self.convention.adapted(given, taken.type, signed=True)
            for given, taken in zip(call.operands, header.arguments, strict=False)
        ]
        more = (
            [varargs.stacked(self.build, call.operands[count:], call.passing[count:], self.types.arch)]
            if header.is_variadic
            else []
        )
        name, prototype = self.kernels.callee(definition)
        kinds = [*(each.kind for each in prototype.parameters), *[ctype.ANY_POINTER] * len(more)]
        return self._written(call, prototype, arguments, Target(name, kinds, prototype.result.kind), *more)

    def _check(self, call: Instruction, header: Function, definition: Definition) -> None:
        """A declaration in one file may differ from the definition in another."""
        name, file = header.place.function or header.name, definition.module.path
        if len(call.operands) < len(header.arguments):
            raise TranslationError(f"{name} is called with fewer arguments than {file} defines it with")
        pairs = [
            (given.type, taken.type) for given, taken in zip(call.operands, header.arguments, strict=False)
        ]
        pairs += [(call.type, header.result)] * bool(self.convention.users[call])
        for given, taken in pairs:
            are_words = all(isinstance(each, ir.Int | ir.Pointer) for each in (given, taken))
            if given != taken and not (are_words and given.size == taken.size):
                declared, defined = (
                    self.types.spell(self.types.of_ir(each)).removeprefix("c.") for each in (given, taken)
                )
                raise TranslationError(
                    f"{name} is declared with {declared}, but {file} defines it with {defined}"
                )

    def _through_pointer(self, call: Instruction) -> Value:
        *arguments, pointer = call.operands
        passing = call.passing or (Passing(),) * len(arguments)
        count = call.fixed or len(arguments)
        more = (
            [varargs.stacked(self.build, arguments[count:], passing[count:], self.types.arch)]
            if call.fixed
            else []
        )
        fixed = [(each.type, how) for each, how in zip(arguments[:count], passing, strict=False)]
        prototype = prototypes.as_in_ir(self.types, call.type, fixed)
        kind = self.types.function_pointer(call.type, [each for each, _ in fixed], bool(more))
        kinds = [*(each.kind for each in prototype.parameters), *[ctype.ANY_POINTER] * len(more)]
        target = Target("", kinds, prototype.result.kind, through=kind)
        return self._written(call, prototype, arguments, target, *more, pointer)

    # The emulator's own

    def _built_in(self, call: Instruction, name: str) -> Value:
        types, arguments = self.types, list(call.operands)
        hidden = [arguments.pop(0)] if call.passing and call.passing[0].is_result else []
        if name in types.table:
            arguments = self._with_whole_tuples(name, arguments)
            target = self._intrinsic(name, arguments)
        elif name in FUNCTIONS:
            target = self._c_function(name, len(arguments))
        else:
            target = self._acle_function(name, call, arguments)
        if len(arguments) != len(target.parameters):
            raise TranslationError(f"{name} takes {len(target.parameters)} arguments, not {len(arguments)}")
        parameters = []
        for at, kind in enumerate(target.parameters):
            passed = Passed(kind or types.of_ir(arguments[at].type))
            own, given = types.to_ir(passed.kind), arguments[at].type
            if isinstance(given, ir.Pointer) and isinstance(own, ir.Vector | ir.Scalable | ir.Registers):
                passed = Passed(passed.kind, Way.INDIRECT)
            elif kind is not None and not types.holds(kind, given):
                if (
                    isinstance(kind, Number)
                    and isinstance(given, ir.Float if not kind.floating else ir.Int | ir.Float)
                    and name in FUNCTIONS
                ):
                    raise TranslationError(f"{name} is declared with other types than the C library's")
                arguments[at] = self.convention.adapted(
                    arguments[at], own, signed=getattr(kind, "signed", False)
                )
            parameters.append(passed)
        result = Passed(target.result, Way.INDIRECT if hidden else Way.DIRECT)
        return self._written(call, Prototype(tuple(parameters), result), [*hidden, *arguments], target)

    def _with_whole_tuples(self, name: str, arguments: list[Value]) -> list[Value]:
        """A calling convention may pass each register of a scalable tuple by itself."""
        whole = list(arguments)
        for at, parameter in enumerate(self.types.table[name].signature.parameters):
            kind = self.types.to_ir(self.types.of_emulator(parameter.type))
            if isinstance(kind, ir.Registers) and at < len(whole) and isinstance(whole[at].type, ir.Scalable):
                whole[at : at + kind.count] = [self.build.vector(kind, whole[at : at + kind.count])]
        return whole

    def _intrinsic(self, name: str, arguments: list[Value]) -> Target:
        signature = self.types.table[name].signature
        kinds: list[CType | None] = [self.types.of_emulator(each.type) for each in signature.parameters]
        for at, (parameter, given) in enumerate(zip(signature.parameters, arguments, strict=False)):
            if parameter.immediates is not None and isinstance(given, Constant):
                value = _immediate(name, parameter.name, parameter.immediates, given)
                arguments[at], kinds[at] = Constant(ir.I64, value % (1 << 64)), ctype.integer(8)
        result = self.types.of_emulator(signature.result)
        reads_flags = not kinds and isinstance(result, Number)
        writes = (
            result == ctype.VOID
            or reads_flags
            or self.types.table[name].is_stateful
            or any(isinstance(each, Pointer) and not each.const for each in kinds)
        )
        return Target(marked(name), kinds, result, writes)

    def _c_function(self, name: str, count: int) -> Target:
        function, short = FUNCTIONS[name], name.removeprefix("__builtin_")
        kinds = [None if each is None else self.types.of_emulator(each) for each in function.parameters]
        kinds = kinds[: max(count, len(kinds) - function.optional)]
        result = self.types.of_emulator(function.result)
        is_pure = (
            isinstance(result, Number)
            and result.floating
            and not any(isinstance(each, Pointer) for each in kinds)
        )
        return Target(f"c.{short if short in FUNCTIONS else name}", kinds, result, not is_pure)

    def _acle_function(self, name: str, call: Instruction, arguments: list[Value]) -> Target:
        first = ""
        if name.startswith("__arm_"):
            register = (self.linker.string_at(arguments.pop(0)) or "").lower()
            if register not in ("fpcr", "fpsr"):
                raise unsupported(f'{name} of a register other than "fpcr" or "fpsr"')
            first = f'"{register}"'
        result = self.types.of_ir(call.type)
        return Target(
            marked(name), [None] * len(arguments), result, first=first, casts_result=result != ctype.VOID
        )


def _immediate(name: str, parameter: str, allowed: Collection[int], given: Constant) -> int:
    for value in (given.signed, given.bits):
        if value in allowed:
            return value
    choices = f"{allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else ", ".join(map(str, allowed))
    raise TranslationError(f"{name}: {parameter} is {given.signed}, and it takes {choices}")


def undefined(name: str) -> str:
    if re.match(r"std::(basic_\w*(stream|ios|buf)|ios_base|locale)", name):
        return f"of C++'s streams, only writing to cout, cerr and clog is emulated, and it reached {name}"
    return f"{name} is defined nowhere: add its file with --source or -p, and for assembly, diff's --built"
