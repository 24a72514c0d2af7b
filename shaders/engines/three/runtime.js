// Plays a Boneless export in three.js. Written by Boneless; exporting again replaces it.

import * as THREE from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/**
 * @typedef {{ name: string, number: number, first_frame: number, frames: number, duration: number, period: number,
 *   loop: 'loop' | 'once' | 'ping-pong', stepped: boolean, events: { name: string, time: number }[] }} Clip
 * @typedef {{ name: string, positions: number[], rotations: number[] }} Socket
 * @typedef {{ name: string, prefix: string, encoding: string, texture: { file: string }, meshes: { file: string }[],
 *   channels: { first_uv_set: number, uv_sets: number }, bounds: { min: number[], max: number[] }, clips: Clip[],
 *   sockets: Socket[], root_motion: number[] | null }} Manifest
 * @typedef {{ geometry: THREE.BufferGeometry, materials: THREE.Material[] }} Level
 * @typedef {{ speed?: number, offset?: number }} PlayOptions `offset` is the time in the clip to start from.
 * @typedef {{ clip: Clip, elapsed: number, loops: boolean }} Playhead
 */

/** @param {URL} url */
async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Boneless: ${url} cannot be loaded (${response.status}).`);
  return response;
}

/**
 * Loads the texture untouched by colour management, with the image's top row as row 0.
 * @param {URL} url
 * @param {string} encoding
 */
async function loadMotion(url, encoding) {
  const response = await fetchFile(url);
  let texture;
  if (url.pathname.endsWith('.exr')) {
    const type = encoding === 'float' ? THREE.FloatType : THREE.HalfFloatType;
    const image = new EXRLoader().setDataType(type).parse(await response.arrayBuffer());
    const bottomUp = /** @type {Float32Array | Uint16Array} */ (image.data);
    const data = bottomUp.slice();
    const stride = 4 * Number(image.width);
    for (let at = 0; at < data.length; at += stride) {
      data.set(bottomUp.subarray(at, at + stride), data.length - at - stride);
    }
    texture = new THREE.DataTexture(data, image.width, image.height, THREE.RGBAFormat, type);
  } else {
    const blob = await response.blob();
    texture = new THREE.Texture(await createImageBitmap(blob, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' }));
  }
  texture.flipY = false;
  texture.generateMipmaps = false;
  texture.minFilter = texture.magFilter = THREE.NearestFilter;
  texture.needsUpdate = true;
  return texture;
}

/**
 * Joins the GLB's primitives, which share their vertices, into one geometry with a group for each material.
 * @param {URL} url
 * @param {Manifest} manifest
 * @returns {Promise<Level>}
 */
async function loadLevel(url, manifest) {
  const gltf = await new GLTFLoader().parseAsync(await (await fetchFile(url)).arrayBuffer(), '');
  const parts = /** @type {THREE.Mesh<THREE.BufferGeometry, THREE.Material>[]} */ (gltf.scene.getObjectsByProperty('isMesh', true));
  const geometry = parts[0].geometry.clone();
  const lists = parts.map((part) => part.geometry.index?.array ?? []);
  const indices = new Uint32Array(lists.reduce((sum, list) => sum + list.length, 0));
  let start = 0;
  lists.forEach((list, slot) => {
    indices.set(list, start);
    geometry.addGroup(start, list.length, slot);
    start += list.length;
  });
  geometry.setIndex(new THREE.BufferAttribute(indices, 1));

  // WebGL has only 16 attributes, so the data UV sets go two to each.
  const count = geometry.attributes.position.count;
  for (let slot = 0; slot < manifest.channels.uv_sets; slot++) {
    const set = manifest.channels.first_uv_set + slot;
    const name = ['uv', 'uv1', 'uv2', 'uv3'][set] ?? `texcoord_${set}`;
    const uvs = geometry.getAttribute(name);
    if (!uvs) throw new Error(`Boneless: ${url} has lost UV set ${set}. Run boneless verify on its folder.`);
    const target = `bonelessData${slot >> 1}`;
    if (slot % 2 === 0) geometry.setAttribute(target, new THREE.BufferAttribute(new Float32Array(4 * count), 4));
    const pairs = geometry.getAttribute(target).array;
    for (let vertex = 0; vertex < count; vertex++) {
      pairs.set([uvs.getX(vertex), uvs.getY(vertex)], 4 * vertex + 2 * (slot % 2));
    }
    geometry.deleteAttribute(name);
  }
  geometry.boundingBox = new THREE.Box3().setFromArray([...manifest.bounds.min, ...manifest.bounds.max]);
  geometry.boundingSphere = geometry.boundingBox.getBoundingSphere(new THREE.Sphere());
  return { geometry, materials: parts.map((part) => part.material) };
}

/**
 * The two frames that the shader blends, and how far between them.
 * @param {Playhead} playhead
 */
function framesAt({ clip, elapsed, loops }) {
  const { duration, period } = clip;
  let seconds = THREE.MathUtils.clamp(elapsed, 0, duration);
  if (loops && clip.loop === 'loop') seconds = THREE.MathUtils.euclideanModulo(elapsed, period);
  if (loops && clip.loop === 'ping-pong') seconds = THREE.MathUtils.pingpong(elapsed, duration);
  const last = clip.first_frame + clip.frames - 1;
  const smooth = clip.stepped ? 0 : 1;
  if (seconds >= duration) {
    return { first: last, second: clip.first_frame, amount: (smooth * (seconds - duration)) / Math.max(period - duration, 1e-9) };
  }
  const frame = clip.first_frame + (seconds / duration) * (clip.frames - 1);
  const first = Math.min(Math.floor(frame + 0.001), last);
  return { first, second: Math.min(first + 1, last), amount: smooth * Math.max(frame - first, 0) };
}

/**
 * How often a clip passes `time` while it plays from `from`, inclusive, to `to`.
 * @param {Clip} clip
 * @param {number} time
 * @param {number} from
 * @param {number} to
 */
function crossings(clip, time, from, to) {
  if (time > clip.duration + 1e-4) return 0;
  const sign = to < from ? -1 : 1;
  if (clip.loop === 'once' || clip.duration === 0) return Number(sign * from <= sign * time && sign * time < sign * to);
  const cycle = clip.loop === 'loop' ? clip.period : 2 * clip.duration;
  /** @param {number} at */
  const passes = (at) => Math.ceil((sign * (to - at)) / cycle) - Math.ceil((sign * (from - at)) / cycle);
  const comesTwice = clip.loop === 'ping-pong' && time > 0 && time < clip.duration;
  return passes(time) + (comesTwice ? passes(cycle - time) : 0);
}

/** The files of one export, shared by all its meshes. */
export class BonelessAsset {
  /** @param {string | URL} [manifestUrl] By default, the manifest beside this module. */
  static async load(manifestUrl = new URL('./{{URL_NAME}}.boneless.json', import.meta.url)) {
    const base = new URL(manifestUrl, globalThis.location.href);
    const manifest = /** @type {Manifest} */ (await (await fetchFile(base)).json());
    /** @param {string} file */
    const beside = (file) => new URL(encodeURIComponent(file), base);
    const [motion, levels, shaders] = await Promise.all([
      loadMotion(beside(manifest.texture.file), manifest.encoding),
      Promise.all(manifest.meshes.map((mesh) => loadLevel(beside(mesh.file), manifest))),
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
   * Instances start at the origin, playing the first clip.
   * @param {number} [count]
   * @param {{ lod?: number }} [options]
   */
  createMesh(count = 1, { lod = 0 } = {}) {
    return new BonelessMesh(this, this.levels[Math.min(lod, this.levels.length - 1)], count);
  }
}

/**
 * Sends `clipevent` events, with `index`, `clip` and `name`, from update().
 * @extends {THREE.InstancedMesh<THREE.BufferGeometry, THREE.Material[],
 *   THREE.Object3DEventMap & { clipevent: { index: number, clip: string, name: string } }>}
 */
export class BonelessMesh extends THREE.InstancedMesh {
  /** @type {{ bonelessTime: THREE.IUniform<number>, bonelessMotion: THREE.IUniform<THREE.Texture> }} */
  #uniforms;
  #play;
  #previous;

  /**
   * @param {BonelessAsset} asset
   * @param {Level} level
   * @param {number} count
   */
  constructor(asset, level, count) {
    super(level.geometry.clone(), [], count);
    this.asset = asset;
    this.#uniforms = { bonelessTime: { value: 0 }, bonelessMotion: { value: asset.motion } };
    this.#play = new THREE.InstancedBufferAttribute(new Float32Array(4 * count), 4);
    this.#previous = new THREE.InstancedBufferAttribute(new Float32Array(4 * count), 4);
    this.geometry.setAttribute('bonelessPlay', this.#play).setAttribute('bonelessPrevious', this.#previous);
    this.material = level.materials.map((material) => this.animateMaterial(material.clone()));
    this.customDepthMaterial = this.animateMaterial(new THREE.MeshDepthMaterial());
    this.customDistanceMaterial = this.animateMaterial(new THREE.MeshDistanceMaterial());
    this.castShadow = this.receiveShadow = true;
    for (let index = 0; index < count; index++) this.play(index, asset.clips[0].number);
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
    const local = new THREE.Matrix4().compose(before.position.lerp(now.position, weight), before.rotation.slerp(now.rotation, weight), new THREE.Vector3(1, 1, 1));
    this.getMatrixAt(index, target);
    return target.multiply(local);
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
