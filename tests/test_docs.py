"""The examples in the README and under docs/ work as they are written.

A comment on the line before a fenced block marks it. A page's blocks run in order, in a folder that holds the sample.

    <!-- test -->                the block, `sh` or `python`, runs without an error
    <!-- test: prints WORDS -->  and its output holds those words
    <!-- test: serves -->        the command prints an address that answers, and is then stopped
    <!-- file: NAME -->          the block is saved under that name
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from rendering import SAMPLE

ROOT = Path(__file__).parents[1]
PAGES = {page.relative_to(ROOT).as_posix(): page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
MARK = r"^<!-- (test|file)(?:: (.+?))? -->\n"
BLOCK = re.compile(MARK + r"+```(\w*)\n((?s:.*?))^```$", re.MULTILINE)
MARKED = [name for name, page in PAGES.items() if re.search(MARK, page.read_text("utf-8"), re.MULTILINE)]


def test_both_tutorials_are_run():
    assert {"docs/training.md", "docs/experiments.md"} <= set(MARKED)


@pytest.mark.parametrize("name", MARKED)
def test_the_examples_work(name, tmp_path, monkeypatch):
    text = PAGES[name].read_text("utf-8")
    blocks = BLOCK.findall(text)
    assert len(blocks) == len(re.findall(r"<!--\s*(test|file)\b", text)), "a mark stands before no block"
    (tmp_path / "videos").mkdir()
    shutil.copy(SAMPLE, tmp_path / "videos")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)

    for kind, detail, language, code in blocks:
        if kind == "file":
            Path(detail).write_text(code, "utf-8")
        elif detail == "serves":
            assert b"<html" in served_by(code)
        else:
            shell = {"sh": ["sh", "-ec"], "python": [sys.executable, "-c"]}[language]
            done = subprocess.run([*shell, code], capture_output=True, encoding="utf-8", check=False)
            assert done.returncode == 0, f"{code}\n{done.stderr}"
            assert detail.removeprefix("prints ") in done.stdout


def served_by(command):
    with subprocess.Popen([*shlex.split(command), "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            return build_opener(ProxyHandler({})).open(process.stdout.readline().strip()).read()
        finally:
            process.kill()
