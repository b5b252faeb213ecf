// The master's first screen: a battle to try, the workshops, his wars and the forms for a new one.

import { tryBattle } from "../practice/trial.js";
import { upgradeTo } from "../sync/build.js";
import { randomId } from "../sync/store.js";
import { button, segments, submitted } from "../ui/controls.js";
import { fileButton } from "../ui/fields.js";
import { rememberRoute, troubleOf } from "../ui/home.js";
import { language, t } from "../ui/i18n.js";
import { ICONS, lineIcon } from "../ui/icons.js";
import { menuButton } from "../ui/menu.js";
import { go, redraw, toast } from "../ui/screen.js";
import { troubleNotice } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { restore, shelves } from "./copies.js";
import { dragonGame, quickBattle, wholeWar } from "./founding.js";
import { fetchLibrary, keptLibrary } from "./library.js";
import { replaceButton, save } from "./war-files.js";
import { fetchLobby, found, keptLobby } from "./wars.js";

/** @import { Credential, Trouble } from "../sync/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Shelf } from "./copies.js" */
/** @import { Stock } from "./founding.js" */
/** @import { War } from "./wars.js" */

const RETRY_MS = 3000;

/** Where a game is prepared: its route, its name among the texts, and its icon. */
const WORKSHOPS = [
  { route: "maps", name: "maps", path: "M3 6l6-2.5 6 3L21 4v14l-6 2.5-6-3L3 20zm6-2.5v14m6-11v14" },
  { route: "house-rules", name: "rules", path: ICONS.book },
  {
    route: "realm-editor",
    name: "realms",
    path: "M4.5 16.5L3 6.5l5 4 4-6 4 6 5-4-1.5 10zm0 3.5h15",
  },
];

/** @param {Credential} master @returns {Promise<Screen>} */
export async function openLobby(master) {
  let lobby = await keptLobby();
  let library = await keptLibrary();
  const copies = await shelves();
  /** @type {Blob | null} A war file that the server's own history contradicts. */
  let rival = null;
  /** @type {Trouble | null} */
  let trouble = null;
  /** @type {Trouble | null} Why a file was not taken in. A late refresh must not wipe it out. */
  let fileTrouble = null;
  /** @type {Trouble | null} Why the form founded nothing. It shows by the form's button. */
  let refusal = null;
  /** @type {typeof quickBattle | typeof wholeWar | typeof dragonGame} */
  let form = quickBattle;
  // A second tap, or a second try after a lost answer, founds no second war.
  const id = randomId();

  /** @param {() => Promise<unknown>} work */
  const troubleIn = (work) => work().then(() => null, troubleOf);
  async function refresh() {
    trouble = await troubleIn(async () => {
      lobby = await fetchLobby(master);
      upgradeTo(lobby.build);
      library = await fetchLibrary(master);
    });
    redraw();
  }
  /** @param {Stock} stock */
  const foundingForm = (stock) => {
    const submit = submitted(async (fields) => {
      refusal = null;
      try {
        const war = await found(master, form.route, { id, ...form.read(stock, fields) });
        go(`#/master/${war.games[0]}`);
      } catch (error) {
        refusal = troubleOf(error);
        redraw();
        requestAnimationFrame(() =>
          document.querySelector(".lobby-founding .notice")?.scrollIntoView({ block: "nearest" }),
        );
      }
    });
    /** @type {[typeof form, string][]} */
    const kinds = [
      [quickBattle, t("lobby.new")],
      [wholeWar, t("founding.whole_war")],
      [dragonGame, t("dragon.title")],
    ];
    return html`<form class="card stack lobby-founding" @submit=${submit}>
      <h2>${t("lobby.start")}</h2>
      ${segments(t("founding.kind"), kinds, form, (chosen) => (form = chosen))}
      <p class="hint">${t(form.about)}</p>
      ${form.fields(stock)} ${refusal ? troubleNotice(refusal, master) : nothing}
    </form>`;
  };
  /** @param {Blob} file @param {boolean} replace */
  async function open(file, replace) {
    fileTrouble = await troubleIn(async () => {
      rival = file;
      const { war, added } = await restore(master, file, replace);
      lobby = await fetchLobby(master);
      toast(t(added ? "files.taken_in" : "files.nothing_new"));
      go(`#/master/${lobby.wars.find(({ id }) => id === war)?.games[0]}`);
    });
    redraw();
  }
  const notice = () => {
    const latest = fileTrouble ?? trouble;
    return latest ? troubleNotice(latest, master) : nothing;
  };
  const replaceChoice = () =>
    fileTrouble?.code === "histories_differ"
      ? replaceButton(() => rival && open(rival, true))
      : nothing;
  const practise = () => tryBattle(master);
  const games = () => {
    const wars = lobby?.wars ?? [];
    const spare = copies.filter(({ war }) => trouble || !wars.some(({ id }) => id === war));
    if (!wars.length && !spare.length) return nothing;
    return html`<h2>${t("lobby.yours")}</h2>
      <div class="cards">${wars.map(warLink)}</div>
      ${spare.map(copyCard)}`;
  };

  rememberRoute();
  refresh();
  const timer = setInterval(() => trouble?.code === "no_link" && refresh(), RETRY_MS);
  return {
    leave: () => clearInterval(timer),
    draw: () => html`<main class="page stack">
      <header class="row lobby-heading">${menuButton()}<h1>${t("lobby.title")}</h1></header>
      ${notice()}
      ${replaceChoice()}
      <nav class="lobby-doors" aria-label=${t("lobby.doors")}>
        ${button(door(ICONS.play, "try"), practise, { look: "primary" })} ${WORKSHOPS.map(workshopLink)}
      </nav>
      ${games()}
      ${lobby ? foundingForm({ lobby, library }) : nothing} ${fileButton(t("files.open"), (file) => open(file, false))}
    </main>`,
  };
}

/** @param {string} path @param {string} name */
const door = (path, name) => html`${lineIcon(path)}
  <span class="lines"><strong>${t(`lobby.door.${name}`)}</strong><span>${t(`lobby.door.${name}.about`)}</span></span>`;

/** @param {(typeof WORKSHOPS)[number]} workshop */
const workshopLink = ({ route, name, path }) =>
  html`<a class="card" href="#/${route}">${door(path, name)}</a>`;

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
