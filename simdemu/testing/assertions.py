"""`assert_same_bits`, and its lane-by-lane message."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..check.diff.cases.mismatches import INTEGER, Tolerance, alike, described, mismatches
from ..check.diff.cases.running import Output, parts_of
from ..check.diff.inputs.domains import bits_of, element_of, plain
from ..errors import UsageError

_MAX_ROWS = 16


def assert_same_bits(
    actual: Any, expected: Any, *, ulps: int = 0, atol: float = 0.0, nan: str = "exact", zero: str = "exact"
) -> None:
    """Fail unless two registers, arrays, scalars, structs, or tuples of them, have the same bits.

    `expected` may also be bytes, or Python numbers, which are rounded to the type of `actual`'s lanes.
    Integers of the same width count as bits, whatever the other's type. The keywords are as for `compare`.
    """
    __tracebackhide__ = True
    tolerance = Tolerance(ulps=ulps, atol=atol, nan=nan, zero=zero)
    if lines := list(disagreements("value", actual, expected, tolerance)):
        raise AssertionError("\n".join(lines))


def disagreements(name: str, actual: Any, expected: Any, tolerance: Tolerance) -> Iterator[str]:
    if isinstance(actual, np.ndarray) and isinstance(expected, np.ndarray) and actual.shape != expected.shape:
        yield f"{name} has the shape {actual.shape}, and {expected.shape} was expected"
        return
    if (
        isinstance(actual, list | tuple)
        and isinstance(expected, list | tuple)
        and len(actual) == len(expected) > 0
    ):
        for at, pair in enumerate(zip(actual, expected, strict=True)):
            yield from disagreements(f"{name}[{at}]", *pair, tolerance)
        return
    ours = _parts(name, actual, {})
    theirs = _parts(name, expected, ours)
    if not ours and not theirs:
        yield f"there is nothing to compare in {actual!r}"
    elif ours.keys() != theirs.keys():
        yield f"got {', '.join(ours) or 'nothing'}, and {', '.join(theirs) or 'nothing'} was expected"
    else:
        for part, output in ours.items():
            yield from _table(part, output, theirs[part], tolerance, getattr(actual, "shape", ()))


def _parts(name: str, value: Any, like: dict[str, Output]) -> dict[str, Output]:
    if (
        name in like
        and isinstance(value, list | tuple)
        and value
        and all(type(it) in (int, float) for it in value)
    ):
        model = like[name]
        size, rest = divmod(model.bits.nbytes, len(value))
        element = (
            element_of(f"i{size}") if model.is_guess and not rest and size in (1, 2, 4, 8) else model.element
        )
        lanes = [_lane(number, element, model.is_guess) for number in value]
        return {name: Output(bits_of(np.concatenate(lanes)), element)}
    return dict(parts_of(name, value))


def _lane(number: Any, element: Any, is_either_sign: bool) -> Any:
    lane = element(number)
    fits = (
        hasattr(element, "format")
        or int(lane) == number
        or (is_either_sign and int(lane) + (1 << 8 * element._size()) == number)
    )
    if not fits:
        raise ValueError(f"{number} cannot be a lane of {element.__name__}")
    return lane._lane()


def _table(
    name: str, actual: Output, expected: Output, tolerance: Tolerance, shape: tuple[int, ...]
) -> Iterator[str]:
    try:
        if actual.bits.nbytes != expected.bits.nbytes and actual.literal is None and expected.literal is None:
            raise UsageError
        actual, expected = alike(name, actual, expected)
    except UsageError:
        yield f"{name} is {described(actual)}, and {described(expected)} was expected"
        return
    found = [it for it in mismatches(name, actual, expected, tolerance) if not it.is_tolerated]
    if not found:
        return
    count = sum(len(it.lanes) for it in found)
    kinds = ", ".join(f"{len(it.lanes)} {it.kind}" for it in found)
    yield f"{name} differs in {count} of {len(actual.bits)} lanes of {actual.element.__name__} ({kinds}):"
    # The first few of each kind, so that many of one do not hide another.
    shown = sorted(
        (int(lane), at, it.kind, it)
        for it in found
        for at, lane in enumerate(it.lanes[: _MAX_ROWS // len(found)])
    )
    rows = [("lane", "actual", "expected", "")]
    for lane, at, kind, mismatch in shown:
        distance = 0 if mismatch.distances is None or kind == INTEGER else int(mismatch.distances[at])
        where = ",".join(map(str, np.unravel_index(lane, shape))) if len(shape) > 1 else str(lane)
        note = f"{kind}, {distance:,} ULP{'s' * (distance > 1)}" if distance else kind
        rows.append((where, _shown(actual, lane), _shown(expected, lane), note))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
    if count > len(shown):
        yield f"  and {count - len(shown):,} more"


def _shown(output: Output, lane: int) -> str:
    bits = int(output.bits[lane])
    return f"{str(plain(bits, output.element)).partition(':')[0]} ({bits:#0{2 + 2 * output.bits.itemsize}x})"
