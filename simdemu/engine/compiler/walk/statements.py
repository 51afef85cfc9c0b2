"""Walks a rewritten kernel's statements, turning Python's control flow into LLVM's."""

import ast
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ....lanes import U64, UNSIGNED, cast, select
from ....model.types.pointers import Pointer
from ....model.types.registers import Register, RegisterTuple
from ....model.types.value import Value
from ...errors import CompileError
from ...language import runtime
from ...language.function import Function
from ...language.syntax import TEMPORARY
from ..lane_code.address_space import Local
from ..lane_code.shapes import lanes_of
from ..lane_code.traced import Traced
from ..native.ir import Block, Unreachable
from .expressions import Evaluator
from .gauge import Gauge
from .scope import Scope
from .variables import Label, carries_pointer


class Walker(Evaluator):
    """One call of one kernel. Each call that it makes has a walker of its own."""

    def __init__(self, tracer: Scope, function: Function) -> None:
        super().__init__(tracer, function)
        self._returns: list[tuple[Block, object]] = []
        self._loops: list[tuple[Label, Label]] = []  # where `continue` and `break` go
        self._returns_in_loops: list[tuple[Block, object, ast.Return]] = []
        self._pointed_at = -1  # the index of the newest temporary that an assigned pointer points into

    def run(self, args: tuple[object, ...]) -> object:
        function, tracer, space = self.function, self.tracer, self.tracer.space
        outer_location, outer_callers = tracer.location, tracer.callers
        self.frame = runtime.Frame(space.frame_top, function.returns, function.site_types(args))
        tracer.callers = tracer.place
        space.open_frame(function.rewritten.sites)
        try:
            names = function.rewritten.parameters
            for name, arg in zip(names, self.frame.by_value(names, args), strict=True):
                self.variables[name] = arg
            self.block(function.rewritten.body)
            if self.builder.block is not None:
                self._returns.append((self.builder.block, None))
            self._check_returns_in_loops()
            result = self.choose(self._returns)
        except Unreachable:
            tracer.unit.location = outer_location
            raise
        finally:
            space.release(self.frame.first_site, ())
            tracer.callers = outer_callers
        tracer.unit.location = outer_location  # but an error leaves its own
        return result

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
        self.tracer.statements += 1
        method = getattr(self, f"on_{type(node).__name__}", None)
        if method is None:
            raise CompileError(f"`{type(node).__name__.lower()}` cannot be compiled")
        method(node)

    def locate(self, node: ast.stmt) -> None:
        self.tracer.unit.location = self.function.name, self.function.file, node.lineno

    def on_Pass(self, node: ast.Pass) -> None:
        pass

    def on_Expr(self, node: ast.Expr) -> None:
        self.value(node.value)

    def on_Assign(self, node: ast.Assign) -> None:
        self.assign(node.targets[0], self.value(node.value))

    def assign(self, target: ast.expr, value: Any) -> None:
        if isinstance(value, Pointer) and isinstance(to := value._buffer, Local) and to.record.is_temporary:
            is_kept = not (isinstance(target, ast.Name) and target.id.startswith(TEMPORARY))
            self._pointed_at = max(self._pointed_at, to.index if is_kept else -1)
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
        with self.tracer.space.looping():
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

        with self.tracer.space.looping():
            self.loop(node, skipped, begin, advance, counter)

    def loop(
        self,
        node: ast.For | ast.While,
        done: Label,
        begin: Callable[[Label, Label], None],
        advance: Callable[[Label, Label], None],
        *counters: str,
    ) -> None:
        builder, variables = self.builder, self.variables
        after, left_by_turns = self.label(), {}
        if builder.block is not None:
            gauge, top, body, again = Gauge(self.tracer), builder.new_block(), self.label(), self.label()
            gauge.enter(top)
            assigned, updated = _changed_names(node)
            before, first_local = set(variables.state), len(self.tracer.space.use.locals)
            changing = variables.forget((*assigned, *counters), updated)
            begin(body, done)
            if body.place():
                self.locate(node)
                gauge.begin_turn(counted=isinstance(node, ast.For), watched=self.watched(node))
                self.turn(node.body, after)
            if builder.block is not None:
                self.locate(node)
                gauge.end_turn()
                advance(again, done)
            if again.place():
                variables.check_turn(changing)
                if self._pointed_at >= first_local and carries_pointer(changing):  # each turn reuses it
                    raise CompileError(
                        "it may keep a pointer into a temporary struct: assign the struct to a name"
                    )
                left_by_turns = {
                    name: left
                    for name, left in variables.state.items()
                    if name in changing or name not in before
                }
                builder.jump(top)
            gauge.leave(top, again.block if again.states else None)
        if done.place(left_by_turns):
            self.block(node.orelse)
            after.jump()
        after.place(left_by_turns)

    def watched(self, loop: ast.stmt) -> list[Traced] | None:
        names = getattr(loop, "watched", None)
        if names is None or not all(map(self.variables.is_readable, (*names.steering, *names.indexing))):
            return None
        steering, indexing = (
            [self.variables[it] for it in each] for each in (names.steering, names.indexing)
        )
        return lanes_of((*steering, *(it for it in indexing if not isinstance(it, Register | RegisterTuple))))

    def turn(self, body: list[ast.stmt], after: Label) -> None:
        self._loops.append((bottom := self.label(), after))
        try:
            self.block(body)
        finally:
            self._loops.pop()
        bottom.jump()
        bottom.place()


def _changed_names(loop: ast.stmt) -> tuple[set[str], set[str]]:
    """The names that a loop assigns, and those that it changes only if they hold registers."""
    nodes = list(ast.walk(loop))
    assignments = [
        node for node in nodes if isinstance(node, ast.Assign) and hasattr(node, "only_registers_change")
    ]
    updates = [name for node in assignments if isinstance(name := node.targets[0], ast.Name)]
    stored = {node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return {node.id for node in stored.difference(updates)}, {node.id for node in updates}
