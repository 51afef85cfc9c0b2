"""The lane vocabulary in LLVM. Where LLVM leaves a result undefined, NumPy's is spelt out."""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

import numpy as np

from .... import lanes as vocabulary
from ....lanes import BOOL, FLOAT16, I64, U8, U64, UNSIGNED, DType, Lanes, Word, cast
from ...errors import CompileError
from ..native.ir import suffix_of, type_of
from ..native.levels import ARMV8
from .traced import (
    FUNCTIONS,
    AnyOf,
    Operand,
    Traced,
    active_writer,
    emit,
    float_operation,
    intrinsic,
    shuffle,
    traced,
)

F = TypeVar("F", bound=Callable[..., object])
Binary = Callable[[Operand, Operand], Traced]


def lowers(function: object) -> Callable[[F], F]:
    def register(lowering: F) -> F:
        FUNCTIONS[function] = lowering
        return lowering

    return register


def _dtype(*operands: Operand) -> DType:
    """NumPy's promotion, in which Python's numbers take the type of the lanes."""
    kinds: list[object] = [getattr(operand, "dtype", type(operand)) for operand in operands]
    return _promoted(*kinds)


@lru_cache(typed=True, maxsize=None)  # typed, since a dtype equals the Python type that it resembles
def _promoted(*kinds: DType | type) -> DType:
    dtype = np.result_type(*[kind() if isinstance(kind, type) else kind for kind in kinds])
    if dtype.kind == "f" and not any(np.dtype(kind).kind == "f" for kind in kinds):
        raise CompileError("signed and unsigned 64-bit lanes cannot be mixed")
    return dtype


def _count(*operands: Operand) -> int:
    return max(getattr(operand, "size", 1) for operand in operands)


def _alike(*operands: Operand) -> list[Traced]:
    dtype, count = _dtype(*operands), _count(*operands)
    if dtype == FLOAT16:
        raise CompileError("float16 lanes can only be converted")
    return [traced(operand, dtype, count) for operand in operands]


def _instruction(opcode: str, a: Traced, b: Traced) -> Traced:
    if a.dtype.kind == "f":
        return float_operation(opcode, a.dtype, a, b)
    return emit(f"{opcode} {a.typed}, {b.ref}", a.dtype, a.count)


def _binary(**opcodes: str) -> Binary:
    """An operation with an opcode for each kind of lane: boolean, integer or float."""

    def lowering(left: Operand, right: Operand) -> Traced:
        a, b = _alike(left, right)
        kind = {"b": "boolean", "f": "floating"}.get(a.dtype.kind, "integer")
        if kind not in opcodes:
            raise CompileError(f"{'/'.join(opcodes.values())} of {a.dtype} is not in the lane vocabulary")
        return _instruction(opcodes[kind], a, b)

    return lowering


def _comparison(compare: Callable[[int, int], bool], predicate: str) -> Binary:
    def lowering(left: Operand, right: Operand) -> Traced:
        dtype = _dtype(left, right)
        if dtype.kind in "iu" and any(type(x) is int and cast(x, dtype) != x for x in (left, right)):
            holds = compare(*[side if type(side) is int else 0 for side in (left, right)])
            return traced(holds, BOOL, _count(left, right))
        a, b = _alike(left, right)
        if dtype.kind == "f":
            return float_operation("une" if predicate == "ne" else f"o{predicate}", BOOL, a, b)
        sign = "" if predicate in ("eq", "ne") else "s" if dtype.kind == "i" else "u"
        return emit(f"icmp {sign}{predicate} {a.typed}, {b.ref}", BOOL, a.count)

    return lowering


def _shift(left: bool) -> Binary:
    def lowering(value: Operand, count: Operand) -> Traced:
        a, b = _alike(value, count)
        width = 8 * a.itemsize
        opcode = "shl" if left else "ashr" if a.dtype.kind == "i" else "lshr"
        if type(count) is int and 0 <= count < width:
            return _instruction(opcode, a, b)
        distance = b.view(UNSIGNED[a.itemsize])
        if opcode == "ashr":
            return _instruction(opcode, a, _minimum(distance, width - 1))
        return _where(distance < width, _instruction(opcode, a, b), 0)

    return lowering


def _extreme(name: str) -> Binary:
    def lowering(left: Operand, right: Operand) -> Traced:
        a, b = _alike(left, right)
        if a.dtype.kind == "f":
            return _where(a < b if name == "min" else a > b, a, b)
        return intrinsic(f"{'s' if a.dtype.kind == 'i' else 'u'}{name}", a, b.argument)

    return lowering


_plain_sum = _binary(integer="add", floating="fadd")
_plain_product = _binary(integer="mul", floating="fmul", boolean="and")


def _sum(left: Operand, right: Operand) -> Traced:
    """With `_product`, it notes which offsets have the same alignment."""
    if type(right) is int and right == 0 and isinstance(left, Traced) and left.dtype.kind in "iu":
        return left
    total, residues = _plain_sum(left, right), active_writer().builder.residues
    if total.dtype == I64 and isinstance(left, Traced) and left.dtype == I64:
        origin, step = (
            ("0", right & -right) if type(right) is int else residues.get(getattr(right, "ref", ""), ("", 0))
        )
        if origin == "0":
            root, modulus = residues.get(left.ref, (left.ref, step))
            residues[total.ref] = root, min(modulus, step)
    return total


def _product(left: Operand, right: Operand) -> Traced:
    product = _plain_product(left, right)
    if product.dtype == I64 and type(right) is int:
        active_writer().builder.residues[product.ref] = "0", right & -right
    return product


_minimum, _maximum = _extreme("min"), _extreme("max")
FUNCTIONS |= {
    np.add: _sum,
    np.subtract: _binary(integer="sub", floating="fsub"),
    np.multiply: _product,
    np.true_divide: _binary(floating="fdiv"),
    np.bitwise_and: _binary(integer="and", boolean="and"),
    np.bitwise_or: _binary(integer="or", boolean="or"),
    np.bitwise_xor: _binary(integer="xor", boolean="xor"),
    np.left_shift: _shift(left=True),
    np.right_shift: _shift(left=False),
    np.less: _comparison(operator.lt, "lt"),
    np.less_equal: _comparison(operator.le, "le"),
    np.greater: _comparison(operator.gt, "gt"),
    np.greater_equal: _comparison(operator.ge, "ge"),
    np.equal: _comparison(operator.eq, "eq"),
    np.not_equal: _comparison(operator.ne, "ne"),
    np.minimum: _minimum,
    np.maximum: _maximum,
    np.invert: lambda a: a ^ (True if a.dtype == BOOL else -1),
    np.negative: lambda a: emit(f"fneg {a.typed}", a.dtype, a.count) if a.dtype.kind == "f" else 0 - a,
    np.sqrt: lambda a: float_operation("sqrt", a.dtype, a),
    np.rint: lambda a: float_operation("nearbyint", a.dtype, a),
    np.floor: lambda a: float_operation("floor", a.dtype, a),
    np.ceil: lambda a: float_operation("ceil", a.dtype, a),
    np.trunc: lambda a: float_operation("trunc", a.dtype, a),
    np.zeros_like: lambda a, dtype=None: np.zeros(a.count, dtype or a.dtype),
    np.full_like: lambda a, value, dtype=None: np.full(a.count, value, dtype or a.dtype),
    vocabulary.popcount: lambda a: intrinsic("ctpop", a),
    vocabulary.bit_length: lambda a: 8 * a.itemsize - intrinsic("ctlz", a, "i1|false"),
}


@lowers(np.absolute)
def _absolute(a: Traced) -> Traced:
    if a.dtype.kind == "f":
        return intrinsic("fabs", a)
    return intrinsic("abs", a, "i1|false") if a.dtype.kind == "i" else a


@lowers(np.where)
def _where(condition: Operand, chosen: Operand, other: Operand) -> Traced:
    dtype, count = _dtype(chosen, other), _count(condition, chosen, other)
    test = traced(condition, BOOL)
    if test.count not in (1, count):
        raise ValueError(f"{test.count} conditions cannot choose among {count} lanes")
    a, b = traced(chosen, dtype, count), traced(other, dtype, count)
    return emit(f"select {test.typed}, {a.typed}, {b.typed}", dtype, count)


@lowers(np.concatenate)
def _concatenate(arrays: Sequence[Traced | Lanes]) -> Traced:
    dtype = _dtype(*arrays)
    return _joined([traced(part, dtype) for part in arrays if len(part)])


def _joined(parts: list[Traced]) -> Traced:
    if len(parts) == 1:
        return parts[0]
    if all(part.count == 1 for part in parts):
        whole = Traced("poison", parts[0].dtype, len(parts))
        for index, part in enumerate(parts):
            whole = emit(f"insertelement {whole.typed}, {part.typed}, i32 {index}", whole.dtype, whole.count)
        return whole
    halves = _joined(parts[: len(parts) // 2]), _joined(parts[len(parts) // 2 :])
    width = max(half.count for half in halves)
    low, high = (half if half.count == width else half[np.arange(width) % half.count] for half in halves)
    return shuffle(low, high, [*range(halves[0].count), *range(width, width + halves[1].count)])


@lowers(vocabulary.divide)
def _divide(dividend: Operand, divisor: Operand) -> Traced:
    a, b = _alike(dividend, divisor)
    if a.dtype.kind == "u":
        return _where(b == 0, 0, _instruction("udiv", a, _where(b == 0, 1, b)))
    traps = (b == 0) | (b == -1)  # on the host; the product is the right answer for both
    return _where(traps, a * b, _instruction("sdiv", a, _where(traps, 1, b)))


def _as_integer(condition: Traced) -> str:
    """The boolean lanes as the bits of one LLVM integer, with its type."""
    bits = (
        condition.ref
        if condition.count == 1
        else emit(f"bitcast {condition.typed} to i{condition.count}", BOOL).ref
    )
    return f"i{condition.count} {bits}"


@lowers(vocabulary.any_lane)
def _any_lane(condition: Traced) -> Traced:
    return condition if condition.count == 1 else emit(f"icmp ne {_as_integer(condition)}, 0", BOOL)


@lowers(vocabulary.pack_bits)
def _pack_bits(condition: Traced, dtype: DType) -> Traced:
    opcode = "bitcast" if condition.count == 8 * dtype.itemsize else "zext"
    return emit(f"{opcode} {_as_integer(condition)} to {type_of(dtype)}", dtype)


@lowers(vocabulary.unpack_bits)
def _unpack_bits(mask: Traced, count: int) -> Word:
    if count > active_writer().level.permuted_bytes:  # else LLVM would move each bit on its own
        byte, bit = np.divmod(np.arange(count, dtype=U8), 8)
        return (mask.view(U8)[byte] & (1 << bit)) != 0
    width = 8 * mask.nbytes
    return emit(f"bitcast {mask.typed} to {type_of(BOOL, width)}", BOOL, width)[:count]


@lowers(vocabulary.or_across)
def _or_across(a: Traced) -> Traced:
    if a.count == 1:
        return a
    name = f"vector.reduce.or.{suffix_of(a.dtype, a.count)}"
    return Traced(active_writer().builder.call(type_of(a.dtype), name, a.argument), a.dtype)


@lowers(vocabulary.lookup)
def _lookup(table: Traced | Lanes, index: Traced | Lanes) -> Traced:
    if not isinstance(index, Traced):
        return traced(table[vocabulary.lookup(np.arange(len(table)), index)])
    if len(table) == 1:
        return traced(table[np.zeros(index.count, np.intp)])
    last = min(len(table) - 1, np.iinfo(index.dtype).max)
    clipped = _minimum(_maximum(index, 0), last).view(UNSIGNED[index.itemsize])
    if table.dtype == BOOL:
        return _lookup(table.astype(U8), index) != 0
    is_in_registers = table.nbytes <= 64 and (isinstance(table, Traced) or index.count > 1)
    if is_in_registers and active_writer().level is ARMV8:
        return _through_tbl(traced(table), clipped.astype(U8))
    span = active_writer().level.permuted_bytes // table.itemsize
    if isinstance(table, Traced) and table.itemsize <= 2 and index.count > span:
        return _joined([_lookup(table, index[at : at + span]) for at in range(0, index.count, span)])
    if isinstance(table, Traced) and table.itemsize <= 2 and span <= last and index.count > 1:
        return _where(clipped < span, _lookup(table[:span], clipped), _lookup(table[span:], clipped - span))
    lanes = [clipped[k : k + 1] for k in range(index.count)]
    if isinstance(table, Traced) or is_in_registers:
        source = traced(table)  # LLVM makes one permute instruction of these, where the host has one
        return _joined([emit(f"extractelement {source.typed}, {lane.typed}", table.dtype) for lane in lanes])
    builder, lane_type = active_writer().builder, type_of(table.dtype)
    base = builder.module.table(table)
    places = [
        builder.emit(f"getelementptr {lane_type}, ptr {base}, {lane.astype(U64).view(I64).typed}")
        for lane in lanes
    ]
    return _joined([emit(f"load {lane_type}, ptr {place}", table.dtype) for place in places])


def _through_tbl(table: Traced, index: Traced) -> Traced:
    """LLVM 22 miscompiles the TBL that it finds itself, if the table and the result differ in size."""

    def registers(whole: Traced) -> list[Traced]:
        return [whole[np.arange(at, at + 16) % whole.count] for at in range(0, whole.count, 16)]

    size, places = table.itemsize, np.arange(index.count * table.itemsize)
    sources = [it.argument for it in registers(table.view(U8))]
    name, call = f"aarch64.neon.tbl{len(sources)}.v16i8", active_writer().builder.call
    byte_indices = registers(index[places // size] * size + (places % size).astype(U8))
    found = [Traced(call(type_of(U8, 16), name, *sources, it.argument), U8, 16) for it in byte_indices]
    return _joined(found)[: len(places)].view(table.dtype)


@lowers(vocabulary.outside)
def _outside(low: int, high: int, *operands: Traced | Lanes) -> Traced | bool:
    """One test for each operand, so that LLVM can share it among operations and hoist it out of loops."""
    known = [operand for operand in operands if not isinstance(operand, Traced)]
    if known and vocabulary.outside(low, high, *known):
        return True

    def tests() -> Iterator[Traced]:
        for operand in operands:
            if isinstance(operand, Traced):
                doubled = operand.view(UNSIGNED[operand.itemsize]) << 1
                if operand.count == 1:  # two jumps cost less than combining two conditions
                    yield doubled >= 2 * high
                    yield doubled - 1 < 2 * low - 1
                else:
                    yield _any_lane((doubled - 2 * low >= 2 * (high - low)) & (doubled != 0))

    return AnyOf(tests)


@lowers(vocabulary.host_fma)
def _host_fma(*operands: Operand) -> Traced | None:
    if not active_writer().level.fuses:
        return None
    a, b, c = _alike(*operands)
    return float_operation("fma", a.dtype, a, b, c)
