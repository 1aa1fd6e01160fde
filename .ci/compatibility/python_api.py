"""Checks an unpacked wheel against the sources of a released package: `python_api.py RELEASED BUILT`.

The release is imported with its stub in the place of its compiled module, so it needs no build. Its public objects are
then compared with the wheel's twice: as they run, for names and arguments, and as its stub has them, for types.
A release may add names, optional arguments, keys, and members of a union or a literal.
"""

import ast
import importlib
import inspect
import shutil
import sys
import tempfile
import typing
from collections.abc import Iterator
from inspect import Parameter
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

MODULES = ["batamo", "batamo.types"]
# What the package takes from its compiled module while it is imported.
STUB_VALUES = "VERSION = ''\nLexicon.italian = classmethod(lambda cls: object.__new__(cls))\n"
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
PROTOCOLS = {"__bool__", "__eq__", "__hash__", "__iter__", "__len__", "__str__"}


def load(folder: Path) -> list[ModuleType]:
    """The public modules of the package in a folder, imported apart from any other version."""
    sys.path.insert(0, str(folder))
    modules = [importlib.import_module(name) for name in MODULES]
    sys.path.pop(0)
    for name in [name for name in sys.modules if name.partition(".")[0] == "batamo"]:
        del sys.modules[name]
    return modules


def runnable(stub: str) -> str:
    """A stub as a module. A stub may use a name before it has it, so its classes go first and the rest follows."""
    statements = sorted(ast.parse(stub).body, key=order_in_module)
    return "\n".join(["from __future__ import annotations", *map(ast.unparse, statements), STUB_VALUES])


def order_in_module(statement: ast.stmt) -> int:
    if isinstance(statement, ast.ImportFrom):
        # The package's own modules may import these classes in turn.
        return 2 if (statement.module or "").startswith("batamo") else 0
    return 1 if isinstance(statement, ast.ClassDef) else 3


def load_declared(folder: Path) -> list[ModuleType]:
    """As `load`, with the stub for the compiled module."""
    with tempfile.TemporaryDirectory() as copy:
        package = Path(shutil.copytree(folder / "batamo", Path(copy, "batamo"), ignore=shutil.ignore_patterns("*.so")))
        (package / "_native.py").write_text(runnable((package / "_native.pyi").read_text("utf-8")), "utf-8")
        return load(Path(copy))


def members(hint: Any) -> list[Any]:
    """The alternatives of a type, with a literal for each value."""
    if get_origin(hint) in (Union, UnionType):
        return [member for argument in get_args(hint) for member in members(argument)]
    return [Literal[value] for value in get_args(hint)] if get_origin(hint) is Literal else [hint]


def covers(new: Any, old: Any) -> bool:
    """Whether every alternative of the old type is still in the new one."""
    return all(any(member_covers(candidate, member) for candidate in members(new)) for member in members(old))


def member_covers(new: Any, old: Any) -> bool:
    if new is Any or new == old:
        return True
    if get_origin(old) is Literal:
        return new is type(get_args(old)[0])
    if get_origin(old):
        return get_origin(old) is get_origin(new) and all(map(covers, get_args(new), get_args(old)))
    # The classes of two versions are different objects. Their contents are compared where they are exported.
    return isinstance(old, type) and isinstance(new, type) and old.__name__ == new.__name__


def result_breaks(old: Any, new: Any, path: str) -> Iterator[str]:
    if not covers(new, old) or (NoneType in members(new) and NoneType not in members(old)):
        yield f"{path} was {old}, and is {new}"


def parameters(function: Any) -> dict[str, Parameter]:
    return {name: parameter for name, parameter in inspect.signature(function).parameters.items() if name != "self"}


def call_breaks(old: Any, new: Any, path: str) -> Iterator[str]:
    before, after = parameters(old), parameters(new)
    positions = [name for name, parameter in after.items() if parameter.kind in POSITIONAL]
    for position, (name, parameter) in enumerate(before.items()):
        if name not in after:
            yield f"{path}({name}) is gone"
        elif parameter.kind in POSITIONAL and positions[position : position + 1] != [name]:
            yield f"{path}({name}) has moved"
        elif after[name].kind is Parameter.POSITIONAL_ONLY and parameter.kind is not Parameter.POSITIONAL_ONLY:
            yield f"{path}({name}) cannot be given by name"
        elif parameter.default is not Parameter.empty and after[name].default != parameter.default:
            yield f"{path}({name}) has lost its default, {parameter.default!r}"
    for name, parameter in after.items():
        if name not in before and parameter.default is Parameter.empty and parameter.kind not in VARIADIC:
            yield f"{path}({name}) is required"
    yield from annotation_breaks(old, new, path)


def annotations(function: Any) -> dict[str, Any]:
    """The types of a function or a constructor. A compiled one has none."""
    function = inspect.unwrap(getattr(function, "__func__", function))
    if isinstance(function, type):
        function = function.__new__ if inspect.isfunction(function.__new__) else function.__init__  # type: ignore[misc]
    return hints(function, {}) if inspect.isfunction(function) else {}


def hints(function: Any, stand_ins: dict[str, type]) -> dict[str, Any]:
    """Classes are compared by name, so an empty one stands in for each that is imported only for type checkers."""
    try:
        return get_type_hints(function, localns=stand_ins)
    except NameError as error:
        return hints(function, stand_ins | {str(error.name): type(str(error.name), (), {})})


def annotation_breaks(old: Any, new: Any, path: str) -> Iterator[str]:
    before, after = annotations(old), annotations(new)
    for name in [name for name in before if name in after]:
        if name == "return":
            yield from result_breaks(before[name], after[name], f"{path}()")
        elif not covers(after[name], before[name]):
            yield f"{path}({name}) took {before[name]}, and takes {after[name]}"


def key_breaks(old: Any, new: Any, path: str) -> Iterator[str]:
    after = get_type_hints(new)
    for key, hint in get_type_hints(old).items():
        if key not in after:
            yield f"{path}[{key!r}] is gone"
        elif (key in old.__required_keys__) != (key in new.__required_keys__):
            yield f"{path}[{key!r}] has changed between required and optional"
        else:
            yield from result_breaks(hint, after[key], f"{path}[{key!r}]")


def class_breaks(old: type, new: type, path: str) -> Iterator[str]:
    bases = [base.__name__ for base in new.__mro__]
    yield from (f"{path} is not a {base.__name__}" for base in old.__mro__ if base.__name__ not in bases)
    if "__new__" in vars(old) or "__init__" in vars(old):
        yield from call_breaks(old, new, path)
    for name in vars(old):
        if name in PROTOCOLS:
            if getattr(old, name) and getattr(new, name, None) in (None, getattr(object, name, None)):
                yield f"{path}.{name} is gone"
        elif not name.startswith("_"):
            yield from attribute_breaks(old, new, name, f"{path}.{name}")


def attribute_breaks(old_owner: Any, new_owner: Any, name: str, path: str) -> Iterator[str]:
    if not hasattr(new_owner, name):
        yield f"{path} is gone"
        return
    old, new = getattr(old_owner, name), getattr(new_owner, name)
    if is_typeddict(old):
        yield from key_breaks(old, new, path)
    elif get_origin(old):
        yield from result_breaks(old, new, path)
    elif callable(old) != callable(new):
        yield f"{path} has changed between a method and an attribute"
    elif isinstance(old, type):
        yield from class_breaks(old, new, path)
    elif isinstance(old, property) and isinstance(new, property):
        yield from annotation_breaks(old.fget, new.fget, path)
    elif callable(old):
        yield from call_breaks(old, new, path)


def public_names(module: ModuleType) -> list[str]:
    """Its `__all__` if it has one, or else what it does not borrow from `typing`."""
    own = [name for name in vars(module) if not name.startswith("_") and name not in typing.__all__]
    return getattr(module, "__all__", own)


def module_breaks(old: ModuleType, new: ModuleType) -> Iterator[str]:
    for name in public_names(old):
        path = f"{old.__name__}.{name}"
        yield from attribute_breaks(old, new, name, path)
        if hasattr(new, name) and name not in public_names(new):
            yield f"{path} is not in __all__"


def package_breaks(released: Path, built: Path) -> list[str]:
    old = load_declared(released)
    pairs = [pair for new in (load(built), load_declared(built)) for pair in zip(old, new, strict=True)]
    return sorted({problem for pair in pairs for problem in module_breaks(*pair)})


if __name__ == "__main__":
    sys.exit("\n".join(package_breaks(Path(sys.argv[1]), Path(sys.argv[2]))) or None)
