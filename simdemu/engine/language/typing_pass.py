"""Works out the types of variables whose first binding may not run, for both engines.

    if x > 0: y = x
    else:     y = 0      # y is a float here too

The kernel is traced with unknown arguments, and the code is thrown away. What cannot be traced is skipped.
"""

import ast
from contextlib import suppress
from functools import reduce
from typing import Any

from ...lanes import BOOL, now
from ...model.target import current_target
from ...model.types.recorded import unrecorded
from ...model.types.scalars import Scalar, common_type
from ...model.types.value import CType, Value, is_ctype, resolved, traceable
from ..compiler.guards import argument_key
from ..compiler.ir import Block, Unreachable
from ..compiler.kernel_tracer import KernelTracer
from ..compiler.native import BASELINE
from ..compiler.shapes import shape_of, unknown
from ..compiler.statements import Walker
from ..compiler.traced import Traced
from ..compiler.variables import Label
from ..errors import CompileError
from . import runtime
from .function import Function
from .syntax import FRAME

_FAILED: Any = object()


def site_types(function: Function, args: tuple[Any, ...]) -> dict[int, CType]:
    """The answers to `Frame.settle`: a type, or None where the value's own type stands."""
    key = "types", current_target().build, *map(_key, args)
    types, guards = function.records.get(key, (None, None))
    if guards is None or not guards.hold():
        tracer = KernelTracer(BASELINE, types_only=True)
        with unrecorded(), tracer.active():
            walker = _Typist(tracer, function)
            walker.run(tuple(unknown(shape_of(arg)) for arg in args))
        types, guards = walker.types, tracer.guards
        function.remember(key, (types, guards))
    if isinstance(outer := now().tracer, KernelTracer):
        outer.guards.include(guards)
    return types  # type: ignore[no-any-return]


def result_type(function: Any, args: list[Any]) -> type:
    """The type of a call's result. An argument that is a C type stands for any value of it."""
    with KernelTracer(BASELINE, types_only=True).active():
        return type(runtime.lift(function(*[unknown(arg) if is_ctype(arg) else arg for arg in args])))


def _key(arg: Any) -> Any:
    try:
        return argument_key(arg)
    except CompileError:
        return type(arg)


class _Frame(runtime.Frame):
    __slots__ = ("declared",)
    declared: dict[str, CType]

    @traceable
    def settle(self, question: int, site: int, name: str, value: Any) -> Any:
        kind = self.declared.get(name)
        return (
            self.declare(site, name, kind, value)
            if is_ctype(kind)
            else self.first(site, name, runtime.lift(value))
        )


class _Typist(Walker):
    def __init__(self, tracer: KernelTracer, function: Function) -> None:
        super().__init__(tracer, function)
        self.types: dict[int, CType] = {}
        self.declared: dict[str, CType] = {}  # by the latest declaration in the text that is not switched off

    def new_frame(self, args: tuple[Any, ...]) -> runtime.Frame:
        self.frame = _Frame(0, None, dict)
        self.frame.declared = self.declared
        return self.frame

    def result(self, returns: list[tuple[Block, Any]]) -> None:
        pass

    def check_turn(self, changing: Any) -> None:
        pass

    def statement(self, node: ast.stmt) -> None:
        binding = getattr(node, "binding", None)
        traced = self._tolerantly(super().statement, node)
        if not traced and isinstance(node, ast.For):
            self.loop(node, self.label(), self._either_way, self._either_way)
        elif not traced and isinstance(node, ast.Return | ast.Raise):
            self.builder.block = None
        elif binding is not None:
            self._note(node, binding, traced)

    def _note(self, node: Any, binding: Any, traced: bool) -> None:
        name = binding.name
        in_memory = getattr(getattr(node.value, "func", None), "attr", None) == "place" and FRAME in ast.dump(
            node.value.func
        )
        earlier = self.declared.get(name) if binding.question is not None else None
        kind = earlier or _FAILED
        if traced and earlier is None:
            value = self.variables[name]
            kind = value._element if in_memory else type(value) if isinstance(value, Value) else None
        elif binding.annotation is not None:
            with suppress(Exception):
                kind = resolved(self.value(binding.annotation))
        self.declared[name] = kind
        if not traced and is_ctype(kind):
            self.variables[name] = self.frame.place(0, name, unknown(kind)) if in_memory else unknown(kind)
        if binding.question is not None and (
            kind is not _FAILED or (earlier is None and not binding.conditional)
        ):
            self.types[binding.question] = kind if earlier is not None or binding.conditional else None

    def _tolerantly(self, action: Any, *args: Any) -> bool:
        try:
            action(*args)
        except Unreachable:
            raise
        except Exception:  # if it is an error, it is reported when the line runs
            self.builder.block = self.builder.new_block()
            return False
        return True

    def branch(self, test: ast.expr, yes: Label, no: Label) -> None:
        if not self._tolerantly(super().branch, test, yes, no):
            self._either_way(yes, no)

    def _either_way(self, yes: Label, no: Label) -> None:
        self.branch_on(Traced("poison", BOOL), yes, no)

    def choose(self, arms: list[tuple[Block, Any]]) -> Any:
        """The branches of a conditional expression take their common type, as in C."""
        kinds = {type(runtime.lift(value)) for _, value in arms}
        if len(kinds) > 1 and all(issubclass(kind, Scalar) for kind in kinds):
            return super().choose([(block, unknown(reduce(common_type, kinds))) for block, _ in arms])
        if len(kinds) > 1 and (pointers := [kind for kind in kinds if hasattr(kind, "_const")]):
            widest = max(pointers, key=lambda kind: kind._const)
            return super().choose([(block, unknown(widest)) for block, _ in arms])
        return super().choose(arms)
