/** @param {import("../types.js").Realm} _realm */
export function openReplay(_realm) {}
