"""What a spec says in brackets after a name, as in `shuffle(float32x4_t, _, 0..255)->float32x4_t`."""

import re
from collections.abc import Collection

import attrs

from ....errors import UsageError

MOST_VALUES = 1 << 16
_OPEN = "_"
_RANGE = re.compile(r"(-?\d{1,10})(?:\.\.(-?\d{1,10}))?")
_TYPE = re.compile(r"[\w\s:*&<>,()\[\].-]+")

Immediate = tuple[int, ...]  # its values, in order
Parameter = str | Immediate | None  # a C type; None leaves it to the declaration, or to the other side


@attrs.frozen
class Prototype:
    parameters: tuple[Parameter, ...]
    returns: str | None = None

    @property
    def immediates(self) -> dict[int, Immediate]:
        """By position."""
        return {at: it for at, it in enumerate(self.parameters) if isinstance(it, tuple)}

    def __str__(self) -> str:
        listed = (_values_text(it) if isinstance(it, tuple) else it or _OPEN for it in self.parameters)
        return f"({', '.join(listed)})" + (f"->{self.returns}" if self.returns else "")


@attrs.frozen
class Incomplete:
    """Stands for a function until the other side of a comparison tells what its spec leaves out."""

    reason: str

    def __call__(self, *_: object) -> None:
        raise UsageError(self.reason)


def parse_prototype(parameters: str, returns: str | None) -> Prototype:
    parts, depth = [""], 0
    for character in parameters:
        depth += (character in "<([") - (character in ">)]")
        if character == "," and not depth:
            parts.append("")
        else:
            parts[-1] += character
    listed = () if parameters.strip() in ("", "void") else tuple(map(_parameter, parts))
    return Prototype(listed, returns and _type(returns))


def _parameter(text: str) -> Parameter:
    if text.strip() == _OPEN:
        return None
    ranges = [_RANGE.fullmatch(it.strip()) for it in text.split("|")]
    if not all(ranges):
        return _type(text)
    runs = [range(int(it[1]), int(it[2] or it[1]) + 1) for it in ranges if it]
    if not all(runs) or sum(map(len, runs)) > MOST_VALUES:
        raise UsageError(f"{text.strip()}: an immediate needs from 1 to {MOST_VALUES:,} values")
    return immediate({it for run in runs for it in run})


def immediate(values: Collection[int]) -> Immediate:
    return tuple(sorted(values))


def _type(text: str) -> str:
    if not _TYPE.fullmatch(text) or not text.strip():
        raise UsageError(f"{text.strip()!r} is not a C type, a range such as 0..255, or {_OPEN}")
    return " ".join(text.split())


def _values_text(values: Immediate) -> str:
    given = set(values)
    runs = zip(
        [it for it in values if it - 1 not in given],
        [it for it in values if it + 1 not in given],
        strict=True,
    )
    return "|".join(str(low) if low == high else f"{low}..{high}" for low, high in runs)
