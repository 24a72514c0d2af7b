// Drops exports into an empty Godot project, and plays them through the add-on that they bring.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, read, root } from '../../support/programs.js';
import { boxes } from '../../cases/models.js';
import { exportsFor } from '../exports.js';
import { GodotProject, Stage } from './godot_project.js';

const project = new GodotProject('addon');
const exported = Object.entries(exportsFor('godot'));
const SETTINGS = 'addons/boneless/plugin.cfg';
const sceneFor = (asset, clip = '') => '[gd_scene format=3]\n[ext_resource type="Script" path="res://addons/boneless/player.gd" id="1"]\n' +
  `[ext_resource type="JSON" path=${JSON.stringify(`res://${asset}`)} id="2"]\n` +
  `[node name="Enemy" type="Node3D"]\nscript = ExtResource("1")\nasset = ExtResource("2")\nclip = "${clip}"\n`;

test('godot: an export that is dropped in brings the add-on', () => {
  cpSync(exportsFor('godot').pistol.folder, project.pathOf('pistol'), { recursive: true });
  project.run('--headless', '--script', 'res://doc_cache.gd');
  // Only an editor with a window loads the scripts that it finds.
  project.run('--editor', '--rendering-method', 'gl_compatibility', '--', 'BonelessPlayer');
  assert.match(read(project.pathOf('.godot/global_script_class_cache.cfg')), /BonelessCrowd.*BonelessPlayer/s);

  for (const [key, { folder }] of exported) cpSync(folder, project.pathOf(key), { recursive: true, force: false });
  cpSync(path.join(root, 'tests/formats/v2/worm/zones'), project.pathOf('released'), { recursive: true });
  project.bake('trio', boxes('trio', { rise: [[0, 'translation', [[0, [0, 0, 0]], [1, [0, 1, 0]]]]] }, [{}, {}, {}]), '--look', 'pair=box0,box2');
  // The plug-in is turned on, and the analyser made to check add-ons too.
  project.write('project.godot', `${read(project.pathOf('project.godot')).replace('cfg")', `cfg", "res://${SETTINGS}")`)}\n[debug]\ngdscript/warnings/directory_rules={}\n`);
  project.import();
});

test('godot: ten exports and more, a released one too, play through one class as through their own scripts', () => {
  const stage = new Stage();
  const released = JSON.parse(read(project.pathOf('released/worm.boneless.json')));
  const pairs = [...exported.map(([key, { manifest }]) => [key, manifest]), ['released', released]].map(([key, { name, clips, bounds }]) => {
    project.write(`${key}.tscn`, sceneFor(`${key}/${name}.boneless.json`));
    const [shared, own] = [`${key}.tscn`, `${key}/${name}.tscn`].map((scene) => stage.add(scene));
    const held = [clips.at(-1).name, 0, 0.3 * clips.at(-1).duration];
    stage.invoke(shared, 'play', ...held);
    stage.invoke(own, 'play', 0, ...held);
    stage.aim(bounds);
    return [key, stage.picture(shared), stage.picture(own), stage.picture()];
  });
  assert.deepEqual(project.perform(stage, '--rendering-method', 'gl_compatibility'), []);
  assert.ok(pairs.length > 10);
  for (const [key, shared, own, empty] of pairs) assert.ok(shared.result === own.result && own.result !== empty.result, key);
});

test('godot: a player lists its clips, starts with the chosen one, takes another asset and can be duplicated', () => {
  project.write('leaper.tscn', sceneFor('ruler/ruler.boneless.json', 'leap'));
  const stage = new Stage();
  const id = stage.add('leaper.tscn');
  const properties = stage.do('inspect', id, 'it.get_property_list()');
  stage.do('inspect', id, 'it.crowd._process(0.5)');
  const place = stage.do('inspect', id, 'it.socket("tip").origin.x');
  stage.do('copy', 'twin', id);
  const children = stage.do('children', 'twin');
  stage.do('assign', id, 'asset', 'res://pistol/pistol.boneless.json');
  const clips = stage.invoke(id, 'clip_names');
  const meshes = stage.do('inspect', id, 'it.crowd.manifest.name');
  const faults = stage.do('inspect', 'res://addons/boneless/plugin.gd', 'it.faults_in("res://")');
  assert.deepEqual(project.perform(stage, '--headless'), []);
  assert.equal(properties.result.find(({ name }) => name === 'clip').hint_string, 'loop,once,bounce,stepped,leap');
  assertNear([place.result], [2.5], 1e-3);
  assert.deepEqual([children.result, meshes.result, faults.result], [['Node3D'], 'pistol', []]);
  assert.deepEqual(clips.result, exportsFor('godot').pistol.manifest.clips.map(({ name }) => name));
});

test('godot: a player lists its looks, and shows the chosen one', () => {
  const { meshes } = JSON.parse(read(project.pathOf('trio/trio.boneless.json')));
  project.write('trio.tscn', `${sceneFor('trio/trio.boneless.json')}look = "pair"\n`);
  const stage = new Stage();
  const id = stage.add('trio.tscn');
  const properties = stage.do('inspect', id, 'it.get_property_list()');
  stage.aim({ min: [0, 0, 0], max: [1, 1, 1] });
  const counts = ['pair', 'box1', 'box0, box1', ''].map((look, index) => {
    if (index > 0) stage.invoke(id, 'set', 'look', look);
    return stage.picture(id) && stage.do('triangles');
  });
  assert.deepEqual(project.perform(stage, '--rendering-method', 'gl_compatibility'), []);
  assert.equal(properties.result.find(({ name }) => name === 'look').hint_string, 'pair');
  assert.deepEqual(counts.map(({ result }) => result), [2, 1, 2, 3].map((shown) => (shown * meshes[0].triangles) / 3));
});

test('godot: a player says when it has no asset, or the wrong kind', () => {
  project.write('empty.tscn', sceneFor('pistol/pistol.boneless.json').replace(/^asset.*/m, ''));
  project.write('other.json', '{"clips": []}');
  const stage = new Stage();
  const id = stage.add('empty.tscn');
  const calls = [['play', 'Run'], ['trigger', 'Run'], ['set_parameter', 'p', 1], ['set_seed', 1], ['wear', ['hat']], ['socket', 'tip'],
    ['blend', 'Walk', 'Run', 0.5], ['set_layer', 0, 'Run'], ['clear_layer', 0], ['show_objects', []], ['root_turn']];
  for (const call of calls) stage.invoke(id, ...call);
  stage.do('assign', id, 'asset', 'res://other.json');
  const log = project.perform(stage, '--headless');
  assert.deepEqual(log.map((line) => /nothing to play yet|not the manifest/.exec(line)?.[0]), [...calls.map(() => 'nothing to play yet'), 'not the manifest']);
});

test('godot: an export replaces an older add-on, and never a newer one', () => {
  const original = read(project.pathOf(SETTINGS));
  for (const [version, isKept] of [['0.0.9', false], ['0.10.0', true]]) {
    const other = original.replace(/^version=.*/m, `version="${version}"`);
    project.write(SETTINGS, other);
    project.run('--headless', '--editor', '--', 'res://pistol/pistol.tscn', `res://pistol/pistol_${exportsFor('godot').pistol.manifest.materials[0].id}.tres`, 'base_color');
    assert.equal(read(project.pathOf(SETTINGS)), isKept ? other : original);
  }
});
