// Reads a photo of the paper map, and makes of it the picture that lies under the grid.

import { RefusedError } from "../../sync/api.js";
import { randomId } from "../../sync/store.js";
import { projection } from "./perspective.js";

/** @import { Tracing } from "../../library/pictures.js" */
/** @import { Corners } from "./perspective.js" */

const MOST_MEGABYTES = 30;
const MOST_MEGAPIXELS = 70;
const PHOTO_PX = 2400;
/** Every player's phone fetches the picture over the hotspot. */
const PICTURE_PX = 1600;
const PICTURE_BYTES = 1024 * 1024;
const QUALITIES = [0.82, 0.6, 0.35, 0.15];

/** @param {number} width @param {number} height */
function newCanvas(width, height) {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width, height].map((px) => Math.max(1, Math.round(px)));
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** The browser turns it as its EXIF says. Throws `RefusedError`. @param {Blob} file */
export async function readPhoto(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new RefusedError({ code: "photo_too_heavy", params: { most: MOST_MEGABYTES } });
  const image = new Image();
  image.src = URL.createObjectURL(file);
  // Loading reads the size, and leaves the pixels packed until they are drawn.
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
  });
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width || !height) throw new RefusedError({ code: "photo_unreadable" });
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new RefusedError({ code: "photo_too_large", params: { most: MOST_MEGAPIXELS } });
  const scale = Math.min(1, PHOTO_PX / width, PHOTO_PX / height);
  const canvas = newCanvas(width * scale, height * scale);
  const context = contextOf(canvas);
  // A JPEG would make black of what is transparent.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** A quarter clockwise. @param {HTMLCanvasElement} photo */
export function turned(photo) {
  const canvas = newCanvas(photo.height, photo.width);
  const context = contextOf(canvas);
  context.setTransform(0, 1, -1, 0, canvas.width, 0);
  context.drawImage(photo, 0, 0);
  return canvas;
}

/** @param {HTMLCanvasElement} photo @param {Corners} corners @param {boolean} kept @returns {Promise<Tracing>} */
export async function trace(photo, corners, kept) {
  const flat = await packed(flatten(photo, corners), PICTURE_BYTES);
  return { photo: await packed(photo, Infinity), corners, flat, kept, stamp: randomId() };
}

/** Samples at the photo's own scale, and leaves the shrinking to the browser. @param {HTMLCanvasElement} photo @param {Corners} corners */
function flatten(photo, corners) {
  const { width, height } = photo;
  const [top, right, bottom, left] = corners.map((from, index) => {
    const to = corners[(index + 1) % 4];
    return Math.hypot((to.x - from.x) * width, (to.y - from.y) * height);
  });
  const flat = newCanvas(Math.max(top, bottom), Math.max(left, right));
  const source = new Uint32Array(contextOf(photo).getImageData(0, 0, width, height).data.buffer);
  const image = new ImageData(flat.width, flat.height);
  const target = new Uint32Array(image.data.buffer);
  const project = projection(corners);
  const [across, down] = [image.width, image.height];
  for (let row = 0; row < down; row++) {
    for (let col = 0; col < across; col++) {
      const { x, y } = project((col + 0.5) / across, (row + 0.5) / down);
      target[row * across + col] = source[Math.floor(y * height) * width + Math.floor(x * width)];
    }
  }
  contextOf(flat).putImageData(image, 0, 0);
  const scale = Math.min(1, PICTURE_PX / across, PICTURE_PX / down);
  const picture = newCanvas(across * scale, down * scale);
  contextOf(picture).drawImage(flat, 0, 0, picture.width, picture.height);
  return picture;
}

/** @param {HTMLCanvasElement} canvas @param {number} mostBytes @returns {Promise<Blob>} */
async function packed(canvas, mostBytes) {
  for (const quality of QUALITIES) {
    /** @type {Blob | null} */
    const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
    if (blob && blob.size <= mostBytes) return blob;
  }
  throw new RefusedError({ code: "photo_unreadable" });
}
