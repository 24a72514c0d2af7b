// What an export shows between its frames, and how it ends.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, boneless, read, scratch, write } from '../support/programs.js';
import { CORNERS, bake, boxes, distanceBetween, keysAt, leapingBox, poseOf, turnAboutZ } from './models.js';

// A tenth of a percent of the box's diagonal.
const BUDGET = 1e-3 * Math.hypot(0.2, 1, 0.4);
const turned = (degrees) => CORNERS.map(([x, y, z]) => {
  const [cosine, sine] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  return [x * cosine - y * sine, x * sine + y * cosine, z];
});
const wheel = boxes('wheel', { spin: [[0, 'rotation', keysAt(7, (key) => turnAboutZ(120 * key))]] });
const missOfWheel = (folder, frame) => distanceBetween(poseOf(folder, frame / 30).points, turned(120 * frame));

test('the error between frames is the worst at any moment, not that half-way', () => {
  const { folder, between_frames_error_mm: reported } = bake(wheel, '--mode', 'rigid', '--encoding', 'float');
  const worst = 1000 * Math.max(...[0.15, 0.18, 0.21, 0.24, 0.5].map((frame) => missOfWheel(folder, frame)));
  assert.ok(worst > 30);
  assertNear([reported / worst], [1], 0.02);
});

for (const options of [[], ['--mode', 'relative', '--max-error', '0.1%']]) {
  test(`a fast clip gets the frames that the budget takes ${options.join(' ')}`, () => {
    const { folder, between_frames_error_mm: reported } = bake(wheel, ...options);
    assert.ok(reported <= 1000 * BUDGET, `${reported} mm`);
    for (const frame of [0.2, 1.37, 2.81, 5.93]) assert.ok(missOfWheel(folder, frame) <= BUDGET);
  });
}

test('only the clips, and the moments, that need frames get them', () => {
  const flick = keysAt(61, (key) => turnAboutZ(key > 30 ? 170 : 0));
  const { clips, folder } = bake(boxes('flick', { calm: [[0, 'translation', keysAt(61, (key) => [key / 60, 0, 0])]], flick: [[0, 'rotation', flick]] }), '--size', 'tight');
  assert.ok(clips[0].frames === 2 && clips[1].frames < 90, JSON.stringify(clips));
  assert.ok(distanceBetween(poseOf(folder, 30.2 / 30, '--clip', 'flick').points, turned(34)) <= BUDGET);
});

test('a sparse key off the frame grid is reached', () => {
  const { folder } = bake(boxes('bounce', { bounce: [[0, 'translation', [[0, [0, 2, 0]], [0.2917, [0, 0, 0]], [1, [0, 2, 0]]]]] }));
  assertNear([poseOf(folder, 0.2917).min[1]], [0], BUDGET);
});

test('a scale that starts at zero grows from the start', () => {
  const { folder } = bake(boxes('grow', { grow: [[0, 'scale', [[0, [0, 0, 0]], [0.1, [1, 1, 1]]]]] }, [{ rotation: turnAboutZ(90) }]), '--mode', 'rigid');
  assertNear(poseOf(folder, 0.02).min, [-0.2, -0.02, -0.04], BUDGET);
});

test('a scale that passes through zero flips the box, which faces outward on both sides of that', () => {
  const model = boxes('flip', { flip: [[0, 'scale', [[0, [1, 1, 1]], [1.02, [-1, 1, 1]]]]] });
  for (const { folder, mode } of [bake(model), bake(model, '--mode', 'rigid'), bake(model, '--mode', 'relative')]) {
    for (const seconds of [0.2, 0.505, 0.5167, 0.9]) {
      const { max, volume, triangles } = poseOf(folder, seconds);
      const width = Math.abs(1 - seconds / 0.51);
      assertNear([...max, volume], [0.1 * width, 1, 0.2, 0.08 * width], 2e-4);
      if (mode !== 'relative') assert.equal(triangles.length, 12);
    }
  }
});

for (const mode of ['auto', 'rigid', 'relative']) {
  test(`a step stays at its moment beside a smooth track, in the ${mode} mode`, () => {
    const { folder, between_frames_error_mm: reported } = bake(leapingBox(), '--mode', mode);
    assertNear(poseOf(folder, 0.4095).min, [-0.1, 0.4095, -0.2], BUDGET);
    assertNear(poseOf(folder, 0.4105).min, [1.9, 0.4105, -0.2], BUDGET);
    assert.ok(reported <= 1000 * BUDGET);
  });
}

test('stop motion takes no frames beyond its own', () => {
  const { folder, frames } = bake(boxes('stop', { stop: [[0, 'translation', keysAt(500, (key) => [key % 7, 0, 0]), 'STEP']] }));
  assert.equal(frames, 500);
  assertNear([poseOf(folder, 3.9 / 30).min[0]], [2.9], BUDGET);
});

test('jumps beyond what a shader can hold are named', () => {
  const tracks = [[0, 'translation', keysAt(500, (key) => [key % 7, 0, 0]), 'STEP'], [0, 'rotation', keysAt(500, turnAboutZ)]];
  const { warnings, max_error_mm: atFrames } = bake(boxes('jitter', { jitter: tracks }));
  assert.match(warnings.join(), /too many jumps.*"jitter"/);
  assert.ok(atFrames <= 1000 * BUDGET);
});

test('random keys of every kind stay within the error that is reported', () => {
  let state = 7;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const around = (middle, reach) => middle + reach * (2 * random() - 1);
  const values = {
    translation: () => [around(0, 1), around(0, 1), 0], rotation: () => turnAboutZ(around(0, 170)), scale: () => [around(0.5, 1), around(1, 0.5), 1],
  };
  for (let round = 0; round < 30; round++) {
    const tracks = [0, 1].flatMap((node) => Object.entries(values).filter(() => random() < 0.7).map(([property, value]) => {
      const times = [0, random(), random(), 1.1].sort().map((time) => (round % 2 ? time : Math.round(30 * time) / 30));
      return [node, property, times.map((time) => [time, value()]), random() < 0.3 ? 'STEP' : 'LINEAR'];
    }));
    const model = boxes('random', { random: tracks }, [{ children: [1] }, { translation: [0, 1, 0] }]);
    const { folder, between_frames_error_mm: reported, warnings } = bake(model, '--size', 'tight');
    assert.deepEqual(warnings, [], `round ${round}`);
    for (const seconds of [random(), random(), random()]) {
      const found = 1000 * distanceBetween(poseOf(folder, seconds).points, poseOf(model, seconds).points);
      assert.ok(found <= 1.05 * reported + 0.05, `round ${round} at ${seconds} s: ${found} mm, against ${reported}`);
    }
  }
});

const ends = boxes('ends', {
  sway: [[0, 'rotation', keysAt(31, (key) => turnAboutZ(20 * Math.sin((key * Math.PI) / 15)))]],
  spin: [[0, 'rotation', keysAt(30, (key) => turnAboutZ(12 * key))]],
  fall: [[0, 'rotation', keysAt(31, (key) => turnAboutZ(3 * key))]],
});
const loopsOf = (...values) => bake(...values).clips.map(({ loop }) => loop).join();

test('only a clip whose ends meet loops, unless it is told to', () => {
  assert.equal(loopsOf(ends), 'loop,loop,once');
  assert.equal(loopsOf(ends, '--loop', 'fall=loop', '--loop', 'sway=once'), 'once,loop,loop');
  boneless('new', ends, '--out', path.join(scratch, 'ends.boneless'));
  assert.equal(loopsOf(path.join(scratch, 'ends.boneless')), 'loop,loop,once');
});

test('a stored project that says nothing of loops still loops', () => {
  assert.equal(loopsOf(write('old.boneless', '{"format": "boneless-project", "version": 2, "source": {"model": "ends.gltf"}}')), 'loop,loop,loop');
});

test('a clip for each object gets an offer to merge them, which plays them together', () => {
  const drop = (node, seconds) => [[node, 'translation', [[0, [node, 2, 0]], [seconds, [node, 0, 0]]]]];
  const model = boxes('drops', { a: drop(0, 1), b: drop(1, 0.5), c: drop(2, 0.75) }, [0, 1, 2].map((x) => ({ translation: [x, 2, 0] })));
  assert.match(bake(model).warnings.join(), /--merge-clips/);
  assert.doesNotMatch(bake(ends).warnings.join(), /--merge-clips/);
  const project = path.join(scratch, 'drops.boneless');
  boneless('new', model, '--merge-clips', '--out', project);
  const { folder, clips, warnings } = bake(project);
  assert.deepEqual([clips.length, warnings], [1, []]);
  assertNear([poseOf(folder, 1).max[1], poseOf(folder, 0.5).max[1], poseOf(folder, 0.5).min[1]], [1, 2, 0], 4 * BUDGET);
  assert.match(read(project), /merge_clips/);
});
