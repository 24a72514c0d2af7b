// Runs a material's Custom node on Vulkan, with the inputs that the import has wired to it and the values of its instances.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { inflateSync } from 'node:zlib';
import { cached, run, scratch, write } from '../../support/programs.js';
import { stub } from '../exports.js';
import { exportOf, fullProject, lineOf, nodesOf } from './editor.js';

/** Each thread has these vectors in the buffer: the position, which becomes the result, and then the UV sets. */
const THREAD_VECTORS = 9;

const gpuProgram = cached(() => {
  run('g++', '-std=c++20', stub('unreal_gpu.cpp'), '-lvulkan', '-o', path.join(scratch, 'gpu'));
  return path.join(scratch, 'gpu');
});

/** The Custom node in a function, as the material compiler has it. Its structs come first, since glslang 12 rejects the methods of a local one. */
export function functionOf({ code, additional_outputs: outputs }, declarations) {
  const body = code.includes('\n};\n') ? code.lastIndexOf('\n};\n') + 4 : 0;
  const results = outputs.map(({ output_name: name, output_type: type }) => `float${type.at(-1)} ${name} = 0;`.replace('float1', 'float'));
  return `${code.slice(0, body)}\nfloat3 node(uint at)\n{\n${[...declarations, ...results].join('\n')}\n${code.slice(body)}\n}\n`;
}

export function compile(source, stage) {
  // glslang 12 loses `this` where a method's only argument is a call.
  const file = write('node.hlsl', source.replace(/(bl_\w+)\((bl_\w+\(\w+\))\)/g, '$1(1 * $2)'));
  run('glslangValidator', '-V', '-D', '-S', stage, '-e', 'main', '--auto-map-bindings', '-o', `${file}.spv`, file);
  return `${file}.spv`;
}

/** The HLSL for each component of a node's output, or a texture's name in an object. */
function valueOf(owner, [index, output], given) {
  const node = owner.nodes[index];
  const input = (name) => valueOf(owner, node.links[name], given);
  const parameter = () => given.parameters.find((each) => node.parameter_name in each)?.[node.parameter_name];
  const channels = (values) => (output ? [values['RGBA'.indexOf(output)]] : values.slice(0, 3));
  const position = () => ['x', 'y', 'z'].map((axis) => `numbers[at].${axis}`);
  const kinds = {
    ScalarParameter: () => [parameter() ?? node.default_value],
    VectorParameter: () => channels(parameter() ?? [0, 0, 0, 0]),
    TextureObjectParameter: () => ({ texture: parameter() ?? node.texture }),
    PerInstanceCustomData: () => [given.data?.[node.data_index] ?? input('DefaultValue')[0]],
    DynamicParameter: () => channels(given.particle?.[node.parameter_index] ?? node.default_value),
    TextureCoordinate: () => ['x', 'y'].map((axis) => `numbers[at + ${1 + node.coordinate_index}].${axis}`),
    AppendVector: () => [...input('A'), ...input('B')],
    PreviousFrameSwitch: () => input(given.frameBefore === undefined ? 'Current Frame' : 'Previous Frame'),
    Time: () => [given.frameBefore ?? given.time ?? 0], Constant: () => [node.r], Constant3Vector: () => node.constant?.slice(0, 3) ?? [0, 0, 0],
    CollectionParameter: () => given.wind ?? fullProject().assets[node.collection].vector_parameters[0].default_value,
    Transform: () => input('None'), TransformPosition: () => input('None'), PreSkinnedPosition: position, WorldPosition: position,
    VertexNormalWS: () => [0, 0, 1], VertexTangentWS: () => [1, 0, 0],
  };
  return kinds[node.kind.replace('MaterialExpression', '')]();
}

/** The node that moves the vertices or draws the poses, as a function. `declare` gives the HLSL for a texture. */
export function wiredFunction(owner, given, declare) {
  const [node] = nodesOf(owner, 'Custom');
  return functionOf(node, node.inputs.map(({ input_name: name }) => {
    const value = valueOf(owner, node.links[name], given);
    const type = `float${value.length > 1 ? value.length : ''}`;
    return value.texture ? declare(name, value.texture) : `${type} ${name} = ${type}(${value.map((each) => `${each}`.replace(/^-?\d+$/, '$&.0')).join(', ')});`;
  }));
}

/** An export's PNG, whose rows are unfiltered, or an EXR of floats without compression. */
function readPicture(file) {
  const bytes = readFileSync(file);
  if (file.endsWith('.png')) {
    const chunks = [];
    for (let at = 8; at < bytes.length; at += 12 + bytes.readUInt32BE(at))
      if (bytes.toString('latin1', at + 4, at + 8) === 'IDAT') chunks.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
    const width = bytes.readUInt32BE(16);
    return { width, values: [...inflateSync(Buffer.concat(chunks))].filter((_, at) => at % (4 * width + 1)).map((byte) => byte / 255) };
  }
  const window = bytes.indexOf('dataWindow\0box2i\0') + 21;
  const [width, height] = [8, 12].map((offset) => bytes.readInt32LE(window + offset) + 1);
  const lineAt = (y) => bytes.length - (height - y) * (8 + 16 * width) + 8;
  return { width, values: Array.from({ length: 4 * width * height }, (_, at) =>
    bytes.readFloatLE(lineAt(Math.floor(at / 4 / width)) + 4 * ((3 - (at % 4)) * width + ((at >> 2) % width)))) };
}

/** Each thread is a position and then UV sets. Textures lie in the same buffer, behind a struct that loads as they do. */
function runNode(owner, given, threads) {
  let numbers = threads.flatMap((vectors) => Array.from({ length: 4 * THREAD_VECTORS }, (_, at) => vectors[at >> 2]?.[at % 4] ?? 0));
  const node = wiredFunction(owner, given, (name, texture) => {
    const { width, values } = texture.values ? texture : readPicture(fullProject().assets[texture].file);
    const first = numbers.length / 4;
    numbers = numbers.concat(values);
    return `Picture ${name} = { ${first}, ${width} };`;
  });
  const shader = compile(`RWStructuredBuffer<float4> numbers;
struct Picture { int first; int width; float4 Load(int3 at) { return numbers[first + at.y * width + at.x]; } };
${node.replaceAll('Texture2D<float4>', 'Picture')}
[numthreads(1, 1, 1)] void main(uint3 id : SV_DispatchThreadID) { uint at = id.x * ${THREAD_VECTORS}; numbers[at].xyz = node(at); }`, 'comp');
  const buffer = write('buffer.bin', Float32Array.from(numbers));
  run(gpuProgram(), shader, buffer, `${threads.length}`);
  const results = new Float32Array(new Uint8Array(readFileSync(buffer)).buffer);
  return threads.map((_, index) => [...results.subarray(4 * THREAD_VECTORS * index).subarray(0, 3)]);
}

/** Each vertex's position in Unreal's space, and then its UV sets. */
function readVertices(file) {
  const bytes = readFileSync(file);
  const jsonEnd = 20 + bytes.readUInt32LE(12);
  const { meshes, accessors, bufferViews } = JSON.parse(bytes.toString('utf8', 20, jsonEnd));
  const vectorOf = ({ bufferView, byteOffset = 0 }, index, size) => Array.from({ length: size }, (_, axis) =>
    bytes.readFloatLE(jsonEnd + 8 + (bufferViews[bufferView].byteOffset ?? 0) + byteOffset + 4 * (size * index + axis)));
  return meshes.flatMap(({ primitives }) => primitives).flatMap(({ attributes }) => Array.from({ length: accessors[attributes.POSITION].count }, (_, index) => {
    const [x, y, z] = vectorOf(accessors[attributes.POSITION], index, 3);
    const uvSets = Object.keys(attributes).filter((name) => name.startsWith('TEXCOORD')).sort();
    return [[100 * x, 100 * z, 100 * y], ...uvSets.map((name) => vectorOf(accessors[attributes[name]], index, 2))];
  }));
}

function dataAssetOf(key) {
  const { prefix } = exportOf(key).manifest;
  return fullProject().assets[`/Game/Boneless/${prefix}/DA_${prefix}`];
}

/** The texture that the posing pass draws, from what the driver's `drawn` prints. */
export function drawPoses(key, [width, height, Width, Height, PoseTime, PreviousPoseTime], records) {
  const line = lineOf(fullProject().assets, dataAssetOf(key).PoseMaterial);
  const threads = Array.from({ length: width * height }, (_, at) => [[], [((at % width) + 0.5) / width, (Math.floor(at / width) + 0.5) / height]]);
  const parameters = [{ Width, Height, PoseTime, PreviousPoseTime, Records: { width: 8, values: records } }, ...line];
  return { width, values: runNode(line.at(-1), { parameters }, threads).flatMap((color) => [...color, 0]) };
}

/**
 * Where the first mesh's vertices are drawn, in metres and Y up. `given` may hold the `time`, or that of the `frameBefore`; an
 * instance's custom `data`; a `particle`'s dynamic parameters; and the `parameters` of a dynamic material instance.
 */
export function drawVertices(key, given) {
  const { assets } = fullProject();
  const line = lineOf(assets, dataAssetOf(key).Materials[0]);
  const vertices = readVertices(path.join(exportOf(key).folder, exportOf(key).manifest.meshes[0].file));
  const offsets = runNode(assets[nodesOf(line.at(-1), 'MaterialFunctionCall')[0].function], { ...given, parameters: [given.parameters ?? {}, ...line] }, vertices);
  return vertices.map(([position], index) => [0, 2, 1].map((axis) => (position[axis] + offsets[index][axis]) / 100));
}
