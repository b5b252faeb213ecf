// What one person has in front of him: the realm, the faction that he plays, and what he has tapped.

/** @import { Realm, View } from "./types.js" */

/** @typedef {{district?: string, noble?: string}} Selection With a noble, `district` is where he stands. */
/** @typedef {typeof import("./master/index.js")} Master */

/**
 * Its fields are always current, so a dialog may keep it.
 * @typedef {object} Table
 * @property {Realm} realm
 * @property {View} view
 * @property {string | undefined} faction None for a spectator.
 * @property {Selection} selected
 * @property {Master} [master]
 */

/** @param {Realm} realm @param {Master} [master] @returns {Table} */
export function tableOf(realm, master) {
  return {
    realm,
    master,
    selected: {},
    get view() {
      return /** @type {View} */ (realm.snapshot?.view);
    },
    get faction() {
      const { land } = this.view;
      if (master) return land.impulse?.faction ?? land.turn_order[0];
      return land.turn_order.find((faction) => faction === realm.credential.role);
    },
  };
}
