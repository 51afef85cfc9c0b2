"""Values as an audit's reader sees them."""

from typing import Any

import numpy as np

from ...model.types.scalars import as_scalar


def shown(value: Any) -> str:
    """A number or an array, in the fewest digits that tell each element from its neighbours."""
    if isinstance(value, np.ndarray | list):
        return f"[{', '.join(map(shown, value))}]"
    scalar: Any = as_scalar(value)
    dtype = type(scalar).array_dtype
    if dtype.kind != "f":
        return str(bool(scalar)).lower() if dtype.kind == "b" else str(int(scalar))
    number = np.frombuffer(scalar.tobytes(), dtype)[0]
    if np.isnan(number):
        return "NaN"
    exact = float(scalar)
    if exact.is_integer() and abs(exact) < 1e10:
        return f"{exact:.0f}"
    if 1e-4 <= abs(exact) < 1e10:
        return np.format_float_positional(number, trim="-")
    return np.format_float_scientific(number, trim="-", exp_digits=1).replace("e+", "e")


def with_bits(value: Any) -> str:
    scalar = as_scalar(value)
    return f"{shown(scalar)} (0x{scalar.tobytes()[::-1].hex()})"
