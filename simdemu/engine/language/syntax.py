"""Building blocks for rewritten syntax trees, and the refusal of what has no meaning in C."""

import ast
import builtins
import math
from types import FunctionType
from typing import NoReturn, TypeGuard

from ...lanes import NotedLine
from ..errors import KernelError
from .source import named_things

RUNTIME, FRAME, TEMPORARY = "_simdemu", "_simdemu_frame", "_simdemu_temporary"
UNTRACED = "untraced"  # a node's attribute: the same value, without what only a trace needs

_BUILTIN_ADVICE = {
    "min": "write `a if a < b else b`, or c.fminf",
    "max": "write `a if a > b else b`, or c.fmaxf",
    "abs": "write c.abs, c.fabsf or c.fabs",
    "round": "write c.roundf or c.rintf",
    "pow": "multiply, or write c.powf",
    "divmod": "write / and %",
    "sum": "write a loop",
}
_SYNTAX_ADVICE: dict[type, str] = {
    ast.FloorDiv: "`//` rounds down, and C's division toward zero: write `/`",
    ast.Pow: "C has no `**`: multiply, shift, or write c.powf",
    ast.MatMult: "C has no `@`",
    ast.Lambda: "a kernel cannot hold a lambda: define another kernel",
    **dict.fromkeys(
        (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef),
        "a kernel cannot hold a definition: move it outside",
    ),
    **dict.fromkeys(
        (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
        "a kernel cannot hold a comprehension: write a loop",
    ),
    **dict.fromkeys((ast.Global, ast.Nonlocal), "a kernel cannot rebind an outer name: keep it in an array"),
    **dict.fromkeys((ast.Yield, ast.YieldFrom), "a kernel cannot yield"),
    **dict.fromkeys((ast.Try, ast.TryStar), "a kernel cannot hold `try`"),
    ast.With: "a kernel cannot hold `with`",
    ast.Delete: "a kernel cannot hold `del`",
    ast.Match: "a kernel cannot hold `match`: write `if` and `elif`",
}
_COMPUTING = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.BinOp, ast.UnaryOp, ast.IfExp, ast.Return)


def refuse(function: FunctionType, node: ast.AST, advice: str) -> NoReturn:
    raise KernelError(
        f"{function.__code__.co_filename}:{getattr(node, 'lineno', 0)}: in {function.__name__}: {advice}"
    )


def refuse_python_only(function: FunctionType, tree: ast.FunctionDef) -> None:
    if tree.args.vararg or tree.args.kwarg:
        refuse(function, tree, "a kernel cannot take *args or **kwargs")
    body = ast.Module(tree.body, [])
    for node in ast.walk(body):
        if advice := _SYNTAX_ADVICE.get(type(node)) or _SYNTAX_ADVICE.get(type(getattr(node, "op", None))):
            refuse(function, node, advice)
    # On the way into or out of a Python function, `int` and `float` are not meant as C's casts.
    used_as_casts = {
        child.func
        for node in ast.walk(body)
        for child in ast.iter_child_nodes(node)
        if isinstance(node, _COMPUTING) and isinstance(child, ast.Call)
        if not any(isinstance(arg, ast.Call) for arg in child.args)
    }
    for node, value in named_things(function, body):
        if node in used_as_casts and (value is int or value is float):
            refuse(function, node, f"Python's {value.__name__} is not C's cast: write c.{value.__name__}(x)")
        if value is math or getattr(value, "__module__", None) == "math":
            refuse(function, node, "Python's math is not C's: use simdemu.c, as in c.sqrtf(x) or c.INFINITY")
        for name, advice in _BUILTIN_ADVICE.items():
            if value is getattr(builtins, name):
                refuse(function, node, f"Python's {name} is not C's: {advice}")


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def assign(name: str, value: ast.expr) -> ast.Assign:
    return ast.Assign([ast.Name(name, ast.Store())], value)


def call(owner: str, function: str, *args: ast.expr | str | int | None) -> ast.Call:
    """`owner.function(*args)`. An argument that is not a node is a constant."""
    nodes = [arg if isinstance(arg, ast.expr) else ast.Constant(arg) for arg in args]
    return ast.Call(ast.Attribute(load(owner), function, ast.Load()), nodes, [])


def put_on_line(node: ast.AST, line: int) -> None:
    """Give a statement's own parts its first line, which is the one that both engines report."""
    column = line.column if isinstance(line, NotedLine) else -1
    vars(node).update(lineno=line, end_lineno=line, col_offset=column, end_col_offset=column)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt) or not hasattr(child, "lineno"):
            put_on_line(child, line)


def is_float_literal(node: ast.expr) -> bool:
    if isinstance(node, ast.IfExp):
        branches = node.body, node.orelse
        return all(map(is_literal, branches)) and any(map(is_float_literal, branches))
    if isinstance(node, ast.UnaryOp):
        return not isinstance(node.op, ast.Not) and is_float_literal(node.operand)
    return isinstance(node, ast.Constant) and isinstance(node.value, float)


def is_literal(node: ast.expr) -> bool:
    return isinstance(
        node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant
    ) or is_float_literal(node)


def takes_address(node: ast.AST) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and last_name(node.func) == "address_of" and len(node.args) == 1


def last_name(node: ast.expr) -> str | None:
    """`f` of `f` or of `module.f`."""
    return getattr(node, "id", None) or getattr(node, "attr", None)


OPERATORS: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.Mod: "mod",
    ast.LShift: "lshift",
    ast.RShift: "rshift",
    ast.BitAnd: "and_",
    ast.BitOr: "or_",
    ast.BitXor: "xor",
    ast.USub: "neg",
    ast.UAdd: "pos",
    ast.Invert: "invert",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
    ast.Eq: "eq",
    ast.NotEq: "ne",
}
