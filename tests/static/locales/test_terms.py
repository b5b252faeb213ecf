"""One thing has one name, and no wording comes back that players have misread."""

import re
from pathlib import Path

import pytest

LOCALES = Path(__file__).parents[3] / "static/locales"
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
        r"сторон\w* \{side\}": "стороны «{side}», since a name keeps its case",
        r"\bза «\{front\}»": "за фронт «{front}», likewise",
    },
    "cs": {
        r"půltah": "tah",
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
