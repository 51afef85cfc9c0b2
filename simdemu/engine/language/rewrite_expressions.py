"""The half of the rewriter that deals with expressions."""

import ast
from collections.abc import Callable
from copy import copy, deepcopy
from types import FunctionType
from typing import Any, NoReturn, TypeVar

from .constants import Finder
from .outline import Branch, Declare, Step
from .runtime import CONDITIONAL_ADVICE
from .syntax import (
    FRAME,
    OPERATORS,
    RUNTIME,
    TEMPORARY,
    UNTRACED,
    call,
    is_literal,
    last_name,
    load,
    refuse,
    takes_address,
)

T = TypeVar("T")
Node = TypeVar("Node", bound=ast.AST)


_MIXING = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
UNDECIDED = ast.Name(TEMPORARY)  # a test of which the outline knows nothing


class ExpressionRewriter:
    def __init__(self, function: FunctionType, tree: ast.FunctionDef) -> None:
        self.function, self.tree = function, tree
        self.parameters = tuple(
            arg.arg for arg in (*tree.args.posonlyargs, *tree.args.args, *tree.args.kwonlyargs)
        )
        nodes = list(ast.walk(ast.Module(tree.body, [])))
        stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        self.locals = {*self.parameters, *stored}
        self.addressed = self.locals & {
            getattr(node.args[0], "id", "") for node in nodes if takes_address(node)
        }
        self.bound = set(self.parameters)  # certainly, on every path to here
        self.spent: set[str] = set()  # `for` variables whose loops have ended
        self.outline: list[Step] = []  # of the block that is being rewritten
        self.constants = Finder(lambda name: name in self.locals or name.startswith(TEMPORARY))
        self.current: ast.stmt = tree  # the statement that is being rewritten

    def bind(self, name: str, value: ast.expr) -> list[ast.stmt]:
        """The statements of an assignment, which `:=` needs."""
        raise NotImplementedError

    def refuse(self, advice: str) -> NoReturn:
        refuse(self.function, self.current, advice)

    def nested(self, rewrite: Callable[[], T]) -> tuple[T, list[Step]]:
        """A block that has an outline of its own."""
        outer, self.outline = self.outline, []
        statements = rewrite()
        inner, self.outline = self.outline, outer
        return statements, inner

    def is_local(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and node.id in self.locals

    def branches(
        self, node: ast.expr, convert: Callable[[ast.expr], ast.expr], destination: ast.expr | None = None
    ) -> ast.expr:
        """The converted value, or a conditional expression with each branch converted."""
        return self.each_branch(node, lambda branch: convert(self.converted(branch, destination)))

    def each_branch(self, node: ast.expr, rewrite: Callable[[ast.expr], ast.expr]) -> ast.expr:
        if not isinstance(node, ast.IfExp):
            return rewrite(node)
        test = self.test(node.test)
        yes, yes_steps = self.nested(lambda: self.each_branch(node.body, rewrite))
        no, no_steps = self.nested(lambda: self.each_branch(node.orelse, rewrite))
        if yes_steps or no_steps:
            self.outline.append(Branch(node.test, yes_steps, no_steps))
        return ast.IfExp(test, yes, no)

    def premises(self, node: ast.expr) -> ast.expr | None:
        """Those of `constants`, or None if the expression is certainly not constant."""
        if (found := self.constants.premises(node)) is None:
            return None
        return ast.Tuple([ast.Tuple([*map(self.place, part)], ast.Load()) for part in found], ast.Load())

    def rounding_premises(self, node: ast.expr) -> ast.expr | None:
        """The same, but None too for a literal or a small number's cast, which convert without folding."""
        while isinstance(node, ast.UnaryOp) and is_literal(node):
            node = node.operand
        match node:
            case ast.Constant() if not getattr(node, "is_unsigned", False):
                return None
            case ast.Call(_, [ast.Constant(int(number))]) if number < 1 << 8:
                return None
        return self.premises(node)

    def converted(self, node: ast.expr, destination: ast.expr | None) -> ast.expr:
        if destination is None:
            return self.value(node)
        if isinstance(node, ast.List):
            return self.folded(node, "initial")
        return self.folded(node, "converted", destination)

    def folded(self, node: ast.expr, helper: str, *where: ast.expr) -> ast.expr:
        """The value. If it looks constant, the helper in `constants` converts it for where it is going."""
        if isinstance(node, ast.List) and helper in ("initial", "stored"):
            items = [self.folded(item, helper, *where) for item in node.elts]
            return ast.List(self.all_kept(node.elts, items), ast.Load())
        made, premises = self.value(node), self.rounding_premises(node)
        return made if premises is None else call(RUNTIME, helper, premises, *deepcopy(where), made)

    def stored(self, node: ast.expr, owner: ast.expr) -> ast.expr:
        """The value that a field or an element of `owner` is given."""
        if not _is_pure(owner):  # a cast's or a call's result is taken to be C's
            return self.folded(node, "initial")
        return self.folded(node, "stored", self.value(owner))

    def mixed(self, op: ast.AST, written: tuple[ast.expr, ...], *operands: ast.expr) -> ast.expr | None:
        """The operation, if one operand may be an integer constant that is converted to the other's type."""
        for at, node in enumerate(written):
            is_real = isinstance(node, ast.Call) and any(
                isinstance(arg, ast.Constant) and isinstance(arg.value, str | float) for arg in node.args
            )
            is_alone = self.constants.premises(written[1 - at]) is None
            if (
                isinstance(op, _MIXING)
                and is_alone
                and not is_real
                and (premises := self.rounding_premises(node))
            ):
                return call(RUNTIME, "beside", premises, OPERATORS[type(op)], at, *operands)
        return None

    def test(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            first = self.test(node.values[0])
            bound = set(self.bound)  # the other operands may not run
            rest, steps = self.nested(lambda: [self.test(operand) for operand in node.values[1:]])
            self.outline += [Branch(UNDECIDED, steps, [])] * bool(steps)
            self.bound = bound
            return ast.BoolOp(node.op, [first, *rest])
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return ast.copy_location(ast.UnaryOp(node.op, self.test(node.operand)), node)
        return self.value(node)

    def children(self, node: Node) -> Node:
        """A copy with its expressions rewritten. The outline keeps the original."""
        made = copy(node)
        for field, content in ast.iter_fields(node):
            setattr(
                made, field, [*map(self.child, content)] if isinstance(content, list) else self.child(content)
            )
        return made

    def child(self, node: object) -> object:
        if isinstance(node, ast.expr):
            return self.value(node)
        return self.children(node) if isinstance(node, ast.keyword) else node

    def value(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
            root: Any = node.value if isinstance(node, ast.Subscript) else node
            inside = self.is_local(root) or getattr(root, "id", "").startswith(TEMPORARY)
            name = last_name(root) or "array"
            return self.place(node) if inside else call(RUNTIME, "operand", self.place(node), name)
        return getattr(self, f"of_{type(node).__name__}", self.children)(node)

    def place(self, node: Any) -> Any:
        """As `value`, but what is named is left as Python has it."""
        if isinstance(node, ast.Attribute):
            return ast.Attribute(self.place(node.value), node.attr, node.ctx)
        if isinstance(node, ast.Subscript):
            return call(RUNTIME, "item", self.value(node.value), self.value(node.slice))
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
        return call(RUNTIME, "hexadecimal", node) if getattr(node, "is_unsigned", False) else node

    def of_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.refuse(CONDITIONAL_ADVICE)

    def of_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        test = self.test(node)
        made = self.as_steps(node, test)
        vars(made)[UNTRACED] = ast.IfExp(test, ast.Constant(True), ast.Constant(False))
        return made

    def as_steps(self, node: ast.expr, test: ast.expr) -> ast.expr:
        """A rewritten test as a value, in which a trace sees each `and`, `or` and `not` take its operands."""
        if isinstance(node, ast.BoolOp) and isinstance(test, ast.BoolOp):
            operands = [*map(self.as_steps, node.values, test.values)]
            operands[:-1] = map(self.kept, node.values, operands[:-1])
            tested = ast.BoolOp(node.op, [call(FRAME, "tested", it) for it in operands])
            return call(FRAME, "logical", isinstance(node.op, ast.And), call(FRAME, "begin_tests"), tested)
        if isinstance(node, ast.UnaryOp) and isinstance(test, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return call(RUNTIME, "negation", self.as_steps(node.operand, test.operand))
        return test

    def of_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        name = node.target.id
        (statement,) = self.bind(name, node.value)
        is_settled = isinstance(step := self.outline[-1], Declare) and step.question is not None
        if name in self.addressed or is_settled or not isinstance(statement, ast.Assign):
            self.refuse(f"declare {name} before `:=` assigns it, and do not take its address")
        return ast.NamedExpr(node.target, statement.value)

    def of_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        if isinstance(node.op, ast.Not):
            return call(RUNTIME, "negation", self.value(node.operand))
        operand = self.value(node.operand)
        number = operand.value if isinstance(operand, ast.Constant) else None
        negative_literal = (
            isinstance(node.op, ast.USub) and isinstance(number, int | float) and number < 1 << 31
        )
        if negative_literal or self.is_local(node.operand):
            return ast.UnaryOp(node.op, operand)
        if premises := self.premises(node):
            return call(RUNTIME, "fold_if", premises, OPERATORS[type(node.op)], operand)
        return call(RUNTIME, _applier(node.operand), OPERATORS[type(node.op)], operand)

    def of_BinOp(self, node: ast.BinOp) -> ast.expr:
        has_local = self.is_local(node.left) or self.is_local(node.right)
        left, right = self.value(node.left), self.value(node.right)
        if premises := self.premises(node):
            return call(RUNTIME, "fold_if", premises, OPERATORS[type(node.op)], left, right)
        if mixed := self.mixed(node.op, (node.left, node.right), left, right):
            return mixed
        left = self.kept(node.left, left)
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
        mixed = len(others) == 1 and self.mixed(node.ops[0], (node.left, *node.comparators), left, *others)
        return mixed or ast.Compare(self.kept(node.left, left), node.ops, others)

    def kept(self, node: ast.expr, rewritten: ast.expr) -> ast.expr:
        """A truth value becomes a C scalar before the next is computed, so a trace can tell them apart."""
        return call(RUNTIME, "lift", rewritten) if _is_truth(node) and not self.premises(node) else rewritten

    def all_kept(self, nodes: list[ast.expr], rewritten: list[ast.expr]) -> list[ast.expr]:
        return [*map(self.kept, nodes, rewritten)] if sum(map(_is_truth, nodes)) > 1 else rewritten

    def of_Call(self, node: ast.Call) -> ast.expr:
        only = node.args[0] if len(node.args) == 1 and not node.keywords else None
        if takes_address(node):
            return self.address(node.args[0])
        if getattr(node.func, "id", None) == "len" and only is not None:
            return ast.Call(node.func, [self.place(only)], [])
        function = self.place(node.func)
        if isinstance(only, ast.IfExp):
            return self.branches(
                only, lambda branch: call(RUNTIME, "cast_branch", deepcopy(function), branch)
            )
        if not _is_pure(node.func) or any(isinstance(arg, ast.Starred) for arg in node.args):
            return ast.Call(function, [*map(self.value, node.args)], [*map(self.children, node.keywords)])

        def passed(key: int | str | None, arg: ast.expr) -> ast.expr:
            return self.value(arg) if key is None else self.folded(arg, "passed", function, ast.Constant(key))

        args = self.all_kept(node.args, [passed(at, arg) for at, arg in enumerate(node.args)])
        return ast.Call(
            function, args, [ast.keyword(it.arg, passed(it.arg, it.value)) for it in node.keywords]
        )

    def address(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Name) and node.id in self.addressed:
            return call(RUNTIME, "in_place", load(node.id))
        if isinstance(node, ast.Subscript):
            return call(RUNTIME, "element", self.value(node.value), self.value(node.slice))
        if isinstance(node, ast.Attribute):
            return call(RUNTIME, "member", self.value(node.value), node.attr)
        self.refuse("c.address_of takes a local, an element or a field")


def _is_pure(node: ast.expr) -> bool:
    """Whether it can be evaluated twice."""
    return not any(
        isinstance(part, ast.NamedExpr) or (isinstance(part, ast.Call) and last_name(part.func) != "typeof")
        for part in ast.walk(node)
    )


def _applier(*operands: ast.expr) -> str:
    """A call's result and a truth value may be Python's numbers, but they are no literals."""
    return "compute" if any(isinstance(it, ast.Call) or _is_truth(it) for it in operands) else "fold"


def _is_truth(node: ast.expr) -> bool:
    return isinstance(node, ast.Compare | ast.BoolOp) or isinstance(getattr(node, "op", None), ast.Not)
