// Sheets for A4 paper, drawn on the device so that they need no link.

import { closeDialog } from "../ui/screen.js";
import { render } from "../vendor/lit-html/lit-html.js";
import { codesSheet } from "./codes.js";
import { positionSheet } from "./position.js";
import { rulesSheet } from "./rules.js";

/** @import { Game } from "../battle/types.js" */
/** @import { Codes } from "./codes.js" */

/** @param {Codes} codes */
export const printCodes = (codes) => print(codesSheet(codes));

/** @param {Parameters<typeof rulesSheet>} rules */
export const printRules = (...rules) => print(rulesSheet(...rules));

/** The position as this device may see it. @param {Game} game */
export const printPosition = (game) => print(positionSheet(game));

/** While the sheet is in the page, print.css prints it in place of the app. @param {unknown} sheet */
function print(sheet) {
  closeDialog();
  document.querySelector(".paper")?.remove();
  const paper = document.createElement("div");
  paper.className = "paper";
  render(sheet, document.body.appendChild(paper));
  // Not on `afterprint`: a phone sends that while its preview still reads the page.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => paper.remove(), { once: true });
  }
  window.print();
}
