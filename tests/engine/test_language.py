"""The kernel language, on both engines. Expected values are what C's rules give."""

import math

import numpy as np
import pytest

import simdemu
from simdemu import Fault, KernelError, c, defined, kernel, neon, overloads, x86

pytestmark = pytest.mark.usefixtures("on_x86")

TABLE = np.array([[1, 2, 3], [4, 5, 6]], np.int16)
SCALE = np.float32(0.1)
T, U = c.typename("T"), c.typename("U")


def floats(*values):
    return np.array(values, np.float32)


def test_an_annotated_local_keeps_its_type():
    @kernel
    def total(x: c.const_ptr[c.float], n: c.int):
        tmp: c.float = 0.0
        for i in range(n):
            tmp += x[i] * 1.0
        return tmp

    result = total(floats(2**24, 1, 1), 3)
    assert type(result) is c.float and result == 2**24


def test_the_first_binding_fixes_the_type():
    @kernel
    def narrow(x: c.float):
        k = 0
        k = x
        byte = c.uint8_t(250)
        byte += 10
        return k, byte

    assert narrow(-2.75) == (-2, 4)


@pytest.mark.parametrize(("x", "expected"), [(1.5, 2.0), (-1.0, 0.5)])
def test_a_first_binding_that_does_not_run_still_fixes_the_type(x, expected):
    @kernel
    def relu(x: c.float):
        if x > 0:  # noqa: SIM108
            y = x
        else:
            y = 0
        y += 0.5
        return y

    assert relu(x).tobytes() == np.float32(expected).tobytes()


def test_code_that_is_switched_off_fixes_no_type():
    @kernel
    def pick():
        if defined("WIDE"):  # noqa: SIM108
            y = c.double(1)
        else:
            y = c.float(1)
        return y

    assert type(pick()) is c.float


def test_branches_of_a_conditional_take_their_common_type():
    @kernel
    def half(x: c.float):
        y = 1 if x < 0 else x
        return y / 2 if x < 9 else 7

    assert [half(x).tobytes() for x in (-1, 3, 10)] == [value.tobytes() for value in floats(0.5, 1.5, 7)]


def test_literals_follow_c():
    @kernel
    def literals(k: c.int):
        return (
            7 / 2,
            -7 / 2,
            -7 % 2,
            1 << 31,
            0xFFFFFFFF + 1,
            4294967295 + 1,
            k < 0x80000000,
            (k < 0) + (k < 1),
        )

    assert [int(value) for value in literals(-1)] == [3, -3, -1, -(2**31), 0, 2**32, 0, 2]


def test_literals_fold_to_nearest_and_raise_no_flag(on_x86):
    @kernel
    def third() -> c.float:
        return 1.0 / 3.0

    on_x86.cpu.write(0x7F80)
    assert third().tobytes() == np.float32(1 / 3).tobytes()
    assert on_x86.cpu.control.word == 0x7F80


def test_short_circuits_give_one_or_zero():
    @kernel
    def guarded(p: c.const_ptr[c.int], k: c.int):
        return p and p[0], k or p[0], not k, 0 < k < 9, k in (1, 5), p is None

    assert [int(value) for value in guarded(None, 5)] == [0, 1, 0, 1, 1, 1]
    assert [int(value) for value in guarded(np.array([7], np.int32), 0)] == [1, 1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    "bounds", [(0, 10, 3), (10, 0, -3), (5, 5, 1), (2**31 - 5, 2**31 - 1, 3), (-3, 4, 2**31 - 1)]
)
def test_range_counts_without_wrapping(bounds):
    @kernel
    def walk(out: c.ptr[c.int], start: c.int, stop: c.int, step: c.int):
        n = 0
        for i in range(start, stop, step):
            out[n] = i
            n += 1
        return n

    out = np.zeros(8, np.int32)
    assert out[: walk(out, *bounds)].tolist() == list(range(*bounds))


def test_an_unsigned_range_counts_down_to_zero():
    @kernel
    def digits(n: c.size_t):
        number = 0
        for i in range(n - 1, -1, -1):
            number = number * 10 + i
        return number

    assert digits(4) == 3210


def test_break_continue_else_and_early_return():
    @kernel
    def search(x: c.const_ptr[c.int], n: c.int) -> c.int:
        total = 0
        for i in range(n):
            if x[i] < 0:
                continue
            if x[i] == 0:
                break
            while True:
                if x[i] > 100:
                    return -i
                total += x[i]
                break
        else:
            total += 1000
        return total

    cases = [([1, -5, 2], 1003), ([1, 0, 2], 1), ([1, 2, 101], -2), ([], 1000)]
    assert [search(np.array(x, np.int32), len(x)) for x, _ in cases] == [expected for _, expected in cases]


def test_a_variable_bound_in_an_earlier_turn_survives():
    @kernel
    def last_odd(n: c.int):
        for i in range(n):
            if i & 1:
                odd = i
        return odd

    assert last_odd(5) == 3
    with pytest.raises(UnboundLocalError, match="'odd'"):
        last_odd(1)


def test_walrus_swap_and_chained_assignment():
    @kernel
    def gcd(a: c.int, b: c.int):
        while (r := a % b) != 0:
            a, b = b, r
        small: c.uint8_t
        a = small = 300
        return b, a, small

    assert gcd(12, 18) == (6, 44, 44)


def test_local_arrays_start_poisoned_and_initialisers_pad_with_zero(engine):
    @kernel
    def arrays(k: c.int):
        bare: c.array[c.uint16_t, 4]
        grid: c.array[c.array[c.int, 2], 3] = [[1, 2], [k]]
        return bare[k], grid[1][0], grid[1][1], grid[2][1], c.sizeof(grid)  # noqa: F821

    with simdemu.target("x86_64", engine=engine, poison=0x5A):
        assert arrays(3) == (0x5A5A, 3, 0, 0, 24)


def test_address_of_a_local():
    @kernel
    def bump(p: c.ptr[c.int]) -> None:
        p[0] += 1

    @kernel
    def punned(x: c.float):
        count = 0
        for _ in range(3):
            bump(c.address_of(count))
        count *= 2
        return count, c.ptr[c.uint32_t](c.address_of(x))[0]

    assert punned(1.0) == (6, 0x3F800000)


class Node(c.struct):
    tag: c.char
    weights: c.array[c.double, 2]
    data: c.ptr[c.float]


def test_structs_are_copied_by_value_and_shared_by_pointer():
    @kernel
    def spoil(node: Node) -> Node:
        node.tag = 9
        return node

    @kernel
    def use(node: c.ptr[Node]):
        copy = spoil(node[0])
        node.weights[1] += node.data[1]
        local: Node = [1]
        local.data = node.data + 1
        return copy, local.data[0]

    node = Node(tag=3, weights=[0, 0.5], data=floats(1, 2))
    copy, second = use(node)
    assert (copy.tag, node.tag, node.weights[1], second, c.sizeof(Node)) == (9, 3, 2.5, 2, 32)


def test_pointers_stay_checked_through_integers_and_memory():
    @kernel
    def aligned_item(rows: c.ptr[c.ptr[c.float]], row: c.int, k: c.int) -> c.float:
        p = c.ptr[c.float]((c.uintptr_t(rows[row]) + 15) & ~c.uintptr_t(15))
        return p[k]

    rows = [floats(9), np.arange(8, dtype=np.float32)[1:]]
    assert aligned_item(rows, 1, 3) == 7
    with pytest.raises(Fault, match=r"out-of-bounds read of 4 bytes at offset 28 of 'rows\[1\]'"):
        aligned_item(rows, 1, 4)


def test_a_pointer_to_a_local_survives_an_integer():
    @kernel
    def round_trip(k: c.int):
        items: c.array[c.int, 2] = [4, 5]
        return c.ptr[c.int](c.uintptr_t(items) + 4)[k]

    assert round_trip(0) == 5
    with pytest.raises(Fault, match="offset 8 of 'items'"):
        round_trip(1)


def test_a_pointer_may_switch_buffers_and_be_returned():
    @kernel
    def either(a: c.ptr[c.float], b: c.ptr[c.float], k: c.int):
        p = a
        for _ in range(k):
            p = b if p == a else a
        return p + 1

    a, b = floats(1, 2), floats(3, 4)
    assert (either(a, b, 2)[0], either(a, b, 3)[0]) == (2, 4)


def test_global_arrays_and_numpy_scalars_are_c_values():
    @kernel
    def look(i: c.int, j: c.int):
        return TABLE[i][j] * SCALE, len(TABLE)

    value, rows = look(1, 2)
    assert (value.tobytes(), rows) == ((np.float32(6) * SCALE).tobytes(), 2)
    with pytest.raises(Fault, match="offset -2 of 'TABLE'"):
        look(0, -1)


def test_register_lanes_and_tuples_can_be_assigned(engine):
    @kernel
    def edit(v: neon.int32x4_t, k: c.int):
        pair: neon.int32x4x2_t = [v, v]
        for i in range(k):
            v[i] += 10
            pair.val[1] = v * 2
        return pair

    with simdemu.target("aarch64", engine=engine):
        assert np.asarray(edit(neon.int32x4_t([1, 2, 3, 4]), 2)).tolist() == [[1, 2, 3, 4], [22, 24, 6, 8]]
        with pytest.raises(Fault, match="no lane 4"):
            edit(neon.int32x4_t([1, 2, 3, 4]), 5)


def test_templates_deduce_overload_and_take_functors():
    @kernel(template=(U, T), enable_if=lambda U: U is c.int8_t)
    def clamped(x: T) -> U:
        return 127 if x > 127 else x

    @kernel(template=(U, T))
    def unclamped(x: T) -> U:
        return x

    narrow = overloads(clamped, unclamped)

    class Twice:
        @kernel
        def __call__(self, x):
            return x + x

    @kernel(template=(U, T))
    def mapped(p: c.ptr[T]):
        f = U()
        value: T = f(p[0])
        return narrow[c.int8_t](value), narrow[c.int16_t](value)

    assert mapped[Twice](floats(100.75)) == (127, 201)
    with pytest.raises(TypeError, match="cannot deduce U"):
        mapped(floats(1))


def test_an_integer_argument_may_serve_as_an_immediate(engine):
    @kernel
    def part(pair: neon.int32x2x2_t, k: c.int, add: c.int):
        return pair.val[k][0] + add

    with simdemu.target("aarch64", engine=engine):
        assert [part(neon.int32x2x2_t([1, 2, 3, 4]), k, 10) for k in (0, 1, 0)] == [11, 13, 11]


def test_keywords_and_defaults():
    @kernel
    def affine(x: c.int, scale: c.int = 2, *, shift: c.int = 1):
        return x * scale + shift

    @kernel
    def caller(x: c.int):
        return affine(x, shift=5)

    assert (affine(3), affine(scale=3, x=3), caller(1)) == (7, 10, 7)


@kernel
def poke(p: c.ptr[c.float], k: c.int) -> None:
    p[k] = 1
    p[
        k + 1
    ] = c.int(1) / k  # fmt: skip


@kernel
def call_poke(p: c.ptr[c.float], k: c.int) -> None:
    poke(p, k)


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    ("array", "k", "line", "reason"),
    [
        (floats(0, 0), -1, 2, "out-of-bounds write of 4 bytes at offset -4 of 'p', which has 8 bytes"),
        (floats(0, 0, 0)[:2], 1, 3, "out-of-bounds write of 4 bytes at offset 8 of 'p', which has 8 bytes"),
        (floats(0, 0), 0, 3, "integer division by zero"),
        (None, 1, 2, "write of 4 bytes through a null pointer, at offset 4"),
        (read_only(floats(0)), 0, 2, "write of 4 bytes at offset 0 of 'p', which is read-only"),
    ],
)
def test_a_fault_names_the_innermost_line(array, k, line, reason):
    with pytest.raises(Fault) as caught:
        call_poke(array, k)
    assert (
        str(caught.value)
        == f"{__file__}:{poke.__wrapped__.__code__.co_firstlineno + line}: in poke: {reason}"
    )


def test_stores_and_flags_before_a_fault_remain(on_x86):
    @kernel
    def thirds(p: c.ptr[c.float]) -> None:
        for i in range(3):
            p[i] /= 3

    data = floats(1, 3)
    with pytest.raises(Fault):
        thirds(data)
    assert (data.tolist(), on_x86.cpu.control.word) == ([np.float32(1 / 3), 1], 0x1FA0)


def test_assert_and_a_missing_return_fault():
    @kernel
    def positive(k: c.int) -> c.int:
        assert k != 0
        if k > 0:
            return k

    with pytest.raises(Fault, match="assertion failed: k != 0"):
        positive(0)
    with pytest.raises(Fault, match="no value to return"):
        positive(-1)


@pytest.mark.parametrize(
    ("argument", "complaint"),
    [
        (np.zeros(2), "an array of float32, not an array of float64"),
        (np.zeros(4, np.float32)[::2], "not C-contiguous"),
        ([1.0, 2.0], "not a Python list"),
        (np.zeros(2, ">f4"), "not an array of >f4"),
    ],
)
def test_a_wrong_array_is_never_copied(argument, complaint):
    with pytest.raises(TypeError, match=f"poke, parameter p: .*{complaint}"):
        poke(argument, 0)


def float_literal():
    total = 0.0
    return total


def folded_float():
    total = 1.0 / 3
    return total


def read_after_loop():
    for i in range(3):  # noqa: B007
        pass
    return i


def read_in_next_turn():
    i = 0
    for _ in range(2):
        i += 1
        for i in range(3):  # noqa: B007
            pass


def steered_loop():
    for i in range(3):
        i += 1


def bare_conditional():
    k = 1
    return 2 * (1 if k else 2)


def conditional_argument():
    k = 1
    return call_poke(1 if k else 2)


def floor_division():
    return 7 // 2


def power():
    k = 2
    k **= 2


def python_max():
    return max(1, 2)


def python_math():
    return math.sqrt(2)


def python_float_cast():
    k = 16777217
    return float(k) - 1


def python_int_cast():
    x = c.float(3e10)
    k: c.int = int(x)
    return k


def python_list():
    totals = [0.0]
    return totals


def python_type():
    total: float = 0
    return total


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (float_literal, "total: c.float"),
        (folded_float, "total: c.float"),
        (read_after_loop, "i is read after its `for` loop"),
        (read_in_next_turn, "i is read after its `for` loop"),
        (steered_loop, "use `while`"),
        (bare_conditional, "assign it, return it, or cast it"),
        (conditional_argument, "assign it, return it, or cast it"),
        (floor_division, "write `/`"),
        (power, "c.powf"),
        (python_max, "c.fmaxf"),
        (python_math, "c.sqrtf"),
        (python_float_cast, "write c.float"),
        (python_int_cast, "write c.int"),
        (python_list, "c.array"),
        (python_type, "write c.float"),
        (lambda: 1, "plain `def`"),
        (eval("lambda: 1"), "cannot find the source"),
    ],
)
def test_python_arithmetic_is_refused_with_advice(function, advice):
    with pytest.raises(KernelError, match=advice):
        kernel(function)()


def test_vector_operators_obey_the_control_register(on_x86):
    @kernel
    def thirds(v: x86.m128):
        return v / 3

    on_x86.cpu.write(0x3F80)
    assert (
        thirds(x86.m128([1, -1, 3, 0])).tobytes()
        == np.array([0x3EAAAAAA, 0xBEAAAAAB, 0x3F800000, 0], np.uint32).tobytes()
    )
    assert on_x86.cpu.control.word == 0x3FA0
