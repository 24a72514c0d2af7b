import * as THREE from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { decodePng } from './png.js';
/** @import { Level, Manifest, Primitive } from './types.js' */

/** @param {URL} url */
export async function fetchFile(url) {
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
    const { data, width, height } = decodePng(await response.arrayBuffer(), url);
    texture = new THREE.DataTexture(data, width, height);
  }
  texture.needsUpdate = true;
  return texture;
}

/** @type {Map<string, Promise<THREE.Texture> | WeakRef<THREE.Texture>>} Each export carries this code, so all copies share one map. */
const motions = /** @type {any} */ (globalThis)[Symbol.for('boneless motions')] ??= new Map();

/**
 * Exports with the same texels get the same texture.
 * @type {(url: URL, manifest: Manifest) => Promise<THREE.Texture>}
 */
export async function loadSharedMotion(url, { texture, encoding }) {
  const key = `${texture?.checksum ?? url} ${texture?.width} ${encoding}`;
  const known = motions.get(key);
  const loading = (known instanceof WeakRef ? known.deref() : known) ?? loadMotion(url, encoding);
  motions.set(key, Promise.resolve(loading));
  try {
    const motion = await loading;
    motions.set(key, new WeakRef(motion));
    return motion;
  } catch (error) {
    motions.delete(key);
    throw error;
  }
}

/** @param {THREE.Object3D} scene */
export const primitivesOf = (scene) => /** @type {Primitive[]} */ (scene.getObjectsByProperty('isMesh', true));

/** @param {number} set */
const uvName = (set) => ['uv', 'uv1', 'uv2', 'uv3'][set] ?? `texcoord_${set}`;

/**
 * WebGL has only 16 attributes, so the data UV sets go two to each. The vertex's layer and its object follow as one more set.
 * @param {THREE.BufferGeometry} geometry
 * @param {Manifest} manifest
 * @param {number} layer
 */
function packData(geometry, { name, channels, paint, objects }, layer) {
  const { count } = geometry.attributes.position;
  /** @param {number} set */
  const take = (set) => {
    const uvs = geometry.getAttribute(uvName(set));
    if (!uvs) throw new Error(`Boneless: ${name} has lost UV set ${set}. Run boneless verify on its folder.`);
    geometry.deleteAttribute(uvName(set));
    return uvs;
  };
  const objectUvs = objects && take(objects.uv_set);
  for (let slot = 0; slot < channels.uv_sets + (paint?.layers || objects ? 1 : 0); slot++) {
    const uvs = slot < channels.uv_sets ? take(channels.first_uv_set + slot) : null;
    const target = `bonelessData${slot >> 1}`;
    if (slot % 2 === 0) geometry.setAttribute(target, new THREE.BufferAttribute(new Float32Array(4 * count), 4));
    const pairs = geometry.getAttribute(target).array;
    for (let vertex = 0; vertex < count; vertex++) {
      pairs.set(uvs ? [uvs.getX(vertex), uvs.getY(vertex)] : [layer, Math.round(objectUvs?.getX(vertex) ?? 0)], 4 * vertex + 2 * (slot % 2));
    }
  }
}

/**
 * WebGPU has only 8 vertex buffers, so the data attributes share one.
 * @param {THREE.BufferGeometry} geometry
 */
function interleaveData({ attributes }) {
  const names = Object.keys(attributes).filter((name) => name.startsWith('bonelessData'));
  if (names.length < 2) return;
  const buffer = new THREE.InterleavedBuffer(new Float32Array(4 * names.length * attributes.position.count), 4 * names.length);
  names.forEach((name, slot) => {
    attributes[name].array.forEach((value, at) => { buffer.array[(at >> 2) * buffer.stride + 4 * slot + (at & 3)] = value; });
    attributes[name] = new THREE.InterleavedBufferAttribute(buffer, 4, 4 * slot);
  });
}

/**
 * Joins a GLB's primitives, which share their vertices, into one geometry.
 * @param {Primitive[]} primitives
 */
function joined(primitives) {
  const geometry = primitives[0].geometry.clone();
  return geometry.setIndex(primitives.flatMap((primitive) => Array.from(primitive.geometry.index?.array ?? [])));
}

/**
 * One level of detail, as one geometry of all layers with a group for each material.
 * @param {(file: string) => URL} beside
 * @param {Manifest} manifest
 * @param {number} lod
 * @returns {Promise<Level>}
 */
export async function loadLevel(beside, manifest, lod) {
  const files = manifest.meshes.filter((mesh, index) => (mesh.lod ?? index) === lod);
  const models = await Promise.all(files.map(async ({ file }) => new GLTFLoader().parseAsync(await (await fetchFile(beside(file))).arrayBuffer(), '')));
  const primitives = models.flatMap((model) => primitivesOf(model.scene));
  let geometry = new THREE.BufferGeometry();
  if (manifest.mode === 'skeletal') {
    for (const primitive of primitives) {
      const layer = primitive.userData.boneless_layer ?? primitive.parent?.userData.boneless_layer;
      if (primitive.geometry.hasAttribute('bonelessData0')) continue;
      packData(primitive.geometry, manifest, layer);
      interleaveData(primitive.geometry);
    }
  } else {
    const layers = models.map((model) => joined(primitivesOf(model.scene)));
    layers.forEach((each, index) => packData(each, manifest, files[index].layer ?? 0));
    geometry = mergeGeometries(layers);
    interleaveData(geometry);
    let start = 0;
    primitives.forEach((primitive, slot) => {
      geometry.addGroup(start, primitive.geometry.index?.count ?? 0, slot);
      start += geometry.groups[slot].count;
    });
  }
  geometry.boundingBox = new THREE.Box3().setFromArray([...manifest.bounds.min, ...manifest.bounds.max]);
  geometry.boundingSphere = geometry.boundingBox.getBoundingSphere(new THREE.Sphere());

  // Vertex colours that hold data must not tint the model, nor ids in alpha fade it.
  const routed = (manifest.paint?.channel_map ?? []).map((route) => route.to);
  const materials = primitives.map((primitive) => primitive.material);
  if (routed.some((channel) => channel.length === 1 && channel !== 'a')) materials.forEach((material) => { material.vertexColors = false; });
  if (routed.includes('a')) {
    const colors = geometry.getAttribute('color');
    geometry.setAttribute('bonelessColor', colors);
    geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.array.filter((_, index) => index % 4 < 3), 3));
  }
  const { uv_sets: sets } = manifest.channels;
  const data = manifest.objects ? geometry.getAttribute(`bonelessData${sets >> 1}`) : undefined;
  return {
    geometry, materials,
    skeletal: manifest.mode === 'skeletal' ? models[0] : undefined,
    error: files[0].error === undefined ? undefined : Math.max(...files.map(({ error }) => error ?? 0)),
    objectOfVertex: data && Uint8Array.from({ length: data.count }, (_, vertex) => data.getComponent(vertex, 2 * (sets % 2) + 1)),
  };
}

/**
 * Each LOD's file brings its own copy of the pictures. This leaves one copy for the GPU, where a name says which it is.
 * @param {Level[]} levels
 */
export function shareMaps([full, ...coarser]) {
  for (const material of coarser.flatMap(({ materials }) => materials)) {
    const namesakes = [...new Set(full.materials)].filter(({ name }) => name === material.name);
    for (const [slot, map] of namesakes.length === 1 ? Object.entries(namesakes[0]) : []) {
      if (map instanceof THREE.Texture && Reflect.get(material, slot)) Reflect.set(material, slot, map);
    }
  }
}
