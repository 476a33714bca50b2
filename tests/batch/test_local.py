"""Folders of videos on worker processes."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import touchline
from touchline.batch.local import threads_for
from touchline.formats import load

COMMAND = (sys.executable, "-m", "touchline", "summarize")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def test_results_mirror_the_folder_and_bad_files_cost_only_themselves(summarize, videos, written, sabotage):
    videos("season/a/1.mp4", "season/a/1.MKV", "season/a/crash.mp4", "season/b/c/1.mp4", "season/b/._1.mp4")
    Path("season/b/bad.mp4").write_text("not a video")
    Path("season/notes.txt").write_text("to do")
    Path("season/b/loop").symlink_to("..")
    run = summarize("season", "season/b/c/1.mp4", "--out", "season/r", "--format", "json", "--jobs", "2", *sabotage)
    assert run.exit_code == 1
    assert written("season/r") == ["a/1.MKV.json", "a/1.mp4.json", "b/c/1.json", "index.csv", "index.html"]
    assert load("season/r/b/c/1.json") == touchline.summarize("season/b/c/1.mp4")
    assert [part.partition("\n")[0] for part in run.stdout.split("\n\n")] == ["a/1.MKV", "a/1.mp4", "b/c/1.mp4", ""]
    crash, bad = sorted(run.stderr.splitlines(), key=lambda line: "bad.mp4" in line)
    assert "crash.mp4: its worker process died" in crash
    assert "bad.mp4" in bad
    assert "worker process died" in Path("season/r/index.csv").read_text()


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_stopped_batch_leaves_no_process_and_goes_on_where_it_was(
    summarize, videos, written, sabotage, wait_until, stop
):
    videos("season/a.mp4", "season/stall.mp4")
    arguments = ("season", "--out", "r", "--format", "json", "--jobs", "1", *sabotage)
    with subprocess.Popen([*COMMAND, *arguments], stderr=subprocess.PIPE, text=True, start_new_session=True) as batch:
        try:
            wait_until(lambda: Path("season/stall.pid").exists() and Path("r/a.json").exists())
            workers = psutil.Process(batch.pid).children(recursive=True)
            (os.killpg if stop == "SIGINT" else os.kill)(batch.pid, getattr(signal, stop))
            wait_until(lambda: not any(map(running, workers)))
            assert "Traceback" not in batch.stderr.read()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(batch.pid, signal.SIGKILL)
    assert batch.returncode != 0
    assert written() == ["a.json"]
    stamp = Path("r/a.json").stat().st_mtime_ns
    assert summarize(*arguments).exit_code == 0
    assert (Path("r/a.json").stat().st_mtime_ns, Path("r/stall.json").exists()) == (stamp, True)


@posix_only
def test_a_terminal_gets_one_bar_with_the_time_left(videos):
    import termios

    videos("season/a.mp4", "season/b.mp4")
    terminal, screen = os.openpty()
    termios.tcsetwinsize(screen, (24, 100))
    shown = b""
    with subprocess.Popen([*COMMAND, "season", "--jobs", "1"], stdout=subprocess.PIPE, stderr=screen) as batch:
        os.close(screen)
        with suppress(OSError):
            while more := os.read(terminal, 4096):
                shown += more
        os.close(terminal)
        assert b"%|" not in batch.stdout.read()
    assert b"2/2 videos 100%" in shown
    assert b"00:00 left" in shown
    assert b"\n" not in shown


def test_threads_go_to_the_longest_and_the_last_videos():
    assert threads_for(size=1, bytes_left=1000, cores=8) == 1
    assert threads_for(size=900, bytes_left=1000, cores=8) == 8
    assert threads_for(size=1, bytes_left=1, cores=8) == 8
