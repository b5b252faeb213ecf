// How far this device has come with keeping the site for when there is no network.

import { engineState } from "../shared/engine/index.js";
import { notice } from "../ui/controls.js";
import { explain, t } from "../ui/i18n.js";
import { redraw } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

const root = document.documentElement;
new MutationObserver(redraw).observe(root, { attributeFilter: ["data-kept"] });

/** @param {boolean} needsEngine A player's phone does not. */
export function offlineNotice(needsEngine) {
  const { stage, share, why } = needsEngine ? engineState() : { stage: "kept" };
  if (why) return notice("warn", explain(why));
  if (!("serviceWorker" in navigator)) return notice("warn", t("site.not_installable"));
  if (stage === "kept" && root.hasAttribute("data-kept"))
    return html`<p class="hint site-offline" role="status">${t("site.kept")}</p>`;
  return html`<p class="hint site-offline" role="status">${t("site.keeping")}
    <progress value=${share ?? nothing} aria-label=${t("site.keeping")}></progress>
  </p>`;
}
