// Compiles the scripts and shaders of Unity exports, and runs the scripts against the stand-ins in stubs/.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, cached, read, root, run, scratch, write } from '../../support/programs.js';
import { everyFile, exportsFor, stub } from '../exports.js';
import { drive, testRuntime } from '../runtime_tests.js';

const editor = ['-define:UNITY_EDITOR', stub('UnityEditor.cs')];
const mcs = (out, ...values) => run('mcs', '-warnaserror', `-out:${path.join(scratch, out)}`, '-langversion:7.2', stub('UnityEngine.cs'), ...values);

const flattened = (value, at = '') => (value === null ? [] : typeof value !== 'object' ? [`${at}\t${value}`] : [
  ...(Array.isArray(value) ? [`${at}\t${value.length}`] : []),
  ...Object.entries(value).flatMap(([key, item]) => flattened(item, `${at}/${key}`)),
]);

const unityDriver = cached((key) => {
  const { files, manifest } = exportsFor('unity')[key];
  mcs(`${key}.exe`, editor, files('.cs'), write(`${key}.cs`, read(stub('Driver.cs')).replaceAll('PREFIX', manifest.prefix)));
  return ['mono', path.join(scratch, `${key}.exe`), write(`${key}.txt`, flattened(manifest).join('\n'))];
});

const unity = { engine: 'unity', driver: unityDriver, place: ([x, y, z]) => [-x, y, z], turn: ([x, y, z, w]) => [x, -y, -z, w], metre: 1 };
testRuntime(unity);

test('unity: the scripts of several exports compile together, with the editor and without', () => {
  // Games often have classes of these names outside any namespace.
  const game = write('game.cs', ['Path', 'Action', 'Time', 'Pose', 'Graphics', 'Clip'].map((name) => `public class ${name} { }`).join('\n'));
  const stubs = path.join(scratch, 'stubs.dll');
  mcs('stubs.dll', '-target:library', editor);
  for (const defines of [['-define:UNITY_EDITOR'], []])
    run('mcs', '-warnaserror', '-target:library', `-out:${scratch}/game.dll`, `-r:${stubs}`, defines, game, everyFile('unity', '.cs'));
});

test('unity: builds the prefab once, and clears out the LODs that a later export drops', () => {
  // For each import: the prefab's children, renderers and LODs.
  assert.deepEqual(drive(unity, 'axolotl', 'drop 2, drop 2, drop 1'), [[2, 2, 2], [2, 2, 2], [1, 1, 1]]);
  assert.deepEqual(drive(unity, 'axolotl', 'worker, drop 2'), [[]]);
});

test('unity: a rebuild keeps the renderers that the user has deactivated', () => {
  assert.deepEqual(drive(unity, 'axolotl', 'drop 2, deactivate, drop 2'), [[2, 2, 2], [2, 2, 2]]);
});

test('unity: reports an EXR in a Gamma project', () => {
  assert.deepEqual(drive(unity, 'awkward', 'drop 1'), [[1, 1, 0]]);
  assert.match(drive(unity, 'awkward', 'gamma, drop 1')[0], /Color Space is Gamma/);
  assert.deepEqual(drive(unity, 'axolotl', 'gamma, drop 2'), [[2, 2, 2]]);
});

test('unity: plays on when a renderer has been deleted', () => {
  assert.deepEqual(drive(unity, 'outfit', 'delete 1, seed 5, record 0')[0][11], 5);
});

test('unity: gives the motion pass the last frame\'s parameters and places', () => {
  assert.deepEqual(drive(unity, 'pistol', 'set hammer 0.5, tick, set hammer 0.75, set hammer 1, tick, before, tick, before'), [[0, 0.5, 0], [0, 1, 0]]);
  // For each frame: X, the last frame's X, and the last frame's parameters.
  assert.deepEqual(drive(unity, 'pistol', 'crowd 1 0, draw, move 2, move 3, set-first hammer 1, draw, move 4, draw, draw').slice(1),
    [[1, 1, 0, 0, 0], [3, 1, 0, 0, 0], [4, 3, 0, 1, 0], [4, 4, 0, 1, 0]]);
});

test('unity: writes a tiny default without an exponent, which ShaderLab cannot read', () => {
  const project = JSON.parse(read(path.join(root, 'resources/samples/arm.boneless')));
  project.source.model = path.join(root, 'resources/samples', project.source.model);
  project.parameters[0].default = 1e-5;
  const folder = path.join(scratch, 'tiny');
  run(process.env.BONELESS ?? 'build/bin/boneless', 'bake', write('tiny.boneless', JSON.stringify(project)), '--name', 'tiny', '--engine', 'unity', '--out', folder);
  assert.match(read(path.join(folder, 'tiny.shader')), /_BonelessParameter0 .* = 0\.00001\n/);
});

test('unity: sets the bounds, and draws a crowd in batches for each LOD', () => {
  const { min, max } = exportsFor('unity').pistol.manifest.bounds;
  assertNear(drive(unity, 'pistol', 'bounds')[0], [-max[0], min[1], min[2], -min[0], max[1], max[2]]);
  // For each draw: the LOD, and the numbers of matrices and of records.
  assert.deepEqual(drive(unity, 'axolotl', 'crowd 600 7'), [[0, 500, 500, 0, 100, 100, 1, 7, 7]]);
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
      const keywordsIn = (line) => line.match(/(?<= )_\w+/g) ?? [];
      const sets = code.match(/#pragma (multi_compile|shader_feature).*/g).map(keywordsIn).filter((set) => set.length > 0);
      const variant = (at) => sets.map((set) => `-D${set.at(at)}`);
      const declared = code.replace(/#(pragma|include_with_pragmas).*/g, (line) => keywordsIn(line).map((name) => `#define ${name}_KEYWORD_DECLARED`).join('\n'));
      // Unity's own code around a surface shader reads UV set 1.
      const file = write('pass.hlsl', stages.length > 0 ? declared
        : `#include "unity.hlsl"\n${declared}\nvoid Nothing() { BonelessAttributes v; v.texcoord1 = 0; }\n`);
      // A surface shader has no entry point of its own, but glslang checks every function.
      for (const [stage, entry] of stages.length > 0 ? stages : [['vert', 'Nothing']]) {
        for (const defines of [['-DUNITY_VERSION=60000000', ...variant(0)], ['-DUNITY_VERSION=60010000', '-DINSTANCING_ON'],
          ['-DUNITY_VERSION=60030000', '-DINSTANCING_ON', '-DUNITY_PASS_SHADOWCASTER', ...variant(-1)]])
          run('glslangValidator', '-D', '-V', '--amb', '-S', stage, '-e', entry, defines, `-I${scratch}/include`, `-I${folder}`, file, '-o', `${file}.spv`);
      }
    }
    const names = files('.cs').flatMap((file) => [...read(file).matchAll(/(?:material|block)\.Set\w+\("(\w+)",/g)].map((match) => match[1]));
    names.push(...(manifest.paint?.parameters ?? []).flatMap((_, index) => [`_BonelessParameter${index}`, `_BonelessStep${index}`]));
    assert.deepEqual(names.filter((name) => !shader.includes(` ${name} ("`)), []);
    // A property block that sets anything else would end instancing.
    const instanced = [...read(files('_Surface.hlsl')[0]).matchAll(/UNITY_DEFINE_INSTANCED_PROP\(\w+, (\w+)/g)].map((match) => match[1]);
    assert.deepEqual(names.filter((name) => name.startsWith('_Boneless') && !instanced.includes(name)), ['_BonelessMotion']);
  }
});
