"""Opens a war's battles, and reads their state."""

from server.rules.battle import BATTLE, armies
from server.rules.battle.events import Opened
from server.rules.battle.naming import Banner, Naming, Shape
from server.rules.battle.position import Piece
from server.rules.battle.roster import USUAL_ROSTER
from server.rules.battle.state import Battle
from server.rules.battle.terms import DEPLOYMENT, Side
from server.rules.face import Child
from server.rules.war import events, rosters
from server.rules.war.events import Dispatch, Ending, Event
from server.rules.war.reports import HiddenPiece, Regiment, Secrets, Toll, Tolls
from server.rules.war.state import Engagement, Terms, War, evolve
from server.rules.war.terms import Party
from server.rules.war.too_early import is_at_muster, opened_too_early

_SHAPES: dict[Party, Shape] = {Party.RED: "shield", Party.BLUE: "disc"}


def _parties(battle: Engagement) -> dict[Side, Party]:
    """B1: the side that declares is the initiator."""
    return {Side.INITIATOR: battle.initiator, Side.DEFENDER: battle.initiator.enemy}


def open_due(war: War, now_ms: int) -> list[Event]:
    """W2: of two that are due, the earlier takes what was granted for the next battle."""
    opened: list[Event] = []
    due = (battle for battle in war.declared() if battle.starts_ms <= now_ms)
    for battle in sorted(due, key=lambda battle: battle.starts_ms):
        brought = {party: rosters.roster_of(war, party) for party in Party}
        is_usual = all(roster == USUAL_ROSTER for roster in brought.values())
        # S7: one that opened too early keeps the terms that its game was opened with.
        if not is_usual and battle.number not in war.terms:
            opened.append(events.Mustered(battle.number, brought))
        opened.append(events.BattleOpened(battle.number, at_ms=now_ms))
        war = evolve(war, opened[-1])
    return opened


def children(war: War) -> list[Child]:
    return [
        Child(number, BATTLE.name, _opening(war.battles[number], terms))
        for number, terms in sorted(war.terms.items())
    ]


def _opening(battle: Engagement, terms: Terms) -> Opened:
    setup, parties = terms.setup, _parties(battle).items()
    banners = {side: Banner(setup.colours[party], _SHAPES[party]) for side, party in parties}
    return Opened(
        name=setup.fronts[battle.front].name,
        map=setup.fronts[battle.front].map,
        rulebook=setup.rulebook,
        seats={side: setup.seats[party] for side, party in parties},
        names={side: setup.names[party] for side, party in parties},
        # S11: usual ones too, or a side could tell that its enemy's is not.
        rosters={side: terms.rosters[party] for side, party in parties},
        naming=Naming(banners, setup.generals, setup.kinds),
        reveal=setup.reveal,
    )


def hear(
    war: War, number: int, battle: Battle, now_ms: int, clock_may_lag: bool = False
) -> list[Event]:
    """Whatever is news in a battle's report."""
    engagement = war.battles[number]
    if engagement.stage == "called_off":
        return []
    if engagement.stage == "opened" and not clock_may_lag:
        starts_ms = engagement.starts_ms
        if opened_too_early(battle, starts_ms, now_ms, _declared_ms(war, number)):
            return [events.Rescheduled(number, starts_ms, at_ms=now_ms)]
    news: list[Event] = []
    # S7: it went back on the calendar, but is being fought all the same.
    if engagement.stage == "declared" and not is_at_muster(battle):
        news.append(events.BattleOpened(number, at_ms=now_ms))
    if (dispatch := dispatch_from(engagement, battle)) != engagement.dispatch:
        news.append(events.Heard(number, dispatch, at_ms=now_ms))
    if (secrets := _secrets(engagement, battle)) != war.secrets.get(number):
        news.append(events.Scouted(number, secrets))
    # The tally settles a battle, so it follows any other news of one that is over.
    tolls = _tolls(engagement, battle) if dispatch.ending else None
    if tolls != war.tallies.get(number) or (news and dispatch.ending):
        news.append(events.Tallied(number, tolls))
    return news


def _declared_ms(war: War, number: int) -> int:
    """When it was last given its time."""
    entries = (
        one for one in war.log[::-1] if isinstance(one, events.Declared | events.Rescheduled)
    )
    return next(one.at_ms for one in entries if one.battle == number)


def dispatch_from(engagement: Engagement, battle: Battle) -> Dispatch:
    result = battle.position.result
    winner = _parties(engagement)[result.winner] if result and result.winner else None
    pieces = battle.position.pieces.values()
    return Dispatch(
        ending=Ending(winner, result.by) if result else None,
        fallen={piece.seat: piece.fate for piece in pieces if piece.seat and piece.fate},
    )


def _secrets(engagement: Engagement, battle: Battle) -> Secrets | None:
    if battle.position.result:
        return None
    parties = _parties(engagement)
    chosen = {
        party: tuple(map(_regiment, army))
        for side, party in parties.items()
        if battle.half_turn <= DEPLOYMENT and (army := armies.regiments(battle, side))
    }
    hidden = tuple(
        HiddenPiece(one.id, parties[one.side], one.kind, one.cell, shown_at, one.name, one.seat)
        for one in battle.position.standing()
        if (shown_at := one.guise.at)
    )
    return Secrets(chosen, hidden) if chosen or hidden else None


def _tolls(engagement: Engagement, battle: Battle) -> Tolls:
    """S11: empty for armies that never took the field, since they are still secret."""
    pieces = battle.position.pieces
    return {
        party: tuple(
            Toll(_regiment(one), pieces[one.id].men) for one in armies.regiments(battle, side)
        )
        for side, party in _parties(engagement).items()
        if battle.half_turn > DEPLOYMENT
    }


def _regiment(piece: Piece) -> Regiment:
    return Regiment(piece.kind, piece.men, piece.name)
