// The master's first screen: a battle to try, the editors, his wars and the forms for a new one.

import { fetchLibrary, keptLibrary } from "../library/listing.js";
import { READY } from "../library/sets.js";
import { tryBattle } from "../practice/trial.js";
import { lastEntryMs, shelves } from "../shared/master/copies.js";
import { helpButton } from "../shared/master/help.js";
import { dateText } from "../shared/master/histories.js";
import { engineNotice, obstacleNotice } from "../shared/master/referee/notices.js";
import { holdingOf } from "../shared/master/referee/routing.js";
import { unsavedNotice } from "../shared/master/unsaved.js";
import { save } from "../shared/master/war-files.js";
import { fetchLobby, found, keptLobby } from "../shared/master/wars.js";
import { damagedWar } from "../site/damage.js";
import { watchDevice } from "../site/device.js";
import { upgradeTo } from "../sync/build.js";
import { holdings, knownHoldings } from "../sync/holdings.js";
import { isSite } from "../sync/site.js";
import { randomId } from "../sync/store.js";
import { button, notice, segments, submitted } from "../ui/controls.js";
import { rememberRoute, troubleOf } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { ICONS, icon, lineIcon } from "../ui/icons.js";
import { menuButton } from "../ui/menu.js";
import { go, redraw } from "../ui/screen.js";
import { troubleNotice } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { unsentMaps } from "./founding.js";
import { watchLaptop } from "./laptop.js";
import { libraryButton } from "./library-files.js";
import { openFileButton } from "./opening.js";
import { historiesSetAside } from "./set-aside.js";

/** @import { Credential, Trouble } from "../sync/browser-types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Shelf } from "../shared/master/copies.js" */
/** @import { Available } from "./founding.js" */
/** @import { Library } from "../library/listing.js" */
/** @import { Lobby, War } from "../shared/master/wars.js" */

/** @typedef {Shelf & {last_ms: number}} DatedShelf */
/** @typedef {import("../shared/master/founding.js").FoundingForm<Available>} Form */

const RETRY_MS = 3000;
const PASSING = ["no_link", "engine_absent"];

/** Where a game is prepared: its route, its name among the texts, and its icon. */
const EDITORS = [
  { route: "maps", name: "maps", path: "M3 6l6-2.5 6 3L21 4v14l-6 2.5-6-3L3 20zm6-2.5v14m6-11v14" },
  { route: "house-rules", name: "rules", path: ICONS.book },
  {
    route: "realm-editor",
    name: "realms",
    path: "M4.5 16.5L3 6.5l5 4 4-6 4 6 5-4-1.5 10zm0 3.5h15",
  },
];

/** @param {Credential} master @param {Form[]} forms @returns {Promise<Screen>} */
export async function openLobby(master, forms) {
  let lobby = await keptLobby();
  let library = await keptLibrary();
  let copies = await datedShelves();
  /** The games of the wars that a site stores, but that its engine did not list. @type {string[]} */
  let damaged = [];
  let held = (await holdings()).length;
  /** @type {Trouble | null} */
  let trouble = null;
  const keeper = isSite()
    ? watchDevice(master)
    : { ...watchLaptop(master), readiness: engineNotice };
  const founding = foundingForm(master, forms, async () => {
    library = await fetchLibrary(master);
    return library;
  });

  async function refresh() {
    try {
      const stored = isSite() ? await shelves() : [];
      lobby = await fetchLobby(master);
      const listed = lobby.wars.map(({ id }) => id);
      damaged = stored.filter(({ war }) => !listed.includes(war)).map(({ game }) => game);
      upgradeTo(lobby.build);
      library = await fetchLibrary(master);
      copies = await datedShelves();
      trouble = null;
    } catch (error) {
      trouble = troubleOf(error);
    }
    redraw();
  }
  /** @param {string} game */
  async function saveWar(game) {
    await save(master, game, !trouble && !holdingOf(game));
    copies = await datedShelves();
    redraw();
  }
  /** @param {DatedShelf} copy */
  const spareCard = (copy) =>
    damaged.includes(copy.game)
      ? damagedWar(master, copy, openFileButton(master))
      : copyCard(copy, saveWar);
  const games = () => {
    const wars = lobby?.wars ?? [];
    const spare = copies.filter(({ war }) => !wars.some(({ id }) => id === war));
    if (!wars.length && !spare.length) return nothing;
    const copyOf = (/** @type {War} */ { id }) => copies.find(({ war }) => war === id);
    return html`<h2>${t("lobby.yours")}</h2>
      <div class="cards lobby-wars">${wars.map((war) => warCard(war, copyOf(war), saveWar, lobby?.away))}</div>
      ${spare.map(spareCard)} ${historiesSetAside(master, lobby?.set_aside)}`;
  };
  async function keepUp() {
    const hasHandedBack = knownHoldings().length < held;
    held = knownHoldings().length;
    if (hasHandedBack || PASSING.includes(trouble?.code ?? "")) return refresh();
    if (!library.unsent?.length) return;
    // Drafts go to the server by themselves.
    library = await keptLibrary();
    redraw();
  }

  rememberRoute();
  refresh();
  const timer = setInterval(keepUp, RETRY_MS);
  return {
    leave: () => clearInterval(timer),
    draw: () => html`<main class="page stack">
      <header class="row lobby-heading">${menuButton(helpButton)}<h1>${t("lobby.title")}</h1></header>
      ${linkNotice(trouble, master)} ${keeper.notices(lobby?.wars)}
      <nav class="lobby-doors" aria-label=${t("lobby.doors")}>
        ${button(tile(ICONS.play, "try"), () => tryBattle(master, READY.default), { look: "primary" })}
        ${EDITORS.map(editorLink)}
      </nav>
      ${keeper.readiness()} ${isSite() && !lobby && !trouble ? notice("info", t("referee.starting")) : nothing}
      ${games()} ${lobby ? founding({ lobby, library }) : nothing} ${openFileButton(master)}
      ${libraryButton(master, refresh)} ${keeper.button()}
    </main>`,
  };
}

/**
 * @param {Credential} master @param {Form[]} forms @param {() => Promise<Library>} sendDrafts
 * @returns {(available: Available) => unknown} Draws it.
 */
function foundingForm(master, forms, sendDrafts) {
  let [form] = forms;
  /** @type {unknown} How the last try stands. It shows by the form's button. */
  let news = nothing;
  let isBusy = false;
  /** @type {Map<string, string>} By wish, so that a second try after a lost answer founds no second war. */
  const ids = new Map();

  /** @param {Form} kind @param {Available} shown @param {FormData} fields */
  async function start(kind, shown, fields) {
    const available = { ...shown, library: await sendDrafts(), shown: shown.library };
    const [unsent] = unsentMaps(available, fields);
    if (unsent) return notice("bad", t("lobby.not_until_sent", { name: unsent.name }));
    const wish = kind.read(available, fields);
    const key = JSON.stringify(wish);
    ids.set(key, ids.get(key) ?? randomId());
    const war = await found(master, kind.route, { id: ids.get(key), ...wish });
    go(`#/master/${war.games[0]}`);
    return nothing;
  }
  /** @param {Available} available */
  const submit = (available) =>
    submitted(async (fields) => {
      if (isBusy) return;
      isBusy = true;
      const isSending = unsentMaps(available, fields).length > 0;
      news = notice("info", t(isSending ? "lobby.sending_first" : "lobby.starting"));
      news = await start(form, available, fields).catch((error) =>
        refusal(troubleOf(error), master),
      );
      isBusy = false;
      redraw();
      requestAnimationFrame(() =>
        document.querySelector(".lobby-founding > .bad")?.scrollIntoView({ block: "nearest" }),
      );
    });
  return (available) => {
    /** @type {[Form, string][]} */
    const kinds = forms.map((one) => [one, t(one.title)]);
    return html`<form class="card stack lobby-founding" @submit=${submit(available)}>
      <h2>${t("lobby.start")}</h2>
      ${segments(t("founding.kind"), kinds, form, (chosen) => (form = chosen))}
      <p class="hint">${t(form.about)}</p>
      ${form.fields(available)} ${news}
    </form>`;
  };
}

/** @param {Trouble | null} trouble @param {Credential} master */
function linkNotice(trouble, master) {
  if (!trouble) return nothing;
  if (isSite() || knownHoldings().length === 0) return troubleNotice(trouble, master);
  return trouble.code === "no_link" ? notice("info", t("referee.lobby_no_link")) : obstacleNotice();
}

/** A browser may list a zone that is newer than the server's. @param {Trouble} trouble @param {Credential} master */
const refusal = (trouble, master) =>
  String(trouble.params?.problem).startsWith("time_zone")
    ? notice("bad", t("founding.unknown_zone"))
    : troubleNotice(trouble, master);

/** @param {string} path @param {string} name */
const tile = (path, name) => html`${lineIcon(path)}
  <span class="lines"><strong>${t(`lobby.door.${name}`)}</strong><span>${t(`lobby.door.${name}.about`)}</span></span>`;

/** @param {(typeof EDITORS)[number]} editor */
const editorLink = ({ route, name, path }) =>
  html`<a class="card" href="#/${route}">${tile(path, name)}</a>`;

/** @returns {Promise<DatedShelf[]>} */
async function datedShelves() {
  const dated = async (/** @type {Shelf} */ shelf) => ({
    ...shelf,
    // A damaged page must not take the lobby with it.
    last_ms: await lastEntryMs(shelf.war).catch(() => 0),
  });
  return Promise.all((await shelves()).map(dated));
}

/** @param {DatedShelf} [copy] */
const age = (copy) =>
  html`<p class="hint">${copy ? t("files.copy_ends", { time: dateText(copy.last_ms) }) : t("files.no_copy")}</p>`;

/** Who referees, unless it is the server. @param {string} war @param {Lobby["away"]} [away] */
function referee(war, away) {
  if (isSite() || (!holdingOf(war) && !away?.[war])) return nothing;
  const text = t(holdingOf(war) ? "referee.on_tablet" : "referee.on_other_tablet");
  return html`<b class="referee-mark">${icon("tablet")}${text}</b>`;
}

/**
 * @param {War} war @param {DatedShelf | undefined} copy @param {(game: string) => void} saveWar
 * @param {Lobby["away"]} away
 */
const warCard = ({ id, name, games: [game], founded_ms }, copy, saveWar, away) =>
  html`<section class="card lobby-war" data-about=${game}>
    <a class="lines" href="#/master/${game}"><strong>${name}</strong><span>${dateText(founded_ms)}</span>${referee(id, away)}</a>
    <div>${isSite() ? unsavedNotice(id, undefined, copy?.last_ms) : age(copy)}</div>
    ${button(t("files.save"), () => saveWar(game))}
  </section>`;

/** A war that only this tablet has. @param {DatedShelf} copy @param {(game: string) => void} saveWar */
const copyCard = (copy, saveWar) => html`<section class="card stack" data-about=${copy.game}>
  <h2>${copy.name} <small>${t("files.on_this_tablet")}</small></h2>
  ${referee(copy.war)} ${age(copy)}
  <div class="row">
    ${button(t("files.save"), () => saveWar(copy.game))}
    ${button(t("files.carry_on"), () => go(`#/master/${copy.game}`))}
  </div>
</section>`;
