// Tells a messenger's or a scanner's own browser, whose storage is apart and may not last.

/** Android's WebView says `wv`, and some apps add their names. */
const APPS = /; wv\)|\bFBA[NV]\b|Instagram|\bLine\/|MicroMessenger|Snapchat|Telegram|Viber/;

/** False where it cannot be told, as in the Safari and Chrome sheets that some apps open. */
export function isInAnotherApp() {
  const { userAgent, standalone } = /** @type {Navigator & {standalone?: boolean}} */ (navigator);
  // On iOS every real browser says Safari. A home-screen app does not, but it is `standalone`.
  const isBareOnIos = /iPhone|iPad/.test(userAgent) && !/Safari\//.test(userAgent) && !standalone;
  return isBareOnIos || APPS.test(userAgent) || "TelegramWebviewProxy" in window;
}
