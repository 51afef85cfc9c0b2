"""Write docs/coverage.md from the tables and the tests' recordings: `python -m tools.coverage`."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from simdemu.check.verify import inputs, recording
from simdemu.families import table_of
from simdemu.model.arch import ARM32
from simdemu.model.intrinsics import Intrinsic

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "coverage.md"
RECORDINGS = ROOT / "tests" / "check" / "verify" / "recordings"

_INTRODUCTION = """\
<!-- Written by `python -m tools.coverage`. Do not edit. -->
# Coverage

simdemu has {x86:,} x86 intrinsics and {neon:,} Arm ones, each on both engines. The tables count those whose
values, memory and flags the tests compare with a recording. [verify.md](verify.md) gives the larger runs, and
shows how to check your own CPU.

| Target | Checked against |
| --- | --- |
| `x86_64`, `vendor="amd"` | Silicon: AMD EPYC. AVX-512, AVX-VNNI and GFNI only by a Zen 5 recording |
| `x86_64`, `vendor="intel"` | No Intel CPU. `rcp` and `rsqrt` differ, and follow published results |
| `aarch64` | QEMU 10.2 only, no silicon |
| `arm` | QEMU 7.2 only, no silicon |
"""


def page() -> str:
    recorded = {(each.cases.arch, each.cases.signature.name) for each in recording.read(RECORDINGS)}
    x86, neon = list(table_of("x86").values()), list(table_of("neon").values())
    on_arm = [each for each in neon if each.runs_on(ARM32)]

    def among(intrinsics: list[Intrinsic], arch: str) -> list[Intrinsic]:
        return [each for each in intrinsics if (arch, each.__name__) in recorded]

    lines = [
        _INTRODUCTION.format(x86=len(x86), neon=len(neon)),
        "## x86\n",
        *_table({"Intrinsics": x86, "Checked on silicon": among(x86, "x86_64")}),
        *_unrecorded(x86, among(x86, "x86_64"), "x86_64"),
        "\n## Arm\n",
        "On `arm`, the intrinsics that it lacks are refused by name.\n",
        *_table(
            {
                "On `aarch64`": neon,
                "Checked on QEMU": among(neon, "aarch64"),
                "On `arm`": on_arm,
                "Checked on 32-bit QEMU": among(on_arm, "arm"),
            }
        ),
        *_unrecorded(neon, among(neon, "aarch64"), "aarch64"),
        *_unrecorded(on_arm, among(on_arm, "arm"), "arm"),
    ]
    return "\n".join([*lines, ""])


def _table(columns: dict[str, list[Intrinsic]]) -> Iterator[str]:
    extensions = [[each.signature.extension for each in column] for column in columns.values()]
    yield _row(["Extension", *columns])
    yield _row(["---", *["---:"] * len(columns)])
    for extension in sorted(set(extensions[0])):
        yield _row([extension, *[f"{column.count(extension):,}" for column in extensions]])
    yield _row(["**All**", *[f"**{len(column):,}**" for column in extensions]])


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _unrecorded(intrinsics: list[Intrinsic], recorded: list[Intrinsic], arch: str) -> Iterator[str]:
    missing = set(intrinsics) - set(recorded)
    for has_effect, why in (
        (False, "these have no value to record"),
        (True, "these are not recorded, for want of a compiler or CPU that has them right"),
    ):
        if names := sorted(
            each.__name__ for each in missing if inputs.has_effect(each.signature) is has_effect
        ):
            yield ""
            yield textwrap.fill(f"On `{arch}`, {why}: {', '.join(f'`{name}`' for name in names)}.", 110)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
