"""Lists a release's public Python names, for tests/rules/test_released_names.py."""

import ast
import inspect
from importlib import import_module
from pkgutil import walk_packages

from tests.project.releases import FORMATS

PUBLIC = ("server.app", "server.computer", "server.rules")
HEADING = """\
# The public names of release {}, generated from its source. Never edit this file.
# Under each module, a line has a name and its members. `=` marks a parameter with a default.
"""


def write(release):
    lines = []
    for module in _modules():
        if defined := list(_defined(ast.parse(inspect.getsource(module)))):
            lines.append(module.__name__)
        for name, node in defined:
            owner = getattr(module, name)
            members = _defined(node) if isinstance(node, ast.ClassDef) else ()
            # A dataclass's fields are among its parameters.
            entries = [_entry(owner, *one) for one in members if not _is_field(one[1])]
            lines.append(" ".join(["", _entry(module, name, node), *entries]))
    text = HEADING.format(release) + "".join(f"{line}\n" for line in lines)
    (FORMATS / f"python-{release}.txt").write_text(text, encoding="utf-8")


def _modules():
    for top in map(import_module, PUBLIC):
        yield top
        for one in walk_packages(getattr(top, "__path__", []), f"{top.__name__}."):
            yield import_module(one.name)


def _defined(parent):
    """The public names that a module or a class defines, as against imports."""
    for node in parent.body:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ) if not name.startswith("_"):
                yield name, node


def _is_field(node):
    return isinstance(node, ast.AnnAssign)


def _entry(owner, name, node):
    value = getattr(owner, name)
    if isinstance(node, ast.ClassDef):
        takes_parameters = inspect.isfunction(vars(value).get("__init__"))
    else:
        takes_parameters = isinstance(node, ast.FunctionDef) and callable(value)
    if not takes_parameters:
        return name
    by_place, by_name = [], []
    for one in inspect.signature(value).parameters.values():
        if one.kind not in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY):
            return name
        group = by_name if one.kind is one.KEYWORD_ONLY else by_place
        group.append(one.name if one.default is one.empty else f"{one.name}=")
    return f"{name}({','.join([*by_place, '*', *by_name] if by_name else by_place)})"
