// Small lit-html directives for drawings and lists.

import { Directive, directive } from "../vendor/lit-html/directive.js";
import { noChange } from "../vendor/lit-html/lit-html.js";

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

class LazyOptions extends Directive {
  /** @type {string[] | undefined} */
  values;
  isOpen = false;

  /** @param {string[]} _values */
  render(_values) {
    return noChange;
  }

  /** @param {ElementPart} part @param {[string[]]} values */
  update({ element }, [values]) {
    const select = /** @type {HTMLSelectElement} */ (element);
    if (!this.values) {
      for (const type of ["pointerdown", "focus"])
        select.addEventListener(type, () => this.open(select), { once: true });
    }
    if (`${values}` === `${this.values}`) return noChange;
    this.values = values;
    this.fill(select);
    return noChange;
  }

  /** @param {HTMLSelectElement} select */
  open(select) {
    if (this.isOpen) return;
    this.isOpen = true;
    this.fill(select);
  }

  /** @param {HTMLSelectElement} select */
  fill(select) {
    const { values = [], isOpen } = this;
    const chosen = select.value;
    const shown = isOpen ? values : values.slice(0, 1);
    select.replaceChildren(...shown.map((one) => new Option(one, one, false, one === chosen)));
  }
}

class TopOnChange extends Directive {
  /** @type {string | undefined} */
  key;

  /** @param {string} _key */
  render(_key) {
    return noChange;
  }

  /** @param {ElementPart} part @param {[string]} values */
  update({ element }, [key]) {
    // Scrolling lays the page out, so it waits until all is drawn.
    if (key !== (this.key ?? key)) queueMicrotask(() => element.scrollTo(0, 0));
    this.key = key;
    return noChange;
  }
}

/** Gives a select only its first option, until someone reaches for it. */
export const lazyOptions = directive(LazyOptions);

/** Scrolls its element to the top when the key changes. */
export const topOnChange = directive(TopOnChange);

/** Draws again only when the key changes. */
export const cached = directive(Cached);

/** Sets CSS properties from script, since the content security policy bars style attributes. */
export const styled = directive(Styled);
