"""The master checks the balance of the rules that he is editing."""

from playwright.sync_api import expect


def test_a_check_follows_the_form_and_can_be_stopped(master):
    master.sign_in().sees(master.t("front.dunes"))
    master.open("#/house-rules/default")
    rounds, panel = master.page.locator('[name="rounds"]'), master.page.locator(".balance")
    # Nobody can win in one round.
    rounds.fill("1")
    master.sees(master.t("house_rules.few_rounds"))
    panel.get_by_label(master.t("balance.map")).select_option("dunes")
    panel.get_by_label(master.t("balance.games")).select_option("1000")
    master.press("balance.start")
    expect(panel.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    expect(panel.get_by_role("progressbar")).to_be_in_viewport(ratio=1)
    master.press("balance.stop")
    expect(panel.locator(".balance-results")).to_be_in_viewport(ratio=1)
    master.sees(f"{master.t('front.dunes')}. {master.t('balance.flaw.undecided')}", panel)
    expect(panel.locator(".balance-undecided")).to_contain_text("100%")
    master.sees(master.t("kind.archers"), panel)

    expect(panel).not_to_contain_text(master.t("balance.other_rules"))
    rounds.fill("2")
    master.sees(master.t("balance.other_rules"), panel)

    first_seed = panel.locator(".balance-seed").text_content()
    panel.get_by_label(master.t("balance.games")).select_option("40")
    master.press("balance.start")
    expect(panel.locator(".balance-seed")).not_to_have_text(first_seed)
    master.sees(master.t("balance.state.done", played=40), panel)
