"""YAML that people edit: read safely, within limits, and written to be read."""

import re
from pathlib import Path
from typing import Any

import yaml

from fuzzyrules.errors import RuleError

MAX_BYTES = 8 * 2**20  # some 30,000 rules, which load in a few seconds
MAX_DEPTH = 32  # a rule base nests 7 deep, and the parser's stack overflows at some thousands

_TAG = "tag:yaml.org,2002:"
_EXPONENT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+$")


class _Loader(yaml.CSafeLoader):
    """Reads `no`, `on` and dates as words and `1e-3` as a number, as YAML 1.2 does. Refuses a repeated key."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [
            (tag, pattern)
            for tag, pattern in resolvers
            if tag != _TAG + "timestamp" and (tag != _TAG + "bool" or first in tuple("tTfF"))
        ]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            seen = set()
            for key_node, _ in node.value:
                if (key := self.construct_object(key_node)) in seen:
                    raise RuleError(f"line {key_node.start_mark.line + 1}: {key!r} is given twice")
                seen.add(key)
        return mapping


class _Dumper(yaml.SafeDumper):
    """Writes every value in full, and a list of plain values or a `Line` on one line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_row(self, data: Any) -> yaml.Node:
        flat = not any(isinstance(item, dict | list | tuple) for item in data)
        return self.represent_sequence(_TAG + "seq", data, flow_style=flat)

    def represent_line(self, data: Any) -> yaml.Node:
        return self.represent_mapping(_TAG + "map", data, flow_style=True)


class Line(dict[Any, Any]):
    """A mapping that `dumps` writes on one line."""


_Loader.add_implicit_resolver(_TAG + "float", _EXPONENT, list("-+.0123456789"))
_Dumper.add_implicit_resolver(_TAG + "float", _EXPONENT, list("-+.0123456789"))
_Dumper.add_representer(list, _Dumper.represent_row)
_Dumper.add_representer(tuple, _Dumper.represent_row)
_Dumper.add_representer(Line, _Dumper.represent_line)


def read(path: str | Path) -> Any:
    """The plain data in a YAML file. Any fault is a `RuleError` that names the file."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise RuleError(f"is larger than the limit of {MAX_BYTES // 2**20} MB")
        _check_structure(content)
        return yaml.load(content, _Loader)
    except OSError as error:
        raise RuleError(f"{path}: cannot be read: {error.strerror or error}") from error
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise RuleError(f"{path}: {line}not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise RuleError(f"{path}: is not UTF-8 text") from error
    except ValueError as error:
        raise RuleError(f"{path}: {error}") from error


def dumps(data: Any) -> str:
    """Plain data as YAML, with keys in their given order."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**16)


def _check_structure(content: bytes) -> None:
    """Refuse what would let a small file take unbounded stack or memory, or make anything but plain data."""
    depth = 0
    for event in yaml.parse(content, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line + 1 if event.start_mark else 0
        if depth > MAX_DEPTH:
            raise RuleError(f"line {line}: nested deeper than the limit of {MAX_DEPTH}")
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            raise RuleError(f"line {line}: aliases (*) and tags (!) are not allowed")
