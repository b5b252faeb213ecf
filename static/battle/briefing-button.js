// The way to the generals' briefing, which is loaded when it is asked for.

import { button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";

/** @param {import("./briefing/page.js").Subject} subject */
export function briefingButton(subject) {
  const open = () =>
    import("./briefing/index.js").then(
      ({ openBriefing }) => openBriefing(subject),
      () => toast(t("refusal.no_link")),
    );
  return button(t("briefing.title"), open, { icon: "shield" });
}
