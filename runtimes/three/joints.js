// Where joints and sockets are, blended as the shader blends the mesh.

import * as THREE from 'three';
import { ALL_JOINTS } from './playback.js';
import { framesAt } from './timing.js';
/** @import { Playback } from './playback.js' */
/** @import { Joint, Playhead, Socket, Track } from './types.js' */

class Rigid {
  position = new THREE.Vector3();
  rotation = new THREE.Quaternion();

  /** @type {(track: Track, playhead: Playhead) => Rigid} */
  static along({ positions = [], rotations = [] }, playhead) {
    const { first, second, amount } = framesAt(playhead);
    const [from, to] = [first, second].map((frame) => {
      const pose = new Rigid();
      pose.position.fromArray(positions, 3 * frame);
      pose.rotation.fromArray(rotations, 4 * frame).normalize();
      return pose;
    });
    return from.blend(to, amount);
  }

  /** @type {(other: Rigid, weight: number) => Rigid} */
  blend(other, weight) {
    this.position.lerp(other.position, weight);
    this.rotation.slerp(other.rotation, weight);
    return this;
  }

  /** @type {(from: Rigid, to: Rigid, weight: number) => Rigid} */
  addChange(from, to, weight) {
    this.position.addScaledVector(to.position.sub(from.position), weight);
    this.rotation.multiply(new THREE.Quaternion().slerp(from.rotation.invert().multiply(to.rotation), weight));
    return this;
  }

  /** @param {Rigid} parent */
  carryBy(parent) {
    this.position.applyQuaternion(parent.rotation).add(parent.position);
    this.rotation.premultiply(parent.rotation);
    return this;
  }

  invert() {
    this.position.negate().applyQuaternion(this.rotation.invert());
    return this;
  }
}

/** One instance at one moment. */
export class JointPoses {
  #joints;
  #mix;
  #isExact;
  /** @type {Rigid[]} */
  #known = [];

  /**
   * @param {Joint[]} joints
   * @param {ReturnType<Playback['mix']>} mix
   * @param {boolean} isExact Whether the posing pass is on. If not, tracks blend in the model's space, and without layers.
   */
  constructor(joints, mix, isExact) {
    this.#joints = joints;
    this.#mix = mix;
    this.#isExact = isExact;
  }

  /**
   * @param {number} index
   * @returns {Rigid}
   */
  ofJoint(index) {
    return this.#known[index] ??= this.#pose(this.#joints[index], this.#joints[index].parent, index);
  }

  /** @param {Socket} socket */
  ofSocket(socket) {
    return this.#pose(socket, socket.joint ?? -1, socket.joint ?? -1);
  }

  /**
   * `joint` decides which layers move the track.
   * @type {(track: Track, parentIndex: number, joint: number) => Rigid}
   */
  #pose(track, parentIndex, joint) {
    const { now, before, weight, layers } = this.#mix;
    const parent = this.#isExact && (weight < 1 || layers.length > 0) ? this.#joints[parentIndex] : undefined;
    /** @param {Playhead} playhead */
    const local = (playhead) => Rigid.along(track, playhead).carryBy(parent ? Rigid.along(parent, playhead).invert() : new Rigid());
    const pose = local(before).blend(local(now), weight);
    for (const layer of this.#isExact ? layers : []) {
      if (joint < 0 ? layer.end !== ALL_JOINTS : joint < layer.first || joint >= layer.end) continue;
      if (layer.isAdditive) pose.addChange(local({ clip: layer.playhead.clip, elapsed: 0, loops: false }), local(layer.playhead), layer.weight);
      else pose.blend(local(layer.playhead), layer.weight);
    }
    return parent ? pose.carryBy(this.ofJoint(parentIndex)) : pose;
  }
}
