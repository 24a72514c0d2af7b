// The Custom nodes of the shared materials, fed by the import's wiring and the component's data.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { poseOf } from '../../cases/models.js';
import { bakes } from '../exports.js';
import { drive } from '../runtime_tests.js';
import { unreal } from './component.js';
import { exportOf, fullProject, nodesOf } from './editor.js';
import { compile, drawPoses, drawVertices, functionOf, wiredFunction } from './renderer.js';

/** Up to 100 points of each must lie within 2 mm of one of the other's. */
function assertSameShape(drawn, { points }) {
  for (const [from, to] of [[drawn, points], [points, drawn]]) {
    for (const [x, y, z] of from.filter((_, index) => index % Math.ceil(from.length / 100) === 0))
      assert.ok(to.some((other) => (other[0] - x) ** 2 + (other[1] - y) ** 2 + (other[2] - z) ** 2 < 4e-6), `Nothing is at ${[x, y, z]}.`);
  }
}

const exportedPose = (key, seconds, options) => poseOf(exportOf(key).folder, seconds, ...options.split(' '));

test('unreal: every Custom node compiles', () => {
  const { assets } = fullProject();
  const main = 'float4 main(uint at : AT) : SV_Target { return float4(node(at), 1); }';
  // engine_shader_test runs the node of an export's own function, so one of those will do here.
  for (const [at, owner] of Object.entries(assets).filter(([name]) => /\/MF_(Boneless_|arm$)|\/M_.*_Poses$/.test(name))) {
    const textures = [];
    const node = wiredFunction(owner, { parameters: [] }, (name) => `Texture2D<float4> ${name} = textures${textures.push(name)};`);
    const globals = textures.map((_, index) => `Texture2D<float4> textures${index + 1};`).join('\n');
    assert.doesNotThrow(() => compile(`StructuredBuffer<float4> numbers;\n${globals}\n${node}\n${main}`, 'frag'), at);
  }
  for (const node of nodesOf(assets['/Game/Boneless/arm/M_arm'], 'Custom')) {
    const inputs = node.inputs.map(({ input_name: name }) => `${{ Bump: 'float4', BumpScale: 'float' }[name] ?? 'float3'} ${name} = numbers[at].x;`);
    compile(`StructuredBuffer<float4> numbers; struct Pixel { float3x3 TangentToWorld; float TwoSidedSign; }; Pixel Parameters;
${functionOf(node, inputs)}\n${main}`, 'frag');
  }
});

test('unreal: without C++, a mesh plays by the material\'s parameters and a particle by its dynamic ones', () => {
  const { Swim } = fullProject().assets['/Game/Boneless/axolotl/DA_axolotl'].ClipNumbers;
  assertSameShape(drawVertices('axolotl', { time: 5.3, parameters: { Clip: Swim, Start: 5 } }), exportedPose('axolotl', 0.3, '--clip Swim'));
  const raise = exportOf('limb').manifest.clips.find(({ name }) => name === 'raise').number;
  assertSameShape(drawVertices('limb', { time: 1.25, particle: [[raise, 1, 2, 0]] }), exportedPose('limb', 0.5, '--clip raise'));
});

test('unreal: the shared material takes an instance\'s parameters, and hides its objects', () => {
  const [pistol] = drive(unreal, 'pistol', 'set hammer 0.8, trigger fire, data');
  assertSameShape(drawVertices('pistol', { time: 0.06, data: pistol }), exportedPose('pistol', 0.06, '--clip fire --set hammer=0.8'));
  const [data] = drive(unreal, 'limb', 'play bend 0 1 0, show top, data');
  assertSameShape(drawVertices('limb', { data }), { points: [[0, 0, 0], ...exportedPose('limb', 0, '--clip bend --show top').points] });
});

test('unreal: the posing pass draws a fade and a layer as the skeleton has them, for this frame and the one before', () => {
  const { joints } = exportOf('axolotl').manifest;
  const bone = joints.find(({ name }) => name.startsWith('tail')).name;
  const calls = `others 3 Idle, play Swim 1 1 0, layer 1 Idle 0.75 ${bone} 0 0 1 0.1, time 0.2, tick, time 0.4, tick, data, drawn`;
  const [data, pass, records] = drive(unreal, 'axolotl', calls).filter(Array.isArray);
  const parameters = { Poses: drawPoses('axolotl', pass, records) };
  const truthAt = (time) => poseOf(bakes.axolotl[0], time, '--root-motion', '--clip', 'Walk', '--mix', `Swim:${time}:${time}`, '--mix', `Idle:${time + 0.1}:0.75:${bone}`);
  assertSameShape(drawVertices('axolotl', { time: 0.4, data, parameters }), truthAt(0.4));
  assertSameShape(drawVertices('axolotl', { frameBefore: 0.2, data, parameters }), truthAt(0.2));
});
