"""From the rules' firing to an answer: votes for classes, or a weighted mean of outputs."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyrules.errors import RuleError
from fuzzyrules.inference import Premises
from fuzzyrules.outputs import Classes, Quantity
from fuzzyrules.rules import Linear
from fuzzyrules.sets import Floats

NEAREST_RULE_SHARE = 0.51  # of the probability where no rule fires: just enough to outvote any prior


class ClassVotes:
    """Each rule adds its firing, times its factor, to the strength of its class."""

    def __init__(self, premises: Premises, factors: Floats, labels: Sequence[Any], output: Classes) -> None:
        self.output = output
        self._premises, self._counting = premises, factors > 0
        self._labels = np.array(output.labels, dtype=object if len(set(map(type, output.labels))) > 1 else None)
        self._classes = np.array([output.labels.index(label) for label in labels], dtype=np.intp)
        self._votes = (np.eye(len(output.labels))[:, self._classes] * factors)[:, premises.order]

    def strengths(self, values: Floats) -> Floats:
        """Of shape (rows, classes)."""
        return self._premises.by_blocks(lambda block: self._strengths(block).T, values)

    def probabilities(self, values: Floats) -> Floats:
        """Of shape (rows, classes)."""
        strengths = self.strengths(values)
        totals = strengths.sum(axis=1, keepdims=True)
        calibration = self.output.calibration
        shares = calibration(strengths) if calibration else strengths / np.where(totals > 0, totals, 1)
        if (unfired := np.flatnonzero(totals == 0)).size:
            shares[unfired] = self._premises.by_blocks(self._fallback, values[unfired])
        return shares

    def predict(self, values: Floats) -> NDArray[Any]:
        """Each row's label."""
        winners = self._premises.by_blocks(self._winners, values)
        if (unfired := np.flatnonzero(winners < 0)).size:
            winners[unfired] = self._premises.by_blocks(self._fallback, values[unfired]).argmax(axis=1)
        return self._labels.take(winners)

    def measure(self, values: Floats, labels: NDArray[Any], weights: Floats) -> tuple[Floats, Floats]:
        """Each rule's confidence and support on weighted examples."""
        if not labels.shape == weights.shape == (len(values),):
            raise RuleError("X, y and sample_weight must have one entry for each row")
        members = np.array([labels == label for label in self.output.labels]).T * weights[:, None]
        sums = np.zeros((len(self._classes), len(self._labels) + 1))
        for rows in self._premises.blocks(len(values)):
            sums += self._premises.firing(values[rows]) @ np.column_stack([members[rows], weights[rows]])
        support, total = sums[np.arange(len(sums)), self._classes], sums[:, -1]
        return np.minimum(support / np.where(total > 0, total, 1), 1), support

    def _strengths(self, values: Floats) -> Floats:
        return self._votes @ self._premises.ordered_firing(values)

    def _winners(self, values: Floats) -> NDArray[np.intp]:
        """The first class of greatest strength, or -1 if none has any. Along this axis `argmax` is far slower."""
        strengths = self._strengths(values)
        greatest = strengths.max(axis=0)
        countdown = np.arange(len(strengths), 0, -1, dtype=np.min_scalar_type(len(strengths)))[:, None]
        return np.where(
            greatest > 0, len(strengths) - ((strengths == greatest) * countdown).max(axis=0).astype(np.intp), -1
        )

    def _fallback(self, values: Floats) -> Floats:
        """Probabilities for rows that fire no rule: the prior, tipped towards the nearest rule's class."""
        shares = np.tile(self.output.shares, (len(values), 1))
        nearest = self._premises.nearest(values, self._counting)
        found = np.flatnonzero(nearest >= 0)
        shares[found] *= 1 - NEAREST_RULE_SHARE
        shares[found, self._classes[nearest[found]]] += NEAREST_RULE_SHARE
        return shares


class WeightedMean:
    """The mean of the rules' outputs, each weighted by its firing times its factor."""

    def __init__(
        self, premises: Premises, factors: Floats, outputs: Sequence[Any], output: Quantity, variables: Sequence[str]
    ) -> None:
        self._premises, self._factors, self._output = premises, factors[:, None], output
        lines = [then if isinstance(then, Linear) else Linear(output.terms[then].peak) for then in outputs]
        self._intercepts = np.array([line.intercept for line in lines])[:, None]
        sloped = any(line.slopes for line in lines)
        self._slopes = np.array([[line.slopes.get(name, 0.0) for name in variables] for line in lines if sloped])

    def outputs(self, values: Floats) -> Floats:
        """What each rule concludes, of shape (rules, rows). NaN where a linear function lacks an input."""
        if not self._slopes.size:
            return np.broadcast_to(self._intercepts, (len(self._intercepts), len(values)))
        missing = ~np.isfinite(values.T)
        outputs = self._intercepts + self._slopes @ np.where(missing, 0, values.T)
        return np.where((self._slopes != 0) @ missing, np.nan, outputs) if missing.any() else outputs

    def predict(self, values: Floats) -> Floats:
        """Each row's output. A rule whose linear function lacks an input stays out."""
        return self._premises.by_blocks(self._predict_block, values)

    def _predict_block(self, values: Floats) -> Floats:
        weights, outputs = self._factors * self._premises.firing(values), self.outputs(values)
        if not np.isfinite(values).all():
            weights = np.where(np.isnan(outputs), 0, weights)
        totals = weights.sum(axis=0)
        answers = (weights * outputs).sum(axis=0, where=weights > 0) / np.where(totals > 0, totals, np.nan)
        if self._output.nearest and (unfired := np.flatnonzero(totals == 0)).size:
            nearest = self._premises.nearest(values[unfired], self._factors[:, 0] > 0)
            answers[unfired[nearest >= 0]] = outputs[nearest[nearest >= 0], unfired[nearest >= 0]]
        return np.where(np.isnan(answers), self._output.default, answers)
