// Two small lit-html directives that the layers share.

import { Directive, directive } from "../../vendor/lit-html/directive.js";
import { noChange } from "../../vendor/lit-html/lit-html.js";

/** @import { ElementPart } from "../../vendor/lit-html/directive.js" */

class Cached extends Directive {
  /** @type {string | undefined} */
  key;

  /** @param {string} key @param {() => unknown} draw */
  render(key, draw) {
    if (key === this.key) return noChange;
    this.key = key;
    return draw();
  }
}

class Styled extends Directive {
  /** @param {Record<string, string>} _properties */
  render(_properties) {
    return noChange;
  }

  /** @param {ElementPart} part @param {[Record<string, string>]} values */
  update(part, [properties]) {
    const { style } = /** @type {SVGElement} */ (part.element);
    for (const [name, value] of Object.entries(properties)) style.setProperty(name, value);
    return noChange;
  }
}

/** Draws again only when the key changes. */
export const cached = directive(Cached);

/** Sets CSS properties from script, since the content security policy bars style attributes. */
export const styled = directive(Styled);
