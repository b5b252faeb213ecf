// The fields that both found a war and change it: its options, its colours and its names.

import { KINDS } from "../../battle/original.js";
import { worded } from "../../shared/settings/form.js";
import { styled } from "../../ui/directives.js";
import { MAX_NAME } from "../../ui/fields.js";
import { t, usualText } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { optionText } from "../changes.js";
import { CALENDAR_FIELDS, OPTION_FIELDS } from "../generated-fields.js";
import { PARTIES } from "../words.js";

/** @import { Colour } from "../../battle/types.js" */
/** @import { Changes, Party } from "../types.js" */

/** @type {Colour[]} */
const COLOURS = ["red", "orange", "gold", "green", "teal", "blue", "purple", "grey"];
/** @type {Record<Party, string[]>} */
const SEATS = { red: ["red-1", "red-2"], blue: ["blue-1", "blue-2"] };

export const calendarSettings = () =>
  worded(CALENDAR_FIELDS, (name) => ({ label: t(`founding.${name}`) }));

export const optionSettings = () =>
  worded(OPTION_FIELDS, (name) => ({
    label: t(`war.option.${name}`),
    about: t(`war.option.${name}.about`),
    choiceText: optionText,
  }));

/**
 * Fields that must agree with each other. The browser holds the form back, and shows the fault.
 * @param {(values: string[]) => string} faultIn Of the fields, or of the chosen radio buttons.
 * @param {unknown} fields
 */
export function checked(faultIn, fields) {
  const check = (/** @type {Event} */ event) => {
    const inputs = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("input")];
    const filled = inputs.filter((input) => input.type !== "radio" || input.checked);
    for (const input of inputs) input.setCustomValidity("");
    filled.at(-1)?.setCustomValidity(faultIn(filled.map(({ value }) => value)));
  };
  return html`<div class="war-pair" @input=${check}>${fields}</div>`;
}

/** Left empty, it has the name `usual`. @param {string} label @param {string} name @param {string} [value] */
export const nameField = (label, name, value = "", usual = "") =>
  html`<label>${label}<input name=${name} maxlength=${MAX_NAME} value=${value} placeholder=${usual} autocomplete="off" /></label>`;

/** @param {FormData} given @param {string} prefix @param {string[]} keys Their fields are `prefix-key`. */
export const textsIn = (given, prefix, keys) =>
  Object.fromEntries(keys.map((key) => [key, String(given.get(`${prefix}-${key}`)).trim()]));

/** @param {Record<string, string>} sides Their names. @param {Changes["colours"]} colours */
export function colourFields(sides, colours) {
  /** @param {Party} party @param {Colour} colour */
  const swatch = (party, colour) => html`<input type="radio" name="colour-${party}" value=${colour}
    aria-label=${t(`war.colour.${colour}`)} title=${t(`war.colour.${colour}`)}
    ?checked=${colour === colours?.[party]} ${styled({ "--swatch": `var(--fill-${colour})` })} />`;
  return checked(
    ([one, other]) => (one === other ? t("war.colours_alike") : ""),
    PARTIES.map(
      (party) => html`<fieldset class="war-colours">
        <legend>${t("war.field.colours", { of: sides[party] })}</legend>
        ${COLOURS.map((colour) => swatch(party, colour))}
      </fieldset>`,
    ),
  );
}

/** @param {FormData} given */
export const coloursIn = (given) => textsIn(given, "colour", PARTIES);

/** The names that a war can do without. @param {Record<string, string>} sides @param {Changes} named */
export function furtherNameFields(sides, { realms, generals, kinds }) {
  const ofSide = (/** @type {Party} */ party) => [
    nameField(t("war.field.realms", { of: sides[party] }), `realm-${party}`, realms?.[party]),
    SEATS[party].map((seat) => {
      const rank = t(seat === SEATS[party][0] ? "seat.senior" : "seat.second");
      const label = t("war.field.generals", { of: `${sides[party]} · ${rank}` });
      return nameField(label, `general-${seat}`, generals?.[seat]);
    }),
  ];
  const kindFields = KINDS.map((kind) => {
    const usual = usualText(`kind.${kind}`);
    return nameField(usual, `kind-${kind}`, kinds?.[kind], usual);
  });
  return html`<div class="war-pair">${PARTIES.map((party) => html`<div class="stack">${ofSide(party)}</div>`)}</div>
    <h3>${t("war.kinds")}</h3>
    <div class="war-names">${kindFields}</div>`;
}

/** An empty text is no name. @param {FormData} given */
export const furtherNamesIn = (given) => ({
  realms: textsIn(given, "realm", PARTIES),
  generals: textsIn(given, "general", Object.values(SEATS).flat()),
  kinds: textsIn(given, "kind", KINDS),
});
