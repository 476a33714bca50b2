"""A rule base's parts to and from the plain data of its YAML file."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import astuple
from math import inf, isfinite, isnan
from typing import Any

from fuzzyrules.errors import RuleError, unknown
from fuzzyrules.outputs import Calibration, Classes, Quantity
from fuzzyrules.rules import Linear, Rule
from fuzzyrules.sets import Falling, FuzzySet, Gaussian, IntervalSet, Rising, Sigmoid, Term, Trapezoid, Triangle
from fuzzyrules.variables import Variable, category_name
from fuzzyrules.yamlfile import Line

FORMAT = 1
SHAPES: dict[str, tuple[type[FuzzySet], int]] = {
    "rising": (Rising, 2),
    "falling": (Falling, 2),
    "triangle": (Triangle, 3),
    "trapezoid": (Trapezoid, 4),
    "gaussian": (Gaussian, 2),
    "sigmoid": (Sigmoid, 2),
}
_RULE_DEFAULTS = {"confidence": 1, "support": 1, "lower_confidence": None, "lower_support": None, "weight": 1}


@contextmanager
def within(place: str) -> Iterator[None]:
    """Name the place of any `RuleError` raised inside."""
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from error


def encode(
    inputs: Sequence[Variable], output: Classes | Quantity, rules: Sequence[Rule], t_norm: str
) -> dict[str, Any]:
    """The parts as plain data."""
    data: dict[str, Any] = {"format": FORMAT, "t_norm": t_norm}
    if isinstance(output, Quantity):
        data["output"] = {**vars(output), "terms": _encode_terms(output.terms), "default": float(output.default)}
    else:
        labels = list(map(_plain, output.labels))
        data["classes"] = dict(zip(labels, map(float, output.priors), strict=True)) if output.priors else labels
        if output.calibration:
            data["calibration"] = {key: float(value) for key, value in vars(output.calibration).items()}
    data["rules"] = list(map(_encode_rule, rules))
    data["variables"] = {v.name: list(v.terms) if v.categorical else _encode_terms(v.terms) for v in inputs}
    return data


def decode(data: Any) -> tuple[list[Variable], Classes | Quantity, list[Rule], str]:
    """Plain data as the arguments of `RuleBase`."""
    if isinstance(data, Mapping) and data.get("format", FORMAT) != FORMAT:
        raise RuleError(f"has format {data['format']!r}, and this version of fuzzyrules reads format {FORMAT}")
    _fields(data, ["variables", "rules"], ["format", "t_norm", "classes", "calibration", "output"])
    if ("classes" in data) == ("output" in data):
        raise RuleError("needs either 'classes' or 'output'")
    with within("variables"):
        inputs = [_decode_variable(_word(name), terms) for name, terms in _mapping(data["variables"]).items()]
    output = _decode_classes(data) if "classes" in data else _decode_quantity(data["output"])
    if not isinstance(data["rules"], list):
        raise RuleError("'rules' must be a list")
    rules = []
    for number, rule in enumerate(data["rules"], 1):
        with within(f"rule {number}"):
            rules.append(_decode_rule(rule, output))
    return inputs, output, rules, data.get("t_norm", "min")


def _encode_terms(terms: Mapping[str, Term]) -> dict[str, Any]:
    return {name: _encode_term(term) for name, term in terms.items()}


def _encode_term(term: Term) -> Line:
    if isinstance(term, IntervalSet):
        return Line(upper=_encode_term(term.upper), lower=_encode_term(term.lower))
    if not isinstance(term, Trapezoid | Gaussian | Sigmoid):
        raise RuleError(f"a {type(term).__name__} cannot be saved: the shapes are {', '.join(SHAPES)}")
    points = list(map(float, astuple(term)))
    if not isinstance(term, Trapezoid):
        return Line({"gaussian" if isinstance(term, Gaussian) else "sigmoid": points})
    if (term.start == -inf) != (term.end == inf):
        return Line(rising=points[:2]) if term.end == inf else Line(falling=points[2:])
    return Line(triangle=[*points[:2], points[3]]) if term.start == term.end else Line(trapezoid=points)


def _encode_rule(rule: Rule) -> dict[str, Any]:
    terms: dict[str, list[str]] = {}
    for variable, term in rule.conditions:
        terms.setdefault(variable, []).append(term)
    then = _plain(rule.then)
    if isinstance(then, Linear):
        then = Line(intercept=float(then.intercept), slopes={name: float(b) for name, b in then.slopes.items()})
    numbers = {key: float(vars(rule)[key]) for key, default in _RULE_DEFAULTS.items() if vars(rule)[key] != default}
    return {
        "if": Line({name: each[0] if len(each) == 1 else each for name, each in terms.items()}),
        "then": then,
        **numbers,
    }


def _decode_variable(name: str, terms: Any) -> Variable:
    with within(name):
        if isinstance(terms, list):
            return Variable.of_categories(name, map(_word, terms))
        return Variable(name, _decode_terms(terms))


def _decode_terms(terms: Any) -> dict[str, Any]:
    decoded: dict[str, Term] = {}
    for name, term in _mapping(terms).items():
        with within(str(name)):
            if {"upper", "lower"} & _mapping(term).keys():
                _fields(term, ["upper", "lower"])
                decoded[_word(name)] = IntervalSet(_decode_shape(term["upper"]), _decode_shape(term["lower"]))
            else:
                decoded[_word(name)] = _decode_shape(term)
    return decoded


def _decode_shape(data: Any) -> FuzzySet:
    if len(_mapping(data)) != 1:
        raise RuleError("a term is one shape with its points, such as {triangle: [0, 1, 2]}")
    ((name, points),) = data.items()
    if name not in SHAPES:
        raise unknown("shape", name, SHAPES)
    shape, count = SHAPES[name]
    if not isinstance(points, list) or len(points) != count:
        raise RuleError(f"{name} takes a list of {count} numbers, written with decimal points")
    return shape(*(_number(point, finite=False) for point in points))


def _decode_classes(data: Mapping[str, Any]) -> Classes:
    calibration = None
    if "calibration" in data:
        with within("calibration"):
            _fields(data["calibration"], ["sharpness"], ["power"])
            calibration = Calibration(**{key: _number(value) for key, value in data["calibration"].items()})
    with within("classes"):
        classes = data["classes"]
        priors = () if isinstance(classes, list) else tuple(map(_number, _mapping(classes).values()))
        return Classes(tuple(map(_scalar, classes)), priors, calibration)


def _decode_quantity(data: Any) -> Quantity:
    with within("output"):
        _fields(data, ["name"], ["terms", "default", "nearest"])
        if not isinstance(nearest := data.get("nearest", False), bool):
            raise RuleError("'nearest' must be true or false")
        terms = _decode_terms(data.get("terms", {}))
        if any(isinstance(term, IntervalSet) for term in terms.values()):
            raise RuleError("its terms must be type-1")
        peaks = [term.peak for term in terms.values()] or [0.0]
        return Quantity(_word(data["name"]), terms, _number(data.get("default", sum(peaks) / len(peaks))), nearest)


def _decode_rule(data: Any, output: Classes | Quantity) -> Rule:
    _fields(data, ["if", "then"], _RULE_DEFAULTS)
    conditions = []
    for variable, terms in _mapping(data["if"]).items():
        conditions += [
            (_word(variable), _word(term)) for term in (terms if terms and isinstance(terms, list) else [terms])
        ]
    then = data["then"]
    if isinstance(output, Classes):
        then = _scalar(then)
    elif isinstance(then, Mapping):
        _fields(then, ["intercept"], ["slopes"])
        slopes = {_word(name): _number(slope) for name, slope in _mapping(then.get("slopes", {})).items()}
        then = Linear(_number(then["intercept"]), slopes)
    else:
        then = _word(then)
    return Rule(tuple(conditions), then, **{key: _number(data[key]) for key in _RULE_DEFAULTS if key in data})


def _fields(data: Any, required: Collection[str], optional: Collection[str] = ()) -> None:
    for key in _mapping(data):
        if key not in required and key not in optional:
            raise unknown("key", key, [*required, *optional])
    for key in required:
        if key not in data:
            raise RuleError(f"{key!r} is missing")


def _mapping(data: Any) -> Mapping[Any, Any]:
    if not isinstance(data, Mapping):
        raise RuleError(f"expected 'name: value' pairs, not {data!r:.40}")
    return data


def _number(value: Any, finite: bool = True) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or (isinstance(value, int) and abs(value) > 1e308):
        raise RuleError(f"expected a number, not {value!r:.40}")
    if isnan(value) or (finite and not isfinite(value)):
        raise RuleError(f"expected a finite number, not {value}")
    return float(value)


def _scalar(value: Any) -> Any:
    if not isinstance(value, str | int | float):
        raise RuleError(f"expected a name, not {value!r:.40}")
    return value


def _word(value: Any) -> str:
    return category_name(_scalar(value))


def _plain(value: Any) -> Any:
    """A NumPy scalar as the Python value that YAML can hold."""
    return value.item() if hasattr(value, "item") else value
