"""What is kept of a glance once its pictures are gone."""

from typing import NamedTuple

import cv2

from touchline.features import Glance, Row, measure
from touchline.features.camera import motion
from touchline.features.canvas import halve
from touchline.features.overlay import Marks, overlay_marks
from touchline.scenes.classifier import SceneClassifier
from touchline.scenes.replay_signs import MEASURED
from touchline.timeline import Motion

THUMBNAIL_QUALITY = 70  # JPEG's scale. About 4 kB a picture.


class Sighting(NamedTuple):
    features: Row
    motion: Motion | None
    thumbnail: bytes
    marks: Marks


def sight(classifier: SceneClassifier, glance: Glance) -> Sighting:
    small = halve(glance.picture) if min(glance.picture.shape[:2]) > 1 else glance.picture
    thumbnail = cv2.imencode(".jpg", small, (cv2.IMWRITE_JPEG_QUALITY, THUMBNAIL_QUALITY))[1]
    features = classifier.read(glance) | measure(glance, MEASURED)
    return Sighting(features, motion(glance), thumbnail.tobytes(), overlay_marks(glance))
