// The master's first screen: his battles, and the form for a new one.

import { board } from "../battle/board/board.js";
import { emptyScene } from "../battle/scenery.js";
import { upgradeTo } from "../sync/build.js";
import { randomId } from "../sync/store.js";
import { button, submitted } from "../ui/controls.js";
import { rememberRoute, troubleOf } from "../ui/home.js";
import { language, t } from "../ui/i18n.js";
import { menuButton } from "../ui/menu.js";
import { go, redraw, toast } from "../ui/screen.js";
import { troubleNotice } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { restore, shelves } from "./copies.js";
import { settingsFields, settingsFrom } from "./settings.js";
import { openButton, replaceButton, save } from "./war-files.js";
import { fetchLobby, foundQuickBattle, keptLobby } from "./wars.js";

/** @import { Credential, Trouble } from "../sync/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Shelf } from "./copies.js" */
/** @import { Lobby, War } from "./wars.js" */

const RETRY_MS = 3000;

/** @param {Credential} master @returns {Promise<Screen>} */
export async function openLobby(master) {
  let lobby = await keptLobby();
  const copies = await shelves();
  /** @type {Blob | null} A war file that the server's own history contradicts. */
  let rival = null;
  /** @type {Trouble | null} */
  let trouble = null;
  // A second tap, or a second try after a lost answer, founds no second war.
  const id = randomId();

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    trouble = await work().then(() => null, troubleOf);
    redraw();
  }
  const refresh = () =>
    attempt(async () => {
      lobby = await fetchLobby(master);
      upgradeTo(lobby.build);
    });
  /** @param {Lobby} known @param {FormData} fields */
  const found = (known, fields) =>
    attempt(async () => {
      const front = String(fields.get("front"));
      const name = String(fields.get("name")).trim() || t(`front.${front}`);
      const war = await foundQuickBattle(master, {
        id,
        name,
        front,
        settings: settingsFrom(fields, known.settings),
      });
      go(`#/master/${war.games[0]}`);
    });
  /** @param {Blob} file @param {boolean} replace */
  const open = (file, replace) =>
    attempt(async () => {
      rival = file;
      const { war, added } = await restore(master, file, replace);
      lobby = await fetchLobby(master);
      toast(t(added ? "files.taken_in" : "files.nothing_new"));
      go(`#/master/${lobby.wars.find(({ id }) => id === war)?.games.at(-1)}`);
    });
  const replaceChoice = () =>
    trouble?.code === "histories_differ"
      ? replaceButton(() => rival && open(rival, true))
      : nothing;

  rememberRoute();
  refresh();
  const timer = setInterval(() => trouble?.code === "no_link" && refresh(), RETRY_MS);
  return {
    leave: () => clearInterval(timer),
    draw: () => html`<main class="page stack">
      <header class="row">${menuButton()}<h1>${t("lobby.title")}</h1></header>
      ${trouble ? troubleNotice(trouble, master) : nothing}
      ${replaceChoice()}
      <div class="cards">${lobby?.wars.map(warLink)}</div>
      ${copies.filter(({ war }) => trouble || !lobby?.wars.some(({ id }) => id === war)).map(copyCard)}
      ${lobby ? newBattleForm(lobby, found) : nothing} ${openButton((file) => open(file, false))}
    </main>`,
  };
}

/** @param {War} war */
function warLink({ name, games, founded_ms }) {
  const when = new Date(founded_ms).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return html`<a class="card link" href="#/master/${games.at(-1)}"><strong>${name}</strong><span>${when}</span></a>`;
}

/** A war that only this tablet has, or that it can show while the server cannot. @param {Shelf} shelf */
const copyCard = (shelf) => html`<section class="card stack">
  <h2>${shelf.name} <small>${t("files.on_this_tablet")}</small></h2>
  <div class="row">
    ${button(t("files.save"), () => save(shelf))}
    ${button(t("files.carry_on"), () => go(`#/master/${shelf.game}`))}
  </div>
</section>`;

/** @param {Lobby} lobby @param {(lobby: Lobby, fields: FormData) => void} found */
function newBattleForm(lobby, found) {
  return html`<form class="card stack" @submit=${submitted((fields) => found(lobby, fields))}>
    <h2>${t("lobby.new")}</h2>
    <fieldset class="fronts">
      <legend class="unseen">${t("lobby.front")}</legend>
      ${Object.entries(lobby.fronts).map(
        ([front, map], index) => html`<label>
          <span class="thumbnail" aria-hidden="true">${board(emptyScene(map), { label: "" })}</span>
          <span><input type="radio" name="front" value=${front} ?checked=${index === 0} /> ${t(`front.${front}`)}</span>
        </label>`,
      )}
    </fieldset>
    <label>${t("lobby.name")}<input name="name" maxlength="60" autocomplete="off" /></label>
    <details>
      <summary>${t("lobby.settings")}</summary>
      <div class="fields">${settingsFields(lobby.settings)}</div>
    </details>
    <button class="primary">${t("lobby.create")}</button>
  </form>`;
}
