// A field changes its draft at every key. So on the way to a wrong "15" it has been a right "1",
// which nobody meant.

/** What the draft held when the typing began. @type {WeakMap<EventTarget, any>} */
const untouched = new WeakMap();

/**
 * The value for the draft after a field's input event.
 * @template T
 * @param {Event} event @param {T} held By the draft now.
 * @param {T | undefined} typed Undefined if the field holds something wrong.
 * @returns {T}
 */
export function valueAfter(event, held, typed) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (!untouched.has(field))
    field.addEventListener("blur", () => untouched.delete(field), { once: true });
  const isTypedAnew = /** @type {InputEvent} */ (event).data === field.value;
  if (isTypedAnew || !untouched.has(field)) untouched.set(field, held);
  return typed ?? untouched.get(field);
}
