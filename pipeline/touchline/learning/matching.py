"""Labels set beside a result: what it says at a labelled time, and which of its boundaries is a labelled one."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence

from touchline.formats.labels import Label
from touchline.scenes.boundaries import KINDS
from touchline.timeline import Scene, Timeline

STEP = 0.1  # Seconds between the moments at which labels and results are compared.
EDGE = 0.25  # Seconds from either end of a video within which boundaries are not compared.


def answer_at(result: Timeline, time: float) -> Scene:
    return result.scenes[max(bisect_right(result.scenes, time, key=lambda scene: scene.start) - 1, 0)]


def paired_boundaries(
    labels: Sequence[Label], result: Timeline, end: float, reach: Mapping[str, float]
) -> Iterator[tuple[Label | None, Scene | None]]:
    """Each labelled boundary with the nearest reported one within its kind's `reach` in seconds, which finds no other.

    A miss has no scene, and a false alarm no label. `end` is the video's.
    """
    left = [scene for scene in result.scenes if scene.transition in KINDS and EDGE < scene.start < end - EDGE]
    for label in labels:
        if label.transition in KINDS and EDGE < label.start < end - EDGE:
            nearest = min(left, key=lambda scene: abs(scene.start - label.start), default=None)
            if nearest is None or abs(nearest.start - label.start) > reach[label.transition]:
                yield label, None
            else:
                left.remove(nearest)
                yield label, nearest
    yield from ((None, scene) for scene in left)
