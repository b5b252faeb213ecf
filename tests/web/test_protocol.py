"""docs/protocol.md says what the server does."""

import json
import re
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
DOCUMENT = (CHECKOUT / "docs/protocol.md").read_text(encoding="utf-8")
REFUSAL = re.compile(r'\b(?:Refusal|Refused|RefusedError|Receipt|Throttle)\([^"()]*"(\w+)"')
# These differ from run to run, or are cut short in the document.
VARYING = ("now_ms", "build", "hash", "dice_hash", "patch")


def outline(value):
    if isinstance(value, dict):
        return {key: None if key in VARYING else outline(item) for key, item in value.items()}
    return value


def examples(arrow):
    lines = re.findall(rf"^{arrow} (.*)", DOCUMENT, re.MULTILINE)
    return [json.loads(line.replace("…", "")) for line in lines]


def test_the_example_conversation_is_what_a_server_says(remote):
    (red,) = remote.new_war("red-1")
    hello, *rest = examples("→")
    wire = remote.wire()
    hello |= {"token": red.credential["token"], "game": red.game}
    answers = [wire.ask(message) for message in (hello, *rest)]
    assert list(map(outline, answers)) == list(map(outline, examples("←")))


def test_the_refusals_listed_are_those_in_the_code():
    sources = (path.read_text(encoding="utf-8") for path in CHECKOUT.glob("server/**/*.py"))
    pages = [path.read_text(encoding="utf-8") for path in CHECKOUT.glob("docs/protocol/*.md")]
    tables = "".join(page.partition("## Refusals")[2] for page in (DOCUMENT, *pages))
    first_column = re.findall(r"^\| (`.*?) \|", tables, re.MULTILINE)
    listed = re.findall(r"`(\w+)`", " ".join(first_column))
    assert set(listed) == {code for source in sources for code in REFUSAL.findall(source)}
