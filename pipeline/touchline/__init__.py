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
    from touchline.learning.comparison import compare
    from touchline.learning.evaluation import evaluate
    from touchline.learning.settings import Settings
    from touchline.learning.table import feature_table
    from touchline.learning.training import train
    from touchline.model import Model, load_model
    from touchline.pipeline import classify, summarize

__version__ = "0.2.0"  # As in pyproject.toml. Asking the installed metadata would slow every start.

# Imported on first use, so that a command pays only for the libraries that it needs.
_HOMES = {
    "Glance": "features",
    "Model": "model",
    "Settings": "learning.settings",
    "classify": "pipeline",
    "compare": "learning.comparison",
    "evaluate": "learning.evaluation",
    "feature": "features",
    "feature_table": "learning.table",
    "load": "formats",
    "load_model": "model",
    "summarize": "pipeline",
    "train": "learning.training",
}

__all__ = [
    "Event",
    "Glance",
    "Model",
    "Motion",
    "Scene",
    "Settings",
    "Timeline",
    "TouchlineError",
    "classify",
    "compare",
    "evaluate",
    "feature",
    "feature_table",
    "load",
    "load_model",
    "summarize",
    "train",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'touchline' has no attribute {name!r}")
    return getattr(import_module(f"touchline.{_HOMES[name]}"), name)
