"""Run every check: style, types, layers, tests."""

import subprocess
import sys

CHECKS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "-q"),
)

if __name__ == "__main__":
    failed = [check[0] for check in CHECKS if subprocess.run(check, check=False).returncode]
    sys.exit(f"failed: {', '.join(failed)}" if failed else 0)
