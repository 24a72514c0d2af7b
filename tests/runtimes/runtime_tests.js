// What every engine's runtime must do, given a driver that runs it in the engine or against a stand-in.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, run } from '../support/programs.js';
import { eventCases, frameCases, mixCases, sameStateCases } from './cases.js';
import { exportsFor } from './exports.js';
import { heldCorner } from './held_socket.js';

/** Gives a driver its commands, and returns what it prints: a list for each query, and the name of each event. */
export function drive({ engine, driver }, key, commands) {
  const [command, ...values] = driver(key);
  const layers = exportsFor(engine)[key].manifest.paint?.layers?.length ?? 1;
  return run(command, values, `${layers}`, commands.split(', ')).split('\n').filter(Boolean).map((line) => JSON.parse(line));
}

/** The two halves of what these garments hide of a layer. */
export function maskOf(layers, layer, worn) {
  if (layer > 0 && !worn.includes(layers[layer].name)) return [0xFFFF, 0xFFFF];
  const covers = layers.filter(({ name }) => worn.includes(name)).flatMap(({ hides }) => hides ?? []);
  const zones = new Set(covers.filter((cover) => cover.layer === layers[layer].name).flatMap((cover) => cover.zones));
  const mask = [...zones].reduce((sum, zone) => sum + 2 ** zone, 0);
  return [mask % 65536, Math.floor(mask / 65536)];
}

export function testFrames(runtime) {
  for (const [rule, calls, expected] of frameCases) {
    test(`${runtime.engine}: ${rule}`, () => {
      const places = drive(runtime, 'ruler', calls).filter(Array.isArray).flatMap((socket) => socket.slice(0, 3));
      assertNear(places, expected.flatMap((x) => runtime.place([x, 0, 0])), 2e-4 * runtime.metre);
    });
  }
}

function testGameplay(runtime) {
  const { engine, place, metre } = runtime;
  const placesAfter = (key, calls) => drive(runtime, key, calls).filter(Array.isArray).flatMap((socket) => socket.slice(0, 3));
  for (const [rule, calls, expected] of mixCases) {
    test(`${engine}: ${rule}`, () => {
      assertNear(placesAfter('limb', calls), expected.flatMap((x, at) => (at % 2 ? [] : place([x, expected[at + 1], 0]))), 2e-3 * metre);
    });
  }

  test(`${engine}: the next clip starts at the moment that its forerunner ends`, () => {
    const calls = 'play once 0 1 0, time 1.3, tick, socket tip, time 2.3, tick, socket tip, play leap 0 2 0, time 3, tick, socket tip';
    assertNear(placesAfter('chained', calls), [0.3, 0.7, (3 + 0.2) / 2].flatMap((x) => place([x, 0, 0])), 1e-3 * metre);
  });

  test(`${engine}: each lap of root motion starts where the last one turned to`, () => {
    const [travel, [turn]] = drive(runtime, 'veering', 'time 2.5, root, turn');
    assertNear(travel, place([1, 0, 0.5]), 1e-3 * metre);
    assertNear([Math.cos(turn), Math.sin(turn)], [-Math.SQRT1_2, -Math.SQRT1_2], 1e-3);
  });

  test(`${engine}: a ray hits the capsules where the blend has them`, () => {
    const rayAt = (x, y) => `ray ${place([x, y, 5]).join(' ')} ${place([0, 0, -1]).map((value) => value / metre).join(' ')}`;
    const rays = [[0, 0.5], [0, 1.6], [-0.6, 1]].map(([x, y]) => rayAt(x, y)).join(', ');
    const hits = drive(runtime, 'limb', `${rays}, layer 0 bend 1 box1 0 0 1 0, ${rays}`);
    assert.deepEqual(hits.map(([capsule]) => capsule), [0, 1, undefined, 0, undefined, 1]);
    assertNear(hits.flatMap((hit) => hit.slice(1)), Array(4).fill(4.78 * metre), 0.05 * metre);
  });
}

/** `place`, `turn` and `metre` carry a position, a rotation and a length into the engine's space. */
export function testRuntime(runtime) {
  const { engine, place, turn, metre } = runtime;
  const manifestOf = (key) => exportsFor(engine)[key].manifest;

  test(`${engine}: hands the shader its clips, seed and parameters`, () => {
    const [first, faded] = drive(runtime, 'axolotl', 'record 0, time 2, play Idle 0 2 1, time 3, play Swim 0.5 0 0.25, record 0');
    assertNear(first.slice(0, 4), [0, 0, 1, 1]);
    assertNear(faded, [2, 0.25, 0, 3, 1, 1.5, 2, 0.5, 0, 0, 0, 0, 0, 0]);
    const [fired] = drive(runtime, 'pistol', 'time 4, trigger fire, set hammer 0.75, seed 77, record 0');
    assertNear([...fired.slice(0, 4), fired[11], ...fired.slice(14)], [1, 4, 1, 1, 77, 0, 0.75, 0]);
    assertNear(drive(runtime, 'arm', 'record 0')[0].slice(14), manifestOf('arm').paint.parameters.map((each) => each.default));
  });

  testFrames(runtime);
  testGameplay(runtime);
  for (const [rule, calls, count] of eventCases)
    test(`${engine}: ${rule}`, () => assert.deepEqual(drive(runtime, 'ruler', calls), Array(count).fill('tick')));
  for (const [rule, key, ...twins] of sameStateCases) {
    test(`${engine}: ${rule}`, () => {
      const records = (manifestOf(key).paint.layers ?? [0]).map((_, layer) => `record ${layer}`).join(', ');
      assert.deepEqual(...twins.map((calls) => drive(runtime, key, `${calls}, ${records}`).filter(Array.isArray)));
    });
  }

  test(`${engine}: sends the events of several names, each once`, () => {
    // Walk lasts 1.07 s, with left at 0.2 and step at 0.27 and 0.8.
    assert.deepEqual(drive(runtime, 'axolotl', 'time 0.19, tick, time 0.25, tick, tick, time 1.3, tick'), ['left', 'left', 'step', 'step']);
  });

  test(`${engine}: hides what the worn garments cover`, () => {
    const { layers } = manifestOf('outfit').paint;
    const records = layers.map((_, layer) => `record ${layer}`).join(', ');
    const masks = drive(runtime, 'outfit', `${records}, wear shirt boots, ${records}`).map((record) => record.slice(12, 14));
    assert.deepEqual(masks, [layers.map(({ name }) => name), ['shirt', 'boots']].flatMap((worn) => layers.map((_, layer) => maskOf(layers, layer, worn))));
    assert.notDeepEqual(masks[0], masks[layers.length]);
  });

  for (const key of ['held', 'stacked']) {
    test(`${engine}: a ${key} socket stays on its corner, whatever parts, parameters, the wind and the seed do`, () => {
      const start = key === 'stacked' ? 'play sway 0 1 0, ' : '';
      const [found] = drive(runtime, key, `${start}wind ${place([-3, 0, 4]).join(' ')} 1.5 0.8, seed 4321, set open 0.8, trigger kick, time 0.6, socket tip`);
      assertNear(found.slice(0, 3), place(heldCorner(exportsFor(engine)[key].folder, key, 4321)), 1e-3 * metre);
    });
  }

  test(`${engine}: reads sockets and root motion in its own axes`, () => {
    const { clips: [walk], sockets: [{ positions, rotations }] } = manifestOf('axolotl');
    const at = (numbers, frame, size = 3) => numbers.slice(size * frame, size * frame + size);
    const mixed = (a, b, weights) => a.map((value, axis) => weights[0] * value + weights[1] * b[axis]);
    const step = walk.duration / (walk.frames - 1);
    const [whole, between] = drive(runtime, 'axolotl', `time ${2 * walk.period + 5 * step}, socket tip, ` +
      `time ${5.25 * step}, socket tip`);
    assertNear(whole.slice(0, 3), place(at(positions, 5)), 1e-4 * metre);
    assertNear(whole.slice(3), turn(at(rotations, 5, 4)));
    assertNear(between.slice(0, 3), place(mixed(at(positions, 5), at(positions, 6), [0.75, 0.25])), 1e-4 * metre);
    assertNear(drive(runtime, 'mapped', 'time 2.25, root')[0], place([2.25, 0, 4.5]), 1e-4 * metre);
  });
}
