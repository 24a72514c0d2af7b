// The fluid and sprites modes, on sequences whose right poses follow from arithmetic.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, boneless, read, sample, scratch, write } from '../support/programs.js';
import { bake, leapingBox, poseOf, refusalOf } from './models.js';
import { ball, joined, objOf, plyOf, sequence, surfaceDistance } from './surfaces.js';

const lastPoseRows = () => read(path.join(scratch, 'pose.obj')).match(/^v .*/gm).map((line) => line.split(' ').slice(1).map(Number));
const distance = (a, b) => Math.hypot(...b.map((value, axis) => a[axis] - value));

// A ball drifts along X while a drop flies farther than its own width in each frame.
const [ballAt, dropAt] = [(frame) => [0.1 * frame, 0, 0], (frame) => [0.15 * frame, 1.6, 0.1 * frame]];
const flight = (frame) => joined(ball(ballAt(frame), 1, 60 + frame % 3, frame), ball(dropAt(frame), 0.06, 8 + frame % 2, frame));

test('a liquid is smooth in slow motion, where its file has no velocities', () => {
  const { folder, mode, texture_bytes: bytes, stream_items: triangles, between_frames_error_mm: error } = bake(sequence('flight/f_#.obj', 6, (frame) => objOf(flight(frame))));
  assert.equal(mode, 'fluid');
  assert.ok(bytes / triangles <= 9, `${bytes / triangles} bytes a triangle-frame`);
  assert.ok(error < 4.3, `${error} mm`);
  for (const frame of [0.4, 2, 2.45, 2.55, 4.6]) {
    const strays = poseOf(folder, frame / 30).points.map((point) => Math.abs(point[1] > 1.3 ? distance(point, dropAt(frame)) - 0.06 : distance(point, ballAt(frame)) - 1));
    // The nearest frame alone would be 45 mm off, and the drop 80 mm.
    assert.ok(Math.max(...strays) < 0.008, `${Math.max(...strays)} m at frame ${frame}`);
  }
});

test('frames are simplified within the budget, and a large one does not set the size of all', () => {
  const source = (name, large) => sequence(`${name}/f_#.ply`, 12, (frame) => plyOf(ball([0, 0, 0], 1, frame === 5 ? large : 8 + frame % 2, 0), 'x y z', 'binary_little_endian'));
  const [small, mixed] = [bake(source('small', 10)), bake(source('mixed', 80))];
  assert.ok(mixed.texture_bytes < small.texture_bytes + 9 * mixed.triangles, `${mixed.texture_bytes} bytes`);
  const coarse = bake(source('mixed', 80), '--max-error', '20mm');
  assert.ok(coarse.triangles < 0.2 * 4 * 80 * 79 && coarse.between_frames_error_mm <= 20, `${coarse.triangles} triangles`);
  const measured = surfaceDistance(poseOf(source('mixed', 80), 5 / 30), poseOf(coarse.folder, 5 / 30));
  assert.ok(measured > 0.002 && measured <= coarse.max_error_mm / 1000 + 1e-5, `${measured} m, and ${coarse.max_error_mm} mm reported`);
});

test('a liquid keeps its colours, and may be absent at first', () => {
  const coloured = ({ points, faces }) => ({ points: points.map((point) => [...point, ...(point[1] > 0.01 ? [255, 128, 0] : [0, 0, 255])]), faces });
  const folders = ['ascii', 'binary_big_endian'].map((format) => bake(path.dirname(sequence(`${format}/f_#.ply`, 5, (frame) =>
    (frame === 0 ? '' : plyOf(coloured(ball([0, 0, 0], 1, 30 + 2 * frame, 0)), 'x y z red green blue', format))))).folder);
  for (const folder of folders) {
    assert.equal(poseOf(folder, 0).triangles.length, 0);
    assertNear([poseOf(folder, 0.1).volume], [4.18], 0.03);
    for (const [, y, , ...colour] of lastPoseRows()) assertNear(colour, y > 0.02 ? [1, 0.5, 0] : [0, 0, 1], 0.02);
    boneless('verify', folder);
  }
});

test('the sample is within its budget and 9 bytes a triangle-frame', () => {
  const { texture_bytes: bytes, stream_items: triangles, between_frames_error_mm: error, warnings } = bake(...sample('splash'));
  assert.ok(bytes / triangles <= 9, `${bytes / triangles} bytes`);
  assert.ok(error <= 1e-3 * JSON.parse(boneless('info', sample('splash'), '--json')).size_mm);
  assert.deepEqual(warnings, []);
});

test('boxes keep their hard edges within 9 bytes a triangle-frame', () => {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [bits & 1, (bits >> 1) & 1, bits >> 2]);
  const sides = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
  const normals = ['-1 0 0', '1 0 0', '0 -1 0', '0 1 0', '0 0 -1', '0 0 1'].map((normal) => `vn ${normal}`);
  const box = (number) => [...corners.map(([x, y, z]) => `v ${x + 2 * (number % 7)} ${y + 2 * Math.floor(number / 7)} ${z}`),
    ...sides.map((side, at) => `f ${side.map((corner) => `${8 * number + corner + 1}//${at + 1}`).join(' ')}`)];
  const { folder, texture_bytes: bytes, stream_items: triangles } = bake(sequence('boxes/b_#.obj', 6, (frame) =>
    [...normals, ...Array.from({ length: 40 + frame }, (_, number) => box(number)).flat()].join('\n')));
  assert.ok(bytes / triangles <= 9, `${bytes / triangles} bytes`);
  poseOf(folder, 0.1);
  assert.deepEqual(new Set(read(path.join(scratch, 'pose.obj')).match(/^vn .*/gm).map((line) => `vn ${line.split(' ').slice(1).map((value) => Number(value) + 0).join(' ')}`)), new Set(normals));
});

test('any model can be baked as a fluid, and a stream in no other mode', () => {
  const { min, max } = poseOf(bake(leapingBox(), '--mode', 'fluid').folder, 0.71);
  assertNear([...min, ...max], [1.9, 0.71, -0.2, 2.1, 1.71, 0.2], 2e-3);
  assert.match(refusalOf('bake', ...sample('splash', '--mode relative'), '--out', `${scratch}/no`), /come and go.*--mode fluid/);
  assert.match(refusalOf('bake', ...sample('splash', '--mode sprites'), '--out', `${scratch}/no`), /sprites mode plays points/);
});

// Particle n is born in frame n and lives for four, rising, growing, turning by 30 degrees a frame and fading from red.
const living = (frame) => [0, 1, 2, 3].map((age) => [frame - age, age]).filter(([id]) => id >= 0);
const cloud = sequence('cloud/p_#.ply', 40, (frame) => plyOf({
  points: living(frame).map(([id, age]) => [id % 5, age, 0, id, 0.2 + 0.1 * age, age * Math.PI / 6, 255 - 60 * age, 0, 0]),
}, 'x y z id width spin red green blue'));

test('sprites are born, move, grow, spin, fade and die, in as few slots as live at once', () => {
  const { folder, mode, vertices, texture_bytes: bytes, stream_items: items } = bake(cloud);
  assert.deepEqual([mode, vertices, items], ['sprites', 16, 154]);
  assert.ok(bytes / items <= 16, `${bytes / items} bytes a particle-frame`);
  for (const subject of [cloud, folder]) {
    const { points } = poseOf(subject, 20.5 / 30);
    // The oldest holds still in its last frame.
    const expected = [[17, 3], [18, 2.5], [19, 1.5], [20, 0.5]].flatMap(([id, age]) => [5, 7, 1, 3].map((eighth) => {
      const [angle, reach] = [eighth * Math.PI / 4 + age * Math.PI / 6, (0.2 + 0.1 * age) * Math.SQRT1_2];
      return [id % 5 + reach * Math.cos(angle), age + reach * Math.sin(angle), 0];
    }));
    assertNear(points.flatMap((point) => point.slice(0, 3)), expected.flat(), 4e-3);
    assertNear(lastPoseRows()[0].slice(3), [75 / 255, 0, 0], 0.01);
    assert.deepEqual([0, 0.99, 1].map((frame) => poseOf(subject, frame / 30).triangles.length), [2, 2, 4]);
  }
});

test('a particle table plays as sprites, and points without ids say so', () => {
  const table = write('sparks.csv', 'frame,id,x,y,z,scale\n0,1,0,0,0,0.5\n1,1,2,0,0,0.5\n1,2,0,5,0,1\n');
  const { min, max } = poseOf(bake(table).folder, 0.5 / 30);
  assertNear([...min, ...max], [0.75, -0.25, 0, 1.25, 0.25, 0], 4e-3);
  const nameless = sequence('nameless/p_#.obj', 5, (frame) => objOf({ points: living(8 - 2 * frame).map(([id, age]) => [id, age, 0]), faces: [] }));
  assert.deepEqual(bake(nameless).problems.map(({ code }) => code), ['particles_without_ids']);
});
