"""The same report from any number of processes, any executor, and a Dask cluster on the loopback."""

import socket
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest
from check.diff import ports

from simdemu import UsageError, compare, side
from simdemu.check import parallel
from simdemu.check.diff.cases import shards
from simdemu.cli import output

RELU = "ports.py:relu", "ports.py:relu_neon", "--cases", 210, "--json"
SWEEP = (
    "ports.py:relu",
    "ports.py:relu_squared",
    "--arg",
    "src=in[n]:1..1.3",
    "--exhaustive",
    "--cases",
    3,
    "--json",
)

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.mark.parametrize("words", [RELU, SWEEP], ids=["sample", "sweep"])
@pytest.mark.slow
def test_the_report_is_the_same_for_any_jobs(diff, words):
    assert diff(*words, "--jobs", 1, status=1) == diff(*words, "--jobs", 2, status=1)


@pytest.mark.slow
def test_a_long_run_moves_to_all_cores_and_shows_progress(diff, monkeypatch, capsys):
    words = [*map(str, RELU), "--cases", "400"]
    alone = diff(*words, "--jobs", 1, status=1)
    pools = []
    monkeypatch.setattr(shards, "processes", lambda count: pools.append(count) or ThreadPoolExecutor(count))
    monkeypatch.setattr(shards, "usable_cores", lambda: 3)
    monkeypatch.setattr(shards, "_SETTLED", 0)
    monkeypatch.setattr(shards, "_LONG_RUN", 0)
    assert diff(*words, status=1) == alone and pools == [3]

    monkeypatch.setattr(output, "_QUIET_SECONDS", 0)
    with output.ProgressLine() as progress:
        compare(ports.relu, ports.relu, cases=300, progress=progress)
    assert capsys.readouterr().err.startswith("67%: 200 of 300, about ")


@pytest.mark.parametrize(
    "pool",
    [
        ThreadPoolExecutor,
        pytest.param(lambda count: ProcessPoolExecutor(count, get_context("spawn")), marks=pytest.mark.slow),
    ],
    ids=["threads", "spawned"],
)
def test_any_executor_will_do(pool):
    with pool(2) as executor:
        shared = compare(ports.relu, ports.relu_neon, cases=150, executor=executor)
    assert shared == compare(ports.relu, ports.relu_neon, cases=150)


def test_a_function_that_cannot_be_sent_is_named():
    with pytest.raises(UsageError, match="other processes need functions that they can import"):
        compare(ports.third, lambda x: x / 3, jobs=2)


def test_a_dead_worker_gives_no_verdict(diff, folder):
    (folder / "dies.py").write_text("import os\n\ndef f(x):\n    os._exit(0)\n")
    assert "a worker failed" in diff("ports.py:third", "dies.py:f", "--jobs", 2, status=2)


def run(*words):
    command = [sys.executable, "-m", "simdemu", "diff", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")  # Dask's own
def test_a_dask_cluster_gives_the_same_report_and_sees_edits(folder):
    distributed = pytest.importorskip("distributed")
    private = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(folder)}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **private) as cluster:
        remote = run(*RELU, "--scheduler", cluster.scheduler_address)
        assert (remote.returncode, remote.stdout) == (1, run(*RELU).stdout)
        assert cluster.scheduler.n_tasks == 3
        file = folder / "ports.py"
        file.write_text(file.read_text().replace('defined("FIXED")', "True"))
        assert run(*RELU, "--scheduler", cluster.scheduler_address).returncode == 0


@pytest.mark.filterwarnings("ignore")
def test_a_scheduler_that_does_not_answer(diff, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(parallel, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:  # bound, so that nobody else has the port, and not listening
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        assert "cannot reach a Dask scheduler" in diff(*RELU, "--scheduler", address, status=2)


def test_dask_is_an_extra(diff, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "simdemu[dask]" in diff(*RELU, "--scheduler", "unused", status=2)


@pytest.mark.slow
def test_workers_report_a_fault_in_a_header_in_the_same_words(diff, folder):
    (folder / "include").mkdir()
    (folder / "include/f.h").write_text("int f(const int *x, int n) { return x[n]; }")
    (folder / "k.c").write_text("#include <f.h>")
    words = "k.c:f", "k.c:f", "-Iinclude", "--cases", 9, "--json"
    assert diff(*words, "--jobs", 1, status=1) == diff(*words, "--jobs", 2, status=1)


@pytest.mark.slow
@pytest.mark.parametrize("place", ["edited", "other/k.py"])
def test_a_worker_that_outlives_an_edit_imports_the_module_again(folder, monkeypatch, place):
    monkeypatch.syspath_prepend(folder)
    (folder / "other").mkdir()
    (folder / "other/k.py").write_text("from edited import a, b")
    source = "from simdemu import c\ndef a(x: c.uint8_t): return x\ndef b(x: c.uint8_t): return x"
    with ProcessPoolExecutor(1, get_context("spawn")) as executor:
        for ending, verdict in ("", "identical"), (" | 1", "different"):
            (folder / "edited.py").write_text(source + ending)
            assert compare(f"{place}:a", f"{place}:b", cases=20, executor=executor).verdict == verdict


@pytest.mark.slow
def test_a_worker_refuses_other_files_than_were_loaded(folder):
    (folder / "k.c").write_text(
        '#include "k.h"\nint a(int x) { return x; }\nint b(int x) { return x | BIT; }'
    )
    (folder / "k.h").write_text("#define BIT 1\n")
    sides = side("k.c:a"), side("k.c:b")
    (folder / "k.h").write_text("#define BIT 0\n")
    with pytest.raises(UsageError, match=r"k\.h has changed"):
        compare(*sides, cases=20, jobs=2)
