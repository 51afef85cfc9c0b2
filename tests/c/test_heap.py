import pytest

import simdemu
from simdemu import Fault, c, kernel
from simdemu.engine import trials
from simdemu.model.errors import Unsupported
from simdemu.model.memory import heap

pytestmark = pytest.mark.usefixtures("on_x86")


@kernel
def sum_of_squares(n: c.int) -> c.long:
    squares = c.ptr[c.int](c.malloc(n * c.sizeof(c.int)))
    for i in range(n):
        squares[i] = i * i
    total = c.long(0)
    for i in range(n):
        total += squares[i]
    c.free(squares)
    return total


def test_a_block_holds_its_values_until_it_is_freed(on_x86):
    assert sum_of_squares(100) == 328350
    assert not on_x86.space.heap.blocks


@kernel
def misuse(how: c.int) -> c.int:
    p = c.ptr[c.int](c.malloc(16))
    alias = p + 1
    p[1] = 7
    if how == 0:
        return p[4]
    if how == 1:
        c.free(alias)
    c.free(p)
    other = c.ptr[c.int](c.malloc(16))
    if how == 2:
        return alias[0]
    if how == 3:
        c.memset(p, 0, 4)
    if how == 4:
        c.free(p)
    if how == 5:
        return c.ptr[c.int](c.uintptr_t(alias))[0]
    if how == 6:
        c.free(c.address_of(how))
    return other[0]


@pytest.mark.parametrize(
    ("how", "message"),
    [
        (0, "out-of-bounds read of 4 bytes at offset 16 of 'heap block 1', which has 16 bytes"),
        (1, "free of a pointer that is freed already, or that malloc did not return"),
        (2, "use after free: read of 4 bytes at offset 4 of 'heap block 1'"),
        (3, "use after free: write of 4 bytes at offset 0 of 'heap block 1'"),
        (4, "free of a pointer that is freed already"),
        (5, "use after free: read of 4 bytes at offset 4 of 'heap block 1'"),
        (6, "that malloc did not return"),
    ],
)
def test_misuse_is_a_fault_that_names_the_line(how, message):
    with pytest.raises(Fault, match=rf"test_heap.py:\d+: in misuse: .*{message}"):
        misuse(how)


def test_malloc_gives_poison():
    assert misuse(9).tobytes() == b"\xa5" * 4


@kernel
def read_then_free_in_a_loop(p: c.ptr[c.int]) -> c.int:
    total = 0
    for _ in range(2):
        total += p[0]
        c.free(p)
    return total


@kernel
def first(p: c.ptr[c.int]) -> c.int:
    return p[0]


def test_a_block_from_outside_is_watched_too():
    block = c.calloc(2, 4)
    assert first(block) == 0
    for user in (read_then_free_in_a_loop, first):
        with pytest.raises(Fault, match="use after free"):
            user(block)


@kernel
def aligned(align: c.size_t, size: c.size_t) -> c.ptr[c.void]:
    return c.aligned_alloc(align, size)


@kernel
def zeroed(count: c.size_t, size: c.size_t) -> c.ptr[c.uint8_t]:
    return c.calloc(count, size)


def test_blocks_are_aligned_as_asked_and_no_better():
    for align in (16, 32, 64, 4096):
        assert c.uintptr_t(aligned(align, 64)) % (2 * align) == align
    assert c.uintptr_t(c.malloc(1)) % 32 == 16


def test_what_no_machine_could_give_is_null():
    assert not aligned(24, 64) and not aligned(0, 64) and not aligned(16, c.SIZE_MAX)
    assert not zeroed(1 << 32, 1 << 32) and not zeroed(1 << 63, 2)
    assert zeroed(0, 0) and zeroed(3, 5)[14] == 0


def test_the_limit_of_the_heap_is_an_error_and_not_null():
    with pytest.raises(Unsupported, match=f"cannot allocate {1 << 33} bytes"):
        zeroed(1 << 32, 2)


@kernel
def resized(p: c.ptr[c.void], size: c.size_t) -> c.ptr[c.uint8_t]:
    return c.realloc(p, size)


def test_realloc_keeps_what_fits():
    small = resized(None, 2)
    small[0], small[1] = 1, 2
    large = resized(small, 3)
    assert [large[at] for at in range(3)] == [1, 2, 0xA5]
    with pytest.raises(Fault, match="use after free"):
        small[0]
    with pytest.raises(Fault, match="realloc of a pointer that is freed already"):
        resized(small, 1)
    assert not resized(large, c.SIZE_MAX) and large[1] == 2
    last = resized(large, 1)
    assert last[0] == 1 and not resized(last, 0)
    with pytest.raises(Fault, match="use after free"):
        last[0]


@kernel
def through_posix(align: c.size_t) -> c.int:
    p: c.ptr[c.void] = None
    if (status := c.posix_memalign(c.address_of(p), align, 8)) != 0:
        return -status
    c.memset(p, 0, 8)
    return c.uintptr_t(p) % align


def test_posix_memalign():
    assert [through_posix(align) for align in (64, 4, 48)] == [0, -c.EINVAL, -c.EINVAL]


@kernel
def churn(turns: c.int) -> c.int:
    kept = c.ptr[c.ptr[c.int]](c.malloc(8))
    kept[0] = c.calloc(1, 4)
    for _ in range(turns):
        fresh = c.ptr[c.int](c.malloc(4))
        fresh[0] = kept[0][0] + 1
        c.free(kept[0])
        kept[0] = fresh
    return kept[0][0]


def test_regions_are_reused(monkeypatch):
    from simdemu.engine.compiler.lane_code import heap as traced_heap

    for module in (heap, traced_heap):
        monkeypatch.setattr(module, "SLOTS", 8)
    assert churn(50) == 50


def test_a_trial_that_is_undone_gives_its_blocks_back(monkeypatch):
    monkeypatch.setattr(trials, "STEP_BUDGET", 1e-4)

    @kernel
    def replaced(old: c.ptr[c.int]) -> c.ptr[c.int]:
        new = c.ptr[c.int](c.calloc(1, 4))
        new[0] = old[0]
        c.free(old)
        for _ in range(1000):
            new[0] += 1
        return new

    with simdemu.target("x86_64") as target:
        new = replaced(c.calloc(1, 4))
        assert new[0] == 1000 and "heap block 2" in repr(new) and len(target.space.heap.blocks) == 1


def test_malloc_on_32_bit_arm(engine):
    with simdemu.target("arm", engine=engine):
        assert sum_of_squares(10) == 285


@kernel
def checked(x: c.int) -> None:
    c.assert_(x < 5)
    if x == 1:
        c.abort()


def test_assert_and_abort():
    checked(0)
    for x, message in ((1, r"abort\(\) was called"), (5, "assertion failed")):
        with pytest.raises(Fault, match=message):
            checked(x)
