// How a realm's things, orders and log read.

import { shownValue } from "../shared/settings/fields.js";
import { joined, t } from "../ui/i18n.js";
import { leftToSpend, meansFor, sharesOf } from "./hints/index.js";

/** @import { Verdict } from "./hints/judging.js" */
/** @import { Category, District, Effect, Entry, Land, Noble, Order, Site, Throw, View } from "./types.js" */

/** @type {Site[]} */
export const SITES = ["village", "fortress", "city", "damaged_fortress"];
/** @type {Category[]} */
export const CATEGORIES = ["imperial", "church", "noble"];
/** @type {NonNullable<Noble["office"]>[]} */
export const OFFICES = ["commander", "treasurer"];

// A draft may name what a taking back has removed, so each name falls back on its id.
/** @param {Land} land @param {string} id */
export const factionName = (land, id) => land.factions[id]?.name ?? id;
/** @param {Land} land @param {string} id */
export const districtName = (land, id) => land.districts[id]?.name ?? id;
/** @param {Land} land @param {string} id */
export const nobleName = (land, id) => land.nobles[id]?.name ?? id;

/** @param {number} count */
const unitsText = (count) => t("realm.units", { count });

/** @param {Land} land @param {District} district */
export const districtText = (land, { site, category, owner, garrison, besieged_by, buildable }) =>
  joined([
    t(`realm.site.${site}`),
    category && t(`realm.category.${category}`),
    owner ? factionName(land, owner) : t("realm.no_owner"),
    garrison && t("realm.garrison", { count: garrison }),
    besieged_by && t("realm.besieged_by", { faction: factionName(land, besieged_by) }),
    !buildable && t("realm.unbuildable"),
  ]);

/** @param {Land} land @param {Noble} noble */
export const nobleText = (land, { faction, office, at, units }) =>
  joined([
    factionName(land, faction),
    office && t(`realm.office.${office}`),
    at ? districtName(land, at) : t("realm.captured"),
    at && unitsText(units),
  ]);

/** What an order does, without who does it. @param {Land} land @param {Order} order */
export function deedText(land, order) {
  switch (order.do) {
    case "march":
      return t("realm.order.march", { district: districtName(land, order.to) });
    case "build":
      return t(`realm.order.build.${order.category === "church" ? "church" : order.what}`);
    case "attack":
      return order.against
        ? t("realm.order.attack_on", { faction: factionName(land, order.against) })
        : t("realm.order.attack");
    case "load":
      return t(order.amount < 0 ? "realm.order.unload" : "realm.order.load", {
        amount: Math.abs(order.amount),
      });
    case "take":
      return t(order.units < 0 ? "realm.order.leave" : "realm.order.take", {
        units: Math.abs(order.units),
      });
    default:
      return t(`realm.order.${order.do}`);
  }
}

/** @param {Land} land @param {Order} order */
export function orderText(land, order) {
  const deed = deedText(land, order);
  if (order.do === "end") return deed;
  if ("district" in order) return `${districtName(land, order.district)} · ${deed}`;
  const place = order.at && order.do !== "march" && districtName(land, order.at);
  return joined([nobleName(land, order.noble), place, deed]);
}

/** @param {string} why */
export const whyText = (why) => t(`realm.why.${why}`);

/** Why an order would fail, with the figures where it is for money. @param {{land: Land, faction: string}} plan @param {Verdict & {order: Order}} offer */
export function obstacleText({ land, faction }, { order, why = "", cost }) {
  if (why === "wrong_site")
    return t(`realm.goes_on.${order.do === "build" ? order.what : order.do}`);
  if (!cost) return whyText(why);
  const { amount, purse } = cost;
  if (why === "over_limit") return t("realm.short.limit", { amount, left: leftToSpend(land) });
  const left = meansFor(land, faction, cost);
  return t(purse ? "realm.short.purse" : "realm.short.treasury", { amount, left });
}

/** @param {{amount: number, purse?: string}} [cost] */
export const costText = (cost) =>
  cost?.amount
    ? t(cost.purse ? "realm.cost.purse" : "realm.cost.treasury", { amount: cost.amount })
    : t("realm.cost.free");

/** "7 units ÷ 3 = 2 dice" @param {number} units @param {number} divisor */
export function diceText(units, divisor) {
  const dice = t("realm.dice", { count: Math.floor(units / divisor) });
  return `${unitsText(units)}${divisor > 1 ? ` ÷ ${divisor}` : ""} = ${dice}`;
}

/** @param {Land} land @param {Throw} thrown */
const throwText = (land, { faction, units, divisor, dice, hits }) =>
  `${factionName(land, faction)}: ${joined([diceText(units, divisor), dice.join(" "), t("realm.hits", { count: hits })])}`;

/** @param {Land} land @param {{fight: string, district: string}} clash */
export const fightTitle = (land, { fight, district }) =>
  `${t(`realm.fight.${fight}`)}: ${districtName(land, district)}`;

/** @param {Land} land @param {{winners: string[]}} result */
export const resultText = (land, { winners }) =>
  winners.length
    ? t("realm.won", { factions: winners.map((one) => factionName(land, one)).join(", ") })
    : t("result.nobody");

/** @template {District | Noble} T @param {T | undefined} was @param {T} now @param {(one: T) => string} text */
const changeText = (was, now, text) =>
  [...new Set([was ?? now, now].map((one) => `${one.name}: ${text(one)}`))].join(" → ");

/** Its borders are told only if they changed. @param {Land} land @param {{was?: District, district: District}} change */
function districtChangeText(land, { was, district }) {
  const neighbours = (/** @type {District} */ { borders }) =>
    borders.map((id) => districtName(land, id)).sort();
  const isRedrawn = was && `${neighbours(was)}` !== `${neighbours(district)}`;
  return changeText(was, district, (one) =>
    joined([
      districtText(land, one),
      isRedrawn && t("realm.borders", { districts: neighbours(one).join(", ") }),
    ]),
  );
}

/** Those that differ. @param {Record<string, unknown>} was @param {Record<string, unknown>} now */
function settingsText(was, now) {
  /** @param {string} name */
  const change = (name) =>
    typeof now[name] === "number"
      ? `${shownValue(name, was[name])} → ${shownValue(name, now[name])}`
      : t(`realm_editor.choice.${now[name]}`);
  return Object.keys(now)
    .filter((name) => now[name] !== was[name])
    .map((name) => `${t(`realm_editor.setting.${name}`)}: ${change(name)}`)
    .join("; ");
}

/** Empty where the order's own words say it all. @param {Land} land @param {Effect} effect @returns {string} */
export function effectText(land, effect) {
  switch (effect.type) {
    case "began":
      return t("realm.effect.began", { income: effect.income, limit: effect.impulse.limit });
    case "paid":
      return t(effect.purse ? "realm.effect.paid_purse" : "realm.effect.paid", {
        amount: effect.amount,
      });
    case "changed":
      return t(`realm.effect.${effect.how}`, {
        district: districtName(land, effect.district),
        site: t(`realm.site.${effect.site}`),
        faction: factionName(land, effect.owner),
      });
    case "siege_laid":
      return t("realm.effect.siege_laid", {
        district: districtName(land, effect.district),
        faction: factionName(land, effect.faction),
      });
    case "siege_ended":
      return t("realm.effect.siege_ended", { district: districtName(land, effect.district) });
    case "fought":
      return [fightTitle(land, effect), ...effect.throws.map((one) => throwText(land, one))].join(
        ". ",
      );
    case "lost":
      return sharesOf(land, effect.force)
        .map(([faction, units]) =>
          t("realm.effect.lost", { faction: factionName(land, faction), units: unitsText(units) }),
        )
        .join(". ");
    case "captured":
      return t("realm.effect.captured", {
        noble: nobleName(land, effect.noble),
        faction: factionName(land, effect.by),
      });
    case "plundered":
      return effect.amount ? t("realm.effect.plundered", { amount: effect.amount }) : "";
    case "money_set": {
      const { purse, faction, was, amount } = effect;
      const whose = purse ? nobleName(land, purse) : factionName(land, faction);
      return `${t(purse ? "realm.purse" : "realm.treasury")} (${whose}): ${was} → ${amount}`;
    }
    case "district_set":
      return districtChangeText(land, effect);
    case "noble_set":
      return changeText(effect.was, effect.noble, (one) => nobleText(land, one));
    case "settings_set":
      return settingsText(effect.was, effect.settings);
    case "ended":
      return resultText(land, effect.result);
    default:
      return "";
  }
}

/** @param {Entry} entry */
export const beganIn = (entry) => entry.effects.find((effect) => effect.type === "began");

/** An entry's heading. @param {View} view @param {Entry} entry */
export function entryTitle({ land, battles }, entry) {
  const impulse = beganIn(entry)?.impulse;
  if (impulse) {
    return t("realm.log.began", {
      round: impulse.round,
      faction: factionName(land, impulse.faction),
    });
  }
  if (entry.order) return orderText(land, entry.order);
  const battle = battles[entry.battle ?? 0];
  const district = battle ? districtName(land, battle.declared.district) : "";
  return t(`realm.log.${entry.what}`, { district });
}

/** Who or what brought it about. @param {Entry} entry */
export const entryNotes = ({ what, by_master, real_dice, reason }) =>
  [
    what === "clock" && t("realm.log.out_of_time"),
    by_master && t(what === "ran" ? "realm.log.by_master" : "realm.log.ended_by_master"),
    real_dice && t("realm.log.real_dice"),
    reason && t("realm.log.reason", { reason }),
  ].flatMap((note) => note || []);

/** A whole entry, as one line of plain text. @param {View} view @param {Entry} entry */
export const entryText = (view, entry) =>
  [
    entryTitle(view, entry),
    entry.why && t("fate_of_order.failed", { reason: whyText(entry.why) }),
    ...entry.effects.map((effect) => effectText(view.land, effect)),
    ...entryNotes(entry),
  ]
    .filter(Boolean)
    .join("; ");
