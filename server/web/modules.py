"""Joins ES modules into one file.

Alone, each of the seventy that start the app would cost a round trip, a kilobyte of headers and
its own gzip dictionary. This reads only the plain forms of `import` and `export` that static/
uses, and refuses the others.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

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


def join(sources: Mapping[str, str], entry: str, gate: str) -> dict[str, str]:
    """New text for `entry`, a module in the top folder, and for all that it imports.

    The entry holds them all. Each of the others becomes a stub that exports its share, so a
    module loaded later finds them at their own addresses, and they run once. Every `import()`
    among them is passed through the default export of `gate`.
    """
    scripts, imports = _read(sources, [gate, entry])
    order = list(TopologicalSorter(imports).static_order())
    handles = {name: f"module${number}" for number, name in enumerate(order)}
    joined, stubs = [], {}
    for name in order:
        script = scripts[name]
        if unread := _unread(script.code):
            raise ValueError(f"{name} cannot be joined to {entry}: {script.unmasked(unread)}")
        code, exports = _without_exports(_with_handles(name, script.code, handles, gate))
        body = script.unmasked(tightened(code))
        face = ",".join(
            own if own == public else f"{public}:{own}" for public, own in exports.items()
        )
        joined.append(f"export const {handles[name]}=(()=>{{{body}\n;return{{{face}}}}})();")
        share = _share(handles[name], list(exports))
        if name == entry:
            joined.append(share)
        else:
            stubs[name] = (
                f'import{{{handles[name]}}}from"./{"../" * name.count("/")}{entry}";{share}'
            )
    return stubs | {entry: "\n".join(joined)}


def _read(
    sources: Mapping[str, str], roots: list[str]
) -> tuple[dict[str, Script], dict[str, list[str]]]:
    """Each module that the roots need, and what it imports."""
    scripts: dict[str, Script] = {}
    imports: dict[str, list[str]] = {}
    waiting = list(roots)
    while waiting:
        if (name := waiting.pop()) not in scripts:
            scripts[name] = Script(name, sources[name])
            found = _IMPORT.finditer(scripts[name].code)
            imports[name] = [_beside(name, one["path"]) for one in found]
            waiting += imports[name]
    return scripts, imports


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


def _with_handles(name: str, source: str, handles: Mapping[str, str], gate: str) -> str:
    """The module as it must read from the entry's address."""

    def taken(statement: re.Match[str]) -> str:
        names = statement["names"] or f"default as {statement['default']}"
        pattern = statement["whole"] or f"{{{names.replace(' as ', ':').strip()}}}"
        return f"const {pattern}={handles[_beside(name, statement['path'])]};"

    def gated(call: re.Match[str]) -> str:
        return f'{handles[gate]}.default(import("./{_beside(name, call[1])}"))'

    source = source.replace("import.meta.url", f'new URL("{name}",import.meta.url).href')
    return _ON_DEMAND.sub(gated, _IMPORT.sub(taken, source))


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
