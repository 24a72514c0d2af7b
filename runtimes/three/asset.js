import * as THREE from 'three';
import { BonelessCrowd } from './crowd.js';
import { fetchFile, loadLevel, loadSharedMotion, primitivesOf, shareMaps } from './loading.js';
import { BonelessMesh } from './mesh.js';
import { loadNodes } from './nodes.js';
import { libraryOf } from './shader.js';
import { BonelessSkeletal } from './skeletal.js';
import { Table } from './tables.js';
/** @import * as Api from './types.js' */

/** @implements {Api.BonelessAsset} */
export class BonelessAsset {
  #holdsMotion = true;

  /** @type {typeof Api.BonelessAsset.load} */
  static async load(manifestUrl, { renderer } = {}) {
    if (!manifestUrl) throw new Error('Boneless: load() needs the address of an export\'s NAME.boneless.json.');
    const base = new URL(manifestUrl, globalThis.location.href);
    const manifest = /** @type {Api.Manifest} */ (await (await fetchFile(base)).json());
    /** @param {string} file */
    const beside = (file) => new URL(file.split('/').map(encodeURIComponent).join('/'), base);
    const suffixes = ['.glsl', '.vertex.glsl', ...(manifest.shader ? ['.shared.glsl'] : [])];
    const [motion, levels, [library, feed, shared]] = await Promise.all([
      manifest.texture ? loadSharedMotion(beside(manifest.texture.file), manifest) : new Table(),
      Promise.all([...new Set(manifest.meshes.map((mesh, index) => mesh.lod ?? index))].map((lod) => loadLevel(beside, manifest, lod))),
      Promise.all(suffixes.map(async (suffix) => (await fetchFile(beside(manifest.name + suffix))).text())),
      renderer && !('isWebGLRenderer' in renderer) && loadNodes(),
    ]);
    shareMaps(levels);
    return new (this ?? BonelessAsset)(manifest, motion, levels, `${library}\n${feed}`, shared);
  }

  /**
   * @param {Api.Manifest} manifest
   * @param {THREE.Texture} motion
   * @param {Api.Level[]} levels
   * @param {string} shader
   * @param {string} [sharedShader]
   */
  constructor(manifest, motion, levels, shader, sharedShader) {
    this.manifest = manifest;
    this.clips = manifest.clips;
    this.parameters = manifest.paint?.parameters ?? [];
    this.layers = manifest.paint?.layers ?? [];
    this.garments = this.layers.slice(1).map((layer) => layer.name);
    this.motion = motion;
    this.levels = levels;
    this.shader = shader;
    this.bounds = new THREE.Box3().setFromArray([...manifest.bounds.min, ...manifest.bounds.max]).getBoundingSphere(new THREE.Sphere());
    this.library = libraryOf(manifest, shader, sharedShader);
    const rows = manifest.shader?.table ?? [];
    this.table = new Table(rows.length / 4).write(rows);
    motion.userData.bonelessAssets = (motion.userData.bonelessAssets ?? 0) + 1;
  }

  /** @type {Api.BonelessAsset['clip']} */
  clip(nameOrNumber) {
    const found = this.clips.find((clip) => clip.name === nameOrNumber || clip.number === nameOrNumber);
    if (!found) throw new Error(`Boneless: there is no clip "${nameOrNumber}".`);
    return found;
  }

  /** @type {Api.BonelessAsset['masksFor']} */
  masksFor(garments) {
    const unknown = garments.find((name) => !this.layers.some((layer) => layer.name === name));
    if (unknown !== undefined) throw new Error(`Boneless: there is no garment "${unknown}".`);
    const covers = this.layers.flatMap((layer) => (garments.includes(layer.name) ? (layer.hides ?? []) : []));
    return this.layers.map(({ name }, index) => {
      if (index > 0 && !garments.includes(name)) return 0xffffffff;
      return covers.flatMap((cover) => (cover.layer === name ? cover.zones : [])).reduce((mask, zone) => (mask | (1 << zone)) >>> 0, 0);
    });
  }

  /** @type {Api.BonelessAsset['createMesh']} */
  createMesh(count = 1, { lod = 0 } = {}) {
    this.#refuseSkeletal();
    return new BonelessMesh(this, this.levels[Math.min(lod, this.levels.length - 1)], count);
  }

  /** @type {Api.BonelessAsset['createCrowd']} */
  createCrowd(count) {
    this.#refuseSkeletal();
    return new BonelessCrowd(this, count);
  }

  /** @type {Api.BonelessAsset['createSkeletal']} */
  createSkeletal({ lod = 0 } = {}) {
    const { skeletal } = this.levels[Math.min(lod, this.levels.length - 1)];
    if (!skeletal) throw new Error('Boneless: this export has no skeleton. Use createMesh().');
    return new BonelessSkeletal(this, skeletal.scene, skeletal.animations);
  }

  dispose() {
    if (this.#holdsMotion) this.motion.userData.bonelessAssets--;
    this.#holdsMotion = false;
    if (this.motion.userData.bonelessAssets === 0) this.motion.dispose();
    this.table.dispose();
    for (const { materials, skeletal } of this.levels) {
      for (const value of materials.flatMap((material) => Object.values(material))) {
        if (value instanceof THREE.Texture) value.dispose();
      }
      if (skeletal) primitivesOf(skeletal.scene).forEach(({ geometry }) => geometry.dispose());
    }
  }

  #refuseSkeletal() {
    if (this.manifest.mode === 'skeletal') throw new Error('Boneless: this export keeps its skeleton. Use createSkeletal().');
  }
}
