"""Render videos/sample.mp4: half a minute of an invented broadcast, with a goal and its replay.

    uv run scripts/render_sample.py [OUT]

Nothing in it is real footage, so no accuracy figure comes from it.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from stadium import AWAY, HEIGHT, HOME, KEEPER, REFEREE, WIDTH, Camera, Player, film, lettering

from touchline.video import write_video

RATE = 25
DURATION = 32.0
EFFECT_SECONDS = 0.8  # Of a dissolve or a logo wipe.
GOAL_TIME = 9.2  # When the ball crosses the line, in seconds of play.
NAVY, GOLD, WHITE = (70, 28, 14), (40, 190, 250), (245, 245, 245)

# The attack, as (seconds of play, x, y, height) in metres from the centre spot.
BALL = np.array(
    [(-9, -12, 6, 0), (-6, -3, -8, 0), (-3, -9, -2, 0), (0, -6, -4, 0), (1.6, 3, 7, 0), (3.2, 9, -6, 0),
     (5, 27, -13, 0), (6.8, 38, -11, 0), (7.6, 40, -5, 1.6), (8.5, 42, 0, 0), (GOAL_TIME, 52.5, 2.6, 1.5),
     (9.4, 54, 3, 0.3), (12, 53.6, 3, 0)]
)  # fmt: skip
FORMATION = [(-20, -20), (-22, -7), (-22, 7), (-19, 21), (-7, -14), (-9, 0), (-6, 13), (6, -18), (3, 3), (7, 16)]


def ball_at(time: float) -> np.ndarray:
    return np.array([np.interp(time, BALL[:, 0], BALL[:, axis]) for axis in (1, 2, 3)])


def focus_at(time: float) -> np.ndarray:
    """Where play is: the ball, as a camera operator would follow it."""
    return np.mean([ball_at(time + ahead) for ahead in np.linspace(-1.2, 1.2, 13)], axis=0)


def players_at(time: float) -> list[Player]:
    focus = focus_at(time)
    players = [Player(50.8, np.interp(time, (7, 9.3), (-2, 1)), KEEPER, time * 4)]
    players.append(Player(focus[0] * 0.8 - 6, focus[1] + 9, REFEREE, time * 8))
    players.append(Player(min(focus[0], 42.5) - 0.5, focus[1] * np.interp(time, (6, 8.4), (1, 0)), HOME, time * 11))
    for kit, side in ((HOME, 1), (AWAY, -1)):
        for number, (x, y) in enumerate(FORMATION):
            drift = 2 * np.sin(time * 0.6 + number * 1.7 + side)
            x = side * x * 0.6 + min(focus[0], 44) * 0.8 + drift
            players.append(Player(min(x, 49), side * y * 0.8 + focus[1] * 0.3 + drift, kit, time * 10 + number))
    return players


def wide(time: float) -> np.ndarray:
    x, y, _ = focus_at(time)
    camera = Camera((0, -68, 21), (min(x, 42), y * 0.3 + 1, 0), np.interp(time, (3, 9), (1000, 1380)))
    return with_score(film(camera, players_at(time), ball_at(time)), scored=time > GOAL_TIME + 0.3 or time < -1)


def medium(time: float) -> np.ndarray:
    x, y = 45 - 2.2 * time, -12 - 1.5 * time
    running = [
        Player(x, y, HOME, time * 11, cheering=True),
        Player(x + 2.6 - 0.3 * time, y + 3, HOME, time * 12 + 1),
        Player(x - 3 + 0.2 * time, y + 4, HOME, time * 10 + 2, cheering=True),
        Player(45, -2, AWAY, time * 3),
    ]
    return with_score(film(Camera((38, -42, 6), (x + 0.1 * np.sin(time * 2), y, 1.1), 2500), running), scored=True)


def close_up(time: float) -> np.ndarray:
    x = 36 - 0.5 * time
    scorer = Player(x, -22, HOME, time * 3)
    camera = Camera((34, -37, 2.0), (x + 0.08 * np.sin(time * 1.5), -22, 1.46), 6200)
    return with_score(film(camera, [scorer], blur=5), scored=True)


def crowd(time: float) -> np.ndarray:
    return with_score(film(Camera((10, 10, 6), (12 + 0.5 * time, 50, 7.5), 2500), []), scored=True)


def replay(time: float) -> np.ndarray:
    moment = 6.9 + time * 0.45
    x, y, _ = focus_at(moment)
    camera = Camera((24, -36, 11), (x * 0.6 + 19.5, y * 0.5, 0.5), 1000 + 40 * time)
    return film(camera, players_at(moment), ball_at(moment))


def title(time: float) -> np.ndarray:
    shade = np.linspace(1.5, 0.6, HEIGHT)[:, None, None]
    picture = np.broadcast_to(shade * NAVY, (HEIGHT, WIDTH, 3)).astype(np.uint8, order="C")
    lettering(picture, "TOUCHLINE CUP FINAL", (WIDTH // 2, 80), 1.1, GOLD)
    for left, name, kit in ((50, "REDFORD", HOME), (350, "WHITBY", AWAY)):
        cv2.rectangle(picture, (left, 140), (left + 240, 210), (110, 60, 35), -1)
        cv2.rectangle(picture, (left, 210), (left + round(240 * min(0.3 + time, 1)), 218), kit.shirt, -1)
        lettering(picture, name, (left + 120, 175), 1.0, WHITE)
    lettering(picture, "v", (WIDTH // 2, 175), 0.9, GOLD)
    lettering(picture, "A synthetic match", (WIDTH // 2, 285), 0.65, WHITE)
    return picture


def with_score(picture: np.ndarray, scored: bool) -> np.ndarray:
    cv2.rectangle(picture, (28, 18), (168, 38), NAVY, -1)
    cv2.rectangle(picture, (168, 18), (208, 38), WHITE, -1)
    lettering(picture, f"RED  {int(scored)} - 0  WHI", (98, 28), 0.45, WHITE)
    lettering(picture, "23'", (188, 28), 0.45, NAVY)
    return picture


def dissolve(before: np.ndarray, after: np.ndarray, progress: float) -> np.ndarray:
    return cv2.addWeighted(before, 1 - progress, after, progress, 0)


def logo(before: np.ndarray, after: np.ndarray, progress: float) -> np.ndarray:
    """A badge that swells to fill the picture and shrinks away."""
    picture = (before if progress < 0.5 else after).copy()
    size = np.sin(np.pi * progress) ** 2
    centre = (round(WIDTH * (0.2 + 0.6 * progress)), HEIGHT // 2)
    for radius, colour in ((470, GOLD), (440, NAVY), (150, WHITE), (138, (150, 50, 120))):
        cv2.circle(picture, centre, round(radius * size), colour, -1, cv2.LINE_AA)
    lettering(picture, "CUP", centre, 0.2 + 3 * size, WHITE)
    return picture


# (start, what is shown some seconds into the shot, how it comes in: None for a cut)
SHOTS = (
    (0.0, title, None),
    (2.4, wide, dissolve),
    (12.6, medium, None),
    (15.4, close_up, None),
    (18.2, crowd, None),
    (20.8, replay, logo),
    (27.2, lambda time: wide(time - 8.5), logo),
)


def pictures() -> Iterator[np.ndarray]:
    for time in np.arange(round(DURATION * RATE)) / RATE:
        begun = [start - (EFFECT_SECONDS / 2 if effect else 1e-6) <= time for start, _, effect in SHOTS]
        index = sum(begun) - 1
        start, shot, effect = SHOTS[index]
        picture, progress = shot(time - start), (time - start) / EFFECT_SECONDS + 0.5
        if effect and progress < 1:
            earlier_start, earlier, _ = SHOTS[index - 1]
            picture = effect(earlier(time - earlier_start), picture, progress)
        yield picture


def tone() -> np.ndarray:
    """A quiet hum that swells at the goal."""
    time = np.arange(round(DURATION * 48_000)) / 48_000
    level = np.interp(time - SHOTS[1][0] - GOAL_TIME, (-1, 0.5, 9), (0.02, 0.1, 0.02))
    return np.tile(level * np.sin(2 * np.pi * 220 * time), (2, 1)).astype(np.float32)


if __name__ == "__main__":
    out = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parents[1] / "videos" / "sample.mp4"
    write_video(pictures(), out, RATE, sound=tone(), options={"preset": "slow", "crf": "32.5", "g": "100"})
