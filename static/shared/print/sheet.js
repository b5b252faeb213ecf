// Prints a sheet for A4 paper. It is drawn on the device, so it needs no link.

import { closeDialog } from "../../ui/screen.js";
import { render } from "../../vendor/lit-html/lit-html.js";

function putAway() {
  document.querySelector(".paper")?.remove();
  document.documentElement.classList.remove("printing");
}

/** While the sheet is in the page, print.css prints it in place of the app. @param {unknown} sheet */
export function printSheet(sheet) {
  closeDialog();
  putAway();
  const paper = document.createElement("div");
  paper.className = "paper";
  render(sheet, document.body.appendChild(paper));
  // Not on `afterprint`: a phone sends that while its preview still reads the page.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, putAway, { once: true });
  document.documentElement.classList.add("printing");
  window.print();
}
