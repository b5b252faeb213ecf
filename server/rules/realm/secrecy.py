"""Which effects are secret, and from whom (S11)."""

from server.rules.realm.effects import Effect, Loaded, MoneySet, Plundered


def keepers(effect: Effect) -> tuple[str, ...]:
    """The factions that alone, with their friends, may know of it. None are named if all may."""
    match effect:
        case Loaded() | MoneySet():
            return (effect.faction,)
        case Plundered():
            return (effect.faction, effect.by)
        case _:
            return ()


def is_public(effect: Effect) -> bool:
    return not keepers(effect)
