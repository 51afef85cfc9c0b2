"""The table of intrinsics, and the checks and conversions between a call and its definition."""

import opcode
import operator
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from ..lanes import DType, Lanes, now
from .arch import ARM32
from .cpu import Cpu
from .errors import Unsupported
from .target import cpu_for, current_target
from .types import scalars
from .types.pointers import Pointer, pointer_type, void
from .types.registers import Register, RegisterTuple
from .types.scalars import Scalar
from .types.value import CType, describe


@attrs.frozen
class Parameter:
    name: str
    spelling: str  # of its type, in C
    type: CType
    immediates: Collection[int] | None  # the valid values, if it must be a constant


@attrs.frozen
class Signature:
    name: str
    family: str  # "x86" or "neon"
    extension: str
    returns: str  # in C
    result: CType  # None for void
    parameters: tuple[Parameter, ...]

    def __str__(self) -> str:
        return f"{self.returns} {self.name}({', '.join(f'{p.spelling} {p.name}' for p in self.parameters)})"

    def __reduce__(self) -> Any:  # by name, since pointer types have none that pickle could look up
        return getattr, (_find(self.family, self.name), "signature")


@attrs.frozen(kw_only=True)
class Definition:
    """What an intrinsic does.

    `function` gets, after the `Cpu` if `uses_cpu`: lanes for a register, one lane for a scalar or mask, a
    tuple of lanes for a NEON tuple, an `int` for an immediate, and a `Pointer`. Floats come as unsigned
    bits. It returns the same kinds; a register's lanes may have any integer type of the right total size.
    """

    function: Callable[..., Any]
    instruction: str
    summary: str
    uses_cpu: bool = False
    views: tuple[DType | None, ...] = ()  # by parameter, a register's lane type if not that of its C type
    on_arm32: bool = True  # whether it exists on 32-bit Arm, and `function` is right there
    takes_variables: bool = False  # a C integer may stand for its immediate, and comes as one lane


class Intrinsic:
    """Callable as in C. It finds its definition at the first call, so that importing stays cheap."""

    __slots__ = ("__call__", "__dict__")
    traceable = True

    def __init__(self, table: "Table", name: str) -> None:
        self.table, self.__name__ = table, name
        self.__call__: Callable[..., Any] = self._first_call

    def _first_call(self, *args: Any, **named: Any) -> Any:
        self.__call__ = _caller(self)
        return self.__call__(*args, **named)

    @cached_property
    def signature(self) -> Signature:
        return self.table.signature(self.__name__)

    @cached_property
    def definition(self) -> Definition:
        return self.table.define(self.signature)

    @property
    def __doc__(self) -> str:  # type: ignore[override]
        return f"{self.signature}\n\n{self.definition.summary}"

    def __reduce__(self) -> Any:
        return _find, (self.table.family, self.__name__)

    def __repr__(self) -> str:
        return f"<intrinsic {self.signature}>"


def _find(family: str, name: str) -> Intrinsic:
    return table_of(family)[name]


def table_of(family: str) -> "Table":
    """The table of "x86" or "neon"."""
    return import_module(f"simdemu.{family}")._table  # type: ignore[no-any-return]


_C_TYPES = {
    "void": void,
    "char": scalars.int8_t,  # only x86 has intrinsics that take it
    "signed char": scalars.int8_t,
    "unsigned char": scalars.uint8_t,
    "short": scalars.int16_t,
    "unsigned short": scalars.uint16_t,
    "int": scalars.int32_t,
    "unsigned int": scalars.uint32_t,
    "long long": scalars.int64_t,
    "unsigned long long": scalars.uint64_t,
    "float": scalars.float32_t,
    "double": scalars.float64_t,
    **{name: getattr(scalars, name) for name in dir(scalars) if name.endswith("_t")},
}


class Table(Mapping[str, Intrinsic]):
    """One family's intrinsics by name.

    Signatures come from `intrinsics.tsv` in the family's package, and the rest from `define` in its
    `definitions` module. Neither is loaded before it is needed.
    """

    def __init__(self, family: str, types: Mapping[str, CType]) -> None:
        self.family, self._types = family, {**_C_TYPES, **types}
        self._made: dict[str, Intrinsic] = {}

    @cached_property
    def _rows(self) -> dict[str, str]:
        text = (Path(__file__).parent.parent / self.family / "intrinsics.tsv").read_text("ascii")
        return dict(line.split("\t", 1) for line in text.splitlines()[1:])

    def __getitem__(self, name: str) -> Intrinsic:
        if name not in self._rows:
            raise KeyError(name)
        return self._made.get(name) or self._made.setdefault(name, Intrinsic(self, name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def signature(self, name: str) -> Signature:
        extension, returns, listed, ranges = self._rows[name].split("\t")
        immediates = dict(entry.split("=") for entry in ranges.split())
        parameters = tuple(
            Parameter(
                label,
                spelling,
                self._type(spelling),
                _values(immediates[label]) if label in immediates else None,
            )
            for spelling, label in (entry.rsplit(" ", 1) for entry in listed.split(", ") if entry)
        )
        result = None if returns == "void" else self._type(returns)
        return Signature(name, self.family, extension, returns, result, parameters)

    def prototypes(self) -> Iterator[str]:
        """Each one's declaration in C, without its parameters' names, which a user's macros could change."""
        for name, row in self._rows.items():
            _, returns, listed, _ = row.split("\t")
            types = ", ".join(entry.rpartition(" ")[0] for entry in listed.split(", "))
            yield f"{returns} {name}({types or 'void'})"

    def _type(self, spelling: str) -> CType:
        if not spelling.endswith("*"):
            return self._types[spelling]
        pointee = spelling[:-1].removeprefix("const ")
        return pointer_type(
            scalars.char if pointee == "char" else self._type(pointee), spelling.startswith("const ")
        )

    def define(self, signature: Signature) -> Definition:
        return import_module(f"simdemu.{self.family}.definitions").define(signature)  # type: ignore[no-any-return]

    def export(self, namespace: dict[str, Any], name: str) -> Any:
        """The `__getattr__` of the family's package, whose other public names are in `namespace`."""
        if name in self:
            return namespace.setdefault(name, self[name])
        if name == "__all__":
            return self.names(namespace)
        message = f"module 'simdemu.{self.family}' has no attribute {name!r}"
        caller = sys._getframe(2)
        # Importing a submodule asks for it here first, and a search for near names is slow.
        is_probe = caller.f_code.co_name == "_handle_fromlist"
        if not (is_probe or (name.startswith("__") and name.endswith("__"))):
            from difflib import get_close_matches

            if nearest := get_close_matches(name, self.names(namespace)):
                message += f"; did you mean {', '.join(nearest)}?"
            # `from ... import` would swallow the message of an AttributeError.
            if caller.f_code.co_code[caller.f_lasti] == opcode.opmap["IMPORT_FROM"]:
                raise ImportError(message)
        raise AttributeError(message)

    def names(self, namespace: dict[str, Any]) -> list[str]:
        return [*namespace["_exported"], *self]


@cache
def _values(text: str) -> Collection[int]:
    """Parse `0..255` or `4,8..11`."""
    spans = [
        range(int(low), int(high or low) + 1)
        for low, _, high in (part.partition("..") for part in text.split(","))
    ]
    return spans[0] if len(spans) == 1 else tuple(value for span in spans for value in span)


def _caller(intrinsic: Intrinsic) -> Callable[..., Any]:
    """The function that checks a call's arguments, unwraps them, and wraps the result."""
    signature, definition = intrinsic.signature, intrinsic.definition
    views = definition.views or [None] * len(signature.parameters)
    cells: list[Any] = []
    for parameter, view in zip(signature.parameters, views, strict=True):
        dtype = (view or parameter.type.element.dtype) if _is(parameter.type, Register) else None
        cells += [parameter.type, dtype, _unwrapper(signature, parameter, dtype, definition.takes_variables)]

    def refuse() -> None:
        cpu_for(signature.family, signature.name)
        raise Unsupported(f"{signature.name} is not available on 32-bit Arm")

    result = signature.result
    factory = _caller_factory(
        signature.family,
        tuple(_is(parameter.type, Register) for parameter in signature.parameters),
        _is(result, Register),
        definition.uses_cpu,
        definition.on_arm32,
    )
    call = factory(
        now, object.__new__, intrinsic, refuse, definition.function, result, _wrapper(result), *cells
    )
    # So that Python's own complaint about a missing argument names the intrinsic and the parameter.
    names = [parameter.name for parameter in signature.parameters]
    call.__code__ = call.__code__.replace(co_varnames=(*names, *call.__code__.co_varnames[len(names) :]))
    call.__name__ = call.__qualname__ = signature.name
    return call  # type: ignore[no-any-return]


@cache
def _caller_factory(
    family: str, are_registers: tuple[bool, ...], gives_register: bool, uses_cpu: bool, on_arm32: bool
) -> Any:
    """Spell out the call for one shape of signature, as attrs does `__init__`: a loop is twice as slow."""
    indices = range(len(are_registers))
    arguments = "".join(f"arg{k}, " for k in indices)
    lines = [
        "here = now()",
        f"if here.recorder is not None: return here.recorder.record(this.__name__, this, {arguments})",
        f"cpu = (here.target or current_target()).cpus.get({family!r})",
        f"if cpu is None{'' if on_arm32 else ' or cpu.arch is arm'}: refuse()",
    ]
    for k, is_register in enumerate(are_registers):
        if is_register:
            lines.append(f"arg{k} = arg{k}._lanes if type(arg{k}) is type{k} else unwrap{k}(arg{k}, cpu)")
            lines.append(f"if arg{k}.dtype is not view{k}: arg{k} = arg{k}.view(view{k})")
        else:
            lines.append(f"arg{k} = unwrap{k}(arg{k}, cpu)")
    outcome = f"function({'cpu, ' * uses_cpu}{arguments})"
    if gives_register:
        lines += ["made = new(result)", f"made._lanes = {outcome}", "return made"]
    else:
        lines.append(f"return wrap({outcome})")
    cells = "".join(f", type{k}, view{k}, unwrap{k}" for k in indices)
    source = (
        f"def factory(now, new, this, refuse, function, result, wrap{cells}):\n"
        f"    def call({arguments}{'/' if arguments else ''}):\n"
        + "".join(f"        {line}\n" for line in lines)
        + "    return call"
    )
    namespace: dict[str, Any] = {"arm": ARM32, "current_target": current_target}
    exec(compile(source, "<intrinsic call>", "exec"), namespace)
    return namespace["factory"]


def _is(ctype: CType, base: type) -> bool:
    return isinstance(ctype, type) and issubclass(ctype, base)


def _unwrapper(
    signature: Signature, parameter: Parameter, dtype: DType | None, takes_variables: bool
) -> Callable[[Any, Cpu], Any]:
    kind, allowed, name = parameter.type, parameter.immediates, parameter.name

    def immediate(value: Any, cpu: Cpu) -> Any:
        if takes_variables and isinstance(value, scalars.Integer):
            return scalar(value, cpu)
        if not hasattr(value, "__index__"):
            raise TypeError(f"expected an integer constant, not {describe(value)}")
        number = operator.index(value)
        assert allowed is not None
        if number not in allowed:
            choices = (
                f"{allowed[0]} to {allowed[-1]}"
                if isinstance(allowed, range)
                else ", ".join(map(str, allowed))
            )
            raise ValueError(f"{number} is not valid; it takes {choices}")
        return number

    def register(value: Any, cpu: Cpu) -> Any:
        if type(value) is not kind:
            raise TypeError(f"expected {kind.__name__}, not {describe(value)}")
        return value._lanes if dtype else tuple([part._elements() for part in value._val])

    def scalar(value: Any, cpu: Cpu) -> Any:
        return kind._convert(value, cpu)._lane()

    def pointer(value: Any, cpu: Cpu) -> Any:
        return kind._convert(value, name)

    plain = scalar if _is(kind, Scalar) else pointer if _is(kind, Pointer) else register
    unwrap = plain if allowed is None else immediate

    def naming_errors(value: Any, cpu: Cpu) -> Any:
        try:
            return unwrap(value, cpu)
        except (TypeError, ValueError, OverflowError) as error:
            raise type(error)(f"{signature.name}, parameter {name}: {error}") from None

    # The commonest arguments cannot be wrong, and skip the layers above.
    def plain_immediate(value: Any, cpu: Cpu) -> Any:
        return value if type(value) is int and value in valid else naming_errors(value, cpu)

    def plain_integer(value: Any, cpu: Cpu) -> Any:
        number = value._bits if type(value) is kind else value
        if type(number) is int:
            if 0 <= number < len(small):
                return small[number]
            if kind.min <= number <= kind.max:
                return np.array((number,), kind.dtype)
        return naming_errors(value, cpu)

    def plain_pointer(value: Any, cpu: Cpu) -> Any:
        return value if type(value) is kind or type(value) is writable else naming_errors(value, cpu)

    if allowed is not None:
        valid = allowed
        return plain_immediate
    if plain is pointer:
        writable = pointer_type(kind._element, False)
        return plain_pointer
    if _is(kind, scalars.Integer):
        small = _small_lanes(kind)
        return plain_integer
    return naming_errors


@cache
def _small_lanes(kind: type[scalars.Integer]) -> list[Lanes]:
    """The lane of each value that fits a byte, as most masks and counts do."""
    return list(np.arange(min(kind.max + 1, 256), dtype=kind.dtype).reshape(-1, 1))


def _wrapper(result: CType) -> Callable[[Any], Any]:
    if _is(result, RegisterTuple):
        return lambda parts: result._of(tuple(map(result.register._of, parts)))
    return result._of_lane if _is(result, Scalar) else lambda outcome: outcome
