"""The catalogues agree with each other, with the browser's code and with the server's words."""

import ast
import json
import re
import shutil
import subprocess
from collections import Counter
from functools import cache, cached_property
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from server.rules.battle.fronts import FRONTS
from server.rules.battle.orders import Reason, Status
from server.rules.battle.rulebook import Settings
from server.rules.battle.terms import Bonus, Fate, Kind, Side, Spell, Terrain
from server.static_site import REWORDED

CHECKOUT = Path(__file__).parents[3]
LANGUAGES = sorted(path.name for path in (CHECKOUT / "static/locales").iterdir() if path.is_dir())

# The families of keys whose last part is one of the server's words.
SERVER_WORDS = {
    "bonus": Bonus,
    "fate": Fate,
    "fate_of_order": Status,
    "front": FRONTS,
    "kind": Kind,
    "reason": Reason,
    "setting": [
        key
        for name, shape in get_type_hints(Settings).items()
        for key in (name, *(f"{name}.{choice}" for choice in get_args(shape)))
    ],
    "side": Side,
    "spell": Spell,
    "terrain": Terrain,
}
# To these families the browser adds nothing, except by naming a key in full.
CLOSED = ("bonus.", "fate.", "front.", "kind.", "reason.", "refusal.", "setting.", "terrain.")
# The calls that make a refusal, and which argument is its code.
REFUSERS = {"Refusal": 0, "RefusedError": 0, "Refused": 0, "Receipt": 1, "Throttle": 2}

COMMENT = re.compile(r"/\*\*.*?\*/|(?<!\S)//[^\n]*", re.DOTALL)
HOLE = r"\$\{[^}`]*\}"
KEY = rf'["`]((?:[\w.-]|{HOLE})+)["`]'
ASKED_FOR = re.compile(rf"\bt\(\s*(?:[^(),`]+\?\s*{KEY}\s*:\s*)?{KEY}")


@cache
def plural_forms(language):
    script = "new Intl.PluralRules(process.argv[1]).resolvedOptions().pluralCategories.join()"
    forms = subprocess.check_output(["node", "--print", script, language], text=True)
    return set(forms.strip().split(","))


def strings_in(node):
    constants = (part.value for part in ast.walk(node) if isinstance(part, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def codes_in(call):
    """The refusal codes that a call spells out."""
    name = ast.unparse(call.func).rpartition(".")[2]
    if name not in REFUSERS:
        return set()
    given = call.args[REFUSERS[name] :][:1] or [k.value for k in call.keywords if k.arg == "code"]
    return {code for argument in given for code in strings_in(argument)}


@cache
def scanned(source):
    """A module's refusal codes and its strings. Most are the same in every copy of the project."""
    module = ast.parse(source)
    calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
    return {code for call in calls for code in codes_in(call)}, strings_in(module)


class Project:
    """The catalogues and the source under one root."""

    def __init__(self, root):
        self.root = root

    def read(self, pattern):
        paths = (path for path in self.root.glob(pattern) if path.is_file())
        own = (path for path in paths if "vendor" not in path.relative_to(self.root).parts)
        return [path.read_text(encoding="utf-8") for path in sorted(own)]

    def entries(self, language):
        parts = self.read(f"static/locales/{language}/*.json")
        return [entry for part in parts for entry in json.loads(part).items()]

    @cached_property
    def catalogues(self):
        return {language: dict(self.entries(language)) for language in LANGUAGES}

    @cached_property
    def keys(self):
        return set().union(*self.catalogues.values())

    @cached_property
    def browser(self):
        """The scripts, less their comments, and the pages that the server fills in."""
        scripts = [COMMENT.sub("", source) for source in self.read("static/**/*.js")]
        return "\n".join(scripts + self.read("templates/*.html"))

    @cached_property
    def server(self):
        return [scanned(source) for source in self.read("server/**/*.py")]

    @cached_property
    def mentions(self):
        """Keys, and templates of keys: whatever is given to `t`, or begins as some key does."""
        families = tuple({key.partition(".")[0] + "." for key in self.keys if "." in key})
        asked_for = {key for keys in ASKED_FOR.findall(self.browser) for key in keys if key}
        return asked_for | {
            key for key in re.findall(KEY, self.browser) if key.startswith(families)
        }

    @cached_property
    def needed(self):
        """The keys that must exist."""
        codes = {code for own, _ in self.server for code in own}
        codes |= set(re.findall(r'\bcode: "(\w+)"', self.browser))
        families = SERVER_WORDS | {"refusal": codes}
        return {
            *(f"{family}.{word}" for family, words in families.items() for word in words),
            *(f"spell.{spell}.effect" for spell in Spell),
            *(key for key in self.mentions if "$" not in key),
        }

    @cached_property
    def words(self):
        """All that might fill a template's hole: the code's strings and property names."""
        return {
            *(word for _, strings in self.server for word in strings),
            *(word for words in SERVER_WORDS.values() for word in words),
            *re.findall(r'"([\w-]+)"', self.browser),
            *re.findall(r"(\w+):", self.browser),
        }

    def keys_from(self, template):
        pattern = re.compile(r"([\w-]+)".join(map(re.escape, re.split(HOLE, template))))
        matches = filter(None, map(pattern.fullmatch, self.keys))
        return {match[0] for match in matches if self.words.issuperset(match.groups())}


def untranslated_keys(project):
    return [
        f"{language}: {key}"
        for language, catalogue in project.catalogues.items()
        for key in sorted(project.keys)
        if not catalogue.get(key)
    ]


def repeated_keys(project):
    """A language's files are merged, so one would silently override another."""
    faults = []
    for language in LANGUAGES:
        counts = Counter(key for key, _ in project.entries(language))
        faults += [f"{language}: {key}" for key, count in counts.items() if count > 1]
    return faults


def wrong_plural_forms(project):
    catalogues = project.catalogues
    counted = {key for one in catalogues.values() for key in one if isinstance(one[key], dict)}
    return [
        f"{language}: {key}"
        for language, catalogue in catalogues.items()
        for key, entry in catalogue.items()
        if key in counted and (isinstance(entry, str) or entry.keys() != plural_forms(language))
    ]


def differing_placeholders(project):
    def placeholders(entry):
        texts = [entry] if isinstance(entry, str) else entry.values()
        return {frozenset(re.findall(r"\{(\w+)\}", text)) for text in texts}

    english = project.catalogues["en"]
    return [
        f"{language}: {key}"
        for language, catalogue in project.catalogues.items()
        for key, entry in catalogue.items()
        if len(placeholders(entry) | placeholders(english.get(key.removeprefix(REWORDED), entry)))
        > 1
    ]


def missing_texts(project):
    barren = {key for key in project.mentions if "$" in key and not project.keys_from(key)}
    return sorted(project.needed - project.keys | barren)


def unused_keys(project):
    templates = (key for key in project.mentions if not key.startswith(CLOSED))
    used = project.needed.union(*map(project.keys_from, templates))
    return sorted(key for key in project.keys if key.removeprefix(REWORDED) not in used)


@pytest.mark.parametrize(
    "faults",
    [
        untranslated_keys,
        repeated_keys,
        wrong_plural_forms,
        differing_placeholders,
        missing_texts,
        unused_keys,
    ],
)
def test_the_catalogues_have_no(faults):
    assert faults(Project(CHECKOUT)) == []


def test_the_app_offers_the_languages_that_have_catalogues():
    [offered] = re.findall(r"const LANGUAGES = \{(.*?)\}", Project(CHECKOUT).browser, re.DOTALL)
    assert sorted(re.findall(r"(\w+):", offered)) == LANGUAGES


@pytest.fixture
def copy(tmp_path):
    for folder in ("server", "static", "templates"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder, ignore=lambda *_: ["__pycache__"])
    return tmp_path


@pytest.mark.parametrize(
    ("faults", "language", "key", "entry", "fault"),
    [
        (untranslated_keys, "ru", "cancel", None, "ru: cancel"),
        (untranslated_keys, "cs", "novelty", "Novinka", "en: novelty"),
        (repeated_keys, "en", "rule.B4.title", "Seats", "en: rule.B4.title"),
        (wrong_plural_forms, "ru", "men", {"one": "{count}", "other": "{count}"}, "ru: men"),
        (wrong_plural_forms, "en", "men", dict.fromkeys(["one", "few", "other"], "-"), "en: men"),
        (wrong_plural_forms, "cs", "men", "{count} mužů", "cs: men"),
        (differing_placeholders, "cs", "stage.round", "Kolo {kolo}", "cs: stage.round"),
        (differing_placeholders, "en", "men", {"one": "{n}", "other": "{count}"}, "en: men"),
        (unused_keys, "en", "plan.novelty", "New", "plan.novelty"),
        (unused_keys, "en", "status.novelty", "New", "status.novelty"),
        (unused_keys, "en", "refusal.smoke", "New", "refusal.smoke"),
    ],
)
def test_a_broken_catalogue_is_noticed(copy, faults, language, key, entry, fault):
    parts = sorted((copy / "static/locales" / language).iterdir())
    homes = [part for part in parts if key in json.loads(part.read_bytes())]
    path = homes[0] if homes and faults is not repeated_keys else parts[0]
    catalogue = json.loads(path.read_bytes()) | {key: entry}
    path.write_text(json.dumps({key: entry for key, entry in catalogue.items() if entry}))
    assert fault in faults(Project(copy))


@pytest.mark.parametrize(
    "key", ["reason.no_line", "front.dunes", "setting.guard.shared", "refusal.late", "cancel"]
)
def test_a_text_lost_from_every_language_is_noticed(copy, key):
    for path in copy.glob("static/locales/*/*.json"):
        catalogue = json.loads(path.read_bytes())
        catalogue.pop(key, None)
        path.write_text(json.dumps(catalogue))
    assert key in missing_texts(Project(copy))


@pytest.mark.parametrize(
    ("file", "source", "key"),
    [
        ("static/new.js", 't("novelty")', "novelty"),
        ("static/new.js", 't(ready ? "cancel" : "novelty")', "novelty"),
        ("static/new.js", 'const key = "plan.novelty"', "plan.novelty"),
        ("static/new.js", "t(`novelty.${side}`)", "novelty.${side}"),
        ("static/new.js", 'trouble = { code: "novelty" }', "refusal.novelty"),
        ("templates/new.html", '{{ texts["plan.novelty"] }}', "plan.novelty"),
        ("server/new.py", 'Refusal("late" if late else "novelty")', "refusal.novelty"),
        ("server/new.py", 'RefusedError("novelty", seconds=1)', "refusal.novelty"),
        ("server/new.py", 'messages.Refused(code="novelty")', "refusal.novelty"),
        ("server/new.py", 'Receipt(envelope.id, "novelty")', "refusal.novelty"),
    ],
)
def test_new_code_with_no_text_is_noticed(copy, file, source, key):
    (copy / file).write_text(source)
    assert key in missing_texts(Project(copy))
