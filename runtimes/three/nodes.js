// Gives the shaders to WebGPURenderer: as WGSL, or as GLSL where it falls back to WebGL. Only that renderer's users load three/webgpu.

import * as THREE from 'three';
import { NUMBERS, TEXTURES, shaderFor } from './shader.js';
import { toWgsl } from './wgsl.js';
/** @import { Role } from './shader.js' */
/** @import { Shading } from './shading.js' */

/** @type {any} three/webgpu, once it is loaded. Its types do not reach into building nodes. */
let webgpu = null;
/** @type {Promise<void> | undefined} */
let webgpuLoading;

export const areNodesLoaded = () => webgpu !== null;

export function loadNodes() {
  return webgpuLoading ??= import('three/webgpu').then((module) => { webgpu = module; }, (cause) => {
    throw new Error('Boneless: WebGPURenderer needs "three/webgpu", which cannot be loaded. Add it to the import map.', { cause });
  });
}

/** @type {WeakMap<THREE.Object3D, Shading>} Assets of one kind share their nodes, which take their values from the object drawn. */
export const shadingOf = new WeakMap();
/** @type {(object: THREE.Object3D, name: string) => any} */
const uniformOf = (object, name) => shadingOf.get(object)?.uniforms[name].value;

/**
 * A node that adds `glsl` to the shader, and runs it: `glsl` must define `vec4 bonelessRun()`, with a parameter for each input.
 * @type {(shading: Shading, glsl: string, inputs: [node: any, type: string][]) => any}
 */
function glslNode({ uniforms }, glsl, inputs) {
  const { buffer, code, ivec2, textureLoad } = webgpu.TSL;
  /** @type {(node: any, name: string) => any} */
  const following = (node, name) => node.setName(name).onObjectUpdate((/** @type {any} */ { object }) => uniformOf(object, name));
  const node = new webgpu.Node('vec4');
  node.textures = TEXTURES.filter((name) => glsl.includes(`${name},`))
    .map((name) => following(Object.assign(textureLoad(uniforms[name].value, ivec2(0)), { mergeable: false }), name));
  node.numbers = following(buffer(uniforms.bonelessNumbers.value, 'vec4', NUMBERS.count), 'bonelessNumbers');
  node.inputs = inputs.map(([input]) => input);
  node.generate = (/** @type {any} */ builder) => {
    const { isWebGPUBackend } = builder.renderer.backend;
    for (const texture of node.textures) texture.build(builder, 'texture');
    const text = (isWebGPUBackend ? toWgsl(glsl) : glsl).replaceAll('bonelessNumbers', node.numbers.build(builder, 'property'));
    code(text).build(builder, 'void');
    return `bonelessRun${isWebGPUBackend ? '_' : ''}(${inputs.map(([input, type]) => input.build(builder, type)).join(', ')})`;
  };
  return node;
}

/**
 * A variable of a glslNode() that has run.
 * @type {(builder: any, name: string) => any}
 */
const resultOf = (builder, name) => webgpu.TSL.expression(builder.renderer.backend.isWebGPUBackend ? `${name}_` : name, 'vec3');

/** @param {Shading} shading */
function vertexNodes(shading) {
  const { TSL } = webgpu;
  const { library } = shading.asset;
  const data = [0, 1, 2, 3].map((index) => (index < library.dataAttributes ? TSL.attribute(`bonelessData${index}`, 'vec4') : TSL.vec4(0)));
  /** @type {[any, string][]} */
  const dataInputs = data.map((node) => [node, 'vec4']);
  if (shading.role === 'skinned') {
    const glsl = /* glsl */ `${shaderFor(library, 'skinned')}
      vec4 bonelessRun(vec3 place, vec4 a, vec4 b, vec4 c, vec4 d) { return vec4(bonelessCulled(place, bonelessDataOf(a, b, c, d)), 1.0); }`;
    return { position: glslNode(shading, glsl, [[TSL.positionLocal, 'vec3'], ...dataInputs]).xyz };
  }
  const glsl = /* glsl */ `vec3 bonelessHue; vec3 bonelessTint; vec3 bonelessNormal; vec3 bonelessTangent;
    ${shaderFor(library, 'placed')}
    vec4 bonelessRun(int drawn, vec3 place, vec3 facing, vec3 along, vec4 a, vec4 b, vec4 c, vec4 d)
    {
        bl_Vertex moved = bonelessMove(drawn, place, facing, along, bonelessDataOf(a, b, c, d));
        bonelessNormal = moved.normal;
        bonelessTangent = moved.tangent;
        return vec4(moved.position, 1.0);
    }`;
  const [hue, tint] = ['vBonelessHue', 'vBonelessTint'].map((name) => TSL.varyingProperty('vec3', name));
  const [plain, withTangent] = [TSL.vec3(1, 0, 0), TSL.tangentGeometry.xyz].map((tangent) =>
    glslNode(shading, glsl, [[TSL.instanceIndex, 'int'], [TSL.positionGeometry, 'vec3'], [TSL.normalGeometry, 'vec3'], [tangent, 'vec3'], ...dataInputs]));
  // three.js has applied the instance's matrix to the rest pose by now, so this starts again from the geometry.
  const position = TSL.Fn((/** @type {any} */ builder) => {
    const hasTangent = builder.geometry.hasAttribute('tangent');
    TSL.positionLocal.assign((hasTangent ? withTangent : plain).xyz);
    TSL.normalLocal.assign(resultOf(builder, 'bonelessNormal').normalize());
    if (hasTangent) TSL.tangentLocal.assign(resultOf(builder, 'bonelessTangent'));
    if (builder.needsPreviousData()) TSL.positionPrevious.assign(TSL.positionLocal);
    hue.assign(resultOf(builder, 'bonelessHue'));
    tint.assign(resultOf(builder, 'bonelessTint'));
    return TSL.positionLocal;
  })();
  /** @this {any} @param {any} builder */
  function setupDiffuseColor(builder) {
    Object.getPrototypeOf(this).setupDiffuseColor.call(this, builder);
    if (this.isMeshNormalNodeMaterial) return;
    const { rgb } = TSL.diffuseColor;
    rgb.assign(TSL.mat3(hue, hue.zxy, hue.yzx).mul(rgb).max(0).mul(tint));
  }
  return { position, setupDiffuseColor };
}

/** @param {Shading} shading */
function posingNode(shading) {
  const glsl = `${shaderFor(shading.asset.library, 'posing')}\nvec4 bonelessRun(vec2 pixel) { return bonelessPose(pixel); }`;
  // screenCoordinate would be flipped on WebGL, unlike the rows that texelFetch() counts.
  const pixel = webgpu.TSL.Fn((/** @type {any} */ builder) => (builder.renderer.backend.isWebGPUBackend
    ? webgpu.TSL.screenCoordinate : webgpu.TSL.expression('gl_FragCoord.xy', 'vec2')))();
  return glslNode(shading, glsl, [[pixel, 'vec2']]);
}

/** @type {Map<string, any>} */
const nodesOfKind = new Map();

/** @type {(shading: Shading, role: Role) => any} */
function nodesFor(shading, role) {
  const key = `${shading.asset.library.key} ${role === 'instanced' ? 'placed' : role} ${shading.asset.motion.type}`;
  if (!nodesOfKind.has(key)) nodesOfKind.set(key, role === 'posing' ? posingNode(shading) : vertexNodes(shading));
  return nodesOfKind.get(key);
}

/** @type {WeakMap<object, any>} For each position node of ours, the user's own that it ends with. */
const usersPositionOf = new WeakMap();

/**
 * A positionNode that the material has already runs after the motion.
 * @type {(material: THREE.Material & { positionNode?: any }, shading: Shading) => void}
 */
export function patchForNodes(material, shading) {
  const { Fn, positionLocal } = webgpu.TSL;
  const { position, setupDiffuseColor } = nodesFor(shading, shading.role);
  const users = usersPositionOf.has(material.positionNode) ? usersPositionOf.get(material.positionNode) : material.positionNode;
  const positionNode = users ? Fn(() => { positionLocal.assign(position); return users; })() : position;
  usersPositionOf.set(positionNode, users);
  Object.assign(material, { positionNode, needsUpdate: true }, setupDiffuseColor && { setupDiffuseColor });
}

export class NodePosing {
  #quad;

  /** @param {Shading} shading */
  constructor(shading) {
    const fragmentNode = nodesFor(shading, 'posing');
    const settings = { fragmentNode, depthTest: false, depthWrite: false, blending: THREE.NoBlending, fog: false };
    this.#quad = new webgpu.QuadMesh(Object.assign(new webgpu.NodeMaterial(), settings));
    shadingOf.set(this.#quad, shading);
  }

  /** @type {(renderer: any, target: THREE.WebGLRenderTarget) => void} */
  draw(renderer, target) {
    this.state = webgpu.RendererUtils.resetRendererState(renderer, this.state);
    renderer.setRenderTarget(target);
    this.#quad.render(renderer);
    webgpu.RendererUtils.restoreRendererState(renderer, this.state);
  }

  dispose() {
    this.#quad.material.dispose();
  }
}
