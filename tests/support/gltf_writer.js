// Writes the small glTF files that tests make from numbers.

import { deflateSync } from 'node:zlib';

const TYPES = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' };
const COMPONENTS = new Map([[Float32Array, 5126], [Uint16Array, 5123]]);

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xEDB88320 : 0);
  }
  return ~crc >>> 0;
}

/** `texelAt(u, v)` gives red, green, blue and alpha, each from 0 to 1. */
export function pngOf(side, texelAt) {
  const rows = Array.from({ length: side }, (_, y) =>
    [0, ...Array.from({ length: side }, (__, x) => texelAt((x + 0.5) / side, (y + 0.5) / side).map((share) => Math.round(255 * share))).flat()]);
  const bigEndian = (number) => Buffer.from(new Uint32Array([number]).buffer).reverse();
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([bigEndian(body.length - 4), body, bigEndian(crc32(body))]);
  };
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), chunk('IHDR', bigEndian(side), bigEndian(side), Buffer.from([8, 6, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.from(rows.flat()))), chunk('IEND')]);
}

export class GltfWriter {
  #parts = [];
  #json = { asset: { version: '2.0' }, scene: 0, accessors: [], bufferViews: [] };

  /** Each row is a number or a list of them. Returns the accessor's index. */
  accessor(rows, Numbers = Float32Array) {
    const lists = rows.map((row) => [...new Numbers([row].flat())]);
    const bytes = Buffer.from(new Numbers(lists.flat()).buffer);
    const byteOffset = this.#parts.reduce((sum, part) => sum + part.length, 0);
    this.#parts.push(bytes, Buffer.alloc(-bytes.length & 3));
    const extreme = (pick) => lists[0].map((_, column) => pick(...lists.map((row) => row[column])));
    return this.#json.accessors.push({
      bufferView: this.#json.bufferViews.push({ buffer: 0, byteOffset, byteLength: bytes.length }) - 1,
      componentType: COMPONENTS.get(Numbers), count: rows.length, type: TYPES[lists[0].length], min: extreme(Math.min), max: extreme(Math.max),
    }) - 1;
  }

  /** `tracks` are [node, path, the value at a share of the clip]. Keys lie 30 to a second. */
  animation(name, seconds, tracks) {
    const shares = Array.from({ length: Math.round(30 * seconds) + 1 }, (_, key) => key / Math.round(30 * seconds));
    const input = this.accessor(shares.map((share) => share * seconds));
    return {
      name,
      channels: tracks.map(([node, path], sampler) => ({ sampler, target: { node, path } })),
      samplers: tracks.map(([, , valueAt]) => ({ input, output: this.accessor(shares.map(valueAt)) })),
    };
  }

  /** `images` are PNG files by name, and `rest` the document's other keys. */
  text({ images = {}, ...rest }) {
    const bytes = Buffer.concat(this.#parts);
    const uri = (type, data) => `data:${type};base64,${data.toString('base64')}`;
    const pictures = Object.entries(images).map(([name, png]) => ({ name, uri: uri('image/png', png) }));
    return JSON.stringify({
      ...this.#json, ...rest, ...(pictures.length > 0 && { images: pictures }),
      buffers: [{ byteLength: bytes.length, uri: uri('application/octet-stream', bytes) }],
    });
  }
}
