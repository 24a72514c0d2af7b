// #if SEPARATE_MODULES
import * as THREE from 'three';
import { AT_PARAMETERS, AT_SEED, AT_TRIGGER, OWN_MANIFEST } from './constants.js';
import { fetchFile, loadLevel, loadMotion, primitivesOf } from './loading.js';
import { Passes, disposeMaterials } from './passes.js';
import { InstanceRecords } from './records.js';
import { moveByParts, randomOf, seedOfPlace } from './sockets.js';
import { crossings, framesAt } from './timing.js';
// #endif
import { clone as cloneSkeletal } from 'three/addons/utils/SkeletonUtils.js';

/**
 * @typedef {{ name: string, number: number, first_frame: number, frames: number, duration: number, period: number,
 *   loop: 'loop' | 'once' | 'ping-pong', stepped: boolean, knots?: number[], events: { name: string, time: number }[] }} Clip
 * @typedef {{ kind: string, driver: string, pivot: number[], axis: number[], amplitude: number, offset: number, rate: number,
 *   shift: number, rate_variation: number, shift_variation: number, salt: number, parameter: number, amplitude_parameter: number,
 *   speed_parameter: number, time_parameter: number, response: number[], clip: number, repeat: number, curve: number[] }} SocketMotion
 * @typedef {{ name: string, positions: number[], rotations: number[], rest_position?: number[], rest_rotation?: number[],
 *   motions?: SocketMotion[] }} Socket
 * @typedef {{ time: number, seed: number, parameters: number[], cues: { play: number[], weight: number }[] }} Drive
 *   What one instance's parts depend on. A cue's `play` is a clip's number, its start time and its speed.
 * @typedef {{ name: string, zones?: { number: number, name: string }[], hides?: { layer: string, zones: number[] }[] }} Layer
 * @typedef {{ parameters?: { name: string, min: number, max: number, default: number }[], layers?: Layer[],
 *   variation?: { scale?: number }, channel_map?: { to: string }[], triggers: Clip[] }} Paint
 * @typedef {{ name: string, prefix: string, mode: string, encoding: string, texture: { file: string } | null,
 *   meshes: { file: string, layer?: number, lod?: number }[], channels: { first_uv_set: number, uv_sets: number },
 *   bounds: { min: number[], max: number[] }, clips: Clip[], paint?: Paint | null, sockets: Socket[],
 *   root_motion: number[] | null }} Manifest
 * @typedef {THREE.Mesh<THREE.BufferGeometry, THREE.Material>} Primitive
 * @typedef {{ geometry: THREE.BufferGeometry, materials: THREE.Material[],
 *   skeletal?: { scene: THREE.Object3D, animations: THREE.AnimationClip[] } }} Level
 * @typedef {{ speed?: number, offset?: number }} PlayOptions `offset` is the time in the clip to start from.
 * @typedef {{ clip: Clip, elapsed: number, loops: boolean }} Playhead
 */

/** The files of one export, shared by all its meshes. */
export class BonelessAsset {
  /** @param {string | URL} [manifestUrl] An export's own module takes the manifest beside it by default. */
  static async load(manifestUrl = OWN_MANIFEST) {
    if (!manifestUrl) throw new Error('Boneless: load() needs the address of an export\'s NAME.boneless.json.');
    const base = new URL(manifestUrl, globalThis.location.href);
    const manifest = /** @type {Manifest} */ (await (await fetchFile(base)).json());
    /** @param {string} file */
    const beside = (file) => new URL(encodeURIComponent(file), base);
    const [motion, levels, shaders] = await Promise.all([
      manifest.texture ? loadMotion(beside(manifest.texture.file), manifest.encoding) : new THREE.Texture(),
      Promise.all([...new Set(manifest.meshes.map((mesh, index) => mesh.lod ?? index))].map((lod) => loadLevel(beside, manifest, lod))),
      Promise.all(['.glsl', '.vertex.glsl'].map(async (suffix) => (await fetchFile(beside(manifest.name + suffix))).text())),
    ]);
    return new BonelessAsset(manifest, motion, levels, shaders.join('\n'));
  }

  /**
   * @param {Manifest} manifest
   * @param {THREE.Texture} motion
   * @param {Level[]} levels The full mesh, then each LOD.
   * @param {string} shader
   */
  constructor(manifest, motion, levels, shader) {
    this.manifest = manifest;
    this.clips = manifest.clips;
    this.parameters = manifest.paint?.parameters ?? [];
    this.layers = manifest.paint?.layers ?? [];
    /** The names of all layers but the body. */
    this.garments = this.layers.slice(1).map((layer) => layer.name);
    this.motion = motion;
    this.levels = levels;
    this.shader = shader;
  }

  /** @param {string | number} nameOrNumber */
  clip(nameOrNumber) {
    const found = this.clips.find((clip) => clip.name === nameOrNumber || clip.number === nameOrNumber);
    if (!found) throw new Error(`Boneless: there is no clip "${nameOrNumber}".`);
    return found;
  }

  /**
   * Each layer's 32-bit mask of hidden zones. A garment that is not worn has all its bits set.
   * @param {string[]} garments The ones that are worn.
   */
  masksFor(garments) {
    const unknown = garments.find((name) => !this.layers.some((layer) => layer.name === name));
    if (unknown !== undefined) throw new Error(`Boneless: there is no garment "${unknown}".`);
    const covers = this.layers.flatMap((layer) => (garments.includes(layer.name) ? (layer.hides ?? []) : []));
    return this.layers.map(({ name }, index) => {
      if (index > 0 && !garments.includes(name)) return 0xffffffff;
      return covers.flatMap((cover) => (cover.layer === name ? cover.zones : [])).reduce((mask, zone) => (mask | (1 << zone)) >>> 0, 0);
    });
  }

  /**
   * Instances start at the origin, playing the first clip and wearing every garment.
   * @param {number} [count]
   * @param {{ lod?: number }} [options]
   */
  createMesh(count = 1, { lod = 0 } = {}) {
    if (this.manifest.mode === 'skeletal') throw new Error('Boneless: this export keeps its skeleton. Use createSkeletal().');
    return new BonelessMesh(this, this.levels[Math.min(lod, this.levels.length - 1)], count);
  }

  /**
   * For the skeletal mode: one character.
   * @param {{ lod?: number }} [options]
   */
  createSkeletal({ lod = 0 } = {}) {
    const { skeletal } = this.levels[Math.min(lod, this.levels.length - 1)];
    if (!skeletal) throw new Error('Boneless: this export has no skeleton. Use createMesh().');
    return new BonelessSkeletal(this, skeletal.scene, skeletal.animations);
  }

  /** Frees what all meshes of this asset share on the GPU. Each mesh has a dispose() of its own. */
  dispose() {
    this.motion.dispose();
    for (const { materials, skeletal } of this.levels) {
      for (const value of materials.flatMap((material) => Object.values(material))) {
        if (value instanceof THREE.Texture) value.dispose();
      }
      if (skeletal) primitivesOf(skeletal.scene).forEach(({ geometry }) => geometry.dispose());
    }
  }
}

/** An ordinary skinned model with cull zones. Play its `animations` with an AnimationMixer. */
export class BonelessSkeletal extends THREE.Group {
  #records;
  #passes = new Passes((material) => this.cullMaterial(material));
  /** @type {Primitive[]} */
  #primitives = [];

  /**
   * @param {BonelessAsset} asset
   * @param {THREE.Object3D} scene
   * @param {THREE.AnimationClip[]} animations
   */
  constructor(asset, scene, animations) {
    super();
    this.asset = asset;
    this.animations = animations;
    this.#records = new InstanceRecords(asset, 1);
    this.add(cloneSkeletal(scene));
    for (const primitive of primitivesOf(this)) {
      this.#adopt(primitive);
      primitive.castShadow = primitive.receiveShadow = true;
    }
  }

  /** @param {Primitive} primitive */
  #adopt(primitive) {
    primitive.material = this.cullMaterial(primitive.material.clone());
    this.#passes.attach(primitive);
    this.#primitives.push(primitive);
  }

  /**
   * The copy wears the same garments, and changes them on its own. As with any skinned model, it shares the skeleton unless
   * it is made by SkeletonUtils.clone().
   * @param {boolean} [recursive]
   */
  clone(recursive) {
    const twin = new BonelessSkeletal(this.asset, new THREE.Group(), []).clear().copy(this, recursive);
    twin.#records.copy(this.#records);
    const originals = primitivesOf(this);
    primitivesOf(twin).forEach((primitive, index) => this.#primitives.includes(originals[index]) && twin.#adopt(primitive));
    return /** @type {this} */ (twin);
  }

  /** Frees this model's own materials and data on the GPU. */
  dispose() {
    super.dispose();
    this.#primitives.forEach(disposeMaterials);
    this.#records.texture.dispose();
    this.#passes.dispose();
  }

  /**
   * Makes any of three.js's mesh materials drop this model's hidden zones.
   * @template {THREE.Material} M
   * @param {M} material
   */
  cullMaterial(material) {
    material.onBeforeCompile = (shader) => {
      shader.uniforms.bonelessRecords = { value: this.#records.texture };
      shader.uniforms.bonelessMotion = { value: this.asset.motion };
      shader.vertexShader = shader.vertexShader
        .replace('void main() {', () => `${this.asset.shader}\nvoid main() {`)
        .replace('#include <project_vertex>', 'transformed = bonelessCull(transformed);\n$&');
    };
    material.customProgramCacheKey = () => this.asset.motion.uuid;
    return material;
  }

  /** @param {string[]} garments */
  wear(garments) {
    this.hideZones(this.asset.masksFor(garments));
  }

  /** @param {number[]} masks A 32-bit mask for each layer. */
  hideZones(masks) {
    this.#records.setMasks(0, masks);
  }
}

/**
 * Sends `clipevent` events, with `index`, `clip` and `name`, from update().
 * @extends {THREE.InstancedMesh<THREE.BufferGeometry, THREE.Material[],
 *   THREE.Object3DEventMap & { clipevent: { index: number, clip: string, name: string } }>}
 */
export class BonelessMesh extends THREE.InstancedMesh {
  /** @type {{ bonelessTime: THREE.IUniform<number>, bonelessMotion: THREE.IUniform<THREE.Texture>,
   *   bonelessRecords: THREE.IUniform<THREE.Texture> }} */
  #uniforms;
  #play;
  #previous;
  #records;
  #passes = new Passes((material) => this.animateMaterial(material));

  /**
   * @param {BonelessAsset} asset
   * @param {Level} level
   * @param {number} count
   */
  constructor(asset, level, count) {
    super(level.geometry.clone(), [], count);
    this.asset = asset;
    this.#records = new InstanceRecords(asset, count);
    this.#uniforms = { bonelessTime: { value: 0 }, bonelessMotion: { value: asset.motion }, bonelessRecords: { value: this.#records.texture } };
    this.#play = new THREE.InstancedBufferAttribute(new Float32Array(4 * count), 4);
    this.#previous = new THREE.InstancedBufferAttribute(new Float32Array(4 * count), 4);
    this.geometry.setAttribute('bonelessPlay', this.#play).setAttribute('bonelessPrevious', this.#previous);
    this.material = level.materials.map((material) => this.animateMaterial(material.clone()));
    this.#passes.attach(this);
    this.castShadow = this.receiveShadow = true;
    for (let index = 0; index < count; index++) this.play(index, asset.clips[0].number);
  }

  /**
   * The copy plays what this one plays, and is then controlled on its own.
   * @param {boolean} [recursive]
   */
  clone(recursive) {
    const twin = new BonelessMesh(this.asset, { geometry: this.geometry, materials: [] }, this.#play.count);
    const { geometry } = twin;
    twin.copy(this, recursive).geometry = geometry;
    const own = (/** @type {THREE.Material} */ material) => twin.animateMaterial(material.clone());
    twin.material = Array.isArray(this.material) ? this.material.map(own) : /** @type {any} */ (own(this.material));
    twin.#play.copyArray(this.#play.array);
    twin.#previous.copyArray(this.#previous.array);
    twin.#records.copy(this.#records);
    twin.time = this.time;
    return /** @type {this} */ (twin);
  }

  /** Frees this mesh's own geometry, materials and data on the GPU. */
  dispose() {
    super.dispose();
    this.geometry.dispose();
    disposeMaterials(this);
    this.#records.texture.dispose();
    this.#passes.dispose();
  }

  /** The clock that start times count on, in seconds. */
  get time() {
    return this.#uniforms.bonelessTime.value;
  }

  set time(seconds) {
    this.#uniforms.bonelessTime.value = seconds;
  }

  /**
   * Makes any of three.js's mesh materials play on this mesh.
   * @template {THREE.Material} M
   * @param {M} material
   */
  animateMaterial(material) {
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.#uniforms);
      shader.vertexShader = shader.vertexShader
        .replace('void main() {', () => `${this.asset.shader}\nvoid main() {\n${this.asset.manifest.prefix}_Vertex bonelessMoved = bonelessVertex();`)
        .replace('#include <beginnormal_vertex>', '$&\nobjectNormal = bonelessMoved.normal;\n#ifdef USE_TANGENT\nobjectTangent = bonelessMoved.tangent;\n#endif')
        .replace('#include <begin_vertex>', '$&\ntransformed = bonelessMoved.position;');
      shader.fragmentShader = shader.fragmentShader
        .replace('void main() {', 'varying vec3 bonelessHue;\n$&')
        .replace('#include <color_fragment>', '$&\ndiffuseColor.rgb = max(mat3(bonelessHue, bonelessHue.zxy, bonelessHue.yzx) * diffuseColor.rgb, 0.0);');
    };
    material.customProgramCacheKey = () => this.asset.motion.uuid;
    return material;
  }

  /**
   * @param {number} index
   * @param {string | number} clip
   * @param {PlayOptions} [options]
   */
  play(index, clip, { speed = 1, offset = 0 } = {}) {
    const start = speed === 0 ? offset : this.time - offset / speed;
    this.#play.setXYZW(index, this.asset.clip(clip).number, start, speed, 1);
    this.#previous.setXYZW(index, this.#play.getX(index), 0, 0, 0);
    this.#play.needsUpdate = this.#previous.needsUpdate = true;
  }

  /**
   * Holds an instance at a time in a clip.
   * @param {number} index
   * @param {string | number} clip
   * @param {number} seconds
   */
  seek(index, clip, seconds) {
    this.play(index, clip, { speed: 0, offset: seconds });
  }

  /**
   * @param {number} index
   * @param {string | number} clip
   * @param {number} seconds How long the fade takes.
   * @param {PlayOptions} [options]
   */
  crossFade(index, clip, seconds, options) {
    const fading = new THREE.Vector3().fromBufferAttribute(this.#play, index);
    this.play(index, clip, options);
    if (seconds <= 0) return;
    this.#play.setW(index, this.time);
    this.#previous.setXYZW(index, fading.x, fading.y, fading.z, seconds);
  }

  /**
   * Plays a clip of the parts once, such as a recoil: over the baked clip if there is one.
   * @param {number} index
   * @param {string} clip
   * @param {PlayOptions} [options]
   */
  trigger(index, clip, { speed = 1, offset = 0 } = {}) {
    const found = this.asset.manifest.paint?.triggers.find((candidate) => candidate.name === clip);
    if (found) this.#records.set(index, AT_TRIGGER, [found.number, speed === 0 ? offset : this.time - offset / speed, speed]);
    else this.play(index, clip, { speed, offset });
  }

  /**
   * @param {number} index
   * @param {string} name
   * @param {number} value
   */
  setParameter(index, name, value) {
    const number = this.asset.parameters.findIndex((parameter) => parameter.name === name);
    if (number < 0) throw new Error(`Boneless: there is no parameter "${name}".`);
    this.#records.set(index, AT_PARAMETERS + number, [value]);
  }

  /**
   * Gives an instance variations that stay the same when it moves.
   * @param {number} index
   * @param {number} seed From 1 to 16777215; or 0 to go by its place.
   */
  setSeed(index, seed) {
    this.#records.set(index, AT_SEED, [seed]);
  }

  /**
   * @param {number} index
   * @param {string[]} garments
   */
  wear(index, garments) {
    this.hideZones(index, this.asset.masksFor(garments));
  }

  /**
   * @param {number} index
   * @param {number[]} masks A 32-bit mask for each layer.
   */
  hideZones(index, masks) {
    this.#records.setMasks(index, masks);
  }

  /**
   * Advances the clock. Instances cost nothing here unless a clip has events.
   * @param {number} deltaSeconds
   */
  update(deltaSeconds) {
    const before = Math.fround(this.time);
    this.time += deltaSeconds;
    if (this.asset.clips.every((clip) => clip.events.length === 0)) return;
    for (let index = 0; index < this.count; index++) {
      const { clip, elapsed } = this.#playhead(this.#play, index, Math.fround(this.time));
      const from = this.#playhead(this.#play, index, before).elapsed;
      for (const { name, time } of clip.events) {
        for (let left = crossings(clip, time, from, elapsed); left > 0; left--) {
          this.dispatchEvent({ type: 'clipevent', index, clip: clip.name, name });
        }
      }
    }
  }

  /**
   * A socket's transform in this mesh's space, with the instance's matrix applied.
   * @param {number} index
   * @param {string} name
   * @param {THREE.Matrix4} [target]
   */
  socketMatrix(index, name, target = new THREE.Matrix4()) {
    const socket = this.asset.manifest.sockets.find((candidate) => candidate.name === name);
    if (!socket) throw new Error(`Boneless: there is no socket "${name}".`);
    const [before, now] = [this.#previous, this.#play].map((attribute) => {
      const { first, second, amount } = framesAt(this.#playhead(attribute, index, this.time));
      const [from, to] = [first, second].map((frame) => new THREE.Vector3().fromArray(socket.positions, 3 * frame));
      const [start, end] = [first, second].map((frame) => new THREE.Quaternion().fromArray(socket.rotations, 4 * frame));
      return { position: from.lerp(to, amount), rotation: start.slerp(end, amount) };
    });
    const fadeSeconds = this.#previous.getW(index);
    const weight = fadeSeconds > 0 ? THREE.MathUtils.clamp((this.time - this.#play.getW(index)) / fadeSeconds, 0, 1) : 1;
    const pose = { position: before.position.lerp(now.position, weight), rotation: before.rotation.slerp(now.rotation, weight) };
    this.getMatrixAt(index, target);
    const { mode, paint } = this.asset.manifest;
    if (paint) {
      const record = this.#records.get(index);
      const seed = record[AT_SEED] || seedOfPlace(new THREE.Vector3().setFromMatrixPosition(target).applyMatrix4(this.matrixWorld));
      const [fading, playing] = [this.#previous, this.#play].map((attribute) => new THREE.Vector3().fromBufferAttribute(attribute, index).toArray());
      const cues = mode === 'parts' ? [{ play: fading, weight: 1 - weight }, { play: playing, weight }] : [{ play: record.slice(AT_TRIGGER, AT_TRIGGER + 3), weight: 1 }];
      moveByParts(socket, pose, mode !== 'parts', { time: this.time, seed, parameters: record.slice(AT_PARAMETERS), cues });
      pose.position.multiplyScalar(1 + (paint.variation?.scale ?? 0) * randomOf(seed, 0));
    }
    return target.multiply(new THREE.Matrix4().compose(pose.position, pose.rotation, new THREE.Vector3(1, 1, 1)));
  }

  /**
   * How far the instance's current clip has travelled since its start, over all its loops, in the instance's space.
   * @param {number} index
   * @param {THREE.Vector3} [target]
   */
  rootMotion(index, target = new THREE.Vector3()) {
    const track = this.asset.manifest.root_motion;
    if (!track) return target.set(0, 0, 0);
    const playhead = this.#playhead(this.#play, index, this.time);
    const { clip, elapsed, loops } = playhead;
    /** @param {number} frame */
    const at = (frame) => new THREE.Vector3().fromArray(track, 3 * frame);
    const { first, second, amount } = framesAt(playhead);
    if (!loops || clip.loop !== 'loop') return target.lerpVectors(at(first), at(second), amount);
    const lap = at(clip.first_frame + clip.frames - 1).multiplyScalar(clip.period / clip.duration);
    return target.lerpVectors(at(first), second < first ? lap : at(second), amount).addScaledVector(lap, Math.floor(elapsed / clip.period));
  }

  /**
   * @param {THREE.InstancedBufferAttribute} attribute
   * @param {number} index
   * @param {number} time
   * @returns {Playhead}
   */
  #playhead(attribute, index, time) {
    const clip = this.asset.clip(attribute.getX(index));
    const start = attribute.getY(index);
    const speed = attribute.getZ(index);
    return { clip, elapsed: speed === 0 ? start : (time - start) * speed, loops: speed !== 0 && clip.duration > 0 };
  }
}
