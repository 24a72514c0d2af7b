import * as THREE from 'three';
/** @import * as Api from './types.js' */

/**
 * Where the wind blows to, as long as it is strong, and its gusts. Every copy of this runtime on a page shares it.
 * @type {THREE.Vector4}
 */
export const WIND = /** @type {any} */ (globalThis)[Symbol.for('boneless.wind')] ??= new THREE.Vector4(1, 0, 0, 0.5);

/** @type {typeof Api.setWind} */
export function setWind(direction, strength = 1, gusts = 0.5) {
  WIND.set(...direction.clone().setLength(Math.max(strength, 0)).toArray(), THREE.MathUtils.clamp(gusts, 0, 1));
}

/**
 * The wind in an instance's own space, as bl_wind_at() has it.
 * @type {(inWorld: THREE.Matrix4, time: number) => THREE.Vector3}
 */
export function windAt(inWorld, time) {
  const wave = (/** @type {number} */ cycles) => Math.sin(2 * Math.PI * cycles);
  const heading = new THREE.Vector3(WIND.x, WIND.y, WIND.z);
  const strength = heading.length();
  const [x, y, z, place] = [0, 1, 2, 3].map((column) => new THREE.Vector3().setFromMatrixColumn(inWorld, column));
  const along = (place.dot(heading.normalize()) - 6 * time) / 24;
  const across = (place.x * heading.z - place.z * heading.x) / 40;
  const gust = 0.6 * wave(along + 0.15 * wave(across)) + 0.4 * wave(0.37 * along + 0.5 * across);
  return new THREE.Vector3(...[x, y, z].map((axis) => heading.dot(axis.normalize()))).multiplyScalar(Math.min(strength * (1 + WIND.w * gust), 3));
}

/**
 * A limb's turn, as its axis times its degrees, as bl_bend() has it.
 * @type {(pointing: THREE.Vector3, flow: THREE.Vector3, lean: number, sway: number, wave: number) => THREE.Vector3}
 */
export function windTurn(pointing, flow, lean, sway, wave) {
  const push = new THREE.Vector3(-flow.z, 0, flow.x).multiplyScalar(0.3 * sway * wave * (4 * wave * wave - 3));
  return pointing.clone().cross(push.addScaledVector(flow, lean + sway * wave)).clampLength(0, 80);
}
