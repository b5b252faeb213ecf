// A map takes quick taps on itself. In an editor the second half of a double tap would take back
// the first: a point would be set and removed, or a border opened and closed.

const DOUBLE_TAP_MS = 650;

/** When the finger last came down. */
let downMs = 0;
addEventListener("pointerdown", ({ timeStamp }) => (downMs = timeStamp), true);

/**
 * @template Place @param {(a: Place, b: Place) => boolean} isSame
 * @returns {(place: Place) => boolean} False for the second half of a double tap.
 */
export function singleTaps(isSame) {
  /** @type {{place: Place, atMs: number} | undefined} */
  let last;
  return (place) => {
    if (last && Math.abs(downMs - last.atMs) < DOUBLE_TAP_MS && isSame(last.place, place))
      return false;
    last = { place, atMs: downMs };
    return true;
  };
}
