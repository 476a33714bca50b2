"""A sentence for each scene, from fuzzy grades of what was measured."""

from collections.abc import Mapping

from touchline.story.wording import sentence
from touchline.timeline import Motion, Scene

SUBJECTS = {
    "midfield": "wide play in midfield",
    "goal_area": "wide play near the goal",
    "medium": "a closer view of the players",
    "close_up": "a close-up",
    "crowd": "a shot of the crowd",
    "bench": "a shot of the bench",
    "graphic": "a full-screen graphic",
    "other": "a shot of something other than play",
    "unsure": "a scene too close to call",
}

# Each term peaks at its value and fades out at its neighbours'. The term of the highest grade is said.
TURN = {"": 0.0, "slowly": 0.04, "steadily": 0.12, "fast": 0.3}  # Picture widths a second.
ZOOM = {"": 0.0, "slowly": 0.05, "steadily": 0.12, "fast": 0.3}  # Picture widths a second.
ACTION = {"little movement": 0.0, "": 0.02, "a lot of movement": 0.25}  # Picture widths a second.
WIDE_LENGTH = {"brief": 1.0, "": 6.0, "long": 70.0}  # Seconds. A wide shot lasts several times as long as the others.
NEAR_LENGTH = {"brief": 0.5, "": 2.5, "long": 20.0}  # Seconds.
CERTAINTY = {"probably ": 0.3, "": 0.7}  # The scene's confidence.


def best_term(terms: Mapping[str, float], value: float) -> str:
    """The term of highest grade. Neighbouring triangles add up to 1, so it is the one with the nearest peak."""
    return min(terms, key=lambda term: abs(terms[term] - value))


def describe_scene(scene: Scene) -> str:
    """For example "Wide play near the goal, panning fast to the left."."""
    text = best_term(CERTAINTY, scene.confidence) + _subject(scene) if scene.scene != "unsure" else SUBJECTS["unsure"]
    if scene.replay:
        text = f"replay: {text}"
    if scene.motion is not None and scene.view != "off":
        text += f", {_movement(scene.motion)}"
    return sentence(text)


def subject_of(name: str) -> str:
    """A scene's name as words, be it ours or a user's."""
    return SUBJECTS.get(name) or f"a shot of {name.replace('_', ' ')}"


def _subject(scene: Scene) -> str:
    subject = subject_of(scene.scene)
    length = best_term(WIDE_LENGTH if scene.view == "pitch" else NEAR_LENGTH, scene.duration)
    if not length:
        return subject
    length += "," * (scene.scene == "medium")  # A long, closer view.
    return f"a {length} {subject.removeprefix('a ')}" if subject.startswith("a ") else f"a {length} spell of {subject}"


def _movement(motion: Motion) -> str:
    moves = []
    if abs(motion.pan) >= abs(motion.tilt):
        if speed := best_term(TURN, abs(motion.pan)):
            moves.append(f"panning {speed} to the {'right' if motion.pan > 0 else 'left'}")
    elif speed := best_term(TURN, abs(motion.tilt)):
        moves.append(f"tilting {'up' if motion.tilt > 0 else 'down'} {speed}")
    if speed := best_term(ZOOM, abs(motion.zoom)):
        moves.append(f"zooming {'in' if motion.zoom > 0 else 'out'} {speed}")
    camera = " and ".join(moves) or "from a still camera"
    action = best_term(ACTION, motion.action)
    return f"{camera}, with {action}" if action else camera
