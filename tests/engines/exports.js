// Bakes the exports that the engines' script tests read.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const program = path.resolve(process.env.BONELESS ?? path.join(root, 'build/bin/boneless'));
export const scratch = mkdtempSync(path.join(tmpdir(), 'boneless-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const stub = (name) => path.join(root, 'tests/engines/stubs', name);
export const read = (file) => readFileSync(file, 'utf8');

export function write(name, text) {
  const file = path.join(scratch, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

export function run(command, ...values) {
  const { status, signal, error, stdout, stderr } = spawnSync(command, values.flat(), { cwd: root, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${values.flat().join(' ')}\n${error ?? signal ?? stdout + stderr}`);
  return stdout;
}

export function cached(make) {
  const made = new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}

export function assertNear(actual, expected, tolerance = 1e-4) {
  const isNear = actual.length === expected.length && actual.every((value, index) => Math.abs(value - expected[index]) <= tolerance);
  assert.ok(isNear, `[${actual}] is not [${expected}]`);
}

/** A textured, cut-out triangle that travels, since no sample has a map or leaves its place. */
function mappedModel() {
  const image = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
  const numbers = Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 2, 3, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 2]).buffer);
  const accessor = (first, count, type, range) => ({ bufferView: 0, byteOffset: 4 * first, componentType: 5126, count, type, ...range });
  const map = { index: 0 };
  return write('mapped.gltf', JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{
      name: 'leaf', alphaMode: 'MASK', doubleSided: true, normalTexture: map, occlusionTexture: map, emissiveTexture: map,
      emissiveFactor: [1, 1, 1], pbrMetallicRoughness: { baseColorTexture: map, metallicRoughnessTexture: map },
    }],
    textures: [{ source: 0 }],
    images: [{ uri: `data:image/png;base64,${image}` }],
    animations: [{ channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }], samplers: [{ input: 2, output: 3 }] }],
    accessors: [accessor(0, 3, 'VEC3', { min: [0, 0, 0], max: [1, 2, 3] }), accessor(9, 3, 'VEC2'),
      accessor(15, 2, 'SCALAR', { min: [0], max: [1] }), accessor(17, 2, 'VEC3')],
    bufferViews: [{ buffer: 0, byteLength: numbers.length }],
    buffers: [{ byteLength: numbers.length, uri: `data:application/octet-stream;base64,${numbers.toString('base64')}` }],
  }));
}

const sample = (name, options = '') => [path.join(root, `resources/samples/${name}.boneless`), ...options.split(' ').filter(Boolean)];
const bakes = {
  pistol: sample('pistol'),
  arm: sample('arm'),
  outfit: sample('outfit'),
  skeletal: sample('outfit', '--mode skeletal --name skeletal'),
  axolotl: sample('axolotl', '--lods 1 --root-motion --socket tip=tail3 --event Walk:left@0.2'),
  awkward: [...sample('axolotl', '--encoding float --loop Walk=ping-pong'), '--name', 'my "asset" é', '--event', 'Idle:"é\\@1'],
  mapped: [mappedModel(), '--root-motion', '--loop', 'loop'],
};

export const exportsFor = cached((engine) => Object.fromEntries(Object.entries(bakes).map(([key, options]) => {
  const folder = path.join(scratch, engine, key);
  run(program, 'bake', options, '--engine', engine, '--out', folder);
  const files = (suffix) => readdirSync(folder).filter((name) => name.endsWith(suffix)).map((name) => path.join(folder, name));
  return [key, { folder, files, manifest: JSON.parse(read(files('.boneless.json')[0])) }];
})));
export const everyExport = (engine) => Object.values(exportsFor(engine));
export const everyFile = (engine, suffix) => everyExport(engine).flatMap(({ files }) => files(suffix));
