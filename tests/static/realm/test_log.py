"""Which of the master's changes a faction's phone shows as unread."""

import json
from pathlib import Path

from tests.node import ask_node
from tests.rules.realm.rig import Marches

LOG = (Path(__file__).parents[3] / "static/realm/panels/log.js").as_uri()
DRIVER = f"""
globalThis.matchMedia = () => new EventTarget();
globalThis.localStorage = {{ getItem: () => null, setItem() {{}} }};
globalThis.document = {{ createTreeWalker() {{}}, addEventListener() {{}} }};
const {{ unreadChanges }} = await import("{LOG}");
const unread = (view) => unreadChanges({{ view, faction: "house", realm: {{ place: "phone" }} }});
console.log(JSON.stringify(views.map((view) => unread(view).map(({{ entry }}) => entry.reason))));
"""


def test_a_new_or_upgraded_phone_is_told_only_of_changes_since_its_first_look():
    realm = Marches().start()
    views = []
    for amount, reason in enumerate(["Before", "After", "Later"]):
        realm.rule("set_treasury", faction="house", amount=amount, reason=reason)
        views.append(json.loads(json.dumps(realm.house.view)))
    realm.close()
    of_release_0_1 = {name: value for name, value in views[0].items() if name != "history"}
    told = ask_node(f"const views = {json.dumps([of_release_0_1, *views])};{DRIVER}")
    assert told == [[], [], ["After"], ["After", "Later"]]
