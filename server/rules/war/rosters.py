"""What each side would bring to a battle, and the master's changes to it (W2–W6)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from server.rules.battle import armies
from server.rules.battle.roster import (
    FEWEST_REGIMENTS,
    MOST_BOOST_PERCENT,
    MOST_MEN,
    MOST_REGIMENTS,
    USUAL_REGIMENTS,
    Boost,
    Ranks,
    Roster,
)
from server.rules.battle.terms import Bonus, Kind
from server.rules.face import Refusal
from server.rules.war import aftermath, grants
from server.rules.war.commands import ChangeRoster
from server.rules.war.events import Founded, RosterChanged, Word
from server.rules.war.grants import Grant
from server.rules.war.state import Decision, War, evolve
from server.rules.war.terms import Lasting, Party

_KINDS = tuple(kind for kind in Kind if kind is not Kind.COMMANDER)


@dataclass
class _Sum:
    """What some grants add up to, within the limits or not."""

    regiments: int = USUAL_REGIMENTS
    men: Counter[int] = field(default_factory=Counter)
    kinds: dict[Kind, bool] = field(default_factory=lambda: dict.fromkeys(_KINDS, True))
    bonus: Counter[Bonus] = field(default_factory=Counter)
    dragon: bool = False

    def add(self, grant: Grant) -> None:
        match grant:
            case grants.RegimentsGrant():
                self.regiments += grant.count
            case grants.MenGrant():
                self.men[grant.slot] += grant.count
            case grants.KindGrant():
                self.kinds[grant.kind] = grant.granted
            case grants.BonusGrant():
                self.bonus[grant.bonus] += grant.percent
            case grants.DragonGrant():
                self.dragon = grant.granted


def roster_of(war: War, party: Party, lasts: Lasting = "next_battle") -> Roster:
    """With `until_changed`, it leaves out what was granted for the next battle only."""
    total = _sum(war, party, lasts)
    # A cancelled battle gives its grants back, and with later ones they may pass a limit.
    zones = (zone for front in war.setup.fronts.values() for zone in front.map.zones.values())
    count = _within(total.regiments, FEWEST_REGIMENTS, min(MOST_REGIMENTS, *map(len, zones)))
    boost = Boost(*(_within(total.bonus[bonus], 0, MOST_BOOST_PERCENT) for bonus in Bonus))
    barred = tuple(kind for kind in _KINDS if not total.kinds[kind])
    percents, names = aftermath.percents(war, party), aftermath.names(war, party)
    return Roster(
        regiments=tuple(
            Ranks(_within(total.men[index + 1], -MOST_MEN, MOST_MEN), percents[index], names[index])
            for index in range(count)
        ),
        barred=barred[: len(_KINDS) - 1],
        boost=None if boost == Boost() else boost,
        dragon=total.dragon,
        absent=aftermath.absent(war, party),
    )


def change(war: War, ruling: ChangeRoster, now_ms: int) -> Decision:
    party, grant = ruling.party, ruling.grant
    word = Word(ruling.reason, only_for=party)
    event = RosterChanged(party, grant, ruling.lasts, at_ms=now_ms, word=word)
    after = evolve(war, event)
    if _sums(after, party) == _sums(war, party):
        return []
    if objection := _objection(after, party, grant):
        return objection
    return [event]


def lack_of_room(war: War, setup: Founded) -> Refusal[Any] | None:
    """Why some side's army could not deploy on some front of `setup`."""
    counts = (total.regiments for party in Party for total in _sums(war, party))
    most = min(MOST_REGIMENTS, max(USUAL_REGIMENTS, *counts))
    for front in setup.fronts.values():
        if refusal := armies.lack_of_room(front.map, setup.rulebook, most):
            return replace(refusal, params={"name": front.name, **refusal.params})
    return None


def _objection(war: War, party: Party, grant: Grant) -> Refusal[Any] | None:
    """`war` has the grant already. It must hold for the next battle and for those after it."""
    totals = _sums(war, party)
    match grant:
        case grants.RegimentsGrant():
            if _strays((one.regiments for one in totals), FEWEST_REGIMENTS, MOST_REGIMENTS):
                return Refusal("army_size", {"fewest": FEWEST_REGIMENTS, "most": MOST_REGIMENTS})
            return lack_of_room(war, war.setup)
        case grants.MenGrant() if all(grant.slot > one.regiments for one in totals):
            return Refusal("no_such_regiment", {"slot": grant.slot})
        case grants.KindGrant() if not all(any(one.kinds.values()) for one in totals):
            return Refusal("last_kind")
        case grants.BonusGrant():
            if _strays((one.bonus[grant.bonus] for one in totals), 0, MOST_BOOST_PERCENT):
                return Refusal("bonus_limit", {"most": MOST_BOOST_PERCENT})
        case grants.DragonGrant(granted=True):
            pairs = zip(totals, _sums(war, party.enemy), strict=True)
            if any(own.dragon and enemys.dragon for own, enemys in pairs):
                return Refusal("dragon_taken")
    return None


def _sums(war: War, party: Party) -> tuple[_Sum, _Sum]:
    return _sum(war, party, "next_battle"), _sum(war, party, "until_changed")


def _sum(war: War, party: Party, lasts: Lasting) -> _Sum:
    total = _Sum()
    for one in war.live_grants():
        if one.change.party is party and one.change.lasts in (lasts, "until_changed"):
            total.add(one.change.grant)
    return total


def _strays(values: Iterable[int], low: int, high: int) -> bool:
    return any(not low <= value <= high for value in values)


def _within(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))
