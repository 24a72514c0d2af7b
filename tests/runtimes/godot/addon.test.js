// Drops exports into an empty Godot project, and plays them through the add-on that they bring.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, read, root } from '../../support/programs.js';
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
  // Only an editor with a window loads the scripts that it finds.
  project.run('--editor', '--rendering-method', 'gl_compatibility', '--', 'BonelessPlayer');
  assert.match(read(project.pathOf('.godot/global_script_class_cache.cfg')), /BonelessCrowd.*BonelessPlayer/s);

  for (const [key, { folder }] of exported) cpSync(folder, project.pathOf(key), { recursive: true, force: false });
  cpSync(path.join(root, 'tests/formats/v2/worm/zones'), project.pathOf('released'), { recursive: true });
  // The plug-in is turned on, and the analyser made to check add-ons too.
  project.write('project.godot', `${read(project.pathOf('project.godot')).replace('cfg")', `cfg", "res://${SETTINGS}")`)}\n[debug]\ngdscript/warnings/directory_rules={}\n`);
  project.import();
});

test('godot: ten exports and a released one play through one class as through their own scripts', () => {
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
  assert.equal(pairs.length, 11);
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

test('godot: a player says when it has no asset, or the wrong kind', () => {
  project.write('empty.tscn', sceneFor('pistol/pistol.boneless.json').replace(/^asset.*/m, ''));
  project.write('other.json', '{"clips": []}');
  const stage = new Stage();
  const id = stage.add('empty.tscn');
  const calls = [['play', 'Run'], ['trigger', 'Run'], ['set_parameter', 'p', 1], ['set_seed', 1], ['wear', ['hat']], ['socket', 'tip']];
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
