// The offer of a practice battle to a player who waits. The rest is loaded when he takes it.

import { isLent } from "../sync/ids.js";
import { button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { nothing } from "../vendor/lit-html/lit-html.js";
import { isOutdated, playsOnDevice } from "./kept.js";

let isRenewing = false;

/** Once a page: he has chosen to keep it, and must not find it gone when the link is. */
function renew() {
  isRenewing = true;
  import("./keeping.js").then(({ keepPractice }) => keepPractice()).catch(() => {});
}

/** @param {import("../sync/replica.js").Replica<any, any>} game The real one, whose map and rules it takes. */
export function practiceButton({ credential, game, online }) {
  if (isLent(credential.device)) return nothing;
  if (online && isOutdated() && !isRenewing) renew();
  const start = async () => (await import("./start.js")).offerPractice(credential, { game });
  const disabled = !online && !playsOnDevice();
  return button(t("practice.while_waiting"), start, { icon: "sword", disabled });
}
