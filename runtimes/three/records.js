// #if SEPARATE_MODULES
import * as THREE from 'three';
import { AT_PARAMETERS } from './constants.js';
/** @import { BonelessAsset } from './runtime.js' */
// #endif

/** Each instance's trigger, seed, parameters and zone masks, in a texture. */
class InstanceRecords {
  #asset;
  #stride;
  #values;

  /**
   * @param {BonelessAsset} asset
   * @param {number} count
   */
  constructor(asset, count) {
    this.#asset = asset;
    this.#stride = AT_PARAMETERS + asset.parameters.length + 2 * asset.layers.length;
    const side = asset.manifest.paint ? Math.ceil(Math.sqrt(count * this.#stride)) : 1;
    this.#values = new Float32Array(side * side);
    this.texture = new THREE.DataTexture(this.#values, side, side, THREE.RedFormat, THREE.FloatType);
    this.texture.needsUpdate = true;
    for (let index = 0; index < count && asset.manifest.paint; index++) {
      this.set(index, AT_PARAMETERS, asset.parameters.map((parameter) => parameter.default));
      this.setMasks(index, asset.masksFor(asset.garments));
    }
  }

  /** @param {InstanceRecords} source Of the same asset and count. */
  copy(source) {
    this.#values.set(source.#values);
    this.texture.needsUpdate = true;
  }

  /** @param {number} index */
  get(index) {
    return [...this.#values.subarray(index * this.#stride, (index + 1) * this.#stride)];
  }

  /**
   * @param {number} index
   * @param {number} offset
   * @param {number[]} values
   */
  set(index, offset, values) {
    if (!this.#asset.manifest.paint) return;
    this.#values.set(values, index * this.#stride + offset);
    this.texture.needsUpdate = true;
  }

  /**
   * @param {number} index
   * @param {number[]} masks
   */
  setMasks(index, masks) {
    this.set(index, AT_PARAMETERS + this.#asset.parameters.length, this.#asset.layers.flatMap((_, layer) => [masks[layer] & 0xffff, masks[layer] >>> 16]));
  }
}

// #if SEPARATE_MODULES
export { InstanceRecords };
// #endif
