import importlib.metadata
import shlex
import subprocess
import sys

import pytest
from rendering import SAMPLE

from touchline.errors import TouchlineError, import_extra

PYTHON = "/my tools/bin/python"
METADATA = """Name: touchline
Requires-Dist: numpy>=2
Requires-Dist: distributed>=2025.1; extra == 'cluster'
Requires-Dist: pandas>=2.2; extra == 'tables'
Requires-Dist: pyarrow>=17; extra == "tables"
"""


@pytest.mark.parametrize(
    ("installer", "command"),
    [("pip", [PYTHON, "-m", "pip", "install"]), ("uv", ["uv", "pip", "install", "--python", PYTHON])],
)
def test_a_missing_extra_gives_the_command_that_adds_it_to_this_environment(installer, command, tmp_path, monkeypatch):
    (tmp_path / "METADATA").write_text(METADATA)
    (tmp_path / "INSTALLER").write_text(installer + "\n")
    monkeypatch.setattr(importlib.metadata, "distribution", lambda name: importlib.metadata.Distribution.at(tmp_path))
    monkeypatch.setattr(sys, "executable", PYTHON)
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(TouchlineError, match="needs pandas") as caught:
        import_extra("pandas", "tables")
    advice = str(caught.value).partition("Run: ")[2]
    assert shlex.split(advice) == [*command, "pandas>=2.2", "pyarrow>=17"]
    assert '"pandas>=2.2"' in advice  # Bare, a shell would take it for a redirection.


@pytest.mark.parametrize(
    ("module", "use", "error"),
    [
        ("matplotlib", "import fuzzyrules.plots", "ModuleNotFoundError"),
        ("pandas", "touchline.feature_table(video)", "TouchlineError"),
        ("pyarrow", "main(['features', video, '--out', 'a.parquet'])", "Error"),
        ("opentimelineio", "main(['summarize', video, '--out', '.', '--format', 'otio'])", "Error"),
        ("opentimelineio", "main(['highlights', video, '--out', 'a.otio'])", "Error"),
        ("distributed", "main(['summarize', video, '--scheduler', 'inproc://unused'])", "Error"),
    ],
)
def test_each_use_of_a_missing_extra_ends_with_the_command_that_installs_it(module, use, error, tmp_path):
    start = f"import sys; sys.modules[{module!r}] = None; import touchline; from touchline.cli import main"
    code = f"{start}; video = sys.argv[1]; {use}"
    done = subprocess.run([sys.executable, "-c", code, SAMPLE], cwd=tmp_path, capture_output=True, text=True)
    said, _, command = done.stderr.splitlines()[-1].partition("Run: ")
    assert done.returncode == 1
    assert f"{error}: this needs {module}" in said
    assert "pip install" in command and f'"{module}>=' in command
