import * as THREE from 'three';
/** @import { Clip, Playhead } from './types.js' */

/**
 * The frame within a clip, with its fraction. Frames lie evenly from each knot to the next.
 * @param {Clip} clip
 * @param {number} seconds
 */
function frameAt(clip, seconds) {
  const knots = clip.knots ?? [0, 0, clip.duration, clip.frames - 1];
  let at = 0;
  while (at + 4 < knots.length && knots[at + 2] <= seconds) at += 2;
  const share = (seconds - knots[at]) / Math.max(knots[at + 2] - knots[at], 1e-9);
  return THREE.MathUtils.lerp(knots[at + 1], knots[at + 3], THREE.MathUtils.clamp(share, 0, 1));
}

/**
 * The two frames that the shader blends, and how far between them.
 * @param {Playhead} playhead
 */
export function framesAt({ clip, elapsed, loops }) {
  const { duration, period } = clip;
  let seconds = THREE.MathUtils.clamp(elapsed, 0, duration);
  if (loops && clip.loop === 'loop') seconds = THREE.MathUtils.euclideanModulo(elapsed, period);
  if (loops && clip.loop === 'ping-pong') seconds = THREE.MathUtils.pingpong(elapsed, duration);
  const last = clip.first_frame + clip.frames - 1;
  const smooth = clip.stepped ? 0 : 1;
  if (seconds >= duration) {
    return { first: last, second: clip.first_frame, amount: (smooth * (seconds - duration)) / Math.max(period - duration, 1e-9) };
  }
  const frame = clip.first_frame + frameAt(clip, seconds);
  const first = Math.min(Math.floor(frame + 0.001), last);
  return { first, second: Math.min(first + 1, last), amount: smooth * Math.max(frame - first, 0) };
}

/**
 * How many multiples of `cycle` lie from `from`, inclusive, to `to`.
 * @type {(from: number, to: number, cycle: number) => number}
 */
const passes = (from, to, cycle) => (to < from ? passes(-from, -to, cycle) : Math.ceil(to / cycle) - Math.ceil(from / cycle));

/**
 * How often a clip passes `time` while it plays from `from`, inclusive, to `to`.
 * @param {Clip} clip
 * @param {number} time
 * @param {number} from
 * @param {number} to
 */
export function crossings(clip, time, from, to) {
  if (time > clip.duration + 1e-4) return 0;
  const sign = to < from ? -1 : 1;
  if (clip.loop === 'once' || clip.duration === 0) return Number(sign * from <= sign * time && sign * time < sign * to);
  const cycle = clip.loop === 'loop' ? clip.period : 2 * clip.duration;
  const comesTwice = clip.loop === 'ping-pong' && time > 0 && time < clip.duration;
  return passes(from - time, to - time, cycle) + (comesTwice ? passes(from + time - cycle, to + time - cycle, cycle) : 0);
}
