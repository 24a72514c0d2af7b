// Bakes the exports that the engines' script tests read.

import { readdirSync } from 'node:fs';
import path from 'node:path';
import { boneless, cached, read, root, sample, scratch, write } from '../support/programs.js';
import { limb, ruler, veering } from './cases.js';
import { heldSocketProject } from './held_socket.js';
import { sheetModel } from '../support/sheet_model.js';

export const stub = (name) => path.join(root, 'tests/runtimes/stubs', name);

export const bakes = {
  pistol: sample('pistol'),
  arm: sample('arm'),
  sparks: sample('sparks'),
  outfit: sample('outfit'),
  skeletal: sample('outfit', '--mode skeletal --name skeletal --lods 1'),
  axolotl: sample('axolotl', '--lods 1 --root-motion --socket tip=tail3 --event Walk:left@0.2'),
  awkward: [...sample('axolotl', '--encoding float --loop Walk=ping-pong'), '--name', 'my "asset" é', '--event', 'Idle:"é\\@1'],
  mapped: [write('mapped.gltf', sheetModel()), '--clip', 'travel', '--root-motion', '--loop', 'loop'],
  ruler: ruler(),
  chained: [...ruler(), '--name', 'chained', '--next', 'once=bounce', '--next', 'leap=loop@0.4'],
  limb: limb(),
  veering: veering(),
  held: [heldSocketProject('held', false)],
  stacked: [heldSocketProject('stacked', true)],
};

export const exportsFor = cached((engine) => Object.fromEntries(Object.entries(bakes).map(([key, options]) => {
  const folder = path.join(scratch, engine, key);
  const { warnings } = JSON.parse(boneless('bake', options, '--engine', engine, '--out', folder, '--json'));
  const files = (suffix) => readdirSync(folder).filter((name) => name.endsWith(suffix)).map((name) => path.join(folder, name));
  return [key, { folder, files, warnings, manifest: JSON.parse(read(files('.boneless.json')[0])) }];
})));
export const everyExport = (engine) => Object.values(exportsFor(engine));
export const everyFile = (engine, suffix) => everyExport(engine).flatMap(({ files }) => files(suffix));
