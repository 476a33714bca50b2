from matplotlib import pyplot
from matplotlib.figure import Figure

from fuzzyrules import Quantity, Rule, RuleBase, Variable, partitions
from fuzzyrules.plots import plot_partitions, plot_variable
from fuzzyrules.reshaping import blurred


def test_a_plot_names_every_term_and_shades_footprints():
    variable = Variable("cost in $ or $_", partitions.even(0, 10, 3))
    plain, banded = (plot_variable(each, Figure().subplots()) for each in (variable, blurred(variable, 0.4)))
    banded.figure.draw_without_rendering()
    assert [text.get_text() for text in plain.get_legend().get_texts()] == ["low", "medium", "high"]
    assert (len(plain.collections), len(banded.collections)) == (0, 3)
    x, grades = plain.lines[1].get_data()
    assert x[grades.argmax()] == 5


def test_a_rule_base_gets_a_panel_for_each_variable_that_it_uses_and_for_its_output():
    terms = partitions.even(0, 10, 3)
    inputs = [Variable(name, terms) for name in ("age", "unused", "size")]
    rules = [Rule((("age", "low"), ("size", "high")), "high")]
    figure = plot_partitions(RuleBase(inputs, Quantity("price", terms, 5.0), rules))
    pyplot.close(figure)
    assert [axes.get_xlabel() for axes in figure.axes] == ["age", "size", "price"]
