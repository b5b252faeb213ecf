// The page of maps: the master's own, and the ready ones to copy.

import { board } from "../../battle/board/board.js";
import { emptyScene } from "../../battle/scenery.js";
import { loadTracing } from "../../library/pictures.js";
import { saveStatus } from "../../library/save-status.js";
import { refresh } from "../../library/sending.js";
import { withBothZones } from "../../library/shelves.js";
import { fetchLobby, keptLobby } from "../../shared/master/wars.js";
import { randomId } from "../../sync/store.js";
import { button, confirm, iconButton } from "../../ui/controls.js";
import { rememberRoute, troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { menuButton } from "../../ui/menu.js";
import { go, redraw, toast } from "../../ui/screen.js";
import { troubleNotice } from "../../ui/troubles.js";
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { askName, nameFrom } from "./controls.js";
import { allMaps, deleteMap, freeName, keepMap, mapRef, workOn } from "./drafts.js";
import { blankMap, sizeOf } from "./edits.js";
import { offerImport } from "./sheets.js";

/** @import { BattleMap } from "../../battle/types.js" */
/** @import { Credential, Trouble } from "../../sync/browser-types.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Work } from "./drafts.js" */

const RETRY_MS = 3000;

/** @param {Credential} master @returns {Promise<Screen>} */
export async function openShelf(master) {
  let lobby = await keptLobby();
  /** @type {Trouble | null} */
  let trouble = null;
  // A second tap makes no second map.
  const newId = randomId();

  async function listen() {
    const both = Promise.all([fetchLobby(master), refresh()]);
    trouble = await both.then(([latest]) => {
      lobby = latest;
      return null;
    }, troubleOf);
    redraw();
  }
  /** @param {Omit<Work, "id">} work */
  async function begin({ name, map, tracing }) {
    const work = { id: newId, name: freeName(nameFrom(name), newId), tracing };
    await keepMap(undefined, { ...work, map: withBothZones(map) });
    go(`#/maps/${newId}`);
  }
  /** @param {Work} entry */
  function ownCard(entry) {
    const { id, name, map } = entry;
    const copy = async () => {
      await loadTracing(id);
      await begin(workOn(id) ?? entry);
    };
    const rename = () => askName(entry, (chosen) => keepMap(entry, { ...entry, name: chosen }));
    const remove = () =>
      confirm(
        { title: t("maps.delete"), text: t("maps.delete.sure", { name }), verb: t("maps.delete") },
        () => deleteMap(id).then(redraw, (error) => toast(explain(troubleOf(error)))),
      );
    return html`<section class="card stack" aria-label=${name} data-about=${id}>
      <a class="stack" href="#/maps/${id}">${face(name, map)}</a> ${saveStatus(mapRef(id))}
      <div class="row">
        ${button(t("maps.copy"), copy)}
        ${iconButton("edit", t("maps.rename"), rename)} ${iconButton("trash", t("maps.delete"), remove)}
      </div>
    </section>`;
  }
  /** @param {[string, BattleMap]} front */
  function readyCard([front, map]) {
    const name = t(`front.${front}`);
    return html`<section class="card stack" aria-label=${name} data-about=${front}>
      ${face(name, map)} ${button(t("maps.copy"), () => begin({ name, map }))}
    </section>`;
  }

  rememberRoute();
  listen();
  const timer = setInterval(() => trouble?.code === "no_link" && listen(), RETRY_MS);
  return {
    leave: () => clearInterval(timer),
    draw: () => html`<main class="page stack">
      <header class="maps-heading">
        ${iconButton("left", t("lobby.title"), () => go("#/master"), { look: "bare" })}
        <h1>${t("maps.title")}</h1>${menuButton()}
      </header>
      ${trouble ? troubleNotice(trouble, master) : nothing}
      <div class="row">
        ${button(t("maps.new"), () => begin({ name: t("maps.unnamed"), map: blankMap() }), { look: "primary", icon: "plus" })}
        ${button(t("maps.import"), () => offerImport(master, (name, map) => begin({ name, map })))}
      </div>
      <h2>${t("maps.own")}</h2>
      ${allMaps().length ? nothing : html`<p class="hint">${t("maps.none")}</p>`}
      <div class="maps-cards">${repeat(allMaps(), ({ id }) => id, ownCard)}</div>
      <h2>${t("maps.ready")}</h2>
      <div class="maps-cards">${Object.entries(lobby?.fronts ?? {}).map(readyCard)}</div>
    </main>`,
  };
}

/** @param {string} name @param {BattleMap} map */
function face(name, map) {
  const { rows, cols } = sizeOf(map);
  return html`<span class="thumbnail" aria-hidden="true">${board(emptyScene(map), { label: "" })}</span>
    <h3>${name} <small>${cols}×${rows}</small></h3>`;
}
