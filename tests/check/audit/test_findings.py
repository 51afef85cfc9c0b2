"""The findings against what the compiled originals were seen to do."""

import attrs
import pytest

from simdemu.check.audit import ORIGINALS
from simdemu.check.audit.findings import findings
from simdemu.check.audit.findings.bench import Bench
from simdemu.check.audit.report import SEVERITIES


@pytest.mark.parametrize("engine", ["auto", pytest.param("compiled", marks=pytest.mark.slow)])
def test_every_finding_is_reproduced(engine):
    found = findings(ORIGINALS, engine)
    assert len(found) == 37 and all(each.confirmed and all(attrs.astuple(each)) for each in found)
    ranks = [SEVERITIES.index(each.severity) for each in found]
    assert ranks == sorted(ranks)


@pytest.mark.parametrize("answer", [-1, 12345], ids=["mended", "wrong in another way"])
def test_only_the_originals_own_result_confirms_a_finding(answer, monkeypatch):
    monkeypatch.setattr(Bench, "reduce", lambda *_: answer)
    (finding,) = (each for each in findings(["reduce_fp32"]) if each.where == "ReduceMax")
    assert not finding.confirmed
