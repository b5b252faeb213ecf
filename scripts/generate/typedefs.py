"""Writes the shapes as JSDoc types."""

import dataclasses
import json
import re
import textwrap
from collections.abc import Mapping
from typing import Any, get_args, get_origin

from scripts.generate.wire import Field, Wire, bounded, choices, fields, is_union
from server.rules.cells import Cell

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", object: "unknown"}
# The browser reads any field of these unions without first asking which member it has.
_READ_UNNARROWED = {("battle", "Order")}
_TIE = "\N{NO-BREAK SPACE}"
# A line breaks only before a property, or a member of a union.
_NO_BREAK = re.compile(r" (?!\w+\??: |\| )")


def module(wire: Wire, folder: str) -> str:
    writer = Writer(wire, folder)
    types = {name: writer.spelled(hint) for name, hint in wire.shapes(folder).items()}
    wrapper = textwrap.TextWrapper(100, initial_indent=" * ", subsequent_indent=" *   ")
    lines = [
        wrapper.fill(_NO_BREAK.sub(_TIE, f"@typedef {{{text}}} {name}"))
        for name, text in (types | writer.aliases).items()
    ]
    about = f" * The fields are explained in docs/protocol/reference/{folder}.md."
    text = "\n".join(["/**", about, *lines, " */"]).replace(_TIE, " ")
    return f"{writer.import_lines()}{text}\n\nexport {{}};\n"


class Writer:
    """Spells types for a module of one folder, and notes what they need."""

    def __init__(self, wire: Wire, folder: str, *, imports_own: bool = False) -> None:
        self.wire, self.folder, self.imports_own = wire, folder, imports_own
        self.imports: dict[str, set[str]] = {}
        self.aliases: dict[str, str] = {}

    def import_lines(self) -> str:
        return "".join(
            f'/** @import {{ {", ".join(sorted(names))} }} from "{path}/types.js" */\n'
            for path, names in sorted(self.imports.items())
        )

    def named(self, hint: Any) -> str:
        if hint is Cell:
            self.aliases["Cell"] = "string"
            return "Cell"
        if not (place := self.wire.place(hint)):
            return self.spelled(hint)
        home, name = place
        if home != self.folder or self.imports_own:
            self.imports.setdefault("." if home == self.folder else f"../{home}", set()).add(name)
        return name

    def spelled(self, hint: Any) -> str:
        hint, limit = bounded(hint)
        if isinstance(hint, type) and dataclasses.is_dataclass(hint):
            return f"{{{', '.join(self._property(hint, field) for field in fields(hint))}}}"
        if is_union(hint):
            return self._union(hint)
        if words := choices(hint):
            return " | ".join(map(json.dumps, words))
        if get_origin(hint) is Mapping:
            return self._record(*get_args(hint), is_sparse=limit is not None and limit.low == 0)
        if get_origin(hint) is None:
            return _PLAIN[hint]
        item = self.named(get_args(hint)[0])
        if limit and limit.low == limit.high:
            return f"[{', '.join([item] * limit.low)}]"
        return f"({item})[]" if "|" in item else f"{item}[]"

    def _union(self, hint: Any) -> str:
        either = " | ".join(map(self.named, self.wire.grouped(hint)))
        if self.wire.place(hint) not in _READ_UNNARROWED:
            return either
        each = [{field.name: field.hint for field in fields(one)} for one in get_args(hint)]
        shared = set(each[0]).intersection(*each)
        rest = {name: self.named(one[name]) for one in each for name in one if name not in shared}
        return f"({either}) & {{{', '.join(f'{name}?: {text}' for name, text in rest.items())}}}"

    def _record(self, key: Any, value: Any, *, is_sparse: bool) -> str:
        """`Record<Side, …>` would promise every key, which a `Mapping` does not."""
        if choices(key) and is_sparse:
            return f"Partial<Record<{self.named(key)}, {self.named(value)}>>"
        return f"Record<{'string' if choices(key) else self.named(key)}, {self.named(value)}>"

    def _property(self, shape: type, field: Field) -> str:
        mark = "?" if self._is_optional(shape, field) else ""
        return f"{field.name}{mark}: {self.named(field.hint)}"

    def _is_optional(self, shape: type, field: Field) -> bool:
        """The server leaves out only what is None. A device may leave out what has a default."""
        if field.nullable or not field.has_default:
            return field.nullable
        if shape in self.wire.shown and shape in self.wire.sent:
            # One type serves both ways, and only a flag reads rightly when it is missing.
            return field.default is False
        # A view that an older build stored lacks the fields that were added since.
        return shape in self.wire.sent or shape in self.wire.views.values()
