"""What the search fits: the examples, followed by the teacher's invented rows."""

import numpy as np

from fuzzyrules.learners.examples import Examples
from fuzzyrules.learners.search.teacher import Teacher
from fuzzyrules.learners.search.vocabulary import Singles, Vocabulary

MIN_TAUGHT_ROWS = 40  # on fewer distinct rows the teacher knows less than the examples themselves
INVENTED_ROWS = (2000, 5000)  # the least and the most; between them, as many as there are examples
INVENTED_SHARES = {1000: 0.6, 6000: 0.5, 20_000: 0.3}  # the invented rows' share of the loss, by evidence


class Lessons:
    """Rows with the class probabilities that the rules should give them. Arrays have rows last.

    Invented rows count in the loss only. Support and confidence come from the examples alone.
    """

    def __init__(self, examples: Examples, n_classes: int, vocabulary: Vocabulary, rng: np.random.Generator) -> None:
        self.vocabulary, self.evidence, self.n_examples = vocabulary, examples.evidence, len(examples)
        self.columns = vocabulary.standardised(examples.values)
        targets, shares = np.eye(n_classes)[examples.targets], examples.weights / examples.weights.sum()
        weights = shares
        if len(examples) >= MIN_TAUGHT_ROWS and n_classes > 1 and vocabulary.usable.any():
            teacher = Teacher(vocabulary, self.columns, rng)
            # An example's weight goes half into the number of rows invented from it, and half into their weight.
            roots, count = np.sqrt(shares), int(np.clip(len(examples), *INVENTED_ROWS))
            parents = np.searchsorted(roots.cumsum(), (np.arange(count) + 0.5) * roots.sum() / count)
            invented = teacher.invent(parents)
            part = np.interp(self.evidence, list(INVENTED_SHARES), list(INVENTED_SHARES.values()))
            self.columns = np.ascontiguousarray(np.hstack([self.columns, invented]))
            targets = np.vstack([targets, teacher.label(invented, examples.targets, shares, n_classes)])
            weights = np.append((1 - part) * shares, part * roots[parents] / roots[parents].sum())

        self.targets: Singles = np.ascontiguousarray(targets.T, dtype=np.float32)
        self.weights: Singles = weights.astype(np.float32)
        """Each row's share of the loss."""
        self.shares: Singles = np.pad(shares, (0, len(weights) - len(shares))).astype(np.float32)
        """Each row's share of the examples' weight, which is 0 for an invented row."""
        self.members: Singles = self.targets * self.shares
        """`shares`, in the row of each example's class."""
        self.unit = np.float32(1 / np.square(self.members.sum(axis=1)).sum())
        """Scales strengths so that a rule which covers a typical class exactly has strength 1."""

    def factors(self, support: Singles, total: Singles) -> Singles:
        """Confidence times support, from a rule's firing summed over its class and over all examples."""
        return self.unit * support * confidence(support, total)


def confidence(support: Singles, total: Singles) -> Singles:
    """The share of a rule's firing that falls on its class; 0 if it never fires."""
    return np.divide(support, np.maximum(total, 1e-20), dtype=np.float32)
