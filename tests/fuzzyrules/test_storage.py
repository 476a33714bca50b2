import pytest
from numpy.testing import assert_allclose

from fuzzyrules import Linear, Quantity, Rule, RuleBase, RuleError, Variable, yamlfile
from fuzzyrules.sets import Gaussian, IntervalSet, Sigmoid, Trapezoid, Triangle

BY_HAND = """\
classes: [yes, no]
variables:
  heat:
    mild: {rising: [0, 1e1]}
    not hot: {falling: [20, 40]}
  sky: [clear, wet]
rules:
- if: {heat: [mild, not hot], sky: clear}
  then: yes
  confidence: 0.8
- {if: {sky: wet}, then: no}
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "rules.yaml").write_bytes(text.encode(encoding))
        return RuleBase.load(tmp_path / "rules.yaml")

    return load


def test_rules_written_by_hand_answer_as_they_read(load):
    base = load(BY_HAND)
    assert base.classes == ["yes", "no"]
    assert_allclose(base.strengths([[5, "clear"], [35, "clear"], [5, "wet"]]), [[0.4, 0], [0.2, 0], [0, 1]])


def test_a_file_saved_on_windows_reads_the_same(load):
    assert load(BY_HAND.replace("\n", "\r\n"), "utf-8-sig") == load(BY_HAND)


def test_every_shape_and_awkward_name_survives_saving(tmp_path):
    terms = {
        "no": Triangle(0, 0.1, 1 / 3),
        "1e3": Trapezoid(0, 1, 2, 3),
        "é: #": Sigmoid(0, -2),
        "null": IntervalSet.around(Gaussian(0, 1), 0.5),
    }
    rules = [Rule((("2024-01-01", name),), Linear(0.1, {"2024-01-01": -2}), 0.5, 3, 0.25, 2, 0.7) for name in terms]
    base = RuleBase([Variable("2024-01-01", terms)], Quantity("y", {}, 4, nearest=True), rules, "product")
    base.save(tmp_path / "rules.yaml")
    assert RuleBase.load(tmp_path / "rules.yaml") == base
    assert [path.name for path in tmp_path.iterdir()] == ["rules.yaml"]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("{heat: [", "{haet: [", "rule 1: unknown variable 'haet': did you mean 'heat'"),
        ("[mild,", "[mlid,", "rule 1: variable 'heat': unknown term 'mlid': did you mean 'mild'"),
        ("then: no", "then: nope", "rule 2: unknown class 'nope'"),
        ("confidence", "confidense", "rule 1: unknown key 'confidense'"),
        ("0.8", "80", "rule 1: confidence must be from 0 to 1"),
        ("0.8", "0,8", "rule 1: expected a number, not '0,8'"),
        ("rising", "risen", "heat: mild: unknown shape 'risen'"),
        ("[20, 40]", "[40, 20]", "not hot: a set's points must be numbers in rising order"),
        ("[20, 40]", "[20,5, 40]", "falling takes a list of 2 numbers"),
        ("not hot:", "mild:", "line 5: 'mild' is given twice"),
        ("  then: yes\n", "", "rule 1: 'then' is missing"),
        ("{sky: wet}", "{sky: []}", "rule 2: expected a name"),
        ("classes:", "format: 2\nclasses:", "has format 2"),
        ("classes:", "t_norm: [max]\nclasses:", "unknown t_norm"),
        ("  sky: [", "\tsky: [", "line 6: not valid YAML"),
        ("[clear, wet]", "!!python/object/apply:os.getcwd []", "tags"),
        ("[clear, wet]", "[&a [clear], *a]", "aliases"),
        pytest.param("[clear, wet]", "[" * 40 + "]" * 40, "nested deeper", id="deep"),
        pytest.param("[clear, wet]", "[" * 100_000, "nest", id="bottomless"),
        pytest.param("rules:", "#" * yamlfile.MAX_BYTES, "larger than the limit", id="large"),
        pytest.param(BY_HAND, "", "expected 'name: value' pairs", id="empty"),
    ],
)
def test_a_slip_gets_one_line_that_names_the_file_and_the_cause(load, right, wrong, message):
    with pytest.raises(RuleError, match=rf"^\S*rules\.yaml: .*{message}.*$"):
        load(BY_HAND.replace(right, wrong, 1))


def test_paths_that_cannot_be_used_are_named(load, tmp_path):
    with pytest.raises(RuleError, match=r"absent\.yaml: cannot be read"):
        RuleBase.load(tmp_path / "absent.yaml")
    with pytest.raises(RuleError, match=r"a\.yaml: cannot be written"):
        load(BY_HAND).save(tmp_path / "absent" / "a.yaml")
