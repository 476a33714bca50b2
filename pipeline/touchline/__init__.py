"""Reads soccer video and says what happened.

timeline = touchline.summarize("final.mp4")
print(timeline.summary)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from touchline.errors import TouchlineError
from touchline.timeline import Event, Motion, Scene, Timeline

if TYPE_CHECKING:
    from touchline.features import Glance, feature
    from touchline.formats import load
    from touchline.model import Model, load_model
    from touchline.pipeline import classify, summarize

# Imported on first use, so that a command pays only for the libraries that it needs.
_HOMES = {
    "Glance": "features",
    "Model": "model",
    "classify": "pipeline",
    "feature": "features",
    "load": "formats",
    "load_model": "model",
    "summarize": "pipeline",
}

__all__ = [
    "Event",
    "Glance",
    "Model",
    "Motion",
    "Scene",
    "Timeline",
    "TouchlineError",
    "classify",
    "feature",
    "load",
    "load_model",
    "summarize",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'touchline' has no attribute {name!r}")
    return getattr(import_module(f"touchline.{_HOMES[name]}"), name)
