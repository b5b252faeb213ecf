// Reads a code inside the app: from the camera, from a photo, or as pasted text.

import { button, notice, submitted } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { go, redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { decodeQR } from "../../vendor/qr/decode.js";
import { routeFor } from "./parts.js";

const LOOK_EVERY_MS = 200;
// A photo of a screen can have stripes at one size that vanish at another.
const PHOTO_SIDES = [1600, 1000, 2400, 700];

// Safari frees canvases late, and refuses new ones once they add up to its limit.
const canvas = document.createElement("canvas");

/** @param {CanvasImageSource} picture @param {number} width @param {number} height @param {number} longest */
function decode(picture, width, height, longest) {
  const scale = Math.min(1, longest / Math.max(width, height));
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  try {
    const effort = { effort: Number.POSITIVE_INFINITY, timeLimit: 400 };
    return decodeQR(pen.getImageData(0, 0, canvas.width, canvas.height), effort);
  } catch {
    return null;
  }
}

/** @param {File} file */
async function decodePhoto(file) {
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return null;
  for (const side of PHOTO_SIDES) {
    const text = decode(photo, photo.width, photo.height, side);
    if (text) return text;
  }
  return null;
}

/** @returns `stop` must be called when it leaves the screen, to turn the camera off. */
export function reader() {
  /** @type {MediaStream | null} */
  let stream = null;
  let problem = "";
  let wanted = false;

  function stop() {
    for (const track of stream?.getTracks() ?? []) track.stop();
    stream = null;
    wanted = false;
  }

  /** @param {string | null} text */
  function read(text) {
    const route = routeFor(text ?? "");
    problem = route ? "" : t(text ? "courier.not_a_parcel" : "courier.no_code_seen");
    stop();
    if (route) go(route);
    redraw();
  }

  function look() {
    const video = document.querySelector("video");
    if (!stream) return;
    const text = video?.videoWidth && decode(video, video.videoWidth, video.videoHeight, 1600);
    if (text) read(text);
    else setTimeout(look, LOOK_EVERY_MS);
  }

  async function film() {
    wanted = true;
    const video = { facingMode: "environment", width: { ideal: 1920 } };
    stream = await navigator.mediaDevices.getUserMedia({ video }).catch(() => null);
    problem = stream ? "" : t("courier.no_camera");
    if (!stream || !wanted) stop();
    redraw();
    look();
  }

  /** @param {Event} event */
  async function photo(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    if (file) read(await decodePhoto(file));
    input.value = "";
  }

  const draw = () => html`${problem ? notice("bad", problem) : nothing}
    ${stream ? html`<video autoplay muted playsinline .srcObject=${stream}></video>` : nothing}
    <div class="row">
      ${"mediaDevices" in navigator ? button(t("courier.camera"), wanted ? stop : film, { pressed: wanted }) : nothing}
      <label class="file">${t("courier.photo")}<input class="unseen" type="file" accept="image/*" @change=${photo} /></label>
    </div>
    <form class="row picker" @submit=${submitted((fields) => read(String(fields.get("text"))))}>
      <label>${t("courier.paste")}<textarea name="text" rows="1" required></textarea></label>
      <button>${t("courier.read")}</button>
    </form>`;
  return { draw, stop };
}
