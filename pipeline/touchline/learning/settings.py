"""The settings of `train`, `features` and `compare`, which can come from one YAML file."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from os import PathLike
from typing import Any

from fuzzyrules import RuleError, yamlfile
from fuzzyrules.errors import unknown
from touchline.errors import TouchlineError
from touchline.features import FEATURES, plugins
from touchline.learning.examples import EVERY

FORMAT = 1
LEARNERS = {"type1": 1, "type2": 2}
STARTS = ("auto", "default", "scratch")
EVERY_RANGE = (0.01, 3600.0)  # Seconds: from every frame to one an hour.
FOLDS_RANGE = (0, 20)


@dataclass(frozen=True)
class Settings:
    every: float = EVERY  # Seconds between the frames that are measured.
    features: tuple[str, ...] = ()  # Features and families of them. None named means all.
    without: tuple[str, ...] = ()  # The same, to leave out.
    learner: str = "type2"
    start: str = "auto"  # Whether `train` adapts the default model or starts from scratch.
    folds: int = 5  # Of the split by match. With fewer than 2, `train` gives no score.

    def __post_init__(self) -> None:
        for name, (low, high), kind in (("every", EVERY_RANGE, "number"), ("folds", FOLDS_RANGE, "whole number")):
            value = getattr(self, name)
            if type(value) not in (int, float if kind == "number" else int) or not low <= value <= high:
                raise TouchlineError(f"{name} must be a {kind} from {low:g} to {high:g}, not {value!r}")
        for name, choices in (("learner", list(LEARNERS)), ("start", STARTS)):
            if getattr(self, name) not in choices:
                raise TouchlineError(str(unknown(name, getattr(self, name), choices)))
        for name in ("features", "without"):
            object.__setattr__(self, name, names_in(getattr(self, name), name))

    def chosen(self) -> list[str]:
        """The features to measure: ours, and those of installed packages and loaded plugins."""
        plugins.load_installed()
        names = (expand(self.features) or set(FEATURES)) - expand(self.without)
        if not names:
            raise TouchlineError("features and without leave no feature to measure")
        return sorted(names, key=lambda name: (FEATURES[name].family, name))


def names_in(value: Any, key: str) -> tuple[str, ...]:
    """A list of names, or one text with commas between them."""
    items = value.split(",") if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise TouchlineError(f"{key} must be a list of features or families, not {value!r}")
    return tuple(filter(None, map(str.strip, items)))


def expand(names: Iterable[str]) -> set[str]:
    """The features that these names of features and of families stand for."""
    found = set()
    for name in names:
        members = {each.name for each in FEATURES.values() if name in (each.name, each.family)}
        if not members:
            families = sorted({each.family for each in FEATURES.values()})
            error = unknown("feature or family", name, [*families, *FEATURES])
            raise TouchlineError(f"{error} (one of your own needs --plugin FILE)")
        found |= members
    return found


def set_of_features(text: str, settings: Settings) -> list[str]:
    """From a list like `all,-camera,pan_speed`, read from the left. `all` is what the settings choose."""
    words, names = names_in(text, "a set"), set[str]()
    every = set(settings.chosen())
    for number, word in enumerate(words):
        members = every if word == "all" else expand([word.removeprefix("-")])
        names = (names if number else every) - members if word.startswith("-") else names | members
    if not names:
        raise TouchlineError(f"the set {text!r} holds no feature")
    return sorted(names)


def read_settings(source: str | PathLike[str] | Settings | None = None) -> Settings:
    """The settings in a file, or the default ones. The plugins that define its features must have been loaded."""
    if source is None or isinstance(source, Settings):
        return source or Settings()
    try:
        data = yamlfile.read(str(source))
    except RuleError as error:
        raise TouchlineError(str(error)) from error
    try:
        return _parse({} if data is None else data)
    except (TouchlineError, RuleError) as error:
        raise TouchlineError(f"{source}: {error}") from error


def _parse(data: Any) -> Settings:
    if not isinstance(data, dict):
        raise TouchlineError("settings are lines of the form `key: value`, with a space after the colon")
    if str(stated := data.pop("format", FORMAT)) != str(FORMAT):
        raise TouchlineError(f"has format {stated!r}, and this release of touchline reads format {FORMAT}")
    keys = [each.name for each in fields(Settings)]
    for key, value in data.items():
        if key not in keys:
            raise unknown("key", key, keys)
        if value is None:
            raise TouchlineError(f"{key} has no value")
    settings = Settings(**data)
    settings.chosen()
    return settings
