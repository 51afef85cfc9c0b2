"""The control bits that a call leaves in the control-and-status register, by their meaning."""

import re
from functools import lru_cache

from ....fp import Rounding, Rules
from ....lanes import Word
from ..sides.mentions import Mentions

_SETTER = re.compile(r"_mm_setcsr|_MM_SET_\w+|__arm_wsr\d*|fe(setround|setenv|holdexcept|updateenv)")

_ROUNDINGS = {
    Rounding.DOWN: "rounding down",
    Rounding.UP: "rounding up",
    Rounding.ZERO: "rounding toward zero",
    Rounding.AWAY: "rounding ties away",
}
_CONDITIONS = 0xF << 28  # 32-bit Arm's comparisons leave N, Z, C and V here, and x86 notes MMX's use


def control_bits(rules: Rules, word: Word) -> int:
    return int(word) & ~(rules.all_flags | rules.first_fault | _CONDITIONS)


@lru_cache(256)
def modes_of(rules: Rules, word: int, *, is_portable: bool = False) -> str:
    """How they differ from those at a program's start.

    Arm has one bit for x86's two kinds of flushing, so if `is_portable` either kind counts as flushing.
    """
    changed = control_bits(rules, word ^ rules.reset)
    modes = [
        text
        for mode, text in _ROUNDINGS.items()
        if word & rules.rounding_field == rules.rounding_codes.get(mode)
    ]
    if is_portable or rules.flush_inputs == rules.flush_results:
        meanings = [(rules.flush_inputs | rules.flush_results, "flushing of subnormals")]
    else:
        meanings = [(rules.flush_inputs, "denormals-are-zero"), (rules.flush_results, "flush-to-zero")]
    meanings += [(rules.flush_halves, "flushing of float16"), (rules.default_nan, "default NaNs")]
    modes += [text for bits, text in meanings if changed & bits]
    if unmasked := changed & rules.exception_masks:
        modes.append(f"exceptions unmasked ({unmasked:#x})")
    named = rules.rounding_field | rules.exception_masks | sum(bits for bits, _ in meanings)
    if others := changed & ~named:
        modes.append(f"bits {others:#x} changed")
    return ", ".join(modes) or "the default modes"


def may_set_modes(mentions: Mentions) -> bool:
    return any(_SETTER.fullmatch(str(getattr(it, "__name__", ""))) for it in mentions.reachable)
