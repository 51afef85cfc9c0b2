"""The process pool, and how a command ends when something else goes wrong."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from simdemu.check import parallel
from simdemu.cli import list as list_command
from simdemu.cli import main

SLEEPERS = """
import os, time
from simdemu.check.parallel import mapped

def nap(_):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)

try:
    list(mapped(nap, range(9), jobs=2))
except KeyboardInterrupt:
    raise SystemExit(130)
"""


def test_results_keep_their_order():
    assert list(parallel.mapped(abs, range(0, -600, -1), jobs=2)) == list(range(600))


def test_a_dead_worker_is_an_error():
    with pytest.raises(parallel.WorkerFailed, match="a worker failed"):
        list(parallel.mapped(os._exit, [0], jobs=2))


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
@pytest.mark.parametrize(("how", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_workers_end_with_their_parent(how, status, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", SLEEPERS],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background shell ignores it
    ) as parent:
        assert parent.stdout.readline() != parent.stdout.readline()
        parent.send_signal(how)
        assert parent.communicate(timeout=60) == (b"", b"")  # which waits for all who hold the pipes
    assert parent.returncode == status


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")  # Dask's own
def test_a_cluster_that_loses_its_last_worker_is_an_error(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(parallel, "_REJOIN_SECONDS", 0.5)
    private = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(tmp_path)}
    told = []
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=1, **private) as cluster,
        parallel.dask_cluster(cluster.scheduler_address, told.append) as executor,
    ):
        assert list(parallel.mapped(abs, [-1, -2], executor=executor)) == [1, 2]
        cluster.scale(0)
        while cluster.scheduler.workers:
            time.sleep(0.1)
        with pytest.raises(parallel.WorkerFailed, match="the last worker"):
            list(parallel.mapped(abs, [-3], executor=executor))
    assert len(told) == 1 and "no workers left" in told[0]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full disk")
def test_a_failed_write_is_trouble():
    command = [sys.executable, "-m", "simdemu", "eval", "1 + 1"]
    with open("/dev/full", "w") as full:
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
        assert (ended.returncode, ended.stderr.count("\n")) == (2, 1) and "No space" in ended.stderr
        assert subprocess.run(command, stdout=full, stderr=full).returncode == 2


@pytest.mark.parametrize("error", [KeyError("oops"), MemoryError(), SystemExit(1), SystemExit(0)])
def test_an_unexpected_exception_is_trouble(error, monkeypatch, capsys):
    def run(_):
        raise error

    monkeypatch.setattr(list_command, "run", run)
    assert main(["list"]) == 2
    assert capsys.readouterr().err.startswith("simdemu list: ")


def test_a_closed_stderr_does_not_change_a_verdict(monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["diff", "simdemu.x86:_mm_max_ps", "simdemu.x86:_mm_max_ps", "--cases", "9"]) == 0
