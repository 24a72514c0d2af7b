// The one table of calls and their results that the core and every runtime must agree on.
//
// The ruler is a box with a socket that moves 1 m along X each second, baked at 10 frames a second, so a socket's X names
// the frame that is shown. Each of its clips lasts a second, and has the event `tick` at 0.25 s.

import { boxes, keysAt, turnAboutZ } from '../cases/models.js';

const slide = [[0, 'translation', keysAt(31, (key) => [key / 30, 0, 0])]];
const leap = [[0, 'translation', [[0, [0, 0, 0]], [0.41, [2, 0, 0]], [1, [2, 0, 0]]], 'STEP'], [1, 'translation', slide[0][2]]];
const clips = { loop: slide, once: slide, bounce: slide, stepped: slide, leap };

export const ruler = () => [
  boxes('ruler', clips, [{ mesh: undefined, children: [1] }, {}]),
  ...'--fps 10 --socket tip=box1 --loop loop=loop --loop bounce=ping-pong --loop stepped=loop --blend stepped=stepped'.split(' '),
  ...Object.keys(clips).flatMap((clip) => ['--event', `${clip}:tick@0.25`]),
];

/** Each is what holds, the calls, and the X of the socket at each query. `play` takes a clip, a fade, a speed and an offset. */
export const frameCases = [
  ['time runs between frames', 'time 0.25, socket tip', [0.25]],
  ['a loop starts again', 'time 2.3, socket tip', [0.3]],
  ['a clip counts from the call', 'time 5, play loop 0 1 0, time 5.4, socket tip', [0.4]],
  ['speed and offset add up', 'time 1, play loop 0 2 0.5, time 1.4, socket tip', [0.3]],
  ['a loop runs backward through its start', 'play loop 0 -1 0.2, time 0.5, socket tip', [0.7]],
  ['a clip that plays once holds its ends', 'play once 0 1 0, time 7, socket tip, play once 0 -1 0.5, time 9, socket tip', [1, 0]],
  ['a ping-pong turns at both ends', 'play bounce 0 1 0, time 1.3, socket tip, time 2.2, socket tip', [0.7, 0.2]],
  ['a speed of 0 holds, and does not wrap', 'play loop 0 0 0.65, time 3, socket tip, play loop 0 0 1.5, socket tip', [0.65, 1]],
  ['a stepped clip holds each frame', 'play stepped 0 1 0, time 0.39, socket tip, time 0.41, socket tip', [0.3, 0.4]],
  ['a rounded time still reaches its frame', 'play stepped 0 0 0.39999, socket tip', [0.4]],
  ['a jump comes at its own moment', 'play leap 0 0 0.409, socket tip, play leap 0 0 0.411, socket tip', [0.409, 2.411]],
  ['a fade blends two running clips', 'time 0.2, play once 0.4 1 0.8, time 0.3, socket tip, time 0.7, socket tip', [0.45, 1]],
];

/** The same, with the number of events that arrive. The core sends none, and so sits these out. */
export const eventCases = [
  ['an event comes once', 'time 0.2, tick, time 0.3, tick, tick, time 0.9, tick', 1],
  ['a long step brings the events of every lap', 'time 3.3, tick', 4],
  ['an event at the starting offset comes', 'play loop 0 1 0.25, time 0.125, tick', 1],
  ['an event before the starting offset does not', 'time 0.1, play loop 0 1 0.3, tick, time 0.5, tick', 0],
  ['events come backward too', 'play loop 0 -1 0.5, time 1.3, tick', 2],
  ['a ping-pong passes an event both ways', 'play bounce 0 1 0, time 2, tick', 2],
  ['a clip that plays once passes it once', 'play once 0 1 0, time 5, tick', 1],
  ['a held clip sends nothing', 'play loop 0 0 0.25, time 5, tick', 0],
];

/** Each is an export, and two lists of calls that must leave an instance in the same state. `try` lets a call be refused. */
export const sameStateCases = [
  ['an unknown garment changes nothing', 'outfit', 'wear boots, try wear shirt hat', 'wear boots'],
  ['the body counts as always worn', 'outfit', 'wear body boots', 'wear boots'],
  ['an unknown clip changes nothing', 'stacked', 'time 1, try play nothing 0 1 0, try trigger nothing', 'time 1'],
  ['an unknown parameter changes nothing', 'stacked', 'try set nothing 1', 'time 0'],
  ['a baked clip that is triggered just plays', 'stacked', 'time 1, trigger sway', 'time 1, play sway 0 1 0'],
];

// The limb is two boxes 1 m long, one on the other, with a socket at its top. Its clips turn them about Z.
const held = (node, degrees) => [node, 'rotation', keysAt(31, () => turnAboutZ(degrees))];
const limbClips = {
  still: [held(0, 0), held(1, 0)], bend: [held(1, 90)], lean: [held(0, 90)], both: [held(0, 90), held(1, 90)],
  raise: [[1, 'rotation', keysAt(31, (key) => turnAboutZ(30 + 2 * key))]],
  slow: [[0, 'translation', keysAt(61, (key) => [key / 30, 0, 0])]], quick: [[0, 'translation', keysAt(31, (key) => [key / 7.5, 0, 0])]],
};
export const limb = () => [
  boxes('limb', limbClips, [{ children: [1] }, { translation: [0, 1, 0], children: [2] }, { translation: [0, 1, 0], mesh: undefined }]),
  ...'--mode rigid --socket tip=box2 --capsules --loop slow=loop --loop quick=loop --look top=box1'.split(' '),
];

const SLANT = Math.SQRT1_2;
/** Each is what holds, the calls, and the X and Y of the limb's socket at each query. */
export const mixCases = [
  ['a fade turns each joint within its parent', 'play both 2 1 0, time 1, socket tip', [-1 - SLANT, SLANT]],
  ['a layer moves only its bone and those beneath', 'play lean 0 1 0, layer 0 bend 1 box1 0 0 1 0, socket tip', [-1, -1]],
  ['a layer of all bones is a fade', 'layer 1 both 0.5 - 0 0 1 0, socket tip', [-1 - SLANT, SLANT]],
  ['the upper layer lies over the lower', 'layer 1 still 0.5 box1 0 0 1 0, layer 0 bend 1 box1 0 0 1 0, socket tip', [-SLANT, 1 + SLANT]],
  ['a layer fades in and out', 'layer 0 bend 1 box1 0 2 1 0, time 1, socket tip, time 2, unlayer 0 2, time 3, socket tip, time 5, socket tip', [-SLANT, 1 + SLANT, -SLANT, 1 + SLANT, 0, 2]],
  ['an additive clip adds its change', 'play bend 0 1 0, layer 0 raise 1 - 1 0 0 1, socket tip', [-0.5, 1 - Math.sqrt(0.75)]],
  ['a blend keeps two loops in step as its weight changes', 'blend slow quick 0.5, time 0.75, socket tip, blend slow quick 1, time 1, socket tip', [1.5, 2, 3, 2]],
  ['a layer of an unknown bone changes nothing', 'try layer 0 bend 1 nothing 0 0 1 0, socket tip', [0, 2]],
];

/** In a second it goes 1 m along Z while it turns by a quarter about Y. */
export const veering = () => [
  boxes('veering', { veer: [[0, 'translation', keysAt(31, (key) => [0, 0, key / 30])], [0, 'rotation', keysAt(31, (key) => [0, Math.sin((key * Math.PI) / 120), 0, Math.cos((key * Math.PI) / 120)])]] }),
  ...'--root-turn --loop loop'.split(' '),
];
