"""What one side tells of the other: a macro's types, which overload is meant, and an immediate's values."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

import attrs

from ...engine.dispatch.kernel import Callee, Kernel
from ...errors import UsageError
from ...families import tables_of
from ...frontend.errors import TranslationError
from ...frontend.macros import Call, Macro, Macros
from ...frontend.module import Loader
from ...model.intrinsics import Intrinsic
from ...model.types.pointers import Pointer
from ...model.types.registers import Register
from ...model.types.scalars import Scalar, int32_t
from ...model.types.value import CType, is_a, is_ctype, resolved
from ..built.function import BuiltFunction
from .inputs.arguments import ArgOption
from .inputs.signature import SideParameter, parameters_of
from .sides.built import BuiltModule
from .sides.c_names import asks_for_constants, call_of, loader_for, meaning_of
from .sides.prototypes import MOST_VALUES, Immediate, Incomplete, Parameter, Prototype, immediate
from .sides.side import Side, side, with_prototype
from .sides.specs import parse_spec


def fitted(sides: tuple[Side, ...], arguments: Mapping[str, ArgOption]) -> tuple[Side, ...]:
    """Each side then has a function, and a spec that names it without the other's help."""
    done = [*sides]
    # An overload may give a macro its types, but not the other way round.
    for number in sorted(range(len(sides)), key=lambda at: isinstance(sides[at].function, Incomplete)):
        it, other = done[number], done[1 - number] if len(done) == 2 else None
        if prototype := _prototype_for(it, other, arguments):
            try:
                done[number] = with_prototype(it, prototype)
            except UsageError:
                if isinstance(it.function, Incomplete) or prototype.immediates:
                    raise
    for it in done:
        if isinstance(it.function, Incomplete):
            raise UsageError(it.function.reason)
    return tuple(map(_given_constants, done, reversed(done)))


def _given_constants(it: Side, other: Side) -> Side:
    """A function that asks whether it has a constant must get one where the other side has an immediate."""
    if it is other or not _asks_for_constants(it):
        return it
    wanted = Prototype(tuple(_values(each, None) for each in parameters_of(other)))
    if wanted.immediates and (it.is_built or it.prototype or parse_spec(it.spec or "").template is not None):
        raise UsageError(
            f"{it.name} asks __builtin_constant_p, and a built function, an overload or a template gets "
            "its immediates as variables: compare a function that calls it with a constant"
        )
    return with_prototype(it, wanted) if wanted.immediates else it


def _asks_for_constants(it: Side) -> bool:
    if isinstance(it.module, BuiltModule):
        return isinstance(it.function, BuiltFunction) and it.module.asks_for_constants(it.function)
    if not isinstance(it.function, Kernel) or it.spec is None or (it.prototype and it.prototype.immediates):
        return False
    if not (spec := parse_spec(it.spec)).is_c or spec.is_pattern:
        return False
    meaning = meaning_of(loader := loader_for(it.module), spec)
    explicit = "" if spec.template is None else f"<{spec.template}>"
    return isinstance(meaning, str) and asks_for_constants(loader, meaning + explicit)


def _prototype_for(it: Side, other: Side | None, arguments: Mapping[str, ArgOption]) -> Prototype | None:
    """None if the side needs none, or there is nothing to go by."""
    is_generic = isinstance(it.function, Callee) and not isinstance(it.function, Kernel | Intrinsic)
    if it.spec is None or not (is_generic or isinstance(it.function, Incomplete)):
        return None
    if not (spec := parse_spec(it.spec)).is_c or spec.is_pattern:
        return None
    loader = loader_for(it.module)
    meaning = meaning_of(loader, spec)
    model, theirs = _model(it, other, None if isinstance(meaning, str) else meaning.name)
    if model is None:
        return None
    given = it.prototype or Prototype((None,) * len(theirs))
    count = None if isinstance(meaning, str) or "..." in str(meaning.parameters) else meaning.parameters
    if len(given.parameters) != len(theirs) or (count is not None and len(count) != len(theirs)):
        takes = f"{model.name} takes ({', '.join(each.name for each in theirs)})"
        own = given if count is None else f"({', '.join(count)})"
        raise UsageError(
            f"{takes} but {it.name} takes {own}; parameters pair by position, "
            "so compare a function that calls it"
        )
    speller = _Speller(loader, it, it.name.removesuffix(model.name) if it.name.endswith(model.name) else "")

    def parameter(said: Parameter, their: SideParameter, own_name: str) -> Parameter:
        if is_generic:
            return said or speller.spelled(their.type, their.lanes)
        values = said or _values(their, arguments.get(their.name) or arguments.get(own_name))
        return values or (None if isinstance(meaning, str) else speller.spelled(their.type, their.lanes))

    with it.target():
        parameters = tuple(map(parameter, given.parameters, theirs, count or [""] * len(theirs)))
        if isinstance(meaning, str):
            return Prototype(parameters)
        return Prototype(parameters, given.returns or speller.spelled(*_result_of(model)))


def _model(it: Side, other: Side | None, macro: str | None) -> tuple[Side | None, list[SideParameter]]:
    """The side to take types from: the other, or else the function that the macro hides."""
    candidates = [other]
    if macro and isinstance(hidden := _hidden_function(it, macro), Kernel):
        candidates.append(attrs.evolve(side(hidden, it.arch), name=it.name))
    for model in candidates:
        if model and not isinstance(model.function, Incomplete):
            with suppress(UsageError):
                if all(each.is_declared for each in parameters_of(model)) and not model.is_plain_python:
                    return model, parameters_of(model)
    return None, []


def _hidden_function(it: Side, macro: str) -> object:
    with suppress(TranslationError):
        return macro in loader_for(it.module).index.by_name and getattr(it.module, macro)
    return None


def _values(their: SideParameter, option: ArgOption | None) -> Immediate | None:
    """Those that an immediate takes, or that `--arg` gives an integer."""
    if their.immediates is not None:
        return immediate(their.immediates)
    bounds = re.fullmatch(r"(-?\d+)(?:\.\.(-?\d+))?", str(option))
    if bounds is None or not is_a(their.type, Scalar) or their.type.dtype.kind not in "iu":
        return None
    values = range(int(bounds[1]), int(bounds[2] or bounds[1]) + 1)
    return immediate(values) if 0 < len(values) <= 256 and abs(values[0]) < MOST_VALUES else None


def _result_of(model: Side) -> tuple[CType | None, type[Scalar] | None]:
    function = model.function
    with model.target():
        if isinstance(function, Intrinsic):
            result, lanes = function.signature.result, function.definition.result_element
        else:
            result, lanes = getattr(function, "annotations", {}).get("return", ...), None
        if result is not None and not is_ctype(result):
            raise UsageError(
                f"{model.name} does not declare its result; after the macro's brackets write ->TYPE"
            )
        return result and resolved(result), lanes


@attrs.frozen
class _Speller:
    """Names one side's types as the other side's file would."""

    loader: Loader
    side: Side
    prefix: str  # which a port puts before the names of intrinsics, and so of their types

    def spelled(self, kind: CType | None, lanes: type[Scalar] | None = None) -> str:
        if kind is None:
            return "void"
        if is_a(kind, Pointer):
            return f"{'const ' * kind._const}{self.spelled(resolved(kind._element), lanes)} *"
        if not is_a(kind, Register):
            return self.loader.spelled(kind)
        words, name = self.loader.macros.words, kind.__name__
        named = [self.prefix + name, name, *sorted(it for it in words if it.endswith(name) and "__" in name)]
        if found := next((it for it in [*named, *self._alike(kind, lanes)] if it in words), None):
            return found
        raise UsageError(
            f"{self.side.name} has no type like {name}; give its types, as in {self.side.name}(TYPE)->TYPE"
        )

    def _alike(self, kind: type[Register], lanes: type[Scalar] | None) -> Iterable[str]:
        element = (lanes or int32_t) if kind.any_width else kind.element
        for name, other in tables_of(self.side.arch).types.items():
            if not is_a(other, Register) or other._size() != kind._size():
                continue
            if other.suits(element):
                yield name


def prepare_macros(pairs: Iterable[tuple[Sequence[Side], Mapping[str, ArgOption]]]) -> None:
    """Compile at once those that many pairs will need."""
    calls: dict[Macros, list[Call]] = {}
    for sides, arguments in pairs:
        for it, other in zip(sides, reversed(sides), strict=True):
            with suppress(UsageError):
                if isinstance(it.function, Incomplete) and (
                    prototype := _prototype_for(it, other, arguments)
                ):
                    loader = loader_for(it.module)
                    meaning = meaning_of(loader, parse_spec(it.spec or ""))
                    if isinstance(meaning, Macro) and (call := call_of(meaning, prototype)):
                        calls.setdefault(loader.macros, []).append(call)
    for macros, listed in calls.items():
        macros.prepare(listed)


def notes_on_macros(sides: Iterable[Side]) -> Iterator[str]:
    for it in sides:
        if it.spec and it.prototype and not it.is_built and (spec := parse_spec(it.spec)).is_c:
            loader = loader_for(it.module)
            if isinstance(macro := meaning_of(loader, spec), Macro) and macro.name in loader.index.by_name:
                yield (
                    f"The macro at {macro.file}:{macro.line} was compared, as a caller would get it. For the "
                    f"function that it hides, write ({macro.name})."
                )
