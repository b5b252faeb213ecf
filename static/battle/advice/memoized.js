// Several parts of one drawing ask the same question of one context or view.

/**
 * Keeps each answer for as long as its argument lives.
 * @template {object} K
 * @template V
 * @param {(key: K) => V} workOut @returns {(key: K) => V}
 */
export function memoized(workOut) {
  /** @type {WeakMap<K, V>} */
  const known = new WeakMap();
  return (key) => {
    const answer = known.get(key) ?? workOut(key);
    known.set(key, answer);
    return answer;
  };
}
