"""Guesses at the sizes of the buffers that no `--arg` gives, from the integers' names and types."""

import re
from collections.abc import Mapping, Sequence

import attrs

from ..arguments import ArgOption, parse_option


def _names(pattern: str) -> re.Pattern[str]:
    """With any struct before it, and the underscore that Python may need after it."""
    return re.compile(rf"(?:.*\.)?(?:{pattern})_?", re.IGNORECASE)


_BYTES = _names(r"\w*bytes|\w*byte_?(len|length|count|size)")
_LENGTH = _names(rf"n|nb|cnt|end|\w*(len|length|size|count)|num\w*|n_\w*|n?blocks|n?samples|{_BYTES.pattern}")
_STRIDE = _names(r"\w*(stride|pitch|linesize)\w*|ld[a-z]|inc[a-z]")
_WIDTH = _names(r"w|width|n?cols|columns")
_HEIGHT = _names(r"h|height|n?rows|lines")
_DIMENSION = _names(r"[mk]|\w*(channels?|chans?|dims?|depth|taps|order|batch|offset|start|step)|n?ch|comp")
_SWITCH = _names(r"\w*(flags?|mode)|(is|has|use|do|with)_\w+|enabled?|accumulate|relu|shift|seed|key|value")
_BLOCKS = (256, 128, 64, 32, 16, 8, 4, 2)  # how many of what a length counts may be packed in one struct
_TALLEST, _WIDEST_GAP, _LONGEST_STEP = 300, 40, 8  # the first is past a tile of 256 rows


@attrs.frozen
class Guess:
    size: str
    rows: str | None = None
    integers: Mapping[str, ArgOption] = attrs.Factory(dict)  # the ranges that go with it
    is_bold: bool = False  # if the first side overruns it, that is more likely the guess's fault than a bug
    counts_bytes: bool = False


@attrs.frozen(kw_only=True)
class Unsized:
    name: str
    order: Sequence[str]  # the parameters, or the fields of its struct
    integers: Sequence[str]  # those among them
    holds_structs: bool = False
    holds_rows: bool = False
    is_void: bool = False
    element_size: int = 1


def guesses_for(pointer: Unsized, given: Mapping[str, ArgOption]) -> list[Guess]:
    """In the order to try them. The first that the first side does not overrun is taken, or else the last."""
    width, height = (_only(pattern, pointer.integers) for pattern in (_WIDTH, _HEIGHT))
    tallest = {height: parse_option(f"0..{_TALLEST}")} if height else {}
    length, is_bold = _the_length(pointer.integers, given)
    if pointer.holds_rows:
        return [Guess(width, height, tallest, is_bold=True)] if width and height else []
    if pointer.holds_structs:
        packed = [Guess(f"{length}/{it}", integers=_multiple(length, it)) for it in _BLOCKS] if length else []
        return [Guess("1"), *packed, *([Guess(length)] if length else [])]
    if stride := _stride_of(pointer):
        if width and height:
            gaps = {stride: parse_option(f"{width}..{width}+{_WIDEST_GAP}")}
            return [Guess(f"max(({height}-1)*{stride}+{width},0)", None, tallest | gaps, is_bold=True)]
        if length and not (width or height):
            steps = {stride: parse_option(f"1..{_LONGEST_STEP}")}
            return [Guess(f"max(({length}-1)*{stride}+1,0)", None, steps, is_bold=True)]
        return []
    if length is None:
        return []
    plain = Guess(length, is_bold=is_bold)
    in_bytes = Guess(f"{length}/{pointer.element_size}", None, _multiple(length, pointer.element_size))
    if pointer.is_void:
        in_bytes = attrs.evolve(in_bytes, counts_bytes=True)
    if pointer.element_size > 1 and _BYTES.fullmatch(length):
        return [in_bytes, Guess("1"), attrs.evolve(in_bytes, is_bold=True)]
    # One result, such as a sum, is written even when the length is 0.
    return [*[in_bytes] * (pointer.is_void and pointer.element_size > 1), plain, Guess("1"), plain]


def counts_bytes(integers: Sequence[str], given: Mapping[str, ArgOption]) -> bool:
    return bool(_BYTES.fullmatch(_the_length(integers, given)[0] or ""))


def gives_sizes(integers: Sequence[str]) -> bool:
    return any(pattern.fullmatch(it) for it in integers for pattern in (_LENGTH, _WIDTH))


def _multiple(length: str, factor: int) -> dict[str, ArgOption]:
    return {length: parse_option(f"multiple={factor}")}


def _only(pattern: re.Pattern[str], names: Sequence[str]) -> str | None:
    found = [it for it in names if pattern.fullmatch(it)]
    return found[0] if len(found) == 1 else None


def _the_length(integers: Sequence[str], given: Mapping[str, ArgOption]) -> tuple[str | None, bool]:
    """Also whether other integers might have been it."""
    if len(integers) == 1:
        is_other = _STRIDE.fullmatch(integers[0]) or _SWITCH.fullmatch(integers[0])
        return (None if is_other else integers[0]), False
    in_sizes = {name for option in given.values() if option.size for name in option.size.names}
    lengths = [it for it in integers if it in in_sizes or _LENGTH.fullmatch(it)]
    left = [it for it in integers if it not in given or it in in_sizes] or lengths
    if len(left) == 1 and left[0] in lengths:
        return left[0], False
    lengths = [it for it in left if it in lengths or _WIDTH.fullmatch(it)]
    others = (it for it in left if it not in lengths)
    if len(lengths) == 1 and not any(_HEIGHT.fullmatch(it) or _DIMENSION.fullmatch(it) for it in others):
        return lengths[0], True
    return None, False


def _stride_of(pointer: Unsized) -> str | None:
    """The one that is named after it, or that follows it, or the only one."""
    strides = [it for it in pointer.integers if _STRIDE.fullmatch(it)]
    own = _words(pointer.name)
    named = [it for it in strides if own & _words(it)]
    following = [it for it in pointer.order[pointer.order.index(pointer.name) + 1 :][:1] if it in strides]
    return next((it[0] for it in (named, following, strides) if len(it) == 1), None)


def _words(name: str) -> set[str]:
    """From `srcStride`, `src_stride` or `incx` to what names the buffer."""
    last = re.sub(r"^(ld|inc)(?=[a-z]$)", "", name.rpartition(".")[2])
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z\d]+|[A-Z]+(?![a-z])", last)}
