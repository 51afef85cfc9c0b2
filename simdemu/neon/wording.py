"""An intrinsic's mnemonic and summary, from its instruction's templates."""

from .forms import Form
from .registry import Entry
from .wrappers import narrows_into_upper_half

_LANE_NAMES = {"s": "int", "u": "uint", "p": "poly", "f": "float", "b": "bfloat"}


def mnemonic(form: Form, entry: Entry) -> str:
    result, source = form.suffixes[0], form.suffixes[-1]
    direction = ""
    if "{LN}" in entry.mnemonic and form.result.count > 1:
        direction = "L" if form.result.bits > form.operand(-1).bits else "N"
    text = entry.mnemonic.format(S=source[0].upper(), R=result[0].upper(), LN=direction)
    return text + "2" * ("high" in form.modifiers - entry.modifiers)


def summary(form: Form, entry: Entry) -> str:
    modifiers, clauses = form.modifiers - entry.modifiers, [entry.summary]
    if "high" in modifiers and narrows_into_upper_half(form):
        clauses.append("into the upper half, above the lanes of the first operand")
    elif modifiers & {"high", "low"}:
        clauses.append(f"from the {'upper' if 'high' in modifiers else 'lower'} half of the narrow lanes")
    if "lane" in modifiers:
        chosen = "lane" if entry.group == 1 else f"group of {entry.group} lanes"
        clauses.append(f"with one {chosen} of the last register for all")
    elif "n" in modifiers:
        clauses.append("with one scalar for all lanes")
    types = (_LANE_NAMES[suffix[0]] + suffix.lstrip("supbf") for suffix in reversed(form.suffixes))
    return f"{', '.join(clauses)} ({' to '.join(types)})."
