import * as THREE from 'three';
import { BonelessInstances } from './instances.js';
import { trianglesOf } from './looks.js';
import { Poses, canPose, gainsFromPosing, maxPosesOf } from './posing.js';
import { NUMBERS } from './shader.js';
import { Sorted, Sorter } from './sorting.js';
import { Watch } from './tables.js';
/** @import { BonelessAsset } from './asset.js' */
/** @import * as Api from './types.js' */

/** Each camera and each light's shadow has a view. Beyond this many, the oldest is freed. */
const MAX_VIEWS = 32;

/** The instances of one look at one LOD. */
class Batch extends THREE.Mesh {
  /**
   * @param {BonelessCrowd} crowd
   * @param {THREE.BufferGeometry} vertices The crowd's own copy of the level's geometry.
   * @param {ReturnType<typeof trianglesOf>} triangles
   * @param {number} lod
   */
  constructor(crowd, { attributes, boundingBox, boundingSphere }, { indices, groups }, lod) {
    const geometry = Object.assign(new THREE.InstancedBufferGeometry(), { attributes, boundingBox, boundingSphere, instanceCount: 0 });
    super(Object.assign(geometry.setIndex(indices), { groups: groups.filter(({ count }) => count > 0) }));
    this.frustumCulled = this.matrixAutoUpdate = false;
    Object.defineProperty(this, 'material', { get: () => crowd.materials[lod], set: (materials) => { crowd.materials[lod] = materials; } });
    for (const name of ['castShadow', 'receiveShadow', 'layers', 'renderOrder'])
      Object.defineProperty(this, name, { get: () => Reflect.get(crowd, name), set: (value) => { Reflect.set(crowd, name, value); } });
  }

  raycast() {}
}

/**
 * It draws nothing itself: its first child holds a batch for each look and LOD.
 * @implements {Api.BonelessCrowd}
 */
export class BonelessCrowd extends BonelessInstances {
  pixelError = 1;
  cullMargin = 0;
  #holder = Object.assign(new THREE.Object3D(), { matrixAutoUpdate: false });
  /** @type {Batch[][]} For each look that has been used, and each LOD. */
  #batches = [];
  #vertices;
  #sorter;
  /** @type {Map<THREE.Camera, { sorted: Sorted, poses: Poses, watch: Watch }>} */
  #views = new Map();
  /** @type {THREE.Camera | undefined} The last camera that saw the crowd. */
  #viewer;
  #viewport = new THREE.Vector4();

  /**
   * @param {BonelessAsset} asset
   * @param {number} count
   */
  constructor(asset, count) {
    const { levels, manifest, bounds } = asset;
    super(asset, Object.assign(new THREE.BufferGeometry(), { boundingBox: levels[0].geometry.boundingBox, boundingSphere: bounds }), count, 'placed');
    // Or the renderer would upload the matrices for a draw that never comes.
    Object.assign(this, { isMesh: false });
    this.materials = levels.map(({ materials }) => materials.map((material) => this.animateMaterial(material.clone())));
    this.#vertices = levels.map(({ geometry }) => geometry.clone());
    // An export that states no errors halves its triangles from one LOD to the next.
    const errors = levels.map(({ error }, lod) => error ?? 0.005 * bounds.radius * (2 ** lod - 1));
    this.#sorter = new Sorter(count, bounds, errors, levels.map((level) => gainsFromPosing(manifest, level)));
    this._shading.numbers[4 * NUMBERS.slots + 3] = 1;
    this.add(this.#holder);
    this.#showBatchesOf(0);
  }

  /** @param {boolean} [recursive] */
  clone(recursive = true) {
    const twin = new BonelessCrowd(this.asset, this._playback.capacity).copy(this, false);
    for (const child of recursive ? this.children : []) if (child !== this.#holder) twin.add(child.clone());
    const own = (/** @type {THREE.Material} */ material) => twin.animateMaterial(material.clone());
    twin.materials = this.materials.map((materials) => (Array.isArray(materials) ? materials.map(own) : /** @type {any} */ (own(materials))));
    Object.assign(twin, { pixelError: this.pixelError, cullMargin: this.cullMargin })._copyPlaying(this);
    for (const { number } of twin._looks.all) twin.#showBatchesOf(number);
    return /** @type {this} */ (twin);
  }

  dispose() {
    super.dispose();
    for (const batch of this.#batches.flat()) {
      batch.dispose();
      batch.geometry.dispose();
    }
    this.materials.flat().forEach((material) => material.dispose());
    this.#views.forEach((_, camera) => this.#dropView(camera));
  }

  /** @type {(index: number, matrix: THREE.Matrix4) => this} */
  setMatrixAt(index, matrix) {
    this.instanceMatrix.needsUpdate = true;
    return super.setMatrixAt(index, matrix);
  }

  /** @type {(index: number, color: THREE.Color) => this} */
  setColorAt(index, color) {
    this.instanceMatrix.needsUpdate = true;
    return super.setColorAt(index, color);
  }

  /** @type {Api.BonelessInstances['show']} */
  show(index, names) {
    const before = this._looks.numbers[index];
    super.show(index, names);
    this.#showBatchesOf(before);
    this.#showBatchesOf(this._looks.numbers[index]);
  }

  /** @type {Api.BonelessCrowd['lodOf']} */
  lodOf(index) {
    const run = (this.#viewer && this.#views.get(this.#viewer)?.sorted.runs[index]) ?? -1;
    return run < 0 ? -1 : (run >> 1) % this.asset.levels.length;
  }

  /** @type {THREE.Object3D['raycast']} */
  raycast({ ray, near, far }, intersections) {
    const hit = this.raycastCapsules(ray.at(near, new THREE.Vector3()), ray.direction, far - near);
    if (hit) intersections.push({ distance: near + hit.distance, point: hit.point, object: this, instanceId: hit.index });
  }

  /** @param {number} look */
  #showBatchesOf(look) {
    const { hidden, users } = this._looks.all[look];
    this.#batches[look] ??= this.asset.levels.map((level, lod) => {
      const batch = new Batch(this, this.#vertices[lod], trianglesOf(level, hidden), lod);
      const number = look * this.asset.levels.length + lod;
      this._shading.attach(batch, (renderer, camera, viewer) => this.#prepare(batch, number, renderer, camera, viewer));
      this.#holder.add(batch);
      return batch;
    });
    for (const batch of this.#batches[look]) batch.visible = users > 0 && batch.geometry.groups.length > 0;
  }

  /** @type {(batch: Batch, number: number, renderer: any, camera: THREE.Camera, viewer?: THREE.Camera) => void} */
  #prepare(batch, number, renderer, camera, viewer) {
    const { numbers, uniforms } = this._shading;
    this.#viewer = viewer ?? this.#viewer;
    this.posing &&= canPose(renderer);
    this._sendClips();
    if (this._sendPlaces(this.instanceColor)) this.#sorter.place(this.instanceMatrix.array);
    const { sorted: { order, spans, posed }, poses } = this.#sortedView(renderer, camera);
    uniforms.bonelessOrder.value = order;
    poses.use(renderer, camera, posed, order.version);
    for (let at = 0; at < 3; at++) numbers[4 * NUMBERS.slots + at] = spans[4 * number + at];
    /** @type {THREE.InstancedBufferGeometry} */ (batch.geometry).instanceCount = spans[4 * number + 1] + spans[4 * number + 3];
  }

  /** @type {(renderer: any, camera: THREE.Camera) => { sorted: Sorted, poses: Poses }} */
  #sortedView(renderer, camera) {
    const view = this.#views.get(camera) ?? this.#addView(camera);
    const seeing = this.#viewer ?? camera;
    const viewer = seeing instanceof THREE.ArrayCamera ? seeing.cameras[0] : seeing;
    const height = viewer.viewport?.w ?? renderer.getViewport(this.#viewport).w * renderer.getPixelRatio();
    const margin = this.frustumCulled && !(camera instanceof THREE.ArrayCamera) ? this.cullMargin : Infinity;
    const maxPoses = this._isPosing ? maxPosesOf(this.asset.manifest) : 0;
    const { count, pixelError, matrixWorld: world, _playback: playback, _looks: looks } = this;
    view.watch.see(height).see(margin).see(maxPoses).see(count).see(pixelError).see(playback.time).see(playback.version).see(looks.version)
      .see(this.instanceMatrix.version).seeAll(world).seeAll(camera.projectionMatrix).seeAll(camera.matrixWorldInverse)
      .seeAll(viewer.projectionMatrix).seeAll(viewer.matrixWorldInverse);
    if (view.watch.hasChanged()) {
      const members = { count: Math.min(count, playback.capacity), looks: looks.numbers, lookCount: looks.all.length, playback };
      this.#sorter.sort({ camera, viewer, world, height, pixelError, margin, maxPoses }, members, view.sorted);
    }
    return view;
  }

  /** @param {THREE.Camera} camera */
  #addView(camera) {
    if (this.#views.size === MAX_VIEWS) this.#dropView([...this.#views.keys()][0]);
    const view = { sorted: new Sorted(this._playback.capacity), poses: new Poses(this._shading), watch: new Watch() };
    this.#views.set(camera, view);
    return view;
  }

  /** @param {THREE.Camera} camera */
  #dropView(camera) {
    this.#views.get(camera)?.sorted.order.dispose();
    this.#views.get(camera)?.poses.dispose();
    this.#views.delete(camera);
  }
}
