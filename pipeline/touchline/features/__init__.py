"""Frames -> named numbers. Importing a module here registers its features."""

from touchline.features import camera, colour, lines, pitch, players, subject, texture
from touchline.features.glance import LONG_SIDE, Glance
from touchline.features.registry import FEATURES, Row, Table, feature, measure, stack

FAMILIES = (pitch, players, lines, colour, texture, subject, camera)

__all__ = ["FEATURES", "LONG_SIDE", "Glance", "Row", "Table", "feature", "measure", "stack"]
