"""Write docs/coverage.md from the tables and the tests' recordings: `python -m tools.coverage`."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from simdemu.check.verify import inputs, recording
from simdemu.families import table_of
from simdemu.model.arch import ARCHS, HOME_OF_FAMILY, Arch
from simdemu.model.intrinsics import Intrinsic

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "coverage.md"
RECORDINGS = ROOT / "tests" / "check" / "verify" / "recordings"

_INTRODUCTION = """\
<!-- Written by `python -m tools.coverage`. Do not edit. -->
# Coverage

simdemu has {counts}, each on both engines.
The tables count those whose values, memory and flags the tests compare with a recording.
[verify.md](verify.md) says what each architecture has been checked against, and shows how to check your own
CPU. An intrinsic that an architecture lacks is refused by name.
"""


def page() -> str:
    recorded = {(each.cases.arch, each.cases.signature.name) for each in recording.read(RECORDINGS)}
    counts = " and ".join(f"{len(table_of(family)):,} intrinsics in `{family}`" for family in HOME_OF_FAMILY)
    lines = [_INTRODUCTION.format(counts=counts)]
    for family in HOME_OF_FAMILY:
        columns, notes = dict[str, list[Intrinsic]](), list[str]()
        for arch in (arch for arch in ARCHS if family in arch.families):
            present = [each for each in table_of(family).values() if each.runs_on(arch)]
            checked = [each for each in present if (arch, each.__name__) in recorded]
            columns |= {f"On `{arch}`": present, f"Recorded on `{arch}`": checked}
            notes += _unrecorded(present, checked, arch)
        lines += [f"## `simdemu.{family}`\n", *_table(columns), *notes, ""]
    return "\n".join(lines)


def _table(columns: dict[str, list[Intrinsic]]) -> Iterator[str]:
    extensions = [[each.signature.extension for each in column] for column in columns.values()]
    yield _row(["Extension", *columns])
    yield _row(["---", *["---:"] * len(columns)])
    for extension in sorted(set(extensions[0])):
        yield _row([extension, *[f"{column.count(extension):,}" for column in extensions]])
    yield _row(["**All**", *[f"**{len(column):,}**" for column in extensions]])


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _unrecorded(intrinsics: list[Intrinsic], recorded: list[Intrinsic], arch: Arch) -> Iterator[str]:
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
