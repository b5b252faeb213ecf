/**
 * @param {import("../sync/types.js").Credential} _credential @param {string} _id
 * @param {import("../war/screen.js").MasterTools} [_master]
 * @returns {Promise<import("../ui/screen.js").Screen>}
 */
export async function openRealm(_credential, _id, _master) {
  return { draw: () => null };
}
