"""Threads and targets share a heap that a global points into."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import simdemu
from simdemu.model.memory.heap import Heap

pytestmark = pytest.mark.slow


def test_no_two_threads_get_one_block(monkeypatch):
    heap, address_of = Heap(1 << 50, 1 << 41, 0), Heap._address
    monkeypatch.setattr(Heap, "_address", lambda *args: time.sleep(0.01) or address_of(*args))
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(lambda _: heap.allocate(8, 16, 0), range(8)))) == 8


def test_a_table_is_found_in_a_heap_that_is_not_the_newest(tmp_path):
    (path := tmp_path / "k.c").write_text("""
        #include <stdlib.h>
        static int *table;
        void scratch(void) { free(malloc(4)); }
        void init(void) { table = malloc(4); *table = 7; }
        int take(void) { int x = *table; free(table); table = 0; return x; }
    """)
    module = simdemu.load(path, arch="x86_64")
    with simdemu.target("x86_64"):
        module.scratch()
        with simdemu.target("x86_64"):
            module.scratch()
        module.init()
        with simdemu.target("x86_64"):
            assert module.take() == 7
