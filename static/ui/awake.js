// Keeps the screen on, since a locked phone gives no signal and sends nothing.

/** Only a secure origin has it, and not before iOS 16.4. */
export const canKeepScreenOn = () => "wakeLock" in navigator;

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function renew() {
  lock?.then((held) => held?.release());
  const canAsk = isWanted && !document.hidden && canKeepScreenOn();
  // A phone that is saving its battery may refuse.
  lock = canAsk ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
}

// The browser lets go whenever the page is out of sight.
document.addEventListener("visibilitychange", renew);

/** @param {boolean} wanted */
export function keepScreenOn(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}
