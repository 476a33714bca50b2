"""Measure fuzzyrules, and print Markdown tables.

    uv run scripts/benchmark_rules.py regression
    uv run scripts/benchmark_rules.py accuracy
    uv run scripts/benchmark_rules.py large
    uv run --with ex-fuzzy==3.3.1 scripts/benchmark_rules.py speed

The data folder holds sets from the KEEL repository (Alcalá-Fdez et al., 2011) as CSV files with the target last,
under tabular/classification and tabular/regression.
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from time import perf_counter
from typing import Any

import click
import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import load_digits, make_classification
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import StratifiedKFold, train_test_split

from fuzzyrules import (
    CORRegressor,
    FuzzyCMeansRegressor,
    IntervalType2Classifier,
    SelectionReductionRegressor,
    Type1Classifier,
    WangMendelRegressor,
    WCORRegressor,
)

Table = tuple[NDArray[Any], NDArray[Any]]

SETS = ["glass", "pima", "vehicle", "wdbc", "segment", "bupa", "ecoli", "heart", "sonar"]
TIMED_SETS = SETS[:5]
CLASSIFIERS = {"type-1": Type1Classifier, "type-2": IntervalType2Classifier}
NOISE_LEVELS = (0.25, 0.5)  # added to test inputs, in standard deviations of each column
MILLION = 1_000_000

data_argument = click.argument(
    "data", default="../shared", type=click.Path(exists=True, file_okay=False, path_type=Path)
)


def read(data: Path, kind: str, name: str) -> Table:
    cells = np.loadtxt(data / "tabular" / kind / f"{name}.csv", delimiter=",", skiprows=1, dtype=str)
    return cells[:, :-1].astype(float), cells[:, -1].astype(float if kind == "regression" else str)


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*names: str) -> None:
    print_row(*names)
    print_row(*["---"] * len(names))


def generated(rows: int) -> dict[str, Table]:
    """Breiman's twonorm, ringnorm and waveform, and ten classes of Gaussian clusters."""
    rng = np.random.default_rng(0)
    two, three = rng.integers(2, size=rows), rng.integers(3, size=rows)
    normal, shift, mix = rng.standard_normal((rows, 21)), 20**-0.5, rng.random((rows, 1))
    waves = np.maximum(6 - np.abs(np.arange(21) - np.array([[10], [14], [6]])), 0)
    return {
        "twonorm": (normal[:, :20] + 2 * shift * (2 * two[:, None] - 1), two),
        "ringnorm": (np.where(two[:, None], normal[:, :20] + shift, 2 * normal[:, :20]), two),
        "waveform": (mix * waves[three // 2] + (1 - mix) * waves[np.minimum(three + 1, 2)] + normal, three),
        "clusters": make_classification(rows, 16, n_informative=10, n_classes=10, class_sep=2, random_state=0),
    }


def seconds(action: Callable[..., Any], *arguments: Any, runs: int = 2) -> float:
    """The least wall-clock time of some runs."""
    times = []
    for _ in range(runs):
        start = perf_counter()
        action(*arguments)
        times.append(perf_counter() - start)
    return min(times)


def calibration_error(confidence: NDArray[Any], correct: NDArray[Any]) -> float:
    """The mean gap between the winning class's probability and the share correct, over ten bins of probability."""
    return float(
        np.abs(np.bincount(np.minimum(confidence * 10, 9).astype(int), confidence - correct)).sum() / len(correct)
    )


def cross_validated(kind: type, X: NDArray[Any], y: NDArray[Any]) -> list[float]:
    """Accuracy on clean and on noisy inputs, rules, conditions a rule, and calibration error."""
    noise = np.random.default_rng(0).standard_normal(X.shape) * X.std(axis=0)
    folds, confidence, correct = [], np.empty(len(y)), np.empty(len(y))
    for train, test in StratifiedKFold(5, shuffle=True, random_state=0).split(X, y):
        model = kind().fit(X[train], y[train])
        scores = [100 * model.score(X[test] + level * noise[test], y[test]) for level in (0, *NOISE_LEVELS)]
        folds.append([*scores, len(model.rules_), np.mean([len(rule.conditions) for rule in model.rules_])])
        confidence[test], correct[test] = model.predict_proba(X[test]).max(axis=1), model.predict(X[test]) == y[test]
    return [*np.mean(folds, axis=0), 100 * calibration_error(confidence, correct)]


def side_by_side(pairs: Iterable[Iterable[float]]) -> list[str]:
    return [" / ".join(f"{figure:.1f}" for figure in pair) for pair in pairs]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@data_argument
def accuracy(data: Path) -> None:
    """Five-fold accuracy and size on the nine classification sets, as type-1 / type-2."""
    noisy = [f"with noise {level}" for level in NOISE_LEVELS]
    print_header("set", "accuracy", *noisy, "rules", "conditions a rule", "calibration error")
    results = []
    for name in SETS:
        X, y = read(data, "classification", name)
        results.append(np.transpose([cross_validated(kind, X, y) for kind in CLASSIFIERS.values()]))
        print_row(name, *side_by_side(results[-1]))
    print_row("**mean**", *side_by_side(np.mean(results, axis=0)))


@main.command()
def large() -> None:
    """Accuracy on 30% of generated sets of 10,000 rows and of scikit-learn's digits, beside a random forest."""
    print_header("set", "classes", *CLASSIFIERS, "rules", "random forest")
    for name, table in {**generated(10_000), "digits": load_digits(return_X_y=True)}.items():
        X, X_test, y, y_test = train_test_split(*table, test_size=0.3, random_state=0)
        models = [kind(random_state=0).fit(X, y) for kind in (*CLASSIFIERS.values(), RandomForestClassifier)]
        *fuzzy, forest = (f"{100 * model.score(X_test, y_test):.1f}" for model in models)
        print_row(name, len(set(y)), *fuzzy, len(models[0].rules_), forest)


@main.command()
@data_argument
def regression(data: Path) -> None:
    """Half the mean square error on ele-1: on the published split, which is fold 5, and over all five folds."""
    methods = {
        "WM": (WangMendelRegressor(), "298,450.05 / 282,028.78"),
        "WM, then WRL": (WangMendelRegressor(weighted=True), "242,680 / 252,483"),
        "COR": (CORRegressor(), "218,674.58 / 196,399.11"),
        "COR, then WRL": (CORRegressor(weighted=True), "198,128 / 175,358"),
        "WCOR": (WCORRegressor(), "161,413.50 / 161,511.52"),
        "WCOR, genetic": (WCORRegressor(search="genetic"), "161,413.50 / 161,511.52"),
        "WM, TSK": (WangMendelRegressor(consequent="linear"), ""),
        "selection-reduction": (SelectionReductionRegressor(), ""),
        "fuzzy c-means": (FuzzyCMeansRegressor(), ""),
    }
    folds = [[read(data, "regression", f"ele-1-5-{fold}{part}") for part in ("tra", "tst")] for fold in range(1, 6)]
    print_header("method", "rules", "training", "test", "published training / test", "test, mean of five folds")
    for name, (model, published) in methods.items():
        errors = []
        for fold in folds:
            model.fit(*fold[0])
            errors.append([np.mean((model.predict(X) - y) ** 2) / 2 for X, y in fold])
        last = (f"{error:,.2f}" for error in errors[-1])
        print_row(name, len(model.rules_), *last, published, f"{np.mean(errors, axis=0)[1]:,.0f}")


@main.command()
@data_argument
def speed(data: Path) -> None:
    """Seconds to fit, and to predict a million rows, beside ex-fuzzy; then how fitting grows with the rows."""
    try:
        from ex_fuzzy import FuzzyRulesClassifier
    except ImportError as error:
        raise click.ClickException("this needs the peer: uv run --with ex-fuzzy==3.3.1 ...") from error
    print_header("set", "task", "ex-fuzzy", *CLASSIFIERS)
    for name in TIMED_SETS:
        X, y = read(data, "classification", name)
        models = [kind() for kind in (FuzzyRulesClassifier, *CLASSIFIERS.values())]
        many = np.resize(X, (MILLION, X.shape[1]))
        fitting = [seconds(model.fit, X, y, runs=1 if len(y) > 1000 else 2) for model in models]
        predicting = [seconds(model.predict, many) for model in models]
        for task, (peer, *own) in ("fit", fitting), ("predict a million rows", predicting):
            print_row(name, task, f"{peer:.2f} s", *(f"{time:.2f} s ({peer / time:.1f}x)" for time in own))
    print()
    print_header("rows of waveform", "type-1 fit", "rules", "for each 1,000 rows")
    for rows in 2_500, 5_000, 10_000, 20_000:
        model = Type1Classifier()
        time = seconds(model.fit, *generated(rows)["waveform"], runs=1)
        print_row(f"{rows:,}", f"{time:.2f} s", len(model.rules_), f"{1000 * time / rows:.2f} s")


if __name__ == "__main__":
    main()
