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

    # With no link the set cannot be saved, and yet nothing of it is lost.
    field(master, "name").fill(NAME)
    master.link.cut()
    master.press("house_rules.save_as_own")
    expect(master.button("house_rules.save")).to_be_visible()
    master.sees(master.t("refusal.no_link"))
    master.link.restore()
    page.reload()
    expect(field(master, "name")).to_have_value(NAME)
    master.press("house_rules.save")
    master.sees(master.t("house_rules.saved"))

    with page.expect_download() as download:
        master.press("house_rules.share")
    shared = download.value.path().read_bytes()
    assert house_rules.read(shared).rulebook.troops["pikemen"].attack == 4
    master.confirm("house_rules.delete")
    expect(page.locator(".house-sets a")).to_have_count(2)
    upload = page.get_by_label(master.t("house_rules.open"))
    file = tmp_path / "spears.json"
    file.write_bytes(shared.replace(b'"speed": 5', b'"speed": 50', 1))
    upload.set_input_files(file)
    master.sees("troops.light_cavalry.speed")
    file.write_bytes(shared)
    upload.set_input_files(file)
    expect(field(master, "name")).to_have_value(NAME)

    master.open("#/master")
    field(master, "rules").select_option(label=NAME)
    master.make_battle(rounds=7)
    red.join(master.join_link("red-1"))
    numbers = red.t("muster.numbers", speed=2, attack=4, defence=3)
    red.sees(f"{numbers} · {red.t('rules.shoots', range=3)}")
    red.choose_from_menu("rules.title")
    red.sees(red.t("rules.differences", count=8), red.dialog)
    red.sees("Pikemen · Attack: 4. Original: 3", red.dialog)
    red.sees("Pikemen (3), Archers (5)", red.dialog)
    red.sees("Rounds in the battle: 7", red.dialog)
