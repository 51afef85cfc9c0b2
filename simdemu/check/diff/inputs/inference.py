"""From two signatures and any `--arg`s to a plan of inputs."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches

import attrs

from ....errors import UsageError
from ....lanes import Lanes
from ....model.intrinsics import stated_element
from ....model.lane_text import lanes_from
from ....model.types.aggregates import Array
from ....model.types.pointers import Pointer, void
from ....model.types.registers import Register, RegisterTuple
from ....model.types.scalars import Boolean, Floating, Integer, Scalar, int32_t
from ....model.types.value import CType, is_a, resolved
from ..sides.mentions import Mentions
from ..sides.side import Side
from .arguments import LANE_TYPES, ArgOption
from .domains import Domain
from .draw import RETURN
from .elements import Element
from .plan import BufferSlot, CellsSlot, ImmediateSlot, LengthSlot, NullSlot, Plan, Slot, ValueSlot
from .signature import SideParameter, integer_lanes_of, paired, pointees_named
from .sizes import parse_size

LONGEST = 4_200_000  # the default range of a length: past 2**22, where code may turn to streaming stores
_LIKE_A_LENGTH = re.compile(r"n|cnt|end|(.*(len|length|size|count))|num_?.*|n_.*", re.IGNORECASE)
_LIKE_A_STRIDE = re.compile(r"stride|pitch", re.IGNORECASE)
_TYPE_NAMES = {element: name for name, element in LANE_TYPES.items()}

Pair = tuple[SideParameter, ...]


def infer(
    sides: tuple[Side, ...], given: Mapping[str, ArgOption], mentions: list[Mentions], global_names: set[str]
) -> Plan:
    pairs = {pair[0].name: pair for pair in paired(sides)}
    given = _as_in_python(given, pairs)
    ignored = [
        name for name, it in given.items() if it.mode == "null" and name in {RETURN, *global_names} - {*pairs}
    ]
    given = {name: it for name, it in given.items() if name not in ignored}
    _check_names(pairs, given)
    arguments = {**given, **_buffers_assumed(pairs, given)}
    lengths = {name for argument in arguments.values() if argument.size for name in argument.size.names}
    slots: list[Slot] = []
    assumed = []
    for name, pair in pairs.items():
        with _about(name):
            slot, argument = _slot(pair, arguments.get(name, ArgOption()), name in lengths, mentions)
        slots.append(slot)
        if argument != given.get(name):
            assumed.append(f"{name}={argument}")
    result_lanes = LANE_TYPES.get(given.get(RETURN, ArgOption()).lane_type or "")
    return Plan(tuple(slots), _calls(slots, sides), tuple(assumed), tuple(ignored), result_lanes)


def _as_in_python(given: Mapping[str, ArgOption], pairs: Mapping[str, Pair]) -> dict[str, ArgOption]:
    """C's parameters `in` and `len` are `in_` and `len_` in Python."""
    spelled = {name[:-1]: name for name in pairs if name.endswith("_") and name[:-1] not in pairs}
    renamed = {
        spelled.get(name, name): attrs.evolve(it, size=it.size and it.size.renamed(spelled))
        for name, it in given.items()
    }
    for name in given.keys() & spelled.keys():
        if spelled[name] in given:
            raise UsageError(f"--arg {name}: it is given twice, also as {spelled[name]}")
    return renamed


@contextmanager
def _about(name: str) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        raise UsageError(f"parameter {name}: {error}") from None


def _integers(pairs: Mapping[str, Pair]) -> list[str]:
    return [
        name
        for name, pair in pairs.items()
        if all(is_a(it.type, Integer) and not is_a(it.type, Boolean) and it.immediates is None for it in pair)
    ]


def _check_names(pairs: Mapping[str, Pair], given: Mapping[str, ArgOption]) -> None:
    for name, argument in given.items():
        if name == RETURN:
            if argument not in (ArgOption("null"), ArgOption(lane_type=argument.lane_type)):
                raise UsageError(
                    "--arg return= takes a lane type such as int16, or null to ignore the result"
                )
        elif name not in pairs:
            nearest = "".join(f"; did you mean {it}?" for it in get_close_matches(name, pairs, 1))
            raise UsageError(
                f"--arg {name}: the first function's parameters are ({', '.join(pairs)}){nearest}"
            )
        for unknown in sorted(argument.size.names.difference(_integers(pairs)) if argument.size else ()):
            raise UsageError(f"--arg {name}={argument}: {unknown} is not an integer parameter")


def _check_pointers(pair: Pair) -> None:
    if not all(is_a(it.type, Pointer) for it in pair):
        raise UsageError(f"it is {_both(pair)}; build the arguments with --inputs")
    for it in pair:
        element_within(it.pointee)  # which refuses a struct, before anyone is asked for its size


def _both(pair: Pair) -> str:
    return " on one side and ".join(
        dict.fromkeys(f"a {it.type.__name__}" for it in pair)
    ) + " on the other" * (len({it.type.__name__ for it in pair}) > 1)


def _buffers_assumed(pairs: Mapping[str, Pair], given: Mapping[str, ArgOption]) -> dict[str, ArgOption]:
    """For the pointers that no `--arg` sizes."""
    length, assumed, unsized = _the_length(pairs, given), {}, []
    for name, pair in pairs.items():
        argument = given.get(name, ArgOption())
        if argument.mode is None and any(is_a(it.type, Pointer) for it in pair):
            with _about(name):
                _check_pointers(pair)
            mode = "in" if any(it.type._const for it in pair) else "inout"
            if size := next((str(it.type._length) for it in pair if is_a(it.type, Array)), length):
                assumed[name] = attrs.evolve(argument, mode=mode, size=parse_size(size))
            else:
                unsized.append((name, mode))
    if unsized:
        integers = _integers(pairs)
        why = f"it could depend on {' or '.join(integers)}" if integers else "no integer parameter gives it"
        needed = " ".join(f"--arg '{name}={mode}[SIZE]'" for name, mode in unsized)
        raise UsageError(f"the size of {unsized[0][0]} is ambiguous: {why}; add {needed}")
    return assumed


def _the_length(pairs: Mapping[str, Pair], given: Mapping[str, ArgOption]) -> str | None:
    """The one integer parameter, or the one that the `--arg`s leave as a length."""
    integers = _integers(pairs)
    if len(integers) == 1:
        return None if _LIKE_A_STRIDE.search(integers[0]) else integers[0]
    in_sizes = {it for argument in given.values() if argument.size for it in argument.size.names}
    lengths = [it for it in integers if it in in_sizes or _LIKE_A_LENGTH.fullmatch(it)]
    left = [it for it in integers if it not in given or it in in_sizes] or lengths
    return left[0] if len(left) == 1 and left[0] in lengths else None


def _slot(
    pair: Pair, argument: ArgOption, is_length: bool, mentions: list[Mentions]
) -> tuple[Slot, ArgOption]:
    """Also the argument with what was assumed filled in."""
    if any(is_a(it.type, Pointer) for it in pair):
        if argument.mode == "null" and all(is_a(it.type, Pointer) for it in pair):
            return NullSlot(pair), argument
        if argument.mode == "out" and argument.size and all(_is_bare_pointer(it.pointee) for it in pair):
            return CellsSlot(pair, argument.size), argument
        _check_pointers(pair)
        return _buffer(pair, argument, mentions)
    if argument.mode is not None:
        raise UsageError(f"it is {_both(pair)}, not a pointer, so it takes a value or a range")
    if any(it.immediates is not None for it in pair):
        return _immediate(pair, argument)
    if not all(is_plain(it.type) for it in pair):
        raise UsageError(f"it is {_both(pair)}; build the arguments with --inputs")
    if is_length:
        return _length(pair, argument)
    return _value(pair, argument, mentions)


def is_plain(kind: CType) -> bool:
    """Whether its values are nothing but lanes."""
    return is_a(kind, Scalar) or is_a(kind, Register) or is_a(kind, RegisterTuple)


def _is_bare_pointer(kind: CType) -> bool:
    return is_a(kind, Pointer) and not is_a(kind, Array)


def _limits(pair: Pair, argument: ArgOption, default: tuple[int, int] | None = None) -> tuple[int, int]:
    """The range of an integer that both sides' types hold."""
    if len(argument.values) > 1 or argument.lane_type:
        raise UsageError("it is one integer, so it takes one value or a range")
    low, high = max(it.type.min for it in pair), min(it.type.max for it in pair)
    if ends := argument.bounds or argument.values * 2:
        for parameter in pair:
            low, high = lanes_from(ends, parameter.type).view(parameter.type.dtype).tolist()
        if low > high:
            raise UsageError(f"the range {low}..{high} is empty")
        return low, high
    return (max(low, default[0]), min(high, default[1])) if default else (low, high)


def _ranged(argument: ArgOption, low: int, high: int) -> ArgOption:
    return (
        argument
        if argument.bounds or argument.values
        else attrs.evolve(argument, bounds=(str(low), str(high)))
    )


def _length(pair: Pair, argument: ArgOption) -> tuple[Slot, ArgOption]:
    low, high = _limits(pair, argument, (0, LONGEST))
    is_given = bool(argument.bounds or argument.values)
    return LengthSlot(pair, low, high, is_given), _ranged(argument, low, high)


def _immediate(pair: Pair, argument: ArgOption) -> tuple[Slot, ArgOption]:
    if not all(is_a(it.type, Integer) for it in pair):
        raise UsageError(f"it is {_both(pair)}")
    valid = sorted(set.intersection(*(set(it.immediates) for it in pair if it.immediates is not None)))
    low, high = _limits(pair, argument)
    options = tuple(value for value in valid if low <= value <= high)
    if not options:
        raise UsageError(
            f"it is an immediate{f' from {valid[0]} to {valid[-1]}' if valid else ' with no value in common'}"
        )
    return ImmediateSlot(pair, options), _ranged(argument, options[0], options[-1])


def element_within(kind: CType) -> Element | None:
    """None where the type does not say."""
    while is_a(kind, Array):
        kind = resolved(kind._element)
    if kind is not void and not is_plain(kind):
        other = ", or give out[1] if the function sets it" * _is_bare_pointer(kind)
        raise UsageError(f"it points to a {kind.__name__}; build the arguments with --inputs{other}")
    return stated_element(kind)


def _common_element(pair: Pair, kinds: list[CType], argument: ArgOption) -> Element | None:
    if argument.lane_type:
        return LANE_TYPES[argument.lane_type]
    elements = [element for element in map(element_within, kinds) if element is not None]
    floats = {element for element in elements if issubclass(element, Floating)}
    if len({element._size() for element in elements}) > 1 or len(floats) > 1:
        name = pair[0].name
        raise UsageError(
            f"it is {_both(pair)}; say which lanes it holds, as in --arg {name}=float32, or use --inputs"
        )
    return floats.pop() if floats else elements[0] if elements else None


def _domain(element: Element, argument: ArgOption) -> tuple[Domain, Lanes | None]:
    """Also the lanes, if they are fixed."""
    fixed = lanes_from(argument.values, element) if argument.values else None
    return Domain.of(element, *argument.bounds or ()), fixed


def _buffer(pair: Pair, argument: ArgOption, mentions: list[Mentions]) -> tuple[Slot, ArgOption]:
    pointees = [it.pointee for it in pair]
    element = _common_element(pair, pointees, argument)
    if element is None:
        if set(pointees) == {void}:
            guesses = [*pointees_named(mentions, pair[0].type._const)]
        else:
            guesses = integer_lanes_of(mentions)[:1] or [int32_t]
        if len(guesses) != 1:
            example = attrs.evolve(argument, lane_type="float32")
            raise UsageError(f"it points to void; give the type, as in --arg '{pair[0].name}={example}'")
        element = guesses[0]
        argument = attrs.evolve(argument, lane_type=_TYPE_NAMES[element])
    # A size counts the first side's registers or rows, and otherwise lanes.
    unit = max(pointees[0]._size() // element._size(), 1)
    align = max(pointee._align() for pointee in pointees)
    assert argument.mode is not None and argument.size is not None
    return BufferSlot(pair, *_domain(element, argument), argument.mode, argument.size, unit, align), argument


def _value(pair: Pair, argument: ArgOption, mentions: list[Mentions]) -> tuple[Slot, ArgOption]:
    kinds, is_guess = [it.type for it in pair], False
    if all(is_a(kind, Integer) for kind in kinds):
        low, high = _limits(pair, argument)
        element = kinds[0]
        if len(set(kinds)) > 1:
            argument = _ranged(argument, low, high)
    elif all(is_a(kind, Scalar) for kind in kinds) and (len(set(kinds)) > 1 or argument.lane_type):
        raise UsageError(f"it is {_both(pair)}; convert it in a function of your own, or use --inputs")
    elif (element := _common_element(pair, kinds, argument)) is None:
        named = [it.lanes for it in pair if it.lanes] or integer_lanes_of(mentions)
        element, is_guess = (named or [int32_t])[0], len({it._size() for it in named}) != 1
        argument = attrs.evolve(argument, lane_type=_TYPE_NAMES[element])
    are_scalars = all(is_a(kind, Scalar) for kind in kinds)
    widths = tuple(1 if are_scalars else kind._size() // element._size() for kind in kinds)
    if any(is_a(kind, Scalar) for kind in kinds) and min(widths) != 1:
        raise UsageError(f"it is {_both(pair)}, whose lanes differ in size")
    if len(argument.values) not in (0, 1, max(widths)):
        raise UsageError(f"it has {max(widths)} lane{'s' * (max(widths) > 1)}, not {len(argument.values)}")
    return ValueSlot(pair, *_domain(element, argument), widths, is_guess), argument


def _calls(slots: list[Slot], sides: tuple[Side, ...]) -> tuple[int, ...]:
    """How often each side is called in a case: a narrow function takes a wide register a piece at a time."""
    uneven = [slot for slot in slots if isinstance(slot, ValueSlot) and len(set(slot.widths)) > 1]
    ratios = {tuple(max(slot.widths) / width for width in slot.widths) for slot in uneven}
    if not ratios:
        return (1,) * len(sides)
    ratio = ratios.pop()
    if ratios or any(isinstance(slot, BufferSlot) for slot in slots) or not all(map(float.is_integer, ratio)):
        raise UsageError(
            f"parameter {uneven[0].name} is {_both(uneven[0].pair)}; build the arguments with --inputs"
        )
    return tuple(map(int, ratio))
