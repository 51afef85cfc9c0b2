import re

from benchmarks import intrinsics


def test_it_times_each_class_on_both_engines(capsys):
    intrinsics.main(["_mm_add_epi32", "_mm_add_ps", "_mm_adds_epi8", "_mm_fmadd_ps", "vld1q_f32"])
    out = capsys.readouterr().out
    for kind, goal in intrinsics.TARGETS.items():
        assert re.search(rf"^{kind} +1 +[\d.]+ +{goal} +[\d.]+", out, re.MULTILINE)
    assert out.count("vld1q_f32") == 2
