"""Evaluates a rewritten kernel's expressions on symbolic values."""

import ast
import inspect
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic, TypeVar

import numpy as np

from ....lanes import Symbolic, Word, negated
from ....model.intrinsics import Intrinsic, Overloaded
from ....model.target import defined
from ....model.types.aggregates import struct
from ....model.types.function_pointers import FunctionPointer
from ....model.types.scalars import Floating, from_truth, truth
from ....model.types.value import Value, is_ctype
from ...errors import CompileError
from ...language import runtime
from ...language.constants import Prototyped
from ...language.function import Function
from ...language.source import outer_value
from ...language.syntax import FRAME, OPERATORS, RUNTIME, UNTRACED
from ..guards import is_functor, is_ours
from ..native.ir import Unreachable
from .host import At, Host, Joint, Locals
from .probes import Probes

Label = TypeVar("Label", bound=Joint)

_PURE = (defined, len, isinstance, issubclass, type, tuple, bytes, range)
_ITERATORS = (enumerate, reversed, zip)


def _is_class_data(kind: type, name: str) -> bool:
    """Whether it is what C++ calls a static member, which may change as a global may."""
    return hasattr(kind, name) and not hasattr(inspect.getattr_static(kind, name), "__get__")


def _runs_python(owner: object, name: str) -> bool:
    """Whether it is a user's property, which may read anything unseen."""
    found = getattr(type(owner), name, None)
    return isinstance(found, property) and not is_ours(owner) and not _is_our_code(found.fget)


def _is_our_code(function: object) -> bool:
    return str(getattr(function, "__module__", "")).partition(".")[0] == "simdemu"


def _is_fixed(owner: object, name: str) -> bool:
    """Our objects' attributes are, but for a loaded module's, and those that a user gives a kernel."""
    is_given = isinstance(owner, Prototyped) and name in vars(owner)
    return is_ours(owner) and not is_given and not hasattr(type(owner), "__getattr__")


def _has_float(operands: tuple[object, ...]) -> bool:
    return any(isinstance(each, Floating) and isinstance(each._bits, Symbolic) for each in operands)


def check_callable(callee: object) -> None:
    owner = getattr(callee, "__self__", None)
    if isinstance(callee, type) and not is_ctype(callee):
        plain = callee.__init__ is object.__init__ and callee.__new__ is object.__new__  # type: ignore[misc, comparison-overlap]
        known = plain and is_functor(callee)
    else:
        known = (
            getattr(callee, "traceable", False) is True
            or getattr(callee, "__module__", None) == runtime.__name__
            or is_ctype(callee)
            or is_ctype(owner)
            or (callable(callee) and is_functor(type(callee)))
        )
    if not known and not any(callee is builtin for builtin in (*_PURE, *_ITERATORS)):
        raise CompileError(f"it calls {getattr(callee, '__name__', 'something')}, which is not a kernel")


class Evaluator(ABC, Generic[At, Label]):
    frame: runtime.Frame
    probes: Probes | None = None

    def __init__(self, tracer: Host[At], function: Function, variables: Locals) -> None:
        self.tracer, self.builder, self.function = tracer, tracer.builder, function
        self.variables = variables
        self._local_names = {*function.stepped.__code__.co_varnames}

    def value(self, node: ast.expr) -> Any:
        """Whatever Python would make of it: a C value, a type, a kernel, a constant..."""
        node = getattr(node, UNTRACED, node)
        method = getattr(self, f"of_{type(node).__name__}", None)
        if method is None:
            raise CompileError(f"Python's {type(node).__name__} cannot be compiled")
        return method(node)

    @abstractmethod
    def assign(self, target: ast.expr, value: object) -> None: ...

    def of_Constant(self, node: ast.Constant) -> object:
        return node.value

    def of_Tuple(self, node: ast.Tuple | ast.List) -> tuple[object, ...]:
        values: list[object] = []
        for part in node.elts:
            values += (
                self.sequence(self.value(part.value)) if isinstance(part, ast.Starred) else [self.value(part)]
            )
        return tuple(values)

    def of_List(self, node: ast.List) -> list[object]:
        return list(self.of_Tuple(node))

    def of_Dict(self, node: ast.Dict) -> dict[object, object]:
        if None in node.keys:
            raise CompileError("** in a dict cannot be compiled")
        return {
            self.value(key): self.value(value)
            for key, value in zip(node.keys, node.values, strict=True)
            if key
        }

    def of_Slice(self, node: ast.Slice) -> slice:
        return slice(*[part and self.value(part) for part in (node.lower, node.upper, node.step)])

    def of_NamedExpr(self, node: ast.NamedExpr) -> object:
        self.assign(node.target, value := self.value(node.value))
        return value

    def of_Name(self, node: ast.Name) -> object:
        name, owner = node.id, self.function.stepped
        if name in (RUNTIME, FRAME):
            return runtime if name == RUNTIME else self.frame
        if name in self._local_names:
            return self.variables[name]
        if name in owner.__code__.co_freevars or name not in owner.__globals__:
            return self.tracer.outside((owner, name), partial(outer_value, owner, name))
        return self.tracer.outside(
            (id(owner.__globals__), name), partial(owner.__globals__.__getitem__, name)
        )

    def of_Attribute(self, node: ast.Attribute) -> object:
        owner, name = self.value(node.value), node.attr
        if isinstance(owner, np.ndarray):
            if name not in ("size", "shape", "ndim", "nbytes", "itemsize"):
                raise CompileError(f"NumPy's .{name} cannot be compiled")
            return self.tracer.of_array(owner, name, operator.attrgetter(name))
        if isinstance(owner, struct | tuple) and _is_class_data(type(owner), name):
            owner = type(owner)
        if _runs_python(owner, name):
            raise CompileError(f"the property {name} is Python code")
        if owner is runtime or isinstance(owner, Value | tuple | str) or _is_fixed(owner, name):
            return getattr(owner, name)
        return self.tracer.outside((id(owner), ".", name), partial(getattr, owner, name))

    def of_Subscript(self, node: ast.Subscript) -> object:
        return self.value(node.value)[self.value(node.slice)]

    def of_BinOp(self, node: ast.BinOp) -> object:
        apply = getattr(operator, OPERATORS[type(node.op)])
        operands = self.value(node.left), self.value(node.right)
        return self.tracer.compute(apply, operands) if _has_float(operands) else apply(*operands)

    def of_UnaryOp(self, node: ast.UnaryOp) -> object:
        if not isinstance(node.op, ast.Not):
            return getattr(operator, OPERATORS[type(node.op)])(self.value(node.operand))
        if isinstance(node.operand, ast.BoolOp):
            return self.truth_value(node)
        return from_truth(negated(truth(self.value(node.operand))))

    def of_Compare(self, node: ast.Compare) -> object:
        if len(node.ops) > 1 or type(node.ops[0]) not in OPERATORS:
            return self.truth_value(node)
        compare = getattr(operator, OPERATORS[type(node.ops[0])])
        return compare(self.value(node.left), self.value(node.comparators[0]))

    def truth_value(self, test: ast.expr) -> object:
        return self.of_IfExp(ast.IfExp(test, ast.Constant(True), ast.Constant(False)))

    def of_IfExp(self, node: ast.IfExp) -> object:
        yes, no, after = self.label(), self.label(), self.label()
        self.branch(node.test, yes, no)
        arms: list[tuple[At, object]] = []
        for label, expression in ((yes, node.body), (no, node.orelse)):
            if label.place():
                with suppress(Unreachable):
                    value = self.value(expression)
                    arms.append((self.builder.current(), value))
                    after.arrive()
        after.place()
        return self.choose(arms)

    def choose(self, arms: list[tuple[At, object]]) -> object:
        return self.tracer.merge(
            arms if len(arms) < 2 else [(block, runtime.lift(value)) for block, value in arms]
        )

    def of_Call(self, node: ast.Call) -> object:
        callee = self.value(node.func)
        if callee is runtime.tick or callee is runtime.Loop:  # the walker counts turns itself
            return None
        check_callable(callee)
        args = self.of_Tuple(ast.Tuple(node.args))
        if any(keyword.arg is None for keyword in node.keywords):
            raise CompileError("** in a call cannot be compiled")
        named = {str(keyword.arg): self.value(keyword.value) for keyword in node.keywords}
        if callee is len and isinstance(args[0], np.ndarray):
            return self.tracer.of_array(args[0], "len", len)
        if isinstance(callee, FunctionPointer) and isinstance(callee._bits, Symbolic):
            return self.tracer.call_through(callee, args)
        if isinstance(callee, Overloaded):
            callee = callee.choose(args)
        if isinstance(callee, Intrinsic) and not named:
            return self.tracer.compute(callee, args, is_floating=callee.definition.uses_cpu)
        if (callee is runtime.compute or callee is runtime.fold) and _has_float(args):
            return self.tracer.compute(callee, args)
        outcome = callee(*args, **named)
        return tuple(outcome) if any(callee is iterator for iterator in _ITERATORS) else outcome

    def sequence(self, values: Iterable[object]) -> list[object]:
        """The items of something whose length is a constant."""
        if isinstance(values, range) and len(values) > 1 << 12:
            raise CompileError("a `range` this long is compiled only as `for name in range(...)`")
        return list(values)

    # Conditions

    @abstractmethod
    def label(self) -> Label: ...

    def branch(self, test: ast.expr, yes: Label, no: Label) -> None:
        """Jump by a condition, evaluating no more of it than C would."""
        with suppress(Unreachable):
            if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
                self.branch(test.operand, no, yes)
            elif isinstance(test, ast.BoolOp):
                steps = [partial(self.branch, operand) for operand in test.values]
                self._chain(steps, yes, no, all_hold=isinstance(test.op, ast.And))
            elif isinstance(test, ast.Compare) and (len(test.ops) > 1 or type(test.ops[0]) not in OPERATORS):
                operands = [self.value(test.left)]
                steps = [
                    partial(self._compare_next, operands, *link)
                    for link in zip(test.ops, test.comparators, strict=True)
                ]
                self._chain(steps, yes, no, all_hold=True)
            else:
                value = self.value(test)
                if self.probes and not isinstance(test, ast.Compare):
                    self.probes.compared(value)
                self.branch_on(truth(value), yes, no, test)

    def _chain(
        self, steps: Sequence[Callable[[Label, Label], None]], yes: Label, no: Label, *, all_hold: bool
    ) -> None:
        for step in steps:
            onward = self.label()
            step(*((onward, no) if all_hold else (yes, onward)))
            if not onward.place():
                return
        (yes if all_hold else no).jump()

    def _compare_next(
        self, operands: list[object], op: ast.cmpop, right: ast.expr, yes: Label, no: Label
    ) -> None:
        operands.append(self.value(right))
        a, b = operands[-2:]
        if type(op) in OPERATORS:
            self._compare(getattr(operator, OPERATORS[type(op)]), right, a, b, yes, no)
        elif isinstance(op, ast.In | ast.NotIn) and isinstance(b, tuple | list):
            steps = [partial(self._compare, operator.eq, right, item, a) for item in b]
            self._chain(steps, *((yes, no) if isinstance(op, ast.In) else (no, yes)), all_hold=False)
        else:
            raise CompileError("`in` is compiled only for a tuple, and `is` only between two operands")

    def _compare(
        self, compare: Callable[..., object], test: ast.AST, a: object, b: object, yes: Label, no: Label
    ) -> None:
        self.branch_on(truth(compare(a, b)), yes, no, test)

    @abstractmethod
    def branch_on(self, condition: Word, yes: Label, no: Label, test: ast.AST) -> None: ...
