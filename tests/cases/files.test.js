// Files as real programs write them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import * as mikkTSpace from 'three/addons/libs/mikktspace.module.js';
import { assertNear, boneless, read, write } from '../support/programs.js';
import { GltfWriter } from '../support/gltf_writer.js';
import { CORNERS, bake, boxes, keysAt, poseOf } from './models.js';

const HIDDEN = { extensions: { KHR_node_visibility: { visible: false } } };
const VISIBLE = '/extensions/KHR_node_visibility/visible';
const rise = (node) => [node, 'translation', keysAt(31, (key) => [0, key / 30, 0])];

test('glTF: a hidden node is left out with all beneath it, unless a clip shows it', () => {
  const nodes = [{}, { ...HIDDEN, children: [2] }, {}];
  assert.equal(bake(boxes('hidden', { rise: [rise(0)] }, nodes)).triangles, 12);
  const { folder } = bake(boxes('shown', { rise: [rise(2), [1, VISIBLE, [[0, 0], [0.51, 1], [0.8, 0]], 'STEP']] }, nodes));
  assert.deepEqual([0.5, 0.52, 0.79, 0.81].map((seconds) => poseOf(folder, seconds).triangles.length), [12, 36, 36, 12]);
  assertNear([poseOf(folder, 0.79).max[1]], [1.79], 1e-3);
});

test('glTF: hiding a skinned mesh hides it, and hiding its joint does not', () => {
  const skinned = (name, node) => boxes(name, { rise: [rise(1), [node, VISIBLE, [[0, 1], [0.5, 0]], 'STEP']] }, [{ skin: 0 }, { mesh: undefined }],
    (document, writer) => {
      document.skins = [{ joints: [1] }];
      Object.assign(document.meshes[0].primitives[0].attributes, {
        JOINTS_0: writer.accessor(CORNERS.map(() => [0, 0, 0, 0]), Uint16Array), WEIGHTS_0: writer.accessor(CORNERS.map(() => [1, 0, 0, 0])),
      });
    });
  const countsOf = ({ folder }) => [0.4, 0.6].map((seconds) => poseOf(folder, seconds).triangles.length);
  assert.deepEqual([countsOf(bake(skinned('mesh', 0))), countsOf(bake(skinned('joint', 1)))], [[12, 0], [12, 12]]);
});

test('glTF: pointers move nodes and morphs, and any other is named', () => {
  for (const weights of ['/weights', '/weights/0']) {
    const tracks = [[0, '/translation', [[0, [0, 0, 0]], [1, [0, 0, 2]]]], [0, weights, [[0, 0], [1, 1]]], [0, '/extras/glow', [[0, 0], [1, 1]]]];
    const { folder, warnings } = bake(boxes('pointed', { go: tracks }, [{}], (document) => { document.extensionsRequired = ['KHR_animation_pointer']; }));
    assertNear(poseOf(folder, 1).max, [1.1, 1, 2.2], 2e-3);
    assert.match(warnings.join(), /"\/nodes\/0\/extras\/glow" is left out/);
  }
});

test('glTF: a clip that mirrors a node leaves it facing outward', () => {
  const { folder, triangles } = bake(boxes('mirrored', { mirror: [[0, 'scale', [[0, [-1, 1, 1]], [1, [-2, 1, 1]]]]] }));
  assertNear([triangles, poseOf(folder, 1).volume], [12, 0.16], 1e-3);
});

test('glTF: a skin that a clip takes through its mirror image faces outward on both sides', () => {
  const tracks = [[1, 'scale', [[0, [1, 1, 1]], [0.5, [-1, 1, 1]], [1, [-1, 1, 1]]], 'STEP'], [2, 'translation', keysAt(31, (key) => [key / 30, 0, 0])]];
  const model = boxes('turncoat', { flip: tracks }, [{ skin: 0 }, { mesh: undefined, children: [2] }, { mesh: undefined }], (document, writer) => {
    document.skins = [{ joints: [1, 2] }];
    Object.assign(document.meshes[0].primitives[0].attributes, {
      JOINTS_0: writer.accessor(CORNERS.map(() => [0, 1, 0, 0]), Uint16Array), WEIGHTS_0: writer.accessor(CORNERS.map(([, y]) => [1 - 0.6 * y, 0.6 * y, 0, 0])),
    });
  });
  for (const subject of [model, ...['auto', 'skin', 'relative'].map((mode) => bake(model, '--mode', mode).folder)]) {
    const [plain, mirrored] = [0.2, 0.8].map((seconds) => poseOf(subject, seconds));
    assertNear([plain.triangles.length, plain.volume, plain.max[0], mirrored.triangles.length, mirrored.volume, mirrored.min[0]], [12, 0.08, 0.22, 12, 0.08, -0.58], 1e-3);
  }
});

test('glTF: a node without a name gets one that a socket can follow', () => {
  const model = boxes('unnamed', { rise: [rise(1)] }, [{ name: 'node_1' }, { name: undefined }]);
  const { folder } = bake(model, '--socket', 'tip=node_1 2');
  assertNear(JSON.parse(read(path.join(folder, 'unnamed.boneless.json'))).sockets[0].positions.slice(-3), [0, 1, 0]);
});

/** A triangle whose X runs from 0 at time 0 to 3 at time 1. */
function collada(interpolation, tangents = {}) {
  const source = (id, values, names, kind = 'float') => `<source id="${id}"><${kind}_array id="${id}-a" count="${values.length}">${values.join(' ')}</${kind}_array>
    <technique_common><accessor source="#${id}-a" count="${values.length / names.length}" stride="${names.length}">
    ${names.map((name) => `<param name="${name}" type="${kind.toLowerCase()}"/>`).join('')}</accessor></technique_common></source>`;
  const inputs = ['INPUT', 'OUTPUT', 'INTERPOLATION', ...Object.keys(tangents)].map((id) => `<input semantic="${id}" source="#${id}"/>`);
  return write('curved.dae', `<?xml version="1.0"?><COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
    <asset><up_axis>Y_UP</up_axis></asset>
    <library_geometries><geometry id="g"><mesh>${source('p', [0, 0, 0, 1, 0, 0, 0, 1, 0], ['X', 'Y', 'Z'])}
    <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
    <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
    <library_animations><animation id="a">${source('INPUT', [0, 1, 2], ['TIME'])}${source('OUTPUT', [0, 3, 3], ['X'])}
    ${source('INTERPOLATION', [interpolation, 'LINEAR', 'LINEAR'], ['INTERPOLATION'], 'Name')}
    ${Object.entries(tangents).map(([id, values]) => source(id, values, ['X', 'Y'])).join('')}
    <sampler id="s">${inputs.join('')}</sampler><channel source="#s" target="n/t.X"/></animation></library_animations>
    <library_visual_scenes><visual_scene id="scene"><node id="n" name="n"><translate sid="t">0 0 0</translate><instance_geometry url="#g"/></node>
    </visual_scene></library_visual_scenes><scene><instance_visual_scene url="#scene"/></scene></COLLADA>`);
}

test('Collada: curved keys are curved, and stepped ones step', () => {
  const xAt = (model, seconds) => poseOf(model, seconds).min[0];
  const eased = 3 * (3 * 0.25 ** 2 - 2 * 0.25 ** 3);
  assertNear([xAt(collada('BEZIER', { IN_TANGENT: [-1, 0, 2 / 3, 3, 2, 3], OUT_TANGENT: [1 / 3, 0, 1, 3, 2, 3] }), 0.25)], [eased], 1e-3);
  assertNear([xAt(collada('HERMITE', { IN_TANGENT: [1, 0, 1, 0, 1, 0], OUT_TANGENT: [1, 0, 1, 0, 1, 0] }), 0.25)], [eased], 1e-3);
  const { folder, frames } = bake(collada('STEP'), '--mode', 'rigid');
  assertNear([xAt(folder, 0.999), xAt(folder, 1.001)], [0, 3], 1e-3);
  assert.ok(frames <= 62, `${frames} frames`);
});

const triangleAt = (x) => `v ${x} 0 0\nv ${x + 1} 0 0\nv ${x} 1 0\nf 1 2 3\n`;
const padded = (number, width) => (number < 0 ? `-${padded(-number, width - 1)}` : `${number}`.padStart(width, '0'));

for (const [pattern, nameOf, step] of [
  ['c_####_mesh', (frame) => `c_${padded(frame + 1, 4)}_mesh`, 1],
  ['c (#)', (frame) => `c (${frame + 1})`, 1],
  ['c_###.##', (frame) => `c_${padded((frame / 2).toFixed(2), 6)}`, 0.5],
  ['c_####', (frame) => `c_${padded(frame - 3, 4)}`, 1],
  ['c-%03d', (frame) => `c-${padded(frame, 3)}`, 1],
  ['c_v2.$F4', (frame) => `c_v2.${padded(frame + 7, 4)}`, 1],
]) {
  test(`a sequence named like ${nameOf(1)}.obj opens from a file, its folder or a pattern`, () => {
    const files = Array.from({ length: 12 }, (_, frame) => write(`${pattern.replace(/\W/g, 'x')}/${nameOf(frame)}.obj`, triangleAt(frame)));
    const folder = path.dirname(files[0]);
    for (const model of [files[0], files[5], folder, path.join(folder, `${pattern}.obj`)]) {
      assert.deepEqual(JSON.parse(boneless('info', model, '--json')).clips.map(({ frames }) => frames), [12]);
      assertNear([poseOf(model, (10 * step) / 30).min[0]], [10]);
    }
  });
}

test('separate models that are numbered like frames open alone, with a word', () => {
  write('walls/wall2_left.obj', `${triangleAt(0)}v 0 0 1\nf 1 2 4\n`);
  assert.match(bake(write('walls/wall1_left.obj', triangleAt(0))).warnings.join(), /opened alone/);
});

/** The attributes of a GLB file's first primitive, corner by corner. */
function cornersOfGlb(file) {
  const bytes = readFileSync(file);
  const length = bytes.readUInt32LE(12);
  const { accessors, bufferViews, meshes: [{ primitives: [{ attributes, indices }] }] } = JSON.parse(bytes.subarray(20, 20 + length));
  const numbersOf = (index) => {
    const { byteOffset = 0, byteLength } = bufferViews[accessors[index].bufferView];
    const Numbers = { 5123: Uint16Array, 5125: Uint32Array, 5126: Float32Array }[accessors[index].componentType];
    return [...new Numbers(new Uint8Array(bytes.subarray(28 + length + byteOffset).subarray(0, byteLength)).buffer)];
  };
  return (name, width) => new Float32Array(numbersOf(indices).flatMap((vertex) => numbersOf(attributes[name]).slice(width * vertex, width * (vertex + 1))));
}

test('tangents are those of MikkTSpace, on a bumpy sheet with a mirrored seam', async () => {
  const writer = new GltfWriter();
  const grid = Array.from({ length: 25 }, (_, at) => [(at % 5) - 2, Math.floor(at / 5)]);
  const faces = grid.flatMap(([x, y], at) => (x < 2 && y < 4 ? [0, 1, 6, 0, 6, 5].map((step) => at + step) : []));
  const attributes = {
    POSITION: writer.accessor(grid.map(([x, y]) => [x + 0.1 * y * y, y + 0.3 * Math.sin(3 * x + y), 0.2 * x * x])),
    NORMAL: writer.accessor(grid.map(([x]) => [-0.4 * x, 0, 1].map((value) => value / Math.hypot(0.4 * x, 1)))),
    TEXCOORD_0: writer.accessor(grid.map(([x, y]) => [Math.abs(x) / 2 + 0.05 * y, 1 - y / 4])),
  };
  const model = write('seam.gltf', writer.text({ scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }], meshes: [{ primitives: [{ attributes, indices: writer.accessor(faces, Uint16Array) }] }] }));
  const corners = cornersOfGlb(path.join(bake(model, '--normals', 'tangent', '--mode', 'relative').folder, 'seam.glb'));
  await mikkTSpace.ready;
  // MikkTSpace has V running up the picture.
  const uvs = corners('TEXCOORD_0', 2).map((value, index) => (index % 2 ? 1 - value : value));
  assertNear([...corners('TANGENT', 4)], [...mikkTSpace.generateTangents(corners('POSITION', 3), corners('NORMAL', 3), uvs)]);
});
