"""The controls of each kind of screen that send a command or a request, in an order that plays."""

from e2e.rig import games
from e2e.rig.people import ARMY, move
from e2e.rig.sweep import (
    DIALOG,
    SELECTION,
    Control,
    button,
    cell,
    chooses,
    css,
    fill,
    goes_to,
    meanwhile,
    named,
    point,
    sees,
    sent_by,
)

AGREE, SEND, DONE = css("dialog .primary"), css(".bar .primary"), css("button.done")
WRITE = fill("textarea", "Agreed")
ATTACK = {"do": "attack", "noble": "duke"}
CAPTURE = {"type": "set_fate", "piece": "DA", "fate": "captured"}
MATTERS = (
    move("I1", "c7", hidden=True),
    move("I2", "j7", hidden=True),
    {"piece": "I5", "do": "request", "text": "Dig a pit"},
    {"piece": "IA", "do": "duel", "target": "DA"},
)


def noble(id_):
    return css(f'.field [data-noble="{id_}"]')


def district(id_):
    return css(f'.field [data-district="{id_}"] .realm-map-site')


def more(what):
    return button("muster.more", kind=what)


def _approve_armies(battle):
    battle.master.send("enter_plan", seat="blue-1", plan={"type": "muster", "army": ARMY})
    battle.master.send("judge_army", side="initiator", army=ARMY, approved=True)
    battle.master.send("close")


def _march_on_the_keep(realm):
    realm.master.send("set_ambush", faction="empire", district="keep", ambush=False, ask=True)
    march = {"do": "march", "noble": "khan", "to": "keep"}
    realm.master.send("give", faction="horde", round=1, order=march)
    realm.master.send("resume")


BATTLE_PLAYER = [
    Control("muster", *map(more, ["Light cavalry"] * 2 + ["Archers", "Mages", "Infantry"]), SEND),
    Control("muster", meanwhile(_approve_armies), sees("Deployment"), "bonus.defence"),
    Control("deploy", cell("c10")),
    Control("orders", sent_by("master", "close"), sees("Your half-turn"), cell("c10"), cell("c8")),
    Control("orders", css(".secret")),
    Control("orders", DONE),
    Control(None, DONE, leaves=DIALOG),
    Control("orders", "plan.done_empty"),
    Control("orders", sent_by("master", "take_back"), "news.confirm_plan"),
    Control("surrender", "menu", "command.surrender", AGREE),
]
BATTLE_MASTER = [
    Control("judge_army", "inbox.approve"),
    Control("judge_army", "inbox.send_back", AGREE),
    Control(
        "close",
        sent_by("master", "judge_army", side="defender", army=ARMY, approved=True, overrule=True),
        "master.start",
    ),
    Control(
        "judge_hidden",
        meanwhile(lambda it: it.deploy().put(IA="b6", DA="b5").red.plan(1, *MATTERS, done=False)),
        "inbox.veto",
        AGREE,
    ),
    Control("judge_hidden", "inbox.allow"),
    Control(None, "master.close", leaves=DIALOG),
    Control("close", AGREE),
    Control("go_on", "command.go_on"),
    Control("answer", "command.answer", WRITE, AGREE),
    Control("settle_duel", "inbox.toss"),
    Control(
        "judge_offer",
        meanwhile(lambda it: it.red.plan(1, move("I3", "e8"), refusal="late")),
        "inbox.leave_out",
    ),
    Control("amend", cell("h2"), cell("h3"), SEND),
    Control("set_terrain", cell("f6"), "terrain.swamp", SEND),
    Control("set_flier", "menu", "dragon.battle.add", cell("f10"), "command.set_flier"),
    Control("set_clock", "command.set_clock", AGREE),
    Control("take_back", "command.take_back", AGREE),
    Control("resume", "command.resume"),
    Control("pause", "command.pause"),
    Control("set_fate", cell("b5"), "fate.killed", SEND),
    Control("enter_plan", named("Enter orders"), cell("c10"), cell("c8")),
    Control(None, "master.stop_playing"),
    Control("seat_computer", "menu", named("computer"), AGREE),
    Control("end", "menu", "command.end", AGREE),
    Control("reopen", "master.change_result", "command.reopen"),
    Control(
        "/api/wars/codes",
        "menu",
        "codes.title",
        named("senior"),
        "codes.renew",
        AGREE,
        leaves=DIALOG,
    ),
]
BATTLE_MASTER_AT_A_SEAT = [
    Control("enter_plan", named("Enter orders"), cell("c10"), cell("c8")),
    Control("enter_plan", DONE),
]

WAR_SIDE = [
    Control("declare", "war.declare", AGREE),
    Control("withdraw", "war.withdraw", AGREE),
]
WAR_MASTER = [
    Control("hand_over", button("war.hand_over", front="Dunes"), WRITE, AGREE),
    Control("declare_for", "war.declare", AGREE),
    Control("reschedule", "war.reschedule", fill("[name=starts]", "2090-01-01T12:00"), AGREE),
    Control("cancel", "war.cancel", WRITE, AGREE),
    Control(
        "release",
        sent_by("master", "declare_for", party="red", front="2", reason="Now"),
        meanwhile(lambda it: games.fight_out(it, 2, ("red-1", "blue-1"), CAPTURE)),
        "war.release",
    ),
    Control("send_dispatch", named("Dispatches"), "dispatches.both", WRITE, AGREE, leaves=DIALOG),
    Control("sell_peek", "peek.sell", named("North"), css(".peeks button"), AGREE, leaves=DIALOG),
    Control("write_memo", "notes.title", WRITE, AGREE, leaves=DIALOG),
    Control("unseal", "close", "sealing.open", AGREE),
    Control(
        "change_roster",
        button("roster.change", side="North"),
        more("Regiments"),
        "roster.reason.won",
    ),
    Control("change_war", "war.change", named("Names"), fill("[name=name]", "Feud"), WRITE, AGREE),
    Control("end_war", "war.change", "war.end", AGREE),
    Control("resume_war", "war.change.ended", "war.resume", WRITE, AGREE),
]

REALM_FACTION = [
    Control("set_ambush", district("keep"), "realm.ambush.on", leaves=SELECTION),
    Control("give", named("Recruit"), leaves=SELECTION),
    Control("give", noble("heir"), district("ford"), AGREE, leaves=SELECTION),
    Control("withdraw", "plan.deselect", button("realm.withdraw", order="Heir · March to Ford")),
    Control("give", noble("duke"), named("Attack"), AGREE, leaves=SELECTION),
    Control("give", "realm.order.end", AGREE),
    Control("answer_ambush", meanwhile(_march_on_the_keep), "realm.entering.let_pass"),
]
REALM_MASTER = [
    Control("resume", "decree.start"),
    Control("set_treasury", "menu", "decree.treasuries", more("Empire"), AGREE),
    Control("take_back", "decree.take_back", AGREE),
    Control("resume", "decree.resume"),
    Control("set_purse", "menu", "decree.nobles", named("Duke"), more("Purse"), AGREE),
    Control("set_noble", "menu", "decree.nobles", named("Duke"), more("Units"), AGREE),
    Control("set_settings", "menu", "decree.settings", fill("[name=hit_on]", "6"), AGREE),
    Control("declare", noble("duke"), named("Attack"), "decree.declare", AGREE),
    Control("reschedule", "decree.reschedule", fill("[name=starts]", "2090-01-01T12:00"), AGREE),
    Control("call_off", "decree.call_off", AGREE),
    Control(
        "confirm",
        sent_by("master", "declare", attack=ATTACK, front="fords", reason="Now"),
        meanwhile(lambda it: games.fight_out(it, 2, ("empire", "horde"))),
        "decree.confirm",
    ),
    Control("give", "realm.order.end", AGREE),
    Control("choose_dice", "menu", "decree.choose_dice", leaves=DIALOG),
    Control(
        "roll",
        "close",
        sent_by("master", "give", faction="horde", round=1, order=ATTACK | {"noble": "khan"}),
        "decree.app_rolls",
    ),
    Control("stop_asking", meanwhile(_march_on_the_keep), "decree.stop_asking"),
    Control("pause", "decree.pause"),
    Control(
        "set_district",
        district("keep"),
        "decree.set_district",
        more("Garrison"),
        AGREE,
        leaves=SELECTION,
    ),
    Control("end", "menu", "decree.end", AGREE, leaves=SELECTION),
]

DRAGON_TABLE = [
    Control("open_turn", button("dragon.table.open_turn", turn=1)),
    Control("steer", "dragon.table.tool.aim", "dragon.table.flight.low"),
    Control("unleash", fill("[name=dice]", "6"), "dragon.use_dice"),
    Control("restore", button("dragon.table.restore", name="Warrior 1")),
    Control("take_back", "dragon.take_back", AGREE),
    Control("unleash", "dragon.table.unleash.fire"),
    Control("put", "dragon.table.tool.warrior", point(20, 5)),
    Control("amend", "dragon.table.tool.move", point(20, 5), point(24, 8)),
    Control("remove", point(24, 8), "dragon.table.remove"),
]
MINIATURES = [
    Control("roll_for", named("Roll 1")),
    Control("roll_for", fill("[name=dice]", "6"), "dragon.use_dice"),
    Control("take_back", "dragon.take_back", AGREE),
]

_IN_A_GAME, _TO_LOBBY = sees("Referee"), goes_to("#/master")
LOBBY = [
    Control("/api/wars", _TO_LOBBY, "lobby.create"),
    Control("/api/wars/whole", _IN_A_GAME, _TO_LOBBY, "founding.whole_war", "founding.create"),
    Control("/api/wars/dragon", _IN_A_GAME, _TO_LOBBY, "dragon.title", "dragon.founding.drawn"),
    Control("/api/practice", _IN_A_GAME, _TO_LOBBY, css(".lobby-doors button"), "practice.start"),
    Control(None, _IN_A_GAME, "menu", leaves=DIALOG),
]
EDIT, DISCARD = "/api/library/edit", "/api/library/discard"
EDITORS = [
    Control(None, _TO_LOBBY, css('a[href="#/maps"]')),
    Control(EDIT, "maps.new"),
    Control(EDIT, "maps.ink.point", cell("d4")),
    Control(DISCARD, goes_to("#/maps"), "maps.delete", AGREE),
    Control(
        EDIT,
        goes_to("#/house-rules/default"),
        fill("[name=rounds]", "1"),
        "house_rules.save_as_own",
    ),
    Control(DISCARD, "house_rules.delete", AGREE),
    Control("/api/balance", css(".house-sets a"), chooses("games", "1000"), "balance.start"),
    Control("/api/balance/stop", "balance.stop"),
    Control(EDIT, goes_to("#/realm-editor"), "realm_editor.from_empty"),
    Control("/api/wars/realm", "realm_editor.start_ready"),
]
JOINING = [
    Control(
        "/api/join",
        goes_to("#/home"),
        lambda device, game: fill("[name=code]", game.codes["spectator"])(device, game),
        "home.join",
    ),
]
