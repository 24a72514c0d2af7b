import * as THREE from 'three';
import { Table } from './tables.js';
/** @import { Playback } from './playback.js' */

/**
 * @typedef {object} Viewpoint
 * @property {THREE.Camera} camera What lies outside its view is culled.
 * @property {THREE.Camera} viewer It decides the LODs. For a shadow, it is the camera that sees the shadow.
 * @property {THREE.Matrix4} world The crowd's matrix.
 * @property {number} height Of the viewer's picture, in pixels.
 * @property {number} pixelError
 * @property {number} margin How far outside the view an instance is still drawn, in the world's units.
 * @property {number} maxPoses
 * @typedef {{ count: number, looks: Uint32Array, lookCount: number, playback: Playback }} Members
 */

/** The most that a fade without the posing pass strays, as a share of the radius. */
const FADE_ERROR = 0.2;

/** What one camera draws. Batch `look * LODs + lod` has two runs of slots: its posed instances, and the others. */
export class Sorted {
  /** The first slot and the length of each run. */
  spans = new Int32Array(0);
  /** The posed instances have the first slots. */
  posed = 0;

  /** @param {number} capacity */
  constructor(capacity) {
    /** The instance in each slot. */
    this.order = new Table(capacity, 1);
    /** Each instance's run, or -1 if it is culled. */
    this.runs = new Int32Array(capacity).fill(-1);
  }
}

/** Culls a crowd's instances and picks their LODs. It allocates nothing in a frame. */
export class Sorter {
  #bounds;
  #errors;
  #isDense;
  /** Each instance's centre and scale. */
  #spheres;
  #planes = new Float64Array(24);
  #frustum = new THREE.Frustum();
  #matrix = new THREE.Matrix4();

  /**
   * @param {number} capacity
   * @param {THREE.Sphere} bounds Of every pose.
   * @param {number[]} errors Of each LOD, in metres.
   * @param {boolean[]} isDense For each LOD, whether it has enough vertices to gain from the posing pass.
   */
  constructor(capacity, bounds, errors, isDense) {
    this.#bounds = bounds;
    this.#errors = Float64Array.from(errors);
    this.#isDense = isDense;
    this.#spheres = new Float32Array(4 * capacity);
  }

  /** @param {ArrayLike<number>} m The instances' matrices. */
  place(m) {
    const { x, y, z } = this.#bounds.center;
    const spheres = this.#spheres;
    for (let to = 0, at = 0; to < spheres.length; to += 4, at += 16) {
      let largest = 0;
      for (let axis = 0; axis < 3; axis++) {
        const column = at + 4 * axis;
        spheres[to + axis] = m[at + axis] * x + m[at + 4 + axis] * y + m[at + 8 + axis] * z + m[at + 12 + axis];
        largest = Math.max(largest, m[column] * m[column] + m[column + 1] * m[column + 1] + m[column + 2] * m[column + 2]);
      }
      spheres[to + 3] = Math.sqrt(largest);
    }
  }

  /** @type {(viewpoint: Viewpoint, members: Members, sorted: Sorted) => void} */
  sort(viewpoint, members, sorted) {
    const size = 4 * members.lookCount * this.#errors.length;
    if (sorted.spans.length !== size) sorted.spans = new Int32Array(size);
    const { spans, runs, order } = sorted;
    const { count } = members;
    spans.fill(0);
    runs.fill(-1, count);
    this.#setPlanes(viewpoint);
    sorted.posed = this.#classify(viewpoint, members, sorted);
    let slot = 0;
    for (let first = 0; first <= 2; first += 2) {
      for (let at = first; at < size; at += 4) spans[at] = slot += spans[at + 1];
    }
    // Each run is filled from its end, which leaves its first slot in `spans`.
    for (let index = count - 1; index >= 0; index--) {
      if (runs[index] >= 0) order.values[--spans[2 * runs[index]]] = index;
    }
    order.needsUpdate = true;
  }

  /** @param {Viewpoint} viewpoint */
  #setPlanes({ camera, world, margin }) {
    this.#matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(world);
    this.#frustum.setFromProjectionMatrix(this.#matrix, camera.coordinateSystem, camera.reversedDepth);
    for (let side = 0; side < 6; side++) {
      const { normal, constant } = this.#frustum.planes[side];
      normal.toArray(this.#planes, 4 * side);
      this.#planes[4 * side + 3] = constant + margin / world.getMaxScaleOnAxis();
    }
  }

  /** @param {number} at Into the spheres. */
  #isOutside(at) {
    const spheres = this.#spheres, planes = this.#planes;
    const x = spheres[at], y = spheres[at + 1], z = spheres[at + 2], reach = -this.#bounds.radius * spheres[at + 3];
    for (let side = 0; side < 24; side += 4) {
      if (planes[side] * x + planes[side + 1] * y + planes[side + 2] * z + planes[side + 3] < reach) return true;
    }
    return reach === 0;
  }

  /**
   * Gives each instance its run, counts the runs' lengths, and returns how many instances are posed.
   * @type {(viewpoint: Viewpoint, members: Members, sorted: Sorted) => number}
   */
  #classify({ viewer, height, pixelError, maxPoses, world }, { count, looks, playback }, { runs, spans }) {
    const spheres = this.#spheres, errors = this.#errors;
    const view = this.#matrix.multiplyMatrices(viewer.matrixWorldInverse, world).elements;
    const { radius } = this.#bounds;
    const worldScale = world.getMaxScaleOnAxis();
    const isPerspective = viewer.projectionMatrix.elements[15] === 0;
    const errorPerDepth = pixelError / (0.5 * height * Math.abs(viewer.projectionMatrix.elements[5]) * worldScale);
    let posed = 0;
    for (let index = 0; index < count; index++) {
      if (this.#isOutside(4 * index)) {
        runs[index] = -1;
        continue;
      }
      const x = spheres[4 * index], y = spheres[4 * index + 1], z = spheres[4 * index + 2], scale = spheres[4 * index + 3];
      // What is drawn far to the side or behind, for its shadow, must not count as near.
      const aside = Math.abs(view[0] * x + view[4] * y + view[8] * z + view[12]) / 3;
      const depth = Math.max(Math.abs(view[2] * x + view[6] * y + view[10] * z + view[14]), aside) - radius * scale * worldScale;
      const allowed = errorPerDepth * (isPerspective ? depth : 1) / scale;
      let lod = errors.length - 1;
      while (lod > 0 && errors[lod] > allowed) lod--;
      const isPosed = posed < maxPoses && (this.#isDense[lod] || playback.hasLayer(index) || (FADE_ERROR * radius > allowed && playback.weight(index) < 1));
      if (isPosed) posed++;
      runs[index] = 2 * (looks[index] * errors.length + lod) + (isPosed ? 0 : 1);
      spans[2 * runs[index] + 1]++;
    }
    return posed;
  }
}
