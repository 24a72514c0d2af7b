// Follows one Godot project through edits, new exports, a move and a pack. Each step starts where the last one ended.

import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { read, root, scratch, write } from '../../support/programs.js';
import { sheetModel } from '../../support/sheet_model.js';
import { GodotProject, Stage } from './godot_project.js';
import { assertAlike } from './pictures.js';

const project = new GodotProject('life');

/** Only two materials are in use, and every patch faces the light. */
const model = (change = () => {}) => sheetModel({
  edit(document) {
    document.meshes[1].primitives.splice(1, 1);
    document.meshes[1].primitives.forEach((primitive, index) => { primitive.material = index % 2; });
    change(document.materials);
  },
});

// The artist makes the first material green, as the user has in Godot, drops its maps, and renames and lights the second.
const reworked = (colour) => model(([bumpy, unlit]) => {
  Object.assign(bumpy, { normalTexture: undefined, occlusionTexture: undefined, doubleSided: true });
  bumpy.pbrMetallicRoughness = { baseColorFactor: colour, metallicFactor: 0, roughnessFactor: 0.3 };
  Object.assign(unlit, { name: 'lit', extensions: undefined });
});

function assertPlays(name, scenes, reference, [clip, seconds], ...options) {
  const stage = new Stage();
  stage.aim(JSON.parse(read(project.pathOf(scenes[0].replace('.tscn', '.boneless.json')))).bounds);
  const wanted = stage.add(reference);
  stage.do('animate', wanted, clip, seconds);
  const pictures = scenes.map((scene) => {
    const id = stage.add(scene, { count: 1 });
    stage.invoke(id, 'play', 0, clip, 0, seconds);
    return [stage.picture(id), stage.picture(wanted)];
  });
  assert.deepEqual(project.perform(stage, '--rendering-method', 'gl_compatibility', ...options), []);
  for (const pair of pictures) assertAlike(name, ...pair);
}

test('godot: the editor opens the scene, and saves it without what the script builds', () => {
  project.bake('art', write('flag.gltf', model()), '--clip', 'bow', '--lods', '1', '--normals', 'tangent');
  cpSync(path.join(root, 'tests/formats/v2/worm/zones'), project.pathOf('released'), { recursive: true });
  project.addReference('green.gltf', reworked([0, 1, 0, 1]));
  project.import();
  project.run('--headless', '--editor', '--', 'res://art/flag.tscn', 'res://art/flag_bumpy.tres', 'base_color');
  assert.match(read(project.pathOf('art/flag.tscn')), /^count = 2$/m);
  assert.doesNotMatch(read(project.pathOf('art/flag.tscn')), /Mesh/);
  assert.match(read(project.pathOf('art/flag_bumpy.tres')), /base_color = Color\(0, 1, 0, 1\)/);
});

test('godot: other clips, encoding, materials and name play, and the user\'s edits last', () => {
  const changed = write('flag.gltf', reworked([0.2, 0.2, 1, 1]));
  project.bake('art', changed, '--clip', 'twist', '--clip', 'travel', '--encoding', 'half');
  project.bake('art', write('other.gltf', reworked([0, 1, 0, 1])), '--name', 'pennant');
  project.bake('released', write('other.gltf', reworked([0, 1, 0, 1])), '--name', 'worm', '--mode', 'relative', '--encoding', 'float');
  project.import();
  assertPlays('exported again', ['art/flag.tscn', 'art/pennant.tscn'], 'green.gltf', ['twist', 0.7]);
  assertPlays('over a released export', ['released/worm.tscn'], 'green.gltf', ['twist', 0.7]);
  assert.match(read(project.pathOf('art/flag.tscn')), /^count = 2$/m);
  assert.deepEqual(readdirSync(project.pathOf('art')).filter((file) => /^flag.*(unlit|lod1|motion\.png|normal_map)/.test(file)), []);
});

test('godot: the folder plays after a move, and from a pack', () => {
  mkdirSync(project.pathOf('moved'));
  renameSync(project.pathOf('art'), project.pathOf('moved/flags'));
  project.import();
  assertPlays('moved', ['moved/flags/flag.tscn'], 'green.gltf', ['twist', 0.7]);

  const pack = path.join(scratch, 'game.pck');
  project.run('--headless', '--export-pack', 'Linux', pack);
  assert.ok(existsSync(pack));
  assertPlays('packed', ['moved/flags/flag.tscn'], 'green.gltf', ['twist', 0.7], '--main-pack', pack);
});
