// Blends, looks and what a game asks of a crowd, through the command line.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { limb, veering } from '../runtimes/cases.js';
import { assertNear, boneless, cached, read, root, scratch } from '../support/programs.js';
import { bake, boxes, distanceBetween, freshFolder, keysAt, poseOf, refusalOf, turnAboutZ } from './models.js';

const manifestOf = ({ folder, name }) => JSON.parse(read(path.join(folder, `${name}.boneless.json`)));
const bakedLimb = cached((options) => bake(...limb(), ...options.split(' ').filter(Boolean)));
const axolotl = path.join(root, 'resources/samples/axolotl.glb');

for (const [rule, options, [x, y]] of [
  ['a mix turns each joint within its parent', '--mix both:0:0.5', [-1 - Math.SQRT1_2, Math.SQRT1_2]],
  ['a mix moves only its bone and those beneath', '--mix lean:0:1 --mix bend:0:1:box1', [-1, -1]],
  ['an added clip adds its change', '--mix bend:0:1 --add raise:1:1', [-0.5, 1 - Math.sqrt(0.75)]],
]) {
  test(`${rule}, in the source and in its export`, () => {
    for (const subject of [limb()[0], bakedLimb('').folder]) {
      const { points } = poseOf(subject, 0, ...(options.includes(' --') ? [] : ['--clip', 'still']), ...options.split(' '));
      // The socket lies in the middle of the four corners at the top.
      const top = points.filter((point) => Math.hypot(point[0] - x, point[1] - y) < 0.11);
      assertNear([0, 1].map((axis) => (Math.min(...top.map((point) => point[axis])) + Math.max(...top.map((point) => point[axis]))) / 2), [x, y], 1e-3);
    }
  });
}

test('a skin blends as its skeleton does, whatever is kept of its transforms', () => {
  const mixes = ['--clip', 'Walk', '--mix', 'Swim:0.4:0.5', '--mix', 'Idle:0.3:0.7:tail1', '--add', 'Swim:0.2:0.6'];
  const truth = poseOf(axolotl, 0.2, ...mixes);
  for (const components of ['pos-rot-scale3', 'matrix']) {
    const { points } = poseOf(bake(axolotl, '--mode', 'skin', '--components', components).folder, 0.2, ...mixes);
    assert.ok(distanceBetween(truth.points.slice(0, 1500), points.slice(0, 1500)) < 1e-3 * Math.hypot(...truth.max.map((most, axis) => most - truth.min[axis])));
  }
});

test('a joint that moves no vertex itself still bends a blend', () => {
  const turn = (node, degrees) => [node, 'rotation', keysAt(2, () => turnAboutZ(degrees))];
  const model = boxes('crane', { low: [turn(0, 0), turn(1, 0)], high: [turn(0, 120), turn(1, -60)] }, [{ mesh: undefined, children: [1] }, { translation: [3, 0, 0] }]);
  const [truth, played] = [model, bake(model).folder].map((subject) => poseOf(subject, 0, '--clip', 'low', '--mix', 'high:0:0.5'));
  assertNear([truth.min[1], distanceBetween(truth.points, played.points)], [3 * Math.sqrt(0.75) - 0.05, 0], 2e-3);
});

test('a mix that cannot be played says why', () => {
  const refusal = (subject, mix) => refusalOf('pose', subject, '--clip', 'still', '--mix', mix, '--out', `${scratch}/no.obj`);
  assert.match(refusal(limb()[0], 'bend:0:1:elbow'), /no bone "elbow"[^]*"box1"/);
  assert.match(refusal(bakedLimb('--mode relative').folder, 'bend:0:1:box1'), /no bones to lay a clip on/);
  assert.match(refusal(limb()[0], 'bend:0'), /CLIP:TIME:WEIGHT/);
});

test('each instance chooses its objects, by name or by look', () => {
  const heights = (subject, ...options) => ['min', 'max'].map((end) => poseOf(subject, 0, ...options)[end][1]);
  assertNear(heights(limb()[0], '--show', 'box0'), [0, 1]);
  for (const options of ['', '--mode relative --engine unity']) {
    const { folder } = bakedLimb(options);
    assertNear([...heights(folder), ...heights(folder, '--show', 'box0'), ...heights(folder, '--show', 'top')], [0, 2, 0, 1, 1, 2], 1e-3);
  }
  assertNear(heights(bakedLimb('--show top').folder), [1, 2], 1e-3);
  assert.match(refusalOf('bake', limb()[0], '--show', 'hat', '--out', freshFolder()), /no object "hat"[^]*"box0"/);
});

test('the turn of the root comes out of the poses, also past half a turn', () => {
  const spin = boxes('spin', { spin: [[0, 'rotation', keysAt(31, (key) => [0, Math.sin(key / 8), 0, Math.cos(key / 8)])]] }, [{ translation: [2, 0, 0] }]);
  for (const [options, turn] of [[veering(), Math.PI / 2], [[spin, '--root-turn'], 7.5]]) {
    const baked = bake(...options);
    assertNear([manifestOf(baked).root_turn.at(-1), distanceBetween(poseOf(baked.folder, 0).points, poseOf(baked.folder, 0.7).points)], [turn, 0], 1e-3);
  }
});

test('assets of one kind share a shader, and a further clip changes only its table', () => {
  const shaderOf = (...options) => manifestOf(bake(...options, '--mode', 'skin', '--components', 'pos-rot', '--engine', 'three')).shader;
  const [one, two] = [shaderOf(axolotl, '--clip', 'Walk'), shaderOf(axolotl, '--clip', 'Walk', '--clip', 'Swim', '--scale', '3', '--weights', '2', '--name', 'giant')];
  assert.equal(one.kind, two.kind);
  assert.ok(two.table.length > one.table.length);
  assert.notEqual(shaderOf(axolotl, '--encoding', 'half').kind, one.kind);
});

test('a project keeps what crowds need', () => {
  const project = path.join(scratch, 'crowd.boneless');
  const options = [...limb(), '--show', 'top', '--root-turn', '--next', 'raise=still@0.25', '--lods', 'auto'];
  boneless('new', options, '--out', project);
  const [direct, stored] = [options, [project]].map((each) => ({ ...manifestOf(bake(...each)), sources: null }));
  assert.deepEqual(stored, direct);
  assert.deepEqual([stored.clips[4].next, stored.clips[4].next_fade, stored.objects.shown, stored.capsules.map(({ name }) => name)], [0, 0.25, [1], ['box1']]);
  assert.match(bake(project, '--clip', 'raise').warnings.join(), /Nothing follows "raise"/);
});
