import importlib.metadata
import shlex
import sys

import pytest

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
