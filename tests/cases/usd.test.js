// USD, against arithmetic and against OpenUSD's own skinning.

import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, boneless, root, run, scratch, write } from '../support/programs.js';
import { bake, distanceBetween, poseOf, refusalOf } from './models.js';

const python = path.join(root, 'build/usd/bin/python');
const needsUsd = { skip: !existsSync(python) && 'OpenUSD is not in build/usd, since tools/install-usd needs micromamba' };
// CTest reports this code as skipped.
process.on('exit', (code) => { process.exitCode = code === 0 && needsUsd.skip ? 77 : code; });

const stage = (name, body, head = '') => write(`${name}.usda`, `#usda 1.0\n(\nmetersPerUnit = 1\ntimeCodesPerSecond = 10\nframesPerSecond = 10\n${head}\n)\n${body}`);
const triangle = (name, more = '') => `def Mesh "${name}" {
  int[] faceVertexCounts = [3]
  int[] faceVertexIndices = [0, 1, 2]
  point3f[] points = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]
  ${more}
}`;
const boundsOf = (subject, seconds) => {
  const { min, max } = poseOf(subject, seconds);
  return [...min, ...max];
};

test('without OpenUSD, it says how to get it', () => {
  Object.assign(process.env, { BONELESS_USD: '/nonexistent/python', BONELESS_BLENDER: '/nonexistent/blender' });
  try {
    assert.match(refusalOf('info', stage('plain', triangle('a'))), /OpenUSD.*micromamba create/);
  } finally {
    for (const name of ['BONELESS_USD', 'BONELESS_BLENDER']) delete process.env[name];
  }
});

test('a whole turn between two keys, with Z up, in each kind of file', needsUsd, () => {
  const text = stage('turn', triangle('a', 'float xformOp:rotateZ.timeSamples = { 0: 0, 20: 360 }\nuniform token[] xformOpOrder = ["xformOp:rotateZ"]'), 'upAxis = "Z"');
  run(python, '-c', 'import sys; from pxr import Sdf, UsdUtils; Sdf.Layer.FindOrOpen(sys.argv[1]).Export(sys.argv[2]); UsdUtils.CreateNewUsdzPackage(*sys.argv[2:])',
    text, `${scratch}/turn.usdc`, `${scratch}/turn.usdz`);
  for (const file of [text, `${scratch}/turn.usdc`, `${scratch}/turn.usdz`]) assertNear(boundsOf(file, 0.5), [-1, 0, -1, 0, 0, 0]);
});

test('a point instancer\'s copies come and go by their ids', needsUsd, () => {
  const file = stage('instancer', `def PointInstancer "rain" {
    rel prototypes = [</rain/kinds/drop>]
    int[] protoIndices.timeSamples = { 0: [0], 1: [0, 0], 2: [0] }
    int64[] ids.timeSamples = { 0: [7], 1: [8, 7], 2: [8] }
    point3f[] positions.timeSamples = { 0: [(0, 0, 0)], 1: [(0, 5, 0), (2, 0, 0)], 2: [(0, 9, 0)] }
    over "kinds" {
      ${triangle('drop', 'double3 xformOp:translate = (0, 0, 3)\nuniform token[] xformOpOrder = ["xformOp:translate"]')}
    }
  }`);
  const { folder } = bake(file, '--mode', 'rigid');
  for (const subject of [file, folder]) {
    assertNear(boundsOf(subject, 0.05), [1, 0, 3, 2, 1, 3], 2e-3);
    assertNear(boundsOf(subject, 0.2), [0, 9, 3, 1, 10, 3], 2e-3);
  }
});

test('points become sprites, and changing faces a fluid', needsUsd, () => {
  const points = bake(stage('points', 'def Points "p" {\npoint3f[] points.timeSamples = { 0: [(0, 0, 0)], 1: [(4, 0, 0)] }\nfloat[] widths = [2]\n}'));
  assertNear(boundsOf(points.folder, 0.05), [1, -1, 0, 3, 1, 0], 4e-3);
  const { folder, mode } = bake(stage('growing', `def Mesh "m" {
    int[] faceVertexCounts.timeSamples = { 0: [3], 1: [4] }
    int[] faceVertexIndices.timeSamples = { 0: [0, 1, 2], 1: [0, 1, 3, 2] }
    point3f[] points.timeSamples = { 0: [(0, 0, 0), (1, 0, 0), (0, 1, 0)], 1: [(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)] }
  }`));
  assert.deepEqual([mode, poseOf(folder, 0).triangles.length, poseOf(folder, 0.1).triangles.length], ['fluid', 1, 2]);
});

test('a damaged file and a missing reference are named', needsUsd, () => {
  assert.match(refusalOf('info', stage('broken', 'def Mesh {')), /OpenUSD could not open it/);
  const { problems } = JSON.parse(boneless('info', stage('lacking', `${triangle('a')}\ndef "b" (references = @gone.usda@) {}`), '--json'));
  assert.deepEqual(problems.map(({ code, names }) => [code, path.basename(names[0])]), [['layers_missing', 'gone.usda']]);
});

const shared = path.join(root, '../shared/models/usd');
test('skeletons, blend shapes and caches match OpenUSD', { skip: needsUsd.skip || (!existsSync(shared) && 'The reference models are not at ../shared/models') }, () => {
  for (const name of readdirSync(shared)) {
    const file = path.join(shared, name);
    const [seconds, points] = JSON.parse(run(python, '-B', 'tests/cases/usd_truth.py', file, '0.6'));
    const size = JSON.parse(boneless('info', file, '--json')).size_mm / 1000;
    const source = poseOf(file, seconds);
    assert.ok(distanceBetween(source.points, points) < 1e-4 * size && source.volume > 0, name);
    assert.ok(distanceBetween(poseOf(bake(file).folder, seconds).points, points) < 1.1e-3 * size, `the bake of ${name}`);
  }
});
