"""What `--arg NAME=...` says about one parameter."""

import re
from collections.abc import Iterable, Mapping

import attrs

from ....errors import UsageError
from ....model.lane_text import is_lane_text
from ....model.types import scalars
from ....model.types.scalars import Scalar
from .sizes import Size, parse_size

LANE_TYPES: dict[str, type[Scalar]] = {
    name: getattr(scalars, f"{name}_t")
    for name in [
        *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)),
        *("float16", "bfloat16", "float32", "float64", "bool"),
    ]
}
_BUFFER = re.compile(r"(in|out|inout)\s*\[(.*)\]", re.IGNORECASE)
_FORMS = "a value, LO..HI, in[SIZE], out[SIZE] or inout[SIZE], then :TYPE or :LO..HI if wanted"


@attrs.frozen
class ArgOption:
    """`[MODE[SIZE]] [:TYPE] [:LO..HI | :VALUE,...]`. Numbers stay text until their type is known."""

    mode: str | None = None  # for a pointer: in, out, inout or null
    size: Size | None = None
    lane_type: str | None = None  # a key of LANE_TYPES, for `void *` and `__m128i`
    bounds: tuple[str, str] | None = None
    values: tuple[str, ...] = ()  # one for all lanes, or one for each

    def __str__(self) -> str:
        parts = (
            self.mode if self.size is None else f"{self.mode}[{self.size}]",
            self.lane_type,
            self.bounds and "..".join(self.bounds),
            ",".join(self.values),
        )
        return ":".join(part for part in parts if part) or "any"


def parse_arguments(given: Iterable[str] | Mapping[str, object]) -> dict[str, ArgOption]:
    """From `["n=0..300", "x=in[n]"]`, or from `{"n": "0..300", "x": "in[n]"}`."""
    if isinstance(given, Mapping):
        given = [f"{name}={value}" for name, value in given.items()]
    parsed: dict[str, ArgOption] = {}
    for text in [given] if isinstance(given, str) else given:
        name, equals, rest = (part.strip() for part in text.partition("="))
        try:
            if not equals or not name.isidentifier():
                raise UsageError(f"expected NAME= and then {_FORMS}")
            if name in parsed:
                raise UsageError(f"{name} is given twice")
            parsed[name] = _argument(rest)
        except UsageError as error:
            raise UsageError(f"--arg {text[:80]!r}: {error}") from None
    return parsed


def _argument(text: str) -> ArgOption:
    if text.lower() in ("null", "none"):
        return ArgOption("null")
    if text.lower() == "any":
        return ArgOption()
    argument = ArgOption()
    if buffer := _BUFFER.match(text):
        argument, text = ArgOption(buffer[1].lower(), parse_size(buffer[2])), text[buffer.end() :].strip()
        if not text:
            return argument
        if not text.startswith(":"):
            raise UsageError(f"expected {_FORMS}")
        text = text[1:]
    first, _, rest = (part.strip() for part in text.partition(":"))
    if (lane_type := first.lower().removesuffix("_t")) in LANE_TYPES:
        argument, text = attrs.evolve(argument, lane_type=lane_type), rest
        if not text:
            return argument
    if argument.mode == "out":
        raise UsageError("an out buffer has no values to draw; use inout[SIZE]")
    low, dots, high = text.partition("..")
    if dots:
        return attrs.evolve(argument, bounds=(_numeral(low), _numeral(high)))
    return attrs.evolve(argument, values=tuple(map(_numeral, text.strip("[] ").split(","))))


def _numeral(text: str) -> str:
    if not is_lane_text(text):
        raise UsageError(f"{text.strip()[:40]!r} is not a number; expected {_FORMS}")
    return text.strip()
