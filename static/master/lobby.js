// The master's first screen: his wars, and the forms for a new one.

import { upgradeTo } from "../sync/build.js";
import { randomId } from "../sync/store.js";
import { button, segments, submitted } from "../ui/controls.js";
import { rememberRoute, troubleOf } from "../ui/home.js";
import { language, t } from "../ui/i18n.js";
import { menuButton } from "../ui/menu.js";
import { go, redraw, toast } from "../ui/screen.js";
import { troubleNotice } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { restore, shelves } from "./copies.js";
import { dragonGame, quickBattle, wholeWar } from "./founding.js";
import { openButton, replaceButton, save } from "./war-files.js";
import { fetchLobby, found, keptLobby } from "./wars.js";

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
  /** @type {typeof quickBattle | typeof wholeWar | typeof dragonGame} */
  let form = quickBattle;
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
  /** @param {Lobby} known */
  const foundingForm = (known) => {
    const submit = submitted((fields) =>
      attempt(async () => {
        const war = await found(master, form.route, { id, ...form.read(known, fields) });
        go(`#/master/${war.games[0]}`);
      }),
    );
    /** @type {[typeof form, string][]} */
    const kinds = [
      [quickBattle, t("lobby.new")],
      [wholeWar, t("founding.whole_war")],
      [dragonGame, t("dragon.title")],
    ];
    return html`<form class="card stack" @submit=${submit}>
      ${segments(t("founding.kind"), kinds, form, (chosen) => (form = chosen))} ${form.fields(known)}
    </form>`;
  };
  /** @param {Blob} file @param {boolean} replace */
  const open = (file, replace) =>
    attempt(async () => {
      rival = file;
      const { war, added } = await restore(master, file, replace);
      lobby = await fetchLobby(master);
      toast(t(added ? "files.taken_in" : "files.nothing_new"));
      go(`#/master/${lobby.wars.find(({ id }) => id === war)?.games[0]}`);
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
      ${lobby ? foundingForm(lobby) : nothing} ${openButton((file) => open(file, false))}
    </main>`,
  };
}

/** @param {War} war */
function warLink({ name, games, founded_ms }) {
  const when = new Date(founded_ms).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return html`<a class="card link" href="#/master/${games[0]}"><strong>${name}</strong><span>${when}</span></a>`;
}

/** A war that only this tablet has, or that it can show while the server cannot. @param {Shelf} shelf */
const copyCard = (shelf) => html`<section class="card stack">
  <h2>${shelf.name} <small>${t("files.on_this_tablet")}</small></h2>
  <div class="row">
    ${button(t("files.save"), () => save(shelf))}
    ${button(t("files.carry_on"), () => go(`#/master/${shelf.game}`))}
  </div>
</section>`;
