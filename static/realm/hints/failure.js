// The error that a hint throws for an order that the server would fail.

export class Failure extends Error {
  /** @param {string} why */
  constructor(why) {
    super(why);
    this.why = why;
  }
}

/** @param {unknown} condition @param {string} why @returns {asserts condition} */
export function need(condition, why) {
  if (!condition) throw new Failure(why);
}
