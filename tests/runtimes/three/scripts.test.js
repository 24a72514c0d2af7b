import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { read, root, run, scratch } from '../../support/programs.js';

test('three.js: the type declarations are those of the module', () => {
  run('npx', 'tsc', '--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--rootDir', 'runtimes/three', '--outDir', scratch);
  assert.equal(read(path.join(root, 'runtimes/three/types.d.ts')), read(path.join(scratch, 'runtime.d.ts')));
});
