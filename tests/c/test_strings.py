import random

import numpy as np
import pytest

import simdemu
from simdemu import Fault, c, kernel

pytestmark = pytest.mark.usefixtures("on_x86")
Text = c.const_ptr[c.char]


def text(raw):
    return np.frombuffer(raw + b"\0", np.uint8).copy()


def order(a, b):
    return (a > b) - (a < b)


@kernel
def position(found: Text, base: Text) -> c.long:
    return found - base if found else -1


@kernel
def searches(a: Text, b: Text, n: c.size_t, wanted: c.int):
    return (
        (c.strlen(a), c.strnlen(a, n)),
        (c.strcmp(a, b), c.strncmp(a, b, n), c.memcmp(a, b, n)),
        (
            position(c.strchr(a, wanted), a),
            position(c.strrchr(a, wanted), a),
            position(c.memchr(a, wanted, n), a),
        ),
    )


@pytest.mark.parametrize("arch", ["x86_64", "arm"])
def test_searches_match_python_bytes(engine, arch):
    rng = random.Random(0)
    with simdemu.target(arch, engine=engine):
        for _ in range(60):
            common = bytes(rng.choices(b"ab\xf0", k=rng.choice([0, 1, 5, 63, 64, 130])))
            a, b = (common + bytes(rng.choices(b"a\xf0", k=rng.randrange(3))) for _ in range(2))
            n, wanted = (
                max(min(len(a), len(b)) + 1 - rng.choice([0, 0, 1, 2, 70]), 0),
                rng.choice(b"\0bz\xf0"),
            )
            lengths, orders, places = searches(text(a), text(b), n, wanted - rng.choice([0, 256]))
            assert lengths == (len(a), min(len(a), n))
            assert [order(each, 0) for each in orders] == [order(a, b), *[order(a[:n], b[:n])] * 2]
            ended = a + b"\0"
            assert places == (ended.find(wanted), ended.rfind(wanted), ended[:n].find(wanted))


def test_what_is_not_found_is_null():
    with pytest.raises(Fault, match="through a null pointer, at offset 1"):
        c.strchr(text(b"a"), 98)[1]


def test_reading_past_the_end_faults():
    with pytest.raises(Fault, match="out-of-bounds read of 1 byte at offset 3 of 'a'"):
        searches(np.full(3, 65, np.uint8), text(b"x"), 0, 0)
    with pytest.raises(Fault, match="out-of-bounds read of 3 bytes at offset 0 of 'b'"):
        searches(text(b"abc"), text(b"x"), 3, 0)


@kernel
def building(out: c.ptr[c.char], word: Text) -> None:
    c.memset(out, 0x12E, 20)
    c.strcat(c.strcpy(out, word), word)
    c.strncpy(out + 8, word, 2)
    c.strncpy(out + 11, word, 5)
    c.memcpy(out + 17, word, 2)


def test_copies():
    out = np.zeros(21, np.uint8)
    building(out, text(b"abc"))
    assert out.tobytes() == b"abcabc\0.ab.abc\0\0.ab.\0"


@kernel
def shift(p: c.ptr[c.char], to: c.int, start: c.int, n: c.size_t, may_overlap: c.bool) -> None:
    if may_overlap:
        c.memmove(p + to, p + start, n)
    else:
        c.memcpy(p + to, p + start, n)


def test_only_memmove_may_overlap():
    data = text(b"abcdef")
    shift(data, 1, 0, 4, True)
    shift(data, 0, 3, 3, False)
    shift(data, 2, 2, 3, False)
    assert data.tobytes() == b"cdfcdf\0"
    for to, start in ((0, 2), (2, 0)):
        with pytest.raises(Fault, match="source and destination of memcpy overlap"):
            shift(data, to, start, 3, False)
    with pytest.raises(Fault, match=f"out-of-bounds read of {2**64 - 1} bytes"):
        shift(data, 1, 0, c.SIZE_MAX, False)
    shift(None, 0, 0, 0, False)
    assert data.tobytes() == b"cdfcdf\0"


def test_a_bad_call_names_the_function():
    with pytest.raises(TypeError, match="memcpy takes 3 arguments, not 2"):
        c.memcpy(None, None)
    with pytest.raises(TypeError, match=r"memset: argument 1: .*only a cast may drop const"):
        c.memset(Text(text(b"a")), 0, 1)
