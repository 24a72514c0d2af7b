// Gives the shaders to WebGLRenderer.

import * as THREE from 'three';
import { NUMBERS, TEXTURES, shaderFor } from './shader.js';
/** @import { Library, Role } from './shader.js' */
/** @import { Shading } from './shading.js' */

const DECLARATIONS = `uniform highp sampler2D ${TEXTURES.join(', ')};\nuniform vec4 bonelessNumbers[${NUMBERS.count}];\n`;

/** @type {(library: Library, role: Role) => { head: string, call: string }} */
function packageShader(library, role) {
  const names = [0, 1, 2, 3].map((index) => `bonelessData${index}`);
  const inputs = names.map((name, index) => (index < library.dataAttributes ? `attribute vec4 ${name};\n` : `const vec4 ${name} = vec4(0.0);\n`));
  const head = DECLARATIONS + inputs.join('');
  const data = `bonelessDataOf(${names.join(', ')})`;
  if (role === 'skinned') return { head: head + shaderFor(library, role), call: `transformed = bonelessCulled(transformed, ${data});` };
  const tangent = '#ifdef USE_TANGENT\ntangent.xyz\n#else\nvec3(1.0, 0.0, 0.0)\n#endif';
  return {
    head: `${head}varying vec3 bonelessHue, bonelessTint;\n${shaderFor(library, role)}`,
    call: `bl_Vertex bonelessMoved = bonelessMove(gl_InstanceID, position, normal,\n${tangent}\n, ${data});`,
  };
}

/** @param {Shading} shading */
function assetShader({ asset, role }) {
  if (role === 'skinned') return { head: asset.shader, call: 'transformed = bonelessCull(transformed);' };
  const tint = asset.shader.includes('vec3 bonelessColor;') ? 'bonelessColor' : 'vec3(1.0)';
  const call = `${asset.manifest.prefix}_Vertex bonelessMoved = bonelessVertex();\nbonelessTint = ${tint};`;
  return { head: `${asset.shader}\nvarying vec3 bonelessTint;`, call };
}

/**
 * @param {THREE.Material} material
 * @param {Shading} shading
 * @param {boolean} mayBeUsersOwn Code that a user wrote may call the asset's own library, and so gets that one.
 */
export function patchForWebGl(material, shading, mayBeUsersOwn) {
  const { asset, role, uniforms } = shading;
  const isUsersOwn = () => mayBeUsersOwn && role !== 'placed' && (material instanceof THREE.ShaderMaterial || material.onBeforeCompile !== patch);
  /** @param {THREE.WebGLProgramParametersWithUniforms} shader */
  const patch = (shader) => {
    const { head, call } = isUsersOwn() ? assetShader(shading) : packageShader(asset.library, role);
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader.replace('void main() {', () => `${head}\nvoid main() {\n${role === 'skinned' ? '' : call}`);
    if (role === 'skinned') {
      shader.vertexShader = shader.vertexShader.replace('#include <project_vertex>', `${call}\n$&`);
      return;
    }
    shader.vertexShader = shader.vertexShader
      .replace('#include <beginnormal_vertex>', '$&\nobjectNormal = bonelessMoved.normal;\n#ifdef USE_TANGENT\nobjectTangent = bonelessMoved.tangent;\n#endif')
      .replace('#include <begin_vertex>', '$&\ntransformed = bonelessMoved.position;');
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', 'varying vec3 bonelessHue, bonelessTint;\n$&')
      .replace('#include <color_fragment>', '$&\ndiffuseColor.rgb = bonelessTint * max(mat3(bonelessHue, bonelessHue.zxy, bonelessHue.yzx) * diffuseColor.rgb, 0.0);');
  };
  material.onBeforeCompile = patch;
  material.customProgramCacheKey = () => (isUsersOwn() ? asset.shader + material.onBeforeCompile : asset.library.key + role);
}

/**
 * A material that follows every later change to `material`, but has a shader of its own.
 * @type {(material: THREE.Material, shading: Shading) => THREE.Material}
 */
export function patchedTwin(material, shading) {
  const twin = Object.create(material, { id: { value: Reflect.get(new THREE.Material(), 'id') }, _listeners: { value: {} } });
  if (material instanceof THREE.ShaderMaterial) twin.uniforms = { ...material.uniforms };
  patchForWebGl(twin, shading, false);
  const { onBeforeCompile, customProgramCacheKey } = twin;
  twin.onBeforeCompile = (/** @type {THREE.WebGLProgramParametersWithUniforms} */ shader, /** @type {THREE.WebGLRenderer} */ renderer) => {
    material.onBeforeCompile(shader, renderer);
    onBeforeCompile(shader, renderer);
  };
  twin.customProgramCacheKey = () => material.customProgramCacheKey() + customProgramCacheKey();
  return twin;
}

/**
 * Makes the next draw send its uniforms, even if it has the last one's material.
 * @param {THREE.WebGLRenderer} renderer
 */
export const resendUniforms = (renderer) => renderer.state.useProgram(/** @type {any} */ (null));

export class WebGlPosing {
  #triangle;
  #viewport = new THREE.Vector4();

  /** @param {Shading} shading */
  constructor({ asset, uniforms }) {
    this.#triangle = new THREE.Mesh(new THREE.BufferGeometry(), new THREE.RawShaderMaterial({
      uniforms, glslVersion: THREE.GLSL3, depthTest: false, depthWrite: false, blending: THREE.NoBlending,
      vertexShader: 'void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }',
      fragmentShader: `precision highp float;\nprecision highp int;\n${DECLARATIONS}${shaderFor(asset.library, 'posing')}
        out vec4 bonelessRow;\nvoid main() { bonelessRow = bonelessPose(gl_FragCoord.xy); }`,
    }));
    this.#triangle.geometry.setDrawRange(0, 3);
  }

  /**
   * It draws within the renderer's own frame, and so not through render(), which would start another.
   * @type {(renderer: THREE.WebGLRenderer, target: THREE.WebGLRenderTarget, camera: THREE.Camera) => void}
   */
  draw(renderer, target, camera) {
    const [before, face, level] = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()];
    const none = /** @type {any} */ (null);
    // A shadow sets its viewport behind the back of getCurrentViewport().
    this.#viewport.fromArray(renderer.getContext().getParameter(renderer.getContext().VIEWPORT));
    renderer.setRenderTarget(target);
    resendUniforms(renderer);
    renderer.renderBufferDirect(camera, none, this.#triangle.geometry, this.#triangle.material, this.#triangle, none);
    renderer.setRenderTarget(before, face, level);
    renderer.state.viewport(this.#viewport);
  }

  dispose() {
    this.#triangle.material.dispose();
  }
}
