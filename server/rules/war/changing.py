"""The master's changes to a running war's rules, maps, names and calendar (W10, W11)."""

from server.rules import edits
from server.rules.face import Refusal
from server.rules.war import rosters, setups
from server.rules.war.changes import Changes
from server.rules.war.commands import ChangeWar
from server.rules.war.events import WarChanged, Word
from server.rules.war.state import Decision, War
from server.rules.war.terms import Party


def change(war: War, ruling: ChangeWar, now_ms: int) -> Decision:
    present = setups.as_changes(war.setup)
    now, wanted, seen = map(setups.by_path, (present, ruling.to, ruling.was or Changes()))
    if not all(war.party_of(seat) for seat in ruling.to.generals or ()):
        return Refusal("no_such_seat")
    # The only other keys that a shape cannot check are the fronts'.
    if wanted.keys() - now.keys():
        return Refusal("no_such_front")
    compared = {path: value for path, value in wanted.items() if path in seen}
    if clash := edits.clash(seen, now, compared):
        return clash
    paths = {path for path, value in wanted.items() if value != now[path]}
    if not paths:
        return []
    to, was = setups.only(ruling.to, paths), setups.only(present, paths)
    setup = setups.changed(war.setup, to)
    if len(set(setup.colours.values())) < len(Party):
        return Refusal("same_colour")
    if (to.maps or to.troops) and (refusal := rosters.lack_of_room(war, setup)):
        return refusal
    return [WarChanged(to, was, at_ms=now_ms, word=Word(ruling.reason, None))]
