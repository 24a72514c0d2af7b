// Small models whose right poses follow from arithmetic, and ways to ask the command line about them.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { boneless, program, read, scratch, write } from '../support/programs.js';
import { GltfWriter } from '../support/gltf_writer.js';

/** A box from -0.1 to 0.1 in X, 0 to 1 in Y and -0.2 to 0.2 in Z. */
export const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [bits & 1 ? 0.1 : -0.1, (bits >> 1) & 1, bits & 4 ? 0.2 : -0.2]);
const FACES = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]].flatMap(([a, b, c, d]) => [a, b, c, a, c, d]);

export const turnAboutZ = (degrees) => [0, 0, Math.sin((degrees * Math.PI) / 360), Math.cos((degrees * Math.PI) / 360)];
export const keysAt = (count, valueAt) => Array.from({ length: count }, (_, key) => [key / 30, valueAt(key)]);

/**
 * Writes a file of boxes, each of which has a morph that leans its top by 1 along X. `clips` holds a list of tracks for each
 * name. A track is a node, a path or a pointer into that node, a list of [time, value], and perhaps an interpolation.
 */
export function boxes(name, clips, nodes = [{}], edit = () => {}) {
  const writer = new GltfWriter();
  const targetOf = (node, property) => (property.startsWith('/')
    ? { path: 'pointer', extensions: { KHR_animation_pointer: { pointer: `/nodes/${node}${property}` } } } : { node, path: property });
  const children = nodes.flatMap((node) => node.children ?? []);
  const document = {
    scenes: [{ nodes: [...nodes.keys()].filter((node) => !children.includes(node)) }],
    nodes: nodes.map((node, index) => ({ name: `box${index}`, mesh: 0, ...node })),
    meshes: [{ primitives: [{
      attributes: { POSITION: writer.accessor(CORNERS) }, indices: writer.accessor(FACES, Uint16Array),
      targets: [{ POSITION: writer.accessor(CORNERS.map(([, y]) => [y, 0, 0])) }],
    }] }],
    animations: Object.entries(clips).map(([clip, tracks]) => ({
      name: clip,
      channels: tracks.map(([node, property], sampler) => ({ sampler, target: targetOf(node, property) })),
      samplers: tracks.map(([, , keys, interpolation]) => ({
        input: writer.accessor(keys.map(([time]) => time)), output: writer.accessor(keys.map(([, value]) => value)), interpolation,
      })),
    })),
  };
  edit(document, writer);
  return write(`${name}.gltf`, writer.text(document));
}

/** Leaps by 2 along X at 0.41 s, between two frames, while it rises by 1 in a second. */
export const leapingBox = () => boxes('leap', { leap: [
  [0, 'translation', [[0, [0, 0, 0]], [0.41, [2, 0, 0]], [1, [2, 0, 0]]], 'STEP'], [1, 'translation', keysAt(31, (key) => [0, key / 30, 0])],
] }, [{ mesh: undefined, children: [1] }, {}]);

export const freshFolder = () => mkdtempSync(path.join(scratch, 'out'));

/** The report, with the export's `folder`. */
export function bake(model, ...options) {
  const folder = options.includes('--out') ? options[options.indexOf('--out') + 1] : freshFolder();
  return { ...JSON.parse(boneless('bake', model, '--out', folder, '--json', ...options)), folder };
}

/** What a command that must fail prints. */
export function refusalOf(...values) {
  const { status, stderr } = spawnSync(program, values, { encoding: 'utf8' });
  assert.ok(status === 1 || status === 2, `It ended with ${status}: ${stderr}`);
  return stderr;
}

/** `volume` is positive if the triangles face outward. */
export function poseOf(subject, seconds, ...options) {
  const file = path.join(scratch, 'pose.obj');
  boneless('pose', subject, '--time', `${seconds}`, '--out', file, ...options);
  const rowsOf = (kind) => read(file).split('\n').filter((line) => line.startsWith(`${kind} `)).map((line) => line.split(' ').slice(1).map(parseFloat));
  const points = rowsOf('v');
  const triangles = rowsOf('f').map((corners) => corners.map((corner) => points[corner - 1]));
  const determinant = ([a, b, c]) => [0, 1, 2].reduce((sum, axis) => sum + a[axis] * (b[(axis + 1) % 3] * c[(axis + 2) % 3] - b[(axis + 2) % 3] * c[(axis + 1) % 3]), 0);
  const [min, max] = [Math.min, Math.max].map((pick) => [0, 1, 2].map((axis) => pick(...points.map((point) => point[axis]))));
  return { points, triangles, min, max, volume: triangles.reduce((sum, triangle) => sum + determinant(triangle) / 6, 0) };
}

/** The farthest that a point of either list lies from the other list. */
export function distanceBetween(first, second) {
  const reach = (from, to) => Math.max(...from.map((a) => Math.min(...to.map((b) => Math.hypot(...a.map((value, axis) => value - b[axis]))))));
  return Math.max(reach(first, second), reach(second, first));
}
