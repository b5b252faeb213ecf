// The master opens a finished battle's secrets before the war's end (W1).

import { ask, button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { nothing } from "../vendor/lit-html/lit-html.js";
import { frontOf, isMaster, viewOf } from "./words.js";

/** @import { War } from "./browser-types.js" */
/** @import { Engagement } from "./types.js" */

/** @param {War} war @param {Engagement} [engagement] */
export function unsealButton(war, engagement) {
  if (!isMaster(war) || !engagement?.sealed || !engagement.dispatch.ending) return nothing;
  const battle = engagement.number;
  const isQueued = war.outbox.some(
    ({ command }) => command.type === "unseal" && command.battle === battle,
  );
  const verb = t("sealing.open");
  const words = {
    title: frontOf(viewOf(war), battle),
    text: t("sealing.open_text"),
    label: t("amend.reason"),
    verb,
  };
  const unseal = () =>
    ask(words, (reason) => war.send(() => [{ command: { type: "unseal", battle, reason } }]));
  const label = isQueued ? t("sealing.open_queued") : verb;
  return button(label, unseal, { icon: "eye", disabled: isQueued, about: `battle ${battle}` });
}
