// Asks the master which of two clashing versions he wants, and shows how they differ.

import { board } from "../battle/board/board.js";
import { differenceLines } from "../battle/rule-words.js";
import { emptyScene } from "../battle/scenery.js";
import { shownValue } from "../shared/settings/fields.js";
import { randomId } from "../sync/store.js";
import { button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { closeDialog, openDialog, toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { choose, clashes, draftOf, outcomes, setApart } from "./drafts.js";
import { same } from "./merge.js";
import { copyTracing } from "./pictures.js";
import { SHELVES } from "./shelves.js";
import { store, update } from "./store.js";

/** @import { Content, MapContent, Ref, RulesContent, Sheet, Shelf, State } from "./types.js" */

const MOST_LINES = 6;

/** What tells one version from the other. @type {Record<Shelf, (one: any, other: any) => unknown>} */
const SUMMARIES = { maps: mapSketch, rules: rulesSketch, realms: realmSketch };

/** @param {Ref} ref @param {() => unknown} send */
export function openClash(ref, send) {
  if (draftOf(store.state, ref))
    openDialog({ title: () => t("library.clash.title"), body: () => question(ref, send) });
}

/** @param {Ref} ref @param {() => unknown} send */
function question(ref, send) {
  const draft = draftOf(store.state, ref);
  if (!draft || !clashes(store.state, draft)) return html`<p>${t("library.clash.settled")}</p>`;
  const { mine, theirs } = outcomes(store.state, draft);
  const { nameOf } = SHELVES[ref.shelf];
  /** @param {(state: State) => State} change */
  const answer = (change) => {
    closeDialog();
    update(change).then(send);
  };
  const keepBoth = async () => {
    const id = randomId();
    await copyTracing(ref.id, id).catch(() => toast(t("refusal.device_storage")));
    answer((state) => setApart(state, ref, id));
    const copy = draftOf(store.state, { ...ref, id });
    if (copy) toast(t("library.clash.copied", { name: nameOf(copy.content) }));
  };
  /** @param {"mine" | "theirs"} whose @param {Content} [one] @param {Content} [other] */
  const version = (whose, one, other = one) => html`<section class="library-version">
    <h3>${t(`library.clash.${whose}`)}</h3>
    <div>${one ? [html`<p>${nameOf(one)}</p>`, SUMMARIES[ref.shelf](one, other)] : t("library.clash.gone")}</div>
    ${button(t(`library.clash.keep_${whose}`), () => answer((state) => choose(state, ref, whose)))}
  </section>`;
  return html`<p>${t(theirs ? "library.clash.changed" : "library.clash.deleted", { name: nameOf(mine) })}</p>
    <div class="library-versions" data-about=${store.state.library.versions[ref.id] ?? ""}>
      ${version("mine", mine, theirs)} ${version("theirs", theirs, mine)}
    </div>
    ${theirs ? button(t("library.clash.keep_both"), keepBoth, { look: "primary" }) : nothing}`;
}

/** @param {string[]} lines */
const list = (lines) =>
  html`<ul>${lines.slice(0, MOST_LINES).map((line) => html`<li>${line}</li>`)}</ul>
    ${lines.length > MOST_LINES ? "…" : nothing}`;

/** @param {MapContent} content */
function mapSketch({ map }) {
  const scene = emptyScene({ ...map, picture: undefined });
  return html`<div class="thumbnail" aria-hidden="true">${board(scene, { label: "" })}</div>`;
}

/** @param {RulesContent} one @param {RulesContent} other */
function rulesSketch(one, other) {
  const [mine, theirs] = [one, other].map(({ rulebook }) => differenceLines(rulebook));
  const changed = mine.filter((line) => !theirs.some((their) => same(line, their)));
  const unchanged = theirs.filter(({ what }) => !mine.some((line) => line.what === what));
  return list([
    ...changed.map(({ what, value }) => `${what}: ${value}`),
    ...unchanged.map(({ what, original }) => `${what} · ${original}`),
  ]);
}

/** @param {Sheet} one @param {Sheet} other */
function realmSketch(one, other) {
  const theirs = realmLines(other);
  const lines = realmLines(one).filter((line) => !theirs.some((their) => same(line, their)));
  return list(lines.map(({ text }) => text));
}

/** Each part of a realm in a few words, with all that it holds. @param {Sheet} sheet */
function realmLines({ charter, fronts, rules }) {
  const { peoples, factions, districts, nobles, settings, treasuries, purses, ambushes } = charter;
  /** @param {{name: string}} thing @param {Record<string, number>} numbers By their labels' keys. */
  const line = (thing, numbers = {}) => {
    const facts = Object.entries(numbers).map(
      ([key, value]) => `${t(`realm_editor.${key}`)} ${value}`,
    );
    return { thing, text: [thing.name, ...facts].join(" · ") };
  };
  /** @param {[string, unknown]} setting */
  const settingLine = ([name, value]) => {
    const words =
      typeof value === "number" ? shownValue(name, value) : t(`realm_editor.choice.${value}`);
    return { text: `${t(`realm_editor.setting.${name}`)}: ${words}` };
  };
  return [
    ...peoples.map((one) => line(one)),
    ...factions.map((one) => line(one, { treasury: treasuries[one.id] })),
    ...districts.map((one) => ({
      ...line(one, { garrison: one.garrison }),
      ambush: ambushes.includes(one.id),
    })),
    ...nobles.map((one) => line(one, { units: one.units, purse: purses[one.id] })),
    ...Object.entries(settings).map(settingLine),
    { order: factions.map(({ id }) => id), text: t("realm_editor.in_turn_order") },
    { fronts, rules, text: t("realm_editor.battles") },
  ];
}
