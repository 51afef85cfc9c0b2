"""Rewrites a kernel's syntax tree, once for both engines, so that it follows C's rules.

Assignments become calls that convert, arithmetic on literals becomes C's, and `range` counts in C
integers. The calls are those of `runtime`.
"""

import ast
from collections.abc import Callable
from copy import deepcopy
from types import FunctionType
from typing import Any, NoReturn, TypeGuard

import attrs

from .runtime import CONDITIONAL_ADVICE, FLOAT_ADVICE
from .steering import watched_names
from .syntax import (
    FRAME,
    OPERATORS,
    RUNTIME,
    TEMPORARY,
    assign,
    call,
    is_float_literal,
    last_name,
    load,
    put_on_line,
    refuse,
    refuse_python_only,
)


@attrs.frozen
class Binding:
    """Attached to the assignments that may fix a variable's type, for the pass that works types out."""

    name: str
    annotation: ast.expr | None = None
    question: int | None = None  # set if `Frame.settle` will ask
    conditional: bool = False


@attrs.frozen
class Rewritten:
    parameters: tuple[str, ...]
    body: list[ast.stmt]
    sites: int


def rewrite(function: FunctionType, tree: ast.FunctionDef) -> Rewritten:
    refuse_python_only(function, tree)
    return _Rewriter(function, tree).run()


class _Rewriter:
    def __init__(self, function: FunctionType, tree: ast.FunctionDef) -> None:
        self.function, self.tree = function, tree
        self.parameters = tuple(
            arg.arg for arg in (*tree.args.posonlyargs, *tree.args.args, *tree.args.kwonlyargs)
        )
        nodes = list(ast.walk(ast.Module(tree.body, [])))
        stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        self.locals = {*self.parameters, *stored}
        self.addressed = self.locals & {
            getattr(node.args[0], "id", "") for node in nodes if _takes_address(node)
        }
        self.sites: dict[str, int] = {}  # of the variables declared so far in the text
        self.bound = set(self.parameters)  # certainly, on every path to here
        self.counting: list[str] = []  # the variables of the enclosing `for` loops
        self.spent: set[str] = set()  # `for` variables whose loops have ended
        self.numbers = self.temporaries = 0

    def run(self) -> Rewritten:
        prologue: list[ast.stmt] = []
        for name in self.parameters:
            self.sites[name] = self.number()
            if name in self.addressed:
                prologue.append(assign(name, call(FRAME, "place", self.sites[name], name, load(name))))
        end = ast.Expr(call(RUNTIME, "missing_return", load(FRAME)))
        for statement in prologue:
            put_on_line(statement, self.tree.lineno)
        put_on_line(end, self.tree.end_lineno or self.tree.lineno)
        body = [*prologue, *self.block(self.tree.body), end]
        return Rewritten(self.parameters, body, self.numbers)

    def number(self) -> int:
        self.numbers += 1
        return self.numbers - 1

    def temporary(self) -> str:
        self.temporaries += 1
        return f"{TEMPORARY}{self.temporaries}"

    def refuse(self, advice: str) -> NoReturn:
        refuse(self.function, self.current, advice)

    # Statements

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        rewritten = []
        for statement in statements:
            self.current = statement
            for made in getattr(self, f"on_{type(statement).__name__}", self.on_other)(statement):
                put_on_line(made, statement.lineno)
                rewritten.append(made)
        return rewritten

    def on_other(self, node: ast.stmt) -> list[ast.stmt]:
        return [self.children(node)]

    def on_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        value = node.value
        if (
            isinstance(value, ast.Call) and last_name(value.func) == "_MM_TRANSPOSE4_PS"
        ):  # it assigns its rows
            return self.unpack(deepcopy(value.args), value)
        return [ast.Expr(self.value(value))]

    def on_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        text = str(node.msg.value) if isinstance(node.msg, ast.Constant) else ast.unparse(node.test)
        return [ast.Expr(call(RUNTIME, "check", self.value(node.test), text))]

    def on_Return(self, node: ast.Return) -> list[ast.stmt]:
        value = node.value or ast.Constant(None)
        before: list[ast.stmt] = []
        if isinstance(value, ast.IfExp) and self.tree.returns is None:  # its branches need a common type
            name = f"result_of_line_{node.lineno}"
            self.locals.add(name)
            before, value = self.bind(name, value, literals_are_doubles=True), load(name)
        return [*before, ast.Return(self.branches(value, lambda branch: call(FRAME, "result", branch)))]

    def on_If(self, node: ast.If) -> list[ast.stmt]:
        test, before, spent = self.test(node.test), set(self.bound), set(self.spent)
        body = self.block(node.body)
        after_body, self.bound = self.bound, before
        spent, self.spent = self.spent, spent
        orelse = self.block(node.orelse)
        if not _leaves(node.body):
            self.bound = after_body if _leaves(node.orelse) else after_body & self.bound
        self.spent |= spent
        return [ast.If(test, body, orelse)]

    def on_While(self, node: ast.While) -> list[ast.stmt]:
        self.spend_inner_counters(node)
        watched = watched_names(self.function, node, self.locals - self.addressed, self.bound - self.spent)
        values = None if watched is None else ast.Tuple([*map(load, watched)], ast.Load())
        test, run = self.test(node.test), self.temporary()
        loop = ast.While(
            test, *self.loop_parts(node, [], [ast.Expr(call(RUNTIME, "tick", load(run), values))])
        )
        vars(loop)["watched"] = watched
        return [assign(run, call(RUNTIME, "Loop")), loop]

    def on_For(self, node: ast.For) -> list[ast.stmt]:
        names = [part.id for part in ast.walk(node.target) if isinstance(part, ast.Name)]
        if not all(isinstance(part, ast.Name | ast.Tuple | ast.Store) for part in ast.walk(node.target)):
            self.refuse("a `for` variable must be a plain name")
        for name in names:
            if name in self.addressed or (name in self.counting and name != "_"):
                self.refuse(f"{name} is a `for` variable, and may be changed in its loop: use `while`")
        source, before = node.iter, []
        declared = {name: load(name) for name in names if name in self.bound and name != "_"}
        if isinstance(source, ast.Call) and getattr(source.func, "id", None) == "range" and len(names) == 1:
            bounds = *map(self.value, source.args[:2]), *map(self.step, source.args[2:])
            source, first = call(RUNTIME, "count", declared.get(names[0]), *bounds), []
        else:
            source = self.value(source)
            first = [
                assign(name, call(RUNTIME, "lift", load(name))) for name in names if name not in declared
            ]
            for name, value in declared.items():
                before.append(assign(earlier := self.temporary(), value))
                first.append(assign(name, call(RUNTIME, "reassign", load(earlier), load(name))))
        self.spend_inner_counters(node)
        return [*before, ast.For(node.target, source, *self.loop_parts(node, names, first))]

    def step(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return call(RUNTIME, "downward", self.value(node.operand))
        return self.value(node)

    def spend_inner_counters(self, loop: ast.For | ast.While) -> None:
        """From the second turn on, the loops inside this one have already run."""
        for inner in ast.walk(ast.Module(loop.body, [])):
            if isinstance(inner, ast.For):
                self.spent |= {part.id for part in ast.walk(inner.target) if isinstance(part, ast.Name)}

    def loop_parts(self, loop: Any, counters: list[str], first: list[Any]) -> tuple[list[Any], list[Any]]:
        before, outer = set(self.bound), self.counting
        self.bound |= set(counters)
        self.spent -= set(counters)
        self.counting = outer + counters
        spent = set(self.spent)
        body = first + self.block(loop.body)
        self.counting = outer
        self.spent |= spent | set(counters)
        self.bound = set(before)
        orelse = self.block(loop.orelse)
        self.bound = before
        return body, orelse

    # Assignments

    def on_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        statements, value = [], node.value
        for written in reversed(node.targets[1:]):  # as in C, `a = b = x` gives a what b became
            before, target = self.pinned(written)
            statements += before + self.store(deepcopy(target), value)
            value = _loaded(target)
        return statements + self.store(node.targets[0], value)

    def on_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        if not isinstance(node.target, ast.Name):
            self.refuse("only a name can be annotated")
        name, site, annotation = node.target.id, self.number(), self.value(node.annotation)

        def declared(*value: ast.expr) -> ast.expr:
            return call(FRAME, "declare", site, name, deepcopy(annotation), *value)

        value = declared() if node.value is None else self.branches(node.value, declared)
        self.sites[name] = site
        return [self.binding(Binding(name, annotation), value)]

    def on_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        before, target = self.pinned(node.target)
        return before + self.store(target, ast.BinOp(_loaded(target), node.op, node.value))

    def pinned(self, written: ast.expr) -> tuple[list[ast.stmt], ast.expr]:
        """Statements that evaluate a target's parts once, and a target that can then be used twice."""
        target = deepcopy(written)
        before: list[ast.stmt] = []
        for part in ("value", "slice"):
            piece = getattr(target, part, None)
            if (
                piece is not None
                and not isinstance(piece, ast.Name | ast.Constant)
                and not self.is_val(piece)
            ):
                before.append(assign(name := self.temporary(), self.value(piece)))
                setattr(target, part, load(name))
        return before, target

    def is_val(self, node: ast.expr) -> bool:
        """Whether it is `local.val`, which may be a NEON tuple's."""
        return isinstance(node, ast.Attribute) and node.attr == "val" and self.is_local(node.value)

    def is_local(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and node.id in self.locals

    def store(self, target: Any, value: ast.expr) -> list[ast.stmt]:
        if isinstance(target, ast.Name):
            return self.bind(target.id, value)
        if isinstance(value, ast.IfExp):
            test, before = self.test(value.test), set(self.bound)
            body = self.store(deepcopy(target), value.body)
            self.bound = before
            return [ast.If(test, body, self.store(target, value.orelse))]
        if isinstance(target, ast.Tuple | ast.List):
            return self.unpack(target.elts, value)
        if isinstance(target, ast.Starred):
            self.refuse("a kernel cannot assign to *names")
        if isinstance(target, ast.Subscript) and (self.is_local(target.value) or self.is_val(target.value)):
            owner: Any = target.value if self.is_local(target.value) else target.value.value  # type: ignore[attr-defined]
            setter = "set_item" if owner is target.value else "set_val"
            updated = call(RUNTIME, setter, self.value(value), self.value(owner), self.value(target.slice))
            if owner.id in self.addressed:
                return [ast.Expr(call(RUNTIME, "set_in_place", load(owner.id), updated))]
            statement = assign(owner.id, updated)
            statement.only_registers_change = True  # type: ignore[attr-defined]
            return [statement]
        rewritten = self.value(value)
        target.ctx = ast.Store()
        return [ast.Assign([self.place(target)], rewritten)]

    def unpack(self, targets: list[ast.expr], value: ast.expr) -> list[ast.stmt]:
        names = [self.temporary() for _ in targets]
        together = ast.Tuple([ast.Name(name, ast.Store()) for name in names], ast.Store())
        statements: list[ast.stmt] = [ast.Assign([together], call(RUNTIME, "unpacked", self.value(value)))]
        for target, name in zip(targets, names, strict=True):
            statements += self.store(target, load(name))
        return statements

    def bind(self, name: str, value: ast.expr, literals_are_doubles: bool = False) -> list[ast.stmt]:
        if name in self.bound and name not in self.spent:
            self.may_assign(name)
            if name in self.addressed:
                return [
                    ast.Expr(self.branches(value, lambda new: call(RUNTIME, "set_item", new, load(name), 0)))
                ]
            return [
                assign(name, self.branches(value, lambda new: call(RUNTIME, "reassign", load(name), new)))
            ]
        is_first, conditional = name not in self.sites, isinstance(value, ast.IfExp)
        if is_first and is_float_literal(value) and not literals_are_doubles:
            self.refuse(f"{name} {FLOAT_ADVICE.format(name)}")
        site = self.sites[name] = self.number() if is_first else self.sites[name]
        if is_first and not conditional:
            return [self.binding(Binding(name), call(FRAME, "first", site, name, self.value(value)))]
        question = self.number()
        settled = self.branches(value, lambda new: call(FRAME, "settle", question, site, name, new))
        return [self.binding(Binding(name, None, question, conditional), settled)]

    def binding(self, binding: Binding, value: ast.expr) -> ast.stmt:
        name = binding.name
        self.may_assign(name)
        self.bound.add(name)
        self.spent.discard(name)
        if name in self.addressed:
            value = call(FRAME, "place", self.sites[name], name, value)
        statement = assign(name, value)
        statement.binding = binding  # type: ignore[attr-defined]
        return statement

    def may_assign(self, name: str) -> None:
        if name in self.counting and name != "_":
            self.refuse(f"assigning to {name} would not steer its `for` loop, as it does in C: use `while`")

    # Expressions

    def branches(self, node: ast.expr, convert: Callable[[ast.expr], ast.expr]) -> ast.expr:
        """The converted value, or a conditional expression with each branch converted."""
        if not isinstance(node, ast.IfExp):
            return convert(self.value(node))
        return ast.IfExp(
            self.test(node.test), self.branches(node.body, convert), self.branches(node.orelse, convert)
        )

    def test(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            first = self.test(node.values[0])
            bound = set(self.bound)  # the other operands may not run
            rest = [self.test(operand) for operand in node.values[1:]]
            self.bound = bound
            return ast.BoolOp(node.op, [first, *rest])
        return self.value(node)

    def children(self, node: Any) -> Any:
        for field, content in ast.iter_fields(node):
            if isinstance(content, list):
                setattr(node, field, [self.child(item) for item in content])
            else:
                setattr(node, field, self.child(content))
        return node

    def child(self, node: Any) -> Any:
        if isinstance(node, ast.expr):
            return self.value(node)
        return self.children(node) if isinstance(node, ast.keyword) else node

    def value(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
            root: Any = node.value if isinstance(node, ast.Subscript) else node
            inside = self.is_local(root) or getattr(root, "id", "").startswith(TEMPORARY)
            name = last_name(root) or "array"
            return self.place(node) if inside else call(RUNTIME, "operand", self.place(node), name)
        return getattr(self, f"of_{type(node).__name__}", self.children)(node)  # type: ignore[no-any-return]

    def place(self, node: Any) -> Any:
        """As `value`, but what is named is left as Python has it."""
        if isinstance(node, ast.Attribute):
            return ast.Attribute(self.place(node.value), node.attr, node.ctx)
        if isinstance(node, ast.Subscript):
            return ast.Subscript(self.value(node.value), self.value(node.slice), node.ctx)
        if not isinstance(node, ast.Name):
            return self.value(node)
        if node.id in self.spent:
            self.refuse(
                f"{node.id} is read after its `for` loop, where Python leaves it one short of C: use `while`"
            )
        return (
            ast.Subscript(load(node.id), ast.Constant(0), ast.Load())
            if node.id in self.addressed
            else load(node.id)
        )

    def of_Constant(self, node: ast.Constant) -> ast.expr:
        return call(RUNTIME, "hexadecimal", node.value) if getattr(node, "is_unsigned", False) else node

    def of_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.refuse(CONDITIONAL_ADVICE)

    def of_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        return ast.IfExp(self.test(node), ast.Constant(True), ast.Constant(False))

    def of_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        name = node.target.id
        (statement, *more) = self.bind(name, node.value)
        if (
            more
            or name in self.addressed
            or getattr(statement, "binding", Binding(name)).question is not None
        ):
            self.refuse(f"declare {name} before `:=` assigns it, and do not take its address")
        return ast.NamedExpr(node.target, statement.value)  # type: ignore[attr-defined]

    def of_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        if isinstance(node.op, ast.Not):
            return ast.UnaryOp(node.op, self.test(node.operand))
        operand = self.value(node.operand)
        number = operand.value if isinstance(operand, ast.Constant) else None
        negative_literal = (
            isinstance(node.op, ast.USub) and isinstance(number, int | float) and number < 1 << 31
        )
        if negative_literal or self.is_local(node.operand):
            return ast.UnaryOp(node.op, operand)
        return call(RUNTIME, _applier(node.operand), OPERATORS[type(node.op)], operand)

    def of_BinOp(self, node: ast.BinOp) -> ast.expr:
        has_local = self.is_local(node.left) or self.is_local(node.right)
        left, right = self.value(node.left), self.value(node.right)
        if has_local:
            return ast.BinOp(left, node.op, right)
        return call(RUNTIME, _applier(node.left, node.right), OPERATORS[type(node.op)], left, right)

    def of_Compare(self, node: ast.Compare) -> ast.expr:
        if len(node.ops) == 1 and isinstance(node.ops[0], ast.Is | ast.IsNot):
            same = call(RUNTIME, "identical", self.value(node.left), self.value(node.comparators[0]))
            return same if isinstance(node.ops[0], ast.Is) else ast.UnaryOp(ast.Not(), same)
        left, *others = (  # two calls' results may both be Python's or NumPy's numbers
            call(RUNTIME, "lift", self.value(each)) if isinstance(each, ast.Call) else self.value(each)
            for each in (node.left, *node.comparators)
        )
        return ast.Compare(left, node.ops, others)

    def of_Call(self, node: ast.Call) -> ast.expr:
        only = node.args[0] if len(node.args) == 1 and not node.keywords else None
        if _takes_address(node):
            return self.address(node.args[0])
        if getattr(node.func, "id", None) == "len" and only is not None:
            return ast.Call(node.func, [self.place(only)], [])
        function = self.place(node.func)
        if isinstance(only, ast.IfExp):
            return self.branches(
                only, lambda branch: call(RUNTIME, "cast_branch", deepcopy(function), branch)
            )
        return ast.Call(
            function, [self.value(arg) for arg in node.args], [self.child(k) for k in node.keywords]
        )

    def address(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Name) and node.id in self.addressed:
            return call(RUNTIME, "in_place", load(node.id))
        if isinstance(node, ast.Subscript):
            return call(RUNTIME, "element", self.value(node.value), self.value(node.slice))
        if isinstance(node, ast.Attribute):
            return call(RUNTIME, "member", self.value(node.value), node.attr)
        self.refuse("c.address_of takes a local, an element or a field")


def _takes_address(node: Any) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and last_name(node.func) == "address_of" and len(node.args) == 1


def _applier(*operands: ast.expr) -> str:
    """A call's result and a truth value may be Python's numbers, but they are no literals."""
    computed = any(
        isinstance(node, ast.Call | ast.Compare | ast.BoolOp)
        or isinstance(getattr(node, "op", None), ast.Not)
        for node in operands
    )
    return "compute" if computed else "fold"


def _leaves(block: list[ast.stmt]) -> bool:
    return bool(block) and isinstance(block[-1], ast.Return | ast.Break | ast.Continue | ast.Raise)


def _loaded(target: ast.expr) -> ast.expr:
    copy = deepcopy(target)
    for node in ast.walk(copy):
        if hasattr(node, "ctx"):
            node.ctx = ast.Load()
    return copy
