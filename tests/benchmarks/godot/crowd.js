// Finds how many characters a Boneless crowd draws in Godot in the frame time of some with a Skeleton3D each.
// Arguments: a glTF model, two of its clips, a renderer, and a number of skeletons. It needs a display.

import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../support/programs.js';
import { GodotProject, godot } from '../../runtimes/godot/godot_project.js';

const [model, clip, otherClip, renderer = 'gl_compatibility', skeletons = '100'] = process.argv.slice(2);
const MULTIPLES = [1, 5, 10, 20, 40];

// The tests spare the driver its optimiser.
delete process.env.GALLIVM_PERF;
const project = new GodotProject('benchmark');
cpSync(path.join(root, 'tests/benchmarks/godot/crowd.gd'), project.pathOf('crowd.gd'));
cpSync(model, project.pathOf(path.basename(model)));
const { name } = project.bake('baked', model, '--lods', 'auto');
project.import();

const cases = ['skeletons:0', `skeletons:${skeletons}`, ...MULTIPLES.map((times) => `crowd:${times * skeletons}`), `fading:${skeletons}`, `fading:${10 * skeletons}`];
const { stdout } = spawnSync(godot, ['--path', project.folder, '--audio-driver', 'Dummy', '--rendering-method', renderer, '--script', 'res://crowd.gd', '--',
  `res://baked/${name}.tscn`, `res://${path.basename(model)}`, clip, otherClip, ...cases], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const rows = stdout.split('\n').filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
console.table(rows, ['kind', 'count', 'triangles', 'wall', 'processor']);

const crowds = rows.filter(({ kind }) => kind === 'crowd');
for (const clock of ['wall', 'processor']) {
  const budget = rows[1][clock];
  const over = crowds.findIndex((row) => row[clock] > budget);
  const [below, above] = [over > 0 ? crowds[over - 1] : rows[0], crowds[over]];
  const count = over < 0 ? crowds.at(-1).count : below.count + (above.count - below.count) * (budget - below[clock]) / (above[clock] - below[clock]);
  console.log(`${clock}: in ${budget.toFixed(1)} ms, ${over < 0 ? 'over ' : ''}${Math.round(count)} against ${skeletons} skeletons, ${(count / skeletons).toFixed(1)} times as many`);
}
