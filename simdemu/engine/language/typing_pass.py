"""Works out the types of variables whose first binding may not run, for both engines.

    if x > 0: y = x
    else:     y = 0      # y is a float here too

It reads the kernel's outline from top to bottom, leaving out what a constant switches off. Where it cannot
tell a type, it says why, and `Frame.settle` asks for an annotation if that line runs.
"""

import ast
from collections.abc import Hashable, Iterator, Mapping
from functools import partial, reduce
from types import FunctionType
from typing import Protocol, TypeAlias, runtime_checkable

import attrs
import numpy as np

from ...model.target import current_target
from ...model.types.pointers import Located
from ...model.types.recorded import isolated
from ...model.types.scalars import Scalar
from ...model.types.value import Value, is_ctype
from . import runtime
from .outline import Assign, Branch, Declare, Jump, Repeat, Step
from .rewrite import Rewritten
from .runtime import Answers
from .samples import Read, Sampler, Unknown, bare, certain, either, is_constant, sample_of, type_of, varying

_Variables: TypeAlias = dict[str, object]
_MAX_DEPTH = 64  # of calls of kernels that do not declare their results


class Typable(Protocol):
    """What this needs of a `Function`."""

    name: str
    rewritten: Rewritten
    stepped: FunctionType
    returns: object
    typings: dict[Hashable, "Typing"]

    def converted(self, args: tuple[object, ...]) -> tuple[object, ...]: ...


@runtime_checkable
class _Callee(Protocol):
    def arch_for(self) -> object: ...
    def resolve(
        self, args: tuple[object, ...], named: Mapping[str, object]
    ) -> tuple[Typable, tuple[object, ...]]: ...


@attrs.frozen
class Typing:
    answers: Answers
    result: object  # a sample, or an `Unknown`
    reads: list[Read]
    held: list[object]  # the arguments that its key knows by identity, which no others may take


def site_types(function: Typable, args: tuple[object, ...]) -> Answers:
    """The answers to `Frame.settle`, for a call with these converted arguments."""
    return _typing(function, args, ()).answers


def result_type(callee: object, args: list[object]) -> type[Value] | None:
    """That of a call. An argument that is a C type stands for any value of it. Raises `Unknown`."""
    with isolated():
        sampler = Sampler(None, [], partial(_call_kernel, [], ()))
        samples = tuple(sample_of(arg) if is_ctype(arg) else arg for arg in args)
        return type_of(certain(sampler.attempt(lambda: sampler.call(callee, samples, {}))))


def _typing(function: Typable, args: tuple[object, ...], callers: tuple[Typable, ...]) -> Typing:
    key = current_target().build, _key(args)
    typing = function.typings.get(key)
    if typing is None or not all(read.holds() for read in typing.reads):
        with isolated():
            typing = _Typist(function, callers).run(args)
        if not callers or not isinstance(typing.result, Unknown):  # which may be the callers' doing
            if len(function.typings) >= 256:
                function.typings.clear()
            function.typings[key] = typing
    return typing


def _key(arg: object) -> object:
    if type(arg) is tuple:
        return tuple(map(_key, arg))
    if isinstance(arg, Value):
        return type(arg)
    if isinstance(arg, np.ndarray):
        return arg.dtype, arg.shape
    return type(arg), arg if isinstance(arg, Hashable) else id(arg)


def _call_kernel(
    reads: list[Read],
    callers: tuple[Typable, ...],
    callee: object,
    args: tuple[object, ...],
    named: Mapping[str, object],
) -> object:
    if isinstance(callee, Value) or not isinstance(callee, _Callee):
        return NotImplemented
    function, values = callee.resolve(tuple(map(bare, args)), {name: bare(it) for name, it in named.items()})
    if function.returns is runtime.NOTHING:
        return None
    if function.returns is not None and (declared := _declared(function.returns)) is not None:
        return declared
    if function in callers or len(callers) > _MAX_DEPTH:
        raise Unknown(f"{function.name} does not declare its result")
    typing = _typing(function, function.converted(values), callers)
    reads += typing.reads
    return certain(typing.result)


def _declared(returns: object) -> object:
    """A sample of the result, or None unless all of it has a C type."""
    if type(returns) is tuple:
        parts = tuple(map(_declared, returns))
        return None if any(part is None for part in parts) else parts
    return sample_of(returns) if is_ctype(returns) else None


def _bindings(steps: list[Step]) -> Iterator[str]:
    for step in steps:
        if isinstance(step, Declare | Assign):
            yield step.name
        elif isinstance(step, Branch | Repeat):
            yield from _bindings(step.body + step.orelse)


def _met(paths: list[_Variables | None]) -> _Variables | None:
    """The variables where these paths meet. None stands for a path that nothing takes."""
    taken = [path for path in paths if path is not None]
    if len(taken) < 2:
        return taken[0] if taken else None
    met = {}
    for name in {name for path in taken for name in path}:
        values = [path[name] for path in taken if name in path]
        # Where a path has no binding, an earlier turn of a loop may have left one.
        met[name] = reduce(either, values if len(values) == len(taken) else map(varying, values))
    return met


class _Typist(Sampler):
    def __init__(self, function: Typable, callers: tuple[Typable, ...]) -> None:
        reads: list[Read] = []
        super().__init__(function.stepped, reads, partial(_call_kernel, reads, (*callers, function)))
        self.rewritten = function.rewritten
        self.answers: Answers = {}
        self.declared: dict[str, type[Value] | str | None] = {}  # by the latest binding in the text
        self.results: list[object] = []
        self.breaks: list[list[_Variables | None]] = []  # for each enclosing loop

    def run(self, args: tuple[object, ...]) -> Typing:
        self.variables = dict(zip(self.rewritten.parameters, map(varying, args), strict=True))
        if self.block(self.rewritten.outline) is not None and not self.results:
            self.results.append(None)
        result = reduce(either, self.results) if self.results else Unknown("it never returns")
        held = [arg for arg in args if not isinstance(arg, Value)]
        return Typing(self.answers, varying(result), list(dict.fromkeys(self.reads)), held)

    def block(self, steps: list[Step]) -> _Variables | None:
        """The variables at its end, if it can be reached."""
        for step in steps:
            match step:
                case Declare():
                    self.declare(step)
                case Assign(name, value):
                    self.assign(name, self.attempt(partial(self.value, value)))
                case Jump(kind, value):
                    if kind == "return":
                        self.results.append(value and self.attempt(partial(self.value, value)))
                    elif kind != "raise":
                        self.breaks[-1].append(self.variables)
                    return None
                case _:
                    after = self.branch(step) if isinstance(step, Branch) else self.repeat(step)
                    if after is None:
                        return None
                    self.variables = after
        return self.variables

    def declare(self, step: Declare) -> None:
        name, earlier = step.name, self.declared.get(step.name) if step.question is not None else None
        value = None if step.value is None else self.attempt(partial(self.value, step.value))
        if step.annotation is not None:
            written = self.attempt(partial(self.value, step.annotation))
            if is_ctype(written):
                earlier = self.kind_of(self.attempt(partial(sample_of, written)))
            elif isinstance(written, Unknown):
                earlier = str(written)
        if earlier is None:
            value = self.attempt(partial(self.first, name, value))
        else:
            value = Unknown(earlier) if isinstance(earlier, str) else self.convert(earlier, value)
        kind = self.declared[name] = self.kind_of(value)
        self.hold(name, value)
        if step.question is not None:
            needs_type = earlier is not None or isinstance(step.value, ast.IfExp)
            self.answers[step.question] = kind if needs_type else None

    def kind_of(self, value: object) -> type[Value] | str | None:
        return str(value) if isinstance(value, Unknown) else type_of(value)

    def first(self, name: str, value: object) -> object:
        if type(certain(value)) is tuple:
            return value
        typed = runtime.typed(runtime.lift(bare(value)), name)
        return typed if is_constant(value) and not isinstance(typed, Located) else varying(typed)

    def convert(self, kind: type[Value], value: object) -> object:
        if issubclass(kind, Scalar) and is_constant(value) and type_of(value) is not None:
            return self.attempt(partial(kind._convert, value))
        return sample_of(kind)

    def assign(self, name: str, value: object) -> None:
        current = self.variables.get(name)
        if (kind := type_of(current)) is not None:
            self.hold(name, self.convert(kind, value))
        elif not isinstance(current, Unknown):
            self.hold(name, self.attempt(partial(self.first, name, value)))

    def hold(self, name: str, value: object) -> None:
        """Only a number that nothing else can change is worth knowing."""
        is_plain = name not in self.rewritten.addressed and isinstance(value, Scalar | tuple)
        self.variables[name] = value if is_plain else varying(value)

    def branch(self, step: Branch) -> _Variables | None:
        if (holds := self.truth(step.test)) is not None:
            return self.block(step.body if holds else step.orelse)
        other = dict(self.variables)
        after_body, self.variables = self.block(step.body), other
        return _met([after_body, self.block(step.orelse)])

    def repeat(self, step: Repeat) -> _Variables | None:
        source = None if step.target is None else self.attempt(partial(self.each_of, step))
        for name in {*_bindings(step.body)} & self.variables.keys():
            self.variables[name] = self.changed(self.variables[name], name)
        holds = self.truth(step.source) if step.target is None else None
        paths: list[_Variables | None] = [dict(self.variables)]
        if holds is not False:
            if step.target is not None:
                self.bind_each(step.target, source, step.declared)
            self.breaks.append(paths)
            paths.append(self.block(step.body))
            self.breaks.pop()
        self.variables = _met(paths) or {}
        other = dict(self.variables)
        return _met([self.block(step.orelse), other]) if step.orelse else other

    def changed(self, value: object, name: str) -> object:
        """A variable that a loop assigns, as any turn may find it."""
        if type(value) is tuple or type_of(value) is not None:
            return varying(value)
        return Unknown(f"{name} changes from one turn of a loop to the next")

    def each_of(self, step: Repeat) -> object:
        """What is known of every item that a `for` loop runs over."""
        match step.source, step.target:
            case ast.Call(ast.Name("range"), bounds), ast.Name(name):
                declared = bare(certain(self.variables.get(name))) if name in step.declared else None
                return sample_of(
                    runtime.count(declared, *[bare(self.value(it)) for it in bounds[:2]]).variable
                )
        return reduce(either, map(varying, self.items(self.value(step.source))))

    def bind_each(self, target: ast.expr, value: object, declared: frozenset[str]) -> None:
        if isinstance(target, ast.Tuple):
            for at, part in enumerate(target.elts):
                item = value if isinstance(value, Unknown) else self.attempt(partial(self.item, value, at))
                self.bind_each(part, item, declared)
        elif isinstance(target, ast.Name):
            self.variables[target.id] = varying(self.variables[target.id]) if target.id in declared else value
