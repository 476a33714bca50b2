"""A name for each video's results that no other video has, and that it keeps from run to run."""

import hashlib
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from touchline.batch.ledger import Entry, folded
from touchline.formats import FORMATS, soccernet
from touchline.inputs import Input

LONGEST_STEM = 50  # Letters of a name's last resort. At four bytes each, they leave room for a suffix within 255.
LONGEST_NAME = 255 - max(len(known.suffix) for known in FORMATS.values())  # Bytes.
INDEX_NAMES = ("index", "index-of-results")  # The second is for a folder where a video has taken the first.
# With `.json` after them, names that end so would be those of other files.
RESERVED = (FORMATS["soccernet"].suffix.removesuffix(".json"), Path(soccernet.MATCH_FILE).stem, INDEX_NAMES[-1])


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def choose_names(items: Sequence[Input], entries: Mapping[str, Entry], index: str | None) -> list[str]:
    """Each video gets the plainest of its names that it had before, or else that is free and no other video wants.

    `entries` are those of earlier runs, by folded name, and `index` the name that their index took.
    """
    choices = [_choices(item) for item in items]
    names: dict[int, str] = {}
    taken: set[str] = set()
    for owns in (_same_input, _same_video, _moved):
        for number, item in enumerate(items):
            for name in map(folded, choices[number]):
                if number not in names and name not in taken and name in entries and owns(item, entries[name]):
                    names[number] = entries[name].name
                    taken.add(name)
    taken |= {*entries, index or ""}
    for rank in range(len(choices[0]) if choices else 0):
        wanted = {number: choices[number][rank] for number in range(len(items)) if number not in names}
        rivals = Counter(map(folded, wanted.values()))
        for number, name in wanted.items():
            if rivals[folded(name)] == 1 and folded(name) not in taken and _allowed(name):
                names[number] = name
                taken.add(folded(name))
    return [names.get(number, choices[number][-1]) for number in range(len(items))]


def _choices(item: Input) -> list[str]:
    """For `season/a/1.mp4` in the folder `season`: `a/1`, `a/1.mp4`, `season/a/1`, `season/a/1.mp4`, `a/1-<hash>`."""
    place, stem = item.place, item.place.with_name(item.place.stem)
    folders = item.video.parts[1 : -len(place.parts)]
    above = Path(*folders[-1:])
    unique = hashlib.sha256(os.fsencode(f"{item.video}\0{item.origin.absolute()}")).hexdigest()[:12]
    last_resort = place.with_name(f"{place.stem[:LONGEST_STEM]}-{unique}")
    return [name.as_posix() for name in (stem, place, above / stem, above / place, last_resort)]


def _allowed(name: str) -> bool:
    return not folded(name).endswith(RESERVED) and len(os.fsencode(Path(name).name)) <= LONGEST_NAME


def _same_video(item: Input, entry: Entry) -> bool:
    return entry.video == str(item.video)


def _same_input(item: Input, entry: Entry) -> bool:
    return _same_video(item, entry) and entry.origin == str(item.origin.absolute())


def _moved(item: Input, entry: Entry) -> bool:
    """The entry's video is gone from where it was, and this one has its name and size."""
    gone = not any(map(os.path.exists, (entry.video, entry.origin)))
    return gone and Path(entry.video).name == item.video.name and entry.size == size_of(item.video)
