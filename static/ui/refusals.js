// What every screen does with a command that the server has refused (S9).

import { button } from "./controls.js";
import { t } from "./i18n.js";

/** @import { Replica } from "../sync/replica.js" */
/** @import { Params, Stored } from "../sync/browser-types.js" */

/** @param {Stored<unknown>} refused @returns {{code: string, params: Params}} */
export const refusalOf = ({ receipt }) => ({
  code: receipt?.code ?? "",
  params: receipt?.params ?? {},
});

/** @template Command @param {Replica<any, Command>} game @param {Stored<Command>} refused */
export const dismissButton = (game, refused) =>
  button(t("news.dismiss"), () => game.dismiss(refused));

/**
 * Follows the command that takes its place. If that could not be stored, this one stays in sight.
 * @template Command
 * @param {Replica<any, Command>} game @param {Stored<Command>} refused
 */
export function dismissIfResent(game, refused) {
  if (!game.storageFailed) game.dismiss(refused);
}
