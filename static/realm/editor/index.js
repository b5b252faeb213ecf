/**
 * @param {import("../../sync/types.js").Credential} _master @param {string} _id
 * @returns {Promise<import("../../ui/screen.js").Screen | null>}
 */
export async function openRealmEditor(_master, _id) {
  return null;
}
