"""How long locals and temporaries last, where a loop or a call uses one place for several of them."""

import pytest

import simdemu
from simdemu import Fault, c, kernel
from simdemu.engine.errors import CompileError


@pytest.fixture(params=["x86_64", "arm"], autouse=True)
def _on_each_target(request, engine):
    with simdemu.target(request.param, engine=engine):
        yield


class Pair(c.struct):
    items: c.array[c.int, 2]


class Link(c.struct):
    to: c.ptr[c.int]


@kernel
def pair(n: c.int) -> Pair:
    made: Pair = [[n, n + 1]]
    return made


def test_a_tuple_keeps_the_structs_of_an_earlier_turn():
    @kernel
    def digits(n: c.int) -> c.int:
        last, total = (pair(9), 0), 0
        for i in range(n):
            this = pair(i + 1), i
            total = 10 * total + last[0].items[0]
            last = this
        return total

    assert digits(4) == 9123


def test_structs_in_tuples_are_swapped_in_every_turn():
    @kernel
    def digits(n: c.int) -> c.int:
        both, a, b, total = (pair(1), pair(2)), (pair(3),), (pair(4),), 0
        for _ in range(n):
            both = both[1], both[0]
            a, b = b, a
            total = 10 * total + both[1].items[0]
            total = 10 * total + b[0].items[0]
        return total

    assert digits(4) == 13241324


def test_a_tuple_that_is_assigned_again_holds_a_copy():
    @kernel
    def held() -> c.int:
        one, box = pair(1), (pair(0),)
        box = (one,)
        one.items[0] = 5
        return box[0].items[0]

    assert held() == 1


def test_a_pointer_into_an_earlier_turns_temporary_is_not_compiled(engine):
    @kernel
    def digits(n: c.int) -> c.int:
        last, total = c.ptr[c.int](pair(9).items), 0
        for i in range(n):
            this = c.ptr[c.int](pair(i + 1).items)
            total = 10 * total + last[0]
            last = this
        return total

    if engine == "step":
        assert digits(4) == 9123
    else:
        with pytest.raises(CompileError, match="a pointer into a temporary struct"):
            digits(4)


@kernel
def follow(link: c.ptr[Link], depth: c.int) -> c.int:
    return link.to[0] if depth == 0 else follow(link, depth - 1)


def test_a_stored_pointer_finds_a_local_from_a_later_line_of_the_loop():
    @kernel
    def digits(n: c.int) -> c.int:
        link: Link = [None]
        total = 0
        for i in range(n):
            if i:
                total = 100 * total + 10 * link.to[0] + follow(c.address_of(link), i)
            late = i + 7
            link.to = c.address_of(late)
        return total

    assert digits(3) == 7788


def test_a_pointer_to_a_dead_local_does_not_reach_the_one_in_its_place():
    @kernel
    def leak(link: c.ptr[Link]) -> None:
        dead: c.array[c.int, 2] = [1, 2]
        link.to = dead

    @kernel
    def read(link: c.ptr[Link]) -> c.int:
        other: c.array[c.int, 2] = [8, 9]
        return link.to[0] + other[1]

    @kernel
    def both() -> c.int:
        link: Link = [None]
        leak(c.address_of(link))
        return read(c.address_of(link))

    with pytest.raises(Fault, match="in read: read of 4 bytes through a pointer into no live buffer"):
        both()


@pytest.mark.parametrize("is_reserved", [False, True])
def test_returning_a_local_from_a_later_line_of_the_loop_faults(is_reserved):
    @kernel
    def escape(n: c.int) -> c.ptr[c.int]:
        p = c.ptr[c.int](None)
        for i in range(n):
            if i == 1:
                return p
            late: c.array[c.int, 2] = [1, 2]
            p = c.ptr[c.int](c.alloca(8)) if is_reserved else late + 0
        return None

    with pytest.raises(Fault, match="returns a pointer to one of its own locals") as caught:
        escape(3)
    assert caught.value.line - escape.__wrapped__.__code__.co_firstlineno == 5


@pytest.mark.parametrize("is_whole", [False, True])
def test_returning_a_pointer_into_a_struct_parameter_faults(is_whole):
    @kernel
    def inside(given: Pair) -> c.ptr[c.int]:
        return c.ptr[c.int](c.address_of(given)) if is_whole else given.items + 1

    @kernel
    def caller(n: c.int) -> c.int:
        return inside(pair(n))[0]

    for call in (lambda: caller(1), lambda: inside(Pair([1, 2]))):
        with pytest.raises(Fault, match="in inside: it returns a pointer to one of its own locals") as caught:
            call()
        assert caught.value.line - inside.__wrapped__.__code__.co_firstlineno == 2


def test_each_call_of_a_recursion_has_its_own_struct_parameter():
    @kernel
    def outermost(mine: Pair, link: Link, n: c.int) -> c.ptr[c.int]:
        mine.items[0] += 1
        if n == 0:
            return link.to
        return outermost(mine, link, n - 1)

    @kernel
    def start(mine: Pair, n: c.int) -> c.int:
        link: Link = [mine.items]
        return outermost(mine, link, n)[0]

    assert start(Pair([7, 0]), 3) == 7
