"""From two signatures and any `--arg`s to a plan of inputs."""

from collections.abc import Mapping

import attrs

from .....errors import UsageError
from ...sides.mentions import Mentions
from ...sides.side import Side
from ..arguments import LANE_TYPES, ArgOption
from ..draw import RETURN
from ..plan import (
    BufferSlot,
    Learned,
    LengthSlot,
    Plan,
    Slot,
    ValueSlot,
)
from ..records import RecordSlot
from .intrinsic_pointers import defined_bytes
from .options import Options
from .pair_types import both_types
from .places import Places, nearest
from .slots import SlotMaker


def infer(
    sides: tuple[Side, ...],
    given: Mapping[str, ArgOption],
    mentions: list[Mentions],
    global_names: set[str],
    learned: Learned,
) -> Plan:
    places = Places(sides, given, mentions)
    _check_unclaimed(places, global_names)
    options = Options(places, mentions, learned)
    options.complete_pointers()
    options.narrow_shifts()
    slots = SlotMaker(places, mentions, options).slots()
    _check_widths([*slots.values()])
    defined = defined_bytes(sides)
    ignored = [name for name, it in places.unclaimed.items() if it.mode == "null"]
    return Plan(
        named=slots,
        parameters=places.parameters,
        is_plain_python=tuple(side.is_plain_python for side in sides),
        assumed=options.assumed(),
        ignored=(*ignored, *[RETURN] * (defined == 0)),
        defined_bytes=defined,
        result_lanes=LANE_TYPES.get(places.unclaimed.get(RETURN, ArgOption()).lane_type or ""),
        guessed=options.guessed,
        open_lengths=tuple(
            name
            for name, it in slots.items()
            if isinstance(it, LengthSlot) and not (places[name].option.says_values or it.allowed.names)
        ),
        learned=learned,
    )


def _check_unclaimed(places: Places, global_names: set[str]) -> None:
    for name, option in places.unclaimed.items():
        root, rest = name.partition(".")[0], attrs.evolve(option, tolerance=())
        if root == RETURN:
            lanes = ArgOption(lane_type=option.lane_type if option.lane_type in LANE_TYPES else None)
            if rest not in ((ArgOption("null"), lanes) if name == RETURN else (ArgOption(),)):
                raise UsageError(
                    "--arg return= takes a lane type such as int16, a tolerance such as ulps=2, or null to "
                    "ignore the result"
                )
        elif root in global_names and root not in places:
            if not (rest == ArgOption() or (name == root and rest == ArgOption("null"))):
                raise UsageError(f"--arg {name}: a global takes a tolerance, or null to leave it out")
        elif fields := [it for it in places if it.startswith(f"{root}.")][:20]:
            raise UsageError(f"--arg {name}: the fields are ({', '.join(fields)}){nearest(name, fields)}")
        elif root in places:
            raise UsageError(f"--arg {name}: {root} is no struct; name its type, as in '{root}=in[n]:TYPE'")
        else:
            listed = [*places.parameters]
            instead = f"; write one of those in place of {name}" if listed else "; leave the option out"
            raise UsageError(
                f"--arg {name}: the first function's parameters are ({', '.join(listed)})"
                f"{nearest(name, listed) or instead}"
            )


def _check_widths(slots: list[Slot]) -> None:
    """A narrow function takes a wide register a piece at a time, so all must be cut into as many."""
    uneven = [slot for slot in slots if isinstance(slot, ValueSlot) and len(set(slot.widths)) > 1]
    ratios = {tuple(max(slot.widths) / width for width in slot.widths) for slot in uneven}
    has_buffers = any(isinstance(slot, BufferSlot | RecordSlot) for slot in slots)
    if ratios and (len(ratios) > 1 or has_buffers or not all(map(float.is_integer, ratios.pop()))):
        raise UsageError(
            f"parameter {uneven[0].name} is {both_types(uneven[0].pair)}; build the arguments with --inputs"
        )
