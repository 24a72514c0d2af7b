// Surfaces that are meshed anew in each frame, and the distance between two poses as surfaces.

import { Triangle, Vector3 } from 'three';
import { write } from '../support/programs.js';

/** A ball whose rings and turn differ from frame to frame, so that no vertex lasts. */
export function ball(centre, radius, rings, turn) {
  const around = 2 * rings;
  const at = (ring, step) => {
    const [up, along] = [Math.PI * ring / rings, turn + 2 * Math.PI * step / around];
    return [Math.sin(up) * Math.cos(along), Math.cos(up), -Math.sin(up) * Math.sin(along)].map((value, axis) => centre[axis] + radius * value);
  };
  const points = [at(0, 0), ...Array.from({ length: (rings - 1) * around }, (_, index) => at(1 + Math.floor(index / around), index % around)), at(rings, 0)];
  const number = (ring, step) => Math.min(ring === 0 ? 0 : 1 + (ring - 1) * around + step % around, points.length - 1);
  const faces = Array.from({ length: rings * around }, (_, index) => {
    const [ring, step] = [Math.floor(index / around), index % around];
    return [...new Set([number(ring, step), number(ring + 1, step), number(ring + 1, step + 1), number(ring, step + 1)])];
  });
  return { points, faces };
}

export const joined = (first, second) => ({
  points: [...first.points, ...second.points], faces: [...first.faces, ...second.faces.map((face) => face.map((point) => point + first.points.length))],
});

export const objOf = ({ points, faces }) => [...points.map((point) => `v ${point.join(' ')}`), ...faces.map((face) => `f ${face.map((point) => point + 1).join(' ')}`)].join('\n');

/** `columns` names the numbers of each point. Colours are bytes. */
export function plyOf({ points, faces = [] }, columns = 'x y z', format = 'ascii') {
  const types = columns.split(' ').map((name) => [/red|green|blue/.test(name) ? 'uchar' : 'float', name]);
  const header = ['ply', `format ${format} 1.0`, `element vertex ${points.length}`, ...types.map((type) => `property ${type.join(' ')}`),
    `element face ${faces.length}`, 'property list uchar int vertex_indices', 'end_header\n'].join('\n');
  if (format === 'ascii') return header + [...points, ...faces.map((face) => [face.length, ...face])].map((row) => `${row.join(' ')}\n`).join('');
  const bytesOf = (Type, value) => Buffer.from(new Type([value]).buffer)[format.includes('big') ? 'reverse' : 'slice']();
  return Buffer.concat([Buffer.from(header), ...points.flatMap((point) => point.map((value, at) => bytesOf(types[at][0] === 'uchar' ? Uint8Array : Float32Array, value))),
    ...faces.flatMap((face) => [bytesOf(Uint8Array, face.length), ...face.map((point) => bytesOf(Int32Array, point))])]);
}

/** Returns the first file. */
export const sequence = (name, count, contentOf) =>
  Array.from({ length: count }, (_, frame) => write(name.replace('#', `${frame}`.padStart(3, '0')), contentOf(frame)))[0];

/** The farthest that up to 150 corners of each pose lie from the other's triangles. */
export function surfaceDistance(first, second) {
  const nearest = new Vector3();
  const reach = ({ points }, { triangles }) => {
    const faces = triangles.map((corners) => new Triangle(...corners.map((corner) => new Vector3(...corner)))).filter((face) => face.getArea() > 0);
    return Math.max(0, ...points.filter((_, index) => index % Math.ceil(points.length / 150) === 0).map((point) => new Vector3(...point))
      .map((point) => faces.reduce((least, face) => Math.min(least, face.closestPointToPoint(point, nearest).distanceTo(point)), Infinity)));
  };
  return Math.max(reach(first, second), reach(second, first));
}
