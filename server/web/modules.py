"""Joins ES modules into one file.

Alone, each of the seventy that start the app would cost a round trip, a kilobyte of headers and
its own gzip dictionary. This reads only the plain forms of `import` and `export` that static/
uses, and refuses the others.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_COMMENT = re.compile(r"^[ \t]*(?:/\*(?s:.*?)\*/|//.*)|/\*\* @.*?\*/", re.MULTILINE)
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
_UNREAD = re.compile(_STATEMENT + r"(?:import|export)\b(?![(.]).*", re.MULTILINE)
_ON_DEMAND = re.compile(r'\bimport\(\s*"(\.[^"]+)"\s*\)')


def stripped(source: str) -> str:
    """A script or a sheet, less its indentation and its comments. A copyright notice stays."""
    bare = _COMMENT.sub(lambda comment: comment[0] if "Copyright" in comment[0] else "", source)
    return _BLANK.sub("", bare)


def join(sources: Mapping[str, str], entry: str, gate: str) -> dict[str, str]:
    """New text for `entry`, a module in the top folder, and for all that it imports.

    The entry holds them all. Each of the others becomes a stub that exports its share, so a
    module loaded later finds them at their own addresses, and they run once. Every `import()`
    among them is passed through the default export of `gate`.
    """
    order = list(TopologicalSorter(_imports(sources, [gate, entry])).static_order())
    handles = {name: f"module${number}" for number, name in enumerate(order)}
    joined, stubs = [], {}
    for name in order:
        body, exports = _without_exports(_with_handles(name, sources[name], handles, gate))
        if unread := _UNREAD.search(body):
            raise ValueError(f"{name} cannot be joined to {entry}: {unread[0]}")
        face = ",".join(
            own if own == public else f"{public}:{own}" for public, own in exports.items()
        )
        joined.append(
            f"export const {handles[name]}=(()=>{{// {name}\n{body}return{{{face}}}}})();"
        )
        share = _share(handles[name], list(exports))
        if name == entry:
            joined.append(share)
        else:
            stubs[name] = (
                f'import{{{handles[name]}}}from"./{"../" * name.count("/")}{entry}";{share}'
            )
    return stubs | {entry: "\n".join(joined)}


def _imports(sources: Mapping[str, str], roots: list[str]) -> dict[str, list[str]]:
    """What each module that the roots need imports."""
    graph: dict[str, list[str]] = {}
    waiting = list(roots)
    while waiting:
        if (name := waiting.pop()) not in graph:
            graph[name] = [_beside(name, one["path"]) for one in _IMPORT.finditer(sources[name])]
            waiting += graph[name]
    return graph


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
