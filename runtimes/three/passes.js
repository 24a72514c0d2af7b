// #if SEPARATE_MODULES
import * as THREE from 'three';
// #endif

/**
 * A material that follows every later change to `material`, but has a shader of its own.
 * @param {THREE.Material} material
 * @param {(material: THREE.Material) => unknown} patch
 * @returns {THREE.Material}
 */
function patchedTwin(material, patch) {
  const twin = Object.create(material, { id: { value: Reflect.get(new THREE.Material(), 'id') }, _listeners: { value: {} } });
  if (material instanceof THREE.ShaderMaterial) twin.uniforms = { ...material.uniforms };
  patch(twin);
  const { onBeforeCompile, customProgramCacheKey } = twin;
  twin.onBeforeCompile = (/** @type {THREE.WebGLProgramParametersWithUniforms} */ shader, /** @type {THREE.WebGLRenderer} */ renderer) => {
    material.onBeforeCompile(shader, renderer);
    onBeforeCompile(shader, renderer);
  };
  twin.customProgramCacheKey = () => material.customProgramCacheKey() + customProgramCacheKey();
  return twin;
}

/** Makes meshes move in the passes that three.js draws with other materials than their own. */
class Passes {
  #patch;
  /** @type {Map<THREE.Material, THREE.Material>} */
  #twins = new Map();
  #hasComplained = false;

  /** @param {(material: THREE.Material) => unknown} patch Gives a material the export's vertex shader. */
  constructor(patch) {
    this.#patch = patch;
  }

  /** @param {THREE.Mesh} mesh */
  attach(mesh) {
    this.#patch(mesh.customDepthMaterial = new THREE.MeshDepthMaterial());
    this.#patch(mesh.customDistanceMaterial = new THREE.MeshDistanceMaterial());
    // A class that extends the mesh may have these too.
    const { onBeforeShadow, onBeforeRender, onAfterRender } = mesh;
    // All groups cast their shadows through one material, whose map three.js would set up only for the first.
    mesh.onBeforeShadow = (...values) => {
      onBeforeShadow.apply(mesh, values);
      const [renderer, , , , , material] = values;
      if (!Array.isArray(mesh.material) || mesh.material.every(({ alphaTest, alphaToCoverage }) => alphaTest === 0 && !alphaToCoverage)) return;
      material.needsUpdate = true;
      renderer.state.useProgram(/** @type {any} */ (null));
    };

    /** @type {number | undefined} */
    let drawCount;
    // An override material cannot be swapped, so its twin is drawn here, and its own draw is left with nothing to do.
    mesh.onBeforeRender = (renderer, scene, camera, geometry, material, group) => {
      onBeforeRender.call(mesh, renderer, scene, camera, geometry, material, group);
      if (!('isWebGLRenderer' in renderer)) return this.#complain();
      if (material !== scene.overrideMaterial || material instanceof THREE.RawShaderMaterial) return;
      mesh.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, mesh.matrixWorld);
      mesh.normalMatrix.getNormalMatrix(mesh.modelViewMatrix);
      renderer.renderBufferDirect(camera, scene, geometry, this.#twinOf(material), mesh, /** @type {any} */ (group));
      [drawCount, geometry.drawRange.count] = [geometry.drawRange.count, 0];
    };
    mesh.onAfterRender = (...values) => {
      mesh.geometry.drawRange.count = drawCount ?? mesh.geometry.drawRange.count;
      drawCount = undefined;
      onAfterRender.apply(mesh, values);
    };
  }

  dispose() {
    this.#twins.forEach((twin) => twin.dispose());
    this.#twins.clear();
  }

  /** @param {THREE.Material} material */
  #twinOf(material) {
    const twin = this.#twins.get(material) ?? patchedTwin(material, this.#patch);
    this.#twins.set(material, twin);
    return twin;
  }

  #complain() {
    if (!this.#hasComplained) console.error('Boneless: this mesh stands still, since its shader needs WebGLRenderer.');
    this.#hasComplained = true;
  }
}

/** @param {THREE.Mesh} mesh */
function disposeMaterials({ material, customDepthMaterial, customDistanceMaterial }) {
  for (const each of [material, customDepthMaterial, customDistanceMaterial].flat()) each?.dispose();
}

// #if SEPARATE_MODULES
export { Passes, disposeMaterials };
// #endif
