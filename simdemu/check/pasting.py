"""The source of a test that runs one case again."""

import os
import pprint
import re
from typing import Any

import attrs

from ..model.intrinsics import Intrinsic
from .draw import Case
from .job import Job
from .kinds import Tolerance
from .sides import Side


def regression_test(job: Job, case: Case, kind: str) -> str:
    misaligned = {name: excess for name, excess in case.misaligned.items() if excess}
    return source_of_test(
        job, kind, {"example": case.inputs()} | ({"misaligned": misaligned} if misaligned else {})
    )


def source_of_test(job: Job, kind: str, keywords: dict[str, Any]) -> str:
    """All that came from the user goes in by `repr`, but for names that are identifiers."""
    args = [f"{name}={argument}" for name, argument in job.arguments.items()]
    options: dict[str, Any] = ({"args": args} if args else {}) | keywords
    exact = attrs.asdict(Tolerance())
    options |= {name: value for name, value in attrs.asdict(job.tolerance).items() if value != exact[name]}
    lines = [_side(side) for side in job.sides]
    if job.inputs:
        lines.append(f"inputs={_function(job.inputs)}")
    for name in options:
        text = pprint.pformat(options[name], width=91 - len(name), compact=True, sort_dicts=False)
        lines.append(f"{name}={text}".replace("\n", "\n" + " " * (9 + len(name))))
    title = re.sub(r"[\W_]+", "_", f"test {job.sides[0].name} {kind}".lower(), flags=re.ASCII)
    body = "".join(f"        {line},\n" for line in lines)
    return f"def {title}():\n    import simdemu\n\n    simdemu.compare(\n{body}    ).assert_same()\n"


def _side(side: Side) -> str:
    function = _function(side)
    keywords = {"vendor": side.vendor} if side.vendor != "intel" else {}
    keywords |= {name: _paths_as_text(value) for name, value in side.compiler.items() if value}
    parts = [function]
    if function.isidentifier():
        parts.append(repr(side.arch))
        keywords |= {"defines": list(side.defines)} if side.defines else {}  # type: ignore[dict-item]
    parts += [f"{name}={value!r}" for name, value in keywords.items()]
    return function if len(parts) == 1 else f"simdemu.side({', '.join(parts)})"


def _paths_as_text(value: Any) -> Any:
    return list(map(os.fspath, value)) if isinstance(value, list | tuple) else value


def _function(side: Side) -> str:
    """A spec that loads it; or its name, for the test to find where it is pasted."""
    if side.spec:
        return repr(side.spec)
    if isinstance(side.function, Intrinsic):
        return repr(f"simdemu.{side.function.table.family}:{side.label}")
    return side.name if side.name.isidentifier() else "function"
