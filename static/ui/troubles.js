// What stands between this device and its game.

import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { button, confirm, notice } from "./controls.js";
import { enter } from "./home.js";
import { explain, t } from "./i18n.js";
import { go, toast } from "./screen.js";

/** @import { Replica } from "../sync/replica.js" */
/** @import { Credential, Trouble } from "../sync/browser-types.js" */

/** @param {Replica<any, any>} game */
export function troubles(game) {
  const { trouble } = game;
  return html`${game.storageFailed ? notice("bad", t("refusal.device_storage")) : nothing}
    ${trouble ? troubleNotice(trouble, game.credential) : nothing}`;
}

/** @param {Trouble} trouble @param {Credential} credential */
export const troubleNotice = (trouble, credential) =>
  notice("bad", html`<p>${explain(trouble)}</p>${remedy(trouble, credential)}`);

/** @param {Trouble} trouble @param {Credential} credential */
function remedy(trouble, credential) {
  const rejoin = async () => {
    const refused = await enter(credential.code);
    if (refused?.code === "wrong_code") go("#/home");
    if (refused) toast(explain(refused));
  };
  const verb = t("trouble.rejoin");
  if (trouble.code === "unknown_device") return button(verb, rejoin);
  if (trouble.code !== "replaced") return nothing;
  return button(verb, () =>
    confirm({ title: verb, text: t("trouble.rejoin_replaces"), verb }, rejoin),
  );
}
