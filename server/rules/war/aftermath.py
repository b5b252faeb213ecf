"""What a side's past battles leave to its next: losses, names and fallen commanders (W5, W6)."""

from collections.abc import Iterator

from server.rules.battle.roster import MOST_REGIMENTS
from server.rules.war.state import Engagement, War
from server.rules.war.terms import Party


def fought(war: War) -> Iterator[Engagement]:
    """The finished battles in which the armies took the field, in the order of opening."""
    battles = (war.battles[number] for number in war.terms)
    return (battle for battle in battles if battle.tolls and battle.takes_its_time)


def percents(war: War, party: Party) -> list[int]:
    """W5: how much of its strength each slot has. It is a share, since the kind may change."""
    shares = [100] * MOST_REGIMENTS
    if not war.setup.losses_carry_over:
        return shares
    for battle in fought(war):
        assert battle.tolls is not None
        mustered = war.terms[battle.number].rosters[party].regiments
        for index, (ranks, toll) in enumerate(zip(mustered, battle.tolls[party], strict=True)):
            shares[index] = min(100, ranks.percent * toll.left // toll.regiment.men)
        shares = [share + (100 - share) * war.setup.recovery_percent // 100 for share in shares]
    return shares


def names(war: War, party: Party) -> list[str]:
    """W11: what each slot was last called."""
    called = [""] * MOST_REGIMENTS
    for battle in fought(war):
        assert battle.tolls is not None
        for index, toll in enumerate(battle.tolls[party]):
            called[index] = toll.regiment.name or ""
    return called


def absent(war: War, party: Party) -> tuple[str, ...]:
    """W6: the seats whose commanders fell and have not been released."""
    if not war.setup.commanders_sit_out:
        return ()
    listed = {
        seat
        for battle in war.battles.values()
        for seat in battle.dispatch.fallen
        if seat not in battle.released
    }
    return tuple(seat for seat in war.setup.seats[party] if seat in listed)
