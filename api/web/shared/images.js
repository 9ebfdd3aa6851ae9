// A user's images. Each is drawn afresh as a JPEG, which leaves behind any script, and a photo's place and date.

import { h } from "./dom.js";

const [WIDTH, HEIGHT] = [1024, 768];
const SMALLEST_SCALE = 0.1;

/**
 * The image at a card's size, and smaller still if it would pass `mostBytes`. It throws if there is no image.
 * @param {Blob} blob
 * @returns {Promise<Blob>}
 */
export async function redrawn(blob, mostBytes = Infinity) {
  const image = h("img", { src: URL.createObjectURL(blob) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [wide, high] = [image.naturalWidth || WIDTH, image.naturalHeight || HEIGHT];
  const fit = Math.min(WIDTH / wide, HEIGHT / high, blob.type === "image/svg+xml" ? Infinity : 1);
  for (let scale = 1; ; scale *= 0.8) {
    const [width, height] = [wide, high].map((side) => Math.ceil(side * fit * scale));
    const canvas = h("canvas", { width, height });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    const made = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.85));
    if (made.size <= mostBytes || scale < SMALLEST_SCALE) return made;
  }
}

/**
 * An address for an <img>. Unlike a blob's, it is not this site's, even if it is opened in a tab.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function dataAddress(blob) {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result));
    reader.onerror = () => fail(reader.error);
    reader.readAsDataURL(blob);
  });
}
