"""C's `_Complex` numbers, as structs of two parts. A real operand has no imaginary part, not a zero."""

from typing import TypeGuard

import attrs

from . import conversions, operators
from .body import VALUES, Body
from .code import ATOM, OR, Expression, constant
from .ctype import BOOL, INT, CType, Number, common_type
from .errors import unsupported
from .kinds import Kind
from .records import Record
from .tree import Node

Parts = tuple[Expression, Expression | None]


def is_complex(kind: CType) -> TypeGuard[Record]:
    return isinstance(kind, Record) and kind.declaration is None


def _part_type(kind: CType) -> CType:
    return kind.fields[0].type if is_complex(kind) else kind


def _parts(body: Body, value: Expression, kind: CType) -> Parts:
    if not is_complex(value.type):
        return body.simple(conversions.convert(body, value, kind)), None
    whole, own = body.simple(value).at(ATOM), _part_type(value.type)
    real, imag = (
        conversions.convert(body, Expression(f"{whole}.{name}", own), kind) for name in ("real", "imag")
    )
    return real, imag


def joined(body: Body, parts: Parts, kind: CType) -> Expression:
    if not is_complex(kind):
        return conversions.convert(body, parts[0], kind)
    values = [conversions.convert(body, part or constant(0, INT), _part_type(kind)) for part in parts]
    texts, is_data = ", ".join(each.assigned for each in values), all(each.is_fixed for each in values)
    effects = any(each.effects for each in values)
    return Expression(
        f"{body.types.spell(kind)}({texts})", kind, effects=effects, listed=f"[{texts}]", is_data=is_data
    )


@VALUES.on(Kind.IMAGINARY)
def _imaginary(body: Body, node: Node) -> Expression:
    return joined(body, (constant(0, INT), body.value(node.operands[0])), body.type_of(node))


def converted(body: Body, value: Expression, kind: CType) -> Expression:
    real, imag = _parts(body, value, _part_type(value.type))
    if kind == BOOL and imag is not None:
        return Expression(f"{real.text} != 0 or {imag.text} != 0", BOOL, OR)
    return attrs.evolve(joined(body, (real, imag), kind), scalar=None if imag else real)


def prefixed(body: Body, symbol: str, value: Expression) -> Expression:
    """`-z`, or GNU C's `~z` for the conjugate."""
    part = _part_type(value.type)
    assert isinstance(part, Number)
    real, imag = _parts(body, value, part.promoted)
    assert imag is not None
    real = operators.negated(body, real) if symbol == "-" else real
    return joined(body, (real, operators.negated(body, imag)), value.type)


def arithmetic(body: Body, symbol: str, x: Expression, y: Expression, kind: CType) -> Expression:
    part = common_type(_part_type(x.type), _part_type(y.type))
    if part is None or symbol not in ("+", "-", "*", "/"):
        raise unsupported(f"`{symbol}` on complex numbers")
    (a, b), (c, d) = (_parts(body, each.scalar or each, part) for each in (x, y))

    def of(left: Expression, symbol: str, right: Expression) -> Expression:
        return operators.arithmetic(body, symbol, left, right)

    if symbol in "+-":
        imag = (
            b if d is None else of(b, symbol, d) if b else d if symbol == "+" else operators.negated(body, d)
        )
        return joined(body, (of(a, symbol, c), imag), kind)
    if d is None:
        return joined(body, (of(a, symbol, c), b and of(b, symbol, c)), kind)
    if symbol == "/":
        raise unsupported(
            "division by a complex number, which each compiler's library rounds in its own way,"
        )
    if b is None:
        return joined(body, (of(a, "*", c), of(a, "*", d)), kind)
    if not part.floating:
        return joined(
            body, (of(of(a, "*", c), "-", of(b, "*", d)), of(of(a, "*", d), "+", of(b, "*", c))), kind
        )
    function = body.program.header_function(f"__complex_product_{part.name}", "complex.h")
    operands = ", ".join(each.assigned for each in (a, b, c, d))
    product = Expression(f"{body.program.functions.name_of(function)}({operands})", function.result)
    return conversions.convert(body, product, kind)
