"""A dragon's game on the real sync and store."""

from server import shapes, wars

TAKE_BACK = {"type": "take_back"}


def found(world, **wish):
    """Returns the master, red, blue and a spectator, connected."""
    id_ = f"table-{len(world.storage.wars())}"
    wish = {"id": id_, "name": "The Lair", "names": {"red": "Wyrm", "blue": "Men"}, **wish}
    wars.found(world.hub, shapes.load(wars.DragonTable, wish))
    phones = [world.join(role, id_) for role in ("master", "red-1", "blue-1", "spectator")]
    for phone in phones:
        phone.connect()
    return phones


def last_entry(phone):
    log = phone.view["log"]
    return log[max(log, key=int)]
