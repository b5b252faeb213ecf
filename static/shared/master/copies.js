// The tablet's own copy of each war that it has had open, page for page (S10).

import { request } from "../../sync/api.js";
import { allOf, transact } from "../../sync/database.js";
import { rootOf } from "../../sync/ids.js";
import { Replica } from "../../sync/replica.js";
import { offerCopy } from "./histories.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Copy, Mark, Page } from "../../sync/types.js" */
/** @import { Answer } from "./histories.js" */
/** @import { Queue } from "./queued.js" */
/** @typedef {{game: string, war: string, name: string}} Shelf Which war a game's copy is of. */

/** @returns {Promise<Shelf[]>} */
export const shelves = () => transact(["copies"], (tx) => tx.objectStore("copies").getAll());

/** @param {string} war @returns {Promise<Page[]>} */
export const pagesOf = (war) =>
  transact(["pages"], (tx) => tx.objectStore("pages").getAll(allOf(war)));

/** @param {string} war @returns {Promise<{at_ms: number, record: Record<string, unknown>} | null>} */
export const lastEntry = (war) =>
  transact(["pages"], async (tx) => {
    const last = await tx.objectStore("pages").openCursor(allOf(war), "prev");
    return last && JSON.parse(last.value.text);
  });

/** When the copy's last page was written. @param {string} war */
export const lastEntryMs = async (war) => (await lastEntry(war))?.at_ms ?? 0;

/**
 * With no queue, the same file as `macromap export` writes.
 * @param {Page[]} pages @param {Queue} [queued] @param {string[]} [pictures] In Base64.
 */
export function fileOf(pages, queued, pictures = []) {
  const { position, hash } = pages[pages.length - 1];
  const plain = {
    format: "macromap-war",
    version: queued ? 2 : 1,
    end: { position, hash },
    queued,
  };
  const heading = pictures.length ? { ...plain, version: 3, pictures: pictures.length } : plain;
  const values = [heading, ...pages, ...pictures.map((picture) => ({ picture }))];
  const lines = values.map((value) => `${JSON.stringify(value)}\n`);
  return new Blob(lines, { type: "application/octet-stream" });
}

/** The copy of one game's war. */
export class WarCopy {
  /** @type {Mark} */
  end = { position: 0, hash: "" };
  /** @type {Shelf | undefined} */
  shelf;

  /** @param {string} game */
  constructor(game) {
    // All of a war's games share one copy.
    this.game = rootOf(game);
  }

  open() {
    return transact(["copies", "pages"], async (tx) => {
      this.shelf = await tx.objectStore("copies").get(this.game);
      const last =
        this.shelf && (await tx.objectStore("pages").openCursor(allOf(this.shelf.war), "prev"));
      this.end = { position: last?.value.position ?? 0, hash: last?.value.hash ?? "" };
    });
  }

  /** @param {Copy} copy @returns False if these do not follow on from what is kept. */
  async add({ war, pages }) {
    if (pages.length === 0) return true;
    if (pages[0].position > this.end.position + 1) return false;
    const shelf = this.shelf ?? {
      game: this.game,
      war,
      name: JSON.parse(pages[0].text).record.name,
    };
    const fits = await transact(["copies", "pages"], async (tx) => {
      // Another tab may have kept more than this server has, or discarded the copy.
      const from = pages[0].position - 1;
      /** @type {Page[]} */
      const held = await tx.objectStore("pages").getAll(allOf(war, from));
      if (from > 0 && held[0]?.position !== from) return false;
      const hashes = new Map(held.map(({ position, hash }) => [position, hash]));
      if (pages.some(({ position, hash }) => (hashes.get(position) ?? hash) !== hash)) return false;
      await tx.objectStore("copies").put(shelf, this.game);
      await Promise.all(
        pages.map((page) => tx.objectStore("pages").put(page, [war, page.position])),
      );
      return true;
    });
    if (!fits) return this.open().then(() => false);
    const { position, hash } = pages[pages.length - 1];
    this.shelf = shelf;
    this.end = { position, hash };
    return true;
  }

  /** Fetches the pages that it lacks, and sends no command. Throws `RefusedError`. @param {Credential} master */
  async catchUp(master) {
    const greeting = new Replica(master, this.game).greeting();
    const body = { ...greeting, token: master.token, copy: this.end };
    await this.add((await request("/api/sync", { body })).copy);
  }

  /**
   * Gives it to the server, and drops it if it has been set aside there (S17). Throws `RefusedError`.
   * @param {Credential} master @param {Answer} [answer]
   * @returns {Promise<"taken" | "set_aside">}
   */
  async supply(master, answer) {
    const file = this.shelf && fileOf(await pagesOf(this.shelf.war));
    if (file && (await offerCopy(master, file, answer))) return "taken";
    await this.discard();
    return "set_aside";
  }

  /** For when the server's history is to stand. */
  async discard() {
    const { shelf } = this;
    await transact(["copies", "pages"], async (tx) => {
      await tx.objectStore("copies").delete(this.game);
      if (shelf) await tx.objectStore("pages").delete(allOf(shelf.war));
    });
    await this.open();
  }
}
