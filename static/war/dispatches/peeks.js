// A peek: the master shows one side a secret of its enemy's, which never learns of it.

import { rosterLines } from "../../battle/roster.js";
import { button } from "../../ui/controls.js";
import { choice } from "../../ui/fields.js";
import { joined, t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { battlesOf, enemyOf, frontOf, isOn, seatName, sides, viewOf } from "../words.js";
import { draftOf, sendDraft, textField } from "./writing.js";

/** @import { Kind } from "../../battle/types.js" */
/** @import { War } from "../browser-types.js" */
/** @import { HiddenPiece, Letter, Party, Peek, View } from "../types.js" */

/** @param {View} view @param {Kind} kind */
const kindName = (view, kind) => view.setup.kinds?.[kind] ?? t(`kind.${kind}`);

/** @param {View} view @param {HiddenPiece} piece */
function pieceText(view, { id, kind, name, seat, at, shown_at }) {
  const regiment = joined([`${kindName(view, kind)} ${id.slice(1)}`, name]);
  return t("peek.piece_at", { piece: seat ? seatName(view, seat) : regiment, at, shown_at });
}

/** @param {View} view @param {Party} enemy @param {{at: string, battle?: number}} peek */
const subject = (view, enemy, { at, battle }) =>
  joined([
    t(`peek.of.${at}`, { side: view.setup.names[enemy] }),
    battle ? frontOf(view, battle) : t("peek.next_battle"),
  ]);

/** A title, and then what was seen. None for a plain dispatch. @param {View} view @param {Letter} letter */
export function seenLines(view, { seen, party }) {
  if (!seen || !party) return [];
  const title = subject(view, enemyOf(party), seen);
  if (seen.at === "piece") return [title, pieceText(view, seen.piece)];
  if (seen.at === "roster")
    return [title, ...rosterLines(seen.roster, (seat) => seatName(view, seat))];
  const army = seen.army.map(({ kind, men, name }) =>
    joined([kindName(view, kind), name, t("men", { count: men })]),
  );
  return [title, ...army];
}

/** All that can be shown of a side now, by its label. @param {View} view @param {Party} enemy */
function peeksAt(view, enemy) {
  /** @type {[Peek, string][]} */
  const all = [];
  /** @param {Peek} peek @param {string} [detail] */
  const add = (peek, detail) => all.push([peek, joined([subject(view, enemy, peek), detail])]);
  for (const { number: battle } of battlesOf(view).filter(isOn)) {
    const { armies = {}, hidden = [] } = view.secrets?.[battle] ?? {};
    for (const piece of hidden.filter(({ party }) => party === enemy))
      add({ at: "piece", battle, piece: piece.id }, pieceText(view, piece));
    if (enemy in armies) add({ at: "army", battle });
    add({ at: "roster", battle });
  }
  add({ at: "roster" });
  return all;
}

/** @param {War} war @param {() => void} done Leads back to the dispatches. */
export function openPeek(war, done) {
  /** @type {Party | undefined} */
  let buyer;
  let chosen = "";

  /** @param {Party} to */
  function offer(to) {
    const all = peeksAt(viewOf(war), enemyOf(to));
    const [peek] = all.find(([one]) => JSON.stringify(one) === chosen) ?? [];
    function sell() {
      const text = draftOf(war, "peek").text.trim();
      if (peek) sendDraft(war, "peek", { type: "sell_peek", to, peek, text });
      done();
    }
    const option = (/** @type {[Peek, string]} */ [one, label]) =>
      button(label, () => (chosen = JSON.stringify(one)), { pressed: one === peek });
    const verb = t("peek.show", { side: viewOf(war).setup.names[to] });
    return html`<div class="stack peeks" role="group" aria-label=${t("peek.what")}>${all.map(option)}</div>
      <p class="hint">${t("peek.more")}</p>
      ${textField(war, "peek", t("peek.words"))}
      ${button(verb, sell, { look: "primary", disabled: !peek, about: chosen })}`;
  }

  function body() {
    /** @type {[Party | undefined, unknown][]} */
    const buyers = sides(viewOf(war));
    const choose = (/** @type {typeof buyer} */ party) => ([buyer, chosen] = [party, ""]);
    return html`<p>${t("peek.about")}</p>
      ${choice(t("peek.buyer"), buyers, buyer, choose)} ${buyer ? offer(buyer) : nothing}`;
  }
  openDialog({ title: () => t("peek.sell"), body });
}
