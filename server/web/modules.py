"""Joins ES modules into a few files.

Alone, each of the app's four hundred would cost a round trip, a kilobyte of headers and its own
gzip dictionary. This reads only the plain forms of `import` and `export` that static/ uses, and
refuses the others.
"""

import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from server.web.scripts import Script, tightened, top_level

FIRST = "first"
ALL = "all"

_IN_SHEET = re.compile(r""""(?:[^"\\]|\\.)*"|(/\*.*?\*/)""", re.DOTALL)
_BLANK = re.compile(r"^\s+", re.MULTILINE)
# A keyword that begins a statement. A minified library has several statements to a line.
_STATEMENT = r"{0}(?<![^;}}\n]{0})"
_IMPORT = re.compile(
    _STATEMENT.format("import")
    + r"\s*(?:\{(?P<names>[^}]*)\}|\* as (?P<whole>\w+)|(?P<default>\w+))"
    r'\s*from\s*"(?P<path>\.[^"]+)";',
    re.MULTILINE,
)
_DECLARED = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)
_LISTED = re.compile(_STATEMENT.format("export") + r"\s*\{([^}]*)\};", re.MULTILINE)
_PASSED_ON = re.compile(r'^export \{([\w,\s]*)\} from ("\.[^"]+");', re.MULTILINE)
# `import` or `export` as a keyword, and not as the name of a property.
_UNREAD = re.compile(r"(?<![\w$.])(?:import|export)(?![\w$]|\s*:).*")
# Of the top level: several names in one exported declaration, and a wait outside any function.
_UNJOINABLE = re.compile(
    r"^export const [^;]*,.*|^(?:(?!\basync\b)[^;\n])*\bawait\b.*", re.MULTILINE
)
_VARIABLES = re.compile(r"\b(let|var)\b([^;]*)")
_CHANGED = r"(?<![\w$.]){0}\s*(?:[-+*/%&|^?<>]*=(?![=>])|\+\+|--)|(?:\+\+|--){0}\b"
_ON_DEMAND = re.compile(r'import(?<![\w$]import)\(\s*"(\.[^"]+)"\s*\)')


def stripped(name: str, source: str) -> str:
    """A script or a sheet, less its indentation and its comments."""
    if name.endswith(".css"):
        return _BLANK.sub("", _IN_SHEET.sub(lambda found: "" if found[1] else found[0], source))
    script = Script(name, source)
    return script.unmasked(script.code)


@dataclass(frozen=True)
class Bundle:
    text: str
    code: dict[str, str]
    """Of each module that it holds, by name."""


def join(
    sources: Mapping[str, str], entry: str, gate: str, screens: Mapping[str, str]
) -> dict[str, Bundle]:
    """The bundles, by extent.

    `FIRST` stands at the address of `entry`, and runs it with all that it imports. Each of
    `screens`, which gives an extent its module, holds what that module adds. `ALL` holds every
    module that `FIRST` lacks. These run nothing: they export a table of functions, each of which
    makes one module. Every `import()` becomes a call of the default export of `gate`, with the
    module's name, and a screen's extent.
    """
    modules = _Modules(sources)
    linker = _Linker(modules, entry, gate, screens)
    return {
        FIRST: linker.first(),
        **{extent: linker.later(modules.needed([gate, root])) for extent, root in screens.items()},
        ALL: linker.later(modules.needed([gate, entry], on_demand=True)),
    }


def apart(sources: Mapping[str, str], roots: Iterable[str]) -> dict[str, str]:
    """The roots and all that they import, each stripped, as a file of its own."""
    return {name: stripped(name, sources[name]) for name in _Modules(sources).needed(roots)}


class _Modules:
    """Reads each once."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = sources
        self._scripts: dict[str, Script] = {}

    def __getitem__(self, name: str) -> Script:
        if name not in self._scripts:
            script = self._scripts[name] = Script(name, self._sources[name])
            script.code = _PASSED_ON.sub(_passed_on, script.code)
        return self._scripts[name]

    def needed(self, roots: Iterable[str], *, on_demand: bool = False) -> list[str]:
        """The roots and all that they import, in the order in which they run.

        That order also keeps related code together, which compresses better.
        """
        order: dict[str, None] = {}
        waiting = list(roots)

        def visit(name: str, importers: tuple[str, ...]) -> None:
            if name in importers:
                raise ValueError(f"A cycle of imports cannot be joined: {', '.join(importers)}")
            if name in order:
                return
            code = self[name].code
            for found in _IMPORT.finditer(code):
                visit(_beside(name, found["path"]), (*importers, name))
            order[name] = None
            if on_demand:
                waiting.extend(_beside(name, path) for path in _ON_DEMAND.findall(code))

        while waiting:
            visit(waiting.pop(0), ())
        return list(order)


class _Linker:
    def __init__(
        self, modules: _Modules, entry: str, gate: str, screens: Mapping[str, str]
    ) -> None:
        self._modules, self._entry, self._gate = modules, entry, gate
        self._extents = {root: extent for extent, root in screens.items()}
        self._handles = {name: f"m${at}" for at, name in enumerate(modules.needed([gate, entry]))}

    def first(self) -> Bundle:
        bodies = {name: self._body(name, self._handles.__getitem__) for name in self._handles}
        joined = [
            f"export const {self._handles[name]}=(()=>{{{bodies[name]}}})();" for name in bodies
        ]
        _, public = _without_exports(self._modules[self._entry].code)
        return Bundle("\n".join(joined) + _share(self._handles[self._entry], list(public)), bodies)

    def later(self, names: list[str]) -> Bundle:
        held = {name: self._handles[name] for name in names if name in self._handles}
        bodies = {
            name: self._body(name, lambda other: f'need$("{other}")')
            for name in names
            if name not in held
        }
        table = [f'"{name}":()=>{handle}' for name, handle in held.items()]
        table += [f'\n"{name}":need$=>{{{body}}}' for name, body in bodies.items()]
        taken = f'import{{{",".join(held.values())}}}from"./{self._entry}";'
        return Bundle(f"{taken}export default{{{','.join(table)}}};", bodies)

    def _body(self, name: str, handle: Callable[[str], str]) -> str:
        """Of a function that makes the module. `handle` gives the expression for another one."""
        script = self._modules[name]
        if name != self._gate and (unread := _unread(script.code)):
            raise ValueError(f"{name} cannot be joined: {script.unmasked(unread)}")

        def taken(statement: re.Match[str]) -> str:
            names = statement["names"] or f"default as {statement['default']}"
            pattern = statement["whole"] or f"{{{names.replace(' as ', ':').strip()}}}"
            return f"const {pattern}={handle(_beside(name, statement['path']))};"

        def gated(call: re.Match[str]) -> str:
            wanted = _beside(name, call[1])
            extent = f',"{self._extents[wanted]}"' if wanted in self._extents else ""
            return f'{handle(self._gate)}.default("{wanted}"{extent})'

        code = script.code.replace("import.meta.url", f'new URL("./{name}",import.meta.url).href')
        code, public = _without_exports(_ON_DEMAND.sub(gated, _IMPORT.sub(taken, code)))
        face = ",".join(own if own == as_ else f"{as_}:{own}" for as_, own in public.items())
        return f"{script.unmasked(tightened(code))}\n;return{{{face}}}"


def _passed_on(statement: re.Match[str]) -> str:
    """`export … from` as an import and an export, under names that the module cannot have."""
    pairs = [(words[0], words[-1]) for words in map(str.split, statement[1].split(",")) if words]
    taken = ",".join(f"{theirs} as ${public}" for theirs, public in pairs)
    given = ",".join(f"${public} as {public}" for _, public in pairs)
    return f"import{{{taken}}}from{statement[2]};export{{{given}}};"


def _unread(code: str) -> str | None:
    """The first thing that joining would lose or change."""
    rest, public = _without_exports(_ON_DEMAND.sub("", _IMPORT.sub("", code)))
    top = top_level(code)
    if found := _UNREAD.search(rest.replace("import.meta.url", "")) or _UNJOINABLE.search(top):
        return found[0]
    # An importer would keep a variable's first value. Older libraries use `var` for constants.
    for keyword, declared in _VARIABLES.findall(top):
        for name, has_value in re.findall(r"(?:^|,)\s*([\w$]+)\s*(=?)", declared):
            if name in public.values() and (
                keyword == "let" or not has_value or _changes(name, code)
            ):
                return f"it exports a variable, {name}"
    return None


def _changes(name: str, code: str) -> bool:
    """After its first value."""
    return len(re.findall(_CHANGED.format(re.escape(name)), code)) > 1


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))


def _without_exports(source: str) -> tuple[str, dict[str, str]]:
    """Also gives each public name's own name inside the module."""
    public = {name: name for name in _DECLARED.findall(source)}
    for listed in _LISTED.findall(source):
        for words in filter(None, map(str.split, listed.split(","))):
            public[words[-1]] = words[0]
    return _LISTED.sub("", _DECLARED.sub("", source)), public


def _share(handle: str, names: list[str]) -> str:
    """The prefix lets a name be a keyword, as `default` is."""
    taken = ",".join(f"{name}:${name}" for name in names)
    given = ",".join(f"${name} as {name}" for name in names)
    return f"const{{{taken}}}={handle};export{{{given}}};"
