"""One look at the video: what every feature is computed from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar

from numpy.typing import NDArray

Picture = NDArray[Any]
T = TypeVar("T")

LONG_SIDE = 320  # Pixels. Pitch lines and distant players still show, and 224p video fills it.


@dataclass(frozen=True)
class Glance:
    """A small BGR picture and, in video, one from `gap` seconds later in the same shot."""

    picture: Picture
    time: float = 0.0
    later: Picture | None = None
    gap: float = 0.0
    derived: dict[object, Any] = field(default_factory=dict, init=False, repr=False, compare=False)


def once(function: Callable[[Glance], T]) -> Callable[[Glance], T]:
    """Compute something that several features need only once for each glance."""

    @wraps(function)
    def remembered(glance: Glance) -> T:
        if function not in glance.derived:
            glance.derived[function] = function(glance)
        return glance.derived[function]

    return remembered
