// The realm's editor: the map, the tabs beside it, and the button that starts the game.

import { fetchLibrary, keptLibrary } from "../../library/listing.js";
import { saveStatus } from "../../library/save-status.js";
import { openLibrary, sendNow } from "../../library/sending.js";
import { readRealm } from "../../realm/file.js";
import { realmMap } from "../../realm/map/index.js";
import { realmSettings } from "../../realm/settings.js";
import { fetchLobby, found, keptLobby } from "../../shared/master/wars.js";
import { settingsFields, settingsFrom } from "../../shared/settings/form.js";
import { button, confirm, iconButton, notice } from "../../ui/controls.js";
import { rememberRoute, troubleOf } from "../../ui/home.js";
import { t } from "../../ui/i18n.js";
import { go, redraw } from "../../ui/screen.js";
import { troubleNotice } from "../../ui/troubles.js";
import { keyed } from "../../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { battleFields, battlesOf } from "./battles.js";
import { districtsTab } from "./districts.js";
import { Draft } from "./draft.js";
import { byId } from "./edits.js";
import { factionsTab } from "./factions.js";
import { fieldOf, restoreIfWrong, typing } from "./fields.js";
import { noblesTab } from "./nobles.js";
import { overviewTab, replace } from "./overview.js";
import { UiState } from "./ui-state.js";
import { warningsOf } from "./warnings.js";

/** @import { Credential, Trouble } from "../../sync/browser-types.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Charter } from "../../realm/types.js" */
/** @import { Available } from "./battles.js" */
/** @import { Tab } from "./ui-state.js" */
/** @import { Warning } from "./warnings.js" */

/** @type {[Tab, IconName][]} */
const TABS = [
  ["realm", "request"],
  ["districts", "home"],
  ["factions", "shield"],
  ["nobles", "flag"],
  ["settings", "book"],
];

/** @returns {Promise<Available>} */
const keptAvailable = async () => ({
  ready: Object.keys((await keptLobby())?.fronts ?? {}),
  library: await keptLibrary(),
});

/** @param {Credential} master @returns {Promise<Screen>} */
export async function openRealmEditor(master) {
  await openLibrary(master);
  const draft = await Draft.open();
  const ui = new UiState(draft);
  let available = await keptAvailable();
  /** @type {Trouble | null} */
  let trouble = null;
  /** The trouble is shown until the draft next changes. */
  let sheetAtTrouble = draft.sheet;

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    trouble = await work().then(() => null, troubleOf);
    sheetAtTrouble = draft.sheet;
    redraw();
  }
  /** @param {string} id @param {Charter} charter */
  const foundRealm = (id, charter) =>
    attempt(async () => {
      // Its battles are fought on the maps, and by the rules, as they were last edited.
      available = { ...available, library: await fetchLibrary(master) };
      const wish = { id, charter, ...battlesOf(draft.sheet, available) };
      go(`#/master/${(await found(master, "/api/wars/realm", wish)).games[0]}`);
    });
  const startReady = () => foundRealm(`${draft.foundingId}-ready`, draft.ready);
  const start = () => {
    const text = warningsOf(draft.charter).slice(0, 3).map(worded).join(" ");
    const words = { title: t("realm_editor.start"), text, verb: t("realm_editor.start_anyway") };
    const proceed = () => foundRealm(draft.foundingId, draft.charter);
    return text ? confirm(words, proceed) : proceed();
  };
  const openFile = (/** @type {File} */ file) =>
    attempt(async () => replace(draft, await readRealm(master, file)));
  const tabs = {
    realm: () =>
      overviewTab(draft, { openFile, startReady, remove: () => attempt(() => draft.delete()) }),
    districts: () => districtsTab(ui),
    factions: () => factionsTab(ui),
    nobles: () => noblesTab(ui),
    settings: () => html`${settingsForm(draft)}${battleFields(draft, available)}`,
  };

  rememberRoute();
  // With no link, the copies on this device serve.
  Promise.allSettled([fetchLobby(master), fetchLibrary(master)]).then(async () => {
    available = await keptAvailable();
    redraw();
  });
  function draw() {
    draft.follow();
    return html`<main class="realm-editor">
      <header>
        ${iconButton("left", t("lobby.title"), () => go("#/master"), { look: "bare" })}
        <div class="realm-editor-title"><h1>${draft.charter.name}</h1>${draft.isUntouched ? nothing : saveStatus(draft.ref)}</div>
        ${iconButton("undo", t("realm_editor.undo"), () => draft.undo(), { disabled: !draft.canUndo, repeats: true })}
      </header>
      <div class="realm-editor-map">${map(ui)}</div>
      <div class="tiles">
        ${TABS.map(([tab, icon]) => button(t(`realm_editor.tab.${tab}`), () => ui.open(tab), { icon, pressed: tab === ui.tab }))}
      </div>
      ${keyed(`${ui.tab} ${draft.edition}`, html`<div class="realm-editor-tab stack">${tabs[ui.tab]()}</div>`)}
      <footer class="stack">
        ${trouble && sheetAtTrouble === draft.sheet ? troubleNotice(trouble, master) : nothing} ${warnings(ui)}
        ${button(t(draft.isReady ? "realm_editor.start_ready" : "realm_editor.start"), start, { look: "primary", icon: "play" })}
      </footer>
    </main>`;
  }
  return { draw, leave: sendNow };
}

/** @param {UiState} ui */
function map(ui) {
  const { districts, factions, nobles, ambushes } = ui.draft.charter;
  const land = { districts: byId(districts), factions: byId(factions), nobles: byId(nobles) };
  /** @param {Parameters<UiState["tap"]>[0]} tap */
  const onTap = (tap) => {
    // Some browsers keep a field focused after a tap outside it.
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    ui.tap(tap);
    redraw();
    requestAnimationFrame(() =>
      document
        .querySelector(".realm-editor-entry > div")
        ?.parentElement?.scrollIntoView({ block: "nearest" }),
    );
  };
  return realmMap(land, {
    label: t("realm_editor.map"),
    selected: { district: ui.district?.id, noble: ui.noble?.id },
    targets: ui.tool === "borders" ? ui.district?.borders : [],
    ambushes,
    onTap,
    onSea: onTap,
  });
}

/** @param {Draft} draft */
function settingsForm(draft) {
  const { settings } = draft.charter;
  const change = (/** @type {Event} */ event) => {
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const name = /** @type {keyof typeof settings} */ (fieldOf(event).name);
    const read = () => settingsFrom(realmSettings(), new FormData(form))[name];
    const set = (/** @type {unknown} */ value) =>
      draft.edit((charter) => Object.assign(charter.settings, { [name]: value }));
    typing(settings[name], read, set)(event);
  };
  return html`<form class="stack" @input=${change} @change=${restoreIfWrong}>
    ${settingsFields(realmSettings(), settings)}
  </form>`;
}

/** @param {Warning} warning */
const worded = ({ about, params }) => t(`realm_editor.warning.${about}`, params);

/** @param {UiState} ui */
function warnings(ui) {
  const all = warningsOf(ui.draft.charter);
  if (!all.length) return nothing;
  const mend = (/** @type {Warning} */ { about, district }) => {
    if (about === "no_noble") ui.open("nobles");
    else if (about === "one_people" || about === "empires") ui.open("factions");
    else if (about === "cannot_build") ui.open("settings");
    else ui.open("districts", district);
  };
  return notice(
    "warn",
    html`<details class="realm-editor-warnings">
      <summary>${t("realm_editor.warnings", { number: all.length })}</summary>
      <div>${all.map((warning) => button(worded(warning), () => mend(warning), { look: "bare" }))}</div>
    </details>`,
  );
}
