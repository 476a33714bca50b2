import pytest

from fuzzyrules import RuleError
from touchline.model import load_model
from touchline.scenes.boundaries import BoundaryRules


def handwritten(classes, variable):
    terms = {variable: {"high": {"rising": [0, 1]}}}
    return {"classes": classes, "variables": terms, "rules": [{"if": {variable: "high"}, "then": classes[0]}]}


def test_rules_come_back_from_plain_data():
    rules = load_model().boundaries
    again = BoundaryRules.from_dict(rules.to_dict())
    assert [str(base) for base in again.bases.values()] == [str(base) for base in rules.bases.values()]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cut": handwritten(["cut", "no_cut"], "loudness")}, "'loudness', which is not measured"),
        ({"logo": handwritten(["yes", "no"], "foreign_colour")}, "no class 'logo'"),
        ({"wipe": {}}, "exactly the parts"),
    ],
)
def test_rules_that_cannot_be_applied_are_refused(change, cause):
    with pytest.raises(RuleError, match=cause):
        BoundaryRules.from_dict(load_model().boundaries.to_dict() | change)
