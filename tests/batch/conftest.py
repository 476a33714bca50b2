import shutil
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from rendering import save_clip, shots

from touchline.cli import main
from touchline.features import plugins

# Loaded as a plugin, so it also shows that workers load those. It leaves the parent's process as it is.
SABOTAGE = """
import multiprocessing, os, time
from pathlib import Path
from touchline.batch import work

def summarize(path, real=work.summarize, **options):
    if path.stem == "crash":
        os._exit(1)
    if path.stem == "stall" and not path.with_suffix(".pid").exists():
        path.with_suffix(".tmp").write_text(str(os.getpid()))
        path.with_suffix(".tmp").rename(path.with_suffix(".pid"))
        time.sleep(600)
    return real(path, **options)

if multiprocessing.parent_process() or "SABOTAGED_WORKER" in os.environ:
    work.summarize = summarize
"""


@pytest.fixture(autouse=True)
def _work_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plugins, "_sources", {})  # Each test is a new process as far as plugins go.


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    return save_clip(tmp_path_factory.mktemp("clip") / "clip.mp4", shots(("midfield", 1), ("close_up", 1)))


@pytest.fixture
def videos(clip):
    def videos(*names):
        for name in names:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(clip, name)

    return videos


@pytest.fixture
def summarize():
    return lambda *arguments: CliRunner().invoke(main, ["summarize", *arguments], catch_exceptions=False)


@pytest.fixture
def written():
    """The files in a folder that are not hidden."""

    def written(folder="r"):
        files = (path for path in Path(folder).rglob("*") if path.is_file() and path.name != ".touchline.jsonl")
        return sorted(path.relative_to(folder).as_posix() for path in files)

    return written


@pytest.fixture
def sabotage():
    """Options with which a worker dies on `crash.*`, and hangs the first time on `stall.*`, leaving `stall.pid`."""
    Path("sabotage.py").write_text(SABOTAGE)
    return "--plugin", "sabotage.py"


@pytest.fixture
def wait_until():
    def wait_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    return wait_until
