import { AT_PARAMETERS } from './shader.js';
import { Table } from './tables.js';
/** @import { BonelessAsset } from './asset.js' */

/** Each instance's trigger, seed, parameters and zone masks, in a texture. The masks of hidden objects follow them all. */
export class InstanceRecords {
  #asset;

  /**
   * @param {BonelessAsset} asset
   * @param {number} count
   */
  constructor(asset, count) {
    const { paint, objects } = asset.manifest;
    this.#asset = asset;
    this.masksAt = AT_PARAMETERS + asset.parameters.length;
    this.stride = this.masksAt + 2 * asset.layers.length;
    this.objectsAt = paint ? count * this.stride : 1;
    this.texture = new Table(this.objectsAt + (objects ? 4 * count : 0), 1);
    if (!paint || count === 0) return;
    this.set(0, AT_PARAMETERS, asset.parameters.map((parameter) => parameter.default));
    this.setMasks(0, asset.masksFor(asset.garments));
    for (let index = 1; index < count; index++) this.texture.values.copyWithin(index * this.stride, 0, this.stride);
  }

  /** @param {InstanceRecords} source Of the same asset and count. */
  copy(source) {
    this.texture.write(source.texture.values);
  }

  /** @param {number} index */
  get(index) {
    return [...this.texture.values.subarray(index * this.stride, (index + 1) * this.stride)];
  }

  /** @type {(index: number, offset: number, values: number[]) => void} */
  set(index, offset, values) {
    if (this.#asset.manifest.paint) this.texture.write(values, index * this.stride + offset);
  }

  /** @type {(index: number, masks: number[]) => void} */
  setMasks(index, masks) {
    this.set(index, this.masksAt, this.#asset.layers.flatMap((_, layer) => [masks[layer] & 0xffff, masks[layer] >>> 16]));
  }

  /** @type {(index: number, quarters: number[]) => void} */
  setHiddenObjects(index, quarters) {
    if (this.#asset.manifest.objects) this.texture.write(quarters, this.objectsAt + 4 * index);
  }
}
