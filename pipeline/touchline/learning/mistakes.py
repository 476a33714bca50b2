"""A model's worst mistakes as one sheet of pictures."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

import cv2
import numpy as np

from touchline.atomic import replacing
from touchline.errors import TouchlineError
from touchline.features.glance import LONG_SIDE, Picture
from touchline.learning.evaluation import Mistake
from touchline.story import clock
from touchline.video import frames_at, read_still

SUFFIXES = (".jpg", ".png")
COLUMNS, MOST = 4, 24
WIDTH, HEIGHT, LINE, GAP = LONG_SIDE, LONG_SIDE * 9 // 16, 17, 6  # Pixels.
FONT, SIZE, INK, PAPER = cv2.FONT_HERSHEY_SIMPLEX, 0.42, (20, 20, 20), 255


def save_mistakes(mistakes: Sequence[Mistake], path: str | PathLike[str]) -> None:
    """Draw the first of them, each over its label, the model's answer and its place."""
    path = Path(path)
    if path.suffix.lower() not in SUFFIXES:
        raise TouchlineError(f"{path}: its name must end in {' or '.join(SUFFIXES)}")
    tiles = [_tile(_picture(mistake), _caption(mistake)) for mistake in mistakes[:MOST]]
    tiles = tiles or [_tile(None, ["No mistakes."])]
    columns = min(len(tiles), COLUMNS)
    tiles += [_tile(None, [])] * (-len(tiles) % columns)
    sheet = np.vstack([np.hstack(tiles[first : first + columns]) for first in range(0, len(tiles), columns)])
    with replacing(path) as draft:
        draft.write_bytes(cv2.imencode(path.suffix, sheet)[1].tobytes())


def _picture(mistake: Mistake) -> Picture | None:
    if mistake.time is None:
        return read_still(mistake.file, LONG_SIDE)
    return next((frame.picture(LONG_SIDE) for frame in frames_at(mistake.file, [mistake.time])), None)


def _caption(mistake: Mistake) -> list[str]:
    when = "" if mistake.time is None else f" at {clock(mistake.time)}, for {mistake.seconds:.1f} s"
    return [f"{mistake.label} taken for {mistake.answer} ({mistake.confidence:.2f})", f"{mistake.file.name}{when}"]


def _tile(picture: Picture | None, lines: list[str]) -> Picture:
    tile = np.full((HEIGHT + 2 * LINE + 3 * GAP, WIDTH + 2 * GAP, 3), PAPER, np.uint8)
    if picture is not None:
        scale = min(WIDTH / picture.shape[1], HEIGHT / picture.shape[0])
        width, height = (max(int(side * scale), 1) for side in picture.shape[1::-1])
        top, left = GAP + HEIGHT - height, GAP + (WIDTH - width) // 2
        tile[top : top + height, left : left + width] = cv2.resize(
            picture, (width, height), interpolation=cv2.INTER_AREA
        )
    for number, line in enumerate(lines, 1):
        cv2.putText(tile, _fitted(line), (GAP, GAP + HEIGHT + number * LINE), FONT, SIZE, INK, 1, cv2.LINE_AA)
    return tile


def _fitted(line: str) -> str:
    """Cut from the left: the end of a file's name is what tells it from the others."""
    line = line.encode(errors="replace").decode()
    shorter = (line, *(f"...{line[start:]}" for start in range(len(line))))
    return next(text for text in shorter if cv2.getTextSize(text, FONT, SIZE, 1)[0][0] <= WIDTH)
