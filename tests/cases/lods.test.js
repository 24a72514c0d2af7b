// LODs, held against distances that the test works out from the poses of an export.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { GltfWriter, pngOf } from '../support/gltf_writer.js';
import { assertNear, cached, write } from '../support/programs.js';
import { bake, boxes, keysAt, poseOf, turnAboutZ } from './models.js';

const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

function distanceToTriangle(place, corners) {
  const edges = corners.map((from, corner) => [minus(place, from), minus(corners[(corner + 1) % 3], from)]);
  const normal = cross(edges[0][1], edges[1][1]);
  if (edges.every(([offset, edge]) => dot(cross(edge, offset), normal) > 0)) return Math.abs(dot(edges[0][0], normal)) / Math.hypot(...normal);
  return Math.min(...edges.map(([offset, edge]) => {
    const along = Math.min(Math.max(dot(offset, edge) / dot(edge, edge) || 0, 0), 1);
    return Math.hypot(...offset.map((value, axis) => value - along * edge[axis]));
  }));
}

/** The farthest that a spot of either list of triangles is from the other list. */
function gapBetween(first, second) {
  const mixes = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0.5, 0.5, 0], [0, 0.5, 0.5], [0.5, 0, 0.5], [1 / 3, 1 / 3, 1 / 3]];
  let gap = 0;
  for (const [from, to] of [[first, second], [second, first]]) {
    let near = to[0];
    for (const place of from.flatMap((corners) => mixes.map((mix) => [0, 1, 2].map((axis) => dot(mix, corners.map((corner) => corner[axis])))))) {
      const reach = gap;
      if (distanceToTriangle(place, near) <= reach) continue;
      near = to.find((corners) => distanceToTriangle(place, corners) <= reach)
        ?? to.reduce((best, corners) => (distanceToTriangle(place, corners) < distanceToTriangle(place, best) ? corners : best));
      gap = Math.max(gap, distanceToTriangle(place, near));
    }
  }
  return gap;
}

/**
 * A bumpy limb, 2 high, that bends by three joints for a second. Its map is red below the middle and blue above, with a seam between.
 * A sleeve, which is an object of its own, hides the middle.
 */
const limb = cached(() => {
  const writer = new GltfWriter();
  const tube = (radius, bottom, top, rows) => {
    const grid = (columns, count) => Array.from({ length: columns * count }, (_, cell) => [cell % columns, Math.floor(cell / columns)]);
    const halves = [[bottom, 1], [1, top]].map(([from, to]) => grid(13, rows + 1).map(([column, row]) => [column, from + ((to - from) * row) / rows]));
    const points = halves.flat().map(([column, y]) => {
      const [angle, reach] = [((column % 12) * Math.PI) / 6, radius * (1 + 0.15 * Math.sin(9 * y))];
      return [reach * Math.cos(angle), y, reach * Math.sin(angle)];
    });
    const weights = points.map(([, y]) => [0, 1, 2].map((joint) => Math.exp(-3 * (y - 0.3 - 0.7 * joint) ** 2)));
    const quads = [0, 1].flatMap((half) => grid(12, rows).map(([column, row]) => half * halves[0].length + 13 * row + column));
    return { primitives: [{
      attributes: {
        POSITION: writer.accessor(points),
        TEXCOORD_0: writer.accessor(halves.flatMap((half, side) => half.map(([column, y]) => [column / 12, 0.2 + 0.5 * side + 0.05 * y]))),
        JOINTS_0: writer.accessor(points.map(() => [0, 1, 2, 0]), Uint16Array),
        WEIGHTS_0: writer.accessor(weights.map((row) => [...row.map((weight) => weight / dot(row, [1, 1, 1])), 0])),
      },
      indices: writer.accessor(quads.flatMap((first) => [0, 13, 1, 1, 13, 14].map((step) => first + step)), Uint16Array),
      material: 0,
    }] };
  };
  return write('limb.gltf', writer.text({
    scenes: [{ nodes: [0, 3, 4] }],
    nodes: [{ children: [1] }, { translation: [0, 0.7, 0], children: [2] }, { translation: [0, 0.7, 0] },
      { name: 'limb', mesh: 0, skin: 0 }, { name: 'sleeve', mesh: 1, skin: 0 }],
    meshes: [tube(0.2, 0, 2, 10), tube(0.23, 0.6, 1.4, 4)],
    skins: [{ joints: [0, 1, 2], inverseBindMatrices: writer.accessor([0, 0.7, 1.4].map((y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -y, 0, 1])) }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, baseColorFactor: [1, 1, 0.5, 1] } }],
    textures: [{ source: 0 }],
    images: { halves: pngOf(8, (_, v) => (v < 0.5 ? [0.5, 0, 0, 1] : [0, 0, 1, 1])) },
    animations: [writer.animation('bend', 1, [1, 2].map((joint) => [joint, 'rotation', (share) => turnAboutZ(50 * Math.sin(Math.PI * share))]))],
  }));
});
const bakedLimb = cached(() => bake(limb(), '--mode', 'skin', '--lods', 'auto'));

/** The materials of a LOD's file, and a function that gives the rows of an attribute of floats. */
function contentsOf({ folder }, { file }) {
  const bytes = readFileSync(path.resolve(folder, file));
  const end = 20 + bytes.readUInt32LE(12);
  const { accessors, bufferViews, materials, meshes } = JSON.parse(bytes.subarray(20, end).toString());
  const rowsOf = (attribute) => {
    const { bufferView, byteOffset = 0, count, type } = accessors[meshes[0].primitives[0].attributes[attribute]];
    const [start, width] = [end + 8 + (bufferViews[bufferView].byteOffset ?? 0) + byteOffset, Number(type.at(-1))];
    return Array.from({ length: count }, (_, row) => Array.from({ length: width }, (__, column) => bytes.readFloatLE(start + 4 * (row * width + column))));
  };
  return { materials: meshes[0].primitives.map(({ material }) => materials[material]), rowsOf };
}

test('each LOD states its error over all poses, and for each look', () => {
  const { folder, lods } = bakedLimb();
  assert.ok(lods.length >= 2 && lods.at(-1).vertices <= 50 && lods.at(-1).vertices >= 40, JSON.stringify(lods));
  const views = [0, 0.5].flatMap((time) => ['limb', 'sleeve'].map((object) => (level) => poseOf(folder, time, '--show', object, '--lod', `${level}`).triangles));
  const full = views.map((view) => view(0));
  for (const [index, lod] of lods.entries()) {
    const gap = 1000 * Math.max(...views.map((view, number) => gapBetween(full[number], view(index + 1))));
    assert.ok(gap <= 1.03 * lod.error_mm && gap >= 0.75 * lod.error_mm, `LOD ${index + 1} strays by ${gap} mm, and states ${lod.error_mm}`);
  }
  assert.ok(lods.at(-1).error_mm < 150, 'The proxy is within three quarters of the radius');
});

test('a proxy has the colours of the map, and a finer LOD keeps to its side of each seam', () => {
  const proxy = contentsOf(bakedLimb(), bakedLimb().lods.at(-1));
  assert.equal(proxy.materials[0].pbrMetallicRoughness.baseColorTexture, undefined);
  const colours = proxy.rowsOf('COLOR_0');
  for (const [vertex, [, y]] of proxy.rowsOf('POSITION').entries()) {
    if (Math.abs(y - 1) > 0.7) assertNear(colours[vertex].slice(0, 3), y < 1 ? [0.216, 0, 0] : [0, 0, 0.5], 0.03);
  }

  const halved = bake(limb(), '--mode', 'skin', '--lods', '1');
  const fine = contentsOf(halved, halved.lods[0]);
  assert.ok(fine.materials[0].pbrMetallicRoughness.baseColorTexture);
  const heights = poseOf(halved.folder, 0, '--lod', '1').triangles.map((corners) => corners.map(([, y]) => y));
  assert.ok(heights.every((ys) => Math.max(...ys) < 1.001 || Math.min(...ys) > 0.999));
});

test('a count of LODs halves the triangles each time, in every kind of mode', () => {
  const triangles = poseOf(limb(), 0).triangles.length;
  for (const mode of ['relative', 'skeletal']) {
    const report = bake(limb(), '--mode', mode, '--lods', '6');
    assert.equal(report.lods.length, 6);
    for (const [index, lod] of report.lods.entries()) {
      const half = triangles / 2 ** (index + 1);
      assert.ok(lod.triangles <= half && lod.triangles > 0.7 * half, `${mode}: LOD ${index + 1} has ${lod.triangles} of ${triangles}`);
    }
    assert.equal(contentsOf(report, report.lods[5]).materials[0].pbrMetallicRoughness.baseColorTexture === undefined, mode === 'relative');
  }
});

test('a small object goes before a large one loses its shape', () => {
  const model = boxes('speck', { rise: [[0, 'translation', keysAt(4, (key) => [0, key, 0])]] }, [{}, { translation: [3, 0, 0], scale: [0.01, 0.01, 0.01] }]);
  const { folder, lods } = bake(model, '--lods', '1');
  assertNear([poseOf(folder, 0, '--lod', '1').volume], [0.08], 1e-3);
  assertNear([lods[0].error_mm], [10 * Math.hypot(0.2, 1, 0.4)], 0.2);
});

test('LODs are the same on one thread', () => {
  const reports = [bakedLimb(), bake(limb(), '--mode', 'skin', '--lods', 'auto', '--threads', '1')];
  assert.deepEqual(...reports.map(({ folder, lods }) => lods.map((lod) => [lod.error_mm, readFileSync(path.resolve(folder, lod.file))])));
});
