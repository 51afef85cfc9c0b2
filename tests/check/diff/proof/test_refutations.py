"""Ports that are wrong: the prover finds the input, and never calls one proved."""

import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

import simdemu
from simdemu.check.diff import comparison
from simdemu.check.diff.proof.proving import attempted
from simdemu.engine.prover.solving import smt

NEEDLES, PAIRS = (Path(__file__).with_name(it) for it in ("needles.c", "pairs.c"))
ARGS = {
    "high_half": [],
    "slot": [],
    "bucket": [],
    "weight": [],
    "same_block": ["a=in[4]", "b=in[4]"],
    "checksum": [],
    "keep_low": [],
    "advance": ["state=inout[2]"],
    "accumulate": ["sums=inout[4]", "block=in[4]"],
    "residue": [],
    "upper_half": [],
}


@pytest.mark.parametrize(
    "name", [it if it in ("slot", "weight") else pytest.param(it, marks=pytest.mark.slow) for it in ARGS]
)
def test_a_needle_is_found_and_replays(name):
    sides = f"{NEEDLES}:{name}_c", f"{NEEDLES}:{name}"
    report = simdemu.compare(*sides, ARGS[name], prove=True, cases=20, time=600)
    assert report.verdict == ("fault" if name == "weight" else "different"), str(report)
    assert "The prover found this input" in report.notes[0]
    again = simdemu.compare(*sides, ARGS[name], examples=[report.differences[0].inputs])
    assert again.verdict == report.verdict


MUTATIONS = [
    (r"\b(\d+)\b", lambda it: str(int(it[1]) + 1)),
    (r"\b([1-9]\d*)\b", lambda it: str(int(it[1]) - 1)),
    *[
        (re.escape(old), new)
        for old, new in (("epu", "epi"), ("adds", "add"), ("_or_", "_xor_"), ("_min_", "_max_"))
    ],
    *[(re.escape(old), new) for old, new in ((">=", ">"), ("<=", "<"), (" + ", " - "), ("srli", "srai"))],
]
KILLED = 2  # mutants of each port
MUTATED = {
    "paeth": ["n=8..9"],
    "base64": ["dst=out[4*n]", "src=in[3*n]", "n=5..7"],
    "hex": ["dst=out[2*n]", "n=16..17"],
    "over": ["n=8..9"],
    "lower": ["n=16..17"],
    "sad": ["n=16..17"],
    "count": ["text=in[n]", "n=16..17"],
    "ones": ["n=16"],
    "find": ["text=in[n]", "n=16..17"],
}


def mutants(name):
    """The text of pairs.c, with one change to the x86 port."""
    text = PAIRS.read_text()
    start = re.search(rf"\b{name}\(.*\n", text[text.index("<immintrin.h>") :]).end() + text.index(
        "<immintrin.h>"
    )
    end = text.index("\n}\n", start)
    return [
        text[: it.start()] + (new if isinstance(new, str) else new(it)) + text[it.end() :]
        for old, new in MUTATIONS
        for it in re.compile(old).finditer(text, start, end)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", MUTATED)
def test_no_mutant_that_the_search_kills_is_proved(name, tmp_path, monkeypatch):
    """The prover gets no help from the search, and must refute each one itself."""
    attempts = []

    def attempt_if_killed(job, searched, seconds, workers, require_coverage):
        if searched.differences:
            attempts.append(attempted(job, seconds, workers))
        return searched

    monkeypatch.setattr(comparison, "_proved", attempt_if_killed)
    listed = mutants(name)
    for number, text in enumerate(random.Random(0).sample(listed, len(listed))):
        (file := tmp_path / f"{name}{number}.c").write_text(text)
        with suppress(simdemu.UsageError):  # it does not compile
            simdemu.compare(
                f"{PAIRS}:{name}_c", f"{file}:{name}", MUTATED[name], prove=True, cases=40, time=600
            )
        if len(attempts) == KILLED:
            break
    assert [it.refutation is not None for it in attempts] == [True] * KILLED


@pytest.mark.slow
def test_what_the_process_already_holds_does_not_count_against_the_solver(monkeypatch):
    held = b"x" * (300 << 20)
    monkeypatch.setattr(smt, "_MEMORY_LIMIT", len(held) >> 20)
    report = simdemu.compare(f"{NEEDLES}:bucket_c", f"{NEEDLES}:bucket", prove=True, cases=20, time=600)
    assert report.verdict == "different"
