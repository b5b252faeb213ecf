"""A master makes house rules, shares them, and a player fights by them."""

from playwright.sync_api import expect

from server import house_rules

NAME = "<b>Long</b> spears"


def open_defaults(master):
    master.sign_in().tap(master.page.get_by_role("link", name=master.t("lobby.door.rules")))
    master.tap(master.page.get_by_role("link", name=master.t("house_rules.ready.default")))


def field(master, name):
    return master.page.locator(f'[name="{name}"]')


def test_a_set_is_edited_shared_and_frozen_into_a_battle(master, red, tmp_path):
    open_defaults(master)
    page = master.page
    pikemen = page.locator('[data-kind="pikemen"]')
    on_infantry = page.get_by_role("row").nth(3).get_by_role("cell").nth(3)
    expect(on_infantry).to_have_text("10")
    master.tap(pikemen.locator("summary"))
    field(master, "pikemen-attack").fill("4")
    field(master, "pikemen-shot_range").fill("3")
    master.press("terrain.swamp", pikemen)
    expect(on_infantry).to_have_text("60")

    field(master, "pikemen-men").fill("5o")
    master.sees(master.t("house_rules.between", min=1, max=9999))
    master.press("house_rules.save_as_own")
    expect(field(master, "pikemen-men")).to_be_focused()
    field(master, "pikemen-men").fill("55")
    master.press("rules.originally", pikemen, value=50)
    expect(field(master, "pikemen-men")).to_have_value("50")

    # On its way to 15 the field holds a 1, which nobody meant.
    field(master, "pikemen-speed").clear()
    field(master, "pikemen-speed").press_sequentially("15")
    master.sees(master.t("house_rules.between", min=0, max=12))
    master.sees(master.t("muster.numbers", speed=2, attack=4, defence=3), pikemen)
    field(master, "pikemen-speed").fill("2")

    taken = master.t("house_rules.ready.original")
    field(master, "name").fill(taken)
    master.sees(master.t("refusal.library_name_taken", name=taken))

    # A set that is saved with no link goes to the server by itself.
    field(master, "name").fill(NAME)
    master.link.cut()
    master.press("house_rules.save_as_own")
    master.sees(master.t("maps.on_device"))
    master.link.restore()
    expect(page.locator(".library-whereabouts")).to_have_count(0)
    page.reload()
    expect(field(master, "name")).to_have_value(NAME)

    with page.expect_download() as download:
        master.press("house_rules.share")
    shared = download.value.path().read_bytes()
    assert house_rules.read(shared).rulebook.troops["pikemen"].attack == 4
    master.confirm("house_rules.delete")
    expect(page.locator(".house-sets a")).to_have_count(len(house_rules.READY))
    upload = page.get_by_label(master.t("house_rules.open"))
    file = tmp_path / "spears.json"
    file.write_bytes(shared.replace(b'"speed": 5', b'"speed": 50', 1))
    upload.set_input_files(file)
    master.sees("troops.light_cavalry.speed")
    file.write_bytes(shared)
    upload.set_input_files(file)
    expect(field(master, "name")).to_have_value(NAME)

    # The next screen starts at its top.
    page.locator("[data-kind]").last.scroll_into_view_if_needed()
    master.open("#/master").sees(master.t("lobby.start"))
    assert page.evaluate("scrollY") == 0
    field(master, "rules").select_option(label=NAME)
    master.make_battle(rounds=7)
    red.join(master.join_link("red-1"))
    numbers = red.t("muster.numbers", speed=2, attack=4, defence=3)
    red.sees(f"{numbers} · {red.t('rules.shoots', range=3)}")
    red.choose_from_menu("rules.title")
    red.sees(red.t("rules.differences", count=10), red.dialog)
    red.sees("Pikemen · Attack: 4. Original: 3", red.dialog)
    red.sees("Pikemen (3), Archers (5)", red.dialog)
    red.sees("Rounds in the battle: 7", red.dialog)
