// What the master is doing in the editor: his tab, what he has chosen, and what his next tap means.

import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { addDistrict, freshId, inTheWay, moveDistrict, onSheet, setBorder } from "./edits.js";

/** @import { Tap } from "../../realm/map/index.js" */
/** @import { Point } from "../../realm/map/regions.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {"realm" | "districts" | "factions" | "nobles" | "settings"} Tab */
/** @typedef {"add" | "move" | "borders"} Tool */

export class UiState {
  /** @type {Tab} */
  tab = "realm";
  /** The id of what is being edited on this tab. */
  chosen = "";
  /** @type {Tool | null} */
  #tool = null;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  get district() {
    const { districts } = this.draft.charter;
    return this.tab === "districts" ? districts.find(({ id }) => id === this.chosen) : undefined;
  }

  get noble() {
    const { nobles } = this.draft.charter;
    return this.tab === "nobles" ? nobles.find(({ id }) => id === this.chosen) : undefined;
  }

  /** Undoing may take away the district that the tool was for. */
  get tool() {
    return this.#tool === "add" || this.district ? this.#tool : null;
  }

  /** @param {Tab} tab */
  open(tab, chosen = "") {
    this.tab = tab;
    this.chosen = chosen;
    this.#tool = null;
  }

  /** Selects a tool, or deselects it. @param {Tool} tool */
  use(tool) {
    this.#tool = this.tool === tool ? null : tool;
  }

  /** @param {Point & Partial<Tap>} tap */
  tap({ district: tapped, noble, x, y }) {
    const { district, tool } = this;
    if (tool === "add" || tool === "move") this.place({ x, y });
    else if (tool === "borders") {
      if (!district || !tapped || tapped === district.id) return;
      const open = !district.borders.includes(tapped);
      this.draft.edit((charter) => setBorder(charter, district.id, tapped, open));
    } else if (noble) this.open("nobles", noble);
    else if (tapped) this.open("districts", tapped);
    else this.open(this.tab);
  }

  /** Puts a new district there, or moves the chosen one. @param {Point} wanted */
  place(wanted) {
    const { draft } = this;
    const point = onSheet(wanted);
    const moved = this.tool === "move" ? this.chosen : undefined;
    const other = inTheWay(draft.charter, point, moved);
    if (other) return toast(t("realm_editor.too_near", { name: other.name }));
    const { id, number } = freshId(draft.charter.districts, "district");
    const name = t("realm_editor.new.district", { number });
    draft.edit((charter) =>
      moved ? moveDistrict(charter, moved, point) : addDistrict(charter, { id, name, ...point }),
    );
    this.open("districts", moved ?? id);
  }
}
