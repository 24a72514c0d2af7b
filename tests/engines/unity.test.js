// Compiles the scripts and shaders of Unity exports, and runs the scripts against the stand-ins in stubs/.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, cached, everyFile, exportsFor, read, run, scratch, stub, write } from './exports.js';
import { drive, testRuntime } from './runtime_tests.js';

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

const unity = { engine: 'unity', driver: unityDriver, place: ([x, y, z]) => [-x, y, z], turn: ([x, y, z, w]) => [x, -y, -z, w], metre: 1 };
testRuntime(unity);

test('unity: the scripts of several exports compile together, with the editor and without', () => {
  mcs('editor.dll', '-target:library', '-define:UNITY_EDITOR', stub('UnityEditor.cs'), everyFile('unity', '.cs'));
  mcs('player.dll', '-target:library', everyFile('unity', '.cs'));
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
