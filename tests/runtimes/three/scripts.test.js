import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as THREE from 'three';
import { BonelessAsset } from '../../../runtimes/three/runtime.js';
import { assertNear, root, run, scratch, write } from '../../support/programs.js';
import { exportsFor } from '../exports.js';
import { testRuntime } from '../runtime_tests.js';

// The exports import three.js as they would in a game's own project.
symlinkSync(path.join(root, 'node_modules'), path.join(scratch, 'node_modules'));
write('package.json', '{"type": "module"}');
const moduleOf = (key) => exportsFor('three')[key].files('.boneless.json')[0].replace(/boneless\.json$/, 'js');
testRuntime({
  engine: 'three', driver: (key) => ['node', path.join(root, 'tests/runtimes/three/driver.js'), moduleOf(key)],
  place: (position) => position, turn: (rotation) => rotation, metre: 1,
});

function crowdOf(key, count) {
  const levels = [{ geometry: new THREE.BufferGeometry(), materials: [] }];
  return new BonelessAsset(exportsFor('three')[key].manifest, new THREE.Texture(), levels, '').createCrowd(count);
}

test('three.js: a Raycaster finds the nearest instance of a crowd that is moved and scaled', () => {
  const crowd = crowdOf('limb', 3).translateX(10);
  crowd.scale.setScalar(2);
  [[0, 0, -3], [0, 0, 1], [4, 0, 2]].forEach((place, index) => crowd.setMatrixAt(index, new THREE.Matrix4().makeTranslation(...place)));
  const hitsWithin = (far) => new THREE.Raycaster(new THREE.Vector3(10, 1, 9), new THREE.Vector3(0, 0, -1), 0, far).intersectObject(crowd);
  const [{ instanceId, distance, point }] = hitsWithin(100);
  const reach = 2 * (1 + crowd.asset.manifest.capsules[0].radius);
  assertNear([instanceId, distance, ...point], [1, 9 - reach, 10, 1, reach], 0.02);
  assert.deepEqual(hitsWithin(6), []);
});

test('three.js: each instance sends the events of its leading clip and of its layers, in order', () => {
  const crowd = crowdOf('ruler', 40);
  const events = [];
  crowd.addEventListener('clipevent', ({ index, clip }) => events.push(`${index} ${clip}`));
  for (let index = 0; index < 40; index++) crowd.seek(index, 'loop', 0);
  crowd.blend(2, 'loop', 'bounce', 0.4);
  crowd.blend(31, 'loop', 'bounce', 0.6);
  crowd.setLayer(33, 1, 'once');
  crowd.setLayer(34, 0, 'once');
  crowd.clearLayer(34, 0);
  crowd.update(0.5);
  assert.deepEqual(events, ['2 loop', '31 bounce', '33 once']);
});

test('three.js: a look stands for its objects, and an unknown name or slot is refused', () => {
  const crowd = crowdOf('limb', 2);
  crowd.show(0, 'top');
  crowd.show(1, ['box1']);
  assert.throws(() => crowd.show(1, ['box0', 'hat']), /no object or look "hat"/);
  assert.throws(() => crowd.setLayer(0, 2, 'bend'), /no layer slot 2/);
  assert.deepEqual(crowd._looks.all.map(({ hidden, users }) => [hidden[0], users]), [[0, 0], [1, 2]]);
});

test('three.js: a texture decodes to its own bytes, however its rows are filtered', async () => {
  const { decodePng } = await import('../../../runtimes/three/png.js');
  const decoded = (file) => decodePng(new Uint8Array(readFileSync(file)).buffer, file);
  const [original] = exportsFor('three').axolotl.files('_motion.png');
  // Pillow picks a filter for each row.
  const script = 'import sys; from PIL import Image; i = Image.open(sys.argv[1]); i.save(sys.argv[2], optimize=True); open(sys.argv[3], "wb").write(i.tobytes())';
  run('/usr/bin/python3', '-c', script, original, `${scratch}/filtered.png`, `${scratch}/texels`);
  for (const file of [original, `${scratch}/filtered.png`]) assert.ok(readFileSync(`${scratch}/texels`).equals(decoded(file).data));
  assert.throws(() => decoded(path.join(root, 'resources/samples/axolotl.glb')), /no longer an 8-bit RGBA PNG/);
});
