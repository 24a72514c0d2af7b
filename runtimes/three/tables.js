import * as THREE from 'three';
import { WIDTH } from './shader.js';

/** Floats that a shader reads by their index. Set `needsUpdate` after changing `values`. */
export class Table extends THREE.DataTexture {
  /**
   * @param {number} texels
   * @param {1 | 4} [channels]
   */
  constructor(texels = 1, channels = 4) {
    const [width, height] = [THREE.MathUtils.clamp(texels, 1, WIDTH), Math.ceil(texels / WIDTH) || 1];
    const values = new Float32Array(channels * width * height);
    super(values, width, height, channels === 1 ? THREE.RedFormat : THREE.RGBAFormat, THREE.FloatType);
    this.values = values;
    this.needsUpdate = true;
  }

  /** @type {(values: ArrayLike<number>, offset?: number) => this} */
  write(values, offset = 0) {
    this.values.set(values, offset);
    this.needsUpdate = true;
    return this;
  }
}

/** Tells whether any of some numbers is new, without allocating. */
export class Watch {
  /** @type {number[]} */
  #seen = [];
  #at = 0;
  #isNew = false;

  /** @param {number} value */
  see(value) {
    this.#isNew ||= this.#seen[this.#at] !== value;
    this.#seen[this.#at++] = value;
    return this;
  }

  /** @param {THREE.Matrix4} matrix */
  seeAll({ elements }) {
    for (let at = 0; at < 16; at++) this.see(elements[at]);
    return this;
  }

  /** Ends a round of see(). */
  hasChanged() {
    const isNew = this.#isNew;
    this.#at = 0;
    this.#isNew = false;
    return isNew;
  }
}
