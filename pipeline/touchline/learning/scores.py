"""How well answers agree with labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from touchline.timeline import SCENES


@dataclass(frozen=True)
class Score:
    """Prints as accuracy, recall by class and a confusion matrix."""

    classes: tuple[str, ...]
    confusion: NDArray[np.int64]  # Counts, with a row for each label and a column for each answer.

    @classmethod
    def of(cls, labels: ArrayLike, answers: ArrayLike) -> "Score":
        names, codes = np.unique(np.array([labels, answers], str), return_inverse=True)
        confusion = np.zeros((len(names), len(names)), np.int64)
        np.add.at(confusion, tuple(codes.reshape(2, -1)), 1)
        classes = in_order(names.tolist())
        order = np.searchsorted(names, classes)
        return cls(tuple(classes), confusion[np.ix_(order, order)])

    @property
    def count(self) -> int:
        return int(self.confusion.sum())

    @property
    def accuracy(self) -> float:
        return float(self.confusion.trace() / self.count)

    @property
    def recall(self) -> dict[str, float]:
        """Of each class that the labels hold."""
        rows = zip(self.classes, self.confusion.diagonal().tolist(), self.confusion.sum(axis=1).tolist(), strict=True)
        return {name: right / total for name, right, total in rows if total}

    @property
    def mean_recall(self) -> float:
        return float(np.mean(list(self.recall.values())))

    def __str__(self) -> str:
        recall = self.recall
        rows = [
            [name, f"{recall[name]:.3f}", *map(str, counts)]
            for name, counts in zip(self.classes, self.confusion.tolist(), strict=True)
            if name in recall
        ]
        table = aligned([["label \\ answer", "recall", *self.classes], *rows])
        return f"accuracy {self.accuracy:.3f}, mean recall {self.mean_recall:.3f}\n{table}"


class Hits(NamedTuple):
    """Prints as F1, precision and recall."""

    right: int
    reported: int
    wanted: int

    @classmethod
    def total(cls, parts: Iterable["Hits"]) -> "Hits | None":
        """None if there was nothing to find."""
        total = cls(*map(sum, zip(cls(0, 0, 0), *parts, strict=True)))
        return total if total.wanted else None

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.reported + self.wanted)

    def __str__(self) -> str:
        precision, recall = self.right / max(self.reported, 1), self.right / self.wanted
        return f"F1 {self.f1:.3f}, precision {precision:.3f}, recall {recall:.3f}"


def in_order(classes: Iterable[str]) -> list[str]:
    """Our scenes in their usual order, then the user's own."""
    names = set(classes)
    return [name for name in SCENES if name in names] + sorted(names - set(SCENES))


def aligned(rows: Sequence[Sequence[str]], names: int = 1) -> str:
    """A table as text: the first `names` columns to the left, and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join((cell.ljust if at < names else cell.rjust)(widths[at]) for at, cell in enumerate(row)).rstrip()
        for row in rows
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith(('ch', 'ss')) else 's'}"
