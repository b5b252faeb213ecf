"""Writes the shapes as pages of the protocol's manual."""

import dataclasses
import json
from collections.abc import Mapping
from typing import Any, get_args, get_origin

from scripts.generate.wire import (
    COMMON,
    Field,
    Wire,
    bounded,
    choices,
    docstrings,
    fields,
    is_union,
)
from server import shapes
from server.rules.cells import Cell
from server.rules.limits import Between, Length

_PLAIN = {str: "text", int: "integer", float: "number", bool: "flag", object: "any", Cell: "cell"}
_LEAD = """\
A field marked `?` may be missing: the server leaves out what is None. A client may also leave out a
field that has a default. A cell is text such as `"c9"`. An object's keys are always text, even
where they are numbers. [The protocol]({manual}) says how these are used."""


def page(wire: Wire, folder: str) -> str:
    writer = _Writer(wire, folder)
    own = wire.shapes(folder)
    if folder == COMMON:
        head, parts = "# Messages", {"Shapes": own}
    else:
        head = f"# The {folder}'s commands and view"
        commands = {name: hint for name, hint in own.items() if _is_sent(wire, hint)}
        parts = {
            "What a client sends": {"Command": wire.commands[folder]} | commands,
            "What only the server sends": {name: own[name] for name in own if name not in commands},
        }
    manual = "../../protocol.md" if folder == COMMON else f"../{folder}.md"
    blocks = [head, _LEAD.format(manual=manual)]
    for title, part in parts.items():
        blocks.append(f"## {title}")
        for name, hint in part.items():
            blocks += [f"### {name}", *writer.described(hint)]
    return "\n\n".join(filter(None, blocks))


def _is_sent(wire: Wire, hint: Any) -> bool:
    return all(one in wire.sent for one in (get_args(hint) if is_union(hint) else [hint]))


class _Writer:
    def __init__(self, wire: Wire, folder: str) -> None:
        self.wire, self.folder = wire, folder

    def described(self, hint: Any) -> list[str]:
        if not (isinstance(hint, type) and dataclasses.is_dataclass(hint)):
            return [f"{self._spelled(hint)}."]
        rows = [self._row(field, is_sent=hint in self.wire.sent) for field in fields(hint)]
        return [docstrings(hint)[""], "\n".join(["| Field | Holds | |", "|---|---|---|", *rows])]

    def _row(self, field: Field, *, is_sent: bool) -> str:
        holds = self._named(field.hint)
        if is_sent and field.has_default and not field.nullable:
            holds += f"; by default `{json.dumps(shapes.dump(field.default))}`"
        return f"| `{field.name}{'?' if field.nullable else ''}` | {holds} | {field.doc} |"

    def _named(self, hint: Any) -> str:
        if not (place := self.wire.place(hint)):
            return self._spelled(hint)
        home, name = place
        return f"[{name}]({'' if home == self.folder else f'{home}.md'}#{name.lower()})"

    def _spelled(self, hint: Any) -> str:
        hint, limit = bounded(hint)
        if is_union(hint):
            return _either(list(map(self._named, self.wire.grouped(hint))))
        if words := choices(hint):
            return _either([f'`"{word}"`' for word in words])
        if get_origin(hint) is None:
            return _PLAIN[hint] + _bounds(limit, " characters" if hint is str else "")
        inner = [self._named(one) for one in get_args(hint) if one is not ...]
        if get_origin(hint) is Mapping:
            return f"object{_bounds(limit, ' entries')} from {inner[0]} to {inner[1]}"
        return f"list{_bounds(limit, ' items')} of {inner[0]}"


def _either(options: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(options[:-1]), options[-1]]))


def _bounds(limit: Between | Length | None, unit: str) -> str:
    if limit is None:
        return ""
    return f" ({limit.low}{'' if limit.low == limit.high else f' to {limit.high}'}{unit})"
