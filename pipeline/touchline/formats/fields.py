"""The values of a JSON object, checked, with errors that say where in the file they stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from touchline.errors import TouchlineError
from touchline.formats.text import LATEST_TIME

NOT_TEXT = re.compile(r"[\0\ud800-\udc7f\udd00-\udfff]")  # The surrogates between stand for bytes of a file's name.
LARGEST_NUMBER = 1e9  # Far above any size or rate of ours, and finite.


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= LARGEST_NUMBER


@dataclass(frozen=True)
class Fields:
    """An object in a file. A key without a default must be there; `null` counts as not there."""

    content: dict[str, Any]
    where: str

    def error(self, cause: str) -> TouchlineError:
        return TouchlineError(f"{self.where}: {cause}")

    def has(self, key: str) -> bool:
        return self.content.get(key) is not None

    def _get(self, key: str, default: object = None) -> Any:
        value = self.content.get(key)
        if value is None and default is None:
            raise self.error(f'has no "{key}"')
        return default if value is None else value

    def _check(self, key: str, value: Any, right: bool, wanted: str) -> Any:
        if not right:
            raise self.error(
                f'"{key}" must be {wanted}' + ("" if isinstance(value, list | dict) else f", not {value!r:.40}")
            )
        return value

    def text(self, key: str, default: str | None = None) -> str:
        value = self._get(key, default)
        return self._check(key, value, isinstance(value, str) and not NOT_TEXT.search(value), "text in quotation marks")

    def flag(self, key: str) -> bool:
        value = self._get(key, False)
        return self._check(key, value, isinstance(value, bool), "true or false")

    def number(self, key: str) -> float:
        value = self._get(key)
        return float(self._check(key, value, _is_number(value), "a number"))

    def count(self, key: str) -> int:
        value = self._get(key, 0)
        return int(self._check(key, value, _is_number(value) and value >= 0, "a whole number"))

    def time(self, key: str) -> float:
        value = self._get(key)
        right = _is_number(value) and 0 <= value <= LATEST_TIME
        return float(self._check(key, value, right, f"a number of seconds from 0 to {LATEST_TIME}"))

    def share(self, key: str) -> float:
        """A number from 0 to 1. What a person adds without one is taken as certain."""
        value = self._get(key, 1.0)
        return float(self._check(key, value, _is_number(value) and 0 <= round(value, 6) <= 1, "a number from 0 to 1"))

    def texts(self, key: str) -> list[str]:
        value = self._get(key, [])
        right = isinstance(value, list) and all(isinstance(item, str) for item in value)
        return self._check(key, value, right, "a list of texts")

    def pairs(self, key: str) -> list[tuple[float, float]]:
        value = self._get(key, [])
        right = isinstance(value, list) and all(
            isinstance(pair, list) and len(pair) == 2 and all(map(_is_number, pair)) for pair in value
        )
        return [(first, second) for first, second in self._check(key, value, right, "a list of pairs of numbers")]

    def part(self, key: str) -> "Fields | None":
        if (value := self.content.get(key)) is None:
            return None
        return Fields(self._check(key, value, isinstance(value, dict), "an object in braces"), f"{self.where}: {key}")

    def parts(self, key: str, each: str) -> Iterator["Fields"]:
        value = self._get(key)
        right = isinstance(value, list) and all(isinstance(item, dict) for item in value)
        items = self._check(key, value, right, "a list of objects in braces")
        return (Fields(item, f"{self.where}: {each} {number}") for number, item in enumerate(items, 1))
