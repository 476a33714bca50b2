import os

import numpy as np
import pytest

from touchline import TouchlineError
from touchline.learning.cache import Cache

ARRAYS = {"numbers": np.arange(6, dtype=np.float32).reshape(2, 3), "words": np.array(["a", "bé"]), "one": np.array(2.5)}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TOUCHLINE_CACHE", str(tmp_path))
    return tmp_path


def test_arrays_come_back_as_they_were_put():
    arrays = ARRAYS | {"none": np.empty((0, 4)), "turned": np.arange(6).reshape(2, 3).T}
    Cache().put("key", arrays)
    np.testing.assert_equal(Cache().get("key"), arrays)
    assert Cache().get("another") is None


@pytest.mark.parametrize("spoil", [lambda old: old[:-1], lambda old: b"", lambda old: old[:-1] + b"\xff"])
def test_a_spoilt_entry_is_a_miss(folder, spoil):
    Cache().put("key", ARRAYS)
    (entry,) = folder.iterdir()
    entry.write_bytes(spoil(entry.read_bytes()))
    assert Cache().get("key") is None


def test_the_entries_unused_for_longest_go_first_and_no_other_file_does(folder, monkeypatch):
    monkeypatch.setenv("TOUCHLINE_CACHE_GB", "2.5e-5")  # 25 kB: room for two entries.
    (folder / "notes.txt").write_bytes(bytes(50_000))
    cache, block = Cache(), {"block": np.zeros(10_000, np.uint8)}
    cache.put("first", block)
    cache.put("second", block)
    for entry in folder.iterdir():
        os.utime(entry, (0, 0))
    cache.get("first")
    cache.put("third", block)
    assert [cache.get(key) is not None for key in ("first", "second", "third")] == [True, False, True]
    assert (folder / "notes.txt").exists()


def test_a_size_of_zero_turns_it_off(folder, monkeypatch):
    monkeypatch.setenv("TOUCHLINE_CACHE_GB", "0")
    Cache().put("key", ARRAYS)
    assert not list(folder.iterdir())


def test_a_folder_that_cannot_be_made_costs_only_time(folder, monkeypatch):
    (folder / "file").touch()
    monkeypatch.setenv("TOUCHLINE_CACHE", str(folder / "file" / "cache"))
    cache = Cache()
    cache.put("key", ARRAYS)
    cache.trim()
    assert cache.get("key") is None


def test_a_size_that_is_no_number_is_refused(monkeypatch):
    monkeypatch.setenv("TOUCHLINE_CACHE_GB", "2 GB")
    with pytest.raises(TouchlineError, match="TOUCHLINE_CACHE_GB"):
        Cache()
