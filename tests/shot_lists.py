"""Timelines written as a director's shot list."""

import re

from touchline.timeline import Scene, Timeline

NAMES = {"mid": "midfield", "goal": "goal_area", "close": "close_up"}
MARKS = {"": "cut", "~": "dissolve", "@": "logo", "+": "none"}

PLAY = "mid40 close3 mid25 close4 mid50 bench3 mid30 close4 "  # 159 seconds in which nothing happens.
# 58 seconds: a long celebration, then a replay from four angles between logos, then the kick-off.
GOAL = (
    "mid20 close4 close3 crowd3 close5 bench3 close3 crowd2 close4 @goal*9 ~medium*7 ~close*7 ~close*8 @mid12 close4 "
)
FOUL = "mid20 close2 close2 close3 @close*6 ~close*5 @close5 "
CHANCE = "mid20 close5 @goal*7 ~goal*6 @mid20 close3 "


def shot_list(text: str) -> Timeline:
    """A word a shot: how it begins (`~` dissolve, `@` logo, `+` no boundary), its scene, `*` if replayed, seconds."""
    scenes: list[Scene] = []
    for mark, name, replay, seconds in re.findall(r"([~@+]?)([a-z_]+)(\*?)([\d.]+)", text):
        start, transition = (scenes[-1].end, MARKS[mark]) if scenes else (0.0, "start")
        scenes.append(Scene(start, start + float(seconds), NAMES.get(name, name), transition, bool(replay)))
    return Timeline("match.mp4", scenes[-1].end, tuple(scenes))
