// Follows the war while one of its battles is on the screen, so that dispatches still come.

import { rootOf } from "../../sync/ids.js";
import { Replica } from "../../sync/replica.js";
import { redraw } from "../../ui/screen.js";
import { nothing } from "../../vendor/lit-html/lit-html.js";
import { unsealButton } from "../sealing.js";
import { dispatchesButton, postNotices, receivePost } from "./index.js";

/** @import { WarLink } from "../../battle/war-link.js" */
/** @import { Credential, Keeper } from "../../sync/browser-types.js" */
/** @import { War } from "../browser-types.js" */

/** @param {Credential} credential @param {string} battle @param {Keeper} [copy] @returns {Promise<WarLink>} */
export async function followWar(credential, battle, copy) {
  /** @type {War} */
  const war = new Replica(credential, rootOf(battle), copy);
  // The battle's socket brings the pages. This one has the copy only to notice a server behind it.
  war.followsCopy = false;
  const engagement = () => war.snapshot?.view.battles[Number(battle.split(".")[1])];
  await war.open(() => {
    if (war.snapshot) receivePost(war);
    redraw();
  });
  return {
    notices: () => (war.snapshot ? postNotices(war) : nothing),
    dispatchesButton: () => (war.snapshot ? dispatchesButton(war) : nothing),
    isSealed: () => engagement()?.sealed,
    unsealButton: () => unsealButton(war, engagement()),
    close: () => war.close(),
  };
}
