import csv
import io

import cv2
import pytest
from click.testing import CliRunner
from rendering import shot

from touchline.cli import COMMANDS, main


@pytest.fixture
def stills(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cv2.imwrite("wide.jpg", shot("midfield", 640)[20])
    cv2.imwrite("=near.PNG", shot("close_up", 640)[20])


def run(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result, list(csv.DictReader(io.StringIO(result.stdout)))


def test_classify_prints_a_row_for_each_image_and_no_formula(stills):
    result, rows = run("classify", "wide.jpg", "=near.PNG")
    assert result.stdout.startswith("file,scene,confidence\n")
    assert [(row["file"], row["scene"]) for row in rows] == [("wide.jpg", "midfield"), ("'=near.PNG", "close_up")]


def test_classify_searches_a_folder(stills):
    assert len(run("classify", ".")[1]) == 2


def test_explain_adds_the_rules_that_fired(stills):
    assert "THEN midfield" in run("classify", "wide.jpg", "--explain")[1][0]["rules"]


def test_a_missing_image_is_one_line_and_the_others_go_on(stills):
    result, rows = run("classify", "gone.jpg", "wide.jpg")
    assert (result.exit_code, len(rows), result.stderr.count("\n")) == (1, 1, 1)
    assert "gone.jpg" in result.stderr


def test_rules_prints_every_rule_base():
    printed = run("rules")[0].stdout
    assert all(f"# {name}: " in printed for name in ("scene", "cut", "goal", "importance"))
    assert "THEN goal_area" in printed


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_with_an_example(command):
    assert f"  touchline {command} " in run(command, "--help")[0].stdout
