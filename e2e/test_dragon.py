"""The dragon on a drawn table, beside real miniatures, and over a battle."""

from playwright.sync_api import expect

from e2e.rig.people import Master


def test_beside_miniatures_the_odds_show_offline_and_dice_are_rolled_or_typed(new_device):
    master = new_device(Master, viewport={"width": 360, "height": 740}).sign_in()
    master.press("dragon.title")
    master.press("dragon.miniatures")
    master.sees_link("online")
    master.loses_link()

    # Six warriors, armour 2, behind a ruin.
    master.taps = 0
    master.page.get_by_label("Warriors", exact=True).fill("6")
    for _ in range(2):
        master.press("muster.more", kind="Armour")
    master.press("dragon.cover.partial")
    expect(master.page.locator(".group .luck")).to_have_text(["unharmed 5/6", "hospital 1/6"])
    real_dice = master.page.locator('[name="dice"]')
    real_dice.fill("1 2 3 4 5")
    master.press("dragon.use_dice")
    master.sees_unsent(0)
    real_dice.fill("1 2 3 4 5 6")
    master.press("dragon.use_dice")
    master.sees(master.t("dragon.roll_waits"))
    assert master.taps <= 5

    master.regains_link()
    rolled = master.page.locator(".rolled")
    master.sees("real dice", rolled)
    master.sees("−1 armour, −1 cover", rolled)
    expect(rolled.locator(".luck")).to_have_text(["hospital 1", "unharmed 5"])

    master.press("dragon.roar")
    master.press("dragon.add_group")
    master.press("dragon.cover.solid", master.page.locator(".group").last)
    expect(master.page.locator(".group .luck")).to_have_text(
        ["stands 3/6", "flees 3/6", "stands 4/6", "flees 2/6"]
    )
    roll = master.page.get_by_role("button", name="Roll 7 dice")
    master.tap(roll)
    expect(rolled).to_have_count(2)
    dice = rolled.first.locator(".die").all_text_contents()
    master.press("dragon.take_back")
    expect(rolled).to_have_count(1)
    master.tap(roll)
    expect(rolled).to_have_count(2)
    assert (len(dice), rolled.first.locator(".die").all_text_contents()) == (7, dice)
