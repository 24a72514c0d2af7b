import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { read, root, run, scratch, write } from '../../support/programs.js';
import { exportsFor } from '../exports.js';
import { testRuntime } from '../runtime_tests.js';

// The exports import three.js as they would in a game's own project.
symlinkSync(path.join(root, 'node_modules'), path.join(scratch, 'node_modules'));
write('package.json', '{"type": "module"}');
testRuntime({
  engine: 'three', driver: (key) => ['node', path.join(root, 'tests/runtimes/three/driver.js'), exportsFor('three')[key].files('.js')[0]],
  place: (position) => position, turn: (rotation) => rotation, metre: 1,
});

test('three.js: the type declarations are those of the module', () => {
  run('npx', 'tsc', '--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--rootDir', 'runtimes/three', '--outDir', scratch);
  assert.equal(read(path.join(root, 'runtimes/three/types.d.ts')), read(path.join(scratch, 'runtime.d.ts')));
});
