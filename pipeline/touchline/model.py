"""A model: all the rules that turn video into scenes, in one YAML file that a person can read."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

from fuzzyrules import RuleBase, RuleError, yamlfile
from fuzzyrules.storage import within
from touchline.atomic import replacing
from touchline.errors import TouchlineError
from touchline.features import FEATURES, plugins
from touchline.features.detectors import Detectors
from touchline.scenes.boundaries import BoundaryRules
from touchline.scenes.classifier import SceneClassifier
from touchline.scenes.replay_signs import MEASURED
from touchline.scenes.replays import ReplayRules
from touchline.timeline import VIEW

FORMAT = 1
DEFAULT = Path(__file__).with_name("default.yaml")
HEADING = "# A touchline model. `touchline rules FILE` prints its rules as sentences.\n"


@dataclass(frozen=True)
class Model:
    scenes: SceneClassifier
    boundaries: BoundaryRules
    replays: ReplayRules
    trained_on: tuple[str, ...] = ()  # Matches. A score on any of them flatters the model.

    @property
    def classes(self) -> list[str]:
        return self.scenes.rules.classes

    @property
    def tells_replays(self) -> bool:
        """The replay rules set each shot against wide play, which a model must be able to name."""
        return any(VIEW.get(name) == "pitch" for name in self.classes)

    @property
    def features(self) -> list[str]:
        """The measured features that it needs."""
        return list(dict.fromkeys([*self.scenes.features, *MEASURED]))

    @property
    def bases(self) -> dict[str, RuleBase]:
        """Every rule base, by what it decides."""
        return {"scene": self.scenes.rules, **self.boundaries.bases, **self.replays.bases}

    @cached_property
    def digest(self) -> str:
        """Changes whenever the model's answers may, also by a new version of a feature."""
        detectors = self.scenes.detectors
        versions = {name: FEATURES[name].version for name in self.features}
        said = (versions, [base.to_dict() for base in self.bases.values()], detectors.names, detectors.inputs)
        return sha256(repr(said).encode() + detectors.weights.tobytes() + detectors.bias.tobytes()).hexdigest()

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "features": yamlfile.Line({name: FEATURES[name].version for name in sorted(self.features)}),
            "scenes": self.scenes.rules.to_dict(),
            "boundaries": self.boundaries.to_dict(),
            "replays": self.replays.to_dict(),
            "detectors": self.scenes.detectors.to_dict(),
            "trained_on": list(self.trained_on),
        }

    @classmethod
    def from_dict(cls, data: Any) -> "Model":
        if not isinstance(data, dict) or "format" not in data or not isinstance(data.get("scenes"), dict):
            raise RuleError("is not a touchline model")
        if data["format"] != FORMAT:
            raise RuleError(f"has format {data['format']!r}, and this release of touchline reads format {FORMAT}")
        with within("scenes"):
            rules = RuleBase.from_dict(data["scenes"])
            if not all(isinstance(name, str) for name in rules.classes):
                raise RuleError("each class must be a name")
        with within("boundaries"):
            boundaries = BoundaryRules.from_dict(data.get("boundaries"))
        with within("replays"):
            replays = ReplayRules.from_dict(data.get("replays"))
        try:
            scenes = SceneClassifier(rules, Detectors.from_dict(data.get("detectors", {})))
            model = cls(scenes, boundaries, replays, tuple(map(str, data.get("trained_on", ()))))
            versions = dict(data.get("features", {}))
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise RuleError(f"its features, detectors or matches are malformed: {error}") from error
        _check_features(model.features, versions)
        scenes.check()
        return model

    def save(self, path: str | PathLike[str]) -> None:
        with replacing(Path(path)) as draft:
            draft.write_text(HEADING + yamlfile.dumps(self.to_dict()), encoding="utf-8")


def load_model(path: str | PathLike[str] | Model | None = None) -> Model:
    """The model in a file, or the default one. Loading never runs code that the file names."""
    if isinstance(path, Model):
        return path
    return _default() if path is None else _read(Path(path))


@cache
def _default() -> Model:
    return _read(DEFAULT)


def _read(path: Path) -> Model:
    try:
        data = yamlfile.read(path)
        with within(str(path)):
            return Model.from_dict(data)
    except RuleError as error:
        raise TouchlineError(str(error)) from error


def _check_features(names: Iterable[str], versions: dict[str, int]) -> None:
    for name in names:
        if name not in FEATURES:
            plugins.load_installed()
        if name not in FEATURES:
            raise RuleError(f"needs the feature {name!r}: give the file that defines it with --plugin")
        if versions.get(name, FEATURES[name].version) != FEATURES[name].version:
            raise RuleError(
                f"was trained on version {versions[name]} of the feature {name!r}, "
                f"which is now at version {FEATURES[name].version}: train it again"
            )
