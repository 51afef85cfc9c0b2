"""`@kernel`, templates and overloads."""

import inspect
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial, update_wrapper
from types import FunctionType, MethodType
from typing import Any, overload

import numpy as np

from ...lanes import context, now
from ...model.arch import DEFAULT_ARCH, Arch, arch_named
from ...model.errors import Unsupported
from ...model.host_rounding import host_is_directed, rounding_to_nearest
from ...model.target import Target, current_target, running_on
from ...model.types.aggregates import annotations_of, struct
from ...model.types.pointers import Pointer
from ...model.types.scalars import BY_ARRAY_DTYPE, Scalar, scalar_type_of
from ...model.types.templates import REQUIRED, TemplateParameter, arguments_key, is_template_parameter
from ...model.types.value import Value, describe, is_a, is_ctype, resolved
from ..call_stack import CallTracer
from ..errors import KernelError
from ..language.constants import Key, Prototyped, agreed
from ..language.function import Function, TemplateArguments, code_of, substituted
from ..trials import retire_abandoned
from . import choice
from .default_arch import default_arch


class Callee(Prototyped):
    """What can be called as a kernel. Subscripts give template arguments."""

    __name__: str
    traceable = True
    _repeats: choice.Repeats | None = None  # only if every call means the same function

    def __call__(self, *args: object, **named: object) -> Any:
        if host_is_directed():
            return rounding_to_nearest(partial(self, *args, **named))
        here, repeats = now(), self._repeats
        before = here.target or current_target()
        try:  # as `keeping_target`, which would cost the shortcut a call
            if (
                repeats
                and repeats.shortcut
                and not named
                and (result := repeats.shortcut(args)) is not NotImplemented
            ):
                return result
            outer = current_target()
            if outer.defaults is None:
                return self._run(args, named, outer)
            with running_on(outer.defaults[self.arch_for(args)]):
                return self._run(args, named, outer)
        except BaseException:
            context.return_to(here, before)
            retire_abandoned()
            raise

    def _run(self, args: tuple[object, ...], named: Mapping[str, object], outer: Target) -> object:
        function, given = self.resolve(args, named)
        values = function.converted(given)
        if (tracer := now().tracer) is not None:
            assert isinstance(tracer, CallTracer)
            return tracer.call_kernel(function, values)
        if self._repeats is None:
            return choice.run(function, values)
        return choice.run(function, values, partial(self._repeats.note, function, given, values, outer))

    def resolve(
        self, args: tuple[object, ...], named: Mapping[str, object]
    ) -> tuple[Function, tuple[object, ...]]:
        """The function that a call with these arguments means, and the arguments in order."""
        key = current_target().arch, *map(type, args)
        if not named and key in self._chosen:
            return self._chosen[key], args
        function, values = self.choose((), args, named)
        if values is args and all(isinstance(arg, Value) for arg in args):  # so their classes decided
            self._chosen[key] = function
        return function, values

    @cached_property
    def _chosen(self) -> dict[object, Function]:
        return {}

    def choose(
        self, explicit: tuple[object, ...], args: tuple[object, ...], named: Mapping[str, object]
    ) -> tuple[Function, tuple[object, ...]]:
        raise NotImplementedError

    def parts(self) -> Sequence[object]:
        """The kernels and template arguments that it is made of."""
        return ()

    def arch_for(self, args: Sequence[object] = ()) -> Arch:
        """Where it runs outside any target."""
        return self._own_arch or default_arch([type(arg) for arg in args]) or DEFAULT_ARCH

    @cached_property
    def _own_arch(self) -> Arch | None:
        return default_arch([self])

    def __getitem__(self, explicit: object) -> "Callee":
        given = explicit if type(explicit) is tuple else (explicit,)
        key = arguments_key(given)
        if key not in self._specialisations:
            self._specialisations[key] = Specialisation(self, given)
        return self._specialisations[key]

    @cached_property
    def _specialisations(self) -> dict[object, "Callee"]:
        return {}

    __iter__ = None

    def __get__(self, instance: object, owner: type | None = None) -> "Callee | MethodType":
        return self if instance is None else MethodType(self, instance)

    def __repr__(self) -> str:
        return f"<kernel {self.__name__}>"


class Kernel(Callee):
    def __init__(
        self,
        original: FunctionType,
        arch: Arch | None,
        template: tuple[type[TemplateParameter], ...],
        enable_if: Callable[..., object] | None,
        scope: Mapping[str, object],
        source: str | None = None,
        restrict: Iterable[str] = (),
        aligned: Mapping[str, int] = {},
    ) -> None:
        update_wrapper(self, original)
        self.source, self.restricted, self.aligned = source, frozenset(restrict), dict(aligned)
        self.original, self.arch, self.template, self.enable_if = original, arch, template, enable_if
        names = tuple(parameter.__name__ for parameter in template)
        self.code = code_of(original, names, {}, source)
        self.enclosing = _bound_now(original, self.code.annotation_names, scope, is_translated=bool(source))
        if self.enclosing.keys() - original.__code__.co_freevars:
            self.code = code_of(original, names, self.enclosing, source)
        self._annotations = annotations_of(original, original.__globals__, scope)
        self._functions: dict[object, Function] = {}
        self._repeats = None if template else choice.Repeats()

    @cached_property
    def annotations(self) -> dict[str, object]:
        return self._annotations.evaluated(**{parameter.__name__: parameter for parameter in self.template})

    @cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.original)

    def choose(
        self, explicit: tuple[object, ...], args: tuple[object, ...], named: Mapping[str, object]
    ) -> tuple[Function, tuple[object, ...]]:
        if self.source is not None and self.arch not in (None, current_target().arch):
            raise Unsupported(
                f"{self.__name__} was translated for {self.arch}, but the target is {current_target().arch}"
            )
        if named or len(args) != len(self.code.rewritten.parameters):
            try:
                bound = self._signature.bind(*args, **named)
            except TypeError as error:
                raise TypeError(f"{self.__name__}: {error}") from None
            bound.apply_defaults()
            args = tuple(bound.arguments.values())
        arguments = self._template_arguments(explicit, args) if explicit or self.template else {}
        key = arguments_key(arguments.values())
        if key not in self._functions:
            if self.enable_if is not None:
                by_name = {parameter.__name__: value for parameter, value in arguments.items()}
                if not self.enable_if(
                    *[by_name[name] for name in inspect.signature(self.enable_if).parameters]
                ):
                    raise TypeError(f"{self.__name__} is not enabled for {_listed(arguments.values())}")
            self._functions[key] = Function(
                self.original, self.code, self.annotations, self.enclosing, arguments, self.aligned
            )
        return self._functions[key], args

    def parameter_type(self, key: Key, explicit: tuple[object, ...] = ()) -> object:
        names = self.code.rewritten.parameters
        kind = self.annotations.get(names[key] if isinstance(key, int) and key < len(names) else str(key))
        return (
            dict(zip(self.template, explicit, strict=False)).get(kind)
            if is_template_parameter(kind)
            else kind
        )

    def _template_arguments(
        self, explicit: tuple[object, ...], args: tuple[object, ...]
    ) -> TemplateArguments:
        if len(explicit) > len(self.template):
            raise TypeError(
                f"{self.__name__} takes {len(self.template)} template arguments, not {len(explicit)}"
            )
        given = {
            parameter: _constant(value) for parameter, value in zip(self.template, explicit, strict=False)
        }
        deduced: dict[object, set[object]] = {}
        literals: dict[object, set[object]] = {}  # they decide only where no typed argument does
        for name, arg in zip(self.code.rewritten.parameters, args, strict=True):
            parameter, kind = _deduction(self.annotations.get(name), arg)
            if parameter is not None and parameter not in given:
                found = literals if type(arg) in (int, float) else deduced
                found.setdefault(parameter, set()).add(kind)
        for parameter in self.template[len(given) :]:
            kinds = deduced.get(parameter) or literals.get(parameter)
            if kinds and len(kinds) == 1:
                given[parameter] = kinds.pop()
            elif kinds or parameter.default is REQUIRED:
                why = f"it could be {_listed(kinds)}" if kinds else "no argument shows it"
                raise TypeError(
                    f"{self.__name__}: cannot deduce {parameter.__name__}: {why}; give it in [...]"
                )
            else:
                given[parameter] = _constant(substituted(parameter.default, given))
        return given

    def __reduce__(self) -> str:
        return self.original.__qualname__


def _bound_now(
    original: FunctionType, names: Iterable[str], scope: Mapping[str, object], *, is_translated: bool
) -> dict[str, object]:
    """Of the names in annotations: types that a loop may rebind, and what the closure lacks."""
    found = {}
    for name in sorted(names):
        if name in scope:
            if is_ctype(scope[name]) or name not in original.__code__.co_freevars:
                found[name] = scope[name]
        elif not is_translated and name not in original.__code__.co_freevars:
            kind = original.__globals__.get(name)
            if is_ctype(kind) and (kind.__name__ != name or is_a(kind, struct)):
                found[name] = kind
    return found


def _constant(template_argument: object) -> object:
    if isinstance(template_argument, Value):  # a number worked out in a kernel
        return template_argument.__index__() if hasattr(template_argument, "__index__") else template_argument
    return resolved(template_argument)


def _listed(things: Iterable[object]) -> str:
    return ", ".join(sorted(getattr(thing, "__name__", repr(thing)) for thing in things))


def _type_of(arg: object) -> type[Value] | None:
    if isinstance(arg, Value):
        return arg._decayed if isinstance(arg, Pointer) else type(arg)
    return scalar_type_of(arg)


def _deduction(annotation: object, arg: object) -> tuple[object, object]:
    """The template parameter that an argument fixes, and to what."""
    kind = _type_of(arg)
    while is_a(annotation, Pointer):
        annotation = annotation._element
        kind = (
            BY_ARRAY_DTYPE.get(arg.dtype) if isinstance(arg, np.ndarray) else getattr(kind, "_element", None)
        )
    return (
        (annotation, resolved(kind))
        if kind is not None and is_template_parameter(annotation)
        else (None, None)
    )


class Specialisation(Callee):
    """A template with its first arguments given."""

    def __init__(self, template: Callee, explicit: tuple[object, ...]) -> None:
        self.generic, self.explicit = template, explicit
        self.__name__ = (
            f"{template.__name__}[{', '.join(getattr(part, '__name__', repr(part)) for part in explicit)}]"
        )

    def choose(
        self, explicit: tuple[object, ...], args: tuple[object, ...], named: Mapping[str, object]
    ) -> tuple[Function, tuple[object, ...]]:
        return self.generic.choose(self.explicit + explicit, args, named)

    def parameter_type(self, key: Key, explicit: tuple[object, ...] = ()) -> object:
        return self.generic.parameter_type(key, self.explicit + explicit)

    def parts(self) -> Sequence[object]:
        return self.generic, *self.explicit


class Overloads(Callee):
    def __init__(self, candidates: tuple[Callee, ...], name: str | None) -> None:
        self.candidates, self.__name__ = candidates, name or candidates[0].__name__

    def choose(
        self, explicit: tuple[object, ...], args: tuple[object, ...], named: Mapping[str, object]
    ) -> tuple[Function, tuple[object, ...]]:
        viable, reasons = [], []
        for candidate in self.candidates:
            try:
                function, values = candidate.choose(explicit, args, named)
                viable.append((sum(map(_conversions, function.parameter_types, values)), function, values))
            except KernelError:
                raise
            except TypeError as error:
                reasons.append(str(error))
        if not viable:
            raise TypeError(f"no overload of {self.__name__} fits: {'; '.join(reasons)}")
        return min(viable, key=lambda entry: entry[0])[1:]

    def parameter_type(self, key: Key, explicit: tuple[object, ...] = ()) -> object:
        return agreed(candidate.parameter_type(key, explicit) for candidate in self.candidates)

    def parts(self) -> Sequence[object]:
        return self.candidates


def _conversions(wanted: object, arg: object) -> float:
    """How badly an argument fits, as C++ ranks it. Raises TypeError if it does not fit at all."""
    kind, wanted = _type_of(arg), resolved(wanted)
    if not is_ctype(wanted) or kind is wanted:
        return 0
    if scalar_type_of(arg) is None:
        wanted._convert(arg)  # has no effect on what is not a number
        return 0.25 if getattr(wanted, "_const", False) else 0
    if not is_a(wanted, Scalar) or not is_a(kind, Scalar):
        raise TypeError(f"expected {wanted.__name__}, not {describe(arg)}")
    return 0.5 if kind.promoted is wanted else 1


def overloads(*candidates: Callee, name: str | None = None) -> Callee:
    """One name for several kernels. The one that converts the fewest arguments wins, then the first.

    Messages call it `name`, by default that of the first.
    """
    if not candidates or not all(isinstance(candidate, Callee) for candidate in candidates):
        raise TypeError("overloads takes one or more kernels")
    return Overloads(candidates, name)


@overload
def kernel(function: Callable[..., object], /) -> Kernel: ...
@overload
def kernel(
    *,
    arch: str | None = None,
    template: object = (),
    enable_if: Callable[..., object] | None = None,
    source: str | None = None,
    restrict: Iterable[str] = (),
    aligned: Mapping[str, int] = {},
) -> Callable[[Callable[..., object]], Kernel]: ...
def kernel(
    function: Callable[..., object] | None = None,
    /,
    *,
    arch: str | None = None,
    template: object = (),
    enable_if: Callable[..., object] | None = None,
    source: str | None = None,
    restrict: Iterable[str] = (),
    aligned: Mapping[str, int] = {},
) -> Kernel | Callable[[Callable[..., object]], Kernel]:
    """Make a function compute as C does.

    `arch` is where it runs outside any target. `template` lists its `c.typename` parameters, and
    `enable_if` is a function of some of them, by name, that says whether it may be instantiated.
    `source` is the C file of which it is a translation: faults and traces then cite that file, at the
    last `# line N` comment, and it runs only on `arch`. `restrict` names the pointers that C declares so.
    `aligned` gives the alignment that callers promise of a pointer, where that is not its type's. A local
    array or struct that it names has that alignment and no more.
    """
    parameters = tuple(template) if isinstance(template, list | tuple) else (template,)
    if not all(map(is_template_parameter, parameters)):
        raise TypeError('a template parameter is made by c.typename, as in T = c.typename("T")')
    own_arch = None if arch is None else arch_named(arch)
    caller = sys._getframe(1)
    scope = {} if caller.f_locals is caller.f_globals else caller.f_locals

    def decorate(original: object) -> Kernel:
        if not isinstance(original, FunctionType):
            raise KernelError(f"@kernel takes a function defined by `def`, not {describe(original)}")
        return Kernel(original, own_arch, parameters, enable_if, scope, source, restrict, aligned)

    return decorate if function is None else decorate(function)
