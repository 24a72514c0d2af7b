// A project in which every kind of motion and driver moves a socket, with or without baked motion beneath.

import path from 'node:path';
import { CORNERS, boxes, keysAt, poseOf, turnAboutZ } from '../cases/models.js';
import { scratch, write } from '../support/programs.js';

const wave = (kind, driver, axis, amplitude, rest = {}) => ({ kind, driver, axis, amplitude, frequency: 0.7, ...rest });
const keys = [{ time: 0, value: 0 }, { time: 0.4, value: 1 }, { time: 1.5, value: 0.2 }];

export function heldSocketProject(name, isBaked) {
  boxes(name, isBaked ? { sway: [[0, 'rotation', keysAt(61, (key) => turnAboutZ(20 * Math.sin((key * Math.PI) / 30)))]] } : {});
  return write(`${name}.boneless`, JSON.stringify({
    format: 'boneless-project', version: 3, source: { model: `${name}.gltf` },
    bake: { encoding: 'float', sockets: [{ name: 'tip', kind: 'point', point: CORNERS[7] }] },
    parameters: [{ name: 'open' }, { name: 'pace', max: 2, default: 1.5 }],
    variation: { scale: 0.3 },
    parts: [
      { id: 1, name: 'base', pivot: [0.3, 0, 0.1], motions: [wave('turn', 'spin', [0, 1, 0], 50, { speed_variation: 0.5 }), wave('slide', 'saw', [1, 0, 1], 0.2)] },
      { id: 2, name: 'lid', parent: 1, faces_from: ['object:box0'], pivot: [0, 0.2, -0.1], motions: [
        { kind: 'turn', axis: [1, 0.5, 0], parameter: 'open', amplitude: 60, offset: 5 },
        wave('turn', 'sine', [0, 0, 1], 20, { speed_parameter: 'pace', phase_variation: 1 }),
        wave('stretch', 'noise', [0, 1, 0], 0.3, { amplitude_parameter: 'open' }),
        wave('scale', 'triangle', [0, 1, 0], 0.2, { time_parameter: 'pace' }),
        wave('slide', 'square', [0, 1, 0], 0.1),
        wave('slide', 'curve', [1, 0, 0], 0.3, { keys }),
        wave('turn', 'curve', [0, 1, 1], 40, { keys, clip: 'kick' }),
        { kind: 'wind', axis: [0.2, 1, 0.1], stiffness: 0.3, frequency: 0.8 },
      ] },
    ],
  }));
}

/** Where the socket's corner of the box is, 0.6 s after the clip `kick` began and in a wind of 1.5 toward (-3, 0, 4), by the command line's decoding of the export. */
export function heldCorner(folder, name, seed) {
  const corner = poseOf(path.join(scratch, `${name}.gltf`), 0).points.findIndex((point) => point.every((value, axis) => Math.abs(value - CORNERS[7][axis]) < 1e-6));
  return poseOf(folder, 0.6, '--trigger', 'kick', '--set', 'open=0.8', '--seed', `${seed}`, '--wind', '-0.9,0,1.2,0.8').points[corner];
}
