"""Answering with Bitwuzla. Each term becomes a bit-vector that is as narrow as its bounds allow."""

import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, reduce
from types import ModuleType
from typing import Any, TypeAlias

from ....errors import UsageError
from ..terms import floats
from ..terms.algebra import equal
from ..terms.graph import Op, Term, in_order
from .questions import Model

Vector: TypeAlias = Any  # Bitwuzla has no annotations

_MEMORY_LIMIT = 4096  # MB
_BITWISE = {Op.AND: "BV_AND", Op.OR: "BV_OR", Op.XOR: "BV_XOR", Op.PRODUCT: "BV_MUL"}


@cache
def bitwuzla() -> ModuleType:
    try:
        import bitwuzla
    except ImportError:
        raise UsageError("--prove needs Bitwuzla: pip install 'simdemu[prove]'") from None
    module: ModuleType = bitwuzla
    return module


def solved(condition: Term, deadline: float) -> Model | None:
    """Values for which it holds, or None if there are none. Raises TimeoutError.

    A floating-point operation is taken for any function of its operands. So if the condition has one, it
    may not hold for the values after all.
    """
    library, lowering = bitwuzla(), _Lowering()
    options = library.Options()
    options.set(library.Option.PRODUCE_MODELS, True)
    # Its limit is on the whole process, which may hold much else.
    options.set(library.Option.MEMORY_LIMIT, _MEMORY_LIMIT + _megabytes_in_use())
    options.set(library.Option.TIME_LIMIT_PER, max(int(1000 * (deadline - time.monotonic())), 1))
    solver = library.Bitwuzla(lowering.manager, options)
    facts = [condition, *_facts_about_floats(condition)]
    for term in in_order(facts):
        lowering.add(term)
    solver.assert_formula(*[lowering.holds(it) for it in facts], *lowering.bounds)
    with _holding_interrupt() as is_interrupted:
        solver.configure_terminator(is_interrupted)
        result = solver.check_sat()
    if result == library.Result.UNSAT:
        return None
    if result != library.Result.SAT:
        raise TimeoutError
    model = {}
    for term, vector in lowering.vectors.items():
        if term.op is Op.VARIABLE:
            bits = int(solver.get_value(vector).value(2), 2)
            model[term] = term.low + (bits - term.low) % (1 << _width(term))
    return model


def _megabytes_in_use() -> int:
    import psutil  # it comes with the same extra as Bitwuzla

    return int(psutil.Process().memory_info().rss) >> 20


@contextmanager
def _holding_interrupt() -> Iterator[Callable[[], bool]]:
    """Ctrl-C takes effect as the block ends, since the solver cannot pass an exception on."""
    caught: list[int] = []
    usual = signal.getsignal(signal.SIGINT)
    is_ours = threading.current_thread() is threading.main_thread() and callable(usual)
    if is_ours:
        signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield lambda: bool(caught)
    finally:
        if is_ours:
            signal.signal(signal.SIGINT, usual)
        if caught:
            signal.raise_signal(signal.SIGINT)


def _facts_about_floats(condition: Term) -> list[Term]:
    """Each result is its neutral result, but for a NaN's bits."""
    facts = []
    for term in in_order([condition]):
        if term.op is Op.FLOAT and term.data.is_arithmetic and term.data.part != floats.FLAGS:
            fmt = term.data.formats[1]
            neutral = term if term.data.part == floats.NEUTRAL else floats.neutral(term, fmt)
            facts.append(equal(floats.with_one_nan(term, fmt), neutral))
    return facts


def _signed_width(term: Term) -> int:
    return 1 + max((~it if it < 0 else it).bit_length() for it in (term.low, term.high))


def _width(term: Term) -> int:
    """At most 64, since nothing reads more of a term that does not fit."""
    return min(max(_signed_width(term) - (term.low >= 0), 1), 64)


class _Lowering:
    def __init__(self) -> None:
        self.manager, self._kinds = bitwuzla().TermManager(), bitwuzla().Kind
        self.vectors: dict[Term, Vector] = {}
        self.bounds: list[Vector] = []  # of variables
        self._functions: dict[floats.Call, Vector] = {}

    def _make(self, kind: str, *args: Vector, indices: Sequence[int] = ()) -> Vector:
        return self.manager.mk_term(self._kinds[kind], [*args], [*indices])

    def _number(self, value: int, width: int) -> Vector:
        return self.manager.mk_bv_value(self.manager.mk_bv_sort(width), str(value % (1 << width)), 10)

    def _resized(self, vector: Vector, width: int, is_signed: bool) -> Vector:
        excess = width - vector.sort().bv_size()
        if excess < 0:
            return self._make("BV_EXTRACT", vector, indices=(width - 1, 0))
        extension = "BV_SIGN_EXTEND" if is_signed else "BV_ZERO_EXTEND"
        return self._make(extension, vector, indices=(excess,)) if excess else vector

    def _at(self, term: Term, width: int) -> Vector:
        """Its value modulo 2**width."""
        if term.is_constant:
            return self._number(term.low, width)
        return self._resized(self.vectors[term], width, term.low < 0)

    def holds(self, condition: Term) -> Vector:
        return self._make("EQUAL", self._at(condition, 1), self._number(1, 1))

    def add(self, term: Term) -> None:
        """After its arguments."""
        width = _width(term)
        self.vectors[term] = self._resized(self._lowered(term, width), width, term.low < 0)

    def _lowered(self, term: Term, width: int) -> Vector:
        op, args, make, at = term.op, term.args, self._make, self._at
        is_signed = any(it.low < 0 for it in args)
        exact = max([_signed_width(it) if is_signed else _width(it) for it in args], default=0)
        match op:
            case Op.CONSTANT:
                return self._number(term.low, width)
            case Op.VARIABLE:
                return self._unknown(self.manager.mk_const(self.manager.mk_bv_sort(width)), term)
            case Op.SUM:
                return self._sum(term, width)
            case Op.AND | Op.OR | Op.XOR | Op.PRODUCT:
                return reduce(lambda a, b: make(_BITWISE[op], a, b), [at(it, width) for it in args])
            case Op.QUOTIENT:
                a, b, zero = at(args[0], exact), at(args[1], exact), self._number(0, exact)
                return make("ITE", make("EQUAL", b, zero), zero, make("BV_UDIV", a, b))
            case Op.WRAP | Op.SIGNED:
                return at(args[0], term.data)
            case Op.SHIFT_LEFT:
                room = max(width, _width(args[1]))
                return make("BV_SHL", at(args[0], room), at(args[1], room))
            case Op.SHIFT_RIGHT:
                return make("BV_ASHR" if is_signed else "BV_SHR", at(args[0], exact), at(args[1], exact))
            case Op.MIN | Op.MAX:
                kind = f"BV_{'S' if is_signed else 'U'}{'LT' if op is Op.MIN else 'GT'}"
                return reduce(
                    lambda a, b: make("ITE", make(kind, a, b), a, b), [at(it, exact) for it in args]
                )
            case Op.LESS | Op.EQUAL:
                kind = "EQUAL" if op is Op.EQUAL else "BV_SLT" if is_signed else "BV_ULT"
                test = make(kind, at(args[0], exact), at(args[1], exact))
                return make("ITE", test, self._number(1, 1), self._number(0, 1))
            case Op.CHOICE:
                return make("ITE", self.holds(args[0]), at(args[1], width), at(args[2], width))
            case Op.TABLE:
                numbers = {it: self._number(it, width) for it in set(term.data)}
                return self._selected(args[0], [numbers[it] for it in term.data])
            case Op.SELECT:
                return self._selected(args[0], [at(it, width) for it in args[1:]])
            case Op.BIT_LENGTH:
                length = self._number(0, width)
                for place in range(min(exact, term.high)):
                    length = make("ITE", self._bit(args[0], place), self._number(place + 1, width), length)
                return length
            case Op.FLOAT:
                return self._application(term)

    def _unknown(self, vector: Vector, term: Term) -> Vector:
        width = vector.sort().bv_size()
        if term.high - term.low + 1 < 1 << width:
            above = self._make("BV_SUB", vector, self._number(term.low, width))
            self.bounds.append(self._make("BV_ULE", above, self._number(term.high - term.low, width)))
        return vector

    def _bit(self, term: Term, place: int) -> Vector:
        bit = self._make("BV_EXTRACT", self._at(term, place + 1), indices=(place, place))
        return self._make("EQUAL", bit, self._number(1, 1))

    def _selected(self, index: Term, entries: list[Vector]) -> Vector:
        for place in range((len(entries) - 1).bit_length()):
            is_odd, pairs = self._bit(index, place), zip(entries[1::2], entries[::2], strict=False)
            entries = [*[self._make("ITE", is_odd, *it) for it in pairs], *entries[len(entries) // 2 * 2 :]]
        return entries[0]

    def _sum(self, term: Term, width: int) -> Vector:
        """Parts with no bit in common need no adder, so packed lanes become words again."""
        words: dict[bool, list[tuple[int, Vector]]] = {False: [], True: []}  # by whether they are subtracted
        for part, factor in zip(term.args, term.data[1:], strict=True):
            size, vector, bits = abs(factor), self._at(part, width), -1
            if part.is_truth:
                vector = self._make(
                    "ITE", self.holds(part), self._number(size, width), self._number(0, width)
                )
                bits = size
            else:
                vector = self._make("BV_MUL", vector, self._number(size, width)) if size > 1 else vector
                bits = -1 if size & (size - 1) else part.maybe * size
            same = words[factor < 0]
            if same and not same[-1][0] & bits:
                taken, others = same.pop()
                bits, vector = taken | bits, self._make("BV_OR", others, vector)
            same.append((bits, vector))
        offset = term.data[0]
        total = self._number(offset, width)
        if len(words[True]) == 1 and not words[True][0][0] & ~offset:  # a complement
            total = self._make("BV_XOR", total, words[True].pop()[1])
        for is_subtracted, same in words.items():
            for _, vector in same:
                total = self._make("BV_SUB" if is_subtracted else "BV_ADD", total, vector)
        return total

    def _application(self, term: Term) -> Vector:
        call, sort = term.data, self.manager.mk_bv_sort
        widths = [8 * it.itemsize for it in call.operands]
        if call not in self._functions:
            signature = self.manager.mk_fun_sort([*map(sort, widths)], sort(8 * call.dtype.itemsize))
            self._functions[call] = self.manager.mk_const(signature)
        args = [*map(self._at, term.args, widths)]
        if call.commutes:
            is_sorted = self._make("BV_ULT", *args[:2])
            args[:2] = self._make("ITE", is_sorted, *args[:2]), self._make("ITE", is_sorted, *args[1::-1])
        return self._unknown(self._make("APPLY", self._functions[call], *args), term)
