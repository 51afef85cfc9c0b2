"""`Buffer` against a bytearray."""

import random
from itertools import product

import numpy as np
import pytest

from simdemu.lanes import I64, U8, U16, U32, Buffer, Fault
from simdemu.lanes.context import Journal, now

SIZE = 24
CONTENT = bytes(range(100, 100 + SIZE))


def buffer(address=64, writable=True):
    return Buffer("x", np.frombuffer(bytearray(CONTENT) if writable else CONTENT, U8), address)


def integers(raw, size):
    return [int.from_bytes(raw[i : i + size], "little") for i in range(0, len(raw), size)]


@pytest.mark.parametrize(("address", "align"), [(64, 1), (64, 8), (68, 8)])
def test_loads_and_stores_succeed_just_when_in_bounds_and_aligned(address, align):
    lanes = np.array([0x04030201, 0x08070605], U32)
    for offset in [*range(-9, SIZE + 2), 2**63, -(2**63)]:
        memory, model = buffer(address), bytearray(CONTENT)
        if 0 <= offset <= SIZE - 8 and (address + offset) % align == 0:
            loaded = memory.load(offset, U32, 2, align)
            memory.store(offset, lanes, align)
            assert loaded.tolist() == integers(
                model[offset : offset + 8], 4
            )  # a copy, so still the old bytes
            model[offset : offset + 8] = range(1, 9)
        else:
            with pytest.raises(Fault):
                memory.load(offset, U32, 2, align)
            with pytest.raises(Fault):
                memory.store(offset, lanes, align)
        assert memory.data.tobytes() == model


def test_gather_and_scatter_touch_only_active_lanes_and_the_highest_wins():
    rng = random.Random(0)
    for _ in range(500):
        memory, model = buffer(), bytearray(CONTENT)
        offset = rng.randrange(-4, 8)
        starts = [rng.choice([*range(-1, SIZE), 2**62]) for _ in range(4)]
        active = [rng.random() < 0.6 for _ in starts]
        values = [rng.getrandbits(16) for _ in starts]
        displacements, mask = np.array(starts, I64) - offset, np.array(active)
        if any(on and not 0 <= start <= SIZE - 2 for start, on in zip(starts, active, strict=True)):
            with pytest.raises(Fault, match="out-of-bounds read"):
                memory.gather(offset, displacements, U16, mask)
            with pytest.raises(Fault, match="out-of-bounds write"):
                memory.scatter(offset, displacements, np.array(values, U16), mask)
        else:
            expected = [
                integers(model[s : s + 2], 2)[0] if on else 0 for s, on in zip(starts, active, strict=True)
            ]
            assert memory.gather(offset, displacements, U16, mask).tolist() == expected
            memory.scatter(offset, displacements, np.array(values, U16), mask)
            for start, value, on in zip(starts, values, active, strict=True):
                if on:
                    model[start : start + 2] = value.to_bytes(2, "little")
        assert memory.data.tobytes() == model


def test_a_masked_access_must_be_aligned_only_if_a_lane_is_active():
    memory, displacement, lane = buffer(), np.zeros(1, I64), np.ones(1, U32)
    assert memory.gather(4, displacement, U32, np.array([False]), 16).tolist() == [0]
    with pytest.raises(Fault, match="misaligned read"):
        memory.gather(4, displacement, U32, np.array([True]), 16)
    with pytest.raises(Fault, match="misaligned write"):
        memory.scatter(4, displacement, lane, np.array([True]), 16)


def test_overlapping_copies_move():
    for to, source in product(range(0, 12, 3), repeat=2):
        memory, model = buffer(), bytearray(CONTENT)
        memory.copy_from(to, memory, source, 10)
        model[to : to + 10] = model[source : source + 10]
        assert memory.data.tobytes() == model


def test_fill():
    memory = buffer()
    memory.fill(2, 0xFF, 3)
    assert memory.data.tobytes() == CONTENT[:2] + b"\xff" * 3 + CONTENT[5:]


def test_accesses_of_nothing_are_allowed_anywhere():
    memory, nowhere, none = buffer(writable=False), np.array([999], I64), np.array([False])
    memory.fill(999, 0, 0)
    memory.copy_from(999, memory, -5, 0)
    memory.scatter(0, nowhere, np.ones(1, U32), none)
    assert memory.gather(0, nowhere, U32, none).tolist() == [0]


WRITES = {
    "store": lambda memory: memory.store(1, np.ones(2, U16), 1),
    "scatter": lambda memory: memory.scatter(0, np.array([1, 2], I64), np.ones(2, U16), np.ones(2, bool)),
    "copy": lambda memory: memory.copy_from(1, buffer(), 8, 4),
    "fill": lambda memory: memory.fill(1, 0, 4),
}


@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_read_only_memory_refuses_every_write(write):
    with pytest.raises(Fault, match="at offset 1 of 'x', which is read-only"):
        write(buffer(writable=False))


def test_the_journal_undoes_every_write(monkeypatch):
    memory = buffer()
    monkeypatch.setattr(now(), "journal", Journal())
    for write in WRITES.values():
        write(memory)
    assert memory.data.tobytes() != CONTENT
    for data, where, old in reversed(now().journal.entries):
        data[where] = old
    assert memory.data.tobytes() == CONTENT


NULL = Buffer("null", np.zeros(0, U8), 0)


@pytest.mark.parametrize(
    ("access", "message"),
    [
        (
            lambda: buffer().load(22, U32, 1, 1),
            "out-of-bounds read of 4 bytes at offset 22 of 'x', which has 24",
        ),
        (lambda: buffer().fill(-1, 0, 1), "out-of-bounds write of 1 byte at offset -1"),
        (lambda: buffer().fill(8, 0, -4), "out-of-bounds write"),
        (lambda: buffer().copy_from(8, buffer(), 8, -4), "out-of-bounds read"),
        (lambda: buffer().copy_from(0, buffer(), 20, 8), "out-of-bounds read of 8 bytes at offset 20"),
        (lambda: buffer().copy_from(20, buffer(), 0, 8), "out-of-bounds write of 8 bytes at offset 20"),
        (lambda: buffer(68).load(0, U32, 4, 16), "misaligned read .* 4 past a multiple of 16"),
        (lambda: NULL.load(8, U32, 1, 4), "read of 4 bytes through a null pointer, at offset 8"),
        (lambda: NULL.load(1 << 40, U32, 1, 4), "a pointer into no live buffer"),
    ],
)
def test_faults_say_what_went_wrong(access, message):
    with pytest.raises(Fault, match=message):
        access()
