"""A drawn stadium and its players, seen through a pinhole camera. Lengths are metres from the centre spot."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

WIDTH, HEIGHT = 640, 360
OVERSAMPLING = 2  # Drawn larger and scaled down, for smooth edges.
GROUND = (58, 39)  # Half the length and half the width of the grass, up to the advertising boards.
GRASS_PIXELS, STAND_PIXELS = 16, 36  # Of each texture, for a metre.
SKIN, HAIR, CHALK = (125, 155, 205), (30, 38, 52), (222, 232, 226)

Colour = tuple[int, int, int]
Point = tuple[float, float, float]


class Kit(NamedTuple):
    shirt: Colour
    shorts: Colour


HOME, AWAY = Kit((45, 35, 195), (40, 30, 120)), Kit((235, 232, 228), (90, 45, 25))
KEEPER, REFEREE = Kit((220, 150, 40), (150, 90, 25)), Kit((30, 30, 30), (25, 25, 25))


class Player(NamedTuple):
    x: float
    y: float
    kit: Kit
    stride: float  # Phase of the running cycle, in radians.
    cheering: bool = False


@dataclass(frozen=True)
class Camera:
    position: Point
    target: Point
    focal_length: float  # Pixels.

    @property
    def matrix(self) -> np.ndarray:
        forward = np.subtract(self.target, self.position)
        right = np.cross(forward, (0, 0, 1))
        axes = np.array([axis / np.linalg.norm(axis) for axis in (right, np.cross(forward, right), forward)])
        lens = np.array([[self.focal_length, 0, WIDTH / 2], [0, self.focal_length, HEIGHT / 2], [0, 0, 1]])
        return np.diag([OVERSAMPLING, OVERSAMPLING, 1]) @ lens @ np.column_stack([axes, -axes @ self.position])

    def see(self, point: Point) -> tuple[np.ndarray, float]:
        """Where a point falls on the canvas, and how many pixels a metre is there."""
        x, y, depth = self.matrix @ (*point, 1)
        return np.array([x, y]) / depth, OVERSAMPLING * self.focal_length / depth


def film(camera: Camera, players: list[Player], ball: Point | None = None, blur: float = 0) -> np.ndarray:
    """One BGR picture. `blur` puts the background out of focus, in pixels."""
    canvas = np.full((HEIGHT * OVERSAMPLING, WIDTH * OVERSAMPLING, 3), 35, np.uint8)
    length, width = GROUND
    for corner, along, back in (((-75, width), (1, 0), (0, 1)), ((length, 60), (0, -1), (1, 0))):
        top = np.add((*corner, 1), (*np.multiply(back, 24), 18))
        _paste(canvas, camera, _stand(), top, (*along, 0), (*np.multiply(back, -0.8), -0.6), STAND_PIXELS)
    _paste(canvas, camera, _pitch(), (-length, width, 0), (1, 0, 0), (0, -1, 0), GRASS_PIXELS)
    _paste(canvas, camera, _boards(), (-length, width, 1), (1, 0, 0), (0, 0, -1), STAND_PIXELS)
    _paste(canvas, camera, _boards(), (length, width, 1), (0, -1, 0), (0, 0, -1), STAND_PIXELS)
    _draw_goal(canvas, camera)
    if blur:
        canvas = cv2.GaussianBlur(canvas, (0, 0), blur * OVERSAMPLING)
    for player in sorted(players, key=lambda player: camera.see((player.x, player.y, 0))[1]):
        _draw_player(canvas, camera, player)
    if ball is not None:
        centre, metre = camera.see((ball[0], ball[1], ball[2] + 0.15))
        _stroke(canvas, [centre, centre], 0.3 * metre, (250, 250, 250))
    return cv2.resize(canvas, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)


def lettering(picture: np.ndarray, text: str, centre: tuple[int, int], scale: float, colour: Colour) -> None:
    weight = max(round(2 * scale), 1)
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_DUPLEX, scale, weight)
    origin = (centre[0] - width // 2, centre[1] + height // 2)
    cv2.putText(picture, text, origin, cv2.FONT_HERSHEY_DUPLEX, scale, colour, weight, cv2.LINE_AA)


def _paste(
    canvas: np.ndarray, camera: Camera, texture: np.ndarray, corner: Point, across: Point, down: Point, pixels: int
) -> None:
    """Draw a flat texture whose top left lies at `corner`."""
    plane = np.column_stack([np.divide((*across, 0), pixels), np.divide((*down, 0), pixels), (*corner, 1)])
    size = canvas.shape[1::-1]
    cv2.warpPerspective(texture, camera.matrix @ plane, size, canvas, borderMode=cv2.BORDER_TRANSPARENT)


def _stroke(canvas: np.ndarray, points: list[np.ndarray], width: float, colour: Colour) -> None:
    cv2.polylines(canvas, [np.int32(np.multiply(points, 16))], False, colour, max(round(width), 1), cv2.LINE_AA, 4)


def _draw_goal(canvas: np.ndarray, camera: Camera) -> None:
    def bar(points: list[Point], metres: float) -> None:
        _stroke(canvas, [camera.see(point)[0] for point in points], metres * metre, (240, 240, 240))

    centre, metre = camera.see((52.5, 0, 1))
    if metre < 0 or abs(centre[0]) > 3 * canvas.shape[1]:
        return
    for y in np.linspace(-3.66, 3.66, 19):
        bar([(52.5, y, 2.44), (54.5, y, 2.3), (54.5, y, 0)], 0.01)
    for z in np.linspace(0, 2.3, 7):
        bar([(52.5, -3.66, z), (54.5, -3.66, z), (54.5, 3.66, z), (52.5, 3.66, z)], 0.01)
    bar([(52.5, -3.66, 0), (52.5, -3.66, 2.44), (52.5, 3.66, 2.44), (52.5, 3.66, 0)], 0.14)


def _draw_player(canvas: np.ndarray, camera: Camera, player: Player) -> None:
    feet, metre = camera.see((player.x, player.y, 0))
    swing, (shirt, shorts) = np.sin(player.stride), player.kit

    def part(points: list[tuple[float, float]], width: float, colour: Colour) -> None:
        """A rounded limb, dark at its rim and lit from the upper left."""
        points = [feet + metre * np.array([x, -z - 0.02 * abs(swing)]) for x, z in points]
        for share in np.linspace(1, 0.3, 8 if metre > 100 else 1):
            light = 0.9 if metre <= 100 else 1.12 - 0.45 * share**2
            shifted = [point - metre * width * (1 - share) * 0.2 for point in points]
            _stroke(canvas, shifted, metre * width * share, tuple(np.multiply(colour, light).tolist()))

    if metre < 0:
        return
    _stroke(canvas, [feet - (0.2 * metre, 0), feet + np.array([0.6 * metre, 0])], 0.12 * metre, (38, 88, 55))
    for side in (-1, 1):
        hip, knee = (0.09 * side, 0.92), (0.1 * side + 0.16 * side * swing, 0.52)
        foot = (0.1 * side + 0.3 * side * swing, 0.08 + 0.18 * max(side * np.cos(player.stride), 0))
        part([hip, knee], 0.15, SKIN)
        part([knee, foot], 0.12, shirt)
        part([foot, (foot[0] + 0.08, foot[1] - 0.03)], 0.09, HAIR)
        part([hip, tuple(np.mean([hip, knee], axis=0))], 0.2, shorts)
        shoulder, elbow = (0.19 * side, 1.42), (0.4 * side, 1.6) if player.cheering else (0.29 * side, 1.16)
        part([shoulder, elbow, (elbow[0] + 0.1 * swing, 1.88 if player.cheering else 0.95)], 0.09, SKIN)
        part([(0, 1.45), shoulder, tuple(np.mean([shoulder, elbow], axis=0))], 0.13, shirt)
    part([(0, 1.04), (0, 1.32)], 0.39, shirt)
    part([(0, 1.51), (0, 1.6)], 0.105, SKIN)
    part([(0, 1.7), (0, 1.725)], 0.185, HAIR)
    part([(0, 1.635), (0, 1.69)], 0.16, SKIN)
    if metre > 100:
        for side in (-1, 1):
            part([(0.022 * side, 1.71), (0.052 * side, 1.708)], 0.007, HAIR)
            part([(0.032 * side, 1.688), (0.04 * side, 1.688)], 0.013, HAIR)
        part([(0.002, 1.68), (0.004, 1.648)], 0.02, (105, 130, 185))
        part([(-0.03, 1.62), (0, 1.61), (0.03, 1.62)], 0.013, (225, 225, 240))
        lettering(canvas, "TOUCHLINE", tuple(np.int32(feet - (0, 1.27 * metre)).tolist()), metre / 700, CHALK)


@cache
def _pitch() -> np.ndarray:
    def at(x: float, y: float) -> tuple[int, int]:
        return round((x + GROUND[0]) * GRASS_PIXELS), round((y + GROUND[1]) * GRASS_PIXELS)

    size, random = at(*GROUND), np.random.default_rng(1)
    stripes = np.floor((np.arange(size[0]) / GRASS_PIXELS - GROUND[0]) / 5.25) % 2
    wear = sum(cv2.resize(random.normal(0, 0.022, (rows, rows * 3 // 2)), size) for rows in (14, 90, 400))
    grass = ((0.93 + 0.12 * stripes + wear)[..., None] * (62, 134, 96)).astype(np.uint8)
    style = (CHALK, 2, cv2.LINE_AA)
    radius = round(9.15 * GRASS_PIXELS)
    cv2.circle(grass, at(0, 0), radius, *style)
    for side in (-1, 1):
        for depth, half_width in ((52.5, 34), (16.5, 20.16), (5.5, 9.16)):
            cv2.rectangle(grass, at(side * 52.5, -half_width), at(side * (52.5 - depth), half_width), *style)
        cv2.ellipse(grass, at(side * 41.5, 0), (radius, radius), 90 + 90 * side, -53, 53, *style)
        cv2.circle(grass, at(side * 41.5, 0), 2, *style)
    return grass


@cache
def _stand() -> np.ndarray:
    random = np.random.default_rng(2)
    stand = np.full((30 * STAND_PIXELS, 150 * STAND_PIXELS, 3), (42, 38, 40), np.uint8)
    coats = [HOME.shirt, HOME.shirt, HOME.shorts, AWAY.shirt, AWAY.shorts, (45, 45, 45), (95, 90, 85), (60, 50, 40)]
    for row in range(0, stand.shape[0], 30):
        for seat in range(0, stand.shape[1], 17):
            x, y, light = seat + int(random.integers(7)), row + int(random.integers(14)), random.uniform(0.5, 0.95)
            coat, skin = (np.multiply(colour, light).tolist() for colour in (coats[random.integers(8)], SKIN))
            cv2.ellipse(stand, (x, y + 24), (9, 19), 0, 0, 360, coat, -1, cv2.LINE_AA)
            if random.random() < 0.3:
                cv2.line(stand, (x + 7, y + 12), (x + int(random.integers(5, 16)), y - 14), skin, 2, cv2.LINE_AA)
            cv2.ellipse(stand, (x, y - 2), (4, 7), 0, 0, 360, HAIR, -1, cv2.LINE_AA)
            cv2.ellipse(stand, (x, y + 1), (4, 6), 0, 0, 360, skin, -1, cv2.LINE_AA)
    return cv2.GaussianBlur(stand, (0, 0), 0.8)


@cache
def _boards() -> np.ndarray:
    panels = []
    for text, colour in (("TOUCHLINE", (130, 55, 20)), ("FAIR PLAY", (35, 30, 30)), ("CUP FINAL", (50, 40, 170))):
        panels.append(np.full((STAND_PIXELS, 8 * STAND_PIXELS, 3), colour, np.uint8))
        lettering(panels[-1], text, (4 * STAND_PIXELS, STAND_PIXELS // 2), 1.1, (240, 240, 240))
    return np.hstack(panels * 5)
