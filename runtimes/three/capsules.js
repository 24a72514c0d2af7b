import * as THREE from 'three';
/** @import { JointPoses } from './joints.js' */
/** @import { Capsule } from './types.js' */

/**
 * How far along the ray it enters the capsule: 0 from inside, and Infinity if it misses.
 * @type {(ray: THREE.Ray, from: THREE.Vector3, to: THREE.Vector3, radius: number) => number}
 */
function entryInto(ray, from, to, radius) {
  const axis = to.clone().sub(from);
  const length = axis.length();
  const offset = ray.origin.clone().sub(from);
  axis.normalize();
  if (offset.distanceTo(axis.clone().multiplyScalar(THREE.MathUtils.clamp(offset.dot(axis), 0, length))) <= radius) return 0;
  const ends = [from, to].map((center) => ray.intersectSphere(new THREE.Sphere(center, radius), new THREE.Vector3())?.distanceTo(ray.origin) ?? Infinity);
  const [start, step] = [offset, ray.direction].map((vector) => vector.clone().addScaledVector(axis, -vector.dot(axis)));
  const side = (-start.dot(step) - Math.sqrt(start.dot(step) ** 2 - step.lengthSq() * (start.lengthSq() - radius ** 2))) / step.lengthSq();
  const height = offset.dot(axis) + side * ray.direction.dot(axis);
  return Math.min(...ends, side >= 0 && height >= 0 && height <= length ? side : Infinity);
}

/**
 * The first capsule of one instance that a ray in the world meets.
 * @param {THREE.Ray} ray
 * @param {Capsule[]} capsules
 * @param {JointPoses} poses
 * @param {THREE.Matrix4} toWorld
 */
export function nearestCapsule(ray, capsules, poses, toWorld) {
  const local = ray.clone().applyMatrix4(toWorld.clone().invert());
  const entries = capsules.map(({ joint, from, to, radius }) => {
    const { position, rotation } = poses.ofJoint(joint);
    const [start, end] = [from, to].map((numbers) => new THREE.Vector3().fromArray(numbers).applyQuaternion(rotation).add(position));
    return entryInto(local, start, end, radius);
  });
  const entry = Math.min(...entries);
  if (!Number.isFinite(entry)) return null;
  const point = local.at(entry, new THREE.Vector3()).applyMatrix4(toWorld);
  return { capsule: capsules[entries.indexOf(entry)].name, distance: point.distanceTo(ray.origin), point };
}
