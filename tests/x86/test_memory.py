"""What a recording cannot show: faults, and the accesses that do not happen."""

import numpy as np
import pytest
from calling import call

from simdemu import Fault, x86
from simdemu.x86 import m128, m128i, m256i, m512, m512i

pytestmark = pytest.mark.usefixtures("on_x86")

COUNTING = m512(range(16))


def floats(count):
    return np.arange(1, count + 1, dtype=np.float32)


def test_a_masked_load_reads_only_its_lanes():
    assert list(call(x86._mm512_maskz_loadu_ps, 0b101, floats(3))) == [1, 0, 3] + [0] * 13
    assert list(call(x86._mm256_maskload_ps, floats(2), m256i([-1, -1, 1, 0, 0, 0, 0, 0])))[:3] == [1, 2, 0]
    assert list(call(x86._mm512_maskz_expandloadu_ps, 0x8002, floats(2))) == [0, 1] + [0] * 13 + [2]
    assert list(call(x86._mm_maskz_load_ss, 0, floats(0))) == [0] * 4
    with pytest.raises(Fault, match="out-of-bounds read of 4 bytes at offset 12"):
        call(x86._mm512_maskz_loadu_ps, 0b1001, floats(3))


def test_a_masked_store_writes_only_its_lanes_and_nothing_if_it_faults():
    memory = floats(3)
    call(x86._mm512_mask_storeu_ps, memory, 0b100, COUNTING)
    assert memory.tolist() == [1, 2, 2]
    call(x86._mm512_mask_compressstoreu_ps, memory, 0x8010, COUNTING)
    assert memory.tolist() == [4, 15, 2]
    with pytest.raises(Fault, match="out-of-bounds write"):
        call(x86._mm512_mask_storeu_ps, memory, 0b1001, COUNTING)
    assert memory.tolist() == [4, 15, 2]


def test_a_narrowing_store_needs_room_only_for_its_narrow_lanes():
    memory = np.zeros(2, np.int8)
    call(x86._mm512_mask_cvtsepi32_storeu_epi8, memory, 0b11, m512i([300, -300] * 8))
    assert memory.tolist() == [127, -128]


def test_a_masked_off_index_may_be_anything():
    indices = m512i([1, 2**31 - 1] * 8)
    assert list(call(x86._mm512_mask_i32gather_ps, COUNTING, 1, indices, floats(2), 4))[:2] == [2, 1]
    with pytest.raises(Fault, match="out-of-bounds read"):
        call(x86._mm512_mask_i32gather_ps, COUNTING, 2, indices, floats(2), 4)


def test_indices_are_signed():
    middle = x86._mm_loadu_ps.signature.parameters[0].type(floats(8)) + 4
    assert list(call(x86._mm_i32gather_ps, middle, m128i([-4, -1, 0, 3]), 4)) == [1, 4, 5, 8]
    assert list(call(x86._mm_i64gather_ps, middle, m128i([-2, 1]), 8)) == [1, 7, 0, 0]


def test_the_highest_lane_wins_a_scatter():
    memory = floats(2)
    call(x86._mm512_i32scatter_ps, memory, m512i([0, 1] * 8), COUNTING, 4)
    assert memory.tolist() == [14, 15]


@pytest.mark.parametrize(
    ("intrinsic", "before", "after", "alignment"),
    [
        (x86._mm_load_ps, (), (), 16),
        (x86._mm_loadr_ps, (), (), 16),
        (x86._mm256_load_ps, (), (), 32),
        (x86._mm512_load_epi32, (), (), 64),
        (x86._mm512_maskz_load_ps, (1,), (), 64),
        (x86._mm_stream_load_si128, (), (), 16),
        (x86._mm_store_ps, (), (m128([0] * 4),), 16),
        (x86._mm512_stream_ps, (), (COUNTING,), 64),
        (x86._mm512_mask_store_ps, (), (1, COUNTING), 64),
    ],
)
def test_an_aligned_access_needs_its_whole_alignment(intrinsic, before, after, alignment):
    memory = floats(64)
    call(intrinsic, *before, memory[alignment // 4 :], *after)
    with pytest.raises(Fault, match=f"misaligned .* multiple of {alignment}"):
        call(intrinsic, *before, memory[alignment // 8 :], *after)


def test_a_narrow_load_reads_no_more_than_its_size():
    assert list(call(x86._mm_loadl_epi64, np.array([7], np.int64))) == [7, 0]
    assert list(call(x86._mm_loadu_si16, np.array([7], np.int16))) == [7, 0]
    assert list(call(x86._mm256_broadcast_ss, floats(1))) == [1] * 8


def test_a_prefetch_never_faults():
    assert call(x86._mm_prefetch, floats(0), x86._MM_HINT_T0) is None
