// The plugin's component, and the exports' own classes.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { assertNear, read, run, write } from '../../support/programs.js';
import { bakes } from '../exports.js';
import { drive, maskOf, testRuntime } from '../runtime_tests.js';
import { driverProgram, manifestFileOf, runtimeOf, unreal } from './component.js';
import { exportOf } from './editor.js';

testRuntime(unreal);

const POSE = 14;
const tipAfter = (calls, runtime = unreal) => drive(runtime, 'limb', `${calls}, socket tip`).at(-1).slice(0, 3);

test('unreal: each export plays alike through the plugin\'s class, through its own, and with no data asset', () => {
  for (const key of Object.keys(bakes)) {
    const { clips, sockets } = exportOf(key).manifest;
    const clip = clips.findLast(({ events }) => events.length) ?? clips.at(-1);
    const calls = `time 1, play ${clip.name} 0 1 0.1, time 9.4, tick, record 0, root${sockets.length ? ', socket tip' : ''}`;
    // The awkward event's name is printed as it is, which is not JSON.
    const [plugin, ...others] = ['plugin', 'own', 'by-hand'].map((choice) => {
      const [program, ...values] = runtimeOf(choice).driver(key);
      return run(program, values, '9', calls.split(', '));
    });
    assert.deepEqual(others, [plugin, plugin], key);
    for (const { name } of clip.events) assert.ok(plugin.includes(name), name);
  }
  assertNear(tipAfter('layer 0 bend 1 box1 0 0 1 0', runtimeOf('own')), [-100, 0, 100], 0.1);
});

test('unreal: a game that was written against the released component runs unchanged', () => {
  const then = run(driverProgram, 'game-then');
  assert.match(then, /"1 tap"/);
  assert.equal(run(driverProgram, 'game-now'), then);
});

test('unreal: a component can change its asset, and refuses one that it cannot play', () => {
  const ruler = write('renamed.json', JSON.stringify({ ...JSON.parse(read(manifestFileOf('ruler'))), prefix: 'limb' }));
  assertNear(drive(unreal, 'limb', `play bend 1 1 0, tick, asset ${ruler}, time 0.25, socket tip`)[0].slice(0, 3), [25, 0, 0], 0.1);
  const limb = JSON.parse(read(manifestFileOf('limb')));
  const faults = ['{"clips": [', { ...limb, clips: [] }, { ...limb, joints: limb.joints.slice(0, 1) }, { ...limb, root_turn: [0] }];
  for (const fault of faults) {
    const [program, ...values] = unreal.driver('limb');
    const file = write('fault.json', typeof fault === 'string' ? fault : JSON.stringify(fault));
    const { status, stderr } = spawnSync(program, [...values, '1', `asset ${file}`, 'play bend 1 1 0', 'tick', 'socket tip', 'turn', 'ray 0 0 0 1 0 0'], { encoding: 'utf8' });
    assert.equal(status, 0);
    assert.match(stderr, /^Boneless: .* has no asset that it can play.*\n$/);
  }
});

test('unreal: an instance has a row in the posing pass only while it is mixed, and a steady crowd does no work', () => {
  const found = drive(unreal, 'limb', 'tick, work, play bend 1 1 0, data, tick, data, work, time 2, tick, data, work');
  assert.deepEqual(found.map((values) => values[POSE] ?? values), [[0, 0], 0, 1, [1, 1], 0, [0, 0]]);
  const rowAfter = (calls) => drive(unreal, 'limb', `layer 0 bend 1 - 0 0 1 0, tick, ${calls}, tick, data`)[0][POSE];
  assert.deepEqual(['time 9', 'unlayer 0 1, time 0.9', 'unlayer 0 1, time 1', 'weigh 0 0 0', 'pass 0', 'end'].map(rowAfter), [1, 1, 0, 0, 0, 0]);
});

test('unreal: all actors of an asset share one draw, which grows with them', () => {
  const [data, work, [width, height]] = drive(unreal, 'limb', 'others 40 lean, play bend 1 1 0, tick, data, work, drawn');
  assert.deepEqual([data[POSE], work[1], width, height], [41, 1, 8 * exportOf('limb').manifest.layout.elements, 64]);
});

test('unreal: a layer keeps its clip at a weight of 0 until it is cleared, and does nothing without the pass', () => {
  const afterLayer = (calls) => tipAfter(`layer 0 bend 1 box1 0 0 1 0, ${calls}`);
  assertNear(afterLayer('weigh 0 0 0, tick, weigh 0 1 0'), [-100, 0, 100], 0.1);
  assertNear(afterLayer('try layer 2 lean 1 - 0 0 1 0'), [-100, 0, 100], 0.1);
  for (const calls of ['unlayer 0 0, weigh 0 1 0', 'pass 0']) assertNear(afterLayer(calls), [0, 0, 200], 0.1);
});

test('unreal: sends each event once from a blend that is set each frame, from a layer, and up to the next clip', () => {
  const frames = Array.from({ length: 22 }, (_, frame) => `time ${frame / 10}, blend loop stepped ${frame / 21}, tick`);
  assert.deepEqual(drive(unreal, 'ruler', frames.join(', ')), ['tick', 'tick']);
  assert.equal(drive(unreal, 'ruler', 'play once 0 0 0, layer 1 loop 1 - 0 0 1 0, time 1.3, tick, unlayer 1 0, time 5, tick').length, 2);
  assert.equal(drive(unreal, 'chained', 'play once 0 1 0, time 1.3, tick, tick').length, 2);
});

test('unreal: a ray finds the nearest instance, wherever it stands and however large', () => {
  const ray = 'ray 1000 0 100 -1 0 0';
  const [[, plain], [, nearer], [, doubled], none] = drive(unreal, 'limb',
    `${ray}, place 0 600 0 0 0 1, ${ray}, place 1 300 0 0 ${Math.PI / 2} 2, ray 300 2000 200 0 -3 0, ray 1000 0 100 1 0 0`);
  assertNear([nearer, doubled], [plain - 600, 2 * plain], 0.01);
  assert.deepEqual(none, []);
});

test('unreal: shows objects and looks by name', () => {
  const shown = drive(unreal, 'limb', 'data, show top, data, try show box0 nothing, data, show box0 top, data, show, data');
  assert.deepEqual(shown.map((data) => ~data[POSE + 1] & 0xFFFF), [3, 2, 2, 3, 0]);
});

test('unreal: gives each slot of a skeletal mesh the mask of its layer', () => {
  const { materials, paint: { layers } } = exportOf('skeletal').manifest;
  assert.deepEqual(drive(unreal, 'skeletal', `wear jacket, slots ${materials.map(({ id }) => id).join(' ')}`),
    materials.map(({ layer }) => maskOf(layers, layer, ['jacket'])));
});

test('unreal: takes the meshes in order when none has the socket of a layer', () => {
  const { layers } = exportOf('outfit').manifest.paint;
  const records = drive(unreal, 'outfit', `wear shirt, unmarked, ${layers.map((_, layer) => `record ${layer}`).join(', ')}`);
  assert.deepEqual(records.map((record) => record.slice(12, 14)), layers.map((_, layer) => maskOf(layers, layer, ['shirt'])));
});

test('unreal: keeps the other instances playing on a mesh that it is given late', () => {
  const { record } = exportOf('arm').manifest;
  assertNear(drive(unreal, 'arm', 'late')[0].slice(0, record.length), record.map((entry) => entry.default));
});
