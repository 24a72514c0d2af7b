// Compiles the shaders of Unity exports with glslang, against stubs/unity.hlsl.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import path from 'node:path';
import { test } from 'node:test';
import { boneless, cached, read, root, run, scratch, write } from '../../support/programs.js';
import { exportsFor, stub } from '../exports.js';

const FROM_SHADER_GRAPH = 'struct UnityTexture2D { Texture2D<float4> tex; };\nfloat4x4 UNITY_MATRIX_M, UNITY_MATRIX_V;\n';
/** The keywords that URP's own files declare. */
const includedKeywords = { DOTS: 'DOTS_INSTANCING_ON', ProbeVolumeVariants: 'PROBE_VOLUMES_L1 PROBE_VOLUMES_L2' };

const includes = cached(() => {
  write('include/unity.hlsl', `#ifndef STUB\n#define STUB\n${read(stub('unity.hlsl'))}#endif\n`);
  for (const name of ['Core', 'Lighting', 'MotionVectorsCommon', 'MetaInput', 'UnityGBuffer', 'GBufferOutput'])
    write(`include/Packages/com.unity.render-pipelines.universal/ShaderLibrary/${name}.hlsl`, '#include "unity.hlsl"\n');
  return `-I${scratch}/include`;
});

function compile(code, folder, stage, entry, defines = []) {
  const file = write('pass.hlsl', code);
  run('glslangValidator', '-D', '-V', '--amb', '-S', stage, '-e', entry, defines.map((name) => `-D${name}`), includes(), `-I${folder}`, file, '-o', `${file}.spv`);
}

/** Unpacks an export's shared shaders. */
const sharedOf = cached((key) => {
  const { name, files } = JSON.parse(read(exportsFor('unity')[key].files('-shaders.json')[0]));
  for (const file of files) write(`shared/${key}/${file.path}`, file.text);
  return { name, folder: path.join(scratch, 'shared', key), textOf: (end) => files.find((file) => file.path.endsWith(end))?.text };
});

/** Between them, the variants hold each keyword and each Unity version, and probe volumes both with a lightmap and without. */
function variantsOf(code) {
  const lines = code.replace(/#include_with_pragmas.*\/(\w+)\.hlsl"/g, (_, name) => `#pragma multi_compile _ ${includedKeywords[name] ?? ''}`)
    .replace('multi_compile_instancing', 'multi_compile _ INSTANCING_ON').match(/#pragma (multi_compile|shader_feature)\w* .*/g) ?? [];
  const sets = lines.map((line) => line.trim().split(' ').slice(2).filter((word) => word !== '_'));
  const chosen = (at) => sets.flatMap((set) => set[at] ?? []);
  return [
    ['UNITY_VERSION=60000023', ...chosen(0).filter((name) => !name.startsWith('DOTS'))],
    ['UNITY_VERSION=60010000', 'UNITY_PASS_SHADOWCASTER', ...chosen(1), ...chosen(0).filter((name) => name.startsWith('DOTS'))],
    ['UNITY_VERSION=60030020', ...chosen(2)],
  ];
}

function compilePasses(shader, folder, count, variantCount = 3) {
  const programs = [...shader.matchAll(/(?:HLSL|CG)PROGRAM(.*?)END(?:HLSL|CG)/gs)].map((match) => match[1]);
  assert.equal(programs.length, count);
  for (const code of programs) {
    const stages = [...code.matchAll(/#pragma (vert|frag)\w+ (\w+)/g)].map((match) => match.slice(1));
    const declared = code.replace(/#(pragma|include_with_pragmas).*/g, (line) => (line.match(/(?<= )_\w+/g) ?? []).map((name) => `#define ${name}_KEYWORD_DECLARED`).join('\n'));
    // Unity's own code around a surface shader reads UV set 1.
    const whole = stages.length > 0 ? declared : `#include "unity.hlsl"\n${declared}\nvoid Nothing() { BonelessAttributes v; v.texcoord1 = 0; }\n`;
    // glslang checks every function, whichever is the entry point, so the stages can take turns.
    variantsOf(code).slice(0, variantCount).forEach((defines, turn) => compile(whole, folder, ...stages[turn % 2] ?? ['vert', 'Nothing'], defines));
  }
}

test('unity: every pass compiles, for each version, keyword and kind of instancing', () => {
  for (const key of ['stacked', 'skeletal']) compilePasses(sharedOf(key).textOf('Lit.shader'), sharedOf(key).folder, 8);
  compilePasses(sharedOf('awkward').textOf('Pose.shader'), sharedOf('awkward').folder, 1, 2);
  const { files, folder } = exportsFor('unity').arm;
  compilePasses(read(files('.shader')[0]), folder, 8, 1);
});

test('unity: each number of a material is in UnityPerMaterial, and each of an instance is instanced', () => {
  const { textOf } = sharedOf('stacked');
  const code = textOf('_Surface.hlsl') + textOf('_Urp.hlsl');
  const numbers = [...textOf('Lit.shader').matchAll(/(_\w+) \(".*", (?!2D)/g)].map((match) => match[1]).filter((name) => new RegExp(`${name}\\b`).test(code));
  const namesIn = (pattern) => code.match(pattern)[0].match(/\b_\w+/g).sort();
  assert.deepEqual(namesIn(/CBUFFER_START\(UnityPerMaterial\).*CBUFFER_END/s), [...numbers, '_BaseMap_ST'].sort());
  for (const kind of ['DOTS_INSTANCING', 'INSTANCING_BUFFER'])
    assert.deepEqual(namesIn(new RegExp(`${kind}_START.*${kind}_END`, 's')), numbers.filter((name) => name.startsWith('_Boneless')).sort());
});

test('unity: the Sub Graph is whole, and its ports fit the function that it calls', () => {
  for (const key of ['stacked', 'outfit', 'pistol']) {
    const { name, folder, textOf } = sharedOf(key);
    const objects = textOf('.shadersubgraph').trim().split('\n\n').map((text) => JSON.parse(text));
    const byId = new Map(objects.map((each) => [each.m_ObjectId, each]));
    const [graph] = objects;
    assert.equal(graph.m_Type, 'UnityEditor.ShaderGraph.GraphData');
    assert.deepEqual(new Set(textOf('.shadersubgraph').match(/(?<="m_Id": ")\w+/g)), new Set(objects.slice(1).map((each) => each.m_ObjectId)));
    const slotsOf = (node) => node.m_Slots.map(({ m_Id }) => byId.get(m_Id));
    const slotAt = (end) => slotsOf(byId.get(end.m_Node.m_Id)).find((slot) => slot.m_Id === end.m_SlotId);
    assert.ok(graph.m_Edges.every((edge) => slotAt(edge.m_OutputSlot).m_SlotType === 1));
    assert.deepEqual(new Set(graph.m_Edges.map((edge) => slotAt(edge.m_InputSlot))), new Set(objects.filter((each) => each.m_SlotType === 0)));

    const node = objects.find((each) => each.m_FunctionName);
    assert.equal(node.m_FunctionSource, createHash('md5').update(`Boneless/${name}/Boneless_Graph.hlsl`).digest('hex'));
    const ports = slotsOf(node).map((slot) => [slot.m_SlotType ? 'out ' : '', slot.m_Type.replace(/.*Vector1?(\d?).*/, 'float$1').replace(/.*Texture.*/, 'UnityTexture2D'), slot.m_DisplayName]);
    const signature = textOf('_Graph.hlsl').match(new RegExp(`${node.m_FunctionName}_float\\((.*?)\\)`, 's'))[1];
    assert.deepEqual(ports.map(([out, type, port]) => `${out}${type} ${port}`), signature.split(/,\s+/));
    compile(`${FROM_SHADER_GRAPH}#include "Boneless_Graph.hlsl"\nvoid Nothing() { }\n`, folder, 'vert', 'Nothing');
  }
});

test('unity: a Custom Function node that was made for four data UV sets still compiles', () => {
  const folder = path.join(scratch, 'former');
  const released = path.join(root, 'tests/formats/v2/worm/four-weights');
  boneless('bake', `${released}.boneless`, '--engine', 'unity', '--name', 'worm', '--out', folder);
  const ports = read(path.join(released, 'worm.hlsl')).match(/void worm_Animate_float\((.*?)\)/s)[1].replaceAll('out ', '').split(/,\s+/);
  const call = `${ports.join('; ')}; worm_Animate_float(${ports.map((port) => port.split(' ')[1])});`;
  compile(`${FROM_SHADER_GRAPH}#include "worm.hlsl"\nvoid Node() { ${call} }\n`, folder, 'vert', 'Node');
});

test('unity: writes a tiny default without an exponent, which ShaderLab cannot read', () => {
  const project = JSON.parse(read(path.join(root, 'resources/samples/arm.boneless')));
  project.source.model = path.join(root, 'resources/samples', project.source.model);
  project.parameters[0].default = 1e-5;
  const folder = path.join(scratch, 'tiny');
  boneless('bake', write('tiny.boneless', JSON.stringify(project)), '--name', 'tiny', '--engine', 'unity', '--out', folder);
  assert.match(read(path.join(folder, 'tiny.shader')), /_BonelessParameter0 .* = 0\.00001\n/);
});
