"""Walks a rewritten kernel's statements, turning Python's control flow into jumps to labels."""

import ast
from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ....lanes import U64, UNSIGNED, cast, select
from ....model.types.value import Value
from ...errors import CompileError
from ...language import runtime
from ...language.function import Function
from ...language.syntax import TEMPORARY
from ..native.ir import Unreachable
from .expressions import Evaluator, Label
from .host import At, Host, Locals


class Walker(Evaluator[At, Label]):
    """One call of one kernel. Each call that it makes has a walker of its own."""

    def __init__(self, tracer: Host[At], function: Function, variables: Locals) -> None:
        super().__init__(tracer, function, variables)
        self._returns: list[tuple[At, object]] = []
        self._loops: list[tuple[Label, Label]] = []  # where `continue` and `break` go
        self._returns_in_loops: list[tuple[At, object, ast.Return]] = []

    def run(self, args: tuple[object, ...]) -> object:
        function, space = self.function, self.tracer.space
        self.frame = runtime.Frame(
            space.frame_top, function.returns, function.site_types(args), function.aligned
        )
        space.open_frame(function.rewritten.sites)
        try:
            names = function.rewritten.parameters
            for name, arg in zip(names, self.frame.by_value(names, args), strict=True):
                self.variables[name] = arg
            self.block(function.rewritten.body)
            if self.builder.block is not None:
                self._returns.append((self.builder.block, None))
            self._check_returns_in_loops()
            return self.choose(self._returns)
        finally:
            space.release(self.frame.first_site, ())

    def _check_returns_in_loops(self) -> None:
        """An earlier turn may have made a local on a later line."""
        for block, value, node in self._returns_in_loops:
            self.builder.block = block
            self.locate(node)
            with suppress(Unreachable):
                self.frame.check_escape(value)
                self._returns.append((self.builder.current(), value))

    def block(self, statements: list[ast.stmt]) -> None:
        counter = None
        with suppress(Unreachable):
            for statement in statements:
                if self.builder.block is not None:
                    if self.probes:
                        counter = self.probes.statement(self.function, statement, counter)
                    self.statement(statement)
                    if isinstance(statement, ast.If | ast.While | ast.For):
                        counter = None

    def statement(self, node: ast.stmt) -> None:
        self.locate(node)
        method = getattr(self, f"on_{type(node).__name__}", None)
        if method is None:
            raise CompileError(f"`{type(node).__name__.lower()}` cannot be compiled")
        method(node)

    @abstractmethod
    def locate(self, node: ast.stmt) -> None: ...

    def on_Pass(self, node: ast.Pass) -> None:
        pass

    def on_Expr(self, node: ast.Expr) -> None:
        self.value(node.value)

    def on_Assign(self, node: ast.Assign) -> None:
        self.assign(node.targets[0], self.value(node.value))

    def assign(self, target: ast.expr, value: Any) -> None:
        if isinstance(target, ast.Name):
            if target.id.startswith(TEMPORARY):
                self.variables.hold(target.id, value)
            else:
                self.variables[target.id] = value
        elif isinstance(target, ast.Tuple):
            items = self.sequence(value)
            if len(items) != len(target.elts):
                raise ValueError(f"{len(items)} values cannot be unpacked into {len(target.elts)} names")
            for part, item in zip(target.elts, items, strict=True):
                self.assign(part, item)
        elif not isinstance(target, ast.Attribute | ast.Subscript):
            raise CompileError(f"it assigns to a {type(target).__name__}")
        elif not isinstance(owner := self.value(target.value), Value):
            raise CompileError(f"it changes a Python {type(owner).__name__}")
        elif isinstance(target, ast.Attribute):
            setattr(owner, target.attr, value)
        else:
            owner[self.value(target.slice)] = value  # type: ignore[index]

    def on_Return(self, node: ast.Return) -> None:
        assert node.value is not None
        value = self.value(node.value)
        if self._loops:
            self._returns_in_loops.append((self.builder.current(), value, node))
        else:
            self._returns.append((self.builder.current(), value))
        self.builder.block = None

    def on_If(self, node: ast.If) -> None:
        yes, no, after = self.label(), self.label(), self.label()
        self.branch(node.test, yes, no)
        for label, body in ((yes, node.body), (no, node.orelse)):
            if label.place():
                self.block(body)
                after.jump()
        after.place()

    def on_Continue(self, node: ast.Continue) -> None:
        self._loops[-1][0].jump()

    def on_Break(self, node: ast.Break) -> None:
        self._loops[-1][1].jump()

    def on_While(self, node: ast.While) -> None:
        self.loop(
            node,
            self.label(),
            lambda body, done: self.branch(node.test, body, done),
            lambda again, done: again.jump(),
        )

    def on_For(self, node: ast.For) -> None:
        source = self.value(node.iter)
        if isinstance(source, runtime.Count):
            self.count(node, source)
            return
        after = self.label()
        for item in self.sequence(source):
            if self.builder.block is not None:
                self.assign(node.target, item)
                self.turn(node.body, after)
        self.block(node.orelse)
        after.jump()
        after.place()

    def count(self, node: ast.For, count: runtime.Count) -> None:
        kind, stop, step = type(count.start), count.stop._bits, count.step
        counter, descending = f"counter {len(self._loops)}", step < 0
        stride = cast(select(descending, 0 - step, step), U64)
        start = count.start._bits
        first, skipped = self.label(), self.label()
        self.variables[counter] = count.start
        self.branch_on(select(descending, start > stop, start < stop), first, skipped, node)
        first.place()

        def begin(body: Label, done: Label) -> None:
            self.assign(node.target, count.variable._convert(self.variables[counter]))
            body.jump()

        def advance(again: Label, done: Label) -> None:
            # Deciding before the addition keeps it from wrapping around.
            now = self.variables[counter]._bits
            remaining = cast(select(descending, now - stop, stop - now), UNSIGNED[kind._size()])
            self.variables[counter] = kind._of(cast(now + cast(step, kind.dtype), kind.dtype))
            self.branch_on(cast(remaining, U64) > stride, again, done, node)

        self.loop(node, skipped, begin, advance, counter)

    @abstractmethod
    def loop(
        self,
        node: ast.For | ast.While,
        done: Label,
        begin: Callable[[Label, Label], None],
        advance: Callable[[Label, Label], None],
        *counters: str,
    ) -> None:
        """`begin` jumps to the body or to `done`, and `advance` to the next turn or to `done`."""

    def turn(self, body: list[ast.stmt], after: Label) -> None:
        self._loops.append((bottom := self.label(), after))
        try:
            self.block(body)
        finally:
            self._loops.pop()
        bottom.jump()
        bottom.place()
