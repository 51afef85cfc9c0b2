"""Values as an audit's reader sees them."""

import numpy as np

from ...model import lane_text
from ...model.types.scalars import Boolean, as_scalar


def shown(value: object) -> str:
    """A number or an array."""
    if isinstance(value, np.ndarray | list):
        return f"[{', '.join(map(shown, value))}]"
    scalar = as_scalar(value)
    if isinstance(value, bool) or isinstance(scalar, Boolean):
        return str(bool(scalar)).lower()
    return lane_text.text_of(int.from_bytes(scalar.tobytes(), "little"), type(scalar)).removesuffix(".0")


def with_bits(value: object) -> str:
    scalar = as_scalar(value)
    return f"{shown(scalar)} ({lane_text.hex_of(int.from_bytes(scalar.tobytes(), 'little'), type(scalar))})"
