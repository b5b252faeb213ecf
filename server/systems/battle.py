"""The battle: how one is founded on its own, and how any is replayed and checked."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from server.errors import quoted
from server.rules.audit import Audit, Trusted
from server.rules.battle import replay
from server.rules.battle.checking import check
from server.rules.battle.events import Event, Offered, OfferJudged, Opened, Planned
from server.rules.battle.replay import Eyes
from server.rules.battle.roster import USUAL_ROSTER
from server.rules.battle.rulebook import TROOPS, Rulebook, Settings
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT, Side, round_of, side_of
from server.rules.limits import Id, Name
from server.rules.war.dragon import BATTLE_WITH_DRAGON
from server.rules.war.terms import Party
from server.sync.hub import Hub
from server.systems.description import Description, RecordFormat, Start, Summary, UnsoundError
from server.systems.maps import playable_map
from server.systems.wishes import PARTY_SEATS, SEATS, Troops

_TRUSTED = {
    "ruling": "the master's ruling changed the battle",
    "take_back": "the master took the battle back to here",
    "duel": "{by} decided that {piece} lost a duel",
    "fate": "{by} decided the fate of {piece}",
    "dice": "the dragon's dice for {piece} were real ones",
}
_DECIDERS = {"real_coin": "a real coin", "master": "the master's word"}


@dataclass(frozen=True)
class QuickBattle:
    id: Id
    name: Name
    front: Id
    """The name of a ready map, or the id of a saved one."""
    settings: Settings = field(default_factory=Settings)
    troops: Troops = field(default_factory=TROOPS.copy)

    def __post_init__(self) -> None:
        # Raises if the settings and the troop table do not fit together.
        Rulebook(self.settings, self.troops)


def _start(hub: Hub, wish: QuickBattle) -> Start:
    rulebook = Rulebook(wish.settings, wish.troops)
    map_ = playable_map(hub, wish.front, rulebook, wish.name)
    sides = {Side.INITIATOR: PARTY_SEATS[Party.RED], Side.DEFENDER: PARTY_SEATS[Party.BLUE]}
    return Start(SEATS, Opened(wish.name, map_, rulebook, sides))


def _frames(
    battle: Battle, events: Iterable[Event], role: str, eyes: str
) -> Sequence[object] | None:
    if eyes in tuple(Eyes) and replay.may_look(battle, role, Eyes(eyes)):
        return replay.frames(events, Eyes(eyes))
    return None


def _published(events: Iterable[Event]) -> Iterator[Event]:
    """Offers are left out: one that was admitted is a plan, and the rest changed nothing."""
    for event in events:
        if not isinstance(event, Offered | OfferJudged):
            yield replace(event, device="") if isinstance(event, Planned) else event


def _summary(found: Audit[Battle]) -> Summary:
    setup, result = found.state.setup, found.state.position.result
    if result is None:
        raise UnsoundError("the events stop before the battle has a result")
    winner = f"the {result.winner} won" if result.winner else "nobody won"
    checked = [f"Half-turns run again, with the same outcomes: {found.steps}."]
    if setup.rulebook != Rulebook(setup.rulebook.settings):
        checked.insert(0, "The battle has troop or terrain tables of its own.")
    if any(setup.roster(side) != USUAL_ROSTER for side in Side):
        checked.insert(0, "The war gave a side a roster of its own.")
    outcome = f"Battle {quoted(setup.name)}: {winner} in round {result.round} ({result.by})."
    return Summary(outcome, checked)


def _word_half_turn(half_turn: int) -> str:
    if half_turn <= DEPLOYMENT:
        return "before round 1"
    return f"round {round_of(half_turn)}, {side_of(half_turn)}"


def _word_trusted(one: Trusted) -> str:
    by = _DECIDERS[one.details.get("by", "master")]
    return _TRUSTED[one.what].format(by=by, piece=quoted(one.details.get("piece")))


DESCRIPTION = Description(
    BATTLE_WITH_DRAGON,
    route="",
    wish=QuickBattle,
    start=_start,
    frames=_frames,
    sealed_eyes=replay.sealed_eyes,
    record=RecordFormat(
        "macromap-battle",
        Opened,
        audit=check,
        summary=_summary,
        word_when=_word_half_turn,
        word_trusted=_word_trusted,
        published=_published,
    ),
)
