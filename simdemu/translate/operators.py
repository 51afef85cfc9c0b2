"""Arithmetic, comparisons, and the operators that choose what runs."""

import math

import attrs

from . import assignments, code, complex_numbers
from .body import EFFECTS, PLACES, VALUES, Body, Place
from .code import Block, Expression, If, Line, constant, negation
from .conversions import cast, convert, is_null
from .ctype import (
    BOOL,
    FLOAT,
    CType,
    FunctionPointer,
    Number,
    Pointer,
    Vector,
    common_type,
    is_floating,
)
from .errors import unsupported
from .kinds import Kind
from .places import dereferenced, field_of, moved
from .records import Record
from .tree import Node

_COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
_BITWISE, _SHIFTS = ("&", "|", "^"), ("<<", ">>")
_PRECEDENCES = {
    **dict.fromkeys(_COMPARISONS, code.COMPARISON),
    **dict.fromkeys(_SHIFTS, code.SHIFT),
    **dict.fromkeys("+-", code.SUM),
    **dict.fromkeys("*/%", code.PRODUCT),
    **{"|": code.BIT_OR, "^": code.BIT_XOR, "&": code.BIT_AND},
}
_HALF_INTRINSICS = {"+": "vaddh_f16", "-": "vsubh_f16", "*": "vmulh_f16", "/": "vdivh_f16"}


def folded(body: Body, node: Node, *operands: Expression) -> Expression | None:
    """As a compiler folds it. What is not finite is left to run, so that it raises its flag."""
    kind = body.type_of(node)
    if not isinstance(kind, Number) or kind.size > 8 or any(operand.constant is None for operand in operands):
        return None
    value = node.evaluate()
    if value is None or not (math.isfinite(value) or body.is_static or len(operands) < 2):
        return None
    return constant(value, kind)


def written(symbol: str, a: Expression, b: Expression, kind: CType) -> Expression:
    precedence = _PRECEDENCES[symbol]
    # Python chains comparisons, and ranks them below the bitwise operators, so spare the reader both.
    needed = (
        code.SHIFT
        if symbol in _COMPARISONS
        else code.PRODUCT
        if symbol in (*_BITWISE, *_SHIFTS)
        else precedence
    )
    left = a.text if a.precedence == precedence and symbol not in _COMPARISONS else a.at(needed)
    text = f"{left} {symbol} {b.at(max(needed, precedence + 1))}"
    return Expression(text, kind, precedence, effects=a.effects or b.effects)


def promoted_form(value: Expression) -> Expression:
    """The shortest form that an operator promotes to the value's own type."""
    return next((form for form in value.forms() if common_type(form.type, form.type) == value.type), value)


def shortest_forms(a: Expression, b: Expression) -> tuple[Expression, Expression]:
    """Of two operands of one type: those that a kernel converts to it by itself."""
    if isinstance(a.type, Vector):
        return (a.scalar or a, b) if b.scalar is None else (a, b.scalar)
    pairs = ((x, y) for x in a.forms() for y in b.forms() if common_type(x.type, y.type) == a.type)
    return next(pairs, (a, b))


def _in_hexadecimal(value: Expression) -> Expression:
    if value.constant is None or value.is_name or not isinstance(value.type, Number):
        return value
    return constant(value.constant, value.type, hexadecimal=True)


def arithmetic(body: Body, symbol: str, a: Expression, b: Expression) -> Expression:
    """`a symbol b`, where C's usual conversions have been made."""
    kind = a.type
    if isinstance(kind, Pointer) and isinstance(b.type, Number):
        return moved(a, b, symbol)
    if isinstance(b.type, Pointer) and symbol == "+":
        return moved(b, a)
    if symbol in _SHIFTS and isinstance(kind, Number | Vector):
        count = promoted_form(b) if isinstance(kind, Number) else b.scalar or b
        return written(
            symbol,
            promoted_form(a),
            convert(body, b, kind) if isinstance(count.type, Vector) else count,
            kind,
        )
    if not isinstance(kind, Number | Vector) or symbol not in _PRECEDENCES:
        raise unsupported(f"this use of `{symbol}`")
    b = convert(body, b, kind)
    if isinstance(kind, Number) and kind.size == 2 and kind.floating:
        return _half_arithmetic(body, symbol, a, b, kind)
    if symbol in "+-" and (fused := _fused(body, symbol, a, b)) is not None:
        return fused
    if symbol in _BITWISE:
        a, b = _in_hexadecimal(a), _in_hexadecimal(b)
    result = written(symbol, *shortest_forms(a, b), kind)
    return _product(body, result, a, b) if symbol == "*" else result


def _product(body: Body, product: Expression, a: Expression, b: Expression) -> Expression:
    return (
        attrs.evolve(product, factors=(a, b))
        if body.contracts and fused_function(body, product.type)
        else product
    )


def _half_arithmetic(body: Body, symbol: str, a: Expression, b: Expression, kind: Number) -> Expression:
    """Where the target has no instructions for it, clang computes in float until the value is used."""
    if _has_half_instructions(body, kind):
        if symbol in "+-" and (fused := _fused(body, symbol, a, b)) is not None:
            return fused
        text = f"{body.program.imported(_HALF_INTRINSICS[symbol])}({a.assigned}, {b.assigned})"
        result = Expression(text, kind, effects=a.effects or b.effects)
        return _product(body, result, a, b) if symbol == "*" else result
    wide = arithmetic(body, symbol, *(each.excess or convert(body, each, FLOAT) for each in (a, b)))
    return attrs.evolve(convert(body, wide, kind), excess=wide)


def _has_half_instructions(body: Body, kind: Number) -> bool:
    return kind.name == "float16_t" and body.program.has_feature("__ARM_FEATURE_FP16_SCALAR_ARITHMETIC")


def fused_function(body: Body, kind: CType) -> str | None:
    """What computes a product and a sum of this type in one step, if they are to be contracted."""
    program = body.program
    if not program.options.contracts or not is_floating(kind.element if isinstance(kind, Vector) else kind):
        return None
    if not program.has_feature("__FMA__" if program.family == "x86" else "__ARM_FEATURE_FMA"):
        return None
    if isinstance(kind, Number):
        return {8: "c.fma", 4: "c.fmaf"}.get(kind.size, "vfmah_f16")
    assert isinstance(kind, Vector)
    bits, size = 8 * kind.element.size, body.types.size(kind)
    if kind.name is None or kind.element.name == "bfloat16_t" or program.options.arch == "arm":
        raise unsupported("--fp-contract=on with this vector type")
    if program.family == "neon":
        return f"vfma{'q' * (size == 16)}_f{bits}"
    return f"_mm{8 * size if size > 16 else ''}_fmadd_p{'s' if bits == 32 else 'd'}"


def multiply_add(body: Body, a: Expression, b: Expression, addend: Expression) -> Expression:
    name = fused_function(body, a.type)
    assert name is not None
    operands = (addend, a, b) if name.startswith("v") else (a, b, addend)
    listed = ", ".join(each.assigned for each in operands)
    function = name if name.startswith("c.") else body.program.imported(name)
    return Expression(f"{function}({listed})", a.type, effects=any(each.effects for each in operands))


def _fused(body: Body, symbol: str, a: Expression, b: Expression) -> Expression | None:
    """clang looks for a product on the left first."""
    if a.factors is not None:
        return multiply_add(body, *a.factors, negated(body, b) if symbol == "-" else b)
    if b.factors is not None:
        x, y = b.factors
        return multiply_add(body, negated(body, x) if symbol == "-" else x, y, a)
    return None


def negated(body: Body, value: Expression) -> Expression:
    kind = value.type
    if isinstance(kind, Number) and kind.floating and value.constant is not None:
        return constant(-value.constant, kind)
    if isinstance(kind, Number) and kind.floating and kind.size == 2:
        if not _has_half_instructions(body, kind):
            wide = negated(body, value.excess or convert(body, value, FLOAT))
            return attrs.evolve(convert(body, wide, kind), excess=wide)
        result = Expression(
            f"{body.program.imported('vnegh_f16')}({value.assigned})", kind, effects=value.effects
        )
    else:
        result = prefixed("-", value)
    is_negation = value.precedence == code.UNARY or value.text.startswith("vnegh")
    if value.factors is None or is_negation:  # clang sees through only one
        return result
    return attrs.evolve(result, factors=(negated(body, value.factors[0]), value.factors[1]))


def prefixed(symbol: str, value: Expression) -> Expression:
    text = symbol + promoted_form(value).at(code.ATOM)
    return Expression(text, value.type, code.UNARY, effects=value.effects)


def _comparison(body: Body, node: Node, a: Expression, b: Expression) -> Expression:
    kind, symbol = body.type_of(node), node.operator
    if isinstance(a.type, Pointer | FunctionPointer):
        return truth_as(written(symbol, a if is_null(a) else a.forms()[0], b.forms()[0], BOOL), kind)
    if isinstance(a.type, Record) or isinstance(b.type, Record):
        raise unsupported("a comparison of complex numbers")
    compared = written(symbol, *shortest_forms(a, convert(body, b, a.type)), BOOL)
    if not isinstance(kind, Vector):
        return truth_as(compared, kind)
    return cast(body, compared, kind)


def truth_as(test: Expression, kind: CType) -> Expression:
    """A kernel's comparisons give an `int`, as C's do, which is what C++ promotes its `bool` to."""
    return attrs.evolve(test, type=kind)


@VALUES.on(Kind.BINARY)
def _binary(body: Body, node: Node) -> Expression:
    symbol, (left, right) = node.operator, node.operands
    if symbol == "=":
        return assignments.assign(body, node, used=True).read()
    if symbol == ",":
        _sequenced(body, left)
        return attrs.evolve(body.value(right), excess=None)
    if symbol in ("&&", "||"):
        return _logical(body, node)
    a, b = body.values(node.operands)
    is_undefined = (
        symbol in _SHIFTS and b.constant is not None and not 0 <= b.constant < 8 * body.types.size(a.type)
    )
    if not is_undefined and (known := folded(body, node, a, b)) is not None:
        return known
    if symbol in _COMPARISONS:
        return _comparison(body, node, a, b)
    if isinstance(a.type, Pointer) and isinstance(b.type, Pointer):
        return written("-", a, b, body.type_of(node))
    return convert(body, operated(body, node, symbol, a, b), body.type_of(node))


def operated(body: Body, node: Node, symbol: str, a: Expression, b: Expression) -> Expression:
    """What an operator's node computes, before that is converted to the node's type."""
    if isinstance(a.type, Record) or isinstance(b.type, Record):
        body.contracts = False
        return complex_numbers.arithmetic(body, symbol, a, b, body.type_of(node))
    body.contracts = body.program.options.contracts and not node.forbids_contraction
    return arithmetic(body, symbol, a, b)


def _sequenced(body: Body, node: Node) -> None:
    body.block += body.apart(body.discard, node)[0]


def condition(body: Body, node: Node) -> Expression:
    before, value = body.apart(body.value, node)
    body.block += before
    if isinstance(value.type, Vector | Record):
        raise unsupported("a vector or a complex number as a condition")
    if value.constant is not None or is_null(value):
        return constant(int(value.constant not in (0, None)), BOOL)
    return value.test


def _logical(body: Body, node: Node) -> Expression:
    kind, is_and = body.type_of(node), node.operator == "&&"
    a = condition(body, node.operands[0])
    if a.constant is not None:
        decided = bool(a.constant) != is_and
        return convert(body, a if decided else convert(body, condition(body, node.operands[1]), BOOL), kind)
    before, b = body.captured(condition, body, node.operands[1])
    if before or len(a.text) > 1000:
        result = Expression(
            body.temporary(BOOL, attrs.evolve(a, bare=None, branches=None, listed=None)).name, BOOL
        )
        rest: Block = [*before, Line(f"{result.text} = {b.text}", body.line)]
        body.block.append(If(result if is_and else negation(result), rest, [], body.line))
        return convert(body, result, kind)
    word, precedence = ("and", code.AND) if is_and else ("or", code.OR)
    left = a.text if a.precedence == precedence else a.at(code.NOT)
    text = f"{left} {word} {b.at(code.NOT)}"
    return Expression(text, kind, precedence, effects=a.effects or b.effects)


@EFFECTS.on(Kind.BINARY)
def _unused_binary(body: Body, node: Node) -> None:
    symbol, (left, right) = node.operator, node.operands
    if symbol == "=":
        assignments.assign(body, node, used=False)
    elif symbol == ",":
        _sequenced(body, left)
        body.discard(right)
    elif symbol in ("&&", "||"):
        test = condition(body, left)
        choose(body, test, *((right, None) if symbol == "&&" else (None, right)))
    else:
        body.drop(_binary(body, node))


@PLACES.on(Kind.BINARY)
def _binary_object(body: Body, node: Node) -> Place:
    if node.operator == "=":
        return assignments.assign(body, node, used=True)
    if node.operator != ",":
        raise unsupported("a pointer to a member")
    _sequenced(body, node.operands[0])
    return body.place(node.operands[1])


@VALUES.on(Kind.UNARY)
def _unary(body: Body, node: Node) -> Expression:
    symbol, operand, kind = node.operator, node.operands[0], body.type_of(node)
    if symbol in assignments.INCREMENTS:
        return assignments.increment(body, node, used=True).read()
    if (
        symbol in ("&", "*")
        and isinstance(body.type_of(operand), FunctionPointer)
        and isinstance(kind, FunctionPointer)
    ):
        return body.value(operand)
    if symbol == "&":
        return convert(body, body.place(operand).address(), kind)
    if symbol in ("*", "real", "imag"):
        return _unary_object(body, node).read()
    if symbol == "!":
        test = condition(body, operand)
        known = test.constant is not None
        return (
            convert(body, constant(int(not test.constant), BOOL), kind)
            if known
            else truth_as(negation(test), kind)
        )
    value = body.value(operand)
    if symbol == "+":
        return value
    if isinstance(kind, Record):
        return complex_numbers.prefixed(body, symbol, value)
    return folded(body, node, value) or (negated(body, value) if symbol == "-" else prefixed(symbol, value))


@PLACES.on(Kind.UNARY)
def _unary_object(body: Body, node: Node) -> Place:
    symbol, operand = node.operator, node.operands[0]
    if symbol in assignments.INCREMENTS:
        return assignments.increment(body, node, used=True)
    if symbol == "*":
        return dereferenced(body, node, body.value(operand))
    whole = body.place(operand)
    if not isinstance(whole.type, Record):
        raise unsupported(f"__{symbol}__ of a real number")
    return field_of(body, whole, whole.type.fields[symbol == "imag"])


@EFFECTS.on(Kind.UNARY)
def _unused_unary(body: Body, node: Node) -> None:
    if node.operator in assignments.INCREMENTS:
        assignments.increment(body, node, used=False)
    else:
        body.discard(node.operands[0])


def choose(body: Body, test: Expression, yes: Node | None, no: Node | None) -> None:
    def effects(node: Node | None) -> Block:
        return [] if node is None else body.apart(body.discard, node)[0]

    if test.constant is not None:
        body.block += effects(yes if test.constant else no)
    else:
        with body.guarded():
            body.block.append(code.branch(test, effects(yes), effects(no), body.line))
