// The driver for runtime_tests.js. Its arguments are an export's module, the number of its layers, and then commands.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import * as THREE from 'three';

const [file, , ...commands] = process.argv.slice(2);
const { BonelessAsset, setWind } = await import(pathToFileURL(file));
const manifest = JSON.parse(readFileSync(file.replace(/js$/, 'boneless.json')));
const asset = new BonelessAsset(manifest, new THREE.Texture(), [{ geometry: new THREE.BufferGeometry(), materials: [] }], '');
const mesh = asset.createMesh();
mesh.setMatrixAt(0, new THREE.Matrix4());
const events = [];
mesh.addEventListener('clipevent', ({ name }) => events.push(name));
const say = (value) => console.log(JSON.stringify(value));

/** What the shader gets, in the order of the other engines: the clips and the seed, the layer's mask, then the parameters. */
function recordOf(layer) {
  const shader = { uniforms: {}, vertexShader: '', fragmentShader: '' };
  mesh.customDepthMaterial.onBeforeCompile(shader);
  const stored = (first, count) => Array.from({ length: count }, (_, at) => shader.uniforms.bonelessRecords.value.image.data[first + at] ?? 0);
  const { bonelessPlay, bonelessPrevious } = mesh.geometry.attributes;
  const mask = asset.layers.length > 0 ? stored(4 + asset.parameters.length + 2 * layer, 2) : [0, 0];
  return [...bonelessPlay.array, ...bonelessPrevious.array, ...stored(0, 4), ...mask, ...stored(4, asset.parameters.length)];
}

const verbs = {
  time: (seconds) => mesh.update(seconds - mesh.time),
  tick: () => events.splice(0).forEach(say),
  play: (clip, fade, speed, offset) => mesh.crossFade(0, clip, +fade, { speed: +speed, offset: +offset }),
  trigger: (clip) => mesh.trigger(0, clip),
  set: (name, value) => mesh.setParameter(0, name, +value),
  seed: (seed) => mesh.setSeed(0, +seed),
  wind: (x, y, z, strength, gusts) => setWind(new THREE.Vector3(+x, +y, +z), +strength, +gusts),
  wear: (...garments) => mesh.wear(0, garments),
  layer: (slot, clip, weight, bone, additive, fade, speed, offset) =>
    mesh.setLayer(0, +slot, clip, { weight: +weight, bone: bone === '-' ? '' : bone, additive: additive === '1', fade: +fade, speed: +speed, offset: +offset }),
  unlayer: (slot, fade) => mesh.clearLayer(0, +slot, +fade),
  blend: (first, second, weight) => mesh.blend(0, first, second, +weight),
  turn: () => say([mesh.rootTurn(0)]),
  ray: (...words) => {
    const hit = mesh.raycastCapsules(...[0, 3].map((first) => new THREE.Vector3().fromArray(words.map(Number), first)));
    say(hit ? [manifest.capsules.findIndex(({ name }) => name === hit.capsule), hit.distance] : []);
  },
  record: (layer) => say(recordOf(+layer)),
  root: () => say(mesh.rootMotion(0).toArray()),
  socket: (name) => {
    const [position, rotation] = [new THREE.Vector3(), new THREE.Quaternion()];
    mesh.socketMatrix(0, name).decompose(position, rotation, new THREE.Vector3());
    say([...position.toArray(), ...rotation.toArray()]);
  },
  try: (verb, ...words) => {
    try {
      verbs[verb](...words);
    } catch (error) {
      if (!error.message.startsWith('Boneless: ')) throw error;
    }
  },
};
for (const [verb, ...words] of commands.map((command) => command.split(' '))) verbs[verb](...words);
