"""The parameters of a kernel, an intrinsic or a Python function, and how two lists of them pair up."""

import inspect
from collections import Counter
from collections.abc import Collection

import attrs

from ....engine.dispatch.kernel import Callee, Kernel, Overloads, Specialisation
from ....engine.language.function import substituted
from ....errors import UsageError, one_line
from ....families import table_of
from ....model.intrinsics import Intrinsic
from ....model.types.pointers import Pointer, void
from ....model.types.registers import Register
from ....model.types.scalars import Scalar
from ....model.types.templates import REQUIRED
from ....model.types.value import CType, Value, is_a, is_ctype, narrowed, resolved
from ..sides.loading import Function
from ..sides.mentions import Mentions
from ..sides.side import Side
from .elements import Element

Kind = type[Value]
PointerType = type[Pointer]


@attrs.frozen
class SideParameter:
    name: str
    type: Kind  # as it is on the side's target; void if it has none
    is_declared: bool = True  # or else the type is the other side's
    immediates: Collection[int] | None = None
    pointee: Kind | None = None
    has_default: bool = False
    lanes: Element | None = None  # those in which an intrinsic takes an `__m128i` or the like
    is_restrict: bool = False
    promised_align: int = 0  # of its buffer or its rows, if a typedef states it

    @property
    def align(self) -> int:
        return self.promised_align or (self.pointee or void)._align()

    @property
    def pointer_type(self) -> PointerType:
        """Of a pointer, or of a parameter that is declared as an array."""
        return narrowed(self.type, Pointer)._decayed


def parameters_of(side: Side) -> list[SideParameter]:
    immediates = side.prototype.immediates if side.prototype else {}
    return [
        attrs.evolve(it, immediates=immediates[at]) if at in immediates else it
        for at, it in enumerate(_declared_parameters(side))
    ]


def _declared_parameters(side: Side) -> list[SideParameter]:
    with side.target():
        if isinstance(side.function, Intrinsic):
            listed = zip(side.function.signature.parameters, _operand_lanes(side.function), strict=True)
            return [
                _parameter(it.name, it.type, immediates=it.immediates, lanes=lanes) for it, lanes in listed
            ]
        try:
            signature, annotations = _declaration(side.function, ())
        except UsageError:
            raise
        except Exception as error:
            raise UsageError(f"cannot read the parameters of {side.name}: {one_line(error)}") from error
        function = getattr(side.function, "generic", side.function)
        return [
            attrs.evolve(
                _parameter(name, annotations.get(name), has_default=it.default is not it.empty),
                is_restrict=name in getattr(function, "restricted", ()),
                promised_align=getattr(function, "aligned", {}).get(name, 0),
            )
            for name, it in signature.parameters.items()
            if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD)
        ]


def declared_types(side: Side) -> tuple[dict[str, CType | None], CType | None]:
    """Of its parameters and its result, as they are written: a `size_t` is not yet one of some width."""
    names = [it.name for it in parameters_of(side)]
    if isinstance(side.function, Intrinsic):
        signature = side.function.signature
        return {it.name: it.type for it in signature.parameters}, signature.result
    with side.target():
        kinds = {name: it for name, it in _declaration(side.function, ())[1].items() if is_ctype(it)}
    return {name: kinds.get(name) for name in names}, kinds.get("return")


def parameter_names(function: object, count: int) -> list[str]:
    """For `count` arguments. Where the function does not say, they are arg0, arg1 and so on."""
    while isinstance(function, Specialisation | Overloads):
        function = function.parts()[0]
    if isinstance(function, Intrinsic):
        names = [it.name for it in function.signature.parameters]
    elif not callable(function) or (isinstance(function, Callee) and not isinstance(function, Kernel)):
        names = []
    else:
        listed = inspect.signature(
            function.original if isinstance(function, Kernel) else function
        ).parameters.values()
        names = [it.name for it in listed if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD)]
    return [*names, *(f"arg{at}" for at in range(len(names), count))][:count]


def _parameter(
    name: str,
    annotation: object,
    *,
    immediates: Collection[int] | None = None,
    has_default: bool = False,
    lanes: type[Scalar] | None = None,
) -> SideParameter:
    kind = resolved(annotation) if is_ctype(annotation) else None
    pointee = resolved(kind._element) if is_a(kind, Pointer) else None
    return SideParameter(name, kind or void, kind is not None, immediates, pointee, has_default, lanes)


def _declaration(
    function: Function, explicit: tuple[object, ...]
) -> tuple[inspect.Signature, dict[str, object]]:
    if isinstance(function, Specialisation):
        return _declaration(function.generic, function.explicit + explicit)
    if isinstance(function, Overloads):
        viable = (it for it in function.candidates if len(explicit) <= len(getattr(it, "template", explicit)))
        found = [_declaration(candidate, explicit) for candidate in viable]
        if len({tuple(types.get(name) for name in listed.parameters) for listed, types in found}) != 1:
            raise UsageError(
                f"{function.__name__} is overloaded; name one overload, or a function that calls it"
            )
        return found[0]
    if isinstance(function, Kernel):
        given = {it: it.default for it in function.template if it.default is not REQUIRED}
        given |= zip(function.template, explicit, strict=False)
        signature = inspect.signature(function.original)
        try:
            kinds = {
                name: substituted(function.annotations.get(name), given)
                for name in (*signature.parameters, "return")
            }
        except KeyError:
            name = function.__name__
            raise UsageError(f"{name} is a template; give its arguments, as in {name}[float]") from None
        return signature, kinds
    if isinstance(function, Callee):  # from C++
        name = function.__name__
        raise UsageError(
            f"{name} is a template or is overloaded; name an instance or an overload, as in {name}<float> or "
            f"{name}(float, int), or a function that calls it"
        )
    method = function if inspect.ismethod(function) else function.__call__  # type: ignore[operator]
    if isinstance(getattr(method, "__func__", None), Callee):  # a functor, or a struct's method
        signature, kinds = _declaration(method.__func__, explicit)
        return signature.replace(parameters=list(signature.parameters.values())[1:]), kinds
    signature = inspect.signature(function, eval_str=True)
    kinds = {name: it.annotation for name, it in signature.parameters.items()}
    return signature, kinds | {"return": signature.return_annotation}


def paired(sides: tuple[Side, ...]) -> list[tuple[SideParameter, ...]]:
    """By position. A parameter with no type takes the other side's."""
    lists = [parameters_of(side) for side in sides]
    count = min(map(len, lists))
    if any(not extra.has_default for listed in lists for extra in listed[count:]):
        takes = (
            f"{side.name} takes ({', '.join(it.name for it in listed)})"
            for side, listed in zip(sides, lists, strict=True)
        )
        raise UsageError(f"{' but '.join(takes)}; parameters pair by position, so build them with --inputs")
    pairs = []
    for pair in zip(*lists, strict=False):
        typed = next((it for it in pair if it.is_declared), None)
        if typed is None:
            raise UsageError(
                f"parameter {pair[0].name} has no C type; annotate it, as in {pair[0].name}: c.float"
            )
        pairs.append(
            tuple(
                it if it.is_declared else _borrowed(it, typed, side)
                for it, side in zip(pair, sides, strict=True)
            )
        )
    return pairs


def _borrowed(untyped: SideParameter, typed: SideParameter, side: Side) -> SideParameter:
    kind = typed.type
    if is_a(kind, Register) and kind.family not in side.arch.families:
        alike = [
            other
            for other in table_of(side.arch.families[0]).types.values()
            if is_a(other, Register) and other._size() == kind._size()
            if other.holds_floats or (not kind.any_width and other.suits(kind.element))
        ]
        if not alike:
            raise UsageError(
                f"annotate {untyped.name} of {side.name}: {side.arch} has no one type like {kind.__name__}"
            )
        kind = alike[0]
    return attrs.evolve(typed, name=untyped.name, type=kind, is_declared=False)


def integer_lanes_of(mentions: list[Mentions]) -> list[type[Scalar]]:
    """The lanes in which intrinsics take registers whose type does not say, the commonest first.

    If none takes any, it is those in which they give them.
    """
    intrinsics = [it for found in mentions for it in found.intrinsics if not it.definition.any_width]
    taken = [lanes for it in intrinsics for lanes in [*filter(None, _operand_lanes(it))][:1]]
    given = [it.definition.result_element for it in intrinsics if _is_untyped(it.signature.result)]
    return [element for element, _ in Counter(taken or given).most_common() if element]


def _operand_lanes(intrinsic: Intrinsic) -> list[type[Scalar] | None]:
    definition = intrinsic.definition
    return [
        operand.element if _is_untyped(parameter.type) and not definition.any_width else None
        for parameter, operand in zip(intrinsic.signature.parameters, definition.operands, strict=True)
    ]


def _is_untyped(kind: object) -> bool:
    return is_a(kind, Register) and bool(kind.any_width)


def pointees_named(mentions: list[Mentions], const: bool) -> set[type[Scalar]]:
    """What each function first casts a pointer of this constness to."""
    found = set()
    for mentioned in mentions:
        pointees = [
            resolved(it._element) for it in mentioned.things if is_a(it, Pointer) and it._const == const
        ]
        found |= {*[it for it in pointees if is_a(it, Scalar)][:1]}
    return found
