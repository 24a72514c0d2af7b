// Compiles the scripts and shaders of engine exports, and runs them against stand-ins for the engines, in stubs/.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import Parser from 'tree-sitter';
import gdscript from 'tree-sitter-gdscript';

const root = fileURLToPath(new URL('../..', import.meta.url));
const program = path.resolve(process.env.BONELESS ?? path.join(root, 'build/bin/boneless'));
const scratch = mkdtempSync(path.join(tmpdir(), 'boneless-'));
after(() => rmSync(scratch, { recursive: true }));

const stub = (name) => path.join(root, 'tests/engines/stubs', name);
const read = (file) => readFileSync(file, 'utf8');

function write(name, text) {
  const file = path.join(scratch, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

function run(command, ...values) {
  const { status, signal, error, stdout, stderr } = spawnSync(command, values.flat(), { cwd: root, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${values.flat().join(' ')}\n${error ?? signal ?? stdout + stderr}`);
  return stdout;
}

function cached(make) {
  const made = new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}

function assertNear(actual, expected, tolerance = 1e-4) {
  const isNear = actual.length === expected.length && actual.every((value, index) => Math.abs(value - expected[index]) <= tolerance);
  assert.ok(isNear, `[${actual}] is not [${expected}]`);
}

/** A textured, cut-out triangle that travels, since no sample has a map or leaves its place. */
function mappedModel() {
  const image = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
  const numbers = Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 2, 3, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 2]).buffer);
  const accessor = (first, count, type, range) => ({ bufferView: 0, byteOffset: 4 * first, componentType: 5126, count, type, ...range });
  const map = { index: 0 };
  return write('mapped.gltf', JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{
      name: 'leaf', alphaMode: 'MASK', doubleSided: true, normalTexture: map, occlusionTexture: map, emissiveTexture: map,
      emissiveFactor: [1, 1, 1], pbrMetallicRoughness: { baseColorTexture: map, metallicRoughnessTexture: map },
    }],
    textures: [{ source: 0 }],
    images: [{ uri: `data:image/png;base64,${image}` }],
    animations: [{ channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }], samplers: [{ input: 2, output: 3 }] }],
    accessors: [accessor(0, 3, 'VEC3', { min: [0, 0, 0], max: [1, 2, 3] }), accessor(9, 3, 'VEC2'),
      accessor(15, 2, 'SCALAR', { min: [0], max: [1] }), accessor(17, 2, 'VEC3')],
    bufferViews: [{ buffer: 0, byteLength: numbers.length }],
    buffers: [{ byteLength: numbers.length, uri: `data:application/octet-stream;base64,${numbers.toString('base64')}` }],
  }));
}

const sample = (name, options = '') => [path.join(root, `resources/samples/${name}.boneless`), ...options.split(' ').filter(Boolean)];
const bakes = {
  pistol: sample('pistol'),
  arm: sample('arm'),
  outfit: sample('outfit'),
  skeletal: sample('outfit', '--mode skeletal --name skeletal'),
  axolotl: sample('axolotl', '--lods 1 --root-motion --socket tip=tail3 --event Walk:left@0.2'),
  awkward: [...sample('axolotl', '--encoding float --loop Walk=ping-pong'), '--name', 'my "asset" é', '--event', 'Idle:"é\\@1'],
  mapped: [mappedModel(), '--root-motion', '--loop', 'loop'],
};

const exportsFor = cached((engine) => Object.fromEntries(Object.entries(bakes).map(([key, options]) => {
  const folder = path.join(scratch, engine, key);
  run(program, 'bake', options, '--engine', engine, '--out', folder);
  const files = (suffix) => readdirSync(folder).filter((name) => name.endsWith(suffix)).map((name) => path.join(folder, name));
  return [key, { folder, files, manifest: JSON.parse(read(files('.boneless.json')[0])) }];
})));
const everyExport = (engine) => Object.values(exportsFor(engine));
const everyFile = (engine, suffix) => everyExport(engine).flatMap(({ files }) => files(suffix));

// The stubs declare most methods as extern, which is warning 626.
const mcs = (out, ...values) => run('mcs', '-warnaserror', '-nowarn:626', `-out:${path.join(scratch, out)}`, stub('UnityEngine.cs'), ...values);

const flattened = (value, at = '') => (value === null ? [] : typeof value !== 'object' ? [`${at}\t${value}`] : [
  ...(Array.isArray(value) ? [`${at}\t${value.length}`] : []),
  ...Object.entries(value).flatMap(([key, item]) => flattened(item, `${at}/${key}`)),
]);

const unityDriver = cached((key) => {
  const { files, manifest } = exportsFor('unity')[key];
  mcs(`${key}.exe`, files('.cs'), write(`${key}.cs`, read(stub('Driver.cs')).replaceAll('PREFIX', manifest.prefix)));
  return ['mono', path.join(scratch, `${key}.exe`), write(`${key}.txt`, flattened(manifest).join('\n'))];
});

/** Holds every export in one translation unit, as Unreal's build may. */
const unrealDriver = cached(() => {
  const prefixes = everyExport('unreal').map(({ manifest }) => manifest.prefix);
  const headers = ['CoreMinimal', 'Components/ActorComponent', 'Components/InstancedStaticMeshComponent', 'Engine/World', 'GameFramework/Actor',
    'Materials/MaterialInstanceDynamic', ...prefixes.map((prefix) => `Boneless_${prefix}.generated`)];
  for (const header of headers) write(`include/${header}.h`, `#include "${stub('unreal.h')}"\n`);
  const source = write('all.cpp', [
    ...everyFile('unreal', '.cpp').map((file) => `#include "${file}"`),
    'void findComponent(std::string prefix, auto use) {',
    ...prefixes.map((prefix) => `if (prefix == "${prefix}") use(UBoneless_${prefix}());`),
    `}\n#include "${stub('driver.cpp')}"`,
  ].join('\n'));
  run('g++', '-std=c++20', '-Wall', '-Wshadow', '-Werror', '-D_GLIBCXX_ASSERTIONS', `-I${scratch}/include`, source, '-o', `${source}.out`);
  return `${source}.out`;
});

const runtimes = {
  unity: { driver: unityDriver, place: ([x, y, z]) => [-x, y, z], turn: ([x, y, z, w]) => [x, -y, -z, w], metre: 1 },
  unreal: {
    driver: (key) => [unrealDriver(), exportsFor('unreal')[key].manifest.prefix],
    place: ([x, y, z]) => [100 * x, 100 * z, 100 * y], turn: ([x, y, z, w]) => [-x, -z, -y, w], metre: 100,
  },
};

/** Gives a driver its commands, and returns what it prints: a list for each query, and the name of each event. */
function play(engine, key, commands) {
  const [command, ...values] = runtimes[engine].driver(key);
  const layers = exportsFor(engine)[key].manifest.paint?.layers?.length ?? 1;
  return run(command, values, `${layers}`, commands.split(', ')).split('\n').filter(Boolean).map((line) => JSON.parse(line));
}

/** The two halves of what these garments hide of a layer. */
function maskOf(layers, layer, worn) {
  if (layer > 0 && !worn.includes(layers[layer].name)) return [0xFFFF, 0xFFFF];
  const covers = layers.filter(({ name }) => worn.includes(name)).flatMap(({ hides }) => hides ?? []);
  const zones = new Set(covers.filter((cover) => cover.layer === layers[layer].name).flatMap((cover) => cover.zones));
  const mask = [...zones].reduce((sum, zone) => sum + 2 ** zone, 0);
  return [mask % 65536, Math.floor(mask / 65536)];
}

for (const [engine, { place, turn, metre }] of Object.entries(runtimes)) {
  const manifestOf = (key) => exportsFor(engine)[key].manifest;

  test(`${engine}: hands the shader its clips, seed and parameters`, () => {
    const [first, faded] = play(engine, 'axolotl', 'record 0, time 2, play Idle 0 2 1, time 3, play Swim 0.5 0 0.25, seed 77, record 0');
    assertNear(first.slice(0, 4), [0, 0, 1, 1]);
    assertNear(faded, [2, 0.25, 0, 3, 1, 1.5, 2, 0.5, 0, 0, 0, 77, 0, 0]);
    const [fired] = play(engine, 'pistol', 'time 4, trigger fire, set hammer 0.75, record 0');
    assertNear([...fired.slice(0, 4), ...fired.slice(14)], [1, 4, 1, 1, 0, 0.75, 0]);
    assertNear(play(engine, 'arm', 'record 0')[0].slice(14), manifestOf('arm').paint.parameters.map((each) => each.default));
  });

  test(`${engine}: sends each event once, in either direction`, () => {
    // Walk lasts 1.07 s, with left at 0.2 and step at 0.27 and 0.8.
    assert.deepEqual(play(engine, 'axolotl', 'time 0.19, tick, time 0.25, tick, tick, time 1.3, tick'), ['left', 'left', 'step', 'step']);
    assert.deepEqual(play(engine, 'axolotl', 'play Walk 0 -1 0.5, time 0.25, tick, time 0.35, tick'), ['step', 'left']);
    assert.deepEqual(play(engine, 'awkward', 'time 1, tick, time 2, tick'), ['step', 'step', 'step', 'step']);
    assert.deepEqual(play(engine, 'axolotl', 'time 0.1, play Walk 0 1 0.25, tick, time 0.2, tick'), ['step']);
  });

  test(`${engine}: hides what the worn garments cover`, () => {
    const { layers } = manifestOf('outfit').paint;
    const records = layers.map((_, layer) => `record ${layer}`).join(', ');
    const masks = play(engine, 'outfit', `${records}, wear shirt boots, ${records}`).map((record) => record.slice(12, 14));
    assert.deepEqual(masks, [layers.map(({ name }) => name), ['shirt', 'boots']].flatMap((worn) => layers.map((_, layer) => maskOf(layers, layer, worn))));
    assert.notDeepEqual(masks[0], masks[layers.length]);
  });

  test(`${engine}: reads sockets and root motion in its own axes`, () => {
    const { clips: [walk, idle], sockets: [{ positions, rotations }] } = manifestOf('axolotl');
    const at = (numbers, frame, size = 3) => numbers.slice(size * frame, size * frame + size);
    const mixed = (a, b, weights) => a.map((value, axis) => weights[0] * value + weights[1] * b[axis]);
    const step = walk.duration / (walk.frames - 1);
    const [whole, between, fading] = play(engine, 'axolotl', `time ${2 * walk.period + 5 * step}, socket tip, ` +
      `time ${5.25 * step}, socket tip, time 0, play Walk 0 0 0, play Idle 2 0 0, time 0.5, socket tip`);
    assertNear(whole.slice(0, 3), place(at(positions, 5)), 1e-4 * metre);
    assertNear(whole.slice(3), turn(at(rotations, 5, 4)));
    assertNear(between.slice(0, 3), place(mixed(at(positions, 5), at(positions, 6), [0.75, 0.25])), 1e-4 * metre);
    assertNear(fading.slice(0, 3), place(mixed(at(positions, 0), at(positions, idle.first_frame), [0.75, 0.25])), 1e-4 * metre);
    assertNear(play(engine, 'mapped', 'time 2.25, root')[0], place([2.25, 0, 4.5]), 1e-4 * metre);
  });
}

test('unity: the scripts of several exports compile together, with the editor and without', () => {
  mcs('editor.dll', '-target:library', '-define:UNITY_EDITOR', stub('UnityEditor.cs'), everyFile('unity', '.cs'));
  mcs('player.dll', '-target:library', everyFile('unity', '.cs'));
});

test('unity: sets the bounds, and draws a crowd in batches for each LOD', () => {
  const { min, max } = exportsFor('unity').pistol.manifest.bounds;
  assertNear(play('unity', 'pistol', 'bounds')[0], [-max[0], min[1], min[2], -min[0], max[1], max[2]]);
  // For each draw: the LOD, and the numbers of matrices and of records.
  assert.deepEqual(play('unity', 'axolotl', 'crowd 600 7'), [[0, 500, 500, 0, 100, 100, 1, 7, 7]]);
});

test('unity: every pass compiles, and has the properties that the scripts set', () => {
  write('include/unity.hlsl', `#ifndef STUB\n#define STUB\n${read(stub('unity.hlsl'))}#endif\n`);
  for (const name of ['Core', 'Lighting', 'MotionVectorsCommon'])
    write(`include/Packages/com.unity.render-pipelines.universal/ShaderLibrary/${name}.hlsl`, '#include "unity.hlsl"\n');
  for (const { folder, files, manifest } of ['arm', 'skeletal', 'awkward'].map((key) => exportsFor('unity')[key])) {
    const shader = read(files('.shader')[0]);
    const programs = [...shader.matchAll(/(?:HLSL|CG)PROGRAM(.*?)END(?:HLSL|CG)/gs)].map((match) => match[1]);
    assert.equal(programs.length, 6);
    for (const code of programs) {
      const stages = [...code.matchAll(/#pragma (vert|frag)\w+ (\w+)/g)].map((match) => match.slice(1));
      const keywords = [...code.matchAll(/#pragma (?:multi_compile|shader_feature).* (_\w+)/g)].map((match) => `-D${match[1]}`);
      const file = write('pass.hlsl', `#include "unity.hlsl"\n${code.replace(/#pragma.*/g, '')}\nvoid Nothing() {}\n`);
      // A surface shader has no entry point of its own, but glslang checks every function.
      for (const [stage, entry] of stages.length > 0 ? stages : [['vert', 'Nothing']]) {
        for (const defines of [[], [...keywords, '-DUNITY_PASS_SHADOWCASTER']])
          run('glslangValidator', '-D', '-V', '--amb', '-S', stage, '-e', entry, defines, `-I${scratch}/include`, `-I${folder}`, file, '-o', `${file}.spv`);
      }
    }
    const names = files('.cs').flatMap((file) => [...read(file).matchAll(/(?:material|block)\.Set\w+\("(\w+)",/g)].map((match) => match[1]));
    names.push(...(manifest.paint?.parameters ?? []).map((_, index) => `_BonelessParameter${index}`));
    assert.deepEqual(names.filter((name) => !shader.includes(` ${name} ("`)), []);
  }
});

test('unreal: gives each slot of a skeletal mesh the mask of its layer', () => {
  const { materials, paint: { layers } } = exportsFor('unreal').skeletal.manifest;
  assert.deepEqual(play('unreal', 'skeletal', `wear jacket, slots ${materials.map(({ id }) => id).join(' ')}`),
    materials.map(({ layer }) => maskOf(layers, layer, ['jacket'])));
});

test('unreal: the import script passes flake8 and mypy, as Python 3.9', () => {
  const script = write('lint/script.py', read(everyFile('unreal', '.py')[0]));
  run('/usr/bin/python3', '-m', 'flake8', '--max-line-length', '120', script);
  run('/usr/bin/python3', '-m', 'mypy', '--strict', '--ignore-missing-imports', '--no-site-packages', '--python-version', '3.9',
    '--cache-dir', path.join(scratch, 'mypy'), script);
});

test('unreal: the import script builds the function, materials and meshes, also a second time', () => {
  for (const { files, manifest } of everyExport('unreal')) {
    const { assets, errors } = JSON.parse(run('/usr/bin/python3', stub('unreal.py'), files('.py')));
    assert.deepEqual(errors, []);
    const folder = `/Game/Boneless/${manifest.prefix}`;
    const inFolder = (name) => Object.entries(assets).find(([at]) => at.startsWith(`${folder}/${name}/`));
    const instanceOf = ({ id }) => `${folder}/MI_${manifest.prefix}_${id}`;

    const nodes = (kind) => assets[`${folder}/MF_${manifest.prefix}`].nodes.filter((node) => node.kind === `MaterialExpression${kind}`);
    const [{ code, inputs, additional_outputs: outputs }] = nodes('Custom');
    const listed = (pattern) => code.match(pattern)[1].replace(/\(.*?\)|\band\b/g, '').match(/\w+/g).sort();
    assert.deepEqual(inputs.map((pin) => pin.input_name).sort(), listed(/Inputs(.*?)Outputs/s));
    assert.deepEqual(outputs.map((pin) => pin.output_name).sort(), listed(/Outputs(.*)/));
    assert.deepEqual(nodes('FunctionOutput').map((node) => node.output_name).sort(), ['Hue', 'Normal', 'Tangent', 'WorldPositionOffset']);
    assert.deepEqual(nodes('PerInstanceCustomData').map((node) => node.data_index), [...manifest.record.keys()]);

    if (manifest.texture) {
      const { srgb, compression_settings: format, mip_gen_settings: mips } = inFolder('Motion')[1];
      assert.deepEqual([srgb, format, mips], [false, { float: 'TC_HDR_F32', half: 'TC_HDR' }[manifest.encoding] ?? 'TC_VECTOR_DISPLACEMENTMAP', 'TMGS_NO_MIPMAPS']);
    }
    for (const material of manifest.materials) {
      const instance = assets[instanceOf(material)];
      assert.deepEqual(instance.BaseColor, material.base_color);
      assert.equal(assets[instance.NormalMap]?.flip_green_channel, manifest.name === 'mapped' ? true : undefined);
      assert.equal(assets[instance.BaseColorMap]?.srgb, manifest.name === 'mapped' ? true : undefined);
    }
    for (const { layer, lod, materials, bounds } of manifest.meshes) {
      const [at, mesh] = inFolder(`Layer${layer}${lod > 0 ? `Lod${lod}` : ''}`);
      if (manifest.mode === 'skeletal') {
        assert.deepEqual(mesh.materials.map((slot) => slot.material_interface).sort(), manifest.materials.map(instanceOf).sort());
        continue;
      }
      assert.deepEqual(mesh.slots, materials.map((number) => instanceOf(manifest.materials[number])));
      assert.deepEqual([mesh.nanite_settings.enabled, mesh.build.use_full_precision_u_vs], [false, true]);
      const margin = (end, sign) => runtimes.unreal.place(bounds[end].map((value, axis) => Math.max(sign * (manifest.bounds[end][axis] - value), 0)));
      assertNear([...mesh.negative_bounds_extension, ...mesh.positive_bounds_extension], [...margin('min', -1), ...margin('max', 1)]);
      if (lod > 0) assert.equal(inFolder(`Layer${layer}`)[1][`lod${lod}`], at);
    }
  }
});

test('godot: the script parses, and calls only private functions that it has', () => {
  const parser = new Parser();
  parser.setLanguage(gdscript);
  const { rootNode } = parser.parse(read(everyFile('godot', '.gd')[0]));
  assert.ok(!rootNode.hasError, rootNode.descendantsOfType('ERROR').map((node) => node.text).join('\n'));
  const functions = new Map(rootNode.descendantsOfType('function_definition').map((node) => [node.childForFieldName('name').text, node]));
  const calls = rootNode.descendantsOfType('call').filter((node) => node.firstChild.text.startsWith('_'));
  assert.ok(calls.length > 0);
  for (const call of calls)
    assert.equal(call.lastChild.namedChildCount, functions.get(call.firstChild.text)?.childForFieldName('parameters').namedChildCount, call.text);
});

// Like GLSL ES, and unlike the desktop GLSL of engine_shader_test, Godot's language converts no number by itself.
test('godot: the shaders compile as GLSL ES, and use none of Godot\'s reserved words', () => {
  const builtIns = `#version 300 es
    precision highp float;
    vec3 VERTEX, NORMAL, TANGENT, BINORMAL, ALBEDO, EMISSION, NORMAL_MAP; vec2 UV, UV2; vec4 COLOR, CUSTOM0, CUSTOM1, CUSTOM2;
    float METALLIC, ROUGHNESS, AO, ALPHA, ALPHA_SCISSOR_THRESHOLD, NORMAL_MAP_DEPTH; mat4 MODEL_MATRIX; int INSTANCE_ID;\n`;
  for (const file of everyFile('godot', '.gdshader')) {
    const code = read(file).replace(/#include "(.*)"/, (_, name) => read(path.join(path.dirname(file), name))).replace(/\/\/.*/g, '');
    assert.doesNotMatch(code, /\b(instance|global|group_uniforms)\b/);
    const glsl = code.replace(/^(shader_type|render_mode) .*|^varying /gm, '').replace(/^(uniform [\w ]+).*/gm, '$1;');
    run('glslangValidator', write('godot.vert', `${builtIns}${glsl}\nvoid main() { vertex(); }\n`));
  }
});

test('godot: the scene, the materials and the script name files and uniforms that exist', () => {
  for (const { folder, files, manifest } of everyExport('godot')) {
    const exists = (name) => assert.ok(existsSync(path.join(folder, name)), name);
    const captures = (file, pattern) => [...read(file).matchAll(pattern)].map((match) => match[1]);
    for (const file of [...files('.tscn'), ...files('.tres')]) captures(file, /path="(.*?)"/g).forEach(exists);
    for (const { file } of [...manifest.meshes, manifest.texture].filter(Boolean)) exists(`${file}.import`);
    for (const { id } of manifest.materials) {
      const material = path.join(folder, `${manifest.name}_${id}.tres`);
      const shader = path.join(folder, captures(material, /"Shader" path="(.*?)"/g)[0]);
      const uniforms = [shader, ...files('.gdshaderinc')].flatMap((file) => captures(file, /^uniform (?:highp )?\w+ (\w+)/gm));
      const used = [...captures(material, /shader_parameter\/(\w+)/g), ...captures(files('.gd')[0], /set_shader_parameter\("(\w+)"/g)];
      assert.deepEqual(used.filter((name) => !uniforms.includes(name)), []);
    }
  }
});

test('three.js: the type declarations are those of the module', () => {
  run('npx', 'tsc', '--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--rootDir', 'shaders/engines/three', '--outDir', scratch);
  assert.equal(read(path.join(root, 'shaders/engines/three/types.d.ts')), read(path.join(scratch, 'runtime.d.ts')));
});
