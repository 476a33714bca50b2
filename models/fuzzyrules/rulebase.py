"""The rule base that every learner returns. It needs only NumPy to answer."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray

from fuzzyrules import storage, yamlfile
from fuzzyrules.consequents import ClassVotes, WeightedMean
from fuzzyrules.errors import RuleError, unknown
from fuzzyrules.inference import Premises
from fuzzyrules.outputs import Classes, Quantity
from fuzzyrules.rules import Explanation, FiredRule, Linear, Rule
from fuzzyrules.sets import Floats, IntervalSet, Term, bounds
from fuzzyrules.variables import Variable, encode_table, frame_column


@dataclass(init=False, repr=False)
class RuleBase:
    """Rules over named inputs, for classification or regression, with type-1 or interval type-2 terms.

    `X` is an array of shape (rows, variables), or a data frame or mapping with a column for each variable.
    NaN means "not measured": conditions on it grade 0. Where no rule fires (see `unfired`), a classifier follows
    the nearest rule, or the prior if no rule's inputs were measured, and a regressor does as its `Quantity` says.
    """

    inputs: tuple[Variable, ...]
    output: Classes | Quantity
    rules: tuple[Rule, ...]
    t_norm: str

    def __init__(
        self, inputs: Iterable[Variable], output: Classes | Quantity, rules: Iterable[Rule], t_norm: str = "min"
    ) -> None:
        self.inputs, self.output, self.rules, self.t_norm = tuple(inputs), output, tuple(rules), t_norm
        self._columns = {variable.name: column for column, variable in enumerate(self.inputs)}
        if len(self._columns) < len(self.inputs):
            raise RuleError("two variables have the same name")
        terms = [self._terms_of(rule, number) for number, rule in enumerate(self.rules, 1)]
        # A type-2 base fires each rule twice: all upper functions first, then all lower ones.
        self._sides = 1 + any(isinstance(term, IntervalSet) for rule in terms for _, term in rule)
        sides = range(self._sides)
        self._premises = Premises(
            [[(column, bounds(term)[side]) for column, term in rule] for side in sides for rule in terms], t_norm
        )
        self._factors = np.array([rule.factors[side] for side in sides for rule in self.rules]) / self._sides
        consequents = [rule.then for rule in self.rules] * self._sides
        self._verdict: ClassVotes | WeightedMean
        if isinstance(output, Classes):
            self._verdict = ClassVotes(self._premises, self._factors, consequents, output)
        else:
            self._verdict = WeightedMean(self._premises, self._factors, consequents, output, self.variables)

    @property
    def variables(self) -> list[str]:
        """The names of the columns that the rule base expects, in order."""
        return list(self._columns)

    @property
    def classes(self) -> list[Any]:
        """The class labels, in the order of the columns of `strengths` and `predict_proba`."""
        return list(self._votes.output.labels)

    def __len__(self) -> int:
        return len(self.rules)

    def __iter__(self) -> Iterator[Rule]:
        return iter(self.rules)

    def __getitem__(self, index: int) -> Rule:
        return self.rules[index]

    def __str__(self) -> str:
        return "\n".join(self.sentences())

    def __repr__(self) -> str:
        return f"<RuleBase of {len(self)} rules over {len(self.inputs)} variables>"

    def sentences(self) -> list[str]:
        """Each rule in words."""
        return [self._sentence(rule) for rule in self.rules]

    def pruned(self) -> "RuleBase":
        """The same rules over only the variables that they use."""
        used = {name for rule in self.rules for name, _ in rule.conditions}
        used.update(name for rule in self.rules if isinstance(rule.then, Linear) for name in rule.then.slopes)
        return RuleBase([each for each in self.inputs if each.name in used], self.output, self.rules, self.t_norm)

    def firing(self, X: Any) -> Floats:
        """How far each rule holds, of shape (rows, rules). For type-2, the mean of the upper and the lower firing."""
        return self._by_side(X).mean(axis=0).T

    def contributions(self, X: Any) -> Floats:
        """Each rule's part of its class's strength, or its weight in a regressor's mean, of shape (rows, rules)."""
        return (self._by_side(X) * self._factors.reshape(self._sides, -1, 1)).sum(axis=0).T

    def strengths(self, X: Any) -> Floats:
        """Each class's sum of firing times confidence times support, of shape (rows, classes)."""
        return self._votes.strengths(encode_table(self.inputs, X))

    def outputs(self, X: Any) -> Floats:
        """The number that each regression rule concludes, of shape (rows, rules)."""
        if not isinstance(self._verdict, WeightedMean):
            raise RuleError("these rules predict a class, not a quantity")
        return self._verdict.outputs(encode_table(self.inputs, X))[: len(self)].T

    def predict(self, X: Any) -> NDArray[Any]:
        """For each row, the class of greatest strength, or the weighted mean of the rules' outputs."""
        return self._verdict.predict(encode_table(self.inputs, X))

    def predict_proba(self, X: Any) -> Floats:
        """Class probabilities, of shape (rows, classes)."""
        return self._votes.probabilities(encode_table(self.inputs, X))

    def unfired(self, X: Any) -> NDArray[np.bool_]:
        """Which rows fire no rule that counts, and so get the fallback answer."""
        return self._premises.by_blocks(
            lambda block: self._factors @ self._premises.firing(block) == 0, encode_table(self.inputs, X)
        )

    def explain(self, x: Any) -> Explanation:
        """The rules that fire on one row, with their grades. The row is a sequence, or a mapping by name."""
        table = _one_row(x)
        if len(values := encode_table(self.inputs, table)) != 1:
            raise RuleError(f"explain takes one row, not {len(values)}")
        firing, parts = self.firing(table)[0], self.contributions(table)[0]
        fired = Explanation()
        for index in np.argsort(-parts, kind="stable")[: np.count_nonzero(parts)].tolist():
            rule = self.rules[index]
            grades = tuple(float(np.mean(term(values[0, column]))) for column, term in self._terms_of(rule, index + 1))
            fired.append(
                FiredRule(index, rule, self._sentence(rule), grades, float(firing[index]), float(parts[index]))
            )
        return fired

    def scored(self, X: Any, y: Any, sample_weight: Any = None) -> "RuleBase":
        """The same classification rules, with the confidence and support that these examples give them."""
        labels = np.asarray(y)
        weights = np.ones(len(labels)) if sample_weight is None else np.asarray(sample_weight, dtype=float)
        measured = self._votes.measure(encode_table(self.inputs, X), labels, weights)
        sides = np.stack(measured, axis=-1).reshape(self._sides, len(self), 2).tolist()
        lower = sides[1] if self._sides == 2 else [(None, None)] * len(self)
        rules = [
            Rule(rule.conditions, rule.then, c, s, lower_c, lower_s, rule.weight)
            for rule, (c, s), (lower_c, lower_s) in zip(self.rules, sides[0], lower, strict=True)
        ]
        return RuleBase(self.inputs, self.output, rules, self.t_norm)

    def to_dict(self) -> dict[str, Any]:
        """The rule base as plain data, laid out as in its YAML file."""
        return storage.encode(self.inputs, self.output, self.rules, self.t_norm)

    @classmethod
    def from_dict(cls, data: Any) -> "RuleBase":
        """The rule base that `to_dict` or a person wrote."""
        return cls(*storage.decode(data))

    def save(self, path: str | Path) -> None:
        """Write a YAML file, which appears whole or not at all."""
        draft = Path(path).parent / f".fuzzyrules-{uuid4().hex}"
        try:
            try:
                draft.write_text(yamlfile.dumps(self.to_dict()), encoding="utf-8")
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise RuleError(f"{path}: cannot be written: {error.strerror or error}") from error

    @classmethod
    def load(cls, path: str | Path) -> "RuleBase":
        """Read a YAML file."""
        data = yamlfile.read(path)
        with storage.within(str(path)):
            return cls.from_dict(data)

    @property
    def _votes(self) -> ClassVotes:
        if not isinstance(self._verdict, ClassVotes):
            raise RuleError("these rules predict a quantity, and have no classes")
        return self._verdict

    def _sentence(self, rule: Rule) -> str:
        return rule.sentence(self.output.name if isinstance(self.output, Quantity) else None)

    def _by_side(self, X: Any) -> Floats:
        values = encode_table(self.inputs, X)
        return self._premises.firing(values).reshape(self._sides, len(self), len(values))

    def _terms_of(self, rule: Rule, number: int) -> list[tuple[int, Term]]:
        """A rule's conditions as pairs of a column and a term, once every name in the rule is found to exist."""
        with storage.within(f"rule {number}"):
            slopes = rule.then.slopes if isinstance(rule.then, Linear) else {}
            for name in [*dict(rule.conditions), *slopes]:
                if name not in self._columns:
                    raise unknown("variable", name, self._columns)
            for name, term in rule.conditions:
                if term not in (terms := self.inputs[self._columns[name]].terms):
                    raise RuleError(f"variable {name!r}: {unknown('term', term, terms)}")
            if isinstance(self.output, Classes):
                if rule.then not in self.output.labels:
                    raise unknown("class", rule.then, self.output.labels)
            elif not isinstance(rule.then, Linear) and rule.then not in self.output.terms:
                raise unknown("output term", rule.then, self.output.terms)
        return [(self._columns[name], self.inputs[self._columns[name]].terms[term]) for name, term in rule.conditions]


def _one_row(x: Any) -> Any:
    """A row in any of its usual forms as a table."""
    if hasattr(x, "columns"):
        return x
    if hasattr(x, "isna"):
        named = all(isinstance(name, str) for name in x.index)
        x = dict(zip(x.index, frame_column(x), strict=True)) if named else frame_column(x)
    if isinstance(x, Mapping):
        return {name: [value] for name, value in x.items()}
    return np.atleast_2d(np.asarray(x, dtype=object))
