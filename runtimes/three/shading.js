import * as THREE from 'three';
import { areNodesLoaded, loadNodes, patchForNodes, shadingOf } from './nodes.js';
import { NUMBERS, TEXTURES } from './shader.js';
import { Table } from './tables.js';
import { patchForWebGl, patchedTwin, resendUniforms } from './webgl.js';
import { WIND } from './wind.js';
/** @import { BonelessAsset } from './asset.js' */
/** @import { InstanceRecords } from './records.js' */
/** @import { Role } from './shader.js' */

/**
 * @callback Prepare Brings the uniforms up to date for a draw.
 * @param {any} renderer
 * @param {THREE.Camera} camera
 * @param {THREE.Camera | undefined} viewer For a shadow, the camera that sees it, if that is known; or else `camera`.
 * @returns {void}
 */

const NO_TABLE = new Table();

/**
 * Runs `ours` after the object's callback, whatever a script or a subclass makes that callback.
 * @type {(object: any, name: string, ours: (...values: any[]) => void) => void}
 */
function followCallback(object, name, ours) {
  let depth = 0;
  /** @type {(theirs: Function) => Function} A script's callback may call the one that it replaced, and so come here again. */
  const joined = (theirs) => (/** @type {any[]} */ ...values) => {
    depth++;
    try {
      theirs.apply(object, values);
    } finally {
      depth--;
    }
    if (depth === 0) ours(...values);
  };
  let callback = joined(object[name]);
  Object.defineProperty(object, name, { configurable: true, get: () => callback, set: (theirs) => { callback = joined(theirs); } });
}

/** The uniforms of one model, and all that makes its meshes move in each pass of either renderer. */
export class Shading {
  numbers = new Float32Array(4 * NUMBERS.count);
  /** @type {Record<string, THREE.IUniform>} */
  uniforms = {
    ...Object.fromEntries(TEXTURES.map((name) => [name, { value: NO_TABLE }])),
    bonelessNumbers: { value: this.numbers }, bonelessTime: { value: 0 }, bonelessWind: { value: WIND },
  };
  /** @type {WeakSet<THREE.Material>} */
  #awaitingNodes = new WeakSet();
  /** @type {Map<THREE.Material, THREE.Material>} */
  #twins = new Map();
  #shadowMaterials = [new THREE.MeshDepthMaterial(), new THREE.MeshDistanceMaterial()];
  #hasAskedForNodes = false;
  /** @type {{ prepare: () => unknown, count: number }[]} Those under way: WebGPURenderer draws shadows in the middle of a draw. */
  #draws = [];

  /**
   * @param {BonelessAsset} asset
   * @param {Role} role
   * @param {InstanceRecords} records
   */
  constructor(asset, role, records) {
    this.asset = asset;
    this.role = role;
    this.uniforms.bonelessMotion.value = asset.motion;
    this.uniforms.bonelessTable.value = asset.table;
    this.uniforms.bonelessRecords.value = records.texture;
    this.numbers.set([records.stride, 0, records.masksAt], 4 * NUMBERS.records);
    this.numbers.set(asset.table.values.subarray(0, 4 * (NUMBERS.count - NUMBERS.layout)), 4 * NUMBERS.layout);
    this.#shadowMaterials.forEach((material) => this.patch(material));
  }

  /**
   * @template {THREE.Material} M
   * @param {M} material
   */
  patch(material) {
    if (!('isNodeMaterial' in material)) patchForWebGl(material, this, true);
    this.#awaitingNodes.add(material);
    return material;
  }

  /** @param {THREE.Camera} camera What sprites turn to. */
  #face({ matrixWorld }) {
    for (let at = 0; at < 8; ++at) this.numbers[4 * NUMBERS.camera + at] = matrixWorld.elements[at];
  }

  /** @type {(mesh: THREE.Mesh, prepare?: Prepare) => void} */
  attach(mesh, prepare = () => {}) {
    shadingOf.set(mesh, this);
    [mesh.customDepthMaterial, mesh.customDistanceMaterial] = this.#shadowMaterials;
    followCallback(mesh, 'onBeforeShadow', (renderer, _, viewer, camera, __, material) => {
      if (!renderer.isWebGLRenderer) return;
      this.#face(viewer ?? camera);
      prepare(renderer, camera, viewer);
      // All groups cast their shadows through one material, whose map three.js would set up only for the first.
      if (Array.isArray(mesh.material) && mesh.material.some(({ alphaTest, alphaToCoverage }) => alphaTest > 0 || alphaToCoverage)) material.needsUpdate = true;
      resendUniforms(renderer);
    });

    followCallback(mesh, 'onBeforeRender', (renderer, scene, camera, geometry, material, group) => {
      const viewer = scene.overrideMaterial?.isShadowPassMaterial ? undefined : camera;
      const isReady = renderer.isWebGLRenderer || this.#readyNodes(material);
      const draw = { prepare: () => isReady && prepare(renderer, camera, viewer), count: geometry.drawRange.count };
      this.#draws.push(draw);
      this.#face(camera);
      draw.prepare();
      if (renderer.isWebGLRenderer && this.role === 'placed') resendUniforms(renderer);
      if (!isReady || (renderer.isWebGLRenderer && this.#drawOverride(mesh, renderer, scene, camera, material, group))) geometry.drawRange.count = 0;
    });
    followCallback(mesh, 'onAfterRender', () => {
      mesh.geometry.drawRange.count = this.#draws.pop()?.count ?? Infinity;
      this.#draws.at(-1)?.prepare();
    });
  }

  dispose() {
    for (const material of [...this.#twins.values(), ...this.#shadowMaterials]) material.dispose();
    this.#twins.clear();
    this.uniforms.bonelessRecords.value.dispose();
  }

  /** @param {THREE.Material} material */
  #readyNodes(material) {
    if (areNodesLoaded() && this.#awaitingNodes.delete(material)) patchForNodes(material, this);
    if (!this.#hasAskedForNodes) loadNodes().catch((error) => console.error(error.message));
    this.#hasAskedForNodes = true;
    return areNodesLoaded();
  }

  /**
   * An override material cannot be swapped, so its twin is drawn here, in its stead. Returns whether it was.
   * @type {(mesh: THREE.Mesh, renderer: THREE.WebGLRenderer, scene: THREE.Scene, camera: THREE.Camera, material: THREE.Material, group: any) => boolean}
   */
  #drawOverride(mesh, renderer, scene, camera, material, group) {
    if (material !== scene.overrideMaterial || material instanceof THREE.RawShaderMaterial) return false;
    const twin = this.#twins.get(material) ?? patchedTwin(material, this);
    this.#twins.set(material, twin);
    mesh.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, mesh.matrixWorld);
    mesh.normalMatrix.getNormalMatrix(mesh.modelViewMatrix);
    renderer.renderBufferDirect(camera, scene, mesh.geometry, twin, mesh, group);
    return true;
  }
}

/** @param {THREE.Mesh} mesh */
export function disposeMaterials({ material, customDepthMaterial, customDistanceMaterial }) {
  for (const each of [material, customDepthMaterial, customDistanceMaterial].flat()) each?.dispose();
}
