import * as THREE from 'three';
import { Table } from './tables.js';
import { crossings } from './timing.js';
/** @import { BonelessAsset } from './asset.js' */
/** @import { Clip, LayerOptions, PlayOptions, Playhead } from './types.js' */

/** A layer is its clip (number, start, speed, 1 if additive), its weight (from, to, start, seconds), and its range of joints. */
const [LAYER_WEIGHT, LAYER_JOINTS, LAYER_FLOATS] = [4, 8, 12];
export const ALL_JOINTS = 1000000;

/**
 * What the shader takes for a start time: with a speed of 0, the time in the clip itself.
 * @type {(time: number, options: PlayOptions) => number}
 */
export const startOf = (time, { speed = 1, offset = 0 }) => (speed === 0 ? offset : time - offset / speed);

/** @type {(values: ArrayLike<number>, at: number, time: number) => number} */
const elapsedIn = (values, at, time) => (values[at + 2] === 0 ? values[at + 1] : (time - values[at + 1]) * values[at + 2]);

/** Which clips each instance plays, in the form that the shader reads. */
export class Playback {
  time = 0;
  /** Whether any instance has ever mixed two clips. */
  hasBlended = false;
  /** @type {Table | null} Two layers for each instance, once one is set. */
  layers = null;
  #asset;
  #values;
  /** A bit for each instance that may have events to send or a next clip to start. */
  #watched;
  #send;

  /**
   * @param {BonelessAsset} asset
   * @param {number} capacity
   * @param {(index: number, clip: string, name: string) => void} send Gets the clips' events.
   */
  constructor(asset, capacity, send) {
    this.#asset = asset;
    this.#send = send;
    this.capacity = capacity;
    this.clips = new Table(2 * capacity);
    this.#values = this.clips.values;
    this.playing = new THREE.InstancedBufferAttribute(this.#values.subarray(0, 4 * capacity), 4);
    this.previous = new THREE.InstancedBufferAttribute(this.#values.subarray(4 * capacity, 8 * capacity), 4);
    this.#watched = new Int32Array(Math.ceil(capacity / 32));
    for (let index = 0; index < capacity; index++) this.crossFade(index, asset.clips[0], 0, {});
  }

  /** It grows with each change, also one that a script makes to the attributes. */
  get version() {
    return this.playing.version + this.previous.version + (this.layers?.version ?? 0);
  }

  /** @param {Playback} source Of the same asset and capacity. */
  copy(source) {
    this.hasBlended = source.hasBlended;
    this.#values.set(source.#values);
    this.#watched.set(source.#watched);
    this.layers = source.layers && new Table(6 * this.capacity).write(source.layers.values);
    this.playing.needsUpdate = this.previous.needsUpdate = true;
  }

  dispose() {
    this.clips.dispose();
    this.layers?.dispose();
  }

  /** @type {(index: number, clip: Clip, seconds: number, options: PlayOptions, time?: number) => void} */
  crossFade(index, clip, seconds, options, time = this.time) {
    const [values, at] = [this.#values, this.#leadingAt(index)];
    if (seconds > 0) this.previous.setXYZW(index, values[at], values[at + 1], values[at + 2], seconds);
    else this.previous.setXYZW(index, clip.number, 0, 0, 0);
    this.playing.setXYZW(index, clip.number, startOf(time, options), options.speed ?? 1, seconds > 0 ? time : 1);
    this.#changed(index);
  }

  /** @type {(index: number, first: Clip, second: Clip, weight: number, speed: number) => void} */
  blend(index, first, second, weight, speed) {
    const { clip, elapsed } = this.leading(index);
    // Whole laps are kept, so that root motion goes on adding up.
    const laps = clip.period > 0 ? (clip.loop === 'once' ? THREE.MathUtils.clamp(elapsed, 0, clip.duration) : elapsed) / clip.period : 0;
    const phase = speed === 0 ? THREE.MathUtils.euclideanModulo(laps, 1) : laps;
    const rate = speed / (THREE.MathUtils.lerp(first.period, second.period, weight) || 1);
    /** @type {(attribute: THREE.BufferAttribute, clip: Clip, last: number) => unknown} */
    const set = (attribute, { number, period }, last) =>
      attribute.setXYZW(index, number, startOf(this.time, { speed: rate * period, offset: phase * period }), rate * period, last);
    set(this.previous, first, 0);
    set(this.playing, second, weight);
    this.#changed(index);
  }

  /** @type {(index: number, slot: number, clip: Clip, joints: number[], options: LayerOptions) => void} */
  setLayer(index, slot, clip, joints, options) {
    const { weight = 1, additive = false, fade = 0, speed = 1 } = options;
    const at = this.#layerAt(index, slot);
    this.layers ??= new Table(6 * this.capacity);
    this.layers.write([clip.number, startOf(this.time, options), speed, Number(additive)], at).write(joints, at + LAYER_JOINTS);
    this.fadeLayer(index, slot, weight, fade);
  }

  /** @type {(index: number, slot: number, weight: number, seconds: number) => void} */
  fadeLayer(index, slot, weight, seconds) {
    const at = this.#layerAt(index, slot);
    this.layers?.write([this.#layerWeight(at, this.time), weight, this.time, Math.max(seconds, 0)], at + LAYER_WEIGHT);
    this.#watched[index >> 5] |= 1 << index;
  }

  /**
   * How much of the current clip shows.
   * @param {number} index
   */
  weight(index) {
    const start = this.#values[4 * index + 3];
    const seconds = this.#values[4 * (this.capacity + index) + 3];
    return Math.min(Math.max(seconds > 0 ? (this.time - start) / seconds : start, 0), 1);
  }

  /** @param {number} index */
  hasLayer(index) {
    const at = 2 * index * LAYER_FLOATS;
    return this.layers !== null && (this.#layerWeight(at, this.time) > 0 || this.#layerWeight(at + LAYER_FLOATS, this.time) > 0);
  }

  /**
   * The clip whose events and root motion count.
   * @param {number} index
   */
  leading(index) {
    return this.#playhead(this.#values, this.#leadingAt(index));
  }

  /**
   * All that shows of an instance now.
   * @param {number} index
   */
  mix(index) {
    const values = this.layers?.values ?? [];
    const layers = [0, 1].map((slot) => this.#layerAt(index, slot)).filter((at) => this.#layerWeight(at, this.time) > 0).map((at) => ({
      playhead: this.#playhead(values, at), weight: this.#layerWeight(at, this.time), isAdditive: values[at + 3] > 0,
      first: values[at + LAYER_JOINTS], end: values[at + LAYER_JOINTS + 1],
    }));
    const [now, before] = [index, this.capacity + index].map((texel) => this.#playhead(this.#values, 4 * texel));
    return { now, before, weight: this.weight(index), layers };
  }

  /**
   * Moves the clock on, sends the events on the way, and starts the clips that follow.
   * @type {(seconds: number, count: number, withLayers: boolean) => void}
   */
  advance(seconds, count, withLayers) {
    const before = Math.fround(this.time);
    this.time += seconds;
    const now = Math.fround(this.time);
    for (let word = 0; word < this.#watched.length; word++) {
      for (let bits = this.#watched[word]; bits !== 0; bits &= bits - 1) {
        const index = 32 * word + 31 - Math.clz32(bits & -bits);
        if (index >= count) return;
        this.#advanceClips(index, before, now);
        const hasLayerEvents = this.layers !== null && this.#advanceLayers(index, withLayers ? before : now, now);
        if (!hasLayerEvents && !this.#needsWatching(index)) this.#watched[word] &= ~(1 << index);
      }
    }
  }

  /** @type {(index: number, from: number, to: number) => void} */
  #advanceClips(index, from, to) {
    const values = this.#values;
    // Clips without a length may follow each other in a circle.
    for (let instants = 0; instants <= this.#asset.clips.length; instants++) {
      const at = this.#leadingAt(index);
      const clip = this.#clip(values[at]);
      const start = values[at + 1];
      const length = clip.loop === 'loop' ? clip.period : clip.duration;
      const end = this.#isFollowed(index) ? start + length / values[at + 2] : Infinity;
      if (end > to) return this.#sendEvents(index, clip, elapsedIn(values, at, from), elapsedIn(values, at, to));
      // An event at the very end is passed too, unless that is where a loop starts again.
      if (from <= end) this.#sendEvents(index, clip, elapsedIn(values, at, from), length + (clip.loop === 'loop' ? 0 : 1e-6));
      const hasListenerStepped = values[at] !== clip.number || values[at + 1] !== start;
      if (hasListenerStepped) return;
      this.crossFade(index, this.#clip(clip.next ?? 0), clip.next_fade ?? 0, {}, end);
      if (Math.fround(end) > start) instants = 0;
      from = Math.max(from, Math.fround(end));
    }
  }

  /**
   * Returns whether more events may come.
   * @type {(index: number, from: number, to: number) => boolean}
   */
  #advanceLayers(index, from, to) {
    const { values } = /** @type {Table} */ (this.layers);
    let hasEvents = false;
    for (let at = 2 * index * LAYER_FLOATS; at < 2 * (index + 1) * LAYER_FLOATS; at += LAYER_FLOATS) {
      if (values[at + LAYER_WEIGHT + 1] <= 0 && this.#layerWeight(at, from) <= 0) continue;
      const clip = this.#clip(values[at]);
      hasEvents ||= clip.events.length > 0;
      this.#sendEvents(index, clip, elapsedIn(values, at, from), elapsedIn(values, at, to));
    }
    return hasEvents;
  }

  /** @type {(index: number, clip: Clip, from: number, to: number) => void} */
  #sendEvents(index, clip, from, to) {
    for (const { name, time } of clip.events) {
      for (let left = crossings(clip, time, from, to); left > 0; left--) this.#send(index, clip.name, name);
    }
  }

  /** @param {number} number An index past the instances gives none, and must do no harm. */
  #clip(number) {
    return this.#asset.clips[number] ?? this.#asset.clips[0];
  }

  /** @param {number} index */
  #changed(index) {
    this.playing.needsUpdate = this.previous.needsUpdate = true;
    this.hasBlended ||= this.weight(index) < 1;
    if (this.#needsWatching(index)) this.#watched[index >> 5] |= 1 << index;
  }

  /** @param {number} index */
  #needsWatching(index) {
    return this.#clip(this.#values[this.#leadingAt(index)]).events.length > 0 || this.#isFollowed(index);
  }

  /** @param {number} index */
  #isFollowed(index) {
    const at = this.#leadingAt(index);
    return (this.#clip(this.#values[at]).next ?? -1) >= 0 && this.#values[at + 2] > 0;
  }

  /** @param {number} index */
  #leadingAt(index) {
    const previous = 4 * (this.capacity + index);
    return this.#values[previous + 3] === 0 && this.#values[4 * index + 3] < 0.5 ? previous : 4 * index;
  }

  /** @type {(index: number, slot: number) => number} */
  #layerAt(index, slot) {
    if (slot !== 0 && slot !== 1) throw new Error(`Boneless: there is no layer slot ${slot}. Use 0 or 1.`);
    return (2 * index + slot) * LAYER_FLOATS;
  }

  /** @type {(at: number, time: number) => number} */
  #layerWeight(at, time) {
    if (!this.layers) return 0;
    const { values } = this.layers;
    const first = at + LAYER_WEIGHT;
    const share = values[first + 3] > 0 ? Math.min(Math.max((time - values[first + 2]) / values[first + 3], 0), 1) : 1;
    return THREE.MathUtils.lerp(values[first], values[first + 1], share);
  }

  /** @type {(values: ArrayLike<number>, at: number) => Playhead} */
  #playhead(values, at) {
    const clip = this.#clip(values[at]);
    return { clip, elapsed: elapsedIn(values, at, this.time), loops: values[at + 2] !== 0 && clip.duration > 0 };
  }
}
