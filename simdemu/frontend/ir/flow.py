"""The graph of a function's blocks."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

from .values import Block, Function, Value, root

N = TypeVar("N", bound=Hashable)


def reverse_postorder(entry: N, successors: Callable[[N], Sequence[N]]) -> list[N]:
    """The nodes that can be reached. A node's first successor comes first, as in the source."""
    order, seen, path = [], {entry}, [(entry, reversed(successors(entry)))]
    while path:
        node, rest = path[-1]
        onward = next((each for each in rest if each not in seen), None)
        if onward is None:
            order.append(node)
            path.pop()
        else:
            seen.add(onward)
            path.append((onward, reversed(successors(onward))))
    return order[::-1]


def predecessors(nodes: Iterable[N], successors: Callable[[N], Sequence[N]]) -> dict[N, list[N]]:
    """One entry for each edge."""
    found: dict[N, list[N]] = {node: [] for node in nodes}
    for node in found:
        for onward in successors(node):
            found[onward].append(node)
    return found


class Dominators(Generic[N]):
    """By the iteration of Cooper, Harvey and Kennedy. The nodes are in reverse postorder."""

    def __init__(self, nodes: Sequence[N], successors: Callable[[N], Sequence[N]]) -> None:
        self.number = {node: at for at, node in enumerate(nodes)}
        self.before = predecessors(nodes, successors)
        self.parent = {nodes[0]: nodes[0]}
        has_changed = True
        while has_changed:
            has_changed = False
            for node in nodes[1:]:
                parent, *others = (each for each in reversed(self.before[node]) if each in self.parent)
                for other in others:  # the latest first, so that no path is climbed twice
                    parent = self._common(parent, other)
                has_changed |= self.parent.get(node) is not parent
                self.parent[node] = parent
        # Numbered so that those a node dominates follow it, in an unbroken run.
        self._count = dict.fromkeys(nodes, 1)
        for node in nodes[:0:-1]:
            self._count[self.parent[node]] += self._count[node]
        self._first, free = {nodes[0]: 0}, {nodes[0]: 1}
        for node in nodes[1:]:
            self._first[node] = free[self.parent[node]]
            free[self.parent[node]] += self._count[node]
            free[node] = self._first[node] + 1

    def _common(self, a: N, b: N) -> N:
        while a is not b:
            a, b = (self.parent[a], b) if self.number[a] > self.number[b] else (a, self.parent[b])
        return a

    def dominates(self, a: N, b: N) -> bool:
        return 0 <= self._first[b] - self._first[a] < self._count[a]


def targets(block: Block) -> list[Block]:
    return block.end.targets


def tidy(function: Function) -> None:
    """Order the blocks, drop those that are empty or cannot be reached, and join those that run in a row."""
    for block in function.blocks:
        block.end.targets = [_past_empty(each) for each in block.end.targets]
    blocks = reverse_postorder(function.blocks[0], targets)
    entries = Counter(each for block in blocks for each in targets(block))
    function.blocks, joined = [], set()
    for block in blocks:
        if block not in joined:
            function.blocks.append(block)
            while is_jump(block) and entries[onward := block.end.targets[0]] == 1:
                block.instructions[-1:] = onward.instructions
                joined.add(onward)


def is_jump(block: Block) -> bool:
    """Whether it ends by going to one place."""
    return block.end.operation == "br" and not block.end.operands


def _past_empty(block: Block) -> Block:
    passed = set()
    while len(block.instructions) == 1 and is_jump(block) and block not in passed:
        passed.add(block)
        block = block.end.targets[0]
    return block


def use_counts(function: Function) -> Counter[Value]:
    return Counter(root(operand)[0] for each in function.instructions() for operand in each.operands)
