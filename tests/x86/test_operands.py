"""What definitions state about their operands, against Intel's guide and against silicon's results."""

from pathlib import Path

import numpy as np
import pytest

from simdemu import neon, x86
from simdemu.check.verify import recording
from simdemu.check.verify.cases import intrinsic_of
from simdemu.model.arch import X86_64
from simdemu.model.intrinsics import Role

RECORDINGS = Path(__file__).parents[1] / "check" / "verify" / "recordings"


@pytest.mark.parametrize(
    ("intrinsic", "meaning"),
    [
        (x86._mm_packs_epi16, "int16, int16 -> int8"),
        (x86._mm512_mask_packus_epi32, "merge uint16, mask uint32, int32, int32 -> uint16"),
        (x86._mm_maddubs_epi16, "uint8, int8 -> int16"),
        (x86._mm_mul_epu32, "uint32, uint32 -> uint64"),
        (x86._mm_sad_epu8, "uint8, uint8 -> uint64"),
        (x86._mm_sra_epi16, "int16, shared_count uint64 -> int16"),
        (x86._mm_srlv_epi32, "uint32, count uint32 -> uint32"),
        (x86._mm_shuffle_epi8, "int8, index int8 -> int8"),
        (x86._mm_blendv_epi8, "int8, int8, mask int8 -> int8"),
        (x86._mm_cvtps_ph, "float, immediate int32 -> float16"),
        (x86._mm_mask_dpbusd_epi32, "int32, mask uint8, uint8, int8 -> int32"),
        (
            x86._mm_mask_i64gather_epi32,
            "merge int32, memory int32, offset int64, mask int32, immediate int32 -> int32",
        ),
        (x86._mm512_i32gather_pd, "offset int32, memory double, immediate int32 -> double"),
        (neon.vshlq_u16, "uint16, count int16 -> uint16"),
        (neon.vqtbx2q_s8, "merge int8, int8, index uint8 -> int8"),
        (neon.vbslq_f32, "mask uint32, float, float -> float"),
    ],
)
def test_roles_and_lane_types(intrinsic, meaning):
    definition = intrinsic.definition
    operands = ", ".join(f"{it.role.name.lower()} {it.element.__name__}" for it in definition.operands)
    stated = f"{operands} -> {definition.result_element.__name__}"
    assert stated.replace("data ", "").replace("_t", "") == meaning


def test_silicon_merges_lanes_of_the_stated_width():
    checked = 0
    for recorded in recording.read(RECORDINGS, lambda name, arch: arch is X86_64 and "_mask_" in name):
        name, definition = recorded.cases.signature.name, intrinsic_of(recorded.cases.signature).definition
        by_role = dict(zip([it.role for it in definition.operands], recorded.cases.arguments, strict=True))
        if Role.MERGE not in by_role or "compress" in name or by_role[Role.MASK].shape[1] > 8:
            continue
        lane = f"u{definition.result_element._size()}"
        result, source = recorded.expected.result.view(lane), by_role[Role.MERGE].view(lane)
        count = 1 if name.endswith(("_ss", "_sd")) else 2  # no packed form has fewer lanes
        masked_off = np.unpackbits(by_role[Role.MASK], axis=1, bitorder="little")[:, :count] == 0
        assert (result[:, :count] == source[:, :count])[masked_off].all(), name
        checked += 1
    assert checked > 1000


def test_only_what_moves_or_combines_bits_suits_any_width():
    assert all(it.definition.any_width for it in (x86._mm_xor_si128, x86._mm256_loadu_si256))
    assert not any(
        it.definition.any_width for it in (x86._mm_srli_si128, x86._mm_aesenc_si128, x86._mm_add_epi8)
    )
