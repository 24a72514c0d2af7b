// Compiles C# against the stand-ins in stubs/, an assembly for each that Unity would make.

import { existsSync, mkdirSync, readdirSync, rmSync, copyFileSync } from 'node:fs';
import path from 'node:path';
import { cached, read, root, run, scratch } from '../../support/programs.js';
import { stub } from '../exports.js';

export const packageSource = path.join(root, 'runtimes/unity/package');
export const beside = (name) => path.join(root, 'tests/runtimes/unity', name);
export const filesIn = (folder, suffix) => readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith(suffix)).map((name) => path.join(folder, name));

export function mcs(out, ...values) {
  run('mcs', '-warnaserror', '-langversion:7.2', `-target:${out.endsWith('.dll') ? 'library' : 'exe'}`, `-out:${out}`, ...values);
  return out;
}

const standIns = cached(() => mcs(path.join(scratch, 'Unity.dll'), filesIn(stub(''), '.cs')));

/** Fills a new folder with the stand-ins and, if there is a package, its assemblies. Returns the options that refer to them. */
export function assemblies(folder, packageFolder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const dll = (name) => path.join(folder, `${name}.dll`);
  copyFileSync(standIns(), dll('Unity'));
  const references = [`-r:${dll('Unity')}`];
  const definitions = (existsSync(packageFolder) ? filesIn(packageFolder, '.asmdef') : []).map((file) => ({ file, ...JSON.parse(read(file)) }));
  for (const { file, name, references: needed = [], autoReferenced } of definitions.sort((a, b) => a.name.localeCompare(b.name))) {
    const own = needed.filter((each) => !each.startsWith('Unity.')).map((each) => `-r:${dll(each)}`);
    mcs(dll(name), references[0], own, filesIn(path.dirname(file), '.cs'));
    if (autoReferenced) references.push(`-r:${dll(name)}`);
  }
  return references;
}
