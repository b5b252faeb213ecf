"""Finds every shape that travels between the server and a device, and its name."""

import ast
import dataclasses
import inspect
import sys
from collections.abc import Iterable, Iterator
from enum import EnumType
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from server.rules.limits import Between, Length
from server.rules.realm.charter import Charter
from server.sync import courier, credentials, messages, restoring, set_aside
from server.sync.referee import Systems

# The folder of all that belongs to no rule system.
COMMON = "sync"

# What travels outside any view or command.
_ALSO_SHOWN = (
    messages.Outgoing,
    courier.Reply,
    credentials.Credential,
    restoring.Question,
    restoring.Difference,
    set_aside.KeptHistory,
)
_ALSO_SENT = (messages.Incoming, messages.Envelope)
_ALSO_BOTH = (Charter,)
# JavaScript has a Map of its own, and a device knows only the seen form of a thing.
_RENAMED = {
    "battle": {"Map": "BattleMap", "SeenPiece": "Piece"},
    "realm": {"SeenLand": "Land", "SeenLine": "Line", "Order": "LandOrder", "AnyOrder": "Order"},
}


@dataclasses.dataclass(frozen=True)
class Field:
    name: str
    hint: Any
    """Without None."""
    nullable: bool
    default: object
    """`dataclasses.MISSING` if it has none."""
    doc: str

    @property
    def is_tag(self) -> bool:
        return get_origin(self.hint) is Literal and len(get_args(self.hint)) == 1

    @property
    def has_default(self) -> bool:
        return self.default is not dataclasses.MISSING and not self.is_tag


class Wire:
    """A shape is a dataclass, an enum, or a named union, choice or pair."""

    def __init__(self, systems: Systems) -> None:
        self.folders = [COMMON, *systems]
        self.views = {name: get_type_hints(one.view)["return"] for name, one in systems.items()}
        self.commands = {name: one.commands for name, one in systems.items()}
        self.shown = _reached([*self.views.values(), *_ALSO_SHOWN, *_ALSO_BOTH])
        self.sent = _reached([*self.commands.values(), *_ALSO_SENT, *_ALSO_BOTH])
        self._places: dict[Any, tuple[str, str]] = {}
        reached = self.shown | self.sent
        classes = [hint for hint in reached if _is_class(hint)]
        for shape in classes:
            self._name(shape, shape.__module__, shape.__name__)
        # A rule system's aliases come last, since its modules also import the common ones.
        modules = sorted({shape.__module__ for shape in classes})
        for module in sorted(modules, key=lambda module: self._folder_of(module) != COMMON):
            for name, hint in vars(sys.modules[module]).items():
                if _is_alias(hint) and all(member in reached for member in members(hint)):
                    self._name(hint, module, name)

    def shapes(self, folder: str) -> dict[str, Any]:
        return {name: hint for hint, (home, name) in self._places.items() if home == folder}

    def place(self, hint: Any) -> tuple[str, str] | None:
        """The folder and the name of a shape."""
        return self._places.get(hint)

    def grouped(self, union: Any) -> list[Any]:
        """A union's members, with each named union in place of those that it holds."""
        rest, groups = members(union), []
        for hint in sorted(self._places, key=lambda hint: -len(members(hint))):
            if is_union(hint) and hint != union and set(members(hint)) <= set(rest):
                rest = [member for member in rest if member not in members(hint)]
                groups.append(hint)
        return groups + rest

    def _folder_of(self, module: str) -> str:
        package = module.removeprefix("server.rules.").partition(".")[0]
        return package if package in self.folders else COMMON

    def _name(self, hint: Any, module: str, name: str) -> None:
        folder = self._folder_of(module)
        place = folder, _RENAMED.get(folder, {}).get(name, name)
        if hint not in self._places and place in self._places.values():
            raise ValueError(f"Two shapes of {folder} are called {name}")
        self._places.setdefault(hint, place)


def is_union(hint: Any) -> bool:
    return get_origin(hint) in (Union, UnionType)


def members(hint: Any) -> list[Any]:
    return list(get_args(hint)) if is_union(hint) else [hint]


def choices(hint: Any) -> list[str]:
    """Empty unless it is an enum or a `Literal`."""
    if isinstance(hint, EnumType):
        return list(map(str, hint))
    return list(get_args(hint)) if get_origin(hint) is Literal else []


def bounded(hint: Any) -> tuple[Any, Between | Length | None]:
    """A hint without its bounds, and those."""
    return (get_args(hint)[0], get_args(hint)[1]) if get_origin(hint) is Annotated else (hint, None)


@cache
def fields(shape: type) -> list[Field]:
    """The tag first."""
    hints, docs = get_type_hints(shape, include_extras=True), docstrings(shape)
    found = []
    for one in dataclasses.fields(shape):
        options = members(hints[one.name])
        hint = Union[tuple(option for option in options if option is not NoneType)]  # type: ignore[valid-type]  # noqa: UP007
        default = one.default_factory() if callable(one.default_factory) else one.default
        found.append(Field(one.name, hint, NoneType in options, default, docs.get(one.name, "")))
    return sorted(found, key=lambda field: not field.is_tag)


@cache
def docstrings(shape: type) -> dict[str, str]:
    """By field, and the class's own under "". Python keeps a field's only in the source."""
    docs = {}
    for base in filter(dataclasses.is_dataclass, reversed(shape.__mro__)):
        [node] = ast.parse(inspect.getsource(base)).body
        assert isinstance(node, ast.ClassDef)
        docs[""] = ast.get_docstring(node) or ""
        for pair in pairwise(node.body):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(doc))):
                    docs[name] = doc
    return {name: " ".join(doc.split()) for name, doc in docs.items()}


def _is_class(hint: Any) -> bool:
    return isinstance(hint, EnumType) or dataclasses.is_dataclass(hint)


def _is_alias(hint: Any) -> bool:
    limit = bounded(hint)[1]
    is_pair = isinstance(limit, Length) and limit.low == limit.high
    return is_pair or is_union(hint) or get_origin(hint) is Literal


def _reached(roots: Iterable[Any]) -> dict[Any, None]:
    """Every hint within these, in the order of meeting."""
    found: dict[Any, None] = {}

    def visit(hint: Any) -> None:
        if hint not in found:
            found[hint] = None
            for inner in _within(hint):
                visit(inner)

    for root in roots:
        visit(root)
    return found


def _within(hint: Any) -> Iterator[Any]:
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        yield from (field.hint for field in fields(hint))
    elif get_origin(hint) is Annotated:
        yield get_args(hint)[0]
    elif get_origin(hint) is not Literal:
        yield from get_args(hint)
