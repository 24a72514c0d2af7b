// Alembic, from files of our own and from Maya, Houdini and Cinema 4D.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, boneless, root, run, scratch, write } from '../support/programs.js';
import { bake, boxes, poseOf, refusalOf } from './models.js';
import { surfaceDistance } from './surfaces.js';

run('/usr/bin/python3', '-B', 'tests/cases/alembic_files.py', scratch);
const file = (name) => path.join(scratch, `${name}.abc`);
const infoOf = (name) => JSON.parse(boneless('info', file(name), '--json'));

test('every kind of time sampling plays at its own times', () => {
  for (const [name, heights] of [['uniform', { 0.25: 0.5, 1.5: 3 }], ['cyclic', { 0.25: 1, 1: 2, 1.125: 2.5 }], ['acyclic', { 0.1: 1, 0.4: 1.5, 0.7: 2 }]]) {
    for (const [seconds, height] of Object.entries(heights)) {
      const { min, volume } = poseOf(file(name), seconds);
      assertNear([min[1], volume], [height, 1]);
    }
  }
});

test('transforms, instances and visibility', () => {
  const boundsOf = (mesh, seconds) => {
    const { min, max } = poseOf(file('scene'), seconds, '--mesh', mesh);
    return [...min, ...max];
  };
  assertNear(boundsOf('turner', 1), [9, 0, 0, 10, 2, 1]);
  assertNear(boundsOf('free', 1), [0, 0, -9, 1, 1, -8]);
  assertNear(boundsOf('copy', 1), [0, 20, 0, 1, 21, 1]);
  assertNear(boundsOf('blinker', 0), [-1, 0, -1, 0, 1, 0]);
  assert.deepEqual([0.9, 1.1, 2].map((seconds) => poseOf(file('scene'), seconds).triangles.length), [48, 36, 48]);
  assert.deepEqual(infoOf('scene').problems.map(({ code, names }) => [code, names]), [['curves_left_out', ['hair']]]);
});

test('UVs, colours and face sets reach the export', () => {
  const bytes = readFileSync(path.join(bake(file('painted')).folder, 'painted.glb'));
  const { accessors, bufferViews, materials, meshes } = JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)));
  const distinct = (attribute, width) => {
    const { bufferView, byteOffset = 0, count } = accessors[meshes[0].primitives[0].attributes[attribute]];
    const start = 28 + bytes.readUInt32LE(12) + (bufferViews[bufferView].byteOffset ?? 0) + byteOffset;
    const valueAt = (vertex) => Array.from({ length: width }, (_, at) => bytes.readFloatLE(start + 4 * (width * vertex + at))).join();
    return [...new Set(Array.from({ length: count }, (_, vertex) => valueAt(vertex)))].sort();
  };
  assert.deepEqual(distinct('TEXCOORD_0', 2), ['0.25,0.875', '0.5,0']);
  assert.deepEqual(distinct('COLOR_0', 4), ['0,0,1,1', '1,0,0,1']);
  assert.equal(accessors[meshes[0].primitives.find(({ material }) => materials[material]?.name === 'lid').indices].count, 6);
});

test('auto finds the rigid pieces in a cache', () => {
  const { mode, bones } = bake(file('pieces'));
  assert.deepEqual([mode, bones], ['rigid', 20]);
});

test('a changing mesh moves by the file\'s velocities', () => {
  const { folder, mode } = bake(file('rising'));
  assert.equal(mode, 'fluid');
  for (const subject of [file('rising'), folder]) {
    const [early, late] = [0.25, 0.75].map((seconds) => poseOf(subject, seconds));
    assertNear([early.min[1], early.volume, late.min[1], late.max[1], late.volume], [0.5, 1, -0.5, 5.5, 2], 0.01);
  }
});

test('points carry copies of a mesh', () => {
  const sparks = path.join(root, 'resources/samples/sparks.abc');
  assert.equal(poseOf(boxes('box', {}), 1, '--particles', sparks).triangles.length, 6 * poseOf(sparks, 1).triangles.length);
});

test('what cannot be read says why', () => {
  assert.match(refusalOf('info', write('old.abc', Buffer.from('\x89HDF\r\n\x1a\n', 'latin1'))), /old HDF5 kind.*abcconvert -toOgawa/);
  assert.match(refusalOf('info', write('busy.abc', 'Ogawa\0\0\x01\0\0\0\0\0\0\0\0')), /has not finished/);
  assert.match(refusalOf('info', write('cut.abc', readFileSync(file('scene')).subarray(0, 900))), /ends too early/);
  assert.match(refusalOf('info', file('endless')), /levels of objects/);
});

const shared = path.join(root, '../shared/models/cache');
test('files from other programs bake, and match their sources', { skip: !existsSync(shared) && 'The reference models are not at ../shared/models' }, () => {
  for (const name of readdirSync(shared)) {
    const source = path.join(shared, name);
    const { folder, clips } = bake(source);
    const seconds = 0.63 * clips[0].duration;
    const [truth, baked] = [source, folder].map((subject) => poseOf(subject, seconds));
    assert.ok(surfaceDistance(truth, baked) < 1.1e-6 * JSON.parse(boneless('info', source, '--json')).size_mm, name);
    assert.ok(truth.volume >= 0 || /points/i.test(name), `${name} is inside out`);
    boneless('verify', folder);
  }
});
