/** @import * as THREE from 'three' */
/** @import { Level, Manifest } from './types.js' */

/**
 * @typedef {object} Look
 * @property {number} number
 * @property {number[]} hidden A bit for each object, in four numbers of 16 bits.
 * @property {number} users How many instances have it.
 */

/** Which objects each instance shows. */
export class Looks {
  /** @type {Look[]} Each one that has been used. */
  all = [];
  version = 0;
  /** @type {Map<string, Look>} */
  #byMask = new Map();
  #objects;

  /**
   * @param {Manifest} manifest
   * @param {number} capacity
   */
  constructor({ objects }, capacity) {
    this.#objects = objects ?? { names: [], shown: [], looks: [] };
    this.numbers = new Uint32Array(capacity);
    this.hiding(this.#maskOf(this.#objects.shown)).users = capacity;
  }

  /** @param {string[]} names Of objects and of named looks. */
  showing(names) {
    return this.hiding(this.#maskOf(names.flatMap((name) => {
      const numbers = this.#objects.looks?.find((look) => look.name === name)?.objects
        ?? this.#objects.names.flatMap((each, number) => (each === name ? [number] : []));
      if (numbers.length === 0) throw new Error(`Boneless: there is no object or look "${name}".`);
      return numbers;
    })));
  }

  /** @param {number[]} hidden */
  hiding(hidden) {
    const look = this.#byMask.get(`${hidden}`) ?? { number: this.all.length, hidden, users: 0 };
    this.#byMask.set(`${hidden}`, look);
    return this.all[look.number] = look;
  }

  /** @type {(index: number, look: Look) => void} */
  give(index, look) {
    this.all[this.numbers[index]].users--;
    this.numbers[index] = look.number;
    look.users++;
    this.version++;
  }

  /** The objects that no instance shows. */
  hiddenInAll() {
    return [0, 1, 2, 3].map((quarter) => this.all.reduce((bits, look) => (look.users > 0 ? bits & look.hidden[quarter] : bits), 0xffff));
  }

  /** @param {number[]} shown */
  #maskOf(shown) {
    const hidden = [0, 0, 0, 0];
    this.#objects.names.forEach((_, number) => { hidden[number >> 4] |= Number(!shown.includes(number)) << (number & 15); });
    return hidden;
  }
}

/**
 * A level's indices without the hidden objects, and the range of each material in them.
 * @type {(level: Level, hidden: number[]) => { indices: number[], groups: THREE.GeometryGroup[] }}
 */
export function trianglesOf({ geometry, objectOfVertex }, hidden) {
  const all = geometry.index?.array ?? [];
  /** @type {number[]} */
  const indices = [];
  const groups = geometry.groups.map(({ start, count, materialIndex }) => {
    const first = indices.length;
    for (let at = start; at < start + count; at += 3) {
      const object = objectOfVertex?.[all[at]] ?? 0;
      if (((hidden[object >> 4] >> (object & 15)) & 1) === 0) indices.push(all[at], all[at + 1], all[at + 2]);
    }
    return { start: first, count: indices.length - first, materialIndex };
  });
  return { indices, groups };
}
