"""The mark falls on the step that a comment in causes.c blames."""

import re
from pathlib import Path

import pytest

import simdemu

SOURCE = Path(__file__).with_name("causes.c")
QUICK = ("centred", "first_dark", "halfway", "shrink")


def blamed_steps():
    found = {}
    for number, line in enumerate(SOURCE.read_text().splitlines(), 1):
        if port := re.match(r"\w+ (\w+)_port\(", line):
            name = port[1]
        if bug := re.search(r"BUG (.*) \*/", line):
            found[name] = [(step, number) for step in bug[1].split()]
    return found


BLAMED = blamed_steps()


def report_on(name, cases=300):
    arch = "@aarch64" * name.startswith("neon")
    return simdemu.compare(f"{SOURCE}:{name}{arch}", f"{SOURCE}:{name}_port{arch}", cases=cases)


@pytest.mark.parametrize(
    "name", [pytest.param(it, marks=() if it in QUICK else pytest.mark.slow) for it in BLAMED]
)
def test_the_mark_is_on_the_wrong_step(name):
    report = report_on(name, 60 if name in QUICK else 300)
    (marked,) = (it for it in report.differences[0].operations[1] if it.parts)
    assert (marked.name, marked.line) in BLAMED[name], report


def test_text_json_and_page_say_what_befell_a_step():
    report = report_on("brighten", 30)
    steps = report.as_json()["differences"][0]["operations"][1]
    assert [(it["name"], [*it["events"]]) for it in steps if it["events"]] == [("_mm_add_epi8", ["wrapped"])]
    assert re.search(r"> _mm_add_epi8\(.*\) -> \S+ \(wrapped\)", str(report))
    assert "(wrapped) (they part here)" in report._repr_html_()


def test_a_negative_dot_product_of_misread_bytes_has_not_wrapped():
    case = {"src": [0] * 4, "a": [-1] + [0] * 15, "b": [-1] + [0] * 15}
    report = simdemu.compare(
        "simdemu.x86:_mm_dpbusd_epi32", "simdemu.neon:vdotq_s32", examples=[case], cases=1
    )
    assert "-> -255" in str(report)
    assert "wrapped" not in str(report)
