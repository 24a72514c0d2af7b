// Figures that are measured, and input that is refused or simplified before the work starts.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, read, root, write } from '../support/programs.js';
import { bake, boxes, distanceBetween, freshFolder, keysAt, poseOf, refusalOf, turnAboutZ } from './models.js';

/** Replaces the box with that many loose triangles. */
const withTriangles = (count) => (document, writer) => {
  const points = Array.from({ length: 3 * count }, (_, at) => [Math.floor(at / 3) / count, Number(at % 3 === 1), Number(at % 3 === 2)]);
  document.meshes[0].primitives = [{ attributes: { POSITION: writer.accessor(points) } }];
};

test('the skeletal mode reports how far its file is from the source', () => {
  // glTF cannot hold a shear in a node that it may animate.
  const nodes = [{ mesh: undefined, children: [1] }, { matrix: [1, 0, 0, 0, 0.3, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] }];
  const model = boxes('sheared', { turn: [[0, 'rotation', keysAt(9, turnAboutZ)]] }, nodes);
  const { folder, max_error_mm: reported, warnings } = bake(model, '--mode', 'skeletal');
  const found = 1000 * distanceBetween(poseOf(folder, 0.1).points, poseOf(model, 0.1).points);
  assert.ok(found > 50);
  assertNear([reported], [found], 0.1);
  assert.match(warnings.join(), /strays by/);
});

test('two keys far apart give two frames', () => {
  const { folder, frames } = bake(boxes('slow', { slow: [[0, 'translation', [[0, [0, 0, 0]], [3300, [1, 0, 0]]]]] }, [{}], withTriangles(3000)), '--size', 'tight');
  assertNear([frames, poseOf(folder, 1650).min[0]], [2, 0.5], 1e-3);
});

test('particles at frames far apart take few frames', () => {
  const rows = Array.from({ length: 300 }, (_, id) => `0,${id},${id},0,0\n99000,${id},${id},5,0\n`);
  const { frames } = bake(boxes('grain', {}), '--particles', write('far.csv', `frame,id,x,y,z\n${rows.join('')}`), '--size', 'tight');
  assert.equal(frames, 2);
});

test('an endless morph clip that cannot fit is refused with its size', () => {
  const model = boxes('endless', { endless: [[0, 'weights', keysAt(99000, (key) => Math.sin(key))]] }, [{}], (document, writer) => {
    withTriangles(3000)(document, writer);
    document.meshes[0].primitives[0].targets = [{ POSITION: writer.accessor(Array.from({ length: 9000 }, (_, at) => [0, Math.sin(at), 0])) }];
  });
  assert.match(refusalOf('bake', model, '--out', freshFolder()), /99000 frames of \d+ vertices cannot be kept/);
});

test('millions of copied vertices are refused', () => {
  const model = boxes('copies', {}, Array.from({ length: 500 }, () => ({})), withTriangles(3000));
  assert.match(refusalOf('bake', model, '--out', freshFolder()), /Copies of its meshes add 4491000 vertices/);
});

test('an unknown flag is named, with the nearest real one', () => {
  assert.match(refusalOf('pose', 'x.glb', '--out', 'x.obj', '--tmie', '1'), /no flag --tmie for pose\. The nearest is --time\./);
  assert.match(refusalOf('bake', 'x.glb', '--enc=half'), /no flag --enc for bake\. The nearest is --encoding\./);
  assert.match(refusalOf('pose', 'x.glb', '--mixx', 'a'), /no flag --mixx for pose\. The nearest is --mix\./);
});

test('each warning comes as data too', () => {
  const { warnings, problems } = bake(boxes('late', { turn: [[0, 'rotation', keysAt(9, turnAboutZ)]] }), '--event', 'turn:end@5', '--mode', 'relative', '--weights', '2');
  assert.deepEqual(problems.map(({ message }) => message), warnings);
  assert.deepEqual(problems.map(({ code, about, names }) => [code, about, names]),
    [['event_never_fires', 'clip', ['turn']], ['setting_has_no_effect', 'setting', ['weights']]]);
});

test('the manual lists the code of every warning, and no other', () => {
  const sourcesIn = (folder) => readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? sourcesIn(path.join(folder, entry.name)) : [read(path.join(folder, entry.name))]));
  const source = ['core', 'app/cli', 'app/assimp'].flatMap((folder) => sourcesIn(path.join(root, folder))).join();
  const codes = [...source.matchAll(/(?:Problem\(\s*|return \{\s*\{?\s*)"([a-z]+_[a-z_]+)"(?:\)|,\s*\(?(?:fill|Tr::|sentence|objects|bake\.choice))/g)].map(([, code]) => code);
  const listed = [...read(path.join(root, 'docs/warnings.md')).matchAll(/^\| `(\w+)` \|/gm)].map(([, code]) => code);
  assert.deepEqual(listed.sort(), [...new Set(codes)].sort());
});
