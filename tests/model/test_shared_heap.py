"""Threads share a heap that a global points into."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from simdemu.model.memory.heap import Heap

pytestmark = pytest.mark.slow


def test_no_two_threads_get_one_block(monkeypatch):
    heap, address_of = Heap(1 << 50, 1 << 41, 0), Heap._address
    monkeypatch.setattr(Heap, "_address", lambda *args: time.sleep(0.01) or address_of(*args))
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(lambda _: heap.allocate(8, 16, 0), range(8)))) == 8
