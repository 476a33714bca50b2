from matplotlib.figure import Figure

from fuzzyrules import Variable, partitions
from fuzzyrules.plots import plot_variable
from fuzzyrules.reshaping import blurred


def test_a_plot_names_every_term_and_shades_footprints():
    variable = Variable("cost in $ or $_", partitions.even(0, 10, 3))
    plain, banded = (plot_variable(each, Figure().subplots()) for each in (variable, blurred(variable, 0.4)))
    banded.figure.draw_without_rendering()
    assert [text.get_text() for text in plain.get_legend().get_texts()] == ["low", "medium", "high"]
    assert (len(plain.collections), len(banded.collections)) == (0, 3)
    x, grades = plain.lines[1].get_data()
    assert x[grades.argmax()] == 5
