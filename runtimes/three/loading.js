// #if SEPARATE_MODULES
import * as THREE from 'three';
import { decodePng } from './png.js';
/** @import { Level, Manifest, Primitive } from './runtime.js' */
// #endif
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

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
    const { data, width, height } = decodePng(await response.arrayBuffer(), url);
    texture = new THREE.DataTexture(data, width, height);
  }
  texture.needsUpdate = true;
  return texture;
}

/** @param {THREE.Object3D} scene */
const primitivesOf = (scene) => /** @type {Primitive[]} */ (scene.getObjectsByProperty('isMesh', true));

/**
 * WebGL has only 16 attributes, so the data UV sets go two to each. An outfit's layer follows as one more.
 * @param {THREE.BufferGeometry} geometry
 * @param {Manifest} manifest
 * @param {number} layer
 */
function packData(geometry, manifest, layer) {
  const count = geometry.attributes.position.count;
  const { first_uv_set: first, uv_sets: sets } = manifest.channels;
  for (let slot = 0; slot < sets + (manifest.paint?.layers ? 1 : 0); slot++) {
    const name = ['uv', 'uv1', 'uv2', 'uv3'][first + slot] ?? `texcoord_${first + slot}`;
    const uvs = slot < sets ? geometry.getAttribute(name) : null;
    if (slot < sets && !uvs) throw new Error(`Boneless: ${manifest.name} has lost UV set ${first + slot}. Run boneless verify on its folder.`);
    const target = `bonelessData${slot >> 1}`;
    if (slot % 2 === 0) geometry.setAttribute(target, new THREE.BufferAttribute(new Float32Array(4 * count), 4));
    const pairs = geometry.getAttribute(target).array;
    for (let vertex = 0; vertex < count; vertex++) {
      pairs.set(uvs ? [uvs.getX(vertex), uvs.getY(vertex)] : [layer, 0], 4 * vertex + 2 * (slot % 2));
    }
    geometry.deleteAttribute(name);
  }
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
async function loadLevel(beside, manifest, lod) {
  const files = manifest.meshes.filter((mesh, index) => (mesh.lod ?? index) === lod);
  const models = await Promise.all(files.map(async ({ file }) => new GLTFLoader().parseAsync(await (await fetchFile(beside(file))).arrayBuffer(), '')));
  const primitives = models.flatMap((model) => primitivesOf(model.scene));
  let geometry = new THREE.BufferGeometry();
  if (manifest.mode === 'skeletal') {
    for (const primitive of primitives) {
      const layer = primitive.userData.boneless_layer ?? primitive.parent?.userData.boneless_layer;
      if (!primitive.geometry.hasAttribute('bonelessData0')) packData(primitive.geometry, manifest, layer);
    }
  } else {
    const layers = models.map((model) => joined(primitivesOf(model.scene)));
    layers.forEach((each, index) => packData(each, manifest, files[index].layer ?? 0));
    geometry = mergeGeometries(layers);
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
  return { geometry, materials, skeletal: manifest.mode === 'skeletal' ? models[0] : undefined };
}

// #if SEPARATE_MODULES
export { fetchFile, loadLevel, loadMotion, primitivesOf };
// #endif
