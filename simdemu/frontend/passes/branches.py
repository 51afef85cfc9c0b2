"""Undoes the detours that clang takes for `&&`, `||`, `?:` and `return`.

Each leaves its value in a hidden local, and goes to a block that starts by loading it.
"""

import attrs

from ..ir import flow
from ..ir.builder import Builder
from ..ir.types import VOID, Whole
from ..ir.values import Block, Instruction, Value, made_by
from .locals import plain_locals


def shorten(build: Builder) -> bool:
    """Returns whether anything changed."""
    function, has_changed = build.function, False
    plain, counts = plain_locals(function), flow.use_counts(function)
    before = flow.predecessors(function.blocks, flow.targets)
    for block in reversed(function.blocks[1:]):
        first, *rest = block.instructions
        local = made_by(first.operands[0], "alloca") if first.operation == "load" else None
        if local not in plain or local is None or local.is_shown or counts[first] != 1:
            continue
        use = rest[0]
        sources = [
            each for each in before[block] if _stored_last(each, local) and each.end.targets == [block]
        ]
        if use.operands[:1] != [first] or sum(each.operation == "load" for each, _ in plain[local]) != 1:
            continue
        if use.operation in ("br", "ret"):
            for source in sources:
                value, place = source.instructions[-2].operands[0], source.instructions[-2].place
                source.instructions[-2:] = [
                    Instruction(VOID, use.operation, [value], place, targets=list(use.targets))
                ]
                for target in use.targets:
                    before[target].append(source)
            has_changed |= bool(sources)
        elif use.operation == "store" and use.operands[1] in plain and len(sources) == len(before[block]):
            for source in sources:
                source.instructions[-2].operands[1] = use.operands[1]
            del block.instructions[:2]
            has_changed = True
        elif (
            use.operation == "load" and not isinstance(use.type, Whole) and len(sources) == len(before[block])
        ):
            # As after `std::min`, which gives a reference. The value is chosen instead of its address.
            chosen = build.local(use.type)
            for source in sources:
                store = source.instructions[-2]
                load = attrs.evolve(use, operands=store.operands[:1])
                source.instructions[-2:-1] = [load, attrs.evolve(store, operands=[load, chosen])]
            use.operands, has_changed = [chosen], True
            del block.instructions[0]
    flow.tidy(function)
    return has_changed


def _stored_last(block: Block, local: Value) -> bool:
    last = block.instructions[-2] if len(block.instructions) > 1 else None
    return last is not None and last.operation == "store" and last.operands[1] is local
