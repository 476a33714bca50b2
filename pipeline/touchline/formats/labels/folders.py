"""A folder of images, sorted into a folder for each class."""

from pathlib import Path

from touchline.errors import TouchlineError
from touchline.formats.labels.cells import scene_name
from touchline.formats.labels.rows import StillLabel, own_match
from touchline.formats.search import files_under


def read_folders(root: Path) -> list[StillLabel]:
    """Read `<class>/<match>/<image>`, or `<class>/<image>`, where each image is a match of its own."""
    from touchline.video import STILL_SUFFIXES  # Loads the decoder, which no other label file needs.

    labels = []
    for file in files_under(root):
        folders = file.relative_to(root).parts[:-1]
        if folders and file.suffix.lower() in STILL_SUFFIXES:
            try:
                scene = scene_name(folders[0])
            except TouchlineError as error:
                raise TouchlineError(f"{root / folders[0]}: {error}") from error
            labels.append(StillLabel(file.resolve(), scene, folders[1] if folders[1:] else own_match(file)))
    if not labels:
        raise TouchlineError(f"{root}: has no images in folders named by class, like {root / 'crowd' / '1.jpg'}")
    return labels
