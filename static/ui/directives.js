// Small lit-html directives for drawings.

import { Directive, directive } from "../vendor/lit-html/directive.js";
import { noChange, render } from "../vendor/lit-html/lit-html.js";

/** @import { ElementPart } from "../vendor/lit-html/directive.js" */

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

class AfterPaint extends Directive {
  /** @type {(() => unknown) | undefined} */
  draw;

  /** @param {() => unknown} _draw */
  render(_draw) {
    return noChange;
  }

  /** @param {ElementPart} part @param {[() => unknown]} values */
  update({ element }, [draw]) {
    const fill = () => {
      render(this.draw?.(), /** @type {HTMLElement} */ (element));
      this.draw = undefined;
    };
    if (!this.draw) requestAnimationFrame(() => setTimeout(fill));
    this.draw = draw;
    return noChange;
  }
}

/** Fills its element once the rest is on the screen. */
export const afterPaint = directive(AfterPaint);

/** Draws again only when the key changes. */
export const cached = directive(Cached);

/** Sets CSS properties from script, since the content security policy bars style attributes. */
export const styled = directive(Styled);
