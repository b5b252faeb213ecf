"""One thing has one name, and no wording comes back that players have misread."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[3]
LOCALES = CHECKOUT / "static/locales"
QUOTED = {"en": "“(.+?)”", "ru": "«(.+?)»", "cs": "„(.+?)“"}
# What not to write, and what to write instead.
AVOIDED = {
    "ru": {
        r"\bбитв": "сражение",
        r"полуход": "ход",
        r"\bрод\w* войск": "вид войск",
        r"\bгенерал|полковод": "военачальник",
        r"домашни\w+ правил": "свои правила",
        r"исполн": "выполнить",
        r'"на \{time\}"': "было в {time}, which is no deadline",
        r"\bсдач": "капитуляция",
        r"преград": "препятствие",
        r"монетк": "монета",
        r"(дохнуть|дышать) огнём": "изрыгать огонь",
        r"сторон\w* \{side\}": "стороны «{side}», since a name keeps its case",
        r"\bза «\{front\}»": "за фронт «{front}», likewise",
    },
    "cs": {
        r"půltah": "tah",
        r"vojevůd": "generál",
        r"soupeř": "nepřítel",
        r"bez signálu": "bez spojení, since the signal is the turn's sound",
        r"\bohl[áa][sš]": "vyhlásit",
        r"druh\w* jednotek": "druh vojska",
        r"stran[aěuy] \{side\}": "strana „{side}“, since a name keeps its case",
        r"\bo „\{front\}“": "o frontu „{front}“, likewise",
    },
}


@pytest.mark.parametrize("language", AVOIDED)
def test_the_catalogues_keep_to_the_players_terms(language):
    faults = [
        f"{part.name}: {line.strip()} Write: {instead}"
        for part in sorted((LOCALES / language).iterdir())
        for line in part.read_text("utf-8").splitlines()
        for avoided, instead in AVOIDED[language].items()
        if re.search(avoided, line, re.IGNORECASE)
    ]
    assert faults == []


@cache
def texts(language):
    """Those with no plural forms."""
    parts = (json.loads(part.read_bytes()) for part in (LOCALES / language).iterdir())
    return {key: text for part in parts for key, text in part.items() if isinstance(text, str)}


@pytest.mark.parametrize("language", AVOIDED)
def test_a_control_that_a_text_quotes_has_the_name_that_it_has_on_the_screen(language):
    english, own = texts("en"), texts(language)
    names = {}
    for key, text in english.items():
        names.setdefault(text, set()).add(own[key])
    faults = [
        f"{key}: quote one of {names[quote]}"
        for key, text in english.items()
        for quote in re.findall(QUOTED["en"], text)
        if quote in names and names[quote].isdisjoint(re.findall(QUOTED[language], own[key]))
    ]
    assert faults == []


@pytest.mark.parametrize("language", AVOIDED)
def test_what_a_quick_start_sets_in_bold_is_on_the_screen(language):
    page = " ".join((CHECKOUT / f"docs/quick-start.{language}.md").read_text("utf-8").split())
    assert set(re.findall(r"\*\*(.+?)\*\*", page)) - set(texts(language).values()) == set()
