"""The recordings on the compiled engine, with the host in other modes, and on an AArch64 host."""

import os
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pytest
from hosts import FLUSHING, UPWARD, ArmCode, host_in_mode

from simdemu.check.verify import recording, runs
from simdemu.check.verify.comparison import judge

THINNED = Path(__file__).parents[1] / "check" / "verify" / "recordings"
MRS_NZCV = 0xD53B4200  # less the register's number
SAMPLE = """
    _mm256_add_ps _mm_fnmadd_sd _mm512_mask_div_ps _mm_cvtps_epi32 _mm_rcp_ps _mm512_scalef_pd _mm_min_ps
    _mm256_cvtepi32_ps _mm_comilt_ss _mm_sllv_epi32 vmulq_f32 vfmaq_f16 vcvtnq_s32_f32 vrecpsq_f32 vmaxnmq_f64
    _mm256_adds_epi16 vqtbx1_u8 vqtbl3q_u8 vtbl1_u8 _mm256_permutexvar_epi16 _mm_permutevar_pd
"""


@pytest.mark.slow
@pytest.mark.parametrize("host", ["upward and flushing", "arm_host"])
def test_replay(host, request):
    """A sample; or with SIMDEMU_RECORDINGS=FOLDER, all of that recording, which takes about half an hour."""
    folder, groups = os.environ.get("SIMDEMU_RECORDINGS"), {}
    for each in recording.read(
        Path(folder or THINNED), lambda name, _: bool(folder) or name in SAMPLE.split()
    ):
        groups.setdefault((each.cases.arch, each.vendor), []).append(each)
    if host == "arm_host":
        request.getfixturevalue(host)
    with nullcontext() if host == "arm_host" else host_in_mode(UPWARD | FLUSHING):
        parts = (part for group in groups.values() for part in runs.in_groups(group, 64))
        verdicts = [each for part in parts for each in judge(part, "compiled")]
    assert len(verdicts) >= len(SAMPLE.split())
    wrong = {each.name: each.skipped or each.example for each in verdicts if each.wrong or not each.cases}
    assert not wrong, "\n".join(f"{name}: {reason}" for name, reason in wrong.items())


@pytest.mark.slow
def test_no_lookup_overwrites_a_register_with_the_condition_flags(arm_host):
    """As LLVM's own TBL does. The values show that only if the register is in use."""
    (verdict,) = judge([*recording.read(THINNED, lambda name, _: name == "vqtbx1_u8")][:1], "compiled")
    code = (ArmCode.folder / f"run{ArmCode.made}.o").read_bytes()
    instructions = np.frombuffer(code, "<u4", len(code) // 4)
    assert verdict.cases and not verdict.wrong and MRS_NZCV not in instructions & ~np.uint32(31)
