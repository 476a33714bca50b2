import subprocess
import sys

import pytest

from touchline.learning.fingerprint import UNKNOWN, fingerprint

SOURCE = """
import functools, numpy as np
LIMIT, WEIGHTS, WORDS = 3, np.array([1.0, 2.0]), {"a", "b"}

class Scale:
    def __init__(self, factor):
        self.factor = factor
    def __call__(self, x):
        return x * self.factor

SCALE = Scale(5)

@functools.cache
def helper(x, offset=7):
    return x + offset + LIMIT

def adder(step):
    return lambda x: x + step

ADD = adder(11)

def measure(x):
    return ADD(SCALE(helper(x))) * WEIGHTS.sum() + sum(len(word) + 13 for word in WORDS)
"""


def of(source):
    """As in a notebook, where a function has no file."""
    space = {"__name__": "notebook"}
    exec(source, space)
    return fingerprint(space["measure"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("+ 13", "+ 14"),
        ("= 3,", "= 4,"),
        ("2.0]", "2.5]"),
        ('"b"', '"bb"'),
        ("x + offset", "x - offset"),
        ("offset=7", "offset=8"),
        ("x * self", "x / self"),
        ("Scale(5)", "Scale(6)"),
        ("adder(11)", "adder(12)"),
        (".sum()", ".max()"),
    ],
)
def test_an_edit_to_anything_that_the_function_reaches_changes_it(old, new):
    assert of(SOURCE) == of(SOURCE) != of(SOURCE.replace(old, new))


def test_comments_and_other_functions_do_not_change_it():
    assert of(SOURCE) == of(f"# A note.\ndef another(x):\n    return x\n{SOURCE}")


@pytest.mark.parametrize(
    "source",
    [
        "import sibling\ndef measure(x):\n    return sibling.helper(x)",
        "def measure(x):\n    from sibling import helper\n    return helper(x)",
    ],
)
def test_an_edit_to_an_imported_module_changes_it(source, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    prints = set()
    for body in ("x + 1", "x + 100"):
        (tmp_path / "sibling.py").write_text(f"def helper(x):\n    return {body}\n")
        prints.add(of(source))
        del sys.modules["sibling"]
    assert len(prints) == 2


def test_an_edit_to_a_file_that_it_names_changes_it(tmp_path):
    source = f"def measure(x):\n    return float(open({str(tmp_path / 'limit.txt')!r}).read())"
    prints = set()
    for limit in "12":
        (tmp_path / "limit.txt").write_text(limit)
        prints.add(of(source))
    assert len(prints) == 2


def test_a_function_with_hidden_state_is_never_taken_for_the_same():
    source = "import cv2\nEQUALIZER = cv2.createCLAHE(2.0)\ndef measure(x):\n    return EQUALIZER.apply(x)"
    assert of(source) != of(source)


def test_all_of_our_own_code_has_the_same_fingerprint_in_another_process():
    script = (
        "from touchline.features import FEATURES\n"
        "from touchline.learning import boundaries, examples\n"
        "from touchline.learning.fingerprint import fingerprint\n"
        "work = [examples.video_examples, examples.still_examples, examples.drawn_examples]\n"
        "work.append(boundaries.boundary_examples)\n"
        "print([fingerprint(f.function) for f in FEATURES.values()], [fingerprint(f, [FEATURES]) for f in work])"
    )
    first, second = (subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2))
    assert first == second
    assert UNKNOWN not in first
