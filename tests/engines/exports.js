// Bakes the exports that the engines' script tests read.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { sheetModel } from './sheet_model.js';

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

export const boneless = (...values) => run(program, ...values);

export function cached(make) {
  const made = new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}

export function assertNear(actual, expected, tolerance = 1e-4) {
  const isNear = actual.length === expected.length && actual.every((value, index) => Math.abs(value - expected[index]) <= tolerance);
  assert.ok(isNear, `[${actual}] is not [${expected}]`);
}

export const sample = (name, options = '') => [path.join(root, `resources/samples/${name}.boneless`), ...options.split(' ').filter(Boolean)];
export const bakes = {
  pistol: sample('pistol'),
  arm: sample('arm'),
  outfit: sample('outfit'),
  skeletal: sample('outfit', '--mode skeletal --name skeletal'),
  axolotl: sample('axolotl', '--lods 1 --root-motion --socket tip=tail3 --event Walk:left@0.2'),
  awkward: [...sample('axolotl', '--encoding float --loop Walk=ping-pong'), '--name', 'my "asset" é', '--event', 'Idle:"é\\@1'],
  mapped: [write('mapped.gltf', sheetModel()), '--clip', 'travel', '--root-motion', '--loop', 'loop'],
};

export const exportsFor = cached((engine) => Object.fromEntries(Object.entries(bakes).map(([key, options]) => {
  const folder = path.join(scratch, engine, key);
  const { warnings } = JSON.parse(boneless('bake', options, '--engine', engine, '--out', folder, '--json'));
  const files = (suffix) => readdirSync(folder).filter((name) => name.endsWith(suffix)).map((name) => path.join(folder, name));
  return [key, { folder, files, warnings, manifest: JSON.parse(read(files('.boneless.json')[0])) }];
})));
export const everyExport = (engine) => Object.values(exportsFor(engine));
export const everyFile = (engine, suffix) => everyExport(engine).flatMap(({ files }) => files(suffix));
