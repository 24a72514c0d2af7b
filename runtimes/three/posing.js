import * as THREE from 'three';
import { NodePosing } from './nodes.js';
import { NUMBERS, WIDTH } from './shader.js';
import { Watch } from './tables.js';
import { WebGlPosing } from './webgl.js';
/** @import { Shading } from './shading.js' */
/** @import { Level, Manifest } from './types.js' */

/** 128 MB, and a height that every device allows. */
const MAX_ROWS = 4096;
/** From this many vertices for each bone, posing the bones once costs less than posing them for each vertex. */
const VERTICES_PER_BONE = 8;

/** @param {Manifest} manifest */
const bonesOf = (manifest) => manifest.layout?.elements ?? 1;
/** @param {Manifest} manifest */
export const maxPosesOf = (manifest) => Math.floor(MAX_ROWS * WIDTH / (3 * bonesOf(manifest)));
/** @type {(manifest: Manifest, level: Level) => boolean} */
export const gainsFromPosing = (manifest, { geometry }) => geometry.attributes.position?.count >= VERTICES_PER_BONE * bonesOf(manifest);

/** The bones' matrices of the instances in the first slots, and the pass that draws them. */
export class Poses {
  #shading;
  #target = new THREE.WebGLRenderTarget(WIDTH, 1, {
    type: THREE.FloatType, depthBuffer: false, minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter,
  });
  #watch = new Watch();
  #renderer = null;
  /** @type {WebGlPosing | undefined} */
  #webGl;
  /** @type {NodePosing | undefined} */
  #nodes;

  /** @param {Shading} shading */
  constructor(shading) {
    this.#shading = shading;
  }

  /**
   * Brings the poses up to date and hands them to the shaders. It changes `NUMBERS.slots`.
   * @param {any} renderer
   * @param {THREE.Camera} camera
   * @param {number} count
   * @param {number} version It differs whenever the poses do, the time aside.
   */
  use(renderer, camera, count, version) {
    const { asset, uniforms, numbers } = this.#shading;
    numbers[4 * NUMBERS.clock + 2] = bonesOf(asset.manifest);
    const isStale = this.#watch.see(count).see(version).see(uniforms.bonelessTime.value).hasChanged() || renderer !== this.#renderer;
    this.#renderer = renderer;
    if (count === 0) return;
    if (isStale) {
      const rows = Math.ceil(3 * bonesOf(asset.manifest) * count / WIDTH);
      if (rows > this.#target.height || 2 * rows < this.#target.height) this.#target.setSize(WIDTH, Math.min(Math.floor(1.25 * rows), MAX_ROWS));
      numbers[4 * NUMBERS.slots + 1] = count;
      if (renderer.isWebGLRenderer) (this.#webGl ??= new WebGlPosing(this.#shading)).draw(renderer, this.#target, camera);
      else (this.#nodes ??= new NodePosing(this.#shading)).draw(renderer, this.#target);
    }
    uniforms.bonelessPoses.value = this.#target.texture;
  }

  dispose() {
    this.#target.dispose();
    this.#webGl?.dispose();
    this.#nodes?.dispose();
    this.#renderer = null;
  }
}

/**
 * Whether it can draw into a texture of floats.
 * @param {any} renderer
 */
export const canPose = (renderer) => (renderer.extensions ?? renderer.backend.extensions)?.has('EXT_color_buffer_float') ?? true;
