"""A digest of what a function computes: its code, and the code, constants and files that it refers to.

It is taken from the loaded objects and not from source files. So it holds for a function typed into a notebook or
edited on disk since its import, and neither a comment nor a new function beside it changes it.
"""

import dis
import hashlib
import os
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path, PurePath
from types import CodeType, FunctionType, ModuleType
from typing import Any
from uuid import uuid4

import numpy as np

UNKNOWN = "unknown-"  # Starts the fingerprint of what cannot be looked into. No two of those are the same.
PLAIN = (type(None), type(...), type(NotImplemented), bool, int, float, complex, bytes)
INERT = (threading.local, type(threading.Lock()), type(threading.RLock()))  # They hold nothing that lasts.
CLASS_NOTES = {"__dict__", "__weakref__", "__doc__", "__slotnames__", "__firstlineno__", "__dataclass_fields__"}
CLASS_NOTES |= {"__annotations__", "__dataclass_params__", "__orig_bases__", "__parameters__", "_abc_impl"}


def file_digest(path: str | PurePath) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(function: Any, ignore: Iterable[object] = ()) -> str:
    """The same for as long as the function gives the same answers. What is in `ignore` is not looked into."""
    walk = _Walk({"touchline", str(getattr(function, "__module__", "")).partition(".")[0]}, ignore)
    try:
        walk.add(sys.version, function)
    except Exception:  # An object's own way to be pickled may raise anything.
        return UNKNOWN + uuid4().hex
    return walk.digest.hexdigest()[:32]


class _Walk:
    def __init__(self, own: set[str], ignore: Iterable[object]) -> None:
        self.digest = hashlib.sha256()
        self._own = own  # Packages whose code counts even when they are installed.
        self._seen = {id(each): (number, each) for number, each in enumerate(ignore)}  # Held, so no id is reused.

    def add(self, *values: Any) -> None:
        for value in values:
            if type(value) in PLAIN:
                self._note(value)
            elif isinstance(value, str | PurePath):
                self._note(str(value), os.path.isfile(value) and file_digest(value))  # noqa: PTH113 (any text)
            elif type(value) is tuple:
                self._note(len(value))
                self.add(*value)
            elif id(value) in self._seen:
                self._note("again", self._seen[id(value)][0])
            else:
                self._seen[id(value)] = len(self._seen), value
                self._note(type(value).__name__)
                self.add(tuple(self._parts(value)))

    def _note(self, *facts: object) -> None:
        self.digest.update(ascii(facts).encode())

    def _parts(self, value: Any) -> Iterable[Any]:
        module = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", None)
        named = isinstance(value, ModuleType | FunctionType | type) or hasattr(value, "__wrapped__")
        if named and (release := self._release(module)):
            return module, getattr(value, "__qualname__", ""), release, _enclosed(value)
        match value:
            case ModuleType():
                return value.__name__, getattr(value, "__file__", None)
            case FunctionType():
                return value.__code__, value.__defaults__, value.__kwdefaults__, _enclosed(value), *self._named(value)
            case CodeType():
                return value.co_code, value.co_consts, value.co_names, value.co_varnames, value.co_exceptiontable
            case type():
                return value.__bases__, *(item for item in vars(value).items() if item[0] not in CLASS_NOTES)
            case np.ndarray() if not value.dtype.hasobject:
                return value.dtype.str, value.shape, hashlib.sha256(value.tobytes()).digest()
            case set() | frozenset():
                return sorted(value, key=repr)
            case _ if isinstance(value, INERT):
                return ()
            case list():
                return value
            case property():
                return value.fget, value.fset
            case cached_property():
                return (value.func,)
            case _ if type(value) is dict:
                return value.items()
            case _ if hasattr(value, "__wrapped__"):
                return (value.__wrapped__,)
            case _ if not isinstance(value, Mapping) and hasattr(value, "__objclass__"):
                return (repr(value),)
        recipe = value.__reduce_ex__(4)
        if isinstance(recipe, str):
            return module, recipe, self._release(module)
        return [tuple(part) if isinstance(part, Iterator) else part for part in recipe]

    def _named(self, function: FunctionType) -> Iterator[Any]:
        """The globals that a function names, and what it may name within modules, also those that it imports."""
        names = list(dict.fromkeys(_names(function.__code__)))
        spaces = [function.__globals__, *(vars(each) for each in self._imported(function))]
        for space in spaces:
            for name in names:
                if name in space and not name.startswith("__"):
                    yield name, (value := space[name])
                    ours = isinstance(value, ModuleType) and not self._release(value.__name__)
                    if ours and not any(vars(value) is each for each in spaces):
                        spaces.append(vars(value))

    def _imported(self, function: FunctionType) -> Iterator[ModuleType]:
        """The modules that a function imports as it runs, but for libraries."""
        for level, name in _imports(function.__code__):
            with suppress(ImportError):
                module = import_module("." * level + name, function.__globals__.get("__package__"))
                for each in (module, sys.modules[module.__name__.partition(".")[0]]):
                    if release := self._release(each.__name__):
                        self._note(release)
                    else:
                        yield each

    def _release(self, module: object) -> str | None:
        """What tells one release of a library from the next. None for code that is no installed library's."""
        package = str(module).partition(".")[0]
        if package in sys.stdlib_module_names:
            return sys.version
        file = getattr(sys.modules.get(package), "__file__", None) or ""
        if package in self._own or not ("site-packages" in file or "dist-packages" in file):
            return None
        return str(getattr(sys.modules[package], "__version__", None) or Path(file).stat().st_mtime_ns)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _imports(code: CodeType) -> Iterator[tuple[int, str]]:
    """Each import's level and name. The level is the last argument but one that is loaded for it."""
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        for level, step in zip(steps, steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                yield level.argval, step.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant)


def _enclosed(function: Any) -> tuple[Any, ...]:
    """What a decorator wrapped, or a factory gave to the function that it made."""
    return tuple(cell.cell_contents for cell in getattr(function, "__closure__", None) or ())
