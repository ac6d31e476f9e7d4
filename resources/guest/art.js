// The addresses of the pictures, which are those of the desktop's table.

import { make, picture } from "./dom.js";
import { isOn } from "./memory.js";
import { texts } from "./texts.js";

/** @param {TableMessage} table */
export function styleOf(table) {
  return `${table.look.deck}-${texts.language}${isOn("fourColours") ? "-four" : ""}-large`;
}

/** @param {TableMessage} table @param {string} face a card, or a suit as in `suit/H` */
export function faceUrl(table, face) {
  return `art/cards/${styleOf(table)}/${face}.svg`;
}

/** @param {TableMessage} table */
export function backUrl(table) {
  return `art/cards/french-en/back/${table.look.back}.svg`;
}

/** What a card does: a sign, or the number that the next player owes. */
export function markOf(/** @type {Mark} */ { sign, cards }) {
  if (sign === "draw") return make("b", { class: "mark" }, `+${cards}`);
  return picture(`art/marks/${sign}.svg`, "mark");
}

/** @param {string} portrait */
export function portraitUrl(portrait) {
  return `art/portraits/${portrait}.svg`;
}
