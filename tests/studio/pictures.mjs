// Pictures for the studio's tests.

import { PNG } from "pngjs";

/** A PNG file of soft, seeded noise, which is about as hard to compress as a photo. */
export function picture(width, height, seed = 1) {
  const png = new PNG({ width, height });
  let state = seed;
  for (let at = 0; at < png.data.length; at++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const slope = ((at >> 2) % width) * (160 / width);
    png.data[at] = at % 4 === 3 ? 255 : slope + (at % 4) * 20 + (state >>> 27);
  }
  return PNG.sync.write(png);
}
