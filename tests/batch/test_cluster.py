"""A real Dask scheduler and workers, on loopback."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from threading import Thread

import pytest
from distributed import LocalCluster

import touchline
from touchline.batch import cluster
from touchline.batch.work import Settings, Task, examine
from touchline.formats import load
from touchline.inputs import find_inputs


@pytest.fixture
def address(tmp_path):
    """A scheduler with two workers in processes of their own."""
    options = {"n_workers": 0, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "protocol": "tcp"}
    with LocalCluster(**options, scheduler_kwargs={"dashboard": False}) as scheduler:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
        command += ["--host", "127.0.0.1", "--nthreads", "1", "--no-dashboard", "--no-nanny"]
        environment = {**os.environ, "SABOTAGED_WORKER": "1"}
        workers = [subprocess.Popen(command, cwd=tmp_path.parent, env=environment) for _ in range(2)]
        try:
            yield scheduler.scheduler_address
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_gives_the_local_results_though_a_worker_is_killed(summarize, videos, sabotage, wait_until, address):
    def kill_stalled_worker():
        wait_until(Path("season/stall.pid").exists)
        os.kill(int(Path("season/stall.pid").read_text()), getattr(signal, "SIGKILL", signal.SIGTERM))

    videos("season/a.mp4", "season/stall.mp4", "season/z/a.mp4")
    Path("season/bad.mp4").write_text("not a video")
    killer = Thread(target=kill_stalled_worker, daemon=True)
    killer.start()
    run = summarize("season", "--out", "r", "--scheduler", address, *sabotage)
    assert Path("season/stall.pid").exists()
    killer.join()
    (error,) = (line for line in run.stderr.splitlines() if line.startswith("Error"))
    assert (run.exit_code, "bad.mp4" in error) == (1, True)
    for name in ("a", "stall", "z/a"):
        assert load(f"r/{name}.json") == touchline.summarize(f"season/{name}.mp4")


def test_a_video_that_kills_every_worker_is_reported_and_its_neighbours_finish(summarize, videos, written, sabotage):
    videos("season/crash.mp4", "season/z.mp4")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "n_workers": 1, "threads_per_worker": 1}
    with LocalCluster(**options, scheduler_kwargs={"dashboard": False, "allowed_failures": 0}) as restarting:
        run = summarize(
            "season", "--out", "r", "--format", "json", "--scheduler", restarting.scheduler_address, *sabotage
        )
    assert (run.exit_code, written()) == (1, ["index.csv", "index.html", "z.json"])
    assert "crash.mp4: its worker process died" in run.stderr


def test_a_worker_with_another_model_refuses_the_work(videos):
    videos("a.mp4")
    outcome = examine(Task(0, *find_inputs(["a.mp4"]), Settings(), "the digest of another model", 1), threads=1)
    assert str(outcome).startswith("a.mp4: its worker has another model")


@pytest.mark.parametrize("scheme", ["tcp", "tls", "tpc"])
def test_an_address_with_no_scheduler_gets_one_line(summarize, videos, monkeypatch, scheme):
    videos("a.mp4")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        run = summarize("a.mp4", "--scheduler", f"{scheme}://127.0.0.1:{closed.getsockname()[1]}")
    assert (run.exit_code, run.stderr.count("\n")) == (1, 1)
    assert "no Dask scheduler answers" in run.stderr
