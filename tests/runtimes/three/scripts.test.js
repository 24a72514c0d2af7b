import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { root, run, scratch, write } from '../../support/programs.js';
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
