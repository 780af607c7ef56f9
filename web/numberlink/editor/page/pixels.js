/** Image files as pixels. The browser decodes them, and they never leave it. */

import { base64Of } from "../../../common/transfers.js";

/** @typedef {import("../draft.js").Origin["corners"]} Corners */

const MOST_MEGABYTES = 64;
const MOST_MEGAPIXELS = 120;
/** The most that `pictures.read` takes. */
const WORKING_SIDE = 1600;
const STRAIGHTENED_SIDE = 900;
const MOST_NOISE = 32;

/**
 * Upright, and small enough to read. Null if the file is no picture; a picture that cannot be used throws.
 * @param {File} file
 */
export async function decodePicture(file) {
  const isNamedPicture = file.type.startsWith("image/");
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    if (isNamedPicture) throw new Error(`The picture is larger than the limit of ${MOST_MEGABYTES} MB.`);
    return null;
  }
  const area = await areaOf(file);
  if (area === 0 && !isNamedPicture) return null;
  if (area > MOST_MEGAPIXELS * 1e6)
    throw new Error(`The picture is larger than the limit of ${MOST_MEGAPIXELS} megapixels.`);
  requireCanvasReads("read a picture");
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(
      `${file.name} is damaged, or is a kind of picture that cannot be opened here. PNG, JPEG and WebP can.`,
    );
  });
  const scale = Math.min(1, WORKING_SIDE / Math.max(bitmap.width, bitmap.height));
  // Shrunk by much in one step, thin grid lines are lost in Safari and Firefox.
  const canvas = scale < 0.5 ? scaled(scaled(bitmap, 2 * scale), 0.5) : scaled(bitmap, scale);
  bitmap.close();
  return canvas;
}

/** From the file's header, before room is made for its pixels. 0 if it is no picture. @param {File} file @returns {Promise<number>} */
const areaOf = (file) =>
  new Promise((resolve) => {
    const image = new Image();
    image.onload = image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve(image.naturalWidth * image.naturalHeight);
    };
    image.src = URL.createObjectURL(file);
  });

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** @param {number} width @param {number} height */
const newCanvas = (width, height) =>
  Object.assign(document.createElement("canvas"), {
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  });

/** On white, in case it is transparent. @param {ImageBitmap | HTMLCanvasElement | HTMLImageElement} image @param {number} scale */
export function scaled(image, scale) {
  const canvas = newCanvas(image.width * scale, image.height * scale);
  const context = contextOf(canvas);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
const pixelsOf = (canvas) => contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);

/**
 * Against fingerprinting, some browsers give back stripes for any canvas. Others add a faint noise, which does no harm.
 * @param {string} purpose
 */
export function requireCanvasReads(purpose) {
  const [canvas, colour] = [newCanvas(16, 16), [40, 120, 200, 255]];
  const context = contextOf(canvas);
  context.fillStyle = `rgb(${colour.slice(0, 3)})`;
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (pixelsOf(canvas).data.some((value, at) => Math.abs(value - colour[at % 4]) > MOST_NOISE))
    throw new Error(
      `This browser blocks reading from a canvas, so the page cannot ${purpose}. Allow canvas access for this site, and try again.`,
    );
}

/** As `pictures.read` takes it. @param {HTMLCanvasElement} canvas */
export async function forReading(canvas) {
  const { width, height, data } = pixelsOf(canvas);
  const rgb = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; to < rgb.length; from += 4, to += 3) {
    rgb[to] = data[from];
    rgb[to + 1] = data[from + 1];
    rgb[to + 2] = data[from + 2];
  }
  return { width, height, pixels: (await base64Of(new Blob([rgb]))) ?? "" };
}

/** What lies within the corners, as if seen from straight ahead. @param {HTMLCanvasElement} canvas @param {Corners} corners */
export function straightened(canvas, corners) {
  const { width, height, data } = pixelsOf(canvas);
  const result = newCanvas(STRAIGHTENED_SIDE, STRAIGHTENED_SIDE);
  const image = pixelsOf(result);
  const [source, target] = [new Uint32Array(data.buffer), new Uint32Array(image.data.buffer)];
  const place = projection(corners);
  for (let at = 0; at < target.length; at++) {
    const [x, y] = place(
      (at % STRAIGHTENED_SIDE) / STRAIGHTENED_SIDE,
      Math.floor(at / STRAIGHTENED_SIDE) / STRAIGHTENED_SIDE,
    );
    if (x >= 0 && x < width && y >= 0 && y < height)
      target[at] = source[Math.floor(y) * width + Math.floor(x)];
  }
  contextOf(result).putImageData(image, 0, 0);
  return result;
}

/** The perspective that takes the unit square to the corners. @param {Corners} corners @returns {(across: number, down: number) => number[]} */
function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return (across, down) => {
    const depth = 1 + g * across + h * down;
    return [
      (x0 + (x1 - x0 + g * x1) * across + (x3 - x0 + h * x3) * down) / depth,
      (y0 + (y1 - y0 + g * y1) * across + (y3 - y0 + h * y3) * down) / depth,
    ];
  };
}
