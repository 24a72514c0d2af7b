import * as THREE from 'three';
import { windTurn } from './wind.js';
/** @import { Drive, Socket, SocketMotion } from './types.js' */

/** @param {number} bits */
function scramble(bits) {
  bits = Math.imul(bits ^ (bits >>> 16), 2146121005);
  bits = Math.imul(bits ^ (bits >>> 15), 1935289751);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** @param {number} bits */
const signedShare = (bits) => (scramble(bits) >>> 8) / 8388608 - 1;
/** @param {number} value */
const fraction = (value) => value - Math.floor(value);

/**
 * From -1 to 1, as the shader has it.
 * @param {number} seed
 * @param {number} salt
 */
export const randomOf = (seed, salt) => (seed === 0 ? 0 : signedShare(scramble(seed) + salt));

/**
 * The seed that the shader gives an instance that has none.
 * @param {THREE.Vector3} place In the world.
 */
export function seedOfPlace(place) {
  return place.toArray().reduce((bits, coordinate) => scramble(bits + Math.floor(coordinate * 64 + 0.37)), 0) >>> 8;
}

/** @type {Record<string, (cycles: number) => number>} */
const WAVES = {
  sine: (cycles) => Math.sin(2 * Math.PI * cycles),
  triangle: (cycles) => 1 - 4 * Math.abs(fraction(cycles + 0.25) - 0.5),
  square: (cycles) => (fraction(cycles) < 0.5 ? 1 : -1),
  saw: (cycles) => 2 * fraction(cycles + 0.5) - 1,
  noise: (cycles) => THREE.MathUtils.lerp(signedShare(Math.floor(2 * cycles) + 1), signedShare(Math.floor(2 * cycles) + 2),
    THREE.MathUtils.smoothstep(fraction(2 * cycles), 0, 1)),
  spin: (cycles) => cycles,
};

/**
 * @param {number[]} samples
 * @param {number} share
 */
function curveAt(samples, share) {
  const place = THREE.MathUtils.clamp(share, 0, 1) * (samples.length - 1);
  const whole = Math.min(Math.floor(place), samples.length - 2);
  return THREE.MathUtils.lerp(samples[whole], samples[whole + 1], place - whole);
}

/**
 * @param {SocketMotion} motion
 * @param {Drive} drive
 */
function signalOf(motion, { time, seed, parameters, cues }) {
  const [gain, bias, least, most] = motion.response;
  if (motion.driver === 'parameter') return THREE.MathUtils.clamp(gain * (parameters[motion.parameter] ?? 0) + bias, least, most);
  const rate = motion.rate * (parameters[motion.speed_parameter] ?? 1) * (1 + motion.rate_variation * randomOf(seed, motion.salt));
  const shift = motion.shift + motion.shift_variation * randomOf(seed, motion.salt + 1);
  const cycles = rate * (parameters[motion.time_parameter] ?? time) + shift;
  if (motion.driver !== 'curve') return WAVES[motion.driver](cycles);
  if (motion.clip < 0) return curveAt(motion.curve, motion.time_parameter < 0 ? fraction(cycles) : cycles);
  let sum = 0;
  for (const { play: [clip, start, speed], weight } of cues) {
    let seconds = speed === 0 ? start : (time - start) * speed;
    if (speed !== 0 && motion.repeat > 0) seconds = THREE.MathUtils.euclideanModulo(seconds, motion.repeat);
    if (speed !== 0 && motion.repeat < 0) seconds = THREE.MathUtils.pingpong(seconds, -motion.repeat);
    if (clip === motion.clip) sum += weight * curveAt(motion.curve, rate * seconds + shift);
  }
  return sum;
}

/**
 * Moves a socket from where its track puts it to where the parts take it, as the shader moves the surface beneath it.
 * @param {Socket} socket
 * @param {{ position: THREE.Vector3, rotation: THREE.Quaternion }} pose It is changed.
 * @param {boolean} isCarried Whether baked motion carries the parts. If not, the track does not count.
 * @param {Drive} drive
 */
export function moveByParts({ motions, rest_position, rest_rotation }, pose, isCarried, drive) {
  if (!motions || !rest_position || !rest_rotation) return;
  const rest = { position: new THREE.Vector3().fromArray(rest_position), rotation: new THREE.Quaternion().fromArray(rest_rotation) };
  const [position, rotation] = [rest.position.clone(), rest.rotation.clone()];
  for (const motion of motions) {
    const amount = motion.offset + motion.amplitude * (drive.parameters[motion.amplitude_parameter] ?? 1) * signalOf(motion, drive);
    const [pivot, axis] = [motion.pivot, motion.axis].map((numbers) => new THREE.Vector3().fromArray(numbers));
    const arm = position.clone().sub(pivot);
    if (motion.kind === 'slide') position.addScaledVector(axis, amount);
    if (motion.kind === 'scale') position.addScaledVector(arm, Math.max(amount, -1));
    if (motion.kind === 'stretch') position.addScaledVector(axis, arm.dot(axis) * Math.max(amount, -1));
    if (motion.kind === 'turn' || motion.kind === 'wind') {
      const degrees = motion.kind === 'turn' ? axis.multiplyScalar(amount)
        : windTurn(axis, drive.wind, motion.offset, motion.amplitude, signalOf(motion, drive)).multiplyScalar(motion.weight ?? 1);
      const turn = new THREE.Quaternion().setFromAxisAngle(degrees.clone().normalize(), THREE.MathUtils.degToRad(degrees.length()));
      position.addVectors(pivot, arm.applyQuaternion(turn));
      rotation.premultiply(turn);
    }
  }
  const carrier = isCarried ? pose : rest;
  const carry = carrier.rotation.clone().multiply(rest.rotation.clone().invert());
  pose.position = position.sub(rest.position).applyQuaternion(carry).add(carrier.position);
  pose.rotation = carry.multiply(rotation);
}
