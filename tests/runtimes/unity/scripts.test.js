// Runs Unity's package and exports under Mono, and compiles their shaders, against the stand-ins in stubs/.

import path from 'node:path';
import { test } from 'node:test';
import { boneless, cached, read, run, sample, scratch, write } from '../../support/programs.js';
import { bakes, everyFile, exportsFor } from '../exports.js';
import { testRuntime } from '../runtime_tests.js';
import { assemblies, beside, mcs, packageSource } from './compiler.js';
import './installing.js';
import './shaders.js';

const caseClasses = ['ImportCases', 'PlayerCases', 'CrowdCases'];
const exports = path.join(scratch, 'unity');
const build = path.join(scratch, 'stage');
const references = cached(() => assemblies(build, packageSource));

const stage = cached(() => {
  boneless('bake', sample('axolotl', '--clip Walk --root-motion --socket tip=tail3'), '--engine', 'unity', '--out', path.join(exports, 'walker'));
  boneless('bake', bakes.limb, '--glb --show box0 --next raise=still --loop raise=once --event raise:raised@1'.split(' '), '--engine', 'unity', '--out', path.join(exports, 'looks'));
  const sources = ['Stage', 'Driver', ...caseClasses].map((name) => beside(`${name}.cs`));
  return ['mono', mcs(path.join(build, 'stage.exe'), references(), '-define:UNITY_EDITOR;BONELESS_PACKAGE', sources, everyFile('unity', '.cs')), exports];
});

testRuntime({
  engine: 'unity', driver: (key) => [...stage(), 'drive', key], place: ([x, y, z]) => [-x, y, z], turn: ([x, y, z, w]) => [x, -y, -z, w], metre: 1,
});

for (const group of caseClasses) {
  for (const [, name] of read(beside(`${group}.cs`)).matchAll(/public static void (\w+)\(\)/g)) {
    test(`unity: ${group.replace('Cases', '')}:${name.replace(/[A-Z]/g, ' $&')}`.toLowerCase(), () => {
      const [command, ...values] = stage();
      run(command, values, 'case', group, name);
    });
  }
}

test('unity: the scripts of several exports compile together before the package is there, with the editor and without', () => {
  // Games often have classes of these names outside any namespace.
  const game = write('game.cs', ['Path', 'Action', 'Time', 'Pose', 'Graphics', 'Clip'].map((name) => `public class ${name} { }`).join('\n'));
  const files = ['limb', 'awkward'].flatMap((key) => exportsFor('unity')[key].files('.cs'));
  for (const defines of [['-define:UNITY_EDITOR'], []]) mcs(path.join(scratch, 'game.dll'), references()[0], defines, game, files);
});
