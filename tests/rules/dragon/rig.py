"""A dragon's game on the real sync and store."""

from server import shapes, wars

TAKE_BACK = {"type": "take_back"}
DRAGON = {"type": "dragon", "id": "wyrm", "side": "red", "at": [10, 10]}
AIM = {"dragon": "wyrm", "facing": 0, "flight": "ground"}


def warrior(id_="w", **more):
    return {"type": "warrior", "id": id_, "side": "blue", "at": [13, 10], **more}


def wall(id_="wall", **more):
    return {"type": "wall", "id": id_, "start": [12, 5], "end": [12, 15], **more}


def put(*figures):
    return {"type": "put", "figures": figures}


def unleash(ability="fire", **more):
    return {"type": "unleash", "ability": ability, **AIM, **more}


def open_turn(turn):
    return {"type": "open_turn", "turn": turn}


def roll_for(*groups, ability="fire", **more):
    return {"type": "roll_for", "ability": ability, "groups": groups, **more}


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
