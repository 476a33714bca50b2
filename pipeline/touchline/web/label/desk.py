"""What the page may know and do, apart from HTTP."""

import os
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path
from threading import RLock
from typing import Any

from touchline.errors import TouchlineError
from touchline.formats.labels import UNSURE, Label, scene_name
from touchline.formats.labels.cells import bare
from touchline.timeline import SCENES
from touchline.web import palette
from touchline.web.label.edits import EDITS
from touchline.web.label.footage import Footage
from touchline.web.label.proposing import Proposer, Summarize
from touchline.web.label.store import ConflictError, Store, identify

MEANINGS = {
    "midfield": "Wide camera, small players, no goal or penalty area to speak of",
    "goal_area": "Wide camera with the goal or the penalty area in view",
    "medium": "Whole players, the tallest 1/5 to 3/4 of the picture's height",
    "close_up": "A player or referee larger than that, or cut off by the edge",
    "crowd": "Spectators",
    "bench": "Coaches, substitutes, the dugout",
    "graphic": "A graphic that fills the screen",
    "other": "Anything else: studio, advert, black",
    UNSURE: "Too close to call: never trained on or scored",
}


class Desk:
    """The videos given, and their label file.

    The page names rows by `identify`. A change to a row that is no longer in the file is refused, whoever changed it.
    """

    def __init__(
        self,
        videos: Sequence[Path],
        labels: Path,
        summarize: Summarize,
        classes: Iterable[str] = (),
        match: str | None = None,
    ) -> None:
        self.store = Store(labels)
        self.store.check()
        paths = list(dict.fromkeys(video.resolve() for video in videos))
        names = [path.name for path in paths]
        if len(set(names)) < len(names):
            names = [path.relative_to(os.path.commonpath(paths)).as_posix() for path in paths]
        self.videos = {footage.key: footage for footage in map(Footage, paths, names)}
        self._proposer = Proposer(self.store, summarize, match)
        self._classes = dict.fromkeys([*SCENES, *classes])  # It only grows, so each class keeps its key.
        self._shown: dict[Footage, dict[str, Label]] = {footage: {} for footage in self.videos.values()}  # For undo.
        self._turn = RLock()

    def close(self) -> None:
        self._proposer.close()

    def first_unfinished(self) -> Footage:
        labels, videos = self.store.read(), list(self.videos.values())
        unfinished = (video for video in videos if video.path not in labels or _proposed(labels[video.path]))
        return next(unfinished, videos[0])

    def view(self, footage: Footage, known: str = "") -> dict[str, Any]:
        """All that the page shows. The rows are left out if their revision is the one `known`."""
        with self._turn:
            self.store.read()  # No work starts on a file that cannot be read.
            videos = list(self.videos.values())
            job = self._proposer.prepare(footage, next(iter(videos[videos.index(footage) + 1 :]), None))
            labels = self.store.read()
            rows = {identify(row): row for row in labels.get(footage.path, [])}
            self._shown[footage].update(rows)
            self._classes.update(dict.fromkeys(sorted({row.scene for some in labels.values() for row in some})))
            names = [*(name for name in self._classes if name != UNSURE), UNSURE]
            revision = blake2b("".join(rows).encode(), digest_size=8).hexdigest()
            return {
                "videos": [_video(video, labels.get(video.path, [])) for video in videos],
                "classes": list(map(_class, names)),
                "progress": job.progress,
                "failure": job.failure,
                "indexed": bool(footage.times),
                "revision": revision,
                **({} if revision == known else {"rows": [_row(name, row) for name, row in rows.items()]}),
            }

    def edit(self, footage: Footage, action: str, ids: list[str], value: Any) -> dict[str, Any]:
        """Apply one of `EDITS` to the rows named, or `restore` earlier rows in their place, and save."""
        removed: set[str] = set()
        added: set[str] = set()

        def change(rows: list[Label]) -> list[Label]:
            now = {identify(row): row for row in rows}
            wanted = set(ids)
            if not wanted <= now.keys():
                raise ConflictError
            new = self._apply(footage, action, [row for name, row in now.items() if name in wanted], value)
            made = set(map(identify, new))
            removed.update(wanted - made)
            added.update(made - wanted)
            return [*(row for name, row in now.items() if name not in wanted), *new]

        with self._turn:
            self.store.update(footage.path, change)
            return {**self.view(footage), "removed": sorted(removed), "added": sorted(added)}

    def _apply(self, footage: Footage, action: str, rows: list[Label], value: Any) -> list[Label]:
        if action == "restore" and isinstance(value, list):
            shown = self._shown[footage]
            if not all(str(name) in shown for name in value):
                raise TouchlineError("That cannot be undone: it was before the server was started again.")
            return [shown[name] for name in value]
        if action not in EDITS:
            raise TouchlineError(f"an action is one of {', '.join(EDITS)}")
        if action == "label":
            name = scene_name(value if isinstance(value, str) else "")
            value = next((known for known in self._classes if bare(known) == bare(name)), name)
        return EDITS[action](rows, value)


def _proposed(rows: list[Label]) -> int:
    return sum(row.status == "proposed" for row in rows)


def _class(name: str) -> dict[str, str]:
    return {"name": name, "colour": palette.colour(name), "meaning": MEANINGS.get(name, "")}


def _video(footage: Footage, rows: list[Label]) -> dict[str, Any]:
    return {"key": footage.key, "name": footage.name, "scenes": len(rows), "proposed": _proposed(rows)}


def _row(name: str, row: Label) -> dict[str, Any]:
    said = {field: getattr(row, field) for field in ("start", "end", "scene", "transition", "replay", "confidence")}
    return {"id": name, "proposed": row.status == "proposed", **said}
