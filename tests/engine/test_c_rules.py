"""Places where Python's rules and C's part, on both engines. Expected values are gcc's."""

from collections import namedtuple

import numpy as np
import pytest

import simdemu
from simdemu import Fault, c, kernel, x86
from simdemu.model.types.function_pointers import FunctionPointer

pytestmark = pytest.mark.usefixtures("on_x86")

DOWNWARD, UPWARD, INEXACT = 0x3F80, 0x5F80, 0x20
N = 2
LAYER = namedtuple("Layer", "weights bias")(np.array([10, 20], np.int32), 3)


class Point(c.struct):
    x: c.int
    y: c.int


class Line(c.struct):
    start: Point
    end: Point


def ints(*values):
    return np.array(values, np.int32)


def bits(*doubles):
    return [int.from_bytes(each.tobytes(), "little") for each in doubles]


def test_a_truth_value_is_no_literal(on_x86):
    @kernel
    def mixed(a: c.int, b: c.int):
        return (a < b) + 0.1, (a and b) - 1.0, -(not a - 1) / 10.0

    on_x86.cpu.write(DOWNWARD)
    assert bits(*mixed(1, 2)) == [0x3FF1999999999999, 0x8000000000000000, 0xBFB999999999999A]
    assert on_x86.cpu.control.word == DOWNWARD | INEXACT


def test_integer_arithmetic_on_literals_gives_a_literal(on_x86):
    @kernel
    def folded(x: c.float):
        return 1.0 / (N + 1), x * (1 << 24 | 1)

    on_x86.cpu.write(UPWARD)
    third, product = folded(1)
    assert (bits(third), product, on_x86.cpu.control.word) == ([0x3FD5555555555555], 2**24, UPWARD)


def test_a_numpy_scalar_compares_as_its_c_type():
    @kernel
    def same():
        return np.float32(0.1) == 0.1

    with simdemu.target("x86_64"):
        assert not same()


def test_a_chained_assignment_finds_each_target_once():
    @kernel
    def advance(p: c.ptr[c.int]) -> c.int:
        p[0] += 1
        return p[0]

    @kernel
    def chains(p: c.ptr[c.int], q: c.ptr[c.int]):
        a = p[advance(p)] = 7.5
        b = q[q[0]] = 1
        return a, b

    p, q = ints(0, 0, 0), ints(0, 5)
    assert (chains(p, q), p.tolist(), q.tolist()) == ((7, 1), [1, 7, 0], [1, 5])


def test_an_initialiser_may_read_what_it_replaces():
    @kernel
    def reverse(line: c.ptr[Line], pairs: c.ptr[c.array[Point, 2]]):
        line[0] = [line.end, line.start]
        line[1] = {"end": line[1].start}
        pairs[0] = [pairs[0][1], pairs[0][0]]

    lines, pairs = ints(*range(1, 9)), ints(1, 2, 3, 4)
    reverse(lines, pairs)
    assert (lines.tolist(), pairs.tolist()) == ([3, 4, 1, 2, 0, 0, 5, 6], [3, 4, 1, 2])


def test_structs_are_returned_and_held_in_tuples_by_value():
    @kernel
    def first(points: c.ptr[Point]):
        held = (points[0], 1)
        points.x = 9
        return held[0].x, points[0]

    memory = ints(1, 2)
    held, returned = first(memory)
    memory[:] = 0
    assert (held, returned.x, returned.y) == (1, 9, 2)


def test_a_field_cannot_have_a_default():
    with pytest.raises(TypeError, match="field n of Sized cannot have a default"):

        class Sized(c.struct):
            n: c.int = 5


def test_a_static_member_is_read_on_each_call():
    class Counted(c.struct):
        n: c.int
        scale = 2
        calls = c.static("calls", c.int)

    @kernel
    def scaled(item: Counted) -> c.int:
        Counted.calls[0] += 1
        return item.n * item.scale + item.calls[0]

    assert [scaled([10]), scaled([10])] == [21, 22]
    Counted.scale = 3
    assert scaled([10]) == 33


def test_a_named_tuple_may_hold_arrays():
    @kernel
    def weighted(at: c.int):
        return LAYER.weights[at] + LAYER.bias

    assert weighted(1) == 23


def test_a_tuple_holds_c_integers():
    @kernel
    def halved(k: c.int):
        pair = (k, 1) if k else (k, 3)
        return pair[1] / 2, pair[1] << 31

    assert [halved(1), halved(0)] == [(0, -(2**31)), (1, -(2**31))]


def test_zeros_of_both_signs_are_different_constants():
    @kernel
    def zero(negative: c.int, large):
        held = (0.0,)
        if negative:
            held = (-0.0,)
        return held[0]

    with simdemu.target("x86_64"):  # which would compile at once, if it could
        assert bits(*[zero(k, np.zeros(1 << 16)) for k in (0, 1)]) == [0, 1 << 63]


def test_a_constant_null_faults_only_where_it_is_used():
    @kernel
    def biased(bias: c.const_ptr[c.int], has_bias: c.int, at: c.int) -> c.int:
        return bias[0] + bias[at] if has_bias else 7

    @kernel
    def unbiased(has_bias: c.int, at: c.int):
        return biased(None, has_bias, at)

    assert unbiased(0, 1) == 7
    with pytest.raises(Fault, match=r"test_c_rules.py:\d+: in biased: read of 4 bytes through a null"):
        unbiased(1, 1)


def test_a_declared_loop_variable_keeps_its_type():
    @kernel
    def loops(n: c.size_t):
        x: c.float
        i: c.unsigned
        j: c.int
        halves, tenth, wrapped, turns = c.double(0), c.double(0), c.int64_t(0), 0
        for x in range(3):
            halves += x / 2
        for x in (0.1,):
            tenth = x
        for i in range(2):
            wrapped += i
        for i in range(1):
            wrapped += i - 1
        for j in range(n - 7, 2):
            turns += j
        return halves, tenth, wrapped, turns

    assert loops(5) == (1.5, np.float32(0.1), 2**32, -2)


@pytest.mark.parametrize("arch", ["x86_64", "arm"])
def test_a_range_counts_down_by_an_unsigned_step(engine, arch):
    @kernel
    def total(n: c.size_t, step: c.size_t):
        added = 0
        for i in range(n, 0, -step):
            added += i
        return added

    with simdemu.target(arch, engine=engine):
        assert total(6, 2) == 12


def test_returning_a_pointer_to_a_local_faults():
    @kernel
    def either(given: c.ptr[c.int], own: c.bool) -> c.ptr[c.int]:
        local: c.array[c.int, 2] = [1, 2]
        chosen = local + 1 if own else given
        return chosen

    assert either(ints(7), False)[0] == 7
    with pytest.raises(Fault, match="in either: it returns a pointer to one of its own locals"):
        either(ints(7), True)


@pytest.mark.parametrize("kind", [c.int, c.int64_t])
def test_the_lowest_value_over_minus_one_traps_on_x86_only(engine, kind):
    @kernel
    def divided(a: kind, b: kind, remainder: c.bool):
        return a % b if remainder else a / b

    for remainder in (False, True):
        with pytest.raises(Fault, match="overflow in a division"):
            divided(kind.min, -1, remainder)
    assert divided(kind.min + 1, -1, False) == kind.max
    with simdemu.target("aarch64", engine=engine):
        assert (divided(kind.min, -1, False), divided(kind.min, -1, True)) == (kind.min, 0)


def test_that_trap_is_in_each_lane_but_not_in_promoted_or_wide_operands():
    @kernel
    def divided(a, b):
        return a / b

    shorts = c.vector[c.short, 8]
    with pytest.raises(Fault, match="overflow in a division"):
        divided(shorts([1] * 7 + [-32768]), shorts([-1] * 8))
    assert divided(c.short(-32768), c.short(-1)) == 32768
    assert divided(c.int128_t(-(2**127)), c.int128_t(-1)) == -(2**127)


def test_annotations_mean_what_they_did_at_the_definition():
    made = []
    for T in (c.int8_t, c.int16_t):

        class Box(c.struct):
            plain: T
            quoted: "T"

        @kernel
        def plain(x: c.int) -> T:
            return x

        @kernel
        def quoted(x: c.int) -> "T":
            return x

        made.append((plain, quoted, Box))
    assert [(f(300), g(300), c.sizeof(box)) for f, g, box in made] == [(44, 44, 2), (300, 300, 4)]


def test_constant_expressions_fold_whatever_the_control_register(on_x86):
    tenth, ones = c.double(0.1), (c.float(1),)

    @kernel
    def folded(x: c.float, out: c.ptr[c.float]) -> c.float:
        narrowed: c.float = tenth
        out[0] = c.float(1) / 3
        out[1] = narrowed
        out[2] = 1.0 * ones[0] / (N + 1)
        out[3] = x * 0xFFFFFFFF
        out[4] = c.FLT_MIN / 3
        out[5] = c.int(c.float(3) / 2)
        out[6] = c.fabsf(c.double(1) / 3)
        out[7] = c.float(-c.numeric_limits[c.double].epsilon() + 1)
        return tenth

    out, word = np.zeros(8, np.float32), DOWNWARD | 0x8040  # which also flushes
    on_x86.cpu.write(word)
    assert folded(1, out).tobytes() == np.float32(0.1).tobytes()
    assert out.tobytes() == np.float32([1 / 3, 0.1, 1 / 3, 2**32, 2**-126 / 3, 1, 1 / 3, 1]).tobytes()
    assert on_x86.cpu.control.word == word


def test_a_constant_is_folded_wherever_it_is_converted(on_x86):
    tenth, T = c.double(0.1), c.typename("T")

    class Pair(c.struct):
        x: c.float
        y: c.float

    class Callback(FunctionPointer):
        pass

    @kernel
    def same(x: c.float) -> c.float:
        return x

    @kernel(template=T)
    def generic(x: T) -> T:
        return x

    class Functor:
        @kernel
        def __call__(self, x: c.float) -> c.float:
            return x

    callback, functor, either = Callback(same), Functor(), simdemu.overloads(same, generic[c.float])

    @kernel
    def folded(p: c.ptr[Pair]):
        row: c.array[Pair, 1] = [[tenth, c.double(0.1)]]
        made, v = Pair(tenth, y=tenth), x86._mm_set1_ps(tenth)
        v[1] = tenth
        p.x = tenth
        (c.ptr[c.float](p) + 1)[0] = tenth
        calls = same(c.double(0.1)), same(x=tenth), generic[c.float](tenth), c.fabsf(tenth)
        indirect = callback(tenth), functor(tenth), either(tenth), c.typeof(p.x)(tenth)
        return *calls, *indirect, row[0].x, row[0].y, made.x, made.y, v[0], v[1], p.x, p.y

    @kernel
    def others():
        return same(c.INT_MAX), generic(tenth)

    on_x86.cpu.write(DOWNWARD)
    assert bits(*folded(Pair())) == [0x3DCCCCCD] * 16
    assert [each.tobytes() for each in others()] == [np.float32(2**31).tobytes(), np.float64(0.1).tobytes()]
    assert on_x86.cpu.control.word == DOWNWARD


def test_what_only_looks_constant_obeys_the_control_register(on_x86):
    class Scale(c.struct):
        one: c.float

    scale, table = Scale(1), np.ones(1, np.float32)

    @kernel
    def one() -> c.float:
        return 1

    @kernel
    def unfolded():
        return scale.one / 3, table[0] / 3, one() / 3, c.FLT_MAX * 2

    on_x86.cpu.write(DOWNWARD)
    assert bits(*unfolded()) == [0x3EAAAAAA, 0x3EAAAAAA, 0x3EAAAAAA, 0x7F7FFFFF]
    assert on_x86.cpu.control.word == DOWNWARD | INEXACT | 0x08


@pytest.mark.parametrize("at", [-1, 2])
def test_no_index_wraps_around(engine, at):
    pair, rows = (5, 6), (ints(1, 2),)

    @kernel
    def read(which: c.int, at: c.int, registers) -> c.int:
        held = (which, which)
        if which == 0:
            return pair[at]
        if which == 1:
            return held[at]
        if which == 2:
            return rows[0][at]
        return registers.val[at][0]

    with simdemu.target("aarch64", engine=engine):
        for which in range(4):
            with pytest.raises(Fault, match="in read"):
                read(which, at, simdemu.neon.int32x2x2_t([1, 2, 3, 4]))


def test_a_list_is_not_read_or_written_from_its_end():
    @kernel
    def shift(rows, at: c.int) -> None:
        rows[0][at] = rows[at + 1][0]

    with simdemu.target("x86_64"):
        for at in (-1, -2):
            with pytest.raises(Fault, match="index -1 is outside a Python list of 2 items"):
                shift([[1, 2], [3, 4]], at)


NARROWING = []
for Narrow in (c.int8_t, c.int16_t):

    @kernel
    def narrowed_in_a_local(x: c.int) -> c.int:
        y: Narrow = x  # noqa: B023
        return y

    NARROWING.append(narrowed_in_a_local)


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["step", "compiled"])
def test_the_annotations_of_locals_mean_what_they_did_at_the_definition(engine):
    kernels = [*NARROWING]
    for kind in (c.int8_t, c.int16_t):

        @kernel
        def narrowed(x: kind) -> c.int:
            y: kind = x + 256  # noqa: B023
            return y

        kernels.append(narrowed)
    with simdemu.target("x86_64", engine=engine):
        assert [int(it(c.int(300))) for it in kernels] == [44, 300, 44, 556]
