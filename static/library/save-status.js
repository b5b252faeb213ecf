// The line that says whether the server has an entry as it is here.

import { button } from "../ui/controls.js";
import { explain, t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { html } from "../vendor/lit-html/lit-html.js";
import { beneath, clashes, draftOf } from "./drafts.js";
import { askAboutClash, troubles } from "./sending.js";
import { store } from "./store.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Ref } from "./types.js" */

/** @param {string} tone @param {IconName} sign @param {string} text */
const line = (tone, sign, text) =>
  html`<p class="library-whereabouts library-${tone}">${icon(sign)}<span>${text}</span></p>`;

/** @param {Ref} ref */
export function saveStatus(ref) {
  const { state, hasFailed } = store;
  const draft = draftOf(state, ref);
  if (!draft && beneath(state, ref)) return line("good", "double-check", t("maps.on_server"));
  if (!draft) return line("warn", "warning", t("library.deleted"));
  if (clashes(state, draft)) {
    const look = { look: "library-clash", about: ref.id };
    return button(t("library.clash.choose"), () => askAboutClash(ref), {
      ...look,
      icon: "warning",
    });
  }
  if (hasFailed) return line("bad", "warning", t("refusal.device_storage"));
  if (ref.held) return line("warn", "phone", t("house_rules.kept_here"));
  const trouble = troubles.get(ref.id);
  if (!trouble) return line("busy", "clock", t("maps.sending"));
  if (trouble.code === "no_link") return line("warn", "phone", t("maps.on_device"));
  return line("bad", "warning", t("maps.refused", { why: explain(trouble) }));
}
