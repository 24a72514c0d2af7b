// Builds the installed plugin and every export's own class against the stand-ins, as one translation unit, as Unreal's build may.

import { readdirSync } from 'node:fs';
import path from 'node:path';
import { cached, read, run, scratch, write } from '../../support/programs.js';
import { everyExport, everyFile, stub } from '../exports.js';
import { exportOf, fullProject, worm } from './editor.js';

const include = (file) => `#include "${file}"`;
const withDefines = (defines, files) => [
  ...Object.entries(defines).map(([name, value]) => `#define ${name} ${value}`), ...files.map(include), ...Object.keys(defines).map((name) => `#undef ${name}`),
];
const BASES = { BonelessComponent: 'UActorComponent', BonelessPosing: 'UTickableWorldSubsystem' };

function buildDriver() {
  const module = path.join(fullProject().project, 'Plugins/Boneless/Source/Boneless');
  const filesIn = (folder) => readdirSync(path.join(module, folder)).map((name) => path.join(module, folder, name));
  const [released, today] = [worm.released, worm.today()].map((folder) => path.join(folder, 'Boneless_worm.cpp'));
  const classes = [...everyFile('unreal', '.cpp'), today];
  const texts = [...filesIn('Private'), ...filesIn('Public'), ...classes, ...everyFile('unreal', '.h'), released.replace(/cpp$/, 'h')].map(read);
  for (const [, header] of texts.join('').matchAll(/#include "((?!Boneless\w+\.h).*)"/g)) {
    const base = header.endsWith('.generated.h') && (BASES[header.split('.')[0]] ?? 'EXPORT_BASE');
    write(`include/${header}`, base ? `#undef SUPER\n#define SUPER ${base}\n` : `${include(stub('unreal.h'))}\n`);
  }
  const source = write('all.cpp', [
    ...filesIn('Private').filter((file) => file.endsWith('.cpp')).map(include),
    ...withDefines({ EXPORT_BASE: 'UActorComponent', UBoneless_worm: 'UReleasedWorm', FBoneless_wormEvent: 'FReleasedWormEvent' }, [released]),
    ...withDefines({ EXPORT_BASE: 'UBonelessComponent' }, classes),
    'UBonelessComponent* ownClassOf(std::string prefix, auto listener) {',
    ...everyExport('unreal').map(({ manifest: { prefix } }) =>
      `if (prefix == "${prefix}") { auto* own = new UBoneless_${prefix}; own->OnClipEvent.listener = listener; return own; }`),
    'return nullptr;\n}', include(stub('driver.cpp')),
  ].join('\n'));
  run('g++', '-std=c++20', '-Wall', '-Wshadow', '-Werror', '-D_GLIBCXX_ASSERTIONS', `-I${scratch}/include`, `-I${module}/Public`, source, '-o', `${source}.out`);
  return `${source}.out`;
}

// Built at once, so that a fault is reported once, and not after a fresh attempt for each test.
export const driverProgram = buildDriver();

/** The file that holds what the import put into an export's data asset. */
export const manifestFileOf = cached((key) => {
  const { prefix } = exportOf(key).manifest;
  return write(`manifests/${key}.json`, fullProject().assets[`/Game/Boneless/${prefix}/DA_${prefix}`].Manifest);
});

/** For runtime_tests.js. stubs/driver.cpp lists the classes to choose from. */
export const runtimeOf = (choice) => ({
  engine: 'unreal', driver: (key) => [driverProgram, choice, manifestFileOf(key), exportOf(key).manifest.prefix],
  place: ([x, y, z]) => [100 * x, 100 * z, 100 * y], turn: ([x, y, z, w]) => [-x, -z, -y, w], metre: 100,
});
export const unreal = runtimeOf('plugin');
