"""What is generated from the dataclasses is fresh, and says what the server does."""

import json
from dataclasses import dataclass

import pytest

from scripts.generate import NOTICE, ROOT, files, values
from server.rules.battle import rulebook
from server.rules.realm import charter

FILES = dict(files())


def text_of(path):
    return " ".join(FILES[ROOT / path].replace("\n *", "").split())


def test_every_generated_file_is_fresh():
    stale = [
        path for path, text in FILES.items() if not path.exists() or path.read_text("utf-8") != text
    ]
    assert stale == [], "Run python -m scripts.generate"


def test_the_files_that_begin_with_the_notice_are_those_generated():
    paths = [*ROOT.glob("static/**/*.js"), *ROOT.glob("docs/**/*.md")]
    marked = {path for path in paths if NOTICE in path.read_text("utf-8").partition("\n")[0]}
    assert marked == FILES.keys()


@pytest.mark.parametrize(
    ("folder", "typedef"),
    [
        ("battle", '{{type: "put", piece: string, at?: Cell, men: number}} Put'),
        ("battle", '{{type: "taken_back", half_turn: number, reason: string}} TakenBack'),
        ("battle", '{{type: "take_back", to?: number, reason?: string}} TakeBack'),
        ("dragon", "{[number, number]} Point"),
    ],
)
def test_a_field_is_optional_where_the_wire_may_lack_it(folder, typedef):
    assert f"@typedef {typedef} " in text_of(f"static/{folder}/types.js")


def test_the_reference_has_a_fields_bounds_default_and_docstring():
    row = "| `impulse_seconds` | integer (0 to 86400); by default `0` | With 0 there is no clock. |"
    assert row in text_of("docs/protocol/reference/realm.md")


def test_a_setting_that_no_form_could_offer_is_refused():
    with pytest.raises(ValueError, match="weather must be a whole number with bounds"):
        values.form(Settings)


@dataclass(frozen=True)
class Settings:
    weather: int = 0


@pytest.mark.parametrize(
    ("settings", "keys", "choice_key"),
    [
        (rulebook.Settings, ["setting.{}", "house_rules.setting.{}"], None),
        (
            charter.Settings,
            ["realm_editor.setting.{}", "realm_editor.setting.{}.about"],
            "realm_editor.choice.{}",
        ),
    ],
)
def test_every_setting_has_the_words_that_its_form_shows(settings, keys, choice_key):
    """test_locales.py holds the other languages to the English, and a battle's choices."""
    parts = (ROOT / "static/locales/en").iterdir()
    known = {key for part in parts for key in json.loads(part.read_bytes())}
    form = values.form(settings)
    needed = {key.format(name) for key in keys for name in form}
    if choice_key:
        offered = (one for field in form.values() for one in field.get("choices", []))
        needed |= {choice_key.format(str(one).lower()) for one in offered}
    assert needed - known == set()
