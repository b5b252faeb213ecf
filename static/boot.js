// Starts the app. It imports nothing, so that it can recover when a file of the app is missing, and
// it keeps to the syntax of 2018, so that an old browser can be told that it is too old.

/** @param {string} id */
function reveal(id) {
  /** @type {HTMLElement} */ (document.getElementById(id)).hidden = false;
}

/** @param {unknown} error */
async function recover(error) {
  console.error(error);
  reveal("broken");
  // A site has no server to ask.
  if (document.documentElement.dataset.site) return;
  // The page may have been kept from a build whose files the server no longer has.
  const { build } = await (await fetch("/healthz")).json();
  // Only once, since a proxy may serve the same old page again.
  if (build === document.documentElement.dataset.build || build === history.state) return;
  history.replaceState(build, "");
  location.reload();
}

// The last things that iOS 15.4, Chrome 98 and Firefox 98 gained, of those that the app needs.
const isNewEnough =
  "hasOwn" in Object &&
  "at" in Array.prototype &&
  ["structuredClone", "HTMLDialogElement", "BroadcastChannel"].every((name) => name in window);

// A browser that would fail must not take the seat first.
if (isNewEnough) {
  import("./main.js").then((main) => main.start()).catch(recover);
} else {
  reveal("too-old");
}
