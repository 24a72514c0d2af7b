import { BonelessInstances } from './instances.js';
import { trianglesOf } from './looks.js';
import { Poses, canPose, gainsFromPosing, maxPosesOf } from './posing.js';
import { NUMBERS } from './shader.js';
import { disposeMaterials } from './shading.js';
import { Watch } from './tables.js';
/** @import * as THREE from 'three' */
/** @import { BonelessAsset } from './asset.js' */
/** @import * as Api from './types.js' */

/** @implements {Api.BonelessMesh} */
export class BonelessMesh extends BonelessInstances {
  #level;
  #poses = new Poses(this._shading);
  #looksWatch = new Watch();
  #leftOut = '0,0,0,0';

  /**
   * @param {BonelessAsset} asset
   * @param {Api.Level} level
   * @param {number} count
   */
  constructor(asset, level, count) {
    super(asset, level.geometry.clone(), count, 'instanced');
    this.#level = level;
    this.geometry.setAttribute('bonelessPlay', this._playback.playing).setAttribute('bonelessPrevious', this._playback.previous);
    this.material = level.materials.map((material) => this.animateMaterial(material.clone()));
    this._shading.attach(this, (renderer, camera) => this.#prepare(renderer, camera));
  }

  /** @param {boolean} [recursive] */
  clone(recursive) {
    const twin = new BonelessMesh(this.asset, { geometry: this.geometry, materials: [] }, this._playback.capacity);
    const { geometry } = twin;
    twin.copy(this, recursive).geometry = geometry;
    const own = (/** @type {THREE.Material} */ material) => twin.animateMaterial(material.clone());
    twin.material = Array.isArray(this.material) ? this.material.map(own) : /** @type {any} */ (own(this.material));
    [twin.#level, twin.#leftOut] = [this.#level, this.#leftOut];
    twin._copyPlaying(this);
    return /** @type {this} */ (twin);
  }

  dispose() {
    super.dispose();
    this.geometry.dispose();
    disposeMaterials(this);
    this.#poses.dispose();
  }

  /** @type {(renderer: any, camera: THREE.Camera) => void} */
  #prepare(renderer, camera) {
    const { manifest } = this.asset;
    const { version, layers, hasBlended } = this._playback;
    if (manifest.objects && this.#looksWatch.see(this._looks.version).hasChanged()) this.#leaveOutHiddenObjects();
    this._sendClips();
    if (!renderer.isWebGLRenderer) this._sendPlaces(null);
    this.posing &&= canPose(renderer);
    const isPosed = this._isPosing && (layers !== null || hasBlended || gainsFromPosing(manifest, this.#level));
    const posed = isPosed ? Math.min(this.count, maxPosesOf(manifest)) : 0;
    this.#poses.use(renderer, camera, posed, version);
    this._shading.numbers.fill(posed, 4 * NUMBERS.slots + 1, 4 * NUMBERS.slots + 3);
  }

  /** One draw serves every instance, so only what none of them shows can go. The shader hides the rest. */
  #leaveOutHiddenObjects() {
    const hidden = this._looks.hiddenInAll();
    if (`${hidden}` === this.#leftOut || !this.geometry.index) return;
    this.#leftOut = `${hidden}`;
    const { indices, groups } = trianglesOf(this.#level, hidden);
    this.geometry.index.array.fill(0).set(indices);
    this.geometry.index.needsUpdate = true;
    // The renderer already holds these groups.
    this.geometry.groups.forEach((group, slot) => Object.assign(group, { start: groups[slot]?.start, count: groups[slot]?.count }));
  }
}
