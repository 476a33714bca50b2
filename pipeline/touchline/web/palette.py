"""How a kind of scene looks and reads on every page."""

from zlib import crc32

# After Okabe and Ito's palette, whose colours stay apart for colour-blind readers.
COLOURS = {
    "midfield": "#009e73",
    "goal_area": "#e69f00",
    "medium": "#56b4e9",
    "close_up": "#0072b2",
    "crowd": "#cc79a7",
    "bench": "#d55e00",
    "graphic": "#bfb020",
    "other": "#8a8f98",
    "unsure": "#c2c7cf",
}


def colour(scene: str) -> str:
    """A CSS colour. A class of the user's own takes its hue from its name, so it is the same on every page."""
    return COLOURS.get(scene) or f"hsl({crc32(ascii(scene).encode()) % 360} 60% 55%)"


def words(name: str) -> str:
    """`goal_area` as `goal area`."""
    return name.replace("_", " ")
