// Has WebGPU's compiler read translated shaders, which takes far less time than drawing with them.

import { BonelessAsset } from '/runtimes/three/runtime.js';
import { NUMBERS, TEXTURES, shaderFor } from '/runtimes/three/shader.js';
import { toWgsl } from '/runtimes/three/wgsl.js';
import { renderer } from './stage.js';

const BINDINGS = TEXTURES.map((name, index) => `@group(0) @binding(${index}) var ${name}: texture_2d<f32>;`).join('\n') +
  `@group(1) @binding(0) var<uniform> bonelessNumbers: array<vec4f, ${NUMBERS.count}>;`;

/** What the compiler says of each export's shaders, with its shared library and with its own. */
export async function faultsIn(manifests) {
  const faults = [];
  for (const address of manifests) {
    const { manifest, motion, levels, shader, library } = await BonelessAsset.load(address);
    const role = manifest.mode === 'skeletal' ? 'skinned' : 'placed';
    const shaders = [shaderFor(library, role), shaderFor(new BonelessAsset(manifest, motion, levels, shader).library, role)];
    if (manifest.shader.poses) shaders.push(shaderFor(library, 'posing'));
    for (const glsl of shaders) {
      const code = BINDINGS + toWgsl(`vec3 bonelessHue; vec3 bonelessTint; ${glsl}`);
      const { messages } = await renderer.backend.device.createShaderModule({ code }).getCompilationInfo();
      faults.push(...messages.map(({ message, lineNum }) => `${address}: ${message} in ${code.split('\n')[lineNum - 1]}`));
    }
  }
  return faults;
}
