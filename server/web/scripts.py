"""Tells a script's code from its comments, strings, templates and regular expressions."""

import re

_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_TOKEN = rf"(?P<comment>//[^\n]*|/\*.*?\*/)|(?P<string>{_STRING})|[/`\"']"
_IN_CODE = re.compile(_TOKEN, re.DOTALL)
# In a template's `${…}`, braces are counted to find where its text goes on.
_IN_HOLE = re.compile(_TOKEN + "|[{}]", re.DOTALL)
_TEMPLATE_TEXT = re.compile(r"((?:[^`\\$]+|\\.|\$(?!\{))*+)(`|\$\{)", re.DOTALL)
_PATTERN = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/")
_ENDS_IN_VALUE = re.compile(r"(?:[\w$)\]`\"\0]|\+\+|--)$")
_ENDS_IN_KEYWORD = re.compile(
    r"(?<![\w$.])(?:await|case|delete|do|else|in|instanceof|new|of|return|throw|typeof|void|yield)$"
)
_MARKUP_TAG = re.compile(r"\b(?:html|svg)$")
_PATH = re.compile(r'"\.\.?/[\w./-]+"')
_INDENT = re.compile(r"\n\s+")
# Never beside `+`, `-` or `/`, where two signs could join into one. A line end goes only where no
# semicolon could be implied.
_SPARE = re.compile(
    r"(?<=[,;:({\[=?&|]) *\n?|(?<=[)}\]<>*]) +"
    r"| *\n(?=[)}\].?:])| +(?=[:(){}\[\]=?&|<>*!])"
)
_MASK = re.compile(r"\0(\d+)\0")
_INNERMOST = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")


class Script:
    """`code` has a mask in place of each literal, so that a search of it finds only code.

    A module's relative path is left in sight. Comments go, but for a copyright notice, and so does
    the indentation of code and of markup.
    """

    def __init__(self, name: str, source: str) -> None:
        self._name, self._source = name, source
        self._literals: list[str] = []
        self._parts: list[str] = []
        # For each open hole, whether its template is markup. None for any other brace within one.
        self._braces: list[bool | None] = []
        at = 0
        while token := (_IN_HOLE if self._braces else _IN_CODE).search(source, at):
            self._parts.append(source[at : token.start()])
            at = self._read(token)
        if self._braces:
            raise self._unreadable(len(source), "a template does not end")
        self.code = _INDENT.sub("\n", "".join(self._parts) + source[at:]).lstrip()

    def unmasked(self, code: str) -> str:
        return _MASK.sub(lambda mask: self._literals[int(mask[1])], code)

    def _read(self, token: re.Match[str]) -> int:
        """Returns where the code goes on."""
        text = token[0]
        if token["comment"]:
            notice = self._mask(text) if "Copyright" in text else ""
            self._parts.append(notice + ("\n" if "\n" in text else " "))
        elif token["string"]:
            self._parts.append(text if _PATH.fullmatch(text) else self._mask(text))
        elif text == "`":
            return self._read_template(token, is_markup=bool(_MARKUP_TAG.search(self._before())))
        elif text == "/":
            return self._read_slash(token.start())
        elif text == "{":
            self._braces.append(None)
            self._parts.append(text)
        elif text != "}":
            raise self._unreadable(token.start(), "a string does not end")
        elif (is_markup := self._braces.pop()) is not None:
            return self._read_template(token, is_markup=is_markup)
        else:
            self._parts.append(text)
        return token.end()

    def _read_template(self, opening: re.Match[str], *, is_markup: bool) -> int:
        """As far as its next hole, or its end."""
        found = _TEMPLATE_TEXT.match(self._source, opening.end())
        if not found:
            raise self._unreadable(opening.start(), "a template does not end")
        text, closing = found.groups()
        self._parts.append(
            opening[0] + self._mask(_INDENT.sub("\n", text) if is_markup else text) + closing
        )
        if closing != "`":
            self._braces.append(is_markup)
        return found.end()

    def _read_slash(self, at: int) -> int:
        before = self._before()
        if before.endswith("}") or (before.endswith(")") and self._ends_in_condition()):
            raise self._unreadable(at, "a slash may divide, or begin a regular expression")
        if _ENDS_IN_VALUE.search(before) and not _ENDS_IN_KEYWORD.search(before):
            self._parts.append("/")
            return at + 1
        if not (pattern := _PATTERN.match(self._source, at)):
            raise self._unreadable(at, "a regular expression does not end")
        self._parts.append(self._mask(pattern[0]))
        return pattern.end()

    def _before(self) -> str:
        """The end of the code so far: enough to hold a keyword."""
        return next((part.rstrip()[-12:] for part in reversed(self._parts) if part.strip()), "")

    def _ends_in_condition(self) -> bool:
        code, depth = "".join(self._parts).rstrip(), 0
        for at in reversed(range(len(code))):
            depth += (code[at] == ")") - (code[at] == "(")
            if depth == 0:
                return bool(re.search(r"\b(?:if|for|while)\s*$", code[max(0, at - 12) : at]))
        return False

    def _mask(self, literal: str) -> str:
        self._literals.append(literal)
        return f"\0{len(self._literals) - 1}\0"

    def _unreadable(self, at: int, why: str) -> ValueError:
        line = self._source.count("\n", 0, at) + 1
        return ValueError(f"{self._name} cannot be read at line {line}: {why}")


def tightened(code: str) -> str:
    """Masked code less the white space that means nothing."""
    return _SPARE.sub("", code)


def top_level(code: str) -> str:
    """Masked code with `…` in place of each pair of brackets and all within it."""
    count = 1
    while count:
        code, count = _INNERMOST.subn("…", code)
    return code
