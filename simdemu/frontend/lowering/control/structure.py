"""Nests a graph of blocks as loops and ifs, with forward jumps for the rest.

The method is Ramsey's ("Beyond Relooper", 2022). A block with one way in goes where that way is taken. One
with several follows the block that dominates it, or the loop that it lies outside.
"""

from collections import defaultdict

import attrs

from ...ir import flow
from ...ir.values import Place
from ..expressions import Expression, joined, negation, number
from ..types.ctype import INT
from .statements import Assign, If, Jump, Label, Loop, Statement, Variable


@attrs.define(eq=False)
class Node:
    """It has no successor, one, or two of which `test` chooses the first."""

    statements: list[Statement] = attrs.Factory(list)
    successors: list["Node"] = attrs.Factory(list)
    test: Expression | None = None
    reads: frozenset[str] | None = None
    place: Place | None = None
    is_operand: bool = False  # a later one of `&&` or `||`, not a statement of its own


def _successors(node: Node) -> list[Node]:
    return node.successors


def structured(entry: Node, selector: Variable) -> list[Statement]:
    """`selector` is for loops that have several ways in."""
    _join_tests(flow.reverse_postorder(entry, _successors))
    while _give_one_entry(flow.reverse_postorder(entry, _successors), selector):
        pass
    return _Nesting(flow.reverse_postorder(entry, _successors)).tree(entry)


def _join_tests(nodes: list[Node]) -> None:
    """Rebuild `&&` and `||`. Statements on different lines stay apart, so that each is cited by its own."""
    entries = {node: len(before) for node, before in flow.predecessors(nodes, _successors).items()}
    for node in reversed(nodes):
        while node.test is not None:
            for side, second in enumerate(node.successors):
                other = node.successors[1 - side]
                is_only_test = second.test is not None and not second.statements and entries[second] == 1
                if (
                    is_only_test
                    and (second.is_operand or second.place == node.place)
                    and other in second.successors
                    and second is not node
                    and len(node.test.text) < 2000
                ):
                    break
            else:
                break
            assert second.test is not None
            onward = second.successors[1 - second.successors.index(other)]
            test = second.test if second.successors[side] is onward else negation(second.test)
            node.test, node.reads = joined(node.test, ("and", "or")[side], test), None
            node.successors[side] = onward
            entries[other] -= 1


def _give_one_entry(nodes: list[Node], selector: Variable) -> bool:
    """Find a cycle that can be entered at several nodes, and send all ways to those through one test."""
    dominators = flow.Dominators(nodes, _successors)
    order = dominators.number
    backward = ((a, b) for a in nodes for b in a.successors if order[b] <= order[a])
    head = min(
        (b for a, b in backward if not dominators.dominates(b, a)), key=order.__getitem__, default=None
    )
    if head is None:
        return False

    def reached(edges: dict[Node, list[Node]]) -> set[Node]:
        return set(
            flow.reverse_postorder(
                head, lambda node: [each for each in edges[node] if order[each] >= order[head]]
            )
        )

    cycle = reached({node: node.successors for node in nodes}) & reached(dominators.before)
    entries = [node for node in nodes if node in cycle and not cycle.issuperset(dominators.before[node])]
    dispatch = entries[-1]
    for at, entry in reversed(list(enumerate(entries[:-1]))):
        dispatch = Node([], [entry, dispatch], Expression(f"{selector.text} == {at}", INT, 3))
    for at, entry in enumerate(entries):
        for source in dominators.before[entry]:
            way = Node([Assign(None, selector.text, number(at, INT), selector)], [dispatch])
            source.successors[source.successors.index(entry)] = way
    return True


class _Nesting:
    def __init__(self, nodes: list[Node]) -> None:
        self.dominators = dominators = flow.Dominators(nodes, _successors)
        self.order = order = dominators.number
        self.loops = {node: members for node in nodes if (members := self._loop_of(node))}
        around: dict[Node, list[Node]] = defaultdict(list)  # the headers of its loops, outermost first
        for header, members in self.loops.items():
            for member in members:
                around[member].append(header)
        self.after_node: dict[Node, list[Node]] = defaultdict(list)
        self.after_loop: dict[Node, list[Node]] = defaultdict(list)
        self.labels: dict[Node, Label] = {}
        self.turns = {header: Label(None) for header in self.loops}
        for node in nodes[1:]:
            parent = dominators.parent[node]
            left = [header for header in around[parent] if node not in self.loops[header]]
            is_join = sum(order[each] < order[node] for each in dominators.before[node]) > 1
            if left and (is_join or parent is left[-1] or left[-1] in parent.successors):
                self.after_loop[left[0]].append(node)
            elif is_join:
                self.after_node[parent].append(node)
            else:
                continue
            self.labels[node] = Label(None)

    def _loop_of(self, header: Node) -> set[Node]:
        before = self.dominators.before
        waiting = [each for each in before[header] if self.order[each] >= self.order[header]]
        members = {header} if waiting else set()
        while waiting:
            if (node := waiting.pop()) not in members:
                members.add(node)
                waiting += before[node]
        return members

    def tree(self, first: Node) -> list[Statement]:
        block: list[Statement] = []
        self._write(first, block)
        return block

    def _write(self, node: Node, block: list[Statement]) -> None:
        own = [] if node in self.loops else block
        own += node.statements
        ways = [self._way(node, each) for each in node.successors]
        if node.test:
            own.append(If(node.place, node.test, ways[0], ways[1], node.reads))
        elif ways:
            own += ways[0]
        self._write_followers(self.after_node[node], own)
        if node in self.loops:
            block.append(Loop(node.place, [*own, self.turns[node]]))
            self._write_followers(self.after_loop[node], block)

    def _write_followers(self, nodes: list[Node], block: list[Statement]) -> None:
        for node in nodes:
            block.append(self.labels[node])
            self._write(node, block)

    def _way(self, source: Node, node: Node) -> list[Statement]:
        if self.order[node] <= self.order[source]:
            return [Jump(source.place, self.turns[node])]
        return [Jump(source.place, self.labels[node])] if node in self.labels else self.tree(node)
