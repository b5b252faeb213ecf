"""Joins ES modules into a few files.

Alone, each of the seventy that start the app would cost a round trip, a kilobyte of headers and
its own gzip dictionary. This reads only the plain forms of `import` and `export` that static/
uses, and refuses the others.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from server.web.scripts import Script, tightened, top_level

_IN_SHEET = re.compile(r""""(?:[^"\\]|\\.)*"|(/\*.*?\*/)""", re.DOTALL)
_BLANK = re.compile(r"^\s+", re.MULTILINE)
# A minified library has several statements to a line.
_STATEMENT = r"(?:^|(?<=[;}]))"
_IMPORT = re.compile(
    _STATEMENT + r"import\s*(?:\{(?P<names>[^}]*)\}|\* as (?P<whole>\w+)|(?P<default>\w+))"
    r'\s*from\s*"(?P<path>\.[^"]+)";',
    re.MULTILINE,
)
_DECLARED = re.compile(r"^export (?=(?:const|class|(?:async )?function) ([\w$]+))", re.MULTILINE)
_LISTED = re.compile(_STATEMENT + r"export\s*\{([^}]*)\};", re.MULTILINE)
_PASSED_ON = re.compile(r'^export \{([\w,\s]*)\} from ("\.[^"]+");', re.MULTILINE)
# `import` or `export` as a keyword, and not as the name of a property.
_UNREAD = re.compile(r"(?<![\w$.])(?:import|export)(?![\w$]|\s*:).*")
# Of the top level: several names in one exported declaration, and a wait outside any function.
_UNJOINABLE = re.compile(
    r"^export const [^;]*,.*|^(?:(?!\basync\b)[^;\n])*\bawait\b.*", re.MULTILINE
)
_VARIABLES = re.compile(r"\b(?:let|var)\b([^;]*)")
_ON_DEMAND = re.compile(r'\bimport\(\s*"(\.[^"]+)"\s*\)')


def stripped(name: str, source: str) -> str:
    """A script or a sheet, less its indentation and its comments."""
    if name.endswith(".css"):
        return _BLANK.sub("", _IN_SHEET.sub(lambda found: "" if found[1] else found[0], source))
    script = Script(name, source)
    return script.unmasked(script.code)


@dataclass(frozen=True)
class Joined:
    texts: dict[str, str]
    """New text for each entry, and for all that it imports."""
    shares: dict[str, dict[str, str]]
    """For each entry, the code of every module that it needs, wherever that is held."""


def join(sources: Mapping[str, str], entry: str, gate: str, later: Sequence[str] = ()) -> Joined:
    """Joins `entry` with all that it imports, and then each of `later` with what is left.

    Each joined module becomes a stub that exports its share, so a module loaded later finds them
    at their own addresses, and they run once. Every `import()` among them is passed through the
    default export of `gate`, with the folder's name if it is of a later entry.
    """
    linker = _Linker(gate, later)
    needs = {root: _read(sources, [gate, root], linker.scripts) for root in (entry, *later)}
    texts = linker.link(entry, needs[entry])
    # What two later entries share stays apart, or one would bring the whole of the other.
    users = Counter(name for root in later for name in needs[root])
    for name, count in users.items():
        if count > 1 and name not in linker.homes:
            texts |= linker.link(name, [name])
    for root in later:
        texts |= linker.link(root, [name for name in needs[root] if name not in linker.homes])
    shares = {root: {name: linker.bodies[name] for name in names} for root, names in needs.items()}
    return Joined(texts, shares)


class _Linker:
    """Remembers which entry holds each module, and under what name."""

    def __init__(self, gate: str, later: Sequence[str]) -> None:
        self._gate, self._later = gate, later
        self._handles: dict[str, str] = {}
        self.scripts: dict[str, Script] = {}
        self.homes: dict[str, str] = {}
        self.bodies: dict[str, str] = {}

    def link(self, entry: str, names: list[str]) -> dict[str, str]:
        """`names` are in the order in which they must run."""
        for name in names:
            self._handles[name] = f"m${len(self._handles)}"
            self.homes[name] = entry
        used: set[str] = set()
        joined, stubs = [], {}
        for name in names:
            script, handle = self.scripts[name], self._handles[name]
            if unread := _unread(script.code):
                raise ValueError(f"{name} cannot be joined to {entry}: {script.unmasked(unread)}")
            code, exports = _without_exports(self._with_handles(name, script.code, used))
            body = self.bodies[name] = script.unmasked(tightened(code))
            face = ",".join(
                own if own == public else f"{public}:{own}" for public, own in exports.items()
            )
            joined.append(f"export const {handle}=(()=>{{{body}\n;return{{{face}}}}})();")
            share = _share(handle, list(exports))
            if name == entry:
                joined.append(share)
            else:
                stubs[name] = self._imports(name, {name}) + share
        return stubs | {entry: self._imports(entry, used - set(names)) + "\n".join(joined)}

    def _imports(self, importer: str, names: set[str]) -> str:
        def handles_in(home: str) -> str:
            return ",".join(sorted(self._handles[one] for one in names if self.homes[one] == home))

        homes = sorted({self.homes[name] for name in names})
        return "".join(f'import{{{handles_in(to)}}}from"{_path(importer, to)}";' for to in homes)

    def _with_handles(self, name: str, source: str, used: set[str]) -> str:
        """The module as it must read from its entry's address. Adds what it needs to `used`."""
        entry = self.homes[name]

        def handle(other: str) -> str:
            used.add(other)
            return self._handles[other]

        def taken(statement: re.Match[str]) -> str:
            names = statement["names"] or f"default as {statement['default']}"
            pattern = statement["whole"] or f"{{{names.replace(' as ', ':').strip()}}}"
            return f"const {pattern}={handle(_beside(name, statement['path']))};"

        def gated(call: re.Match[str]) -> str:
            wanted = _beside(name, call[1])
            folder = f',"{posixpath.dirname(wanted)}"' if wanted in self._later else ""
            return f'{handle(self._gate)}.default(import("{_path(entry, wanted)}"){folder})'

        own_address = f'new URL("{_path(entry, name)}",import.meta.url).href'
        source = source.replace("import.meta.url", own_address)
        return _ON_DEMAND.sub(gated, _IMPORT.sub(taken, source))


def _read(sources: Mapping[str, str], roots: list[str], scripts: dict[str, Script]) -> list[str]:
    """The modules that the roots need, in the order they run. Adds them to `scripts`.

    That order also keeps related code together, which compresses better.
    """
    order: dict[str, None] = {}

    def visit(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"A cycle of imports cannot be joined: {', '.join(importers)}")
        if name in order:
            return
        if name not in scripts:
            scripts[name] = Script(name, sources[name])
            scripts[name].code = _PASSED_ON.sub(_passed_on, scripts[name].code)
        for found in _IMPORT.finditer(scripts[name].code):
            visit(_beside(name, found["path"]), (*importers, name))
        order[name] = None

    for root in roots:
        visit(root, ())
    return list(order)


def _passed_on(statement: re.Match[str]) -> str:
    """`export … from` as an import and an export, under names that the module cannot have."""
    pairs = [(words[0], words[-1]) for words in map(str.split, statement[1].split(",")) if words]
    taken = ",".join(f"{theirs} as ${public}" for theirs, public in pairs)
    given = ",".join(f"${public} as {public}" for _, public in pairs)
    return f"import{{{taken}}}from{statement[2]};export{{{given}}};"


def _unread(code: str) -> str | None:
    """The first thing that joining would lose or change."""
    rest, exports = _without_exports(_ON_DEMAND.sub("", _IMPORT.sub("", code)))
    top = top_level(code)
    if found := _UNREAD.search(rest.replace("import.meta.url", "")) or _UNJOINABLE.search(top):
        return found[0]
    # An importer would keep a variable's first value.
    for declaration in _VARIABLES.finditer(top):
        if set(re.findall(r"(?:^|,)\s*([\w$]+)", declaration[1])) & set(exports.values()):
            return f"it exports a variable of {declaration[0]}"
    return None


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))


def _path(importer: str, name: str) -> str:
    return "./" + "../" * importer.count("/") + name


def _without_exports(source: str) -> tuple[str, dict[str, str]]:
    """Also gives each public name's own name inside the module."""
    exports = {name: name for name in _DECLARED.findall(source)}
    for listed in _LISTED.findall(source):
        for words in filter(None, map(str.split, listed.split(","))):
            exports[words[-1]] = words[0]
    return _LISTED.sub("", _DECLARED.sub("", source)), exports


def _share(handle: str, names: list[str]) -> str:
    """The prefix lets a name be a keyword, as `default` is."""
    taken = ",".join(f"{name}:${name}" for name in names)
    given = ",".join(f"${name} as {name}" for name in names)
    return f"const{{{taken}}}={handle};export{{{given}}};"
