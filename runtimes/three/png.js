import { unzlibSync } from 'three/addons/libs/fflate.module.js';

/**
 * What a PNG filter expects a byte to be, from its neighbours.
 * @param {number} filter
 * @param {number} left
 * @param {number} above
 * @param {number} corner
 */
function predictedByte(filter, left, above, corner) {
  if (filter < 4) return [0, left, above, (left + above) >> 1][filter];
  const guess = left + above - corner;
  return [above, corner].reduce((best, next) => (Math.abs(guess - next) < Math.abs(guess - best) ? next : best), left);
}

/**
 * The bytes of an 8-bit RGBA picture exactly as they are stored, which no browser's own decoder promises.
 * @param {ArrayBuffer} file
 * @param {URL} url
 */
export function decodePng(file, url) {
  const view = new DataView(file);
  const isPlainRgba = file.byteLength > 33 && view.getUint32(0) === 0x89504e47 && view.getUint16(24) === 0x0806 && view.getUint8(28) === 0;
  if (!isPlainRgba) throw new Error(`Boneless: ${url} is no longer an 8-bit RGBA PNG. Export again, and keep it from image optimisers.`);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const packed = new Uint8Array(file.byteLength);
  let size = 0;
  for (let at = 8; at + 12 <= file.byteLength; at += 12 + view.getUint32(at)) {
    if (view.getUint32(at + 4) !== 0x49444154) continue; // IDAT
    packed.set(new Uint8Array(file, at + 8, view.getUint32(at)), size);
    size += view.getUint32(at);
  }

  const stride = 4 * width;
  const lines = unzlibSync(packed.subarray(0, size), { out: new Uint8Array((stride + 1) * height) });
  const data = new Uint8Array(stride * height);
  for (let row = 0; row < height; row++) {
    const first = row * stride;
    data.set(lines.subarray(first + row + 1, first + row + 1 + stride), first);
    // An export's rows are unfiltered. An optimiser may have filtered them.
    const filter = lines[first + row];
    if (filter === 0) continue;
    for (let at = first; at < first + stride; at++) {
      const [left, corner] = at < first + 4 ? [0, 0] : [data[at - 4], data[at - stride - 4] ?? 0];
      data[at] += predictedByte(filter, left, data[at - stride] ?? 0, corner);
    }
  }
  return { data, width, height };
}
