// Finds how many characters a Boneless crowd draws in Godot in the frame time of some with a Skeleton3D each.
// Arguments: a glTF model, two of its clips, a renderer, and a number of skeletons. It needs a display.

import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../support/programs.js';
import { GodotProject, godot } from '../../runtimes/godot/godot_project.js';

const [model, clip, otherClip, renderer = 'gl_compatibility', skeletons = '100'] = process.argv.slice(2);
// In characters' heights. The last has room for 100,000 that stand a height apart.
const DEPTHS = [100, 400];

// The tests spare the driver its optimiser.
delete process.env.GALLIVM_PERF;
const project = new GodotProject('benchmark');
cpSync(path.join(root, 'tests/benchmarks/godot/crowd.gd'), project.pathOf('crowd.gd'));
cpSync(model, project.pathOf(path.basename(model)));
const { name } = project.bake('baked', model, '--lods', 'auto');
project.import();

const { stdout } = spawnSync(godot, ['--path', project.folder, '--audio-driver', 'Dummy', '--rendering-method', renderer, '--script', 'res://crowd.gd', '--',
  `res://baked/${name}.tscn`, `res://${path.basename(model)}`, clip, otherClip, skeletons, ...DEPTHS.map(String)], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const rows = stdout.split('\n').filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
console.table(rows, ['depth', 'kind', 'count', 'triangles', 'milliseconds']);

// Along the line through the two largest crowds, which lie on either side of the skeletons' time.
for (const depth of DEPTHS) {
  const [budget, ...crowds] = rows.filter((row) => row.depth === depth && row.kind !== 'fading');
  const [below, above] = [{ count: 0, milliseconds: 0 }, ...crowds].slice(-2);
  const share = (budget.milliseconds - below.milliseconds) / (above.milliseconds - below.milliseconds);
  const count = below.count + (above.count - below.count) * share;
  console.log(`Depth ${depth}: ${Math.round(count)} against ${skeletons} skeletons, ${(count / budget.count).toFixed(1)} times as many`);
}
