// Where the app was loaded from: a Macromap server, or a static site that has only its files.

/** Then there is no server: the master's device referees, and phones reach it by courier. */
export const isSite = () => Boolean(globalThis.document?.documentElement?.dataset.site);

/** The page's own, which ends in a slash. A site may lie under any path. */
export const appAddress = () => new URL(".", location.href).href;

/**
 * What this app calls a database, a cache, a channel or a preference. Several sites may share one
 * origin, and so one storage. sw.js has the same rule.
 * @param {string} name
 */
export const ownName = (name) => (isSite() ? `${new URL(appAddress()).pathname} ${name}` : name);
