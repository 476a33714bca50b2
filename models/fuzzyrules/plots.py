"""Pictures of partitions and footprints. They need Matplotlib."""

import numpy as np

from fuzzyrules.errors import RuleError
from fuzzyrules.extras import missing
from fuzzyrules.outputs import Quantity
from fuzzyrules.reshaping import landmarks
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.sets import IntervalSet, bounds
from fuzzyrules.variables import Variable

try:
    from matplotlib import pyplot
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(missing("matplotlib", "plots"), name=error.name) from error

PANEL_INCHES = (5.5, 2.2)
PANELS_ACROSS = 2
MARGIN = 0.1  # beyond the outermost landmarks, as a share of their span


def plot_variable(variable: Variable, axes: Axes | None = None) -> Axes:
    """Draw a numeric variable's terms, with the footprints of type-2 terms shaded, on new axes unless given some."""
    if not (points := landmarks(variable)).size:
        raise RuleError(f"{variable.name!r} has no numeric terms to plot")
    axes = axes or pyplot.subplots(figsize=PANEL_INCHES, layout="constrained")[1]
    margin = MARGIN * np.ptp(points) or 1.0
    x = np.union1d(np.linspace(points[0] - margin, points[-1] + margin, 300), points)
    lines = []
    for term in variable.terms.values():
        upper, lower = bounds(term)
        lines += axes.plot(x, upper(x))
        if isinstance(term, IntervalSet):
            axes.fill_between(x, lower(x), upper(x), color=lines[-1].get_color(), alpha=0.25)
    axes.set(xlim=(x[0], x[-1]), ylim=(-0.03, 1.03), ylabel="grade")
    axes.set_xlabel(variable.name, parse_math=False)
    legend = axes.legend(
        lines, list(variable.terms), loc="center left", bbox_to_anchor=(1, 0.5), fontsize="small", frameon=False
    )
    for text in legend.get_texts():
        text.set_parse_math(False)
    return axes


def plot_partitions(base: RuleBase) -> Figure:
    """A panel for each numeric variable that the rules use, and for a regressor's output."""
    outputs = [Variable(base.output.name, base.output.terms)] if isinstance(base.output, Quantity) else []
    variables = [variable for variable in (*base.pruned().inputs, *outputs) if landmarks(variable).size]
    if not variables:
        raise RuleError("the rules have no numeric terms to plot")
    across, down = min(len(variables), PANELS_ACROSS), -(-len(variables) // PANELS_ACROSS)
    figure = pyplot.figure(figsize=(across * PANEL_INCHES[0], down * PANEL_INCHES[1]), layout="constrained")
    for place, variable in enumerate(variables, 1):
        plot_variable(variable, figure.add_subplot(down, across, place))
    return figure
