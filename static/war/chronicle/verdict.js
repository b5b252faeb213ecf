// Who won the war.

import { t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { banner } from "../words.js";

/** @import { View } from "../types.js" */

/** @param {View} view */
export function verdict(view) {
  if (!view.end) return t("chronicle.goes_on");
  const { winner } = view.end;
  return winner ? html`${t("chronicle.won")} ${banner(view, winner)}` : t("chronicle.drawn");
}
