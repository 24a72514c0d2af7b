// Compares the pictures of stage.gd, whose ground and sky hold no red or green.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pngOf } from '../../support/gltf_writer.js';

/** The shares of pixels that may differ: of the model for the first two, and of its shadow for the last. */
export const TOLERANCE = { silhouette: 0.01, colour: 0.02, shadow: 0.03 };
// Of 255.
const VISIBLE_STEP = 12;

function pixelsOf({ result }) {
  const bytes = Buffer.from(result, 'base64');
  return Array.from({ length: bytes.length / 3 }, (_, pixel) => [...bytes.subarray(3 * pixel, 3 * pixel + 3)]);
}

const isModel = ([red, green]) => red + green > 4;

export function differenceOf(picture, reference, hasShadow = true) {
  const [drawn, wanted] = [picture, reference].map(pixelsOf);
  const count = (holds) => wanted.filter((pixel, index) => holds(drawn[index], pixel)).length;
  const differ = (a, b, step) => a.some((value, channel) => Math.abs(value - b[channel]) > step);
  // Ambient light alone leaves the ground this dark.
  const isShadow = (pixel) => !isModel(pixel) && pixel[2] < 150;
  const [model, shadow] = [count((_, b) => isModel(b)), count((_, b) => isShadow(b))];
  assert.ok(model > wanted.length / 100 && (!hasShadow || shadow > wanted.length / 500), `The reference has ${model} pixels, and its shadow ${shadow}.`);
  return {
    silhouette: count((a, b) => isModel(a) !== isModel(b)) / model,
    colour: count((a, b) => isModel(a) && isModel(b) && differ(a, b, VISIBLE_STEP)) / model,
    ...(hasShadow && { shadow: count((a, b) => !isModel(a) && !isModel(b) && differ(a, b, 3 * VISIBLE_STEP)) / shadow }),
  };
}

/** With BONELESS_PICTURES set to a folder, both pictures are saved there. */
function keep(name, pictures) {
  const folder = process.env.BONELESS_PICTURES;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  pictures.map(pixelsOf).forEach((pixels, index) => {
    const side = Math.sqrt(pixels.length);
    const png = pngOf(side, (u, v) => [...pixels[Math.floor(v * side) * side + Math.floor(u * side)].map((value) => value / 255), 1]);
    writeFileSync(path.join(folder, `${name.replace(/\W+/g, '-')}-${index === 0 ? 'export' : 'reference'}.png`), png);
  });
}

/** The measures in which the pictures differ by more than the tolerance. A `shadow` of null is for what casts none. */
export function mismatchesOf(name, picture, reference, tolerance = TOLERANCE) {
  keep(name, [picture, reference]);
  return Object.fromEntries(Object.entries(differenceOf(picture, reference, tolerance.shadow !== null)).filter(([measure, share]) => share > tolerance[measure]));
}

export function assertAlike(name, picture, reference, tolerance) {
  assert.deepEqual(mismatchesOf(name, picture, reference, tolerance), {});
}
