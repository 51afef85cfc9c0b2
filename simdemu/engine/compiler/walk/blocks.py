"""The walk over a kernel as the compiler takes it: labels are LLVM's blocks, and a loop is written once."""

import ast
from collections.abc import Callable

from ....lanes import I64, Word, cast, negated
from ....model.target import current_target
from ....model.types.pointers import Pointer
from ....model.types.registers import Register, RegisterTuple
from ...errors import CompileError
from ...language.function import Function
from ...language.runtime import Count
from ...language.syntax import TEMPORARY
from ..lane_code.address_space import Local
from ..lane_code.shapes import lanes_of
from ..lane_code.traced import Traced, traced
from ..native.ir import Block, Builder, Unreachable
from .gauge import Gauge
from .scope import Scope
from .statements import Walker
from .variables import Label, Variables, carries_pointer


class BlockWalker(Walker[Block, Label]):
    tracer: Scope
    builder: Builder
    variables: Variables

    def __init__(self, tracer: Scope, function: Function) -> None:
        super().__init__(tracer, function, Variables(tracer))
        self._known_turns: dict[ast.stmt, int] = {}  # of a loop that is about to be traced
        self.probes = tracer.compilation.probes or None
        self._pointed_at = -1  # the index of the newest temporary that an assigned pointer points into

    def run(self, args: tuple[object, ...]) -> object:
        tracer = self.tracer
        outer_location, outer_callers = tracer.location, tracer.callers
        tracer.callers = tracer.place
        try:
            result = super().run(args)
        except Unreachable:
            tracer.unit.location = outer_location
            raise
        finally:
            tracer.callers = outer_callers
        tracer.unit.location = outer_location  # but an error leaves its own
        return result

    def statement(self, node: ast.stmt) -> None:
        self.tracer.statements += 1
        super().statement(node)

    def locate(self, node: ast.stmt) -> None:
        self.tracer.unit.location = self.function.name, self.function.file, node.lineno

    def assign(self, target: ast.expr, value: object) -> None:
        if isinstance(value, Pointer) and isinstance(to := value._buffer, Local) and to.record.is_temporary:
            is_kept = not (isinstance(target, ast.Name) and target.id.startswith(TEMPORARY))
            self._pointed_at = max(self._pointed_at, to.index if is_kept else -1)
        super().assign(target, value)

    def label(self) -> Label:
        return Label(self.variables)

    def branch_on(self, condition: Word, yes: Label, no: Label, test: ast.AST) -> None:
        if isinstance(condition, Traced):
            if self.probes:
                self.probes.branch(self.function, test, condition)
            self.builder.branch(condition.ref, yes.arrive().block, no.arrive().block)
        else:
            if self.probes and condition and isinstance(test, ast.For):
                self.probes.entered(self.function, test)
            (yes if condition else no).jump()

    def count(self, node: ast.For, count: Count) -> None:
        start, stop, step = count.start._bits, count.stop._bits, count.step
        if isinstance(start, int) and isinstance(stop, int) and isinstance(step, int) and step:
            self._known_turns[node] = max(-((start - stop) // step), 1)
        super().count(node, count)

    def loop(
        self,
        node: ast.For | ast.While,
        done: Label,
        begin: Callable[[Label, Label], None],
        advance: Callable[[Label, Label], None],
        *counters: str,
    ) -> None:
        with self.tracer.space.looping():
            self._loop(node, done, begin, advance, *counters)

    def _loop(
        self,
        node: ast.For | ast.While,
        done: Label,
        begin: Callable[[Label, Label], None],
        advance: Callable[[Label, Label], None],
        *counters: str,
    ) -> None:
        builder, variables, known_turns = self.builder, self.variables, self._known_turns.pop(node, None)
        after, left_by_turns = self.label(), {}
        if builder.block is not None:
            gauge, top, body, again = (
                Gauge(self.tracer, known_turns),
                builder.new_block(),
                self.label(),
                self.label(),
            )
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
        state = lanes_of(
            (*steering, *(it for it in indexing if not isinstance(it, Register | RegisterTuple)))
        )
        if names.needs_clear_first_fault:  # until it is, the count of turns keeps the state from repeating
            is_clear = current_target().cpu.first_fault_is_clear()
            state.append(traced(self.tracer.count_turns(0) * cast(negated(is_clear), I64), I64))
        return state


def _changed_names(loop: ast.stmt) -> tuple[set[str], set[str]]:
    """The names that a loop assigns, and those that it changes only if they hold registers."""
    nodes = list(ast.walk(loop))
    assignments = [
        node for node in nodes if isinstance(node, ast.Assign) and hasattr(node, "only_registers_change")
    ]
    updates = [name for node in assignments if isinstance(name := node.targets[0], ast.Name)]
    stored = {node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return {node.id for node in stored.difference(updates)}, {node.id for node in updates}
