import * as THREE from 'three';
import { clone as cloneSkeletal } from 'three/addons/utils/SkeletonUtils.js';
import { primitivesOf } from './loading.js';
import { InstanceRecords } from './records.js';
import { Shading, disposeMaterials } from './shading.js';
/** @import { BonelessAsset } from './asset.js' */
/** @import * as Api from './types.js' */

/** @implements {Api.BonelessSkeletal} */
export class BonelessSkeletal extends THREE.Group {
  #records;
  #shading;
  /** @type {Api.Primitive[]} */
  #primitives = [];

  /**
   * @param {BonelessAsset} asset
   * @param {THREE.Object3D} scene
   * @param {THREE.AnimationClip[]} animations
   */
  constructor(asset, scene, animations) {
    super();
    this.asset = asset;
    this.animations = animations;
    this.#records = new InstanceRecords(asset, 1);
    this.#shading = new Shading(asset, 'skinned', this.#records);
    this.add(cloneSkeletal(scene));
    for (const primitive of primitivesOf(this)) {
      this.#adopt(primitive);
      primitive.castShadow = primitive.receiveShadow = true;
    }
  }

  /** @param {Api.Primitive} primitive */
  #adopt(primitive) {
    primitive.material = this.cullMaterial(primitive.material.clone());
    this.#shading.attach(primitive);
    this.#primitives.push(primitive);
  }

  /** @param {boolean} [recursive] */
  clone(recursive) {
    const twin = new BonelessSkeletal(this.asset, new THREE.Group(), []).clear().copy(this, recursive);
    twin.#records.copy(this.#records);
    const originals = primitivesOf(this);
    primitivesOf(twin).forEach((primitive, index) => this.#primitives.includes(originals[index]) && twin.#adopt(primitive));
    return /** @type {this} */ (twin);
  }

  dispose() {
    super.dispose();
    this.#primitives.forEach(disposeMaterials);
    this.#shading.dispose();
  }

  /** @type {Api.BonelessSkeletal['cullMaterial']} */
  cullMaterial(material) {
    return this.#shading.patch(material);
  }

  /** @type {Api.BonelessSkeletal['wear']} */
  wear(garments) {
    this.hideZones(this.asset.masksFor(garments));
  }

  /** @type {Api.BonelessSkeletal['hideZones']} */
  hideZones(masks) {
    this.#records.setMasks(0, masks);
  }
}
