import * as THREE from 'three';
import { nearestCapsule } from './capsules.js';
import { JointPoses } from './joints.js';
import { Looks } from './looks.js';
import { moveByParts, randomOf, seedOfPlace } from './parts.js';
import { ALL_JOINTS, Playback, startOf } from './playback.js';
import { InstanceRecords } from './records.js';
import { rootOf } from './root.js';
import { AT_PARAMETERS, AT_SEED, AT_TRIGGER, NUMBERS } from './shader.js';
import { Shading } from './shading.js';
import { Table, Watch } from './tables.js';
import { WIND, windAt } from './wind.js';
/** @import { BonelessAsset } from './asset.js' */
/** @import * as Api from './types.js' */

/**
 * The calls that a BonelessMesh and a BonelessCrowd share. types.d.ts describes them.
 * @extends {THREE.InstancedMesh<THREE.BufferGeometry, THREE.Material[], Api.BonelessEvents>}
 * @implements {Api.BonelessInstances}
 */
export class BonelessInstances extends THREE.InstancedMesh {
  posing = true;
  #records;
  #clipsWatch = new Watch();
  #placesWatch = new Watch();
  /** @type {Table | undefined} */
  #places;

  /**
   * @param {BonelessAsset} asset
   * @param {THREE.BufferGeometry} geometry
   * @param {number} count
   * @param {'instanced' | 'placed'} role
   */
  constructor(asset, geometry, count, role) {
    super(geometry, [], count);
    this.asset = asset;
    this.#records = new InstanceRecords(asset, count);
    // Subclasses of a game's own may have fields of any plain name.
    this._playback = new Playback(asset, count, (index, clip, name) => this.dispatchEvent({ type: 'clipevent', index, clip, name }));
    this._looks = new Looks(asset.manifest, count);
    this._shading = new Shading(asset, role, this.#records);
    this._shading.uniforms.bonelessClips.value = this._playback.clips;
    this.castShadow = this.receiveShadow = true;
    if (role === 'placed' || !asset.manifest.objects) return;
    this._shading.numbers[4 * NUMBERS.records + 1] = this.#records.objectsAt;
    for (let index = 0; index < count; index++) this.#records.setHiddenObjects(index, this._looks.all[0].hidden);
  }

  /** @param {BonelessInstances} source Of the same asset and capacity. */
  _copyPlaying(source) {
    this.posing = source.posing;
    this._playback.copy(source._playback);
    this.time = source.time;
    this.#records.copy(source.#records);
    const looks = source._looks.all.map(({ hidden }) => this._looks.hiding(hidden));
    source._looks.numbers.forEach((number, index) => this._looks.give(index, looks[number]));
  }

  /** Hands the clock and the clips to the shaders. */
  _sendClips() {
    const { numbers, uniforms } = this._shading;
    const { capacity, clips, layers, playing, previous } = this._playback;
    if (this.#clipsWatch.see(playing.version).see(previous.version).hasChanged()) clips.needsUpdate = true;
    if (layers) uniforms.bonelessLayers.value = layers;
    numbers[4 * NUMBERS.clock] = this.time;
    numbers[4 * NUMBERS.clock + 1] = capacity;
    numbers[4 * NUMBERS.clock + 3] = layers ? 1 : 0;
    this.matrixWorld.toArray(numbers, 4 * NUMBERS.world);
    WIND.toArray(numbers, 4 * NUMBERS.wind);
  }

  /**
   * Hands the matrices to shaders that place the instances themselves, and returns whether they are new.
   * @param {THREE.BufferAttribute | null} colors
   */
  _sendPlaces(colors) {
    const { instanceMatrix } = this;
    if (!this.#placesWatch.see(instanceMatrix.id).see(instanceMatrix.version).see(colors?.version ?? -1).hasChanged()) return false;
    const { capacity } = this._playback;
    this._shading.uniforms.bonelessPlaces.value = this.#places ??= new Table(4 * capacity);
    const { values } = this.#places.write(instanceMatrix.array.subarray(0, 16 * capacity));
    for (let index = 0; index < capacity; index++) {
      for (let channel = 0; channel < 3; channel++) values[16 * index + 4 * channel + 3] = colors ? colors.array[3 * index + channel] : 1;
    }
    return true;
  }

  get _isPosing() {
    return this.posing && Boolean(this.asset.manifest.shader?.poses);
  }

  dispose() {
    super.dispose();
    this._playback.dispose();
    this._shading.dispose();
    this.#places?.dispose();
  }

  get time() {
    return this._playback.time;
  }

  set time(seconds) {
    this._playback.time = this._shading.uniforms.bonelessTime.value = seconds;
  }

  /** @type {Api.BonelessInstances['update']} */
  update(deltaSeconds) {
    this._shading.uniforms.bonelessTime.value = this.time + deltaSeconds;
    this._playback.advance(deltaSeconds, this.count, this._isPosing);
  }

  /** @type {Api.BonelessInstances['animateMaterial']} */
  animateMaterial(material) {
    return this._shading.patch(material);
  }

  /** @type {Api.BonelessInstances['play']} */
  play(index, clip, options = {}) {
    this._playback.crossFade(index, this.asset.clip(clip), 0, options);
  }

  /** @type {Api.BonelessInstances['seek']} */
  seek(index, clip, seconds) {
    this.play(index, clip, { speed: 0, offset: seconds });
  }

  /** @type {Api.BonelessInstances['crossFade']} */
  crossFade(index, clip, seconds, options = {}) {
    this._playback.crossFade(index, this.asset.clip(clip), seconds, options);
  }

  /** @type {Api.BonelessInstances['blend']} */
  blend(index, first, second, weight, speed = 1) {
    this._playback.blend(index, this.asset.clip(first), this.asset.clip(second), THREE.MathUtils.clamp(weight, 0, 1), speed);
  }

  /** @type {Api.BonelessInstances['setLayer']} */
  setLayer(index, slot, clip, options = {}) {
    const joints = this.asset.manifest.joints ?? [];
    const first = joints.findIndex(({ name }) => name === options.bone);
    if (options.bone && first < 0) throw new Error(`Boneless: there is no bone "${options.bone}".`);
    this._playback.setLayer(index, slot, this.asset.clip(clip), options.bone ? [first, joints[first].end] : [0, ALL_JOINTS], options);
  }

  /** @type {Api.BonelessInstances['setLayerWeight']} */
  setLayerWeight(index, slot, weight, fade = 0) {
    this._playback.fadeLayer(index, slot, weight, fade);
  }

  /** @type {Api.BonelessInstances['clearLayer']} */
  clearLayer(index, slot, fade = 0) {
    this.setLayerWeight(index, slot, 0, fade);
  }

  /** @type {Api.BonelessInstances['trigger']} */
  trigger(index, clip, options = {}) {
    const found = this.asset.manifest.paint?.triggers.find((candidate) => candidate.name === clip);
    if (found) this.#records.set(index, AT_TRIGGER, [found.number, startOf(this.time, options), options.speed ?? 1]);
    else this.play(index, clip, options);
  }

  /** @type {Api.BonelessInstances['setParameter']} */
  setParameter(index, name, value) {
    const number = this.asset.parameters.findIndex((parameter) => parameter.name === name);
    if (number < 0) throw new Error(`Boneless: there is no parameter "${name}".`);
    this.#records.set(index, AT_PARAMETERS + number, [value]);
  }

  /** @type {Api.BonelessInstances['setSeed']} */
  setSeed(index, seed) {
    this.#records.set(index, AT_SEED, [seed]);
  }

  /** @type {Api.BonelessInstances['wear']} */
  wear(index, garments) {
    this.hideZones(index, this.asset.masksFor(garments));
  }

  /** @type {Api.BonelessInstances['hideZones']} */
  hideZones(index, masks) {
    this.#records.setMasks(index, masks);
  }

  /** @type {Api.BonelessInstances['show']} */
  show(index, names) {
    const look = this._looks.showing([names].flat());
    this._looks.give(index, look);
    if (this._shading.role !== 'placed') this.#records.setHiddenObjects(index, look.hidden);
  }

  /** @type {Api.BonelessInstances['socketMatrix']} */
  socketMatrix(index, name, target = new THREE.Matrix4()) {
    const { mode, paint, sockets, joints } = this.asset.manifest;
    const socket = sockets.find((candidate) => candidate.name === name);
    if (!socket) throw new Error(`Boneless: there is no socket "${name}".`);
    const mix = this._playback.mix(index);
    const pose = new JointPoses(joints ?? [], mix, this._isPosing).ofSocket(socket);
    if (paint) {
      const record = this.#records.get(index);
      const [fading, playing] = [this._playback.previous, this._playback.playing].map((attribute) => new THREE.Vector3().fromBufferAttribute(attribute, index).toArray());
      const cues = mode === 'parts' ? [{ play: fading, weight: 1 - mix.weight }, { play: playing, weight: mix.weight }] : [{ play: record.slice(AT_TRIGGER, AT_TRIGGER + 3), weight: 1 }];
      const wind = windAt(this.getMatrixAt(index, new THREE.Matrix4()).premultiply(this.matrixWorld), this.time);
      moveByParts(socket, pose, mode !== 'parts', { time: this.time, seed: this.#seedOf(index), wind, parameters: record.slice(AT_PARAMETERS), cues });
      pose.position.multiplyScalar(this.#sizeOf(index));
    }
    return this.getMatrixAt(index, target).multiply(new THREE.Matrix4().compose(pose.position, pose.rotation, new THREE.Vector3(1, 1, 1)));
  }

  /** @type {Api.BonelessInstances['rootMotion']} */
  rootMotion(index, target = new THREE.Vector3()) {
    return target.copy(rootOf(this.asset.manifest, this._playback.leading(index)).travel);
  }

  /** @type {Api.BonelessInstances['rootTurn']} */
  rootTurn(index) {
    return rootOf(this.asset.manifest, this._playback.leading(index)).turn;
  }

  /** @type {Api.BonelessInstances['raycastCapsules']} */
  raycastCapsules(origin, direction, maxDistance = Infinity) {
    const { capsules, joints } = this.asset.manifest;
    if (!capsules?.length || !joints) return null;
    this.updateWorldMatrix(true, false);
    const ray = new THREE.Ray(origin, direction.clone().normalize());
    const localRay = ray.clone().applyMatrix4(this.matrixWorld.clone().invert());
    const [matrix, sphere, bounds] = [new THREE.Matrix4(), new THREE.Sphere(), this.asset.bounds.clone()];
    // A capsule may stand out of the mesh.
    bounds.radius += Math.max(...capsules.map(({ radius }) => radius));
    /** @type {Api.CapsuleHit | null} */
    let nearest = null;
    for (let index = 0; index < this.count; index++) {
      if (!localRay.intersectsSphere(sphere.copy(bounds).applyMatrix4(this.getMatrixAt(index, matrix)))) continue;
      matrix.premultiply(this.matrixWorld).scale(new THREE.Vector3().setScalar(this.#sizeOf(index)));
      const hit = nearestCapsule(ray, capsules, new JointPoses(joints, this._playback.mix(index), this._isPosing), matrix);
      if (hit && hit.distance <= (nearest?.distance ?? maxDistance)) nearest = { index, ...hit };
    }
    return nearest;
  }

  /** @param {number} index */
  #seedOf(index) {
    const place = new THREE.Vector3().fromArray(this.instanceMatrix.array, 16 * index + 12);
    return this.#records.get(index)[AT_SEED] || seedOfPlace(place.applyMatrix4(this.matrixWorld));
  }

  /** @param {number} index */
  #sizeOf(index) {
    const variation = this.asset.manifest.paint?.variation?.scale;
    return variation ? 1 + variation * randomOf(this.#seedOf(index), 0) : 1;
  }
}
