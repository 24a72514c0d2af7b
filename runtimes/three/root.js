import * as THREE from 'three';
import { framesAt } from './timing.js';
/** @import { Manifest, Playhead } from './types.js' */

const UP = new THREE.Vector3(0, 1, 0);

/**
 * How far a clip has travelled and turned since its start. Each lap's travel is turned by the laps before it.
 * @type {(manifest: Manifest, playhead: Playhead) => { travel: THREE.Vector3, turn: number }}
 */
export function rootOf({ root_motion, root_turn }, playhead) {
  const { clip, elapsed, loops } = playhead;
  const { first, second, amount } = framesAt(playhead);
  /** @param {number} frame The turn is W. */
  const at = (frame) => new THREE.Vector4(...(root_motion?.slice(3 * frame, 3 * frame + 3) ?? [0, 0, 0])).setW(root_turn?.[frame] ?? 0);
  const isLooping = loops && clip.loop === 'loop';
  const laps = isLooping ? Math.floor(elapsed / clip.period) : 0;
  const lap = at(clip.first_frame + clip.frames - 1).multiplyScalar(isLooping ? clip.period / clip.duration : 1);
  const within = at(first).lerp(second < first ? lap : at(second), amount);
  // The sum of the turned laps, as a geometric series.
  const isStraight = Math.abs(Math.sin(lap.w / 2)) < 1e-9;
  const reach = isStraight ? laps : Math.sin(laps * lap.w / 2) / Math.sin(lap.w / 2);
  const behind = new THREE.Vector3(reach * lap.x, laps * lap.y, reach * lap.z).applyAxisAngle(UP, isStraight ? 0 : (laps - 1) * lap.w / 2);
  return { travel: new THREE.Vector3().copy(within).applyAxisAngle(UP, laps * lap.w).add(behind), turn: laps * lap.w + within.w };
}
